"""Notes on how a user's text was read. A link carries their ids beside the tidied puzzle."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from pydantic import Field

from app.reading import ReadingNote
from app.web.services import AppServices

NOTE, LIST_NOTE = "note", "list_note"
"""The links' parameters, for the puzzle and for its word list. `NOTE` is the library's kind too."""


class PageNote(ReadingNote, frozen=True):
    url: str = ""
    fields: dict[str, str] = Field(default={})
    """Posted to `url` with the key of another reading, these have the text read again."""


@dataclass(frozen=True)
class Notes:
    by_parameter: dict[str, PageNote] = field(default_factory=dict)
    query: dict[str, str] = field(default_factory=dict)

    def or_else(self, note: PageNote) -> "Notes":
        """With this note on the puzzle, unless the link names one."""
        return Notes({NOTE: note} | self.by_parameter, self.query) if note.notices else self

    @property
    def job_fields(self) -> dict[str, str]:
        """A job is told of the guesses, so that its verdict can mention them."""
        others = tuple(one for note in self.by_parameter.values() for one in note.other_readings)
        return {"guess": ReadingNote(other_readings=others).model_dump_json()} if others else {}


def _linked(services: AppServices, note: str = "", list_note: str = "") -> Notes:
    """A note that is not in the library is left out, as the puzzle stands without it."""
    library, ids = services.library, {NOTE: note, LIST_NOTE: list_note}
    query = {name: one for name, one in ids.items() if one and library.has(NOTE, one)}
    notes = {name: PageNote.model_validate_json(library.load(NOTE, query[name])) for name in query}
    return Notes(notes, query)


LinkedNotes = Annotated[Notes, Depends(_linked)]
