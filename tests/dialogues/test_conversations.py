import pytest

from rasa_frames.dialogues.conversations import ConversationFileError, read_conversation_files

CLEAN = """\
conversations:
- name: café
  steps:
  - user: 'to [Malmö](city) for [two]{"entity": "guests", "value": 2}'
    intent: inform
    label: malmo
  - offers:
      inn: {hotel: Inn, from: 2031-05-04}
  - user: yes
    intent: affirm
    active: inn
"""
OFFERS = "- offers:\n      inn: {hotel: Inn, from: 2031-05-04}"


def read(tmp_path, content):
    path = tmp_path / "talk.yml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_conversation_files([tmp_path])[0].conversations


def test_markup_dates_and_bare_words(tmp_path):
    first, offers, last = read(tmp_path, CLEAN)[0].steps
    assert first.text == "to Malmö for two"
    assert first.entities == (
        {"entity": "city", "value": "Malmö", "start": 3, "end": 8},
        {"entity": "guests", "value": 2, "start": 13, "end": 16},
    )
    assert offers.offers == {"inn": {"hotel": "Inn", "from": "2031-05-04"}}
    assert (last.text, last.line) == ("yes", 9)


@pytest.mark.parametrize(
    "typed", ["14:00", "09:00", "no", "true", "null", "007", "1.50", "1e3", "2027-02-30", "${5}"]
)
def test_the_users_text_stays_as_typed(tmp_path, typed):
    assert read(tmp_path, CLEAN.replace("yes", typed))[0].steps[-1].text == typed


def test_an_offers_time_stays_as_typed(tmp_path):
    offers = read(tmp_path, CLEAN.replace("from: 2031-05-04", "time: 09:00"))[0].steps[1]
    assert offers.offers["inn"]["time"] == "09:00"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(tmp_path, encoding):
    assert read(tmp_path, CLEAN.replace("\n", "\r\n").encode(encoding)) == read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("active: inn", "active: in", ":11: no earlier frame has the label `in`"),
        ("active: inn", "activ: inn", ":11: `activ` is unknown"),
        ("active: inn", "event: switch", ":11: `event` is `switch`"),
        ("active: inn", "slots: [city]", ":11: in `slots`"),
        ("    intent: affirm\n", "", ":9: the step has no `intent`"),
        ("inn: {", "malmo: {", ":8: the label `malmo` is used twice"),
        ("user: yes", "user: [Rome](city)", ":9: not valid YAML.*single quotes"),
        ("(city)", "(city", ":4: .*markup is not closed"),
        ('"value": 2', "value: 2", ":4: the JSON"),
        ("    label", "\tlabel", ":6: not valid YAML"),
        ("2031-05-04", "2027-02-30", ":8: `2027-02-30` is not a valid date"),
        ("2031-05-04", "[" * 1000 + "]" * 1000, ":8: .*nested more than"),
        ("- offers:", "- offer:", ":7: a step needs one of the keys user, bot, offers"),
        (OFFERS, "- {switch: inn}", ":7: no earlier frame has the label `inn`"),
        (OFFERS, "- {update: {inn: {a: 1}}}", ":7: no earlier frame has the label `inn`"),
        (OFFERS, "- {switch: malmo, name: x}", ":7: `name` is unknown in this `switch` step"),
        (OFFERS, "- {forget: {}}", ":7: `forget` takes a label"),
        (OFFERS, "- {reset: all}", ":7: `reset` is `all`, not one of"),
        (OFFERS, "- {bot: Hi, buttons: [Yes]}", ":7: `buttons` must be a list of mappings"),
        (OFFERS, "- {bot: Hi, buttons: [{payload: /a}]}", ":7: each of `buttons` needs a `title`"),
        (OFFERS, "- {earlier: {v: 1, frames: 3}}", ":7: `earlier` is not a snapshot"),
        ("active: inn", "entities: [{entity: a, value: b, start: 0, end: 9}]", ":11: .*must lie"),
        (CLEAN, "", ":1: the file must be a mapping"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_cause(tmp_path, old, new, message):
    with pytest.raises(ConversationFileError, match="talk.yml" + message):
        read(tmp_path, CLEAN.replace(old, new))


def test_another_encoding_is_named_as_the_cause(tmp_path):
    with pytest.raises(ConversationFileError, match="UTF-8"):
        read(tmp_path, CLEAN.encode("cp1252"))
