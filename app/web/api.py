"""The JSON API."""

import json
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, BeforeValidator, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse

from app.jobs.model import Order, Sender
from app.jobs.orders import completed, make_order
from app.puzzle_kind import Kinds
from app.web.forms import address_of
from app.web.polling import BATCH_BYTES, MAX_FRAME_NUMBER
from app.web.services import AppServices
from solvers import PuzzleError
from solvers.text import read_json

router = APIRouter()


@router.get("/healthz")
def health(services: AppServices) -> JSONResponse:
    for database in (services.library, services.jobs):
        database.rows("SELECT count(*) FROM sqlite_master")
    runner = services.runner
    return JSONResponse({"status": "ok", "workers": runner.size, "warm": runner.warm_workers})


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
async def start_job(name: str, request: Request, services: AppServices) -> JSONResponse:
    services.kind_named(name)
    body = await request.body()
    order = await services.read(len(body), order_from_json, services.kinds, name, body)
    order = await run_in_threadpool(completed, order, services.kinds, services.library)
    job_id = await run_in_threadpool(services.runner.submit, order, Sender(address_of(request)))
    return JSONResponse({"id": job_id}, 202, {"Location": f"/api/jobs/{job_id}"})


@router.get("/api/jobs/{job_id}")
def get_job(
    job_id: str, services: AppServices, after: Annotated[int, Query(le=MAX_FRAME_NUMBER)] = 0
) -> JSONResponse:
    job = services.jobs.get(job_id)
    after = max(after, 0)
    frames = services.jobs.frames(job_id, after, BATCH_BYTES - len(json.dumps(job.result)))
    return JSONResponse(
        {
            "state": job.state,
            "frames": frames,
            "frame_count": job.frame_count,
            "progress": asdict(job.progress),
            "result": job.result,
            "detail": job.detail,
        }
    )


@router.delete("/api/jobs/{job_id}")
def cancel_job(job_id: str, services: AppServices) -> JSONResponse:
    services.jobs.cancel(job_id)
    return JSONResponse({"state": services.jobs.get(job_id).state})
