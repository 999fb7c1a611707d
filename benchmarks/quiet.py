"""Logs as `rasa run` does by default: unconfigured, Rasa prints debug lines on every turn."""

import logging
import os
import warnings


def quieten() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")

    import sanic  # noqa: F401  (it turns warnings on when imported)
    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.WARNING)
    warnings.simplefilter("ignore")
