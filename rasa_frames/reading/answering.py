"""What a message says about offers' fields, which an action needs in order to answer it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rasa_frames.reading.index import Holding
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Filter, Order, Term


def told(
    sentence: Sentence,
    terms: Sequence[Term],
    followed: Sequence[Reference],
    frames: Collection[int],
) -> dict[str, Any]:
    """The `fields`, `values` and `order` that it names, as far as it names any."""
    pointing = set(_pointing_tokens(followed))
    parts: dict[str, Any] = {
        "fields": _fields(sentence, pointing),
        "values": _values(sentence, terms, pointing, frames),
        "order": _order(sentence, terms, pointing),
    }
    if not (parts["fields"] or parts["order"]) and _asks_no_more(sentence, pointing):
        parts["order"] = _order(sentence, terms, set())
    return {key: value for key, value in parts.items() if value}


def _pointing_tokens(followed: Sequence[Reference]) -> Iterator[int]:
    """The tokens that say which frame is meant, rather than what is asked about it."""
    for part in (part for reference in followed if reference.firm for part in reference.parts):
        for term in (*part.filters, part.order, part.position):
            if term:
                yield from range(term.start, term.end)


def _asks_no_more(sentence: Sentence, pointing: set[int]) -> bool:
    """In "which is lightest?", the scale that points is also all that is asked."""
    rest = (token for at, token in enumerate(sentence.tokens) if at not in pointing)
    is_open = any(token.has("ask") and token.word.isalpha() for token in sentence.tokens)
    return is_open and sentence.turn.has("request") and not any(t.is_content for t in rest)


def _fields(sentence: Sentence, pointing: set[int]) -> list[str]:
    asked = dict.fromkeys(
        field.path
        for at, fields in enumerate(sentence.named)
        if at not in pointing and not sentence[at].has("offer", "ones")
        for field in fields
    )
    holdings = sentence.index.by_path
    return [path for path in asked if any(_is_offered(h, sentence) for h in holdings.get(path, ()))]


def _is_offered(holding: Holding, sentence: Sentence) -> bool:
    return holding.own and sentence.turn.frames[holding.frame].is_offer


def _values(
    sentence: Sentence, terms: Sequence[Term], pointing: set[int], frames: Collection[int]
) -> dict[str, Any]:
    near = {*frames, *sentence.view.listed}
    values = {}
    for term in terms:
        if not (isinstance(term, Filter) and _names_value(term, pointing)):
            continue
        # The last one stands: the best match in the frames that are asked about.
        ranked = sorted(term.matches.items(), key=lambda pair: (pair[0].frame in frames, pair[1]))
        for holding, _ in ranked:
            is_in_view = holding.frame in near and _is_offered(holding, sentence)
            if is_in_view and holding.value.kind != "prose":
                values[holding.value.field.path] = holding.value.raw
    return values


def _names_value(found: Filter, pointing: set[int]) -> bool:
    is_asked_name = found.kind == "name" and found.start not in pointing
    return not found.negated and (found.kind in ("word", "number", "moment") or is_asked_name)


def _order(sentence: Sentence, terms: Sequence[Term], pointing: set[int]) -> dict[str, str] | None:
    compares = sentence.turn.has("request_compare")
    for term in reversed(terms):
        if isinstance(term, Order) and (compares or term.start not in pointing):
            return {"field": term.path, "end": "high" if term.sign > 0 else "low"}
    return None
