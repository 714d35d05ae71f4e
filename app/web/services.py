"""The long-lived objects of one server process."""

from collections.abc import Callable
from copy import copy
from typing import Annotated, Any, Self, TypeVar

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.jobs.model import Sender
from app.jobs.runner import Runner
from app.jobs.store import JobStore
from app.puzzle_kind import AnyKind, Kinds
from app.settings import Settings
from app.storage.library import Library
from app.storage.shares import Uploader
from app.web.forms import sender_of
from solvers.errors import quoted

T = TypeVar("T")

_SMALL_INPUT_BYTES = 64 * 1024


class Services:
    def __init__(self, settings: Settings, kinds: Kinds) -> None:
        self.kinds = kinds
        self.library = Library.of(settings)
        self.jobs = JobStore(settings)
        self.runner = Runner(settings, self.jobs, kinds)
        self.sender = Sender("")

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
        if size <= _SMALL_INPUT_BYTES:
            return await run_in_threadpool(function, *args)
        return await self.runner.readers.read(self.sender, size, function, *args)

    async def apart(self, function: Callable[..., T], *args: Any) -> T:
        """Run it in another process, where it holds up neither pages nor jobs."""
        return await self.runner.readers.read(self.sender, 0, function, *args)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services.serving(sender_of(request))


AppServices = Annotated[Services, Depends(_services)]
