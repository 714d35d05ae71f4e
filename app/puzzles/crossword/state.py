"""What a crossword page knows, and the puzzle that it names."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from fastapi import Depends
from pydantic import Field

from app.errors import Refusal
from app.puzzles.crossword.answer import Answer
from app.puzzles.crossword.drawing import Sheet, words_by_length
from app.puzzles.crossword.entries import entries_from
from app.puzzles.crossword.kind import KIND, PageOptions
from app.storage.library import Library
from app.validation import Pair, WholeNumber
from app.web.links import state_from
from app.web.notes import Notes, PageNote
from app.web.polling import Wish
from app.web.services import AppServices, Services
from app.web.state import PageState, Query
from solvers import WordList, crossword
from solvers.crossword import EXAMPLES, Game, Puzzle
from solvers.errors import require_choice

_parsed = lru_cache(maxsize=8)(crossword.parse)  # a player's every key press needs the puzzle


class State(PageState):
    kind = KIND

    id: str = ""
    example: str = ""
    word_list: str = Field(default="", alias="list")
    """The id of a list to fill the grid from."""
    seed: int = 0
    entries: str = ""
    cursor: Pair = (0, 0)
    """In a game, a slot and a position in it. In the editor, a row and a column."""

    # The editor's drawing. The puzzle that it began from, if any, is named above.
    grid: str = ""
    height: WholeNumber | None = None
    width: WholeNumber | None = None
    symmetric: bool = False
    title: str = ""
    word_lines: str = ""

    @property
    def names_a_puzzle(self) -> bool:
        return bool(self.id or self.example)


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
        words = _word_list(self.library, state.word_list) if state.word_list else None
        return Game(self.puzzle, entries_from(self.puzzle, state.entries), *state.cursor, words)

    def wish(self, task: str, extras: Query) -> Wish:
        state = self.state
        options = state.options | extras | {"word_list": None, "list": state.word_list}
        if state.origin == "start" and task not in KIND.tasks:
            options["entries"] = ""
        text = "" if state.id else EXAMPLES[state.example].text
        return Wish(task, options, text, state.id, self.notes.guesses)


@lru_cache(maxsize=1)
def _word_list(library: Library, list_id: str) -> WordList:
    words = PageOptions.read(KIND.saved_options({"list": list_id}, library)).word_list
    assert words is not None
    return words.word_list


def load(state: State, library: Library) -> Loaded:
    if not state.id:
        require_choice("example", state.example, EXAMPLES)
    text = library.load(KIND.name, state.id) if state.id else EXAMPLES[state.example].text
    puzzle = _parsed(text)
    notes = Notes.linked(state, library).or_else(PageNote(notices=puzzle.notices))
    return Loaded(state, puzzle, notes, library)


LinkedState = Annotated[State, state_from(State)]


def _loaded(state: LinkedState, services: AppServices) -> Loaded:
    return load(state, services.library)


Linked = Annotated[Loaded, Depends(_loaded)]


def permalink(puzzle: Puzzle, library: Library) -> State:
    text = crossword.to_json(puzzle)
    crossword.parse(text)  # no link is given out that could not be opened
    return State(id=library.save(KIND.name, text))


def _answer(state: LinkedState, services: AppServices, job: str = "", solution: int = 1) -> Answer:
    if job:
        return found_by(services, job, solution)
    return Answer(load(state, services.library).puzzle, state.answer)


def found_by(services: Services, job_id: str, solution: int) -> Answer:
    order, result = services.jobs.order(job_id), services.jobs.get(job_id).result or {}
    grids = result.get("solutions") or [result.get("grid")]
    if order.kind != KIND.name or not 1 <= solution <= len(grids) or not grids[0]:
        raise Refusal(404, "That job has no such solution.")
    puzzle = KIND.parse(order.puzzle, PageOptions.stored(order.options))
    return Answer.of(puzzle, grids[solution - 1])


LinkedAnswer = Annotated[Answer, Depends(_answer)]
"""What to print or download: the link's own answer, or one that a job found."""
