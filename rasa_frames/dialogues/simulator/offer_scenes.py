"""Simulated turns about offers: picking, asking, comparing, rejecting and ignoring."""

from rasa_frames.dialogues.simulator.goal_scenes import other_value, with_asides
from rasa_frames.dialogues.simulator.references import describe, describe_list, place_word
from rasa_frames.dialogues.simulator.speech import Piece, invent
from rasa_frames.dialogues.simulator.stage import Scene, Stage

_ASKING = ("request", "request", "request", "moreinfo", "confirm")


def _asked_about(stage: Stage, act: str) -> str:
    """Annotated turns tag what is asked about, with no value."""
    if not stage.annotated or act == "moreinfo":
        return ""
    fields = stage.random.sample(stage.world.fields, stage.random.choice((1, 1, 1, 2)))
    return "".join(stage.speech.mark(Piece("", field.name, act=act)) for field in fields)


def _restated(stage: Stage, frames: set[int]) -> str:
    """Wordy users repeat their constraints as they pick."""
    if not stage.annotated or len(frames) != 1 or stage.chance(0.8):
        return ""
    held = stage.frames[min(frames)].values
    slots = [slot for slot in stage.slots if slot.name in held and stage.chance(0.4)]
    return "".join(" " + stage.giving(slot, held[slot.name], restated=True) for slot in slots)


def pick(stage: Stage) -> Scene | None:
    if stage.turn.pending and not stage.frames[stage.turn.pending[0]].is_offer:
        return None
    if (found := describe(stage)) is None:
        return None
    text = stage.say("pick", r=found.text)
    if len(found.frames) == 1 and stage.chance(0.08):
        other = describe(stage)
        if other and len(other.frames) == 1 and other.frames != found.frames and not stage.foreign:
            for piece in stage.speech.pieces:
                piece.act = "negate" if piece.frame in other.frames else None
            text = stage.say("prefer", a=other.text, r=found.text)
    elif len(found.frames) == 1 and not stage.annotated and stage.chance(0.06):
        slot = stage.random.choice(stage.slots[1:])
        held = stage.frames[min(found.frames)].values.get(slot.name)
        text += " " + stage.say("but", x=stage.giving(slot, other_value(stage, slot, held)))
    elif stage.chance(0.08):
        text += stage.random.choice((" from earlier", " from before", " again", " you mentioned"))
    scene = stage.pick("switch_frame", text + _restated(stage, found.frames), found.frames)
    scene.plain = len(found.frames) == 1
    scene.goes_back = "back" in text and not stage.foreign and stage.chance(0.6)
    return scene


def pick_listed_goal(stage: Stage) -> Scene | None:
    """After the bot has listed goals, or asked which one."""
    goals = [i for i in stage.view.candidates if not stage.frames[i].is_offer]
    if not goals or len(goals) > 9:
        return None
    place = stage.random.randrange(len(goals))
    text = stage.say("position", n=place_word(stage, place, len(goals)))
    scene = stage.pick("switch_frame", stage.say("pick", r=text), {goals[place]})
    scene.goes_back = stage.chance(0.5)
    return scene


def ask(stage: Stage) -> Scene | None:
    if (found := describe(stage)) is None:
        return None
    act = stage.random.choice(_ASKING)
    text = stage.say("question", r=found.text)
    if len(found.frames) == 1 and stage.chance(0.1):
        text = stage.say("check", r=found.text, v=_guess(stage, act))
    return stage.pick(act, text + _asked_about(stage, act), found.frames)


def _guess(stage: Stage, act: str) -> str:
    """A value that is asked about. It may well be another offer's."""
    fields = stage.world.fields[1:] + stage.slots * stage.chance(0.4)
    field = stage.random.choice(
        [f for f in fields if f.kind in ("count", "word", "decimal", "date")]
    )
    value = stage.active.values.get(field.name) if stage.chance(0.5) else None
    value = value or stage.random.choice(field.pool)
    text = stage.pointing(field, value, None)
    stage.speech.pieces[-1].act = act
    return text + f" {stage.word(field.word)}" * field.is_numeric


