"""Grids and lists as people write them, and the one rule for text that can mean several things."""

import json

import pytest

from solvers import PuzzleError
from solvers.crossword import grid_text, parse, solve

GRID = "____\n_##_\n____\n"
WORDS = "COAT\nBOLT\nCUB\nTOT\n"
SOLVED = ["COAT", "U##O", "BOLT"]
CLUES = {
    "COAT": "Warm thing to wear",
    "BOLT": "Goes with a nut",
    "CUB": "Young bear",
    "TOT": "Child",
}


def assert_solved_without_a_guess(puzzle, solved=SOLVED):
    result = solve(puzzle)
    assert (result.grid, result.spare_words, puzzle.other_readings) == (solved, (), ())


@pytest.mark.parametrize(
    "grid",
    [
        "....\n.XX.\n....",
        "____\n_xx_\n____",
        ". . . .\n. X X .\n. . . .",
        "    \n ## \n    ",
        "####\n#  #\n####",
        "0,0,0,0\n0,-1,-1,0\n0,0,0,0",
        "....\n.BB.\n....",
        "----\n-00-\n----",
        "0,0,0,0\n\n0,1,1,0\n0,0,0,0",
        "0000\n0110\n0000",
        "1 1 1 1\n1 0 0 1\n1 1 1 1",
        "3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0",
        "[[0, 0, 0, 0],\n [0, 1, 1, 0],\n [0, 0, 0, 0]]",
        "1,0,0,2\n0,#,#,0\n3,0,0,0",
        "2001\n0..0\n1000",
        '"",,,\n,"#","#",\n,,,""',
    ],
)
@pytest.mark.parametrize("words", ["below", "apart"])
def test_the_words_show_how_a_grid_is_drawn(grid, words):
    puzzle = parse(f"{grid}\n\n{WORDS}") if words == "below" else parse(grid, WORDS)
    assert_solved_without_a_guess(puzzle)


def test_spaces_inside_a_frame_of_blocks_are_open():
    puzzle = parse(f"######\n#    #\n# ## #\n#    #\n######\n\n{WORDS}")
    assert_solved_without_a_guess(puzzle, ["######", *(f"#{row}#" for row in SOLVED), "######"])


def test_a_grid_of_numbers_takes_numbers_for_words():
    puzzle = parse("0,0,0,0\n0,-1,-1,0\n0,0,0,0\n", "157,1234\n460,7890\n")
    assert_solved_without_a_guess(puzzle, ["1234", "5##6", "7890"])


def test_digits_among_marks_are_still_given():
    assert grid_text(parse("1...\n.##.\n...0\n\n157 1234 460 7890")) == "1___\n_##_\n___0"


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_filled_sheet_is_a_solved_grid(delimiter):
    assert_solved_without_a_guess(parse("\n".join(delimiter.join(row) for row in SOLVED)))


def test_the_padding_of_a_filled_sheet_is_left_out_with_a_notice():
    puzzle = parse("Farm,,,,\n,,,,\nC,O,A,T,\nU,#,#,O,\nB,O,L,T,\n,,,,")
    assert grid_text(puzzle).split() == SOLVED
    assert "4 wide and 3 high" in puzzle.notices[0]


def with_clues(form):
    return "\n".join(
        form.format(word, clue, n=n) for n, (word, clue) in enumerate(CLUES.items(), 1)
    )


@pytest.mark.parametrize(
    "words",
    [
        json.dumps(list(CLUES)),
        json.dumps(CLUES, indent=2),
        json.dumps([{"answer": word, "clue": clue} for word, clue in CLUES.items()]),
        "Across\nCOAT\nBOLT\n\nDown\nCUB\nTOT",
        "ACROSS:\n1. COAT\n3. BOLT\nDOWN:\n1. CUB\n2. TOT",
        "Across: COAT, BOLT\nDown: CUB, TOT",
        "Across\n1 COAT\n3 BOLT\nDown\n1 CUB\n2 TOT",
        "COAT - BOLT - CUB - TOT",
        *map(with_clues, ["{}: {}", "{} - {}", "{} = {}", "{}\t{}", '{},"{}"', "{} ({})", "{} {}"]),
        *map(with_clues, ["{n}. {}: {}", "{1}: {0}", "{n}. {1} ({0})", "{n},{},{}"]),
    ],
)
@pytest.mark.parametrize("place", ["below", "apart"])
def test_the_slots_show_how_a_list_is_written(words, place):
    assert_solved_without_a_guess(
        parse(f"{GRID}\n{words}") if place == "below" else parse(GRID, words)
    )


def test_a_json_list_may_stand_above_its_grid():
    assert_solved_without_a_guess(parse(f"{json.dumps(list(CLUES))}\n\n{GRID}"))


