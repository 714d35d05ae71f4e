import pytest

from solvers import PuzzleError
from solvers.crossword import parse
from tests.solvers.crossword.files import ANSWERS, CLUES, XD, clues_of

HEADED = (
    ("## Metadata\n" + XD.replace("Title", "title"))
    .replace("\nBOAT\nART#", "## Grid\nBOAT\nART.")
    .replace("A1.", "## Clues\nA1.")
)


@pytest.mark.parametrize(
    "text",
    [
        HEADED,
        XD.replace("\n\n\n", "\n"),
        XD.replace("\n", "\n    "),
        XD.replace("ART#", "ART_"),
        XD.replace("Title: Tiny", ""),
        XD.replace("Vessel ~", "Vessel\n~"),
        XD.replace("Dined ~", "Dined\n~"),
        XD.replace("A4.", "A1 ^Refs: A4\nA4."),
        XD.replace("BOAT\nART#\nNEED", "....\n...#\n...."),
        XD.replace("BOAT\nART#\nNEED", "boat\nart#\nneed"),
    ],
    ids=range(10),
)
def test_the_ways_to_write_it(text):
    puzzle = parse(text)
    assert (clues_of(puzzle), list(puzzle.answer)) == (CLUES, ANSWERS)
    assert (puzzle.notices, puzzle.circles, puzzle.notes) == ((), set(), "")


def test_credits_and_notes():
    puzzle = parse(f"Author: Ann\nCopyright: 2020\nNotes: One\n{XD}\n\nTwo\nA1. is a pun\n")
    assert (puzzle.author, puzzle.copyright) == ("Ann", "2020")
    assert puzzle.notes == "One\n\nTwo\nA1. is a pun"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{/{*Big*}/} {@ship | href: x@} <b>", "Big ship <b>"),
        ("π ~ 3.14", "π ~ 3.14"),
        ("Vessel ~ BARK", "Vessel"),
        ("One\\two", "One\ntwo"),
        ("{\\{/a/}\\}{\\\\}b", "{/a/}\nb"),
    ],
)
def test_markup(written, shown):
    assert parse(XD.replace("Vessel", written)).clues[0] == shown


@pytest.mark.parametrize(("special", "notices"), [("circle", 1), ("shaded", 2)])
def test_rebuses_and_special_cells(special, notices):
    puzzle = parse(f"Rebus: z=FL\nSpecial: {special}\n" + XD.replace("\nBOAT", "\nzOAt"))
    assert (puzzle.answer[0], puzzle.rebuses) == ("1OAT", {"1": "FL"})
    assert (puzzle.circles, len(puzzle.notices)) == ({(0, 0), (0, 3)}, notices)


@pytest.mark.parametrize("rebus", ["1=B/G", "1=B 1=G"])
def test_of_several_answers_the_first_is_used(rebus):
    puzzle = parse(f"Rebus: {rebus}\n" + XD.replace("\nBOAT", "\n1OAT"))
    assert (list(puzzle.answer), "more than one answer" in puzzle.notices[0]) == (ANSWERS, True)


@pytest.mark.parametrize("wrapper", ["{}", "<style>{}</style>"])
def test_a_design_gives_circles_and_bars(wrapper):
    rules = wrapper.format("O, B { background: circle }\nB {\n  bar-left: true;\n}")
    puzzle = parse(
        "## Grid\nATOX\n## Clues\nA1. By ~ AT\nA2. Beast ~ OX\n"
        f"## Design\n{rules}\nO.B.\n## Start\n...X\n"
    )
    assert clues_of(puzzle) == {"1 across": "By", "2 across": "Beast"}
    assert (puzzle.circles, puzzle.givens) == ({(0, 0), (0, 2)}, {(0, 3): "X"})


@pytest.mark.parametrize(("across", "down"), [(1, 2), (2, 3)])
def test_the_answers_tell_whether_a_lone_cell_has_a_number(across, down):
    puzzle = parse(f"A###\n#CAT\n###O\n\n\nA{across}. Pet ~ CAT\nD{down}. Toward ~ TO\n")
    assert puzzle.clues == ("", "Pet", "Toward")
    assert [slot.number for slot in puzzle.slots[1:]] == [across, down]


def test_an_answer_that_is_not_the_grids_gets_a_notice():
    (notice,) = parse(XD.replace("~ ORE", "~ OAR")).notices
    assert ("2 down differs" in notice, "OAR" in notice, "ORE" in notice) == (True, False, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (XD.replace("ART#", "ART"), "Line 5: This row has 3 cells"),
        (XD.replace("BOAT\nART#\nNEED", ""), "no grid"),
        (XD.replace("A4.", "A4:"), "Line 10: A clue should read"),
        ("Rebus: STAR\n" + XD, "Line 1: A rebus"),
        (HEADED + "## Design\nO { background: circle }\nO...\n", "not as high"),
    ],
    ids=range(5),
)
def test_what_is_refused(text, message):
    with pytest.raises(PuzzleError, match=message):
        parse(text)
