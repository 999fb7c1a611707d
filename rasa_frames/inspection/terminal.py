"""A conversation as a tree for the terminal."""

from rich.text import Text
from rich.tree import Tree

from rasa_frames.inspection import outline
from rasa_frames.inspection.text import printable
from rasa_frames.inspection.timeline import Reset, Timeline, Turn
from rasa_frames.memory.frame import Frame
from rasa_frames.memory.store import FrameStore

_COLOURS = {"created": "green", "switched": "blue", "referenced": "magenta", "ambiguous": "yellow"}


def tree(timeline: Timeline) -> Tree:
    root = Tree(_text(f"Conversation {timeline.id}", "bold"), guide_style="dim")
    for warning in timeline.warnings:
        root.add(_text(warning, "yellow"))
    turns = root.add(_text("Turns", "bold"))
    for entry in timeline.entries:
        if isinstance(entry, Reset):
            node = turns.add(_text(outline.reset_line(entry), "bold cyan"))
            if entry.erased:
                _add_frames(node, entry.store)
        else:
            node = _add_turn(turns, entry)
        for reply in entry.replies:
            for line in filter(None, reply.text.split("\n")):
                node.add(_text(f"bot: {line}", "dim"))
            if reply.buttons:
                titles = " ".join(f"[{title}]" for title, _ in reply.buttons)
                node.add(_text(f"buttons: {titles}", "dim"))
    _add_frames(root.add(_text("Frames", "bold")), timeline.store)
    return root


def _add_turn(parent: Tree, turn: Turn) -> Tree:
    said = [_text(f"{turn.number}.", "dim"), _text(turn.text, "strike" if turn.undone else "bold")]
    said += [_text(f"({turn.intent})", "dim")] if turn.intent else []
    said += [_text("undone", "red")] if turn.undone else []
    node = parent.add(Text(" ").join(said))
    decision = [
        _text(turn.kind, _COLOURS.get(turn.kind, "")),
        _text("".join(outline.target(turn))),
        _text(f"({outline.sureness(turn)})", "italic"),
    ]
    decided = node.add(Text(" ").join(decision))
    for name, reason in outline.reasons(turn).items():
        decided.add(_text(f"{name}: {reason}", "dim"))
    for move in turn.moves:
        node.add(_text("then " + "".join(outline.move_line(move)), "cyan"))
    return node


def _add_frames(parent: Tree, store: FrameStore) -> None:
    for goal, offers in outline.branches(store).items():
        node = parent.add(_frame(goal, store))
        for offer in offers:
            node.add(_frame(offer, store))


def _frame(frame: Frame, store: FrameStore) -> Text:
    values = (_text(f"{name}: {value}") for name, value in outline.own_values(frame))
    parts = [_text(f"#{frame.number}", "bold"), Text(", ").join(values)]
    parts += [_text(f"({mark})", "dim") for mark in outline.marks(frame, store)]
    parts += [_text("active", "bold reverse")] if frame.id == store.active_id else []
    return Text(" ").join(parts)


def _text(words: str, style: str = "") -> Text:
    """A Text is never read as markup."""
    return Text(printable(words), style)
