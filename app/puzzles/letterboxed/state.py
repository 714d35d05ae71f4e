"""What a Letter Boxed page shows, read from its link; and the link to a box."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

from fastapi import Depends
from starlette.concurrency import run_in_threadpool

from app.puzzles.letterboxed import nyt
from app.puzzles.letterboxed.settings import Settings
from app.reading import ReadingNote
from app.storage.library import Library
from app.web.notes import LinkedNotes, Notes, PageNote
from app.web.services import AppServices
from app.word_lists import ParsedWords
from solvers import letterboxed
from solvers.letterboxed import Puzzle
from solvers.text import upper

_SHELF = "letterboxed"
_MAX_PLAYED = 100


@dataclass(frozen=True)
class Loaded:
    puzzle: Puzzle
    address: dict[str, str]
    """The one parameter that names the puzzle."""
    notes: Notes

    @property
    def query(self) -> dict[str, str]:
        """The parameters of its permalink."""
        return self.address | self.notes.query

    @property
    def job_fields(self) -> dict[str, str]:
        stored = self.address.get("id") or self.address.get("date")
        return ({"id": stored} if stored else {"puzzle": self.puzzle.name}) | self.notes.job_fields


async def load(
    services: AppServices, notes: LinkedNotes, sides: str = "", date: str = "", id: str = ""
) -> Loaded:
    if not (date or id):
        puzzle = letterboxed.parse(sides)
        note = PageNote(
            **dict(ReadingNote.of(puzzle)), url="/letterboxed/read", fields={"text": sides}
        )
        return Loaded(puzzle, {"sides": puzzle.name}, notes.or_else(note))
    stored = id or await archive(services.library).ensure(nyt.read_day(date))
    text = await run_in_threadpool(services.library.load, _SHELF, stored)
    puzzle = await run_in_threadpool(letterboxed.parse, text)
    return Loaded(puzzle, {"id" if id else "date": stored}, notes)


LinkedPuzzle = Annotated[Loaded, Depends(load)]


@cache
def archive(library: Library) -> nyt.Nyt:
    """One for each server, so that people who ask for a day together share one fetch."""
    return nyt.Nyt(Settings(), library)


def permalink(puzzle: Puzzle, library: Library) -> dict[str, str]:
    if puzzle == Puzzle(puzzle.sides):
        return {"sides": puzzle.name}
    return {"id": library.save(_SHELF, letterboxed.to_json(puzzle))}


def words_in(text: str) -> tuple[str, ...]:
    return tuple(word for word in upper(text).split(",") if word)[:_MAX_PLAYED]


def with_own_words(
    sides: tuple[str, ...], data: str | bytes, reading: str | None
) -> tuple[Puzzle, ReadingNote]:
    """Only the playable words are kept, so the link costs little to store."""
    puzzle, words = Puzzle(sides), ParsedWords.parse(data, reading)
    playable = letterboxed.playable_words(puzzle, words.word_list.matching(puzzle.word_pattern))
    text = letterboxed.to_json(replace(puzzle, dictionary=tuple(playable)))
    return letterboxed.parse(text), ReadingNote.of(words)  # refuses what could not be read back
