import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from example_bot.actions import catalogue
from tests.servers import ROOT


def test_the_generator_makes_the_committed_catalogue(tmp_path):
    made = tmp_path / "packages.csv"
    subprocess.run([sys.executable, ROOT / "data" / "make_packages.py", made], check=True)
    assert made.read_text() == catalogue.PATH.read_text()
    assert len(made.read_text().splitlines()) > 1000
    assert len(catalogue.destinations()) >= 40


def test_nlu_knows_every_city():
    lookups = YAML(typ="safe").load(ROOT / "example_bot" / "data" / "lookups.yml")["nlu"]
    cities = next(entry["examples"] for entry in lookups if entry["lookup"] == "cities")
    known = {line.removeprefix("- ") for line in cities.splitlines()}
    assert known == {*catalogue.destinations(), *catalogue.airports()}


def test_a_search_keeps_to_the_budget_and_the_length():
    found = catalogue.search({"dst_city": "Oslo", "n_adults": 2, "budget": 1500, "nights": 7})
    assert len({package["hotel"] for package in found}) == len(found) >= 3
    assert all(package["price"] <= 1500 and 6 <= package["nights"] <= 8 for package in found)


@pytest.mark.parametrize("wish", [{"or_city": "Dublin"}, {"month": "June"}])
def test_an_airport_or_a_month_narrows_a_search(wish):
    def count(more):
        wishes = {"n_adults": 1, "nights": 7, **more}
        return sum(len(catalogue.search({"dst_city": c, **wishes})) for c in ("Rome", "Oslo"))

    assert 0 < count(wish) < count({})


def test_each_hotel_of_a_city_has_its_own_description():
    found = catalogue.search({"dst_city": "Rome", "n_adults": 2})
    assert len({package["description"] for package in found}) == len(found) == 8
