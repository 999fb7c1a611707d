import errno
import os
from pathlib import Path

import pytest

from rasa_frames.adoption.saving import save
from rasa_frames.adoption.text_file import BotError, TextFile


def edited(folder, *names):
    files = [TextFile(folder / name, name) for name in names]
    for file in files:
        file.insert_lines(0, "new\n")
    return files


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("owner", "name", "calls"), [(os, "replace", n) for n in range(3)] + [(Path, "write_bytes", 3)]
)
def test_a_failure_midway_leaves_everything_as_it_was(tmp_path, monkeypatch, owner, name, calls):
    (tmp_path / "a").write_text("old a")
    (tmp_path / "c").write_text("old c")
    files = edited(tmp_path, "a", "folder/b", "c")
    real, count = getattr(owner, name), iter(range(100))

    def failing(*arguments):
        if next(count) == calls:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)
    with pytest.raises(BotError, match="No space left"):
        save(files)
    assert contents(tmp_path) == {"a": "old a", "c": "old c"}


def test_a_file_edited_since_it_was_read_is_not_overwritten(tmp_path):
    files = edited(tmp_path, "a", "b")
    (tmp_path / "b").write_text("theirs")
    with pytest.raises(BotError, match="b changed meanwhile"):
        save(files)
    assert contents(tmp_path) == {"b": "theirs"}


def test_links_and_permissions_stay(tmp_path):
    (tmp_path / "real").write_text("old\n")
    (tmp_path / "real").chmod(0o600)
    (tmp_path / "link").symlink_to("real")
    save(edited(tmp_path, "link"))
    assert contents(tmp_path) == {"real": "new\nold\n", "link": "new\nold\n"}
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600
