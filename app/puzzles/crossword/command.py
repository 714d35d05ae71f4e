"""`unpuzzle crossword`."""

from app.puzzles.protocol import LIST_READING, Command, Flag

COMMAND = Command(
    "fill in a crossword",
    "fast or backtrack",
    (
        Flag("words", "the puzzle's words, if they are apart", "FILE", is_word_file=True),
        Flag("format", "the format, if the guess is wrong"),
        Flag("word_list", "a list from which to autofill", "FILE", is_word_file=True),
        LIST_READING,
        Flag("seed", "another seed gives another autofill"),
    ),
    extensions=("puz", "ipuz"),
)
