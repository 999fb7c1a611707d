"""Finds the words of a name or of another text that a frame holds: "garden suite", "teak"."""

from itertools import pairwise

from rasa_frames.language.token import Token
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import has_alnum, is_unspaced
from rasa_frames.reading.finders.labels import ends_code
from rasa_frames.reading.finders.naming import GRAMMAR, names_value
from rasa_frames.reading.sentence import Sentence
from rasa_frames.reading.spelling import Hits, word_hits
from rasa_frames.reading.terms import IN_PROSE, WHOLE, Filter, FilterKind
from rasa_frames.reading.values import Value, is_needed

_RARE = 4.0
"""Below this Zipf frequency, a word of a name is unlikely to be said by chance."""
_BRANDS = ("brand", "manufacturer", "maker")
"""What the field of a brand is called."""
_SPREAD = 0.85
"""The score of a frame that has the words in different fields."""
_INFLECTED = 0.1
_LONGEST_SYNONYM = 200


def find_name(sentence: Sentence, at: int) -> Filter | None:
    """The longest run of words that one value holds."""
    synonym = sentence[at].synonym
    if synonym and (meant := _holding_all(sentence, synonym)):
        return _filter(sentence, at, at + 1, meant)
    joined = _joined(sentence, at)
    first = joined or word_hits(sentence, at, lenient=True)
    if not first:
        return None
    runs = [(at + 2 if joined else at + 1, first)]
    while longer := _extended(sentence, *runs[-1]):
        runs.append(longer)
    for size, (end, totals) in reversed(list(enumerate(runs, 1))):
        if ends_code(sentence, end):
            continue
        if end == at + 1:
            totals = word_hits(sentence, at)
        elif not _is_borne_out(sentence, at, end, size):
            continue
        values = {holding.value for holding in totals}
        named = {v for v in values if names_value(sentence, at, end, v, is_joined=bool(joined))}
        hits = {h: total / size for h, total in totals.items() if h.value in named}
        if hits:
            return _filter(sentence, at, end, _scored(sentence, at, end, hits, size))
    return None


def _holding_all(sentence: Sentence, text: str) -> Hits:
    """The values that hold every word of a text."""
    tokens = tokenize(text[:_LONGEST_SYNONYM], sentence.lexicon)
    keys = [token.key for token in tokens if has_alnum(token.word)]
    if not keys:
        return {}
    others = [set(sentence.index.holding(key)) for key in keys[1:]]
    return {
        holding: 1 + WHOLE * set(keys).issuperset(holding.value.content)
        for holding in sentence.index.holding(keys[0])
        if holding.value.kind == "text" and all(holding in found for found in others)
    }


def _joined(sentence: Sentence, at: int) -> Hits:
    """Two words that a name writes as one: "elm field"."""
    token, after = sentence[at], sentence[at + 1]
    if token.has(*GRAMMAR) or not after.word.isalnum():
        return {}
    key = sentence.vocabulary.stem(token.word + after.word)
    found = sentence.index.holding(key) if key != token.key else []
    return {holding: 1.0 for holding in found if holding.value.kind == "text"}


def _extended(sentence: Sentence, end: int, totals: Hits) -> tuple[int, Hits] | None:
    """The run with its next word: where it then ends, and the values that still hold it."""
    for at in (end, end + 1) if _is_joint(sentence[end]) else (end,):
        hits = word_hits(sentence, at, lenient=True)
        both = {
            holding: total + hits[holding]
            for holding, total in totals.items()
            if holding in hits and _continues(sentence, end, at, holding.value)
        }
        if both:
            return at + 1, both
    return None


def _is_joint(token: Token) -> bool:
    """A mark or an "and" that a value may write otherwise: "bed and breakfast", "st.john"."""
    is_and = token.has("and") and not is_unspaced(token.word)
    is_inner_mark = token.word in (".", "/") and token.glued
    return token.word in ("-", "'") or is_and or is_inner_mark


