"""Read what a page sends."""

import secrets
from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeVar, get_origin

from fastapi import Depends, Request
from pydantic import Field
from starlette.datastructures import FormData, UploadFile

from app.jobs.model import Sender
from app.validation import Fields, WholeNumber
from app.web.security import CLIENT_COOKIE
from solvers.limits import MAX_PUZZLE_BYTES, MAX_WORD_LIST_BYTES, MEGABYTE

MAX_BODY_BYTES = MAX_WORD_LIST_BYTES + MAX_PUZZLE_BYTES + 3 * MEGABYTE
"""The largest puzzle and word list together, with room for their encoding."""

_TOKEN_LENGTH = 64

FieldsT = TypeVar("FieldsT", bound=Fields)


async def _form(request: Request) -> AsyncIterator[FormData]:
    # A URL-encoded field is decoded in one go, on the event loop; pages send large text multipart.
    is_multipart = request.headers.get("content-type", "").startswith("multipart/")
    largest = MAX_BODY_BYTES if is_multipart else MEGABYTE
    async with request.form(max_files=4, max_fields=2000, max_part_size=largest) as form:
        yield form


Form = Annotated[FormData, Depends(_form)]


def text_field(form: FormData, name: str) -> str:
    value = form.get(name)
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
