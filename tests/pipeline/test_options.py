import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.options import VALID_FORMS, OptionError, read_options
from tests.desk import SLOTS, domain_dict


@pytest.mark.parametrize(
    ("config", "named", "shown"),
    [
        ({"scale": {}}, "`scale`. Did you mean `scales`", "scales"),
        ({"acts": {"go_back": "switch"}}, "unknown act `switch`", "acts"),
        ({"acts": ["inform"]}, "`acts` must be a mapping", "acts"),
        ({"slots": "city"}, "`slots` must be a list", "slots"),
        ({"slots": []}, "`slots` is empty", "slots"),
        ({"slots": ["frames"]}, "`frames` must not be stored", "slots"),
        ({"confirm": ["city"]}, "`city` must not be stored", "slots"),
        ({"tasks": {"a": {"slots": SLOTS}}}, "either `slots` or", "slots"),
        ({"slots": None, "tasks": {"a": {"slot": SLOTS}}}, "unknown key `slot`", "tasks"),
        ({"scales": {"price": {"lo": ["cheap"]}}}, "unknown key `lo`", "scales"),
        ({"scales": {"price": {"low": "cheap"}}}, "`low` must be a list", "scales"),
        ({"threshold": 50}, "`threshold` is `50`", "threshold"),
        ({"tracker": "neural"}, "`neural`", "tracker"),
        ({"tracker": "paper"}, "ships no weights", "conversations"),
        ({"limits": {"frames": 0}}, "`limits.frames` is `0`", "limits"),
        ({"language": "sv"}, "The packs are en, de, es, fr, it, pt, nl, ru, zh", "language"),
        ({"language": "pt-BR"}, "Did you mean `pt`", "language"),
        ({"language": ["en"]}, "no language pack", "language"),
        ({"encoder": True}, "`encoder` must be text", "encoder"),
        ({"encoder": " "}, "`encoder` is empty", "encoder"),
        ({"tracker": "paper", "corpus": "c", "encoder": "e"}, "uses no `encoder`", "tracker"),
        ({"offers_from": ["button"]}, "Did you mean `buttons`", "offers_from"),
        ({"offers_from": True}, "`offers_from` must be a list", "offers_from"),
        ({"pick_intent": ["select"]}, "`pick_intent` must be text", "pick_intent"),
        ({"pick_intent": "no", "acts": {"no": "negate"}}, "act is `negate`", "pick_intent"),
    ],
)
def test_a_bad_option_is_named_beside_its_valid_form(config, named, shown):
    with pytest.raises(OptionError) as error:
        read_options({"slots": SLOTS, **config})
    assert named in str(error.value) and VALID_FORMS[shown] in str(error.value)


@pytest.mark.parametrize(
    ("slots", "named", "shown"),
    [
        ({"budget": None}, "no slot `budget`", "slots: ["),
        ({"frames": None}, "no slot `frames`", "type: rasa_frames.FrameStoreSlot"),
        ({"frames": {"type": "any", "mappings": []}}, "has the type `any`", "FrameStoreSlot"),
        ({"frame_event": {"type": "any", "mappings": []}}, "the type `any`", "type: categorical"),
        (
            {"frame_event": {"type": "categorical", "values": ["created"], "mappings": []}},
            "`switched`",
            "values: [",
        ),
        ({"memory": {"type": "rasa_frames.FrameStoreSlot", "mappings": []}}, "`memory`", "frames:"),
    ],
)
def test_a_domain_that_cannot_work_is_refused(slots, named, shown):
    with pytest.raises(RasaException) as error:
        settings_for(read_options({"slots": SLOTS}), Domain.from_dict(domain_dict(**slots)))
    assert named in str(error.value) and shown in str(error.value)


def test_options_are_read_as_written():
    written = {"language": "es", "encoder": "models/mini", "offers_from": "lists"}
    options = read_options({"slots": SLOTS, **written})
    assert (options.encoder, options.offers_from) == ("models/mini", ("lists",))
    assert options.lexicon().language == "es"


@pytest.mark.parametrize(
    ("acts", "act"), [({}, "switch_frame"), ({"add": "select_frames"}, "select_frames")]
)
def test_the_pick_intent_picks(acts, act):
    assert read_options({"slots": SLOTS, "pick_intent": "add", "acts": acts}).act_of("add") == act


def test_a_confirmation_slot_is_never_tracked_even_if_listed():
    confirm = {
        "type": "any",
        "mappings": [{"type": "from_intent", "intent": "affirm", "value": "yes"}],
    }
    domain = domain_dict(confirmed=confirm) | {
        "forms": {"f": {"required_slots": ["city", "confirmed"]}}
    }
    [task] = settings_for(
        read_options({"slots": ["city", "confirmed"]}), Domain.from_dict(domain)
    ).tasks
    assert (task.slots, task.confirm) == (("city",), ("confirmed",))
