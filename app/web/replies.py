"""Pages, redirects, downloads and errors, each in the form that the caller can use."""

import re
from typing import Any

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from app.errors import Refusal
from app.puzzle_kind import AnyKind
from app.rendering import render
from app.web.state import PageState
from solvers import PuzzleError, TooLargeError


def page(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **{"kind": None, "state": None, **context}), status)


def puzzle_page(kind: AnyKind, name: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    return page(f"{kind.name}/{name}.html", status, kind=kind, **context)


def from_script(request: Request) -> bool:
    """Whether the reply goes into a page that is already showing."""
    return "hx-request" in request.headers


def open_puzzle(request: Request, form: FormData, state: PageState) -> Response:
    """Go to a puzzle's permalink: to play it, to solve it at once, or just to show it."""
    then = form.get("then")
    url = state.link("play" if then == "play" else "solve") + "#solve-now" * (then == "solve")
    return go_to(request, url)


def go_to(request: Request, url: str) -> Response:
    if from_script(request):
        return Response(headers={"HX-Redirect": url})
    return RedirectResponse(url, 303)


def download(
    content: str | bytes, name: str, extension: str, media_type: str = "text/plain"
) -> Response:
    stem = re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "puzzle"
    disposition = f'attachment; filename="{stem}.{extension}"'
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


def as_refusal(error: PuzzleError | Refusal) -> Refusal:
    if isinstance(error, Refusal):
        return error
    return Refusal(413 if isinstance(error, TooLargeError) else 422, str(error))


def note_refusal(request: Request, error: PuzzleError | Refusal) -> None:
    """For the log. A route calls this if it shows the refusal on a page of its own."""
    request.state.refusal = as_refusal(error)


def noted_refusal(request: Request) -> Refusal | None:
    return getattr(request.state, "refusal", None)


def refusal_reply(request: Request, error: PuzzleError | Refusal, **context: Any) -> Response:
    refusal = as_refusal(error)
    note_refusal(request, refusal)
    reply: Response
    if request.url.path.startswith(("/api/", "/healthz")):
        reply = JSONResponse({"detail": refusal.message}, refusal.status)
    else:
        template = "refusal.html" if from_script(request) else "error.html"
        reply = page(template, refusal.status, refusal=refusal, error=error, **context)
        reply.headers["Vary"] = "HX-Request"
    if refusal.retry_after:
        reply.headers["Retry-After"] = str(refusal.retry_after)
    return reply
