"""Checks the action code and the endpoints."""

from collections.abc import Iterator

from rasa_frames.adoption import keeping, serving
from rasa_frames.adoption.action_code import calls, last_name
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.findings import Finding
from rasa_frames.adoption.keeping import SESSION_ACTION
from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.pipeline.options import Options


def erased_frames(bot: Bot, options: Options) -> Iterator[Finding]:
    for action, event in keeping.erasures(bot):
        yield Finding(
            "warning",
            action.place,
            f"`{action.name}` erases the frames with `{event}`.",
            f"Unless that is meant, return `*Frames.of(tracker).keep()` right after `{event}()`, "
            "with `from rasa_frames import Frames`.",
        )


def store_set_by_hand(bot: Bot, options: Options) -> Iterator[Finding]:
    for file, module in bot.code.modules.items():
        for call in calls([module], "SlotSet"):
            if STORE_SLOT in bot.code.argument(call, 0, "key"):
                yield Finding(
                    "warning",
                    f"{file.name}:{call.lineno}",
                    f"This sets the slot `{STORE_SLOT}`, which takes only the plugin's patches.",
                    "Change frames through `Frames.of(tracker)`, and return its `events()`.",
                )


def served_actions(bot: Bot, options: Options) -> Iterator[Finding]:
    declared, code = bot.declared("actions"), bot.code
    for action in serving.unserved(bot):
        is_own = action == SESSION_ACTION
        yield Finding(
            # Where there is no code to read, the action server may be another project.
            "error" if code.actions and not is_own else "warning",
            next(f.place("actions") for f in bot.domain_files if action in str(f.get("actions"))),
            f"The domain lists `{action}`, but {bot.actions_path.name} does not have it.",
            f"Add `from rasa_frames.actions import {serving.CLASSES[action]}` to the action code"
            + ", or keep the frames in your own with `Frames.of(tracker).keep()`" * is_own
            + ".",
        )
    for story in bot.stories:
        for action in dict.fromkeys(step.get("action", "") for step in story.steps):
            if action in serving.CLASSES and action not in (*declared, SESSION_ACTION):
                problem = f"The domain does not list `{action}`."
                yield Finding("error", story.place, problem, "Add it under `actions`.")
    ready = serving.CLASSES[SESSION_ACTION]
    own = code.actions.get(SESSION_ACTION)
    if own and ready in code.ready_made and ready not in map(last_name, own.node.bases):
        yield Finding(
            "error",
            own.place,
            f"{code.ready_made[ready].name} imports `{ready}`, which has the same name as this "
            "action. Only one of them will run.",
            "Remove that import.",
        )
    if set(serving.CLASSES) & set(declared) and not bot.endpoints.get("action_endpoint"):
        yield Finding(
            "warning",
            bot.endpoints.name,
            "The frame actions need an action server, and there is no `action_endpoint`.",
            "Add one, and start the server with `rasa run actions`.",
        )


def session_carry_over(bot: Bot, options: Options) -> Iterator[Finding]:
    is_redis = str(bot.endpoints.get("tracker_store", "type")).lower() == "redis"
    is_rasas_own = SESSION_ACTION not in bot.declared("actions")
    if is_redis and is_rasas_own and bot.carries_slots_over and bot.sessions_expire:
        yield Finding(
            "warning",
            bot.endpoints.place("tracker_store"),
            "Rasa's own session start repeats every slot event of the old session, and the Redis "
            "store merges them in quadratic time, so turns slow down after a long session.",
            "Import `ActionSessionStart` from `rasa_frames.actions`, and list "
            f"`{SESSION_ACTION}` in the domain's `actions`.",
        )


def remote_nlu(bot: Bot, options: Options) -> Iterator[Finding]:
    if bot.endpoints.get("nlu"):
        yield Finding(
            "error",
            bot.endpoints.place("nlu"),
            "With an `nlu` endpoint, another server reads the messages without the conversation, "
            "so the component never runs and nobody can go back.",
            "Remove `nlu`, and train and serve the whole bot as one model.",
        )


CHECKS = (erased_frames, store_set_by_hand, served_actions, session_carry_over, remote_nlu)
