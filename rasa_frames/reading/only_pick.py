"""Whether a message is a pick and nothing else: "the second, please", but not "is it big?"."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.phrases import Phrases
from rasa_frames.language.token import Token, token_at
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import fold, has_alnum, split, words_of
from rasa_frames.reading.index import Holding
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.terms import Aside, Filter, Order, Position, Term

Match = Literal["exact", "loose", "meaning"]
"""`exact` is by a position, an amount or a whole title, with no slip of the keyboard."""

_NEUTRAL = ("the", "a", "offer", "ones", "numbered", "it", "ever", "pause")
_LINKING = ("with", "of", "and", "than", "list", "shown", "from_end", "from_start", "per")
_CORRECTING = ("correction", "no", "deny", "except")
_LONGEST_PREFIX = 3
_FROWNS = frozenset("👎❌✖✗🚫⛔🙅😡😠😤😞😒🙁☹🤮🤢🤔❓")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")


class Framing:
    """The words that may stand around a pick. Any other, however common, may say more."""

    def __init__(self, lexicon: Lexicon, words: Mapping[str, Sequence[str]]) -> None:
        self.lexicon = lexicon
        self.endings = tuple(map(fold, words.get("endings", ())))
        self._phrases: Phrases[str] = Phrases()
        for kind in words.keys() - {"endings"}:
            for phrase in words[kind]:
                self._phrases.add([*map(squeezed, lexicon.vocabulary.split(phrase))], kind)

    def kinds(self, tokens: Sequence[Token]) -> list[set[str]]:
        """For each token, the kinds of phrase that all of it is in."""
        words = [squeezed(word) for token in tokens for word in token.word.split()]
        found: list[set[str]] = [set() for _ in words]
        for start in range(len(words)):
            end, kinds = self._phrases.longest(words, start)
            for own in found[start:end]:
                own.update(kinds)
        each = iter(found)
        parts = ([next(each) for _ in token.word.split()] for token in tokens)
        return [set.union(*own) if own and all(own) else set() for own in parts]

    def hedges(self, text: str) -> bool:
        return any("hedge" in kinds for kinds in self.kinds(tokenize(text, self.lexicon)))

    def around(self, tokens: Sequence[Token], pick: range, is_name: bool) -> set[int]:
        """The tokens that only frame the pick which stands at `pick`."""
        kinds = self.kinds(tokens)
        spoken = [at for at in range(pick.start) if not tokens[at].has("pause")]
        addresses = is_name and bool(spoken) and "greeting" in kinds[spoken[-1]]
        framed = set()
        for at, (token, own) in enumerate(zip(tokens, kinds, strict=True)):
            fitting = {"anywhere", "hedge", "request", "opening" if at < pick.stop else "closing"}
            if at >= pick.stop or not addresses:
                fitting.add("greeting")
            if own & fitting or _chooses(token, self.lexicon) and "remark" not in own:
                framed.add(at)
        for at, token in enumerate(tokens):
            after = at + 1 in framed and at + 1 != pick.start
            if token.has("subject"):
                # "I" frames a pick in "I want", and not in "I'm Luna".
                is_fine = after or token_at(tokens, at - 1).has("accept")
            elif token.word in ("?", "¿"):
                is_fine = any("request" in own for own in kinds)
            elif at + 1 == pick.start and _bends(token, is_name):
                is_fine = False
            else:
                # A title may be a verb: "I want to pay".
                is_fine = _is_neutral(token) or token.has("through") and at - 1 in framed
            framed |= {at} if is_fine else set()
        return framed


def match_of(reading: Reading, framing: Framing) -> Match | None:
    """How the message picks, or None if it does more than that, or fits nothing."""
    resolution, sentence = reading.resolution, reading.sentence
    meant, followed = resolution.meant, resolution.followed
    if not meant.frames or resolution.by_exclusion or resolution.unmet or meant.strained:
        return None
    if not any(r.is_matched or r.nearness or r.is_plural and r.firm for r in followed):
        return None
    # "The prickly one" describes an offer. A word that stands anywhere else is news.
    described = {at for r in followed if r.nearness and r.noun for at in r.unexplained}
    terms = [term for term in reading.terms if _counts(term, reading)]
    covered = described | {at for term in terms for at in range(term.start, term.end)}
    inside = {at for r in followed for at in range(r.start, r.end)}
    if not (covered or resolution.several) or _bends_title(reading, terms, described, framing):
        return None
    pick = range(min(covered or inside), max(covered or inside) + 1)
    is_name = any(isinstance(term, Filter) and term.start == pick.start for term in terms)
    framed = framing.around(sentence.tokens, pick, is_name)
    corrects = len(reading.references) > 1
    # "No, Luna" picks it, and "no Luna" does not.
    is_refused = is_name and not corrects and sentence[pick.start - 1].has("no")
    if is_refused or not (covered | framed).issuperset(reading.unexplained):
        return None
    for at, token in enumerate(sentence.tokens):
        if at in covered or at in framed:
            continue
        if token.has(*_CORRECTING) and (corrects or not token.has("deny", "except")):
            is_fine = at < max(covered, default=0) or token.has("correction") and token.common
        elif token.has(*_LINKING):
            is_fine = _links(reading, at, covered)
        else:
            is_fine = at in inside and bool(sentence.fields(at) or token.has("both", "all", "most"))
        if not is_fine:
            return None
    if described:
        return "meaning"
    return "exact" if all(_is_exact(term, reading) for term in terms) else "loose"


def _counts(term: Term, reading: Reading) -> bool:
    """A value counts if it is the meant frame's, or is taken back."""
    if isinstance(term, Position):
        # The 3 of "Galaxy 3" is a model that the menu lacks.
        kept = (
            *reading.resolution.followed,
            *(r for r in reading.references if r.stance != "wanted"),
        )
        return any(part.start <= term.start < part.end for r in kept for part in r.parts)
    if not isinstance(term, Filter):
        return not isinstance(term, Aside)
    is_meant = term.negated or not term.scores.keys().isdisjoint(reading.resolution.meant.frames)
    owners = [r for r in reading.references if r.start <= term.start < r.end]
    # One word of a description is too little, unless it is said as one: "the one with roaming".
    is_stray = term.kind == "text" and not any(r.firm for r in owners)
    is_taken_back = any(r.stance != "wanted" for r in owners)
    return bool(term.scores) and not is_stray and (is_meant or is_taken_back)


