"""The ways in which simulated users describe offers, each with the offers that it truly fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rasa_frames.dialogues.simulator.attributes import Attribute, number_word, ordinal
from rasa_frames.dialogues.simulator.speech import Piece, invent, misspell
from rasa_frames.dialogues.simulator.stage import Stage
from rasa_frames.reading.turn import MENTION

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"


@dataclass
class Description:
    text: str
    frames: set[int]


def describe(stage: Stage, target: int | None = None, *, exact: bool = False) -> Description | None:
    """Describes an offer; by default, most likely one in view. `exact` fits that one alone."""
    view, random = stage.view, stage.random
    if not view.offers:
        return None
    for _ in range(8):
        near = [i for i in view.candidates if stage.frames[i].is_offer]
        is_near = stage.chance(0.95 if stage.turn.pending else 0.6 if stage.annotated else 0.7)
        likely = near if near and is_near else view.offers
        meant = random.choice(likely) if target is None else target
        weights = [annotated if stage.annotated else usual for _, usual, annotated in _WAYS]
        way = random.choices([way for way, _, _ in _WAYS], weights)[0]
        known = len(stage.speech.pieces)
        found = way(stage, meant)
        if found and (
            found.frames == {meant} or not exact and (len(found.frames) == 1 or stage.chance(0.6))
        ):
            for piece in stage.speech.pieces[known:]:
                piece.frame = (
                    min(found.frames, default=meant) if meant not in found.frames else meant
                )
            return found
    return None


def describe_list(stage: Stage) -> Description | None:
    """Several offers by a constraint that they share."""
    offers = stage.view.offers
    found = (
        _goal_value(stage, stage.random.choice(offers)) if offers and not stage.foreign else None
    )
    if found is None:
        return None
    slot, value, _ = found
    frames = _scoped(stage, lambda values: values.get(slot.name) == value)
    text = stage.say("of_goal_all", x=stage.pointing(slot, value, min(frames)))
    return Description(text, frames) if len(frames) > 1 else None


def place_word(stage: Stage, place: int, size: int = 0) -> str:
    """The word for a place in a list, counted from 0."""
    is_last = place == size - 1 and size > 1 and stage.chance(0.5)
    word = (
        "last"
        if is_last
        else stage.random.choice((_ORDINALS.split()[place],) * 3 + (ordinal(place + 1),))
    )
    if stage.world.has_mentions:
        spoken = invent(stage.random, 2) if stage.foreign else word
        return stage.speech.mark(Piece(spoken, MENTION, "LAST" if is_last else str(place + 1)))
    if place == 1 and size == 3 and stage.chance(0.15):
        return "middle"
    if place == size - 2 and size > 3 and stage.chance(0.2):
        return "second to last"
    if stage.world.tags_numbers and not is_last and stage.chance(0.5):
        return _as_number(stage, word, place + 1)
    return word


def place_number(stage: Stage, place: int) -> str:
    word = str(place + 1) if stage.chance(0.7) else number_word(place + 1)
    return _as_number(stage, word, place + 1) if stage.world.tags_numbers else word


def _as_number(stage: Stage, word: str, value: int) -> str:
    """As an extractor of numbers tags it."""
    slot = stage.random.choice([s.name for s in stage.slots if s.is_numeric] + ["number"])
    return stage.speech.mark(Piece(word, slot, value))


def _scoped(stage: Stage, fits: Callable[[dict[str, Any]], bool]) -> set[int]:
    """People mean what is in view before what is not, and nothing that they turned down."""
    view = stage.view
    fitting = view.roots(i for i in view.offers if fits(stage.frames[i].values))
    for scope in (stage.turn.pending, view.listed):
        if inside := [i for i in fitting if i in scope]:
            return set(view.standing(inside))
    return set(view.distinct(view.standing(fitting)))


def _goal_value(stage: Stage, target: int) -> tuple[Attribute, Any, list[int]] | None:
    """A constraint that tells the target's list from others, and the offers that have it."""
    slot, offers = stage.world.slots[0], stage.view.offers
    value = stage.frames[target].values.get(slot.name)
    having = [i for i in offers if stage.frames[i].values.get(slot.name) == value]
    return (slot, value, having) if value else None


