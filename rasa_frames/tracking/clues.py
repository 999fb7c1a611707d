"""The parts of a message that describe frames by their values, tagged by NLU or not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from rasa_frames.language.matching import number_match, profile, similarity, word_match
from rasa_frames.language.phrases import stem
from rasa_frames.language.tokens import Token
from rasa_frames.tracking.index import Holding, ValueIndex, slot_words
from rasa_frames.tracking.turn import ANAPHOR, MENTION, Argument, Turn

ClueKind = Literal["argument", "name", "number", "flag", "task"]
TELLING_NUMBER = 32
"""Numbers from here on rarely match by chance, as counts and days of the month do."""
_NOTHING = Token("", 0, 0)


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


class ClueFinder:
    def __init__(self, turn: Turn, tokens: list[Token], index: ValueIndex) -> None:
        self.turn, self.tokens, self.index, self.lexicon = turn, tokens, index, index.lexicon
        self.taken: set[int] = set()
        self.named = [self._slots_named(at) for at in range(len(tokens))]

    def token(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else _NOTHING

    def place(self, argument: Argument) -> tuple[int, int]:
        """An argument's tokens; an empty range at the end if it is not in the text."""
        start, end = argument.span or (0, 0)
        inside = [at for at, t in enumerate(self.tokens) if t.start < end and t.end > start]
        return (inside[0], inside[-1] + 1) if inside else (len(self.tokens),) * 2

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

    def is_pronoun(self, at: int) -> bool:
        """As in "the red one", which extractors tag as a number."""
        token = self.tokens[at]
        is_word = token.numbers == (1.0,) and "offer" in token.cues
        determined = any("the" in self.token(at - back).cues for back in (1, 2, 3, 4))
        return is_word and determined and self._unit(at) is None

    def has_unit(self, at: int) -> bool:
        return self._unit(at) is not None

    def is_counted(self, at: int) -> bool:
        """Whether the number here counts or measures something, as in "for 2" or "the 4 star"."""
        before = self.token(at - 1)
        follows_word = (
            before.word.isalpha() and not before.cues and self.token(at - 2) is not _NOTHING
        )
        return self.has_unit(at) or follows_word or at in self.taken and self.turn.has("inform")

    def is_date(self, at: int) -> bool:
        """Whether the ordinal here is a day of the month."""
        token, before, after = self.tokens[at], self.token(at - 1), self.token(at + 1)
        if "offer" in after.cues and not before.month:
            return False
        if before.month or after.month or after.word == "of" and self.token(at + 2).month:
            return token.ordinal or before.word not in self.lexicon.common
        days = (h.value.numbers for h in self.index.holdings if h.value.month)
        late = token.ordinal and token.numbers[0] > len(self.turn.shown)
        return late and any(token.numbers[0] in day for day in days)

    def is_held_word(self, at: int) -> bool:
        return stem(self.token(at).word) in self.index.by_word

    def _slots_named(self, at: int) -> set[str]:
        word = self.tokens[at].word
        if self.token(at + 1).word == "-":
            joined = self.index.slots_named(word + self.token(at + 2).word)
            if joined:
                return joined
        return self.index.slots_named(word)

    def _value_clue(self, argument: Argument, clue: Clue) -> Clue:
        said = profile(argument.value, self.lexicon)
        for holding in self.index.by_slot.get(argument.slot, ()):
            clue.add(holding, similarity(said, holding.value, self.lexicon))
        if max(clue.scores.values(), default=0) >= 0.7 or said.flag is not None:
            return clue
        slots: Iterable[str] = self.index.by_slot
        if said.numbers and not said.month:
            numeric = (at for at in range(clue.start, clue.end) if self.tokens[at].numbers)
            unit = self._unit(next(numeric, -2))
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

    def _unit(self, at: int) -> set[str] | None:
        """The slots that the number here can belong to, or None if no word beside it tells."""
        after = at + 2 if self.token(at + 1).word == "-" else at + 1
        for beside in (after, at - 1):
            word = stem(self.token(beside).word)
            if not word or self.token(beside).numbers:
                continue
            if beside < at and self.token(beside - 1).numbers:
                continue  # the unit of the number before
            group = self.lexicon.field_groups.get(word)
            spelt = {
                h.slot for h in self.index.holdings if h.value.numbers and word in h.value.words
            }
            measures = {
                slot
                for slot in self.named[beside]
                | {s for s, g in self.index.groups.items() if group in g}
                if any(h.value.numbers and not h.value.month for h in self.index.by_slot[slot])
            }
            unknown = {slot for slot, groups in self.index.groups.items() if not groups}
            if measures & self.named[beside] and word.isalpha():
                measures &= self.named[beside]
            if measures and not measures & self.index.offered and group is not None:
                measures |= unknown & self.index.offered
            if measures or spelt and word not in self.lexicon.common:
                return measures | spelt
            if group is not None and beside == after:
                return unknown
        return None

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
        unit = None if dated or token.ordinal else self._unit(at)
        if "offer" in token.cues and unit is None:
            return None
        for holding in self.index.holdings:
            held = holding.value
            if not held.numbers or unit is not None and holding.slot not in unit:
                continue
            if (dated or token.ordinal) and not held.month:
                continue
            clue.add(holding, max(number_match(a, b) for a in token.numbers for b in held.numbers))
        described = self._described(at, reach=3)
        telling = max(token.numbers) >= TELLING_NUMBER or token.numbers[0] % 1 > 0
        clue.firm = described or telling or dated or unit is not None and not self._asks()
        return clue if clue.scores or unit and described else None

    def _flags(self, at: int) -> list[Holding]:
        holdings = (h for slot in sorted(self.named[at]) for h in self.index.by_slot[slot])
        return [holding for holding in holdings if holding.value.flag is not None]

    def _flag(self, at: int) -> Clue | None:
        flags = self._flags(at)
        if not flags or at and self.named[at - 1] == self.named[at]:
            return None
        clue = Clue("flag", at, at + 1, firm=self._described(at, reach=2) or not self._asks())
        for holding in flags:
            clue.add(holding, holding.value.flag)  # type: ignore[arg-type]
        return self._inverted(clue) if self._lacks(at) else clue

    def _lacks(self, at: int) -> bool:
        """Whether the word here follows "without", "with no" or the like."""
        for back in range(1, 5):
            token = self.token(at - back)
            if "deny" in token.cues:
                return not any("offer" in t.cues for t in self.tokens[at - back : at]) and (
                    back == 1 or "with" in token.cues
                )
            if not token.word.isalpha() or token.cues & {"with", "but"}:
                return False
        return False

    def _inverted(self, clue: Clue) -> Clue:
        offers = (i for i, frame in enumerate(self.turn.frames) if frame.is_offer)
        clue.own = {i for i in offers if i not in clue.scores}
        clue.scores = dict.fromkeys(clue.own, 1.0)
        return clue

    def _described(self, at: int, reach: int) -> bool:
        """Whether the word here qualifies a thing: "the one with X", "the X one"."""
        before = [self.token(at - back) for back in range(1, 5)]
        after = [self.token(at + ahead) for ahead in range(1, reach + 1)]
        if any("offer" in token.cues for token in after) and any(
            "the" in t.cues for t in before[:3]
        ):
            return True
        if "the" in before[0].cues and self.tokens[at].numbers:
            return True
        for back, token in enumerate(before, start=1):
            if "with" in token.cues or "offer" in token.cues and back <= 3:
                head = back if "with" not in token.cues else back + 1
                head += "with" in self.token(at - head).cues
                # "the second one with X" may be the end of "does ... come with X".
                bare = "the" in self.token(at - head - 1).cues
                return bare or "with" in token.cues and not self._asks()
        return False

    def _asks(self) -> bool:
        return self.turn.has("request", "confirm", "moreinfo", "request_compare", "request_alts")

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
            clue.kind, clue.firm = "flag", self._described(at, reach=2) or not self._asks()
        if self._lacks(at) and (is_list or "with" in self.token(at - 1).cues):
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
