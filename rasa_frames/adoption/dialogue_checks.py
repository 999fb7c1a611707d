"""Checks how mappings, rules and stories treat a turn that points at frames."""

from collections.abc import Iterator

from rasa_frames.adoption import configuring, intents
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.findings import Finding
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT
from rasa_frames.pipeline.options import Options


def catch_all_mappings(bot: Bot, options: Options) -> Iterator[Finding]:
    for file, keys in intents.catch_alls(bot):
        mapping, pointing = file.get(*keys), intents.no_answers(bot, options, str(keys[1]))
        if caught := ", ".join(intents.caught(bot, mapping, pointing)):
            is_listed = bool(mapping.get("intent"))
            yield Finding(
                "warning" if is_listed else "error",
                file.place(*keys),
                f'This `{mapping["type"]}` mapping takes "go back to the first" as an answer for '
                f"`{keys[1]}`.",
                f"Take {caught} out of its `intent`."
                if is_listed
                else f"Add {caught} to its `not_intent`.",
            )


def turns_without_nlu(bot: Bot, options: Options) -> Iterator[Finding]:
    if stale := ", ".join(intents.leaving_event_stale(bot)):
        yield Finding(
            "warning",
            bot.home("slots", EVENT_SLOT).place("slots", EVENT_SLOT),
            f"Reminders and triggered intents skip NLU, so on {stale} the slot `{EVENT_SLOT}` "
            "keeps the value of the turn before.",
            f"Add the mapping {{type: from_intent, intent: [{stale}], value: same}}.",
        )


def event_in_stories(bot: Bot, options: Options) -> Iterator[Finding]:
    """Rasa hides a slot from the other policies only if rules, and nothing but rules, use it."""
    slot = bot.slots.get(EVENT_SLOT)
    if slot is None or slot.get("influence_conversation") is False:
        if rule := next((s for s in bot.stories if s.values_of(EVENT_SLOT)), None):
            fault, fix = (
                ("the domain lacks", "Run `rasa-frames init` to add the slot.")
                if slot is None
                else ("has `influence_conversation: false`", "Remove that line from the slot.")
            )
            yield Finding(
                "error", rule.place, f"This depends on `{EVENT_SLOT}`, which {fault}.", fix
            )
        return
    using = [s for s in bot.stories if any(v is not None for v in s.values_of(EVENT_SLOT))]
    for story in (story for story in using if not story.is_rule):
        yield Finding(
            "warning",
            story.place,
            f"This story mentions `{EVENT_SLOT}`, so other stories stop matching on turns that "
            "set it. `rasa test core` runs no NLU and will not show that.",
            f"Use `{EVENT_SLOT}` in rules only.",
        )
    if not using and any(not s.is_rule for s in bot.stories):
        yield Finding(
            "warning",
            bot.home("slots", EVENT_SLOT).place("slots", EVENT_SLOT),
            f"No rule uses `{EVENT_SLOT}`, so stories stop matching on turns that set it.",
            "Use it in a rule, or give it `influence_conversation: false`.",
        )


def store_in_stories(bot: Bot, options: Options) -> Iterator[Finding]:
    for story in bot.stories:
        if any(value is not None for value in story.values_of(STORE_SLOT)):
            yield Finding(
                "warning",
                story.place,
                f"This sets the slot `{STORE_SLOT}`, as stories from `rasa interactive` do. The "
                "store's patches hold one conversation's values, and teach the bot nothing.",
                f"Delete `{STORE_SLOT}` and `{EVENT_SLOT}` from its `slot_was_set` steps.",
            )


def picks_are_answered(bot: Bot, options: Options) -> Iterator[Finding]:
    intent = options.pick_intent
    if intent and not any(intent in story.intents for story in bot.stories):
        yield Finding(
            "warning",
            bot.config.place(*(bot.component_keys or ()), "pick_intent"),
            f"No rule or story answers `{intent}`, so a typed pick gets the bot's fallback.",
            f"Add a rule with `intent: {intent}` and an action that reads the active frame.",
        )


def forms_started_by_going_back(bot: Bot, options: Options) -> Iterator[Finding]:
    back, forms = set(intents.going_back(bot, options)), bot.forms
    harmless = {task.form for task in options.tasks if task.read_only}
    for story in bot.stories:
        on_switch = "switched" in story.values_of(EVENT_SLOT)
        resumes = any(step.get("action") == "action_resume_frame" for step in story.steps)
        for heard, form in story.starts(forms):
            if (back & set(heard) or on_switch and not heard) and not resumes:
                yield Finding(
                    "warning" if form in harmless else "error",
                    story.place,
                    f"Going back starts `{form}` directly. "
                    + (
                        "It validates the restored values again."
                        if form in harmless
                        else "So it either restores nothing, or submits what it restores unasked."
                    ),
                    "Run `action_resume_frame` in place of the form.",
                )


def going_back_is_answered(bot: Bot, options: Options) -> Iterator[Finding]:
    back = intents.going_back(bot, options)
    if not back and not options.pick_intent and configuring.has_goals(options):
        yield Finding(
            "warning",
            bot.config.place(*(bot.component_keys or ())),
            'No intent has the act `switch_frame`, so nothing takes "go back".',
            "Run `rasa-frames init`, or add `<your intent>: switch_frame` to `acts`.",
        )
    stories = bot.stories
    handled = {intent for story in stories for intent in story.intents}
    on_switch = any("switched" in story.values_of(EVENT_SLOT) for story in stories)
    for intent in (intent for intent in back if intent not in handled and not on_switch):
        yield Finding(
            "warning",
            next((story.file.name for story in stories if story.is_rule), bot.data_path.name),
            f"No rule or story answers `{intent}`: no form resumes, and nothing is asked.",
            f"Add a rule with the steps `intent: {intent}` and `action: action_resume_frame`.",
        )
    if not bot.has_rule_policy and any(s.is_rule and s.intents & set(back) for s in stories):
        problem = "No policy follows the rules."
        yield Finding("error", bot.config.place("policies"), problem, "Add `- name: RulePolicy`.")


CHECKS = (
    catch_all_mappings,
    turns_without_nlu,
    event_in_stories,
    store_in_stories,
    picks_are_answered,
    forms_started_by_going_back,
    going_back_is_answered,
)
