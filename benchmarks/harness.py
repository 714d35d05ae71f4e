"""Timing, memory and reporting, shared by every benchmark."""

import multiprocessing
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")


class WrongAnswer(Exception):
    """A benchmark got an answer that fails its check; its figures would mean nothing."""


@dataclass
class Timings:
    """One solver's runs over a set of puzzles."""

    seconds: list[float] = field(default_factory=list)
    remark: str = ""
    peak_mb: float = 0.0

    def time(self, work: Callable[..., T], *args: Any, **keywords: Any) -> T:
        started = perf_counter()
        answer = work(*args, **keywords)
        self.seconds.append(perf_counter() - started)
        return answer

    def keep_best(self, other: "Timings") -> "Timings":
        """Of two passes over the same puzzles, each puzzle's better time."""
        self.seconds = list(map(min, self.seconds, other.seconds))
        return self

    @property
    def median(self) -> float:
        return median(self.seconds)


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise WrongAnswer(complaint)


def peak_mb() -> float:
    """The most memory that this process has had resident."""
    status = Path("/proc/self/status")
    if status.exists():  # Linux's getrusage would include the parent's peak
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1024 ** (2 if sys.platform == "darwin" else 1)


def _with_peak(work: Callable[..., Timings], *args: Any) -> Timings:
    timings = work(*args)
    timings.peak_mb = peak_mb()
    return timings


def measure(label: str, work: Callable[..., Timings], *args: Any) -> Timings:
    """Run module-level `work` in a new process, so that its memory is its own; print a row."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        timings = process.submit(_with_peak, work, *args).result()
    print_row(label, timings)
    return timings


def best_of_three(work: Callable[..., Timings], *args: Any) -> Timings:
    """For runs so short that a busy moment on the machine would decide a ratio."""
    return work(*args).keep_best(work(*args)).keep_best(work(*args))


def has_peer(module: str) -> bool:
    if find_spec(module) is None:
        print(f"  {module} is not installed: pip install '.[peers]'")
        return False
    return True


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def _print_columns(label: str, columns: Sequence[str], remark: str = "") -> None:
    print(f"{label:<48}{''.join(f'{text:>11}' for text in columns)}  {remark}".rstrip(), flush=True)


def print_heading(title: str) -> None:
    print()
    _print_columns(title, ["runs", "median", "worst", "total", "peak"])


def print_row(label: str, timings: Timings) -> None:
    seconds = timings.seconds
    times = map(duration, (timings.median, max(seconds), sum(seconds)))
    memory = f"{timings.peak_mb:.0f} MB" if timings.peak_mb else ""
    _print_columns(f"  {label}", [str(len(seconds)), *times, memory], timings.remark)


def print_ratio(ours: Timings, peer: Timings) -> None:
    at_median, in_total = peer.median / ours.median, sum(peer.seconds) / sum(ours.seconds)
    print(f"  ratio: {at_median:.3g}× at the median, {in_total:.3g}× in total", flush=True)
