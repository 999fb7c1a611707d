"""Searches the packages. A real bot would call its booking system here."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

PATH = Path(__file__).resolve().parents[2] / "data" / "packages.csv"
NIGHTS_EITHER_WAY = 1

Package = dict[str, Any]


@cache
def _rows() -> list[dict[str, str]]:
    with PATH.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def destinations() -> list[str]:
    return sorted({row["city"] for row in _rows()})


def airports() -> list[str]:
    return sorted({airport for row in _rows() for airport in row["airports"].split("|")})


def search(wishes: Mapping[str, Any]) -> list[Package]:
    """One package for each hotel that fits, best rated first. Prices are for the whole party."""
    rows = [row for row in _rows() if _fits(row, wishes)]
    if nights := wishes.get("nights"):
        rows.sort(key=lambda row: abs(int(row["nights"]) - nights))
    by_hotel: dict[str, Package] = {}
    for row in rows:
        by_hotel.setdefault(row["hotel"], _package(row, wishes["n_adults"]))
    return sorted(by_hotel.values(), key=lambda package: -package["rating"])


def _fits(row: dict[str, str], wishes: Mapping[str, Any]) -> bool:
    airport, budget, nights, month = map(wishes.get, ("or_city", "budget", "nights", "month"))
    return (
        row["city"] == wishes["dst_city"]
        and (not airport or airport in row["airports"].split("|"))
        and (not budget or int(row["price_each"]) * wishes["n_adults"] <= budget)
        and (not nights or abs(int(row["nights"]) - nights) <= NIGHTS_EITHER_WAY)
        and (not month or month[:3] in row["months"].split("|"))
    )


def _package(row: dict[str, str], party: int) -> Package:
    """Each of these fields is something to point at: "the 4 star one", "the one with a pool"."""
    return {
        "hotel": row["hotel"],
        "stars": int(row["stars"]),
        "nights": int(row["nights"]),
        "price": int(row["price_each"]) * party,
        "rating": float(row["rating"]),
        "area": row["area"],
        **{extra: row[extra] == "yes" for extra in ("breakfast", "wifi", "pool")},
        # With an `encoder` in config.yml, its meaning counts too: "the quiet one".
        "description": row["description"],
    }
