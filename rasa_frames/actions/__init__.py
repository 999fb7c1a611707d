"""The adapter to rasa_sdk: `Frames`, and ready-made actions.

An action server registers every Action class that is imported, so each is loaded only when named.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "ActionAnswerFromFrames": "answering",
    "ActionAskWhichFrame": "choosing",
    "ActionCompareFrames": "comparing",
    "ActionGuardForms": "guarding",
    "ActionListFrames": "listing",
    "ActionQueryKnowledgeBase": "knowledge_base",
    "ActionResumeFrame": "resuming",
    "ActionSessionStart": "session",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
