"""Simulated turns about goals: giving, changing, going back and borrowing."""

from typing import Any

from rasa_frames.dialogues.simulator.attributes import Attribute
from rasa_frames.dialogues.simulator.references import place_number, place_word
from rasa_frames.dialogues.simulator.speech import Piece, invent, misspell
from rasa_frames.dialogues.simulator.stage import Scene, Stage


def other_value(stage: Stage, slot: Attribute, held: Any) -> Any:
    """Sometimes an earlier goal's or an offer's number, but no name that would pick an offer."""
    frames, view = stage.frames, stage.view
    earlier = [frames[i].constraints.get(slot.name) for i in view.goals]
    own = [frames[i].values if stage.annotated else frames[i].fields for i in view.offers]
    taken = [
        held,
        *(values.get(slot.name) for values in own if stage.annotated or not slot.is_numeric),
    ]
    if slot.kind == "amount" and stage.chance(0.3):
        earlier = [frames[i].fields.get(stage.world.fields[1].name) for i in view.offers]
    again = stage.chance(0.5 if stage.world.clears_slots else 0.25)
    pool = [v for v in earlier if v not in (None, *taken)] if again else []
    return stage.random.choice(pool or [v for v in slot.pool if v not in taken] or slot.pool)


def _joined(stage: Stage, parts: list[str]) -> str:
    stage.random.shuffle(parts)
    return stage.random.choice((" ", " ", ", ", " and ")).join(parts)


def _extras(stage: Stage, used: list[Attribute], chance: float = 0.12) -> list[str]:
    """Values that the user gives once more."""
    held = stage.active.values
    slots = [s for s in stage.slots if s.name in held and s not in used and stage.chance(chance)]
    return [stage.giving(slot, held[slot.name], restated=True) for slot in slots]


def fill(stage: Stage) -> Scene | None:
    empty = [slot for slot in stage.slots if slot.name not in stage.active.values]
    if not empty:
        return None
    count = stage.random.choice((1, 2, 2, 3, 4) if stage.active.is_empty else (1, 1, 1, 2))
    slots = empty[:1] * stage.chance(0.7) + stage.random.sample(empty, len(empty))
    slots = list({slot.name: slot for slot in slots}.values())[:count]
    parts = [stage.giving(slot, other_value(stage, slot, None)) for slot in slots]
    if stage.chance(0.04):
        wrong = stage.pointing(slots[0], other_value(stage, slots[0], None), None)
        stage.speech.pieces[-1].act = "negate"
        return stage.stay("inform", stage.say("correct", old=wrong, x=_joined(stage, parts)))
    rule = "change" if stage.chance(0.2) else "fill"
    if stage.world.clears_slots and stage.chance(0.5):
        rule = "start_task"
    text = stage.say(
        rule, task=stage.task or stage.world.thing, x=_joined(stage, parts + _extras(stage, slots))
    )
    if stage.annotated:
        if (unsaid := [slot for slot in empty if slot not in slots]) and stage.chance(0.1):
            text += ", " + _dropping(stage, unsaid[0])
        text = with_asides(stage, text, slots)
    return stage.stay("inform", text + _side_question(stage, 0 if stage.in_view else 0.07))


def _dropping(stage: Stage, slot: Attribute) -> str:
    piece = Piece(slot.word, slot.name, -1 if stage.annotated else None, sets=True)
    return stage.say("drop", slot=stage.speech.mark(piece))


def with_asides(stage: Stage, text: str, given: list[Attribute]) -> str:
    """What stays as it was, and what is wrong with an offer."""
    kept = [s for s in stage.slots if s.name in stage.active.values and s not in given]
    if kept and stage.chance(0.2 if stage.annotated else 0.12):
        text += " " + _as_before(stage, stage.random.choice(kept))
    if stage.in_view and stage.is_fresh and stage.chance(0.4 if stage.annotated else 0.2):
        text = f"{_objection(stage)}{stage.random.choice(',.')} {text}"
    return text


