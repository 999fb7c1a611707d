"""Making a Turn from a store and a message."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.store import FrameStore
from rasa_frames.reading.reading import Reading
from rasa_frames.reading.turn import Act, Page, Turn
from rasa_frames.tracking.reach import reached
from rasa_frames.tracking.shortlist import WHOLE_UP_TO, Shortlist


def make_turn(
    store: FrameStore,
    text: str,
    acts: Iterable[Act],
    *,
    shown_age: int = 0,
    answering: bool = False,
    intent: str = "",
    lexicon: Lexicon | None = None,
    named: Iterable[Any] = (),
) -> Turn:
    """`store.event` must still be that of the turn before.

    With a `lexicon`, a turn of a long conversation has only a shortlist of the frames, and those
    `named` by id. Once it is read, ask `widened` whether that was enough.
    """
    active, text, acts = store.active, text[: store.settings.limits.text_chars], tuple(acts)
    frames: Sequence[Frame] = tuple(store.frames.values())
    if lexicon and len(frames) > WHOLE_UP_TO:
        shortlist = Shortlist(store, text, acts, lexicon)
        frames = shortlist.frames(shortlist.likely().union(map(str, named)))
    return Turn(
        text=text,
        acts=acts,
        clock=store.clock + 1,
        shown_at=store.shown_at,
        shown_age=shown_age,
        answering=answering,
        intent=intent,
        **_placed(store, frames, active),
    )


def widened(store: FrameStore, reading: Reading | None) -> Turn | None:
    """The turn with more frames, if it reaches past its shortlist: "the second on page 3"."""
    if reading is None or len(reading.turn.frames) == len(store.frames):
        return None
    turn = reading.turn
    shortlist = Shortlist(store, turn.text, turn.acts, reading.sentence.lexicon)
    held = {frame.id for frame in turn.frames}
    if not (missing := (reached(reading, shortlist) - held) & store.frames.keys()):
        return None
    return replace(turn, **_placed(store, shortlist.frames(held | missing), store.active))


def _placed(store: FrameStore, frames: Sequence[Frame], active: Frame) -> dict[str, Any]:
    """The parts of a Turn that name frames by their index."""
    place = {frame.id: i for i, frame in enumerate(frames)}

    def places(ids: Iterable[str]) -> tuple[int, ...]:
        return tuple([place[id] for id in ids if id in place])

    referenced = places(store.event.referenced)
    return {
        "frames": tuple(frames),
        "active": place[active.id],
        "shown": places(store.shown),
        "pending": referenced if store.event.kind == "ambiguous" else (),
        "discussed": referenced if store.event.kind == "referenced" else (),
        "pages": tuple(
            Page(places(s.frames), s.name, s.page, s.start, place.get(s.goal or ""))
            for s in store.lists
        ),
    }
