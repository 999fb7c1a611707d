"""Bot conditions: a corpus turn as a bot's NLU would give it, with one intent and flat entities."""

from dataclasses import replace
from random import Random

from rasa_frames.reading.turn import ANAPHOR, Act, Argument
from rasa_frames.tracking.tracker import Example

INTENTS = (
    "request_compare",
    "request_alts",
    "request",
    "moreinfo",
    "confirm",
    "inform",
    "negate",
    "affirm",
    "thankyou",
    "goodbye",
    "greeting",
)
"""A turn's intent is the first of these among its acts."""
NOISE = 0.1
_HIDDEN_SLOTS = (ANAPHOR, "impl_anaphora")


def under_bot_conditions(example: Example, noise: Random | None = None) -> Example:
    """With `noise`, a tenth of intents become another one, and a tenth of entities are missed."""
    turn, answer = example.turn, example.answer
    intent = next((name for name in INTENTS if turn.has(name)), "inform")
    # The hidden switch_frame lends its labels to a turn that has no other act.
    labelled = intent if turn.has(intent) else "switch_frame"
    sets = [own for act, own in zip(turn.acts, answer.acts, strict=True) if act.name == labelled]
    entities = [
        (argument, frame)
        for (_, argument), frame in zip(turn.triples(), answer.triples, strict=True)
        if argument.slot not in _HIDDEN_SLOTS
    ]
    frames = frozenset().union(*sets) if sets else frozenset({answer.active})
    if not (frames or entities):
        # A reference that has lost its pointing phrase is a bare one.
        frames = frozenset(answer.triples)
    if noise:
        if noise.random() < NOISE:
            intent = noise.choice([name for name in INTENTS if name != intent])
        entities = [entity for entity in entities if noise.random() >= NOISE]
    act = Act(intent, tuple(_entity(argument, intent) for argument, _ in entities))
    return Example(
        replace(turn, acts=(act,), intent=intent),
        replace(answer, triples=tuple(frame for _, frame in entities), acts=(frames,)),
    )


def _entity(argument: Argument, intent: str) -> Argument:
    return replace(argument, fills=intent == "inform" and argument.value is not None)
