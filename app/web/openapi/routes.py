"""`/openapi.json` and `/docs`. FastAPI's own page would load from a CDN."""

from functools import cache
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Request, Response
from starlette.responses import JSONResponse

from app.puzzle_kind import Kinds
from app.web.replies import page

if TYPE_CHECKING:
    from app.web.openapi.parts import PuzzleApis


def describing(kinds: Kinds, puzzle_apis: "PuzzleApis") -> APIRouter:
    router = APIRouter()

    @cache
    def description() -> dict[str, Any]:
        from app.web.openapi.document import describe

        return describe(kinds, puzzle_apis())

    @router.get("/openapi.json")
    def as_json() -> Response:
        return JSONResponse(description())

    @router.get("/docs")
    def as_page(request: Request) -> Response:
        from app.web.openapi.reference import Reference

        return page("api.html", api=Reference(description(), str(request.base_url).rstrip("/")))

    return router