def _bends_title(
    reading: Reading, terms: Sequence[Term], described: set[int], framing: Framing
) -> bool:
    """Whether an affix makes a title's word say something else: "card locked", "unblock"."""
    tokens, frames = reading.sentence.tokens, reading.turn.frames
    held = {w for i in reading.resolution.meant.frames for w in words_of(str(frames[i].fields))}
    named = (term for term in terms if isinstance(term, Filter) and term.kind in ("name", "word"))
    matched = {t.word for term in named for t in tokens[term.start : term.end] if t.frequency}
    # To an encoder, a word and its opposite are near.
    return any(word.endswith(framing.endings) for word in matched - held) or any(
        word[n:] in held and len(word[n:]) > _LONGEST_PREFIX
        for word in {tokens[at].word for at in described} - held
        for n in range(2, _LONGEST_PREFIX + 1)
    )


def _is_exact(term: Term, reading: Reading) -> bool:
    sentence, meant = reading.sentence, reading.resolution.meant.frames
    tokens = sentence.tokens[term.start : term.end]
    if not isinstance(term, Filter):
        typed = (word for word, _, _ in split(sentence.text(term.start, term.end)))
        is_corrected = any(
            word.isalpha() and not any(word in t.word or t.numbers for t in tokens)
            for word in typed
        )
        return not (isinstance(term, Order) or is_corrected)
    if term.scores.keys().isdisjoint(meant):
        return True
    return any(
        holding.frame in meant and _is_whole(term, holding, sentence) for holding in term.matches
    )


