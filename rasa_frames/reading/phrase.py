"""A noun phrase while it is being read, and what may still join it."""

from dataclasses import dataclass, field

from rasa_frames.reading.references import Noun, Pointer, Reference, Relation, Stance
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Filter, Order, Position, Shelf, Term


@dataclass
class Phrase:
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
    """Unknown words since its last link. Beside a match, they are the "speaks" of "who speaks X"."""
    is_matched: bool = False
    """Whether a filter has matched since that link."""
    trailing: list[int] = field(default_factory=list)
    """Unknown words after its terms. They describe it if a noun follows; else one is the noun."""
    head: int | None = None
    lacking: bool = False
    link: str | None = None
    """`with` or `of`, once a word has opened a description after the noun."""
    negating: bool = False
    outer: "Phrase | None" = None
    """The phrase that this one is the scope or the anchor of."""
    within: "Phrase | None" = None
    anchors: list["Phrase"] = field(default_factory=list)

    @property
    def has_terms(self) -> bool:
        return bool(self.filters or self.order or self.position or self.shelf)

    @property
    def is_blank(self) -> bool:
        return not (
            self.has_terms
            or self.pointer
            or self.noun
            or self.count
            or self.unknown
            or self.linked
            or self.head is not None
        )

    @property
    def identifies(self) -> bool:
        return bool(self.position) or any(found.identifies for found in self.filters)

    def relink(self, link: str) -> None:
        """Ends one description after the noun, and opens the next."""
        self.unknown += [] if self.is_matched else self.linked
        self.link, self.linked, self.is_matched = link, [], False

    def fitting(self) -> set[int] | None:
        """The frames that pass all its filters; None if it has none."""
        sets = [
            set(f.scores) for f in self.filters if f.scores and not f.negated and f.kind != "text"
        ]
        return set.intersection(*sets) if sets else None

    def takes(self, term: Term, sentence: Sentence) -> bool:
        """Whether a term says more about the same thing."""
        if isinstance(term, Shelf):
            return self.shelf is None
        is_closed = self.noun and not self.link and not self.negating
        if is_closed and self.has_terms and not sentence.vocabulary.adjectives_follow:
            return False
        if isinstance(term, Position):
            names = [found for found in self.filters if found.identifies and len(found.scores) == 1]
            is_weak = not term.telling and not self.is_blank
            return not (
                self.position or self.order or names or is_weak or self.link and self.has_terms
            )
        if isinstance(term, Order):
            return not self.order and not (
                self.identifies and sentence.asks and (self.link or is_closed or self.position)
            )
        assert isinstance(term, Filter)
        if self.pointer == "it" and not self.noun:
            return False
        is_told = any(sentence.turn.frames[i].is_offer for i in term.own)
        is_new = term.fills and not term.telling and not (is_told and not self.identifies)
        if is_new and (self.has_terms or self.pointer):
            return False
        if sentence.asks and is_told and self.link and not term.identifies:
            # "Is the second one in stock" asks about it.
            if self.identifies or self.pointer == "it" or self.link == "of" and self.has_terms:
                return False
        fitting = self.fitting()
        if fitting is None or self.negating or not term.scores or term.kind == "text":
            return True
        is_rival = any(
            found.paths & term.paths and found.kind == term.kind != "bound"
            for found in self.filters
        )
        return not fitting.isdisjoint(term.scores) or not (is_rival or term.identifies)

    def frozen(self, sentence: Sentence) -> Reference:
        unknown, head = [*self.unknown, *([] if self.is_matched else self.linked)], self.head
        if self.trailing and head is None and not self._is_said_of_it(sentence):
            head = self.trailing[0]
        if (inner := self.within) and not (
            inner.has_terms or inner.pointer or inner.noun or inner.count or self.position
        ):
            # "The place in the countryside" is in no list.
            unknown += inner.unknown + inner.linked + [inner.head] * (inner.head is not None)  # type: ignore[list-item]
            self.end, self.within = inner.end, None
        if (
            head is not None
            and self.filters
            and all(f.kind == "number" and not f.telling for f in self.filters)
            and not self.position
            and self.noun
        ):
            unknown, head = [*unknown, head], None
        pointer = self.pointer
        is_bare = not (self.has_terms or unknown or self.within or self.relation or pointer)
        if is_bare and self.count:
            pointer = "both" if self.count == 2 else "them"
        elif (
            is_bare
            and self.determined
            and (self.noun in ("offer", "ones") or self.demonstrative)
            and head is None
        ):
            pointer = "them" if self.noun == "ones" else "it"
        elif is_bare and head is not None:
            unknown, head = [head], None
        return Reference(
            self.start,
            max([self.end, *(inner.end for inner in (self.within, *self.anchors) if inner)]),
            tuple(self.filters),
            self.order,
            self.position,
            pointer,
            self.count,
            self.shelf,
            self.within.frozen(sentence) if self.within else None,
            self.relation,
            tuple(anchor.frozen(sentence) for anchor in self.anchors),
            self.noun,
            self.ever,
            tuple(unknown),
            head,
            self.lacking,
            stance=self.stance,
            firm=self._is_firm(pointer, bool(unknown), sentence),
            determined=self.determined,
            demonstrative=self.demonstrative,
            prepositional=self.prepositional or self.link == "of" and not self.determined,
            joined=self.joined
            and not (
                sentence[self.end].has("is", "verb")
                and sentence[self.start - 1].has("pause")
                and not sentence.asks
            ),
            corrects=self.corrects,
            accepted=self.accepted,
            commented=sentence[self.end].has("is", "verb") and not sentence.asks,
            clause=self.clause,
        )

    def _is_said_of_it(self, sentence: Sentence) -> bool:
        """As in "is the second backlit" and "#2 backlit?", where the word is no noun."""
        is_asked = sentence[self.start - 1].has("is") and not sentence[self.start - 2].has("ask")
        is_last = sentence.ends_clause(self.trailing[-1] + 1)
        return (
            is_asked
            and is_last
            or bool(
                self.position and (self.position.numbered or sentence.asks and not self.determined)
            )
        )

    def _is_firm(self, pointer: Pointer | None, has_unknown: bool, sentence: Sentence) -> bool:
        if self.position:
            after = sentence.tokens[self.end : self.end + 3]
            # "The last guy we had" and "my first car" are from the user's life.
            is_lived = (
                self.possessive
                or sentence[self.end].has("subject", "same")
                and not any(t.has("shown", "goal") for t in after)
            )
            if (
                is_lived
                and self.noun == "offer"
                and not sentence[self.end - 1].common
                and not sentence.turn.has("switch_frame")
            ):
                return False
            if (
                self.possessive
                and self.noun is None
                and (self.trailing or self.head is not None)
                and not self.filters
            ):
                return False
            return self.position.telling or self.noun is not None or bool(self.within)
        if self.is_said_of and not self.identifies and not self.noun:
            return False
        if self.shelf or self.relation or self.within:
            return True
        if pointer in ("previous", "origin", "other", "next", "all") and not (
            self.determined or self.noun or self.count
        ):
            return sentence.is_alone(self.start, self.start + 1) or self.has_terms
        if pointer:
            return True
        if any(
            found.telling
            and (found.scores or found.identifies or found.fills and found.kind == "word")
            and (
                found.identifies
                or not sentence.asks
                or found.triple is not None
                or found.kind == "number"
            )
            for found in self.filters
        ):
            return True
        if self.noun and (self.determined or not self.indefinite or not sentence.asks):
            return self.has_terms or has_unknown
        if self.order:
            return self.determined or self.order.degree + self.order.count > 1 + sentence.asks
        if has_unknown and not self.filters:
            # "Add the Patagonia" names a thing, unlike "for the kids" and "the kids are here".
            is_named = (
                self.determined
                and not (self.possessive or self.prepositional)
                or sentence.is_capitalised(self.start)
            )
            return (
                is_named
                and sentence.turn.has("switch_frame")
                and not sentence[self.end].has("is", "verb")
                and (self.accepted or self.joined or sentence.ends_clause(self.end))
            )
        described = any(
            found.kind not in ("flag", "text") and found.scores for found in self.filters
        )
        return self.determined and (described or bool(self.link and self.filters))
