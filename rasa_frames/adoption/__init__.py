"""Reads, edits and checks a bot's files, for `rasa-frames init` and `rasa-frames doctor`."""
