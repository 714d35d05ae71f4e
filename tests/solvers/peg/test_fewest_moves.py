"""Fewest moves, by search and from the table of the central game."""

from math import inf
from random import Random

import pytest

from solvers import peg
from solvers.peg.checker import check
from solvers.peg.fast import central_game
from solvers.peg.puzzle import positions
from tests.solvers.peg import reference
from tests.solvers.peg.reference import CENTRE, CLASSIC, rows
from tests.support.observers import Cancelled, Watcher


def shortest(puzzle, goal, time_limit=inf):
    result = peg.solve(puzzle, goal, objective="fewest_moves", time_limit=time_limit)
    check(puzzle, result.jumps, goal)
    assert result.moves == len(peg.moves(puzzle, result.jumps))
    return result.moves, result.fewest_proved


@pytest.mark.slow
def test_search_agrees_with_brute_force():
    improved = 0
    for puzzle, goal in map(reference.small_problem, range(250)):
        if reference.is_solvable(puzzle, goal):
            fewest = reference.fewest_moves(puzzle, goal)
            assert shortest(puzzle, goal) == (fewest, True)
            improved += peg.solve(puzzle, goal).moves > fewest
    assert improved > 20


@pytest.mark.slow
def test_the_classic_game_takes_18_moves():
    assert shortest(CLASSIC, CENTRE) == (18, True)
    assert peg.solve(CLASSIC).fewest_proved is None


def test_a_position_outside_the_table_is_searched():
    edited = (peg.parse(row["rows"]) for row in rows("english_edited"))
    puzzle = next(each for each in edited if central_game.moves_to_win(each.pegs) is None)
    assert shortest(puzzle, CENTRE) == (reference.fewest_moves(puzzle, CENTRE), True)


@pytest.mark.slow
def test_out_of_time_keeps_the_best_found_and_claims_no_proof(steady_clock):
    _, puzzle, goal = peg.PRESETS["asymmetric39"]
    moves, proved = shortest(puzzle, goal, time_limit=0.5)
    assert moves < peg.solve(puzzle, goal, time_limit=inf).moves
    assert proved is False


def test_an_observer_can_stop_the_improvement():
    class Impatient(Watcher):
        def on_step(self, step):
            if "Seeking fewer" in step.note:
                raise Cancelled

    with pytest.raises(Cancelled):
        peg.solve(*peg.PRESETS["triangle15"][1:], objective="fewest_moves", observer=Impatient())


@pytest.mark.slow
def test_the_table_has_the_published_size():
    """The count is George Bell’s, in arXiv 0903.3696."""
    keys, _, _ = central_game._load()
    assert len(set(keys)) == 839_536


def random_winning_game(seed):
    random, played = Random(seed), []
    while verdicts := peg.known_verdicts(CLASSIC, played):
        played.append(random.choice([jump for jump, wins in verdicts.items() if wins]))
    return played


@pytest.mark.slow
def test_the_table_agrees_with_search_along_random_games(sampled):
    for played in map(random_winning_game, sampled(range(6))):
        check(CLASSIC, played, CENTRE)
        for count, puzzle in enumerate(positions(CLASSIC, played)):
            if len(puzzle.pegs) in (11, 18):
                assert peg.known_verdicts(CLASSIC, played[:count]) == peg.coach(puzzle)
            if len(puzzle.pegs) <= 10:
                fewest = reference.fewest_moves(puzzle, CENTRE)
                assert central_game.moves_to_win(puzzle.pegs) == fewest


def best_after_one_move(puzzle, mover=None):
    for jump, after in reference.successors(puzzle):
        if (
            mover in (None, jump[0])
            and (moves := central_game.moves_to_win(after.pegs)) is not None
        ):
            yield moves
            yield from best_after_one_move(after, jump[1])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6, 12))
def test_each_count_in_the_table_is_one_more_than_after_the_best_move(seed):
    for puzzle in positions(CLASSIC, random_winning_game(seed))[:-1]:
        assert central_game.moves_to_win(puzzle.pegs) == 1 + min(best_after_one_move(puzzle))
