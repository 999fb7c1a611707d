"""Lists what was discussed."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions.channels import Channel
from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.phrases import translated
from rasa_frames.actions.wording import Wording


class ActionListFrames(Wording, Action):
    """Answers "what have we looked at?". After it, "the second one" counts in this list."""

    heading: str
    nothing: str
    current: str
    rejected: str
    most = 10
    """How many of the latest goals are listed, and how many offers of each."""

    def name(self) -> str:
        return "action_list_frames"

    def status(self, status: str) -> str:
        return translated("statuses", status, status)

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        frames = Frames.of(tracker)
        parents = {offer.parent for offer in frames.offers}
        goals = [goal for goal in frames.goals if goal.values or goal.id in parents][-self.most :]
        if not goals:
            dispatcher.utter_message(text=self.nothing)
            return []
        lines, active = [self.heading], frames.store.goal_of(frames.active)
        for place, goal in enumerate(goals, start=1):
            notes = [self.status(goal.status)] * goal.is_finished + [self.current] * (
                goal == active
            )
            task = f"{self.label(goal.task)}: " if goal.task else ""
            lines.append(f"{place}. {task}{self.describe(goal)}{_noted(notes)}")
            offers = [offer for offer in frames.offers if offer.parent == goal.id][-self.most :]
            titles = (self.title(o) + _noted([self.rejected] * o.rejected) for o in offers)
            if offers:
                lines.append("   " + "; ".join(dict.fromkeys(titles)))
        Channel.of(tracker).say(dispatcher, "\n".join(lines))
        frames.show(goals)
        return frames.events()


def _noted(notes: list[str]) -> str:
    return f" ({', '.join(notes)})" if notes else ""
