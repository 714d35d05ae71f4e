"""Letter Boxed as a `Kind`."""

import re
from collections.abc import Iterable
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from app.frames import Frame
from app.puzzle_kind import Kind, Options
from app.puzzles.letterboxed.drawing import BoxPainter, Picture
from app.rendering import render
from app.word_lists import WordsOption
from solvers import Observer, WordList, letterboxed
from solvers.letterboxed import Page, Puzzle, Result
from solvers.text import counted, upper

ANSWERS_A_PAGE = 20
WORDS_A_PAGE = 150
_MAX_OFFSET = 200_000  # ranking holds every answer before the page in memory
_FOUR_SIDES = re.compile(r"([a-z]{3}[\s,;/-]{0,4}){4}", re.IGNORECASE)


_Word = Annotated[str, AfterValidator(lambda word: upper(word.strip()))]


class _CommonOptions(Options):
    list_reading: str | None = None
    exclude: list[_Word] = Field(default=[], max_length=10_000)
    played: list[_Word] = Field(default=[], max_length=100)
    limit: int = Field(default=100, ge=0, le=10_000)
    objective: str = "fewest_words"
    weights: list[float] = Field(default=list(letterboxed.Weights()))


class ApiOptions(_CommonOptions):
    words: str | list[str] | None = None


class PageOptions(_CommonOptions):
    words: WordsOption = None
    length: int = Field(default=2, ge=0, le=100)
    """Of the answers to browse; 0 browses the playable words."""
    offset: int = Field(default=0, ge=0, le=_MAX_OFFSET)
    hint: int = Field(default=0, ge=0, lt=len(letterboxed.HINTS))
    answer: str = Field(default="", max_length=1000)
    """To replay: words parted by commas."""


def words_in(text: str) -> tuple[str, ...]:
    return tuple(upper(text).replace(",", " ").split())[:100]


def _own_words(options: PageOptions) -> WordList | None:
    return options.words.word_list if options.words else None


def _solve(puzzle: Puzzle, options: PageOptions, observer: Observer | None) -> Result:
    words = _own_words(options)
    is_command_line = observer is None
    if words is None and puzzle.dictionary is None and is_command_line:
        words = WordList.default()
    if words is not None:  # for a single solve, a scan of the list is quicker than an index
        words = words.matching(puzzle.word_pattern)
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
        observer=observer,
    )


def _context(puzzle: Puzzle, options: PageOptions) -> dict[str, Any]:
    return {"puzzle": puzzle, "options": options, "doubtful": partial(letterboxed.doubtful, puzzle)}


def _browse(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    offset = options.offset
    if options.length:
        size = ANSWERS_A_PAGE
        page = letterboxed.browse(
            puzzle,
            options.length,
            exclude=options.exclude,
            played=options.played,
            offset=offset,
            limit=size,
            time_limit=options.time_limit,
            observer=observer,
        )
    else:
        size = WORDS_A_PAGE
        banned = set(options.exclude)
        words = [word for word in letterboxed.playable_words(puzzle) if word not in banned]
        page = Page([(word,) for word in words[offset : offset + size]], len(words))
    listing = {"page": page, "length": options.length, "offset": offset, "size": size}
    return render("letterboxed/browse.html", **listing, **_context(puzzle, options))


def _hint(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    result = _solve(puzzle, options, observer)
    rest = result.solutions[0][len(options.played) :] if result.solutions else ()
    levels = range(options.hint + 1) if rest else ()
    return render(
        "letterboxed/hint.html",
        result=result,
        names=letterboxed.HINTS,
        hints=[letterboxed.hint(rest, level) for level in levels],
    )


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
    tasks = MappingProxyType({"browse": _browse, "hint": _hint})
    stylesheets = ("/static/letterboxed/style.css",)

    def parse(self, data: str | bytes, options: PageOptions) -> Puzzle:
        return letterboxed.parse(data, reading=options.reading)

    def claims(self, text: str) -> bool:
        return bool(_FOUR_SIDES.fullmatch(text)) or '"sides"' in text or "window.gameData" in text

    def check(self, puzzle: Puzzle, options: PageOptions) -> None:
        letterboxed.check_options(
            options.strategy, options.objective, options.limit, options.weights
        )
        letterboxed.check_words(puzzle, options.played, _own_words(options))

    def solve(self, puzzle: Puzzle, options: PageOptions, observer: Observer | None) -> Result:
        return _solve(puzzle, options, observer)

    def painter(self, puzzle: Puzzle, options: PageOptions) -> BoxPainter:
        return BoxPainter(puzzle, options.played)

    def summary(
        self, puzzle: Puzzle, options: PageOptions, result: Result, observer: Observer
    ) -> str:
        context = _context(puzzle, options)
        return render("letterboxed/result.html", result=result, size=ANSWERS_A_PAGE, **context)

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
        return "\n".join(lines)

    def card(self) -> str:
        picture = Picture(letterboxed.EXAMPLE, ["MILESTONES", "SHAKY"])
        return render("letterboxed/card.html", picture=picture)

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
