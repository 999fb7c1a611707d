"""Plans one user turn: from a message and Rasa's tracker to slot events."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.events import Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_frames.memory import goals, patches
from rasa_frames.memory.consent import Consent, is_guarded
from rasa_frames.memory.frame import Frame, FrameEvent
from rasa_frames.memory.history import read_history
from rasa_frames.memory.reconcile import reconcile
from rasa_frames.memory.restore import restored_slots
from rasa_frames.memory.settings import EVENT_SLOT, REQUESTED_SLOT, STORE_SLOT
from rasa_frames.memory.store import FrameStore
from rasa_frames.pipeline.consent import has_loops, newest_first, rasa_events, read_reply, resumer
from rasa_frames.pipeline.mappings import Entity, Mappings
from rasa_frames.pipeline.menus.menu import Menu
from rasa_frames.pipeline.menus.offers import put_menus, seen_by, source_of
from rasa_frames.pipeline.menus.replies import Screen, read_screen
from rasa_frames.pipeline.utterance import Mention, Utterance, find_mentions, repeated, whole_lists
from rasa_frames.reading.turn import Act, Turn
from rasa_frames.tracking import changes
from rasa_frames.tracking.context import make_turn, widened
from rasa_frames.tracking.decision import Decision, decide_named

if TYPE_CHECKING:
    from rasa_frames.pipeline.turns import TurnHandler


@dataclass
class Plan:
    """All that a turn will do. It is worked out whole first, so that an error leaves no trace."""

    heard: Utterance
    kept: list[Entity]
    pointing: list[Entity] = field(default_factory=list)
    event: FrameEvent = FrameEvent()
    decision: Decision | None = None
    events: list[Event] = field(default_factory=list)
    intervenes: bool = False
    """Whether it restores a frame or guards consent."""


class LiveTurn:
    def __init__(
        self, handler: "TurnHandler", conversation: DialogueStateTracker, utterance: Utterance
    ) -> None:
        self.handler, self.conversation, self.utterance = handler, conversation, utterance
        self.settings, self.domain = handler.settings, handler.domain
        slots = {n: slot.value for n, slot in conversation.slots.items() if n != STORE_SLOT}
        self.stored: FrameStore = conversation.slots[STORE_SLOT].store
        self.history = read_history(
            newest_first(conversation), self.stored.applied, has_loops=has_loops(conversation)
        )
        current = self.stored.copy()
        current.settings = self.settings
        self.store = reconcile(current, self.history, slots)
        self.consent = Consent(self.store, slots, conversation.active_loop_name)
        self.act = handler.options.act_of(utterance.intent)
        self.started = handler.options.task_intents.get(utterance.intent)
        self.mentions: list[Mention] = []
        self._known_mappings: dict[str, Mappings] = {}
        self.named, self.screen = utterance.named, Screen()
        self.menu_offers: dict[Menu, list[Frame]] = {}

    def read_menus(self) -> None:
        """Makes offers of what the bot last sent."""
        options, lexicon = self.handler.options, self.handler.lexicon
        self.screen = read_screen(self.conversation, self.store, options, lexicon)
        self.menu_offers = put_menus(self.store, self.screen, options.offers_from, lexicon)
        if self.utterance.line:
            menu, place = self.utterance.line
            self.named = [offer.id for offer in self.menu_offers.get(menu, [])[place : place + 1]]

    @property
    def slots(self) -> dict[str, Any]:
        """As the events so far leave them."""
        return self.consent.slots

    def run(self) -> Plan:
        consent, utterance = self.consent, self.utterance
        starts: set[str | None] = {*self.handler.starters.get(utterance.intent, ())}
        starts |= {self.started.form} if self.started else set()
        self.reply = read_reply(
            consent,
            self.conversation,
            self.domain,
            utterance,
            self.act,
            starts,
            self.handler.lexicon,
        )
        self.verdict = consent.hear(self.reply)
        if self.verdict == "other" and self.reply.may_start_form and not self._may_pick():
            consent.pass_over(self.reply)
        self.mappings = self._mappings(any_form=self.act == "switch_frame")
        self.mentions = find_mentions(utterance, self.mappings, self.domain, self.settings)
        plan = Plan(utterance, _without(utterance.entities, repeated(self.mentions, self.domain)))
        if self.verdict == "muddled":
            plan.kept, plan.pointing = [], plan.kept
        left = self.store.active
        turn = None if self.verdict in ("answer", "muddled") else self._turn(plan.kept)
        if turn is None:
            self.store.event = FrameEvent(previous=left.id, base=left.id)
        else:
            plan.decision = self._decide(turn)
            if wider := widened(self.seen, plan.decision.reading):
                turn, plan.decision = wider, self._decide(wider)
            self._carry_out(turn, plan.decision, plan, left)
        if self.verdict == "other" and (self.reply.may_start_form or not plan.intervenes):
            consent.pass_over(self.reply)
        plan.intervenes |= bool(consent.events) or self.stored.restored != self.store.restored
        plan.event, plan.events = self.store.event, self._events(self.store.event)
        return plan

    def abandon(self) -> list[Event]:
        """The events for a turn that could not be planned."""
        if not self.store.restored:
            return []
        self.consent.lapse()
        return self._events(self.store.event)

    def _may_pick(self) -> bool:
        """Picking one of a restored goal's offers takes its values up, so they wait for that."""
        goal = self.store.goal_of(self.store.active)
        offers = seen_by(self.act, self.store).offers
        return self.act is not None and any(offer.parent == goal.id for offer in offers)

    def _mappings(self, *, any_form: bool = False) -> Mappings:
        """What comes with going back is meant for the frame's form, whichever one runs."""
        states = [(self.consent.loop, self.slots.get(REQUESTED_SLOT))]
        states += [(task.form, None) for task in self.settings.tasks if task.form and any_form]
        if (key := repr(states)) not in self._known_mappings:
            intent, text = self.utterance.intent, self.utterance.text
            self._known_mappings[key] = Mappings(
                self.domain, self.conversation, intent, text, states
            )
        return self._known_mappings[key]

    def _turn(self, entities: list[Entity]) -> Turn | None:
        """None if the message leaves the frames alone."""
        fills = self.settings.tracked(self.mappings.values(entities))
        # What NLU did not understand must not move frames. Slots that it fills are reconciled.
        informs = fills and self.utterance.intent != DEFAULT_NLU_FALLBACK_INTENT_NAME
        if not (self.act or informs or self.named or self.verdict == "correction"):
            return None
        store = self.seen = self.store if self.named else seen_by(self.act, self.store)
        is_menu = any(map(source_of, store.existing(store.shown[:1])))
        return make_turn(
            store,
            self.utterance.text,
            [Act(self.act or "inform", tuple(mention.argument for mention in self.mentions))],
            shown_age=self.screen.age if is_menu else self.history.shown_age,
            answering=self.slots.get(REQUESTED_SLOT) is not None,
            intent=self.utterance.intent,
            lexicon=self.handler.lexicon,
            named=self.named,
        )

    def _decide(self, turn: Turn) -> Decision:
        stay = Decision("go", turn.active, sets=tuple(a.fills for _, a in turn.triples()))
        if self.verdict != "other":
            return stay
        if self.named:
            decision = decide_named(turn, self.named)
        elif self.started and not self.act:
            return stay
        else:
            decision = self.handler.choose(self, turn)
        if decision.move != "go":
            return decision
        goes = decision.frame != turn.active or self.act == "switch_frame"
        sources = [turn.frames[i] for i in (*decision.about, *[decision.frame] * goes)]
        return decision if self.consent.allows(self.reply, sources) else stay

    def apply(
        self, store: FrameStore, turn: Turn, decision: Decision, entities: list[Entity]
    ) -> tuple[list[Entity], dict[str, Any]]:
        """Changes a store. Returns the entities that only point, and the slots that will fill."""
        points = decision.move != "go" or decision.frame != turn.active or bool(decision.about)
        sets = list(decision.sets)
        if decision.move == "go" and (points or self._goes_back):
            sets = whole_lists(self.mentions, sets, turn.frames[decision.frame].values)
        pointing = [
            entity
            for n, (mention, gives) in enumerate(zip(self.mentions, sets, strict=True))
            if not gives and self._must_not_fill(n, turn, decision, points)
            for entity in mention.entities
        ]
        given = self.mappings.values(_without(entities, pointing), by_entity_only=points)
        form = self.started.form if self.started else self.consent.loop
        values = self.settings.tracked(given)
        held = self.settings.meant(self.settings.tracked(self.slots))
        changes.apply(store, turn, decision, values, form, held)
        return pointing, given

    @property
    def _goes_back(self) -> bool:
        return self.act == "switch_frame" and self.consent.allows(self.reply, [self.store.active])

    def _must_not_fill(self, n: int, turn: Turn, decision: Decision, points: bool) -> bool:
        mention, reading = self.mentions[n], decision.reading
        points = points or turn.has("switch_frame")
        if mention.argument.fills:
            # Until someone goes back or makes offers, slots fill as they would without the plugin.
            is_denied = reading is not None and reading.is_denied(n)
            return points or is_denied or any(frame.is_offer for frame in turn.frames)
        fills_other = any(self.mappings.slots_of(entity) for entity in mention.entities)
        if not (fills_other and points and reading):
            return False
        return reading.points_with(n, (decision.frame, *decision.about))

    def _carry_out(self, turn: Turn, decision: Decision, plan: Plan, left: Frame) -> None:
        store, consent = self.store, self.consent
        plan.pointing, given = self.apply(store, turn, decision, plan.kept)
        plan.kept = _without(plan.kept, plan.pointing)
        restores = decision.move == "go" and (decision.frame != turn.active or bool(decision.about))
        slots = restored_slots(self.settings, store.active, left, self.slots)
        if decision.move == "go" and self._goes_back:
            if store.active.is_finished:
                # Its action kept the slots, so it was still the active one.
                reopened = store.activate(goals.reopen(store, store.active))
                store.event = replace(store.event, kind="switched", base=reopened.id)
            # Going back to the active frame refills a slot that a validator has emptied.
            restores |= any(slots[slot] is not None for slot in slots.keys() - given)
            restores |= bool(store.restored) or is_guarded(self.settings, consent.task)
        # What the message gives is Rasa's to set, so that validators see it.
        own = {slot: value for slot, value in slots.items() if slot not in given}
        if restores:
            # A catch-all mapping takes even a message that only points.
            consent.restore(left, own, self._mappings().values(plan.kept) | given)
        elif self.verdict == "correction":
            consent.correct(given, resumer(self.conversation, self.domain))
        else:
            consent.set({slot: value for slot, value in own.items() if slot in left.fields})
            return
        # That is, unless its mapping needs a form that no longer runs.
        unset = given.keys() - self._mappings().values(plan.kept).keys()
        consent.set({slot: value for slot, value in slots.items() if slot in unset})
        plan.intervenes = True

    def _events(self, event: FrameEvent) -> list[Event]:
        if EVENT_SLOT in self.conversation.slots:
            self.consent.set({EVENT_SLOT: None if event.kind == "same" else event.kind})
        events = rasa_events(self.consent)
        if event.kind != "same" or self.store.restored or patches.diff(self.stored, self.store):
            # Last, since reconciliation reads the events that follow it.
            events.append(
                SlotSet(STORE_SLOT, patches.diff(self.stored, self.store, with_event=True))
            )
        return events


def _without(entities: list[Entity], dropped: list[Entity]) -> list[Entity]:
    return [entity for entity in entities if not any(entity is other for other in dropped)]
