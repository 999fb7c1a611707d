"""Finds the words that name what a frame holds: names, ids, features and tasks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_frames.language.pack import MONEY
from rasa_frames.language.token import Token
from rasa_frames.language.tokens import tokenize
from rasa_frames.language.words import is_unspaced
from rasa_frames.reading.index import Holding
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter, FilterKind
from rasa_frames.reading.values import Value, id_key

WHOLE = 0.15
"""What saying all of a value adds, so that "Garden" beats "Garden Suite"."""
IN_PROSE = 0.6
RARE = 4.0
"""Below this Zipf frequency, a word of a name is unlikely to be said by chance."""
_REAL_WORD = 3.0
_LONGEST_ID = 12
_GRAMMAR = ("the", "a", "and", "or", "of", "with", "it", "them", "is", "pause", "no", "deny", "ask")
_THINGS = {"offer", "timed", "idle", "page", "list", "ones"}
_POINTING = ("other", "previous", "next", "all", "both", "rest", "numbered", "origin", "top")

Hits = dict[Holding, float]


def find_id(sentence: Sentence, at: int) -> Filter | Aside | None:
    """Ids are matched exactly. The digits in one that no frame has are no number."""
    if (
        sentence[at].glued
        and sentence[at - 1].word.isalnum()
        and not is_unspaced(sentence[at - 1].word)
    ):
        return None
    start = sentence[at].start
    if not (sentence[at].is_figure or sentence[at + 1].glued or sentence[at + 1].is_figure):
        return None
    code = re.match(r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*", sentence.turn.text[start:])
    if not code:
        return None
    glued = next(
        n for n in range(at + 1, at + 200) if not 0 < sentence[n].end <= start + code.end()
    )
    for end in range(min(glued + 1, at + _LONGEST_ID, len(sentence.tokens)), at, -1):
        key = id_key(sentence.text(at, end))
        if (
            len(key) >= 3
            and not key.isalpha()
            and sentence[end - 1].word[-1:].isalnum()
            or end == glued > at + 1
        ):
            holdings = [h for h in sentence.index.holding(key) if h.value.kind == "id"]
            if holdings and (end >= glued or not sentence[end].glued):
                matches = ((holding, 1 + WHOLE) for holding in holdings)
                return Filter.of((at, end), "id", sentence.text(at, end), matches, telling=True)
    is_code = re.search(r"[A-Za-z][-_]?\d", code[0]) and not sentence[at].is_figure
    is_code = is_code or re.fullmatch(r"\d+(-\d+){2,}|\d{3,}-\w+-\w+", code[0])
    is_grammar = (
        sentence[at].has("numbered", "step", "no", "top", "under", "page") or sentence[at].currency
    )
    return (
        Aside(at, glued, unknown=True)
        if is_code and not (is_grammar or sentence[at].moment)
        else None
    )


def find_name(sentence: Sentence, at: int) -> Filter | None:
    """The longest run of words that one value holds."""
    token = sentence[at]
    if token.synonym and (found := match_text(sentence, token.synonym)):
        return _filter(sentence, at, at + 1, found)
    first, used = _hits(sentence, at, lenient=True), 1
    if (
        not token.has(*_GRAMMAR)
        and sentence[at + 1].word.isalnum()
        and (joined := _joined(sentence, at))
    ):
        first, used = joined, 2
    if not first:
        return None
    steps = [(at + used, first)]
    while steps[-1][1] and (step := _next(sentence, *steps[-1])):
        steps.append(step)
    for size in range(len(steps), 0, -1):
        end, running = steps[size - 1]
        running = _hits(sentence, at) if end == at + 1 else running
        is_sure = (
            size == 1
            or any(_hits(sentence, n) for n in range(at, end) if sentence[n].is_content or size > 2)
            or not sentence[at].is_content
        )
        hits = {
            h: q / size
            for h, q in running.items()
            if is_sure and _holds(sentence, at, end, h.value, used)
        }
        if hits:
            return _filter(sentence, at, end, _scored(sentence, at, end, hits, size))
    return None


def match_text(sentence: Sentence, text: str) -> Hits:
    """The values that hold every word of a text, such as an entity's value."""
    tokens = [t for t in tokenize(text[:200], sentence.lexicon) if any(map(str.isalnum, t.word))]
    each = [dict.fromkeys(sentence.index.holding(token.key), 1.0) for token in tokens]
    said = {token.key for token in tokens}
    return {
        holding: 1 + WHOLE * said.issuperset(holding.value.content)
        for holding in (each[0] if each else ())
        if holding.value.kind == "text" and all(holding in hits for hits in each)
    }


