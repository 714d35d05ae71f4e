"""Where a request carries a page's state: in its link, in its form, or saved in the library."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.responses import PlainTextResponse

from app.storage.library import Library
from app.web.forms import MOST_FIELDS, Form, text_field
from app.web.services import AppServices
from app.web.state import PageState
from solvers import TooLargeError
from solvers.limits import MAX_PUZZLE_BYTES

router = APIRouter()

_SAVED = "saved"
"""The parameter, and the library's kind, for a state that is too long for a link."""


@router.post("/links")
def save(form: Form, services: AppServices) -> Response:
    """Gives a short query string that stands for a long one."""
    query = text_field(form, "query", MAX_PUZZLE_BYTES)
    _require_few_parameters(query)
    return PlainTextResponse(f"{_SAVED}={services.library.save(_SAVED, query)}")


def _require_few_parameters(query: str) -> None:
    if query.count("&") >= MOST_FIELDS:
        raise TooLargeError(f"A saved link may have {MOST_FIELDS:,} parameters.")


def _saved(saved_id: str, library: Library) -> QueryParams:
    _require_few_parameters(query := library.load(_SAVED, saved_id))
    return QueryParams(query)


async def _parameters(request: Request, form: Form, services: AppServices) -> QueryParams:
    """A form's fields count for more than the link's, and those for more than the saved ones."""
    saved = QueryParams()
    if saved_id := request.query_params.get(_SAVED):
        saved = await run_in_threadpool(_saved, saved_id, services.library)
    items: list[tuple[str, Any]] = []
    for source in (saved, request.query_params, form):
        items = [item for item in items if item[0] not in source] + source.multi_items()
    return QueryParams([(name, one) for name, one in items if isinstance(one, str)])


Parameters = Annotated[QueryParams, Depends(_parameters)]


def state_from(model: type[PageState]) -> Any:
    """A dependency that gives a request's state."""

    async def read(parameters: Parameters) -> PageState:
        return model.of(parameters)

    return Depends(read)
