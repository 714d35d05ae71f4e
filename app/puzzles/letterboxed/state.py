"""What a Letter Boxed page knows, and the box that it names."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Annotated

from fastapi import Depends
from pydantic import BeforeValidator, Field
from starlette.concurrency import run_in_threadpool

from app.bounds import Longest
from app.puzzles.letterboxed import nyt, stored_days
from app.puzzles.letterboxed.archive import archive
from app.puzzles.letterboxed.kind import KIND
from app.puzzles.letterboxed.options import MOST_WORDS, ROOM_FOR_A_GAME, Searched, words_in
from app.reading import ReadingNote
from app.rendering import render
from app.storage.library import Library
from app.validation import WholeNumber
from app.web.links import state_from
from app.web.notes import Notes, PageNote
from app.web.polling import Wish
from app.web.services import AppServices, Services
from app.web.state import COMMAS, Names, PageState
from app.word_lists import ParsedWords
from solvers import letterboxed
from solvers.letterboxed import Game, Puzzle
from solvers.text import require_size, upper

_LONGEST_TYPED_BOX = 2000
_Words = Annotated[Names, BeforeValidator(upper)]
_Weights = Annotated[tuple[float, float, float], COMMAS]
_SPOILERS = (
    *("played", "word", "hints", "shown", "from", "exclude", "answer", "step"),
    *("length", "offset", "containing", "starting", "lengths"),
)


class State(PageState):
    kind = KIND

    sides: Annotated[str, Longest(_LONGEST_TYPED_BOX)] = ""
    date: str = ""
    id: str = ""
    """One of these three names the box. A saved one may have its own word list."""
    seed: str = ""
    """Of a random box, so that its maker can tell others."""
    played: Annotated[tuple[str, ...], BeforeValidator(words_in), ROOM_FOR_A_GAME] = ()
    word: str = ""
    hints: WholeNumber = 0
    shown: Annotated[_Words, ROOM_FOR_A_GAME] = Field(default=(), max_length=MOST_WORDS)
    """How many hints the player has had, and what they told. With nothing, none is on show."""
    exclude: _Words = Field(default=(), max_length=10_000)
    objective: str = "fewest_words"
    weights: _Weights = Field(default=letterboxed.Weights())
    order: str = "box"
    length: WholeNumber | None = None
    offset: WholeNumber = 0
    containing: Searched = ""
    starting: Searched = ""
    lengths: Searched = ""
    """The answers that are being browsed."""

    @property
    def unspoiled(self) -> dict[str, str]:
        """The changes that leave nothing of any answer in a link."""
        return dict.fromkeys(_SPOILERS, "")


@dataclass(frozen=True)
class Loaded:
    state: State
    puzzle: Puzzle
    notes: Notes
    passed_over: Puzzle | None = None
    """The day that this typed box is, if it does not accept the words already played."""
    may_be_today: bool = False
    """Whether that will be known only when the NYT has answered."""

    @property
    def refused_by_day(self) -> list[str]:
        day = self.passed_over
        return stored_days.not_accepted(day, self.state.played) if day else []

    @cached_property
    def game(self) -> Game:
        return Game.resumed(self.puzzle, self.state.played)

    @cached_property
    def lead(self) -> tuple[str, ...]:
        """The played words that an answer must start with. A ban takes a word back."""
        if self.state.origin == "start" or self.game.won:
            return ()
        return tuple(takewhile(lambda word: word not in self.state.exclude, self.state.played))

    def wish(self, task: str, hint: str | None) -> Wish:
        state = self.state
        played = state.played if task in ("hint", "finish") else self.lead
        options = state.options | {"played": played, "hint": hint}
        terms = render("letterboxed/terms.html", state=state, loaded=self)
        stored = state.id or state.date
        text = letterboxed.to_json(self.puzzle) if state.sides and self.puzzle.date else ""
        return Wish(task, options, text or self.puzzle.name, stored, self.notes.guesses, terms)


async def load(state: State, services: Services) -> Loaded:
    notes = Notes()
    if state.note or state.list_note:
        notes = await services.in_turn(Notes.linked, state, services.library)
    if not (state.date or state.id):
        puzzle = letterboxed.parse(state.sides)
        note = PageNote(
            **dict(ReadingNote.of(puzzle)), url="/letterboxed/read", fields={"text": state.sides}
        )
        typed = Loaded(state.but(sides=puzzle.name), puzzle, notes.or_else(note))
        return typed if state.seed else await _as_its_day(typed, services.library)
    day = "" if state.id else await archive(services.library).ensure(nyt.read_day(state.date))
    puzzle = await services.in_turn(stored_days.saved_box, state.id or day, services.library)
    return Loaded(state.but(sides="", date=day), puzzle, notes)


async def _as_its_day(typed: Loaded, library: Library) -> Loaded:
    """Only the library is waited for, never the NYT."""
    if day := await run_in_threadpool(stored_days.day_of, typed.puzzle, library):
        if stored_days.not_accepted(day, typed.state.played):
            return replace(typed, passed_over=day)
        return replace(typed, puzzle=day)
    if not stored_days.could_be_a_day(typed.puzzle):
        return typed
    return replace(typed, may_be_today=await archive(library).is_awaiting_today())


LinkedState = Annotated[State, state_from(State)]


async def _loaded(state: LinkedState, services: AppServices) -> Loaded:
    return await load(state, services)


Linked = Annotated[Loaded, Depends(_loaded)]


def permalink(puzzle: Puzzle, library: Library) -> State:
    if puzzle == Puzzle(puzzle.sides):
        return State(sides=puzzle.name)
    return State(id=library.save(KIND.name, letterboxed.to_json(puzzle)))


def with_own_words(
    sides: tuple[str, ...], data: str | bytes, reading: str | None
) -> tuple[Puzzle, ReadingNote]:
    """Only the playable words are kept, so the link costs little to store."""
    puzzle, words = Puzzle(sides), ParsedWords.parse(data, reading)
    playable = letterboxed.playable_words(
        puzzle, words.narrowed(re.compile(puzzle.word_pattern).fullmatch).word_list
    )
    text = letterboxed.to_json(replace(puzzle, dictionary=tuple(playable)))
    require_size(text, what="list of the words that can be drawn on the box")
    return letterboxed.parse(text), ReadingNote.of(words)


def moved_to(puzzle: Puzzle, state: State, library: Library) -> State:
    """The state on the same box with other words. The game stays as far as they allow it."""
    kept = tuple(takewhile(set(puzzle.dictionary or ()).__contains__, state.played))
    return state.but(
        sides="",
        date="",
        id=permalink(puzzle, library).id,
        played=kept,
        word=state.word if kept == state.played else "",
        answer="",
        step=None,
    )