def _continues(sentence: Sentence, end: int, at: int, value: Value) -> bool:
    """Words that describe may come in any order; others only in the value's own."""
    if is_unspaced(sentence[at].word):
        return _follows(sentence, at, value)
    both_describe = sentence[at].is_content and sentence[end - 1].is_content
    return value.kind == "text" and (both_describe or _follows(sentence, at, value))


def _follows(sentence: Sentence, at: int, value: Value) -> bool:
    """Whether the value has this word straight after the one before it."""
    key, previous = sentence[at].key, sentence[at - 1]
    before = {previous.key}
    if not previous.word.isalnum() or previous.has("and"):
        before.add(sentence[at - 2].key)
    return any(two == key and one in before for one, two in pairwise(value.keys))


def _is_borne_out(sentence: Sentence, start: int, end: int, size: int) -> bool:
    """A run that was matched leniently needs one word that matches without that."""
    if size == 1 or not sentence[start].is_content:
        return True
    witnesses = (at for at in range(start, end) if sentence[at].is_content or size > 2)
    return any(word_hits(sentence, at) for at in witnesses)


def _scored(sentence: Sentence, start: int, end: int, hits: Hits, size: int) -> Hits:
    said = sum(is_needed(token) and has_alnum(token.key) for token in sentence.tokens[start:end])
    is_several = size > 1 and not is_unspaced(sentence[start].word)
    scores = _spread(sentence, start, end) if is_several else {}
    for holding, quality in hits.items():
        if holding.value.kind == "prose":
            scores[holding] = quality * IN_PROSE
        else:
            is_whole = min(said, size) >= len(holding.value.content)
            scores[holding] = quality + WHOLE * is_whole
    return _verbatim_first(scores, sentence.text(start, end))


def _verbatim_first(scores: Hits, typed: str) -> Hits:
    """Of "Alien" and "Aliens", which share a stem, the one that was typed."""
    whole = {holding for holding, score in scores.items() if score > 1}
    verbatim = {h for h in whole if str(h.value.raw).casefold() == typed.casefold()}
    places = {(h.value.field, h.own) for h in verbatim if len(h.value.content) == 1}
    inflected = {h for h in whole - verbatim if (h.value.field, h.own) in places}
    return {h: score - _INFLECTED * (h in inflected) for h, score in scores.items()}


def _spread(sentence: Sentence, start: int, end: int) -> Hits:
    """The frames that have the words in different fields: "oak desk" as a wood and a name."""
    each = [word_hits(sentence, at) for at in range(start, end) if sentence[at].is_content]
    if len(each) < 2:
        return {}
    frames = set.intersection(*({h.frame for h in hits if h.value.kind == "text"} for hits in each))
    return {holding: _SPREAD for holding in each[0] if holding.frame in frames}


def _filter(sentence: Sentence, start: int, end: int, hits: Hits) -> Filter:
    tokens = sentence.tokens[start:end]
    titles = {
        h: s for h, s in hits.items() if h.value.kind == "text" and sentence.index.is_title(h)
    }
    is_rare = min(token.frequency for token in tokens) < _RARE
    kind = _kind(hits, titles, is_rare)
    opens_title = any(holding.value.content[:1] == (tokens[0].key,) for holding in titles)
    is_whole_title = any(score > 1 for score in titles.values())
    stands_out = is_rare or len(tokens) > 1 or sentence.is_capitalised(start)
    telling = kind == "name" and (stands_out or opens_title or is_whole_title)
    return Filter.of((start, end), kind, sentence.text(start, end), hits.items(), telling)


def _kind(hits: Hits, titles: Hits, is_rare: bool) -> FilterKind:
    """A name is a title, a brand or a rare proper noun; a word is short; text is of prose."""
    if any(not holding.value.field.stems.isdisjoint(_BRANDS) for holding in hits):
        return "name"
    if titles:
        fits_other_better = max(titles.values()) < max(hits.values())
        return "word" if fits_other_better and not is_rare else "name"
    short = [holding.value for holding in hits if holding.value.kind == "text"]
    if is_rare and any(str(value.raw)[:1].isupper() for value in short):
        return "name"
    return "word" if short else "text"
