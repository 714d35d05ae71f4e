"""The observers that turn a running solve into a job's progress and frames."""

import json
from collections.abc import Iterable
from itertools import takewhile
from time import monotonic, process_time
from typing import Any

from app.frames import Frame, LessonFrame, Painter
from app.jobs.store import JobStore
from solvers import Stats, Step
from solvers.choices import Choice
from solvers.limits import MEGABYTE
from solvers.search import SOLVED, Pupil, Timekeeper

_FLUSH_SECONDS = 0.1
_QUICK_CPU_SECONDS = 0.5
_SAMPLE_BYTES = 4 * MEGABYTE
_STEP_MILLISECONDS = 350


class Stopped(Exception):
    """The job was cancelled, or has gone back to the queue."""


class Recorder(Timekeeper):
    """Observes a solve: stores its progress and frames, and stops it when it is cancelled.

    Only some workers may hold a long job, so that the rest stay free for quick ones. A job
    that turns out long takes one of those seats, or else starts afresh when one is free.
    """

    def __init__(self, store: JobStore, server: str, run: str) -> None:
        self.painter: Painter[Any, Any] | None = None
        """Set to trace the search."""
        self.frames: list[Frame] = []
        self.progress = Stats()
        self._store, self._server, self._run = store, server, run
        self._seated = False
        self._quick_until = process_time() + _QUICK_CPU_SECONDS
        self._flushed = monotonic()
        self._sample_bytes = 0

    @property
    def tracing(self) -> bool:
        return self.painter is not None

    def on_step(self, step: Step[Any]) -> None:
        may_be_skipped = step.sampled and step.action != "note"  # a note may say why it stopped
        if self.painter is None or (may_be_skipped and self._over_budget(step)):
            return
        self.frames.append(self._frame_of(step, self.painter.paint_step(step)))

    def _frame_of(self, step: Step[Any], html: str) -> Frame:
        self._sample_bytes += len(html) * step.sampled
        return Frame(
            html,
            step.note,
            step.action,
            milliseconds=_STEP_MILLISECONDS,
            step=step.number,
            sampled=step.sampled,
            depth=step.depth,
            guesses=step.stats.guesses,
            backtracks=step.stats.backtracks,
        )

    def _over_budget(self, step: Step[Any]) -> bool:
        """The budget for samples is given out a tenth at a time, for each digit of the step."""
        return self._sample_bytes > _SAMPLE_BYTES * len(str(step.number)) / 10

    def on_progress(self, stats: Stats) -> None:
        self.progress = stats
        if monotonic() < self._flushed + _FLUSH_SECONDS:
            return
        self._flushed = monotonic()
        self._seated = self._seated or self._store.take_long_seat(self._run, self._server)
        if self._seated:
            frames, self.frames = self.frames, []
            if not self._store.record(self._run, stats, frames):
                raise Stopped
        elif process_time() > self._quick_until:
            self._store.wait_for_long_seat(self._run)
            raise Stopped

    def last_of(self, summaries: Iterable[str]) -> str:
        """The page shows each one until the next comes."""
        summary = ""
        for summary in summaries:
            self._store.record_so_far(self._run, summary)
        return summary


class SolveRecorder(Recorder):
    """For a plain solve, whose verdict may be known before the rest of its result."""

    def say_so_far(self, summary: str) -> None:
        self._store.record_so_far(self._run, summary)


class Solved(Exception):
    """Ends a lesson at its first solution, where a strategy may go on to look for others."""

    def __init__(self, step: Step[Any]) -> None:
        self.step = step


class LessonRecorder(Recorder, Pupil):
    _stack: tuple[Choice, ...] = ()
    """As the page has it from the frames so far."""

    def on_step(self, step: Step[Any]) -> None:
        super().on_step(step)
        if step.line == SOLVED:
            raise Solved(step)

    def _frame_of(self, step: Step[Any], html: str) -> LessonFrame:
        pairs = zip(self._stack, step.stack, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        self._stack = step.stack
        choices = [choice._asdict() for choice in step.stack[kept:]]
        self._sample_bytes += len(json.dumps(choices)) * step.sampled
        plain = vars(super()._frame_of(step, html))
        return LessonFrame(**plain, line=step.line, kept=kept, choices=choices)