def _hits(sentence: Sentence, at: int, lenient: bool = False) -> Hits:
    """`lenient` takes even a real word for a slip, where the rest of a name bears that out."""
    token, index = sentence[at], sentence.index
    if lenient and not sentence.is_capitalised(at):
        token = token._replace(frequency=min(token.frequency, _REAL_WORD - 0.1))
    if not any(map(str.isalnum, token.key)):
        return {}
    hits = {h: 1.0 for h in index.holding(token.key) if h.value.kind in ("text", "prose")}
    is_short = any(holding.value.kind == "text" for holding in hits)
    if (
        not is_short
        and token.is_content
        and not (token.scales or token.measures or sentence.fields(at))
    ):
        for key, quality in _alike(sentence, token):
            hits |= {h: quality for h in index.holding(key) if h.value.kind == "text"}
    return hits


def _alike(sentence: Sentence, token: Token) -> Iterator[tuple[str, float]]:
    """A slip of the keyboard, a clipped word, an ending, or a part of a compound.

    A word that the language has is no slip: "Marta" is not "Maria".
    """
    said, keys, vocabulary = token.key, sentence.index.short_keys, sentence.vocabulary
    if len(token.word) < 4 or not said.isalpha() or token.numbers or token.ordinal is not None:
        return
    # Brands are also typed in Cyrillic.
    spelt = (
        set() if is_unspaced(said) else {anyascii(said), anyascii(token.word)} - {said, token.word}
    )
    if token.frequency < _REAL_WORD or spelt:
        for form in sorted(spelt | ({said, token.word} if token.frequency < _REAL_WORD else set())):
            most = 1 + (len(token.word) >= 8)
            for key, slips, _ in process.extract(
                form, keys, scorer=OSA.distance, score_cutoff=most
            ):
                if len(key) > 3 and (key[0] == said[0] or slips == 1 and len(key) > 4):
                    yield key, 0.9 - 0.1 * slips
    for key in keys:
        short, long = sorted((said, key), key=len)
        is_derived = (
            vocabulary.no_articles
            and len(short) > 3
            and long.startswith(short[: max(4, len(short) - 1)])
        )
        if is_derived:
            yield key, 0.8
        if len(short) < 2 or short not in long:
            continue
        if said.startswith(key) and token.frequency < _REAL_WORD and said[len(key) :] in keys:
            yield key, 0.9
        elif len(short) < 4:
            continue
        elif (
            long.startswith(short)
            and sentence.lexicon.language != "en"
            and len(long) - len(short) < 3
        ):
            yield key, 0.9
        elif (
            vocabulary.compounds
            and (long.startswith(short) or long.endswith(short))
            or (
                key.startswith(said)
                and token.frequency < 4.5
                or key.endswith(said)
                and key not in vocabulary.frequencies
            )
        ):
            yield key, 0.75


def _joined(sentence: Sentence, at: int) -> Hits:
    """Two words that a name writes as one."""
    key = sentence.vocabulary.stem(sentence[at].word + sentence[at + 1].word)
    found = sentence.index.holding(key) if key != sentence[at].key else []
    return {holding: 1.0 for holding in found if holding.value.kind == "text"}


def _next(sentence: Sentence, end: int, running: Hits) -> tuple[int, Hits] | None:
    """Goes on with the next word, past a dash or an "and" that the value may write otherwise."""
    for at in (end, end + 1):
        hits = _hits(sentence, at, lenient=True)
        unspaced = is_unspaced(sentence[at].word)
        both = {
            holding: quality + hits[holding]
            for holding, quality in running.items()
            if holding in hits
            and (
                holding.value.kind == "text"
                and not unspaced
                or _follows(sentence, at, holding.value, unspaced)
            )
            and (
                sentence[at].is_content
                and sentence[end - 1].is_content
                or _follows(sentence, at, holding.value)
            )
        }
        if both:
            return at + 1, both
        skipped = sentence[at]
        if not (
            skipped.word in ("-", "'")
            or skipped.has("and")
            and not is_unspaced(skipped.word)
            or skipped.word in (".", "/")
            and skipped.glued
        ):
            break
    return None


