import pytest

from solvers import PuzzleError
from solvers.search import OPENING_STEPS, OutOfTime, Search
from tests.support.observers import Watcher


@pytest.mark.slow
def test_a_long_trace_is_bounded_and_its_counts_are_exact():
    watcher = Watcher()
    search = Search(120, watcher)
    search.snapshot = lambda: None
    for _ in range(500_000):
        search.tried("try")
        search.undid("undo")

    opening, samples = watcher.steps[:OPENING_STEPS], watcher.steps[OPENING_STEPS:]
    assert [step.number for step in opening] == list(range(1, OPENING_STEPS + 1))
    assert not any(step.sampled for step in opening)
    assert 100 < len(samples) < 400
    assert all(step.sampled for step in samples)
    assert all(step.stats.guesses + step.stats.backtracks == step.number for step in samples)
    assert (search.guesses, search.backtracks) == (500_000, 500_000)


def test_the_clock_runs_out():
    with pytest.raises(OutOfTime):
        Search(0).check_clock()


@pytest.mark.parametrize("limit", [-1, float("nan"), "5"])
def test_a_bad_time_limit_is_refused(limit):
    with pytest.raises(PuzzleError, match="time limit"):
        Search(limit)
