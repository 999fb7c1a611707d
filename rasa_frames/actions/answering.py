"""Answers questions on offers from their own fields."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_frames.actions import facts
from rasa_frames.actions.channels import Channel
from rasa_frames.actions.event import Order, TurnEvent
from rasa_frames.actions.frames import Event, Frames
from rasa_frames.actions.question import Question
from rasa_frames.memory.frame import Frame


class ActionAnswerFromFrames(Question, Action):
    """Answers "is it waterproof?", "how much is the second?" and "which is lighter?".

    It states the fields concerned, and never a bare yes or no, which a misread question would turn
    into a falsehood. What the user searched for is no answer.
    """

    absent: str
    unknown: str
    lowest: str
    highest: str

    def name(self) -> str:
        return "action_answer_from_frames"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]
    ) -> list[Event]:
        frames = Frames.of(tracker)
        event, offers = frames.event, _subjects(frames)
        # "Tell me about the parka" names an offer, and does not ask for its name.
        fields = [
            field
            for field in _asked(event, offers)
            if field in event.fields or any(self._text(o, field) != self.title(o) for o in offers)
        ]
        # A short answer for each candidate is quicker than asking which one is meant.
        is_brief = fields and (event.order or len(offers) <= self.most)
        if not offers or event.kind == "ambiguous" and not is_brief:
            self.ask_which(dispatcher, tracker, frames)
            return []
        if event.order and len(offers) > 1 and fields == [event.order.field]:
            lines = self.ranking(
                offers, event.order, frames.active if event.kind == "same" else None
            )
        else:
            lines = self.answers(offers, fields, is_understood=not event.unexplained)
        if event.kind == "ambiguous" and event.unexplained:
            # The prices of other things do not say how much the Patagonia is.
            lines = chain([self.unknown], lines)
        Channel.of(tracker).say(dispatcher, "\n".join(lines))
        return []

    def answers(
        self, offers: Sequence[Frame], fields: Sequence[str], is_understood: bool = True
    ) -> Iterator[str]:
        if not (fields or is_understood):
            yield self.unknown
        for offer, title in zip(offers, self.distinct_titles(offers), strict=True):
            own = self._parts([offer], self.fields(offer))
            asked = fields or [field for field in own if self._text(offer, field) != title]
            found = {field: self._stated(offer, field) for field in asked}
            # What is asked for by name is given in full.
            pairs = [
                f"{self.label(f)}: {self.value(f, value)}" if fields else self._pair(offer, f)
                for f, value in found.items()
                if value is not None
            ]
            if pairs or not asked:
                yield " – ".join(filter(None, [title, "; ".join(pairs)]))
            # Records may keep one thing under different paths, which then share a label.
            given = {self.label(field) for field, value in found.items() if value is not None}
            if lacking := [
                name for name in dict.fromkeys(map(self.label, found)) if name not in given
            ]:
                yield self.absent.format(frame=title, field=", ".join(lacking))

    def ranking(self, offers: Sequence[Frame], order: Order, active: Frame | None) -> Iterator[str]:
        """Names the offer at one end of a scale. Values in different units are only listed."""
        titles = dict(zip(offers, self.distinct_titles(offers), strict=True))
        held = {o: v for o in offers if (v := self._stated(o, order.field)) is not None}
        numbers = facts.numbers(list(held.values()))
        if not numbers or len(held) < 2:
            yield from self.answers(offers, [order.field])
            return
        end, phrase = (min, self.lowest) if order.end == "low" else (max, self.highest)
        winners = [o for o, number in zip(held, numbers, strict=True) if number == end(numbers)]
        label = self.label(order.field)
        yield phrase.format(
            frame=", ".join(titles[offer] for offer in winners),
            field=label,
            value=self.value(order.field, held[winners[0]]),
        )
        # "Is it light?" names a scale too.
        if active in held and active not in winners:
            yield from self.answers([active], [order.field])
        if lacking := [titles[offer] for offer in offers if offer not in held]:
            yield self.absent.format(frame=", ".join(lacking), field=label)

    def _stated(self, offer: Frame, field: str) -> Any:
        is_own = facts.value_at(offer.fields, field) is not None
        return self._fact(offer, field) if is_own else None


def _subjects(frames: Frames) -> list[Frame]:
    """The offers that a question is about. For a goal, those are the ones last listed for it."""
    event = frames.event
    about = event.referenced if event.kind in ("ambiguous", "referenced") else [frames.active]
    is_list_newer = frames.store.shown_at > frames.active.visited
    if event.order and event.kind == "same" and set(event.fields) <= {event.order.field}:
        about = frames.shown if is_list_newer or frames.active in frames.shown else about
    offers = []
    for frame in about:
        lists = [each.frames for each in frames.store.lists if each.at and each.goal == frame.id]
        if frame.is_offer:
            offers.append(frame)
        elif frame == frames.active and (is_list_newer or frame.is_empty):
            offers += frames.shown
        elif lists:
            offers += frames.store.existing(lists[-1])
    return [frame for frame in dict.fromkeys(offers) if frame.is_offer]


def _once(fields: Sequence[str], offers: Sequence[Frame]) -> list[str]:
    """An amount is read out with its unit, so `price.currency` adds nothing to `price.amount`."""
    kept: dict[str, str] = {}
    for field in sorted(fields, key=facts.is_unit):
        whole = field.rpartition(".")[0]
        values = (facts.value_at(offer.fields, whole) for offer in offers)
        is_part = any(isinstance(value, Mapping) and facts.is_quantity(value) for value in values)
        kept.setdefault(whole if is_part else field, field)
    return [field for field in fields if field in kept.values()]


def _asked(event: TurnEvent, offers: Sequence[Frame]) -> list[str]:
    """The fields that it names; else the one it orders by; else those of the values it names."""
    if event.fields:
        return _once(event.fields, offers)
    if event.order:
        return [event.order.field]
    paths = (
        path
        for name in event.values
        for offer in offers
        for path in ([name] if "." in name else facts.paths_for(name, offer.fields))
    )
    return list(dict.fromkeys(paths))
