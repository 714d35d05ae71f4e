"""One entry in the log for each 5xx reply, with its cause."""

from asyncio import CancelledError
from http.client import responses

from fastapi import Request
from fastapi.routing import iter_route_contexts
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import Refusal
from app.log import log
from app.web.methods import method_as_sent
from app.web.replies import noted_refusal, refusal_reply

_BUG = "Something went wrong on the server."
_STOPPING = "The server is stopping. Please try again shortly."


class FailureMiddleware:
    """Answers for a request that broke off, and logs every 5xx, whoever made it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, has_begun = Request(scope), False

        async def send_and_log(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                if message["status"] >= 500:
                    _log(request, message["status"])
            await send(message)

        try:
            await self._app(scope, receive, send_and_log)
        except (Exception, CancelledError) as error:
            if has_begun:  # too late for another reply; uvicorn logs this one
                raise
            await refusal_reply(request, _refusal_for(error))(scope, receive, send_and_log)


def _refusal_for(error: BaseException) -> Refusal:
    if isinstance(error, ClientDisconnect):  # no fault of the server's
        return Refusal(400, "The request broke off.")
    if isinstance(error, CancelledError):  # what uvicorn does to a request that is still waiting
        return Refusal(503, _STOPPING, 10)
    refusal = Refusal(500, _BUG)
    refusal.__cause__ = error
    return refusal


def _log(request: Request, status: int) -> None:
    refusal = noted_refusal(request) or Refusal(status, responses.get(status, ""))
    entry = f"{method_as_sent(request)} {_pattern(request)} {status}: {refusal}"
    # Never `__context__`: `from None` keeps back errors that name the proxy or quote a puzzle.
    if not (cause := refusal.__cause__):
        log.error(entry)
    elif status == 500:
        log.error(entry, exc_info=cause)
    else:
        log.error("%s Cause: %r", entry, cause)


def _pattern(request: Request) -> str:
    """The address itself may hold a job's id or a user's puzzle."""
    routes, taken = iter_route_contexts(request.app.routes), request.scope.get("route")
    return next((str(one.path_format) for one in routes if one.original_route is taken), "-")
