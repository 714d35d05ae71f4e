"""Help for a player that takes a search: checking entries, and the next word."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from solvers.crossword.board import Board
from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.diagnosis import Fault, diagnose
from solvers.crossword.fast.mistakes import Mistakes, find_mistakes, first_solution
from solvers.crossword.fast.position import Position
from solvers.crossword.fast.problem import Problem, problem_for
from solvers.crossword.fast.restarting_search import Engine
from solvers.crossword.puzzle import EMPTY, Cell, Letters, Puzzle
from solvers.crossword.result import Placement
from solvers.search import DEFAULT_TIME_LIMIT, Observer, OutOfTime
from solvers.text import counted
from solvers.wordlist import WordList

_EFFORT_FOR_A_PROOF = 50_000


@dataclass(frozen=True)
class EntryCheck:
    completable: bool | None
    """None if time ran out."""
    wrong: tuple[Cell, ...]
    """Entries to clear: the rest lead to a solution, and no one of these can stay with them."""
    reason: str


@dataclass(frozen=True)
class Hint:
    slot: int | None
    word: str | None
    """None if there is no word to give; the reason says why."""
    reason: str
    forced: bool = False
    wrong: tuple[Cell, ...] = ()


def check_entries(
    puzzle: Puzzle,
    entries: Letters,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    word_list: WordList | None = None,
    observer: Observer | None = None,
) -> EntryCheck:
    """Whether the entries are part of some solution and, if not, which are wrong."""
    search = _untraced(time_limit, observer)
    problem = problem_for(puzzle, entries, word_list)
    try:
        if first_solution(problem, search):
            return EntryCheck(True, (), "So far, so good: these letters lead to a solution.")
    except OutOfTime:
        return EntryCheck(None, (), "Time ran out before these letters could be checked.")
    return _judged(problem, search)


def hint(
    puzzle: Puzzle,
    entries: Letters,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    word_list: WordList | None = None,
    observer: Observer | None = None,
) -> Hint:
    """The next word, with the plainest reason there is for it."""
    search = _untraced(time_limit, observer)
    problem = problem_for(puzzle, entries, word_list)
    try:
        solution = first_solution(problem, search)
    except OutOfTime:
        return Hint(None, None, "Time ran out before a hint was found.")
    if solution is None:
        check = _judged(problem, search)
        return Hint(None, None, check.reason, wrong=check.wrong)
    board = Board.of(problem)
    to_come = [placement for placement in solution if placement.slot not in board.fill]
    if not to_come:
        return Hint(None, None, "The puzzle is solved.")
    with suppress(OutOfTime):
        if forced := _plainly_forced(problem, board, search) or _deeply_forced(
            problem, search, to_come
        ):
            return forced
    slot, word, _ = to_come[0]
    reason = (
        f"No word was found to be forced. {word} at {puzzle.slots[slot].name} leads to a solution."
    )
    return Hint(slot, word, reason)


def why_impossible(problem: Problem, search: CrosswordSearch) -> Fault:
    """Blame the entries or the puzzle, whichever is proved to be at fault."""
    if problem.letters == problem.puzzle.givens:
        return diagnose(problem, search)
    is_solvable, wrong = _mistakes(problem, search)
    if is_solvable is None:
        reason = (
            "No solution keeps what is entered. Time ran out before it was clear "
            "whether the puzzle has any solution."
        )
        conflict = next(Board.of(problem).conflicts(), None)
        return Fault(f"{reason} {conflict.reason}" if conflict else reason)
    if not is_solvable:
        reason, cells = diagnose(replace(problem, letters=problem.puzzle.givens), search)
        return Fault(f"This puzzle has no solution, whatever is entered. {reason}", cells)
    which = (
        f"{counted(len(wrong), 'of them is', 'of them are')} wrong."
        if wrong
        else "Time ran out before the wrong ones were found."
    )
    return Fault(f"The puzzle has a solution, but not with your letters. {which}", wrong)


def _mistakes(problem: Problem, search: CrosswordSearch) -> Mistakes:
    in_conflict = (cell for conflict in Board.of(problem).conflicts() for cell in conflict.cells)
    return find_mistakes(problem, search, in_conflict)


def _untraced(time_limit: float, observer: Observer | None) -> CrosswordSearch:
    search = CrosswordSearch(time_limit, observer)
    search.tracing = False
    return search


def _judged(problem: Problem, search: CrosswordSearch) -> EntryCheck:
    """For entries that are proved to lead to no solution."""
    is_solvable, wrong = _mistakes(problem, search)
    if is_solvable is None:
        reason = "These letters lead to no solution. Time ran out before any solution was found."
    elif not is_solvable:
        reason = "This puzzle has no solution, whatever is entered."
    elif not wrong:
        reason = "There is a mistake, but time ran out before it was found."
    else:
        reason = f"There is a mistake: {counted(len(wrong), 'letter is', 'letters are')} wrong."
    return EntryCheck(False, wrong, reason)


def _plainly_forced(problem: Problem, board: Board, search: CrosswordSearch) -> Hint | None:
    """A slot that only one word fits, or a word that fits only one slot."""
    open_slots = [index for index in range(len(board.slots)) if index not in board.fill]
    for index in open_slots:
        search.check_clock()
        word, *others = islice(board.fitting(index), 2)
        if not others:
            slot, pattern = board.slots[index], board.patterns[index]
            is_blank = not pattern.strip(EMPTY)
            why = f"has {counted(slot.length, 'letter')}" if is_blank else f"fits {pattern}"
            reason = f"{word} goes at {slot.name}: it is the only word left that {why}."
            return Hint(index, word, reason, forced=True)
    return _word_with_one_home(problem, board, search, open_slots)


def _word_with_one_home(
    problem: Problem, board: Board, search: CrosswordSearch, open_slots: list[int]
) -> Hint | None:
    homes: dict[str, list[int]] = defaultdict(list)
    for index in open_slots:
        search.check_clock()
        if board.slots[index].length in problem.exact_lengths:
            for word in board.fitting(index):
                if len(homes[word]) < 2:
                    homes[word].append(index)
    for word, (index, *others) in homes.items():
        if not others:
            reason = f"{word} goes at {board.slots[index].name}: it fits no other open slot."
            return Hint(index, word, reason, forced=True)
    return None


def _deeply_forced(
    problem: Problem, search: CrosswordSearch, to_come: list[Placement]
) -> Hint | None:
    """A word of the solution without which there is no solution."""
    graph = CrossingGraph(problem, search)
    opening = Position.opening(graph, search)
    engine = Engine(graph, search)
    doubtful: set[int] = set()
    solution = fill_of(to_come)
    with search.allowing(max(_EFFORT_FOR_A_PROOF, 3 * search.effort)):
        for slot, word in solution.items():
            if slot in doubtful:
                continue
            without = opening.copy()
            without.restrict(slot, ~graph.lexicon_of[slot].only(word))
            other = next(engine.solutions(without), None)
            if other is None:
                reason = (
                    f"{word} goes at {graph.slots[slot].name}: other words fit there, "
                    "but each leads to a clash among the words that cross."
                )
                return Hint(slot, word, reason, forced=True)
            doubtful.update(at for at, its_word, _ in other if solution.get(at) != its_word)
    return None
