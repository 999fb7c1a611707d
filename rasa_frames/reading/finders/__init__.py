"""Each finder takes a sentence and a place in it, and gives the term that starts there, if any."""