def _follows(sentence: Sentence, at: int, value: Value, counts: bool = True) -> bool:
    """Whether the value has this word straight after the one before it."""
    key = sentence[at].key
    before = {sentence[at - 1].key}
    if not sentence[at - 1].word.isalnum() or sentence[at - 1].has("and"):
        before.add(sentence[at - 2].key)
    pairs = zip(value.keys, value.keys[1:], strict=False)
    return counts and any(two == key and one in before for one, two in pairs)


def _holds(sentence: Sentence, start: int, end: int, value: Value, used: int) -> bool:
    """Whether the words are this value's, rather than grammar that it happens to have too."""
    tokens = sentence.tokens[start:end]
    said = {token.key for token in tokens}
    is_whole = said.issuperset(value.content)
    if not said.isdisjoint(value.denied) and not any(
        t.has("no", "without", "deny", "gratis") for t in tokens
    ):
        return False
    plain = [
        t for t in tokens if t.is_content and not (t.numbers or t.ordinal is not None or t.moment)
    ]
    plain += [
        t
        for t in tokens
        if (is_whole or len(tokens) > 1)
        and t.cues
        and t.cues <= _THINGS
        and not t.common
        or t.has("timed")
        and len(tokens) == 1
        and value.kind == "prose"
        and sentence.is_determined(start)
    ]
    plain += [
        token
        for token in tokens[1:]
        if token.glued and token.is_figure and tokens[0].word.isalpha()
    ]
    if len(tokens) > 1:
        opens = tokens[0].has(*_GRAMMAR) and not (
            tokens[0].has("no") or tokens[1].glued and tokens[1].is_figure
        )
        dangles = opens or tokens[-1].has(*_GRAMMAR) and not tokens[-1].has("a")
        return is_whole and len(value.keys) > 1 or used > 1 or bool(plain) and not dangles
    token = tokens[0]
    if is_unspaced(token.word) and len(token.word) == 1:
        return bool(plain) and (is_whole or sentence[end].has("offer") and value.kind == "text")
    if plain and len(token.word) > 1 and not (token.scales or token.unit or token.currency):
        return (
            is_whole
            or value.kind == "text"
            and not _is_field(sentence, start)
            or not sentence.fields(start)
        )
    if (
        value.kind != "text"
        or token.has(*_GRAMMAR)
        and not (is_whole and sentence.is_capitalised(start))
        or token.has("idiom")
        and not is_whole
    ):
        return False
    before_noun = sentence[end].has(*NOUNS)
    is_bare = sentence.is_alone(start, end) and not token.cues and not token.common
    is_marked = sentence.is_determined(start) and not sentence[end].is_content or before_noun
    if token.numbers or token.ordinal is not None or token.moment:
        return is_whole and not token.has("offer")
    if is_whole:
        is_subject = sentence.ends_clause(start - 1) and sentence[end].has("is", "verb", "accept")
        is_object = sentence[start - 1].has("of", "with", "a", "accept") and not sentence[end].has(
            "the"
        )
        return (
            is_marked
            or is_bare
            or is_subject
            or is_object
            or sentence.is_capitalised(start)
            or len(sentence.tokens) == 1
        )
    if (
        token.has(*_POINTING)
        or token.has(*NOUNS)
        and not before_noun
        or any(s.degree for s in token.scales)
    ):
        return False
    return (
        is_marked
        or is_bare
        and len(token.word) > 1
        or sentence.is_capitalised(start)
        and len(token.word) > 1
    )


def _is_field(sentence: Sentence, at: int) -> bool:
    """A field's name, as in "is there a pool", rather than a word of "Pool House"."""
    return (
        bool(sentence.fields(at))
        and not sentence.is_capitalised(at)
        and not sentence.is_determined(at)
    )


def _scored(sentence: Sentence, start: int, end: int, hits: Hits, size: int) -> Hits:
    scores = {}
    for holding, quality in hits.items():
        value = holding.value
        said = sum(
            t.key == "plus" or not t.has("the", "a", "and", "of") and any(map(str.isalnum, t.key))
            for t in sentence.tokens[start:end]
        )
        is_whole = min(said, size) >= len(value.content)
        scores[holding] = (
            quality * IN_PROSE if value.kind == "prose" else quality + WHOLE * is_whole
        )
    if size > 1 and not is_unspaced(sentence[start].word):
        # Another frame may have the same words in different fields.
        each = [_hits(sentence, at) for at in range(start, end) if sentence[at].is_content]
        frames = [{h.frame for h in found if h.value.kind == "text"} for found in each]
        spread = set.intersection(*frames) if len(frames) > 1 else set()
        scores = {h: 0.85 for found in each[:1] for h in found if h.frame in spread} | scores
    return scores


