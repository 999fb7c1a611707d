"""Invented dialogues about ordering paint, in the format of the Frames corpus."""

import copy
import json
from random import Random

from rasa_frames.dialogues.corpus import FOLDS

USERS = {fold: user for user, fold in FOLDS.items()}
COLOURS = ("crimson", "teal", "ochre", "violet", "ivory", "black", "green", "pink")


def arguments(values):
    return [{"key": key} | ({} if val is None else {"val": val}) for key, val in values.items()]


def act(name, refs=(), **values):
    """`refs` maps a frame's number to the values that refer to it."""
    references = [{"frame": n, "annotations": arguments(given)} for n, given in dict(refs).items()]
    args = [{"key": "ref", "val": references}] if references else []
    return {"name": name, "args": args + arguments(values)}


def without_refs(labelled):
    args = []
    for arg in labelled["args"]:
        args += [a for r in arg["val"] for a in r["annotations"]] if arg["key"] == "ref" else [arg]
    return {"name": labelled["name"], "args": args}


class Script:
    """Change the frames, then say the turn that changed them."""

    def __init__(self, id="paint", fold=1):
        self.record = {"id": id, "user_id": USERS[fold], "turns": []}
        self.frames = [{"frame_id": 1, "frame_parent_id": None, "info": {}}]
        self.active = 1

    def set(self, number, negated=False, **values):
        for slot, value in values.items():
            entries = self.frames[number - 1]["info"].setdefault(slot, [])
            entries.append({"val": value, "negated": negated})

    def add(self, parent, **values):
        info = copy.deepcopy(self.frames[parent - 1]["info"])
        number = len(self.frames) + 1
        self.frames.append({"frame_id": number, "frame_parent_id": parent, "info": info})
        self.set(number, **values)

    def user(self, text, *acts, active=None):
        self.active = active or self.active
        self._say("user", text, acts, acts_without_refs=[without_refs(one) for one in acts])

    def wizard(self, *names):
        self._say("wizard", "...", [act(name) for name in names])

    def _say(self, author, text, acts, **more):
        labels = {"acts": list(acts), "active_frame": self.active, "frames": self.frames, **more}
        self.record["turns"].append({"author": author, "text": text, "labels": labels})
        self.frames = copy.deepcopy(self.frames)


def paint_order(id="paint", fold=1, first="crimson", second="teal"):
    """Seven user turns, after which the active frames are 1, 1, 1, 3, 4, 1 and 1."""
    script = Script(id, fold)
    script.set(1, colour=first, litres="5")
    script.user(
        f"Hello, 25 walls need 5 litres of {first.title()}",
        act("greeting"),
        act("inform", colour=first, litres="5"),
    )
    script.add(1, brand="Lumo", cost="30")
    script.add(1, brand="Verna", cost="45", litres="6")
    script.wizard("offer", "offer")
    script.user("Which dries faster?", act("request_compare", {2: {}, 3: {}}, drying=None))
    script.set(3, drying="2h")
    script.wizard("inform", "request")
    script.user("Not Lumo", act("negate", {2: {"brand": "Lumo"}}))
    script.wizard("sorry")
    script.user(
        "What finish has that one?",
        act("switch_frame", {3: {"ref_anaphora": "that one"}}),
        act("request", finish=None),
        active=3,
    )
    script.wizard("inform")
    script.add(1, colour=second)
    script.user(f"Try {second} instead", act("inform", colour=second), active=4)
    script.set(4, NO_RESULT=True)
    script.wizard("no_result")
    script.user(f"Back to {first}", act("switch_frame", {1: {"colour": first}}), active=1)
    script.wizard("suggest")
    script.user("Hmm")
    return script.record


def paint_orders(folds, each):
    random = Random(0)
    return [
        paint_order(f"paint-{fold}-{number}", fold, *random.sample(COLOURS, 2))
        for fold in folds
        for number in range(each)
    ]


def write(path, records):
    path.write_text(json.dumps(records))
    return path
