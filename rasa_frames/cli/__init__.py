"""The `rasa-frames` command."""
