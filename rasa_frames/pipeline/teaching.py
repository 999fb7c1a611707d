"""Turns the expectations of conversation files into labels for training."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from rasa.shared.core.domain import Domain

from rasa_frames.dialogues.conversations import ConversationFile, UserStep
from rasa_frames.network.encoder import Encoder
from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.menus.payloads import with_payloads
from rasa_frames.pipeline.options import Options
from rasa_frames.pipeline.replay import Replay, file_options, parse_as_written, practice_domain
from rasa_frames.pipeline.turns import LiveTurn, TurnHandler
from rasa_frames.reading.turn import Turn
from rasa_frames.tracking.decision import Decision, answer_for, decide
from rasa_frames.tracking.tracker import Example, Lesson

logger = logging.getLogger(__name__)

MAX_VARIED_ARGUMENTS = 4


def lessons(
    files: Sequence[ConversationFile],
    options: Options,
    cue_file: Mapping[str, Any] | None,
    synonyms: Mapping[str, Any],
    bot: Domain | None,
    guide: Any,
    encoder: Encoder | None = None,
) -> list[Lesson]:
    """Where expectations leave a choice, the `guide` tracker's likeliest reading is taken."""
    taught: list[Lesson] = []
    for file in files:
        own = file_options(file, options.config)
        domain = with_payloads(practice_domain(own, file, bot), file)
        lexicon = own.lexicon(cue_file, synonyms, encoder)
        teacher = _Teacher(own, domain, settings_for(own, domain), lexicon, guide.reading(lexicon))
        parse = parse_as_written(teacher)

        def teach(
            step: UserStep, tracker: Any, teacher: _Teacher = teacher, parse: Any = parse
        ) -> Any:
            teacher.step = step
            return parse(step, tracker)

        teacher.replay = Replay(file, domain, teach)
        for conversation in file.conversations:
            for result in teacher.replay.play(conversation):
                if result.faults:
                    logger.warning(
                        "%s:%s: no decision meets this step's expectations, so it teaches nothing "
                        "(%s). Is its intent in `acts`?",
                        file.path,
                        result.step.line,
                        "; ".join(result.faults),
                    )
        taught += teacher.taught
    if not taught:
        raise ValueError("the conversation files have no turn with an expectation to learn from.")
    return taught


@dataclass
class _Teacher(TurnHandler):
    """Decides as the step expects, and notes the decision down."""

    replay: Replay | None = None
    step: UserStep | None = None
    taught: list[Lesson] = field(default_factory=list)

    def choose(self, live: LiveTurn, turn: Turn) -> Decision:
        assert self.replay and self.step
        prediction = self.predict(turn)
        own = decide(turn, prediction, threshold=0)
        if not self.step.is_checked:
            return own
        likely = sorted(
            range(len(turn.frames)), key=lambda i: (i != turn.active, -prediction.active[i])
        )
        others = self._alternatives(turn, own, likely)
        for decision in (own, *(replace(other, reading=own.reading) for other in others)):
            store = live.store.copy()
            live.apply(store, turn, decision, live.utterance.entities)
            if not self.replay.faults(self.step, store, store.active.values):
                answer = answer_for(turn, decision, store.active.id)
                self.taught.append(Lesson(Example(turn, answer), self.lexicon))
                return decision
        return own

    def _alternatives(self, turn: Turn, own: Decision, likely: list[int]) -> Iterator[Decision]:
        assert self.replay and self.step
        ids = {self.replay.labels.get(label) for label in self.step.referenced or ()}
        about = tuple(i for i, frame in enumerate(turn.frames) if frame.id in ids)
        fills = [argument.fills for _, argument in turn.triples()]
        nothing = tuple(False for _ in fills)
        choices = [
            (True, False) if f and n < MAX_VARIED_ARGUMENTS else (f,) for n, f in enumerate(fills)
        ]
        variants = list(product(*choices))
        for frame in likely:
            # A value that names another frame is first taken to point at it.
            for sets in variants if frame == turn.active else variants[::-1]:
                yield Decision("go", frame, about if any(sets) else (), sets)
        for source, sets in product(likely[1:], variants[1:-1]):
            yield Decision("go", turn.active, (source,), sets)
        about = about or own.about or turn.shown
        yield Decision("refer", turn.active, about, nothing)
        yield Decision("ask", turn.active, about, nothing)
