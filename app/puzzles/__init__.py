"""A package for each puzzle, and the list of them."""