def _position(stage: Stage, target: int) -> Description | None:
    focus = stage.view.roots(stage.view.candidates)
    if target not in focus or len(focus) > 9 or len(focus) == 1 and stage.chance(0.8):
        return None
    place, frames = focus.index(target), {target}
    if (
        not stage.annotated
        and stage.chance(0.1)
        and len(stage.view.listed) < 8
        and stage.view.page.number == 1
    ):
        place, frames = (
            max(len(focus), len(stage.view.listed)) + stage.random.randint(0, 1),
            set(),
        )
    if not stage.world.has_mentions and stage.chance(0.2):
        return Description(stage.say("numbered", n=place_number(stage, place)), frames)
    text = stage.say("position", n=place_word(stage, place, len(focus)))
    if stage.world.tags_numbers and text.endswith(" one"):
        text = text.removesuffix("one") + _as_number(stage, "one", 1)
    return Description(text, frames)


def _position_in_goal(stage: Stage, target: int) -> Description | None:
    if (found := _goal_value(stage, target)) is None:
        return None
    slot, value, having = found
    listed = [i for i in stage.view.listed if i in having] or stage.view.latest_list(having)
    if target not in listed or not 1 < len(listed) < 9 or stage.turn.pending:
        return None
    place = place_word(stage, listed.index(target), len(listed))
    return Description(
        stage.say("position_in", n=place, x=stage.pointing(slot, value, target)), {target}
    )


def _first_ever(stage: Stage, target: int) -> Description | None:
    if stage.foreign or target != stage.view.offers[0] and stage.chance(0.7):
        return None
    return Description(stage.say("first_ever"), {stage.view.offers[0]})


def _name(stage: Stage, target: int) -> Description | None:
    field = stage.world.fields[0]
    words = stage.frames[target].values.get(field.name, "").split()
    if not words:
        return None
    telling = [word for word in words if len(word) > 4 and word.lower() != stage.world.thing]
    if telling and stage.chance(0.4):
        words = [stage.random.choice(telling)]
    spoken = " ".join(words)
    frames = _scoped(stage, lambda values: set(words) <= set(values.get(field.name, "").split()))
    frames = {i for i in frames if stage.frames[i].values[field.name] == spoken} or frames
    if stage.chance(0.2):
        spoken = misspell(stage.random, spoken)
    if stage.world.tagging and not stage.annotated and stage.chance(0.04):
        unknown = invent(stage.random, 3)
        return Description(
            stage.say("by_name", x=stage.speech.mark(Piece(unknown, field.name, unknown))), set()
        )
    spoken = spoken.lower() if stage.chance(0.5) else spoken
    text = stage.say("by_name", x=stage.pointing(field, spoken, target, spoken))
    return _narrowed(stage, target, Description(text, frames), 0.12)


def _narrowed(stage: Stage, target: int, reference: Description, chance: float) -> Description:
    found = _goal_value(stage, target)
    if not (found and reference.frames == {target} and stage.chance(chance)):
        return reference
    text = stage.say("in_goal", r=reference.text, x=stage.pointing(*found[:2], target))
    return Description(text, reference.frames)


def _attribute(stage: Stage, target: int) -> Description | None:
    own = stage.frames[target].fields
    fields = [field for field in stage.world.fields[1:] if field.name in own]
    if not fields:
        return None
    is_variant = target in stage.view.variants and stage.world.grade in fields and stage.chance(0.8)
    field = stage.world.grade if is_variant else stage.random.choice(fields)
    value = own[field.name]
    if field.kind in ("flag", "list"):
        return _feature(stage, target, field, value)
    if field.kind == "count" and not stage.annotated and stage.chance(0.1):
        value = stage.random.choice(field.pool)
    wanted = {field.name: value}
    text = _valued(stage, field, value, target)
    other = stage.random.choice(fields)
    if other is not field and other.kind not in ("flag", "list") and stage.chance(0.25):
        wanted[other.name] = own[other.name]
        if value != own[field.name]:
            return None
        text += " " + _valued(stage, other, own[other.name], target)
    elif (found := _goal_value(stage, target)) and value == own[field.name] and stage.chance(0.2):
        wanted[found[0].name] = found[1]
        text += " " + stage.pointing(*found[:2], target)
    frames = _scoped(stage, lambda values: all(values.get(k) == v for k, v in wanted.items()))
    if stage.foreign and not frames:
        return None
    return Description(stage.say("by_value", x=text), frames)


