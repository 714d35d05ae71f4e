"""Shorten a solution, counted in moves. A move is a run of jumps by one peg.

The search goes jump by jump. For each position it keeps the fewest moves that reach it, and the
pegs that can have moved last: a jump by one of those is free. Widening passes drop what cannot
beat the best solution so far; a pass that drops nothing else proves that solution shortest.
"""

from collections import defaultdict
from contextlib import suppress
from typing import TypeAlias

from solvers.bitsets import Bitset
from solvers.peg.board import Goal, Jump
from solvers.peg.fast import central_game
from solvers.peg.fast.beam_scores import MOST_SCORED, Recipe
from solvers.peg.fast.bitboard import Position, bitboard
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.position_class import open_holes
from solvers.peg.fast.two_ended_search import TwoEndedSearch
from solvers.peg.formats.notation import runs
from solvers.peg.puzzle import Puzzle
from solvers.search import OutOfTime

Layer: TypeAlias = dict[Position, tuple[int, Bitset]]
"""For each position: the fewest moves to it, and the pegs that can have moved last."""

_FIRST_WIDTH = 16
_WIDENING = 3
_MOST_KEPT = 700_000  # over all layers; this bounds the memory
_GUIDE_WIDTH = 1_000
_AT_STAKE = 100_000  # about the positions of a pass, all pruned by the guide's pagodas
_RECIPE = Recipe(pair=4, company=8, corner=8, pull=4, power=1, lean=0.5)
_MOVE_COST = 24  # in units of the recipe's score
_BATCH = 100


def fewest_moves(
    puzzle: Puzzle, goal: Goal, jumps: list[Jump], search: PegSearch
) -> tuple[list[Jump], bool]:
    """The shortest solution found, and whether it is proved that none is shorter."""
    if len(runs(jumps)) <= 1:
        return jumps, True
    if central_game.covers(puzzle, goal) and central_game.moves_to_win(puzzle.pegs) is not None:
        return _from_table(puzzle), True
    width, widest = _FIRST_WIDTH, _MOST_KEPT // len(puzzle.pegs)
    with suppress(OutOfTime):
        shortener = _Shortener(puzzle, goal, search)
        while width <= widest:
            jumps = shortener.beat(len(runs(jumps)), width) or jumps
            if shortener.complete:
                return jumps, True
            width *= _WIDENING
    return jumps, False


def _from_table(puzzle: Puzzle) -> list[Jump]:
    """Again and again, make a move after which the table asks for one move fewer."""
    jumps: list[Jump] = []
    while moves_left := central_game.moves_to_win(puzzle.pegs):
        runs_begun = [([jump], puzzle.after(jump)) for jump in puzzle.legal_jumps()]
        while central_game.moves_to_win(runs_begun[-1][1].pegs) != moves_left - 1:
            run, after = runs_begun.pop()
            runs_begun += [
                ([*run, jump], after.after(jump))
                for jump in after.legal_jumps()
                if jump[0] == run[-1][1]
            ]
        run, puzzle = runs_begun[-1]
        jumps += run
    return jumps


class _Shortener:
    def __init__(self, puzzle: Puzzle, goal: Goal, search: PegSearch) -> None:
        self.bits = bits = bitboard(puzzle.board)
        self.search = search
        self.start = bits.position_of(puzzle.pegs)
        goals = [hole for hole in open_holes(bits, self.start) if goal in ("any", hole)]
        self.ends = bits.position_of(goals)
        self.score = _RECIPE.score(bits, goals)
        self.complete = False
        """Whether the last pass dropped only positions that could not win."""

        # A short full search supplies the endgames, and pagodas that keep a pass on course.
        full_search = TwoEndedSearch(bits, self.start, [bits.bit[hole] for hole in goals], search)
        while not full_search.closed and len(full_search.narrower.edge) < _GUIDE_WIDTH:
            full_search.advance(_AT_STAKE)
        self.pagoda_filter = full_search.learner.full_filter(full_search.backward)
        self.endgames = [
            {bits.full ^ each for each in layer} for layer in full_search.backward.layers
        ]
        """By jumps left to make: the positions that can finish."""

    def beat(self, to_beat: int, width: int) -> list[Jump] | None:
        """One pass: a solution with fewer moves than `to_beat`, if it finds one."""
        self.complete = True
        layers: list[Layer] = [{self.start: (0, 0)}]
        for jumps_left in reversed(range(self.start.bit_count() - 1)):
            found = self._children(layers[-1])
            if jumps_left < len(self.endgames):
                hopeful = list(found.keys() & self.endgames[jumps_left])
            else:
                hopeful = self.pagoda_filter.passing(list(found))
            ranked = self._ranked(hopeful, found, to_beat)
            self.complete &= len(ranked) <= width
            layers.append({position: found[position] for position in ranked[:width]})
            self.search.backtracks += len(found) - len(layers[-1])
            if not ranked:
                return None
            if self.search.tracing:
                self._report(layers, to_beat)
        return self.bits.jumps_along(self._path(layers))

    def _children(self, layer: Layer) -> Layer:
        found: Layer = {}
        for batch in self.search.batches(list(layer), _BATCH):
            for position in batch:
                moves, movers = layer[position]
                for child in self.bits.children([position]):
                    cost = moves + (not movers & _jumper(position, child))
                    known = found.get(child)
                    if known is None or cost < known[0]:
                        found[child] = cost, child & ~position
                    elif cost == known[0]:
                        found[child] = cost, known[1] | child & ~position
        self.search.guesses += len(found)
        return found

    def _ranked(self, positions: list[Position], found: Layer, to_beat: int) -> list[Position]:
        """Best first, without those that must take too many moves."""
        by_rank: dict[int, list[Position]] = defaultdict(list)
        for batch in self.search.batches(positions, MOST_SCORED):
            for position, score in zip(batch, self.score(batch), strict=True):
                moves, movers = found[position]
                at_least = moves + self._moves_needed(position, movers)
                if at_least < to_beat:
                    by_rank[_MOVE_COST * at_least - score].append(position)
        return [position for rank in sorted(by_rank) for position in by_rank[rank]]

    def _moves_needed(self, position: Position, movers: Bitset) -> int:
        """A peg in a corner cannot be jumped: it begins a move, unless it runs on or stays."""
        cornered = position & self.bits.corners
        return max(0, cornered.bit_count() - bool(cornered & movers) - bool(cornered & self.ends))

    def _path(self, layers: list[Layer]) -> list[Position]:
        """Trace the best finish back. `mover` is where the jump before must have landed."""
        moves, end = min((moves, end) for end, (moves, _) in layers[-1].items())
        path, mover = [end], self.bits.full
        for layer in reversed(layers[:-1]):
            for parent in sorted(self.bits.parents(path[-1]) & layer.keys()):
                before, movers = layer[parent]
                runs_on = movers & _jumper(parent, path[-1])
                if path[-1] & ~parent & mover and before + (not runs_on) == moves:
                    break
            path.append(parent)
            moves, mover = before, runs_on or self.bits.full
        return path[::-1]

    def _report(self, layers: list[Layer], to_beat: int) -> None:
        position, (moves, _) = next(iter(layers[-1].items()))
        self.search.snapshot = lambda: self.bits.holes_of(position)
        note = "Seeking fewer than {} moves: the best of {:,} positions has taken {}"
        self.search.report("try", len(layers) - 1, note, to_beat, len(layers[-1]), moves)


def _jumper(position: Position, child: Position) -> Bitset:
    """The hole that the jumping peg left: the end of the line opposite its landing."""
    left = position & ~child
    lower = left & -left
    return lower if child > position else left ^ lower
