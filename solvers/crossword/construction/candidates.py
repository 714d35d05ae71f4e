"""The words that a constructor could put in one slot."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain, islice
from operator import and_
from typing import NamedTuple

from solvers.bitsets import everything, members
from solvers.crossword.construction.prospects import Trial
from solvers.crossword.construction.work import Construction
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.play import slot_at

_TRIED_FOR_EACH_SHOWN = 5


class Candidate(NamedTuple):
    word: str
    score: float
    is_weak: bool
    trouble: str
    """Words to follow the word, such as `leaves no word for 3 down`; or none."""
    weak_crossing: str = ""
    """The worst of the weak words that it would make across it, if it fits and would make any."""


@dataclass
class Candidates:
    """Every one agrees with the ink. Each group has the best first."""

    fitting: list[Candidate] = field(default_factory=list)
    """Those with which all other letters can stay; last, those that make a weak crossing."""
    disturbing: list[Candidate] = field(default_factory=list)
    """Those that take a refill of pencilled crossings, and of as few as may be."""
    ruinous: list[Candidate] = field(default_factory=list)
    """Those that leave another slot no word, or share a stem with another entry."""
    has_more: bool = False


def candidates_for(work: Construction, slot: int, limit: int = 50) -> Candidates:
    """Up to `limit` words that could go in a slot, and some that could not; none if it is inked."""
    cells, ink = slot_at(work.puzzle, slot).cells, work.puzzle.givens
    found = Candidates()
    if work.is_inked(slot):
        return found
    around = {cell: letter for cell, letter in work.pencil.items() if cell not in cells}
    in_ink = Trial(work, ink, slot)
    in_pencil = Trial(work, {**around, **ink}, slot) if around else in_ink
    welcome = reduce(and_, in_ink.welcome.values(), in_ink.matching)
    undisturbed, *disturbed = _by_misses(welcome, in_pencil.welcome.values())
    strong = everything(bisect_left(in_ink.words, True, key=work.words.is_weak))
    likeliest_first = [
        undisturbed,
        *(words & strong for words in disturbed),
        *(words & ~strong for words in disturbed),
        in_ink.matching & ~welcome,
    ]

    numbers = chain.from_iterable(map(members, likeliest_first))
    for number in islice(numbers, _TRIED_FOR_EACH_SHOWN * limit):
        word, only = in_ink.words[number], 1 << number
        trouble = _trouble(work, slot, in_ink, number)
        candidate = Candidate(word, work.words.scores[word], work.words.is_weak(word), trouble)
        if trouble:
            found.ruinous.append(candidate)
        elif in_pencil is in_ink or in_pencil.victim(only) is None:
            found.fitting.append(candidate._replace(weak_crossing=_weak_crossing(work, slot, word)))
        else:
            found.disturbing.append(candidate)
        if len(found.fitting) + len(found.disturbing) == limit:
            break
    found.fitting.sort(key=lambda one: bool(one.weak_crossing))
    found.disturbing.sort(key=lambda one: -one.score)
    found.ruinous = sorted(found.ruinous, key=lambda one: -one.score)[:limit]
    found.has_more = next(numbers, None) is not None
    return found


def _trouble(work: Construction, slot: int, trial: Trial, number: int) -> str:
    if (victim := trial.victim(1 << number)) is not None:
        return f"leaves no word for {work.puzzle.slots[victim].name}"
    return work.repetition(trial.words[number], slot)


def _weak_crossing(work: Construction, slot: int, word: str) -> str:
    puzzle = work.puzzle
    written = dict(zip(puzzle.slots[slot].cells, word, strict=True))
    letters = {**work.letters, **written}
    changed = (cell for cell in written if written[cell] != work.letters.get(cell))
    across_it = (other for cell in changed for other, _ in puzzle.slots_at[cell] if other != slot)
    made = (puzzle.slots[other].pattern(letters) for other in across_it)
    return min(filter(work.words.is_weak, made), key=work.words.scores.__getitem__, default="")


def _by_misses(words: WordSet, sets: Iterable[WordSet]) -> list[WordSet]:
    """The words that are in all the sets, then those missing from one, from two, and so on."""
    groups = [words]
    for wanted in sets:
        pairs = zip([*groups, 0], [0, *groups], strict=True)
        groups = [same & wanted | one_fewer & ~wanted for same, one_fewer in pairs]
    return groups
