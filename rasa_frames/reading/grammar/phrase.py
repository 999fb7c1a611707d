"""A noun phrase while it is being read."""

from dataclasses import dataclass, field
from typing import Literal

from rasa_frames.reading.references import PRONOUNS, Noun, Pointer, Relation, Stance, is_exact
from rasa_frames.reading.terms import Filter, Order, Position, Shelf

Link = Literal["with", "of"]


@dataclass(eq=False)
class Phrase:
    """Fields that a `Reference` also has mean the same here."""

    start: int
    end: int
    clause: int
    stance: Stance = "wanted"
    joined: bool = False
    corrects: bool = False
    accepted: bool = False
    determined: bool = False
    demonstrative: bool = False
    indefinite: bool = False
    possessive: bool = False
    prepositional: bool = False
    is_said_of: bool = False
    """Whether it is said of the phrase before, as in "the blue one is cheaper"."""
    filters: list[Filter] = field(default_factory=list)
    order: Order | None = None
    position: Position | None = None
    shelf: Shelf | None = None
    pointer: Pointer | None = None
    count: int | None = None
    noun: Noun | None = None
    relation: Relation | None = None
    ever: bool = False
    unknown: list[int] = field(default_factory=list)
    linked: list[int] = field(default_factory=list)
    """Unknown words since its last link. Beside a match they are idle, as in "who speaks X"."""
    is_matched: bool = False
    """Whether a filter has matched since that link."""
    trailing: list[int] = field(default_factory=list)
    """Unknown words after its terms. They describe it if a noun follows; else one is the noun."""
    head: int | None = None
    lacking: bool = False
    foreign: bool = False
    link: Link | None = None
    """Set once a word has opened a description after the noun."""
    negating: bool = False
    """Whether the next term is one that it lacks, as after "without"."""
    outer: "Phrase | None" = None
    """The phrase that this one is the scope or the anchor of."""
    within: "Phrase | None" = None
    anchors: list["Phrase"] = field(default_factory=list)

    @property
    def has_terms(self) -> bool:
        return bool(self.filters or self.order or self.position or self.shelf)

    @property
    def has_unknown(self) -> bool:
        return bool(self.unknown or self.linked) or self.head is not None

    @property
    def is_blank(self) -> bool:
        """Whether it is no more than "the" so far."""
        is_shaped = self.pointer or self.noun or self.count
        return not (is_shaped or self.has_terms or self.has_unknown)

    @property
    def identifies(self) -> bool:
        return bool(self.position) or any(found.identifies for found in self.filters)

    @property
    def is_pronoun(self) -> bool:
        return self.pointer in PRONOUNS

    @property
    def is_lone_it(self) -> bool:
        """As "it" is, and "that one" is not."""
        return self.pointer == "it" and not self.noun

    @property
    def points(self) -> bool:
        """As "the other" and "that" do."""
        return self.pointer is not None or self.demonstrative

    @property
    def is_bare_noun(self) -> bool:
        """As "the one" is before "with a pool"."""
        return self.noun is not None and not self.has_terms

    @property
    def is_users_own(self) -> bool:
        """As "my sister" is, which is no offer."""
        return self.possessive and bool(self.unknown) and not self.has_terms

    @property
    def lacks_noun(self) -> bool:
        """Whether one of its unknown words may still turn out to be its noun."""
        return not self.link and not self.noun and self.head is None

    def relink(self, link: Link) -> None:
        """Ends one description after the noun, and opens the next."""
        if not self.is_matched:
            self.unknown += self.linked
        self.link, self.linked, self.is_matched = link, [], False

    def fitting(self) -> set[int] | None:
        """The frames that pass all its filters; None if it has none."""
        strict = (found for found in self.filters if is_exact(found) and not found.negated)
        sets = [set(found.scores) for found in strict]
        return set.intersection(*sets) if sets else None
