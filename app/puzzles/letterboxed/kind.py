"""Letter Boxed as a `Kind`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from app.frames import Frame
from app.puzzle_kind import Kind
from app.puzzles.letterboxed import browsing, coaching, stored_days
from app.puzzles.letterboxed.course import LetterBoxedCourse
from app.puzzles.letterboxed.drawing import BoxPainter, Picture
from app.puzzles.letterboxed.options import ApiOptions, PageOptions, words_in
from app.rendering import render
from app.storage.library import Library
from app.word_lists import ParsedWords
from solvers import Observer, TooLargeError, WordList, letterboxed
from solvers.letterboxed import Puzzle, Result
from solvers.limits import MAX_PUZZLE_BYTES, MEGABYTE
from solvers.text import counted

_FOUR_SIDES = re.compile(r"([a-z]{3}[\s,;/-]{0,4}){4}", re.IGNORECASE)
_LONGEST_TYPED = 10_000


def _drawable(puzzle: Puzzle, words: ParsedWords) -> ParsedWords:
    """They may be as many as a puzzle's own dictionary could hold."""
    drawable = words.narrowed(re.compile(puzzle.word_pattern).fullmatch)
    if sum(len(group) for _, group in drawable.by_level) > MAX_PUZZLE_BYTES:
        raise TooLargeError(
            "The list's words that can be drawn on this box come to more than the limit of "
            f"{MAX_PUZZLE_BYTES // MEGABYTE} MB."
        )
    return drawable


def _own_words(puzzle: Puzzle, options: PageOptions) -> WordList | None:
    return _drawable(puzzle, options.words).word_list if options.words else None


class LetterBoxed(Kind[Puzzle, PageOptions, Result]):
    name = "letterboxed"
    title = "Letter Boxed"
    a_puzzle = "a Letter Boxed puzzle"
    strategies = MappingProxyType(
        {
            "fast": "Whole words at a time. Finds every shortest answer.",
            "backtrack": "One letter at a time, taking letters back at dead ends.",
            "greedy": "Plays the best-scoring word next. Quick, but may use more words.",
        }
    )
    api_options = ApiOptions
    page_options = PageOptions
    tasks = MappingProxyType(
        {"browse": browsing.browse, "hint": coaching.hint, "finish": coaching.finish}
    )
    stylesheets = ("/static/letterboxed/style.css",)
    course = LetterBoxedCourse()

    def parse(self, data: str | bytes, options: PageOptions) -> Puzzle:
        return letterboxed.parse(data, reading=options.reading)

    def claims(self, text: str) -> bool:
        return bool(_FOUR_SIDES.fullmatch(text)) or '"sides"' in text or "window.gameData" in text

    def check(self, puzzle: Puzzle, options: PageOptions) -> None:
        letterboxed.check_options(
            options.strategy, options.objective, options.limit, options.weights, options.order
        )
        if options.played:
            letterboxed.check_words(puzzle, options.played, _own_words(puzzle, options))

    def recognised(
        self, text: str, options: Mapping[str, Any], library: Library
    ) -> tuple[str, str] | None:
        if options["words"] is not None or len(text) > _LONGEST_TYPED:
            return None
        day = stored_days.day_of(letterboxed.parse(text, reading=options["reading"]), library)
        if day is None or stored_days.not_accepted(day, options["played"]):
            return None
        notice = f"This is the NYT's puzzle of {day.date}, so that day's own words are used."
        return letterboxed.to_json(day), notice

    def for_worker(
        self, puzzle: Puzzle, text: str, options: PageOptions
    ) -> tuple[str, PageOptions]:
        words = options.words and _drawable(puzzle, options.words)
        return text, options.model_copy(update={"words": words})

    def solve(self, puzzle: Puzzle, options: PageOptions, observer: Observer | None) -> Result:
        words, is_command_line = _own_words(puzzle, options), observer is None
        if words is None and puzzle.dictionary is None and is_command_line:
            # For a single solve, a scan of the list is quicker than an index.
            playable = WordList.default().matching(puzzle.word_pattern)
            puzzle = replace(puzzle, dictionary=tuple(playable), date=None, nyt_answer=())
        return letterboxed.solve(
            puzzle,
            words,
            options.exclude,
            options.played,
            options.limit,
            strategy=options.strategy,
            time_limit=options.time_limit,
            objective=options.objective,
            weights=options.weights,
            order=options.order,
            observer=observer,
        )

    def painter(self, puzzle: Puzzle, options: PageOptions) -> BoxPainter:
        return BoxPainter(puzzle, options.played)

    def summary(
        self, puzzle: Puzzle, options: PageOptions, result: Result, observer: Observer
    ) -> str:
        context, size = browsing.context(puzzle, options), browsing.ANSWERS_A_PAGE
        return render("letterboxed/result.html", result=result, size=size, **context)

    def replay(self, puzzle: Puzzle, options: PageOptions) -> tuple[Iterable[Frame], str]:
        painter = self.painter(puzzle, options)
        return painter.paint_answer(painter.drawable(words_in(options.answer))), ""

    def headline(self, puzzle: Puzzle, result: Result) -> str:
        return " – ".join(result.solutions[0]) if result.solutions else result.status.capitalize()

    def as_text(self, puzzle: Puzzle, result: Result) -> str:
        lines = [*_box_as_text(puzzle), ""]
        if not result.solutions:
            return "\n".join([*lines, result.reason or ""])
        best = result.solutions[0]
        lines += [" - ".join(best), counted(len(best), "word")]
        if result.total and result.total > 1:
            lines[-1] += f"; the best of {result.total:,} such answers"
        if doubts := [word for word in best if letterboxed.doubtful(puzzle, word)]:
            lines.append(f"The NYT may reject {', '.join(doubts)}.")
        if result.safe_answer:
            lines.append(f"A safer answer is {' - '.join(result.safe_answer)}.")
        return "\n".join(lines)

    def card(self) -> str:
        return render("letterboxed/card.html", picture=Picture(letterboxed.EXAMPLE))

    def warm_up(self) -> None:
        letterboxed.solve(letterboxed.EXAMPLE)


def _box_as_text(puzzle: Puzzle) -> list[str]:
    if len(puzzle.sides) != 4:
        return [f"Side {number}: {' '.join(side)}" for number, side in enumerate(puzzle.sides, 1)]
    top, right, bottom, left = puzzle.sides
    inside = 4 * len(top) - 1
    edge = f"  +{'-' * inside}+"
    middle = [f"{one} |{' ' * inside}| {other}" for one, other in zip(left, right, strict=True)]
    return [f"    {'   '.join(top)}", edge, *middle, edge, f"    {'   '.join(bottom)}"]


KIND = LetterBoxed()
