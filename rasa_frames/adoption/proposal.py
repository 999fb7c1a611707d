"""Proposes the component's options from a bot's forms, rules and action code."""

import re
from collections import defaultdict
from typing import Any

from rasa_frames.adoption import names, slot_use
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.yaml_file import as_list
from rasa_frames.adoption.yaml_style import Inline
from rasa_frames.memory.settings import EVENT_SLOT, REQUESTED_SLOT, STORE_SLOT
from rasa_frames.tracking.turn import ACTS

_NEVER = (STORE_SLOT, EVENT_SLOT, REQUESTED_SLOT, "session_started_metadata")
_ANSWERS = ("true", "false", "yes", "no")


def propose(bot: Bot) -> dict[str, Any]:
    if tasks := _tasks(bot):
        return {"tasks": tasks}
    slots = [
        slot
        for slot in bot.slots
        if _has_mapping(bot, slot, "from_entity") and _may_store(slot) and not is_consent(bot, slot)
    ]
    if not slots:
        raise BotError(
            "This bot has nothing for a frame to hold: no form asks for a slot, and no slot is "
            "filled from an entity."
        )
    return {"slots": Inline(slots)}


def is_consent(bot: Bot, slot: str) -> bool:
    """Named like consent, and not a thing that the user names, as a confirmation number is."""
    is_named = names.is_consent(slot)
    is_bare = not {"number", "code", "id", "email"} & set(names.words(slot))
    return is_named and (
        _is_answer(bot, slot) or is_bare and not _has_mapping(bot, slot, "from_entity")
    )


def consent_slots(bot: Bot, form: str) -> list[str]:
    """A closing yes-or-no question counts too: asking it again costs little."""
    required = bot.required(form)
    found = [slot for slot in (*required, *_requested(bot, form)) if is_consent(bot, slot)]
    return list(dict.fromkeys(found + [s for s in required[-1:] if _is_answer(bot, s)]))


def goal_slots(bot: Bot, form: str) -> list[str]:
    """All that must come back with one of the form's goals."""
    slots = (*bot.required(form), *_requested(bot, form), *derived_slots(bot, form))
    consent = consent_slots(bot, form)
    return [
        slot
        for slot in dict.fromkeys(slots)
        if _may_store(slot) and slot not in consent and not is_consent(bot, slot)
    ]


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
        found |= {slot for slot in used_up if _has_mapping(bot, slot, "from_entity")}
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
            "confirm": Inline(consent_slots(bot, form)),
            "read_only": _is_read_only(bot, form),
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


def _is_read_only(bot: Bot, form: str) -> bool:
    """Only if both the names and the code say so: a wrong yes would submit without asking."""
    actions = bot.submit_actions(form)
    custom = _custom(actions)
    titles = [form, *(re.sub("(?i)submit", "", action) for action in custom)]
    return (
        bool(actions)
        and names.is_lookup(form)
        and not any(map(names.is_write, titles))
        and all(action in bot.code.actions for action in custom)
        and not any(bot.code.actions[action].calls("FollowupAction") for action in custom)
        and may_commit(bot, form) is None
    )


def _custom(actions: list[str]) -> list[str]:
    return [a for a in actions if not a.startswith("utter_") and a != "action_deactivate_loop"]


def _may_store(slot: str) -> bool:
    return slot not in _NEVER and not names.is_secret(slot)


def _has_mapping(bot: Bot, slot: str, kind: str) -> bool:
    return any(mapping.get("type") == kind for mapping in bot.mappings(slot))


def _is_answer(bot: Bot, slot: str) -> bool:
    return bot.slots[slot].get("type") == "bool" or any(
        str(mapping.get("value")).lower() in _ANSWERS
        or any(names.answer_act(intent) for intent in as_list(mapping.get("intent")))
        for mapping in bot.mappings(slot)
        if mapping.get("type") == "from_intent"
    )
