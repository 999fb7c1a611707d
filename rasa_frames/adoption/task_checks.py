"""Checks what the frames hold against what the forms need."""

from collections.abc import Collection, Iterator

from rasa_frames.adoption import answers, intents, proposal, slot_roles
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.findings import Finding
from rasa_frames.adoption.yaml_file import as_list
from rasa_frames.memory.settings import FRAME_ENTITY, STORE_SLOT, Task
from rasa_frames.pipeline.options import Options, suggestion


def _place(bot: Bot, task: Task | None, key: str) -> str:
    within = ("tasks", task.name) if task and task.name else ()
    return bot.config.place(*(bot.component_keys or ()), *within, key)


def stored_slots(bot: Bot, options: Options) -> Iterator[Finding]:
    for task in options.tasks:
        for slot in (slot for slot in task.slots if slot in bot.slots):
            if slot_roles.is_consent(bot, slot):
                yield Finding(
                    "error",
                    _place(bot, task, "slots"),
                    f"`{slot}` holds the user's consent. Restoring it could submit a form unasked.",
                    "Move it from `slots` to `confirm`.",
                )
            elif reason := slot_roles.private(bot, slot) or slot_roles.machinery(bot, slot):
                yield Finding(
                    "warning",
                    _place(bot, task, "slots"),
                    f"Frames would keep `{slot}`, restore it and read it out, but {reason}.",
                    "Take it out of `slots`.",
                )


def missing_slots(bot: Bot, options: Options) -> Iterator[Finding]:
    for task in options.tasks:
        needed = proposal.goal_slots(bot, task.form) if task.form else []
        if missing := [slot for slot in needed if slot not in (*task.slots, *task.confirm)]:
            yield Finding(
                "warning",
                _place(bot, task, "slots"),
                f"`{task.form}` or its validator fills {', '.join(missing)}. Restored values are "
                "not validated again, so going back would leave these unset or from another goal.",
                "Add them to the task's `slots`.",
            )


def _needing(bot: Bot, slots: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each form that requires one of these slots, with the first that it does."""
    for form in bot.forms:
        if shared := [slot for slot in bot.required(form) if slot in slots]:
            yield form, shared[0]


def forms_without_task(bot: Bot, options: Options) -> Iterator[Finding]:
    plain = next((task for task in options.tasks if task.name is None), None)
    for form, slot in _needing(bot, {slot for task in options.tasks for slot in task.slots}):
        if plain and not plain.read_only:
            yield Finding(
                "warning",
                _place(bot, plain, "slots"),
                f"`{form}` requires `{slot}`, and nothing says whether it commits. So it is taken "
                "to: going back does not resume it, and the next message empties the slot.",
                "If submitting it changes nothing, add `read_only: true`. Otherwise use `tasks`, "
                f"with `form: {form}`.",
            )
        elif not plain and all(task.form != form for task in options.tasks):
            yield Finding(
                "warning",
                bot.home("forms", form).place("forms", form),
                f"`{form}` asks for the tracked slot `{slot}` but belongs to no task, so "
                "going back will not resume it, and the next message may empty the slot.",
                f"Under `tasks` in {bot.config.name}, add a task with `form: {form}`.",
            )


def unguarded_forms(bot: Bot, options: Options) -> Iterator[Finding]:
    unseen = set(intents.skipping_nlu(bot))
    committing = {task.form for task in options.tasks if not task.read_only}
    for mapping in (m for m in bot.mappings(STORE_SLOT) if m.get("action")):
        loops = {c.get("active_loop") for c in as_list(mapping.get("conditions"))}
        committing -= loops or committing.copy()
    for story in bot.stories:
        for heard, form in story.starts(bot.forms):
            if form in committing and (found := sorted(unseen & set(heard))):
                yield Finding(
                    "warning",
                    story.place,
                    f"`{found[0]}` skips NLU, so `{form}` may start with values that going back "
                    "has just restored, and submit them.",
                    f"Give `{STORE_SLOT}` the mapping {{type: custom, action: action_guard_forms, "
                    f"conditions: [{{active_loop: {form}}}]}}, and list that action in the domain.",
                )


def read_only_tasks(bot: Bot, options: Options) -> Iterator[Finding]:
    for task in (task for task in options.tasks if task.read_only):
        plain = [form for form, _ in _needing(bot, task.slots) if task.name is None]
        for form in [task.form] if task.form else plain:
            if action := proposal.may_commit(bot, form):
                yield Finding(
                    "warning",
                    _place(bot, task, "read_only"),
                    f"Going back runs `{action}` without asking, and its code seems to write "
                    f"({bot.code.actions[action].place}).",
                    "Remove `read_only`, unless running it twice does no harm.",
                )


def named_intents(bot: Bot, options: Options) -> Iterator[Finding]:
    declared = bot.declared("intents")
    for intent in (*options.acts, *options.task_intents):
        if intent not in declared:
            task = options.task_intents.get(intent)
            yield Finding(
                "warning",
                _place(bot, task, "intents" if task else "acts"),
                f"The domain has no intent `{intent}`.{suggestion(intent, declared)}",
                "Correct the name, or add the intent to the domain.",
            )


def typed_answers(bot: Bot, options: Options) -> Iterator[Finding]:
    is_asked = intents.needs_consent(bot, options) and bool(
        intents.with_act(bot, options, "switch_frame", "select_frames")
    )
    for act in answers.ACTS * is_asked:
        if not (found := intents.with_act(bot, options, act)):
            yield Finding(
                "error",
                _place(bot, None, "acts"),
                f'No intent has the act `{act}`, so users cannot answer "Shall I go ahead?".',
                f"Add `<your intent>: {act}` to `acts`.",
            )
        elif not intents.with_examples(bot, found):
            yield Finding(
                "warning",
                _place(bot, None, "acts"),
                f'`{found[0]}` has no examples, so only a button answers "Shall I go ahead?".',
                "Give it NLU examples, or run `rasa-frames init`.",
            )


def reserved_entity(bot: Bot, options: Options) -> Iterator[Finding]:
    for slot in bot.slots:
        if any(mapping.get("entity") == FRAME_ENTITY for mapping in bot.mappings(slot)):
            yield Finding(
                "warning",
                bot.home("slots", slot).place("slots", slot),
                f"In a payload `{FRAME_ENTITY}` names a frame, so buttons will not fill `{slot}`.",
                "Rename the entity.",
            )


CHECKS = (
    stored_slots,
    missing_slots,
    forms_without_task,
    unguarded_forms,
    read_only_tasks,
    named_intents,
    typed_answers,
    reserved_entity,
)
