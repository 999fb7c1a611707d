"""What the shipped weights learn from: simulated dialogues, and written conversations.

The simulator covers every kind of turn. The written ones show how often the evidence misleads in
people's own words, which is what the network must know in order to ask at the right times.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from rasa_frames.dialogues.conversations import read_conversation_files
from rasa_frames.dialogues.simulator import simulate
from rasa_frames.language.lexicon import Encoder
from rasa_frames.pipeline.options import read_options
from rasa_frames.pipeline.teaching import lessons
from rasa_frames.tracking.baselines import RulesTracker
from rasa_frames.tracking.tracker import Lesson

WRITTEN = Path(__file__).parents[1] / "dialogues" / "written"
DIALOGUES_PER_FILE = 25
"""So that about a quarter of the turns are written ones."""


def curriculum(
    dialogues: int,
    seed: int,
    *,
    languages: Collection[str] | None = None,
    encoder: Encoder | None = None,
) -> Iterator[Lesson]:
    """With an English `encoder`, the English conversations come both with it and without."""
    yield from simulate(dialogues, seed)
    paths = sorted(WRITTEN.glob("*/*.yml"))
    paths = [path for path in paths if languages is None or path.parent.name in languages]
    wanted = dialogues // DIALOGUES_PER_FILE
    weight = max(1, round(wanted / len(paths)))
    for path in Random(seed).sample(paths, min(wanted, len(paths))):
        # With no encoder a pick by meaning cannot be followed, and many would teach distrust.
        plain = 1 if path.stem.startswith("meaning") else (weight + 1) // 2
        for lesson in _written(path):
            if encoder and lesson.lexicon.language == "en":
                heard = lesson.lexicon.hearing(encoder)
                yield replace(lesson, weight=plain)
                yield replace(lesson, lexicon=heard, weight=max(1, weight - plain))
            else:
                yield replace(lesson, weight=weight)


def _written(path: Path) -> list[Lesson]:
    """The rules settle what the labels leave open, so that no earlier weights have a say."""
    files = read_conversation_files([path])
    return lessons(files, read_options(files[0].config), None, {}, None, RulesTracker())
