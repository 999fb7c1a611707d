"""Makes the bot's own actions keep the frames past an event that erases every slot."""

import ast
from collections.abc import Iterator

from rasa_frames.adoption.action_code import Action, Function, last_name, parse
from rasa_frames.adoption.bot import Bot
from rasa_frames.adoption.text_file import TextFile

SESSION_ACTION = "action_session_start"
_IMPORT = "from rasa_frames import Frames\n"


def erasures(bot: Bot) -> Iterator[tuple[Action, str]]:
    """Each action that loses the frames, with the event by which it does."""
    for action in bot.code.actions.values():
        bases = map(last_name, action.node.bases)
        if action.calls("keep") or any(base in bot.code.ready_made for base in bases):
            continue
        if action.name == SESSION_ACTION and bot.carries_slots_over:
            yield action, "SessionStarted"
        elif action.name != SESSION_ACTION and action.calls("AllSlotsReset"):
            yield action, "AllSlotsReset"


def insert_keep(action: Action, event: str) -> None:
    """Edits `run` where it plainly lists or appends the event. Anything else is left alone."""
    file = action.file
    run = next((m for m in action.node.body if isinstance(m, Function) and m.name == "run"), None)
    arguments = [argument.arg for argument in run.args.args] if run else []
    module = parse(file)
    imported = _imports_frames(module)
    if run is None or len(arguments) < 3 or not imported and _uses_name(module, "Frames"):
        return
    keep = f"Frames.of({arguments[2]}).keep()"
    edits: list[tuple[ast.expr | ast.stmt, str]] = []
    for node in ast.walk(run):
        match node:
            case ast.List(items):
                edits += [(item, f", *{keep}") for item in items if _is_call(item, event)]
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(events), "append"), [item])):
                line = file.lines[node.lineno - 1]
                indent = line[: len(line) - len(line.lstrip())]
                if _is_call(item, event) and len(indent) == node.col_offset:
                    edits.append((node, f"\n{indent}{events}.extend({keep})"))
    ends = [(_end(file, node, whole_line="\n" in text), text) for node, text in edits]
    for end, text in sorted(ends, reverse=True):
        file.splice(end, end, text)
    if edits and not imported:
        head = [n for n in module.body if n.lineno < action.node.lineno]
        imports = [n for n in head if isinstance(n, ast.Import | ast.ImportFrom)]
        sdk = [n for n in imports if "rasa_sdk" in ast.unparse(n)] or imports
        file.insert_lines(sdk[-1].end_lineno or 0 if sdk else 0, _IMPORT)


def _is_call(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func) == name


def _end(file: TextFile, node: ast.expr | ast.stmt, whole_line: bool) -> int:
    *before, line = file.lines[: node.end_lineno]
    # The parser counts columns in bytes.
    head = line.rstrip("\r\n") if whole_line else line.encode()[: node.end_col_offset].decode()
    return sum(map(len, before)) + len(head)


def _imports_frames(module: ast.Module) -> bool:
    return any(
        isinstance(node, ast.ImportFrom)
        and node.module == "rasa_frames"
        and any(alias.name == "Frames" and not alias.asname for alias in node.names)
        for node in module.body
    )


def _uses_name(module: ast.Module, name: str) -> bool:
    return any(
        name in (getattr(node, key, None) for key in ("id", "name", "asname"))
        for node in ast.walk(module)
    )
