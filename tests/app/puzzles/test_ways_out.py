from app.puzzles.peg.ways_out import other_goals
from solvers import peg
from tests.solvers.peg.reference import last_holes, small_problem
from tests.support.observers import Watcher


def test_the_goals_on_offer_are_those_that_brute_force_reaches(monkeypatch):
    monkeypatch.setattr("app.puzzles.peg.ways_out._SECONDS_IN_ALL", 100)
    offered = withheld = 0
    for seed in range(60):
        puzzle, _ = small_problem(seed, most_pegs=7)
        for goal in ("any", min(puzzle.board.holes)):
            if (result := peg.solve(puzzle, goal)).status == "impossible":
                goals = other_goals(puzzle, result, 100, Watcher(tracing=False))
                assert goals == dict.fromkeys(last_holes(puzzle), True)
                offered += len(goals)
                withheld += len(result.open_holes) - len(goals)
    assert offered > 10 and withheld > 10
