"""Keeps the output to the table: unconfigured, Rasa prints debug lines on every turn."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

Result = TypeVar("Result")


def quieten() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
    # A warnings filter would not last: Rasa's dependencies set their own when imported.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").setLevel(logging.ERROR)
    # 10,000 records are past the size that it warns of, with each list.
    logging.getLogger("rasa_frames.memory.eviction").setLevel(logging.ERROR)

    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.WARNING)


def in_new_process(function: Callable[..., Result], *arguments: object) -> Result:
    """It is quietened before it imports the function's module, which loads Rasa."""
    with ProcessPoolExecutor(1, get_context("spawn"), quieten) as pool:
        return pool.submit(function, *arguments).result()
