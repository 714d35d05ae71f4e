"""Crosswords as a `Kind`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from types import MappingProxyType
from typing import Any, Literal

from pydantic import Field

from app.frames import Frame
from app.jobs.recorder import SolveRecorder
from app.puzzle_kind import Kind, Options
from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.course import CrosswordCourse
from app.puzzles.crossword.drawing import GridPainter, Marks, Sheet, verdict
from app.puzzles.crossword.entries import entries_from, marks_in_rows
from app.puzzles.crossword.filling import Filling, fill
from app.puzzles.crossword.worksheet import WorksheetMaker
from app.rendering import render
from app.storage.library import Library
from app.word_lists import OUT_OF_TIME, ParsedWords, WordsOption
from solvers import Observer, PuzzleError, Stats, WordList, crossword
from solvers.crossword import Construction, CrosswordResult, Hint, Puzzle
from solvers.limits import MAX_GRID_SIDE, MAX_PUZZLE_BYTES, MAX_PUZZLE_WITH_WORDS_BYTES
from solvers.search import OutOfTime, Search

_CELLS_IN_A_RESULT = 100_000  # over all its solutions, so that a reply stays small
PARSED_LISTS = "parsed words"
_LISTS_AS_TEXT = "words"  # as release 1.0 saved them
_TO_LAY_OUT = "To make a worksheet of a list of words, set the option lay_out (--lay-out)."
_FORMAT_MARKS = r"<ACROSS PUZZLE|ipuz\.org|<rectangular-puzzle|^[AD]\d+\. .* ~ "
_SLOT_LINE = r"^(\d+[ \t,;]+){3}[hv]\b"
_GRID_ROW = r"__|[.-]{2}[#+]"
_SIGNS = re.compile(f"{_FORMAT_MARKS}|{_SLOT_LINE}|{_GRID_ROW}", re.IGNORECASE | re.MULTILINE)


class _CommonOptions(Options):
    words: str | list[str] | None = None
    format: str | None = None
    list_reading: str | None = None
    exclude: list[str] = Field(default=[], max_length=10_000)
    min_score: float | None = None
    seed: int = 0
    order: Literal["numbered", "longest_first"] = "numbered"
    no_memo: bool = False
    limit: int = Field(default=20, ge=1, le=100)
    lay_out: bool = False
    """Whether the text is a list of words, to be made into a worksheet with this `title`."""
    title: str = ""


class ApiOptions(_CommonOptions):
    word_list: str | list[str] | None = None


class PageOptions(_CommonOptions):
    word_list: WordsOption = None
    entries: str = Field(default="", max_length=MAX_GRID_SIDE**2)
    last_fill: str = Field(default="", max_length=(MAX_GRID_SIDE + 1) ** 2)
    """A fill that the user wants no more. Any spaces part its rows."""
    answer: str = Field(default="", max_length=MAX_GRID_SIDE**2)
    differing: str = Field(default="", max_length=MAX_GRID_SIDE**2)
    """To replay: a fill, and a 1 for each open cell in which its rivals differ."""
    filling: Filling = Filling()
    is_stored: bool = False
    """Whether the text is in the stored form, which with its words may be over the limit."""


def lengths_to_fill(puzzle: Puzzle) -> frozenset[int]:
    """None in a puzzle that has its own words."""
    return frozenset(() if puzzle.words else (slot.length for slot in puzzle.slots))


def narrowed_to(lengths: frozenset[int], words: ParsedWords) -> ParsedWords:
    return words.narrowed(lambda word: len(word) in lengths)


def without_dictionary(puzzle: Puzzle) -> Puzzle:
    """For when that goes apart. Beside clues one word stays, or they could not be solved."""
    first_word = tuple((level, words[:1]) for level, words in puzzle.dictionary[:1])
    return replace(puzzle, dictionary=first_word if puzzle.clues else (), scores={})


@lru_cache(maxsize=2)
def _saved_words(library: Library, list_id: str) -> ParsedWords:
    return ParsedWords.model_validate_json(library.load(PARSED_LISTS, list_id))


def _own_words(
    puzzle: Puzzle, options: PageOptions, observer: Observer | None
) -> tuple[WordList | None, float]:
    """The list to fill from, and the seconds that loading it has left. May raise `OutOfTime`."""
    if options.word_list is None:
        return None, options.time_limit
    words = narrowed_to(lengths_to_fill(puzzle), options.word_list)
    clock = Search[None](options.time_limit, observer)
    return words.loaded(clock), max(clock.seconds_left, 0)


def _advice(reason: str, marks: Marks, hint: Hint | None = None) -> str:
    return render("crossword/advice.html", reason=reason, hint=hint, marks=marks)


def _tell_verdict(observer: Observer | None, result: CrosswordResult) -> None:
    if isinstance(observer, SolveRecorder):
        observer.say_so_far(render("crossword/verdict.html", result=result))


def _hint(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    entries = entries_from(puzzle, options.entries)
    try:
        words, seconds = _own_words(puzzle, options, observer)
    except OutOfTime:
        return _advice(OUT_OF_TIME, Marks())
    hint = crossword.hint(puzzle, entries, time_limit=seconds, word_list=words, observer=observer)
    cells = () if hint.slot is None else puzzle.slots[hint.slot].cells
    return _advice(hint.reason, Marks(cells, "forced", wrong=hint.wrong), hint)


def _check(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    entries = entries_from(puzzle, options.entries)
    try:
        words, seconds = _own_words(puzzle, options, observer)
    except OutOfTime:
        return _advice(OUT_OF_TIME, Marks())
    found = crossword.check_entries(
        puzzle, entries, time_limit=seconds, word_list=words, observer=observer
    )
    return _advice(found.reason, Marks(wrong=found.wrong))


def _fill(puzzle: Puzzle, options: PageOptions, observer: Observer) -> str:
    pencil = marks_in_rows(options.filling.pencil)
    pencil = {cell: letter for cell, letter in pencil.items() if cell in puzzle.slots_at}
    try:
        words, seconds = _own_words(puzzle, options, observer)
    except OutOfTime:
        return _advice(OUT_OF_TIME, Marks())
    work = Construction(puzzle, pencil, words, options.exclude, options.min_score)
    return fill(work, options.filling, options.seed, seconds, observer)


class Crossword(Kind[Puzzle, PageOptions, CrosswordResult]):
    name = "crossword"
    title = "Crossword"
    a_puzzle = "a crossword"
    strategies = MappingProxyType(
        {
            "fast": "Rules out words that cannot cross, and guesses only when it must.",
            "backtrack": "Slot after slot, word after word, undoing at each clash.",
        }
    )
    api_options = ApiOptions
    page_options = PageOptions
    tasks = MappingProxyType({"hint": _hint, "check": _check, "fill": _fill})
    largest_text = MAX_PUZZLE_WITH_WORDS_BYTES
    stylesheets = ("/static/crossword/style.css",)
    course = CrosswordCourse()

    def parse(self, data: str | bytes, options: PageOptions) -> Puzzle:
        if options.is_stored and isinstance(data, str):
            return crossword.from_json(data)
        words = "\n".join(options.words) if isinstance(options.words, list) else options.words
        try:
            return crossword.parse(data, words, options.format, reading=options.reading)
        except PuzzleError as error:
            is_large = len(data) > MAX_PUZZLE_BYTES
            if words or options.format or is_large or not crossword.is_word_list(data):
                raise
            raise type(error)(f"{error} {_TO_LAY_OUT}") from None

    def claims(self, text: str) -> bool:
        return bool(_SIGNS.search(text)) and "window.gameData" not in text

    def check(self, puzzle: Puzzle, options: PageOptions) -> None:
        super().check(puzzle, options)
        entries_from(puzzle, options.entries)
        entries_from(puzzle, options.answer)

    def require_solvable(self, puzzle: Puzzle) -> None:
        if puzzle.why_unsolvable:
            raise PuzzleError(puzzle.why_unsolvable)

    def maker(self, options: PageOptions) -> WorksheetMaker | None:
        if not options.lay_out:
            return None
        return WorksheetMaker(options.seed, options.title, options.reading)

    def saved_options(self, fields: Mapping[str, Any], library: Library) -> dict[str, Any]:
        if not (list_id := fields.get("list")):
            return {}
        if library.has(PARSED_LISTS, list_id):
            return {"word_list": _saved_words(library, list_id)}
        text = library.load(_LISTS_AS_TEXT, list_id)
        return {"word_list": text, "list_reading": "spaces,no-headings"}  # as it was read then

    def for_worker(
        self, puzzle: Puzzle, text: str, options: PageOptions
    ) -> tuple[str, PageOptions]:
        words = options.word_list
        if puzzle.word_list:  # as an option, it is loaded under the clock
            words = words or ParsedWords.of(puzzle.word_list)
            puzzle = without_dictionary(puzzle)
        if words or options.words is not None:
            text = crossword.to_json(puzzle)
            options = options.model_copy(update={"words": None, "is_stored": True})
        if words:
            words = narrowed_to(lengths_to_fill(puzzle), words)
            if options.strategy == "fast":
                crossword.require_room(puzzle, words.without_scores())
        return text, options.model_copy(update={"word_list": words})

    def solve(
        self, puzzle: Puzzle, options: PageOptions, observer: Observer | None
    ) -> CrosswordResult:
        # Autofill looks for a second fill only to say whether the first is the only one.
        most = _CELLS_IN_A_RESULT // (puzzle.rows * puzzle.columns) if puzzle.words else 2
        unwanted = Answer.of(puzzle, options.last_fill.split())
        try:
            words, seconds = _own_words(puzzle, options, observer)
        except OutOfTime:
            stats = Stats(seconds=options.time_limit)
            grid = puzzle.draw(puzzle.givens)
            return CrosswordResult(status="undecided", reason=OUT_OF_TIME, grid=grid, stats=stats)
        return crossword.solve(
            puzzle,
            strategy=options.strategy,
            time_limit=seconds,
            word_list=words,
            exclude=options.exclude,
            min_score=options.min_score,
            seed=options.seed,
            order=options.order,
            no_memo=options.no_memo,
            entries=entries_from(puzzle, options.entries),
            limit=min(options.limit, max(most, 2)),
            unlike=unwanted.grid if unwanted.text else None,
            observer=observer,
            on_impossible=partial(_tell_verdict, observer),
        )

    def painter(self, puzzle: Puzzle, options: PageOptions) -> GridPainter:
        return GridPainter(puzzle, entries_from(puzzle, options.entries))

    def summary(
        self, puzzle: Puzzle, options: PageOptions, result: CrosswordResult, observer: Observer
    ) -> str:
        grids = result.solutions or ([result.grid] if result.grid else [])
        differing = set(result.differing if puzzle.words else ())
        return render(
            "crossword/result.html",
            kind=self,
            puzzle=puzzle,
            options=options,
            result=result,
            verdict=verdict(puzzle, result),
            answers=[Answer.of(puzzle, grid) for grid in grids],
            differing="".join(str(int(cell in differing)) for cell in puzzle.cells if differing),
        )

    def replay(self, puzzle: Puzzle, options: PageOptions) -> tuple[Iterable[Frame], str]:
        answer = Answer(puzzle, options.answer)
        marks = zip(puzzle.cells, options.differing, strict=False)
        differing = [cell for cell, mark in marks if mark == "1"]
        frames = self.painter(puzzle, options).paint_answer(answer.fill, differing)
        return frames, render("crossword/replay.html", kind=self, answer=answer)

    def headline(self, puzzle: Puzzle, result: CrosswordResult) -> str:
        return verdict(puzzle, result)

    def as_text(self, puzzle: Puzzle, result: CrosswordResult) -> str:
        return crossword.to_text(result.grid or []) + (result.reason or "")

    def remarks(self, puzzle: Puzzle, options: PageOptions, result: CrosswordResult) -> list[str]:
        has_others = puzzle.words and result.unique is False
        return [f"{verdict(puzzle, result)}; this is the first."] if has_others else []

    def card(self) -> str:
        """A grid in the middle of its solve."""
        puzzle = crossword.parse(crossword.EXAMPLES["undoing"].text)
        placements = crossword.solve(puzzle).placements
        placed = placements[: len(placements) // 2]
        return render(
            "crossword/card.html",
            sheet=Sheet.of(puzzle),
            letters=puzzle.letters_of({slot: word for slot, word, _ in placed}),
            marks=Marks(puzzle.slots[placed[-1].slot].cells),
        )

    def warm_up(self) -> None:
        crossword.solve(crossword.parse(crossword.EXAMPLES["starter"].text))


KIND = Crossword()
