"""Hands queued runs to worker processes. This is all that the routes know of them."""

import asyncio
import os
import secrets
import threading
from contextlib import suppress
from time import monotonic
from weakref import WeakValueDictionary

from app.errors import Refusal
from app.jobs import execution, sweeping
from app.jobs.model import Job, Order, Sender
from app.jobs.pool import Pool
from app.jobs.readers import Readers
from app.jobs.store import INTERRUPTED, JobStore
from app.jobs.worker import WorkerLost
from app.log import log
from app.puzzle_kind import MAX_TIME_LIMIT, Kinds
from app.release import release
from app.settings import Settings
from app.storage.database import StorageError

_KILL_AFTER_SECONDS = MAX_TIME_LIMIT + 30  # a job stops itself; this is for one that hangs
_LINGER_SECONDS = 60
_LOOK_SECONDS = 0.25  # for a Cancel, or for the end of another server's run


class Runner:
    def __init__(self, settings: Settings, store: JobStore, kinds: Kinds) -> None:
        self._kinds = kinds
        self._settings = settings
        self._store = store
        self._id = secrets.token_hex(8)
        self._stopping = threading.Event()
        self._maybe_work = threading.Semaphore(0)
        self._running: set[str] = set()
        self._polled: set[str] = set()
        self._endings = WeakValueDictionary[str, asyncio.Event]()
        self._pool = Pool(settings.job_memory_mb, self._stopping, _LINGER_SECONDS)
        self.readers = Readers(settings.job_memory_mb, self._stopping)
        self.size = settings.long_jobs + settings.quick_jobs
        self._threads = [threading.Thread(target=self._serve) for _ in range(self.size)]
        self._threads.append(threading.Thread(target=self._keep_house))

    async def start(self) -> None:
        """Returns when a worker is ready, so that the first job is as quick as any."""
        self._loop = asyncio.get_running_loop()
        release()
        await asyncio.to_thread(self._pool.call, _KILL_AFTER_SECONDS, os.getpid)
        for thread in self._threads:
            thread.daemon = True
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._maybe_work.release(self.size)
        self.readers.stop()
        for thread in self._threads:
            thread.join()
        self._pool.stop()
        with suppress(StorageError):
            _log_interruptions(self._store.fail_all_of(self._id))

    def submit(self, order: Order, sender: Sender) -> Job:
        job = self._store.get(self._store.add(order, sender, self._id))
        if job.state == "queued":
            self._maybe_work.release()
        return job

    async def wait(self, job_id: str, seconds: float) -> Job:
        """The job when it has ended, or as it is after that long."""
        deadline = monotonic() + seconds
        # Read in this thread, so that no ending can slip in between the look and the wait.
        while (job := self._store.get(job_id)).active and (left := deadline - monotonic()) > 0:
            ending = self._endings.setdefault(job.run, asyncio.Event())
            with suppress(TimeoutError):
                await asyncio.wait_for(ending.wait(), min(left, _LOOK_SECONDS))
        return job

    def _announce_the_end_of(self, run: str) -> None:
        if ending := self._endings.pop(run, None):
            ending.set()

    def note_poll(self, job_id: str) -> None:
        self._polled.add(job_id)

    def _serve(self) -> None:
        while self._maybe_work.acquire() and not self._stopping.is_set():
            try:
                while not self._stopping.is_set() and (run := self._store.claim(self._id)):
                    self._maybe_work.release()  # more than one may have been waiting for this
                    self._perform(run)
            except Exception as trouble:
                log.error("The queue cannot be served: %s", trouble)
                self._stopping.wait(1)
                self._maybe_work.release()

    def _perform(self, run: str) -> None:
        self._running.add(run)
        try:
            arguments = self._kinds, self._settings, self._id, run
            self._pool.call(_KILL_AFTER_SECONDS, execution.run, *arguments)
        except (WorkerLost, Refusal) as trouble:
            log.error("A job failed (%s): %s", self._describe(run), trouble)
            self._store.fail(run, str(trouble))
        except Exception:
            log.exception("A job failed (%s)", self._describe(run))
            self._store.fail(run, "Something went wrong in the solver.")
        finally:
            self._running.discard(run)
            self._loop.call_soon_threadsafe(self._announce_the_end_of, run)

    def _describe(self, run: str) -> str:
        """Without its id or its puzzle, which are the user's."""
        with suppress(Refusal, ValueError):
            order = self._store.order_of_run(run)
            return f"{order.kind} {order.task}, {order.options['strategy']}"
        return "its order cannot be read"

    def _keep_house(self) -> None:
        reported = None
        while not self._stopping.wait(1):
            polled, self._polled = self._polled, set()
            try:
                self._store.renew(self._id, self._running.copy(), polled.copy())
                _log_interruptions(self._store.fail_orphans())
                sweeping.delete_older_than(self._store, self._settings.job_lifetime)
                sweeping.make_room(self._store)
                reported = None
            except StorageError as trouble:
                if trouble.message != reported:
                    log.error(reported := trouble.message)
            for pool in (self._pool, self.readers.pool):
                pool.end_idle_workers()


def _log_interruptions(count: int) -> None:
    for _ in range(count):
        log.error("A job failed: %s", INTERRUPTED)