def repeat(stage: Stage) -> Scene | None:
    held = [slot for slot in stage.slots if slot.name in stage.active.values]
    if not held:
        return None
    slot = stage.random.choice(held)
    parts = [stage.giving(slot, stage.active.values[slot.name], restated=True)]
    return stage.stay(
        "inform", stage.say("repeat", x=_joined(stage, parts + _extras(stage, [slot], 0.3)))
    )


def correct_count(stage: Stage) -> Scene | None:
    """A person who had guessed a count asks for it, and takes the answer as a correction."""
    counts = [s for s in stage.slots if s.kind == "count" and s.name in stage.active.values]
    if not (counts and stage.turn.answering) or stage.view.offers:
        return None
    slot = stage.random.choice(counts)
    held = stage.active.values[slot.name]
    text = stage.say("fill", x=stage.giving(slot, other_value(stage, slot, held)))
    for piece in stage.speech.pieces:
        piece.meant = held
    return stage.stay("inform", text)


def change(stage: Stage) -> Scene | None:
    values = stage.active.values
    held = [slot for slot in stage.slots if slot.name in values]
    if not held:
        return None
    slot = held[0] if stage.chance(0.5) else stage.random.choice(held)
    if stage.chance(0.05):
        return stage.stay("inform", _dropping(stage, slot))
    slots = [slot, *(s for s in stage.slots if s is not slot and stage.chance(0.13))]
    parts = [stage.giving(s, other_value(stage, s, values.get(s.name))) for s in slots]
    if stage.chance(0.1):
        old = stage.pointing(slot, values[slot.name], stage.turn.active)
        for piece in stage.speech.pieces[-1:]:
            piece.act = "negate"
        return stage.stay("inform", stage.say("correct", old=old, x=_joined(stage, parts)))
    text = stage.say(
        "change",
        x=_joined(stage, parts + _extras(stage, slots, stage.random.choice((0, 0.1, 0.4)))),
        slot=stage.word(slot.word),
    )
    text = with_asides(stage, text, slots)
    if stage.annotated:
        return stage.stay("inform", text + _side_question(stage, 0.2))
    other_acts = ("request_alts", "negate", "request", "affirm")
    return stage.stay(stage.random.choice(other_acts) if stage.chance(0.12) else "inform", text)


def _side_question(stage: Stage, chance: float) -> str:
    """Asks about what a search will find, not about an offer."""
    if not stage.annotated or not stage.chance(chance):
        return ""
    act = stage.random.choice(("request", "request", "request_alts"))
    asked = Piece("", stage.random.choice(stage.world.fields + stage.slots).name, act=act)
    return f", {stage.say('side_question')}{stage.speech.mark(asked)}"


def _as_before(stage: Stage, slot: Attribute) -> str:
    """Annotators refer "the same" to the frame that first had the value."""
    value = stage.active.values[slot.name]
    first = next(i for i, frame in enumerate(stage.frames) if frame.values.get(slot.name) == value)
    piece = Piece(slot.word, slot.name if stage.annotated else None, frame=first, act="inform")
    return stage.say("as_before", slot=stage.speech.mark(piece))


def _objection(stage: Stage) -> str:
    """Turns an offer down on the way to a new goal."""
    offer, known = stage.random.choice(stage.in_view), len(stage.speech.pieces)
    held = stage.frames[offer].values if stage.annotated else stage.frames[offer].fields
    fields = [f for f in stage.world.fields + stage.slots[:1] if f.name in held]
    field = stage.random.choice(fields) if fields else None
    if field and field.kind not in ("flag", "list") and stage.chance(0.5):
        words = stage.pointing(field, held[field.name], offer)
    else:
        words = stage.this()
    if field and stage.annotated and stage.chance(0.25):
        words += " " + stage.speech.mark(Piece("is too much", field.name, "too much"))
    for piece in stage.speech.pieces[known:]:
        piece.act, piece.frame = "negate", offer
    return stage.say("object", r=words)


