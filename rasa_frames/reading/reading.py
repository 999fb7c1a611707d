"""A message, read once against the frames. Nothing after this looks at its text again."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.reading.arguments import MATCH, Tagged, read_arguments
from rasa_frames.reading.grammar.unknown import is_unknown
from rasa_frames.reading.meaning import with_descriptions
from rasa_frames.reading.parsing import parse
from rasa_frames.reading.references import Reference
from rasa_frames.reading.resolution import Resolution, resolve
from rasa_frames.reading.scanning import scan
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Filter, Order, Term
from rasa_frames.reading.turn import MENTION, Turn
from rasa_frames.reading.view import View


@dataclass(frozen=True)
class Reading:
    sentence: Sentence
    arguments: tuple[Tagged, ...]
    """The values that NLU found."""
    terms: tuple[Term, ...]
    references: tuple[Reference, ...]
    resolution: Resolution
    unexplained: tuple[int, ...]
    """The tokens that describe something, and that nothing explained."""

    @property
    def turn(self) -> Turn:
        return self.sentence.turn

    @property
    def view(self) -> View:
        return self.sentence.view

    @cached_property
    def filters(self) -> list[Filter]:
        return [term for term in self.terms if isinstance(term, Filter)]

    @property
    def unexplained_words(self) -> list[str]:
        """As typed. Those that stand together stay together, as "hot tub" does."""
        runs: list[list[int]] = []
        for at in self.unexplained:
            is_next = runs and runs[-1][-1] == at - 1 and self.sentence[at].glued
            runs[-1].append(at) if is_next else runs.append([at])
        return [self.sentence.text(run[0], run[-1] + 1) for run in runs]

    @property
    def steps_back(self) -> int:
        """How many steps the message retraces."""
        followed = self.resolution.followed
        steps = [r.count or 1 for r in followed if r.pointer == "previous" and not r.filters]
        return max(steps, default=0) if followed else int(self.turn.has("switch_frame"))

    def term_of(self, argument: int) -> Term | None:
        """The term that an argument's words are in."""
        start, end = self.sentence.places[argument]
        own = (t for t in self.filters if t.triple == argument)
        return next(own, None) or next(
            (t for t in self.terms if t.start < end and t.end > start), None
        )

    def reference_of(self, argument: int) -> Reference | None:
        start, end = self.sentence.places[argument]
        for reference in self.references:
            is_tagged = any(f.triple == argument for part in reference.parts for f in part.filters)
            if is_tagged or reference.start < end and reference.end > start:
                return reference
        return None

    def is_denied(self, argument: int) -> bool:
        """As the old value in "Ghent, not Porto"."""
        sentence, tagged = self.sentence, self.arguments[argument]
        slots = [other.slot for other in sentence.arguments]
        twins = [n for n, slot in enumerate(slots) if slot == slots[argument] and n != argument]
        if not self._is_unwanted(argument):
            return False
        if twins:
            return not all(map(self._is_unwanted, twins))
        # Alone, "I can't go over 900" still gives the value.
        before = sentence[sentence.places[argument][0] - 1]
        is_measured = tagged.value is None or tagged.value.kind in ("measured", "flag")
        return before.has("deny", "except", "but") and not is_measured

    def _is_unwanted(self, argument: int) -> bool:
        reference = self.reference_of(argument)
        filters = reference.filters if reference else ()
        is_negated = any(found.negated and found.triple == argument for found in filters)
        return is_negated or reference is not None and reference.stance != "wanted"

    def points_with(self, argument: int, frames: Collection[int]) -> bool:
        """Whether a number that NLU found is a position, or picks out one of these frames."""
        value, term = self.arguments[argument].value, self.term_of(argument)
        if (
            value is None
            or self.sentence.arguments[argument].slot == MENTION
            or not value.amounts
            or isinstance(term, Aside)
        ):
            return False
        return not isinstance(term, Filter) or not term.scores.keys().isdisjoint(frames)

    def borrowed(self, source: int) -> dict[str, Any]:
        """The constraints that the text names; if it names none, all but those that name the source."""
        sentence, values = self.sentence, self.turn.frames[source].values
        said = {
            holding.value.field.path.partition(".")[0]
            for found in self.filters
            for holding, score in found.matches.items()
            if holding.frame == source and score >= MATCH and found.triple is not None
        }
        named, refused = set[str](), set[str]()
        for at, fields in enumerate(sentence.named):
            is_refused = any(
                sentence[at - back].has("deny", "except", "without") for back in (1, 2, 3)
            )
            (refused if is_refused else named).update(f.path.partition(".")[0] for f in fields)
        slots = values.keys() - said - refused
        return {slot: value for slot, value in values.items() if slot in (slots & named or slots)}

    def told(self, frames: Collection[int]) -> dict[str, Any]:
        """What an action needs in order to answer a question about these frames."""
        sentence, near = self.sentence, {*frames, *self.view.listed}
        pointing = [
            r for reference in self.resolution.followed if reference.firm for r in reference.parts
        ]
        used = {
            at
            for r in pointing
            for t in (*r.filters, r.order, r.position)
            if t
            for at in range(t.start, t.end)
        }
        offered = {
            path
            for path, holdings in sentence.index.by_path.items()
            if any(h.own and self.turn.frames[h.frame].is_offer for h in holdings)
        }
        asked = [
            f.path
            for at, fields in enumerate(sentence.named)
            if at not in used and not sentence[at].has("offer", "ones")
            for f in fields
        ]
        values = {
            holding.value.field.path: holding.value.raw
            for found in self.filters
            if found.kind in ("word", "number", "moment")
            or found.kind == "name"
            and found.start not in used
            for holding, _ in sorted(
                found.matches.items(), key=lambda pair: (pair[0].frame in frames, pair[1])
            )
            if holding.own
            and holding.frame in near
            and holding.value.kind != "prose"
            and self.turn.frames[holding.frame].is_offer
            and not found.negated
        }
        orders = [
            t
            for t in self.terms
            if isinstance(t, Order) and (t.start not in used or self.turn.has("request_compare"))
        ]
        told = {
            "fields": [path for path in dict.fromkeys(asked) if path in offered],
            "values": values,
            "order": orders
            and {"field": orders[-1].path, "end": "high" if orders[-1].sign > 0 else "low"},
        }
        return {key: value for key, value in told.items() if value}


def read(turn: Turn, lexicon: Lexicon) -> Reading:
    sentence = Sentence(turn, lexicon)
    arguments = read_arguments(sentence)
    terms = scan(sentence, arguments)
    covered = {
        at
        for term in terms
        for at in range(term.start, term.end)
        if not (isinstance(term, Aside) and term.unknown)
    }
    covered.update(at for start, end in sentence.places for at in range(start, end))
    odd = {
        at
        for term in terms
        if isinstance(term, Aside) and term.unknown
        for at in range(term.start, term.end)
    }
    unknown = [
        at
        for at in range(len(sentence.tokens))
        if at not in covered and (at in odd or is_unknown(sentence, at))
    ]
    references = with_descriptions(sentence, parse(sentence, terms), unknown)
    missing = (t for t in terms if isinstance(t, Filter) and t.identifies and not t.scores)
    unexplained = sorted(
        {*unknown, *(at for term in missing for at in range(term.start, term.end))}
    )
    return Reading(
        sentence,
        tuple(arguments),
        terms,
        references,
        resolve(references, sentence.view),
        tuple(unexplained),
    )
