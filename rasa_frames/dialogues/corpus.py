"""Reads the Frames corpus (El Asri et al. 2017) as turns and their answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from rasa_frames.dialogues.corpus_acts import act_frames, triple_frames
from rasa_frames.dialogues.corpus_conditions import under_bot_conditions
from rasa_frames.dialogues.corpus_file import CorpusError, Record, read_records
from rasa_frames.dialogues.corpus_history import LabelledHistory
from rasa_frames.memory.frame import Frame, Values
from rasa_frames.memory.values import differing
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.tracker import Answer, Example

FOLDS = {
    "U21E41CQP": 1,
    "U23KPC9QV": 1,
    "U21RP4FCY": 2,
    "U22HTHYNP": 3,
    "U22K1SX9N": 4,
    "U231PNNA3": 5,
    "U23KR88NT": 6,
    "U24V2QUKC": 7,
    "U260BGVS6": 8,
    "U2709166N": 9,
    "U2AMZ8TLK": 10,
}
"""The authors' split: user -> fold."""
VALIDATION_SHARE = 0.2


@dataclass(frozen=True)
class Reply:
    """A wizard's turn."""

    acts: tuple[str, ...] = ()
    offers: tuple[Frame, ...] = ()
    """The frames that it made. Their own values are their `fields`."""
    updates: Mapping[int, Values] = field(default_factory=dict)
    """The index of an earlier offer -> what the wizard now told about it."""


@dataclass(frozen=True)
class Exchange:
    """A user's turn and the wizard's reply, which is empty if the dialogue ends first."""

    position: int
    """The index of the user's turn among all of the dialogue's turns."""
    example: Example
    active: Frame
    """The labelled active frame, as the user's turn left it."""
    reply: Reply = Reply()


@dataclass(frozen=True)
class Dialogue:
    id: str
    user: str
    fold: int
    exchanges: tuple[Exchange, ...]
    transcript: tuple[Record, ...]
    """Every turn in the corpus's format, without its answers."""

    def examples(self, *, bot_conditions: bool = False, noise: int | None = None) -> list[Example]:
        """One for each user turn. `noise` seeds NLU errors, under bot conditions."""
        examples = [exchange.example for exchange in self.exchanges]
        if not bot_conditions:
            return examples
        random = None if noise is None else Random(f"{noise} {self.id}")
        return [under_bot_conditions(example, random) for example in examples]


def read_corpus(path: Path | str) -> list[Dialogue]:
    """Reads `frames.json` or its zip. Raises CorpusError, in one line, for anything else."""
    dialogues = []
    for number, record in enumerate(read_records(Path(path)), 1):
        try:
            dialogues.append(read_dialogue(record))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            cause = f"dialogue {number} is not in its format ({type(error).__name__}: {error})"
            raise CorpusError(Path(path), cause) from error
    return dialogues


def read_dialogue(record: Record) -> Dialogue:
    if record["user_id"] not in FOLDS:
        raise ValueError(f"the user {record['user_id']!r} is in no fold")
    history = LabelledHistory()
    exchanges: list[Exchange] = []
    transcript = []
    for position, said in enumerate(record["turns"]):
        labels, before = said["labels"], tuple(history.frames)
        visible = {}
        if said["author"] == "user":
            visible["acts_without_refs"] = labels["acts_without_refs"]
            turn = history.next_turn(said["text"], labels["acts_without_refs"])
            example = Example(turn, _answer(turn, labels))
            history.advance(said)
            exchanges.append(Exchange(position, example, history.frames[history.active]))
        else:
            history.advance(said)
            exchanges[-1] = replace(exchanges[-1], reply=_reply(labels, before, history.frames))
        transcript.append({"author": said["author"], "text": said["text"], "labels": visible})
    user = record["user_id"]
    return Dialogue(record["id"], user, FOLDS[user], tuple(exchanges), tuple(transcript))


def split_for_validation(
    dialogues: Sequence[Dialogue], seed: int = 0
) -> tuple[list[Dialogue], list[Dialogue]]:
    """Training and validation dialogues: a random fifth is for validation, as in the paper."""
    shuffled = Random(seed).sample(list(dialogues), len(dialogues))
    held = round(VALIDATION_SHARE * len(shuffled))
    return shuffled[held:], shuffled[:held]


def _answer(turn: Turn, labels: Record) -> Answer:
    active, new = labels["active_frame"] - 1, len(turn.frames)
    triples = tuple(frame for act in labels["acts"] for frame in triple_frames(act, active))
    acts = tuple(act_frames(act, active) for act in labels["acts"])
    if (len(triples), len(acts)) != (len(list(turn.triples())), len(turn.acts)):
        raise ValueError("`acts` and `acts_without_refs` differ")
    if not all(0 <= frame <= new for frame in {active, *triples}.union(*acts)):
        raise ValueError("a turn refers to a frame that does not exist")
    # No base: the corpus gives frame 1 as the parent of nearly every goal.
    return Answer(active, triples, acts)


def _reply(labels: Record, before: Sequence[Frame], after: Sequence[Frame]) -> Reply:
    updates = {
        index: differing(old.values, now.values)
        for index, (old, now) in enumerate(zip(before, after, strict=False))
        if now is not old and now.is_offer
    }
    return Reply(
        acts=tuple(act["name"] for act in labels["acts"]),
        offers=tuple(after[len(before) :]),
        updates={index: values for index, values in updates.items() if values},
    )
