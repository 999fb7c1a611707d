import pytest

from rasa_frames.memory import eviction
from rasa_frames.memory.patches import fold, snapshot
from rasa_frames.memory.settings import Limits
from tests.actions.counter import Counter


def record(n, size=1000):
    return {"n": n, "about": "x" * size}


def held(shop):
    return [offer.fields["n"] for offer in shop.store.offers]


def test_by_default_a_large_store_is_only_warned_of(caplog, monkeypatch):
    monkeypatch.setattr(eviction, "WARN_BYTES", 2500)
    shop = Counter()
    shop.search({}, record(1), record(2))
    assert not caplog.text
    shop.search({}, record(3))
    assert "limits.total_bytes" in caplog.text and held(shop) == [1, 2, 3]


def test_beyond_a_set_limit_the_oldest_go_and_one_call_is_refused():
    shop = Counter(limits=Limits(total_bytes=2500))
    for n in range(4):
        [last] = shop.search({"page": n}, record(n))
    assert held(shop) == [2, 3]
    with pytest.raises(ValueError, match="total_bytes"):
        shop.frames.offer([record(9, 2500)])
    shop.act(lambda frames: frames.update(last, {"note": "y" * 1000}))
    assert held(shop) == [3]


def test_a_larger_stored_conversation_opens_whole_and_is_measured_at_its_next_offer():
    shop = Counter()
    shop.search({}, *map(record, range(5)))
    value = snapshot(shop.store)
    del value["size"]
    value["settings"]["limits"]["total_bytes"] = 2500
    store = fold([value])
    assert len(store.offers) == 5
    store.add_offers([record(5)])
    assert [offer.fields["n"] for offer in store.offers] == [4, 5]


def test_the_count_is_kept_without_measuring_what_is_held(monkeypatch):
    shop = Counter()
    first, second = shop.search({}, record(1), record(2))
    shop.act(lambda frames: frames.offer([record(1, 10)], key="n"))
    shop.act(lambda frames: frames.update(first, {"note": "é"}))
    shop.search({"page": 2})
    shop.act(lambda frames: frames.offer([record(2, 500), record(3)], key="n"))
    shop.act(lambda frames: frames.forget(second))
    store, measure, measured = shop.store, eviction.size_of, []
    assert store.size == sum(measure(offer.fields) for offer in store.offers)
    monkeypatch.setattr(eviction, "size_of", lambda v: measured.append(v) or measure(v))
    store.add_offers([record(4)])
    assert measured and not any("about" in values for values in measured)
