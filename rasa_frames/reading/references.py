"""A reference: a small expression that says which frames some words of a message point at."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rasa_frames.reading.terms import Filter, Order, Position, Shelf

Pointer = Literal["it", "them", "both", "all", "rest", "other", "previous", "origin", "next"]
Relation = Literal["above", "below", "beside", "between", "than"]
Noun = Literal["offer", "ones", "goal"]
Stance = Literal["wanted", "denied", "excepted", "retracted"]

PLURAL: tuple[Pointer, ...] = ("them", "both", "all", "rest")


@dataclass(frozen=True)
class Reference:
    """ "The cheaper of the two with storage" is an `order`, `within` a `pointer` and a filter."""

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
    clause: int = 0

    @property
    def is_plural(self) -> bool:
        counts = (term.count for term in (self.order, self.position) if term)
        if self.order or self.position:
            return max(counts) > 1
        return (
            self.pointer in PLURAL
            or self.noun == "ones"
            or bool(self.shelf and self.noun is None and not self.filters)
        )

    @property
    def is_pronoun(self) -> bool:
        return self.pointer in ("it", "them") and not self.describes and not self.count

    @property
    def describes(self) -> bool:
        parts = (self.filters, self.order, self.position, self.shelf, self.within, self.relation)
        return any(parts) or bool(self.unexplained)

    @property
    def is_matched(self) -> bool:
        """Whether it has a place, an order, or a value that some frame holds."""
        return bool(self.position or self.order) or any(found.scores for found in self.filters)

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
        scope = "goals" if self.noun == "goal" else "all offers" if self.ever else "in view"
        steps = [f"({self.within})" if self.within else _shelf(self.shelf) if self.shelf else scope]
        steps += [f"where {'not ' * found.negated}{found.label}" for found in self.filters]
        if self.nearness:
            steps.append("farthest in meaning" if self.lacking else "nearest in meaning")
        if self.order:
            steps.append(f"by {self.order.path}, {'highest' if self.order.sign > 0 else 'lowest'}")
            steps += _place(self.order.rank, self.order.count) * (
                self.order.rank * self.order.count > 1
            )
        if self.position:
            steps += _place(self.position.place, self.position.count)
        if self.relation:
            anchors = " and ".join(f"({anchor})" for anchor in self.anchors)
            steps.append(f"{self.relation} {anchors or 'the active offer'}")
        if self.pointer:
            steps = steps[steps == ["in view"] :] + [_POINTERS[self.pointer]]
        return ", ".join(steps + [self.stance] * (self.stance != "wanted"))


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


def _place(place: int, count: int) -> list[str]:
    where = f"position {place}" if place else "the middle"
    return [where if count == 1 else f"{count} from {where}"]


def _shelf(shelf: Shelf) -> str:
    kind = "page" if shelf.is_page else "list"
    step = "next" if shelf.step > 0 else "previous"
    return shelf.name or (f"{kind} {shelf.place}" if shelf.place else f"the {step} {kind}")