def follow_up(stage: Stage) -> Scene | None:
    """A question that names no offer."""
    act, in_view = stage.random.choice(_ASKING), stage.in_view
    has_pronoun = stage.chance(0.5)
    if has_pronoun and stage.chance(0.15) and (stage.is_settled or len(in_view) == 1):
        text = stage.say("check", r=stage.this(), v=_guess(stage, act))
    else:
        text = stage.say("question", r=stage.this()) if has_pronoun else stage.say("bare_question")
    if stage.annotated and len(in_view) == 1 and stage.is_fresh and stage.chance(0.15):
        # A reaction that has no act but the switch, or comes with one more constraint.
        empty = [
            slot for slot in stage.slots[1:] if slot.name not in stage.frames[in_view[0]].values
        ]
        if empty and stage.chance(0.4):
            text = stage.say("accept") + " "
            text += stage.giving(empty[0], other_value(stage, empty[0], None))
        return stage.pick("switch_frame", stage.say("yes") if stage.chance(0.3) else text, in_view)
    text += _asked_about(stage, act)
    is_aside = stage.annotated and stage.chance(0.03)
    if stage.is_settled or not in_view or is_aside:
        return stage.stay(act, text)
    if len(in_view) == 1 and (has_pronoun or stage.turn.shown_age < 2):
        return stage.pick(act, text, in_view)
    if has_pronoun and not (stage.foreign or stage.annotated):
        return stage.pick(act, text, in_view)
    return stage.stay(act, text)


def ask_about_them(stage: Stage) -> Scene | None:
    """ "They" are the list, or else the people behind the active offer."""
    if stage.foreign or stage.annotated or stage.turn.pending or stage.turn.discussed:
        return None
    text = stage.say("they_question")
    if stage.is_settled:
        return stage.stay("request", text)
    return stage.refer("request", text, stage.in_view) if len(stage.in_view) > 1 else None


def switch_vaguely(stage: Stage) -> Scene | None:
    """Where the words do not say which offer, it is the one most lately in play."""
    others = [i for i in stage.view.offers if i != stage.turn.active]
    if not others:
        return None
    fresh = [i for i in stage.turn.shown if i in others and stage.turn.shown_age < 2]
    target = stage.random.choice(fresh) if fresh else min(stage.view.last_touched(others))
    act = stage.random.choice(("switch_frame", *_ASKING))
    text = stage.say("accept" if act == "switch_frame" else "bare_question")
    if stage.chance(0.5):
        text = stage.say("pick" if act == "switch_frame" else "question", r=stage.this())
    asked = "" if act == "switch_frame" else _asked_about(stage, act)
    return Scene(act, text + asked, target, announced=True)


def accept(stage: Stage) -> Scene | None:
    in_view = stage.in_view
    if not (stage.is_settled or len(in_view) == 1) and stage.chance(
        0.9 if stage.annotated else 0.6
    ):
        return None
    text = stage.say("accept")
    if stage.annotated and stage.chance(0.75):
        text = stage.say("pick", r=stage.this()) + _restated(stage, set(in_view))
    if stage.is_settled:
        scene = stage.stay(stage.random.choice(("affirm", "switch_frame")), text)
    elif not in_view:
        if stage.foreign or stage.annotated:
            return None
        scene = stage.pick("switch_frame", text, stage.view.standing(stage.view.listed))
    else:
        act = (
            "affirm"
            if stage.is_fresh and not stage.turn.answering and stage.chance(0.3)
            else "switch_frame"
        )
        scene = stage.pick(act, text, in_view)
    scene.plain = scene.move == "go" and (stage.annotated or not stage.foreign)
    return scene


def take_it(stage: Stage) -> Scene | None:
    """A pick of the offer at hand, which is how most conversations end."""
    if stage.foreign or not stage.is_settled:
        return None
    text = stage.say("accept") if stage.chance(0.6) else stage.say("plain_pick", r=stage.this())
    return stage.stay("switch_frame", f"{stage.say('yes')} {text}" if stage.chance(0.2) else text)


