"""A conversation as one self-contained web page."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from rasa_frames.inspection import outline
from rasa_frames.inspection.grounds import percent
from rasa_frames.inspection.timeline import Reset, Timeline, Turn, is_same
from rasa_frames.memory.codec import Json
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.store import FrameStore

_FOLDER = Path(__file__).parent

Roles = dict[str, list[str]]
"""Frame id -> what the frame is to one turn."""


def page(timeline: Timeline) -> str:
    cards, store = _Cards(), timeline.store
    entries = [_entry(entry, cards) for entry in timeline.entries]
    roles = {store.active.id: ["active"]}
    end = {"tree": cards.tree(store), "focus": cards.focus(roles, [store]), "roles": roles}
    content = {
        "id": timeline.id,
        "warnings": timeline.warnings,
        "entries": entries,
        "end": end,
        "cards": cards.cards,
        "trees": list(cards.trees),
    }
    parts = {
        # With no `<`, nothing in the data can end its script element. The page sets only text.
        "conversation": json.dumps(content, separators=(",", ":")).replace("<", "\\u003c"),
        "style": _read("page.css"),
        "script": _read("page.js"),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda place: parts[place[1]], _read("page.html"))


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


class _Cards:
    """Numbers each distinct state of a frame and of the tree, since most turns change neither."""

    def __init__(self) -> None:
        self.cards: list[Json] = []
        self.trees: dict[tuple[tuple[int, ...], ...], int] = {}
        self._numbers: dict[tuple[Frame, tuple[str, ...]], int] = {}

    def tree(self, store: FrameStore) -> int:
        tree = tuple(
            tuple(self._card(frame, store) for frame in (goal, *offers))
            for goal, offers in outline.branches(store).items()
        )
        return self.trees.setdefault(tree, len(self.trees))

    def focus(self, roles: Roles, stores: list[FrameStore]) -> list[list[int]]:
        """The frames that have a role, each offer under its goal, as the first store has them."""
        groups: dict[str, list[int]] = {}
        for id in roles:
            store = next(store for store in stores if id in store.frames)
            frame = store.frames[id]
            goal = store.goal_of(frame)
            group = groups.setdefault(goal.id, [self._card(goal, store)])
            if goal is not frame:
                group.append(self._card(frame, store))
        return [
            [goal, *sorted(offers, key=lambda card: self.cards[card]["number"])]
            for goal, *offers in groups.values()
        ]

    def _card(self, frame: Frame, store: FrameStore) -> int:
        marks = tuple(outline.marks(frame, store))
        if (frame, marks) not in self._numbers:
            self._numbers[frame, marks] = len(self.cards)
            self.cards.append(
                {
                    "id": frame.id,
                    "number": frame.number,
                    "isOffer": frame.is_offer,
                    "values": outline.own_values(frame),
                    "marks": marks,
                }
            )
        return self._numbers[frame, marks]


def _entry(entry: Turn | Reset, cards: _Cards) -> Json:
    replies = [asdict(reply) for reply in entry.replies]
    if isinstance(entry, Reset):
        return {"reset": outline.reset_line(entry), "replies": replies}
    roles, grounds = _roles(entry), entry.grounds
    has_both = grounds and grounds.confidence is not None
    return {
        "number": entry.number,
        "text": entry.text,
        "intent": entry.intent,
        "undone": entry.undone,
        "kind": entry.kind,
        "target": _phrase(outline.target(entry)),
        "sureness": outline.sureness(entry),
        "doubt": percent(grounds.doubt) if grounds and has_both and grounds.doubt else None,
        "reasons": outline.reasons(entry),
        "scores": {id: percent(score) for id, score in grounds.scores.items()} if grounds else {},
        "moves": [_phrase(outline.move_line(move)) for move in entry.moves],
        "replies": replies,
        "tree": cards.tree(entry.store),
        "focus": cards.focus(roles, [entry.store, entry.heard, entry.before]),
        "roles": roles,
    }


def _roles(turn: Turn) -> Roles:
    active, previous = turn.store.active, turn.before.active
    pointed = "candidate" if turn.kind == "ambiguous" else "referenced"
    found = [(frame, pointed) for frame in turn.referenced]
    if not (is_same(turn.chosen, active) or is_same(turn.chosen, previous)):
        found.append((turn.chosen, "chosen"))
    found.append((active, "active"))
    if not (previous.is_empty or is_same(previous, active)):
        found.append((previous, "previous"))
    roles: Roles = {}
    for frame, role in found:
        roles.setdefault(frame.id, []).append(role)
    return roles


def _phrase(phrase: outline.Phrase) -> list[Json]:
    return [{"text": part, "isName": isinstance(part, outline.Name)} for part in phrase]
