"""The words for "which one?". No Action is defined here, so importing it registers none."""

from collections import Counter
from collections.abc import Sequence

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions import facts
from rasa_frames.actions.channels import Channel
from rasa_frames.actions.frames import Frames
from rasa_frames.actions.wording import Wording
from rasa_frames.memory.frame import Frame

_MOST_VALUES = 6
_SHORT = 40


class Question(Wording):
    question: str
    question_for_one: str
    nothing: str
    too_many: str
    differ_by: str
    differ_in_range: str
    most = 10
    """With more candidates, or more than the channel has buttons, it asks what tells them apart."""

    def intent(self, tracker: Tracker) -> str | None:
        """The buttons repeat the user's own intent, so that the bot goes on with what was asked."""
        # rasa-sdk goes by the ranking, which not every classifier gives.
        named = (tracker.latest_message.get("intent") or {}).get("name")
        return tracker.get_intent_of_latest_message() or named

    def ask_which(self, dispatcher: CollectingDispatcher, tracker: Tracker, frames: Frames) -> None:
        candidates, channel = frames.event.referenced, Channel.of(tracker)
        if not candidates:
            dispatcher.utter_message(text=self.nothing)
        elif len(candidates) > min(self.most, channel.buttons):
            channel.say(dispatcher, self.narrowing(candidates))
        else:
            payloads = [frames.payload(frame, self.intent(tracker)) for frame in candidates]
            choices = list(zip(self.distinct_titles(candidates), payloads, strict=True))
            channel.ask(
                dispatcher, self.question if candidates[1:] else self.question_for_one, choices
            )

    def narrowing(self, frames: Sequence[Frame]) -> str:
        """Asks by the field whose answer leaves the fewest; failing that, by a range or by name."""
        opening = f"{self.too_many.format(count=len(frames))} {self.question}"
        splits, ranges = [], []
        for field in self._differing(frames, self._parts(frames, self.differences(frames))):
            values = [self._fact(frame, field) for frame in frames]
            if None in values:
                continue
            texts = Counter(
                self.value(field, member)
                for value in values
                for member in (value if isinstance(value, list) else [value])
            )
            label = self.label(field)
            if len(texts) <= _MOST_VALUES and max(map(len, texts)) <= _SHORT:
                hint = self.differ_by.format(field=label, values=", ".join(texts))
                splits.append((max(texts.values()), hint))
            elif numbers := facts.numbers(values):
                low, high = (
                    self.value(field, values[numbers.index(f(numbers))]) for f in (min, max)
                )
                ranges.append(self.differ_in_range.format(field=label, low=low, high=high))
        if splits:
            return f"{opening} {min(splits, key=lambda split: split[0])[1]}"
        if ranges:
            return f"{opening} {ranges[0]}"
        titles = self.distinct_titles(frames[: self.most])
        return "\n".join([opening, *titles, *["…"] * (len(frames) > self.most)])
