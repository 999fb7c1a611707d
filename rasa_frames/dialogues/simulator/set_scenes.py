"""Simulated turns of a shop: several offers at once, a quantity of one, and its variants."""

from rasa_frames.dialogues.simulator.attributes import number_word
from rasa_frames.dialogues.simulator.references import Description, bound, describe, shared_trait
from rasa_frames.dialogues.simulator.speech import Piece
from rasa_frames.dialogues.simulator.stage import Scene, Stage
from rasa_frames.reading.turn import SELECT


def _set(stage: Stage) -> Description | None:
    random, view = stage.random, stage.view
    listed = [i for i in view.listed if stage.frames[i].is_offer]
    if stage.foreign or len(listed) < 2 or stage.turn.pending:
        return None
    way, size = random.random(), random.randint(2, max(2, min(4, len(listed) - 1)))
    discussed = [i for i in stage.turn.discussed if i not in view.rejected]
    if len(discussed) == 2 and stage.chance(0.6):
        return Description(stage.say("both"), set(discussed))
    if way < 0.3:
        one, two = (describe(stage, i, exact=True) for i in random.sample(listed, 2))
        text = one and two and stage.say("set_of_two", a=one.text, b=two.text)
        return Description(text, one.frames | two.frames) if text and one and two else None
    if len(listed) < 3 or not view.rejected.isdisjoint(listed):
        return None
    if way < 0.45:
        spared = describe(stage, random.choice(listed), exact=True)
        return spared and Description(
            stage.say("set_but", a=spared.text), set(listed) - spared.frames
        )
    if way < 0.6:
        count = random.choice((str(size), number_word(size)))
        is_last = stage.chance(0.3)
        text = (
            f"the last {count}"
            if is_last
            else stage.say("set_range", k=str(size) if stage.chance(0.5) else count)
        )
        return Description(text, set(listed[-size:] if is_last else listed[:size]))
    if way < 0.68:
        cost = stage.world.fields[1]
        ranked = sorted(listed, key=lambda i: stage.frames[i].fields.get(cost.name, 0))
        return Description(f"the {number_word(size)} {cost.low[0]}", set(ranked[:size]))
    if way < 0.73 and len(discussed) < 2:
        return Description(random.choice(("all of them", "everything", "them all")), set(listed))
    rule, found = (
        ("set_with", shared_trait(stage)) if way < 0.88 else ("set_bound", bound(stage, size))
    )
    return found and Description(stage.say(rule, x=found.text), found.frames)


def several(stage: Stage) -> Scene | None:
    if (found := _set(stage)) is None:
        return None
    ways = {
        "request_compare": "compare_set",
        "negate": "reject",
        "request": "ask_set",
        "switch_frame": "pick",
        SELECT: "add",
    }
    act = stage.random.choices(list(ways), (3, 3, 0.7, 0.7, 6 * stage.world.selects))[0]
    text = stage.say(ways[act], r=found.text)
    spared = set(stage.view.listed) - found.frames
    if (
        act == "negate"
        and len(spared) == 1
        and stage.chance(0.4)
        and (kept := describe(stage, min(spared), exact=True))
    ):
        text = stage.say("reject_the_rest", a=kept.text)
    return stage.refer(act, text, found.frames)


def add_one(stage: Stage) -> Scene | None:
    if not stage.world.selects or (found := describe(stage)) is None:
        return None
    text = stage.say("add_some" if stage.chance(0.3) else "add", r=found.text)
    return stage.pick(SELECT, text, found.frames)


def vary(stage: Stage) -> Scene | None:
    """The same offer in another colour is no new search. One like it is."""
    if stage.world.variant is None or not stage.is_settled:
        return None
    slot, field = stage.world.variant
    is_same = stage.chance(0.5)
    pool = stage.active.fields.get(field.name, []) if is_same else slot.pool
    pool = [value for value in pool if is_same or value != stage.active.values.get(slot.name)]
    if not pool:
        return None
    value = stage.random.choice(pool)
    if is_same:
        act = SELECT if stage.world.selects else "switch_frame"
        return stage.stay(act, stage.say("variant", x=stage.pointing(slot, value, None, value)))
    mark = stage.speech.mark(Piece(value, slot.name, value, sets=True, act="inform", meant=value))
    return stage.stay("inform", stage.say("refinement", x=mark))
