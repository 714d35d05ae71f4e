"""Read what a page sends."""

import re
import secrets
from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeVar, get_origin
from urllib.parse import parse_qsl

from fastapi import Depends, Request
from pydantic import Field
from starlette.datastructures import FormData, UploadFile

from app.bounds import DOCUMENTS, SHORT, bound_by_name, require_within, too_large
from app.errors import Refusal
from app.validation import Fields, WholeNumber
from app.web.services import SMALL_INPUT_BYTES, AppServices, Services
from solvers.limits import MAX_PUZZLE_BYTES, MAX_PUZZLE_WITH_WORDS_BYTES, MEGABYTE

MAX_BODY_BYTES = MAX_PUZZLE_WITH_WORDS_BYTES + 3 * MEGABYTE
"""The largest puzzle and word list together, with room for their encoding."""
MOST_FIELDS = 2000

_URL_ENCODED = "application/x-www-form-urlencoded"
_FIELD = re.compile(rb"([^&=]*)[^&]*")

FieldsT = TypeVar("FieldsT", bound=Fields)


async def _form(request: Request, services: AppServices) -> AsyncIterator[FormData]:
    if request.headers.get("content-type", "").lower().startswith(_URL_ENCODED):
        yield _checked(await _url_encoded(request, services))
        return
    async with request.form(
        max_files=4, max_fields=MOST_FIELDS, max_part_size=MAX_BODY_BYTES
    ) as form:
        yield _checked(form)


async def _url_encoded(request: Request, services: Services) -> FormData:
    """Starlette would decode a field of any size on the event loop."""
    body = await request.body()
    if body.count(b"&") >= MOST_FIELDS:
        raise Refusal(413, f"A form may have {MOST_FIELDS:,} fields.")
    for field in _FIELD.finditer(body):
        bound = _widest_bound(name := field[1][:SHORT].decode(errors="replace"))
        if field.end() - field.start() > len("%20") * bound + SHORT:
            raise too_large(bound, name)
    is_small = len(body) <= SMALL_INPUT_BYTES
    return FormData(_fields(body) if is_small else await services.read(len(body), _fields, body))


def _fields(body: bytes) -> list[tuple[str, Any]]:
    return parse_qsl(body.decode(errors="replace"), keep_blank_values=True)


def _checked(form: FormData) -> FormData:
    for name, value in form.multi_items():
        require_within(_widest_bound(name), name, value)
    return form


def _widest_bound(name: str) -> int:
    """Whatever reads a field holds it to its own bound. None but a file's is above a puzzle's."""
    return DOCUMENTS.get(name, MAX_PUZZLE_BYTES)


Form = Annotated[FormData, Depends(_form)]


def text_field(form: FormData, name: str, bound: int | None = None) -> str:
    value = form.get(name)
    require_within(bound or bound_by_name(name), name, value)
    return value if isinstance(value, str) else ""


async def upload(form: FormData, name: str) -> bytes | None:
    """The file chosen in that field, if one was."""
    file = form.get(name)
    return await file.read() if isinstance(file, UploadFile) and file.filename else None


def values_for(model: type[Fields], form: FormData) -> dict[str, Any]:
    """The model's fields that the form gives. An empty one stands for the default."""
    values: dict[str, Any] = {}
    for name, field in model.model_fields.items():
        if given := [value for value in form.getlist(name) if isinstance(value, str) and value]:
            values[name] = given if get_origin(field.annotation) is list else given[-1]
    model.require_within_bounds(values)  # now, as they may be sent to another process to be read
    return values


def read_form(model: type[FieldsT], form: FormData) -> FieldsT:
    return model.read(values_for(model, form))


class RandomRequest(Fields):
    seed: WholeNumber = Field(default_factory=lambda: secrets.randbelow(1_000_000))
    difficulty: str = "medium"
