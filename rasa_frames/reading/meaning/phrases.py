"""A phrase points, and describes in unknown words: "the prickly one"."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.reading.act_groups import ABOUT_SEVERAL
from rasa_frames.reading.meaning.nearness import encoded, with_reasons
from rasa_frames.reading.meaning.wording import is_article, is_described, is_named
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence


def reshaped(sentence: Sentence, reference: Reference) -> Reference:
    """Mends a phrase whose words the grammar took for something else."""
    if reference.count and reference.unexplained and reference.determined:
        # As in "the two you can fold".
        is_set = sentence.turn.has(*ABOUT_SEVERAL) and not (reference.selects or reference.pointer)
        reference = replace(reference, firm=True, noun="ones") if is_set else reference
    reference = _without_topic(sentence, reference)
    reference = _with_search_as_noun(sentence, _with_field_words(sentence, reference))
    return _without_question(sentence, reference)


def _without_topic(sentence: Sentence, reference: Reference) -> Reference:
    """In "do I need a permit for the petrol one", the first words are what is asked."""
    if reference.firm or not (sentence.asks and reference.noun and reference.unexplained):
        return reference
    inner = range(reference.start + 1, max(reference.unexplained))
    start = max((at for at in inner if is_article(sentence[at])), default=None)
    if start is None or not sentence[reference.end - 1].has("offer", "ones"):
        return reference
    filters = tuple(found for found in reference.filters if found.start > start)
    words = tuple(at for at in reference.unexplained if at > start)
    return replace(
        reference, start=start, filters=filters, unexplained=words, firm=True, determined=True
    )


def _without_question(sentence: Sentence, reference: Reference) -> Reference:
    """In "does the folding one have castors", the description ends at the verb."""
    words = reference.unexplained
    if not (words and sentence.asks and sentence[reference.start - 1].has("is")):
        return reference
    for at in range(min(words) + 1, reference.end):
        is_relative = sentence[at - 1].has("with")
        if sentence[at].has("verb") and not is_relative:
            filters = tuple(found for found in reference.filters if found.start < at)
            words = tuple(n for n in words if n < at)
            return replace(reference, end=at, filters=filters, unexplained=words)
    return reference


def _with_field_words(sentence: Sentence, reference: Reference) -> Reference:
    """ "The coding one" describes an offer, though the offers have a field `code`."""
    is_bare = reference.is_pronoun and reference.determined and not reference.demonstrative
    if not (is_bare and sentence.turn.has("switch_frame") and sentence.lexicon.encoder):
        return reference
    words = tuple(at for at in range(reference.start, reference.end) if sentence[at].is_content)
    return replace(reference, pointer=None, unexplained=words) if words else reference


def _with_search_as_noun(sentence: Sentence, reference: Reference) -> Reference:
    """After a search for lamps, "the cosy lamp" is one of its offers, and not that search."""
    view = sentence.view
    if not reference.unexplained or reference.pointer or reference.noun == "goal":
        return reference
    is_anywhere = sentence.vocabulary.adjectives_follow
    kept = tuple(
        found
        for found in reference.filters
        if not (view.goal in found.own and found.own.isdisjoint(view.listed))
        or found.negated
        or not (is_anywhere or found.start - 1 in reference.unexplained)
    )
    if len(kept) == len(reference.filters) or not (view.listed and reference.determined):
        return reference
    return replace(reference, filters=kept, noun=reference.noun or "offer")


def by_phrases(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> list[Reference]:
    references = _without_reasons(_joined(sentence, references))
    stops = [*(reference.start for reference in references[1:]), len(sentence.tokens)]
    # The rest of a message gives reasons for its only phrase, unless it asks or refuses.
    is_sole = sum(r.firm and r.describes for r in references) == 1 and not sentence.asks
    has_reasons = is_sole and not any(token.has("except", "drop") for token in sentence.tokens)
    return [
        _phrase(sentence, reference, unknown, stop, has_reasons)
        if reference.firm and is_described(reference)
        else reference
        for reference, stop in zip(references, stops, strict=True)
    ]


def _joined(sentence: Sentence, references: Sequence[Reference]) -> list[Reference]:
    result: list[Reference] = []
    for reference in references:
        last = result[-1] if result else None
        if last and is_described(last) and last.firm and _continues(sentence, last, reference):
            result[-1] = _merged(last, reference)
        else:
            result.append(reference)
    return result


def _continues(sentence: Sentence, first: Reference, second: Reference) -> bool:
    is_side = (
        second.firm and sentence.turn.has(*ABOUT_SEVERAL) and not _adds_feature(sentence, first)
    )
    is_another = second.joined and (is_side or second.noun and second.determined)
    is_selective = second.position or second.order or second.shelf or second.corrects
    return (
        not (is_another or is_selective or is_named(second))
        and not (_is_complete(sentence, first) and not second.is_held)
        and first.clause == second.clause
        and second.stance in ("wanted", first.stance)
    )


def _adds_feature(sentence: Sentence, first: Reference) -> bool:
    """Whether an "and" after it goes on describing: "the one with the lamp and the shelf"."""
    inner = range(first.start + 1, first.end)
    has_feature = any(sentence[at].has("with") and sentence[at + 1].has("the") for at in inner)
    return has_feature and not sentence.turn.has("request_compare")


def _is_complete(sentence: Sentence, reference: Reference) -> bool:
    """Whether what follows is about all that are listed, or is what is asked.

    So in "... and the folding one for my flat" and "can the folding one go outside".
    """
    if sentence.asks and sentence[reference.end].has("verb"):
        return True
    words = reference.unexplained
    is_told = bool(words) and (not reference.noun or sentence[max(words) + 1].has("offer", "ones"))
    return is_told and (sentence.asks or reference.joined)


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


def _phrase(
    sentence: Sentence, reference: Reference, unknown: Sequence[int], stop: int, has_reasons: bool
) -> Reference:
    """With the rest of its clause, up to `stop`."""
    if _is_complete(sentence, reference):
        return encoded(sentence, reference, range(reference.start, reference.end))
    rest = range(reference.end, min(stop, sentence.clause(reference.end - 1).stop))
    is_open = sentence[reference.end - 1].is_content and reference.noun
    later = [at for at in unknown if at in rest and is_open]
    reference = replace(
        reference,
        unexplained=(*reference.unexplained, *later),
        end=max([reference.end, *(at + 1 for at in later)]),
    )
    words = range(
        reference.start, reference.end if sentence.asks else max(reference.end, rest.stop)
    )
    reference = encoded(sentence, reference, words)
    is_plain = reference.stance == "wanted" and not reference.lacking
    return with_reasons(sentence, reference, words) if has_reasons and is_plain else reference
