"""Where a request carries a page's state: in its link, in its form, or saved in the library."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.responses import PlainTextResponse

from app.web.forms import Form, text_field
from app.web.services import AppServices
from app.web.state import PageState
from solvers.text import require_size

router = APIRouter()

_SAVED = "saved"
"""The parameter, and the library's kind, for a state that is too long for a link."""


@router.post("/links")
def save(form: Form, services: AppServices) -> Response:
    """Gives a short query string that stands for a long one."""
    require_size(query := text_field(form, "query"))
    return PlainTextResponse(f"{_SAVED}={services.library.save(_SAVED, query)}")


async def _parameters(request: Request, form: Form, services: AppServices) -> QueryParams:
    """A form's fields count for more than the link's, and those for more than the saved ones."""
    saved = ""
    if saved_id := request.query_params.get(_SAVED):
        saved = await run_in_threadpool(services.library.load, _SAVED, saved_id)
    sources = QueryParams(saved), request.query_params, form
    values = {name: source.getlist(name) for source in sources for name in source}
    return QueryParams(
        [(name, one) for name in values for one in values[name] if isinstance(one, str)]
    )


Parameters = Annotated[QueryParams, Depends(_parameters)]


def state_from(model: type[PageState]) -> Any:
    """A dependency that gives a request's state."""

    async def read(parameters: Parameters) -> PageState:
        return model.of(parameters)

    return Depends(read)
