import pytest

from solvers import PuzzleError
from solvers.crossword import Game, parse

GAME = Game(parse("C___\n_##_\n____\n\ncoat cub bolt tot"))


def drawn(game):
    return "/".join(game.puzzle.draw({**game.entries, **game.puzzle.givens}))


def test_typing_passes_over_a_given_letter_and_stops_at_the_end_of_the_slot():
    game = GAME.typed("xoat").typed("ß")
    assert (drawn(game), game.cell) == ("COAẞ/_##_/____", (0, 3))


def test_erasing_clears_this_cell_and_then_the_one_before():
    game = GAME.typed("coat").erased()
    assert (drawn(game), game.cell) == ("COA_/_##_/____", (0, 3))
    assert (drawn(game.erased()), game.erased().cell) == ("CO__/_##_/____", (0, 2))


def test_a_second_touch_turns_and_a_block_takes_none():
    assert GAME.at((0, 0)).slot.name == "1 down"
    assert GAME.at((1, 1)) == GAME


def test_arrows_step_over_blocks_and_stop_at_the_edge():
    assert GAME.moved(1, 0).moved(0, 1).cell == (1, 3)
    assert GAME.moved(-1, 0) == GAME


def test_slots_come_across_first_and_go_round():
    names = [GAME.next_slot(step).slot.name for step in range(5)]
    assert names == ["1 across", "3 across", "1 down", "2 down", "1 across"]


@pytest.mark.parametrize("place", [(4, 0), (0, 4), (-1, 0)])
def test_a_cursor_outside_the_puzzle_is_refused(place):
    with pytest.raises(PuzzleError, match="no such slot"):
        Game(GAME.puzzle, {}, *place)


def test_clearing_a_word_spares_finished_crossers_the_first_time():
    game = GAME.placed(2, "tot").placed(0, "coat").word_cleared()
    assert (drawn(game), game.cell) == ("C__T/_##O/___T", (0, 0))
    assert drawn(game.word_cleared()) == "C___/_##O/___T"


def test_a_won_game_keeps_its_letters():
    won = GAME.placed(0, "coat").placed(1, "cub").placed(2, "tot").placed(3, "bolt")
    assert won.won and not GAME.won
    for game in (won.typed("x"), won.erased(), won.word_cleared(), won.placed(3, "coat")):
        assert game.entries == won.entries
