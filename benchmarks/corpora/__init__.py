"""Converters from public corpora to conversation files."""
