"""The NYT's days as pages want them: when asked for, or quietly, in case they are needed."""

import asyncio
from functools import cache
from math import inf
from time import monotonic

from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.puzzles.letterboxed import nyt
from app.puzzles.letterboxed.settings import Settings
from app.storage.library import Library

_SECONDS_AFTER_A_FAILURE = 60


class Archive(nyt.Nyt):
    _look: asyncio.Task[Refusal | None] | None = None
    _next_look = -inf

    async def is_awaiting_today(self) -> bool:
        """If today's is missing, it is fetched in the background."""
        return not (await self._has_today() or self._look_for_today().done())

    async def trouble_with_today(self) -> Refusal | None:
        """Waits for that fetch."""
        return None if await self._has_today() else await asyncio.shield(self._look_for_today())

    async def _has_today(self) -> bool:
        return await run_in_threadpool(self._library.has, "letterboxed", nyt.today().isoformat())

    def _look_for_today(self) -> asyncio.Task[Refusal | None]:
        """Nobody asked for this, so a failure stands for a while, and the NYT is left in peace."""
        if self._look is None or (self._look.done() and monotonic() >= self._next_look):
            self._look = asyncio.create_task(self._try_today())
        return self._look

    async def _try_today(self) -> Refusal | None:
        try:
            await self.ensure(nyt.today())
        except Refusal as trouble:
            self._next_look = monotonic() + _SECONDS_AFTER_A_FAILURE
            return trouble
        return None


@cache
def archive(library: Library) -> Archive:
    """One for each server, so that people who ask for a day together share one fetch."""
    return Archive(Settings(), library)