def _by_value(stage: Stage, target: int) -> tuple[str, int] | None:
    """Of the goals that fit, users mean the one last active, but not the one that they are on."""
    view, held = stage.view, stage.frames[target].constraints
    present = stage.active.constraints
    slots = [s for s in stage.world.slots if held.get(s.name) not in (None, present.get(s.name))]
    if not slots:
        return None
    chosen = [slots[0] if stage.chance(0.75) else stage.random.choice(slots)]
    chosen += [
        s for s in stage.world.slots if s.name in held and s not in chosen and stage.chance(0.08)
    ]
    fitting = [
        i
        for i in view.goals
        if all(stage.frames[i].constraints.get(s.name) == held[s.name] for s in chosen)
    ]
    meant = min(view.last_visited(fitting) or fitting)
    words = [
        stage.pointing(s, held[s.name], meant, _loosely(stage, s, held[s.name]))
        + f" {stage.word(s.word)}" * (s.kind == "count")
        for s in chosen
    ]
    return " ".join(words), meant


def _loosely(stage: Stage, slot: Attribute, value: Any) -> str:
    """A name cut short or misspelt, at times."""
    if slot.kind != "name" or stage.chance(0.75):
        return ""
    word = max(value.split(), key=len)
    return word.lower() if word != value and len(word) > 3 else misspell(stage.random, value)


def _by_place(stage: Stage) -> tuple[str, set[int]] | None:
    view, searches = stage.view, stage.view.searches()
    way = stage.random.choice(
        ("previous_goal",) * 4 + ("first_goal",) * 3 + ("nth_goal",) * 2 + ("goal_before",)
    )
    if not (stage.foreign or stage.active.is_offer or stage.annotated) and stage.chance(0.2):
        if not view.offers and 1 < len(searches) < 9 and stage.chance(0.5):
            place = stage.random.randrange(len(searches))
            return stage.say("position", n=place_word(stage, place)), {searches[place]}
        if not stage.in_view:
            return stage.say("previous_one"), set(view.earlier_goals[:1])
    if way == "nth_goal" and 0 < len(searches) < 9:
        place = stage.random.randrange(len(searches) + stage.chance(0.15))
        if not stage.world.has_mentions and stage.chance(0.25):
            return stage.say("numbered_goal", n=place_number(stage, place)), set(
                searches[place : place + 1]
            )
        return stage.say(way, n=place_word(stage, place)), set(searches[place : place + 1])
    if stage.foreign or way == "nth_goal":
        return None
    frames = {
        "previous_goal": set(view.earlier_goals[:1]),
        "first_goal": set(view.goals[:1]),
        "goal_before": set(view.earlier_goals[:1]),
    }[way]
    return stage.say(way), frames


def _by_task(stage: Stage) -> tuple[str, set[int]]:
    view, task = stage.view, stage.random.choice(list(stage.world.tasks))
    goals = [i for i in view.goals if stage.frames[i].task == task]
    goals = [i for i in goals if i in view.searches()] or goals
    if 0 < len(goals) < 7 and stage.chance(0.35):
        place = stage.random.randrange(len(goals) + 2 * stage.chance(0.4))
        text = f"{stage.random.choice(('the', 'my'))} {place_word(stage, place)} {task}"
        return text, set(goals[place : place + 1])
    goals = [i for i in view.goals if stage.frames[i].task == task]
    meant = view.last_visited([i for i in goals if i != view.goal] or goals)
    return stage.say("task_goal", task=task), meant


