"""The message picks, and no phrase points: "need caffeine"."""

from collections.abc import Sequence

from rasa_frames.reading.meaning.nearness import encoded, with_reasons
from rasa_frames.reading.meaning.wording import is_article, is_described, is_exact, runs
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

_NEGATIONS = ("deny", "without", "except", "drop")


def _weak(references: Sequence[Reference]) -> list[Reference]:
    return [r for r in references if r.describes and not r.position and r.stance != "retracted"]


def is_loose_pick(sentence: Sentence, references: Sequence[Reference]) -> bool:
    """Not in "I'll take it, looks sturdy", where the pronoun is what the user accepts."""
    accepts_known = any(
        r.pointer == "all" or sentence.view.is_settled
        for r in references
        if r.pointer and r.accepted and r.stance == "wanted"
    )
    names_another = any(
        r.determined and not r.prepositional or is_exact(r) for r in _weak(references)
    )
    return sentence.turn.has("switch_frame", "negate") and (names_another or not accepts_known)


def by_message(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """All that the message says may describe the offer meant."""
    weak = _weak(references)
    matching = [r for r in weak if r.is_matched]
    if not (unknown or matching) or len({r.stance for r in matching}) > 1:
        return tuple(references)
    if any(map(is_exact, weak)):
        # A feature that an offer has is not made doubtful by the chatter around it.
        clauses = {at for r in matching for at in sentence.clause(r.start)}
        unknown = [at for at in unknown if at in clauses]
    whole = _gathered(sentence, weak, unknown)
    if is_described(whole):
        words = _focus(sentence, whole, weak)
        whole = encoded(sentence, whole, words)
        if whole.stance == "wanted":
            whole = with_reasons(sentence, whole, words)
    return (*(reference for reference in references if reference not in weak), whole)


def _gathered(sentence: Sentence, weak: Sequence[Reference], unknown: Sequence[int]) -> Reference:
    matching = [r for r in weak if r.is_matched]
    places = [*unknown, *(at for r in matching for at in (r.start, r.end - 1))]
    start, end = min(places), max(places) + 1
    opening = sentence.tokens[sentence.clause(start).start : start]
    is_denied = (
        matching[0].stance != "wanted"
        if matching and matching[0].start <= start
        else any(token.has(*_NEGATIONS) for token in opening)
    )
    return Reference(
        start,
        end,
        tuple(found for r in matching for found in r.filters),
        next((r.order for r in matching if r.order), None),
        noun=next((r.noun for r in matching if r.noun), None),
        unexplained=tuple(unknown),
        stance="denied" if is_denied else "wanted",
        determined=any(r.determined for r in weak),
        prepositional=any(r.prepositional for r in matching),
        clause=weak[0].clause if weak else -1,
    )


def _focus(sentence: Sentence, whole: Reference, weak: Sequence[Reference]) -> range:
    """The last words if they have an article, as in "my aunt will have the antique"."""
    last = runs(sentence, weak, whole.unexplained)[-1:]
    if last and is_article(sentence[last[0].start - 1]) and last[0].stop >= whole.end:
        before = sentence[last[0].start - 2]
        if before.has("verb", "accept") or not before.has("with", "of"):
            return last[0]
    return range(sentence.clause(whole.start).start, sentence.clause(whole.end - 1).stop)
