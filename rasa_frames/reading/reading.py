"""A message, read once against the frames. Nothing after this looks at its text again."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.reading.answering import told
from rasa_frames.reading.arguments import MATCH, Tagged, read_arguments
from rasa_frames.reading.grammar.unknown import is_unknown
from rasa_frames.reading.meaning import with_descriptions
from rasa_frames.reading.parsing import parse
from rasa_frames.reading.references import Reference
from rasa_frames.reading.resolution import resolve
from rasa_frames.reading.resolving.outcome import Resolution
from rasa_frames.reading.scanning import scan
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Filter, Term
from rasa_frames.reading.turn import MENTION, Turn
from rasa_frames.reading.values import Field
from rasa_frames.reading.view import View

_REFUSAL_REACH = 3
"""How many words before a slot's name a refusal of it may stand."""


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
        """As typed. Tokens with no space between them stay together."""
        runs: list[list[int]] = []
        for at in self.unexplained:
            if runs and runs[-1][-1] == at - 1 and self.sentence[at].glued:
                runs[-1].append(at)
            else:
                runs.append([at])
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
        tagged = (found for found in self.filters if found.triple == argument)
        overlapping = (term for term in self.terms if term.start < end and term.end > start)
        return next(tagged, None) or next(overlapping, None)

    def reference_of(self, argument: int) -> Reference | None:
        start, end = self.sentence.places[argument]
        for reference in self.references:
            is_tagged = any(f.triple == argument for part in reference.parts for f in part.filters)
            if is_tagged or (reference.start < end and reference.end > start):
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
        if reference is None:
            return False
        is_negated = any(found.negated and found.triple == argument for found in reference.filters)
        return is_negated or reference.stance != "wanted"

    def points_with(self, argument: int, frames: Collection[int]) -> bool:
        """Whether a number that NLU found is a position, or picks out one of these frames."""
        value, term = self.arguments[argument].value, self.term_of(argument)
        is_number = value is not None and bool(value.amounts)
        is_mention = self.sentence.arguments[argument].slot == MENTION
        if not is_number or is_mention or isinstance(term, Aside):
            return False
        return not isinstance(term, Filter) or not term.scores.keys().isdisjoint(frames)

    def borrowed(self, source: int) -> dict[str, Any]:
        """The constraints that the text names, or else all but those that name the source."""
        values = self.turn.frames[source].values
        identifying = {
            _slot(holding.value.field)
            for found in self.filters
            if found.triple is not None
            for holding, score in found.matches.items()
            if holding.frame == source and score >= MATCH
        }
        named, refused = _slots_named(self.sentence)
        available = values.keys() - identifying - refused
        slots = (available & named) or available
        return {slot: value for slot, value in values.items() if slot in slots}

    def told(self, frames: Collection[int]) -> dict[str, Any]:
        """What an action needs in order to answer a question about these frames."""
        return told(self.sentence, self.terms, self.resolution.followed, frames)


def read(turn: Turn, lexicon: Lexicon) -> Reading:
    sentence = Sentence(turn, lexicon)
    arguments = read_arguments(sentence)
    terms = scan(sentence, arguments)
    unknown = _unknown_tokens(sentence, terms)
    references = with_descriptions(sentence, parse(sentence, terms), unknown)
    missing_names = (t for t in terms if isinstance(t, Filter) and t.identifies and not t.scores)
    return Reading(
        sentence=sentence,
        arguments=tuple(arguments),
        terms=terms,
        references=references,
        resolution=resolve(references, sentence.view),
        unexplained=tuple(sorted({*unknown, *_tokens(missing_names)})),
    )


def _unknown_tokens(sentence: Sentence, terms: Sequence[Term]) -> list[int]:
    """Those that describe or name something, outside every term and argument."""
    unknown_names = _tokens(filter(_is_unknown_name, terms))
    covered = _tokens(term for term in terms if not _is_unknown_name(term))
    covered.update(at for start, end in sentence.places for at in range(start, end))
    loose = (at for at in range(len(sentence.tokens)) if at not in covered)
    return [at for at in loose if at in unknown_names or is_unknown(sentence, at)]


def _is_unknown_name(term: Term) -> bool:
    return isinstance(term, Aside) and term.unknown


def _tokens(terms: Iterable[Term]) -> set[int]:
    return {at for term in terms for at in range(term.start, term.end)}


def _slots_named(sentence: Sentence) -> tuple[set[str], set[str]]:
    """The slots asked for and those refused, as in "the same dates but not the budget"."""
    named, refused = set[str](), set[str]()
    for at, fields in enumerate(sentence.named):
        before = (sentence[n] for n in range(at - _REFUSAL_REACH, at))
        is_refused = any(token.has("deny", "except", "without") for token in before)
        (refused if is_refused else named).update(map(_slot, fields))
    return named, refused


def _slot(field: Field) -> str:
    return field.path.partition(".")[0]
