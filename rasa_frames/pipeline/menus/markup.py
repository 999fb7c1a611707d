"""Finds the buttons, cards and texts in a bot's message, in Rasa's format or a channel's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rasa_frames.pipeline.menus.lines import plain
from rasa_frames.pipeline.menus.menu import Button, Choice

_DEEPEST = 12
_TITLES = ("title", "label", "text", "name")
_SUBTITLES = ("subtitle", "description")
_PAYLOADS = ("payload", "callback_data", "postback")
_VALUES = ("value", "id", "data")
"""These hold a payload only where buttons are expected: a table's rows have them too."""
_BUTTONS = frozenset(
    {"buttons", "quick_replies", "quickReplies", "actions", "options", "rows", "accessory"}
    | {"inline_keyboard", "keyboard", "reply", "dropDown"}
)
_CARDS = frozenset({"elements", "cards", "columns", "cardsCarousel"})
_LINKS = ("web_url", "url", "openUrl", "phone_number", "account_link", "Action.OpenUrl")


@dataclass
class Content:
    texts: list[str] = field(default_factory=list)
    buttons: list[Choice] = field(default_factory=list)
    cards: list[Choice] = field(default_factory=list)


def read_content(text: Any, data: Any) -> Content:
    """Takes the `text` and `data` of a BotUttered event."""
    content = Content([text] if isinstance(text, str) else [])
    _walk(data, "", content, _DEEPEST)
    return content


def _walk(node: Any, key: str, content: Content, depth: int) -> None:
    if not depth:
        return
    if isinstance(node, list):
        for item in node:
            _walk(item, key, content, depth - 1)
    elif isinstance(node, str):
        if key in ("text", "body"):
            content.texts.append(node)
        elif key in ("keyboard", "quick_replies"):
            content.buttons.append(Choice(plain(node), buttons=(Button(plain(node), node),)))
    elif not isinstance(node, Mapping):
        return
    elif button := _button(node, key):
        content.buttons.append(button)
    elif card := _card(node, key, depth):
        content.cards.append(card)
    else:
        # Web widgets name the kind beside the data: {"payload": "dropDown", "data": [...]}.
        kind = node.get("payload")
        for name, value in node.items():
            inner = kind if name == "data" and isinstance(kind, str) else name
            _walk(value, inner, content, depth - 1)


def _button(node: Mapping[str, Any], key: str) -> Choice | None:
    title = _first(node, _TITLES)
    if not title or "buttons" in node or "options" in node:
        return None
    is_expected = key in _BUTTONS or node.get("type") == "button"
    value = _first(node, _VALUES)
    payload = _first(node, _PAYLOADS) or (value if is_expected or value.startswith("/") else "")
    if not (payload or is_expected) or key in _CARDS and not is_expected:
        return None
    is_link = node.get("type") in _LINKS or "url" in node and not payload
    # With no payload, channels send the title.
    buttons = () if is_link else (Button(plain(title), payload or title),)
    return Choice(plain(title), plain(_first(node, _SUBTITLES)), buttons=buttons)


def _card(node: Mapping[str, Any], key: str, depth: int) -> Choice | None:
    title = _first(node, ("name", "title"))
    if not title or not (key in _CARDS or key == "content"):
        return None
    inner = Content()
    _walk(node.get("buttons"), "buttons", inner, depth - 1)
    if key == "content" and not inner.buttons:
        return None
    buttons = [button for choice in inner.buttons for button in choice.buttons]
    for whole in (node.get("default_action"), node):
        if isinstance(whole, Mapping) and (payload := _first(whole, _PAYLOADS)):
            buttons.insert(0, Button("", payload))
    subtitle = _first(node, (*_SUBTITLES, "text"))
    return Choice(plain(title), plain(subtitle), buttons=tuple(buttons))


def _first(node: Mapping[str, Any], keys: tuple[str, ...]) -> str:
    """Slack wraps a text in a mapping, and YAML reads `title: 2` as a number."""
    for key in keys:
        value = node.get(key)
        value = value.get("text") if isinstance(value, Mapping) else value
        if isinstance(value, str | int | float) and str(value).strip():
            return str(value)
    return ""
