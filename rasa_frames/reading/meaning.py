"""Gathers the words that describe an offer without naming it, and asks the encoder about them."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

MOST_ENCODED = 50
_NEGATIONS = ("deny", "without", "except", "drop")


def with_descriptions(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """Joins the scattered words of a description into one reference each."""
    if not any(
        r.firm and (r.describes or r.pointer not in ("it", "them", "all"))
        for r in references
        if r.stance != "retracted"
    ):
        return _loosely(sentence, references, unknown)
    result: list[Reference] = []
    for reference in references:
        last = result[-1] if result else None
        if last and _is_described(last) and last.firm and _continues(last, reference):
            result[-1] = _merged(last, reference)
        else:
            result.append(reference)
    for n, reference in enumerate(result):
        if reference.firm and _is_described(reference):
            stop = result[n + 1].start if n + 1 < len(result) else len(sentence.tokens)
            is_open = sentence[reference.end - 1].is_content and reference.noun
            later = (
                [
                    at
                    for at in unknown
                    if reference.end <= at < min(stop, sentence.clause(reference.end - 1).stop)
                ]
                if is_open
                else []
            )
            whole = replace(
                reference,
                unexplained=(*reference.unexplained, *later),
                end=max([reference.end, *(at + 1 for at in later)]),
            )
            result[n] = _encoded(sentence, whole)
    return tuple(result)


def _is_described(reference: Reference) -> bool:
    is_named = any(
        f.identifies and max(f.scores.values(), default=0) > 1 for f in reference.filters
    )
    is_vague = bool(reference.unexplained) or any(
        found.kind == "text" for found in reference.filters
    )
    return is_vague and not (reference.position or is_named)


def _continues(first: Reference, second: Reference) -> bool:
    is_plain = not (
        second.position
        or second.order
        or second.shelf
        or second.corrects
        or second.noun
        and second.determined
        and second.joined
    )
    is_named = any(f.identifies and max(f.scores.values(), default=0) > 1 for f in second.filters)
    return (
        is_plain
        and not is_named
        and first.clause == second.clause
        and second.stance in ("wanted", first.stance)
    )


def _merged(first: Reference, second: Reference) -> Reference:
    heads = () if second.head is None else (second.head,)
    return replace(
        first,
        end=max(first.end, second.end),
        filters=first.filters + second.filters,
        order=first.order or second.order,
        unexplained=first.unexplained + second.unexplained + heads,
    )


def _loosely(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """With no phrase that points, all that the message says may describe the offer meant."""
    weak = [r for r in references if r.describes and not r.position and r.stance != "retracted"]
    matching = [r for r in weak if any(f.scores for f in r.filters) or r.order]
    is_exact = any(r.order or any(f.kind != "text" and f.scores for f in r.filters) for r in weak)
    is_pick = sentence.turn.has("switch_frame", "negate")
    is_known = (
        r.pointer == "all" or sentence.view.is_settled
        for r in references
        if r.pointer and r.accepted and r.stance == "wanted"
    )
    is_pick &= (
        not any(is_known) or any(r.determined and not r.prepositional for r in weak) or is_exact
    )
    if not (unknown or matching) or not is_pick or len({r.stance for r in matching}) > 1:
        return tuple(references)
    if is_exact:
        # A feature that an offer has is not made doubtful by the chatter around it.
        clauses = {at for r in matching for at in sentence.clause(r.start)}
        unknown = [at for at in unknown if at in clauses]
    places = [*unknown, *(at for r in matching for at in (r.start, r.end - 1))]
    start, end = min(places), max(places) + 1
    opening = sentence.tokens[sentence.clause(start).start : start]
    is_denied = (
        matching[0].stance != "wanted"
        if matching and matching[0].start <= start
        else any(t.has(*_NEGATIONS) for t in opening)
    )
    whole = Reference(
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
    others = [reference for reference in references if reference not in weak]
    return (*others, _encoded(sentence, whole) if _is_described(whole) else whole)


def _encoded(sentence: Sentence, reference: Reference) -> Reference:
    encoder, view = sentence.lexicon.encoder, sentence.view
    offers = [i for i in dict.fromkeys((*view.candidates, *view.listed)) if view.frames[i].is_offer]
    if (
        encoder is None
        or not offers
        or sentence.turn.has("thankyou", "greeting", "goodbye", "request_alts")
    ):
        return reference
    vague = (
        at
        for found in reference.filters
        if not found.negated
        for at in (found.start, found.end - 1)
    )
    places = [at for at in (*reference.unexplained, *vague) if at < len(sentence.tokens)]
    if not places or not reference.unexplained and not sentence.turn.has("switch_frame"):
        return reference
    offers = offers[:MOST_ENCODED]
    words = sentence.text(min(places), max(places) + 1)
    nearness = encoder.nearness(words, [view.frames[i].fields for i in offers])
    return replace(reference, nearness=dict(zip(offers, nearness, strict=True)))
