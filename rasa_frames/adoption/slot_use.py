"""Which slots an action sets, asks for and reads, as far as its code shows."""

import ast
from collections.abc import Collection, Iterator

from rasa_frames.adoption.action_code import Action, ActionCode, calls, last_name
from rasa_frames.memory.settings import REQUESTED_SLOT


def written(code: ActionCode, action: Action) -> set[str]:
    """The names that it may give a value. Some may be no slots at all."""
    return {
        name
        for keys, value in _assignments(code, action)
        if not (isinstance(value, ast.Constant) and value.value is None)
        for name in keys
    }


def cleared(code: ActionCode, action: Action) -> set[str]:
    return {name for keys, _ in _assignments(code, action) for name in keys} - written(code, action)


def requested(code: ActionCode, action: Action, slots: Collection[str]) -> set[str]:
    """The slots that a validator may ask for, beyond the form's own list."""
    found = {
        name
        for keys, value in _assignments(code, action)
        if REQUESTED_SLOT in keys
        for name in code.texts(value)
    }
    for method in action.methods:
        if method.name == "required_slots":
            # What it only reads decides which slots are needed; it is not one of them.
            reads = {id(a) for call in calls([method]) if _is_read(call) for a in call.args}
            nodes = (node for node in ast.walk(method) if id(node) not in reads)
            found |= {name for node in nodes for name in code.texts(node)}
    methods = {method.name for method in action.methods}
    hooked = {
        slot
        for slot in slots
        if {f"{hook}_{slot.replace('-', '_')}" for hook in ("validate", "extract")} & methods
    }
    return found | hooked


def read(code: ActionCode, action: Action) -> set[str]:
    reads = filter(_is_read, calls(action.reach))
    return {name for call in reads for name in code.argument(call, 0, "key")}


def counted(code: ActionCode, action: Action) -> set[str]:
    """The slots that it counts up or down."""
    found = set()
    for function in action.reach:
        held = {
            last_name(node.targets[0]): node.value
            for node in ast.walk(function)
            if isinstance(node, ast.Assign)
        }
        for node in ast.walk(function):
            match node:
                case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant(1)) | ast.AugAssign(
                    left, ast.Add() | ast.Sub(), ast.Constant(1)
                ):
                    reads = filter(_is_read, calls([held.get(last_name(left), left)]))
                    found |= {name for call in reads for name in code.argument(call, 0, "key")}
    return found


def _is_read(call: ast.Call) -> bool:
    owner = getattr(call.func, "value", call.func)
    return last_name(call.func) == "get_slot" or last_name(owner) == "slots"


def _assignments(code: ActionCode, action: Action) -> Iterator[tuple[list[str], ast.AST | None]]:
    spoken = {id(node) for call in calls(action.reach, "utter_message") for node in ast.walk(call)}
    for node in (node for function in action.reach for node in ast.walk(function)):
        if id(node) in spoken:
            continue
        if isinstance(node, ast.Dict):
            yield from zip(map(code.texts, node.keys), node.values, strict=True)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            yield code.texts(node.targets[0].slice), node.value
        elif isinstance(node, ast.Call) and last_name(node.func) == "SlotSet":
            values = [*node.args[1:2], *(k.value for k in node.keywords if k.arg == "value")]
            yield code.argument(node, 0, "key"), values[0] if values else ast.Constant(None)
        elif isinstance(node, ast.Call) and last_name(node.func) in ("dict", "update"):
            yield from (([entry.arg], entry.value) for entry in node.keywords if entry.arg)
