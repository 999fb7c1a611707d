"""Compares frames side by side."""

from collections.abc import Sequence
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.wording import Wording
from rasa_frames.memory.frame import Frame


class ActionCompareFrames(Wording, Action):
    """Answers "compare the first and the last" with what differs between them."""

    too_few = "Which ones shall I compare? Name two or more."
    alike = "They do not differ."

    def name(self) -> str:
        return "action_compare_frames"

    def table(self, frames: Sequence[Frame], fields: Sequence[str]) -> str:
        rows = [["", *self.distinct_titles(frames)]]
        for field in fields:
            cells = [self.value(field, frame.values.get(field)) for frame in frames]
            if cells != rows[0][1:]:
                rows.append([self.label(field), *cells])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        # Channels strip leading space, so the empty corner gets a mark.
        rows[0][0] = "vs"
        lines = (" | ".join(map(str.ljust, row, (max(w, 2) for w in widths))) for row in rows)
        return "\n".join(line.rstrip() for line in lines)

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        compared = Frames.of(tracker).event.referenced
        if len(compared) < 2:
            dispatcher.utter_message(text=self.too_few)
        elif fields := self.differences(compared):
            dispatcher.utter_message(text=self.table(compared, fields))
        else:
            dispatcher.utter_message(text=self.alike)
        return []
