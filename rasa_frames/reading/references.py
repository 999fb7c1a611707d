"""A reference: a small expression that says which frames some words of a message point at."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rasa_frames.reading.terms import Filter, Order, Position, Shelf

Pointer = Literal["it", "them", "both", "all", "rest", "other", "previous", "origin", "next"]
Relation = Literal["above", "below", "beside", "between", "through", "than"]
Noun = Literal["offer", "ones", "goal"]
Stance = Literal["wanted", "denied", "excepted", "retracted"]

PLURAL: tuple[Pointer, ...] = ("them", "both", "all", "rest")
PRONOUNS: tuple[Pointer, ...] = ("it", "them")
BACKWARD: tuple[Pointer, ...] = ("previous", "origin")
REMAINING: tuple[Pointer, ...] = ("other", "rest")


def is_exact(found: Filter) -> bool:
    """Whether a frame holds it as a value, and not just as a word in a description."""
    return found.kind != "text" and bool(found.scores)


@dataclass(frozen=True)
class Reference:
    """In "the cheaper of the two with storage", an `order` is `within` a `pointer` and a filter."""

    start: int
    end: int
    filters: tuple[Filter, ...] = ()
    order: Order | None = None
    position: Position | None = None
    pointer: Pointer | None = None
    count: int | None = None
    """How many it says that there are, or how many steps back."""
    shelf: Shelf | None = None
    within: "Reference | None" = None
    relation: Relation | None = None
    anchors: tuple["Reference", ...] = ()
    """What it stands in that relation to; by default the active offer."""
    noun: Noun | None = None
    ever: bool = False
    """Whether it looks past the list in view, as in "the cheapest so far"."""
    unexplained: tuple[int, ...] = ()
    """The tokens in it that describe something which no frame holds."""
    head: int | None = None
    """An unknown word where its noun would stand: "the second vacancy", "the first train"."""
    lacking: bool = False
    """Whether what it leaves unexplained is negated."""
    foreign: bool = False
    """Whether it names something that was not shown, as a known brand's unknown model does."""
    nearness: Mapping[int, float] = field(default_factory=dict)
    """Offer -> how near an encoder finds it to those words."""

    stance: Stance = "wanted"
    firm: bool = False
    """Whether it is shaped like a reference, rather than a word that happens to match."""
    determined: bool = False
    demonstrative: bool = False
    prepositional: bool = False
    joined: bool = False
    """Whether "and" or "or" adds it to the one before."""
    corrects: bool = False
    accepted: bool = False
    """Whether a word such as "take" goes with it."""
    commented: bool = False
    """Whether the user says something about it, as in "the first was ugly"."""
    is_reason: bool = False
    """Whether it only says why, as in "because the first is too small"."""
    asks_which: bool = False
    """Whether it is what the offers are searched for, as in "which come in blue?"."""
    names_option: bool = False
    """Whether its filters may say how the offer is wanted, as in "the first in red"."""
    clause: int = 0

    @property
    def is_plural(self) -> bool:
        if self.order or self.position:
            return any(term.count > 1 for term in (self.order, self.position) if term)
        is_whole_list = self.shelf is not None and self.noun is None and not self.filters
        is_run = self.pointer == "next" and self.count is not None
        is_counted = bool(self.filters) and self.count is not None and self.pointer is None
        return (
            is_run or is_counted or self.pointer in PLURAL or self.noun == "ones" or is_whole_list
        )

    @property
    def is_pronoun(self) -> bool:
        return self.pointer in PRONOUNS and not self.describes and not self.count

    @property
    def describes(self) -> bool:
        parts = (self.filters, self.order, self.position, self.shelf, self.within, self.relation)
        return any(parts) or bool(self.unexplained)

    @property
    def selects(self) -> bool:
        """Whether it picks by where an offer stands: in a list, on a scale or beside another."""
        return bool(self.position or self.order or self.relation)

    @property
    def is_held(self) -> bool:
        """Whether it has a value that some frame holds."""
        return any(found.scores for found in self.filters)

    @property
    def is_matched(self) -> bool:
        """Whether it has a place, an order, or a value that some frame holds."""
        return bool(self.position or self.order) or self.is_held

    @property
    def identifies(self) -> bool:
        """Whether it gives a name or a place, which no other word could change."""
        return bool(self.position) or any(found.identifies for found in self.filters)

    @property
    def parts(self) -> list["Reference"]:
        """Itself and the references inside it."""
        inner = [*filter(None, [self.within]), *self.anchors]
        return [self, *(part for reference in inner for part in reference.parts)]

    def __str__(self) -> str:
        steps = [_scope(self), *_steps(self)]
        if self.pointer and steps == ["in view"]:
            steps = []
        if self.pointer:
            steps.append(_POINTERS[self.pointer])
        if self.stance != "wanted":
            steps.append(self.stance)
        return ", ".join(steps)


_POINTERS = {
    "it": "the one at hand",
    "them": "those at hand",
    "both": "both",
    "all": "all",
    "rest": "the rest",
    "other": "the other",
    "previous": "a step back",
    "origin": "the first of all",
    "next": "the next",
}


def _scope(reference: Reference) -> str:
    if reference.within:
        return f"({reference.within})"
    if reference.shelf:
        return _shelf(reference.shelf)
    if reference.noun == "goal":
        return "goals"
    return "all offers" if reference.ever else "in view"


def _steps(reference: Reference) -> Iterator[str]:
    for found in reference.filters:
        yield f"where not {found.label}" if found.negated else f"where {found.label}"
    if reference.nearness:
        yield "farthest in meaning" if reference.lacking else "nearest in meaning"
    if order := reference.order:
        yield f"by {order.path}, {'highest' if order.sign > 0 else 'lowest'}"
        if order.rank * order.count > 1:
            yield _place(order.rank, order.count)
    if position := reference.position:
        yield _place(position.place, position.count)
    if reference.relation:
        anchors = " and ".join(f"({anchor})" for anchor in reference.anchors)
        yield f"{reference.relation} {anchors or 'the active offer'}"


def _place(place: int, count: int) -> str:
    where = f"position {place}" if place else "the middle"
    return where if count == 1 else f"{count} from {where}"


def _shelf(shelf: Shelf) -> str:
    kind = "page" if shelf.is_page else "list"
    step = "next" if shelf.step > 0 else "previous"
    return shelf.name or (f"{kind} {shelf.place}" if shelf.place else f"the {step} {kind}")
