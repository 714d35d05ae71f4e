"""The parts of the fast strategy that throw positions away must never throw away a winner."""

from itertools import compress
from random import Random

import pytest

from solvers import peg
from solvers.peg.checker import check
from solvers.peg.fast import frontier, pagoda_filter, pagoda_learner, two_ended_search
from solvers.peg.fast.beam_scores import recipes
from solvers.peg.fast.bitboard import bitboard
from solvers.peg.fast.census import Census, chosen
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.next_layer import next_layer
from solvers.peg.fast.pagoda_filter import PagodaFilter
from solvers.peg.fast.pagoda_finder import PagodaFinder
from solvers.peg.fast.pagoda_weighing import Pagoda
from solvers.peg.fast.position_batch import Batch
from solvers.peg.fast.position_class import position_class
from solvers.peg.fast.symmetry import Mirror, symmetries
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
    batch = Batch(bytes([1, 2, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0]), width=2)
    assert list(batch) == [0x0201, 3]
    assert 3 in batch
    assert 3 << 56 | 2 not in batch


def random_batch(bits, random, count):
    positions = [random.getrandbits(bits.full.bit_length()) & bits.full for _ in range(count)]
    return positions, Batch.of(bits, positions)


def test_a_census_a_sample_and_a_mirror_agree_with_the_positions_one_by_one():
    for seed, puzzle in enumerate(map(random_position, range(30))):
        bits = bitboard(puzzle.board)
        positions, batch = random_batch(bits, Random(seed), count=seed)
        assert list(batch) == positions
        assert list(batch.sample(4)) == positions[:: max(1, seed // 4)][:4]
        census = Census(bits, batch)
        for hole, having in census.peg_in.items():
            assert list(chosen(positions, having)) == [one for one in positions if one & hole]
            assert census.no_peg_in[hole].bit_count() == seed - having.bit_count()
    for preset in "english", "wiegleb", "triangle21":
        bits = bitboard(peg.PRESETS[preset].puzzle.board)
        positions, batch = random_batch(bits, Random(0), 20)
        for symmetry in symmetries(bits.board):
            images = [bits.position_of(map(symmetry.get, bits.holes_of(one))) for one in positions]
            assert list(Mirror(bits, symmetry).image(batch)) == images


def test_scoring_a_batch_agrees_with_counting_pegs():
    full_board = peg.parse("/".join(["X" * 15] * 15)).board
    boards = [full_board, *(random_position(seed).board for seed in range(12))]
    for board, recipe in zip(boards, recipes(), strict=False):
        bits, target = bitboard(board), [min(board.holes)]
        positions = [0, bits.full, *random_batch(bits, Random(0), 10)[0]]
        score = recipe.score(bits, target)
        (empty,) = score([0])
        alone = {hole: score([bit])[0] - empty for hole, bit in bits.bit.items()}
        neighbours = {frozenset([jump[0], peg.jumped_hole(jump)]) for jump in board.jumps}
        for position, actual in zip(positions, score(positions), strict=True):
            pegs = bits.holes_of(position)
            pairs = [pair for pair in neighbours if pair <= pegs]
            together = recipe.pair * len(pairs) + recipe.company * len(set().union(*pairs))
            assert actual == empty + sum(map(alone.get, pegs)) + together


def test_a_score_has_room_for_any_costs():
    bits = bitboard(CLASSIC.board)
    score = next(recipes())._replace(thrift=150).score(bits, [CENTRE], {CENTRE: 100})
    empty, central, full = score([0, bits.bit[CENTRE], bits.full])
    assert empty == central > full


def test_without_pagodas_the_order_of_jumps_loses_no_position():
    """The largest board has more lines than there are ranks."""
    crowded = peg.parse("/".join(["X" * 15] * 15)).board
    puzzles = [peg.Puzzle(crowded, crowded.holes - {(0, 1), (7, 7), (14, 13)}), CLASSIC]
    for puzzle in puzzles + [reference.small_problem(seed)[0] for seed in range(20)]:
        bits, search = bitboard(puzzle.board), PegSearch()
        layer = {bits.position_of(puzzle.pegs)}
        near = Frontier(bits, (Batch.of(bits, layer),))
        while 0 < len(layer) < 300:
            near = next_layer(near, PagodaFilter(near, search), 10_000, search)
            layer = bits.children(layer)
            assert sorted(near.edge) == sorted(layer)


def test_the_order_of_jumps_makes_few_positions_twice():
    bits, search = bitboard(CLASSIC.board), PegSearch()
    near = Frontier(bits, (Batch.of(bits, [bits.position_of(CLASSIC.pegs)]),))
    no_filter = PagodaFilter(near, search)
    for _ in range(6):
        near = next_layer(near, no_filter, 10_000, search)
    made = sum(map(len, no_filter.children(near)))
    jumps = sum(len(bits.children([position])) for position in near.edge)
    assert made < 1.3 * len(bits.children(near.edge)) < jumps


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
    weighed = Pagoda(bits, weights).totals(Census(bits, Batch.of(bits, sample)))
    assert weighed.greatest() == max(totals)
    assert set(chosen(totals, weighed.lightest(2**100 - 1))) == {min(totals[:100])}
    for bar in (*range(max(totals) + 2), 10_000):
        assert list(chosen(totals, weighed.at_least(bar))) == [one for one in totals if one >= bar]


def test_weights_that_a_jump_can_raise_never_prune():
    bits = bitboard(peg.parse("XXO").board)
    under_test = PagodaFilter(Frontier(bits, (Batch.of(bits, [0b011]),)), PegSearch())
    with pytest.raises(ValueError, match="not a pagoda"):
        under_test.add(Pagoda(bits, (0, 0, 1)))
    assert not under_test.bars


@pytest.mark.slow
def test_making_only_heavy_children_is_the_same_as_weighing_them_all():
    bits, random = bitboard(CLASSIC.board), Random(0)
    parents = [random.getrandbits(64) & bits.full for _ in range(1_000)]
    under_test = PagodaFilter(
        Frontier(bits, (Batch.of(bits, [bits.full ^ bits.bit[CENTRE]]),)), PegSearch()
    )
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
    monkeypatch.setattr(two_ended_search, "_FEW_PARENTS", 0)
    for module in frontier, pagoda_filter:  # so that edges come in parts, and are sampled
        monkeypatch.setattr(module, "CENSUS_SIZE", 8)
    monkeypatch.setattr(pagoda_filter, "_ROUGH_SAMPLE", 2)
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
