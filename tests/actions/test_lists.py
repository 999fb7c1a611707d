"""Identity, named lists and pages."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa_sdk import Tracker

from rasa_frames import Frames
from rasa_frames.memory.lists import MOST_LISTS
from rasa_frames.memory.patches import fold, snapshot
from tests.desk import Desk, domain_dict


def item(sku, **fields):
    return {"sku": sku, "name": f"Coat {sku}", **fields}


def act(desk, change):
    frames = desk.frames
    result = change(frames)
    desk.act(frames.events())
    return result


def offer(desk, *items, **marks):
    return act(desk, lambda frames: frames.offer(items, **marks))


def marks(desk):
    return [(each.name, each.page, each.start) for each in desk.frames.store.lists]


@pytest.fixture
def desk():
    domain = domain_dict()
    domain["intents"] += ["more", "others"]
    desk = Desk(domain, acts={"more": "request_alts", "others": "request_alts"})
    desk.say("[Rome](city)")
    return desk


@pytest.mark.parametrize("city", ["Rome", "Oslo"])
def test_a_record_offered_again_is_its_frame_with_the_new_price_and_the_old_rejection(desk, city):
    old, _ = offer(desk, item(1, price=90, sale=True), item(2), key="sku")
    desk.say(desk.frames.payload(old, "negate"))
    act(desk, lambda frames: frames.update(old, {"quantity": 2}))
    desk.say(f"[{city}](city)")
    offer(desk, item(3), {**item(1, price=120), "sku": 1.0}, key="sku")
    frames = desk.frames
    new = frames.shown[1]
    assert (new.id, new.rejected, len(frames.offers)) == (old.id, True, 3)
    assert new.values == {"city": city, **item(1, price=120, quantity=2)}
    assert new.parent == frames.active.id
    assert frames.store.lists[0].goal == old.parent


def test_an_unchanged_record_is_not_written_again(desk):
    for _ in range(2):
        offer(desk, item(1, about="x" * 500), key="sku")
    assert desk.patches[-1].keys() == {"v", "id", "shown"}
    assert len(desk.frames.store.lists) == 1


def test_a_key_may_be_nested_and_of_several_fields(desk):
    rooms = [{"hotel": {"id": "a"}, "nights": 2}, {"hotel": {"id": "A"}, "nights": 2}]
    first = offer(desk, *rooms, key=["hotel.id", "nights"])
    again = offer(desk, rooms[1], {**rooms[0], "nights": 3}, key=["hotel.id", "nights"])
    assert again[0].id == first[1].id and len(desk.frames.offers) == 3


@pytest.mark.parametrize(
    ("items", "options", "cause"),
    [
        ([item(1), {"name": "Hat"}], {"key": "sku"}, "Item 2 has no single value"),
        ([item(1), item(1, price=2)], {"key": "sku"}, "Item 2 differs"),
        ([item(1)], {"key": 3}, "`key`"),
        ([item(1)], {"name": ""}, "`name`"),
        ([item(1)], {"start": "6"}, "`start`"),
    ],
)
def test_bad_marks_are_refused_and_add_nothing(desk, items, options, cause):
    frames = desk.frames
    with pytest.raises(ValueError, match=cause):
        frames.offer(items, **options)
    assert frames.events() == []


def test_an_unmarked_list_after_any_intent_for_more_is_the_next_page(desk):
    offer(desk, item(1))
    desk.say("more", "more")
    offer(desk, item(2), start=6)
    desk.say("others", "others")
    offer(desk, item(3))
    assert marks(desk) == [(None, 1, 1), (None, 2, 6), (None, 3, 1)]
    assert [frame.fields["sku"] for frame in desk.frames.listed()] == [1, 2, 3]
    desk.say("more", "more")
    offer(desk, item(4), next_page=False)
    assert [frame.fields["sku"] for frame in desk.frames.listed()] == [4]


def test_more_does_not_continue_another_goals_list(desk):
    desk.say("[Oslo](city)")
    offer(desk, item(1))
    desk.say("[Rome](city)")
    desk.say("more", "more")
    offer(desk, item(2))
    assert marks(desk) == [(None, 1, 1), (None, 1, 1)]


def test_a_page_passes_over_lists_of_other_names(desk):
    first = offer(desk, item(1), item(2))
    act(desk, lambda frames: frames.show(first[:1], name="basket"))
    offer(desk, item(3), next_page=True)
    assert marks(desk) == [(None, 1, 1), ("basket", 1, 1), (None, 2, 1)]


def test_setting_a_list_leaves_the_view_alone(desk):
    one, two = offer(desk, item(1), item(2))
    act(desk, lambda frames: frames.show([one, two], name="basket"))
    act(desk, lambda frames: frames.set_list("basket", [two, two]))
    assert (desk.frames.shown, desk.frames.listed("basket")) == ([one, two], [two])


def test_a_basket_outlasts_the_bounds_on_lists_and_frames():
    desk = Desk(limits={"frames": 6})
    desk.say("[Rome](city)")
    kept = offer(desk, item(0), name="basket")
    for sku in range(1, MOST_LISTS + 3):
        offer(desk, item(sku), name="results", next_page=True)
    assert (desk.frames.listed("basket"), len(desk.frames.store.lists)) == (kept, MOST_LISTS)


def test_a_snapshot_of_the_first_release_gets_its_lists_from_the_batches(desk):
    first, second = offer(desk, item(1), item(2)), offer(desk, item(3))
    value = snapshot(desk.frames.store)
    del value["lists"]
    lists = [list(each.frames) for each in fold([value]).lists]
    assert lists == [[frame.id for frame in first], [frame.id for frame in second]]


CALL = st.tuples(
    st.sampled_from(["offer", "show", "set_list", "search"]),
    st.lists(st.integers(0, 5), max_size=3),
    st.sampled_from([None, "basket", "saved"]),
    st.sampled_from([None, True, False]),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.lists(CALL, max_size=4), max_size=4))
def test_patches_and_snapshots_give_the_store_that_each_action_left(actions):
    values = []
    for calls in actions:
        slots = {"frames": json.loads(json.dumps(snapshot(fold(values))))}
        frames = Frames.of(Tracker("shop", slots, {}, [], False, None, {}, None))
        for call, numbers, name, next_page in calls:
            held = [offer for offer in frames.offers if offer.fields["sku"] in numbers]
            if call == "offer":
                items = [item(n, price=len(numbers)) for n in numbers]
                frames.offer(items, key="sku", name=name, next_page=next_page)
            elif call == "show":
                frames.show(held, name=name, next_page=next_page)
            elif call == "set_list":
                frames.set_list(name or "basket", held)
            else:
                frames.switch(frames.store.add_goal({"page": numbers}))
        values += [event["value"] for event in frames.events()]
        for store in (fold(values), fold([snapshot(fold(values))])):
            assert (store.lists, store.frames) == (frames.store.lists, frames.store.frames)
