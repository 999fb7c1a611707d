"""Making a Turn from a store and a message."""

from collections.abc import Iterable

from rasa_frames.memory.store import FrameStore
from rasa_frames.reading.turn import Act, Page, Turn


def make_turn(
    store: FrameStore,
    text: str,
    acts: Iterable[Act],
    *,
    shown_age: int = 0,
    answering: bool = False,
    intent: str = "",
) -> Turn:
    """`store.event` must still be that of the turn before."""
    active = store.active
    place = {id: i for i, id in enumerate(store.frames)}

    def places(ids: Iterable[str]) -> tuple[int, ...]:
        return tuple(place[id] for id in ids if id in place)

    referenced = places(store.event.referenced)
    return Turn(
        text=text[: store.settings.limits.text_chars],
        acts=tuple(acts),
        frames=tuple(store.frames.values()),
        active=place[active.id],
        clock=store.clock + 1,
        shown=places(store.shown),
        shown_at=store.shown_at,
        shown_age=shown_age,
        pending=referenced if store.event.kind == "ambiguous" else (),
        discussed=referenced if store.event.kind == "referenced" else (),
        answering=answering,
        intent=intent,
        pages=tuple(
            Page(
                places(shown.frames),
                shown.name,
                shown.page,
                shown.start,
                place.get(shown.goal or ""),
            )
            for shown in store.lists
        ),
    )
