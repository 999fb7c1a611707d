"""Finds a number that a frame holds: "the 60 euro one", "around 200"."""

from rasa_frames.language.token import Token
from rasa_frames.reading.finders.labels import is_subject
from rasa_frames.reading.quantities import TELLING_NUMBER, Quantity, number_match, read_quantity
from rasa_frames.reading.sentence import NOUNS, Sentence
from rasa_frames.reading.terms import Aside, Filter, Matches, weight_of
from rasa_frames.reading.times import as_clock, listed_at_hour, moment_matches, nearest_times

_GROUP_SIZES = range(2, 10)
_AS_TIME = 0.95
_ROUGH = 0.9
"""The best score of a number that is only about right."""
_WIDEST_GAP = 0.2
"""By what share of itself "around 200" may be off."""


def find_amount(sentence: Sentence, start: int) -> Filter | Aside | None:
    first = sentence[start]
    if not (first.is_numeral or first.currency or first.has("around", "a")):
        return None
    at = start + 1 if first.has("around") else start
    if (said := read_quantity(sentence, at)) is None:
        return None
    token = sentence[at + 1] if sentence[at].currency else sentence[at]
    # "One" is a number only in the likes of "one bedroom".
    is_pronoun = token.has("offer", "a")
    may_count = said.amounts and not sentence[at + 1].has("with", "verb")
    if (is_pronoun and not may_count) or _is_group(sentence, at, token, said):
        return None
    if _is_how_many(sentence, start, said):
        return Aside(start, said.end + 1)
    matches = _exact_matches(sentence, said)
    is_held = bool(matches)
    if not is_held and (is_pronoun or _counts_offers(sentence, at, said)):
        return None
    if said.end > at + 1 and is_subject(sentence, at):
        return None
    is_topic = at > start and sentence[start].has("of") and sentence[start - 1].has("accept")
    if is_topic and said.amounts is None and token.whole(1, len(sentence.view.candidates)):
        # "Tell me about 4".
        return None
    if said.amounts is None and sentence[said.end].has("step", "goal"):
        return None
    is_dotted = "." in token.word and not (said.currency or is_held)
    clock = as_clock(token) if said.amounts is None or is_dotted else None
    if clock:
        matches += [(h, _AS_TIME * score) for h, score in moment_matches(sentence, clock)]
    number = said.numbers[0]
    is_rough = at > start or any(_is_hedge(sentence[n]) for n in range(at + 1, said.end + 1))
    if is_rough and number and not any(score > _ROUGH for _, score in matches):
        near = nearest_times(sentence, clock, start) if clock else []
        matches = near or _rough_matches(sentence, said)
    is_hour = clock is not None and _picks_hour(sentence, at, said)
    if is_hour:
        matches += _at_place(sentence, at)
    is_telling = number >= TELLING_NUMBER or number % 1 > 0 or is_hour
    label = sentence.text(start, said.end)
    found = Filter.of((start, said.end), "number", label, matches, is_telling)
    if not _counts_something_else(sentence, said, found):
        return found
    return None if sentence[said.end].has("back") else Aside(start, said.end)


def _exact_matches(sentence: Sentence, said: Quantity) -> Matches:
    pairs = said.among(sentence)
    scores = {
        amount: max(number_match(n, amount.in_unit(said.unit)) for n in said.numbers)
        for amount in {amount for _, amount in pairs}
    }
    return [(h, weight_of(h) * score) for h, amount in pairs if (score := scores[amount])]


def _rough_matches(sentence: Sentence, said: Quantity) -> Matches:
    gaps = [
        (holding, abs(amount.in_unit(said.unit) / said.numbers[0] - 1))
        for holding, amount in said.among(sentence)
        if holding.value.kind == "measured"
    ]
    return [(holding, _ROUGH - 2 * gap) for holding, gap in gaps if gap <= _WIDEST_GAP]


def _picks_hour(sentence: Sentence, at: int, said: Quantity) -> bool:
    """As in "nine is perfect", where an offer is at nine; but not "nine dogs"."""
    is_counted = sentence[said.end].is_content or sentence[said.end].has("idle")
    is_pick = sentence.turn.has("switch_frame") and not is_counted
    return is_pick and bool(listed_at_hour(sentence, sentence[at]))


def _at_place(sentence: Sentence, at: int) -> Matches:
    """A bare figure that gives one offer's hour may as well be the number beside another."""
    token, listed = sentence[at], sentence.view.page.frames
    is_bare = token.is_figure and not sentence[at - 1].has("the", "with", "of", "around")
    place = token.whole(1, len(listed)) if is_bare else None
    return [(h, _AS_TIME) for h in sentence.index.timed if place and h.frame == listed[place - 1]]


def _is_hedge(token: Token) -> bool:
    """The "ish" of "200 ish"; not the "about" that starts another phrase."""
    return token.has("around") and not token.has("with")


def _is_group(sentence: Sentence, at: int, token: Token, said: Quantity) -> bool:
    """Whether it counts offers: "the two", "all 3", "the 2 with drawers"."""
    before, after = sentence[at - 1], sentence[at + 1]
    is_small_and_bare = said.amounts is None and said.numbers[0] in _GROUP_SIZES
    if not is_small_and_bare or sentence[said.end].has("offer"):
        return False
    is_spelt = before.has("the", "both") and not token.is_figure
    is_described = before.has("the") and after.has("with", "ones")
    return before.has("them", "all", "other") or is_spelt or is_described


def _is_how_many(sentence: Sentence, start: int, said: Quantity) -> bool:
    """As in "add 3 packs" and "2 boxes of the first"."""
    is_counted = said.amounts is None and sentence[said.end].has("ones")
    is_framed = sentence[said.end].common or sentence[start - 1].has("the", "all", "other", "both")
    return is_counted and not is_framed and not sentence.turn.has("request_compare", "negate")


def _counts_offers(sentence: Sentence, at: int, said: Quantity) -> bool:
    """As in "the two dog friendly ones", where no offer has two of anything."""
    is_small = said.numbers[0] in _GROUP_SIZES and not (said.unit or said.currency)
    later = sentence.tokens[at + 1 : said.end + 3]
    is_named = sentence.is_plural(at + 1) and sentence.index.naming(sentence[at + 1].key)
    is_plural = bool(is_named) or any(token.has("ones") for token in later)
    return is_small and is_plural and sentence[at - 1].has("the", "all", "other")


def _counts_something_else(sentence: Sentence, said: Quantity, found: Filter) -> bool:
    """As in "we have 2 dogs" and "100% sure"."""
    after = sentence[said.end]
    is_framed = sentence.is_determined(found.start) or after.has(*NOUNS)
    is_meant = found.telling or said.amounts or is_framed
    if not found.scores:
        return not is_meant or after.word == "%"
    return not is_meant and (after.is_content or after.has("idle", "step", "all"))
