"""The parts of a message that describe frames by their values, tagged by NLU or not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from rasa_frames.language.matching import number_match, profile, similarity, word_match
from rasa_frames.language.phrases import stem
from rasa_frames.language.tokens import Token
from rasa_frames.tracking.index import Holding, slot_words
from rasa_frames.tracking.sentence import Sentence
from rasa_frames.tracking.turn import ANAPHOR, MENTION, Argument

ClueKind = Literal["argument", "name", "number", "flag", "task"]
TELLING_NUMBER = 32
"""Numbers from here on rarely match by chance, as counts and days of the month do."""


@dataclass
class Clue:
    kind: ClueKind
    start: int
    end: int
    """Token positions."""
    scores: dict[int, float] = field(default_factory=dict)
    """Frame -> how well it matches."""
    own: set[int] = field(default_factory=set)
    """The frames that match by a value which they did not just inherit."""
    firm: bool = True
    """False for what may well be asked about, or chance, rather than a description."""
    triple: int | None = None
    crossed: bool = False
    """Whether it matches another slot than the one that it was tagged with."""

    def add(self, holding: Holding, score: float) -> None:
        if score > 0:
            self.own.update(holding.own)
            for i in holding.frames:
                if score > self.scores.get(i, 0):
                    self.scores[i] = score


class ClueFinder(Sentence):
    def tagged(self) -> Iterator[Clue]:
        for triple, (_, argument) in enumerate(self.turn.triples()):
            if argument.value is None or argument.slot in (MENTION, ANAPHOR):
                continue
            start, end = self.place(argument)
            if end - start == 1 and self.is_pronoun(start):
                continue
            clue = self._value_clue(argument, Clue("argument", start, end, triple=triple))
            spoken = self.tokens[start:end]
            counts = any(t.position is not None for t in spoken) and not any(
                t.month for t in spoken
            )
            flags = any(self._flags(at) for at in range(start, end))
            if clue.scores or not (counts or flags):
                self.taken.update(range(start, end))
                yield clue

    def untagged(self) -> Iterator[Clue]:
        words = [token.word for token in self.tokens]
        for start, end, value in self.lexicon.synonym_phrases.find(words):
            if (
                self.taken.isdisjoint(range(start, end))
                and not set(words[start:end]) <= self.lexicon.common
            ):
                clue = self._value_clue(Argument("", value), Clue("name", start, end))
                if clue.scores and not profile(value, self.lexicon).numbers:
                    self.taken.update(range(start, end))
                    yield clue
        for at, token in enumerate(self.tokens):
            if at in self.taken or token.idiom:
                continue
            found = (
                self._number(at)
                if token.numbers or token.month
                else self._flag(at) or self._task(at) or self._name(at)
            )
            if found:
                yield found

    def _value_clue(self, argument: Argument, clue: Clue) -> Clue:
        said = profile(argument.value, self.lexicon)
        for holding in self.index.by_slot.get(argument.slot, ()):
            clue.add(holding, similarity(said, holding.value, self.lexicon))
        if max(clue.scores.values(), default=0) >= 0.7 or said.flag is not None:
            return clue
        slots: Iterable[str] = self.index.by_slot
        if said.numbers and not said.month:
            numeric = (at for at in range(clue.start, clue.end) if self.tokens[at].numbers)
            unit = self.unit(next(numeric, -2))
            if unit is None and max(said.numbers) < TELLING_NUMBER:
                groups = self.index.groups_of(slot_words(argument.slot, self.lexicon))
                if groups or argument.slot in self.index.by_slot:
                    unit = {slot for slot in slots if self.index.groups[slot] & groups}
            slots = slots if unit is None else unit
        before = dict(clue.scores)
        for slot in slots:
            if slot != argument.slot:
                for holding in self.index.by_slot[slot]:
                    clue.add(holding, 0.95 * similarity(said, holding.value, self.lexicon))
        clue.crossed = clue.scores != before
        return clue

    def _number(self, at: int) -> Clue | None:
        token, clue = self.tokens[at], Clue("number", at, at + 1)
        dated = bool(
            self.token(at - 1).month or self.token(at + 1).month or self.token(at + 2).month
        )
        if token.month:
            for holding in self.index.holdings:
                clue.add(holding, holding.value.month == token.month)
            beside = self.token(at - 1).numbers or self.token(at + 1).numbers
            clue.firm = bool(
                token.word not in self.lexicon.common or beside or "the" in self.token(at - 1).cues
            )
            return clue if clue.scores else None
        unit = None if dated or token.ordinal else self.unit(at)
        if "offer" in token.cues and unit is None:
            return None
        for holding in self.index.holdings:
            held = holding.value
            if not held.numbers or unit is not None and holding.slot not in unit:
                continue
            if (dated or token.ordinal) and not held.month:
                continue
            clue.add(holding, max(number_match(a, b) for a in token.numbers for b in held.numbers))
        described = self.is_descriptive(at, reach=3)
        telling = max(token.numbers) >= TELLING_NUMBER or token.numbers[0] % 1 > 0
        clue.firm = described or telling or dated or unit is not None and not self.asks
        return clue if clue.scores or unit and described else None

    def _flags(self, at: int) -> list[Holding]:
        holdings = (h for slot in sorted(self.named[at]) for h in self.index.by_slot[slot])
        return [holding for holding in holdings if holding.value.flag is not None]

    def _flag(self, at: int) -> Clue | None:
        flags = self._flags(at)
        if not flags or at and self.named[at - 1] == self.named[at]:
            return None
        clue = Clue("flag", at, at + 1, firm=self.is_descriptive(at, reach=2) or not self.asks)
        for holding in flags:
            clue.add(holding, holding.value.flag)  # type: ignore[arg-type]
        return self._inverted(clue) if self.is_negated(at) else clue

    def _inverted(self, clue: Clue) -> Clue:
        offers = (i for i, frame in enumerate(self.turn.frames) if frame.is_offer)
        clue.own = {i for i in offers if i not in clue.scores}
        clue.scores = dict.fromkeys(clue.own, 1.0)
        return clue

    def _task(self, at: int) -> Clue | None:
        word = stem(self.tokens[at].word)
        tasks = {task for task, words in self.lexicon.task_words.items() if word in words}
        if not tasks or len(tasks) == len(self.lexicon.task_words):
            return None
        frames = {i for i, frame in enumerate(self.turn.frames) if frame.task in tasks}
        return Clue("task", at, at + 1, dict.fromkeys(frames, 1.0), frames)

    def _name(self, at: int) -> Clue | None:
        by_word = self.index.by_word
        token, clue = self.tokens[at], Clue("name", at, at + 1)
        word = stem(token.word)
        if not word[:1].isalpha():
            return None
        plain = token.word in self.lexicon.common or len(word) < 2 and word.isascii()
        plain = plain or bool(token.cues or self.named[at]) or token.position is not None
        neighbours = [self.token(at - 1), self.token(at + 1)]
        for held in [word] * (word in by_word) if plain else by_word:
            score = word_match(word, held)
            if not score and not plain and word.startswith(held) and word[len(held) :] in by_word:
                score = 0.9  # two words run together
            for holding in by_word[held] if score else ():
                if not plain or self._continues(holding, neighbours) or self._is_title(at, holding):
                    clue.add(holding, score)
        if not clue.scores:
            return None
        is_list = any(isinstance(h.value.key, tuple) for h in by_word.get(word, ()))
        if is_list:
            clue.kind, clue.firm = "flag", self.is_descriptive(at, reach=2) or not self.asks
        if self.is_negated(at) and (is_list or "with" in self.token(at - 1).cues):
            return self._inverted(clue)
        return clue

    def _continues(self, holding: Holding, neighbours: list[Token]) -> bool:
        """A common word counts beside another part of the same value."""
        held = holding.value
        return any(
            token.numbers[0] in held.numbers
            if token.numbers
            else token.word not in self.lexicon.common and stem(token.word) in held.words
            for token in neighbours
        )

    def _is_title(self, at: int, holding: Holding) -> bool:
        """So does one that is used as a name: "the Go", "the Plus one"."""
        token, after = self.tokens[at], self.token(at + 1)
        if token.position is not None or token.cues & {"offer", "goal", "other", "both"}:
            return False
        if holding.slot in self.named[at] or token.word in self.lexicon.field_groups:
            return False
        alone = not after.word.isalpha() or bool(after.cues) or after.word in self.lexicon.common
        return "the" in self.token(at - 1).cues and "the" not in token.cues and alone
