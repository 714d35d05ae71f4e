"""Criss-cross worksheets, made from a list of words or of words and their clues."""

from solvers.crossword.worksheet.detection import is_word_list
from solvers.crossword.worksheet.entries import Entry, WordSheet
from solvers.crossword.worksheet.reader import read_word_list
from solvers.crossword.worksheet.sheet import lay_out

__all__ = ["Entry", "WordSheet", "is_word_list", "lay_out", "read_word_list"]
