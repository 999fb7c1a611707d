"""The intents that matter to frames, and the slot mappings that get them wrong."""

from collections import Counter
from collections.abc import Iterator

from rasa_frames.adoption import languages, names, slot_roles
from rasa_frames.adoption.action_code import calls
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.yaml_file import Keys, YamlFile, as_list
from rasa_frames.memory.settings import EVENT_SLOT
from rasa_frames.pipeline.options import Options

LIST_ACTION = "action_list_frames"
_CATCH_ALLS = ("from_text", "from_intent", "from_trigger_intent")


def with_act(bot: Bot, options: Options, *acts: str) -> list[str]:
    return [intent for intent in bot.declared("intents") if options.act_of(intent) in acts]


def with_examples(bot: Bot, intents: list[str]) -> list[str]:
    known = {example.intent for example in bot.examples()}
    return [intent for intent in intents if intent in known]


def going_back(bot: Bot, options: Options) -> list[str]:
    """`pick_intent` has the same act, but stays the bot's own to answer."""
    return [i for i in with_act(bot, options, "switch_frame") if i != options.pick_intent]


def comparing(bot: Bot, language: str) -> str | None:
    """An intent with which the bot compares things of its own."""
    cues = tuple(map(names.plain, languages.starters(language)["comparing"]))
    named = (i for i in bot.declared("intents") if "compar" in i.lower() or names.has(i, cues))
    counts = Counter(e.intent for e in bot.examples() if names.has(e.text, cues))
    return next(named, None) or next((intent for intent in counts if counts[intent] > 1), None)


def no_answers(bot: Bot, options: Options, slot: str) -> list[str]:
    """Intents that are about frames, and so do not answer a form's question for the slot.

    NLU takes a description with "compare" or "so far" in it for one of them. So where users
    write sentences of their own, only going back interrupts.
    """
    if slot_roles.holds_prose(bot, slot):
        return going_back(bot, options)
    listing = [
        step["intent"]
        for story in bot.stories
        for step, following in zip(story.steps, story.steps[1:], strict=False)
        if story.is_rule and "intent" in step and following.get("action") == LIST_ACTION
    ]
    found = going_back(bot, options) + with_act(bot, options, "request_compare") + listing
    return list(dict.fromkeys(found))


def catch_alls(bot: Bot) -> Iterator[tuple[YamlFile, Keys]]:
    """The mappings that fill their slot whatever the message says."""
    for slot in bot.slots:
        for index, mapping in enumerate(bot.mappings(slot)):
            is_text = mapping.get("type") == "from_text"
            if is_text or mapping.get("type") in _CATCH_ALLS and not mapping.get("intent"):
                yield bot.home("slots", slot), ("slots", slot, "mappings", index)


def caught(bot: Bot, mapping: dict, intents: list[str]) -> list[str]:
    """Those of the intents that a mapping applies to."""
    if wanted := as_list(mapping.get("intent")):
        return [intent for intent in intents if intent in wanted]
    loops = [condition.get("active_loop") for condition in as_list(mapping.get("conditions"))]
    ignored = [as_list(bot.forms.get(loop, {}).get("ignored_intents")) for loop in loops]
    return [
        intent
        for intent in intents
        if intent not in as_list(mapping.get("not_intent"))
        and not (ignored and all(intent in names for names in ignored))
    ]


def skipping_nlu(bot: Bot) -> list[str]:
    """Reminders, and intents that are named as an outside service's are."""
    code = bot.code
    reminders = calls(code.modules.values(), "ReminderScheduled")
    scheduled = {name for call in reminders for name in code.argument(call, 0, "intent_name")}
    declared = bot.declared("intents")
    return [i for i in declared if i in scheduled or i.lower().startswith("external_")]


def leaving_event_stale(bot: Bot) -> list[str]:
    """Intents that arrive without NLU, and that no mapping of `frame_event` resets it for."""
    if EVENT_SLOT not in bot.slots:
        return []
    covered = {
        intent
        for mapping in bot.mappings(EVENT_SLOT)
        if mapping.get("type") == "from_intent"
        for intent in as_list(mapping.get("intent"))
    }
    return [intent for intent in skipping_nlu(bot) if intent not in covered]


def knowledge_action(bot: Bot, options: Options) -> str | None:
    """Our knowledge-base action, if it can answer all going back. It asks "which one?" itself."""
    action = "action_query_knowledge_base"
    is_ours = "ActionQueryKnowledgeBase" in bot.code.ready_made and action in bot.declared(
        "actions"
    )
    return action if is_ours and not any(task.form for task in options.tasks) else None


def commits(options: Options) -> bool:
    return any(task.form and not task.read_only for task in options.tasks)


def needs_consent(bot: Bot, options: Options) -> bool:
    """Whether `action_resume_frame` may have to ask "shall I go ahead?" itself.

    It may even where a form has its own confirmation, since a validator can drop that.
    """
    actions = bot.declared("actions")
    return any(
        f"validate_{task.form}" in actions or not set(task.confirm) & set(bot.required(task.form))
        for task in options.tasks
        if task.form and not task.read_only
    )
