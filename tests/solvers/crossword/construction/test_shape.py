"""A grid's figures, the rules that it breaks, and the patterns to start from."""

import pytest

from solvers import crossword
from solvers.crossword import PATTERNS, Shape
from solvers.crossword.fast.autofill import polishing


def breaks(text):
    return {one.rule: one.cells for one in Shape.of(text.split()).breaks}


def test_the_figures():
    shape = Shape.of(["#A___", "_____", "_____", "_____", "____#"])
    assert (shape.words, shape.blocks, shape.mean_length, shape.breaks) == (10, 2, 4.6, ())
    assert Shape.of(["##", "##"]) == Shape(0, 4, 0, ())


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        ("#___ ____ ____ ____", {"symmetry": ((0, 0),)}),
        ("#___# _____ _____ _____", {}),  # a mirror
        ("#__ ___ __#", {"two-letter": ((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1))}),
        ("___ _#_ ___", {"unchecked": ((0, 1), (1, 0), (1, 2), (2, 1))}),
    ],
)
def test_each_rule_names_its_cells(grid, expected):
    assert breaks(grid) == expected


def test_pieces_that_touch_at_a_corner_are_separate():
    found = breaks("____### ____### ____### ####___ ####___ ####___")
    assert found["pieces"] == tuple((row, column) for row in (3, 4, 5) for column in (4, 5, 6))
    assert breaks("_#_")["unchecked"] == ((0, 0), (0, 2))


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_keeps_the_rules(name):
    most_words = {"Daily": 78, "Themeless": 72, "Sunday": 140}.get(name, 50)
    shape = Shape.of(PATTERNS[name])
    assert (shape.breaks, shape.words <= most_words) == ((), True)


@pytest.mark.slow
@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_can_be_filled(name, monkeypatch):
    monkeypatch.setattr(polishing, "_EFFORT", 0)  # any fill will do
    puzzle = crossword.parse("\n".join(PATTERNS[name]))
    crossword.checker.check(puzzle, crossword.solve(puzzle, limit=1, time_limit=120).grid)
