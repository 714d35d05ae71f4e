import pytest

from solvers import PuzzleError, peg

GAME = peg.Game(peg.parse("XXOX/OOOO"), (0, 1))


def test_jumps_undo_and_redo():
    won = GAME.jumped("a1-c1").jumped("D1-B1")
    assert (won.won, won.fault) == (True, None)
    back = won.at(0)
    assert (back.now, back.undone) == (GAME.start, won.played)
    assert back.at(-1) == back
    assert back.at(99) == won


def test_a_new_jump_ends_what_could_be_redone():
    assert GAME.jumped("a1-c1").jumped("d1-b1").at(0).jumped("a1-c1").undone == ()


@pytest.mark.parametrize(
    ("name", "cause"), [("b1-d1", "no peg at c1"), ("a1", "not a jump"), ("a1-z9", "no hole")]
)
def test_a_refused_jump_changes_nothing(name, cause):
    game = GAME.jumped(name)
    assert cause in game.fault
    assert game.now == GAME.now


def test_an_illegal_history_has_no_position():
    with pytest.raises(PuzzleError, match="not a legal jump"):
        _ = peg.Game(GAME.start, "any", (((0, 1), (0, 3)),)).now
