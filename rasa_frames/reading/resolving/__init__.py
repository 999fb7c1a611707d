"""The steps of `resolution`: which references count, and what they come to together."""
