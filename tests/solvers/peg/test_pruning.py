"""The parts of the fast strategy that throw positions away must never throw away a winner."""

from itertools import compress
from random import Random

import pytest

from solvers import peg
from solvers.peg.checker import check
from solvers.peg.fast import pagoda_filter, pagoda_learner
from solvers.peg.fast.bitboard import bitboard
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_filter import PagodaFilter
from solvers.peg.fast.pagoda_finder import PagodaFinder
from solvers.peg.fast.pagoda_weighing import Pagoda, at_least
from solvers.peg.fast.position_batch import Batch
from solvers.peg.fast.position_class import position_class
from solvers.peg.fast.two_ended_search import TwoEndedSearch
from solvers.peg.puzzle import positions
from tests.solvers.peg import reference
from tests.solvers.peg.reference import CENTRE, CLASSIC, pair, rows


def random_position(seed):
    """On any shape up to the largest, with gaps."""
    random = Random(seed)
    lattice, side = random.choice(["square", "triangle"]), random.randint(2, 15)
    width = random.randint(1, 15)
    shape = [
        (row, column)
        for row in range(side)
        for column in range(width if lattice == "square" else row + 1)
    ]
    holes = random.sample(shape, max(1, round(len(shape) * random.uniform(0.3, 1))))
    return peg.Puzzle(peg.Board(lattice, frozenset(holes)), frozenset(holes[::2]))


def full_search_alone(puzzle, goal):
    """The jumps that the exhaustive search finds with no beam, and how many pagodas it learned."""
    bits, search = bitboard(puzzle.board), PegSearch()
    goals = [bit for hole, bit in bits.bit.items() if goal in ("any", hole)]
    full_search = TwoEndedSearch(bits, bits.position_of(puzzle.pegs), goals, search)
    while not full_search.closed:
        full_search.advance()
    path = full_search.join()
    return path and bits.jumps_along(path), len(full_search.learner.pagodas)


def test_bitboards_make_the_legal_jumps_and_keep_the_class():
    for puzzle in map(random_position, range(80)):
        bits = bitboard(puzzle.board)
        position = bits.position_of(puzzle.pegs)
        expected = {
            bits.position_of(puzzle.after(jump).pegs): jump for jump in puzzle.legal_jumps()
        }
        assert bits.children([position]) == expected.keys()
        for child, jump in expected.items():
            assert position in bits.parents(child)
            assert bits.jumps_along([position, child]) == [jump]
            assert position_class(bits, child) == position_class(bits, position)


def test_a_batch_finds_only_whole_positions():
    batch = Batch(bytes([1, 2, 3, 4, 2, 3]), size=2)
    assert list(batch) == [0x0102, 0x0304, 0x0203]
    assert 0x0203 in batch
    assert 0x0402 not in batch


def english_pagodas():
    bits = bitboard(CLASSIC.board)
    finder = PagodaFinder(bits, [bits.bit[CENTRE]], PegSearch())
    for row in rows("english_positions"):
        pegs = peg.parse(row["rows"]).pegs
        if weights := finder.refute(bits.position_of(pegs)):
            yield row, pegs, weights


def test_weighing_a_batch_agrees_with_adding_up():
    bits, random = bitboard(CLASSIC.board), Random(0)
    _, _, weights = next(english_pagodas())
    sample = [random.getrandbits(64) & bits.full for _ in range(200)]
    lightest = sum(weight for weight in weights if weight < 0)
    totals = [
        sum(compress(weights, (position & bit for bit in bits.bit.values()))) - lightest
        for position in sample
    ]
    pagoda, batch = Pagoda(bits, weights), Batch.of(bits, sample)
    assert (list(pagoda.totals(batch)), pagoda.heaviest(batch)) == (totals, max(totals))
    for bar in (0, totals[0], 300):
        assert at_least(bar, bytes(totals)).to_bytes(200) == bytes(each >= bar for each in totals)


def test_weights_that_a_jump_can_raise_are_refused():
    with pytest.raises(ValueError, match="not a pagoda"):
        Pagoda(bitboard(peg.parse("XXO").board), (0, 0, 1))


