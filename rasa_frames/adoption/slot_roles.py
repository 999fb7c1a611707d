"""Judges what a slot is to frames: part of a goal, consent, or nothing that they should hold."""

import re
from dataclasses import dataclass
from typing import Literal

from rasa_frames.adoption import names
from rasa_frames.adoption.action_code import last_name
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.yaml_file import as_list

_ANSWERS = ("true", "false", "yes", "no")
_KNOWLEDGE_SLOTS = ("mention", "attribute", "object_type")
_POSITION = re.compile(r"[1-9]|[a-fA-F]")


@dataclass(frozen=True)
class Role:
    kind: Literal["goal", "consent", "other"]
    reason: str


def role(bot: Bot, slot: str, form: str | None = None) -> Role:
    """`form` is the one that asks for the slot or derives it."""
    if is_consent(bot, slot):
        return Role("consent", "it is named like consent")
    if form and _closes_with_consent(bot, slot, form):
        return Role("consent", "it is the form's closing yes-or-no question")
    if (
        reason := private(bot, slot)
        or machinery(bot, slot)
        or (None if form else _doubt(bot, slot))
    ):
        return Role("other", reason)
    if form is None:
        return Role("goal", "users give it as an entity")
    if slot in bot.required(form):
        return Role("goal", "the form asks for it")
    return Role("goal", "the form's mappings or actions fill it")


def is_consent(bot: Bot, slot: str) -> bool:
    """Named like consent, and not a thing that the user names, as a confirmation number is."""
    is_bare = not {"number", "code", "id", "email"} & set(names.words(slot))
    return names.is_consent(slot) and (
        _takes_answer(bot, slot)
        and (is_bare or not _takes_value(bot, slot))
        or (is_bare and not bot.has_mapping(slot, "from_entity"))
    )


def private(bot: Bot, slot: str) -> str | None:
    """Why frames should not keep the slot and read it out."""
    if names.is_secret(slot):
        return "it is named like a secret"
    if names.is_identifier(slot):
        return "it is named like an account or identity number"
    if any(map(names.is_identifier, bot.questions(slot))):
        return "the bot's question for it asks for an account or identity number"
    return None


def machinery(bot: Bot, slot: str) -> str | None:
    """Why the slot steers the dialogue, and says nothing of what the user wants."""
    if slot.startswith("knowledge_base_") or slot in _KNOWLEDGE_SLOTS and has_knowledge_base(bot):
        return "it belongs to the knowledge-base action"
    if slot == "mention":
        return "it points at an item of a list"
    if names.is_navigation(slot):
        return "it is named like a place in a menu"
    return None


def has_knowledge_base(bot: Bot) -> bool:
    bases = (last_name(base) for action in bot.code.actions.values() for base in action.node.bases)
    return (
        "ActionQueryKnowledgeBase" in bases
        or "action_query_knowledge_base" in bot.declared("actions")
        or "query_knowledge_base" in bot.declared("intents")
    )


def holds_prose(bot: Bot, slot: str) -> bool:
    """Whether users answer with sentences of their own, which may hold any word."""
    return names.is_prose(slot) or any(map(names.is_prose, bot.questions(slot)))


def _doubt(bot: Bot, slot: str) -> str | None:
    """Outside a form, nothing but its values tells a goal from the bot's own bookkeeping."""
    entities = {mapping.get("entity") for mapping in bot.mappings(slot)} - {None}
    marked = [m.text for e in bot.examples() for m in e.entities if m.entity in entities]
    is_category = bot.slots[slot].get("type") == "categorical"
    if (
        marked
        and all(map(_POSITION.fullmatch, marked))
        and (is_category or "".join(marked).isalpha())
    ):
        return "its values are positions in a menu"
    if not marked and not bot.has_pretrained_extractor and not entities & bot.patterns:
        return "no NLU example gives it, so only buttons or actions fill it"
    payloads = " ".join(str(button.get("payload")) for button in bot.buttons)
    if not marked and is_category and any(f'"{entity}"' in payloads for entity in entities):
        return "only a menu's buttons give it"
    return None


def _closes_with_consent(bot: Bot, slot: str, form: str) -> bool:
    """An email slot may take a yes to "the same address?", and "outdoors?" is a preference."""
    questions = bot.questions(slot)
    return (
        bot.required(form)[-1:] == [slot]
        and _takes_answer(bot, slot)
        and not _takes_value(bot, slot)
        and (not questions or any(map(names.asks_consent, questions)))
    )


def _takes_value(bot: Bot, slot: str) -> bool:
    is_mapped = bot.has_mapping(slot, "from_entity") or bot.has_mapping(slot, "from_text")
    return is_mapped and bot.slots[slot].get("type") != "bool"


def _takes_answer(bot: Bot, slot: str) -> bool:
    return bot.slots[slot].get("type") == "bool" or any(
        str(mapping.get("value")).lower() in _ANSWERS
        or any(names.answer_act(str(intent)) for intent in as_list(mapping.get("intent")))
        for mapping in bot.mappings(slot)
        if mapping.get("type") == "from_intent"
    )
