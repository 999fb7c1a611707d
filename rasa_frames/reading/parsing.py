"""Groups terms and cue words into references, from left to right."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.language.token import Token
from rasa_frames.reading.phrase import Phrase
from rasa_frames.reading.references import Noun, Pointer, Reference, Relation, Stance
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter, Order, Position, Shelf, Term

_POINTERS: tuple[Pointer, ...] = ("rest", "both", "all", "other", "origin", "previous", "next")
_RELATIONS: tuple[Relation, ...] = ("above", "below", "beside", "between")
_NEGATIONS = ("deny", "without", "no", "except")


def parse(sentence: Sentence, terms: Sequence[Term]) -> tuple[Reference, ...]:
    parser = _Parser(sentence, terms)
    parser.run()
    outermost = (phrase for phrase in parser.phrases if phrase.outer is None)
    references = [phrase.frozen(sentence) for phrase in outermost]
    references = [
        r for r in references if r.describes or r.pointer or r.noun == "goal" and r.determined
    ]
    return _with_retractions(_with_sides(references), sentence)


def _with_sides(references: list[Reference]) -> list[Reference]:
    """Both sides of "A or B" point, even if neither would alone."""
    for n, (left, right) in enumerate(zip(references, references[1:], strict=False)):
        if right.joined and all(r.is_matched and r.stance == left.stance for r in (left, right)):
            if (
                left.firm
                or right.firm
                or all(f.kind in ("name", "word") for r in (left, right) for f in r.filters)
            ):
                references[n], references[n + 1] = (
                    replace(references[n], firm=True),
                    replace(right, firm=True),
                )
    return references


def is_unknown(sentence: Sentence, at: int) -> bool:
    """Whether a token that is in no term describes something."""
    token = sentence[at]
    if sentence.fields(at) or token.list_name or token.currency or token.unit or token.multiplier:
        return False
    return (
        token.is_content
        and (len(token.word) > 1 or not token.word.isascii())
        and token.ordinal is None
    )


def _with_retractions(references: list[Reference], sentence: Sentence) -> tuple[Reference, ...]:
    """The last word stands: a correction takes back as many references as it gives."""
    for n, reference in enumerate(references):
        if (
            not reference.corrects
            or reference.stance != "wanted"
            and not _is_rejection(references, n)
        ):
            continue
        if reference.is_pronoun or not (
            reference.firm
            or reference.filters
            and reference.filters[0].scores
            and reference.filters[0].kind != "text"
        ):
            continue
        size, slots = 1, _slots(reference, sentence)
        while n + size < len(references) and references[n + size].joined:
            size += 1
        earlier = [
            m
            for m in range(n)
            if references[m].stance == reference.stance and not references[m].is_pronoun
        ]
        # "Back to Rome, but make it 900" takes back no city.
        earlier = [
            m
            for m in earlier
            if not slots
            or slots & _slots(references[m], sentence)
            or reference.determined
            or reference.noun
        ]
        earlier = [m for m in earlier if references[m].firm] or earlier
        for m in (
            earlier
            if reference.is_plural
            or not sentence.turn.has("select_frames", "request_compare", "negate")
            else earlier[-size:]
        ):
            references[m] = replace(references[m], stance="retracted")
            references[n] = replace(
                references[n], joined=references[m].joined if size == 1 else False, firm=True
            )
    return tuple(references)


def _slots(reference: Reference, sentence: Sentence) -> set[str]:
    return {
        sentence.arguments[f.triple].slot
        for f in reference.filters
        if f.fills and f.triple is not None
    }


def _is_rejection(references: list[Reference], n: int) -> bool:
    """ "Drop 2, sorry, drop 3" corrects a rejection."""
    return n > 0 and references[n - 1].stance == "denied"


class _Parser:
    def __init__(self, sentence: Sentence, terms: Sequence[Term]) -> None:
        self.sentence, self.terms = sentence, terms
        self.starting = {term.start: term for term in terms if term.end > term.start}
        self.phrases: list[Phrase] = []
        self.open: Phrase | None = None
        self.clause = 0
        # What the words so far say about the next phrase.
        self.stance: Stance = "wanted"
        self.joined = self.corrects = self.accepted = self.negating = self.excepting = False
        self.outer: Phrase | None = None
        self.denied_at = self.strays = 0
        """Unknown words since a denial. After a few, it was about something else."""

    def run(self) -> None:
        at = 0
        while at < len(self.sentence.tokens):
            if term := self.starting.get(at):
                self._term(term)
                at = term.end
            else:
                self._token(at, self.sentence[at])
                at += 1
        self._pause(at)
        for term in self.terms:
            if term.end == term.start:
                self._term(term)

    # Phrases

    def _begin(self, at: int) -> Phrase:
        latest = self._latest()
        is_spent = (
            latest
            and latest.stance == self.stance != "wanted"
            and latest.start >= self.denied_at
            and not (self.joined or self.outer)
        )
        if (
            is_spent
            and latest
            and (latest.has_terms or latest.pointer or latest.demonstrative)
            or self.strays > 1
            and self.stance == "denied"
            and not self.sentence.turn.has("negate")
        ):
            self.stance = "wanted"
        phrase = Phrase(
            at, at + 1, self.clause, self.stance, self.joined, self.corrects, self.accepted
        )
        phrase.negating, self.negating = self.negating, False
        phrase.is_said_of = (
            bool(latest and latest.has_terms)
            and self.sentence[at - 1].has("is", "verb")
            and not self.sentence[at - 2].has("ask", "with", "any")
        )
        phrase.prepositional = self.sentence[at - 1].has("with", "of") and not self.sentence[
            at - 1
        ].has("accept")
        if (outer := self.outer) is not None:
            phrase.outer, phrase.stance = outer, "wanted"
            if outer.relation:
                outer.anchors.append(phrase)
            else:
                outer.within = phrase
        self.joined = self.corrects = False
        self.outer, self.open = None, phrase
        self.phrases.append(phrase)
        return phrase

    def _close(self) -> None:
        phrase, self.open = self.open, None
        if phrase and phrase.is_blank and not phrase.demonstrative:
            # A lone "the" passes on what was said about it.
            self.phrases.remove(phrase)
            self.joined, self.corrects = (
                self.joined or phrase.joined,
                self.corrects or phrase.corrects,
            )
            if outer := phrase.outer:
                outer.within = None
                outer.anchors = [anchor for anchor in outer.anchors if anchor is not phrase]

    def _latest(self) -> Phrase | None:
        """The last phrase of this clause, which a word after it may turn down."""
        own = [
            p
            for p in self.phrases
            if p.clause == self.clause and p.outer is None and not p.is_blank
        ]
        return own[-1] if own else None

    def _term(self, term: Term) -> None:
        sentence = self.sentence
        if isinstance(term, Aside):
            if term.unknown:
                self._unknown(term.start, term.end, names=True)
            elif (
                self.open and not self.open.has_terms and not self.open.link and not self.open.noun
            ):
                self.open.pointer, self.open.demonstrative = None, False
                self._close()
            return
        phrase = self.open
        if (
            phrase
            and phrase.possessive
            and phrase.unknown
            and not phrase.has_terms
            and not sentence.vocabulary.adjectives_follow
        ):
            self._close()
            phrase = None
        if (
            phrase
            and phrase.relation
            and not self.outer
            or phrase
            and not phrase.takes(term, sentence)
        ):
            self.outer = phrase if phrase.relation and not phrase.anchors else None
            self._close()
            phrase = None
        if phrase is None:
            phrase = self._begin(term.start)
            phrase.determined = sentence.vocabulary.no_articles and not (
                isinstance(term, Filter) and (term.fills or term.kind in ("flag", "text"))
            )
            before = sentence[term.start - 1]
            is_part = (
                isinstance(term, Filter)
                and term.kind == "name"
                and max(term.scores.values(), default=0) <= 1
            )
            if (
                is_part
                and is_unknown(sentence, term.start - 1)
                and before.frequency < 3.3
                and all(t.end != term.start for t in self.terms)
            ):
                phrase.head = term.start - 1
        if isinstance(term, Filter):
            phrase.is_matched |= term.kind != "text" and bool(term.scores)
            phrase.filters.append(replace(term, negated=True) if phrase.negating else term)
        elif isinstance(term, Order):
            phrase.is_matched = True
            phrase.order = replace(term, sign=-term.sign) if phrase.negating else term
        elif isinstance(term, Position):
            phrase.position = term
            phrase.noun = "goal" if sentence[term.start].has("goal") else phrase.noun
            phrase.stance = "denied" if phrase.negating else phrase.stance
        elif isinstance(term, Shelf):
            phrase.shelf = term
        if (
            sentence.asks
            and phrase.link
            and not phrase.noun
            and (isinstance(term, Position) or isinstance(term, Filter) and term.identifies)
        ):
            phrase.head, phrase.unknown = None, []
        if (
            sentence.vocabulary.adjectives_follow
            and phrase.unknown
            and not phrase.link
            and phrase.head is None
            and not phrase.noun
        ):
            phrase.head = phrase.unknown.pop(0)
        phrase.unknown += phrase.trailing
        phrase.trailing, phrase.end = [], term.end
        phrase.negating = phrase.negating and (
            sentence[term.end].has("or")
            or sentence[term.end].is_content
            and not isinstance(term, Order)
        )

    def _unknown(self, start: int, end: int, names: bool = False) -> None:
        phrase, sentence = self.open, self.sentence
        if (
            phrase
            and phrase.link
            and (
                phrase.identifies
                or sentence.asks
                and phrase.has_terms
                or phrase.pointer in ("it", "them", "both")
            )
        ):
            return
        is_described = phrase and (
            phrase.link
            or phrase.negating
            or phrase.noun
            and sentence.vocabulary.adjectives_follow
            and phrase.end == start
        )
        if (
            phrase
            and not is_described
            and (phrase.noun or len(phrase.trailing) > 1 or phrase.pointer in ("it", "them"))
        ):
            self._close()
            phrase = None
        if phrase is None:
            is_named = names or sentence.is_capitalised(start) and not sentence.vocabulary.compounds
            precedes = sentence[end].has("offer", "ones") and sentence[end].common
            if sentence.vocabulary.noun_last:
                stop = end
                while is_unknown(sentence, stop) and stop not in self.starting:
                    stop += 1
                precedes = sentence[stop].has("offer", "ones", "the")
            is_joined = (
                (self.joined or self.corrects)
                and sentence.is_alone(start, end)
                and sentence[start].frequency < 3.5
            )
            if not (is_named or precedes or is_joined):
                self.strays, self.joined = self.strays + 1, False
                return
            phrase = self._begin(start)
        if phrase.has_terms and not is_described or phrase.pointer and not is_described:
            phrase.trailing += range(start, end)
        else:
            (phrase.linked if phrase.link else phrase.unknown).extend(range(start, end))
            phrase.lacking |= phrase.negating
        phrase.end = end

    # Single words. The first handler that applies takes the word.

    def _token(self, at: int, token: Token) -> None:
        phrase = self.open
        if (
            phrase
            and phrase.noun
            and not (
                phrase.has_terms
                or phrase.link
                or phrase.unknown
                or phrase.pointer
                or phrase.demonstrative
            )
            and phrase.determined
        ):
            # "The one" must go on, even with no word that links.
            is_pronoun = self.sentence[phrase.end - 1].common or not self.sentence.asks
            phrase.link = (
                "with" if is_pronoun and not token.has("with", "of", "pause", "and", "or") else None
            )
        handlers = (
            self._punctuation,
            self._counting,
            self._relating,
            self._preferring,
            self._joining,
            self._denying,
            self._pointing,
            self._determining,
            self._naming,
            self._linking,
        )
        if any(handler(at, token) for handler in handlers):
            return
        phrase = self.open
        if token.has("accept") and not (phrase and phrase.link and not phrase.has_terms):
            self._accept(at)
        elif token.has("subject", "is", "ask") and (
            not phrase
            or phrase.has_terms
            and not self._is_transparent(at, token, phrase)
            and (token.has("subject", "ask") or phrase.is_matched)
        ):
            self._close()
            self.joined = (
                self.joined and token.has("is") and self.sentence.turn.has("request_compare")
            )
        elif is_unknown(self.sentence, at):
            self._unknown(at, at + 1)
        elif (phrase := self.open) and token.has("ever"):
            phrase.ever = True
        elif phrase and not (
            phrase.link or phrase.negating or self._is_transparent(at, token, phrase)
        ):
            self._close()

    def _is_transparent(self, at: int, token: Token, phrase: Phrase) -> bool:
        if token.has("shown", "most", "least", "a", "around") or token.word in (
            "-",
            "'",
            '"',
            "“",
            "”",
        ):
            return True
        if (
            self.sentence[at + 1].has("shown")
            or self.sentence[at + 2].has("shown")
            and token.common
        ):
            return True
        is_open = phrase.noun is None and phrase.pointer not in ("it", "them")
        is_field = bool(self.sentence.fields(at) or token.unit or token.currency)
        return is_open and (
            is_field
            or not phrase.has_terms
            and not phrase.unknown
            and not token.has("is")
            or self.sentence[at + 1].has(*NOUNS)
        )

    def _accept(self, at: int) -> None:
        latest = self._latest()
        self._close()
        self.accepted = True
        if latest and self.stance == "wanted" and not self._has_phrase_after(at):
            latest.accepted = True
        is_negated = self.stance == "denied" and not (latest and latest.stance == "denied")
        if not is_negated:
            self.stance, self.joined = "wanted", self.joined and self.stance == "wanted"

    def _punctuation(self, at: int, token: Token) -> bool:
        is_dash = token.word == "-" and not token.glued
        if token.word == "," and self._is_relative(at + 1):
            return True
        if token.has("pause") or is_dash:
            self._pause(at)
        elif token.has("because") and not (
            self.open and self.open.link and not self.open.is_matched and not self.open.linked
        ):
            joined = self.joined
            self._pause(at)
            self.joined = joined
        elif token.has("correction") and not (self.open and (self.open.link or self.open.is_blank)):
            self._pause(at)
            self.corrects, self.joined, self.excepting, self.stance = True, False, False, "wanted"
        elif token.has("aside"):
            self._close()
            self.stance, self.denied_at = "retracted", at
        else:
            return False
        return True

    def _is_relative(self, at: int) -> bool:
        """German and Russian put a comma before "that has a pool"."""
        phrase, sentence = self.open, self.sentence
        if not sentence.vocabulary.comma_relatives or not phrase or phrase.identifies:
            return False
        is_article = sentence[at].has("the") and not sentence[sentence.clause(at)[-1]].has("verb")
        return sentence[at].has("with") and not is_article

    def _pause(self, at: int) -> None:
        before, after = self.open, self.starting.get(at + 1 + self.sentence[at + 1].has("the"))
        self._close()
        # In "1, 3 and 4" a comma joins.
        is_list = (
            self.sentence[at].word in (",", "、")
            and before is not None
            and (
                isinstance(after, Position)
                and before.position is not None
                or isinstance(after, Filter)
                and after.identifies
                and before.identifies
            )
        )
        is_list = is_list and (
            self.excepting
            or not self.sentence.turn.has("switch_frame")
            and self.stance == "wanted"
            or self._joins_later(at)
        )
        self.joined = self.joined and before is None or is_list
        if not is_list:
            self.clause += 1
            self.stance, self.accepted, self.excepting = "wanted", False, False
        self.negating, self.outer = False, None

    def _joins_later(self, at: int) -> bool:
        later = self.sentence.tokens[at + 1 : at + 12]
        return (
            any(token.has("and", "or") for token in later)
            or self.sentence.turn.has("select_frames")
            and self.stance == "wanted"
        )

    def _counting(self, at: int, token: Token) -> bool:
        """ "Those three", "the other two", "two steps back"."""
        sentence, phrase = self.sentence, self.open
        number = (
            2
            if token.has("twice")
            else token.numbers[0]
            if token.numbers and not token.has("offer", "a")
            else 0
        )
        if number not in range(2, 21):
            return False
        clause = sentence.clause(at)
        if (
            sentence[at + 1].has("step", "goal", "back")
            or token.has("twice")
            or sentence[at - 1].has("back", "previous")
        ):
            if any(sentence[n].has("back", "previous", "step") for n in clause):
                phrase = phrase if phrase and not phrase.has_terms else self._begin(at)
                phrase.pointer, phrase.count, phrase.end = "previous", int(number), at + 1
            return True
        if phrase and not phrase.position:
            phrase.count, phrase.noun, phrase.end = (
                int(number),
                phrase.noun or ("ones" if sentence[at + 1].has("with", "without", "of") else None),
                at + 1,
            )
            phrase.pointer = {"other": "rest", "it": None}.get(phrase.pointer or "", phrase.pointer)  # type: ignore[assignment]
        return True

    def _relating(self, at: int, token: Token) -> bool:
        """ "The one after X", "cheaper than X", "between X and Y"."""
        phrase, sentence = self.open or self._latest(), self.sentence
        if sentence.vocabulary.noun_last and phrase and phrase.identifies and not phrase.outer:
            # In "东航后面那个" the anchor comes first.
            if side := next((name for name in _RELATIONS[:3] if token.has(name)), None):
                outer = self._begin(phrase.start)
                outer.noun, outer.relation, outer.end = "offer", side, at + 1
                outer.anchors, outer.stance, phrase.outer = [phrase], phrase.stance, outer
                outer.pointer, phrase.stance = None, "wanted"
                return True
        following = self.starting.get(at + 1 + sentence[at + 1].has("the"))
        is_placed = (
            isinstance(following, Position)
            or isinstance(following, Filter)
            and following.kind == "name"
        )
        if (
            is_placed
            and token.has("above", "below")
            and not (phrase and (phrase.has_terms or phrase.noun))
            and sentence.turn.has("switch_frame")
        ):
            phrase = self._begin(at)
            phrase.noun = "offer"
        if phrase is None or phrase.noun == "goal":
            return False
        if (
            token.has("than")
            and phrase.order
            and phrase is self.open
            and (not token.has("of", "with") or phrase.end == at and not phrase.determined)
            and not sentence.turn.has("request_compare")
        ):
            relation: Relation | None = "than"
        else:
            is_bare = phrase.noun in ("offer", "ones") or phrase.pointer == "all"
            is_near = (
                not phrase.identifies and at - phrase.end <= 3 and is_bare and not phrase.linked[1:]
            )
            relation = (
                next((name for name in _RELATIONS if token.has(name)), None) if is_near else None
            )
            is_anchored = self._has_phrase_after(at) or sentence[at + 1].has("it", "them")
            if relation and (
                token.has("earlier")
                and not is_anchored
                or sentence[at + 1].is_content
                and at + 1 not in self.starting
            ):
                return False
        if relation is None:
            return False
        phrase.relation, phrase.end = relation, at + 1
        phrase.linked = []
        phrase.pointer = (
            "previous" if token.has("previous") else "all" if phrase.pointer == "all" else None
        )
        self.open, self.outer = None, phrase
        return True

    def _has_phrase_after(self, at: int) -> bool:
        later = range(at + 1, self.sentence.clause(at).stop)
        cues = ("the", "them", "all", "both", "rest", "other")
        return any(
            n in self.starting
            or self.sentence[n].has(*cues)
            and not (
                self.sentence[n].has("it", "them")
                and n >= later[-1] - 1
                and not self.sentence[n + 1].has(*NOUNS)
                and n + 1 not in self.starting
                and any(p.has_terms for p in self.phrases)
            )
            for n in later
        )

    def _preferring(self, at: int, token: Token) -> bool:
        """In "I prefer X to Y" and "rather X than Y", Y is left out."""
        sentence, latest = self.sentence, self._latest()
        if not (
            latest and latest.has_terms and sentence.turn.has("switch_frame", "affirm", "inform")
        ):
            return False
        is_preferred = any(sentence[n].has("prefer") for n in range(sentence.clause(at).start, at))
        is_other = (
            token.has("than")
            and not token.has("of", "with")
            or is_preferred
            and token.has("through", "than", "over")
        )
        if is_other and self._has_phrase_after(at):
            self._except(at)
        return is_other and self.stance == "excepted" and not token.has("the")

    def _joining(self, at: int, token: Token) -> bool:
        if (
            not token.has("and", "or", "than", "but")
            or token.has("than")
            and token.has("of", "with")
        ):
            return False
        phrase, sentence = self.open, self.sentence
        n = at + 1
        while (
            sentence[n].has("with", "a", "is", "of", "no", "without", "deny")
            and n not in self.starting
        ):
            n += 1
        following = self.starting.get(n)
        if (
            phrase
            and phrase.has_terms
            and isinstance(following, Filter | Order)
            and not token.has("than")
        ):
            is_feature = not (
                isinstance(following, Filter)
                and (
                    following.identifies
                    or following.fills
                    and not following.own & set(sentence.view.offers)
                )
            )
            is_described = (
                phrase.link or not phrase.noun and not phrase.identifies or token.has("but")
            )
            is_rival = (
                isinstance(following, Filter)
                and not phrase.negating
                and any(
                    f.paths & following.paths and not (f.scores.keys() & following.scores.keys())
                    for f in phrase.filters
                )
            )
            is_either = (
                sentence.turn.has("negate")
                and not phrase.negating
                and not phrase.link
                or (
                    token.has("or")
                    and not phrase.negating
                    or sentence.turn.has("request_compare")
                    and not phrase.link
                )
            )
            if (
                is_feature
                and is_described
                and not (is_rival or is_either or phrase.position)
                and phrase.takes(following, sentence) | token.has("but")
            ):
                if phrase.link or phrase.noun:
                    phrase.relink("with")
                return True
        if (
            token.has("but")
            and phrase
            and (
                phrase.pointer == "all"
                or phrase.indefinite
                and phrase.noun
                and not phrase.has_terms
            )
        ):
            self._except(at)
            return True
        anchored = (
            phrase.outer if phrase and phrase.outer and phrase.outer.relation == "between" else None
        )
        self._close()
        if anchored and len(anchored.anchors) == 1:
            self.outer = anchored
        elif token.has("but"):
            self.clause += 1
            self.stance, self.accepted, self.joined = "wanted", False, False
        else:
            self.joined = bool(self.phrases)
        return True

    def _except(self, at: int) -> None:
        self._close()
        self.stance, self.excepting, self.joined, self.denied_at = "excepted", True, False, at

    def _denying(self, at: int, token: Token) -> bool:
        sentence, phrase, latest = self.sentence, self.open, self._latest()
        if token.has("too") and (sentence.asks or not sentence[at + 1].is_content):
            return False
        is_after = (
            latest
            or token.has("drop")
            and any(p.has_terms for p in self.phrases)
            and sentence[at + 1].has("it", "them")
        )
        if (
            token.has("out", "too")
            or token.has("drop", "deny", "no")
            and is_after
            and not self._has_phrase_after(at)
            and self._turns_down(at, token)
        ):
            self._close()
            if latest is None and not self._has_phrase_after(at) and token.has("out", "drop"):
                earlier = [p for p in self.phrases if p.outer is None and not p.is_blank]
                latest = next(reversed([p for p in earlier if p.identifies] or earlier), None)
            group = [
                p for p in self.phrases if latest and p.clause == latest.clause and p.outer is None
            ]
            for member in reversed(group[: group.index(latest) + 1] if latest else []):
                member.stance = "denied"
                if not member.joined:
                    break
            self.corrects = self.corrects or token.has("no")
            return True
        if not token.has("drop", *_NEGATIONS):
            return False
        n = at + 1
        while n not in self.starting and (
            sentence[n].has("with", "a", "is", "of")
            and not sentence[n].has("the")
            or sentence[n].word == "-"
        ):
            n += 1
        following = self.starting.get(n)
        is_feature = (
            isinstance(following, Filter)
            and not following.identifies
            or isinstance(following, Order)
            and not following.degree
        )
        is_inside = (
            phrase is not None
            and not phrase.identifies
            and phrase.pointer not in ("it", "them")
            and (
                phrase.link or phrase.is_blank or phrase.noun and not phrase.has_terms or is_feature
            )
        )
        is_lacking = token.has("no") and (
            is_inside
            and not sentence[at + 1].has("the", "pause")
            or is_feature
            and isinstance(following, Filter)
            and not following.fills
            and following.kind in ("flag", "word", "text")
        )
        if is_lacking and not is_inside and sentence.turn.has("negate"):
            self._close()
            self.stance, self.denied_at, self.strays = "denied", at, 0
        elif token.has("without") or token.has("deny") and is_inside or is_lacking:
            if phrase and not (phrase.identifies and sentence.asks):
                phrase.negating = True
                if phrase.link or phrase.noun or phrase.has_terms or phrase.unknown:
                    phrase.relink("with")
            else:
                self._close()
                self.negating = True
        elif token.has("except"):
            self._except(at)
        elif token.has("no"):
            self._pause(at)
            self.corrects = bool(self.phrases)
        else:
            self._close()
            self.stance, self.accepted, self.denied_at, self.strays = "denied", False, at, 0
            if token.has("all", "both"):
                self._pointing(at, token)
        return True

    def _turns_down(self, at: int, token: Token) -> bool:
        """A word of refusal after its phrase: "the first one no", "the parka, drop it"."""
        phrase, sentence = self.open, self.sentence
        if (
            phrase
            and (
                phrase.link
                or phrase.noun
                and not phrase.has_terms
                and not phrase.pointer
                and not phrase.demonstrative
            )
            and not sentence.ends_clause(at + 1)
        ):
            return False
        if token.has("no") and not token.has("deny"):
            return sentence.ends_clause(at + 1) and sentence.turn.has("negate")
        return not sentence.asks

    def _pointing(self, at: int, token: Token) -> bool:
        sentence, phrase = self.sentence, self.open
        pointer = next((name for name in _POINTERS if token.has(name)), None)
        if token.has("any") and not (phrase and phrase.link):
            self._close()
            phrase = self._begin(at)
            is_set = sentence.turn.has("select_frames", "negate", "request_compare")
            phrase.noun, phrase.indefinite, phrase.link = (
                "ones" if is_set else "offer",
                True,
                "with",
            )
            phrase.pointer = pointer
            return True
        if (
            token.has("earlier")
            and (latest := phrase or self._latest())
            and (latest.determined or latest.noun == "goal")
            and not (latest.position or latest.pointer)
        ):
            latest.pointer, latest.end = "previous", max(latest.end, at + 1)
            return True
        if (
            pointer is None
            or pointer in ("all", "both")
            and (sentence[at + 1].has("idle") or sentence[at + 1].unit)
        ):
            return False
        if (
            pointer in ("previous", "origin", "next")
            and phrase
            and phrase.has_terms
            and not phrase.position
        ):
            phrase.pointer = pointer if pointer != "next" else phrase.pointer
            return True
        if pointer in ("previous", "origin") and phrase and phrase.position:
            phrase.ever |= pointer == "origin"
            return True
        if pointer in ("all", "both") and phrase and (phrase.has_terms or phrase.link == "with"):
            phrase.ever |= pointer == "all" and phrase.link == "of"
            return True
        if pointer == "next" and not (
            phrase or sentence[at + 1].has(*NOUNS) or sentence.is_alone(at, at + 1)
        ):
            return True
        is_same = (
            phrase
            and not phrase.has_terms
            and phrase.pointer in (None, pointer, "all", "it", "them")
            and (
                phrase.link != "with"
                or pointer in ("previous", "origin", "next", "other")
                and not phrase.linked
            )
        )
        if phrase and phrase.link == "of" and not is_same and self._has_scope(phrase):
            self.outer = phrase
        if (
            pointer in ("previous", "origin")
            and not phrase
            and (latest := self._latest())
            and not latest.has_terms
            and latest.noun
        ):
            phrase, is_same = latest, True
        if not is_same:
            self._close()
            phrase = self._begin(at)
        assert phrase is not None
        phrase.pointer, phrase.end = pointer, at + 1
        return True

    def _determining(self, at: int, token: Token) -> bool:
        sentence, phrase = self.sentence, self.open
        if not token.has("the", "it", "them"):
            return False
        if sentence.vocabulary.noun_last and token.has("the") and phrase and not phrase.is_blank:
            # In "粤语那场" and "带泳池的那家", the determiner follows what describes.
            is_told = phrase.has_terms or phrase.unknown or phrase.relation
            if is_told or phrase.pointer not in (None, "it", "them"):
                phrase.determined, phrase.end = True, at + 1
                phrase.noun = phrase.noun or ("ones" if token.has("ones") else "offer")
                return True
        if (
            token.has("with")
            and phrase
            and not phrase.is_blank
            and not (phrase.link == "of" or phrase.pointer == "it" and not phrase.noun)
        ):
            return False
        if token.has("of") and phrase and not phrase.link and self._has_scope(phrase):
            # "Del" is "de el".
            phrase.relink("of")
        after = sentence[at + 1]
        opens = (
            at + 1 in self.starting
            or after.is_content
            or after.has(*NOUNS, *_POINTERS, "ever", "most", "least", "list", "with")
            and not after.has("is")
            or token.has("offer", "ones")
            and after.has("without", *_RELATIONS)
            or bool(after.numbers)
        )
        is_pronoun = token.has("it", "them") and not (token.has("the") and opens)
        if phrase and (
            phrase.is_blank or phrase.pointer in ("all", "both", "rest") and not phrase.has_terms
        ):
            phrase.determined = True
            if is_pronoun and phrase.pointer is None:
                phrase.pointer = "them" if token.has("them") else "it"
            return True
        if (
            token.has("mine")
            and phrase
            and phrase.link
            and phrase.has_terms
            and not isinstance(self.starting.get(at + 1), Shelf | Position)
            and not sentence[at + 1].has("goal", "previous", "origin")
        ):
            self._close()
            phrase = None
        if (
            phrase
            and phrase.link == "with"
            and not self._is_another(at, phrase)
            or phrase
            and phrase.negating
            and not phrase.identifies
        ):
            return True
        if (
            phrase
            and phrase.link == "of"
            and self._has_scope(phrase)
            and not (
                is_pronoun
                and (token.has("it") or phrase.filters and not (phrase.order or phrase.position))
            )
        ):
            self.outer = phrase
        self._close()
        self.joined &= not is_pronoun or sentence.turn.has("request_compare")
        phrase = self._begin(at)
        phrase.possessive = token.has("mine")
        phrase.determined, phrase.demonstrative = (
            not is_pronoun,
            token.has("it", "them") and not is_pronoun,
        )
        if is_pronoun:
            phrase.pointer = "them" if token.has("them") else "it"
        elif token.has("them") or token.has("ones"):
            phrase.noun = None
        if (
            token.has("offer", "ones")
            and not is_pronoun
            and not (after.is_content and at + 1 not in self.starting)
        ):
            phrase.noun = "ones" if token.has("ones") else "offer"
        return True

    def _is_another(self, at: int, phrase: Phrase) -> bool:
        """ "Compare X with the Y" names two things; "the one with the pool" names one."""
        following = self.starting.get(at + 1)
        is_compared = self.sentence.turn.has("request_compare") and (
            phrase.has_terms or phrase.pointer is not None
        )
        is_named = isinstance(following, Filter) and following.identifies
        return (
            isinstance(following, Position)
            and (phrase.has_terms or not phrase.noun)
            or is_named
            and not phrase.noun
            and not phrase.has_terms
            or is_compared
            and (
                phrase.identifies
                or phrase.pointer is not None
                or not isinstance(following, Filter)
                or any(f.paths & following.paths for f in phrase.filters)
                or following.identifies
            )
        )

    def _has_scope(self, phrase: Phrase) -> bool:
        """Whether "of the ..." narrows it, unlike in "the price of the first"."""
        is_placed = (
            phrase.identifies
            or phrase.order
            and (phrase.determined or phrase.noun)
            or phrase.noun
            and not phrase.unknown
            and phrase.pointer != "it"
        )
        is_to = self.sentence[phrase.end].has("through") or self.sentence[phrase.end + 1].has(
            "through"
        )
        return bool(is_placed) and phrase.within is None and phrase.outer is None and not is_to

    def _naming(self, at: int, token: Token) -> bool:
        phrase = self.open
        noun: Noun | None = next(
            (name for name in ("offer", "ones", "goal") if token.has(name)), None
        )  # type: ignore[misc]
        if token.has("goal") and token.has("offer", "ones") and not self.sentence.view.offers:
            noun = "goal"
        if token.has("list") and phrase and phrase.outer and not phrase.filters and not noun:
            noun = "ones"
        elif token.has("list") and phrase and phrase.filters and not noun:
            noun = "goal"
        if noun is None:
            return False
        sentence = self.sentence
        is_followed = is_unknown(sentence, at + 1) and at + 1 not in self.starting
        is_modifier = is_followed and (
            sentence[at + 2].has("offer")
            or not sentence.asks
            and not sentence.vocabulary.adjectives_follow
        )
        if (
            not token.common
            and noun == "offer"
            and phrase
            and not phrase.has_terms
            and (is_modifier and not phrase.noun or phrase.link)
        ):
            # "Car" describes in "the car repair one" and "the one for car rides".
            self._unknown(at, at + 1)
            return True
        if (
            phrase is None
            and noun == "goal"
            and (latest := self._latest())
            and not latest.has_terms
        ):
            phrase = self.open = latest
        if phrase and phrase.noun and not phrase.link and at - phrase.end > 0:
            self._close()
            phrase = None
        phrase = phrase or self._begin(at)
        if (
            noun == "goal"
            and phrase.link
            and phrase.noun
            and not phrase.filters
            or phrase.noun is None
            or not phrase.link
            and phrase.noun != "goal"
            and noun != "offer"
        ):
            phrase.noun = noun
        if phrase.filters and phrase.trailing:
            phrase.head = phrase.trailing[0]
        elif not (phrase.position and not phrase.order):
            phrase.unknown += phrase.trailing
        phrase.trailing, phrase.end = [], at + 1
        phrase.negating = phrase.negating and not phrase.has_terms
        return True

    def _linking(self, at: int, token: Token) -> bool:
        phrase = self.open
        if token.has("a") and phrase is None:
            self._begin(at).indefinite = True
            return True
        if not token.has("with", "of") or phrase is None:
            return False
        if self.sentence.vocabulary.noun_last and phrase.noun and phrase.has_terms:
            if token.has("with"):
                self._close()
                return True
        # "Does the first one have ..." asks, where "the one that has ..." describes.
        is_verb = token.has("is", "verb") and not phrase.link
        if (
            phrase.is_blank
            and not phrase.determined
            or is_verb
            and self.sentence.asks
            and (phrase.has_terms or phrase.pointer or phrase.demonstrative or phrase.unknown)
            or phrase.possessive
            and phrase.unknown
            and not phrase.has_terms
        ):
            self._close()
            return True
        if (
            not phrase.link
            and not phrase.noun
            and phrase.head is None
            and not phrase.has_terms
            and phrase.unknown
        ):
            phrase.head = phrase.unknown.pop()
        if phrase.trailing and phrase.head is None:
            phrase.head, phrase.trailing = phrase.trailing[0], []
        phrase.relink("with" if token.has("with") else "of")
        return True
