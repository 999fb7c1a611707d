"""What going back means for the running form. It never commits anything."""

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, Event, SlotSet

from rasa_frames.memory.frame import Values
from rasa_frames.memory.restore import unvalidated, would_submit
from rasa_frames.memory.settings import REQUESTED_SLOT
from rasa_frames.memory.store import FrameStore


def form_events(
    store: FrameStore, domain: Domain, running: str | None, slots: Values, has_new_values: bool
) -> list[Event]:
    """The events that go with restoring the active frame. `slots` are as the turn leaves them."""
    settings = store.settings
    task = settings.task(store.active.task)

    def submits(form: str) -> bool:
        return would_submit(store, domain.required_slots_for_form(form), slots)

    if has_new_values and task.form and not (submits(task.form) or unvalidated(store)):
        # A form that is active before the message validates its new values and no others.
        return [] if running == task.form else enter(task.form)
    if running not in domain.form_names:
        return []
    assert running is not None
    is_foreign = settings.task_of_form(running) not in (None, task)
    return enter(None) if is_foreign or submits(running) or unvalidated(store) else []


def enter(form: str | None) -> list[Event]:
    return [ActiveLoop(form), SlotSet(REQUESTED_SLOT, None)]