def go_back(stage: Stage) -> Scene | None:
    view, random = stage.view, stage.random
    earlier = [i for i in view.goals if i != view.goal]
    if not earlier and stage.chance(0.85):
        return None
    surely, way = stage.chance(0.5), random.random()
    frames: set[int]
    if way < 0.07 and not stage.annotated:
        slot = stage.slots[0]
        value = stage.active.constraints.get(slot.name)
        is_present = bool(value) and stage.chance(0.4)
        is_shared = any(stage.frames[i].constraints.get(slot.name) == value for i in earlier)
        if is_present and (is_shared or view.goal is None):
            return None
        value = value if is_present else invent(random, 3)
        is_tagged = is_present or stage.foreign or stage.chance(0.7)
        mark = stage.speech.mark(Piece(str(value), slot.name if is_tagged else None, value))
        text = f"{stage.say('surely_back')} {stage.say('goal_by_value', x=mark)}"
        return _going_back(stage, text, {view.goal or 0} if is_present else set(), plain=False)
    if stage.world.tasks and way < 0.45:
        text, frames = _by_task(stage)
    elif way < 0.62 and earlier and (named := _by_value(stage, random.choice(earlier))):
        text, frames = stage.say("goal_by_value", x=named[0]), {named[1]}
        offers = [i for i in view.offers if view.goal_of[i] == named[1]]
        if stage.annotated and offers and stage.chance(0.75):
            frames = view.last_touched(offers)
            for piece in stage.speech.pieces:
                piece.frame = None
    elif found := _by_place(stage):
        text, frames = found
    else:
        return None
    text = f"{stage.say('surely_back' if surely else 'back')} {text}{stage.say('again')}"
    if frames and not stage.annotated and stage.chance(0.22):
        held = stage.frames[min(frames)].values
        slot = random.choice(
            stage.world.tasks.get(stage.frames[min(frames)].task or "", stage.slots)[1:]
        )
        text += " " + stage.say(
            "but", x=stage.giving(slot, other_value(stage, slot, held.get(slot.name)))
        )
    return _going_back(stage, text, frames, plain=surely and not stage.foreign)


def step_back(stage: Stage) -> Scene | None:
    view = stage.view
    trail = view.earlier_frames if stage.active.is_offer else view.earlier_goals
    if (
        stage.foreign
        and stage.world.back_intent == stage.world.pick_intent
        or not trail
        and stage.chance(0.8)
    ):
        return None
    is_double = not (stage.foreign or stage.active.is_offer) and stage.chance(0.15)
    text = stage.say("steps_back" if is_double else "undo")
    scene = _going_back(stage, text, set(trail[is_double:][:1]), plain=False)
    scene.undoes = True
    return scene


def _going_back(stage: Stage, text: str, frames: set[int], plain: bool) -> Scene:
    scene = stage.pick("switch_frame", text, frames)
    if not frames:
        scene.about = stage.view.goals[-6:]
    scene.goes_back, scene.plain = True, plain and bool(frames)
    return scene


def borrow(stage: Stage) -> Scene | None:
    present = stage.active.constraints
    earlier = [i for i in stage.view.goals if i != stage.view.goal]
    if not earlier or stage.world.tasks:
        return None
    known = len(stage.speech.pieces)
    rule, words = "borrow", ""
    if stage.chance(0.12) and not stage.foreign:
        rule = stage.random.choice(("borrow_back", "borrow_first"))
        source = min(
            earlier if rule == "borrow_first" else stage.view.last_visited(earlier) or earlier
        )
    elif stage.chance(0.2) and (placed := _by_place(stage)) and len(placed[1]) == 1:
        words, source = placed[0], min(placed[1])
    elif named := _by_value(stage, stage.random.choice(earlier)):
        words, source = stage.say("source", x=named[0]), named[1]
    else:
        return None
    for piece in stage.speech.pieces[known:]:
        piece.frame = source
    held = stage.frames[source].constraints
    slots = [s for s in stage.slots[1:] if s.name in held]
    slots = [s for s in slots if held[s.name] != present.get(s.name)] or slots
    if not slots or source == stage.view.goal:
        return None
    text = stage.say(rule, slot=stage.word(stage.random.choice(slots).word), r=words)
    if stage.foreign or stage.chance(0.8):
        slot = stage.slots[0]
        value = other_value(stage, slot, present.get(slot.name))
        if value == held.get(slot.name):
            return None
        text = stage.say("borrowing", b=text, x=stage.giving(slot, value))
    return Scene("inform", text, stage.turn.active, about={source}, goes_back=True)
