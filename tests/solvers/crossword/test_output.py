import json
import pickle

import pytest

from solvers import PuzzleError
from solvers.crossword import from_json, grid_text, parse, solve, to_ipuz, to_json, to_text
from tests.solvers.crossword.support import SAMPLE, SAMPLE_GRID, random_puzzle

# Links hold these. They must open in every release: add to the list, and never edit it.
VERSION_1 = {
    '{"version":1,"grid":["C__","_##","_##"],"words":"CAT COW","title":"Farm","format":"grid"}': [
        "CAT",
        "O##",
        "W##",
    ],
    '{"version":1,"grid":["_____"],"slots":[[0,0,3,"h"],[0,2,3,"h"]],"words":"TOE CAT",'
    '"format":"slots","notices":["Read with care."]}': ["CATOE"],
    '{"version":1,"grid":["___"],"dictionary":[[10,"CAT"],[80,"GNU"]],"format":"grid"}': ["CAT"],
}
VERSION_2 = (
    '{"version":2,"grid":["C__","_##","_##"],"words":"CA1 COW","format":"xd","numbers":[7,7],'
    '"clues":["Pet","Dairy animal"],"answer":["CA1","O##","W##"],"author":"Ann","copyright":"2020",'
    '"notes":"One\\nTwo","circles":[[0,1]],"rebuses":{"1":"TS"},"spellings":{"COW":"C.O.W."}}'
)


def test_text_is_the_slot_formats_layout():
    assert to_text(SAMPLE_GRID) == " f    \n r  b \n array\n i  s \nplush \n"


def test_grid_text_shows_the_given_letters():
    assert grid_text(parse("c--\n-++\n\ncat;co")) == "C__\n_##"


@pytest.mark.parametrize("text", VERSION_1)
def test_stored_puzzles_still_open(text):
    assert VERSION_1[text] in solve(from_json(text)).solutions
    assert to_json(parse(text)) == text


@pytest.mark.slow
def test_every_written_form_reads_back():
    for seed in range(200):
        puzzle = random_puzzle(seed)
        assert from_json(to_json(puzzle)) == puzzle
        assert parse(to_ipuz(puzzle)) == puzzle
        assert parse(to_ipuz(puzzle, solve(puzzle).grid)) == puzzle
        assert {pickle.loads(pickle.dumps(puzzle))} == {puzzle}


def test_a_solved_ipuz_stands_without_our_extension():
    puzzle = parse("3 2 2\n0 1 3 h\n0 0 3 h\ncat\ndog")
    data = json.loads(to_ipuz(puzzle, ["CAT", "DOG"]))
    del data["unpuzzle:puzzle"]
    assert parse(json.dumps(data)).words == ("CAT", "DOG")


def test_a_blank_ipuz_lists_the_words_but_not_where_they_go():
    data = json.loads(to_ipuz(parse(SAMPLE)))
    assert (data["notes"], "solution" in data) == ("Words: BASH, ARRAY, FRAIL, PLUSH", False)


def test_an_autofill_is_written_with_its_own_words():
    assert parse(to_ipuz(parse("___"), ["GNU"])).words == ("GNU",)


@pytest.mark.parametrize(
    "change",
    [
        {"version": 3},
        {"grid": ["__", "_"]},
        {"grid": "__"},
        {"slots": []},
        {"slots": [[0, 0, 9, "h"]]},
        {"slots": [[0, 0, 1, "h"]]},
        {"words": ["OX"]},
        {"words": "O#"},
        {"dictionary": [[10, "OX OX"]]},
    ],
)
def test_a_damaged_stored_puzzle_is_refused(change):
    with pytest.raises(PuzzleError):
        from_json(json.dumps({"version": 1, "grid": ["__"]} | change))


def test_version_2_still_opens():
    puzzle = from_json(VERSION_2)
    assert [(slot.name, clue) for slot, clue in zip(puzzle.slots, puzzle.clues, strict=True)] == [
        ("7 across", "Pet"),
        ("7 down", "Dairy animal"),
    ]
    assert (puzzle.answer, puzzle.rebuses) == (("CA1", "O##", "W##"), {"1": "TS"})
    assert (puzzle.author, puzzle.copyright, puzzle.notes) == ("Ann", "2020", "One\nTwo")
    assert (puzzle.circles, puzzle.spellings) == ({(0, 1)}, {"COW": "C.O.W."})
    assert to_json(puzzle) == VERSION_2


def test_a_locked_puzzle_stays_locked():
    puzzle = from_json('{"version":2,"grid":["__"],"clues":["Beast"],"locked":true}')
    assert "is locked" in from_json(to_json(puzzle)).why_unsolvable


def test_a_rebus_notice_of_version_1_becomes_a_rebus():
    notice = "A cell holds one character, so 1 stands for the rebus “STAR”."
    puzzle = from_json(
        json.dumps({"version": 1, "grid": ["__"], "words": "1T", "notices": [notice]})
    )
    assert (puzzle.rebuses, puzzle.rebus_key) == ({"1": "STAR"}, puzzle.notices)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("numbers", [1]),
        ("numbers", [0, 1]),
        ("clues", ["Pet"]),
        ("clues", [1, 2]),
        ("answer", ["CAT"]),
        ("answer", ["BAT", "O##", "W##"]),
        ("answer", ["CA_", "O##", "W##"]),
        ("author", 7),
        ("circles", [[1, 1]]),
        ("rebuses", {"12": "TS"}),
        ("rebuses", {"1": ""}),
        ("spellings", ["COW"]),
        ("locked", "yes"),
    ],
)
def test_a_damaged_field_of_version_2_is_named(field, value):
    with pytest.raises(PuzzleError, match=f"“{field}” field"):
        from_json(json.dumps(json.loads(VERSION_2) | {field: value}))
