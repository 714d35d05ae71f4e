import puz
import pytest

from solvers import PuzzleError
from solvers.crossword import parse, solve
from tests.solvers.crossword.files import (
    ACROSS_LITE,
    ALL_CLUES,
    ANSWERS,
    WORDS,
    ipuz_file,
    puz_file,
)


@pytest.mark.parametrize(
    ("format", "data"),
    [
        ("puz", puz_file()),
        ("puz", b"saved from mail\n" + puz_file()),
        ("acrosslite", ACROSS_LITE),
        ("acrosslite", ACROSS_LITE.replace("\t", "").replace("\n", "\r\n\r\n").encode("utf-16")),
        ("ipuz", ipuz_file()),
        ("ipuz", f"ipuz({ipuz_file()})"),
        ("ipuz", f"From a friend\n\n{ipuz_file()}".encode("utf-8-sig")),
        ("ipuz", ipuz_file().replace('"', "”")),
        ("ipuz", ipuz_file().replace('"#"', "null")),
        ("ipuz", ipuz_file(block="*").replace('"#"', '"*"')),
    ],
    ids=range(10),
)
def test_the_answers_become_the_word_list(format, data):
    puzzle = parse(data)
    assert (puzzle.format, puzzle.title, puzzle.words, puzzle.givens) == (format, "Tiny", WORDS, {})
    assert solve(puzzle).grid == ANSWERS


@pytest.mark.parametrize(
    "data",
    [
        puz_file(rebus="FL"),
        ALL_CLUES.replace("BOAT", "7OAT") + "<REBUS>\n\tMARK;\n\t7:FL:F\n",
        ipuz_file().replace('"B"', '"FL"'),
    ],
    ids=range(3),
)
def test_a_rebus_gets_a_stand_in_and_a_notice(data):
    puzzle = parse(data)
    assert solve(puzzle).grid[0] == "1OAT"
    assert puzzle.notices == ("A cell holds one character, so 1 stands for the rebus “FL”.",)


@pytest.mark.parametrize("style", [{"barred": "L"}, "wall"])
def test_a_bar_ends_a_word(style):
    layout = [[1, 2, {"cell": 3, "style": style}, 0], [4, 0, 0, "#"], [5, 0, 0, 0]]
    words = parse(ipuz_file(puzzle=layout, styles={"wall": {"barred": "L"}})).words
    assert set(words) ^ set(WORDS) == {"BOAT", "BO", "AT"}


def test_a_letter_shown_from_the_start_is_given():
    layout = [[{"cell": 1, "value": "B"}, 2, 3, 0], [4, 0, 0, "#"], [5, 0, 0, 0]]
    assert parse(ipuz_file(puzzle=layout)).givens == {(0, 0): "B"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (puz_file(puz.SolutionState.Locked, clues=[""] * 6), "locked"),
        (puz_file(puz.SolutionState.NotProvided, clues=[""] * 6), "no solution"),
        (puz_file()[:60], "damaged"),
        (puz_file()[:-12], "cut short"),
        (ACROSS_LITE.replace("NEED", "NEE"), "Line 9: This row has 3 cells"),
        (ACROSS_LITE.replace("4x3", "4x4"), "Line 5: The size promises 4 rows"),
        (ACROSS_LITE + "<REBUS>\nnonsense", "Line 13: A rebus"),
        (ipuz_file(solution=None), "no solution"),
        (ipuz_file(kind=["http://ipuz.org/sudoku#1"]), "not a crossword"),
        (ipuz_file(dimensions={"width": 5, "height": 3}), "not 5 wide"),
        (ipuz_file().replace('"B"', "null"), "no answer for row 1, column 1"),
        (ipuz_file().replace('"B"', '["B", "G"]'), "more than one answer"),
        (ipuz_file()[:-9], "Line 1: The JSON is broken"),
        ("[" * 100_000, "nested too deeply"),
        ('{"sides": ["ABC"]}', "not a crossword"),
    ],
    ids=range(15),
)
def test_what_cannot_be_read_rightly_is_refused(data, message):
    with pytest.raises(PuzzleError, match=message):
        parse(data)
