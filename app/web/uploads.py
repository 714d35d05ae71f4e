"""Read a pasted or uploaded puzzle or word list, and keep the means to read it another way."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from app import reading
from app.puzzle_kind import AnyKind, Kinds
from app.reading import ReadingNote
from app.storage.library import Library
from app.web.forms import text_field, upload, values_for
from app.web.notes import NOTE, PageNote
from app.web.replies import open_puzzle, refusal_reply
from app.web.services import Services
from app.web.state import PageState
from solvers import PuzzleError
from solvers.limits import MAX_WORD_LIST_BYTES
from solvers.text import decode

_SOURCE = "source"


class Source(BaseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    """What a user gave, as it came."""

    text: str = ""
    file: bytes | None = None
    options: dict[str, Any] = {}
    option_files: dict[str, bytes] = {}

    @property
    def data(self) -> str | bytes:
        return self.text if self.file is None else self.file

    @property
    def size(self) -> int:
        parts = [self.data, *map(str, self.options.values()), *self.option_files.values()]
        return sum(map(len, parts))

    @property
    def file_text(self) -> str | None:
        """The text of an uploaded file, to put in the page's box; None for anything else."""
        with suppress(PuzzleError):
            return None if self.file is None else decode(self.file, keep_joiners=True)
        return None


async def given_puzzle(kind: AnyKind, form: FormData, services: Services) -> Source:
    options = values_for(kind.page_options, form)
    if saved := await _saved_source(form, services):
        return saved.model_copy(update={"options": saved.options | options})
    files = {name: await upload(form, name) for name in kind.page_options.model_fields}
    return Source(
        text=text_field(form, "text"),
        file=await upload(form, "file"),
        options=options,
        option_files={name: data for name, data in files.items() if data is not None},
    )


async def given_word_list(form: FormData, services: Services) -> Source:
    source = await _saved_source(form, services) or Source(file=await upload(form, "words"))
    if source.file is None:
        raise PuzzleError("Choose a file with one word a line.")
    return source


async def _saved_source(form: FormData, services: Services) -> Source | None:
    source_id = text_field(form, _SOURCE)
    return await run_in_threadpool(load_source, source_id, services.library) if source_id else None


def save_source(source: Source, library: Library) -> str:
    return library.save(_SOURCE, source.model_dump_json())


def load_source(source_id: str, library: Library) -> Source:
    return Source.model_validate_json(library.load(_SOURCE, source_id))


async def read_puzzle(kind: AnyKind, source: Source, services: Services) -> Any:
    return await services.read(source.size, puzzle_in, services.kinds, kind.name, source)


def puzzle_in(kinds: Kinds, name: str, source: Source) -> Any:
    texts = {
        option: decode(data, MAX_WORD_LIST_BYTES, "words file")
        for option, data in source.option_files.items()
    }
    return reading.read(
        kinds, name, source.data, kinds[name].page_options.read(source.options | texts)
    )


async def unreadable(request: Request, error: PuzzleError, source: Source) -> Response:
    """Say what is wrong with a puzzle, and let its text be mended in the page."""
    return await run_in_threadpool(
        lambda: refusal_reply(request, error, file_text=source.file_text)
    )


async def open_source(
    kind: AnyKind,
    source: Source,
    permalink: Callable[[Any, Library], PageState],
    request: Request,
    form: FormData,
    services: Services,
) -> Response:
    """Serves `POST /<puzzle>/read`: go to the puzzle's page, or say why it cannot be read."""
    try:
        puzzle = await read_puzzle(kind, source, services)
    except PuzzleError as error:
        return await unreadable(request, error, source)
    state = await run_in_threadpool(permalink, puzzle, services.library)
    note_id = await save_note(ReadingNote.of(puzzle), source, f"/{kind.name}/read", services)
    return open_puzzle(request, form, state.but(note=note_id))


async def save_note(note: ReadingNote, source: Source, url: str, services: Services) -> str:
    """Its id, which is empty if there is nothing to tell. `url` reads the source again."""

    def save() -> str:
        library, fields = services.library, {}
        if note.other_readings:
            fields[_SOURCE] = save_source(source, library)
        return library.save(NOTE, PageNote(**dict(note), url=url, fields=fields).model_dump_json())

    return await run_in_threadpool(save) if note.notices else ""
