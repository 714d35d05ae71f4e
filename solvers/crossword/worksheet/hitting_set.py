"""The fewest members that leave none of some sets untouched, by branch and bound."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from solvers.bitsets import Bitset, members
from solvers.crossword.fast.clock import CrosswordSearch

_EFFORT_FOR_A_GROUP = 3000


def fewest_hitting(sets: Iterable[Bitset], search: CrosswordSearch) -> Bitset:
    """A set that meets each of these: a smallest one, unless the effort for that runs out."""
    chosen = 0
    for group in _overlapping(sets):
        best = _greedy(group, search)
        with search.allowing(_EFFORT_FOR_A_GROUP):
            while (better := _within(best.bit_count() - 1, group, search)) is not None:
                best = better
        chosen |= best
    return chosen


def _overlapping(sets: Iterable[Bitset]) -> Iterator[list[Bitset]]:
    """The sets in groups that share no member."""
    rest = list(dict.fromkeys(sets))
    while rest:
        reached, before = rest[0], 0
        while reached != before:
            before = reached
            for one in rest:
                if one & reached:
                    reached |= one
        yield [one for one in rest if one & reached]
        rest = [one for one in rest if not one & reached]


def _greedy(sets: Sequence[Bitset], search: CrosswordSearch) -> Bitset:
    chosen, rest = 0, sets
    hits = Counter(member for one in sets for member in members(one))
    while rest:
        search.check_clock()
        bit = 1 << max(hits, key=hits.__getitem__)
        hits.subtract(member for one in rest if one & bit for member in members(one))
        chosen, rest = chosen | bit, [one for one in rest if not one & bit]
    for member in members(chosen):
        if all(one & chosen != 1 << member for one in sets):
            chosen ^= 1 << member
    return chosen


def _within(most: int, sets: Sequence[Bitset], search: CrosswordSearch) -> Bitset | None:
    """A hitting set of at most this size, if there is one."""
    if not sets:
        return 0
    for _ in range(1 + len(sets) // 20):
        search.check_clock()
    sets = sorted(sets, key=int.bit_count)
    if not sets[0] or _disjoint_count(sets) > most:
        return None
    tried: list[list[Bitset]] = []
    for member in members(sets[0]):
        bit = 1 << member
        rest = [one for one in sets if not one & bit]
        if rest not in tried:  # the letters of one word often do just the same
            tried.append(rest)
            if (others := _within(most - 1, rest, search)) is not None:
                return others | bit
        sets = [one & ~bit for one in sets]
    return None


def _disjoint_count(sets: Sequence[Bitset]) -> int:
    """Sets that share no member need one each."""
    count = used = 0
    for one in sets:
        if not one & used:
            count, used = count + 1, used | one
    return count
