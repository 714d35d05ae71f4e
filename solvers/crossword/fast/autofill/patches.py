"""Rub out part of a fill: which words go, and the position that is left."""

from heapq import heappop, heappush
from random import Random

from solvers.crossword.fast.position import CLOSED, Position
from solvers.crossword.fast.problem import Problem
from solvers.crossword.puzzle import Fill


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


def keeping(opening: Position, kept: Fill) -> Position:
    """The position with only these words, yet to be settled. They are not among its `placed`.

    They are known to agree, so this is far quicker than placing each of them again.
    """
    graph, position = opening.graph, opening.copy()
    if position.stem_rule:
        position.stems = position.stem_rule.stems_of(kept)
    for slot, word in kept.items():
        position.sizes[slot] = CLOSED
        position.unused[len(word)] ^= graph.lexicon_of[slot].only(word)
        for crossing, at, _, _, others in graph.links[slot]:
            position.letters[crossing] = graph.alphabet[word[at]]
            for other, column in others:
                if other not in kept:
                    position.restrict(other, column.by_letter.get(word[at], 0))
    return position
