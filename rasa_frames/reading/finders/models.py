"""Finds the model that follows a known brand, where no frame has it: "the Alder X9"."""

from collections.abc import Sequence
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_frames.reading.grammar.unknown import is_unknown
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter, Position, Term
from rasa_frames.reading.values import Value

_COINED = 3.0
"""Below this Zipf frequency, a word is no everyday noun for a kind of thing."""
_MOST_TOKENS = 5
_SHORT_WORD = 4


def with_models(sentence: Sentence, terms: Sequence[Term]) -> list[Term]:
    """Each unknown model takes the place of whatever its figures were read as."""
    result: list[Term] = []
    for n, term in enumerate(terms):
        if result and term.start < result[-1].end:
            continue
        result.append(term)
        if isinstance(term, Filter) and term.kind == "name" and term.scores:
            end = _model_end(sentence, term, terms[n + 1 :])
            if end > term.end and _is_model(sentence, term, end):
                result.append(Aside(term.end, end, unknown=True, is_model=True))
    return result


def _model_end(sentence: Sentence, name: Filter, later: Sequence[Term]) -> int:
    """Past the unknown words and the figures after a name, but for a plural, which is its kind."""
    stop = next((term.start for term in later if not _is_stray(term, name)), len(sentence.tokens))
    end = name.end
    for at in range(name.end, min(stop, name.end + _MOST_TOKENS)):
        token, after = sentence[at], sentence[at + 1]
        is_word = is_unknown(sentence, at) and not (sentence.is_plural(at) or token.numbers)
        is_count = after.unit or after.word == "%" or after.has("of", "step", "per")
        is_joint = len(token.word) == 1 and after.glued and not token.has("pause", "step")
        if is_word or (token.is_figure and token.numbers and (token.glued or not is_count)):
            end = at + 1
        elif not (is_joint and (after.word == "-" or after.word.isalnum())):
            break
    return end


def _is_stray(term: Term, name: Filter) -> bool:
    """Whether it is a figure that says nothing of the offers with that name."""
    if isinstance(term, Filter):
        is_bare = term.kind == "number" and term.end == term.start + 1 and term.triple is None
        return is_bare and term.scores.keys().isdisjoint(name.scores)
    return isinstance(term, Aside) or (isinstance(term, Position) and term.bare)


def _is_model(sentence: Sentence, name: Filter, end: int) -> bool:
    """Rather than a plain noun, as in "the Alder desk", or what is said or asked of it."""
    titles = [title for i in name.scores if (title := sentence.index.told[i].title)]
    if not titles or any(not sentence.turn.frames[i].is_offer for i in name.own):
        return False
    first = sentence[name.end]
    if first.is_figure:
        return any(_is_numbered_after(sentence[name.end - 1].key, title) for title in titles)
    glued = takewhile(lambda token: token.glued, sentence.tokens[name.end + 1 : end])
    if any(token.is_figure for token in glued):
        return True
    return _is_in_words(sentence, name, end) and not _is_slip(sentence, first.word, titles)


def _is_in_words(sentence: Sentence, name: Filter, end: int) -> bool:
    """As in "the Alder Zephyra", "the Alder corner unit" and "the Alder 4 max"."""
    first, after = sentence[name.end], sentence[end]
    is_whole = any(sentence.index.is_title(h) and score > 1 for h, score in name.matches.items())
    if after.has(*NOUNS) or sentence.vocabulary.noun_last:
        return False
    if sentence.asks:
        # Unless a verb is still to come, the word is what is asked.
        is_subject = after.has("is", "verb") or (after.common and not after.cues)
        return is_subject and not (is_whole or first.frequency)
    if sentence[name.end - 1].is_figure:
        return True
    is_coined = first.frequency < _COINED and len(first.word) > 1
    is_long = end > name.end + 1 and sentence.is_determined(name.start)
    return not is_whole and (is_coined or is_long)


def _is_slip(sentence: Sentence, said: str, titles: Sequence[Value]) -> bool:
    """Whether it is a misspelling of the name's own word, or of one that describes nothing."""
    held = [word for title in titles for word in str(title.raw).casefold().split()]
    words = [*held, *sentence.vocabulary.common] if len(said) > _SHORT_WORD else held
    near = process.extractOne(said, words, scorer=OSA.distance, score_cutoff=1)
    return near is not None and len(said) >= _SHORT_WORD


def _is_numbered_after(key: str, title: Value) -> bool:
    """Whether a number tells this model from others: "Alder 4", unlike "4 Seasons"."""
    start = title.keys.index(key) if key in title.keys else 0
    return any(later[:1].isdecimal() for later in title.keys[start + 1 :])
