"""Plays scripts through two models of a bot, and finds the turns that differ.

No custom action runs, since one may commit something. A story says what they did.
"""

import asyncio
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rasa.core.actions.action import action_for_name_or_text
from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from rasa_frames.adoption.scripts import Script
from rasa_frames.adoption.text_file import BotError
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT

_MOST_ACTIONS = 10


@dataclass
class Played:
    """What a model made of one message."""

    text: str
    intent: str
    entities: list[str]
    slots: dict[str, Any]
    """Those that the message changed."""
    form: str | None
    actions: list[str] = field(default_factory=list)

    def described(self) -> dict[str, str]:
        slots = (f"{slot}={_shown(value)}" for slot, value in sorted(self.slots.items()))
        return {
            "intent": self.intent,
            "entities": ", ".join(self.entities),
            "slots": ", ".join(slots),
            "form": self.form or "",
            "actions": ", ".join(self.actions),
        }


@dataclass(frozen=True)
class Turn:
    script: Script
    before: Played
    after: Played

    @property
    def changes(self) -> dict[str, tuple[str, str]]:
        old, new = self.before.described(), self.after.described()
        return {part: (old[part], new[part]) for part in old if old[part] != new[part]}


def load(model: Path) -> Agent:
    try:
        return Agent.load(model)
    except (RasaException, OSError, ImportError) as error:
        raise BotError(f"Cannot load the model {model}: {error}") from error


def turns(script: Script, before: Agent, after: Agent) -> Iterator[Turn]:
    slots = {slot.name for slot in before.domain.slots} - {STORE_SLOT, EVENT_SLOT}
    old, new = (asyncio.run(_Conversation(a, slots).play(script)) for a in (before, after))
    return (Turn(script, *pair) for pair in zip(old, new, strict=True))


class _Conversation:
    def __init__(self, agent: Agent, slots: Collection[str]) -> None:
        self.processor, self.domain, self.slots = agent.processor, agent.domain, slots
        self.tracker = DialogueStateTracker("replay", agent.domain.slots)
        self.played: list[Played] = []

    async def play(self, script: Script) -> list[Played]:
        if script.is_example:
            self.tracker.update(ActionExecuted(ACTION_LISTEN_NAME))
        for event in script.events:
            await self._follow(event)
        for _ in range(_MOST_ACTIONS * script.is_example):
            action = self._predict()
            self.played[-1].actions.append(action)
            if not await self._act(ActionExecuted(action)):
                break
        return self.played

    async def _follow(self, event: Event) -> None:
        if isinstance(event, UserUttered):
            await self._hear(event.text)
        elif isinstance(event, ActionExecuted) and self.played:
            action = self._predict()
            # As in `rasa test`: where the story leaves a running form, the form has rejected.
            if action == self.tracker.active_loop_name != event.action_name:
                self.tracker.update(ActionExecutionRejected(action))
                action = self._predict()
            self.played[-1].actions.append(action)
            await self._act(event)
        else:
            self.tracker.update(event)

    async def _hear(self, text: str) -> None:
        tracker, held = self.tracker, self._values()
        parsed = await self.processor.parse_message(UserMessage(text), tracker)
        tracker.update(UserUttered(text, parsed["intent"], parsed["entities"], parsed), self.domain)
        await self.processor.run_action_extract_slots(CollectingOutputChannel(), tracker)
        self.played.append(
            Played(
                text,
                str(parsed["intent"].get("full_retrieval_intent_name") or parsed["intent"]["name"]),
                sorted(set(map(_entity, parsed["entities"]))),
                {slot: value for slot, value in self._values().items() if value != held[slot]},
                tracker.active_loop_name,
            )
        )

    def _predict(self) -> str:
        prediction = self.processor._predict_next_with_tracker(self.tracker)
        return self.domain.action_names_or_texts[prediction.max_confidence_index]

    async def _act(self, event: ActionExecuted) -> bool:
        """Whether it was a response. Those are sent, so that their menus can be picked from."""
        events = []
        if is_response := event.action_name in self.domain.responses:
            action = action_for_name_or_text(event.action_name, self.domain, None)
            nlg = self.processor.nlg
            events = await action.run(CollectingOutputChannel(), nlg, self.tracker, self.domain)
        self.tracker.update_with_events([event, *events], self.domain)
        return is_response

    def _values(self) -> dict[str, Any]:
        values = self.tracker.current_slot_values()
        return {slot: values.get(slot) for slot in self.slots}


def _entity(entity: dict[str, Any]) -> str:
    role = f" as {entity['role']}" if entity.get("role") else ""
    return f"{entity['entity']}={_shown(entity.get('value'))}{role}"


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
