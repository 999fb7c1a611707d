"""Simulated dialogues over invented domains, from which the shipped weights learn."""

from rasa_frames.dialogues.simulator.dialogue import simulate

__all__ = ["simulate"]
