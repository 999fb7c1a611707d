"""Reads the parts of a bot that a replay needs. Raises ValueError with the file and the cause."""

import gzip
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from rasa.model import get_latest_model
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException
from rasa.shared.utils.io import read_yaml as read_as_rasa

from rasa_frames.memory.settings import STORE_SLOT
from rasa_frames.pipeline.options import OptionError, read_options
from rasa_frames.safe_yaml import Document, read_yaml

if TYPE_CHECKING:
    from rasa.core.agent import Agent

    from rasa_frames.pipeline.turns import TurnHandler

COMPONENT = "rasa_frames.FrameTracker"


def read_component(config: Path) -> Mapping[str, Any]:
    """The component's entry in a config.yml."""
    content = read_yaml(config)
    pipeline = content.get("pipeline") or [] if isinstance(content, dict) else None
    if not (isinstance(pipeline, list) and all(isinstance(entry, dict) for entry in pipeline)):
        raise ValueError(f"{config}: expected `pipeline`, a list of entries such as `- name: X`.")
    try:
        # Rasa's own reading fills in ${VARIABLES}.
        for entry in read_as_rasa(config.read_text("utf-8-sig")).get("pipeline") or []:
            if entry.get("name") == COMPONENT:
                read_options(entry)
                return entry
    except OptionError as error:
        raise ValueError(f"{config}: {error.problem}") from error
    except (RasaException, ValueError) as error:
        raise ValueError(f"{config}: {error}") from error
    raise ValueError(f"{config}: the pipeline has no {COMPONENT}.")


def read_domain(path: Path) -> Domain:
    """A domain file, or a folder of them."""
    for file in sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]:
        Document.read(file)  # Rasa's reader has no limits.
    with _blaming(f"{path} is not a valid domain"):
        return Domain.load(path)


def latest_model(place: Path) -> Path | None:
    """`place` is an archive, or a folder of them. The archive is checked to be whole."""
    found = place if place.is_file() else get_latest_model(str(place))
    if found is None:
        return None
    try:
        with gzip.open(found) as archive:
            while archive.read(1 << 20):
                pass
    except (OSError, EOFError, zlib.error) as error:
        cause = "it is cut short, damaged or not a model"
        raise ValueError(f"Cannot load the model {found}: {cause} ({error}).") from error
    return Path(found)


def load_agent(model: Path) -> "Agent":
    from rasa.core.agent import Agent

    with _blaming(f"Cannot load the model {model}"):
        agent = Agent.load(model)
    if not any(slot.name == STORE_SLOT for slot in agent.domain.slots):
        raise _lacks_plugin(model)
    return agent


def load_handler(model: Path) -> "TurnHandler":
    """A trained bot's component, without its NLU and policies."""
    from rasa.engine.graph import ExecutionContext
    from rasa.engine.storage.local_model_storage import LocalModelStorage

    from rasa_frames.pipeline.component import FrameComponent

    with _blaming(f"Cannot load the model {model}"), TemporaryDirectory() as folder:
        storage, metadata = LocalModelStorage.from_model_archive(Path(folder), model)
        context = ExecutionContext(metadata.predict_schema)
        handlers = [
            node.uses.load(node.config, storage, node.resource, context).handler
            for node in metadata.predict_schema.nodes.values()
            if issubclass(node.uses, FrameComponent)
        ]
    if not any(handlers):
        raise _lacks_plugin(model)
    return handlers[0]


def _lacks_plugin(model: Path) -> ValueError:
    return ValueError(
        f"The model {model} has no slot `frames`: train the whole bot, with the plugin."
    )


@contextmanager
def _blaming(start: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Rasa passes on whatever a malformed file makes it raise.
        cause = error.__cause__ or error
        raise ValueError(f"{start}: {str(cause) or type(cause).__name__}") from error
