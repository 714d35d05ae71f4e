"""A real Unpuzzle server on loopback."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from copy import copy
from itertools import count
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).parents[2]
_JOBS = count(1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    """The limit only keeps a broken test from hanging."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
        pause = min(1.3 * pause, 0.15)  # asking takes time from the work that is waited for
    return outcome


class Server:
    def __init__(self, data_dir, nyt_url, *arguments, command=None, cwd=ROOT, **settings):
        self.port = settings.pop("port", None) or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = data_dir
        self.command = [*(command or [sys.executable, "-m", "app"]), "serve", *arguments]
        self.cwd = cwd
        settings |= {"data_dir": data_dir, "nyt_url": nyt_url, "port": self.port}
        # A proxy of the developer's would be asked for the stand-in.
        self.environment = os.environ | {"no_proxy": "127.0.0.1"}
        self.environment |= {
            f"UNPUZZLE_{name.upper()}": str(value) for name, value in settings.items()
        }
        self.http = self.client()
        self.process = None
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def client(self):
        """It speaks plain HTTP, and certificates are slow to load."""
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)

    def another_client(self):
        """For another thread: a shared pool may close a connection that is in use."""
        other = copy(self)
        other.http = self.client()
        return other

    def launch(self):
        self.process = subprocess.Popen(
            self.command,
            cwd=self.cwd,
            env=self.environment,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        return self

    def start(self):
        self.launch()
        wait_until(self.health)
        return self

    def health(self):
        assert self.process.poll() is None, self.output()
        try:
            return self.http.get("/healthz").json()
        except httpx.TransportError:
            return None

    def output(self):
        self._output.seek(0)
        return self._output.read()

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def workers(self):
        """They are forked from a child of the server."""
        return [one for one in self.descendants() if one.ppid() != self.process.pid]

    def stop(self):
        """As Ctrl-C does, to the whole process group."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)
            try:
                self.process.wait(30)
            finally:
                self.process.kill()

    def submit(self, kind, puzzle, **options):
        reply = self.http.post(f"/api/{kind}/jobs", json={"puzzle": puzzle, "options": options})
        assert reply.status_code == 202, reply.text
        return reply.json()["id"]

    def submit_anew(self, kind, puzzle, **options):
        """A job that shares no other's run: it has a time limit of its own."""
        return self.submit(kind, puzzle, time_limit=120 - next(_JOBS) / 1000, **options)

    def cancel_all(self):
        with closing(sqlite3.connect(self.data_dir / "jobs.sqlite3", timeout=60)) as jobs:
            active = jobs.execute("SELECT id FROM jobs WHERE state IN ('queued', 'running')")
            for (job_id,) in active.fetchall():
                self.http.delete(f"/api/jobs/{job_id}")

    def job(self, job_id, after=0):
        return self.http.get(f"/api/jobs/{job_id}", params={"after": after}).json()

    def finished(self, job_id):
        wait_until(lambda: self.job(job_id, 10**6)["state"] not in ("queued", "running"))
        return self.job(job_id)

    def running(self, job_id):
        wait_until(lambda: self.job(job_id, 10**6)["progress"]["guesses"] > 0)
        return job_id

    def solve(self, kind, puzzle, **options):
        job = self.finished(self.submit(kind, puzzle, **options))
        assert job["state"] == "done", job["detail"]
        return job["result"]

    def all_frames(self, job_id):
        frames = []
        while batch := self.job(job_id, len(frames))["frames"]:
            frames += batch
        return frames
