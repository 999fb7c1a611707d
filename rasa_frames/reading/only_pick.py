"""Whether a message is a pick and nothing else: "the second, please", but not "is it big?"."""

from collections.abc import Sequence
from typing import Literal

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.token import Token, token_at
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import split
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.terms import Aside, Filter, Order, Term

Match = Literal["exact", "loose", "meaning"]
"""`exact` is by a position, an amount or a whole title, with no slip of the keyboard."""

_FRAMING = ("the", "a", "offer", "ones", "numbered", "accept", "prefer", "subject", "it", "pause")
_AUXILIARY = 6.0
"""From this Zipf frequency on, a verb is one such as "have", which chooses nothing."""
_LINKING = ("with", "of", "and", "than", "list", "shown", "from_end", "from_start", "per")
_CORRECTING = ("correction", "no", "deny", "except")
_MORE_THAN_A_PICK = (
    *("ask", "mine", "aside", "drop", "out", "too", "or", "back", "previous", "earlier"),
    *("around", "change", "am"),
    *("more", "same", "without", "deny", "except", "no", "but", "correction", "verb", "is"),
)


def match_of(reading: Reading) -> Match | None:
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
    if not covered.issuperset(reading.unexplained) or not (covered or resolution.several):
        return None
    if _is_statement(sentence.tokens[: min(covered, default=0)]):
        return None
    corrects = len(reading.references) > 1
    for at, token in enumerate(sentence.tokens):
        if at in covered or _is_request(sentence.tokens, at):
            continue
        if token.has(*_CORRECTING) and (corrects or not token.has("deny", "except")):
            is_fine = at < max(covered, default=0) or token.has("correction") and token.common
        elif token.has(*_LINKING) and not token.has("accept", "the", "it"):
            is_fine = _links(reading, at, covered) or _is_filler(token, sentence.lexicon, True)
        elif token.has("is", "verb"):
            is_fine = _approves(reading, at, covered)
        else:
            is_named = at in inside and (sentence.fields(at) or token.has("both", "all", "most"))
            is_fine = bool(is_named) or _is_filler(token, sentence.lexicon)
        if not is_fine:
            return None
    if described:
        return "meaning"
    return "exact" if all(_is_exact(term, reading) for term in terms) else "loose"


def _counts(term: Term, reading: Reading) -> bool:
    """A value counts if it is the meant frame's, or is taken back."""
    if not isinstance(term, Filter):
        return not isinstance(term, Aside)
    is_meant = term.negated or not term.scores.keys().isdisjoint(reading.resolution.meant.frames)
    owners = [r for r in reading.references if r.start <= term.start < r.end]
    # One word of a description is too little, unless it is said as one: "the one with roaming".
    is_stray = term.kind == "text" and not any(r.firm for r in owners)
    is_taken_back = any(r.stance != "wanted" for r in owners)
    return bool(term.scores) and not is_stray and (is_meant or is_taken_back)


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
    said = {token.key for token in tokens}
    return any(
        holding.frame in meant
        and (
            score >= 1
            if term.kind in ("id", "number", "moment")
            else sentence.index.is_title(holding) and said.issuperset(holding.value.content)
        )
        for holding, score in term.matches.items()
    )


def _links(reading: Reading, at: int, covered: set[int]) -> bool:
    """As in "the one with 40 GB", but not in "I'm on Plus" or "help with the second"."""
    sentence = reading.sentence
    before = sentence[at - 1]
    follows = at - 1 in covered or before.has("offer", "ones", "the", "it", "with", "both", "all")
    is_verb = before.has("accept") and not sentence[at].has("of") and not sentence[at].has("verb")
    is_verb |= before.has("accept") and sentence[at + 1].has("accept")
    if sentence[at].has("and"):
        return at < max(covered, default=0)
    return follows or is_verb or sentence[at].has("shown")


def _approves(reading: Reading, at: int, covered: set[int]) -> bool:
    """As in "the second is fine", where the verb comes after the pick and little follows."""
    sentence = reading.sentence
    if sentence[at - 1].has("subject"):
        return not sentence[at].has("verb") and bool(covered) and at < min(covered)
    return bool(covered) and at > max(covered) and not sentence.ends_clause(at + 1)


def _is_statement(before: Sequence[Token]) -> bool:
    """Whether the words before a pick are such as "I am" or "ich habe das"."""
    words = [token for token in before if not token.has("the", "a") or token.has("subject")]
    if len(words) < 2 or any(_is_request(before, at) for at in range(len(before))):
        return False
    subject, verb = words[-2:]
    return subject.has("subject") and verb.frequency >= _AUXILIARY and not verb.has("accept")


def _is_request(tokens: Sequence[Token], at: int) -> bool:
    """Whether it is of "can I have ...?", which is no question."""
    for n, (token, after) in enumerate(zip(tokens[:3], tokens[1:], strict=False)):
        if (
            token.has("is")
            and not token.has("verb")
            and (after.has("subject") or after.common and token_at(tokens, n + 2).has("accept"))
        ):
            return (
                n <= at <= n + 1 or at == n + 2 and tokens[at].has("verb") or tokens[at].word == "?"
            )
    return False


def _is_filler(token: Token, lexicon: Lexicon, whole: bool = False) -> bool:
    """Whether it only frames a pick. With `whole`, being a common word is not enough."""
    words = token.word.split()
    if token.has("idiom"):
        # "Por favor" frames a pick. "One second" and "not sure" do not.
        parts = [part for word in words for part in tokenize(word, lexicon)]
        return not any(
            part.numbers or part.ordinal or part.unit or part.has("idle", *_MORE_THAN_A_PICK)
            for part in parts
        )
    if token.has("accept", "prefer"):
        # "More about" asks, where "go with" picks.
        return not (words[1:] and all(t.has("around") for t in tokenize(words[-1], lexicon)))
    if token.has("ask", "mine", "aside", "drop") or token.ordinal is not None or token.moment:
        return False
    if token.numbers or token.unit:
        return token.has("offer", "a")
    if token.has("ever", *_FRAMING):
        return True
    return not whole and token.common and not token.has(*_MORE_THAN_A_PICK, *_LINKING)


def is_by_value(reading: Reading) -> bool:
    """Whether it names what it picks, rather than counts or ranks."""
    return all(r.filters and not (r.position or r.order) for r in reading.resolution.followed)


def only_frames(text: str, lexicon: Lexicon) -> bool:
    """Whether these words could stand around a pick, as "I'll take" and "please" can."""
    tokens = tokenize(text, lexicon)
    if any(_is_statement(tokens[: at + 1]) for at in range(len(tokens))):
        return False
    return all(
        _is_filler(token, lexicon)
        or _is_request(tokens, at)
        # A title may be a verb: "I want to pay".
        or token.has("through")
        and token_at(tokens, at - 1).has("accept")
        for at, token in enumerate(tokens)
    )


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
