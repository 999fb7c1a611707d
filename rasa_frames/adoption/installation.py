"""Adds to a bot, in memory, whatever it still lacks to use frames."""

from pathlib import Path
from typing import Any

import rasa
from rasa.shared.exceptions import RasaException

from rasa_frames.adoption import intents, keeping, names, proposal, serving, starters
from rasa_frames.adoption.bot import COMPONENT, Bot
from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.yaml_file import YamlFile
from rasa_frames.adoption.yaml_style import Inline
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT
from rasa_frames.pipeline.domain_checks import EVENT_VALUES, settings_for
from rasa_frames.pipeline.options import OptionError, Options, read_options
from rasa_frames.pipeline.slot import FrameStoreSlot

# Read as a file: importing the recipe would load TensorFlow.
_DEFAULT_CONFIG = Path(rasa.__file__).parent / "engine/recipes/config_files/default_config.yml"
_RESUME, _DECLINED = "action_resume_frame", "utter_frame_declined"


def install(bot: Bot) -> list[str]:
    """Returns what is left to do that the files will not show."""
    return _Installation(bot).run()


class _Installation:
    def __init__(self, bot: Bot) -> None:
        self.bot, self.notes = bot, list[str]()

    def run(self) -> list[str]:
        bot = self.bot
        lacking = serving.unserved(bot)
        unseen = [
            action
            for action in bot.declared("actions")
            if not action.startswith("utter_") and action not in (*bot.code.actions, *bot.forms)
        ]
        is_elsewhere = bool(unseen and not bot.code.actions and not bot.code.ready_made)
        self._add_component()
        self._add_slots()
        self._add_intents()
        self._add_rules()
        self._guard_mappings()
        had_session = keeping.SESSION_ACTION in (*bot.declared("actions"), *bot.code.actions)
        if not had_session:
            self._declare("actions", keeping.SESSION_ACTION)
        # A session start that the domain lists is the bot's own, wherever its code is.
        own = [keeping.SESSION_ACTION] * (keeping.SESSION_ACTION in lacking)
        serving.serve(bot, self.options, [a for a in serving.unserved(bot) if a not in own])
        if is_elsewhere:
            self.notes.append(
                f"The code of `{unseen[0]}` is not in this folder, so no validator was read. "
                f"Run again with --actions, or copy {bot.code_files[-1].name} to the action server."
            )
        self._keep_frames()
        try:
            settings_for(self.options, bot.domain())
        except RasaException as error:
            raise BotError(f"The bot would not train, so nothing was changed. {error}") from error
        return self.notes

    @property
    def options(self) -> Options:
        keys = self.bot.component_keys or ()
        try:
            return read_options(self.bot.config.get(*keys))
        except OptionError as error:
            raise BotError(f"{self.bot.config.place(*keys, error.option)}: {error}") from error

    def _add_component(self) -> None:
        bot = self.bot
        if not bot.component_keys:
            component = {"name": COMPONENT, **proposal.propose(bot)}
            default = YamlFile(_DEFAULT_CONFIG, _DEFAULT_CONFIG.name).get("pipeline")
            bot.config.add(["pipeline"], [*([] if bot.pipeline else default), component])
        if not bot.has_rule_policy:
            # Its fallback would change how the bot answers where no rule applies.
            bot.config.add(
                ["policies"], [{"name": "RulePolicy", "enable_fallback_prediction": False}]
            )

    def _add_slots(self) -> None:
        slots: dict[str, dict[str, Any]] = {
            STORE_SLOT: {"type": FrameStoreSlot.type_name, "influence_conversation": False},
            EVENT_SLOT: {"type": "categorical", "values": Inline(EVENT_VALUES)},
        }
        for name, slot in slots.items():
            if (held := self.bot.slots.get(name)) is None:
                self._domain_file().add(
                    ["slots"], {name: slot | {"mappings": [{"type": "custom"}]}}
                )
            elif held["type"] != slot["type"]:
                raise BotError(
                    f"{self.bot.home('slots', name).place('slots', name)}: the plugin needs the "
                    f"slot `{name}`, with `type: {slot['type']}`. Rename the bot's own."
                )

    def _add_intents(self) -> None:
        bot = self.bot
        own = bot.declared("intents")
        if not self._intents("switch_frame"):
            self._add_starter("switch_frame")
            self.notes += [
                f"The intent `{intent}` may compete with `switch_frame`. If it means going back to "
                "an earlier goal, move its examples there."
                for intent in filter(names.is_going_back, own)
            ]
        # A bot that compares things of its own would lose those turns to the starter.
        if not self._intents("request_compare") and not any("compar" in i.lower() for i in own):
            self._add_starter("request_compare")
        if intents.LIST_ACTION not in bot.declared("actions") and "list_frames" not in own:
            self._add_starter("list_frames")
        for act in ("affirm", "negate") * intents.needs_consent(bot, self.options):
            if self._intents(act):
                continue
            if answer := next((i for i in own if names.answer_act(i) == act), None):
                bot.config.add([*(bot.component_keys or ()), "acts"], {answer: act})
            else:
                self._add_starter(act)
        if bot.declared("intents") != own and not bot.is_english:
            file = self._data_file("nlu")
            self.notes.append(f"The examples in {file.name} are English: translate them.")

    def _add_starter(self, intent: str) -> None:
        if intent not in {known for known, _ in self.bot.examples()}:
            lines = "".join(f"- {s}\n" for s in starters.examples(self.bot, self.options, intent))
            self._data_file("nlu").add(
                ["nlu"], [{"intent": intent, "examples": lines}] * bool(lines)
            )
        self._declare("intents", intent)

    def _add_rules(self) -> None:
        """Each is keyed on an intent about frames, so that other turns go as they did."""
        bot = self.bot
        handled = {intent for story in bot.stories for intent in story.intents}
        for intent in [i for i in self._intents("switch_frame") if i not in handled]:
            self._add_rule("Go back to a frame", [{"intent": intent}], _RESUME)
            unclear = [{"slot_was_set": [{EVENT_SLOT: "ambiguous"}]}]
            self._add_rule(
                "Ask which frame", [{"intent": intent}], "action_ask_which_frame", unclear
            )
            for no in self._intents("negate")[:1] * intents.needs_consent(bot, self.options):
                steps = [{"action": _RESUME}, {"intent": no}]
                self._add_rule("Leave a frame unsubmitted", steps, _DECLINED)
        for intent in [i for i in self._intents("request_compare") if i not in handled]:
            self._add_rule("Compare frames", [{"intent": intent}], "action_compare_frames")
        if "list_frames" in bot.declared("intents") and "list_frames" not in handled:
            self._add_rule("List frames", [{"intent": "list_frames"}], intents.LIST_ACTION)

    def _add_rule(
        self, title: str, steps: list[dict[str, str]], action: str, condition: Any = None
    ) -> None:
        rule = {"rule": f"{title} ({steps[-1]['intent']})", "condition": condition}
        rule = {k: v for k, v in rule.items() if v} | {"steps": [*steps, {"action": action}]}
        file = self._data_file("rules")
        if rule not in (file.get("rules") or []):
            file.add(["rules"], [rule])
        if action != _DECLINED:
            self._declare("actions", action)
        elif action not in self.bot.declared("responses"):
            self._domain_file().add(["responses"], {action: [{"text": "Okay, I will leave it."}]})

    def _guard_mappings(self) -> None:
        bot = self.bot
        pointing = intents.pointing(bot, self.options)
        for file, keys in intents.catch_alls(bot):
            if not (mapping := file.get(*keys)).get("intent"):
                file.add([*keys, "not_intent"], Inline(intents.caught(bot, mapping, pointing)))
        if external := intents.leaving_event_stale(bot):
            # Rasa rejects `value: null`. No rule on one of the slot's own values matches `same`.
            mapping = {"type": "from_intent", "intent": Inline(external), "value": "same"}
            bot.home("slots", EVENT_SLOT).add(["slots", EVENT_SLOT, "mappings"], [mapping])

    def _keep_frames(self) -> None:
        """A reset that is not part of submitting a form may be meant to erase everything."""
        bot = self.bot
        tidying = {action for form in bot.forms for action in bot.submit_actions(form)}
        for action, event in list(keeping.erasures(bot)):
            if action.name in (keeping.SESSION_ACTION, *tidying):
                keeping.insert_keep(bot.code.actions[action.name], event)
                bot.reread_code()

    def _intents(self, act: str) -> list[str]:
        return intents.with_act(self.bot, self.options, act)

    def _declare(self, section: str, name: str) -> None:
        if name not in self.bot.declared(section):
            self._domain_file().add([section], [name])

    def _domain_file(self) -> YamlFile:
        bot = self.bot
        if not bot.domain_path.is_dir():
            return bot.domain_files[0]
        return self._own_file(bot.domain_path / "frames.yml", bot.domain_files)

    def _data_file(self, section: str) -> YamlFile:
        """Beside the bot's files of the same kind, since `rasa train` may be given only those."""
        bot = self.bot
        if bot.data_path.is_file():
            return bot.data_files[0]
        folders = (file.path.parent for file in bot.data_files if file.get(section))
        folder = min(folders, key=lambda path: len(path.parts), default=bot.data_path)
        return self._own_file(folder / f"frames_{section}.yml", bot.data_files)

    def _own_file(self, path: Path, files: list[YamlFile]) -> YamlFile:
        file = self.bot.yaml(path)
        if not file.text:
            file.add([], {"version": "3.1"})
        if file not in files:
            files.append(file)
        return file
