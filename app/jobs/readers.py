"""Read large input in processes apart, where it holds up neither pages nor jobs."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from app.errors import Refusal
from app.jobs.model import Sender
from app.jobs.pool import Pool
from app.jobs.turns import Turns
from app.jobs.worker import WorkerLost
from solvers.limits import MEGABYTE

T = TypeVar("T")

_READERS = 3
_READ_SECONDS = 60
# Input waits in the server's memory.
_WAITING_BYTES = 400 * MEGABYTE
_WAITING_BYTES_PER_ADDRESS = _WAITING_BYTES / 2
_LEAST_CHARGE = 2 * MEGABYTE


class Readers:
    def __init__(self, memory_mb: int, stopping: threading.Event) -> None:
        self.pool = Pool(memory_mb, stopping)
        self._threads = ThreadPoolExecutor(_READERS)
        self._turns = Turns(per_client=1, per_address=_READERS - 1)
        self._waiting = Counter[str]()

    async def read(self, sender: Sender, size: int, function: Callable[..., T], *args: Any) -> T:
        charge = Counter({sender.address: max(size, _LEAST_CHARGE)})
        if self._waiting[sender.address] >= _WAITING_BYTES_PER_ADDRESS:
            raise Refusal(429, "Many of your files are waiting to be read. Try again shortly.", 10)
        if self._waiting.total() >= _WAITING_BYTES:
            raise Refusal(503, "The server is busy reading large files. Try again shortly.", 10)
        self._waiting += charge
        try:
            async with self._turns.taken_by(sender):
                reading = self._threads.submit(self.pool.call, _READ_SECONDS, function, *args)
                return await asyncio.wrap_future(reading)
        except WorkerLost as loss:
            raise Refusal(503, str(loss), 10) from None
        finally:
            self._waiting -= charge

    def stop(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.pool.stop()
