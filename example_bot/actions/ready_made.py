"""The actions that come with rasa_frames. Importing one registers it; a subclass replaces it."""

from rasa_frames import Frame
from rasa_frames.actions import (
    ActionAskWhichFrame,
    ActionCompareFrames,
    ActionListFrames,
    ActionSessionStart,  # noqa: F401
)

from .wording import TravelWording


class ListTrips(TravelWording, ActionListFrames):
    heading = "So far we have looked at:"
    nothing = "We haven't looked at any trips yet. Where would you like to go?"

    def status(self, status: str) -> str:
        return "set aside"

    def title(self, frame: Frame) -> str:
        return super().title(frame) + " (booked)" * ("booking" in frame.values)


class CompareTrips(TravelWording, ActionCompareFrames):
    too_few = 'Which ones shall I compare? Try "compare the first and the last".'


class AskWhichTrip(TravelWording, ActionAskWhichFrame):
    nothing = 'I can\'t find that one. Ask "what have we looked at?" to see them all.'
