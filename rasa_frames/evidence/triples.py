"""The evidence of one triple: what its argument is like, and how it stands to each frame."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rasa_frames.evidence.support import Facts, Support
from rasa_frames.reading.arguments import MATCH, Tagged
from rasa_frames.reading.evaluation import evaluate
from rasa_frames.reading.quantities import TELLING_NUMBER
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.referents.scores import best, totals
from rasa_frames.reading.terms import Filter
from rasa_frames.reading.turn import ANAPHOR, MENTION
from rasa_frames.reading.view import View


@dataclass(frozen=True)
class TripleEvidence:
    token: int
    facts: Facts
    frames: dict[str, Support]


def fitting(filters: Sequence[Filter], among: Iterable[int]) -> list[int]:
    return best(totals(filters, among)) if filters else []


def best_offers(filters: Sequence[Filter], view: View) -> set[int]:
    """Those in view come first, and rejected ones last."""
    fit = view.roots(fitting(filters, view.offers))
    for scope in (view.turn.pending, view.listed):
        if inside := [i for i in fit if i in scope]:
            return set(view.standing(inside))
    return set(view.distinct(view.standing(fit)))


def best_goal(filters: Sequence[Filter], view: View) -> set[int]:
    """The one last active; the present one only if it is alone."""
    fit = fitting(filters, view.goals)
    return view.last_visited([i for i in fit if i != view.goal] or fit)


def triple_evidence(reading: Reading, n: int) -> TripleEvidence:
    sentence, tagged = reading.sentence, reading.arguments[n]
    (start, end), argument, value = sentence.places[n], tagged.argument, tagged.value
    own = [found for found in reading.filters if found.triple == n]
    reference, references = reading.reference_of(n), reading.references
    twins = [t for t in reading.arguments if t.argument.slot == argument.slot and t is not tagged]
    before = {cue for back in (1, 2, 3, 4) for cue in sentence[start - back].cues}
    after = sentence[end].cues | sentence[end + 1].cues
    numbers = [amount.number for amount in value.amounts] if value else []
    facts = {
        "fills": argument.fills,
        "has a value": argument.value is not None,
        "in the text": end > start,
        "anaphor": argument.slot == ANAPHOR,
        "mention": argument.slot == MENTION,
        "numeric": bool(numbers or value and value.moments),
        "small number": any(0 <= number < TELLING_NUMBER for number in numbers),
        "boolean": value is not None and value.flag is not None,
        "negative": any(number < 0 for number in numbers),
        "part of a pointer": argument.value is not None and not own,
        "matches": min(1, max((s for found in own for s in found.scores.values()), default=0)),
        "matches another slot": any(h not in tagged.alike for found in own for h in found.matches),
        "known slot": bool(tagged.alike),
        "slot given twice": bool(twins),
        "other value is new": any(not _same(twin) for twin in twins),
        "denied": reading.is_denied(n),
        "followed": reference in reading.resolution.followed,
        "in a firm reference": reference is not None and reference.firm,
        "in a phrase": reference is not None and (reference.determined or bool(reference.noun)),
        "in the first reference": reference in references[:1],
        "in the last reference": reference in references[-1:],
        "after but": any(token.has("but") for token in sentence.tokens[:start]),
        **{f"follows {cue}": cue in before for cue in ("same", "back", "deny", "change", "the")},
        "precedes goal": "goal" in after,
        "precedes offer": "offer" in after,
    }
    frames = _frames(reading, n, own)
    frames["meant by its reference"] = evaluate(reference, reading.view).frames if reference else ()
    return TripleEvidence(start, {name: float(fact) for name, fact in facts.items()}, frames)


def _same(tagged: Tagged) -> set[int]:
    return {h.frame for h in tagged.alike if tagged.value and h.value.key == tagged.value.key}


def _frames(reading: Reading, n: int, own: Sequence[Filter]) -> dict[str, Support]:
    view, tagged = reading.view, reading.arguments[n]
    everything = range(len(view.frames))
    alike: dict[int, float] = {}
    for holding, score in tagged.alike.items():
        alike[holding.frame] = max(min(score, 1), alike.get(holding.frame, 0))
    holdings = reading.sentence.index.by_path.get(tagged.argument.slot, [])
    holders, same = {holding.frame for holding in holdings} | alike.keys(), _same(tagged)
    acts = [act for act, _ in reading.turn.triples()]
    siblings = [f for f in reading.filters if f.triple is not None and acts[f.triple] is acts[n]]
    is_measured = tagged.value is not None and tagged.value.kind == "measured"
    held = {h.value.key for h in holdings if h.frame in (same or {view.turn.active})}
    return {
        "same value": same,
        "similar value": alike,
        "matches": {i: min(score, 1) for found in own for i, score in found.scores.items()},
        "own value": {i for found in own for i in found.own},
        "has the slot": holders,
        "lacks the slot": set(everything) - holders,
        "differs": holders - same,
        "contradicts": {i for i in holders if alike.get(i, 0) < MATCH},
        "incomparable": {h.frame for h in holdings if (h.value.kind == "measured") != is_measured},
        "first to hold": [h.frame for h in holdings if h.value.key in held][:1],
        "best offer": best_offers(own, view),
        "latest to fit": view.last_touched(fitting(own, everything)),
        "latest goal to fit": best_goal(own, view),
        "fits the act": fitting(siblings, everything),
    }
