"""Jobs as pages see them: started by a form, followed by polling for HTML."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Json
from starlette.concurrency import run_in_threadpool

from app.jobs.model import Order
from app.jobs.orders import make_order
from app.reading import ReadingNote
from app.validation import Fields
from app.web.forms import Form, read_form, sender_of, text_field, values_for
from app.web.replies import page
from app.web.services import AppServices, Services
from app.word_lists import ParsedWords
from solvers.errors import require_choice

router = APIRouter()

BATCH_BYTES = 400_000
MAX_FRAME_NUMBER = 10**9
# Most jobs end within these pauses, and so need no poll at all.
_PAUSES_FOR_A_QUICK_JOB = (0.015, 0.015, 0.02, 0.03, 0.04)


class _JobForm(Fields):
    task: str = "solve"
    id: str = ""
    """Of the puzzle in the library, if its text is not given."""
    puzzle: str = ""
    guess: Json[ReadingNote] | None = None


@router.post("/{name}/jobs")
async def start(name: str, request: Request, form: Form, services: AppServices) -> Response:
    kind, job = services.kind_named(name), read_form(_JobForm, form)
    require_choice("task", job.task, ["solve", "compare", *kind.tasks])
    text = await run_in_threadpool(services.library.load, name, job.id) if job.id else job.puzzle
    fields = {name: text_field(form, name) for name in form}
    saved = await run_in_threadpool(kind.saved_options, fields, services.library)
    values = values_for(kind.page_options, form) | saved
    size = len(text) + sum(map(_size, values.values()))
    note = job.guess or ReadingNote()
    order = await services.read(
        size, make_order, services.kinds, name, job.task, text, values, note
    )
    return await _submit(order, request, services)


def _size(value: object) -> int:
    return value.size if isinstance(value, ParsedWords) else len(str(value))


async def _submit(order: Order, request: Request, services: Services) -> Response:
    job_id = await run_in_threadpool(services.runner.submit, order, sender_of(request))
    for pause in _PAUSES_FOR_A_QUICK_JOB:
        await asyncio.sleep(pause)
        if not (await run_in_threadpool(services.jobs.get, job_id)).active:
            break
    return await run_in_threadpool(poll, job_id, services)


@router.get("/jobs/{job_id}")
def poll(
    job_id: str, services: AppServices, after: Annotated[int, Query(ge=0, le=MAX_FRAME_NUMBER)] = 0
) -> Response:
    job = services.jobs.get(job_id)
    if job.active:
        services.runner.note_poll(job_id)
    frames = services.jobs.frames(job_id, after, BATCH_BYTES - len(job.summary or ""))
    after += len(frames)
    return page("job.html", job=job, frames=frames, after=after, more=after < job.frame_count)


@router.post("/jobs/{job_id}/cancel")
def cancel(job_id: str, services: AppServices) -> Response:
    """The page's next poll shows the outcome."""
    services.jobs.cancel(job_id)
    return Response(status_code=204)


@router.post("/jobs/{job_id}/retry")
async def retry(job_id: str, request: Request, services: AppServices) -> Response:
    return await _submit(await run_in_threadpool(services.jobs.order, job_id), request, services)


@router.post("/pages/{page_id}/leave")
def leave(page_id: str, services: AppServices) -> Response:
    services.jobs.cancel_page(page_id)
    return Response(status_code=204)
