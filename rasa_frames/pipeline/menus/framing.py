"""The words that may stand around a pick, in the bot's language."""

from functools import lru_cache

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.pack import PACKS
from rasa_frames.reading.only_pick import Framing
from rasa_frames.safe_yaml import read_yaml


def framing_words(language: str) -> dict[str, list[str]]:
    return read_yaml(PACKS / language / "framing.yml", as_text=True)


# A lexicon holds its encoder, which must not outlive many models.
@lru_cache(maxsize=2)
def framing_of(lexicon: Lexicon) -> Framing:
    return Framing(lexicon, framing_words(lexicon.language))
