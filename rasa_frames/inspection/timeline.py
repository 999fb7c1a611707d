"""A conversation turn by turn: what each message did to the frames, and what the bot then did."""

from dataclasses import dataclass, field

from rasa_frames.dialogues.steps import MENUS
from rasa_frames.inspection.grounds import Grounds, read_grounds
from rasa_frames.inspection.sources import Log
from rasa_frames.inspection.spans import Span, final_store, read_spans
from rasa_frames.memory.codec import Json, read
from rasa_frames.memory.frame import Frame, Kind
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.memory.store import FrameStore

RESETS = {"restart": "Restart", "session_started": "New session", "reset_slots": "All slots reset"}


@dataclass(frozen=True)
class Reply:
    text: str
    buttons: tuple[tuple[str, str], ...] = ()
    """The title and the payload of each button, quick reply and card."""


@dataclass(frozen=True)
class Move:
    """An action left another frame active."""

    action: str
    store: FrameStore


@dataclass
class Turn:
    number: int
    text: str
    intent: str | None
    grounds: Grounds | None
    """None where the tracker was not asked, or the message was a button's payload."""
    before: FrameStore
    heard: FrameStore
    """The frames as the message left them, before any action."""
    store: FrameStore
    """The frames once the bot had answered."""
    undone: bool = False
    moves: list[Move] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return self.heard.event.kind

    @property
    def chosen(self) -> Frame:
        return self.heard.active

    @property
    def referenced(self) -> list[Frame]:
        return self.heard.existing(self.heard.event.referenced)


@dataclass
class Reset:
    name: str
    store: FrameStore
    """The frames just before."""
    erased: bool = False
    replies: list[Reply] = field(default_factory=list)


@dataclass(frozen=True)
class Timeline:
    id: str
    entries: list[Turn | Reset]
    store: FrameStore
    """The frames at the end."""
    warnings: list[str]
    spans: list[Span]


def replay(log: Log) -> Timeline:
    """Raises ValueError for a malformed event."""
    spans = read_spans(log)
    entries: list[Turn | Reset] = []
    turn, turns = None, 0
    for span in spans:
        try:
            if span.is_message:
                turns += 1
                entries.append(turn := _read_turn(turns, span))
            elif span.is_waiting:
                turn = None
            elif turn:
                _follow(turn, span)
            _add_events(entries, span)
        except ValueError as error:
            raise log.error(span.number, error) from error
    store = final_store(log, spans)
    warnings = _store_warnings([*(span.after.store for span in spans), store])
    return Timeline(log.id, entries, store, [*_cut_warnings(log, spans), *warnings], spans)


def is_same(one: Frame, other: Frame) -> bool:
    """An empty goal is made anew whenever it is asked for."""
    return one.id == other.id or one.is_empty and other.is_empty


def _read_turn(number: int, span: Span) -> Turn:
    parsed = read(span.opening, "parse_data", dict, {})
    intent = read(read(parsed, "intent", dict, {}), "name", str, None)
    text, heard = span.opening.get("text") or "", span.after.store
    grounds = read_grounds(parsed)
    return Turn(number, text, intent, grounds, span.before.store, heard, heard, span.undone)


def _follow(turn: Turn, span: Span) -> None:
    if not is_same(turn.store.active, span.after.store.active):
        turn.moves.append(Move(span.action or "", span.after.store))
    turn.store = span.after.store


def _add_events(entries: list[Turn | Reset], span: Span) -> None:
    for event in span.of_kind("bot", *RESETS):
        last = entries[-1] if entries else None
        if event["event"] == "bot":
            if last is None:
                entries.append(last := Reset("Start", FrameStore()))
            last.replies.append(_read_reply(event))
            continue
        # Every conversation, and every restart, begins with a session.
        opens = last is None or isinstance(last, Reset) and last.name in ("Start", "Restart")
        if not (opens and event["event"] == "session_started"):
            held = {frame.id for frame in span.before.store.frames.values() if not frame.is_empty}
            erased = bool(held) and held.isdisjoint(span.after.store.frames)
            entries.append(Reset(RESETS[event["event"]], span.before.store, erased))


def menus_of(event: Json) -> dict[str, list[Json]]:
    """A bot message's buttons, quick replies and cards. A channel may take any shape there."""
    data = read(event, "data", dict, {})
    found = {key: data.get(key) for key in MENUS}
    menus = {
        key: [item for item in items if isinstance(item, dict) and "title" in item]
        for key, items in found.items()
        if isinstance(items, list)
    }
    return {key: items for key, items in menus.items() if items}


def _read_reply(event: Json) -> Reply:
    items = (item for items in menus_of(event).values() for item in items)
    buttons = tuple((str(item["title"]), str(item.get("payload") or "")) for item in items)
    return Reply(event.get("text") or "", buttons)


def _cut_warnings(log: Log, spans: list[Span]) -> list[str]:
    if not is_cut(spans):
        return []
    cut = "This conversation is cut: what came before is missing, and turns count from the cut."
    if log.is_from_store:
        return [f"{cut} The tracker store holds no more."]
    return [f"{cut} `rasa-frames inspect --id` reads it all from the tracker store."]


def is_cut(spans: list[Span]) -> bool:
    """Whether the log lacks its start. A new session that carried no frames cannot be told."""
    first = next((span for span in spans if span.opening or span.of_kind("session_started")), None)
    if first is None:
        return False
    if first.opening and first.action != "action_session_start":
        return True
    # A first session is no policy's choice, while one after a restart is a follow-up action.
    is_later = first.opening.get("policy") is not None
    return is_later or any(event["name"] == STORE_SLOT for event in first.of_kind("slot"))


def _store_warnings(stores: list[FrameStore]) -> list[str]:
    if any(store.newer is not None for store in stores):
        return ["Some frames have a newer format and are not shown. Upgrade rasa_frames."]
    if any(store.damaged for store in stores):
        return ["The slot `frames` was given something unreadable, which is left out."]
    if not any(store.settings.slots for store in stores):
        return ["Nothing was written to the slot `frames`. Is FrameTracker in the pipeline?"]
    return []
