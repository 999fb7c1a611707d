"""Reads and checks the steps of one conversation."""

from dataclasses import replace
from typing import get_args

from ruamel.yaml.nodes import MappingNode

from rasa_frames.dialogues import steps
from rasa_frames.dialogues.entries import Entries
from rasa_frames.dialogues.markup import Entity, read_markup
from rasa_frames.memory import patches
from rasa_frames.memory.frame import Kind, Values
from rasa_frames.safe_yaml import line_of

_USER_KEYS = ("user", "intent", "label", *steps.EXPECTATIONS, "entities", "validated", "external")
_LIST_OPTIONS = ("name", "next_page", "start")
_ACTION_KINDS = {
    "bot": (*steps.MENUS, "labels"),
    "offers": ("key", *_LIST_OPTIONS),
    "show": _LIST_OPTIONS,
    "set_list": ("name",),
    "switch": (),
    "update": (),
    "forget": (),
    "set": (),
    "form": (),
    "undo": (),
    "reset": ("keep",),
    "earlier": (),
    "action": (),
}
"""The key that gives a step its kind, and the keys that may stand beside it."""


class StepReader:
    def __init__(self) -> None:
        self._labels: set[str] = set()

    def read(self, step: Entries) -> steps.Step:
        if "user" in step or "intent" in step:
            step.allow(_USER_KEYS, "a `user` step")
            return self._user(step)
        kind = next((kind for kind in _ACTION_KINDS if kind in step), None)
        if kind is None:
            kinds = ", ".join(["user", *_ACTION_KINDS])
            raise step.error("", f"a step needs one of the keys {kinds}.")
        keys = dict.fromkeys((kind, *_ACTION_KINDS[kind], "action", "label"))
        step.allow(tuple(keys), f"this `{kind}` step")
        found = self._action(kind, step, line_of(step.node))
        return replace(found, action=step.text("action"), label=self._label(step))

    def _user(self, step: Entries) -> steps.UserStep:
        for key in ("user", "intent"):
            if key not in step:
                raise step.error(key, f"the step has no `{key}`.")
        text, entities = _message(step)
        event, label = step.choice("event", get_args(Kind)), self._label(step)
        return steps.UserStep(
            line_of(step.node),
            text,
            step.text("intent") or "",
            entities,
            label,
            event,
            self._frame(step, "active") if "active" in step else None,
            self._frames(step, "referenced") if "referenced" in step else None,
            step.values("slots") if "slots" in step else None,
            step.values("validated") if "validated" in step else {},
            step.flag("external"),
        )

    def _action(self, kind: str, step: Entries, line: int) -> steps.ActionStep:
        match kind:
            case "bot":
                return self._bot(step, line)
            case "offers":
                offers = step.mapping(kind, "`offers` (label: fields)")
                for name in offers.keys:
                    # With a key, a record may come again under its label.
                    if not ("key" in step and name in self._labels):
                        self._define(name, offers, name)
                fields = {name: offers.values(name) for name in offers.keys}
                return steps.OffersStep(line, fields, _list_options(step))
            case "show":
                return steps.ShowStep(line, self._frames(step, kind), _list_options(step))
            case "set_list":
                return steps.SetListStep(line, self._frames(step, kind), step.text("name") or "")
            case "switch":
                return steps.SwitchStep(line, self._frame(step, kind))
            case "update":
                changes = step.mapping(kind, "`update` (label: values)")
                known = (self._known(name, changes, name) for name in changes.keys)
                return steps.UpdateStep(line, {name: changes.values(name) for name in known})
            case "forget":
                return self._forget(step, line)
            case "set":
                return steps.SetStep(line, step.values(kind))
            case "form":
                return steps.FormStep(line, None if step.data(kind) is None else step.text(kind))
            case "undo":
                return steps.UndoStep(line, step.choice(kind, get_args(steps.Undone)))
            case "reset":
                keep = step.choice("keep", get_args(steps.Kept))
                return steps.ResetStep(line, step.choice(kind, get_args(steps.ResetKind)), keep)
            case "earlier":
                return self._earlier(step, line)
        return steps.ActionStep(line)

    def _bot(self, step: Entries, line: int) -> steps.BotStep:
        data = {key: _mappings(step, key) for key in steps.MENUS if key in step}
        for key in ("buttons", "quick_replies"):
            if not all("title" in button for button in data.get(key, [])):
                raise step.error(key, f"each of `{key}` needs a `title`.")
        labels = step.values("labels") if "labels" in step else {}
        for name in labels:
            self._define(name, step, "labels")
        return steps.BotStep(line, step.text("bot") or "", data, labels)

    def _forget(self, step: Entries, line: int) -> steps.ForgetStep:
        if not isinstance(step.nodes["forget"], MappingNode):
            return steps.ForgetStep(line, frame=self._frame(step, "forget"))
        what = step.mapping("forget", "`forget`", ("slot", "everything"))
        if ("slot" in what) == what.flag("everything"):
            cause = "`forget` takes a label, {slot: NAME} or {everything: true}."
            raise step.error("forget", cause)
        return steps.ForgetStep(line, slot=what.text("slot"))

    def _earlier(self, step: Entries, line: int) -> steps.EarlierStep:
        snapshot = step.values("earlier")
        store = patches.fold([snapshot])
        if store.damaged or store.newer is not None or "frames" not in snapshot:
            raise step.error("earlier", "`earlier` is not a snapshot that this version can read.")
        for id in store.frames:
            self._define(id, step, "earlier")
        return steps.EarlierStep(line, snapshot)

    def _label(self, step: Entries) -> str | None:
        if (label := step.text("label")) is not None:
            self._define(label, step, "label")
        return label

    def _define(self, label: str, entries: Entries, key: str) -> None:
        if label in self._labels:
            raise entries.error(key, f"the label `{label}` is used twice in this conversation.")
        self._labels.add(label)

    def _known(self, label: str, entries: Entries, key: str) -> str:
        if label not in self._labels:
            raise entries.error(key, f"no earlier frame has the label `{label}`.")
        return label

    def _frame(self, step: Entries, key: str) -> str:
        return self._known(step.text(key) or "", step, key)

    def _frames(self, step: Entries, key: str) -> tuple[str, ...]:
        return tuple(self._known(label, step, key) for label in step.names(key) or ())


def _message(step: Entries) -> tuple[str, tuple[Entity, ...]]:
    """With `entities` beside it, the text is not read as markup."""
    text = step.text("user") or ""
    if "entities" not in step:
        try:
            return read_markup(text)
        except ValueError as error:
            raise step.error("user", str(error)) from error
    entities = _mappings(step, "entities")
    for entity in entities:
        span = [entity[key] for key in ("start", "end") if key in entity]
        is_span = [type(at) for at in span] == [int, int] and 0 <= span[0] <= span[1] <= len(text)
        if not (isinstance(entity.get("entity"), str) and "value" in entity):
            raise step.error("entities", "each of `entities` needs an `entity` and a `value`.")
        if span and not is_span:
            raise step.error("entities", "an entity's `start` and `end` must lie in the text.")
    return text, tuple(entities)


def _mappings(step: Entries, key: str) -> list[Entity]:
    items = step.plain(key, {key: step.data(key)})[key]
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        raise step.error(key, f"`{key}` must be a list of mappings.")
    return items


def _list_options(step: Entries) -> Values:
    """`Frames` checks them, when the step is played."""
    options = {key: step.data(key) for key in ("key", "name", "start") if key in step}
    return options | ({"next_page": step.flag("next_page")} if "next_page" in step else {})
