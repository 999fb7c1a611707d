"""Replays a conversation's events, to find the frames as each turn left them."""

from dataclasses import dataclass, field

from rasa_frames.inspection.sources import Log
from rasa_frames.memory import patches
from rasa_frames.memory.codec import Json, read, read_names
from rasa_frames.memory.frame import Frame, Kind
from rasa_frames.memory.history import read_history
from rasa_frames.memory.reconcile import reconcile
from rasa_frames.memory.settings import PARSE_KEY, STORE_SLOT
from rasa_frames.memory.store import FrameStore

RESETS = {"restart": "Restart", "session_started": "New session", "reset_slots": "All slots reset"}


@dataclass
class Turn:
    number: int
    text: str
    intent: str | None
    confidence: float | None
    """None where the tracker was not asked, or the message was a button's payload."""
    evidence: tuple[str, ...]
    store: FrameStore = field(default_factory=FrameStore)
    """The frames once the bot had answered."""
    chosen: str | None = None
    """The frame that the message made active, before any action moved on."""
    undone: bool = False
    replies: list[str] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return self.store.event.kind

    @property
    def active(self) -> Frame:
        # A validator that changes a value replaces the frame that the message made.
        return self.store.frames.get(self.chosen or "") or self.store.active

    @property
    def referenced(self) -> list[Frame]:
        return self.store.existing(self.store.event.referenced)


@dataclass
class Reset:
    name: str
    store: FrameStore
    """The frames just before."""
    erased: bool = False
    replies: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Timeline:
    id: str
    entries: list[Turn | Reset]
    store: FrameStore
    """The frames at the end."""
    warnings: list[str]


def replay(log: Log) -> Timeline:
    """Raises ValueError for a malformed event."""
    player = _Player()
    for number, event in enumerate(log.events, 1):
        try:
            player.play(event)
        except ValueError as error:
            raise ValueError(f"Cannot read event {number} of {log.id!r}: {error}.") from error
    player.end_turn()
    store = player.frames(log.slots)
    stores = [*(entry.store for entry in player.entries), store]
    for entry, after in zip(player.entries, stores[1:], strict=True):
        if isinstance(entry, Reset):
            held = {frame.id for frame in entry.store.frames.values() if not frame.is_empty}
            entry.erased = bool(held) and held.isdisjoint(after.frames)
    return Timeline(log.id, player.entries, store, _warnings(stores))


def _warnings(stores: list[FrameStore]) -> list[str]:
    if any(store.newer is not None for store in stores):
        return ["Some frames have a newer format and are not shown. Upgrade rasa_frames."]
    if any(store.damaged for store in stores):
        return ["The slot `frames` was given something unreadable, which is left out."]
    if not any(store.settings.slots for store in stores):
        return ["Nothing was written to the slot `frames`. Is FrameTracker in the pipeline?"]
    return []


class _Player:
    def __init__(self) -> None:
        self.entries: list[Turn | Reset] = []
        self.standing: list[tuple[Json, Turn | None]] = []
        """This session's events that no rewind has undone, and the turn that each began."""
        self.turn: Turn | None = None
        self.turns = 0
        self.folded: tuple[list[object], FrameStore] = ([], FrameStore())

    def play(self, event: Json) -> None:
        kind = read(event, "event", str)
        name = read(event, "name", str) if kind == "slot" else read(event, "name", str, None)
        if kind in (*RESETS, "rewind", "undo", "user") or name == "action_listen":
            self.end_turn()
        if kind == "rewind":
            self._undo("user")
            self._undo("action")
        elif kind == "undo":
            self._undo("action")
        elif kind in RESETS:
            self._reset(event)
        elif kind == "user":
            self.turns += 1
            self.turn = _read_turn(self.turns, event)
            self.entries.append(self.turn)
            self.standing.append((event, self.turn))
        elif kind == "bot":
            if (text := read(event, "text", str, "")) and self.entries:
                self.entries[-1].replies.append(text)
        else:
            if kind == "action" and self.turn and self.turn.chosen is None:
                self.turn.chosen = self.frames().active_id
            self.standing.append(({"value": None} | event, None))

    def end_turn(self) -> None:
        if self.turn:
            self.turn.store, self.turn = self.frames(), None

    def frames(self, final_slots: Json | None = None) -> FrameStore:
        """What an action would get from `Frames.of` now."""
        slots: Json = {}
        values: list[object] = []
        for event, _ in self.standing:
            if event["event"] == "reset_slots":
                slots, values = {}, []
            elif event["event"] == "slot":
                slots[event["name"]] = event["value"]
                if event["name"] == STORE_SLOT:
                    values.append(event["value"])
        if final_slots and final_slots.get(STORE_SLOT) is not None:
            slots, values = final_slots, [final_slots[STORE_SLOT]]
        if values != self.folded[0]:
            self.folded = values, patches.fold(values)
        history = read_history((event for event, _ in reversed(self.standing)), applied=())
        return reconcile(self.folded[1], history, slots)

    def _undo(self, kind: str) -> None:
        while self.standing:
            event, turn = self.standing.pop()
            if turn:
                turn.undone = True
            if event["event"] == kind:
                return

    def _reset(self, event: Json) -> None:
        kind = event["event"]
        last = self.entries[-1] if self.entries else None
        # Every conversation, and every restart, begins with a session.
        is_opening = last is None or isinstance(last, Reset) and last.name == RESETS["restart"]
        if not (kind == "session_started" and is_opening):
            self.entries.append(Reset(RESETS[kind], self.frames()))
        if kind == "reset_slots":
            self.standing.append((event, None))
        else:
            self.standing.clear()


def _read_turn(number: int, event: Json) -> Turn:
    parsed = read(event, "parse_data", dict, {})
    told = read(parsed, PARSE_KEY, dict, {})
    confidence = told.get("confidence")
    if confidence is not None and not (
        isinstance(confidence, int | float) and 0 <= confidence <= 1
    ):
        raise ValueError("`confidence` must be a number from 0 to 1")
    intent = read(read(parsed, "intent", dict, {}), "name", str, None)
    return Turn(
        number, read(event, "text", str, ""), intent, confidence, read_names(told, "evidence")
    )
