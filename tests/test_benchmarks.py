"""The benchmark's own tools. Its sections take minutes, and do not run here."""

import os

from benchmarks import kept
from benchmarks.quiet import in_new_process


def test_a_kept_bot_is_trained_again_when_its_files_or_the_weights_change(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "WEIGHTS", tmp_path)
    (tmp_path / "bot" / "models").mkdir(parents=True)

    def is_trained():
        calls = []
        kept.train_if_stale(tmp_path / "bot", tmp_path, lambda: calls.append(1))
        return bool(calls)

    assert [is_trained(), is_trained()] == [True, False]
    for name in ("relational.npz", "domain.yml"):
        (tmp_path / name).write_text(name)
        assert [is_trained(), is_trained()] == [True, False]


def test_a_new_process_gives_its_result():
    assert in_new_process(os.getppid) == os.getpid()
