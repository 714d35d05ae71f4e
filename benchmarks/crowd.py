"""Many people at once: a crowd that comes and goes, and a class that starts together."""

import asyncio
import gc
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random
from time import monotonic
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from benchmarks.browser import Browser
from benchmarks.harness import Timings, WrongAnswer, print_heading, print_row, require
from benchmarks.serving import Memory, Server, serving, with_p95
from solvers import crossword, letterboxed, peg

_PEOPLE = 500
_ROUNDS = 6
_ROUND_SECONDS = 10
_OWN_PUZZLES = 0.2
_PUPILS = 50
_CLASSWORK = {
    "peg": {"board": "english"},
    "letterboxed": {"sides": "TAE-NIH-OMK-LYS"},
    "crossword": {"example": "undoing"},
}


class Visit(NamedTuple):
    kind: str
    state: Mapping[str, str]
    upload: str = ""
    """A puzzle that must be sent before it has a page."""


class _Waits(NamedTuple):
    """In seconds. Those for frames count from the press of Solve."""

    page: float
    first_frame: float
    last_frame: float


def run(data: Path | None) -> None:
    random = Random(1)
    plans = [[_visit(random) for _ in range(_ROUNDS)] for _ in range(_PEOPLE)]
    with serving() as server:
        asyncio.run(_Crowd(server).gather(plans))
    print_heading(f"A class of {_PUPILS} starts a traced backtracking search")
    for kind, state in _CLASSWORK.items():
        with serving() as server:
            asyncio.run(_teach(server, kind, {**state, "strategy": "backtrack", "trace": "1"}))


def _visit(random: Random) -> Visit:
    kind = random.choice(("letterboxed", "peg", "crossword"))
    return _own(kind, random) if random.random() < _OWN_PUZZLES else _popular(kind, random)


def _popular(kind: str, random: Random) -> Visit:
    if kind == "peg":
        return Visit(kind, {"board": random.choice(list(peg.PRESETS))})
    if kind == "crossword":
        return Visit(kind, {"example": random.choice(list(crossword.EXAMPLES))})
    return Visit(kind, {"date": "today"})


def _own(kind: str, random: Random) -> Visit:
    seed = random.getrandbits(32)
    if kind == "peg":
        puzzle, _ = peg.random_puzzle(seed, random.choice(("medium", "hard")))
        return Visit(kind, {"rows": puzzle.to_text().replace("\n", "/"), "goal": "any"})
    if kind == "crossword":
        return Visit(kind, {}, crossword.to_json(crossword.generate(seed, 11, "words")))
    return Visit(kind, {"sides": "-".join(letterboxed.random_puzzle(seed).sides)})


class _Crowd:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._waits: list[list[_Waits]] = [[] for _ in range(_ROUNDS)]
        self._errors = Counter[str]()
        self._memory: list[Memory] = []

    async def gather(self, plans: list[list[Visit]]) -> None:
        """All share one address. Each starts at a random moment of the first round."""
        browsers, random = [Browser(self._server.port) for _ in plans], Random(2)
        gc.freeze()  # or this process's own pauses would count against the server
        started, processor = monotonic(), sum(self._server.process.cpu_times()[:2])
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._weigh())
            for browser, plan in zip(browsers, plans, strict=True):
                arrival = started + random.uniform(0, _ROUND_SECONDS)
                tasks.create_task(self._follow(browser, plan, arrival))
        busy = (sum(self._server.process.cpu_times()[:2]) - processor) / (monotonic() - started)
        print_heading(f"{len(plans)} people, each solving every {_ROUND_SECONDS} s")
        for label, rounds in (
            ("from a cold start", slice(None)),
            ("after the first round", slice(1, None)),
        ):
            waits = [one for waits in self._waits[rounds] for one in waits]
            for name, seconds in zip(_Waits._fields, zip(*waits, strict=True), strict=True):
                print_row(f"{label}: {name.replace('_', ' ')}", with_p95(Timings(list(seconds))))
        print(f"  most memory: {max(self._memory)}")
        print(f"  the server process used {busy:.0%} of a core; errors: {dict(self._errors)}")
        require(not self._errors, "visits failed")

    async def _weigh(self) -> None:
        for _ in range(_ROUNDS * _ROUND_SECONDS // 2):
            await asyncio.sleep(2)
            self._memory.append(await asyncio.to_thread(self._server.memory))

    async def _follow(self, browser: Browser, plan: list[Visit], arrival: float) -> None:
        for turn, visit in enumerate(plan):
            await asyncio.sleep(arrival + turn * _ROUND_SECONDS - monotonic())
            try:
                self._waits[turn].append(await self._pay(browser, visit))
            except (OSError, EOFError, WrongAnswer) as error:
                self._errors[repr(error)] += 1
                browser.close()
        browser.close()

    async def _pay(self, browser: Browser, visit: Visit) -> _Waits:
        state = visit.state
        if visit.upload:
            saved = await browser.post(f"/{visit.kind}/read", {"text": visit.upload})
            state = dict(parse_qsl(urlsplit(saved.headers["hx-redirect"]).query))
        asked = monotonic()
        await browser.get(f"/{visit.kind}", state)
        page = monotonic() - asked
        watched = await browser.watch(visit.kind, state)
        return _Waits(page, watched.first_frame, watched.last_frame)


async def _teach(server: Server, kind: str, state: Mapping[str, str]) -> None:
    browsers = [Browser(server.port) for _ in range(_PUPILS)]
    for browser in browsers:
        await browser.get(f"/{kind}", state)
    watched = await asyncio.gather(*(browser.watch(kind, state) for browser in browsers))
    print_row(f"{kind}: first frame", Timings([one.first_frame for one in watched]))
    sent = f"{max(one.bytes_sent for one in watched) / 1000:.0f} kB each"
    print_row(f"{kind}: last frame", Timings([one.last_frame for one in watched], sent))
    for browser in browsers:
        browser.close()
