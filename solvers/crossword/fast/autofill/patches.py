"""Which words to rub out around one that is to be bettered."""

from heapq import heappop, heappush
from random import Random

from solvers.crossword.fast.problem import Problem


def patch_around(problem: Problem, target: int, size: int, random: Random) -> list[int]:
    """The slots through the target's cells, and through those of a ragged blob around them.

    The blob grows until there are `size` slots, or until given letters hem it in.
    """
    slots, slots_at = problem.puzzle.slots, problem.puzzle.slots_at
    frontier = sorted((0.0, cell) for cell in slots[target].cells)
    patch, seen = {target}, set(problem.letters)
    while frontier and len(patch) < size:
        distance, cell = heappop(frontier)
        if cell in seen:
            continue
        seen.add(cell)
        for slot, at in slots_at[cell]:
            patch.add(slot)
            for neighbour in slots[slot].cells[max(at - 1, 0) : at + 2]:
                if neighbour not in seen:
                    heappush(frontier, (distance + 1 + random.random(), neighbour))
    return sorted(patch)
