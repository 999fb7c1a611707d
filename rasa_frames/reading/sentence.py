"""A message's tokens beside the frames' values. Every finder of terms reads this, and no more."""

from functools import cached_property

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.token import NOTHING, Token
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import singular
from rasa_frames.reading.fields import Field
from rasa_frames.reading.index import Holding, Index
from rasa_frames.reading.turn import Argument, Turn
from rasa_frames.reading.values import Amount
from rasa_frames.reading.view import View

MAX_TOKENS = 96
NOUNS = ("offer", "ones", "goal")
_ASKING = ("request", "confirm", "moreinfo", "request_compare", "request_alts")


class Sentence:
    def __init__(self, turn: Turn, lexicon: Lexicon) -> None:
        self.turn, self.lexicon, self.vocabulary = turn, lexicon, lexicon.vocabulary
        self.view, self.index = View(turn), Index(turn.frames, lexicon)
        tokens = tokenize(turn.text, lexicon, self.index)[:MAX_TOKENS]
        self.tokens = tuple(map(self._in_context, tokens))
        self._by_place = dict(enumerate(self.tokens))
        self.named = [self.index.named(token) for token in self.tokens]
        """For each token, the fields that it names."""
        self.arguments = [argument for _, argument in turn.triples()]
        self.places = [self._place(argument) for argument in self.arguments]
        self.asks = turn.has(*_ASKING)
        self.list_names = list(dict.fromkeys(page.name for page in self.view.pages if page.name))

    def __getitem__(self, at: int) -> Token:
        """Past either end there is an empty token."""
        return self._by_place.get(at, NOTHING)

    @cached_property
    def amounts(self) -> list[tuple[Holding, Amount]]:
        """Every number that a frame holds."""
        return [(h, amount) for h in self.index.counted for amount in h.value.amounts]

    def _in_context(self, token: Token) -> Token:
        """A word such as "train" stands for an offer only where offers have times."""
        if token.has("timed"):
            records = (self.index.told[i] for i in self.view.candidates)
            is_timed = any(m.minutes or m.day for r in records for v in r.values for m in v.moments)
            cues = (token.cues - {"idle"}) | {"offer"} if is_timed else token.cues | {"idle"}
            return token._replace(cues=cues)
        return token._replace(common=True) if token.word in self.lexicon.taught else token

    def _place(self, argument: Argument) -> tuple[int, int]:
        """An argument's tokens; an empty range at the end if it is not in the text."""
        start, end = argument.span or (0, 0)
        inside = [at for at, t in enumerate(self.tokens) if t.start < end and t.end > start]
        return (inside[0], inside[-1] + 1) if inside else (len(self.tokens),) * 2

    def text(self, start: int, end: int) -> str:
        """As it was typed."""
        return self.turn.text[self[start].start : self[end - 1].end] if end > start else ""

    def fields(self, at: int) -> list[Field]:
        return self.named[at] if 0 <= at < len(self.named) else []

    def ends_clause(self, at: int) -> bool:
        return not self[at].word or self[at].has("pause")

    def past_dash(self, at: int) -> int:
        return at + (self[at].word == "-" and self[at].glued)

    def is_determined(self, at: int) -> bool:
        """Whether "the" comes before, as in "the very first"."""
        return self[at - 1 - self[at - 1].has("ever")].has("the")

    def is_capitalised(self, at: int) -> bool:
        """Other than by the start of a sentence, or by shouting."""
        typed = self.text(at, at + 1)
        return typed[:1].isupper() and not self.ends_clause(at - 1) and not self.turn.text.isupper()

    def is_plural(self, at: int) -> bool:
        """Whether it looks like a noun in the plural."""
        token = self[at]
        return token.is_content and singular(token.word) != token.word

    def opens_question(self, at: int) -> bool:
        """Whether it is where a question's subject stands: "so is X", "how much does X"."""
        if not (self.asks and self[at - 1].has("is")):
            return False
        before = self.tokens[self.clause(at).start : at - 1]
        has_subject = any(token.has("subject", "it", "them", "the") for token in before)
        is_asked = any(token.has("ask") or token.measures for token in before)
        is_told = not is_asked and any(token.is_content for token in before)
        return not (has_subject or is_told)

    def clause(self, at: int) -> range:
        start, end = at, at + 1
        while not self.ends_clause(start - 1):
            start -= 1
        while not self.ends_clause(end):
            end += 1
        return range(start, end)

    def clause_has(self, at: int, *cues: str) -> bool:
        return any(self[n].has(*cues) for n in self.clause(at))

    def is_alone(self, start: int, end: int) -> bool:
        """Whether its clause holds nothing else that describes or counts."""
        others = (self[at] for at in self.clause(start) if not start <= at < end)
        return not any(token.is_content or token.has("idle") for token in others)
