"""What the shipped weights learn from."""

import re

from rasa_frames.dialogues.simulator import simulate
from rasa_frames.pipeline.curriculum import DIALOGUES_PER_FILE, WRITTEN, curriculum
from tests.servers import ROOT


class Deaf:
    def nearness(self, words, records):
        return [0.0] * len(records)


def written(language, **options):
    simulated = len(list(simulate(DIALOGUES_PER_FILE, 0)))
    return list(curriculum(DIALOGUES_PER_FILE, 0, languages={language}, **options))[simulated:]


def test_written_conversations_follow_in_their_own_language(caplog):
    lessons = written("ru", encoder=Deaf())
    assert len(lessons) > 50 and not caplog.records
    assert {(one.lexicon.language, one.lexicon.encoder) for one in lessons} == {("ru", None)}


def test_english_ones_come_with_the_encoder_and_without():
    encoder = Deaf()
    lessons = written("en", encoder=encoder)
    assert [one.lexicon.encoder for one in lessons] == [None, encoder] * len(written("en"))


def test_no_list_of_offers_that_scores_the_weights_is_among_them():
    def records(folder):
        texts = (path.read_text(encoding="utf-8") for path in folder.rglob("*.yml"))
        return {record for text in texts for record in re.findall(r"\{\w+: .{40,}\}$", text, re.M)}

    learnt, scored = (
        {record for record in records(folder) if not record.startswith("{user")}
        for folder in (WRITTEN, ROOT / "data/conversations")
    )
    assert learnt and scored and not learnt & scored
