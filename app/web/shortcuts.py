"""Most people ask for the same few things, so a route may offer a quicker way to its reply.

The next request with the same address and body takes it, and is neither routed nor checked again.
An offer lapses when the library gains a day or loses an item, and at the end of the minute, as a
reply may depend on the date.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from time import time
from typing import NamedTuple, TypeAlias

from cachetools import LRUCache
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import Refusal
from app.web.replies import refusal_reply
from app.web.services import SMALL_INPUT_BYTES, Services, services_for
from solvers.limits import MEGABYTE

Shortcut: TypeAlias = Callable[[Request, Services], Awaitable[Response]]

_MOST_PARTS = 50
_PATIENCE_SECONDS = 1
_LARGEST_OFFER = MEGABYTE // 2
_BYTES_KEPT = 12 * MEGABYTE
_BYTES_AN_OFFER = 2000


class _Offer(NamedTuple):
    shortcut: Shortcut
    size: int
    route: object
    """For the log."""


def offer(request: Request, shortcut: Shortcut, size: int) -> None:
    """`size` is the bytes that it holds. It is called with each later request in turn."""
    if size <= _LARGEST_OFFER:
        request.state.offer = _Offer(shortcut, size, request.scope["route"])


def same_for_all(request: Request, reply: Response) -> Response:
    """For a page that follows from its address alone."""
    body, status, headers = reply.body, reply.status_code, dict(reply.headers)

    async def again(request: Request, services: Services) -> Response:
        return Response(body, status, headers)  # a new one, as it may gain a cookie on its way

    offer(request, again, len(body))
    return reply


class ShortcutMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._offers = LRUCache[Hashable, _Offer](_BYTES_KEPT, lambda offer: offer.size)
        self._under_way: dict[Hashable, asyncio.Future[None]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _is_small(request := Request(scope, receive)):
            await self._app(scope, receive, send)
        else:
            await self._answer(request, await request.body(), send)

    async def _answer(self, request: Request, body: bytes, send: Send) -> None:
        asked, services = _asked(request, body), services_for(request)
        if ahead := self._under_way.get(asked):  # or a crowd would all go the long way together
            await asyncio.wait([ahead], timeout=_PATIENCE_SECONDS)
        key = asked, services.library.revision(), time() // 60
        if known := self._offers.get(key):
            await _take(known, request, services, send)
            return
        self._under_way[asked] = done = asyncio.get_running_loop().create_future()
        try:
            await self._app(request.scope, _beginning_with(body, request.receive), send)
        finally:
            done.set_result(None)
            self._under_way.pop(asked, None)
        if new := getattr(request.state, "offer", None):
            size = new.size + len(body) + len(request.scope["query_string"]) + _BYTES_AN_OFFER
            self._offers[key] = new._replace(size=size)


async def _take(known: _Offer, request: Request, services: Services, send: Send) -> None:
    request.scope["route"] = known.route
    try:
        reply = await known.shortcut(request, services)
    except Refusal as refusal:
        reply = refusal_reply(request, refusal)
    await reply(request.scope, request.receive, send)


def _is_small(request: Request) -> bool:
    headers = request.headers
    is_counted = "transfer-encoding" not in headers
    return is_counted and int(headers.get("content-length", 0)) <= SMALL_INPUT_BYTES


def _asked(request: Request, body: bytes) -> tuple[object, ...]:
    """A browser parts the fields of each form by a new random boundary."""
    media_type, _, boundary = request.headers.get("content-type", "").partition("; boundary=")
    parts = tuple(body.split(f"--{boundary}".encode(), _MOST_PARTS)) if boundary else body
    return request.method, request.scope["path"], request.scope["query_string"], media_type, parts


def _beginning_with(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
