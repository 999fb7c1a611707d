"""Reads a conversation from a file or a tracker store. Raises ValueError with the cause."""

import asyncio
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa_frames.memory.codec import Json, read
from rasa_frames.safe_yaml import Document


@dataclass(frozen=True)
class Log:
    id: str
    events: list[Json]
    slots: Json | None = None
    """The slots at the end, where the source has them. They hold even if early events are cut."""
    is_from_store: bool = False

    def error(self, number: int, cause: Exception) -> ValueError:
        return ValueError(f"at event {number} of {self.id!r}: {cause}.")


def read_file(path: Path) -> Log:
    """Takes a tracker as Rasa's HTTP API gives it, or its bare list of events."""
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise ValueError(f"Cannot read {path} as JSON: {error}") from error
    tracker = {"events": content} if isinstance(content, list) else content
    if not isinstance(tracker, dict) or "events" not in tracker:
        raise ValueError(f"{path} is not a tracker: it has no `events`.")
    try:
        return Log(
            read(tracker, "sender_id", str, path.stem),
            read(tracker, "events", list, []),
            read(tracker, "slots", dict, None),
        )
    except ValueError as error:
        raise ValueError(f"{path} is not a tracker: {error}.") from error


def read_store(endpoints: Path, conversation_id: str) -> Log:
    """All the sessions of a conversation."""
    from rasa.core.tracker_store import InMemoryTrackerStore, TrackerStore

    config = _store_config(endpoints)
    try:
        store = TrackerStore.create(config)
        tracker = asyncio.run(store.retrieve_full_tracker(conversation_id))
    except Exception as error:  # Each store's driver has errors of its own.
        raise ValueError(f"Cannot read the tracker store of {endpoints}: {error}") from error
    if type(store) is InMemoryTrackerStore:
        raise ValueError(
            f"The tracker store of {endpoints} ({config.type}) is in memory or cannot be imported."
        )
    if tracker is None:
        raise ValueError(
            f"The tracker store of {endpoints} has no conversation {conversation_id!r}."
        )
    return Log(conversation_id, [event.as_dict() for event in tracker.events], is_from_store=True)


def _store_config(endpoints: Path) -> Any:
    from rasa.shared.exceptions import RasaException
    from rasa.utils.endpoints import read_endpoint_config

    if not endpoints.is_file():
        raise ValueError(
            f"There is no {endpoints}. Run this in the bot's folder, or name the file."
        )
    Document.read(endpoints)  # Rasa's reader has no limits.
    try:
        config = read_endpoint_config(str(endpoints), "tracker_store")
    except (RasaException, OSError, TypeError, ValueError) as error:
        raise ValueError(f"Cannot read `tracker_store` in {endpoints}: {error}") from error
    if config is None or not isinstance(config.type, str):
        raise ValueError(
            f"{endpoints} names no `tracker_store`, so conversations live in the server's memory. "
            "Save /conversations/<id>/tracker from `rasa run --enable-api`, and inspect that file."
        )
    # Rasa would create a missing database, and wait for ever for the server behind `login_db`.
    config.kwargs.pop("login_db", None)
    is_sqlite = config.type.lower() == "sql" and config.kwargs.get("dialect", "sqlite") == "sqlite"
    database = Path(config.kwargs.get("db", "rasa.db")) if is_sqlite and not config.url else None
    if database and not database.exists():
        raise ValueError(f"The SQLite file {database}, named in {endpoints}, does not exist.")
    return config
