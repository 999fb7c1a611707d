"""From a turn to its `Reading`: the references in a message, and the frames that they fit."""
