"""Reaches Rasa's message processor, for the two things that a component is not given.

A payload of plain text needs the bot's own NLU, and a `from_text` mapping reads the text that the
channel delivered. Rasa runs the graph in the processor's own call, so the call stack has both.
"""

import inspect
from dataclasses import dataclass

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.engine.constants import PLACEHOLDER_MESSAGE, PLACEHOLDER_TRACKER
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

TYPED_KEY = "typed_text"
"""Where a message's metadata keeps what was typed, if the payload has to take its place."""


@dataclass(frozen=True)
class Delivery:
    processor: MessageProcessor
    message: UserMessage

    def parse(self, text: str) -> Message:
        """With an empty tracker, for which this component does nothing."""
        target = self.processor.model_metadata.nlu_target
        inputs = {
            PLACEHOLDER_MESSAGE: [UserMessage(text, metadata=self.message.metadata)],
            PLACEHOLDER_TRACKER: DialogueStateTracker(self.message.sender_id, []),
        }
        return self.processor.graph_runner.run(inputs=inputs, targets=[target])[target][0]

    def reword(self, text: str) -> None:
        self.message.metadata = {**(self.message.metadata or {}), TYPED_KEY: self.message.text}
        self.message.text = text


def current_delivery() -> Delivery | None:
    """None in the replay of a conversation file, which has no NLU."""
    frame = inspect.currentframe()
    while frame and frame.f_code is not MessageProcessor._parse_message_with_graph.__code__:
        frame = frame.f_back
    return Delivery(frame.f_locals["self"], frame.f_locals["message"]) if frame else None
