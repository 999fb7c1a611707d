"""What kind of words a reference is made of, and the runs of words that no phrase took."""

from collections.abc import Collection, Iterable, Sequence

from rasa_frames.language.token import Token
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence


def points(reference: Reference) -> bool:
    is_specific = reference.describes or reference.pointer not in ("it", "them", "all")
    return reference.firm and is_specific and reference.stance != "retracted"


def is_named(reference: Reference) -> bool:
    return any(f.identifies and max(f.scores.values(), default=0) > 1 for f in reference.filters)


def is_described(reference: Reference) -> bool:
    is_vague = reference.unexplained or any(found.kind == "text" for found in reference.filters)
    return bool(is_vague) and not (reference.position or is_named(reference))


def is_exact(reference: Reference) -> bool:
    return bool(reference.order) or any(f.kind != "text" and f.scores for f in reference.filters)


def is_article(token: Token) -> bool:
    return token.has("the") and not token.has("mine", "it", "them")


def kinds_named(sentence: Sentence) -> list[int]:
    """Among offers without times, "the ferry" may describe one, unless it takes the one at hand."""
    if not sentence.lexicon.encoder or sentence.view.is_settled and not sentence.asks:
        return []
    kinds = (at for at, token in enumerate(sentence.tokens) if {"timed", "idle"} <= token.cues)
    return [at for at in kinds if is_article(sentence[at - 1]) and not sentence.fields(at)]


def runs(
    sentence: Sentence, references: Sequence[Reference], unknown: Collection[int]
) -> list[range]:
    """Neighbouring words that describe, such as "hedge trimmer". Each has an unknown one."""
    quoted = (f for r in references for f in r.filters if f.kind == "text" and not f.negated)
    loose = {*unknown, *(at for found in quoted for at in range(found.start, found.end))}
    loose.update(at for at in range(len(sentence.tokens)) if _qualifies(sentence, at, loose))
    found: list[range] = []
    for at in sorted(loose):
        if found and sentence.past_dash(found[-1].stop) == at:
            found[-1] = range(found[-1].start, at + 1)
        else:
            found.append(range(at, at + 1))
    return [run for run in found if any(at in unknown for at in run)]


def _qualifies(sentence: Sentence, at: int, loose: Collection[int]) -> bool:
    """As the first words do in "night shifts" and "car wash", though each has another use."""
    token = sentence[at]
    is_noun = token.has("idle") or token.has("offer") and not token.common
    return is_noun and at + 1 in loose


def description(
    sentence: Sentence, words: range, references: Iterable[Reference], unknown: Collection[int]
) -> Reference:
    """A firm reference of these words, with the filters that `references` have among them."""
    overlapping = [r for r in references if overlaps(r, words)]
    is_determined = is_article(sentence[words.start - 1])
    return Reference(
        words.start - is_determined,
        words.stop,
        tuple(found for r in overlapping for found in r.filters if found.start in words),
        unexplained=tuple(at for at in words if at in unknown),
        stance=overlapping[0].stance if overlapping else "wanted",
        firm=True,
        determined=is_determined,
        accepted=any(r.accepted for r in overlapping),
        clause=overlapping[0].clause if overlapping else -1,
    )


def overlaps(reference: Reference, words: range) -> bool:
    return reference.start < words.stop and reference.end > words.start
