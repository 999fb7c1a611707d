"""Puts the ready-made actions on the bot's action server."""

from rasa_frames.adoption import proposal
from rasa_frames.adoption.bot import Bot
from rasa_frames.pipeline.options import Options

CLASSES = {
    "action_ask_which_frame": "ActionAskWhichFrame",
    "action_compare_frames": "ActionCompareFrames",
    "action_guard_forms": "ActionGuardForms",
    "action_list_frames": "ActionListFrames",
    "action_resume_frame": "ActionResumeFrame",
    "action_session_start": "ActionSessionStart",
}
_HEAD = '"""The ready-made actions of rasa_frames. Importing a class registers it."""\n'
_URL = "http://localhost:5055/webhook"


def unserved(bot: Bot) -> list[str]:
    """The ready-made actions that the domain lists and the action code lacks."""
    declared, code = bot.declared("actions"), bot.code
    return [
        action
        for action, name in CLASSES.items()
        if action in declared and action not in code.actions and name not in code.ready_made
    ]


def serve(bot: Bot, options: Options, actions: list[str]) -> None:
    if not actions:
        return
    if bot.actions_path.suffix == ".py":
        file = bot.python(bot.actions_path)
    else:
        file = bot.python(bot.actions_path / "frames.py")
        if not bot.code_files:
            bot.python(bot.actions_path / "__init__.py").insert_lines(0, '"""Custom actions."""\n')
    classes = sorted(CLASSES[action] for action in actions)
    imports = "".join(f"    {name},\n" for name in classes)
    text = f"\nfrom rasa_frames.actions import (  # noqa: F401\n{imports})\n"
    file.insert_lines(len(file.lines), ("" if file.text else _HEAD) + text)
    file.insert_lines(len(file.lines), _hiding(bot, options, classes))
    if file not in bot.code_files:
        bot.code_files.append(file)
    bot.reread_code()
    if not bot.endpoints.get("action_endpoint"):
        bot.endpoints.add(["action_endpoint"], {"url": _URL})


def _hiding(bot: Bot, options: Options, classes: list[str]) -> str:
    """Subclasses that do not read out what validators derive: the user never said it."""
    derived = {
        f'    "{slot}",\n': None
        for task in options.tasks
        for slot in proposal.derived_slots(bot, task.form or "")
        if slot in task.slots
    }
    speaking = [name for name in classes if name not in ("ActionGuardForms", "ActionSessionStart")]
    if not (derived and speaking):
        return ""
    text = f"\n# Restored with a frame, but not read out.\nHIDDEN_SLOTS = [\n{''.join(derived)}]\n"
    return text + "".join(
        f"\n\nclass {name.removeprefix('Action')}({name}):\n    hidden = HIDDEN_SLOTS\n"
        for name in speaking
    )
