import pytest

from rasa_frames.memory.records import is_opaque, leaves


def test_leaves_keep_their_order_and_a_lists_members_share_its_path():
    record = {"name": "Parka", "sale": None, "stock": [{"size": "S", "n": 0}, {"size": "M"}]}
    assert list(leaves(record)) == [
        ("name", "Parka"),
        ("stock.size", "S"),
        ("stock.n", 0),
        ("stock.size", "M"),
    ]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("id", 7),
        ("_id", "a"),
        ("productID", "A1"),
        ("variantIds", 4),
        ("variants.sku", "NV-1"),
        ("ean13", "4006381333931"),
        ("imageURL", "none"),
        ("external_ids.imdb", "tt01"),
        ("page", "https://shop.example/p?id=1"),
        ("page", "/products/parka"),
        ("images", "parka.JPG"),
        ("ref", "123e4567-e89b-12d3-a456-426614174000"),
        ("ref", "507f1f77bcf86cd799439011"),
    ],
)
def test_ids_and_urls_are_opaque(path, value):
    assert is_opaque(path, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("paid", 20),
        ("kids", 2),
        ("needs_id", True),
        ("sku.name", "Parka"),
        ("model", "WH-1000XM5"),
        ("airport_code", "LHR"),
        ("size", "S/M"),
        ("name", "Node.js"),
        ("about", "See https://shop.example for more"),
        ("цена", 5),
    ],
)
def test_what_a_user_would_say_is_not(path, value):
    assert not is_opaque(path, value)
