"""A file of the bot, edited in memory."""

import difflib
import re
from pathlib import Path

_BOM = "\ufeff"
_BREAK = re.compile(r"\r\n|\r|\n")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class BotError(Exception):
    """A file cannot be read, edited or written. The message names it and the cause."""


class TextFile:
    """Keeps its line endings and byte order mark. It need not exist yet."""

    def __init__(self, path: Path, name: str, newline: str = "\n") -> None:
        self.path, self.name = path, name
        try:
            self.stored = path.read_bytes() if path.exists() else None
            text = (self.stored or b"").decode("utf-8")
        except OSError as error:
            raise BotError(f"Cannot read {name}: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise BotError(
                f"{name} is not UTF-8 (byte {error.start}). Save it as UTF-8."
            ) from error
        self._bom = _BOM * text.startswith(_BOM)
        self.text = self._original = text.removeprefix(_BOM)
        self.newline = found[0] if (found := _BREAK.search(text)) else newline

    @property
    def is_changed(self) -> bool:
        return self.text != self._original

    @property
    def content(self) -> bytes:
        return (self._bom + self.text).encode("utf-8")

    @property
    def lines(self) -> list[str]:
        return _LINE.findall(self.text)

    def splice(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text.replace("\n", self.newline) + self.text[end:]

    def insert_lines(self, after: int, text: str) -> None:
        """Inserts whole lines after the given number of lines."""
        before = "".join(self.lines[:after])
        unfinished = bool(before) and not before.endswith(("\r", "\n"))
        self.splice(len(before), len(before), "\n" * unfinished + text)

    def line_at(self, index: int) -> int:
        """The number, from 1, of the line that holds a character."""
        return len(_BREAK.findall(self.text, 0, index)) + 1

    def diff(self) -> list[str]:
        old, new = (
            [s.rstrip("\r\n") for s in _LINE.findall(t)] for t in (self._original, self.text)
        )
        source = "/dev/null" if self.stored is None else f"a/{self.name}"
        return list(difflib.unified_diff(old, new, source, f"b/{self.name}", lineterm=""))
