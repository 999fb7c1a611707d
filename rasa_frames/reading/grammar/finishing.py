"""Turns a phrase that has been read to its end into a reference."""

from rasa_frames.reading.grammar.firmness import is_firm
from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.references import Pointer, Reference
from rasa_frames.reading.sentence import NOUNS, Sentence


def finished(phrase: Phrase, sentence: Sentence) -> Reference:
    unknown, head = _unknown_words(phrase, sentence)
    pointer = phrase.pointer
    is_placed = phrase.within or phrase.relation or pointer
    if not (phrase.has_terms or unknown or is_placed) and phrase.noun == "ones":
        # In "the low noise ones", a field's name is all that describes them.
        inside = range(phrase.start + 1, phrase.end - 1)
        unknown = [at for at in inside if sentence[at].has("around") or sentence.fields(at)]
        unknown = [at for at in unknown if not sentence[at].has(*NOUNS)]
    if not (phrase.has_terms or unknown or is_placed):
        # "Of the list" is all of it, not those just compared.
        is_list = phrase.outer and phrase.noun == "ones" and sentence[phrase.end - 1].has("list")
        pointer = "all" if is_list and not phrase.count else _implied_pointer(phrase, head)
        if pointer is None and head is not None:
            unknown, head = [head], None
    is_commented = sentence[phrase.end].has("is", "verb") and not sentence.asks
    starts_statement = is_commented and sentence[phrase.start - 1].has("pause")
    inner_ends = [inner.end for inner in (phrase.within, *phrase.anchors) if inner]
    return Reference(
        start=phrase.start,
        end=max([phrase.end, *inner_ends]),
        filters=tuple(phrase.filters),
        order=phrase.order,
        position=phrase.position,
        pointer=pointer,
        count=phrase.count,
        shelf=phrase.shelf,
        within=finished(phrase.within, sentence) if phrase.within else None,
        relation=phrase.relation,
        anchors=tuple(finished(anchor, sentence) for anchor in phrase.anchors),
        noun=phrase.noun,
        ever=phrase.ever,
        unexplained=tuple(unknown),
        head=head,
        lacking=phrase.lacking,
        foreign=phrase.foreign or _is_coined(phrase, unknown, sentence),
        stance=phrase.stance,
        firm=is_firm(phrase, pointer, bool(unknown), sentence),
        determined=phrase.determined,
        demonstrative=phrase.demonstrative,
        prepositional=phrase.prepositional or (phrase.link == "of" and not phrase.determined),
        joined=phrase.joined and not starts_statement,
        corrects=phrase.corrects,
        accepted=phrase.accepted,
        commented=is_commented,
        is_reason=_is_in_reason(phrase, sentence),
        asks_which=_asks_which(phrase, sentence),
        clause=phrase.clause,
    )


def _is_coined(phrase: Phrase, unknown: list[int], sentence: Sentence) -> bool:
    """As in "do you sell a Zorblat?"."""
    is_thing = phrase.indefinite and not (phrase.has_terms or phrase.noun or phrase.prepositional)
    return is_thing and len(unknown) == 1 and not sentence[unknown[0]].frequency


def _asks_which(phrase: Phrase, sentence: Sentence) -> bool:
    before = sentence.tokens[sentence.clause(phrase.start).start : phrase.start + 1]
    return any(t.has("any", "more") or (t.has("ask") and t.has("with")) for t in before)


def _is_in_reason(phrase: Phrase, sentence: Sentence) -> bool:
    before = sentence.tokens[sentence.clause(phrase.start).start : phrase.start]
    conjunctions = [token for token in before if token.has("because", "reason", "but")]
    # "My brother has the Alder" only tells why, too.
    is_anothers = len(before) > 2 and before[-1].has("verb") and before[-3].has("mine")
    return is_anothers or (bool(conjunctions) and conjunctions[-1].has("reason"))


def _unknown_words(phrase: Phrase, sentence: Sentence) -> tuple[list[int], int | None]:
    """Those that describe it, and the one that stands for its noun."""
    unknown, head = list(phrase.unknown), phrase.head
    if not phrase.is_matched:
        unknown += phrase.linked
    if phrase.trailing and head is None and not _is_trailed_by_question(phrase, sentence):
        head = phrase.trailing[0]
    unknown += _dissolve_scope(phrase)
    if head is not None and phrase.noun and _has_only_stray_numbers(phrase):
        return [*unknown, head], None
    return unknown, head


def _dissolve_scope(phrase: Phrase) -> list[int]:
    """Drops a scope that is no list, as in "the place in the countryside", and gives its words."""
    inner = phrase.within
    if inner is None or phrase.position:
        return []
    is_shaped = inner.pointer or inner.noun or inner.count
    if inner.has_terms or is_shaped:
        return []
    phrase.end, phrase.within = inner.end, None
    heads = [] if inner.head is None else [inner.head]
    return [*inner.unknown, *inner.linked, *heads]


def _has_only_stray_numbers(phrase: Phrase) -> bool:
    """As "the 3 bedroom one" has, where the unknown word says what is counted."""
    are_stray = all(found.kind == "number" and not found.telling for found in phrase.filters)
    return bool(phrase.filters) and are_stray and not phrase.position


def _is_trailed_by_question(phrase: Phrase, sentence: Sentence) -> bool:
    """As in "is the second backlit" and "#2 backlit?", where the word is no noun."""
    is_asked = sentence[phrase.start - 1].has("is") and not sentence[phrase.start - 2].has("ask")
    if is_asked and sentence.ends_clause(phrase.trailing[-1] + 1):
        return True
    is_terse = sentence.asks and not phrase.determined
    return phrase.position is not None and (phrase.position.numbered or is_terse)


def _implied_pointer(phrase: Phrase, head: int | None) -> Pointer | None:
    """With nothing else said, "the two" is "both" and "the hotel" is "it"."""
    if phrase.count:
        return "both" if phrase.count == 2 else "them"
    is_general = phrase.noun in ("offer", "ones") or phrase.demonstrative
    if phrase.determined and is_general and head is None:
        return "them" if phrase.noun == "ones" else "it"
    return None
