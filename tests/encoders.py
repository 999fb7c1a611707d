"""Pretrained encoders for tests, which skip where the hub cannot be reached."""

import os

import pytest

from rasa_frames.network.encoder_source import EncoderError, find


def pretrained(name):
    """The folder of an encoder on the hub."""
    try:
        return find(name).folder
    except EncoderError as error:
        if os.environ.get("RASA_FRAMES_REQUIRE_SERVICES"):
            raise
        pytest.skip(str(error))