def _is_whole(term: Filter, holding: Holding, sentence: Sentence) -> bool:
    """Whether it says just this value: not "sending" for "Send", nor "9pm" for "9:00"."""
    tokens, value = sentence.tokens[term.start : term.end], holding.value
    if term.kind in ("id", "number", "moment"):
        said = {minute for token in tokens if token.moment for minute in token.moment.minutes}
        written = {minute for moment in value.moments for minute in moment.minutes[:1]}
        return term.matches[holding] >= 1 and not (said and written and said.isdisjoint(written))
    held = words_of(str(value.raw), sentence.vocabulary.elides)
    return (
        sentence.index.is_title(holding)
        and {token.key for token in tokens}.issuperset(value.content)
        and all(token.word in held for token in tokens if token.is_content and token.word.isalpha())
    )


def _links(reading: Reading, at: int, covered: set[int]) -> bool:
    """As in "the one with 40 GB", but not in "I'm on Plus" or "help with the second"."""
    sentence = reading.sentence
    before = sentence[at - 1]
    follows = at - 1 in covered or before.has("offer", "ones", "the", "it", "with", "both", "all")
    is_verb = before.has("accept") and not sentence[at].has("of") and not sentence[at].has("verb")
    is_verb |= before.has("accept") and sentence[at + 1].has("accept")
    if sentence[at].has("and", "verb"):
        return (follows or is_verb or sentence[at].has("and")) and at < max(covered, default=0)
    return follows or is_verb or sentence[at].has("shown")


def squeezed(word: str) -> str:
    """So that "pleaseee" and "hmmm" need no entries."""
    return _STRETCHED.sub(r"\1", word)


def _chooses(token: Token, lexicon: Lexicon) -> bool:
    """ "More about" asks, where "go with" picks."""
    words = token.word.split()
    return token.has("accept", "prefer") and not (
        words[1:] and all(last.has("around") for last in tokenize(words[-1], lexicon))
    )


def _bends(before: Token, is_name: bool) -> bool:
    """As in "very large", which is not "Large", and in "am 2.", which is a date."""
    return before.has("ever") if is_name else before.has("the") and before.has("of")


def _is_neutral(token: Token) -> bool:
    """Whether it is punctuation, or a word such as "the" and "option"."""
    if token.has("ask", "mine", "aside", "drop") or token.ordinal is not None or token.moment:
        return False
    if token.numbers or token.unit:
        return token.has("offer", "a")
    return token.has(*_NEUTRAL) or not (
        token.cues or has_alnum(token.word) or token.word in _FROWNS
    )


def is_by_value(reading: Reading) -> bool:
    """Whether it names what it picks, rather than counts or ranks."""
    return all(r.filters and not (r.position or r.order) for r in reading.resolution.followed)


def only_frames(before: str, after: str, framing: Framing, is_name: bool = True) -> bool:
    """Whether these words could stand around a title, as "I'll take" and "please" can."""
    first = tokenize(before, framing.lexicon)
    # A token stands in for the title, so that no phrase spans it.
    tokens = [*first, Token(0, 0, word="\ufffc"), *tokenize(after, framing.lexicon)]
    framed = framing.around(tokens, range(len(first), len(first) + 1), is_name)
    return len(framed) == len(tokens)


def number_in(text: str, lexicon: Lexicon) -> float | None:
    """The number of a message that gives one and no more, as "2, please" does and "#2" does not."""
    tokens = tokenize(text, lexicon)
    numbers = [token.numbers[0] for token in tokens if token.numbers]
    others = [token for token in tokens if not token.numbers]
    is_bare = not any(
        token.is_content or token.has("numbered", "the") or token.ordinal for token in others
    )
    return numbers[-1] if numbers and is_bare else None


def has_verb(text: str, lexicon: Lexicon) -> bool:
    """As "book the second" has."""
    return any(token.has("accept") for token in tokenize(text, lexicon))
