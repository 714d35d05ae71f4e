"""The NYT's days as pages want them: when asked for, or quietly, in case they are needed."""

import asyncio
from math import inf
from pathlib import Path
from time import monotonic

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
        return not (await self._has(nyt.today()) or self._look_for_today().done())

    async def trouble_with_today(self) -> Refusal | None:
        """Waits for that fetch."""
        if await self._has(nyt.today()):
            return None
        return await asyncio.shield(self._look_for_today())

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


_archives: dict[Path, Archive] = {}


def archive(library: Library) -> Archive:
    """One for each server, so that people who ask for a day together share one fetch."""
    if library.path not in _archives:
        _archives[library.path] = Archive(Settings(), library)
    return _archives[library.path]
