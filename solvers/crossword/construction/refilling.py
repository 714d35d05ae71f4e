"""Fill some cells afresh, and keep the rest."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from solvers.crossword.construction.work import Construction, part_of
from solvers.crossword.puzzle import EMPTY, Cell, Fill, Letters, Puzzle, finished
from solvers.crossword.solver import solve
from solvers.errors import PuzzleError
from solvers.search import DEFAULT_TIME_LIMIT, Observer, Result, Search

_REACHES = (0, 1, 2, 3, 5, 8)
"""How far around the cells to rub out, in steps from cell to cell, before rubbing out all."""
_SECONDS_FOR_A_REACH = 2.0
_REACHES_TO_AVOID_WEAK_WORDS = 2


@dataclass(frozen=True, kw_only=True)
class Refill(Result):
    pencil: Letters = field(default_factory=dict)
    """When solved, all the letters that are not in ink."""
    new_entries: Fill = field(default_factory=dict)


def refill(
    work: Construction,
    cells: Iterable[Cell],
    *,
    widen: bool = False,
    unlike: Sequence[Letters] = (),
    seed: int = 0,
    time_limit: float = DEFAULT_TIME_LIMIT,
    observer: Observer | None = None,
) -> Refill:
    """New pencil for those of the cells that are not in ink; other empty cells stay empty.

    With `widen`, the pencil around them gives way too, as little as it must. The cells never get
    the letters that they have in one of `unlike`, the earlier pencils, of which the latest is last.
    """
    wanted = frozenset(cells).intersection(work.puzzle.cells).difference(work.puzzle.givens)
    if not wanted:
        raise PuzzleError("There is nothing to fill: those letters are all locked.")
    clock = Search[None](time_limit)
    refiller = _Refiller(work, wanted, unlike, seed, observer)
    *narrower, widest = _regions(work, wanted) if widen else [wanted]
    fills: list[Refill] = []
    for region in [*narrower, widest]:
        is_last_hope = region is widest and not fills
        seconds = (
            clock.seconds_left if is_last_hope else min(clock.seconds_left, _SECONDS_FOR_A_REACH)
        )
        outcome = refiller.fill(region, seconds)
        if outcome.status == "solved":
            fills.append(outcome)
            # Only a repair is choosy: a grid with gaps left needs the pencil that it has.
            is_final = not wanted <= work.pencil.keys() or len(fills) > _REACHES_TO_AVOID_WEAK_WORDS
            if is_final or not _weak_entries(work, outcome):
                break
    best = min(fills, key=lambda fill: _weak_entries(work, fill), default=outcome)
    return replace(best, stats=clock.stats)


def _weak_entries(work: Construction, fill: Refill) -> int:
    return sum(map(work.words.is_weak, fill.new_entries.values()))


def _regions(work: Construction, cells: frozenset[Cell]) -> list[frozenset[Cell]]:
    """The cells with ever more of the pencil around them."""
    loose = work.pencil.keys() - work.puzzle.givens.keys()
    near, regions = set(cells), []
    for reach in range(_REACHES[-1] + 1):
        if reach in _REACHES:
            regions.append(cells | (near & loose))
        near |= {other for cell in near for other in _neighbours(work.puzzle, cell)}
    return list(dict.fromkeys([*regions, cells | loose]))


def _neighbours(puzzle: Puzzle, cell: Cell) -> Iterator[Cell]:
    for slot, position in puzzle.slots_at[cell]:
        yield from puzzle.slots[slot].cells[max(position - 1, 0) : position + 2]


@dataclass(frozen=True)
class _Refiller:
    work: Construction
    wanted: frozenset[Cell]
    earlier: Sequence[Letters]
    seed: int
    observer: Observer | None

    def fill(self, region: Collection[Cell], seconds: float) -> Refill:
        """Slots that run on into empty cells are filled whole, to show that they can be."""
        work, puzzle, clock = self.work, self.work.puzzle, Search[None](max(seconds, 0))
        kept = {cell: letter for cell, letter in work.letters.items() if cell not in region}
        changing = {slot for cell in region for slot, _ in puzzle.slots_at[cell]}
        # Of a word that the constructor keeps twice, the solver sees one.
        staying = {word: slot for slot, word in finished(puzzle, kept).items()}
        part = part_of(puzzle, sorted({*changing, *staying.values()}), kept)
        grids = (part.draw({**pencil, **kept}) for pencil in self.earlier)
        unlike = [grid for grid in grids if EMPTY not in "".join(grid)]
        repeats: set[str] = set()
        while True:
            result = solve(
                part,
                word_list=work.words,
                exclude=[*work.exclude, *repeats],
                min_score=work.min_score,
                unlike=unlike,
                seed=self.seed,
                limit=1,
                time_limit=max(clock.seconds_left, 0),
                observer=self.observer,
            )
            if result.status != "solved" or result.grid is None:
                is_worn_out = repeats and result.status == "impossible"
                return (
                    _NO_OTHER if is_worn_out else Refill(status=result.status, reason=result.reason)
                )
            letters = {(row, column): result.grid[row][column] for row, column in part.cells}
            if not self._was_had(letters):
                return self._landed({cell: letters[cell] for cell in region})
            repeats.update(self._words_to_avoid(letters))

    def _was_had(self, letters: Letters) -> bool:
        return any(
            all(pencil.get(cell) == letters[cell] for cell in self.wanted)
            for pencil in self.earlier
        )

    def _words_to_avoid(self, letters: Letters) -> list[str]:
        """The solver can only avoid whole grids, and this one differed outside the cells wanted."""
        puzzle = self.work.puzzle
        through = {puzzle.slots[slot] for cell in self.wanted for slot, _ in puzzle.slots_at[cell]}
        settled = self.wanted.union(puzzle.givens)
        within = [slot for slot in through if settled.issuperset(slot.cells)]
        return [slot.pattern(letters) for slot in within or through]

    def _landed(self, written: Letters) -> Refill:
        work = self.work
        after = replace(work, pencil={**work.pencil, **written})
        new = {slot: word for slot, word in after.entries.items() if work.entries.get(slot) != word}
        return Refill(status="solved", pencil=after.pencil, new_entries=new)


_NO_OTHER = Refill(status="undecided", reason="No other fill was found than those you have had.")
