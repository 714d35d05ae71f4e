"""What a Letter Boxed page knows, and the box that it names."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import takewhile
from typing import Annotated

from fastapi import Depends
from pydantic import AfterValidator, BeforeValidator, Field
from starlette.concurrency import run_in_threadpool

from app.puzzles.letterboxed import nyt
from app.puzzles.letterboxed.kind import KIND, words_in
from app.puzzles.letterboxed.settings import Settings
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
from solvers.text import upper

_Words = Annotated[Names, AfterValidator(lambda words: tuple(map(upper, words)))]
_Weights = Annotated[tuple[float, float, float], COMMAS]


class State(PageState):
    kind = KIND

    sides: str = ""
    date: str = ""
    id: str = ""
    """One of these three names the box. A saved one may have its own word list."""
    seed: str = ""
    """Of a random box, so that its maker can tell others."""
    played: Annotated[tuple[str, ...], BeforeValidator(words_in)] = ()
    word: str = ""
    exclude: _Words = Field(default=(), max_length=10_000)
    objective: str = "fewest_words"
    weights: _Weights = Field(default=letterboxed.Weights())
    length: WholeNumber | None = None
    offset: WholeNumber = 0
    """The answers that are being browsed."""


@dataclass(frozen=True)
class Loaded:
    state: State
    puzzle: Puzzle
    notes: Notes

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
        played = state.played if task == "hint" else self.lead
        options = state.options | {"played": played, "hint": hint}
        terms = render("letterboxed/terms.html", state=state, loaded=self)
        stored = state.id or state.date
        return Wish(task, options, self.puzzle.name, stored, self.notes.guesses, terms)


async def load(state: State, services: Services) -> Loaded:
    notes = await run_in_threadpool(Notes.linked, state, services.library)
    if not (state.date or state.id):
        puzzle = letterboxed.parse(state.sides)
        note = PageNote(
            **dict(ReadingNote.of(puzzle)), url="/letterboxed/read", fields={"text": state.sides}
        )
        return Loaded(state.but(sides=puzzle.name), puzzle, notes.or_else(note))
    day = "" if state.id else await archive(services.library).ensure(nyt.read_day(state.date))
    text = await run_in_threadpool(services.library.load, KIND.name, state.id or day)
    puzzle = await run_in_threadpool(letterboxed.parse, text)
    return Loaded(state.but(sides="", date=day), puzzle, notes)


LinkedState = Annotated[State, state_from(State)]


async def _loaded(state: LinkedState, services: AppServices) -> Loaded:
    return await load(state, services)


Linked = Annotated[Loaded, Depends(_loaded)]


@cache
def archive(library: Library) -> nyt.Nyt:
    """One for each server, so that people who ask for a day together share one fetch."""
    return nyt.Nyt(Settings(), library)


def permalink(puzzle: Puzzle, library: Library) -> State:
    if puzzle == Puzzle(puzzle.sides):
        return State(sides=puzzle.name)
    return State(id=library.save(KIND.name, letterboxed.to_json(puzzle)))


def with_own_words(
    sides: tuple[str, ...], data: str | bytes, reading: str | None
) -> tuple[Puzzle, ReadingNote]:
    """Only the playable words are kept, so the link costs little to store."""
    puzzle, words = Puzzle(sides), ParsedWords.parse(data, reading)
    playable = letterboxed.playable_words(puzzle, words.word_list.matching(puzzle.word_pattern))
    text = letterboxed.to_json(replace(puzzle, dictionary=tuple(playable)))
    return letterboxed.parse(text), ReadingNote.of(words)  # refuses what could not be read back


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
