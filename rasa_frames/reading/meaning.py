"""Gathers the words that describe an offer without naming it, and asks the encoder about them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rasa_frames.language.token import Token
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

MOST_ENCODED = 50
LEAST_LEAD = 0.2
"""How much nearer than the active offer another must be, for a mere mention to point at it."""
_EVERYDAY_WORD = 5.5
"""On the Zipf scale."""
_MOST_MENTIONS = 2
_MESSAGE_SHARE = 0.35
_NEGATIONS = ("deny", "without", "except", "drop")
_QUESTIONS = ("request", "confirm", "moreinfo")
_SMALL_TALK = ("thankyou", "greeting", "goodbye", "request_alts")


def with_descriptions(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """Joins the scattered words of a description into one reference each."""
    references = [_with_field_words(sentence, reference) for reference in references]
    if any(map(_points, references)):
        return _by_phrases(sentence, _without_reasons(_joined(references)), unknown)
    if _is_loose_pick(sentence, references):
        return _by_message(sentence, references, unknown)
    return _by_mention(sentence, references, unknown)


def _points(reference: Reference) -> bool:
    is_specific = reference.describes or reference.pointer not in ("it", "them", "all")
    return reference.firm and is_specific and reference.stance != "retracted"


def _is_named(reference: Reference) -> bool:
    return any(f.identifies and max(f.scores.values(), default=0) > 1 for f in reference.filters)


def _is_described(reference: Reference) -> bool:
    is_vague = reference.unexplained or any(found.kind == "text" for found in reference.filters)
    return bool(is_vague) and not (reference.position or _is_named(reference))


def _with_field_words(sentence: Sentence, reference: Reference) -> Reference:
    """ "The coding one" describes an offer, though the offers have a field `code`."""
    is_bare = reference.is_pronoun and reference.determined and not reference.demonstrative
    if not (is_bare and sentence.turn.has("switch_frame") and sentence.lexicon.encoder):
        return reference
    words = tuple(at for at in range(reference.start, reference.end) if sentence[at].is_content)
    return replace(reference, pointer=None, unexplained=words) if words else reference


# A phrase points: "the prickly one"


def _joined(references: Sequence[Reference]) -> list[Reference]:
    result: list[Reference] = []
    for reference in references:
        last = result[-1] if result else None
        if last and _is_described(last) and last.firm and _continues(last, reference):
            result[-1] = _merged(last, reference)
        else:
            result.append(reference)
    return result


def _continues(first: Reference, second: Reference) -> bool:
    is_another = second.noun and second.determined and second.joined
    is_selective = second.position or second.order or second.shelf or second.corrects
    return (
        not (is_another or is_selective or _is_named(second))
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


def _without_reasons(references: Sequence[Reference]) -> list[Reference]:
    """In "the seaside one, I need the air", only the phrase with a noun for an offer points."""
    kept: list[Reference] = []
    for reference in references:
        follows_pick = any(r.firm and r.noun and r.stance == "wanted" for r in kept if r.describes)
        is_vague = reference.unexplained and not (reference.noun or reference.is_matched)
        is_added = reference.joined or reference.corrects or reference.stance != "wanted"
        is_reason = follows_pick and is_vague and not is_added
        kept.append(replace(reference, firm=False) if is_reason else reference)
    return kept


def _by_phrases(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    stops = [*(reference.start for reference in references[1:]), len(sentence.tokens)]
    # The rest of a message gives reasons for its only phrase, unless it asks or refuses.
    is_sole = sum(r.firm and r.describes for r in references) == 1 and not sentence.asks
    has_reasons = is_sole and not any(token.has("except", "drop") for token in sentence.tokens)
    return tuple(
        _phrase(sentence, reference, unknown, stop, has_reasons)
        if reference.firm and _is_described(reference)
        else reference
        for reference, stop in zip(references, stops, strict=True)
    )


def _phrase(
    sentence: Sentence, reference: Reference, unknown: Sequence[int], stop: int, has_reasons: bool
) -> Reference:
    """With the rest of its clause, up to `stop`."""
    rest = range(reference.end, min(stop, sentence.clause(reference.end - 1).stop))
    is_open = sentence[reference.end - 1].is_content and reference.noun
    later = [at for at in unknown if at in rest and is_open]
    reference = replace(
        reference,
        unexplained=(*reference.unexplained, *later),
        end=max([reference.end, *(at + 1 for at in later)]),
    )
    end = reference.end if sentence.asks else max(reference.end, rest.stop)
    words = range(reference.start, end)
    reference = _encoded(sentence, reference, words)
    is_plain = reference.stance == "wanted" and not reference.lacking
    if reference.nearness and has_reasons and is_plain and any(at not in words for at in unknown):
        return _with_reasons(sentence, reference)
    return reference


def _with_reasons(sentence: Sentence, reference: Reference) -> Reference:
    """In "I run marathons, so the lively one", the other words tell of the offer too."""
    whole = _nearness(sentence, range(len(sentence.tokens)))
    nearness = {i: own + _MESSAGE_SHARE * (whole[i] - own) for i, own in reference.nearness.items()}
    return replace(reference, nearness=nearness)


# The message picks, and no phrase points: "need caffeine"


def _weak(references: Sequence[Reference]) -> list[Reference]:
    return [r for r in references if r.describes and not r.position and r.stance != "retracted"]


def _is_exact(reference: Reference) -> bool:
    return bool(reference.order) or any(f.kind != "text" and f.scores for f in reference.filters)


def _is_loose_pick(sentence: Sentence, references: Sequence[Reference]) -> bool:
    """Not in "I'll take it, looks sturdy", where the pronoun is what the user accepts."""
    accepts_known = any(
        r.pointer == "all" or sentence.view.is_settled
        for r in references
        if r.pointer and r.accepted and r.stance == "wanted"
    )
    names_another = any(
        r.determined and not r.prepositional or _is_exact(r) for r in _weak(references)
    )
    return sentence.turn.has("switch_frame", "negate") and (names_another or not accepts_known)


def _by_message(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """All that the message says may describe the offer meant."""
    weak = _weak(references)
    matching = [r for r in weak if r.is_matched]
    if not (unknown or matching) or len({r.stance for r in matching}) > 1:
        return tuple(references)
    if any(map(_is_exact, weak)):
        # A feature that an offer has is not made doubtful by the chatter around it.
        clauses = {at for r in matching for at in sentence.clause(r.start)}
        unknown = [at for at in unknown if at in clauses]
    whole = _gathered(sentence, weak, unknown)
    if _is_described(whole):
        whole = _encoded(sentence, whole, _clauses(sentence, whole.start, whole.end))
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


def _clauses(sentence: Sentence, start: int, end: int) -> range:
    return range(sentence.clause(start).start, sentence.clause(end - 1).stop)


# The message seems to be about the offer at hand, but mentions another: "what does the snake eat"


def _by_mention(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """The mention takes the pronouns' place only if it is clearly of another offer."""
    mentions = (
        replace(mention, nearness=_nearness(sentence, range(mention.start, mention.end)))
        for mention in _mentions(sentence, references, unknown)
    )
    clearest = max(mentions, key=lambda mention: _lead(sentence, mention), default=None)
    if clearest is None or _lead(sentence, clearest) < LEAST_LEAD:
        return tuple(references)
    return (clearest,)


