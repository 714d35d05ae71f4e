"""What a crossword page knows, and the puzzle that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Literal

from fastapi import Depends
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from app.bounds import Longest
from app.errors import Refusal
from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.caching import kept_by_size
from app.puzzles.crossword.clued_game import restored
from app.puzzles.crossword.drawing import Sheet, words_by_length
from app.puzzles.crossword.entries import LONGEST_GRID, GridText, entries_from, entries_text
from app.puzzles.crossword.keys import BannedWords
from app.puzzles.crossword.kind import KIND, PageOptions, lengths_to_fill
from app.puzzles.crossword.own_words import words_to_play
from app.puzzles.crossword.paper import Paper
from app.reading import ReadingNote
from app.storage.library import Library
from app.validation import Pair, WholeNumber
from app.web.links import state_from
from app.web.notes import Notes, PageNote
from app.web.polling import Wish
from app.web.services import AppServices, Services
from app.web.state import PageState, Query
from app.web.uploads import Source, save_note
from solvers import PuzzleError, crossword
from solvers.crossword import EXAMPLES, Cell, CluedGame, Game, Puzzle
from solvers.errors import require_choice
from solvers.limits import MAX_PUZZLE_BYTES
from solvers.text import tidy_title

_OfAPuzzle = Annotated[str, Longest(MAX_PUZZLE_BYTES)]

_parsed = kept_by_size(crossword.parse)


@lru_cache(maxsize=4)  # a copy has to work out its cells afresh
def _titled(text: str, title: str) -> Puzzle:
    return replace(_parsed(text), title=title)


class State(PageState):
    kind = KIND

    id: str = ""
    example: str = ""
    title: str = ""
    """Takes the place of the puzzle's own."""
    word_list: str = Field(default="", alias="list")
    """The id of a list to fill the grid from."""
    exclude: BannedWords = ()
    min_score: float | None = None
    seed: int = 0
    order: str = "numbered"
    no_memo: bool = False
    entries: GridText = ""
    cursor: Pair = (0, 0)
    """In a game, a slot and a position in it. In the editor, a row and a column."""
    answer: GridText = ""

    # A puzzle with clues
    mode: Literal["clues", "fill-in"] = "clues"
    rebus: Annotated[str, Longest(10 * LONGEST_GRID)] = ""
    marks: GridText = ""
    skip: bool = False

    # On paper
    key: bool = False
    sheet: str = ""
    """The id of the text from which a worksheet was laid out."""

    # The editor's drawing. The puzzle that it began from, if any, is named above.
    grid: GridText = ""
    height: WholeNumber | None = None
    width: WholeNumber | None = None
    symmetric: bool = False
    word_lines: _OfAPuzzle = ""
    tab: Literal["grid", "fill", "clues"] = "grid"
    down: bool = False
    corner: Pair | None = None
    pencil: GridText = ""
    author: str = ""
    clues: _OfAPuzzle = ""

    @property
    def names_a_puzzle(self) -> bool:
        return bool(self.id or self.example)

    def with_word_choices_of(self, other: "State") -> "State":
        return self.but(word_list=other.word_list, exclude=other.exclude, min_score=other.min_score)

    def has_clues_in_play(self, puzzle: Puzzle) -> bool:
        return bool(puzzle.clues) and (self.mode == "clues" or bool(puzzle.why_unsolvable))


