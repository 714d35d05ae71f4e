"""Let only so many in at once from each browser, and from each address."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from app.jobs.model import Sender


class Turns:
    """One who asks for much waits for themselves, and not ahead of the others."""

    def __init__(self, per_client: int, per_address: int) -> None:
        self._per_client, self._per_address = per_client, per_address
        self._doors = WeakValueDictionary[object, Semaphore]()

    @asynccontextmanager
    async def taken_by(self, sender: Sender) -> AsyncIterator[None]:
        # Those without a cookie may be a whole class on its first visit, or one script.
        places = self._per_client if sender.client else self._per_address - 1
        own = self._doors.setdefault((sender.address, sender.client), Semaphore(places))
        shared = self._doors.setdefault(sender.address, Semaphore(self._per_address))
        async with own, shared:
            yield
