"""Follows a labelled dialogue, holding only what its finished turns have shown."""

from dataclasses import replace
from typing import Any

from rasa_frames.dialogues.corpus_acts import named_frames, visible_act
from rasa_frames.dialogues.corpus_file import Record
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.values import equal
from rasa_frames.reading.turn import Turn


class LabelledHistory:
    """A frame's index is its number in the corpus, less one; its id is that number as text."""

    def __init__(self) -> None:
        self.frames = [Frame("1", 1, made=1, visited=1)]
        self.active = 0
        self._clock = 0
        self._shown: tuple[int, ...] = ()
        self._shown_at = 0
        self._shown_age = 0
        self._discussed: tuple[int, ...] = ()
        self._answering = False
        self._infos: dict[int, Record] = {}
        self._inherited: dict[str, Values] = {}

    def next_turn(self, text: str, acts_without_refs: list[Record]) -> Turn:
        return Turn(
            text=text,
            acts=tuple(visible_act(act, text) for act in acts_without_refs),
            frames=tuple(self.frames),
            active=self.active,
            clock=self._clock + 1,
            shown=self._shown,
            shown_at=self._shown_at,
            shown_age=self._shown_age,
            discussed=self._discussed,
            answering=self._answering,
        )

    def advance(self, turn: Record) -> None:
        labels = turn["labels"]
        by_user = turn["author"] == "user"
        known = len(self.frames)
        self._clock += 1
        for index, record in enumerate(labels["frames"]):
            if index >= known:
                self._add(record, by_user)
            # Every turn repeats every frame, and few of them have changed.
            if record["info"] != self._infos.get(index):
                self._infos[index] = record["info"]
                self._fill(index, _values(record["info"]))
        if labels["active_frame"] - 1 != self.active:
            self.active = labels["active_frame"] - 1
            self.frames[self.active] = replace(self.frames[self.active], visited=self._clock)
        if by_user:
            self._shown_age += bool(self._shown)
            self._note_discussion(labels["acts"])
        else:
            self._answering = any(act["name"] in ("request", "suggest") for act in labels["acts"])
            if len(self.frames) > known:
                self._shown = tuple(range(known, len(self.frames)))
                self._shown_at, self._shown_age = self._clock, 0

    def _add(self, record: Record, by_user: bool) -> None:
        number, parent = len(self.frames) + 1, record["frame_parent_id"]
        frame = Frame(str(number), number, parent=parent and str(parent), made=self._clock)
        if not by_user:
            frame = replace(frame, source="bot", batch=f"turn {self._clock}")
            asked = self._goal_values(frame)
            self._inherited[frame.id] = _unchanged(_values(record["info"]), asked)
        self.frames.append(frame)

    def _goal_values(self, frame: Frame) -> Values:
        while frame.is_offer and frame.parent:
            frame = self.frames[int(frame.parent) - 1]
        return frame.constraints

    def _fill(self, index: int, values: Values) -> None:
        frame = self.frames[index]
        constraints = _unchanged(values, self._inherited[frame.id]) if frame.is_offer else values
        fields = {slot: value for slot, value in values.items() if slot not in constraints}
        self.frames[index] = replace(frame, constraints=constraints, fields=fields)

    def _note_discussion(self, acts: list[Record]) -> None:
        discussed: set[int] = set()
        for act in acts:
            if act["name"] in ("negate", "request_compare"):
                discussed |= named_frames(act)
            if act["name"] == "negate":
                for index in named_frames(act):
                    if self.frames[index].is_offer:
                        self.frames[index] = replace(self.frames[index], rejected=True)
        self._discussed = tuple(sorted(discussed))


def _values(info: Record) -> dict[str, Any]:
    """Each slot's latest value that is not negated."""
    return {
        slot: entry["val"]
        for slot, entries in info.items()
        # Capitals mark the annotators' bookkeeping, such as NO_RESULT.
        if not (slot.isupper() or slot.endswith("_anaphora"))
        for entry in entries
        if not entry["negated"] and entry["val"] is not None
    }


def _unchanged(values: Values, earlier: Values) -> dict[str, Any]:
    return {slot: value for slot, value in values.items() if equal(earlier.get(slot), value)}
