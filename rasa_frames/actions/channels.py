"""Fitting a reply to the channel that it goes out on.

The button counts are those of Rasa's channels, which drop all buttons beyond them. The lengths are
the platforms' own: Rasa checks none, and a platform may refuse the whole message.
"""

import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher


@dataclass(frozen=True)
class Channel:
    """A channel's limits, as in `Channel.of(tracker).say(dispatcher, text)`."""

    buttons: int = sys.maxsize
    title_chars: int = sys.maxsize
    payload_bytes: int = sys.maxsize
    text_chars: int = sys.maxsize
    question_chars: int = sys.maxsize
    """For a text that has buttons."""
    button_type: str | None = None

    @staticmethod
    def of(tracker: Tracker) -> "Channel":
        # A reminder's message has no channel, and is answered on the user's last.
        names = (e.get("input_channel") for e in reversed(tracker.events) if e["event"] == "user")
        return CHANNELS.get(next(filter(None, names), ""), Channel())

    def say(self, dispatcher: CollectingDispatcher, text: str) -> None:
        """Sends a text in as few messages as it fits in, split between lines where it can be."""
        parts = [text]
        if len(text) > self.text_chars:
            parts = []
            for line in text.splitlines():
                for piece in textwrap.wrap(line, self.text_chars):
                    if parts and len(parts[-1]) + len(piece) < self.text_chars:
                        parts[-1] += f"\n{piece}"
                    else:
                        parts.append(piece)
        for part in parts:
            dispatcher.utter_message(text=part)

    def ask(
        self, dispatcher: CollectingDispatcher, question: str, choices: Sequence[tuple[str, str]]
    ) -> None:
        """Asks with a button for each title and payload. What does not fit is put in the text."""
        numbered = [f"{place}. {title}" for place, (title, _) in enumerate(choices, start=1)]
        titles, payloads = zip(*choices, strict=True)
        full = "\n".join([question, *numbered])
        if len(choices) > self.buttons or any(
            len(p.encode()) > self.payload_bytes for p in payloads
        ):
            self.say(dispatcher, full)
            return
        if any(len(title) > self.title_chars for title in titles):
            titles = tuple(clipped(title, self.title_chars) for title in numbered)
            if len(full) <= self.question_chars:
                question = full
            else:
                self.say(dispatcher, "\n".join(numbered))
        dispatcher.utter_message(
            text=clipped(question, self.question_chars),
            buttons=[{"title": t, "payload": p} for t, p in zip(titles, payloads, strict=True)],
            **{"button_type": self.button_type} if self.button_type else {},
        )


CHANNELS = {
    "facebook": Channel(3, 20, 1000, 2000, 640),
    "slack": Channel(5, 75, 2000, 4000, 3000),
    # Telegram limits no title, but a phone shows about 40 letters, if each button has its own row.
    "telegram": Channel(sys.maxsize, 40, 64, 4096, 4096, "vertical"),
}


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
