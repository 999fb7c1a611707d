"""Turning what one action offers and shows into lists and pages."""

from collections.abc import Sequence

from rasa_frames.actions.event import TurnEvent
from rasa_frames.memory.frame import Frame, Listing
from rasa_frames.memory.lists import pages, with_lists
from rasa_frames.memory.store import FrameStore


def check_marks(name: str | None, start: int | None) -> None:
    if name is not None and not (isinstance(name, str) and name.strip()):
        raise ValueError(f"A list's `name` must be a word such as 'basket', not {name!r}.")
    if start is not None and (type(start) is not int or start < 0):
        raise ValueError(f"`start` must be the number of the list's first item, not {start!r}.")


class Pages:
    """The user sees all that one action offers under one name as one list."""

    def __init__(self, store: FrameStore, event: TurnEvent) -> None:
        self._store, self._event = store, event
        self._earlier = store.lists
        self._own: dict[str | None, Listing] = {}
        self._unshown: dict[str | None, Listing] = {}

    def extend(
        self, frames: Sequence[Frame], name: str | None, next_page: bool | None, start: int | None
    ) -> None:
        if own := self._own.get(name):
            frames, start = [*self._store.existing(own.frames), *frames], own.start
        self.show(frames, name, next_page, start)

    def show(
        self, frames: Sequence[Frame], name: str | None, next_page: bool | None, start: int | None
    ) -> None:
        store, own = self._store, self._own.get(name)
        earlier = [page for page in pages(self._earlier, name) if page.at]
        if own and next_page is None:
            page = own.page
        else:
            page = self._page(tuple(frame.id for frame in frames), earlier, next_page)
        store.show(frames, name, page, 1 if start is None else start)
        self._unshown.pop(name, None)
        self._own.pop(name, None)
        self._own[name] = store.lists[-1]
        self._settle()

    def set(self, name: str, frames: Sequence[Frame]) -> None:
        ids = tuple(dict.fromkeys(frame.id for frame in frames))
        self._unshown[name] = Listing(ids, 0, name, goal=self._store.common_goal(ids))
        self._settle()

    def _settle(self) -> None:
        """Starts over from the lists before this action, as a reader of its patch will."""
        self._store.lists = with_lists(
            self._earlier, [*self._own.values(), *self._unshown.values()]
        )

    def _page(self, ids: tuple[str, ...], earlier: list[Listing], next_page: bool | None) -> int:
        if not earlier or next_page is False:
            return 1
        last = earlier[-1]
        if ids == last.frames:
            return last.page
        if next_page is None:
            goals = {self._store.goal_of(f).id for f in (self._store.active, self._event.previous)}
            is_new = not {id for page in earlier for id in page.frames}.issuperset(ids)
            next_page = self._event.act == "request_alts" and last.goal in goals and is_new
        return last.page + 1 if next_page else 1
