"""From a turn to the frames it means. Names no domain."""
