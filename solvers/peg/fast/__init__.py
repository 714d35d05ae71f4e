"""The fast strategy: the class test, then beam search and exhaustive search by turns.

The beams, ever wider, are good at finding a solution. The full search is good at showing that there
is none, and it also helps the beams: they start from one of its edges, end on the other, and
share its pagoda functions. Turns are measured in work, not time, so a solve is repeatable.
"""

from math import inf

from solvers.peg.board import Goal, Jump
from solvers.peg.fast import refutations
from solvers.peg.fast.beam import Beam
from solvers.peg.fast.beam_scores import Recipe, recipes
from solvers.peg.fast.bitboard import Bitboard, Position, bitboard
from solvers.peg.fast.clock import PegSearch
from solvers.peg.fast.frontier import Frontier
from solvers.peg.fast.pagoda_filter import PagodaFilter
from solvers.peg.fast.position_batch import Batch
from solvers.peg.fast.position_class import open_holes
from solvers.peg.fast.refutations import Refutation
from solvers.peg.fast.two_ended_search import TwoEndedSearch
from solvers.peg.puzzle import Puzzle
from solvers.search import Action

_FIRST_WIDTH = 4
_WIDENING = 1.5  # slow, since another recipe helps as often as more width
_EDGE_PER_WIDTH = 100
_FEW_VACANCIES = 3
_MOST_CHILDREN = 3_000_000  # were every jump legal in every position; this bounds the width

_WORK_PER_POSITION, _WORK_PER_BEAM_LAYER = 4, 300
_WARM_UP = 20_000  # until the beams have done this work, another is cheaper than a linear program
# The beams' work for each unit of the full search's. If that looks able to finish, they keep pace
# with it until they have had a part of what it will cost, and from then on get little.
_SHARE_IF_ENDLESS, _LEAST_SHARE = 5, 0.1
_PART_OF_FORECAST = 0.2

# Most of a failed beam is lost by this far along, but not yet obviously: a good place to learn.
_STUDY_DEPTH = 0.7
_STAKE_PER_WIDTH = 20


def decide(puzzle: Puzzle, goal: Goal, search: PegSearch) -> list[Jump] | Refutation:
    """A solution, or why there is none. Raises `OutOfTime`."""
    bits = bitboard(puzzle.board)
    start = bits.position_of(puzzle.pegs)
    allowed = open_holes(bits, start)
    goals = [bits.bit[hole] for hole in allowed if goal in ("any", hole)]
    if search.tracing:
        search.snapshot = lambda: puzzle.pegs
        note = "The position class leaves {} of {} holes open for the last peg"
        search.report("note" if goals else "reject", 0, note, len(allowed), len(bits.bit))
    if not goals:
        return refutations.wrong_class(puzzle.board, allowed)
    if start in goals:
        return []
    if puzzle.legal_jumps() and (path := Hunt(bits, start, goals, search).run()):
        return bits.jumps_along(path)
    return refutations.no_way(puzzle, goal, goals, search)


