"""Simulated turns that correct themselves, pick by leaving out, or only seem to point."""

from rasa_frames.dialogues.simulator.references import describe, place_number
from rasa_frames.dialogues.simulator.stage import Scene, Stage


def bare_place(stage: Stage) -> Scene | None:
    listed = stage.view.candidates
    if stage.annotated or not 1 < len(listed) < 9 or stage.turn.answering:
        return None
    place = stage.random.randrange(len(listed))
    is_letter = not stage.foreign and stage.chance(0.2)
    word = "abcdefgh"[place].upper() if is_letter else place_number(stage, place)
    word = stage.word(word) if word.isdigit() else word
    return stage.pick("switch_frame", stage.say("bare_place", n=word), {listed[place]})


def retract(stage: Stage) -> Scene | None:
    first, second = describe(stage, exact=True), describe(stage)
    if stage.foreign or not (first and second) or first.frames == second.frames:
        return None
    text = stage.say("retraction", a=first.text, r=second.text)
    return stage.pick("switch_frame", text, second.frames)


def mean_another(stage: Stage) -> Scene | None:
    """NLU often takes "no, I meant ..." for a refusal."""
    found = describe(stage, exact=True)
    if stage.foreign or not (stage.is_settled and found) or stage.turn.active in found.frames:
        return None
    act = stage.random.choice(("negate", "negate", "switch_frame"))
    return stage.pick(act, stage.say("meant", r=found.text), found.frames)


def exclude(stage: Stage) -> Scene | None:
    listed = [i for i in stage.view.standing(stage.view.candidates) if stage.frames[i].is_offer]
    if stage.foreign or not 1 < len(listed) < 5:
        return None
    unwanted = stage.random.sample(listed, 1 + (len(listed) > 2 and stage.chance(0.6)))
    sides = [describe(stage, i, exact=True) for i in unwanted]
    texts = [side.text for side in sides if side]
    if len(texts) < len(unwanted):
        return None
    rule = "exclusion" if len(texts) == 1 else "exclusion_of_two"
    text = stage.say(rule, a=texts[0], b=texts[-1])
    return stage.pick("switch_frame", text, set(listed) - set(unwanted))


def name_a_trait(stage: Stage) -> Scene | None:
    """A value with hardly a phrase around it."""
    fields = [
        field
        for field in stage.world.fields[1:]
        if field.kind in ("word", "list", "amount", "time")
    ]
    listed = [i for i in stage.view.standing(stage.view.candidates) if stage.frames[i].is_offer]
    if stage.foreign or len(listed) < 2:
        return None
    field = stage.random.choice(fields)
    held = {i: stage.frames[i].fields.get(field.name) for i in listed}
    if not (value := held[stage.random.choice(listed)]):
        return None
    value = stage.random.choice(value) if field.kind == "list" else value
    frames = {
        i
        for i, own in held.items()
        if own == value or field.kind == "list" and value in (own or ())
    }
    word = stage.word(value if field.kind == "list" else stage.world.spoken(field, value))
    if (
        field.kind != "amount"
        and stage.chance(0.25)
        and stage.view.rejected.isdisjoint(stage.view.listed)
    ):
        return stage.refer("negate", stage.say("reject_trait", x=word), frames)
    if field.kind in ("word", "list") and stage.is_settled and stage.chance(0.2):
        return stage.stay("affirm", stage.say("yes_with", x=word))
    if field.kind == "amount" and len(frames) == 1 and stage.chance(0.5):
        return stage.pick("request", stage.say("surprise", x=word), frames)
    return stage.pick("switch_frame", stage.say("by_trait", x=word), frames)


def idle(stage: Stage) -> Scene | None:
    if stage.foreign or not stage.view.offers or not stage.is_settled and len(stage.in_view) == 1:
        return None
    # Among offers that have times, "the first train" is one of them.
    is_timed = any(field.kind in ("date", "time") for field in stage.world.fields)
    text = stage.say("idle" if is_timed or stage.chance(0.85) else "timetable")
    is_question = text.startswith(("is ", "are ", "wh", "can", "could", "do "))
    return stage.stay(
        "request" if is_question else stage.random.choice(("request", "inform", "thankyou")), text
    )
