"""Going back by a task's name, among finished errands."""

import pytest

from rasa_frames.memory.settings import Settings, Task
from rasa_frames.memory.store import FrameStore
from tests.reading.shelf import Shelf

TASKS = {"top_up": "line", "restaurant": "cuisine", "engineer_visit": "fault", "car": "city"}


@pytest.fixture
def shelf():
    shelf = Shelf([], task_words=dict.fromkeys(TASKS, ()))
    store = shelf.store = FrameStore(
        settings=Settings(tuple(Task(task, (slot,)) for task, slot in TASKS.items()))
    )
    for task, value in [("top_up", "mum"), ("top_up", "dad"), ("restaurant", "tapas")]:
        goal = store.activate(store.add_goal({TASKS[task]: value}, task=task))
        store.change(goal, status="submitted")
    store.activate(store.add_goal({"city": "Porto"}, task="car"))
    return shelf.offer([{"name": "Alder"}, {"name": "Birch"}])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("back to the top up", ["dad"]),
        ("the first top up", ["mum"]),
        ("back to the resturant", ["tapas"]),
        ("show the first restaurant", ["tapas"]),
        ("the first car", ["Alder"]),
        ("the engineer visit from before", []),
        ("the second restaurant", []),
    ],
)
def test_a_task_is_found_by_its_name_or_not_at_all(shelf, text, meant):
    assert shelf.meant(text) == meant


@pytest.mark.parametrize("text", ["no, the other top up", "the previous top up"])
def test_the_goal_that_was_just_reopened_is_not_another(shelf, text):
    shelf.say("back to the top up")
    assert shelf.store.active.constraints == {"line": "dad"}
    assert shelf.meant(text) == ["mum"]
