"""What speaks for each frame. It is only measured here; the network weighs it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rasa_frames.tracking.clues import Clue
from rasa_frames.tracking.facts import turn_facts
from rasa_frames.tracking.layout import Layout
from rasa_frames.tracking.reading import Description, Reading
from rasa_frames.tracking.triples import Support, TripleEvidence, triple_evidence


@dataclass(frozen=True)
class Evidence:
    """Every turn gives the same names in the same order."""

    reading: Reading
    facts: dict[str, float]
    frames: dict[str, Support]
    triples: list[TripleEvidence]


def gather(reading: Reading) -> Evidence:
    triples = [
        triple_evidence(reading, n, *triple) for n, triple in enumerate(reading.turn.triples())
    ]
    frames = {
        **_standing(reading.layout),
        **_matches(reading),
        **_picks(reading),
        **_agreement(reading, triples),
    }
    return Evidence(reading, turn_facts(reading, triples), frames, triples)


def _only(frames: Collection[int]) -> Collection[int]:
    return frames if len(frames) == 1 else ()


def _ranked(frames: Iterable[int]) -> dict[int, float]:
    return {i: 1 / rank for rank, i in enumerate(frames, start=1)}


def _standing(layout: Layout) -> dict[str, Support]:
    turn, frames, listed, goals = layout.turn, layout.frames, layout.listed, layout.goals
    active, everything = turn.active, range(len(frames))
    visited = sorted((i for i in everything if frames[i].visited), key=lambda i: -frames[i].visited)
    earlier = [i for i in visited if i != active and not frames[i].is_empty]
    at = listed.index(active) if active in listed else None
    others = [i for i in listed if i != active and i not in layout.rejected]
    compared = [i for i in turn.discussed if i != active and i not in layout.rejected]
    searches = layout.searches()
    return {
        "offer": layout.offers,
        "active": {active},
        "empty": [i for i in everything if frames[i].is_empty],
        "finished": [i for i in everything if frames[i].is_finished],
        "variant": layout.variants,
        "rejected": layout.rejected,
        "present goal": [i for i in goals if i == layout.goal],
        "of the present goal": [i for i in layout.offers if layout.goal_of[i] == layout.goal],
        "of the present task": [i for i in everything if frames[i].task == frames[active].task],
        "parent of the active": [i for i in everything if i == layout.parent[active]],
        "child of the active": [i for i in everything if layout.parent[i] == active],
        "has offers": {parent for i in layout.offers if (parent := layout.parent[i]) is not None},
        "last listed": turn.shown,
        "just listed": turn.shown if turn.shown_age == 0 else (),
        "in view": listed,
        "first in view": listed[:1],
        "last in view": listed[-1:],
        "alone in view": _only(layout.roots(layout.standing(listed))),
        "a candidate": turn.pending,
        "just discussed": turn.discussed,
        "recently active": _ranked(visited),
        "recently made": _ranked(reversed(everything)),
        "previously active": earlier[:1],
        "previous offer": [i for i in earlier if frames[i].is_offer][:1],
        "previous goal": layout.last_visited(i for i in goals if i != layout.goal),
        "goal before": [i for i in searches if layout.goal is not None and i < layout.goal][-1:],
        "first goal": goals[:1],
        "first offer": layout.offers[:1],
        "next in the list": () if at is None else listed[at + 1 : at + 2],
        "before in the list": () if at is None else listed[:at][-1:],
        "another in view": others,
        "the other": _only(others) or (_only(compared) if active in turn.discussed else ()),
    }


def _strongest(clues: Iterable[Clue]) -> dict[int, float]:
    scores: dict[int, float] = {}
    for clue in clues:
        for i, score in clue.scores.items():
            scores[i] = max(score, scores.get(i, 0))
    return scores


def _matches(reading: Reading) -> dict[str, Support]:
    layout, whole, clues = reading.layout, reading.whole, reading.clues
    firm = whole.clues
    matched = [clue for clue in firm if clue.scores]
    offers, goals = whole.offers(layout), whole.fitting(layout.goals)
    tagged = Description([clue for clue in firm if clue.kind == "argument"])
    loose = Description(clues).offers(layout)
    return {
        **{
            f"{kind} matches": _strongest(clue for clue in firm if clue.kind == kind)
            for kind in ("argument", "name", "number", "flag", "task")
        },
        "has what is asked about": _strongest(clue for clue in clues if not clue.firm),
        "own value matches": {i for clue in firm for i in clue.own},
        "share of clues": {i: total / len(firm) for i, total in whole.totals().items()},
        "fits every clue": [i for i in whole.totals() if all(i in c.scores for c in matched)],
        "fits best": whole.fitting(range(len(layout.frames))),
        "fits the tagged values best": tagged.fitting(range(len(layout.frames))),
        "best offer": offers,
        "only best offer": _only(offers),
        "latest best offer": layout.last_touched(whole.fitting(layout.offers)),
        "best offer last active": layout.last_visited(whole.fitting(layout.offers)),
        "only loosely best offer": _only(loose),
        "best goal": goals,
        "latest best goal": whole.goal(layout),
    }


def _picks(reading: Reading) -> dict[str, Support]:
    layout, whole, parts = reading.layout, reading.whole, reading.parts
    picks: dict[str, Support] = {}
    for name, is_scale in (("position", False), ("scale", True)):
        mine = [s for s in reading.selectors if bool(s.order) == is_scale]
        selector = max(reversed(mine), key=lambda s: s.definite, default=None)
        in_view = Description([], selector).selected(layout)
        fitting = Description(whole.clues, selector).selected(layout)
        offers = (
            layout.distinct(layout.standing(layout.offers)) if is_scale and mine else layout.offers
        )
        goals = whole.fitting(layout.searches()) or layout.searches()
        picks |= {
            f"{name} in view": in_view,
            f"{name} among those that fit": fitting,
            f"{name} picks it alone": _only(fitting),
            f"{name} among all offers": selector.pick(offers) if selector else (),
            f"{name} among goals": selector.pick(goals) if selector else (),
        }
    meant = [(part, part.meant(layout)) for part in parts]
    wanted = [frames for part, frames in meant if not part.denied]
    return picks | {
        "named in a part": {i for part, frames in meant if not part.selector for i in frames},
        "selected in a part": {
            i for part, frames in meant if part.selector and part.selector.definite for i in frames
        },
        "loosely selected in a part": {
            i for part, frames in meant if part.selector for i in frames
        },
        "offer of a part": {i for part in parts if not part.selector for i in part.offers(layout)},
        "meant first": meant[0][1] if meant else (),
        "meant last": meant[-1][1] if meant else (),
        "meant and not denied": wanted[-1] if wanted else (),
        "denied": {i for part, frames in meant if part.denied for i in frames},
    }


def _agreement(reading: Reading, triples: list[TripleEvidence]) -> dict[str, Support]:
    """How the values that would fill slots, and those of a switch, stand to each frame."""
    turn, layout = reading.turn, reading.layout
    filling = [triple for triple in triples if triple.facts["fills"]]
    agreement: dict[str, Support] = {
        name: {i for triple in filling for i in triple.frames[name]}
        for name in ("contradicts", "differs", "incomparable", "lacks the slot")
    }
    acts = [act.name for act, _ in turn.triples()]
    switching = Description(
        [c for c in reading.clues if c.triple is not None and acts[c.triple] == "switch_frame"]
    )
    fitting = switching.fitting(i for i in range(len(turn.frames)) if i != turn.active)
    return agreement | {
        "holds every value": set.intersection(*(set(t.frames["same value"]) for t in filling))
        if filling
        else (),
        "fits the switch": fitting,
        "latest to fit the switch": layout.last_touched(fitting),
    }
