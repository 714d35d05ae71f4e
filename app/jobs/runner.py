"""Hands queued jobs to worker processes. This is all that the routes know of the pool."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from app.errors import Refusal
from app.jobs import execution
from app.jobs.model import Job, Order, Sender
from app.jobs.store import JobStore
from app.jobs.worker import Worker, WorkerLost
from app.puzzle_kind import MAX_TIME_LIMIT, Kinds
from app.settings import Settings
from app.storage.database import StorageError

T = TypeVar("T")
log = logging.getLogger("unpuzzle")

_KILL_AFTER_SECONDS = MAX_TIME_LIMIT + 30  # a job stops itself; this is for one that hangs
_READ_SECONDS = 60
_READS_WAITING = 16


class Runner:
    def __init__(self, settings: Settings, store: JobStore, kinds: Kinds) -> None:
        self._kinds = kinds
        self._settings = settings
        self._store = store
        self._id = secrets.token_hex(8)
        self._stopping = threading.Event()
        self._maybe_work = threading.Semaphore(0)
        self._warming = threading.Semaphore(2)  # so that the first workers are ready soon
        self._running: set[str] = set()
        self._polled: set[str] = set()
        self._warm: set[Worker] = set()
        self.size = settings.long_jobs + settings.quick_jobs
        self._threads = [threading.Thread(target=self._serve) for _ in range(self.size)]
        self._threads.append(threading.Thread(target=self._keep_house))
        self._reader = Worker(settings.job_memory_mb, self._stopping, execution.stay_cold)
        self._reader_thread = ThreadPoolExecutor(1)
        self._reads_waiting = 0

    @property
    def warm_workers(self) -> int:
        return len(self._warm)

    def start(self) -> None:
        for thread in self._threads:
            thread.daemon = True
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._maybe_work.release(self.size)
        self._reader_thread.shutdown(cancel_futures=True)
        self._reader.stop()
        for thread in self._threads:
            thread.join()
        with suppress(StorageError):
            self._store.fail_all_of(self._id)

    def submit(self, order: Order, sender: Sender) -> str:
        job_id = self._store.add(order, sender, self._id)
        self._maybe_work.release()
        return job_id

    async def wait(self, job_id: str, seconds: float) -> Job:
        """The job when it has ended, or as it is after that long."""
        deadline = monotonic() + seconds
        while (job := await asyncio.to_thread(self._store.get, job_id)).active:
            if monotonic() >= deadline:
                break
            await asyncio.sleep(0.02)
        return job

    def note_poll(self, job_id: str) -> None:
        self._polled.add(job_id)

    async def read(self, function: Callable[..., T], *args: Any) -> T:
        """Read large input in a process apart, where it holds up neither pages nor jobs."""
        if self._reads_waiting >= _READS_WAITING:
            raise Refusal(503, "The server is busy reading large files. Try again shortly.", 10)
        self._reads_waiting += 1
        try:
            return await asyncio.wrap_future(
                self._reader_thread.submit(self._read, function, *args)
            )
        except WorkerLost as loss:
            raise Refusal(503, str(loss), 10) from None
        finally:
            self._reads_waiting -= 1

    def _read(self, function: Callable[..., T], *args: Any) -> T:
        if not self._reader.ready:
            self._reader.start()
        return self._reader.call(_READ_SECONDS, function, *args)

    def _serve(self) -> None:
        worker = Worker(
            self._settings.job_memory_mb, self._stopping, partial(execution.warm_up, self._kinds)
        )
        while not self._stopping.is_set():
            try:
                if not worker.ready:
                    self._warm_up(worker)
                # The timeout finds a worker that died while idle.
                elif self._maybe_work.acquire(timeout=1):
                    self._run_jobs(worker)
            except Exception as trouble:
                if not self._stopping.is_set():
                    log.error("A worker had trouble: %s", trouble)
                    self._maybe_work.release()
                    self._stopping.wait(1)
        worker.stop()

    def _warm_up(self, worker: Worker) -> None:
        self._warm.discard(worker)
        with self._warming:
            if not self._stopping.is_set():
                worker.start()
                self._warm.add(worker)

    def _run_jobs(self, worker: Worker) -> None:
        worker.ping()  # so that a process that has just died takes no job with it
        while worker.ready and not self._stopping.is_set():
            job_id = self._store.claim(self._id)
            if job_id is None:
                return
            self._running.add(job_id)
            try:
                worker.call(
                    _KILL_AFTER_SECONDS,
                    execution.run,
                    self._kinds,
                    self._settings,
                    self._id,
                    job_id,
                )
            except (WorkerLost, Refusal) as trouble:
                self._store.fail(job_id, str(trouble))
            except Exception:
                log.exception("A job failed")
                self._store.fail(job_id, "Something went wrong in the solver.")
            finally:
                self._running.discard(job_id)
        self._maybe_work.release()  # this worker is lost, so another must look at the queue

    def _keep_house(self) -> None:
        reported = None
        while not self._stopping.wait(1):
            polled, self._polled = self._polled, set()
            try:
                self._store.renew(self._id, self._running.copy(), polled.copy())
                self._store.sweep()
                reported = None
            except StorageError as trouble:
                if trouble.message != reported:
                    log.error(reported := trouble.message)
