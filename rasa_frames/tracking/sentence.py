"""What the words around a token say about it."""

from rasa_frames.language.phrases import stem
from rasa_frames.language.tokens import Token
from rasa_frames.tracking.index import ValueIndex
from rasa_frames.tracking.turn import Argument, Turn

_NOTHING = Token("", 0, 0)


class Sentence:
    """`taken` holds the tokens that already have a reading; `named`, the slots that each names."""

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

    def is_pronoun(self, at: int) -> bool:
        """As in "the red one", which extractors tag as a number."""
        token = self.tokens[at]
        is_word = token.numbers == (1.0,) and "offer" in token.cues
        determined = any("the" in self.token(at - back).cues for back in (1, 2, 3, 4))
        return is_word and determined and self.unit(at) is None

    def is_counted(self, at: int) -> bool:
        """Whether the number here counts or measures something, as in "for 2" or "4 kg"."""
        before = self.token(at - 1)
        follows_word = (
            before.word.isalpha() and not before.cues and self.token(at - 2) is not _NOTHING
        )
        return (
            self.unit(at) is not None
            or follows_word
            or at in self.taken
            and self.turn.has("inform")
        )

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

    def is_negated(self, at: int) -> bool:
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

    @property
    def asks(self) -> bool:
        return self.turn.has("request", "confirm", "moreinfo", "request_compare", "request_alts")

    def unit(self, at: int) -> set[str] | None:
        """The slots that the number here can belong to, or None if no word beside it tells."""
        after = at + 2 if self.token(at + 1).word == "-" else at + 1
        if (slots := self._measured(after)) is not None:
            return slots
        if stem(self.token(after).word) in self.lexicon.field_groups:
            return self.index.ungrouped
        # A word that follows another number is that one's unit.
        return None if self.token(at - 2).numbers else self._measured(at - 1)

    def _measured(self, at: int) -> set[str] | None:
        """The numeric slots of which the word here is the name or the unit."""
        index, token = self.index, self.token(at)
        if not token.word or token.numbers:
            return None
        word = stem(token.word)
        group = self.lexicon.field_groups.get(word)
        alike = {slot for slot in index.numeric if group in index.groups[slot]}
        slots = self.named[at] & index.numeric or alike
        if group is not None and slots and not slots & index.offered:
            slots = slots | alike | index.ungrouped & index.offered
        if word not in self.lexicon.common:
            slots = slots | {
                held.slot for held in index.by_word.get(word, ()) if held.value.numbers
            }
        return slots or None

    def is_descriptive(self, at: int, reach: int) -> bool:
        """Whether the word here qualifies a thing: "the X one", "the one with X"."""
        precedes_noun = any("offer" in self.token(at + n).cues for n in range(1, reach + 1))
        follows_article = any("the" in self.token(at - back).cues for back in (2, 3))
        if precedes_noun and (self._opens(at - 1) or follows_article):
            return True
        if "the" in self.token(at - 1).cues and self.tokens[at].numbers:
            return True
        for link in range(at - 1, at - 6, -1):
            cues = self.token(link).cues
            if "with" in cues:
                while "with" in self.token(link - 1).cues:
                    link -= 1
                # In a question, "does the second one come with X" asks about X.
                return not self.asks or self._opens(link - 2)
            if "offer" in cues and at - link <= 3:
                return self._opens(link - 1)
        return False

    def _opens(self, at: int) -> bool:
        """Whether a noun phrase starts after this token."""
        token = self.token(at)
        return "the" in token.cues or token.word in ("", ",", ".")
