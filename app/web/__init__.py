"""The HTTP layer that all puzzles share."""
