"""Writes packages.csv, the example bot's catalogue. Hotels, prices and ratings are invented."""

import csv
import itertools
import random
import sys
from collections.abc import Iterator
from pathlib import Path

SEED = 0
HOTELS_PER_CITY = 8
STAYS = ((3, 4), (6, 7, 7, 7, 8), (9, 10, 11), (13, 14))
"""Each hotel has one package of each of these lengths, in nights."""

# City -> the flight's price for one, and a three-star night's.
CITIES = {
    "Amsterdam": (130, 85), "Athens": (190, 55), "Bangkok": (590, 30), "Barcelona": (140, 70),
    "Berlin": (120, 60), "Budapest": (130, 45), "Buenos Aires": (780, 40), "Cairo": (340, 35),
    "Cancun": (640, 70), "Cape Town": (690, 50), "Copenhagen": (140, 90), "Dubai": (420, 85),
    "Dublin": (110, 80), "Dubrovnik": (190, 70), "Edinburgh": (110, 75), "Florence": (160, 75),
    "Hanoi": (620, 25), "Havana": (610, 40), "Helsinki": (170, 80), "Istanbul": (210, 45),
    "Krakow": (110, 40), "Kyoto": (760, 70), "Lima": (770, 40), "Lisbon": (150, 60),
    "London": (110, 100), "Madrid": (130, 60), "Marrakech": (210, 40), "Mexico City": (650, 45),
    "Milan": (120, 75), "Montreal": (480, 75), "Naples": (150, 55), "New York": (470, 125),
    "Oslo": (150, 85), "Paris": (120, 95), "Porto": (140, 50), "Prague": (120, 50),
    "Reykjavik": (230, 100), "Rio de Janeiro": (730, 50), "Rome": (140, 70),
    "San Francisco": (590, 120), "Seoul": (720, 60), "Seville": (150, 55),
    "Singapore": (660, 90), "Stockholm": (150, 80), "Sydney": (980, 85), "Tokyo": (750, 80),
    "Venice": (150, 90), "Vienna": (130, 70),
}  # fmt: skip
AIRPORTS = (
    "Amsterdam", "Berlin", "Brussels", "Dublin", "Frankfurt", "London", "Madrid", "Manchester",
    "Munich", "Paris", "Vienna", "Zurich",
)  # fmt: skip
NAMES = (
    "Amber", "Anchor", "Apricot", "Beacon", "Birch", "Bluebell", "Cedar", "Cinnamon", "Cobalt",
    "Compass", "Copper", "Coral", "Cypress", "Falcon", "Fern", "Fountain", "Ginger", "Harvest",
    "Heron", "Indigo", "Ivory", "Juniper", "Kestrel", "Lantern", "Lavender", "Lemon", "Linden",
    "Magnolia", "Maple", "Marble", "Meadow", "Mosaic", "Nutmeg", "Orchid", "Otter", "Pebble",
    "Pelican", "Quartz", "Saffron", "Sparrow", "Sundial", "Thistle", "Tulip", "Velvet", "Walnut",
    "Willow", "Windmill", "Zephyr",
)  # fmt: skip
KINDS = ("Court", "Gardens", "House", "Inn", "Lodge", "Palace", "Suites", "Terrace")
AREAS = ("centre", "hills", "market quarter", "museum quarter", "port district", "suburbs")
DESCRIPTIONS = (
    "Families love its playground, cots and children's club.",
    "A restored medieval monastery, full of antiques.",
    "A peaceful hideaway, far from traffic and noise.",
    "Dogs and cats are welcome, and get their own beds.",
    "Its spa has a sauna, a steam room and massages.",
    "Candlelit and intimate, a favourite of honeymooners.",
    "Lively, with DJs and dancing in its bar until dawn.",
    "Desks, meeting rooms and a conference hall.",
)
"""Model-written. Each of a city's hotels has a different one."""
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def packages(seed: int = SEED) -> Iterator[dict[str, object]]:
    rng = random.Random(seed)
    names = rng.sample(NAMES, len(NAMES))
    for place, (city, (flight, night)) in enumerate(CITIES.items()):
        rows = []
        for n in range(HOTELS_PER_CITY):
            # No name occurs twice in the catalogue, and no word of one twice in a city.
            name = f"{names[(place + 7 * n) % len(names)]} {KINDS[n]}"
            stars = rng.choice((2, 3, 3, 4, 4, 5))
            hotel = {
                "city": city,
                "hotel": name,
                "stars": stars,
                "rating": round(min(9.8, rng.uniform(6.2, 8.4) + 0.3 * stars), 1),
                "area": rng.choice(AREAS),
                "breakfast": _yes(rng, 0.55),
                "wifi": _yes(rng, 0.7),
                "pool": _yes(rng, 0.13 * stars),
            }
            rate = night * 1.35 ** (stars - 3) * rng.uniform(0.85, 1.15)
            for nights in map(rng.choice, STAYS):
                airports = rng.sample([a for a in AIRPORTS if a != city], rng.randint(6, 9))
                opens = rng.randrange(12)
                season = itertools.islice(
                    itertools.cycle(MONTHS), opens, opens + rng.randint(8, 12)
                )
                rows.append(
                    hotel
                    | {
                        "nights": nights,
                        "price_each": 5 * round((flight + rate * nights) / 5),
                        "airports": "|".join(sorted(airports)),
                        "months": "|".join(sorted(season, key=MONTHS.index)),
                        "description": DESCRIPTIONS[(place + n) % len(DESCRIPTIONS)],
                    }
                )
        yield from rng.sample(rows, len(rows))


def _yes(rng: random.Random, chance: float) -> str:
    return "yes" if rng.random() < chance else "no"


if __name__ == "__main__":
    out = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("packages.csv")
    table = list(packages())
    with out.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, table[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(table)
