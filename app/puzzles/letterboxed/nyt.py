"""Fetch a day's Letter Boxed from the NYT's unofficial address, at most once."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.puzzles.letterboxed.settings import Settings
from app.storage.library import Library
from solvers import PuzzleError, letterboxed
from solvers.errors import quoted
from solvers.limits import MAX_PUZZLE_BYTES

FIRST_DAY = date(2018, 12, 17)

_DAY_TURNS_AT = timedelta(hours=3)
_FETCHES_AT_ONCE = 32
_CHANGED = "The NYT's reply has changed shape, and cannot be read."
_REFUSALS = {
    403: (502, "The NYT refused the request."),
    404: (404, "The NYT has no puzzle for {day}."),
    429: (503, "The NYT is getting too many requests just now."),
}


class NytError(Refusal):
    def __init__(self, status: int, cause: str) -> None:
        retry_after = 60 if status == 503 else None
        super().__init__(status, f"{cause} You can type the letters instead.", retry_after)


class _NoReply(NytError):
    """The trouble lies on the way to the NYT, and not in what it said."""


def today(now: datetime | None = None) -> date:
    local = (now or datetime.now(UTC)).astimezone(ZoneInfo("America/New_York"))
    return (local - _DAY_TURNS_AT).date()


def read_day(text: str) -> date:
    if text == "today":
        return today()
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise PuzzleError(f"{quoted(text)} is not a date. Write it as YYYY-MM-DD.") from None
    if not FIRST_DAY <= day <= today():
        raise PuzzleError(f"The NYT's puzzles run from {FIRST_DAY} to today, {today()}.")
    return day


class Nyt:
    """Days are kept in the library, each under its date."""

    def __init__(self, settings: Settings, library: Library) -> None:
        self._settings = settings
        self._library = library
        self._fetching: dict[date, asyncio.Task[None]] = {}
        self._seats = asyncio.Semaphore(_FETCHES_AT_ONCE)

    async def ensure(self, day: date) -> str:
        """Returns the day's id in the library. People who ask together share one request."""
        if not await run_in_threadpool(self._library.has, "letterboxed", day.isoformat()):
            if day not in self._fetching:
                self._fetching[day] = asyncio.create_task(self._fetch_and_save(day))
                self._fetching[day].add_done_callback(lambda _: self._fetching.pop(day))
            await asyncio.shield(self._fetching[day])
        return day.isoformat()

    async def _fetch_and_save(self, day: date) -> None:
        async with self._seats:
            text = await _on_its_own_loop(self._fetch(day))
        await run_in_threadpool(self._library.save, "letterboxed", text, day.isoformat())

    async def _fetch(self, day: date) -> str:
        try:
            return await self._puzzle_at(f"/svc/letter-boxed/v1/{day}.json", day)
        except NytError as first:
            # Today's page holds the same data, and may outlast the other address.
            if day != today() or first.status == 503:
                raise
            try:
                return await self._puzzle_at("/puzzles/letter-boxed", day)
            except NytError as second:
                raise _more_telling(first, second) from None

    async def _puzzle_at(self, path: str, day: date) -> str:
        body = await self._body_at(path, day)
        try:
            puzzle = letterboxed.parse(body)
        except PuzzleError:
            raise NytError(502, _CHANGED) from None
        if not puzzle.dictionary or not puzzle.date:
            raise NytError(502, _CHANGED)
        if puzzle.date != day.isoformat():
            raise NytError(502, f"The NYT sent the puzzle of {puzzle.date}, not of {day}.")
        return letterboxed.to_json(puzzle)

    async def _body_at(self, path: str, day: date) -> bytes:
        from app.puzzles.letterboxed.download import download  # too slow for start-up

        url = self._settings.nyt_url.rstrip("/") + path
        try:
            replied, body = await download(url, self._settings.nyt_timeout, MAX_PUZZLE_BYTES)
        except Refusal as trouble:
            raise _NoReply(trouble.status, trouble.message) from None
        if replied != 200:
            status, cause = _REFUSALS.get(replied, (502, f"The NYT replied with status {replied}."))
            raise NytError(status, cause.format(day=day))
        if len(body) > MAX_PUZZLE_BYTES:
            raise NytError(502, _CHANGED)
        return body


def _more_telling(first: NytError, second: NytError) -> NytError:
    """The page is only a spare, so its trouble counts only if it may explain a time-out."""
    may_explain = isinstance(second, _NoReply) or second.status == 503
    return second if first.status == 504 and may_explain else first


async def _on_its_own_loop(work: Coroutine[None, None, str]) -> str:
    """Lets `work` block. `asyncio.run` could not be cancelled, and waits for a hung DNS look-up."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)

    def run() -> str:
        with closing(loop):
            try:
                return loop.run_until_complete(task)
            finally:
                loop.run_until_complete(loop.shutdown_asyncgens())

    thread = ThreadPoolExecutor(1)  # not one of those that serve pages
    try:
        return await asyncio.wrap_future(thread.submit(run))
    finally:
        thread.shutdown(wait=False)
        with suppress(RuntimeError):  # the loop has closed, unless the server is stopping
            loop.call_soon_threadsafe(task.cancel)
