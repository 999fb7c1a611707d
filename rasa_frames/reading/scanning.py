"""Cuts a sentence into terms. At each place the longest wins, and then the first finder."""

from collections.abc import Callable, Sequence

from rasa_frames.reading.arguments import Tagged
from rasa_frames.reading.finders.amounts import find_amount
from rasa_frames.reading.finders.bounds import find_bound
from rasa_frames.reading.finders.entities import unwritten, with_argument
from rasa_frames.reading.finders.flags import find_flag, find_waiver
from rasa_frames.reading.finders.ids import find_id
from rasa_frames.reading.finders.lists import find_shelf
from rasa_frames.reading.finders.models import with_models
from rasa_frames.reading.finders.moments import find_moment
from rasa_frames.reading.finders.names import find_name
from rasa_frames.reading.finders.orders import find_order
from rasa_frames.reading.finders.positions import find_position
from rasa_frames.reading.finders.tasks import find_task
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Filter, Order, Shelf, Term

FINDERS: tuple[Callable[[Sentence, int], Term | None], ...] = (
    find_id,
    find_shelf,
    find_bound,
    find_moment,
    find_flag,
    find_waiver,
    find_task,
    find_name,
    find_order,
    find_position,
    find_amount,
)
_UNKNOWN, _GUESS, _USUAL, _SURE = range(4)


def scan(sentence: Sentence, arguments: Sequence[Tagged]) -> tuple[Term, ...]:
    terms: list[Term] = []
    at = 0
    while at < len(sentence.tokens):
        term = _best_term(sentence, at)
        end = term.end if term else at + 1
        for n, (start, stop) in enumerate(sentence.places):
            if at <= start < end and stop > start:
                term = with_argument(sentence, term, n, arguments[n])
        if term:
            terms.append(term)
        at = max(at + 1, term.end if term else 0)
    return (*with_models(sentence, terms), *unwritten(sentence, arguments))


def _best_term(sentence: Sentence, at: int) -> Term | None:
    if sentence[at].cues == {"pause"}:
        return None
    found = [term for finder in FINDERS if (term := finder(sentence, at))]
    return max(found, key=lambda term: (term.end, _rank(sentence, term)), default=None)


def _rank(sentence: Sentence, term: Term) -> int:
    """What decides between readings of the same length."""
    if isinstance(term, Aside):
        return _UNKNOWN if term.unknown else _GUESS
    if isinstance(term, Filter) and _is_guess(sentence, term):
        return _GUESS
    is_sure = isinstance(term, Shelf) or (isinstance(term, Order) and term.degree)
    return _SURE if is_sure else _USUAL


def _is_guess(sentence: Sentence, term: Filter) -> bool:
    """As "light" is for a word of prose or of a name out of view, and a time that no frame has."""
    is_scale = bool(sentence[term.start].scales)
    if term.kind == "text":
        return is_scale or term.end > term.start + 1
    if term.kind in ("name", "word"):
        return is_scale and term.scores.keys().isdisjoint(sentence.view.candidates)
    return term.kind == "moment" and not term.scores
