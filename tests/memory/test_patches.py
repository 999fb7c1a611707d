import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_frames.memory import goals
from rasa_frames.memory.history import History
from rasa_frames.memory.patches import diff, fold, snapshot
from rasa_frames.memory.reconcile import reconcile
from rasa_frames.memory.settings import Limits, Settings
from rasa_frames.memory.store import FrameStore

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 3) | st.sampled_from(["", "x", "open"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["v", "id", "frames", "add", "at", "number"]), inner, max_size=3
        )
    ),
    max_leaves=6,
)


def written(*changes):
    values = []
    for change in changes:
        before = fold(values)
        after = before.copy()
        change(after)
        values.append(diff(before, after, with_event=True))
    return values


def search(city):
    return lambda store: goals.constrain(store, store.active, {"city": city})


def offer(*names):
    return lambda store: store.add_offers([{"name": name} for name in names])


def configure(store):
    store.settings = Settings(limits=Limits(frames=50))


HISTORY = written(
    configure, search("Rome"), offer("Plaza", "Astra"), search("Oslo"), search("Rome")
)


def contents(store):
    return [frame.values for frame in store.frames.values()]


def test_a_list_writes_its_goals_constraints_once():
    values = written(search("x" * 1000), offer(*map(str, range(50))))
    assert json.dumps(values[1]).count("x" * 1000) == 1
    assert json.dumps(snapshot(fold(values))).count("x" * 1000) == 2


@pytest.mark.parametrize("again", range(len(HISTORY)))
def test_a_patch_applied_twice_changes_nothing(again):
    store = fold(HISTORY)
    assert fold([*HISTORY, HISTORY[again]]) == store
    assert fold([snapshot(store), HISTORY[again]]) == store


def test_two_writers_from_one_state_lose_no_frame():
    store = fold(HISTORY)
    ours, theirs = store.copy(), store.copy()
    offer("Ours")(ours)
    offer("Theirs")(theirs)
    merged = fold([*HISTORY, diff(store, ours), diff(store, theirs)])
    assert [f.fields["name"] for f in merged.offers] == ["Plaza", "Astra", "Ours", "Theirs"]
    assert [f.number for f in merged.frames.values()] == [1, 2, 3, 4, 5, 6]


def test_truncated_history_keeps_what_is_readable():
    store = fold(HISTORY[3:])
    assert contents(store) == [{"city": "Oslo"}]
    assert store.active.values == {"city": "Oslo"}


def test_a_dangling_active_frame_gives_way_to_the_last_active():
    store = fold([snapshot(fold(HISTORY)) | {"active": "gone"}])
    assert store.active.values == {"city": "Rome"}


def test_a_damaged_snapshot_keeps_its_readable_frames(caplog):
    value = snapshot(fold(HISTORY))
    value["frames"][1] = {"offers": 7}
    assert contents(fold([value])) == [{"city": "Rome"}, {"city": "Oslo"}]
    assert "unreadable" in caplog.text


def test_a_newer_format_is_left_untouched(caplog):
    store = fold([*HISTORY, {"v": 2, "anything": []}])
    changed = store.copy()
    search("Lima")(changed)
    assert diff(store, changed) is None
    assert "format 2" in caplog.text


def test_the_least_recently_used_go_at_the_limit_and_never_the_active():
    def shrink(store):
        store.settings = Settings(limits=Limits(frames=4))

    values = written(
        shrink,
        search("Rome"),
        search("Oslo"),
        search("Lima"),
        search("Rome"),
        offer("A"),
        offer("B"),
    )
    assert [v.get("name", v["city"]) for v in contents(fold(values))] == ["Rome", "Lima", "A", "B"]
    values = written(shrink, search("Rome"), offer("A", "B", "C"), offer("D", "E", "F"))
    assert [v.get("name", v["city"]) for v in contents(fold(values))] == ["Rome", "D", "E", "F"]


def paths(node, path=()):
    yield path
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from paths(node[key], (*path, key))


@given(st.data(), JSON)
def test_folding_never_raises_or_mutates_whatever_is_damaged(data, junk):
    values = copy.deepcopy([*HISTORY, snapshot(fold(HISTORY))][: data.draw(st.integers(1, 6))])
    *parents, last = data.draw(st.sampled_from([path for path in paths(values) if path]))
    node = values
    for key in parents:
        node = node[key]
    node[last] = junk
    before = copy.deepcopy(values)
    store = reconcile(fold(values), History(), {"city": "Lima"})
    assert values == before
    assert store.active.id in store.frames
    assert contents(fold([json.loads(json.dumps(snapshot(store)))])) == contents(store)


def test_a_copy_has_all_of_a_store_and_frames_of_its_own():
    store = FrameStore(restored=("city",), applied=("a",), damaged=True)
    store.add_offers([{"name": "Plaza"}])
    copy = store.copy()
    assert copy == store
    copy.add_offers([{"name": "Astra"}])
    assert (len(store.offers), len(store.lists), len(copy.offers)) == (1, 1, 2)
