"""Checks the options against the bot's domain, and completes them from it."""

import logging
from dataclasses import replace

from rasa.shared.core.domain import Domain
from rasa.shared.core.slots import BooleanSlot, CategoricalSlot
from rasa.shared.exceptions import InvalidConfigException

from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT, Form, Settings, Task
from rasa_frames.pipeline.options import OptionError, Options, suggestion
from rasa_frames.pipeline.slot import VALID_FORM, FrameStoreSlot

logger = logging.getLogger(__name__)

EVENT_VALUES = ("created", "switched", "referenced", "ambiguous")
_BUTTON_ACTS = ("switch_frame", "affirm", "negate")


def settings_for(options: Options, domain: Domain) -> Settings:
    """Raises InvalidConfigException if the component cannot work in this domain."""
    _check_own_slots(domain)
    slots = {slot.name: slot for slot in domain.slots}
    for task in options.tasks:
        option = "slots" if task.name is None else "tasks"
        for slot in (*task.slots, *task.confirm):
            if slot not in slots:
                raise OptionError(
                    option, f"the domain has no slot `{slot}`.{suggestion(slot, slots)}"
                )
        if task.form and task.form not in domain.form_names:
            hint = suggestion(task.form, domain.form_names)
            raise OptionError(option, f"the domain has no form `{task.form}`.{hint}")
    for intent in (*options.acts, *options.task_intents):
        if intent not in domain.intents:
            logger.warning(
                "rasa_frames.FrameTracker: the domain has no intent `%s`.%s",
                intent,
                suggestion(intent, domain.intents),
            )
    tasks = tuple(_with_confirmations(task, domain) for task in options.tasks)
    required = [slot for form in domain.form_names for slot in domain.required_slots_for_form(form)]
    tracked = [slots[slot] for task in tasks for slot in task.slots]
    tracked += [slots[slot] for slot in required if slot in slots]
    intents: dict[str, str] = {}
    for intent in (*options.acts, *domain.intents):
        if (act := options.act_of(intent)) in _BUTTON_ACTS and intent in domain.intents:
            intents.setdefault(act, intent)
    initial = {slot.name: slot.initial_value for slot in tracked if slot.initial_value is not None}
    acts = {intent: act for intent, act in options.acts.items() if intent != act}
    forms = {name: _form(name, domain) for name in domain.form_names}
    carry_over = domain.session_config.carry_over_slots
    return Settings(
        tasks, options.limits, initial, intents, acts, options.language, forms, carry_over
    )


def _form(name: str, domain: Domain) -> Form:
    validator = f"validate_{name}"
    is_validated = validator in domain.action_names_or_texts
    return Form(tuple(domain.required_slots_for_form(name)), validator if is_validated else None)


def _check_own_slots(domain: Domain) -> None:
    slots = {slot.name: slot for slot in domain.slots}
    for name, kind in ((STORE_SLOT, FrameStoreSlot), (EVENT_SLOT, CategoricalSlot)):
        slot = slots.get(name)
        if slot is None and name == EVENT_SLOT:
            continue  # only rules need it
        if slot is None:
            problem = f"the domain has no slot `{name}`"
        elif not isinstance(slot, kind):
            problem = f"the slot `{name}` has the type `{slot.type_name}`, not `{kind.type_name}`"
        elif name == EVENT_SLOT and (lacking := [v for v in EVENT_VALUES if v not in slot.values]):
            problem = f"the slot `{name}` lacks the value `{lacking[0]}`"
        elif name == STORE_SLOT and any(mapping["type"] != "custom" for mapping in slot.mappings):
            problem = f"the slot `{name}` has a mapping that is not `custom`"
        else:
            continue
        raise InvalidConfigException(
            f"rasa_frames.FrameTracker: {problem}. The domain needs:\n{VALID_FORM}"
        )


def _with_confirmations(task: Task, domain: Domain) -> Task:
    """A form's yes-or-no slot holds consent, unless it is tracked and not named like one."""
    slots = {slot.name: slot for slot in domain.slots}
    found = []
    for form in [task.form] if task.form else domain.form_names:
        required = domain.required_slots_for_form(form)
        is_own = bool(task.form or set(required) & set(task.slots))
        for slot in (slots[name] for name in required if name in slots):
            by_intent = any(mapping["type"] == "from_intent" for mapping in slot.mappings)
            is_answer = by_intent or isinstance(slot, BooleanSlot)
            if is_answer and (
                "confirm" in slot.name.lower() or is_own and slot.name not in task.slots
            ):
                found.append(slot.name)
    confirm = tuple(dict.fromkeys((*task.confirm, *found)))
    return replace(task, slots=tuple(s for s in task.slots if s not in confirm), confirm=confirm)
