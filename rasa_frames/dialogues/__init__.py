"""Sources of labelled turns: conversation files, the Frames corpus and the simulator."""
