"""From a decision to changes in the store."""

from dataclasses import replace
from typing import Any

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.language.matching import profile, similarity
from rasa_frames.language.phrases import split
from rasa_frames.memory import goals
from rasa_frames.memory.frame import Frame, FrameEvent, Values
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import differing
from rasa_frames.tracking.decision import Decision
from rasa_frames.tracking.index import ValueIndex
from rasa_frames.tracking.triples import MATCH
from rasa_frames.tracking.turn import Turn


def given_values(turn: Turn, decision: Decision) -> dict[str, Any]:
    """The constraints that a turn gives, where each argument fills the slot of its name."""
    pairs = zip(turn.triples(), decision.sets, strict=True)
    return {argument.slot: argument.value for (_, argument), sets in pairs if sets}


def apply(
    store: FrameStore,
    turn: Turn,
    decision: Decision,
    values: Values,
    lexicon: Lexicon,
    form: str | None = None,
    slots: Values | None = None,
) -> FrameEvent:
    """Changes the store, and records the turn's event in it.

    The bot's `form` and `slots` tell which task the values are for, if it has several.
    """
    previous = store.active
    about = [turn.frames[i] for i in decision.about]
    ids = tuple(frame.id for frame in about)
    if decision.move == "go":
        target = turn.frames[decision.frame]
        for source in about:
            values = {**_borrowed(turn, source, target, lexicon), **values}
        store.event = replace(_go(store, target, values, form, slots or {}), referenced=ids)
        return store.event
    if decision.move == "refer" and turn.has("negate"):
        for frame in about:
            store.change(frame, rejected=True)
    kind = "referenced" if decision.move == "refer" else "ambiguous"
    store.event = FrameEvent(kind, previous.id, ids, previous.id)  # type: ignore[arg-type]
    return store.event


def _go(
    store: FrameStore,
    target: Frame,
    values: Values,
    form: str | None,
    slots: Values,
) -> FrameEvent:
    previous = store.active
    switching = target.id != previous.id
    if switching:
        task = store.settings.task(target.task)
        values = {slot: value for slot, value in values.items() if slot in task.slots}
        base = target if differing(target.values, values) else goals.reopen(store, target)
        if base.rejected:
            base = store.change(base, rejected=False)
    elif (meant := goals.task_for(store, values, form)) is not None:
        values = {slot: value for slot, value in values.items() if slot in meant.slots}
        base = goals.base_for(store, meant, slots, values)
    else:
        base, values = previous, {}
    changes = differing(base.values, values)
    kind = goals.constrain(store, base, values)
    if switching and kind == "same":
        kind = "switched"
    elif store.active.id == previous.id:
        kind = "same"
    return FrameEvent(kind, previous.id, (), base.id, tuple(changes))


def _borrowed(turn: Turn, source: Frame, target: Frame, lexicon: Lexicon) -> dict[str, Any]:
    """The constraints that the text names; if it names none, all but those that name the source."""
    index = ValueIndex([source], lexicon)
    words = [word for word, _, _ in split(turn.text)]
    said = [profile(argument.value, lexicon) for _, argument in turn.triples()]
    offered = {
        slot: value
        for slot, value in source.values.items()
        if all(similarity(one, profile(value, lexicon), lexicon) < MATCH for one in said)
    }
    named = {slot for word in words for slot in index.slots_named(word)} & offered.keys()
    return differing(
        target.values, {slot: offered[slot] for slot in offered if slot in named or not named}
    )