@dataclass(frozen=True)
class Loaded:
    state: State
    puzzle: Puzzle
    notes: Notes
    library: Library

    @property
    def context(self) -> dict[str, Any]:
        puzzle = self.puzzle
        sheet, groups = Sheet.of(puzzle), words_by_length(puzzle)
        named = {"state": self.state, "loaded": self}
        return named | {"puzzle": puzzle, "sheet": sheet, "groups": groups}

    @property
    def game(self) -> Game:
        state = self.state
        words = None
        if state.word_list:
            words = words_to_play(self.library, state.word_list, lengths_to_fill(self.puzzle))
        return Game(self.puzzle, entries_from(self.puzzle, state.entries), *state.cursor, words)

    @property
    def has_clues_in_play(self) -> bool:
        return self.state.has_clues_in_play(self.puzzle)

    @property
    def unspoiled_notes(self) -> Notes:
        """Beside clues, a rebus must stay a secret; and that there are no answers is said apart."""
        withheld = {*self.puzzle.rebus_key, self.puzzle.why_unsolvable}
        return self.notes.without(withheld) if self.has_clues_in_play else self.notes

    @property
    def clued_game(self) -> CluedGame:
        state = self.state
        blank = CluedGame(self.puzzle, {}, *state.cursor, skips=state.skip)
        return restored(blank, state.entries, state.rebus, state.marks)

    @property
    def letters_to_solve_from(self) -> Mapping[Cell, str]:
        if self.has_clues_in_play:
            return self.clued_game.as_fill_in
        return entries_from(self.puzzle, self.state.entries)

    @property
    def paper(self) -> Paper:
        puzzle = self.puzzle
        if not self.state.key:
            return Paper(Answer(puzzle, self.state.answer), self.has_clues_in_play)
        if not puzzle.answer:
            raise PuzzleError("This puzzle came with no answer, so it has no key.")
        return Paper(Answer.of(puzzle, puzzle.answer), self.has_clues_in_play, is_key=True)

    def wish(self, task: str, extras: Query) -> Wish:
        state = self.state
        options = state.options | extras | {"word_list": None, "list": state.word_list}
        if state.origin == "start" and task not in KIND.tasks:
            options["entries"] = ""
        elif self.has_clues_in_play:
            options["entries"] = entries_text(self.puzzle, self.letters_to_solve_from)
        text = "" if state.id else EXAMPLES[state.example].text
        return Wish(task, options, text, state.id, self.notes.guesses)


def load(state: State, library: Library) -> Loaded:
    if not state.id:
        require_choice("example", state.example, EXAMPLES)
    text = library.load(KIND.name, state.id) if state.id else EXAMPLES[state.example].text
    puzzle = _titled(text, title) if (title := tidy_title(state.title)) else _parsed(text)
    notes = Notes.linked(state, library).or_else(PageNote(notices=puzzle.notices))
    return Loaded(state, puzzle, notes, library)


def original_of(state: State, library: Library) -> Puzzle | None:
    """The puzzle that the editor's drawing began from, if any."""
    return load(state, library).puzzle if state.names_a_puzzle else None


LinkedState = Annotated[State, state_from(State)]


def _loaded(state: LinkedState, services: AppServices) -> Loaded:
    return load(state, services.library)


Linked = Annotated[Loaded, Depends(_loaded)]


def permalink(puzzle: Puzzle, library: Library) -> State:
    text = crossword.to_json(puzzle)
    crossword.parse(text)  # no link is given out that could not be opened
    return State(id=library.save(KIND.name, text))


async def keep(puzzle: Puzzle, source: Source, url: str, services: Services) -> State:
    """The link holds the notices. If there are other readings, `url` reads the source again."""
    state = await run_in_threadpool(permalink, puzzle, services.library)
    if not puzzle.other_readings:
        return state
    return state.but(note=await save_note(ReadingNote.of(puzzle), source, url, services))


def _paper(state: LinkedState, services: AppServices, job: str = "", solution: int = 1) -> Paper:
    if job:
        answer = found_by(services, job, solution)
        return Paper(answer, state.has_clues_in_play(answer.puzzle))
    return load(state, services.library).paper


def found_by(services: Services, job_id: str, solution: int) -> Answer:
    order, result = services.jobs.order(job_id), services.jobs.get(job_id).result or {}
    grids = result.get("solutions") or [result.get("grid")]
    if (
        (order.kind, order.task) != (KIND.name, "solve")
        or not 1 <= solution <= len(grids)
        or not grids[0]
    ):
        raise Refusal(404, "That job has no such solution.")
    puzzle = KIND.parse(order.puzzle, PageOptions.stored(order.options))
    return Answer.of(puzzle, grids[solution - 1])


LinkedPaper = Annotated[Paper, Depends(_paper)]
"""What to print or download: the link's own answer, the key, or an answer that a job found."""
