"""Workers that start when they are needed, and end when they have been idle for a while."""

import threading
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any, TypeVar

from app.jobs.worker import CAN_FORK, Worker, WorkerLost

T = TypeVar("T")

_IDLE_SECONDS = 10 if CAN_FORK else 120  # without a fork, a start takes a second


class Pool:
    """Safe to use from any thread. It has a worker for each call that is under way."""

    def __init__(self, memory_mb: int, stopping: threading.Event, linger: float = 0) -> None:
        """The last worker stays for `linger` seconds more, with whatever it has loaded."""
        self._memory_mb = memory_mb
        self._stopping = stopping
        self._linger = linger
        self._lock = threading.Lock()
        self._idle_since: dict[Worker, float] = {}

    def call(self, timeout: float, function: Callable[..., T], *args: Any) -> T:
        worker = self._take()
        try:
            return worker.call(timeout, function, *args)
        finally:
            if worker.is_started:
                with self._lock:
                    self._idle_since[worker] = monotonic()

    def _take(self) -> Worker:
        """The latest to finish goes first, so that the others can end."""
        while worker := self._latest_idle():
            with suppress(WorkerLost):
                worker.ping()  # so that a process that has died takes no work with it
                return worker
        worker = Worker(self._memory_mb, self._stopping)
        worker.start()
        return worker

    def _latest_idle(self) -> Worker | None:
        with self._lock:
            return self._idle_since.popitem()[0] if self._idle_since else None

    def end_idle_workers(self) -> None:
        self._end(monotonic() - _IDLE_SECONDS)

    def stop(self) -> None:
        """For when no call is under way."""
        self._end(inf)

    def _end(self, idle_before: float) -> None:
        with self._lock:
            last = next(reversed(self._idle_since), None)
            ending = [
                worker
                for worker, since in self._idle_since.items()
                if since + self._linger * (worker is last) < idle_before
            ]
            for worker in ending:
                del self._idle_since[worker]
        for worker in ending:
            worker.stop()