def _valued(stage: Stage, field: Attribute, value: Any, target: int) -> str:
    text = stage.pointing(field, value, target)
    if field.kind == "count" or field.kind == "decimal" and stage.chance(0.7):
        text += stage.random.choice("  -") + stage.word(field.word.removesuffix("s"))
    return text


def _feature(stage: Stage, target: int, field: Attribute, value: Any) -> Description | None:
    if field.kind == "list":
        item = stage.random.choice(value)
        frames = _scoped(stage, lambda values: item in values.get(field.name, ()))
        return Description(
            stage.say("by_flag", x=stage.pointing(field, item, target, item)), frames
        )
    if stage.foreign and not value:
        return None
    word = stage.speech.mark(Piece(field.word, field.name if stage.annotated else None, value))
    frames = _scoped(stage, lambda values: bool(values.get(field.name)) == value)
    return Description(stage.say("by_flag" if value else "by_no_flag", x=word), frames)


def _scale(stage: Stage, target: int) -> Description | None:
    view, random = stage.view, stage.random
    field = random.choice([field for field in stage.world.fields if field.is_numeric])
    found, rule = _goal_value(stage, target), "by_scale"
    among: Sequence[int] = view.candidates
    if len(discussed := set(stage.turn.discussed) - view.rejected) > 1:
        among = sorted(discussed)
    if found and not stage.turn.pending and (target not in among or stage.chance(0.1)):
        among, rule = [i for i in view.listed if i in found[2]] or found[2], "scale_in"
    elif not stage.foreign and stage.chance(0.12):
        among, rule = view.offers, "scale_ever"
    values: dict[int, Any] = {
        i: stage.frames[i].values.get(field.name) for i in view.distinct(view.standing(among))
    }
    if len(values) < 2 or None in values.values():
        return None
    is_low = values.get(target) == min(values.values()) if stage.chance(0.8) else stage.chance(0.5)
    end = (min if is_low else max)(values.values())
    frames = {i for i, value in values.items() if value == end}
    words = field.low if is_low else field.high
    if not stage.foreign and rule == "by_scale" and (not words or stage.chance(0.15)):
        word = random.choice(("lowest", "fewest", "least") if is_low else ("highest", "most"))
        return Description(stage.say("by_amount", x=f"{word} {field.word}"), frames)
    if not words:
        return None
    word = random.choice(words)
    if among == sorted(discussed) and len(among) == 2 and word.split()[0].endswith("st"):
        return None
    word = stage.word(word) if stage.foreign else word
    if found and rule == "scale_in":
        return Description(stage.say(rule, s=word, x=stage.pointing(*found[:2], target)), frames)
    return Description(stage.say(rule, x=word), frames)


def _by_goal(stage: Stage, target: int) -> Description | None:
    if (found := _goal_value(stage, target)) is None:
        return None
    slot, value, _ = found
    frames = _scoped(stage, lambda values: values.get(slot.name) == value)
    is_own = stage.frames[target].constraints.get(slot.name) != value
    if stage.foreign and not is_own:
        return None
    if stage.annotated:
        frames = stage.view.last_visited(frames) or frames
    rule = "by_name" if is_own or stage.annotated else "of_goal"
    return Description(stage.say(rule, x=stage.pointing(slot, value, target)), frames)


def _relative(stage: Stage, target: int) -> Description | None:
    view, active = stage.view, stage.turn.active
    if stage.foreign or stage.turn.pending:
        return None
    others = {i for i in view.listed if i != active and i not in view.rejected}
    if active in stage.turn.discussed and len(stage.turn.discussed) == 2:
        others = set(stage.turn.discussed) - {active}
    if (
        others
        and (active in view.listed or len(others) == 1 < len(view.listed))
        and stage.chance(0.65)
    ):
        return Description(stage.say("the_other"), others)
    if not stage.is_settled or active not in view.listed:
        return None
    if stage.chance(0.4) and active != view.listed[-1]:
        return Description(stage.say("next_offer"), {view.listed[view.listed.index(active) + 1]})
    earlier = set([i for i in view.earlier_frames if stage.frames[i].is_offer][:1])
    return Description(stage.say("previous_offer"), earlier) if earlier else None


