"""Adds to a bot, in memory, whatever it still lacks to use frames."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rasa.shared.exceptions import RasaException

from rasa_frames.adoption import (
    answers,
    configuring,
    intents,
    keeping,
    languages,
    names,
    serving,
    starters,
)
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.findings import Judgement
from rasa_frames.adoption.stories import Story
from rasa_frames.adoption.text_file import BotError
from rasa_frames.adoption.yaml_file import YamlFile
from rasa_frames.adoption.yaml_style import Inline
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT
from rasa_frames.pipeline.domain_checks import EVENT_VALUES, settings_for
from rasa_frames.pipeline.options import Options
from rasa_frames.pipeline.slot import FrameStoreSlot

_RESUME, _DECLINED = "action_resume_frame", "utter_frame_declined"


@dataclass
class Report:
    judgements: list[Judgement] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What is left to do that the files will not show."""


def sleeping_rules(bot: Bot) -> list[Story]:
    """The rules that no policy follows, and that adding `RulePolicy` would wake."""
    return [] if bot.has_rule_policy else [story for story in bot.stories if story.is_rule]


def install(bot: Bot, language: str | None = None, wake_rules: bool = False) -> Report:
    return _Installation(bot).run(language, wake_rules)


class _Installation:
    def __init__(self, bot: Bot) -> None:
        self.bot, self.report = bot, Report()
        self.notes = self.report.notes

    def run(self, language: str | None, wake_rules: bool) -> Report:
        bot = self.bot
        self.report.judgements += configuring.configure(bot, language)
        has_goals = configuring.has_goals(self.options)
        goes_back = has_goals and (wake_rules or not sleeping_rules(bot))
        self._add_slots(goes_back and not intents.knowledge_action(bot, self.options))
        if goes_back:
            self._add_going_back()
        elif has_goals:
            self._judge("going back", "not set up", "its rules need `RulePolicy`")
            self.notes.append(
                "`RulePolicy` would also wake the bot's own rules, which never ran. Delete those "
                "that should not, and run again with --wake-rules."
            )
        if "buttons" in self.options.offers_from or goes_back and intents.commits(self.options):
            for act in answers.ACTS:
                self._map_answer(act)
        self._guard_mappings()
        try:
            settings_for(self.options, bot.domain())
        except RasaException as error:
            problem = f"the bot would not train, so nothing was changed. {error}"
            raise BotError(f"{bot.domain_path.name}: {problem}") from error
        return self.report

    @property
    def options(self) -> Options:
        return configuring.options_of(self.bot)

    def _add_going_back(self) -> None:
        bot = self.bot
        lacking = serving.unserved(bot)
        unseen = [
            action
            for action in bot.declared("actions")
            if not action.startswith("utter_") and action not in (*bot.code.actions, *bot.forms)
        ]
        is_elsewhere = bool(unseen and not bot.code.actions and not bot.code.ready_made)
        if not bot.has_rule_policy:
            # Its fallback would change how the bot answers where no rule applies.
            bot.config.add(
                ["policies"], [{"name": "RulePolicy", "enable_fallback_prediction": False}]
            )
        self._add_intents()
        self._add_rules()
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

    def _add_slots(self, has_rules: bool) -> None:
        bot, unfeatured = self.bot, {"influence_conversation": False}
        slots: dict[str, dict[str, Any]] = {
            STORE_SLOT: {"type": FrameStoreSlot.type_name, **unfeatured},
            # Unless rules use it, it would stop stories from matching.
            EVENT_SLOT: {"type": "categorical", "values": Inline(EVENT_VALUES)}
            | ({} if has_rules else unfeatured),
        }
        for name, slot in slots.items():
            if (held := bot.slots.get(name)) is None:
                self._domain_file().add(
                    ["slots"], {name: slot | {"mappings": [{"type": "custom"}]}}
                )
            elif held["type"] != slot["type"]:
                raise BotError(
                    f"{bot.home('slots', name).place('slots', name)}: the plugin needs the "
                    f"slot `{name}`, with `type: {slot['type']}`. Rename the bot's own."
                )

    def _add_intents(self) -> None:
        bot, language = self.bot, self.options.language
        own, examples = bot.declared("intents"), len(list(bot.examples()))
        if not intents.going_back(bot, self.options):
            self._add_starter("switch_frame")
            self.notes += [
                f"The intent `{intent}` may compete with `switch_frame`. If it means going back to "
                "an earlier goal, move its examples there."
                for intent in filter(names.is_going_back, own)
            ]
        if not self._intents("request_compare"):
            if comparing := intents.comparing(bot, language):
                self._judge("request_compare", "not added", f"`{comparing}` would lose turns to it")
            else:
                self._add_starter("request_compare")
        if intents.LIST_ACTION not in bot.declared("actions") and "list_frames" not in own:
            self._add_starter("list_frames")
        for act in answers.ACTS * intents.needs_consent(bot, self.options):
            if not self._map_answer(act):
                self._add_answer(act)
        if len(list(bot.examples())) != examples and not self._knows_language:
            file = self._data_file("nlu")
            self.notes.append(f"The examples in {file.name} are English: translate them.")

    @property
    def _knows_language(self) -> bool:
        return bool(languages.pack_for(self.bot)) or "language" in self.options.config

    def _map_answer(self, act: str) -> bool:
        """Whether users can now type a yes, or a no."""
        bot, options = self.bot, self.options
        if intents.with_examples(bot, self._intents(act)):
            return True
        intent, reason = answers.own_answer(bot, act, options.language) or (None, "")
        if intent is None or intent in (*options.acts, *options.task_intents):
            return False
        bot.config.add([*(bot.component_keys or ()), "acts"], {intent: act})
        self._judge(intent, f"the bot's {answers.WORDS[act]}", reason)
        return True

    def _add_answer(self, act: str) -> None:
        bot, subject = self.bot, f"a {answers.WORDS[act]}"
        if rival := answers.taken_by(bot, act, self.options.language):
            self._judge(subject, "not added", f"`{rival}` has that word, but seems to mean more")
        elif not self._knows_language:
            self._judge(subject, "not added", f"the words for it in `{bot.language}` are unknown")
        else:
            named = (i for i in bot.declared("intents") if names.answer_act(i) == act)
            intent = next(iter((*self._intents(act), *named)), act)
            self._add_starter(act, intent)
            self._judge(intent, "gets examples", f"no intent has any for {subject}")
            if self.options.act_of(intent) != act:
                bot.config.add([*(bot.component_keys or ()), "acts"], {intent: act})

    def _add_starter(self, starter: str, intent: str | None = None) -> None:
        intent = intent or starter
        if not intents.with_examples(self.bot, [intent]):
            lines = "".join(f"- {s}\n" for s in starters.examples(self.bot, self.options, starter))
            self._data_file("nlu").add(
                ["nlu"], [{"intent": intent, "examples": lines}] * bool(lines)
            )
        self._declare("intents", intent)

    def _add_rules(self) -> None:
        """Each is keyed on an intent about frames, so that other turns go as they did."""
        bot = self.bot
        handled = {intent for story in bot.stories for intent in story.intents}
        knowing = intents.knowledge_action(bot, self.options)
        for intent in [i for i in intents.going_back(bot, self.options) if i not in handled]:
            self._add_rule("Go back to a frame", [{"intent": intent}], knowing or _RESUME)
            if knowing:
                continue
            unclear = [{"slot_was_set": [{EVENT_SLOT: "ambiguous"}]}]
            self._add_rule(
                "Ask which frame", [{"intent": intent}], "action_ask_which_frame", unclear
            )
            bot.home("slots", EVENT_SLOT).drop(["slots", EVENT_SLOT, "influence_conversation"])
            for no in self._intents("negate") * intents.needs_consent(bot, self.options):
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
            text = languages.starters(self.options.language)["declined"]
            self._domain_file().add(["responses"], {action: [{"text": text}]})

    def _guard_mappings(self) -> None:
        bot = self.bot
        for file, keys in intents.catch_alls(bot):
            pointing = intents.no_answers(bot, self.options, str(keys[1]))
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

    def _judge(self, subject: str, verdict: str, reason: str) -> None:
        self.report.judgements.append(Judgement(subject, verdict, reason))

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
