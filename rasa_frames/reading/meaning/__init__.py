"""Gathers the words that describe an offer without naming it, and asks the encoder about them."""

from collections.abc import Sequence

from rasa_frames.reading.meaning.assignment import assigned
from rasa_frames.reading.meaning.mentions import by_mention
from rasa_frames.reading.meaning.message import by_message, is_loose_pick
from rasa_frames.reading.meaning.phrases import by_phrases, reshaped
from rasa_frames.reading.meaning.rejections import by_rejection
from rasa_frames.reading.meaning.sides import with_sides
from rasa_frames.reading.meaning.wording import kinds_named, points
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

__all__ = ["with_descriptions"]


def with_descriptions(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """Joins the scattered words of a description into one reference each."""
    unknown = sorted({*unknown, *kinds_named(sentence)})
    references = [reshaped(sentence, reference) for reference in references]
    references = with_sides(sentence, references, unknown)
    if any(map(points, references)):
        return assigned(sentence, by_phrases(sentence, references, unknown))
    if rejected := by_rejection(sentence, references, unknown):
        return assigned(sentence, rejected)
    if is_loose_pick(sentence, references):
        return by_message(sentence, references, unknown)
    return by_mention(sentence, references, unknown)
