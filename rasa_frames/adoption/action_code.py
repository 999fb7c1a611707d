"""Reads a bot's action code. It is never imported: that could open databases or connections."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rasa_frames.adoption import names
from rasa_frames.adoption.text_file import BotError, TextFile
from rasa_frames.memory.settings import REQUESTED_SLOT

Function = ast.FunctionDef | ast.AsyncFunctionDef

_READY_MADE = "rasa_frames.actions."
_OWN = ("self", "cls", "super")
_WRITING_TEXT = re.compile(
    r"\s*(insert\s+(or\s+\w+\s+)?into|replace\s+into|update\s+\S+\s+set|delete\s+from|mutation\b"
    r"|(post|put|patch|delete)$)",
    re.IGNORECASE,
)


def parse(file: TextFile) -> ast.Module:
    try:
        return ast.parse(file.text)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        raise BotError(f"{file.name}:{line}: not valid Python: {error.args[0]}") from error
    except (MemoryError, RecursionError) as error:
        raise BotError(f"{file.name}: it is nested too deep for Python.") from error


def last_name(node: ast.AST) -> str:
    """`SlotSet` for both `SlotSet` and `events.SlotSet`."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def calls(nodes: Iterable[ast.AST], name: str | None = None) -> Iterator[ast.Call]:
    for root in nodes:
        for node in ast.walk(root):
            if isinstance(node, ast.Call) and name in (None, last_name(node.func)):
                yield node


@dataclass(frozen=True)
class Action:
    name: str
    file: TextFile
    node: ast.ClassDef
    methods: list[Function]
    """Its own and those that it inherits from the bot's classes."""
    reach: list[Function]
    """Those, and every function of the bot that they may call."""

    @property
    def place(self) -> str:
        return f"{self.file.name}:{self.node.lineno}"

    def calls(self, name: str) -> bool:
        return any(calls(self.reach, name))

    @property
    def may_write(self) -> bool:
        """Whether anything in reach looks like a change to the world outside."""
        nodes = (node for function in self.reach for node in ast.walk(function))
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
        return any(names.is_write(last_name(call.func)) for call in calls(self.reach)) or any(
            map(_WRITING_TEXT.match, texts)
        )


class ActionCode:
    """Names are matched across all files, without following imports."""

    def __init__(self, files: Iterable[TextFile]) -> None:
        self.modules = {file: parse(file) for file in files}
        self._functions: dict[str, list[Function]] = defaultdict(list)
        self._constants: dict[str, list[ast.expr]] = defaultdict(list)
        self._classes: dict[str, ast.ClassDef] = {}
        self.ready_made: dict[str, TextFile] = {}
        """The classes that are imported from `rasa_frames.actions`, and where."""
        classes = []
        for file, module in self.modules.items():
            self._note_constants(module.body)
            for node in ast.walk(module):
                if isinstance(node, Function):
                    self._functions[node.name].append(node)
                elif isinstance(node, ast.ClassDef):
                    self._classes[node.name] = node
                    self._note_constants(node.body)
                    classes.append((file, node))
                elif isinstance(node, ast.ImportFrom) and f"{node.module}.".startswith(_READY_MADE):
                    self.ready_made |= {alias.name: file for alias in node.names}
        found = (self._action(file, node) for file, node in classes)
        self.actions = {action.name: action for action in found if action}

    def texts(self, node: ast.AST | None, seen: frozenset[str] = frozenset()) -> list[str]:
        """The strings that a literal or a constant stands for."""
        if isinstance(node, ast.Constant):
            return [node.value] if isinstance(node.value, str) else []
        if isinstance(node, ast.List | ast.Tuple | ast.Set):
            return [text for item in node.elts for text in self.texts(item, seen)]
        if isinstance(node, ast.IfExp):
            return self.texts(node.body, seen) + self.texts(node.orelse, seen)
        if isinstance(node, ast.Name | ast.Attribute) and (name := last_name(node)) not in seen:
            if name == "REQUESTED_SLOT":
                return [REQUESTED_SLOT]
            values = self._constants.get(name, [])
            return [text for value in values for text in self.texts(value, seen | {name})]
        return []

    def argument(self, call: ast.Call, position: int, keyword: str) -> list[str]:
        named = (entry.value for entry in call.keywords if entry.arg == keyword)
        return self.texts(next(named, call.args[position] if len(call.args) > position else None))

    def _note_constants(self, body: list[ast.stmt]) -> None:
        for node in body:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    self._constants[last_name(target)].append(node.value)

    def _action(self, file: TextFile, node: ast.ClassDef) -> Action | None:
        methods = self._methods(node)
        naming = next((method for method in methods if method.name == "name"), None)
        returns = [n for n in ast.walk(naming) if isinstance(n, ast.Return)] if naming else []
        name = next((text for entry in returns for text in self.texts(entry.value)), None)
        return Action(name, file, node, methods, self._reach(methods)) if name else None

    def _methods(self, node: ast.ClassDef) -> list[Function]:
        lineage = [node]
        for child in lineage:
            bases = (self._classes.get(last_name(base)) for base in child.bases)
            lineage += [base for base in bases if base and base not in lineage]
        return [entry for owner in lineage for entry in owner.body if isinstance(entry, Function)]

    def _reach(self, methods: list[Function]) -> list[Function]:
        reach = list(methods)
        for function in reach:
            for call in calls([function]):
                owner = getattr(call.func, "value", None)
                # These are among the methods already; by name they would match other actions'.
                if owner is not None and last_name(getattr(owner, "func", owner)) in _OWN:
                    continue
                found = self._functions.get(last_name(call.func), [])
                reach += [other for other in found if other not in reach]
        return reach
