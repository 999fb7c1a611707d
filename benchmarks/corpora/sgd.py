"""Makes a conversation file of real picks from the Schema-Guided Dialogue dataset.

    python -m benchmarks.corpora.sgd dstc8-schema-guided-dialogue/dev sgd.yml
    rasa-frames test sgd.yml

A case is a system turn that offers several values of one slot, and the user's reply that selects
one. In this corpus those are film titles. Every second case has its slot values tagged, as an NLU
model would tag them, and the rest have no tags.
"""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path
from typing import Any

import click
from ruamel.yaml import YAML

CREDIT = """\
# From the Schema-Guided Dialogue dataset, by Abhinav Rastogi, Xiaoxue Zang, Srinivas Sunkara,
# Raghav Gupta and Pranav Khaitan, Google:
# github.com/google-research-datasets/dstc8-schema-guided-dialogue
# Crowd workers worded the turns. Licence: CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0/
# Changed: single picks are cut out of their dialogues, as conversations.
"""

Json = dict[str, Any]


@dataclass(frozen=True)
class Pick:
    name: str
    slot: str
    offered: list[str]
    """As the system worded them, in its order."""
    meant: int
    text: str
    spans: list[Json]

    def conversation(self, tagged: bool) -> Json:
        text = self.text
        for span in sorted(self.spans if tagged else [], key=lambda span: -span["start"]):
            start, end = span["start"], span["exclusive_end"]
            text = f"{text[:start]}[{text[start:end]}]({span['slot']}){text[end:]}"
        offers = {f"o{n}": {self.slot: value} for n, value in enumerate(self.offered)}
        return {
            "name": self.name,
            "tags": ["tagged" if tagged else "untagged"],
            "steps": [
                {"offers": offers},
                {"user": text, "intent": "choose", "active": f"o{self.meant}"},
            ],
        }


def picks(dialogue: Json) -> Iterator[Pick]:
    for n, (system, user) in enumerate(pairwise(dialogue["turns"]), start=1):
        for offer, choice in product(_actions(system, "OFFER"), _actions(user, "SELECT")):
            held, said = offer["canonical_values"], system["utterance"].lower()
            if len(held) < 2 or choice["slot"] != offer["slot"] or not choice["values"]:
                continue
            # The annotation's order is not always the one that the user saw.
            worded = dict(zip(held, offer["values"], strict=True))
            order = sorted(held, key=lambda value: said.find(worded[value].lower()))
            yield Pick(
                f"{dialogue['dialogue_id']} turn {n}",
                offer["slot"],
                [worded[value] for value in order],
                order.index(choice["canonical_values"][0]),
                user["utterance"],
                [span for frame in user["frames"] for span in frame["slots"]],
            )


def _actions(turn: Json, act: str) -> list[Json]:
    return [a for frame in turn["frames"] for a in frame["actions"] if a["act"] == act]


@click.command()
@click.argument("split", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--cases", default=300, type=click.IntRange(1), help="At most so many are drawn.")
def main(split: Path, out: Path, cases: int) -> None:
    """Write to OUT the picks in SPLIT, a folder of dialogues_*.json."""
    paths = sorted(split.glob("dialogues_*.json"))
    found = [p for path in paths for each in json.loads(path.read_bytes()) for p in picks(each)]
    if not found:
        raise click.ClickException(f"{split} has no dialogues_*.json with a pick.")
    drawn = random.Random(0).sample(found, min(cases, len(found)))
    slots = {pick.slot for pick in drawn} | {span["slot"] for pick in drawn for span in pick.spans}
    content = {
        "config": {"slots": sorted(slots), "acts": {"choose": "switch_frame"}},
        "conversations": [pick.conversation(n % 2 == 1) for n, pick in enumerate(drawn)],
    }
    yaml = YAML()
    yaml.width = 1000
    with out.open("w", encoding="utf-8") as file:
        file.write(CREDIT)
        yaml.dump(content, file)
    click.echo(f"{out}: {len(drawn)} of {len(found)} picks in {len(paths)} files")


if __name__ == "__main__":
    main()
