"""The phrases read so far, and what the words so far say about the next one."""

from collections.abc import Sequence

from rasa_frames.reading.grammar.phrase import Phrase
from rasa_frames.reading.references import PRONOUNS, Stance
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Term

_OPENERS = ("the", "them", "all", "both", "rest", "other")
_MOST_STRAYS = 1
"""After more unknown words than this, a denial was about something else."""


class State:
    def __init__(self, sentence: Sentence, terms: Sequence[Term]) -> None:
        self.sentence, self.turn, self.terms = sentence, sentence.turn, terms
        self.starting = {term.start: term for term in terms if term.end > term.start}
        self.phrases: list[Phrase] = []
        self.open: Phrase | None = None
        """The phrase that the next word may join."""
        self.clause = 0
        self.excepting = False
        self.denied_at = 0
        self.strays = 0
        """Unknown words since the last denial."""

        # The next phrase starts with these.
        self.stance: Stance = "wanted"
        self.joined = self.corrects = self.accepted = self.negating = False
        self.outer: Phrase | None = None

    def begin(self, at: int) -> Phrase:
        """Opens a phrase."""
        latest, before = self.latest(), self.sentence[at - 1]
        if self._is_stance_spent(latest) or self._is_denial_astray():
            self.stance = "wanted"
        phrase = Phrase(
            start=at,
            end=at + 1,
            clause=self.clause,
            stance=self.stance,
            joined=self.joined,
            corrects=self.corrects,
            accepted=self.accepted,
            negating=self.negating,
            prepositional=before.has("with", "of") and not before.has("accept"),
        )
        if latest and latest.has_terms and before.has("is", "verb"):
            phrase.is_said_of = not self.sentence[at - 2].has("ask", "with", "any")
        if outer := self.outer:
            phrase.outer, phrase.stance = outer, "wanted"
            if outer.relation:
                outer.anchors.append(phrase)
            else:
                outer.within = phrase
        self.joined = self.corrects = self.negating = False
        self.outer, self.open = None, phrase
        self.phrases.append(phrase)
        return phrase

    def _is_stance_spent(self, latest: Phrase | None) -> bool:
        """In "not the first the second", the denial covers one phrase."""
        if latest is None or self.joined or self.outer:
            return False
        is_covered = latest.stance == self.stance != "wanted" and latest.start >= self.denied_at
        return is_covered and (latest.has_terms or latest.points)

    def _is_denial_astray(self) -> bool:
        """As in "I don't like long walks so the nearest"."""
        is_far = self.strays > _MOST_STRAYS
        return is_far and self.stance == "denied" and not self.turn.has("negate")

    def close(self) -> None:
        """Ends the open phrase. A lone "the" is dropped, and passes on what was said about it."""
        phrase, self.open = self.open, None
        if phrase is None or not phrase.is_blank or phrase.demonstrative:
            return
        self.phrases.remove(phrase)
        self.joined |= phrase.joined
        self.corrects |= phrase.corrects
        if outer := phrase.outer:
            outer.within = None
            outer.anchors = [anchor for anchor in outer.anchors if anchor is not phrase]

    def begin_anew(self, at: int) -> Phrase:
        self.close()
        return self.begin(at)

    def begin_denial(self, at: int) -> None:
        self.close()
        self.stance, self.denied_at, self.strays = "denied", at, 0

    def begin_exception(self, at: int) -> None:
        self.close()
        self.stance, self.denied_at = "excepted", at
        self.excepting, self.joined = True, False

    def begin_clause(self) -> None:
        self.clause += 1
        self.stance, self.accepted = "wanted", False

    def latest(self) -> Phrase | None:
        """The last phrase of this clause, which a word after it may turn down."""
        for phrase in reversed(self.phrases):
            if phrase.clause == self.clause and phrase.outer is None and not phrase.is_blank:
                return phrase
        return None

    @property
    def has_terms(self) -> bool:
        return any(phrase.has_terms for phrase in self.phrases)

    def term_after(self, at: int) -> Term | None:
        """The term that comes next, past a "the"."""
        return self.starting.get(at + 2 if self.sentence[at + 1].has("the") else at + 1)

    def is_loose_content(self, at: int) -> bool:
        """Whether a word says something, and starts no term."""
        return self.sentence[at].is_content and at not in self.starting

    def has_phrase_after(self, at: int) -> bool:
        """Whether another phrase starts in the rest of the clause."""
        stop = self.sentence.clause(at).stop
        return any(self._starts_phrase(n, stop) for n in range(at + 1, stop))

    def _starts_phrase(self, at: int, stop: int) -> bool:
        if at in self.starting:
            return True
        return self.sentence[at].has(*_OPENERS) and not self._is_echo(at, stop)

    def _is_echo(self, at: int, stop: int) -> bool:
        """As the last word is in "the blue ones, drop them"."""
        is_final_pronoun = self.sentence[at].has(*PRONOUNS) and at >= stop - 2
        goes_on = self.sentence[at + 1].has(*NOUNS) or at + 1 in self.starting
        return is_final_pronoun and not goes_on and self.has_terms