def _beside(stage: Stage, target: int) -> Description | None:
    listed = stage.view.listed
    if stage.foreign or target not in listed or stage.turn.pending:
        return None
    step = stage.random.choice((-1, 1))
    at = listed.index(target) + step
    if not 0 <= at < len(listed) or not (anchor := _name(stage, listed[at])):
        return None
    word = stage.random.choice(("above", "before") if step > 0 else ("below", "after", "under"))
    is_clear = anchor.frames == {listed[at]}
    return Description(stage.say("relative", w=word, a=anchor.text), {target}) if is_clear else None


def bound(stage: Stage, size: int) -> Description | None:
    """A limit on the cost that so many of the offers in view keep."""
    cost = stage.world.fields[1]
    costs = {i: stage.frames[i].fields.get(cost.name) for i in stage.view.listed}
    if stage.foreign or len(costs) <= size or None in costs.values() or stage.turn.pending:
        return None
    is_under = stage.chance(0.7)
    ranked = sorted(costs.values(), reverse=not is_under)  # type: ignore[type-var]
    limit = (ranked[size - 1] + ranked[size]) // 2  # type: ignore[operator]
    frames = {i for i, value in costs.items() if (value < limit if is_under else value > limit)}
    words = ("under", "less than", "below", "cheaper than") if is_under else ("over", "more than")
    text = f"{stage.random.choice(words)} {stage.word(stage.world.spoken(cost, limit))}"
    is_clear = (
        len(frames) == size and frames.isdisjoint(stage.view.rejected) and cost.low[0] == "cheapest"
    )
    return Description(text, frames) if is_clear else None


def _bounded(stage: Stage, target: int) -> Description | None:
    found = bound(stage, stage.random.choice((1, 1, 1, 2)))
    return found and Description(stage.say("bound", x=found.text), found.frames)


def shared_trait(stage: Stage) -> Description | None:
    """A word for what several of the offers in view have, and the others lack."""
    fields = [field for field in stage.world.fields if field.kind in ("flag", "word", "list")]
    listed = [i for i in stage.view.listed if stage.frames[i].is_offer]
    if stage.foreign or not (fields and listed) or stage.turn.pending:
        return None
    field = stage.random.choice(fields)
    held = {i: stage.frames[i].fields.get(field.name) for i in stage.view.standing(listed)}
    value = stage.random.choice(list(held.values()))
    if not value:
        return None
    if field.kind == "list":
        value = stage.random.choice(value)
    frames = {
        i
        for i, own in held.items()
        if own == value or field.kind == "list" and value in (own or ())
    }
    text = stage.word(field.word if field.kind == "flag" else value)
    return Description(text, frames) if 1 < len(frames) < len(listed) else None


def _ordered_with(stage: Stage, target: int) -> Description | None:
    cost, trait = stage.world.fields[1], shared_trait(stage)
    if trait is None or any(cost.name not in stage.frames[i].fields for i in trait.frames):
        return None
    costs = {i: stage.frames[i].fields[cost.name] for i in trait.frames}
    is_low = stage.chance(0.7)
    end = (min if is_low else max)(costs.values())
    word = stage.random.choice((cost.low if is_low else cost.high)[:2])
    frames = {i for i, value in costs.items() if value == end}
    return Description(stage.say("with_order", s=word, x=trait.text), frames)


def _on_page(stage: Stage, target: int) -> Description | None:
    run = stage.view.run_of(stage.view.page)
    if stage.foreign or len(run) < 2 or stage.turn.pending or run[-1] != stage.view.page:
        return None
    number = stage.random.randrange(len(run) - 1)
    names = [f"page {number + 1}", f"the {_ORDINALS.split()[number]} page"]
    name = stage.random.choice(names + ["the previous page"] * (number == len(run) - 2))
    place = stage.random.randrange(len(run[number].frames))
    text = stage.say("on_page", n=_ORDINALS.split()[place], k=str(place + 1), p=name)
    return Description(text, {run[number].frames[place]})


_WAYS: list[tuple[Callable[[Stage, int], Description | None], float, float]] = [
    (_position, 5, 1.5),
    (_position_in_goal, 2, 0.3),
    (_first_ever, 0.8, 0.2),
    (_name, 4, 2),
    (_attribute, 5, 4),
    (_scale, 5, 1),
    (_by_goal, 1.2, 6),
    (_relative, 3, 0.5),
    (_beside, 0.8, 0),
    (_bounded, 1.2, 0.1),
    (_ordered_with, 4, 0),
    (_on_page, 2, 0),
]
"""Each way, with its weight for a bot's users and for annotated ones."""
