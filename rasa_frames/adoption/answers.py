"""Finds a bot's own yes and no, whatever it calls them."""

from collections import defaultdict

from rasa_frames.adoption import languages, names
from rasa_frames.adoption.bot import Bot

ACTS = ("affirm", "negate")
WORDS = {"affirm": "yes", "negate": "no"}
_ALIKE = 1 / 3


def own_answer(bot: Bot, act: str, language: str) -> tuple[str, str] | None:
    """The intent that users reach by typing a yes or a no, and what shows it."""
    texts, declared = defaultdict(list), bot.declared("intents")
    for example in (example for example in bot.examples() if example.intent in declared):
        texts[example.intent].append(example.text)
    if named := next((intent for intent in texts if names.answer_act(intent) == act), None):
        return named, "it is named so, and has examples"
    bare, opposite = (bare_answers(a, language) for a in (act, ACTS[act == "affirm"]))
    cues = tuple(map(names.plain, languages.starters(language)[act]["plain"]))
    for intent, own in texts.items():
        said = [text for text in own if names.plain(text) in bare]
        # "Show me the catalogue" must not confirm, even if its intent has a "yes" too.
        alike = sum(names.has(text, cues) for text in own)
        if said and alike >= _ALIKE * len(own) and not opposite & set(map(names.plain, own)):
            return intent, f'it has "{said[0]}", and {alike} of its {len(own)} examples are like it'
    return None


def taken_by(bot: Bot, act: str, language: str) -> str | None:
    """An intent that has the bare word as an example, though it may mean more than that."""
    bare = bare_answers(act, language)
    return next((e.intent for e in bot.examples() if names.plain(e.text) in bare), None)


def bare_answers(act: str, language: str) -> set[str]:
    return set(map(names.plain, languages.starters(language)["answers"][act]))