def _filter(sentence: Sentence, start: int, end: int, hits: Hits) -> Filter:
    tokens, index = sentence.tokens[start:end], sentence.index
    short = [holding for holding in hits if holding.value.kind == "text"]
    titles = [holding for holding in short if index.is_title(holding)]
    is_rare = min(token.frequency for token in tokens) < RARE
    is_proper = any(str(holding.value.raw)[:1].isupper() for holding in short)
    kind: FilterKind = "name" if titles or is_rare and is_proper else "word" if short else "text"
    if titles and not is_rare and max(hits[h] for h in titles) < max(hits.values()):
        kind = "word"
    leads = any(holding.value.content[:1] == (tokens[0].key,) for holding in titles)
    is_whole = any(hits[holding] > 1 for holding in titles)
    telling = kind == "name" and (
        is_rare or is_whole or leads or len(tokens) > 1 or sentence.is_capitalised(start)
    )
    return Filter.of((start, end), kind, sentence.text(start, end), hits.items(), telling)


def find_flag(sentence: Sentence, at: int) -> Filter | None:
    """A field that says yes or no, or that only some offers have."""
    index, start = sentence.index, at
    if (currency := sentence[at].currency) and sentence[at - 1].has("of"):
        priced = (
            h
            for h in index.holdings
            if h.own
            and currency in (index.told[h.frame].currency, *(a.currency for a in h.value.amounts))
            and MONEY in h.value.measures
        )
        return Filter.of(
            (at, at + 1), "flag", sentence.text(at, at + 1), ((holding, 1.0) for holding in priced)
        )
    if not (
        sentence.fields(at)
        or sentence[at].has("gratis")
        or sentence[at].is_content
        or sentence[at + 1].is_content
    ):
        return None
    is_free = sentence[at].has("gratis") and not sentence.fields(at)
    at += is_free and bool(sentence.fields(at + 1))
    joined = sentence[at]._replace(
        key=sentence[at].word + sentence[sentence.past_dash(at + 1)].key, measures=()
    )
    fields, end = sentence.fields(at), at + 1
    if sentence[at + 1].word and (both := index.named(joined)):
        fields, end = both, sentence.past_dash(at + 1) + 1
    elif (
        sentence[at].has(*_GRAMMAR, *NOUNS, "numbered", "accept")
        or len(sentence[at].word) < 2
        and not fields
    ):
        return None
    while shared := [
        field for field in fields if field in sentence.fields(sentence.past_dash(end))
    ]:
        fields, end = shared, sentence.past_dash(end) + 1
    holdings = [
        holding
        for holding in index.of(fields)
        if holding.own and index.frames[holding.frame].is_offer
    ]
    label = sentence.text(start, end)
    if flags := [holding for holding in holdings if holding.value.flag is not None]:
        found = Filter.of(
            (start, end), "flag", label, ((h, float(bool(h.value.flag))) for h in flags)
        )
        if (named := find_name(sentence, at)) and named.end == end:
            said = {holding.frame for holding in flags}
            others = ((h, s) for h, s in named.matches.items() if h.frame not in said)
            return Filter.of((start, end), "flag", label, (*found.matches.items(), *others))
        return found
    if is_free:
        priced = holdings or [h for h in index.holdings if MONEY in h.value.measures and h.own]
        free = [(holding, 1.0) for holding in priced if holding.value.magnitude == 0]
        return Filter.of((start, end), "flag", label, free) if free else None
    having = [h for h in holdings if h.value.magnitude != 0 and h.value.key not in ("none", "")]
    lacking = set(sentence.view.candidates) - {holding.frame for holding in having}
    is_had = any(sentence[at - back].has("with", "without", "no") for back in (1, 2))
    if having and lacking and is_had and not (sentence[end].numbers or sentence[end].has("of")):
        return Filter.of((start, end), "flag", label, ((holding, 1.0) for holding in having))
    return None


def find_task(sentence: Sentence, at: int) -> Filter | None:
    words = sentence.lexicon.task_words
    tasks = {task for task, own in words.items() if sentence[at].key in own}
    if not tasks or len(tasks) == len(words):
        return None
    frames = [i for i, frame in enumerate(sentence.turn.frames) if frame.task in tasks]
    found = Filter(at, at + 1, "task", sentence[at].word)
    return replace(found, scores=dict.fromkeys(frames, 1.0), own=frozenset(frames))
