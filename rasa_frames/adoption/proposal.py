"""Proposes the component's options from a bot's forms, rules and action code."""

import re
from collections import defaultdict
from typing import Any

from rasa_frames.adoption import names, slot_use
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.findings import Judgement
from rasa_frames.adoption.slot_roles import Role, role
from rasa_frames.adoption.yaml_file import as_list
from rasa_frames.adoption.yaml_style import Inline
from rasa_frames.memory.settings import EVENT_SLOT, REQUESTED_SLOT, STORE_SLOT
from rasa_frames.reading.turn import ACTS

_NEVER = (STORE_SLOT, EVENT_SLOT, REQUESTED_SLOT, "session_started_metadata")
_VERDICTS = {
    "goal": "tracked",
    "consent": "consent",
    "other": "left out",
}


def propose(bot: Bot) -> dict[str, Any]:
    """`tasks` or `slots`. Empty if the bot has no goals."""
    if tasks := _tasks(bot):
        return {"tasks": tasks}
    slots = goal_slots(bot, None)
    return {"slots": Inline(slots)} if slots else {}


def reasons(bot: Bot) -> list[Judgement]:
    """Why `propose` says what it does."""
    judged = []
    tasks = {task["form"]: task for task in _tasks(bot).values()}
    for form in [*bot.forms, *[None] * (not tasks)]:
        grouped = defaultdict(list)
        for slot, found in _roles(bot, form).items():
            grouped[_VERDICTS[found.kind], found.reason].append(slot)
        within = f"{form}: " if form else ""
        judged += [Judgement(within + ", ".join(slots), *why) for why, slots in grouped.items()]
        if form and form not in tasks:
            judged.append(Judgement(form, "no task", "none of its slots is tracked"))
        elif form:
            is_read_only, reason = _read_only(bot, form)
            judged.append(Judgement(form, "read_only" if is_read_only else "may commit", reason))
            if starting := ", ".join(tasks[form].get("intents", ())):
                reason = "rules or stories start this form on them, and no other"
                judged.append(Judgement(within + starting, "the task's intents", reason))
    return judged


def goal_slots(bot: Bot, form: str | None) -> list[str]:
    """All that must come back with one of the form's goals."""
    return [slot for slot, found in _roles(bot, form).items() if found.kind == "goal"]


def _roles(bot: Bot, form: str | None) -> dict[str, Role]:
    """Of a form's slots, or with no form, of those that entities fill."""
    if form:
        slots = [*bot.required(form), *_requested(bot, form), *derived_slots(bot, form)]
    else:
        slots = [slot for slot in bot.slots if bot.has_mapping(slot, "from_entity")]
    return {slot: role(bot, slot, form) for slot in slots if slot not in _NEVER}


def _consent_slots(bot: Bot, form: str) -> list[str]:
    asked, roles = (*bot.required(form), *_requested(bot, form)), _roles(bot, form)
    return [s for s in roles if roles[s].kind == "consent" and s in asked]


def derived_slots(bot: Bot, form: str) -> list[str]:
    """Set by the form's validator alone. Restored values skip it, so frames must hold these."""
    validator = bot.code.actions.get(f"validate_{form}")
    if validator is None:
        return []
    found = slot_use.written(bot.code, validator) - slot_use.counted(bot.code, validator)
    asked = {*_requested(bot, form), *(s for other in bot.forms for s in bot.required(other))}
    return [s for s in bot.slots if s in found - asked and not names.is_counter(s)]


def may_commit(bot: Bot, form: str) -> str | None:
    """An action that runs on submission and seems to change something."""
    known = bot.code.actions
    return next((a for a in bot.submit_actions(form) if a in known and known[a].may_write), None)


def _requested(bot: Bot, form: str) -> list[str]:
    """Slots that the user may fill for this form although it does not list them."""
    code, found = bot.code, set[str]()
    if validator := code.actions.get(f"validate_{form}"):
        found |= slot_use.requested(code, validator, bot.slots)
    for action in (code.actions[a] for a in bot.submit_actions(form) if a in code.actions):
        used_up = slot_use.read(code, action) & slot_use.cleared(code, action)
        found |= {slot for slot in used_up if bot.has_mapping(slot, "from_entity")}
    for slot in bot.slots:
        conditions = (c for m in bot.mappings(slot) for c in as_list(m.get("conditions")))
        if any(condition.get("active_loop") == form for condition in conditions):
            found.add(slot)
    return [slot for slot in bot.slots if slot in found]


def _tasks(bot: Bot) -> dict[str, dict[str, Any]]:
    slots = {form: held for form in bot.forms if (held := goal_slots(bot, form))}
    short = {form: re.sub(r"(?i)^form[_-]|[_-]form$", "", form) for form in slots}
    starters = _starting_intents(bot)
    vocabulary = {
        form: [
            word
            for name in (short[form], *starters[form], *_custom(bot.submit_actions(form)))
            for word in names.words(name)
        ]
        for form in slots
    }
    tasks = {}
    for form in slots:
        name = short[form] if list(short.values()).count(short[form]) == 1 else form
        taken = {word for other in slots if other != form for word in vocabulary[other]}
        taken |= {*names.FILLERS, *names.words(name)}
        entry = {
            "form": form,
            "slots": Inline(slots[form]),
            "confirm": Inline(_consent_slots(bot, form)),
            "read_only": _read_only(bot, form)[0],
            "intents": Inline(starters[form]),
            "words": Inline(w for w in dict.fromkeys(vocabulary[form]) if w not in taken),
        }
        tasks[name] = {key: value for key, value in entry.items() if value}
    return tasks


def _starting_intents(bot: Bot) -> dict[str, list[str]]:
    """A "yes" that starts a form does so only in its context, so it names no task."""
    started, forms, declared = defaultdict(set), bot.forms, bot.declared("intents")
    for story in bot.stories:
        for intents, form in story.starts(forms):
            for intent in intents:
                started[intent].add(form)
    telling = [i for i in declared if i not in ACTS and not names.answer_act(i)]
    return {form: [intent for intent in telling if started[intent] == {form}] for form in forms}


def _read_only(bot: Bot, form: str) -> tuple[bool, str]:
    """Only if both the names and the code say so: a wrong yes would submit without asking."""
    actions, known = bot.submit_actions(form), bot.code.actions
    if not names.is_lookup(form) or names.is_write(form):
        return False, "it is not named like a search"
    if not actions:
        return False, "no rule or story shows what submitting it does"
    for action in _custom(actions):
        if action not in known:
            return False, f"the code of `{action}` is not here"
        if known[action].may_write or names.is_write(re.sub("(?i)submit", "", action)):
            return False, f"`{action}` seems to write"
        if known[action].calls("FollowupAction"):
            return False, f"`{action}` runs another action"
    return True, "it is named like a search, and what submits it shows no write"


def _custom(actions: list[str]) -> list[str]:
    return [a for a in actions if not a.startswith("utter_") and a != "action_deactivate_loop"]
