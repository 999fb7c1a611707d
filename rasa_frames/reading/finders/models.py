"""Finds the model that follows a known brand, where no frame has it: "the Alder X9"."""

from collections.abc import Sequence

from rasa_frames.reading.grammar.unknown import is_unknown
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter, Position, Term

_COINED = 3.0
"""Below this Zipf frequency, a word is no everyday noun for a kind of thing."""
_MOST_TOKENS = 5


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
        is_joint = len(token.word) == 1 and not token.has("pause") and after.glued
        is_word = is_unknown(sentence, at) and not (sentence.is_plural(at) or token.numbers)
        if is_word or (token.is_figure and token.numbers and not (after.unit or after.word == "%")):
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
    words, first = sentence.tokens[name.end : end], sentence[name.end]
    titles = [title for i in name.scores if (title := sentence.index.told[i].title)]
    if not titles or any(not sentence.turn.frames[i].is_offer for i in name.own):
        return False
    if first.is_figure:
        return any(title.amounts for title in titles)
    if any(token.is_figure and token.glued for token in words[:3]):
        return True
    is_whole = any(sentence.index.is_title(h) and score > 1 for h, score in name.matches.items())
    is_asked = sentence.asks and (sentence.ends_clause(end) or bool(first.frequency))
    if is_asked or sentence[end].has(*NOUNS) or sentence.vocabulary.noun_last:
        return False
    if sentence[name.end - 1].is_figure:
        # A word after a model's number makes it another model.
        return not sentence.asks
    is_coined = first.frequency < _COINED and len(first.word) > 1
    is_long = len(words) > 1 and sentence.is_determined(name.start) and not sentence.asks
    return not is_whole and (is_coined or is_long)