class Hunt:
    """The search of one position, a step at a time. It must have two pegs or more."""

    def __init__(
        self, bits: Bitboard, start: Position, goals: list[Position], search: PegSearch
    ) -> None:
        self.bits, self.search = bits, search
        self.full_search = TwoEndedSearch(bits, start, goals, search)
        self.beam_work = 0
        self.reversible = (bits.full ^ start).bit_count() <= _FEW_VACANCIES
        """Backwards, the start's empty holes are the pegs to leave; a score can aim for a few."""
        self.finished = False
        self.path: list[Position] | None = None
        """Once finished: the positions of a solution, or None if there is none."""
        self._turns, self._width = enumerate(recipes()), _FIRST_WIDTH
        self._lost: dict[str, Batch] = {}
        """For each end: a layer of the last beam that failed from there."""

    @property
    def work(self) -> int:
        return self.beam_work + self.full_search.work

    def run(self) -> list[Position] | None:
        while not self.finished:
            self.step()
        return self.path

    def step(self, expect_loss: bool = False) -> None:
        """One layer of the full search, or one beam. Beams are a waste on a lost position."""
        if self.full_search.closed:
            self.path, self.finished = self.full_search.join(), True
        elif not self.full_search.out_of_memory and (expect_loss or self._full_search_is_due()):
            self.full_search.advance()
        else:
            self._next_beam()

    def _next_beam(self) -> None:
        full_search, (turn, recipe) = self.full_search, next(self._turns)
        near = full_search.backward if turn % 2 and self.reversible else full_search.forward
        widest = _MOST_CHILDREN // len(self.bits.lines)
        # Choosing where to start costs a pass over the edge: too much for a narrow beam.
        width = min(max(self._width, len(near.edge) // _EDGE_PER_WIDTH), widest)
        self.path, exhaustive = self._beam(near, recipe, width)
        self.finished = bool(self.path) or exhaustive
        self._width = round(width * _WIDENING) + _FIRST_WIDTH

    def _full_search_is_due(self) -> bool:
        if self.beam_work <= _WARM_UP:
            return False
        work, forecast = self.full_search.work_after_next_step, self.full_search.forecast
        if forecast == inf:
            return self.beam_work >= _SHARE_IF_ENDLESS * work
        return self.beam_work >= max(min(work, _PART_OF_FORECAST * forecast), _LEAST_SHARE * work)

    def _beam(
        self, near: Frontier, recipe: Recipe, width: int
    ) -> tuple[list[Position] | None, bool]:
        """One beam across the gap: the solution it finds, and whether it left nothing out."""
        bits, search, far = self.bits, self.search, self.full_search.opposite(near)
        target = {hole for end in far.layers[0] for hole in bits.holes_of(bits.full ^ end)}
        pagoda_filter = self._filter_for_beam(near, far, width)
        score = recipe.score(bits, target or bits.bit, pagoda_filter.worth())
        beam = Beam(near, score, width, search)
        guesses, backtracks = search.guesses, search.backtracks
        note = "A beam from the {} keeps the best {:,} positions after each jump"
        self._show("note", beam, note, near.origin, width)

        path = None
        if self._cross(beam, pagoda_filter):
            path = beam.frontier.join(far, pagoda_filter.children(beam.frontier), search)
        if not path:
            made, layers = search.guesses - guesses, beam.frontier.layers[near.depth :]
            search.backtracks = backtracks + made
            self.beam_work += _WORK_PER_POSITION * made + _WORK_PER_BEAM_LAYER * len(layers)
            self.beam_work += len(near.edge) + len(far.edge)
            self._lost[near.origin] = layers[int(len(layers) * _STUDY_DEPTH)]
            self._show("undo", beam, "This beam found no way through")
        return path, not beam.dropped

    def _filter_for_beam(self, near: Frontier, far: Frontier, width: int) -> PagodaFilter:
        """With the pagodas that would have saved the last beam from its worst mistakes."""
        if self.beam_work <= _WARM_UP or near.origin not in self._lost:
            return PagodaFilter(far, self.search)
        learner, lost = self.full_search.learner, self._lost[near.origin]
        studied = learner.work
        pagoda_filter = learner.fitted_filter(lost, far, _STAKE_PER_WIDTH * width)
        self.beam_work += learner.work - studied
        return pagoda_filter

    def _cross(self, beam: Beam, pagoda_filter: PagodaFilter) -> bool:
        """Take the beam to within one jump of the far edge, unless it dies out first."""
        for _ in range(self.full_search.gap - 1):
            made = beam.advance(pagoda_filter.children(beam.frontier))
            if not made:
                return False
            kept = len(beam.frontier.edge)
            self.search.guesses += made
            self.search.backtracks += made - kept
            self._show("try", beam, "Kept the best {:,} of {:,}, such as this one", kept, made)
        return True

    def _show(self, action: Action, beam: Beam, note: str, *values: object) -> None:
        if self.search.tracing:
            self.search.snapshot = beam.frontier.snapshot(beam.frontier.edge[0])
            self.search.report(action, beam.frontier.depth, note, *values)
