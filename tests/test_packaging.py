"""The wheel, built as a release would be."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.servers import ROOT


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    # A copy, since an egg-info left by an install would add files that pyproject.toml misses.
    source = tmp_path_factory.mktemp("source")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    for name in ("rasa_frames", "example_bot", "tests"):
        ignored = shutil.ignore_patterns("__pycache__", "models", ".rasa")
        shutil.copytree(ROOT / name, source / name, ignore=ignored)
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as archive:
        yield archive


def test_holds_every_file_of_the_package_and_nothing_else(wheel):
    expected = {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "rasa_frames").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
    assert {"rasa_frames/language/packs/en/words.yml", "rasa_frames/py.typed"} <= expected


def test_holds_the_weights_within_5_mb(wheel):
    assert 0 < wheel.getinfo("rasa_frames/network/relational.npz").file_size <= 5_000_000


def test_serves_an_action_server_outside_the_checkout(wheel, tmp_path):
    wheel.extractall(tmp_path)
    code = "from rasa_frames import Frames; import inspect; print(inspect.getfile(Frames))"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    home = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert home.decode().startswith(str(tmp_path))
