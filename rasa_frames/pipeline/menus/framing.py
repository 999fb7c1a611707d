"""The words that may stand around a pick, in the bot's language."""

from functools import lru_cache
from pathlib import Path

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.reading.only_pick import Framing
from rasa_frames.safe_yaml import read_yaml

WORDS = Path(__file__).with_name("framing.yml")


# A lexicon holds its encoder, which must not outlive many models.
@lru_cache(maxsize=2)
def framing_of(lexicon: Lexicon) -> Framing:
    return Framing(lexicon, read_yaml(WORDS, as_text=True).get(lexicon.language, {}))
