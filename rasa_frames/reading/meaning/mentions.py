"""A message seems to be about the offer at hand, but mentions another: "does the snake bite"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rasa_frames.reading.meaning.nearness import CLEAR_LEAD, lead, nearness
from rasa_frames.reading.meaning.wording import is_article
from rasa_frames.reading.references import Reference
from rasa_frames.reading.sentence import Sentence

_LEAST_LEAD = 0.2
"""How much nearer than the active offer another must be, for a mere mention to point at it."""
_SURELY_AN_OFFER = 0.6
_MOST_MENTIONS = 2
_QUESTIONS = ("request", "confirm", "moreinfo")


def by_mention(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> tuple[Reference, ...]:
    """The mention takes the pronouns' place only if it seems to be of another offer."""
    mentions = (
        replace(mention, nearness=nearness(sentence, range(mention.start, mention.end)))
        for mention in _mentions(sentence, references, unknown)
    )
    clearest = max(mentions, key=lambda mention: lead(sentence, mention), default=None)
    return (clearest,) if clearest and _is_elsewhere(sentence, clearest) else tuple(references)


def _is_elsewhere(sentence: Sentence, mention: Reference) -> bool:
    """Words that surely mean some offer need no lead: if it is slight, the bot should ask."""
    ahead = lead(sentence, mention)
    if sentence.asks and any(token.has("a") for token in sentence.tokens[: mention.start]):
        # "Is there a lift in the building" asks about the lift.
        return ahead >= CLEAR_LEAD
    return ahead >= _LEAST_LEAD or ahead > 0 and max(mention.nearness.values()) >= _SURELY_AN_OFFER


def _mentions(
    sentence: Sentence, references: Sequence[Reference], unknown: Sequence[int]
) -> list[Reference]:
    """A question's subjects, or the words that a pick begins with. None comes after "it"."""
    # "The car" is no pronoun in "the car loan".
    pronouns = (r for r in references if r.pointer == "it" and not (r.noun and r.end in unknown))
    stop = min((r.start for r in pronouns), default=len(sentence.tokens))
    if sentence.turn.has(*_QUESTIONS):
        starts = [at for at in range(stop) if is_article(sentence[at - 1])]
    else:
        starts = list(unknown[:1]) if sentence.turn.has("switch_frame") else []
    runs = [_noun_phrase(sentence, range(start, stop), unknown) for start in starts]
    runs = [run for run in runs if any(at in unknown for at in run)]
    if len(runs) > 1 and _is_topic(sentence, runs[0], runs[1]):
        del runs[0]
    return [
        Reference(run[0], run[-1] + 1, unexplained=run, firm=True, determined=True)
        for run in runs[:_MOST_MENTIONS]
    ]


def _is_topic(sentence: Sentence, first: Sequence[int], second: Sequence[int]) -> bool:
    """As the first is in "what's the warranty on the mower"."""
    is_linked = sentence[first[-1] + 1].has("of", "with") and second[0] == first[-1] + 3
    return is_linked and any(token.has("ask") for token in sentence.tokens[: first[0]])


def _noun_phrase(sentence: Sentence, places: range, unknown: Sequence[int]) -> tuple[int, ...]:
    """A word such as "wifi" or "big" ends it, since that asks about a field."""

    def is_part(at: int) -> bool:
        token = sentence[at]
        is_noun = token.has("offer") and not token.common
        if token.measures or token.scales:
            # Before its noun it only describes, as in "the slow cooker".
            return at == places.start and at + 1 in unknown
        return at in unknown or is_noun

    run = tuple(takewhile(is_part, places))
    # What is asked comes last in "is the puzzle hard", and first in "how big is the tea pot".
    verb = sentence[places.start - 2]
    opening = sentence.tokens[sentence.clause(places.start).start : places.start]
    is_asked_first = any(t.has("ask") or t.measures for t in opening) and not verb.has("verb")
    is_inverted = verb.has("is") and not is_asked_first
    has_predicate = is_inverted and len(run) > 1 and sentence.ends_clause(run[-1] + 1)
    return run[:-1] if has_predicate else run
