"""The kinds of turn that the paper scores apart, tagged as its authors' scripts tag them."""

from collections.abc import Iterator

from rasa_frames.dialogues.corpus import Reply
from rasa_frames.tracking.tracker import Example

NEW_VALUE = "frame change, new value"
NO_CHANGE = "no frame change, new value"
NO_OFFER = "frame change, no offer before"
AFTER_OFFER = "frame change, after an offer"
NO_VALUES = "frame change, switch_frame without values"
COMPARE = "request_compare"
SUBTASKS = (NEW_VALUE, NO_CHANGE, NO_OFFER, AFTER_OFFER, NO_VALUES, COMPARE)


def subtasks(example: Example, before: Reply) -> Iterator[str]:
    """`example` has the corpus's own acts; `before` is the wizard's turn that it answers."""
    turn = example.turn
    changed = example.answer.active != turn.active
    if not turn.has("switch_frame"):
        yield NEW_VALUE if changed else NO_CHANGE
    elif changed:
        yield AFTER_OFFER if {"offer", "suggest"} & set(before.acts) else NO_OFFER
        if any(act.name == "switch_frame" and not act.arguments for act in turn.acts):
            yield NO_VALUES
    if turn.has("request_compare"):
        yield COMPARE
