"""Boards as people write and save them."""

import json
from contextlib import suppress
from random import Random

import pytest

from solvers import PuzzleError, TooLargeError, peg
from solvers.peg.checker import check
from tests.solvers.peg.reference import small_problem

# Lopsided, so that a misreading cannot hide behind a symmetry or a well-known shape.
ROWS = ["--XXO-", "-XOXX-", "XXXX-O", "--OXXX"]
PLAIN = "\n".join(ROWS)
ENGLISH = peg.PRESETS["english"].puzzle.to_text()


def written(symbols, between="", rows=ROWS):
    """The rows with other symbols for peg, empty hole and no hole."""
    symbol_for = dict(zip("XO-", symbols, strict=True))
    return [between.join(symbol_for[cell] for cell in row) for row in rows]


def lines(symbols, between=""):
    return "\n".join(written(symbols, between))


FORMS = {
    "lower case": PLAIN.lower(),
    "slashes": "/".join(ROWS),
    "spaced slashes": " / ".join(ROWS),
    "stars": lines("*o."),
    "stars, spaced": lines("*o.", " "),
    "digits": lines("10 "),
    "digits, spaced": lines("10 ", " "),
    "digits, trimmed": "\n".join(row.rstrip() for row in written("10 ", " ")),
    "digits, empty fields": lines(["1", "0", ""], ","),
    "minus ones": lines(["1", "0", "-1"], " "),
    "dots for empty holes": lines("X.-"),
    "dots and spaces": lines("*. ", " "),
    "peg, hole, outside": lines("PHO"),
    "discs": lines("●○ ", " "),
    "hashes": lines("xo#"),
    "commas": lines("XO-", ","),
    "commas and spaces": lines("XO-", ", "),
    "semicolons": lines("XO-", ";"),
    "tabs": lines("XO-", "\t"),
    "tabs, empty fields": lines(["X", "O", ""], "\t"),
    "bars": "\n".join(f"| {row} |" for row in written("XO-", " | ")),
    "quoted fields": lines(['"X"', '"O"', '"-"'], ","),
    "non-breaking spaces": lines("XO-", "\xa0"),
    "trailing spaces": "\n".join(row + " " * index for index, row in enumerate(ROWS)),
    "trailing tabs": "\n".join(row + "\t" * index for index, row in enumerate(ROWS)),
    "trailing commas": "\n".join(row + ",," for row in written("XO-", ",")),
    "trailing fillers left off": "\n".join(row.rstrip("-") for row in ROWS),
    "indented": "\n".join("    " + row for row in ROWS),
    "indented but the first": "\n    ".join(ROWS),
    "blank lines": "\n\n" + "\n\n".join(ROWS) + "\n\n",
    "one blank line": PLAIN.replace("\n", "\n\n", 1),
    "empty spreadsheet rows": ",,,,,\n" + lines("XO-", ",") + "\n,,,,,",
    "title": "My board (saved 1/2/2026)\n\n" + PLAIN,
    "short title": "Board 1\n" + PLAIN,
    "comment": "# from the back of the box\n" + PLAIN,
    "separator hint": "sep=;\n" + lines("XO-", ";"),
    "code fence": f"```text\n{PLAIN}\n```",
    "fenced JSON": f"## My board\n```json\n{json.dumps(ROWS)}\n```",
    "NumPy": "[" + "\n ".join(f"[{row}]" for row in written(["'X'", "'O'", "'-'"], " ")) + "]",
    "word processor dashes": lines("XO–"),
    "JSON of cells": json.dumps([list(row) for row in ROWS], indent=2),
    "JSON of rows": json.dumps(ROWS),
    "JSON of rows, indented": json.dumps(ROWS, indent=2),
    "JSON of numbers": "[" + ",".join(f"[{row}]" for row in written(["1", "0", "-1"], ", ")) + "]",
    "JSON with spaces": json.dumps([list(row) for row in written("10 ")]),
    "Python": f"board = {[list(row) for row in ROWS]}",
    "Java": "char[][] board = new char[][] {\n"
    + "".join(f"  {{{row}}},  // a row\n" for row in written(["'X'", "'O'", "'-'"], ", "))
    + "};",
    "curly quotes": "{"
    + ",\n".join(f"{{{row}}}" for row in written(["‘X’", "‘O’", "‘-’"], ","))
    + "}",
    "rows without outer brackets": "\n".join(f"[{row}]" for row in written("XO-", ",")),
    "quoted rows": "\n".join(f'"{row}",' for row in written("XO ")),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "BOM": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.encode("utf-16"),
    "Windows-1252": ("Solitär\n" + lines("XO-", "\xa0")).encode("cp1252"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_board(form):
    assert peg.parse(FORMS[form]).to_text() == PLAIN


def english(symbols, between=""):
    return "\n".join(written(symbols, between, ENGLISH.split()))


@pytest.mark.parametrize(
    "text",
    [
        english("o. ", " "),
        english("o.-"),
        english(".o ", " "),
        english("●. "),
        english("@. ", " "),
        english("102", " "),
        english("120", ","),
        english("210"),
        english("109", " "),
        english("⚫⚪ "),
        "2026-12-25\n" + ENGLISH,
        english("X_ "),
        english("X  "),
        english("*.X"),
        "7 7\n" + english(["1", "0", "-1"], " "),
        "7x7\n" + ENGLISH,
        "7\n" + english("102"),
    ],
)
def test_other_notations_for_the_classic_game(text):
    assert peg.parse(text).to_text() == ENGLISH


@pytest.mark.parametrize("text", [ENGLISH, PLAIN, "XXO", english("o. ", " "), english("102")])
def test_text_with_one_sensible_reading_has_no_notice(text):
    puzzle = peg.parse(text)
    assert (puzzle.notices, puzzle.other_readings) == ((), ())


@pytest.mark.parametrize(
    ("text", "taken", "offered"),
    [
        (english("OX "), english("OX-"), ENGLISH),
        (english("O.X"), english("O-X"), ENGLISH),
        (english("XOO"), english("XOO"), ENGLISH),
        (english("100"), ENGLISH, english("XOO")),
        (english("X.."), ENGLISH, english("XOO")),
        ("oo.-\n-..o", "XXO-\n-OOX", "OOX-\n-XXO"),
    ],
)
def test_of_two_readings_one_is_taken_and_the_other_offered(text, taken, offered):
    puzzle = peg.parse(text)
    assert puzzle.to_text() == taken
    assert "The guess is that" in puzzle.notices[0]
    others = [peg.parse(text, reading=one.key) for one in puzzle.other_readings]
    assert offered in [other.to_text() for other in others]
    assert puzzle not in others
    assert not any(other.other_readings for other in others)


def test_a_verdict_on_a_guess_says_so():
    text = "OXOO"
    assert "rests on a guess" in peg.solve(peg.parse(text), "a1").reason
    assert "guess" not in peg.solve(peg.parse(text, reading="x-o"), "a1").reason


def test_a_reading_that_the_text_does_not_have_is_refused():
    with pytest.raises(PuzzleError, match="no reading “o-x”"):
        peg.parse(ENGLISH, reading="o-x")


def test_rows_that_form_a_triangle_are_read_as_one():
    puzzle = peg.parse("  O\n X X\nX X X")
    assert puzzle == peg.parse("O/XX/XXX", "triangle")
    assert "triangle" in puzzle.notices[0]


def test_a_title_is_skipped_aloud():
    assert peg.parse(f"My board\n{PLAIN}").notices == (
        "Skipped text on 1 line: “My board” (line 1).",
    )


def test_a_row_that_looks_like_a_size_is_a_row():
    assert peg.parse("11 1\n11 1\n 101").to_text() == "XX-X\nXX-X\n-XOX"


def test_an_empty_last_field_is_no_hole():
    assert peg.parse("1,1,0,\n1,1,1,1").to_text() == "XXO-\nXXXX"


def test_a_well_known_shape_survives_the_loss_of_its_indentation():
    rows = written("10 ", " ", ENGLISH.split())
    assert peg.parse("\n".join(rows).strip()).to_text() == ENGLISH
    assert peg.parse("\n".join(row.strip() for row in rows)).to_text() == ENGLISH


@pytest.mark.parametrize(
    "text",
    [
        "O---/XX--/XOX-/XXXX",
        "O\nXX\nXOX\nXXXX",
        "   O\n  X X\n X O X\nX X X X",
        "O\n  X X\n X O X\nX X X X",
        "      0\n    1   1\n  1   0   1\n1   1   1   1",
        "---O---/--X-X--/-X-O-X-/X-X-X-X",
        "   .\n  x x\n x . x\nx x x x",
        "[[0], [1, 1], [1, 0, 1], [1, 1, 1, 1]]",
    ],
)
def test_triangles(text):
    puzzle = peg.parse(text, "triangle")
    assert (puzzle.board.lattice, puzzle.to_text()) == ("triangle", "O---\nXX--\nXOX-\nXXXX")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board here"),
        ("just some words", "no board here"),
        ("OOO", "no pegs"),
        ("XXO\nXZX", "Line 2: “Z” is not a symbol"),
        ("XZO\nXXX", "Line 1: “Z” is not a symbol"),
        ("ZQX\nXXO\nXXX", "Line 1: “Z” is not a symbol"),
        ("--ZQX--\n--XXO--", "Line 1: “Z” is not a symbol"),
        ("XXO\ngoal: a1", "Line 2: “g” is not a symbol"),
        (",NaN,1,0\n1,1,1,1", "Line 1: “N” is not a symbol"),
        ("XX'O", "Line 1: “'” is not a symbol"),
        (ENGLISH.replace("XXXOXXX", "XXOXXX"), "Line 4: This row has 6 cells, but others have 7"),
        ("XXX\nXO\nXXX", "Line 2: This row has 2 cells"),
        ("X,X,O\nX,X\nX,X,X", "Line 2: This row has 2 cells"),
        ("  * . .\n. . o . .", "“.” could be a peg"),
        ("8 8\n" + ENGLISH, "Line 1: The size is given as “8 8”, but the board has 7 rows"),
        ("X*O", "“\\*” and “X” could each mean a peg"),
        (" X X\nX O X\n X X", "do not line up"),
        ("\tXX\nXXOX\n\tXX", "Tabs indent"),
        ("XX,O\nX,X,X", "more than one symbol"),
        (ENGLISH + "\n\n" + ENGLISH, "Line 9: A second board"),
        (json.dumps({"board": [[1, 1, 0]], "goal": [1, 1]}, indent=1), "outside the rows"),
        ("[1, 1, 0,\n 1, 1, 1]", "no rows"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not plain text"),
    ],
)
def test_doubtful_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        peg.parse(text)


@pytest.mark.parametrize("text", [ENGLISH, "XXX\nXX\nO", "O\nXX\nXX\nXXXX", "O\nXX\nXX"])
def test_other_shapes_are_not_triangles(text):
    with pytest.raises(PuzzleError, match="triangle"):
        peg.parse(text, "triangle")


@pytest.mark.slow
def test_the_size_limit():
    assert len(peg.parse("/".join(["X" * 15] * 15)).pegs) == 225
    huge = ["X" * 16, "X\n" * 16, "X" * 2_000_000, "X/" * 1_000_000, "[" + "[1]," * 500_000]
    for text in [*huge, "X" * 3_000_000]:
        with pytest.raises(TooLargeError):
            peg.parse(text)


@pytest.mark.slow
def test_deep_nesting_and_long_padding_are_harmless():
    for text in [
        "[" * 1_000_000,
        "[" * 40_000,
        "= " * 20_000,
        " " * 1_000_000 + "?",
        "a=" + " " * 1_000_000,
    ]:
        with pytest.raises(PuzzleError):
            peg.parse(text)


@pytest.mark.slow
def test_every_position_survives_being_written_out():
    random = Random(0)
    for seed in range(400):
        board = small_problem(seed)[0].board
        holes = random.sample(sorted(board.holes), random.randint(1, len(board.holes)))
        pegs = holes[: random.randint(1, len(holes))]
        puzzle = peg.Puzzle(peg.Board(board.lattice, frozenset(holes)), frozenset(pegs))
        assert peg.parse(puzzle.to_text(), board.lattice) == puzzle
        assert peg.parse(puzzle.to_text().replace("\n", "/"), board.lattice) == puzzle


def damaged(random):
    data = random.choice([*FORMS.values(), "O\nXX\nXOX", "  O\n X X\nX O X"])
    data = bytearray(data if isinstance(data, bytes) else data.encode())
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        noise = random.choice([random.randbytes(2), *map(str.encode, "XO-.1 ,;\t\n/[]'\"ß"), b""])
        data[at : at + random.choice([0, 1, 1, 8, 60])] = noise
    return bytes(data)


@pytest.mark.slow
def test_any_bytes_give_a_puzzle_that_can_be_solved_or_a_puzzle_error():
    random, puzzles = Random(0), set()
    for _ in range(6_000):
        with suppress(PuzzleError):
            puzzles.add(peg.parse(damaged(random), random.choice(["square", "triangle"])))
    assert len(puzzles) > 100
    for puzzle in puzzles:
        assert peg.parse(puzzle.to_text(), puzzle.board.lattice) == puzzle
        result = peg.solve(puzzle, time_limit=0.01)
        if result.status == "solved":
            check(puzzle, result.jumps, None)
