"""What a worker process does with a job."""

from dataclasses import dataclass
from functools import cache
from math import log1p
from typing import Any

from app.errors import Refusal
from app.frames import Frame, Painter
from app.jobs.model import Order, Outcome
from app.jobs.orders import note_on
from app.jobs.recorder import LessonRecorder, Recorder, Solved, SolveRecorder, Stopped
from app.jobs.store import JobStore
from app.puzzle_kind import AnyKind, Kinds, Options
from app.rendering import render
from app.settings import Settings
from solvers import PuzzleError, Result, Stats

_RECORDERS = {"solve": SolveRecorder, "lesson": LessonRecorder}


@dataclass(frozen=True)
class Contestant:
    """One row of a comparison."""

    strategy: str
    answer: str
    stats: Stats

    @property
    def milliseconds(self) -> float:
        return self.stats.seconds * 1000


@cache
def _store(settings_json: str) -> JobStore:
    return JobStore(Settings.model_validate_json(settings_json))


def run(kinds: Kinds, settings: Settings, server: str, run_id: str) -> None:
    store = _store(settings.model_dump_json())
    order = store.order_of_run(run_id)
    recorder = _RECORDERS.get(order.task, Recorder)(store, server, run_id)
    try:
        result, summary = _perform(kinds, order, recorder)
    except Stopped:
        return
    except PuzzleError as error:
        raise Refusal(422, str(error)) from None
    outcome = Outcome(result, summary, _is_final(result, recorder))
    store.record(run_id, recorder.progress, recorder.frames, outcome)


def _is_final(result: dict[str, Any] | None, recorder: Recorder) -> bool:
    """More time might better an answer, but not a proof that there is none."""
    status = result and result["status"]
    return status == "impossible" or not (status == "undecided" or recorder.saw_time_run_out)


def _perform(kinds: Kinds, order: Order, recorder: Recorder) -> tuple[dict[str, Any] | None, str]:
    kind = kinds[order.kind]
    options = kind.page_options.stored(order.options)
    if maker := kind.maker(options):
        return maker.make(order.puzzle, recorder).result, ""
    note = note_on(order, options)
    puzzle = note.onto(kind.parse(order.puzzle, options))
    caveat = render("guess.html") if note.other_readings else ""
    if order.task == "compare":
        return None, caveat + _compare(kind, puzzle, options, recorder)
    if order.task in kind.tasks:
        said = kind.tasks[order.task](puzzle, options, recorder)
        return None, said if isinstance(said, str) else recorder.last_of(said)

    painter = kind.painter(puzzle, options)
    recorder.frames.append(Frame(painter.paint_start(), "Start", "start", milliseconds=250))
    if order.task == "replay":
        frames, summary = kind.replay(puzzle, options)
        recorder.frames += frames
        return None, summary
    if order.task == "lesson":
        return None, _teach(kind, puzzle, options, painter, recorder)
    recorder.painter = painter if options.trace else None
    result = kind.solve(puzzle, options, recorder)
    recorder.painter = None
    recorder.frames += painter.paint_solution(result)
    summary = kind.summary(puzzle, options, result, recorder)
    recorder.progress = result.stats
    # A reason mentions the guess itself.
    return (
        result.to_dict() | note.model_dump(),
        summary if result.reason else summary + caveat,
    )


def _teach(
    kind: AnyKind, puzzle: Any, options: Options, painter: Painter[Any, Any], recorder: Recorder
) -> str:
    recorder.painter = painter
    try:
        result = kind.solve(puzzle, options, recorder)
    except Solved as solved:
        ending, recorder.progress = solved.step.note, solved.step.stats
    else:
        ending, recorder.progress = kind.headline(puzzle, result), result.stats
        recorder.frames.append(Frame("", result.reason or ending, "note"))
    return render("lessons/outcome.html", ending=ending, stats=recorder.progress)


def _compare(kind: AnyKind, puzzle: Any, options: Options, recorder: Recorder) -> str:
    share = options.time_limit / len(kind.strategies)
    rows = []
    for strategy in kind.strategies:
        result: Result = kind.solve(puzzle, options.plainly(strategy, share), recorder)
        rows.append(Contestant(strategy, kind.headline(puzzle, result), result.stats))
    return render("compare.html", rows=rows, share=share, bar=_bar)


def _bar(value: float, values: list[float]) -> float:
    """From 0 to 1, on a log scale: strategies differ by factors of thousands."""
    return round(log1p(value) / (log1p(max(values)) or 1), 3)
