"""A fourth puzzle, kept outside the app: put some numbers in order."""
