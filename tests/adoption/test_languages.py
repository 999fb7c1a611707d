import re

import pytest
from rasa.shared.nlu.training_data.loading import load_data

from rasa_frames.adoption.languages import starters
from rasa_frames.language import LANGUAGES
from tests.adoption.hotel import FILES, Hotel

ADDED = "data/frames_nlu.yml"


def speaking(folder, language, **intents):
    """The hotel, with these intents in place of its yes and no."""
    hotel = Hotel(folder)
    hotel.replace("config.yml", "language: en", f"language: {language}")
    hotel.replace("domain.yml", "  - affirm\n  - deny\n", "".join(f"  - {i}\n" for i in intents))
    hotel.write("data/nlu.yml", FILES["data/nlu.yml"].split("  - intent: affirm")[0])
    for intent, examples in intents.items():
        lines = "".join(f"      - {example}\n" for example in examples)
        hotel.append(
            "data/nlu.yml", f"  - intent: {intent}\n    examples: |\n{lines}" * bool(lines)
        )
    return hotel


def added(hotel):
    """As Rasa reads them."""
    data = load_data(str(hotel.folder / ADDED))
    return {example.get("text"): example.get("intent") for example in data.training_examples}


def component(hotel):
    return hotel.yaml("config.yml")["pipeline"][-1]


@pytest.mark.parametrize(
    ("language", "back", "no"),
    [
        ("de", "zurück zu Rome", "nein"),
        ("es", "vuelve a Rome", "mejor no"),
        ("fr", "reviens à Rome", "non"),
        ("it", "torna a Rome", "meglio di no"),
        ("pt-BR", "volta para Rome", "não"),
        ("nl", "ga terug naar Rome", "nee"),
        ("ru", "вернись к варианту Rome", "нет"),
        ("zh", "回到 Rome", "不要"),
    ],
)
def test_a_bot_gets_its_own_language(tmp_path, language, back, no):
    hotel = speaking(tmp_path, language)
    assert "Left for you to do" not in hotel.init().output
    assert component(hotel)["language"] == language[:2]
    examples = added(hotel)
    assert (examples[back], examples[no]) == ("switch_frame", "negate")
    assert not [text for text in examples if re.search(r"\b(back|the|search)\b|[{}]", text)]
    assert starters(language[:2])["declined"] in hotel.read("domain.yml")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pack_has_what_the_english_one_has(language):
    def shape(pack):
        return {key: set(v) if isinstance(v, dict) else type(v) for key, v in pack.items()}

    assert shape(starters(language)).items() >= shape(starters("en")).items()


def test_chinese_has_no_spaces_unless_the_bots_examples_do(tmp_path):
    hotel = speaking(tmp_path, "zh")
    examples = "      - 查一下[北京](city)的房间\n      - 找房间\n"
    hotel.write("data/nlu.yml", f"nlu:\n  - intent: find_room\n    examples: |\n{examples}")
    hotel.init()
    assert "回到北京" in added(hotel) and not [text for text in added(hotel) if " " in text]


@pytest.mark.parametrize(("language", "yes", "no"), [("de", "Ja!", "nein"), ("es", "si", "No")])
def test_a_bots_own_yes_and_no_are_found_by_their_examples(tmp_path, language, yes, no):
    hotel = speaking(tmp_path, language, up=[yes, "ok"], down=[no, "nada"])
    hotel.init()
    assert component(hotel)["acts"] == {"up": "affirm", "down": "negate"}
    assert not {"affirm", "negate"} & set(hotel.yaml("domain.yml")["intents"])


def test_an_intent_that_means_more_than_yes_does_not_confirm(tmp_path):
    catalogue = ["sí", "ver el catálogo", "qué productos hay", "muéstrame los precios"]
    hotel = speaking(tmp_path, "es", catalogo=catalogue, negar=["no"])
    assert "a yes: not added, since `catalogo`" in hotel.init().output
    assert component(hotel)["acts"] == {"negar": "negate"}
    assert "affirm" not in added(hotel).values()


def test_a_yes_and_a_no_without_examples_get_some_or_give_way(tmp_path):
    hotel = speaking(tmp_path, "fr", affirm=[], deny=[], refuser=["non", "non merci"])
    hotel.init()
    assert added(hotel)["oui"] == "affirm" and "non" not in added(hotel)
    assert component(hotel)["acts"] == {"refuser": "negate"}
    assert hotel.run("doctor").output == "No problems found.\n"


def test_a_language_without_a_pack_is_told_so_and_gets_no_english_answers(tmp_path):
    hotel = speaking(tmp_path, "pl", zgoda=["tak"], odmowa=["nie"])
    output = hotel.init().output
    assert "no language pack for `pl`" in output and "are English: translate them" in output
    assert "language" not in component(hotel)
    assert not {"affirm", "negate"} & set(added(hotel).values())


def test_the_pack_can_be_named(tmp_path):
    hotel = speaking(tmp_path, "br")
    hotel.init("--language", "pt")
    assert component(hotel)["language"] == "pt" and added(hotel)["sim"] == "affirm"