def ask_aside(stage: Stage) -> Scene | None:
    """A name that no offer has is often no offer at all: a place, a brand or a way to pay."""
    if stage.foreign or not stage.is_settled and len(stage.in_view) < 2:
        return None
    name = stage.say("outside_name") if stage.chance(0.6) else invent(stage.random, 2).title()
    rule = "about_it_and_a_name" if stage.is_settled and stage.chance(0.4) else "about_the_seller"
    return stage.stay("request", stage.say(rule, x=stage.word(name)))


def say_yes(stage: Stage) -> Scene:
    text = stage.say("yes")
    in_view = stage.in_view
    if stage.annotated and stage.turn.answering and stage.chance(0.6):
        text += stage.speech.mark(Piece("", stage.random.choice(stage.slots).name))
        return stage.stay("affirm", text)
    is_open = not stage.turn.answering or stage.annotated
    if stage.is_fresh and is_open and in_view and (len(in_view) == 1 or not stage.annotated):
        return stage.pick("affirm", text, in_view)
    return stage.stay("affirm", text)


def reject(stage: Stage) -> Scene | None:
    way, in_view = stage.random.random(), stage.in_view
    found = describe_list(stage) if way < 0.04 else describe(stage) if way < 0.5 else None
    if found and found.frames:
        text, frames = stage.say("reject", r=found.text), found.frames
        liked = None if stage.annotated or stage.chance(0.85) else describe(stage, exact=True)
        if liked and not stage.foreign and liked.frames.isdisjoint(frames):
            text = stage.say("reject_but_like", a=liked.text, r=found.text)
        elif stage.chance(0.12) and (other := describe(stage, exact=True)):
            text, frames = (
                f"{text} {stage.random.choice(('or', 'and'))} {other.text}",
                frames | other.frames,
            )
        return stage.refer("negate", text, frames)
    if (
        way < 0.7
        and (stage.is_settled or len(in_view) == 1)
        and not (stage.foreign and stage.is_settled)
    ):
        frames = {stage.turn.active} if stage.is_settled else set(in_view)
        return stage.refer("negate", stage.say("reject", r=stage.this()), frames)
    if way < 0.8 and len(in_view) > 1 and not stage.foreign:
        discussed = [i for i in stage.turn.discussed if i not in stage.view.rejected]
        at_hand = discussed if len(discussed) > 1 else stage.turn.pending or stage.view.listed
        return stage.refer(
            "negate", stage.say("reject_all"), in_view if stage.annotated else at_hand
        )
    text = stage.say("no")
    if (
        stage.is_settled
        and not (stage.turn.answering or stage.annotated or stage.foreign)
        and stage.chance(0.3)
    ):
        return stage.refer("negate", f"{text}, {stage.say('complaint')}", {stage.turn.active})
    if stage.is_fresh and in_view and not (stage.turn.answering or stage.turn.pending):
        return stage.refer("negate", text, in_view)
    if stage.annotated and stage.turn.answering:
        text += stage.speech.mark(Piece("", stage.random.choice(stage.slots).name))
    return stage.stay("negate", text)


