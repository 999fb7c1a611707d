"""Keeps the output to the table: unconfigured, Rasa prints debug lines on every turn."""

import logging
import os


def quieten() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
    # A warnings filter would not last: Rasa's dependencies set their own when imported.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").setLevel(logging.ERROR)

    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.WARNING)
