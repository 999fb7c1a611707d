"""Evidence from the values in a message, taken together and whatever their grammar."""

from collections.abc import Iterable, Sequence

from rasa_frames.evidence.support import Support, only
from rasa_frames.evidence.triples import TripleEvidence, best_goal, best_offers, fitting
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.referents.scores import totals
from rasa_frames.reading.terms import Filter

FAMILIES = {
    **dict.fromkeys(("id", "name", "word"), "name"),
    **dict.fromkeys(("number", "moment", "bound"), "number"),
    **{kind: kind for kind in ("flag", "task", "text")},
}
"""A filter's kind -> how the network knows it. What NLU tagged is an "argument"."""


def family(found: Filter) -> str:
    return FAMILIES[found.kind] if found.triple is None else "argument"


def firm_filters(reading: Reading) -> list[Filter]:
    """Those that describe a frame, rather than ask about one or match by chance."""
    shaped = {f.start for r in reading.references if r.firm for p in r.parts for f in p.filters}
    is_stated = not reading.sentence.asks
    return [
        found
        for found in reading.filters
        if found.start in shaped
        or found.triple is not None
        or found.kind != "text"
        and (found.telling or is_stated and found.kind != "number")
    ]


def _strongest(filters: Iterable[Filter]) -> dict[int, float]:
    scores: dict[int, float] = {}
    for found in filters:
        for i, score in found.scores.items():
            scores[i] = max(min(score, 1), scores.get(i, 0))
    return scores


def matches(reading: Reading, always: bool = False) -> dict[str, Support]:
    view, turn = reading.view, reading.turn
    # A pick's references have already put its values together, and better.
    is_read = (
        turn.intent
        and turn.has("switch_frame", "request_compare", "negate")
        and reading.resolution.followed
    )
    filters = [] if is_read and not always else reading.filters
    firm = [found for found in firm_filters(reading) if filters]
    everything = range(len(view.frames))
    matched = [found for found in firm if found.scores]
    offers, fit = best_offers(firm, view), fitting(firm, view.offers)
    scores = {i: total for i, total in totals(matched, everything).items() if total}
    return {
        **{
            f"{kind} matches": _strongest(found for found in firm if family(found) == kind)
            for kind in ("argument", "name", "number", "flag", "task", "text")
        },
        "has what is asked about": _strongest(f for f in filters if f not in firm),
        "own value matches": {i for found in firm for i in found.own},
        "share of filters": {i: min(total / len(firm), 1) for i, total in scores.items()},
        "fits every filter": [i for i in scores if all(i in found.scores for found in matched)],
        "fits best": fitting(firm, everything),
        "fits the tagged values best": fitting(
            [f for f in firm if f.triple is not None], everything
        ),
        "best offer": offers,
        "only best offer": only(offers),
        "latest best offer": view.last_touched(fit),
        "best offer last active": view.last_visited(fit),
        "only loosely best offer": only(best_offers(filters, view)),
        "best goal": fitting(firm, view.goals),
        "latest best goal": best_goal(firm, view),
    }


def agreement(reading: Reading, triples: Sequence[TripleEvidence]) -> dict[str, Support]:
    """How the values that would fill slots, and those of a switch, stand to each frame."""
    turn = reading.turn
    filling = [t for t in triples if t.facts["fills"] and not t.facts["denied"]]
    acts = [act.family for act, _ in turn.triples()]
    switching = [
        f for f in reading.filters if f.triple is not None and acts[f.triple] == "switch_frame"
    ]
    fit = fitting(switching, (i for i in range(len(turn.frames)) if i != turn.active))
    held = [set(triple.frames["same value"]) for triple in filling]
    return {
        **{
            name: {i for triple in filling for i in triple.frames[name]}
            for name in ("contradicts", "differs", "incomparable", "lacks the slot")
        },
        "has another name": {
            i
            for triple in filling
            if not triple.facts["numeric"]
            for i in set(triple.frames["contradicts"]) - set(triple.frames["incomparable"])
        },
        "holds every value": set.intersection(*held) if held else (),
        "fits the switch": fit,
        "latest to fit the switch": reading.view.last_touched(fit),
    }
