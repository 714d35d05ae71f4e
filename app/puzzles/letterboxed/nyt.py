"""Fetch a day's Letter Boxed from the NYT's unofficial address, at most once."""

import asyncio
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
_DAYS_AGO = {"today": 0, "yesterday": 1}
_CHANGED = "The NYT's reply has changed shape, and cannot be read."
_REFUSALS = {
    403: (502, "The NYT refused the request."),
    404: (404, "The NYT has no puzzle for {day}."),
    407: (502, "The proxy refused the request. Check its user name and password."),
    429: (503, "The NYT is getting too many requests just now."),
}


class NytError(Refusal):
    def __init__(self, status: int, cause: str) -> None:
        retry_after = 60 if status == 503 else None
        super().__init__(status, f"{cause} You can type the letters instead.", retry_after)


def today(now: datetime | None = None) -> date:
    local = (now or datetime.now(UTC)).astimezone(ZoneInfo("America/New_York"))
    return (local - _DAY_TURNS_AT).date()


def read_day(text: str) -> date:
    if text in _DAYS_AGO:
        return today() - timedelta(days=_DAYS_AGO[text])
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

    async def ensure(self, day: date) -> str:
        """Returns the day's id in the library. People who ask together share one request."""
        if not await self._has(day):
            if day not in self._fetching:
                self._fetching[day] = asyncio.create_task(self._fetch_and_save(day))
                self._fetching[day].add_done_callback(lambda _: self._fetching.pop(day))
            await asyncio.shield(self._fetching[day])
        return day.isoformat()

    async def _has(self, day: date) -> bool:
        """One that is damaged is as good as missing."""
        return await run_in_threadpool(self._library.can_load, "letterboxed", day.isoformat())

    async def _fetch_and_save(self, day: date) -> None:
        text = await self._fetch(day)
        await run_in_threadpool(self._library.save, "letterboxed", text, day.isoformat())

    async def _fetch(self, day: date) -> str:
        try:
            return await self._puzzle_at(f"/svc/letter-boxed/v1/{day}.json", day)
        except NytError as trouble:
            # Today's page holds the same data, and may outlast the other address.
            if day != today() or trouble.status == 503:
                raise
            try:
                return await self._puzzle_at("/puzzles/letter-boxed", day)
            except NytError:
                raise trouble from None

    async def _puzzle_at(self, path: str, day: date) -> str:
        body = await self._download(path, day)
        try:
            puzzle = await run_in_threadpool(letterboxed.parse, body)
        except PuzzleError:
            raise NytError(502, _CHANGED) from None
        if not puzzle.dictionary or not puzzle.date:
            raise NytError(502, _CHANGED)
        if puzzle.date != day.isoformat():
            raise NytError(502, f"The NYT sent the puzzle of {puzzle.date}, not of {day}.")
        return letterboxed.to_json(puzzle)

    async def _download(self, path: str, day: date) -> bytes:
        from app.puzzles.letterboxed.download import download  # too slow for start-up

        url = self._settings.nyt_url.rstrip("/") + path
        try:
            replied, body = await download(url, self._settings.nyt_timeout, MAX_PUZZLE_BYTES)
        except Refusal as trouble:
            raise NytError(trouble.status, trouble.message) from None
        if replied != 200:
            status, cause = _REFUSALS.get(replied, (502, f"The NYT replied with status {replied}."))
            raise NytError(status, cause.format(day=day))
        if len(body) > MAX_PUZZLE_BYTES:
            raise NytError(502, _CHANGED)
        return body
