"""Simulated turns with words that no frame holds: strangers, and picks by meaning."""

from random import Random

from rasa_frames.dialogues.simulator.nearness import CLEAR_MARGIN, FLOOR
from rasa_frames.dialogues.simulator.references import describe, shared_trait
from rasa_frames.dialogues.simulator.speech import Speech, invent
from rasa_frames.dialogues.simulator.stage import Scene, Stage
from rasa_frames.reading.meaning import LEAST_LEAD

PROSE = "about"
"""The field of an offer's description."""
_BRANDS = "Aviator Patagonia Ranger Phoenix Bonsai Voyager Titan Deluxe Nomad Palm Viking Sport"


def prose(random: Random) -> str:
    speech = Speech(random, {})
    return " ".join(speech.say("prose") for _ in range(random.choice((1, 2, 3))))


def _listed(stage: Stage) -> list[int]:
    offers = [i for i in stage.view.candidates if stage.frames[i].is_offer]
    return offers if stage.world.style == "bot" else []


def _asking(stage: Stage, text: str) -> Scene:
    """A pick of something that no offer is known to be."""
    is_question = stage.chance(0.15) and text.startswith("the ") and text.endswith(" one")
    words = stage.say("question" if is_question else "plain_pick", r=text)
    return stage.pick("request" if is_question else "switch_frame", words, ())


def name_a_stranger(stage: Stage) -> Scene | None:
    """Something that was never shown, perhaps of a line that was."""
    if not (listed := _listed(stage)):
        return None
    random = stage.random
    name = random.choice(_BRANDS.split()) if stage.chance(0.4) else invent(random, 2).title()
    title = stage.frames[random.choice(listed)].fields.get(stage.world.fields[0].name, "").split()
    if stage.chance(0.5) and len(title) > 1:
        name = f"{title[0]} {name}" if stage.chance(0.75) else f"{name} {title[-1]}"
    elif stage.chance(0.2):
        name += " " + invent(random, 2).title()
    elif stage.chance(0.25) and (trait := shared_trait(stage)):
        name = f"{trait.text} {name}"
    text = stage.say("stranger", x=stage.word(name.lower() if stage.chance(0.6) else name))
    if stage.world.selects and stage.chance(0.2) and (known := describe(stage, exact=True)):
        return stage.pick("select_frames", stage.say("add", r=f"{known.text} and the {name}"), ())
    return _asking(stage, text)


def describe_by_meaning(stage: Stage) -> Scene | None:
    if len(listed := _listed(stage)) < 2:
        return None
    random, cost = stage.random, stage.world.fields[1]
    rule, kind = random.choice(
        (("by_meaning", "quality"), ("by_feature", "feature"), ("statement", "feature"))
    )
    words = stage.say(kind)
    if PROSE in stage.frames[listed[0]].fields and stage.chance(0.3):
        # A word of some description, by design or by chance.
        words += " " + _telling_word(stage, random.choice(listed))
    text = stage.say(rule, x=words)
    if not stage.world.has_encoder:
        if rule == "by_meaning" and stage.chance(0.3):
            text = stage.say(rule, x=f"{random.choice(cost.low)} {words}")
        return _asking(stage, text)
    target = random.choice(listed)
    if stage.chance(0.85):
        stage.encoder.mean(stage.frames[target].fields, max(0.0, random.gauss(0.65, 0.45)))
    near = stage.encoder.nearness(words, [stage.frames[i].fields for i in listed])
    (top, nearest), (second, _) = sorted(zip(near, listed, strict=True), reverse=True)[:2]
    if top - second < CLEAR_MARGIN or top < FLOOR or nearest in stage.view.rejected:
        close = [i for i, value in zip(listed, near, strict=True) if top - value < CLEAR_MARGIN]
        scene = _asking(stage, text)
        scene.about = close if top > 0.5 and len(close) > 1 else scene.about
        return scene
    if rule != "statement" and stage.chance(0.3):
        if len(others := set(stage.view.standing(listed)) - {nearest}) == 1 or stage.chance(0.3):
            return stage.pick("switch_frame", stage.say("exclusion", a=text), others)
        return stage.refer("negate", stage.say("reject", r=text), {nearest})
    if rule != "statement" and stage.chance(0.2):
        return stage.pick("request", stage.say("question", r=text), {nearest})
    return stage.pick(
        "switch_frame", text if rule == "statement" else stage.say("pick", r=text), {nearest}
    )


def ask_about_a_subject(stage: Stage) -> Scene | None:
    """ "What does the snake eat?" leaves the active offer only for one that is clearly meant."""
    listed = _listed(stage)
    if not (stage.world.has_encoder and stage.is_settled and stage.turn.active in listed):
        return None
    if len(listed) < 2:
        return None
    random, subject = stage.random, invent(stage.random, 2)
    if stage.chance(0.7):
        stage.encoder.mean(stage.frames[random.choice(listed)].fields, abs(random.gauss(0.7, 0.4)))
    values = stage.encoder.nearness(subject, [stage.frames[i].fields for i in listed])
    near = {i: max(value, 0) for i, value in zip(listed, values, strict=True)}
    nearest, second = sorted(listed, key=near.__getitem__, reverse=True)[:2]
    text = stage.say("subject_question", x=subject)
    if near[nearest] - near[stage.turn.active] < LEAST_LEAD:
        return stage.stay("request", text)
    is_clear = near[nearest] - near[second] >= CLEAR_MARGIN and nearest not in stage.view.rejected
    return stage.pick("request", text, {nearest} if is_clear else ())


def _telling_word(stage: Stage, offer: int) -> str:
    words = stage.frames[offer].fields.get(PROSE, "").strip(".").split()
    return stage.random.choice([word for word in words if len(word) > 4] or ["thing"]).strip(".,")


def quote_the_prose(stage: Stage) -> Scene | None:
    """A word of an offer's description picks it, if all else that is said is understood."""
    listed = [i for i in _listed(stage) if PROSE in stage.frames[i].fields]
    if not listed:
        return None
    word = _telling_word(stage, stage.random.choice(listed))
    frames = stage.view.standing(i for i in listed if word in stage.frames[i].fields[PROSE])
    for i in frames:
        stage.encoder.mean(stage.frames[i].fields, 1.5)
    if stage.chance(0.25) and (stage.is_settled or len(listed) > 1):
        return stage.stay("request", stage.say("side_topic", x=word))
    return stage.pick("switch_frame", stage.say("pick", r=stage.say("by_trait", x=word)), frames)