def test_across_and_down_can_be_words():
    puzzle = parse("______#____\n\nAcross\nDown")
    assert (puzzle.words, puzzle.notices) == (("ACROSS", "DOWN"), ())


@pytest.mark.parametrize("form", ["{n}. {1}", "{1}", "{n}. {1} (4)"])
def test_clues_without_their_answers_are_refused(form):
    with pytest.raises(PuzzleError, match=r"Line \d: “Warm thing to wear” reads as a clue"):
        parse(f"{GRID}\n{with_clues(form)}")


@pytest.mark.parametrize(
    ("text", "starter"),
    [("COAT\n_##_\n____\n\nBOLT\nCUB\nTOT", "COAT"), ("C___\nU##_\nB___\n\nCOAT BOLT TOT", "CUB")],
)
def test_a_word_drawn_in_the_grid_need_not_be_listed(text, starter):
    puzzle = parse(text)
    assert_solved_without_a_guess(puzzle)
    assert f"as drawn in the grid: {starter}." in puzzle.notices[-1]
    assert_solved_without_a_guess(parse(f"{text}\n{starter}"))


def test_a_filled_grid_may_list_only_some_of_its_words():
    assert_solved_without_a_guess(parse("\n".join(SOLVED) + "\n\nCOAT"))


@pytest.mark.parametrize("grid", ["1__2\n_##_\n3___", "1..2\n.##.\n3..."])
def test_clue_numbers_are_not_given_digits(grid):
    assert solve(parse(f"{grid}\n\n{WORDS}")).grid == SOLVED
    assert parse(grid, reading=parse(grid).other_readings[0].key).givens[0, 3] == "2"


def test_clues_of_one_word_are_refused_too():
    with pytest.raises(PuzzleError, match="reads as a clue"):
        parse(f"{GRID}\nAcross\n1. Garment\n3. Fastener\nDown\n1. Young bear\n2. Child")


def test_a_misspelt_starter_is_still_found_out():
    assert solve(parse("C___\nU##_\nB___\n\nCOAT BOLT TOT CAB")).status == "impossible"


def test_an_odd_line_is_skipped_aloud_unless_its_word_is_needed():
    puzzle = parse(f"{GRID}\n{WORDS}© Me")
    assert_solved_without_a_guess(puzzle)
    assert puzzle.notices == ("Skipped text on 1 line: “© Me” (line 9).",)
    with pytest.raises(PuzzleError, match="Line 7: “C&B” is not a word"):
        parse(f"{GRID}\n{WORDS.replace('CUB', 'C&B')}")
    with pytest.raises(PuzzleError, match="Line 5: “b@lt” is not a word"):
        parse(f"{GRID}\ncoat, b@lt\ncub, tot")


@pytest.mark.parametrize(
    ("text", "taken", "offered"),
    [
        ("....\n.XX.\n....", "____/_##_/____", "____/_XX_/____"),
        ("____\n_XX_\n____", "____/_XX_/____", "____/_##_/____"),
        ("0001\n0111\n0100", "___#/_###/_#__", "###_/#___/#_##"),
        (f"oooo\no##o\noooo\n\n{WORDS}", "OOOO/O##O/OOOO", "____/_##_/____"),
        ("COAT\n_##_\n____", "COAT/_##_/____", "_##_/____"),
    ],
)
def test_if_no_words_decide_one_reading_is_taken_and_the_other_offered(text, taken, offered):
    puzzle = parse(text)
    assert grid_text(puzzle).split() == taken.split("/")
    assert "The guess is that" in puzzle.notices[0]
    (other,) = puzzle.other_readings
    chosen = parse(text, reading=other.key)
    assert (grid_text(chosen).split(), chosen.other_readings) == (offered.split("/"), ())


def test_a_list_that_fits_two_ways_is_a_guess_and_its_verdict_says_so():
    text = "___\n_##\n_##\n\ncat: dog\nhen: dig"
    puzzle = parse(text)
    assert "rests on a guess" in solve(puzzle).reason
    assert solve(parse(text, reading=puzzle.other_readings[0].key)).status == "solved"


def test_slots_that_cross_more_the_other_way_up_are_a_guess():
    text = "3 5 2\n0 3 3 h\n0 2 2 v\ncat\nac"
    puzzle = parse(text)
    assert "row 0 is the bottom row" in puzzle.notices[0]
    assert solve(parse(text, reading=puzzle.other_readings[0].key)).grid[2:4] == ["A##", "CAT"]


def test_a_wrong_word_in_a_clean_file_is_no_guess():
    puzzle = parse(f"{GRID}\nCOAT BOLTS CUB TOT")
    assert (puzzle.other_readings, solve(puzzle).status) == ((), "impossible")
