"""A real server on loopback, beside a stand-in for the NYT."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import quantiles
from time import monotonic, sleep
from typing import NamedTuple

import httpx
import psutil

from benchmarks.harness import Timings, duration, require
from solvers import letterboxed
from solvers.limits import MEGABYTE

ROOT = Path(__file__).parent.parent
PATIENCE_SECONDS = 30

_DAYS_BOX = letterboxed.parse("AIW ERN ODS GLT")
_DAY = {"sides": _DAYS_BOX.sides, "dictionary": letterboxed.playable_words(_DAYS_BOX)}


class Memory(NamedTuple):
    """Megabytes, summed over the server's processes."""

    proportional: float
    """A page that several processes share counts once."""
    resident: float
    """Such a page counts for each of them."""
    processes: int

    def __str__(self) -> str:
        held, summed = self.proportional, self.resident
        return f"{held:.0f} MB in {self.processes} processes (their RSS adds up to {summed:.0f})"


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process
    seconds_to_start: float

    def memory(self) -> Memory:
        sizes = []
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.Error):
                sizes.append(process.memory_full_info())
        held = sum(getattr(size, "pss", size.rss) for size in sizes)  # only Linux has PSS
        return Memory(held / MEGABYTE, sum(size.rss for size in sizes) / MEGABYTE, len(sizes))


class _Nyt(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        day = _DAY | {"printDate": Path(self.path).stem}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(day).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving() -> Iterator[Server]:
    """With the default settings and an empty data folder, from its first page on."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as data, ThreadingHTTPServer(("127.0.0.1", 0), _Nyt) as nyt:
        threading.Thread(target=nyt.serve_forever, daemon=True).start()
        nyt_url = f"http://127.0.0.1:{nyt.server_port}"
        settings = {"UNPUZZLE_DATA_DIR": data, "UNPUZZLE_NYT_URL": nyt_url, "no_proxy": "127.0.0.1"}
        command = [sys.executable, "-m", "app", "serve", "--host", "127.0.0.1", "--port", str(port)]
        started = monotonic()
        process = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | settings, stdout=subprocess.DEVNULL
        )
        try:
            _await_first_page(url)
            yield Server(port, psutil.Process(process.pid), monotonic() - started)
        finally:
            process.terminate()
            process.wait()
            nyt.shutdown()


def _await_first_page(url: str) -> None:
    deadline = monotonic() + PATIENCE_SECONDS
    with httpx.Client(trust_env=False, verify=False) as http:
        while monotonic() < deadline:
            with suppress(httpx.TransportError):
                http.get(url).raise_for_status()
                return
            sleep(0.02)
    require(False, "the server did not start")


def with_p95(timings: Timings) -> Timings:
    timings.remark = f"p95 {duration(quantiles(timings.seconds, n=20, method='inclusive')[-1])}"
    return timings
