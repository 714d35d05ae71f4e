"""Jobs as pages see them: started by a form, followed by polling for HTML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, Json
from starlette.concurrency import run_in_threadpool

from app.errors import Refusal
from app.jobs.model import Job, Order
from app.jobs.orders import make_order
from app.puzzle_kind import AnyKind
from app.reading import ReadingNote
from app.rendering import render
from app.storage.library import Library
from app.validation import Fields
from app.web.batches import Piece, batches_after, reply_of
from app.web.forms import Form, read_form, text_field, values_for
from app.web.services import AppServices, Services, services_for
from app.web.shortcuts import offer
from app.word_lists import ParsedWords
from solvers.errors import require_choice

router = APIRouter()

BATCH_BYTES = 400_000
MAX_FRAME_NUMBER = 10**9
_WAIT_FOR_A_QUICK_JOB = 0.15  # most end by then, and so need no poll at all
_WAIT_FOR_A_RESULT = 0.2


@dataclass(frozen=True)
class Wish:
    """A job as a page asks for it, before anything in it is checked."""

    task: str
    options: Mapping[str, Any]
    text: str = ""
    id: str = ""
    """Of the puzzle in the library, if its text is not given."""
    guesses: ReadingNote = field(default_factory=ReadingNote)
    terms: str = ""
    """The parts of the page that follow from the state in which it asked."""


async def start(kind: AnyKind, wish: Wish, request: Request, services: Services) -> Response:
    order = await _order(kind, wish, services)
    submit = partial(_submit, order, wish.terms)
    reply = await submit(request, services)
    offer(request, submit, 2 * len(order.as_json) + len(wish.terms))
    return reply


async def result_of(
    kind: AnyKind, wish: Wish, request: Request, services: Services
) -> dict[str, Any]:
    """For a form whose reply is another page: the request itself waits for the job."""
    order = await _order(kind, wish, services)
    job = await run_in_threadpool(services.runner.submit, order, services.sender)
    while (job := await services.runner.wait(job.id, _WAIT_FOR_A_RESULT)).active:
        if await request.is_disconnected():
            await run_in_threadpool(services.jobs.cancel, job.id)
        services.runner.note_poll(job.id)
    if job.result is None:
        raise Refusal(503, job.detail or "Cancelled.")
    return job.result


async def _order(kind: AnyKind, wish: Wish, services: Services) -> Order:
    require_choice("task", wish.task, ["solve", "compare", "replay", "lesson", *kind.tasks])
    text, saved = await services.in_turn(_saved_parts, kind, wish, services.library)
    known = kind.page_options.model_fields
    values = {name: value for name, value in wish.options.items() if name in known} | saved
    size = len(text) + sum(map(_size, values.values()))
    return await services.read(
        size, make_order, services.kinds, kind.name, wish.task, text, values, wish.guesses
    )


def _saved_parts(kind: AnyKind, wish: Wish, library: Library) -> tuple[str, dict[str, Any]]:
    text = library.load(kind.name, wish.id) if wish.id else wish.text
    return text, kind.saved_options(wish.options, library)


class _JobForm(Fields):
    task: str = "solve"
    id: str = ""
    puzzle: str = ""
    guess: Json[ReadingNote] | None = None


@router.post("/{name}/jobs")
async def start_from_form(
    name: str, request: Request, form: Form, services: AppServices
) -> Response:
    """For a form that holds the puzzle and the options itself, with no page's state behind it."""
    kind, job = services.kind_named(name), read_form(_JobForm, form)
    options = {
        name: text_field(form, name) for name in form.keys() - kind.page_options.model_fields
    }
    options |= values_for(kind.page_options, form)
    wish = Wish(job.task, options, job.puzzle, job.id, job.guess or ReadingNote())
    return await start(kind, wish, request, services)


def _size(value: object) -> int:
    return value.size if isinstance(value, ParsedWords) else len(str(value))


async def _submit(order: Order, terms: str, request: Request, services: Services) -> Response:
    job = await run_in_threadpool(services.runner.submit, order, services.sender)
    if job.active and not job.frame_count:
        job = await services.runner.wait(job.id, _WAIT_FOR_A_QUICK_JOB)
    return _job_reply(job, 0, terms, request, services)


class _Poll(Fields):
    noun = "parameter"

    after: int = Field(default=0, ge=0, le=MAX_FRAME_NUMBER)


async def poll(request: Request) -> Response:
    services, after = services_for(request), _Poll.read(request.query_params).after
    job = services.jobs.get(request.path_params["job_id"])
    if job.active and after >= job.frame_count:
        job = await services.runner.wait(job.id, _WAIT_FOR_A_RESULT)
    return _job_reply(job, after, "", request, services)


# A class polls hundreds of times a second, and FastAPI's dependencies would double the cost.
router.add_route("/jobs/{job_id}", poll)


def _job_reply(job: Job, after: int, terms: str, request: Request, services: Services) -> Response:
    if job.active:
        services.runner.note_poll(job.id)
    frames, after = batches_after(after, job, services.jobs, BATCH_BYTES - len(job.summary or ""))
    html = render("job.html", job=job, after=after, more=after < job.frame_count, terms=terms)
    opening, tag, _ = html.rpartition("</div>")
    pieces = [Piece.of(opening), *frames, Piece.of(tag)]
    return reply_of(pieces, request.headers.get("accept-encoding", ""))


@router.post("/jobs/{job_id}/cancel")
def cancel(job_id: str, services: AppServices) -> Response:
    """The page's next poll shows the outcome."""
    services.jobs.cancel(job_id)
    return Response(status_code=204)


@router.post("/jobs/{job_id}/retry")
async def retry(job_id: str, request: Request, services: AppServices) -> Response:
    return await _submit(await services.in_turn(services.jobs.order, job_id), "", request, services)


@router.post("/pages/{page_id}/leave")
def leave(page_id: str, services: AppServices) -> Response:
    services.jobs.cancel_page(page_id)
    return Response(status_code=204)
