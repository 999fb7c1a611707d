"""Simulated turns with words that no frame holds: strangers, and picks by meaning."""

from dataclasses import replace
from random import Random

from rasa_frames.dialogues.simulator.nearness import CLEAR_MARGIN
from rasa_frames.dialogues.simulator.references import describe, shared_trait
from rasa_frames.dialogues.simulator.speech import Speech, invent
from rasa_frames.dialogues.simulator.stage import Scene, Stage

PROSE = "about"
"""The field of an offer's description."""
_BRANDS = "Aviator Patagonia Ranger Phoenix Bonsai Voyager Titan Deluxe Nomad Palm Viking Sport"


def prose(random: Random) -> str:
    speech = Speech(random, {})
    return " ".join(speech.say("prose") for _ in range(random.choice((1, 2, 3))))


def _listed(stage: Stage) -> list[int]:
    offers = [i for i in stage.view.candidates if stage.frames[i].is_offer]
    return offers if stage.world.style == "bot" else []


def _asking(stage: Stage, text: str, subject: str) -> Scene:
    """A pick of something that no offer is known to be, or a question or a refusal of it."""
    if stage.chance(0.35):
        act, rule = stage.random.choice((("request", "question"),) * 2 + (("negate", "reject"),))
        return stage.pick(act, stage.say(rule, r=subject), ())
    return stage.pick("switch_frame", stage.say("plain_pick", r=text), ())


def name_a_stranger(stage: Stage) -> Scene | None:
    """Something that was never shown, perhaps of a line that was."""
    if not (listed := _listed(stage)):
        return None
    random = stage.random
    name = random.choice(_BRANDS.split()) if stage.chance(0.4) else invent(random, 2).title()
    title = stage.frames[random.choice(listed)].fields.get(stage.world.fields[0].name, "").split()
    if stage.chance(0.5) and len(title) > 1:
        name = f"{title[0]} {name}" if stage.chance(0.75) else f"{name} {title[-1]}"
    elif stage.chance(0.2) and title:
        name = f"{title[0]} {random.randrange(401, 9999)}"
    elif stage.chance(0.2):
        name += " " + invent(random, 2).title()
    elif stage.chance(0.25) and (trait := shared_trait(stage)):
        name = f"{trait.text} {name}"
    is_lower = stage.chance(0.6)
    typed = stage.word(name.lower() if is_lower else name)
    text = stage.say("stranger", x=typed)
    if stage.world.selects and stage.chance(0.2) and (known := describe(stage, exact=True)):
        return stage.pick("select_frames", stage.say("add", r=f"{known.text} and the {name}"), ())
    # "Is the lid included?" names no offer, so a subject needs its capital or a "one".
    return _asking(stage, text, f"the {typed} one" if is_lower else f"the {typed}")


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
    text, subject = stage.say(rule, x=words), stage.say(f"subject_by_{kind}", x=words)
    if not stage.world.has_encoder:
        if rule == "by_meaning" and stage.chance(0.3):
            text = stage.say(rule, x=f"{random.choice(cost.low)} {words}")
        return _asking(stage, text, subject)
    if stage.chance(0.12):
        return _asking(stage, text, subject)
    standing = stage.view.standing(listed)
    others = [i for i in standing if i != stage.turn.active]
    target = random.choice(others if others and stage.chance(0.85) else standing)
    _mean(stage, target)
    near = stage.encoder.nearness(words, [stage.frames[i].fields for i in standing])
    close = [i for i, value in zip(standing, near, strict=True) if max(near) - value < CLEAR_MARGIN]
    if len(close) > 1 or max(near) < CLEAR_MARGIN:
        return replace(_asking(stage, text, subject), about=close if close[1:] else standing)
    if rule != "statement" and stage.chance(0.3):
        if len(left := set(standing) - {target}) == 1 or stage.chance(0.3):
            return stage.pick("switch_frame", stage.say("exclusion", a=text), left)
        return stage.refer("negate", stage.say("reject", r=text), {target})
    if stage.chance(0.25):
        return stage.pick("request", stage.say("question", r=subject), {target})
    return stage.pick(
        "switch_frame", text if rule == "statement" else stage.say("pick", r=text), {target}
    )


def _mean(stage: Stage, offer: int) -> None:
    """The encoder often sees little of it, and so the network learns what a margin is worth."""
    stage.encoder.mean(stage.frames[offer].fields, max(0.0, stage.random.gauss(0.7, 0.4)))


def ask_about_a_subject(stage: Stage) -> Scene | None:
    """ "What does the snake eat?" may be about another offer, or about a part of this one."""
    listed = _listed(stage)
    if not (stage.world.has_encoder and stage.is_settled and stage.turn.active in listed):
        return None
    text = stage.say("subject_question", x=invent(stage.random, 2))
    if stage.chance(0.5):
        return stage.stay("request", text)
    _mean(stage, target := stage.random.choice(stage.view.standing(listed)))
    return stage.pick("request", text, {target})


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
