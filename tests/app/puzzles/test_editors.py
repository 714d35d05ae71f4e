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
    ("move", "place", "tool", "text", "goal"),
    [
        ("touch", "a1", "peg", "OXO/-OO", (0, 2)),
        ("touch", "a2", "peg", "XXO/XOO", (0, 2)),
        ("touch", "a1", "hole", "-XO/-OO", (0, 2)),
        ("touch", "a2", "hole", "XXO/OOO", (0, 2)),
        ("touch", "c1", "hole", "XX-/-OO", "any"),
        ("touch", "a2", "goal", "XXO/OOO", (1, 0)),
        ("touch", "c1", "goal", "XXO/-OO", "any"),
        ("fill", "", "", "XXX/-XX", (0, 2)),
        ("clear", "", "", "OOO/-OO", (0, 2)),
        ("anywhere", "", "", "XXO/-OO", "any"),
        ("redraw", "", "", "XXO/-OO", (0, 2)),
    ],
)
def test_each_move_on_a_peg_board(move, place, tool, text, goal):
    draft = board().after(move, place, tool)
    assert (draft.text, draft.goal) == (text, goal)


def test_a_peg_board_is_cut_or_filled_out_to_its_size():
    assert board(size=(3, 4)).text == "XXOO/-OOO/OOOO"
    assert (board(size=(1, 2)).text, board(size=(1, 2)).goal) == ("XX", "any")
    assert board(size=(3, 3), lattice="triangle").text == "X/-O/OOO"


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


def test_a_grid_is_restored_at_its_own_size_and_may_have_no_slots():
    draft = grid().restored("_# #_")
    assert (draft.grid, draft.slots) == (["_#", "#_"], ())
    assert [slot.name for slot in grid("___ _## _##").slots] == ["1 across", "1 down"]
    with pytest.raises(PuzzleError, match="1 to 200"):
        grid().restored("")
