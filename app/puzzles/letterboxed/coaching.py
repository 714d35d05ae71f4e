"""What a player is told: hints during a game, and how it went at the finish."""

from dataclasses import dataclass
from functools import partial

from app.puzzles.letterboxed.options import PageOptions
from app.rendering import render
from solvers import Observer, PuzzleError, letterboxed
from solvers.letterboxed import Puzzle, Result
from solvers.text import counted

_MOST_COUNTED = 1000
_USUAL_BEST = 2


def hint(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    advice = letterboxed.advise(
        puzzle,
        options.played,
        options.shown,
        options.hint,
        exclude=options.exclude,
        time_limit=options.time_limit,
        observer=observer,
    )
    return render("letterboxed/hint.html", advice=advice, turn=len(options.played))


@dataclass(frozen=True)
class Finish:
    puzzle: Puzzle
    words: list[str]
    hints: int
    by_words: Result
    by_letters: Result

    @property
    def is_best(self) -> bool:
        return len(self.words) == self.by_words.fewest_words

    @property
    def goal(self) -> int | None:
        """How many words to try for next. One, even if it can be done, comes after two."""
        fewest = self.by_words.fewest_words
        if fewest is None or self.is_best:
            return None
        return max(fewest, _USUAL_BEST) if len(self.words) > _USUAL_BEST else fewest

    @property
    def against_par(self) -> str:
        if not self.puzzle.par:
            return ""
        over = len(self.words) - self.puzzle.par
        return f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "on par"

    @property
    def hints_used(self) -> str:
        return counted(self.hints, "hint") if self.hints else "no hints"

    @property
    def share_text(self) -> str:
        """It has no letter of any word, and no length."""
        score = [counted(len(self.words), "word") + " ⭐" * self.is_best, self.against_par]
        score.append(self.hints_used)
        name = self.puzzle.date or self.puzzle.name
        return f"Letter Boxed {name}\n{', '.join(filter(None, score))}"


def finish(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    if puzzle.unused(options.played):
        raise PuzzleError("This game is not finished: some letters are still unused.")
    best = partial(letterboxed.solve, puzzle, time_limit=options.time_limit / 2, observer=observer)
    by_words, by_letters = (
        best(limit=_MOST_COUNTED, objective=one) for one in letterboxed.OBJECTIVES
    )
    outcome = Finish(puzzle, options.played, options.hints, by_words, by_letters)
    return render("letterboxed/finish.html", finish=outcome)
