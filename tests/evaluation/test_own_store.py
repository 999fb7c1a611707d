from rasa_frames.dialogues.corpus import read_dialogue
from rasa_frames.evaluation.own_store import replay
from rasa_frames.tracking.tracker import Prediction
from tests.evaluation.invented_corpus import Script, act, paint_order


class Scripted:
    """Picks the given frames in turn, and keeps what it was shown."""

    def __init__(self, *frames):
        self.frames, self.turns = iter(frames), []

    def predict(self, turns):
        (turn,), frame = turns, next(self.frames)
        self.turns.append(turn)
        scores = [float(i == frame) for i in range(len(turn.frames) + 1)]
        return [Prediction(scores, [scores for _ in turn.triples()], [scores])]


def run(tracker, record):
    dialogue = read_dialogue(record)
    turns = [example.turn for example in dialogue.examples(bot_conditions=True)]
    return list(replay(tracker, dialogue, turns))


def test_right_choices_match_the_labels_throughout():
    assert run(Scripted(0, 0, 0, 2, 3, 0, 0), paint_order()) == [True] * 7


def test_the_wrong_offer_or_goal_does_not_match_and_a_mistake_lasts():
    marks = run(Scripted(0, 0, 0, 1, 3, 1, 1), paint_order())
    assert marks == [True, True, True, False, True, False, False]


def test_the_tracker_sees_its_own_frames_with_the_wizards_offers():
    tracker = Scripted(0, 0, 0, 1, 1, 0, 0)
    run(tracker, paint_order())
    turn = tracker.turns[4]
    assert (turn.active, turn.shown) == (1, (1, 2))
    assert turn.frames[2].fields == {"litres": "6", "brand": "Verna", "cost": "45", "drying": "2h"}


def test_a_goal_that_the_labels_make_twice_matches_by_its_normalised_values():
    script = Script()
    script.set(1, litres="5.0")
    script.user("Five", act("inform", litres="five"))
    for number, (said, held) in enumerate([("six", "6.0"), ("five", "5.0")], 2):
        script.wizard()
        script.add(1, litres=held)
        script.user(said, act("inform", litres=said), active=number)
    assert run(Scripted(0, 1, 2), script.record) == [True, True, True]


def test_a_goal_that_the_labels_never_made_does_not_match():
    script = Script()
    script.set(1, litres="5")
    script.user("5", act("inform", litres="5"))
    script.wizard()
    script.user("Last year I used 6", act("inform", litres="6"))
    assert run(Scripted(0, 1), script.record) == [True, False]
