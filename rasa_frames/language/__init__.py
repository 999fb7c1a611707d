"""Reading words, numbers and dates, and the cue words of a language."""

LANGUAGES = ("en", "de", "es", "fr", "it", "pt", "nl", "ru", "zh")
"""The codes of the built-in language packs."""
