"""Hints that spoil as little as possible."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from solvers.letterboxed.fast.playable_words import shipped_levels
from solvers.letterboxed.puzzle import Answer, Puzzle
from solvers.letterboxed.solver import DOUBTFUL_LEVEL, doubtful, solve
from solvers.search import DEFAULT_TIME_LIMIT, Observer
from solvers.text import counted, in_words, listed, upper

HINTS = ("Number of words", "Lengths", "First letters", "One word", "The whole answer")

Outline: TypeAlias = tuple[str, ...]
"""An answer as far as a player has seen it, with a `_` for each hidden letter."""

_HIDDEN = "_"


@dataclass(frozen=True)
class Advice:
    reach: str
    """How many more words will do, and whether that makes a shortest answer."""
    shown: Outline = ()
    """The played words, then the rest with `_` for each hidden letter. Empty before any step."""
    steps: int = 0
    """How many of the steps that were asked for there were to take."""
    next_step: str | None = None
    """What another would tell."""


class _Step(NamedTuple):
    name: str
    outline: Outline


def advise(
    puzzle: Puzzle,
    played: Sequence[str] = (),
    shown: Sequence[str] = (),
    steps: int = 0,
    *,
    exclude: Iterable[str] = (),
    time_limit: float = DEFAULT_TIME_LIMIT,
    observer: Observer | None = None,
) -> Advice:
    """Aims at the commonest of the shortest finishes, and tells `steps` more than was `shown`.

    What earlier advice has `shown` holds for as long as the played words leave it true.
    """
    best = partial(solve, puzzle, None, list(exclude), time_limit=time_limit / 2, observer=observer)
    finishes, turn = best(played), len(played)
    if not finishes.solutions:
        is_dead_end = bool(played) and finishes.status == "impossible"
        return Advice(f"{finishes.reason}{' Undo your last word.' * is_dead_end}")
    seen = tuple(map(upper, shown))
    answer = next((one for one in finishes.solutions if _agrees(one, seen)), finishes.solutions[0])
    if len(answer) == turn:
        return Advice("Nothing is left to play.")
    outline = _joined((*answer[:turn], *seen[turn:])) if _agrees(answer, seen) else ()
    taken = 0
    while (step := _next_step(answer, turn, outline)) and taken < steps:
        outline, taken = step.outline, taken + 1
    fewest = best(limit=0).fewest_words if played else len(answer)
    reach = _reach(len(answer) - turn, turn, fewest) + _warning(puzzle, answer[turn:])
    return Advice(reach, outline, taken, step.name if step else None)


def _agrees(answer: Answer, outline: Outline) -> bool:
    if list(map(len, answer)) != list(map(len, outline)):
        return False
    letters = zip("".join(answer), "".join(outline), strict=True)
    return all(seen in (letter, _HIDDEN) for letter, seen in letters)


def _next_step(answer: Answer, turn: int, outline: Outline) -> _Step | None:
    if not outline:
        blanks = (_HIDDEN * len(word) for word in answer[turn:])
        return _Step("Show lengths", _joined((*answer[:turn], *blanks)))
    if any(word.startswith(_HIDDEN) for word in outline):
        opened = (word[0] + seen[1:] for word, seen in zip(answer, outline, strict=True))
        return _Step("First letters", _joined(tuple(opened)))
    for number, seen in enumerate(outline):
        if (place := seen.find(_HIDDEN)) >= 0:
            more = seen[:place] + answer[number][place] + seen[place + 1 :]
            return _Step("One more letter", (*outline[:number], more, *outline[number + 1 :]))
    return None


def _joined(outline: Outline) -> Outline:
    """Two words share a letter, so it is shown in both or in neither."""
    words = [list(word) for word in outline]
    for before, after in pairwise(words):
        before[-1] = after[0] = after[0] if before[-1] == _HIDDEN else before[-1]
    return tuple(map("".join, words))


def _reach(more: int, played: int, fewest: int | None) -> str:
    will_do = f"{in_words(more, 'more word' if played else 'word').capitalize()} will do"
    if fewest is None:
        return f"{will_do}."
    if played + more > fewest:
        return f"{will_do}, but the best, {in_words(fewest)} in all, is now out of reach."
    if played:
        return f"{will_do}: {in_words(played + more)} in all, the best possible."
    return f"{will_do}, and that is the best possible."


def _warning(puzzle: Puzzle, words: Answer) -> str:
    if any(doubtful(puzzle, word) for word in words):
        return " It takes a rare word, which the NYT may reject."
    is_rare = max(map(shipped_levels().level, words)) >= DOUBTFUL_LEVEL
    return " It takes a rare word." * is_rare


def hint(words: Sequence[str], level: int) -> str:
    """Say as much about the words still to be played as `HINTS[level]` names."""
    return (
        f"It can be finished in {counted(len(words), 'word')}.",
        f"{listed([str(len(word)) for word in words])} letters.",
        " then ".join(word[0] + " _" * (len(word) - 1) for word in words),
        f"Play {words[0]}.",
        " – ".join(words),
    )[level]
