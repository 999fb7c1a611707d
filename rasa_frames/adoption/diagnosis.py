"""Runs every check on a bot."""

from collections.abc import Iterator

from rasa.shared.exceptions import RasaException

from rasa_frames.adoption import action_checks, dialogue_checks, languages, task_checks
from rasa_frames.adoption.bot import COMPONENT, Bot
from rasa_frames.adoption.findings import Finding
from rasa_frames.memory.settings import EVENT_SLOT, STORE_SLOT
from rasa_frames.pipeline.domain_checks import settings_for
from rasa_frames.pipeline.options import VALID_FORMS, OptionError, Options, read_options
from rasa_frames.pipeline.slot import VALID_FORM


def diagnose(bot: Bot) -> list[Finding]:
    """Errors first."""
    return sorted(_findings(bot), key=lambda finding: finding.level)


def _findings(bot: Bot) -> Iterator[Finding]:
    config, keys = bot.config, bot.component_keys
    if keys is None:
        problem = f"The pipeline has no {COMPONENT}."
        yield Finding("error", config.place("pipeline"), problem, "Run `rasa-frames init`.")
        return
    if (last := bot.pipeline[-1]) is not config.get(*keys):
        yield Finding(
            "error",
            config.place(*keys),
            f"{COMPONENT} runs before {last['name']}, so it misses what that changes.",
            "List it once, last in the pipeline.",
        )
    try:
        options = read_options(config.get(*keys))
    except OptionError as error:
        yield _option_error(bot, error)
        return
    yield from _check_domain(bot, options)
    yield from _check_files(bot, options)
    yield from _check_language(bot, options)
    for check in (*task_checks.CHECKS, *dialogue_checks.CHECKS, *action_checks.CHECKS):
        yield from check(bot, options)


def _option_error(bot: Bot, error: OptionError) -> Finding:
    place = bot.config.place(*(bot.component_keys or ()), error.option)
    return Finding(
        "error", place, _sentence(error.problem), f"A valid form:\n{VALID_FORMS[error.option]}"
    )


def _check_domain(bot: Bot, options: Options) -> Iterator[Finding]:
    try:
        settings_for(options, bot.domain())
    except OptionError as error:
        yield _option_error(bot, error)
    except RasaException as error:
        problem = str(error).removeprefix(f"{COMPONENT}: ")
        slot = next((name for name in (STORE_SLOT, EVENT_SLOT) if f"`{name}`" in problem), None)
        if slot and VALID_FORM in problem:
            place = bot.home("slots", slot).place("slots", slot)
            problem = problem.replace(VALID_FORM, "").replace("The domain needs:", "").strip(" :\n")
            yield Finding("error", place, _sentence(problem), f"The domain needs:\n{VALID_FORM}")
        else:
            fix = "Correct the domain until `rasa data validate` passes."
            yield Finding("error", bot.domain_files[0].name, problem, fix)


def _check_files(bot: Bot, options: Options) -> Iterator[Finding]:
    keys = bot.component_keys or ()
    named = [(option, getattr(options, option)) for option in ("corpus", "weights", "cues")]
    for option, path in named + [("conversations", path) for path in options.conversations]:
        if path and not (bot.folder / path).exists():
            yield Finding(
                "error",
                bot.config.place(*keys, option),
                f"`{option}` names {path}, which does not exist.",
                "Give the path from the bot's folder.",
            )


def _check_language(bot: Bot, options: Options) -> Iterator[Finding]:
    pack, keys = languages.pack_for(bot), bot.component_keys or ()
    if pack is None and not options.cues:
        yield Finding(
            "warning",
            bot.config.place("language"),
            f'There is no language pack for `{bot.language}`, so words such as "previous" and '
            f'"the second" are known in `{options.language}` only. Packs: {languages.PACKS}.',
            f"Give the component a file of this language's words: `{VALID_FORMS['cues']}`.",
        )
    elif pack not in (None, options.language):
        yield Finding(
            "warning",
            bot.config.place(*keys, "language"),
            f"The bot's language is `{bot.language}`, but the component reads messages as "
            f"`{options.language}`.",
            f"Give the component `language: {pack}`.",
        )


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