def _mentions(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> list[Reference]:
    """A question's subjects, or the words that a pick begins with. None comes after "it"."""
    stop = min((r.start for r in references if r.pointer == "it"), default=len(sentence.tokens))
    if sentence.turn.has(*_QUESTIONS):
        # "Is there a lift in the building" asks about the lift.
        definite = takewhile(lambda at: not sentence[at].has("a"), range(stop))
        starts = [at for at in definite if _is_article(sentence[at - 1])]
    else:
        starts = list(unknown[:1]) if sentence.turn.has("switch_frame") else []
    runs = [_noun_phrase(sentence, range(start, stop), unknown) for start in starts]
    return [
        Reference(run[0], run[-1] + 1, unexplained=run, firm=True, determined=True)
        for run in runs
        if any(at in unknown for at in run)
    ][:_MOST_MENTIONS]


def _noun_phrase(sentence: Sentence, places: range, unknown: Sequence[int]) -> tuple[int, ...]:
    """A word such as "wifi" or "big" ends it, since that asks about a field."""

    def is_part(at: int) -> bool:
        token = sentence[at]
        is_noun = token.has("offer") and not token.common
        return (at in unknown or is_noun) and not (token.measures or token.scales)

    run = tuple(takewhile(is_part, places))
    # In "is the puzzle hard", the last word is what is asked.
    is_inverted = sentence[places.start - 2].has("is")
    has_predicate = is_inverted and len(run) > 1 and sentence.ends_clause(run[-1] + 1)
    return run[:-1] if has_predicate else run


def _is_article(token: Token) -> bool:
    return token.has("the") and not token.has("mine", "it", "them")


def _lead(sentence: Sentence, mention: Reference) -> float:
    active = max(mention.nearness.get(sentence.turn.active, 0.0), 0.0)
    return max(mention.nearness.values(), default=0.0) - active


# The encoder


def _encoded(sentence: Sentence, reference: Reference, words: range) -> Reference:
    is_quoted = any(not f.negated and f.start < len(sentence.tokens) for f in reference.filters)
    if not (reference.unexplained or is_quoted and sentence.turn.has("switch_frame")):
        return reference
    return replace(reference, nearness=_nearness(sentence, words))


def _nearness(sentence: Sentence, words: range) -> dict[int, float]:
    encoder, view = sentence.lexicon.encoder, sentence.view
    in_view = dict.fromkeys((*view.candidates, *view.listed))
    offers = [i for i in in_view if view.frames[i].is_offer][:MOST_ENCODED]
    if encoder is None or not offers or sentence.turn.has(*_SMALL_TALK):
        return {}
    telling = [at for at in words if at < len(sentence.tokens) and _is_telling(sentence[at])]
    if not telling:
        return {}
    text = sentence.text(telling[0], telling[-1] + 1)
    nearness = encoder.nearness(text, [view.frames[i].fields for i in offers])
    return dict(zip(offers, nearness, strict=True))


def _is_telling(token: Token) -> bool:
    """Not "the", "one" or "please", which only blur a description at its edges."""
    return token.is_content or 0 < token.frequency < _EVERYDAY_WORD and not token.common
