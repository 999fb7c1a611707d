"""A pick by a scale among offers that the message names: "the cheaper of X and Y"."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_frames.language.entries import COMPARATIVE
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.references import Reference
from rasa_frames.reading.resolving.outcome import Resolution
from rasa_frames.reading.view import View


def ranked_among(references: Sequence[Reference], view: View) -> Resolution | None:
    """None unless the message has one order, and two or more offers for it to choose from."""
    orders = [r for r in references if r.order]
    if len(orders) != 1 or not view.turn.has("switch_frame", "negate"):
        return None
    ranking = orders[0]
    sides = [*filter(None, [ranking.within]), *(r for r in references if r.firm and not r.order)]
    sides = [r for r in sides if not r.is_pronoun or r.demonstrative]
    if len(sides) < 2 or not all(r.joined for r in sides[1:]) or not _ranks(ranking, sides[0]):
        return None
    fits = [evaluate(side, view).frames for side in sides]
    if any(len(frames) != 1 for frames in fits):
        return None
    found = evaluate(replace(ranking, within=None), view, among=[frames[0] for frames in fits])
    unmet = not found.frames or any(side.foreign for side in sides)
    return Resolution(found, (replace(ranking, firm=True),), unmet=unmet)


def _ranks(ranking: Reference, first: Reference) -> bool:
    """Rather than being one more pick, or a remark as in "X and Y, they are cheaper"."""
    says_more = ranking.filters or ranking.relation or ranking.unexplained
    if says_more or ranking.joined or ranking.is_plural or not ranking.order:
        return False
    is_whichever = any(r.noun and not r.determined for r in (ranking, first))
    is_of_two = ranking.determined and ranking.order.degree == COMPARATIVE
    return ranking.within is not None or is_whichever or is_of_two
