"""Runs a tracker as a bot does: on the frames that it has kept itself since the first turn."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from rasa_frames.dialogues.corpus import Dialogue, Exchange, Reply
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.settings import Settings, Task
from rasa_frames.memory.store import FrameStore
from rasa_frames.memory.values import canonical, differing
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.changes import apply, given_values
from rasa_frames.tracking.context import make_turn
from rasa_frames.tracking.decision import decide
from rasa_frames.tracking.tracker import Tracker


def replay(tracker: Tracker, dialogue: Dialogue, turns: Sequence[Turn]) -> Iterator[bool]:
    """For each user turn, whether the store's active frame is then the labelled one.

    `turns` give the messages. Their labelled frames are never shown to the tracker.
    """
    slots = sorted({argument.slot for turn in turns for _, argument in turn.triples()})
    store = FrameStore(settings=Settings(tasks=(Task(slots=tuple(slots)),)))
    matcher = _GoalMatcher(store.active)
    offers: dict[int, str] = {}
    for exchange, said in zip(dialogue.exchanges, turns, strict=True):
        turn = make_turn(
            store,
            said.text,
            said.acts,
            shown_age=said.shown_age,
            answering=said.answering,
            intent=said.intent,
        )
        decision = decide(turn, tracker.predict([turn])[0])
        apply(store, turn, decision, given_values(turn, decision))
        matcher.observe(exchange, store.active)
        if store.active.is_offer or exchange.active.is_offer:
            yield store.active.id == offers.get(exchange.example.answer.active)
        else:
            yield matcher.match(store.active, exchange.active)
        _act_as_wizard(store, exchange.reply, offers)


def _act_as_wizard(store: FrameStore, reply: Reply, offers: dict[int, str]) -> None:
    """`offers` maps a labelled offer's index to its id in the store."""
    for index, values in reply.updates.items():
        offer = store.frames[offers[index]]
        store.change(offer, fields={**offer.fields, **values})
    if reply.offers:
        made = store.add_offers([offer.fields for offer in reply.offers])
        for labelled, own in zip(reply.offers, made, strict=True):
            offers[labelled.number - 1] = own.id


class _GoalMatcher:
    """Two goals match if they were made in the same turn, or hold the same constraints."""

    def __init__(self, first: Frame) -> None:
        self._seen = {first.id}
        self._made_together = {(first.id, "1")}
        # The labels normalise what the user said: "$2100" is held as "2100.0".
        self._normalised: dict[tuple[str, Hashable], Any] = {}

    def observe(self, exchange: Exchange, own: Frame) -> None:
        turn, labelled = exchange.example.turn, exchange.active
        # A goal becomes active in the turn that makes it.
        if own.id not in self._seen and exchange.example.answer.active == len(turn.frames):
            self._made_together.add((own.id, labelled.id))
        self._seen.add(own.id)
        changed = differing(turn.frames[turn.active].values, labelled.values)
        for _, given in turn.triples():
            if given.fills and given.slot in changed:
                self._normalised[given.slot, canonical(given.value)] = changed[given.slot]

    def match(self, own: Frame, labelled: Frame) -> bool:
        if (own.id, labelled.id) in self._made_together:
            return True
        return canonical(self._respelled(own.constraints)) == canonical(labelled.constraints)

    def _respelled(self, values: Values) -> Values:
        return {s: self._normalised.get((s, canonical(v)), v) for s, v in values.items()}
