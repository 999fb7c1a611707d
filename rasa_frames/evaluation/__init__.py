"""Scoring trackers on the Frames corpus."""
