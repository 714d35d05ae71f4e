"""The fewest letters to give away so that a fill-in has one solution.

The starters must hit every rival solution: include a cell in which it differs from the answer.
So take the fewest cells that hit the rivals known so far, and ask the solver for more. Where that
is too hard, give plenty, and take back what the solver can do without.
"""

from collections import Counter
from math import prod

from solvers.bitsets import Bitset
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.puzzle import Cell, Letters, Puzzle
from solvers.crossword.worksheet.hitting_set import fewest_hitting
from solvers.crossword.worksheet.rivals import Rivals

_EFFORT_FOR_THE_FEWEST = 80_000
_EFFORT_FOR_A_PROOF = 40_000
_EFFORT_FOR_TAKING_BACK = 400_000
_EFFORT_FOR_A_QUICK_PROOF = 4000
_RIVALS_AT_A_TIME = 8


def starters_for(puzzle: Puzzle, answer: Letters, search: CrosswordSearch) -> Letters:
    rivals = Rivals(puzzle, answer, search)
    enough = search.effort + _EFFORT_FOR_THE_FEWEST
    while True:
        starters = fewest_hitting(rivals.known, search)
        if rivals.are_ruled_out(starters, _EFFORT_FOR_A_PROOF, _RIVALS_AT_A_TIME):
            return rivals.letters(starters)
        if search.effort > enough or not rivals.unhit(starters):
            break
    cells = [cell for cell in _most_telling_first(puzzle, answer) if not cell & rivals.clued]
    plenty = _plenty(starters, cells, rivals, search)
    given = [cell for cell in reversed(cells) if cell & plenty]
    return rivals.letters(_thinned(given, rivals, search))


def _most_telling_first(puzzle: Puzzle, answer: Letters) -> list[Bitset]:
    """A cell tells much if few words of the right length have its letter there."""
    lengths = Counter(map(len, puzzle.words))
    alike = Counter((len(word), *place) for word in puzzle.words for place in enumerate(word))

    def likelihood(cell: Cell) -> float:
        places = ((puzzle.slots[slot].length, at) for slot, at in puzzle.slots_at[cell])
        return prod(alike[length, at, answer[cell]] / lengths[length] for length, at in places)

    cells = puzzle.cells
    return [1 << at for at in sorted(range(len(cells)), key=lambda at: likelihood(cells[at]))]


def _plenty(
    starters: Bitset, cells: list[Bitset], rivals: Rivals, search: CrosswordSearch
) -> Bitset:
    """Add more and more, until a proof is quick. With every cell given, there is no rival."""
    step, everything = 1, sum(cells)
    while starters != everything and not rivals.are_ruled_out(
        starters, _EFFORT_FOR_A_QUICK_PROOF, _RIVALS_AT_A_TIME
    ):
        starters |= fewest_hitting(rivals.unhit(starters), search)
        starters |= sum([cell for cell in cells if not cell & starters][:step])
        step += 1 + step // 4
    return starters


def _thinned(given: list[Bitset], rivals: Rivals, search: CrosswordSearch) -> Bitset:
    """Take back several at a time while that works, and fewer when it does not."""
    starters, step, enough = sum(given), 1, search.effort + _EFFORT_FOR_TAKING_BACK
    while given and search.effort < enough:
        if rivals.are_ruled_out(fewer := starters - sum(given[:step]), _EFFORT_FOR_A_QUICK_PROOF):
            starters, given, step = fewer, given[step:], step + 1
        elif step > 1:
            step //= 2
        else:
            given = given[1:]
    return starters