@pytest.mark.slow
def test_making_only_heavy_children_is_the_same_as_weighing_them_all():
    bits, random = bitboard(CLASSIC.board), Random(0)
    parents = [random.getrandbits(64) & bits.full for _ in range(1_000)]
    under_test = PagodaFilter(bits, Batch.of(bits, [bits.full ^ bits.bit[CENTRE]]), PegSearch())
    for _, _, weights in english_pagodas():
        under_test.add(Pagoda(bits, weights))
    everything = bits.children(parents)
    made = set().union(*under_test.children(Frontier(bits, (Batch.of(bits, parents),))))
    assert made == set(under_test.passing(list(everything)))
    assert 0 < len(made) < len(everything)


@pytest.mark.slow
def test_the_finder_returns_true_pagodas_for_lost_positions_only():
    found = list(english_pagodas())
    assert len(found) > 10
    for row, pegs, weights in found:
        weight = dict(zip(sorted(CLASSIC.board.holes), weights, strict=True))
        assert row["solvable_centre"] == "0"
        assert sum(weight[hole] for hole in pegs) < weight[CENTRE]
        for start, end in CLASSIC.board.jumps:
            assert weight[start] + weight[peg.jumped_hole((start, end))] >= weight[end]


@pytest.mark.slow
def test_the_full_search_agrees_with_brute_force_however_eagerly_it_prunes(monkeypatch):
    monkeypatch.setattr(pagoda_learner, "_SMALLEST_SAMPLE", 1)
    monkeypatch.setattr(pagoda_filter, "_FEW_PARENTS", 3)
    learned = 0
    for seed in range(200):
        puzzle, goal = reference.small_problem(seed)
        if len(puzzle.pegs) > 1:
            jumps, pagodas = full_search_alone(puzzle, goal)
            learned += pagodas
            assert bool(jumps) == reference.is_solvable(puzzle, goal)
            if jumps:
                check(puzzle, jumps, goal)
    assert learned > 100


@pytest.mark.slow
def test_the_full_search_decides_every_pair_on_the_small_triangle():
    """In many of these a symmetry exchanges the two ends, or nearly does."""
    board = peg.PRESETS["triangle15"].puzzle.board
    for vacancy in [(0, 0), (1, 0), (2, 0), (2, 1)]:
        puzzle = peg.Puzzle(board, board.holes - {vacancy})
        for goal in board.holes:
            jumps, _ = full_search_alone(puzzle, goal)
            assert bool(jumps) == reference.is_solvable(puzzle, goal)


@pytest.mark.slow
@pytest.mark.parametrize("index", [0, 1, 2, 3])
def test_pagodas_spare_the_solutions_of_the_tightest_board(index):
    """The Diamond's few solvable pairs have little weight to spare."""
    diamond = [row for row in rows("single_vacancy") if row["board"] == "diamond41"]
    puzzle, goal = pair([row for row in diamond if row["verdict"] == "solvable"][index])
    jumps = peg.solve(puzzle, goal).jumps
    check(puzzle, jumps, goal)

    bits = bitboard(puzzle.board)
    full_search = TwoEndedSearch(bits, bits.position_of(puzzle.pegs), [bits.bit[goal]], PegSearch())
    while len(full_search.narrower.edge) < 1_000:
        full_search.advance()
    assert full_search.learner.pagodas
    game = [bits.position_of(each.pegs) for each in positions(puzzle, jumps)]
    for position, layer in zip(game, full_search.forward.layers, strict=False):
        assert position in layer
    for position, layer in zip(reversed(game), full_search.backward.layers, strict=False):
        assert bits.full ^ position in layer


def test_a_quarter_turn_that_maps_start_to_goal_is_not_taken_for_a_mirror():
    """It does not map the goal back to the start, so the frontiers are not each other's images."""
    board = peg.parse("XXXX/XXXX/XXXX/XXXX").board
    bits = bitboard(board)
    start, goal = bits.full ^ bits.bit[0, 1], bits.bit[1, 3]
    full_search = TwoEndedSearch(bits, start, [goal], PegSearch())
    full_search.advance()
    assert (full_search.forward.depth, full_search.backward.depth) == (1, 0)

    mirrored = TwoEndedSearch(bits, start, [bits.bit[0, 2]], PegSearch())
    mirrored.advance()
    assert set(mirrored.backward.edge) == bits.children([bits.full ^ bits.bit[0, 2]])
