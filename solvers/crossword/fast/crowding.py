"""How tightly knit the part of the grid around each slot is."""

from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph

_ROUNDS = 60


def crowding(graph: CrossingGraph, search: CrosswordSearch) -> list[float]:
    """Crossings per slot in the densest cluster that each slot belongs to.

    Every crossing shares a load of 1 between its two slots, and keeps moving it to the lighter
    one. Load drains out of a cluster until only its inner crossings are left to weigh on it.
    """
    pairs = [slots[:2] for slots in graph.slots_through]
    loads = [0.0] * len(graph.slots)
    for first, second in pairs:
        loads[first] += 0.5
        loads[second] += 0.5
    firsts_shares = [0.5] * len(pairs)
    for _ in range(_ROUNDS):
        for crossing, (first, second) in enumerate(pairs):
            if not crossing % 1000:
                search.check_clock()
            before = firsts_shares[crossing]
            after = min(1.0, max(0.0, before + (loads[second] - loads[first]) / 2))
            firsts_shares[crossing] = after
            loads[first] += after - before
            loads[second] -= after - before
    return loads
