import pytest

from solvers.crossword import parse
from tests.solvers.crossword.files import ANSWERS, CLUES, IPUZ_CLUES, clues_of, ipuz_file

TOP_ROW = [[1, 1], [2, 1], [3, 1], [4, 1]]


def clued(**changes):
    return parse(ipuz_file(**{"clues": IPUZ_CLUES} | changes))


def with_across(*clues, **changes):
    return clued(clues=IPUZ_CLUES | {"Across": list(clues)}, **changes)


def with_corner(cell, **changes):
    return clued(puzzle=[[{"cell": 1} | cell, 2, 3, 0], [4, 0, 0, "#"], [5, 0, 0, 0]], **changes)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<b>Big</b> <span class='x'>ship</span>&nbsp;&#8212;", "Big ship —"),
        ("One<br/>two", "One\ntwo"),
        ("&lt;i&gt; &amp;amp;", "<i> &amp;"),
        ("a<b or c>d, R&D&notes", "a<b or c>d, R&D&notes"),
        ('This: <img src="boat.png">', "This: [picture]"),
    ],
)
def test_strings_are_html(written, shown):
    puzzle = with_across([1, written], author=written, intro=written, notes="Note")
    assert (puzzle.clues[0], puzzle.author, puzzle.notes) == (shown, shown, f"{shown}\n\nNote")


@pytest.mark.parametrize(
    "clues",
    [
        {"Across:Horizontal": IPUZ_CLUES["Across"], "down:Vertical": IPUZ_CLUES["Down"][::-1]},
        {way: [text for _, text in listed] for way, listed in IPUZ_CLUES.items()},
        {
            way: [{"number": str(n), "clue": text} for n, text in IPUZ_CLUES[way]]
            for way in IPUZ_CLUES
        },
    ],
)
def test_the_ways_to_list_clues(clues):
    assert clues_of(clued(clues=clues)) == CLUES


@pytest.mark.parametrize("origin", [0, 1])
def test_a_clue_may_list_its_cells(origin):
    cells = [[column + origin, 2 + origin] for column in range(4)]
    puzzle = with_across({"number": 5, "clue": "Want", "cells": cells})
    assert clues_of(puzzle) == CLUES | {"1 across": "", "4 across": ""}


@pytest.mark.parametrize(
    "link",
    [
        {"number": 1, "continued": [{"direction": "Across", "number": 5}]},
        {"numbers": [1, 5]},
        {"number": "1/5"},
        {"number": 1, "cells": TOP_ROW + [[column, 3] for column, _ in TOP_ROW]},
    ],
)
def test_the_other_parts_of_a_linked_clue_point_to_it(link):
    puzzle = with_across({"clue": "Vessel"} | link, [4, "Craft"])
    assert clues_of(puzzle) == CLUES | {"5 across": "See 1 across"}


@pytest.mark.parametrize(("is_shown", "clue"), [(True, "Vessel (1,3)"), (False, "Vessel")])
def test_enumerations(is_shown, clue):
    entry = {"number": 1, "clue": "Vessel", "enumeration": "1 3"}
    assert with_across(entry, showenumerations=is_shown).clues[0] == clue


def test_a_clue_with_no_slot_goes_to_the_notes():
    bent = {"number": 1, "clue": "Bent", "cells": [[1, 1], [2, 1], [2, 2]]}
    puzzle = clued(clues={"Diagonal": [[1, "Slant"]], "Zones": [bent], **IPUZ_CLUES})
    assert (clues_of(puzzle), puzzle.notes) == (CLUES, "1 Diagonal: Slant\n1 Zones: Bent")
    assert "2 clues with no slot" in puzzle.notices[0]


def test_numbers_are_those_printed():
    layout = [[10, 2, 3, 0], ["A", 0, 0, "#"], [5, 0, 0, 0]]
    puzzle = with_across([10, "Vessel"], ["A", "Craft"], puzzle=layout)
    assert {"10 across": "Vessel", "11 across": "Craft"}.items() < clues_of(puzzle).items()
    assert "given numbers" in puzzle.notices[-1]


@pytest.mark.parametrize(("block", "empty"), [("*", "-"), (-1, ""), (0, "."), (" ", 0), ("#", "1")])
def test_its_own_marks_for_block_and_empty(block, empty):
    layout = [[1, 2, 3, empty], [4, empty, empty, block], [5, empty, empty, empty]]
    puzzle = clued(block=block, empty=empty, puzzle=layout, solution=None)
    assert (clues_of(puzzle), puzzle.draw({})) == (CLUES, ["____", "___#", "____"])


def test_beside_another_block_mark_a_hash_is_an_answer():
    layout = [[1, 2, 3, 0], [4, 0, 0, "*"], [5, 0, 0, 0]]
    puzzle = clued(block="*", puzzle=layout, solution=[list("#OAT"), list("ART*"), list("NEED")])
    assert (puzzle.answer[0], puzzle.rebuses) == ("1OAT", {"1": "#"})


@pytest.mark.parametrize("solution", [None, [list(row) for row in ANSWERS]])
@pytest.mark.parametrize("value", ["", 0, "0", 1, "#", "?", "→", "Start here", None, True])
def test_a_value_that_is_no_letter_gives_nothing_away(value, solution):
    assert with_corner({"value": value}, solution=solution, empty="0").givens == {}


def test_a_value_that_is_not_the_answer_is_left_out():
    puzzle = with_corner({"value": "Z"})
    assert (puzzle.givens, "no given letter" in puzzle.notices[0]) == ({}, True)


@pytest.mark.parametrize(
    ("style", "is_circled", "notices"),
    [
        ({"shapebg": "circle"}, True, 0),
        ({"highlight": True}, True, 1),
        ({"color": "C0C0C0"}, True, 1),
        ({"color": "ffffff"}, False, 0),
    ],
)
def test_circles_and_shading(style, is_circled, notices):
    puzzle = with_corner({"style": style})
    assert ((0, 0) in puzzle.circles, len(puzzle.notices)) == (is_circled, notices)


def test_of_several_answers_the_first_is_used():
    puzzle = parse(ipuz_file(clues=IPUZ_CLUES).replace('"B"', '["B", "G"]'))
    assert (list(puzzle.answer), "more than one answer" in puzzle.notices[0]) == (ANSWERS, True)


@pytest.mark.parametrize("blank", [None, "", 0])
def test_the_solution_need_not_repeat_a_given_letter(blank):
    puzzle = with_corner({"value": "B"}, solution=[[blank, *"OAT"], list("ART#"), list("NEED")])
    assert (list(puzzle.answer), puzzle.givens, puzzle.notices) == (ANSWERS, {(0, 0): "B"}, ())


def test_bars_may_be_listed_with_commas():
    assert "BOAT" not in with_corner({"style": {"barred": "T, L, B, R"}}).words
