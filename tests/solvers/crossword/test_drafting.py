"""The search for a first autofill, apart from the complete one that stands behind it."""

from dataclasses import replace
from itertools import product
from math import inf
from random import Random

import pytest

from solvers.crossword import parse, solve
from solvers.crossword.checker import check
from solvers.crossword.fast.autofill import drafting, shortlists
from solvers.crossword.fast.autofill.choosing import Chooser
from solvers.crossword.fast.autofill.run import Run
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.position import Position
from solvers.crossword.fast.problem import problem_for
from tests.solvers.crossword.support import scored
from tests.support.observers import Watcher

SQUARE = "___\n___\n___"


def random_scores(seed, letters, count):
    random = Random(seed)
    words = random.sample(["".join(word) for word in product(letters, repeat=3)], count)
    return {word: random.choice([10, 30, 40, 50, 60]) for word in words}


def stock_for(puzzle, scores, seed=0):
    search = CrosswordSearch(inf)
    graph = CrossingGraph(problem_for(puzzle, word_list=scored(scores), seed=seed), search)
    return Stock(Position.opening(graph, search))


def drawn(puzzle, placements):
    return tuple(puzzle.draw(puzzle.letters_of(fill_of(placements))))


def squares(words):
    found = set()
    for rows in product(words, repeat=3):
        entries = {*rows, *map("".join, zip(*rows, strict=True))}
        if len(entries) == 6 and entries <= words.keys():
            found.add(rows)
    return found


@pytest.mark.parametrize("letters", ["JQXZ", "ΑΒΓΔ"])
def test_a_patient_run_meets_each_fill_once(letters):
    puzzle, total = parse(SQUARE), 0
    for seed in range(5):
        scores = random_scores(seed, letters, 24)
        stock = stock_for(puzzle, scores, seed)
        run = Run(Chooser(stock), [], patience=10**6)
        fills = [drawn(puzzle, fill) for fill in run.fills(dict(enumerate(stock.matching)))]
        assert sorted(fills) == sorted(squares(scores))
        assert run.is_complete
        total += len(fills)
    assert total > 100


def test_drafts_from_shortlists_are_sound(monkeypatch):
    monkeypatch.setattr(drafting, "_FLOORS", ())
    monkeypatch.setattr(shortlists, "_FEWEST_WORDS", 20)
    puzzle = replace(parse(SQUARE), givens={(0, 0): "Q"})
    for seed in range(10):
        scores = random_scores(seed, "JKQXZ", 80)
        draft = next(drafting.Drafter(stock_for(puzzle, scores, seed)).fills())
        check(puzzle, drawn(puzzle, draft), scored(scores))


def test_a_shortlist_drops_words_that_are_dear_or_hard_to_cross(monkeypatch):
    monkeypatch.setattr(shortlists, "_FEWEST_WORDS", 1)
    crossers = dict.fromkeys((f"X{''.join(rest)}" for rest in product("JKQ", repeat=3)), 50)
    scores = crossers | {"ZJJJ": 50, "XJJ": 50, "XKK": 50, "XQQ": 10, "ZJJ": 50}
    stock = stock_for(parse("___\n_##\n_##\n_##"), scores)
    across = stock.graph.lengths.index(3)
    lists = shortlists.Shortlists(stock)
    assert sorted(lists.of(across, thrift=1)[0].words) == ["XJJ", "XKK"]
    assert sorted(lists.of(across, thrift=0)[0].words) == ["XJJ", "XKK", "XQQ"]


def test_the_trace_tells_of_a_guess_at_a_letter():
    puzzle, watcher = parse("___\n_##\n_##"), Watcher()
    words = ["ZJJ", "ZKK", *(f"Q{''.join(rest)}" for rest in product("JKXZV", repeat=2))]
    solve(puzzle, word_list=scored(dict.fromkeys(words, 50)), observer=watcher)
    assert watcher.steps[0].note == "Guess Q where 1 across meets 1 down"
