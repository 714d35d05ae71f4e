import puz
import pytest

from solvers.crossword import parse
from tests.solvers.crossword.files import ALL_CLUES, ANSWERS, CLUES, clues_of, puz_file


def grid_file(rows, clues, **changes):
    solution = "".join(rows)
    fill = "".join(mark if mark in ".:" else "-" for mark in solution)
    fields = {"width": len(rows[0]), "height": len(rows), "solution": solution, "fill": fill}
    return puz_file(clues=clues, **fields | changes)


def test_credits_notes_and_circles_of_a_puz():
    marks = {b"GEXT": bytes([0x80, 0x10, 0, 0, 0, 0x90, 0, 0x80, 0, 0, 0, 0])}
    puzzle = parse(puz_file(author="Ann", copyright="© A", notes="One\r\nTwo", extensions=marks))
    assert (puzzle.author, puzzle.copyright, puzzle.notes) == ("Ann", "© A", "One\nTwo")
    assert puzzle.circles == {(0, 0), (1, 1)}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_puz_text_is_not_html_and_not_always_latin_1(encoding):
    clue = "“Café” <i> &amp; <3"
    assert parse(puz_file(clues=[clue.encode(encoding).decode("latin-1")] * 6)).clues[0] == clue


def test_a_wrong_checksum_is_only_a_notice():
    puzzle = parse(puz_file().replace(b"BOAT", b"GOAT"))
    assert (puzzle.answer[0], "checksum" in puzzle.notices[0]) == ("GOAT", True)


@pytest.mark.parametrize("kind", list(puz.PuzzleType))
def test_a_hidden_cell_is_a_block(kind):
    puzzle = parse(grid_file(["BOAT", "ART:", "NEED"], list(CLUES.values()), puzzletype=kind))
    assert (clues_of(puzzle), list(puzzle.answer)) == (CLUES, ANSWERS)


def test_a_colon_is_a_letter_if_only_then_the_clues_fit():
    assert parse(grid_file(["10:30"], ["Half past ten"], fill="-----")).answer == ("10:30",)


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        (["Pet", "Toward"], {"3 across": "", "1 across": "Pet", "2 down": "Toward"}),
        (["One", "Pet", "Toward"], {"1 across": "One", "2 across": "Pet", "3 down": "Toward"}),
    ],
)
def test_a_lone_cell_moves_no_clue(clues, expected):
    assert clues_of(parse(grid_file(["A...", ".CAT", "...O"], clues))) == expected


def test_clues_for_every_one_letter_run():
    puzzle = parse(grid_file(["CAT", "..O"], ["Pet", "See", "Eh", "Toward", "Oh"]))
    assert clues_of(puzzle) == {"1 across": "Pet", "3 down": "Toward"}
    assert puzzle.notes == "1 down: See\n2 down: Eh\n4 across: Oh"
    assert "3 clues with no slot" in puzzle.notices[0]


def test_a_players_hints_are_not_given_letters():
    sections = {b"GEXT": b"\x40" + bytes(11), b"LTIM": b"42,1"}
    assert parse(puz_file(fill="B------.----", extensions=sections)).givens == {}


def test_credits_circles_and_notepad_of_a_text():
    text = ALL_CLUES.replace("BOAT", "bOAt").replace("Rock", "<Sigh>")
    more = "<AUTHOR>\nAnn\n<COPYRIGHT>\n2020\n<NOTEPAD>\nOne\nTwo\n\nThree\n"
    puzzle = parse(text + "<REBUS>\nMARK;\n" + more)
    assert (puzzle.author, puzzle.copyright, puzzle.notes) == ("Ann", "2020", "One\nTwo\n\nThree")
    assert (puzzle.circles, clues_of(puzzle)["2 down"]) == ({(0, 0), (0, 3)}, "<Sigh>")
    assert parse(text).circles == set()


def test_a_colon_that_leaves_the_count_alone_moves_no_clue():
    names = ["1 across", "1 down", "2 down", "3 down", "4 across", "5 across"]
    puzzle = parse(grid_file([":AB", "CDE", "FGH"], names, fill="-" * 9))
    assert (clues_of(puzzle), puzzle.answer[0]) == ({name: name for name in names}, ":AB")


def test_a_hidden_cell_is_likelier_than_a_clue_for_a_lone_one():
    puzzle = parse(grid_file(["AT:TO", ".....", "I...."], ["By", "Toward"], fill="-----.....-...."))
    assert clues_of(puzzle) == {"1 across": "By", "2 across": "Toward", "3 across": ""}
