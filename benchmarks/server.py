"""A real server with one user: start-up, the first frame, memory, and long solves beside it."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path
from time import monotonic

from benchmarks.browser import Browser
from benchmarks.harness import Timings, print_heading, print_row, require
from benchmarks.serving import ROOT, Server, serving, with_p95
from solvers import crossword, peg

_TEXTS = {
    "letterboxed": "TAE NIH OMK LYS",
    "peg": peg.PRESETS["english"].puzzle.to_text(),
    "crossword": crossword.EXAMPLES["words"].text,
}
_STATES = {
    "letterboxed": {"sides": "TAE-NIH-OMK-LYS"},
    "peg": {"board": "english"},
    "crossword": {"example": "words"},
}
_PAGES = ("/", "/letterboxed", "/peg", "/crossword?example=words")
_LIMITS: Iterator[float] = (120 - number / 100 for number in count())
"""A time limit of its own keeps a job from being answered by an earlier one."""
_REST_SECONDS = 15


def run(data: Path | None) -> None:
    print_heading("From cold")
    starts, quick = Timings(), Timings()
    for kind in islice(cycle(_STATES), 6):
        with serving() as server:
            starts.seconds.append(server.seconds_to_start)
            quick.seconds += asyncio.run(_at_once(server, kind)).seconds
    print_row("start to first page", starts)
    print_row("then at once four long solves, and a quick one", quick)
    for kind in _TEXTS:
        print_row(f"command line, {kind}", _command_line(kind))
    with serving() as server:
        asyncio.run(_alone(server))
        asyncio.run(_beside_long_solves(server))


def _command_line(kind: str) -> Timings:
    timings, command = Timings(), [sys.executable, "-m", "app", kind, "-"]
    for _ in range(7):
        timings.time(
            subprocess.run, command, input=_TEXTS[kind].encode(), cwd=ROOT, capture_output=True
        ).check_returncode()
    return timings


async def _solves(browser: Browser, kind: str, times: int, is_new: bool = True) -> Timings:
    timings = Timings()
    for _ in range(times):
        limit = {"time_limit": f"{next(_LIMITS):.2f}"} if is_new else {}
        timings.seconds.append((await browser.watch(kind, _STATES[kind] | limit)).last_frame)
    return timings


async def _start_long_solves(browser: Browser) -> list[str]:
    endless = peg.PRESETS["wiegleb"].puzzle.to_text()
    jobs = []
    for limit in islice(_LIMITS, 4):
        body = {"puzzle": endless, "options": {"strategy": "backtrack", "time_limit": limit}}
        reply = await browser.send("POST", "/api/peg/jobs", json.dumps(body))
        jobs.append(reply.headers["location"])
    return jobs


async def _at_once(server: Server, kind: str) -> Timings:
    with closing(Browser(server.port)) as browser:
        jobs = await _start_long_solves(browser)
        timings = await _solves(browser, kind, 1)
        await _cancel(browser, jobs)
    return timings


async def _cancel(browser: Browser, jobs: list[str]) -> None:
    for job in jobs:
        state = json.loads((await browser.send("DELETE", job)).body)["state"]
        require(state == "cancelled", "a long solve ended early")


async def _alone(server: Server) -> None:
    print_heading("One person")
    print(f"  at the start: {server.memory()}")
    with closing(Browser(server.port)) as browser:
        for kind in _STATES:
            print_row(f"a new solve, {kind}", await _solves(browser, kind, 20))
            print_row(f"the same again, {kind}", await _solves(browser, kind, 20, is_new=False))
        print(f"  after those: {server.memory()}")
        for example in crossword.EXAMPLES:
            await browser.watch("crossword", {"example": example})
    await asyncio.sleep(_REST_SECONDS)
    print(f"  after an autofill too: {server.memory()}")


async def _beside_long_solves(server: Server) -> None:
    print_heading("While four long solves run")
    with closing(Browser(server.port)) as browser:
        jobs = await _start_long_solves(browser)
        await asyncio.sleep(2)
        pages = Timings()
        for path in islice(cycle(_PAGES), 200):
            asked = monotonic()
            await browser.get(path)
            pages.seconds.append(monotonic() - asked)
        print_row("pages", with_p95(pages))
        for kind in _STATES:
            print_row(f"a new solve, {kind}", await _solves(browser, kind, 20))
        print(f"  memory: {server.memory()}")
        await _cancel(browser, jobs)
