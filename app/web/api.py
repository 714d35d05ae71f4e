"""The JSON API."""

from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, BeforeValidator, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse

from app.jobs.model import Job, Order, Sender
from app.jobs.orders import completed, make_order
from app.puzzle_kind import Kinds
from app.web.polling import BATCH_BYTES, MAX_FRAME_NUMBER
from app.web.services import AppServices, Services
from app.web.shortcuts import offer
from solvers import PuzzleError
from solvers.text import read_json

router = APIRouter()

MAX_WAIT_SECONDS = 30  # proxies usually give up on a silent request after 60
Wait = Annotated[float | None, Query(ge=0, le=MAX_WAIT_SECONDS, allow_inf_nan=False)]
After = Annotated[int, Query(le=MAX_FRAME_NUMBER)]


@router.get("/healthz")
def health(services: AppServices) -> JSONResponse:
    for database in (services.library, services.jobs):
        database.check()
    runner = services.runner
    return JSONResponse({"status": "ok", "workers": runner.size, "warm": runner.size})


class JobRequest(BaseModel):
    puzzle: str
    options: Annotated[dict[str, Any], BeforeValidator(lambda given: given or {})] = {}


def order_from_json(kinds: Kinds, name: str, body: bytes) -> Order:
    try:
        # Unlike pydantic's parser, this allows the line ends that a shell leaves in a string.
        request = JobRequest.model_validate(read_json(body.decode("utf-8-sig").strip())[0])
    except UnicodeDecodeError:
        raise PuzzleError("The body is not JSON in UTF-8.") from None
    except ValidationError:
        raise PuzzleError('Send an object such as {"puzzle": "the text", "options": {}}.') from None
    options = kinds[name].api_options.read(request.options)
    return make_order(kinds, name, "solve", request.puzzle, dict(options))


@router.post("/api/{name}/jobs")
async def start_job(
    name: str, request: Request, services: AppServices, wait: Wait = None
) -> JSONResponse:
    services.kind_named(name)
    body = await request.body()
    order = await services.read(len(body), order_from_json, services.kinds, name, body)
    order = await services.in_turn(completed, order, services.kinds, services.library)
    submit = partial(_submit, order, wait)
    reply = await submit(request, services)
    offer(request, submit, 2 * len(order.as_json))
    return reply


async def _submit(
    order: Order, wait: float | None, request: Request, services: Services
) -> JSONResponse:
    job = await run_in_threadpool(services.runner.submit, order, Sender(services.sender.address))
    location = {"Location": f"/api/jobs/{job.id}"}
    if wait is None:
        return JSONResponse({"id": job.id}, 202, location)
    job = await services.runner.wait(job.id, wait)
    shown = await run_in_threadpool(_as_json, job, 0, services)
    return JSONResponse({"id": job.id, **shown}, 202 if job.active else 200, location)


@router.get("/api/jobs/{job_id}")
async def get_job(
    job_id: str, services: AppServices, after: After = 0, wait: Wait = None
) -> JSONResponse:
    job = await services.runner.wait(job_id, wait or 0)
    return JSONResponse(await run_in_threadpool(_as_json, job, max(after, 0), services))


def _as_json(job: Job, after: int, services: Services) -> dict[str, Any]:
    return {
        "state": job.state,
        "frames": services.jobs.frames(job, after, BATCH_BYTES - len(job.result_json)),
        "frame_count": job.frame_count,
        "progress": asdict(job.progress),
        "result": job.result,
        "detail": job.detail,
    }


@router.delete("/api/jobs/{job_id}")
def cancel_job(job_id: str, services: AppServices) -> JSONResponse:
    services.jobs.cancel(job_id)
    return JSONResponse({"state": services.jobs.get(job_id).state})