def compare(stage: Stage) -> Scene | None:
    way, act = stage.random.random(), "request_compare"
    asked = _asked_about(stage, act) if stage.chance(0.8) else ""
    if way < 0.15:
        return _compare_goals(stage)
    if stage.chance(0.08) and (group := describe_list(stage)):
        return stage.refer(act, stage.say("compare_set", r=group.text) + asked, group.frames)
    if way < (0.35 if stage.annotated else 0.65):
        found = [describe(stage, exact=True) for _ in range(2 + stage.chance(0.1))]
        sides = [side for side in found if side]
        frames = {i for side in sides for i in side.frames}
        if len(frames) < len(found):
            return None
        first = ", ".join(side.text for side in sides[:-1])
        return stage.refer(act, stage.say("compare", a=first, b=sides[-1].text) + asked, frames)
    current = [stage.turn.active] if stage.is_settled else stage.in_view
    if way < (0.45 if stage.annotated else 0.78):
        other = describe(stage, exact=True)
        if len(current) != 1 or not other or other.frames == set(current):
            return None
        text = (
            stage.say("compare", a=stage.this(), b=other.text)
            if stage.chance(0.6)
            else stage.say("compare_one", b=other.text)
        )
        return stage.refer(act, text + asked, {*current, *other.frames})
    listed = stage.view.standing(stage.view.candidates)
    if len(listed) > 2 and stage.chance(0.15) and not stage.foreign and not stage.turn.pending:
        end, pair = stage.random.choice(
            (("first", stage.view.listed[:2]), ("last", stage.view.listed[-2:]))
        )
        return stage.refer(act, stage.say("compare_set", r=f"the {end} two") + asked, pair)
    if len(listed) < 2:
        earlier = stage.view.offers[-2:] if len(stage.view.offers) > 1 else stage.view.goals[-2:]
        return stage.refer(act, stage.say("compare_bare") + asked, earlier or {stage.turn.active})
    words = stage.say("both" if len(listed) == 2 and stage.chance(0.7) else "all")
    if stage.chance(0.25) and not (stage.foreign or stage.annotated):
        return stage.refer(
            stage.random.choice(("request", "moreinfo", "switch_frame")),
            stage.say("ask_set", r=words),
            listed,
        )
    if stage.chance(0.5):
        return stage.refer(act, stage.say("compare_set", r=words) + asked, listed)
    return compare_further(stage) or stage.refer(act, stage.say("compare_bare") + asked, listed)


def compare_further(stage: Stage) -> Scene | None:
    """After a comparison, "which is cheaper?" is about the same offers."""
    compared = [i for i in stage.turn.discussed if i not in stage.view.rejected]
    if len(compared) < 2 or stage.turn.pending or stage.annotated:
        return None
    return stage.refer("request_compare", stage.say("compare_bare"), compared)


def _compare_goals(stage: Stage) -> Scene | None:
    view, slot = stage.view, stage.world.slots[0]
    latest = {
        stage.frames[i].constraints.get(slot.name): i
        for i in sorted(view.goals, key=lambda i: (i != view.goal, view.last_seen[i]))
    }
    latest.pop(None, None)
    if stage.chance(0.15) and not stage.annotated:
        unknown = invent(stage.random, 3)
        text = stage.say("compare_one", b=stage.speech.mark(Piece(unknown, slot.name, unknown)))
        return stage.refer("request_compare", text, {stage.turn.active})
    if len(latest) < 2:
        return None
    sides = dict(stage.random.sample(sorted(latest.items()), 2))
    if stage.annotated:
        offers = {v: [o for o in view.offers if view.goal_of[o] == i] for v, i in sides.items()}
        sides = {value: min(view.last_touched(offers[value]) or {i}) for value, i in sides.items()}
    a, b = (stage.say("source", x=stage.pointing(slot, value, i)) for value, i in sides.items())
    if list(sides.values())[0] == stage.turn.active and stage.chance(0.6):
        return stage.refer("request_compare", stage.say("compare_one", b=b), set(sides.values()))
    return stage.refer("request_compare", stage.say("compare", a=a, b=b), set(sides.values()))


def ask_for_more(stage: Stage) -> Scene:
    if stage.chance(0.1) and not stage.annotated and (found := describe(stage, exact=True)):
        return stage.stay("request_alts", stage.say("more_like", r=found.text))
    asked = _asked_about(stage, "request_alts") if stage.chance(0.6) else ""
    text = stage.say("more") + asked
    return stage.stay("request_alts", with_asides(stage, text, []) if stage.annotated else text)


def chat(stage: Stage) -> Scene:
    act = stage.random.choice(("thankyou", "thankyou", "thankyou", "greeting", "goodbye", "inform"))
    if stage.is_fresh and act == "inform" and (stage.annotated or stage.chance(0.4)):
        act = "thankyou"
    text = stage.say("chatter")
    if act == "thankyou" and stage.chance(0.25) and (found := describe(stage)):
        # Small talk moves nothing, whatever it mentions.
        is_tagged = any(piece.slot for piece in stage.speech.pieces)
        text = text if is_tagged else stage.say("mention", r=found.text)
    return stage.stay(act, text)
