"""Why a puzzle has no solution, in terms that help to find the typo."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.problem import Problem
from solvers.crossword.fast.restarting_search import Engine
from solvers.crossword.puzzle import EMPTY, Cell, Fill, Slot, cell_name
from solvers.search import OutOfTime
from solvers.text import counted, listed

_EFFORT_IN_ALL = 60_000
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


def diagnose(problem: Problem, search: CrosswordSearch) -> Fault:
    """Explain a puzzle that is proved impossible, as well as the time left allows."""
    fault = shortage(problem)
    with suppress(OutOfTime):
        graph = CrossingGraph(problem, search)
        opening = Position.opening(graph, search)
        plain = fault or _misfit(opening) or _bad_crossing(opening)
        fault = plain or _first_dead_end(opening)
        if problem.puzzle.words and (near_miss := _near_miss(opening, fault)):
            lead = plain.reason if plain else "The words cannot all be placed."
            fault = Fault(f"{lead} {near_miss.reason}", near_miss.cells)
    return fault or Fault("Every way of placing the words ends in a clash.")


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


def _near_miss(opening: Position, fault: Fault | None) -> Fault | None:
    """Look for one slot without which all is well: a typo is in it, or in a word across it."""
    graph, search = opening.graph, opening.search
    puzzle = graph.problem.puzzle
    suspects = _suspects(graph)
    marked = {slot for cell in (fault.cells if fault else ()) for slot, _ in puzzle.slots_at[cell]}
    engine = Engine(graph, search)
    blame = engine.slot_chooser.blame
    with search.allowing(_EFFORT_IN_ALL):
        for _ in range(min(len(suspects), _MOST_SUSPECTS)):
            # Each failure points at where the trouble lies, and so at the next suspect.
            slot = max(suspects, key=lambda suspect: (suspect in marked, blame[suspect]))
            suspects.remove(slot)
            start = opening.copy()
            start.leave_out(slot)
            if placements := next(engine.solutions(start), None):
                return _describe_gap(graph.problem, puzzle.slots[slot], fill_of(placements))
    return None


def _suspects(graph: CrossingGraph) -> list[int]:
    """The slots without any one of which there would be words enough."""
    missing = {
        length: max(0, len(slots) - graph.problem.supply(length))
        for length, slots in graph.slots_of_length.items()
    }
    total = sum(missing.values())
    return [slot for slot, length in enumerate(graph.lengths) if missing[length] == total < 2]


def _describe_gap(problem: Problem, slot: Slot, fill: Fill) -> Fault:
    letters = {**problem.letters, **problem.puzzle.letters_of(fill)}
    pattern = slot.pattern(letters)
    reason = f"All the rest can be filled in, but then {slot.name} reads {pattern}"
    left_over = list(Counter(problem.puzzle.words) - Counter(fill.values()))
    if not left_over:
        return Fault(f"{reason}, and no word is left.", slot.cells)

    def clashes(word: str) -> tuple[Cell, ...]:
        if len(word) != slot.length:
            return slot.cells
        pairs = zip(slot.cells, pattern, word, strict=True)
        return tuple(cell for cell, known, letter in pairs if known not in (EMPTY, letter))

    word = min(left_over, key=lambda word: len(clashes(word)))
    cells = clashes(word)
    reason += f", and the {'word' if len(left_over) == 1 else 'nearest word'} left over is {word}."
    crossers = [fill[at] for at, _ in problem.puzzle.slots_at[cells[0]] if at in fill]
    if len(cells) == 1 and cells[0] not in problem.letters and crossers:
        reason += f" Check the spelling of {word} and {crossers[0]}."
    return Fault(reason, cells)


def _cells_of(slots: Iterable[Slot]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for slot in slots for cell in slot.cells}))


def _a_few_of(words: Sequence[str]) -> str:
    named, others = words[:_MOST_NAMED], words[_MOST_NAMED:]
    return listed([*named, counted(len(others), "other word")] if others else named, "or")
