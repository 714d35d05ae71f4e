"""Put the FastAPI app together."""

import gc
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from anyio.to_thread import current_default_thread_limiter
from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from app.errors import Refusal
from app.jobs.worker import exit_with_parent
from app.log import start_logging
from app.puzzle_kind import Kinds
from app.rendering import environment
from app.settings import Settings
from app.web import api, definitions, home, lessons, links, polling
from app.web.batches import GZIP_LEVEL
from app.web.failures import FailureMiddleware
from app.web.forms import MAX_BODY_BYTES
from app.web.methods import HeadMiddleware, allowed_methods
from app.web.openapi.routes import describing
from app.web.replies import refusal_reply
from app.web.security import TOO_LARGE, SecurityMiddleware
from app.web.services import THREADS, Services, take_turn
from app.web.shortcuts import ShortcutMiddleware
from app.web.static import serve_static_files
from solvers import PuzzleError
from solvers.limits import MEGABYTE

if TYPE_CHECKING:
    from app.web.openapi.parts import PuzzleApis

_SWITCH_SECONDS = 0.001  # a light request needs the interpreter often, but only for a moment
_PLAIN_WORDS = {404: "There is no such page.", 413: TOO_LARGE}


def create_app(
    settings: Settings, kinds: Kinds, routers: Iterable[APIRouter], apis: "PuzzleApis" = dict
) -> ASGIApp:
    start_logging()
    services = Services(settings, kinds)
    environment().globals["kinds"] = kinds

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        exit_with_parent()
        current_default_thread_limiter().total_tokens = THREADS
        sys.setswitchinterval(_SWITCH_SECONDS)
        services.prepare_storage()
        await services.runner.start()
        gc.freeze()  # or each full collection would hold every request up
        try:
            yield
        finally:
            services.runner.stop()

    app = FastAPI(lifespan=lifespan, openapi_url=None, max_body_size=MAX_BODY_BYTES)
    app.state.services = services
    shared = (home, api, definitions, lessons, links, polling)
    for router in (*(part.router for part in shared), *routers, describing(kinds, apis)):
        app.include_router(router, dependencies=[Depends(take_turn, scope="function")])
    serve_static_files(app)
    for trouble in (PuzzleError, Refusal, HTTPException, RequestValidationError):
        app.add_exception_handler(trouble, _explain)
    app.add_exception_handler(405, _name_the_methods)
    app.add_middleware(ShortcutMiddleware)
    app.add_middleware(FailureMiddleware)
    return _wrapped(app)


def _wrapped(app: ASGIApp) -> ASGIApp:
    """From the inside out, and around all of FastAPI's own, so that these see every reply."""
    app = SecurityMiddleware(app, MAX_BODY_BYTES)
    # A batch of frames takes a millisecond, which is not worth a thread.
    app = GZipMiddleware(app, compresslevel=GZIP_LEVEL, thread_minimum_size=MEGABYTE)
    return HeadMiddleware(app)


def _name_the_methods(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException) and error.headers
    allowed = allowed_methods(request, error.headers["Allow"])
    reply = refusal_reply(request, Refusal(405, f"This address takes only {allowed}."))
    reply.headers["Allow"] = allowed
    return reply


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = Refusal(error.status_code, _PLAIN_WORDS.get(error.status_code, error.detail))
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = PuzzleError(f"The parameter “{fault['loc'][-1]}” is wrong: {fault['msg'].lower()}.")
    assert isinstance(error, PuzzleError | Refusal)
    return refusal_reply(request, error)
