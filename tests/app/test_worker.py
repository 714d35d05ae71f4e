"""However its process ends, a call to a worker ends too, and says why."""

import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from pebble.pool.process import PoolManager

from app.jobs.pool import Pool
from app.jobs.worker import Worker, WorkerLost
from tests.support.server import wait_until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="uses signals"),
]


@pytest.fixture
def worker():
    stopping = threading.Event()
    watchdog = threading.Timer(60, stopping.set)  # only keeps a broken test from hanging
    watchdog.start()
    worker = Worker(1000, stopping)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    worker.start()
    yield worker
    watchdog.cancel()
    worker.stop()
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)  # or later servers would be deaf to Ctrl-C


def process_of(worker):
    return psutil.Process(worker.call(60, os.getpid))


def test_a_process_that_dies_while_a_call_is_handed_over(worker, monkeypatch):
    process, hand_over = process_of(worker), PoolManager.schedule

    def hand_over_too_late(manager, task):
        process.kill()
        wait_until(lambda: not manager.context.alive)
        hand_over(manager, task)

    monkeypatch.setattr(PoolManager, "schedule", hand_over_too_late)
    with pytest.raises(WorkerLost, match="stopped unexpectedly"):
        worker.ping()


def test_a_process_that_died_before_the_call(worker):
    process_of(worker).kill()
    wait_until(lambda: not worker._pool.active)
    with pytest.raises(WorkerLost, match="stopped unexpectedly"):
        worker.ping()
    worker.start()
    assert worker.call(60, abs, -1) == 1


def test_a_frozen_process_never_takes_the_call(worker):
    process = process_of(worker)
    process.suspend()
    with pytest.raises(WorkerLost, match="too long"):
        worker.call(0.2, os.getpid)
    assert not process.is_running()


def test_a_call_that_overruns_is_stopped(worker):
    process = process_of(worker)
    with pytest.raises(WorkerLost, match="too long"):
        worker.call(0.2, time.sleep, 100)
    assert not process.is_running()


def test_an_error_in_the_work_is_not_taken_for_a_lost_process(worker):
    with pytest.raises(RuntimeError, match="mine"):
        worker.call(60, exec, "raise RuntimeError('mine')")
    assert worker.is_started


def test_a_pool_grows_with_its_calls_and_shrinks_when_idle(monkeypatch):
    pool, now = Pool(1000, threading.Event(), linger=1000), [0]
    monkeypatch.setattr("app.jobs.pool.monotonic", lambda: now[0])
    together, call = threading.Barrier(2, timeout=60), Worker.call

    def call_together(worker, timeout, function):
        if function == "together":
            together.wait()
        return call(worker, timeout, os.getpid)

    monkeypatch.setattr(Worker, "call", call_together)
    with ThreadPoolExecutor(2) as threads:
        first = threads.submit(pool.call, 60, "alone").result()
        assert threads.submit(pool.call, 60, "alone").result() == first
        both = set(threads.map(pool.call, [60, 60], ["together"] * 2))
    assert len(both) == 2 and first in both
    for now[0], left in ((1, 2), (500, 1), (2000, 0)):
        pool.end_idle_workers()
        assert sum(map(psutil.pid_exists, both)) == left
