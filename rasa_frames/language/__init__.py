"""Reading words, numbers and dates, and the cue words of a language."""
