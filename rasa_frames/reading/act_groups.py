"""Acts that the reading treats alike."""

ABOUT_SEVERAL = ("select_frames", "request_compare", "negate")
"""One message may mean several frames: it picks them, compares them or turns them down."""
KEEPING_SEVERAL = ("select_frames", "request_compare")
"""The same, without a refusal."""
ASKING_ABOUT = ("request", "confirm", "moreinfo")
"""A question about a frame."""
