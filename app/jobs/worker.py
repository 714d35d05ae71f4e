"""One worker process. Where the system can, it is forked from one that has loaded everything."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import forkserver, resource_tracker
from time import monotonic
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from solvers.limits import MEGABYTE

T = TypeVar("T")

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()

_NICENESS = 5  # pages come before solving
_START_SECONDS = 60


class WorkerLost(Exception):
    """The work did not finish. The message says why."""


class Worker:
    """For one thread at a time.

    Each worker is a pool of its own. Workers in one pool share a lock, which a killed worker
    can take to its grave.
    """

    def __init__(self, memory_mb: int, stopping: threading.Event) -> None:
        self._memory_mb = memory_mb
        self._stopping = stopping
        self._pool: ProcessPool | None = None

    @property
    def is_started(self) -> bool:
        return self._pool is not None

    def start(self) -> None:
        self.stop()
        _spare_children_ctrl_c()
        self._pool = ProcessPool(
            max_workers=1,
            initializer=_become_worker,
            initargs=(self._memory_mb,),
            context=multiprocessing.get_context("forkserver" if CAN_FORK else "spawn"),
        )
        self.ping()

    def ping(self) -> None:
        self.call(_START_SECONDS, os.getpid)

    def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def call(self, timeout: float, function: Callable[..., T], *args: Any) -> T:
        try:
            return self._finish(timeout, function, args).result()
        except (ProcessExpired, BrokenProcessPool):
            trouble = "The process that worked on this stopped unexpectedly."
        except TimeoutError:
            trouble = "This took too long, and was stopped."
        except WorkerLost as loss:
            trouble = str(loss)
        except MemoryError:
            trouble = (
                f"This needed more than the {self._memory_mb} MB of memory that a job may use."
            )
        self.stop()
        raise WorkerLost(trouble)

    def _finish(self, timeout: float, function: Callable[..., T], args: Iterable[Any]) -> Future[T]:
        """The pool would wait for ever on a task that its process has not taken up."""
        assert self._pool is not None
        deadline = monotonic() + timeout
        try:
            future = self._pool.schedule(function, args)
        except RuntimeError:
            raise BrokenProcessPool from None
        while not wait([future], timeout=0.1).done:
            if self._stopping.is_set():
                raise WorkerLost("The server was stopped.")
            if not self._pool.active:
                raise BrokenProcessPool
            if monotonic() > deadline:
                raise TimeoutError
        return future


def preload(module: str) -> None:
    """Start the process that workers are forked from, and have it import this module."""
    if not CAN_FORK:
        return
    # It would look for modules in the working folder, and not where this process found them.
    os.environ.update(PYTHONSAFEPATH="1", PYTHONPATH=os.pathsep.join(sys.path))
    forkserver.set_forkserver_preload([module])
    with ThreadPoolExecutor(1, initializer=_spare_children_ctrl_c) as deaf_thread:
        deaf_thread.submit(forkserver.ensure_running).result()


def _spare_children_ctrl_c() -> None:
    """A worker that it caught while starting would print a traceback. Workers inherit this mask."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting that later would lift the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def exit_with_parent() -> None:
    """Make sure that this process does not outlive the one that spawned it, even by `kill -9`."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()


def _become_worker(memory_mb: int) -> None:
    exit_with_parent()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if sys.platform == "linux":  # other systems do not enforce this limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb * MEGABYTE, memory_mb * MEGABYTE))
