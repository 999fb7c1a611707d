"""Records of 3 kB, shaped as a shop's API returns them. Model-written, and drawn from a seed."""

from random import Random
from typing import Any

BRANDS = ["Nordvik", "Ashby", "Hearthside", "Calder", "Veltra", "Ostrand", "Pinecrest", "Marlowe"]
KINDS = ["Parka", "Shell", "Fleece", "Hoodie", "Raincoat", "Gilet", "Windbreaker", "Anorak"]
COLOURS = ["black", "navy", "olive", "red", "grey", "sand", "blue", "white"]
SYLLABLES = [
    "ka",
    "lo",
    "mir",
    "ven",
    "dra",
    "sol",
    "tur",
    "bex",
    "nim",
    "quo",
    "rath",
    "zel",
    "fin",
    "gor",
    "hal",
    "ius",
    "pem",
    "wyn",
]
SENTENCES = (
    "The {} has a two-way front zip under a storm flap, and a hood that adjusts with one hand.",
    "Taped seams and a breathable membrane keep the {} dry on long walks in steady rain.",
    "Two lined pockets warm the hands, and an inner pocket of the {} takes a phone or a map.",
    "We cut the {} with room for a jumper, and shaped its sleeves so that they do not ride up.",
    "Recycled fibres fill the {}, so it stays warm when damp and dries quickly overnight.",
    "Wash the {} cold on a gentle cycle, and tumble it dry on low heat to renew the finish.",
    "The {} packs into its own pocket, which has a loop to clip it to a harness or a bag.",
    "Reflective trim on the cuffs and the back makes the {} easy to see on dark roads.",
    "A drawcord at the hem of the {} seals out the wind, and its cuffs close over gloves.",
    "Should the {} tear or a zip fail within five years, we mend it free of charge.",
)


def model_name(number: int) -> str:
    """A word of its own for each number below 100,000."""
    digits = (number * 7919 // len(SYLLABLES) ** place for place in range(4))
    return "".join(SYLLABLES[digit % len(SYLLABLES)] for digit in digits).title()


def product(number: int) -> dict[str, Any]:
    random = Random(number)
    brand, kind, sku = random.choice(BRANDS), random.choice(KINDS), f"JK-{10000 + number}"
    name = f"{brand} {model_name(number)} {kind}"

    def prose(sentences: int) -> str:
        return " ".join(one.format(kind.lower()) for one in random.sample(SENTENCES, sentences))

    return {
        "id": f"{random.getrandbits(96):024x}",
        "sku": sku,
        "name": name,
        "brand": brand,
        "price": random.randrange(3000, 60000) / 100,
        "currency": "EUR",
        "in_stock": random.random() < 0.8,
        "rating": {"average": random.randrange(25, 51) / 10, "count": random.randrange(900)},
        "colors": random.sample(COLOURS, 3),
        "sizes": ["S", "M", "L", "XL"],
        "specs": {
            "weight_g": random.randrange(200, 1500),
            "waterproof": random.random() < 0.5,
            "material": random.choice(["polyester", "nylon", "wool", "waxed cotton"]),
            "pockets": random.randrange(2, 8),
        },
        "description": f"{name}. {prose(10)}",
        "url": f"https://shop.example/products/{sku.lower()}",
        "images": [
            f"https://cdn.shop.example/images/{sku}/{random.getrandbits(128):032x}.jpg"
            for _ in range(5)
        ],
        "reviews": [{"stars": random.randrange(1, 6), "text": prose(4)} for _ in range(3)],
        "updated_at": f"2024-{random.randrange(1, 13):02}-{random.randrange(1, 29):02}T09:00:00Z",
    }


def small_offer(number: int) -> dict[str, Any]:
    record = product(number)
    return {"name": record["name"], "price": record["price"], "stars": 1 + number % 5}
