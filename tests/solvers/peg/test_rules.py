"""Boards, positions, notation, presets, random positions and the checker."""

import pickle

import pytest

from solvers import PuzzleError, TooLargeError, peg
from solvers.peg.checker import check
from solvers.peg.fast.symmetry import symmetries
from tests.solvers.peg.reference import CENTRE, CLASSIC, rows

FULL_SQUARE = frozenset((row, column) for row in range(15) for column in range(15))


def jumps(*names):
    return [tuple(map(CLASSIC.board.hole_named, name.split("-"))) for name in names]


def test_the_classic_game_opens_with_four_jumps():
    assert CLASSIC.legal_jumps() == jumps("d2-d4", "b4-d4", "f4-d4", "d6-d4")


def test_a_jump_makes_a_new_position():
    after = CLASSIC.after([[1, 3], [3, 3]])
    assert CLASSIC.pegs ^ after.pegs == {(1, 3), (2, 3), (3, 3)}
    assert pickle.loads(pickle.dumps(after)) in {after}


@pytest.mark.parametrize(
    ("jump", "fault"),
    [
        (((0, 0), (0, 2)), "not a hole"),
        (((1, 3), (3, 3)), "no peg at d2"),
        (((0, 3), (2, 3)), "no peg at d2 to jump over"),
        (((3, 0), (3, 2)), "c4 is not empty"),
        (((4, 1), (2, 3)), "straight line"),
        (((3, 3), (2, 3)), "straight line"),
        (("d4", "d2"), "a row and a column"),
        (7, "two holes"),
    ],
)
def test_an_illegal_jump_is_explained(jump, fault):
    with pytest.raises(PuzzleError, match=fault):
        CLASSIC.after(((1, 3), (3, 3))).after(jump)


def test_holes_have_names():
    board = peg.Board("square", FULL_SQUARE)
    assert board.hole_name((1, 3)) == "d2"
    assert board.hole_named(" O15 ") == (14, 14)
    assert all(board.hole_named(board.hole_name(hole)) == hole for hole in board.holes)
    for name in ("a1", "d0", "4d", "", "d" + "9" * 5000):
        with pytest.raises(PuzzleError, match="no hole"):
            CLASSIC.board.hole_named(name)


def test_impossible_boards_are_refused():
    with pytest.raises(TooLargeError):
        peg.Board("square", frozenset({(15, 0)}))
    with pytest.raises(PuzzleError, match="no row 0, column 1"):
        peg.Board("triangle", frozenset({(0, 1)}))
    with pytest.raises(PuzzleError, match="no hole for the peg"):
        peg.Puzzle(CLASSIC.board, frozenset({(0, 0)}))


def test_the_usual_goal_follows_the_shape():
    with_margin = peg.parse("\n".join("-" + row for row in CLASSIC.to_text().split()))
    assert (with_margin.board.name, peg.usual_goal(with_margin)) == ("English", (3, 4))
    assert peg.usual_goal(CLASSIC) == CENTRE
    assert peg.usual_goal(peg.PRESETS["french"].puzzle) == "any"
    assert peg.parse("XXO").board.name is None
    assert peg.parse("-/XX/XXO", "triangle").board.name is None


@pytest.mark.parametrize(("key", "count"), [("english", 8), ("asymmetric39", 2), ("triangle15", 6)])
def test_symmetries_map_jumps_to_jumps(key, count):
    board = peg.PRESETS[key].puzzle.board
    assert len({tuple(sorted(symmetry.items())) for symmetry in symmetries(board)}) == count
    for symmetry in symmetries(board):
        assert {(symmetry[start], symmetry[end]) for start, end in board.jumps} == set(board.jumps)


def test_a_run_by_one_peg_is_one_move():
    played = jumps("d2-d4", "f3-d3", "e1-e3", "e4-e2", "c1-e1", "e1-e3")
    assert peg.moves(CLASSIC, played) == ["d2-d4", "f3-d3", "e1-e3", "e4-e2", "c1-e1-e3"]


def test_a_solution_as_boards():
    played = [((0, 0), (0, 2)), ((0, 3), (0, 1))]
    assert peg.boards_text(peg.parse("XXOX"), played) == "XXOX\n\nOOXX\n\nOXOO"


@pytest.mark.slow
@pytest.mark.parametrize("key", peg.PRESETS)
def test_every_preset_is_solvable(key):
    _, puzzle, goal = peg.PRESETS[key]
    check(puzzle, peg.solve(puzzle, goal).jumps, goal)


def test_the_named_starts_are_the_traditional_ones():
    for row in rows("named_starts"):
        assert peg.PRESETS[row["name"]].puzzle == peg.parse(row["rows"])


@pytest.mark.slow
@pytest.mark.parametrize("key", ["english", "french", "triangle15"])
def test_random_positions_are_solvable_and_grow_with_difficulty(key):
    board = peg.PRESETS[key].puzzle.board
    for seed in range(3):
        problems = [peg.random_puzzle(seed, level, board) for level in peg.DIFFICULTIES]
        for puzzle, goal in problems:
            check(puzzle, peg.solve(puzzle, goal).jumps, goal)
        easy, medium, hard = (len(puzzle.pegs) for puzzle, _ in problems)
        assert easy < medium < hard


def test_a_seed_keeps_its_position():
    """People share seeds."""
    puzzle, goal = peg.random_puzzle(1, "easy")
    assert ("/".join(puzzle.to_text().split()), goal) == (
        "--OOO--/--OOO--/OXXXOOO/OOOOXXO/OOOXXXO/--OOO--/--OOO--",
        CENTRE,
    )
    assert len({peg.random_puzzle(seed, "medium") for seed in range(20)}) == 20


def test_random_positions_need_sensible_options():
    with pytest.raises(PuzzleError, match="no difficulty"):
        peg.random_puzzle(1, "brutal")
    with pytest.raises(PuzzleError, match="whole number"):
        peg.random_puzzle("1", "easy")
    with pytest.raises(PuzzleError, match="no jump is possible"):
        peg.random_puzzle(1, "easy", peg.parse("XO/XX").board)


@pytest.mark.parametrize(
    ("board", "played", "goal", "fault"),
    [
        ("XXO", [], "any", "2 pegs are left"),
        ("XXO", [((0, 0), (0, 2))], (0, 0), "not at"),
        ("XXOO", [((0, 0), (0, 3))], "any", "straight line"),
        ("XOO/OXO/OOO", [((0, 0), (2, 2))], "any", "straight line"),
        ("OXO", [((0, 0), (0, 2))], "any", "starts at"),
        ("XOO", [((0, 0), (0, 2))], "any", "passes over"),
        ("XXX", [((0, 0), (0, 2))], "any", "not an empty hole"),
        ("XX-O", [((0, 0), (0, 2))], "any", "not an empty hole"),
    ],
)
def test_the_checker_finds_each_fault(board, played, goal, fault):
    with pytest.raises(ValueError, match=fault):
        check(peg.parse(board), played, goal)
