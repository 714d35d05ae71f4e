import json
from dataclasses import replace
from pathlib import Path

import puz
import pytest

from solvers import PuzzleError
from solvers.crossword import parse, solve, to_ipuz, to_puz
from tests.solvers.crossword.files import ANSWERS, CLUES, WORDS, XD, clues_of
from tests.solvers.crossword.support import SAMPLE, SAMPLE_GRID

EARLIER = Path(__file__).parents[2] / "data" / "release_1.0"
TINY = parse(XD)
NO_SOLUTION = replace(TINY, words=(), answer=None)
TEXT = "<b>“Ж”</b> &amp; 👩\u200d🚀 e\u0301"
PUZZLES = {
    "plain": TINY,
    "no solution": replace(NO_SOLUTION, givens={(0, 0): "Ж", (0, 1): "0"}),
    "a words file": replace(TINY, answer=None),
    "Latin": replace(TINY, title="Café <3", author="Ã©", notes="One\n\nTwo"),
    "any text": replace(
        TINY, title=TEXT, author=TEXT, copyright=TEXT, notes=TEXT, clues=(TEXT, "", *"abcd")
    ),
    "marked": replace(TINY, circles=frozenset({(0, 0), (2, 3)}), givens={(0, 0): "B"}),
    "rebuses": replace(
        parse("Rebus: 1=FL 2=# 3=. 4=?\n" + XD.replace("\nBOAT", "\n1234")), givens={(0, 0): "1"}
    ),
    "Cyrillic": parse("ЩИ\nЯ#\n\n\nA1. Soup ~ ЩИ\nD1. Two letters ~ ЩЯ"),
    "a lone cell": parse("A###\n#CAT\n###O\n\n\nA1. Pet ~ CAT\nD2. Toward ~ TO"),
    "fill-in": replace(parse("É__\n_##\n\nÉL ÉTÉ SPARE"), title="Farm", notes="Have fun."),
}


def without_extension(puzzle):
    data = json.loads(to_ipuz(puzzle))
    del data["unpuzzle:puzzle"]
    return json.dumps(data)


def edited(puzzle, /, **changes):
    return parse(json.dumps(json.loads(to_ipuz(puzzle)) | changes))


@pytest.mark.parametrize("write", [to_puz, to_ipuz, without_extension])
@pytest.mark.parametrize("name", PUZZLES)
def test_what_is_written_reads_back(name, write):
    again = parse(write(PUZZLES[name]))
    assert (again, again.answer) == (PUZZLES[name], PUZZLES[name].answer)
    assert set(again.notices) <= {*again.rebus_key, again.why_unsolvable}


def test_puzpy_finds_each_clue_at_its_word():
    file = puz.load(to_puz(PUZZLES["a lone cell"]))
    numbering = file.clue_numbering()
    found = [(one.number, one.text, one.solution) for one in numbering.across + numbering.down]
    assert (found, file.version) == ([(1, "Pet", "CAT"), (2, "Toward", "TO")], b"1.3")


def test_a_slot_lists_clues_are_put_in_order():
    puzzle = replace(parse(SAMPLE), clues=("Soft", "List", "Weak", "Party"))
    assert clues_of(parse(to_puz(puzzle, SAMPLE_GRID))) == clues_of(puzzle)


def test_a_partial_grid_is_progress():
    grid = ["BX__", "___#", "____"]
    file, data = puz.load(to_puz(TINY, grid)), json.loads(to_ipuz(TINY, grid))
    assert (file.solution, file.fill) == ("BOATART.NEED", "BX-----.----")
    assert (data["solution"][0], data["saved"][0]) == (list("BOAT"), ["B", "X", 0, 0])
    assert puz.load(to_puz(NO_SOLUTION, grid)).solution_state == puz.SolutionState.NotProvided


@pytest.mark.parametrize("write", [to_puz, to_ipuz])
def test_a_complete_grid_is_the_solution(write):
    again = parse(write(replace(NO_SOLUTION, locked=True), ANSWERS))
    assert (list(again.answer), sorted(again.words)) == (ANSWERS, sorted(WORDS))
    assert not again.locked
    with pytest.raises(PuzzleError, match="not 4 wide and 3 high"):
        write(TINY, ANSWERS[:2])


def test_a_clued_puzzles_notes_do_not_list_its_answers():
    assert (puz.load(to_puz(TINY)).notes, "notes" in json.loads(to_ipuz(TINY))) == ("", False)


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (parse("3 2 2\n0 1 3 h\n0 0 3 h\ncat\ndog"), "bars"),
        (parse("5 1 2\n0 0 3 h\n2 0 3 h\ncat\ntoe"), "overlap, as at row 1, column 3"),
        (replace(PUZZLES["a lone cell"], clues=("One", "Pet", "Toward")), "one letter"),
        (parse("A###\n#CAT\n###O\n\n\nA2. Pet ~ CAT\nD3. See 2-Across ~ TO"), "own numbering"),
        (replace(PUZZLES["rebuses"], rebuses={"1": "A;B"}), "semicolon"),
    ],
    ids=range(5),
)
def test_what_only_an_ipuz_can_hold(puzzle, cause):
    with pytest.raises(PuzzleError, match=cause):
        to_puz(puzzle)
    assert parse(to_ipuz(puzzle)) == puzzle


def test_another_programs_texts_win_over_our_extension():
    clues = {"Across": [[1, "Ship"]]}
    puzzle = edited(TINY, title="New", author="Bo", clues=clues)
    assert (puzzle.title, puzzle.author, puzzle.clues) == ("New", "Bo", ("Ship", *[""] * 5))


@pytest.mark.parametrize("puzzle", [TINY, replace(TINY, clues=())])
def test_another_programs_solution_wins(puzzle):
    again = edited(puzzle, solution=[list(row) for row in ["COAT", "ART#", "NEED"]])
    assert (solve(again).grid[0], again.answer[0], again.notes) == ("COAT", "COAT", "")


def test_another_programs_grid_wins():
    puzzle = edited(TINY, puzzle=[[1, 2, 3, "#"], [4, 0, 0, "#"], [5, 0, 0, 0]])
    assert (puzzle.answer[0], clues_of(puzzle)) == ("BOA#", CLUES)


def test_another_program_may_take_the_solution_out_or_change_the_words():
    assert edited(TINY, solution=None).why_unsolvable
    assert edited(parse("___\n\ncat"), notes="Words: DOG").words == ("DOG",)
    with pytest.raises(PuzzleError, match="nothing to play"):
        edited(NO_SOLUTION, clues={})


def test_a_damaged_extension_is_ignored():
    puzzle = edited(TINY, **{"unpuzzle:puzzle": {"version": 99, "grid": []}})
    assert (puzzle, "is ignored" in puzzle.notices[0]) == (TINY, True)


@pytest.mark.parametrize(("name", "answer"), [("blank", None), ("solved", ("CATOE",))])
def test_an_earlier_releases_file_reads_as_it_did(name, answer):
    puzzle = parse((EARLIER / f"{name}.ipuz").read_bytes())
    written = parse("5 1 2\n0 0 3 h\n2 0 3 h\ntoe\ncat\nspare")
    assert (puzzle, puzzle.notices) == (replace(written, title="<b> &amp; co"), ())
    assert puzzle.answer == answer


def test_a_zero_survives_a_program_that_writes_every_number_as_a_string():
    puzzle = PUZZLES["no solution"]
    data = json.loads(to_ipuz(puzzle), parse_int=str)
    del data["unpuzzle:puzzle"]
    assert (data["empty"], parse(json.dumps(data))) == ("_", puzzle)
