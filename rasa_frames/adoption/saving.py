"""Writes all the edited files, or none."""

import os
import shutil
import uuid
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from rasa_frames.adoption.text_file import BotError, TextFile


def save(files: Sequence[TextFile]) -> None:
    with ExitStack() as undo:
        try:
            staged = []
            for file in files:
                # Resolved, so that a link stays a link.
                target = file.path.resolve()
                if (target.read_bytes() if target.exists() else None) != file.stored:
                    raise BotError(f"{file.name} changed meanwhile. Nothing was written.")
                for folder in reversed([p for p in target.parents if not p.exists()]):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                # The way back is staged too: a full disk would leave no room for it later.
                old = None if file.stored is None else _stage(target, file.stored, undo)
                staged.append((file, target, _stage(target, file.content, undo), old))
            for file, target, new, old in staged:  # noqa: B007
                os.replace(new, target)
                if old:
                    undo.callback(os.replace, old, target)
                else:
                    undo.callback(target.unlink)
        except OSError as error:
            raise BotError(
                f"Cannot write {file.name}: {error.strerror}. Nothing was changed."
            ) from error
        undo.pop_all()
        for *_, old in staged:
            if old:
                old.unlink()


def _stage(target: Path, content: bytes, undo: ExitStack) -> Path:
    staged = target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.tmp")
    undo.callback(staged.unlink, missing_ok=True)
    staged.touch()
    if target.exists():
        shutil.copymode(target, staged)
    staged.write_bytes(content)
    return staged
