"""Asks the encoder how near some words of the message are to each offer in view."""

from dataclasses import replace

from rasa_frames.language.token import Token
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

MOST_ENCODED = 50
_EVERYDAY_WORD = 5.5
"""On the Zipf scale."""
_MESSAGE_SHARE = 0.4
CLEAR_LEAD = 0.4
"""How much nearer than the active offer another must be, for a passing remark to be about it."""
_SMALL_TALK = ("thankyou", "greeting", "goodbye", "request_alts")


def encoded(sentence: Sentence, reference: Reference, words: range) -> Reference:
    is_quoted = any(not f.negated and f.start < len(sentence.tokens) for f in reference.filters)
    if not (reference.unexplained or is_quoted and sentence.turn.has("switch_frame")):
        return reference
    if reference.count:
        # How many there are says nothing of what they are like.
        counts = (at for at in words if reference.count in sentence[at].numbers)
        words = range(next(counts, words.start - 1) + 1, words.stop)
    return replace(reference, nearness=nearness(sentence, words))


def with_reasons(sentence: Sentence, reference: Reference, words: range) -> Reference:
    """In "I run marathons, so the lively one", the other words tell of the offer too."""
    others = (token for at, token in enumerate(sentence.tokens) if at not in words)
    if not (reference.nearness and any(token.is_content for token in others)):
        return reference
    whole = _measured(sentence, sentence.text(0, len(sentence.tokens)))
    share = 1 - _MESSAGE_SHARE if _leans_on_reasons(sentence, words) else _MESSAGE_SHARE
    mixed = {i: own + share * (whole[i] - own) for i, own in reference.nearness.items()}
    return replace(reference, nearness=mixed)


def _leans_on_reasons(sentence: Sentence, words: range) -> bool:
    """As "whatever mends that" does."""
    clause = sentence.clause(words.stop - 1)
    last, before = sentence[clause[-1]], sentence[clause[-1] - 1]
    return last.has("it") and not before.has("accept")


def nearness(sentence: Sentence, words: range) -> dict[int, float]:
    telling = [at for at in words if _is_telling(sentence[at])]
    return _measured(sentence, sentence.text(telling[0], telling[-1] + 1)) if telling else {}


def lead(sentence: Sentence, reference: Reference) -> float:
    """How much nearer than the active offer the nearest is."""
    active = max(reference.nearness.get(sentence.turn.active, 0.0), 0.0)
    return max(reference.nearness.values(), default=0.0) - active


def _measured(sentence: Sentence, text: str) -> dict[int, float]:
    encoder, view = sentence.lexicon.encoder, sentence.view
    if encoder is None or sentence.turn.has(*_SMALL_TALK):
        return {}
    in_view = dict.fromkeys((*view.candidates, *view.listed))
    offers = [i for i in in_view if view.frames[i].is_offer][:MOST_ENCODED]
    records = [view.frames[i].fields for i in offers]
    return dict(zip(offers, encoder.nearness(text, records), strict=True)) if offers else {}


def _is_telling(token: Token) -> bool:
    """Not "the", "one" or "please", which only blur a description at its edges."""
    is_rare = 0 < token.frequency < _EVERYDAY_WORD and not token.common
    return token.is_content or is_rare or token.has("idle")
