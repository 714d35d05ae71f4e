"""The long-lived objects of one server process."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from copy import copy
from inspect import iscoroutinefunction
from typing import Annotated, Any, Self, TypeVar

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.jobs.model import Sender
from app.jobs.runner import Runner
from app.jobs.store import JobStore
from app.jobs.turns import Turns
from app.puzzle_kind import AnyKind, Kinds
from app.settings import Settings
from app.storage.library import Library
from app.storage.shares import Uploader, network_of
from app.web.security import CLIENT_COOKIE
from solvers.errors import quoted

T = TypeVar("T")

THREADS = 10  # more would only wait for the interpreter, each with a heap and a connection
SMALL_INPUT_BYTES = 64 * 1024
_TOKEN_LENGTH = 64


class Services:
    def __init__(self, settings: Settings, kinds: Kinds) -> None:
        self.kinds = kinds
        self.library = Library.of(settings)
        self.jobs = JobStore(settings)
        self.runner = Runner(settings, self.jobs, kinds)
        self.sender = Sender("")
        self._threads = Turns(per_client=2, per_address=THREADS // 2)
        self._has_turn = False

    def serving(self, sender: Sender) -> Self:
        """The same objects for one request, which draws on its sender's shares."""
        services = copy(self)
        services.sender = sender
        services.library = self.library.seen_by(Uploader(sender.address, sender.client))
        return services

    def kind_named(self, name: str) -> AnyKind:
        if name not in self.kinds:
            raise Refusal(404, f"There is no puzzle {quoted(name)}; use {', '.join(self.kinds)}.")
        return self.kinds[name]

    def prepare_storage(self) -> None:
        self.library.prepare()
        self.library.forget_old_uploaders()
        self.jobs.prepare()

    async def read(self, size: int, function: Callable[..., T], *args: Any) -> T:
        """Run a reader of `size` bytes of input off the event loop."""
        if size <= SMALL_INPUT_BYTES:
            return await self.in_turn(function, *args)
        return await self.runner.readers.read(self.sender, size, function, *args)

    async def in_turn(self, function: Callable[..., T], *args: Any) -> T:
        """Run it in a thread, of which one sender has only a share."""
        async with self.turn():
            return await run_in_threadpool(function, *args)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """A request takes one at most. Those that held one and wanted another would never end."""
        if self._has_turn:
            yield
            return
        async with self._threads.taken_by(self.sender):
            self._has_turn = True
            try:
                yield
            finally:
                self._has_turn = False

    async def apart(self, function: Callable[..., T], *args: Any) -> T:
        """Run it in another process, where it holds up neither pages nor jobs."""
        return await self.runner.readers.read(self.sender, 0, function, *args)


def _sender_of(request: Request) -> Sender:
    def token(text: str | None) -> str | None:
        return text[:_TOKEN_LENGTH] if text else None

    return Sender(
        network_of(request.client.host) if request.client else "",
        client=token(request.cookies.get(CLIENT_COOKIE)),
        page=token(request.headers.get("x-page")),
        slot=token(request.headers.get("hx-target")),
    )


def services_for(request: Request) -> Services:
    services: Services = request.app.state.services
    return services.serving(_sender_of(request))


async def _services(request: Request) -> Services:
    return services_for(request)


AppServices = Annotated[Services, Depends(_services)]


async def take_turn(request: Request, services: AppServices) -> AsyncIterator[None]:
    """For every route. Those that run in a thread draw on their sender's share of threads."""
    is_threaded = not iscoroutinefunction(request.scope["endpoint"])
    async with services.turn() if is_threaded else nullcontext():
        yield
