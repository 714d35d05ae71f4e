"""The beam that takes turns with depth-first search on a hard fill-in."""

from itertools import islice
from math import inf

import pytest

from solvers.crossword import parse, solve
from solvers.crossword.checker import check
from solvers.crossword.fast import diagnosis, fill_in, likely_fills, restarting_search
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.likelihood import Likelihood
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.problem import problem_for
from tests.solvers.crossword.support import brute_force, generated, random_puzzle
from tests.support.observers import Watcher


def root_of(puzzle):
    search = CrosswordSearch(inf)
    root = Position.opening(CrossingGraph(problem_for(puzzle), search), search)
    root.settle()
    return root


def grids_among(positions, puzzle):
    whole = (one.placed for one in positions if len(one.placed) == len(puzzle.slots))
    return {tuple(puzzle.draw(puzzle.letters_of(fill_of(placed)))) for placed in whole}


@pytest.fixture
def early_beam(monkeypatch):
    monkeypatch.setattr(fill_in, "_HEAD_START", -3000)
    monkeypatch.setattr(restarting_search, "_FIRST_PATIENCE", 0.5)
    monkeypatch.setattr(restarting_search, "_SHALLOW", 0)


def test_a_wide_beam_finds_the_solutions_and_nothing_else(monkeypatch):
    monkeypatch.setattr(likely_fills, "_FIRST_WIDTH", 1000)
    monkeypatch.setattr(likely_fills, "_MOST_WORDS_REVISED", 1)
    counts = set()
    for puzzle in map(random_puzzle, range(150)):
        try:
            root = root_of(puzzle)
        except DeadEnd:
            continue
        found = grids_among(islice(likely_fills.likely_fills(root), 60), puzzle)
        assert found == brute_force(puzzle)
        counts.add(len(found))
    assert len(counts) > 2


def test_a_beam_with_no_room_still_starts_again(monkeypatch):
    monkeypatch.setattr(likely_fills, "_MOST_SAVED_BYTES", 0)
    root = root_of(generated("h02"))
    depths = [len(one.placed) for one in islice(likely_fills.likely_fills(root), 20)]
    assert depths.count(len(root.placed)) > 1


def test_agreeing_on_a_rare_letter_is_likelier_than_on_a_common_one():
    root = root_of(parse("___#___#___\n_##########\n_###___#___\n\nzap zoo eat eel egg elk"))
    likelihood, lexicon = Likelihood(root.graph), root.graph.lexicons[3]
    across, down = (slot for slot, _ in root.graph.problem.puzzle.slots_at[0, 0])

    def after(*words):
        position = root.copy()
        for slot, word in zip((across, down), words, strict=True):
            position.restrict(slot, lexicon.only(word))
        position.settle()
        return likelihood.of(position)

    assert after("ZAP", "ZOO") > after("EAT", "EEL")


def test_the_beams_solution_is_checked_counted_and_traced(early_beam):
    puzzle, watcher = generated("h02"), Watcher()
    result = solve(puzzle, observer=watcher)
    check(puzzle, result.grid)
    assert result.unique
    standing = sum(not placement.forced for placement in result.placements)
    assert result.stats.guesses - result.stats.backtracks == standing
    assert "side by side is whole" in watcher.steps[-1].note
    assert watcher.steps[-1].state.fill == fill_of(result.placements)
    assert solve(puzzle).placements == result.placements


def test_a_proof_survives_the_beams_turns(early_beam, monkeypatch):
    monkeypatch.setattr(diagnosis, "_near_misses", lambda *_: ())
    watcher = Watcher()
    result = solve(generated("u1"), observer=watcher)
    assert result.status == "impossible"
    assert any("side by side" in step.note for step in watcher.steps)
    assert result.stats.guesses == result.stats.backtracks
