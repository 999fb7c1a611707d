"""Opens the Frames corpus: `frames.json`, or the zip that holds it."""

import json
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

SOURCE = "https://www.microsoft.com/en-us/research/project/frames-dataset/download/"

Record = dict[str, Any]
"""An object of the corpus's JSON: a dialogue, a turn, an act or a frame."""


class CorpusError(ValueError):
    """A file is not the Frames corpus."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"Cannot read the Frames corpus from {path}: {cause}. "
            f"Get frames.json, or its zip, from {SOURCE}"
        )


def read_records(path: Path) -> list[Record]:
    try:
        records = json.loads(_unzipped(path) if path.suffix == ".zip" else path.read_bytes())
    except OSError as error:
        raise CorpusError(path, (error.strerror or str(error)).lower()) from error
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise CorpusError(path, "it is truncated, or not a zip file") from error
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise CorpusError(path, "it is truncated, or not JSON") from error
    if not (records and isinstance(records, list)):
        raise CorpusError(path, "it is not a list of dialogues")
    return records


def _unzipped(path: Path) -> bytes:
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if PurePosixPath(name).name == "frames.json":
                return archive.read(name)
    raise CorpusError(path, "it holds no frames.json")
