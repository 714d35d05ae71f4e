"""However its process ends, a call to a worker ends too, and says why."""

import os
import signal
import sys
import threading
import time

import psutil
import pytest
from pebble.pool.process import PoolManager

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
    worker = Worker(1000, stopping, warm_up=os.getpid)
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
    assert worker.ready
