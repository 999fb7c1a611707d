"""The adapter to rasa."""
