"""What speaks for each frame. It is only measured here; the network weighs it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from rasa_frames.language.lexicon import CUES, name_words
from rasa_frames.language.matching import profile, similarity
from rasa_frames.tracking.clues import Clue
from rasa_frames.tracking.layout import Layout
from rasa_frames.tracking.reading import Description, Reading
from rasa_frames.tracking.turn import ACTS, ANAPHOR, MENTION, Act, Argument

Support = Collection[int] | Mapping[int, float]
"""The frames of which something is true, or how far it is true of each."""

MATCH = 0.6
"""From this similarity on, two values may well be the same."""


@dataclass(frozen=True)
class TripleEvidence:
    token: int
    facts: dict[str, float]
    frames: dict[str, Support]


@dataclass(frozen=True)
class Evidence:
    """Every turn gives the same names in the same order."""

    reading: Reading
    facts: dict[str, float]
    frames: dict[str, Support]
    triples: list[TripleEvidence]


def gather(reading: Reading) -> Evidence:
    triples = [_triple(reading, n, *triple) for n, triple in enumerate(reading.turn.triples())]
    frames = {
        **_standing(reading.layout),
        **_matches(reading),
        **_picks(reading),
        **_agreement(reading, triples),
    }
    return Evidence(reading, _facts(reading, triples), frames, triples)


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


def _triple(reading: Reading, number: int, act: Act, argument: Argument) -> TripleEvidence:
    layout, finder, lexicon = reading.layout, reading.finder, reading.lexicon
    start, end = finder.place(argument)
    clue = next((c for c in reading.clues if c.triple == number), Clue("argument", start, end))
    said = profile(argument.value, lexicon)
    alike: dict[int, float] = {}
    same: set[int] = set()
    for holding in (
        reading.index.by_slot.get(argument.slot, ()) if argument.value is not None else ()
    ):
        alike |= dict.fromkeys(holding.frames, similarity(said, holding.value, lexicon))
        same.update(holding.frames if holding.value.key == said.key else ())
    holdings = reading.index.by_slot.get(argument.slot, [])
    holders = reading.index.holders(argument.slot)
    siblings = [n for n, (other, _) in enumerate(reading.turn.triples()) if other is act]
    of_act = Description([c for c in reading.clues if c.triple in siblings])
    alone = Description([clue])
    part = next((p for p in reading.parts if _covers(p, clue, start, end)), Description())
    twins = [a for _, a in reading.turn.triples() if a.slot == argument.slot and a is not argument]
    before = {cue for back in (1, 2, 3, 4) for cue in finder.token(start - back).cues}
    after = {cue for ahead in (0, 1) for cue in finder.token(end + ahead).cues}
    facts = {
        "fills": argument.fills,
        "has a value": argument.value is not None,
        "in the text": end > start,
        "anaphor": argument.slot == ANAPHOR,
        "mention": argument.slot == MENTION,
        "numeric": bool(said.numbers),
        "boolean": said.flag is not None,
        "negative": any(n < 0 for n in said.numbers),
        "part of a pointer": argument.value is not None and clue.triple is None,
        "matches": max(clue.scores.values(), default=0),
        "matches another slot": clue.crossed,
        "known slot": bool(holders),
        "slot given twice": bool(twins),
        "other value is new": any(not _is_held(reading, twin) for twin in twins),
        "in the first part": bool(reading.parts) and part is reading.parts[0],
        "in the last part": bool(reading.parts) and part is reading.parts[-1],
        "after but": any("but" in token.cues for token in reading.tokens[:start]),
        **{f"follows {cue}": cue in before for cue in ("same", "back", "deny", "change", "the")},
        **{f"precedes {cue}": cue in after for cue in ("goal", "offer")},
    }
    frames: dict[str, Support] = {
        "same value": same,
        "similar value": alike,
        "matches": clue.scores,
        "own value": clue.own,
        "has the slot": holders,
        "lacks the slot": set(range(len(layout.frames))) - holders,
        "differs": holders - same,
        "contradicts": {i for i in holders if alike.get(i, 0) < MATCH},
        "incomparable": {
            i for h in holdings if bool(h.value.numbers) != bool(said.numbers) for i in h.frames
        },
        "first to hold": [
            h.frames[0] for h in holdings if (same or {layout.turn.active}).intersection(h.frames)
        ],
        "best offer": alone.offers(layout),
        "latest to fit": layout.last_touched(alone.fitting(range(len(layout.frames)))),
        "latest goal to fit": alone.goal(layout),
        "fits the act": of_act.fitting(range(len(layout.frames))),
        "meant by its part": part.meant(layout),
    }
    return TripleEvidence(start, {name: float(value) for name, value in facts.items()}, frames)


def _covers(part: Description, clue: Clue, start: int, end: int) -> bool:
    if clue.triple is not None:
        return any(other is clue for other in part.clues)
    items = [*part.clues, *filter(None, [part.selector])]
    return any(item.start < end and item.end > start for item in items)


def _is_held(reading: Reading, argument: Argument) -> bool:
    key = profile(argument.value, reading.lexicon).key
    return any(held.value.key == key for held in reading.index.by_slot.get(argument.slot, ()))


def _facts(reading: Reading, triples: list[TripleEvidence]) -> dict[str, float]:
    turn, layout, tokens, whole = reading.turn, reading.layout, reading.tokens, reading.whole
    free = [token for at, token in enumerate(tokens) if at not in reading.finder.taken]
    words = [token for token in free if token.word.isalpha()]
    cues = {cue for token in free for cue in token.cues}
    positions = [s for s in reading.selectors if not s.order]
    scales = [s for s in reading.selectors if s.order]
    intent_cues = {cue for *_, cue in reading.lexicon.cues.find(name_words(turn.intent))}
    in_view = len(layout.roots(layout.standing(layout.listed)))
    named_parts = sum(part.selector is None for part in reading.parts)
    facts = {
        **{act: turn.has(act) for act in ACTS},
        **{f"cue {cue}": cue in cues for cue in CUES},
        "tagged word accepts": any("accept" in token.cues for token in tokens),
        "several acts": len(turn.acts) > 1,
        "intent goes back": bool(intent_cues & {"back", "previous"}),
        "answering": turn.answering,
        "list is fresh": bool(turn.shown) and turn.shown_age == 0,
        "list is recent": bool(turn.shown) and turn.shown_age == 1,
        "list is newer than the active": turn.shown_at > turn.frames[turn.active].visited,
        "offer is active": turn.frames[turn.active].is_offer,
        "choosing": bool(turn.pending),
        "two in view": in_view == 2,
        "more in view": in_view > 2,
        "no words": not tokens,
        "known words": sum(t.word in reading.lexicon.common for t in words) / max(len(words), 1),
        "has an intent": bool(turn.intent),
        "short": len(tokens) <= 4,
        "long": len(tokens) > 16,
        "idiom": any(token.idiom for token in tokens),
        "names a slot": any(reading.finder.named),
        "fills": any(triple.facts["fills"] for triple in triples),
        "slot given twice": any(triple.facts["slot given twice"] for triple in triples),
        "anaphor": any(triple.facts["anaphor"] for triple in triples),
        "clues": min(len(whole.clues), 4) / 2,
        "a clue fits nothing": any(not clue.scores for clue in whole.clues),
        "names an offer": whole.names_offer(layout),
        "parts": min(len(reading.parts), 4) / 2,
        "one named part": named_parts == 1,
        "named parts": named_parts > 1,
        "position": bool(positions),
        "definite position": any(s.definite for s in positions),
        "tagged position": any(s.tagged for s in positions),
        "first": any(s.position == 1 for s in positions),
        "last": any(s.position == -1 for s in positions),
        "position of a goal": any(_next_to(reading, s.end, "goal") for s in positions),
        "position of an offer": any(_next_to(reading, s.end, "offer") for s in positions),
        "position is mine": any(
            "mine" in reading.finder.token(s.start - 1).cues for s in positions
        ),
        "scale": bool(scales),
        "definite scale": any(s.definite for s in scales),
        "inflected scale": any(s.inflected for s in scales),
    }
    return {name: float(value) for name, value in facts.items()}


def _next_to(reading: Reading, at: int, cue: str) -> bool:
    """Whether the next word that is no value has this cue, as in "the first X search"."""
    values = {i for clue in reading.clues for i in range(clue.start, clue.end)}
    while at in values:
        at += 1
    return cue in reading.finder.token(at).cues
