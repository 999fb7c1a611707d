"""The evidence of one triple: what it is like, and how it stands to each frame."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rasa_frames.language.matching import profile, similarity
from rasa_frames.tracking.clues import TELLING_NUMBER, Clue
from rasa_frames.tracking.reading import Description, Reading
from rasa_frames.tracking.selectors import Selector
from rasa_frames.tracking.turn import ANAPHOR, MENTION, Act, Argument

Support = Collection[int] | Mapping[int, float]
"""The frames of which something is true, or how far it is true of each."""

MATCH = 0.6
"""From this similarity on, two values may well be the same."""


@dataclass(frozen=True)
class TripleEvidence:
    token: int
    facts: dict[str, float]
    frames: dict[str, Support]


def triple_evidence(reading: Reading, number: int, act: Act, argument: Argument) -> TripleEvidence:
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
        "small number": not said.month and any(0 <= n < TELLING_NUMBER for n in said.numbers),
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
    items: list[Clue | Selector] = [*part.clues, *filter(None, [part.selector])]
    return any(item.start < end and item.end > start for item in items)


def _is_held(reading: Reading, argument: Argument) -> bool:
    key = profile(argument.value, reading.lexicon).key
    return any(held.value.key == key for held in reading.index.by_slot.get(argument.slot, ()))
