"""A conversation's frames, for custom actions."""

import json
from collections.abc import Iterable, Mapping, Sequence

from rasa_sdk import Tracker
from rasa_sdk.events import SlotSet

from rasa_frames.actions import phrases
from rasa_frames.actions.event import TurnEvent, read_event
from rasa_frames.actions.paging import Pages, check_marks
from rasa_frames.memory import forgetting, goals, patches
from rasa_frames.memory.consent import Consent
from rasa_frames.memory.eviction import limit_bytes, size_of
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.history import History, read_history, store_values
from rasa_frames.memory.identity import put_records
from rasa_frames.memory.lists import pages
from rasa_frames.memory.reconcile import reconcile
from rasa_frames.memory.restore import restored_slots
from rasa_frames.memory.settings import FRAME_ENTITY, STORE_SLOT, Task
from rasa_frames.memory.store import FrameStore, new_id
from rasa_frames.memory.values import differing, present, storable

Event = dict[str, object]
"""A Rasa event, as `SlotSet` makes it."""


class Frames:
    """Reads and changes the frames. Changes last only if the action returns `events()`.

    def run(self, dispatcher, tracker, domain):
        frames = Frames.of(tracker)
        for offer in frames.offer(search(frames.active.constraints)):
            dispatcher.utter_message(text=offer.fields["name"])
        return frames.events()
    """

    def __init__(self, tracker: Tracker) -> None:
        value = tracker.slots.get(STORE_SLOT)
        # In a validator, rasa_sdk may have put a bare patch in the slot.
        whole = value is None or isinstance(value, dict) and "frames" in value
        self._stored = patches.fold([value] if whole else store_values(tracker.events) or [value])
        history = History(event_is_current=True)
        if tracker.events:
            history = read_history(reversed(tracker.events), self._stored.applied)
        self.store: FrameStore = reconcile(self._stored, history, tracker.slots)
        self._tracker = tracker
        self._slots: dict[str, object] = {}
        self._batches: dict[str, str] = {}
        self._loop_events: list[Event] = []
        self._rewritten = False
        self.event: TurnEvent = read_event(self.store, tracker)
        phrases.language.set(self.store.settings.language)
        self._pages = Pages(self.store, self.event)

    @classmethod
    def of(cls, tracker: Tracker) -> "Frames":
        """The frames as they stand when an action runs: `Frames.of(tracker).active`."""
        return cls(tracker)

    @property
    def active(self) -> Frame:
        """The goal or the offer that the user is at: `frames.active.values["city"]`."""
        return self.store.active

    @property
    def goals(self) -> list[Frame]:
        """The user's goals, oldest first."""
        return self.store.goals

    @property
    def offers(self) -> list[Frame]:
        """The bot's offers, oldest first."""
        return self.store.offers

    @property
    def shown(self) -> list[Frame]:
        """The frames last offered or shown, in order."""
        return self.store.existing(self.store.shown)

    @property
    def task(self) -> Task:
        """The active frame's task: its `name`, `slots` and `form`."""
        return self.store.settings.task(self.active.task)

    def get(self, id: str | None) -> Frame | None:
        """The frame with this id, as in `frames.get(offer.parent)`."""
        return self.store.frames.get(id or "")

    def find(self, /, **values: object) -> list[Frame]:
        """The goals and offers that have these values, oldest first: `find(city="Rome")`."""
        return [f for f in self.store.frames.values() if not differing(f.values, values)]

    def listed(self, name: str | None = None) -> list[Frame]:
        """The frames of the latest list of this name, over all its pages: `listed("basket")`."""
        return self.store.existing(
            dict.fromkeys(id for page in pages(self.store.lists, name) for id in page.frames)
        )

    def offer(
        self,
        items: Iterable[Values],
        *,
        key: str | Sequence[str] | None = None,
        name: str | None = None,
        next_page: bool | None = None,
        start: int | None = None,
    ) -> list[Frame]:
        """Adds offers to the active goal. List them to the user in this order.

        `key` is the field, or the fields, that identify a record: one that was offered before
        is then the same frame, with its new values. The other options are those of `show`.

            frames.offer(response.json()["products"], key="sku", start=6)
        """
        if isinstance(items, Mapping):
            raise ValueError("`offer` takes a list of dicts, as in offer([{'name': 'Plaza'}]).")
        check_marks(name, start)
        limits = self.store.settings.limits
        most = min(limits.offers, limits.frames - 1)
        taken = [item for item, _ in zip(items, range(most + 1), strict=False)]
        if len(taken) > most:
            raise ValueError(f"Cannot offer more than {most} frames at once: see `limits.offers`.")
        records = [storable(item, limits.value_bytes) for item in taken]
        if limits.total_bytes and (size := sum(map(size_of, records))) > limits.total_bytes:
            raise ValueError(f"Cannot offer {size} bytes at once: see `limits.total_bytes`.")
        if not records:
            return []
        batch = self._batches.setdefault(self.active.id, new_id())
        offers = put_records(self.store, records, key, batch)
        self._pages.extend(offers, name, next_page, start)
        return offers

    def show(
        self,
        frames: Iterable[Frame],
        *,
        name: str | None = None,
        next_page: bool | None = None,
        start: int | None = None,
    ) -> None:
        """Records that the bot lists these frames, so that "the second one" counts among them.

        `name` is what the user may call the list. `next_page` says whether it continues the
        latest list of that name; by default it does after `request_alts`. `start` is the number
        that the user sees beside its first frame.

            frames.show(frames.listed("basket"), name="basket")
        """
        check_marks(name, start)
        self._pages.show([self._current(frame) for frame in frames], name, next_page, start)

    def set_list(self, name: str, frames: Iterable[Frame]) -> None:
        """Sets a named list without showing it. A bare position counts where it did.

        frames.set_list("basket", [*frames.listed("basket"), *frames.event.meant])
        """
        check_marks(name or "", None)
        self._pages.set(name, [self._current(frame) for frame in frames])

    def update(self, frame: Frame, values: Values) -> Frame:
        """Adds or corrects values; None removes one: `update(offer, {"price": 1400})`."""
        frame = self._current(frame)
        values = storable(values, self.store.settings.limits.value_bytes)
        tracked = self.store.settings.task(frame.task).slots
        asked = {k: v for k, v in values.items() if k in tracked and not frame.is_offer}
        own = {k: v for k, v in values.items() if k not in asked}
        notes = [*frame.noted, *(k for k in own if frame.is_offer and k not in frame.fields)]
        frame = self.store.change(
            frame,
            noted=tuple(k for k in dict.fromkeys(notes) if own.get(k, True) is not None),
            constraints=present({**frame.constraints, **asked}) if asked else frame.constraints,
            fields=present({**frame.fields, **own}),
        )
        if own:
            limit_bytes(self.store, keep={frame.id})
        if frame.id == self.active.id:
            self._set({slot: frame.values.get(slot) for slot in values if slot in tracked})
        return frame

    def switch(self, frame: Frame) -> Frame:
        """Makes a frame active and restores its slots. A finished goal is reopened as a copy.

        frames.switch(frames.goals[0])
        """
        left = self.active
        frame = self.store.activate(goals.reopen(self.store, self._current(frame)))
        # Only a form that has let this action run may be left. In a validator that would submit it.
        loop = self._tracker.active_loop_name if self._tracker.active_loop.get("rejected") else None
        consent = Consent(self.store, self._live(), loop)
        consent.restore(left, restored_slots(self.store.settings, frame, left, self._live()))
        self._set(consent.slots)
        self._loop_events += [event for event in consent.events if event["event"] != "slot"]
        return frame

    def forget(
        self, frame: Frame | None = None, *, slot: str | None = None, everything: bool = False
    ) -> None:
        """Drops a frame (a goal with its offers), one slot's values everywhere, or everything.

        frames.forget(slot="card_number")
        """
        if (frame is not None) + (slot is not None) + everything != 1:
            raise ValueError("Give `forget` one of: a frame, slot='name' or everything=True.")
        settings = self.store.settings
        if slot is not None:
            forgetting.forget_slot(self.store, slot)
            unset = [slot] if slot in settings.slots else []
        else:
            doomed = [self._current(frame)] if frame else list(self.store.frames.values())
            unset = forgetting.forget_frames(self.store, doomed, self._live())
        self._set({name: settings.initial.get(name) for name in unset})
        self._rewritten = True

    def payload(self, frames: Frame | Iterable[Frame], intent: str | None = None) -> str:
        """A button's payload that names frames. By default it switches to one.

        {"title": offer.fields["name"], "payload": frames.payload(offer)}
        """
        intent = intent or self.store.settings.intents.get("switch_frame", "switch_frame")
        named = frames.id if isinstance(frames, Frame) else [frame.id for frame in frames]
        return f"/{intent}{json.dumps({FRAME_ENTITY: named})}"

    def events(self) -> list[Event]:
        """Plain Rasa events for all the changes so far."""
        if self._stored.newer is not None:
            return []
        value = self._snapshot() if self._rewritten else patches.diff(self._stored, self.store)
        slots = [SlotSet(name, value) for name, value in self._slots.items()]
        return self._loop_events + slots + ([SlotSet(STORE_SLOT, value)] if value else [])

    def keep(self, *, with_slots: bool = False) -> list[Event]:
        """Events that carry the frames past `AllSlotsReset`, `SessionStarted` or `Restarted`.

        Return them after that event, in place of `events()`. The conversation goes on from an
        empty goal, or `with_slots` from the active frame.

            return [AllSlotsReset(), *frames.keep()]
        """
        if self._stored.newer is not None:
            values = store_values(self._tracker.events) or [self._stored.newer]
            return [SlotSet(STORE_SLOT, value) for value in values]
        if not (with_slots or self.active.is_empty):
            self.store.activate(self.store.add_goal({}))
        slots = restored_slots(self.store.settings, self.active, self.active, {})
        Consent(self.store, self._live(), None).keep(slots)
        events = [SlotSet(name, value) for name, value in slots.items()]
        return [*events, SlotSet(STORE_SLOT, self._snapshot())]

    def _snapshot(self) -> Event:
        return patches.snapshot(self.store) | {"id": new_id()}

    def _current(self, frame: Frame) -> Frame:
        if not isinstance(frame, Frame) or frame.id not in self.store.frames:
            raise ValueError(f"Expected a frame of this conversation, not {frame!r}.")
        return self.store.frames[frame.id]

    def _live(self) -> dict[str, object]:
        return {**self._tracker.slots, **self._slots}

    def _set(self, slots: Values) -> None:
        self._slots |= differing(self._live(), slots)
