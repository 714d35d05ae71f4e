"""Read what a page sends."""

import secrets
from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeVar, get_origin

from fastapi import Depends, Request
from pydantic import Field
from starlette.datastructures import FormData, UploadFile

from app.bounds import DOCUMENTS, bound_by_name, require_within
from app.jobs.model import Sender
from app.validation import Fields, WholeNumber
from app.web.security import CLIENT_COOKIE
from app.web.url_encoding import read_url_encoded
from solvers.limits import MAX_PUZZLE_BYTES, MAX_WORD_LIST_BYTES, MEGABYTE

MAX_BODY_BYTES = MAX_WORD_LIST_BYTES + MAX_PUZZLE_BYTES + 3 * MEGABYTE
"""The largest puzzle and word list together, with room for their encoding."""
MOST_FIELDS = 2000

_TOKEN_LENGTH = 64
_URL_ENCODED = "application/x-www-form-urlencoded"

FieldsT = TypeVar("FieldsT", bound=Fields)


def _is_url_encoded(request: Request) -> bool:
    return request.headers.get("content-type", "").lower().startswith(_URL_ENCODED)


async def _form(request: Request) -> AsyncIterator[FormData]:
    if _is_url_encoded(request):
        yield _checked(await read_url_encoded(request.stream(), MOST_FIELDS, MAX_BODY_BYTES))
        return
    async with request.form(
        max_files=4, max_fields=MOST_FIELDS, max_part_size=MAX_BODY_BYTES
    ) as form:
        yield _checked(form)


def _checked(form: FormData) -> FormData:
    """Whatever reads a field holds it to its own bound. None but a file's is above this."""
    for name, value in form.multi_items():
        require_within(DOCUMENTS.get(name, MAX_PUZZLE_BYTES), name, value)
    return form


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


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def sender_of(request: Request) -> Sender:
    def token(text: str | None) -> str | None:
        return text[:_TOKEN_LENGTH] if text else None

    return Sender(
        address_of(request),
        client=token(request.cookies.get(CLIENT_COOKIE)),
        page=token(request.headers.get("x-page")),
        slot=token(request.headers.get("hx-target")),
    )
