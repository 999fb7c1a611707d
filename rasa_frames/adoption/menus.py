"""Finds the menus that a bot sends, and proposes `offers_from` and `pick_intent` for them."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rasa_frames.adoption import answers, languages, names, slot_roles
from rasa_frames.adoption.action_code import Action, last_name
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.examples import Example
from rasa_frames.adoption.findings import Judgement
from rasa_frames.adoption.yaml_file import as_list
from rasa_frames.adoption.yaml_style import Inline
from rasa_frames.pipeline.options import OFFER_SOURCES

_NUMBERED = re.compile(r"^\s*\(?(\d{1,2}|[a-zA-Z])(?:[)、]|[.:]\s| - )", re.MULTILINE)
_BULLETED = re.compile(r"^\s*[-*•]\s+\S", re.MULTILINE)
_AFTER_NUMBER = re.compile(r"[)、]|[.:]\s| - ")
_TEMPLATE = {"template_type", "elements"}
_POSITION = re.compile(r"(\w+ ){0,2}\d|[a-f]")


def propose(bot: Bot, language: str) -> tuple[dict[str, Any], list[Judgement]]:
    senders: dict[str, list[str]] = defaultdict(list)
    for kind, sender in (*_in_responses(bot, language), *_in_code(bot)):
        senders[kind].append(sender)
    judged, options = [], dict[str, Any]()
    for source in (source for source in OFFER_SOURCES if senders[source]):
        if source == "lists" and (doubt := _reads_lists_itself(bot, language)):
            judged.append(Judgement(source, "left alone", doubt))
        else:
            options.setdefault("offers_from", Inline()).append(source)
            judged.append(Judgement(source, "become offers", f"`{senders[source][0]}` sends some"))
    for kind, source, what in (
        ("answers", "buttons", "only a yes and a no"),
        ("bullets", "lists", "bullets, which may as well be help as choices"),
    ):
        if senders[kind] and not senders[source]:
            judged.append(Judgement(source, "left alone", f"`{senders[kind][0]}` has {what}"))
    if "lists" in options.get("offers_from", ()):
        intent, reason = _pick_intent(bot, language)
        options |= {"pick_intent": intent} if intent else {}
        judged.append(Judgement("pick_intent", f"`{intent}`" if intent else "not set", reason))
    return options, judged


def _in_responses(bot: Bot, language: str) -> Iterator[tuple[str, str]]:
    for name, variants in bot.responses.items():
        for variant in variants:
            buttons = [b for b in as_list(variant.get("buttons")) if isinstance(b, dict)]
            if len(buttons) > 1:
                is_menu = not all(_is_answer(button, language) for button in buttons)
                yield "buttons" if is_menu else "answers", name
            if variant.get("elements") or _holds_cards(variant.get("custom")):
                yield "carousels", name
            if kind := _list_kind(str(variant.get("text", ""))):
                yield kind, name


def _holds_cards(payload: Any) -> bool:
    """As Messenger's generic template has them."""
    return isinstance(payload, dict) and (
        payload.keys() >= _TEMPLATE or any(map(_holds_cards, payload.values()))
    )


def _is_answer(button: dict[str, Any], language: str) -> bool:
    payload, title = (str(button.get(key, "")) for key in ("payload", "title"))
    intent = re.split(r"[{@]", payload)[0].removeprefix("/")
    return bool(names.answer_act(intent)) or any(
        names.plain(title) in answers.bare_answers(act, language) for act in answers.ACTS
    )


def _list_kind(text: str) -> str | None:
    if [marker.lower() for marker in _NUMBERED.findall(text)[:2]] in (["1", "2"], ["a", "b"]):
        return "lists"
    return "bullets" if len(_BULLETED.findall(text)) > 1 else None


def _in_code(bot: Bot) -> Iterator[tuple[str, str]]:
    for action in bot.code.actions.values():
        # Offers that an action makes itself are not to be made a second time from its text.
        if action.calls("utter_message") and not action.calls("offer"):
            yield from ((kind, action.name) for kind in _sent(bot, action))


def _sent(bot: Bot, action: Action) -> Iterator[str]:
    for node in (node for function in action.reach for node in ast.walk(function)):
        match node:
            case ast.keyword("buttons", ast.List(items)) if _are_answers(bot, items):
                yield "answers"
            case ast.keyword("buttons"):
                yield "buttons"
            case ast.keyword("elements"):
                yield "carousels"
            case ast.Dict(keys) if {
                text for key in keys for text in bot.code.texts(key)
            } >= _TEMPLATE:
                yield "carousels"
            case ast.Constant(str(text)) if _list_kind(text) == "lists":
                yield "lists"
            case ast.For() | ast.ListComp() | ast.GeneratorExp() if _numbers_lines(node):
                yield "lists"


def _are_answers(bot: Bot, buttons: list[ast.expr]) -> bool:
    texts = ([t for n in ast.walk(button) for t in bot.code.texts(n)] for button in buttons)
    return all(any(t.startswith("/") and names.answer_act(t) for t in own) for own in texts)


def _numbers_lines(loop: ast.AST) -> bool:
    """Whether a loop over `enumerate` writes its counter and then a list's marker."""
    counters = set()
    for header in getattr(loop, "generators", [loop]):
        match header.iter, header.target:
            case ast.Call(function), ast.Tuple([counter, _]) if last_name(function) == "enumerate":
                counters.add(last_name(counter))
    return any(
        isinstance(marker, ast.Constant)
        and _AFTER_NUMBER.match(str(marker.value))
        and counters & set(map(last_name, ast.walk(number)))
        for text in ast.walk(loop)
        if isinstance(text, ast.JoinedStr)
        for number, marker in zip(text.values, text.values[1:], strict=False)
    )


def _reads_lists_itself(bot: Bot, language: str) -> str | None:
    """A pick that came without the entity would leave the bot's slot at the pick before it."""
    if slot_roles.has_knowledge_base(bot):
        return (
            "the knowledge-base action reads picks itself. For earlier lists too, import "
            "`ActionQueryKnowledgeBase` from `rasa_frames.actions`"
        )
    for intent, examples in _pick_intents(bot, language).items():
        if marked := next((m for example in examples for m in example.entities), None):
            return f"`{intent}` reads picks itself, through the entity `{marked.entity}`"
    return None


def _pick_intent(bot: Bot, language: str) -> tuple[str | None, str]:
    handled = {intent for story in bot.stories for intent in story.intents}
    found = [intent for intent in _pick_intents(bot, language) if intent in handled]
    if len(found) > 1:
        return None, f"both `{found[0]}` and `{found[1]}` may be for picks: name one"
    if not found:
        return None, "no intent of the bot answers a pick: add one with a rule, and name it"
    return found[0], "its examples pick from a list, and a rule or story answers it"


def _pick_intents(bot: Bot, language: str) -> dict[str, list[Example]]:
    """Intents for picks by position. "2" may as well be a number of guests, so the name counts."""
    examples: dict[str, list[Example]] = defaultdict(list)
    for example in bot.examples():
        examples[example.intent].append(example)
    first = names.plain(languages.starters(language)["first"]).split()[-1]

    def is_position(example: Example) -> bool:
        return bool(_POSITION.fullmatch(text := names.plain(example.text))) or first in text

    return {
        intent: own
        for intent, own in examples.items()
        if (names.is_pick(intent) or names.is_navigation(intent)) and any(map(is_position, own))
    }
