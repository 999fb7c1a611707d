"""A conversation as one self-contained web page."""

import json
from pathlib import Path

from rasa_frames.inspection import outline
from rasa_frames.inspection.timeline import Reset, Timeline, Turn
from rasa_frames.memory.codec import Json
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.store import FrameStore

_TEMPLATE = Path(__file__).with_name("page.html")


def page(timeline: Timeline) -> str:
    cards = _Cards()
    entries = [_entry(entry, cards) for entry in timeline.entries]
    end = {"tree": cards.tree(timeline.store), "active": timeline.store.active_id}
    content = {
        "id": timeline.id,
        "warnings": timeline.warnings,
        "entries": entries,
        "end": end,
        "cards": [json.loads(card) for card in cards.cards],
        "trees": list(cards.trees),
    }
    # With no `<`, nothing in the data can end its script element. The page sets only textContent.
    data = json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")
    return _TEMPLATE.read_text(encoding="utf-8").replace("{{conversation}}", data)


class _Cards:
    """Numbers each distinct state of a frame and of the tree, since most turns change neither."""

    def __init__(self) -> None:
        self.cards: dict[str, int] = {}
        self.trees: dict[tuple[tuple[int, ...], ...], int] = {}

    def tree(self, store: FrameStore) -> int:
        tree = tuple(
            tuple(self._card(frame, store) for frame in (goal, *offers))
            for goal, offers in outline.branches(store).items()
        )
        return self.trees.setdefault(tree, len(self.trees))

    def _card(self, frame: Frame, store: FrameStore) -> int:
        card = {
            "id": frame.id,
            "number": frame.number,
            "isOffer": frame.is_offer,
            "values": outline.own_values(frame),
            "marks": outline.marks(frame, store),
        }
        return self.cards.setdefault(json.dumps(card), len(self.cards))


def _entry(entry: Turn | Reset, cards: _Cards) -> Json:
    if isinstance(entry, Reset):
        return {"reset": outline.reset_line(entry), "replies": entry.replies}
    return {
        "number": entry.number,
        "text": entry.text,
        "intent": entry.intent,
        "undone": entry.undone,
        "kind": entry.kind,
        "target": outline.target(entry),
        "grounds": outline.grounds(entry),
        "replies": entry.replies,
        "tree": cards.tree(entry.store),
        "active": entry.active.id,
        "previous": entry.store.event.previous,
        "referenced": [frame.id for frame in entry.referenced],
    }
