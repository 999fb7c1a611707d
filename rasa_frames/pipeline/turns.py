"""Handles one message: has its turn planned, and then writes to the message and the tracker."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_frames.language.lexicon import Lexicon
from rasa_frames.memory.settings import EVENT_SLOT, PARSE_KEY, STORE_SLOT, Settings
from rasa_frames.pipeline import answers, fallback
from rasa_frames.pipeline.menus.tapping import take_pick
from rasa_frames.pipeline.options import Options
from rasa_frames.pipeline.plan import LiveTurn, Plan
from rasa_frames.pipeline.utterance import Utterance, read_message, write_entities
from rasa_frames.reading.reading import read
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.decision import Decision, decide
from rasa_frames.tracking.explanation import explain
from rasa_frames.tracking.tracker import Prediction, Tracker

__all__ = ["LiveTurn", "TurnHandler", "unset_event"]


@dataclass
class TurnHandler:
    options: Options
    domain: Domain
    settings: Settings
    lexicon: Lexicon
    tracker: Tracker
    starters: Mapping[str, Collection[str]] = field(default_factory=dict, kw_only=True)
    """Intent -> the forms that the bot's rules start on it."""

    def handle(self, message: Message, conversation: DialogueStateTracker) -> None:
        if conversation.slots[STORE_SLOT].store.newer is not None:
            unset_event(conversation)
            return
        utterance = read_message(message, self.domain, self.settings)
        try:
            live = self._live(conversation, utterance)
            picked = self._picked(live, message)
            if is_pick := picked is not utterance:
                utterance, live = picked, self._live(conversation, picked)
            plan = self._clarified(conversation, utterance) or live.run()
            if not is_pick and (answer := answers.reclaim(self, message, conversation, plan)):
                utterance, plan = answer, self._live(conversation, answer).run()
        except Exception:
            # The turn goes on without tracking, but not with values that nobody took up.
            for event in LiveTurn(self, conversation, utterance).abandon():
                conversation.update(event)
            raise

        if utterance.named or plan.heard is not utterance or plan.kept != utterance.entities:
            write_entities(message, utterance, plan.kept, plan.pointing)
        if decision := plan.decision:
            message.set(PARSE_KEY, explain(decision, plan.event.kind), add_to_output=True)
        for event in plan.events:
            conversation.update(event)

    def choose(self, live: LiveTurn, turn: Turn) -> Decision:
        return decide(turn, self.predict(turn), self.options.threshold)

    def predict(self, turn: Turn) -> Prediction:
        prediction = self.tracker.predict([turn])[0]
        return replace(prediction, reading=prediction.reading or read(turn, self.lexicon))

    def _live(self, conversation: DialogueStateTracker, utterance: Utterance) -> LiveTurn:
        live = LiveTurn(self, conversation, utterance)
        if self.options.offers_from or self.options.pick_intent:
            live.read_menus()
        return live

    def _picked(self, live: LiveTurn, message: Message) -> Utterance:
        if live.utterance.is_button or not (live.screen.menus or live.screen.passing):
            return live.utterance
        if fallback.is_running(live.conversation):
            # What a pick does depends on the form that the fallback has interrupted.
            live = self._live(fallback.rewound(live.conversation), live.utterance)
        return take_pick(live, message)

    def _clarified(self, conversation: DialogueStateTracker, utterance: Utterance) -> Plan | None:
        """The plan for a message that ends two-stage fallback, if that would lose any of it."""
        if not fallback.is_clarifying(conversation, utterance):
            return None
        meant = fallback.clarified(conversation, utterance)
        plan = self._live(fallback.rewound(conversation), meant).run()
        if not (plan.intervenes or plan.event.referenced):
            return None
        plan.events[:0] = fallback.ending()
        return plan


def unset_event(conversation: DialogueStateTracker) -> None:
    if EVENT_SLOT in conversation.slots and conversation.get_slot(EVENT_SLOT) is not None:
        conversation.update(SlotSet(EVENT_SLOT, None))
