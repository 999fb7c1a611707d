"""One user turn: from a message and Rasa's tracker to slot events."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory import patches
from rasa_frames.memory.frame import Frame, FrameEvent
from rasa_frames.memory.history import read_history
from rasa_frames.memory.reconcile import reconcile
from rasa_frames.memory.restore import is_reopened, restored_slots
from rasa_frames.memory.settings import (
    CONSENT,
    EVENT_SLOT,
    PARSE_KEY,
    REQUESTED_SLOT,
    STORE_SLOT,
    Settings,
)
from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline import fallback, forms
from rasa_frames.pipeline.mappings import Entity, Mappings
from rasa_frames.pipeline.options import Options
from rasa_frames.pipeline.utterance import (
    POINTER_ROLE,
    Mention,
    Utterance,
    find_mentions,
    read_message,
    repeated,
    write_entities,
)
from rasa_frames.tracking import changes
from rasa_frames.tracking.context import make_turn
from rasa_frames.tracking.decision import Decision, decide, decide_named
from rasa_frames.tracking.pointers import is_pointer
from rasa_frames.tracking.tracker import Tracker
from rasa_frames.tracking.turn import Act, Turn


@dataclass
class Outcome:
    """All that a turn will do. It is worked out whole first, so that an error leaves no trace."""

    event: FrameEvent = FrameEvent()
    decision: Decision | None = None
    events: list[Event] = field(default_factory=list)
    kept: list[Entity] = field(default_factory=list)
    pointing: list[Entity] = field(default_factory=list)
    restores: bool = False


@dataclass
class TurnHandler:
    options: Options
    domain: Domain
    settings: Settings
    lexicon: Lexicon
    tracker: Tracker

    def handle(self, message: Message, conversation: DialogueStateTracker) -> None:
        if conversation.slots[STORE_SLOT].store.newer is not None:
            unset_event(conversation)
            return
        utterance = heard = read_message(message, self.domain, self.settings)
        outcome = None
        if fallback.is_clarifying(conversation, utterance):
            meant = fallback.clarified(conversation, utterance)
            outcome = LiveTurn(self, fallback.rewound(conversation), meant).run()
            if outcome.restores or outcome.event.referenced:
                outcome.events[:0], heard = fallback.ending(), meant
            else:
                outcome = None
        outcome = outcome or LiveTurn(self, conversation, utterance).run()

        if utterance.named or heard is not utterance or outcome.kept != utterance.entities:
            write_entities(message, utterance, outcome.kept, outcome.pointing)
        if decision := outcome.decision:
            told: dict[str, Any] = {
                "kind": outcome.event.kind,
                "confidence": round(decision.confidence, 3),
            }
            told |= {"evidence": list(decision.evidence)} if decision.evidence else {}
            message.set(PARSE_KEY, told, add_to_output=True)
        for event in outcome.events:
            conversation.update(event)

    def choose(self, live: "LiveTurn", turn: Turn) -> Decision:
        return decide(turn, self.tracker.predict([turn])[0], self.options.threshold)


def unset_event(conversation: DialogueStateTracker) -> None:
    if conversation.get_slot(EVENT_SLOT) is not None:
        conversation.update(SlotSet(EVENT_SLOT, None))


class LiveTurn:
    def __init__(
        self, handler: TurnHandler, conversation: DialogueStateTracker, utterance: Utterance
    ) -> None:
        self.handler, self.conversation, self.utterance = handler, conversation, utterance
        self.settings, self.domain = handler.settings, handler.domain
        self.slots = {n: slot.value for n, slot in conversation.slots.items() if n != STORE_SLOT}
        self.stored: FrameStore = conversation.slots[STORE_SLOT].store
        self.history = read_history(_newest_first(conversation), self.stored.applied)
        current = self.stored.copy()
        current.settings = self.settings
        self.store = reconcile(current, self.history, self.slots)
        self.mappings = Mappings(self.domain, conversation, utterance.intent, utterance.text)
        self.mentions = find_mentions(utterance, self.mappings, self.domain, self.settings)
        self.act = handler.options.act_of(utterance.intent)
        self.started = handler.options.task_intents.get(utterance.intent)
        self.events: list[Event] = []

    def run(self) -> Outcome:
        twice = repeated(self.mentions, self.domain)
        outcome = Outcome(events=self.events, kept=_without(self.utterance.entities, twice))
        is_answer = self._answer_consent(outcome)
        self._start_afresh()
        left = self.store.active
        turn = None if is_answer else self._turn(outcome.kept)
        if turn is None:
            self.store.event = FrameEvent(previous=left.id, base=left.id)
        else:
            outcome.decision = self._decide(turn)
            self._carry_out(turn, outcome.decision, outcome, left)
        outcome.event = self.store.event
        self._write(outcome.event)
        return outcome

    def _turn(self, entities: list[Entity]) -> Turn | None:
        """None if the message leaves the frames alone."""
        fills = self.settings.tracked(self.mappings.values(entities))
        # What NLU did not understand must not move frames. Slots that it fills are reconciled.
        informs = fills and self.utterance.intent != DEFAULT_NLU_FALLBACK_INTENT_NAME
        if not (self.act or informs or self.utterance.named):
            return None
        return make_turn(
            self.store,
            self.utterance.text,
            [Act(self.act or "inform", tuple(mention.argument for mention in self.mentions))],
            shown_age=self.history.shown_age,
            answering=self.slots.get(REQUESTED_SLOT) is not None,
            intent=self.utterance.intent,
        )

    def _decide(self, turn: Turn) -> Decision:
        if self.utterance.named:
            return decide_named(turn, self.utterance.named)
        if self.started and not self.act:
            # The bot's own rule is about to start a form, which would submit what was restored.
            return Decision("go", turn.active, sets=tuple(a.fills for _, a in turn.triples()))
        return self.handler.choose(self, turn)

    def apply(
        self, store: FrameStore, turn: Turn, decision: Decision, entities: list[Entity]
    ) -> tuple[list[Entity], dict[str, Any]]:
        """Changes a store. Returns the entities that only point, and the slots that will fill."""
        points = decision.move != "go" or decision.frame != turn.active or bool(decision.about)
        pointing = [
            entity
            for mention, sets in zip(self.mentions, decision.sets, strict=True)
            if not sets and self._must_not_fill(mention, turn, decision, points)
            for entity in mention.entities
        ]
        given = self.mappings.values(_without(entities, pointing), by_entity_only=points)
        form = self.started.form if self.started else self.conversation.active_loop_name
        values = self.settings.tracked(given)
        held = self.settings.meant(self.settings.tracked(self.slots))
        changes.apply(store, turn, decision, values, self.handler.lexicon, form, held)
        return pointing, given

    def _must_not_fill(
        self, mention: Mention, turn: Turn, decision: Decision, points: bool
    ) -> bool:
        if mention.argument.fills:
            # Until someone goes back or makes offers, slots fill as they would without the plugin.
            return points or self.act == "switch_frame" or any(f.is_offer for f in turn.frames)
        fills_other = any(self.mappings.slots_of(entity) for entity in mention.entities)
        if not (fills_other and (points or self.act == "switch_frame")):
            return False
        return is_pointer(mention.argument, turn, decision, self.handler.lexicon)

    def _carry_out(self, turn: Turn, decision: Decision, outcome: Outcome, left: Frame) -> None:
        outcome.pointing, given = self.apply(self.store, turn, decision, outcome.kept)
        outcome.kept = _without(outcome.kept, outcome.pointing)
        outcome.restores = decision.move == "go" and (
            decision.frame != turn.active or bool(decision.about)
        )
        slots = restored_slots(self.settings, self.store.active, left, self.slots)
        # Going back to the active frame refills a slot that a validator has emptied.
        if decision.move == "go" and self.act == "switch_frame":
            outcome.restores |= any(slots[slot] is not None for slot in slots.keys() - given)
        if not outcome.restores:
            slots = {slot: value for slot, value in slots.items() if slot in left.fields}
        # What the message gives is Rasa's to set, so that validators see it.
        self._set({slot: value for slot, value in slots.items() if slot not in given})
        if outcome.restores:
            self.events += forms.form_events(
                self.store,
                self.domain,
                self.conversation.active_loop_name,
                self.slots | given,
                has_new_values=bool(given.keys() & set(self.store.event.given)),
            )

    def _answer_consent(self, outcome: Outcome) -> bool:
        """Takes a yes or no to "shall I go ahead?". Anything else lets the question lapse."""
        if self.slots.get(REQUESTED_SLOT) != CONSENT:
            return False
        form = self.settings.task(self.store.active.task).form
        bare = not any(mention.argument.fills for mention in self.mentions)
        self._set({REQUESTED_SLOT: None})
        if self.act == "affirm" and form and bare:
            self.events += forms.enter(form)[:1]
            # Values that came with going back have yet to be validated.
            earlier = self.conversation.latest_message.entities
            outcome.kept += [entity for entity in earlier if entity.get("role") != POINTER_ROLE]
            return True
        if self.act == "negate" and bare:
            self._withdraw()
            return True
        return False

    def _start_afresh(self) -> None:
        """Asking for a task anew must not submit the values of a goal that was only looked at."""
        task = self.settings.task(self.store.active.task)
        idle = self.conversation.active_loop_name is None and not task.read_only
        is_same_task = self.started is not None and self.started.name == task.name
        if idle and is_same_task and is_reopened(self.store, "submitted", "cancelled", "closed"):
            self._withdraw()

    def _withdraw(self) -> None:
        goal = self.store.active
        origin = self.store.frames.get(goal.parent or "")
        fresh = self.store.activate(self.store.add_goal({}, task=goal.task))
        if origin and origin.constraints == goal.constraints and not goal.is_offer:
            self.store.frames.pop(goal.id, None)
        self._set(restored_slots(self.settings, fresh, goal, self.slots))

    def _set(self, slots: dict[str, Any]) -> None:
        self.slots |= slots
        self.events += [SlotSet(slot, value) for slot, value in slots.items()]

    def _write(self, event: FrameEvent) -> None:
        kind = None if event.kind == "same" else event.kind
        if self.slots.get(EVENT_SLOT) != kind:
            self._set({EVENT_SLOT: kind})
        if event.kind != "same" or patches.diff(self.stored, self.store):
            # Last, since reconciliation reads the events that follow it.
            patch = patches.diff(self.stored, self.store, with_event=True)
            self.events.append(SlotSet(STORE_SLOT, patch))


def _without(entities: list[Entity], dropped: list[Entity]) -> list[Entity]:
    return [entity for entity in entities if not any(entity is other for other in dropped)]


def _newest_first(conversation: DialogueStateTracker) -> Iterator[dict[str, Any]]:
    """Only what `read_history` needs of each event: `as_dict` would copy parse data too."""
    for event in reversed(conversation.events):
        if isinstance(event, SlotSet):
            yield {"event": event.type_name, "name": event.key, "value": event.value}
        elif isinstance(event, ActionExecuted):
            yield {"event": event.type_name, "name": event.action_name}
        else:
            yield {"event": event.type_name, "name": getattr(event, "name", None)}
