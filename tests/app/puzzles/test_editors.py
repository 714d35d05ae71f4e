"""The editors' state: each move gives a new draft."""

import pytest

from app.puzzles.crossword import editor as grid_editor
from app.puzzles.peg import editor as peg_editor
from solvers import PuzzleError, peg


def board(text="XXO/-OO", size=(2, 3), goal="c1", lattice="square"):
    return peg_editor.Draft.read(text, lattice, size, goal)


def grid(text="___ ___ ___", symmetric=False):
    return grid_editor.Draft.read(text, (3, 3), symmetric)


@pytest.mark.parametrize(
    ("move", "places", "text", "goal"),
    [
        ("peg", "a1", "OXO/-OO", (0, 2)),
        ("peg", "a2", "XXO/XOO", (0, 2)),
        ("peg", "c1 b1 b2", "XXX/-XO", (0, 2)),
        ("peg", "b1 c1 a1", "OOO/-OO", (0, 2)),
        ("peg", "a1 a2", "OXO/-OO", (0, 2)),
        ("hole", "a1", "-XO/-OO", (0, 2)),
        ("hole", "a2 a1", "XXO/OOO", (0, 2)),
        ("hole", "c1", "XX-/-OO", "any"),
        ("goal", "a2", "XXO/OOO", (1, 0)),
        ("goal", "c1", "XXO/-OO", "any"),
        ("fill", "", "XXX/-XX", (0, 2)),
        ("clear", "", "OOO/-OO", (0, 2)),
        ("invert", "", "OOX/-XX", (0, 2)),
        ("anywhere", "", "XXO/-OO", "any"),
        ("redraw", "", "XXO/-OO", (0, 2)),
    ],
)
def test_each_move_on_a_peg_board(move, places, text, goal):
    draft = board().after(move, places)
    assert (draft.text, draft.goal) == (text, goal)


def test_a_peg_board_is_cut_or_filled_out_to_its_size():
    assert board(size=(3, 4)).text == "XXOO/-OOO/OOOO"
    assert (board(size=(1, 2)).puzzle().to_text(), board(size=(1, 2)).goal) == ("XX", "any")
    assert board(size=(3, 3), lattice="triangle").puzzle().to_text() == "X--\n-O-\nOOO"


@pytest.mark.parametrize("change", [{"size": (1, 1)}, {"size": (2, 3), "lattice": "triangle"}])
def test_a_peg_drawing_outlasts_a_change_of_size_or_shape(change):
    changed = board(**change).after("redraw", "")
    again = board(changed.text, goal=changed.goal_name)
    assert (again.puzzle(), again.goal) == (board().puzzle(), (0, 2))


@pytest.mark.parametrize("name", peg.PRESETS)
def test_a_preset_comes_back_from_the_editor_unchanged(name):
    _, puzzle, goal = peg.PRESETS[name]
    size, lattice = (puzzle.board.rows, puzzle.board.columns), puzzle.board.lattice
    draft = board(
        peg_editor.Draft.of(puzzle, goal).text, size, puzzle.board.hole_name(goal), lattice
    )
    assert (draft.puzzle(), draft.goal) == (puzzle, goal)


def test_a_peg_draft_is_refused_without_pegs_or_past_the_limit():
    with pytest.raises(PuzzleError, match="no pegs"):
        board("OOO").puzzle()
    with pytest.raises(PuzzleError, match="15×15"):
        board(size=(16, 3))


def test_typing_in_a_grid_writes_letters_and_blocks_and_stays_inside():
    draft = grid().typed("aß").typed("!").typed("#")
    assert (draft.grid, draft.cursor) == (["Aẞ#", "___", "___"], (0, 2))
    assert draft.typed(" ").grid[0] == "Aẞ_"
    assert draft.moved(-1, 5).cursor == (0, 2)


def test_symmetry_sets_and_lifts_the_opposite_block():
    blocked = grid(symmetric=True).block_toggled()
    assert blocked.grid == ["#__", "___", "__#"]
    assert blocked.block_toggled().grid == grid().grid
    assert grid().block_toggled().grid == ["#__", "___", "___"]


def test_erasing_clears_this_cell_or_else_the_one_before():
    draft = grid().typed("ab").erased()
    assert (draft.grid[0], draft.cursor) == ("A__", (0, 1))
    assert grid("ABC").erased().grid[0] == "_BC"


def test_symmetry_spares_letters_and_letters_spare_blocks():
    blocked = grid("___ ___ __Z", symmetric=True).block_toggled()
    assert (blocked.grid, blocked.spared_letter) == (["#__", "___", "__Z"], "Z")
    assert grid("___ ___ __#", symmetric=True).typed("a").grid == ["A__", "___", "__#"]
    assert grid("A__ ___ __#", symmetric=True).erased().grid == ["___", "___", "__#"]


def test_typing_and_erasing_pass_over_a_block():
    typed = grid("_#_").typed("ab")
    assert typed.grid[0] == "A#B"
    assert typed.erased().erased().grid[0] == "_#_"


def test_a_grid_outlasts_being_made_smaller():
    small = grid_editor.Draft.read("A_# ___ #_Z", (1, 2), symmetric=False).typed("b")
    assert (small.grid, grid(small.text).grid) == (["B_"], ["B_#", "___", "#_Z"])


def test_a_grid_is_read_at_its_own_size_and_may_have_no_slots():
    draft = grid_editor.Draft.read("_# #_", (None, None), symmetric=False)
    assert (draft.grid, draft.slots) == (["_#", "#_"], ())
    assert [slot.name for slot in grid("___ _## _##").slots] == ["1 across", "1 down"]
    with pytest.raises(PuzzleError, match="1 to 200"):
        grid_editor.Draft.read("", (None, None), symmetric=False)
