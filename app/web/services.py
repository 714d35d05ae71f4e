"""The long-lived objects of one server process."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.jobs.runner import Runner
from app.jobs.store import JobStore
from app.puzzle_kind import AnyKind, Kinds
from app.settings import Settings
from app.storage.library import Library
from solvers.errors import quoted
from solvers.limits import MEGABYTE

T = TypeVar("T")

_SMALL_INPUT_BYTES = 64 * 1024


class Services:
    def __init__(self, settings: Settings, kinds: Kinds) -> None:
        self.kinds = kinds
        self.library = Library(settings.data_dir, settings.data_limit_mb * MEGABYTE / 2)
        self.jobs = JobStore(settings)
        self.runner = Runner(settings, self.jobs, kinds)

    def kind_named(self, name: str) -> AnyKind:
        if name not in self.kinds:
            raise Refusal(404, f"There is no puzzle {quoted(name)}; use {', '.join(self.kinds)}.")
        return self.kinds[name]

    def prepare_storage(self) -> None:
        self.library.prepare()
        self.jobs.prepare()

    async def read(self, size: int, function: Callable[..., T], *args: Any) -> T:
        """Run a reader of `size` bytes of input off the event loop."""
        if size <= _SMALL_INPUT_BYTES:
            return await run_in_threadpool(function, *args)
        return await self.runner.read(function, *args)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


AppServices = Annotated[Services, Depends(_services)]
