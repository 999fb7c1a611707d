"""Frames and their store. Standard library only."""
