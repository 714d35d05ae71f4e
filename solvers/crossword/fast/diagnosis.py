"""Why a puzzle has no solution, in terms that help to find the typo."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.close_fills import close_fills
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.fill_in import FillInEngine
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.problem import Problem
from solvers.crossword.fast.slips import Slip, slips_in
from solvers.crossword.puzzle import Cell, Fill, Slot, cell_name
from solvers.search import OutOfTime
from solvers.text import counted, listed

_EFFORT_FOR_ONE_SLIP = 60_000
_EFFORT_FOR_SEVERAL_SLIPS = 60_000
_EFFORT_FOR_A_SECOND_OPINION = 10_000
_MOST_GAPS = 6
_MOST_LARGE_SLIPS = 3
_MOST_SUSPECTS = 200
_MOST_NAMED = 6


class Fault(NamedTuple):
    reason: str
    cells: tuple[Cell, ...] = ()


def shortage(problem: Problem) -> Fault | None:
    """More slots of some length than there are words for them."""
    slots, wanted = problem.puzzle.slots, problem.demand
    short = [length for length in sorted(wanted) if problem.supply(length) < wanted[length]]
    if not short:
        return None
    length, supply = short[0], problem.supply(short[0])
    words = counted(supply, "such word") if supply else "no such words"
    reason = (
        f"There {'is' if wanted[length] == 1 else 'are'} {counted(wanted[length], 'slot')} of "
        f"{counted(length, 'letter')}, but {words}."
    )
    if unwanted := [word for word in problem.puzzle.words if len(word) not in wanted]:
        reason += f" No slot has the length of {_a_few_of(unwanted)}."
    return Fault(reason, _cells_of(slot for slot in slots if slot.length == length))


def narrowing(problem: Problem) -> str:
    """What to add to a reason that holds only for the words on offer."""
    cuts, left_out = problem.cuts, []
    if excluded := sorted(word for cut in cuts.values() for word in cut.excluded):
        left_out.append(f"{_a_few_of(excluded)}, which you excluded")
    if any(cut.end + len(cut.spared) < len(problem.words[n]) for n, cut in cuts.items()):
        left_out.append(f"the words under the minimum score of {problem.wishes.min_score:g}")
    return f" That is without {', and without '.join(left_out)}." if left_out else ""


def diagnose(problem: Problem, search: CrosswordSearch) -> Fault:
    """Explain a puzzle that is proved impossible, as well as the time left allows."""
    plain = fault = shortage(problem)
    accounts = []
    with suppress(OutOfTime):
        opening = Position.opening(CrossingGraph(problem, search), search)
        fault = plain = plain or _misfit(opening) or _bad_crossing(opening)
        fault = plain or _first_dead_end(opening)
        for fill in _near_misses(opening, fault) if problem.puzzle.words else ():
            if _is_credible(slips := slips_in(fill, problem), problem):
                accounts.append(slips)
    if accounts:
        reason, cells = _likeliest(accounts)
        lead = plain.reason if plain else "The words cannot all be placed."
        return Fault(f"{lead} {reason}", cells)
    return fault or Fault("Every way of placing the words ends in a clash.")


def _is_credible(slips: Sequence[Slip], problem: Problem) -> bool:
    """With much amiss, the fill has gone astray or the list is another grid's."""
    if len(slips) > (len(problem.puzzle.slots) + 1) // 2:
        return False
    return len(slips) <= _MOST_LARGE_SLIPS or all(slip.edits <= 2 for slip in slips)


def _likeliest(accounts: Sequence[Sequence[Slip]]) -> Fault:
    """Tell the account that takes the fewest edits, and name the words in any that take no more."""
    edits = [sum(slip.edits for slip in slips) for slips in accounts]
    best, *as_good = (one for one, n in zip(accounts, edits, strict=True) if n == min(edits))
    findings = " Also, ".join(slip.finding for slip in best)
    reason = f"All the rest can be filled in, but then {findings}"
    named = {word for slip in best for word in slip.suspects}
    if others := {word for slips in as_good for slip in slips for word in slip.suspects} - named:
        reason += f" Or the slip may be in {_a_few_of(sorted(others))}."
    return Fault(reason, tuple(dict.fromkeys(cell for slip in best for cell in slip.cells)))


def _misfit(opening: Position) -> Fault | None:
    problem = opening.graph.problem
    for slot, words in zip(problem.puzzle.slots, opening.domains, strict=True):
        if not words:
            pattern = slot.pattern(problem.letters)
            return Fault(f"No word fits {slot.name}, which reads {pattern}.", slot.cells)
    return None


def _bad_crossing(opening: Position) -> Fault | None:
    graph = opening.graph
    letters = opening.letters.copy()
    for slot, links in enumerate(graph.links):
        opening.search.check_clock()
        for link in links:
            letters[link.crossing] = link.column.letters_of(
                opening.domains[slot], letters[link.crossing]
            )
            if not letters[link.crossing]:
                cell = graph.crossings[link.crossing]
                names = [graph.slots[at].name for at in graph.slots_through[link.crossing]]
                reason = f"No words for {listed(names)} agree on a letter at {cell_name(cell)}."
                return Fault(reason, (cell,))
    return None


def _first_dead_end(opening: Position) -> Fault | None:
    """A contradiction that needs no guess."""
    try:
        opening.copy().settle()
    except DeadEnd as dead_end:
        cells = () if dead_end.slot is None else opening.graph.slots[dead_end.slot].cells
        return Fault(f"The crossings leave {dead_end.what_is_left(opening.graph)}.", cells)
    return None


def _near_misses(opening: Position, fault: Fault | None) -> Iterator[Fill]:
    search = opening.search
    most_gaps, effort = _MOST_GAPS, _EFFORT_FOR_SEVERAL_SLIPS
    if (fill := _all_but_one_slot(opening, fault)) is not None:
        yield fill
        most_gaps, effort = 1, _EFFORT_FOR_A_SECOND_OPINION
    with search.allowing(effort):
        for fill in close_fills(opening.graph, search, most_gaps):
            yield fill
            search.check_clock()


def _all_but_one_slot(opening: Position, fault: Fault | None) -> Fill | None:
    """Look for one slot without which all is well: a typo is in it, or in a word across it."""
    graph, search = opening.graph, opening.search
    puzzle = graph.problem.puzzle
    suspects = _suspects(graph)
    marked = {slot for cell in (fault.cells if fault else ()) for slot, _ in puzzle.slots_at[cell]}
    engine = FillInEngine(graph, search)
    with search.allowing(_EFFORT_FOR_ONE_SLIP):
        for _ in range(min(len(suspects), _MOST_SUSPECTS)):
            # Each failure points at where the trouble lies, and so at the next suspect.
            slot = max(suspects, key=lambda suspect: (suspect in marked, search.suspicion[suspect]))
            suspects.remove(slot)
            start = opening.copy()
            start.leave_out(slot)
            if placements := next(engine.solutions(start), None):
                return fill_of(placements)
    return None


def _suspects(graph: CrossingGraph) -> list[int]:
    """The slots without any one of which there would be words enough."""
    missing = {
        length: max(0, len(slots) - graph.problem.supply(length))
        for length, slots in graph.slots_of_length.items()
    }
    total = sum(missing.values())
    return [slot for slot, length in enumerate(graph.lengths) if missing[length] == total < 2]


def _cells_of(slots: Iterable[Slot]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for slot in slots for cell in slot.cells}))


def _a_few_of(words: Sequence[str]) -> str:
    named, others = words[:_MOST_NAMED], words[_MOST_NAMED:]
    return listed([*named, counted(len(others), "other word")] if others else named, "or")
