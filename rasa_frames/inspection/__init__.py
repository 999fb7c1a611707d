"""Shows what the frames did in one stored conversation."""
