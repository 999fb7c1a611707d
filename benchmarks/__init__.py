"""What the plugin costs a bot. Run `python -m benchmarks --help` from the project root."""
