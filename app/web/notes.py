"""Notes on how a user's text was read. A link carries their ids beside the tidied puzzle."""

from collections.abc import Collection
from dataclasses import dataclass, field

from pydantic import Field

from app.reading import ReadingNote
from app.storage.library import Library
from app.web.state import PageState

NOTE, LIST_NOTE = "note", "list_note"
"""The links' parameters, for the puzzle and for its word list. `NOTE` is the library's kind too."""


class PageNote(ReadingNote, frozen=True):
    url: str = ""
    fields: dict[str, str] = Field(default={})
    """Posted to `url` with the key of another reading, these have the text read again."""


@dataclass(frozen=True)
class Notes:
    by_parameter: dict[str, PageNote] = field(default_factory=dict)

    @classmethod
    def linked(cls, state: PageState, library: Library) -> "Notes":
        """A note that is not in the library is left out, as the puzzle stands without it."""
        ids = {NOTE: state.note, LIST_NOTE: state.list_note}
        return cls(
            {
                name: PageNote.model_validate_json(library.load(NOTE, one))
                for name, one in ids.items()
                if one and library.has(NOTE, one)
            }
        )

    def or_else(self, note: PageNote) -> "Notes":
        """With this note on the puzzle, unless the link names one."""
        return Notes({NOTE: note} | self.by_parameter) if note.notices else self

    def without(self, notices: Collection[str | None]) -> "Notes":
        kept = {
            name: note.model_copy(update={"notices": others})
            for name, note in self.by_parameter.items()
            if (others := tuple(one for one in note.notices if one not in notices))
        }
        return Notes(kept)

    @property
    def guesses(self) -> ReadingNote:
        """A job is told of them, so that its verdict can mention them."""
        others = (one for note in self.by_parameter.values() for one in note.other_readings)
        return ReadingNote(other_readings=tuple(others))
