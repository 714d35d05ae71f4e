"""The parts of `tools.build_crossword_list`."""
