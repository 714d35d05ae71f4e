"""The shared routes of the API, and the route that starts each puzzle's jobs."""

import operator
from collections.abc import Iterable
from functools import reduce
from typing import Any

from pydantic import Field, create_model

from app.puzzle_kind import AnyKind
from app.web.api import MAX_WAIT_SECONDS
from app.web.openapi.parts import RETRY_AFTER, Operation, Parameter, PuzzleApi, Reply
from app.web.openapi.shapes import Accepted, Definitions, Health, Job, JobState, Shape
from app.web.polling import MAX_FRAME_NUMBER

_ID = Parameter("id", "From the reply that started the job.", {"type": "string"})
_WAIT = Parameter(
    "wait",
    "Seconds to wait for the job to end. The reply comes as soon as it does.",
    {"type": "number", "minimum": 0, "maximum": MAX_WAIT_SECONDS},
    example=10,
)
_AFTER = Parameter(
    "after",
    "How many frames to leave out, from the start.",
    {"type": "integer", "maximum": MAX_FRAME_NUMBER, "default": 0},
)
_LOCATION = {"Location": "The job's address."}
_CROSS_SITE = Reply("A browser sent it from another site.")
_NO_JOB = Reply("There is no such job, or it has expired.")
_STORAGE = Reply("The data folder is in trouble.", headers=RETRY_AFTER)


def start_job(kind: AnyKind, api: PuzzleApi, options: type[Any]) -> Operation:
    name = kind.name.title()
    request = create_model(
        f"{name}Request",
        __base__=Shape,
        __doc__="A puzzle, and how to solve it.",
        puzzle=(str, Field(description=api.text)),
        options=(options, Field({}, description="Any of them may be left out.")),
    )
    job = _job_with(api.results, f"{name}Job", "A job with its id.", Accepted)
    results = " or ".join(f"`{result.__name__}`" for result in api.results)
    return Operation(
        id=f"start_{kind.name}_job",
        method="post",
        path=f"/api/{kind.name}/jobs",
        summary=f"Solve {kind.a_puzzle}",
        description=f"Starts a job, whose `result` will be a {results}.",
        parameters=(_WAIT,),
        body=request,
        examples=api.examples,
        replies={
            200: Reply("With `wait`: the job has ended.", job, _LOCATION),
            202: Reply("With `wait`, the job so far; without, its id.", job | Accepted, _LOCATION),
            403: _CROSS_SITE,
            413: Reply("The puzzle or its word list is past a limit."),
            422: Reply("The puzzle, an option or `wait` is wrong."),
            429: Reply("Your address has too many jobs going.", headers=RETRY_AFTER),
            503: Reply("The server is busy, or its data folder in trouble.", headers=RETRY_AFTER),
        },
    )


def follow_jobs(results: Iterable[type[Shape]]) -> list[Operation]:
    return [
        Operation(
            id="get_job",
            path="/api/jobs/{id}",
            summary="Read a job",
            parameters=(_ID, _WAIT, _AFTER),
            replies={
                200: Reply("The job, ended or not.", _job_with(results, "Job", "Any job.")),
                404: _NO_JOB,
                422: Reply("A parameter is wrong."),
                503: _STORAGE,
            },
        ),
        Operation(
            id="cancel_job",
            method="delete",
            path="/api/jobs/{id}",
            summary="Cancel a job",
            description="Others who share its solve are not affected.",
            parameters=(_ID,),
            replies={
                200: Reply("A job that has ended stays as it is.", JobState),
                403: _CROSS_SITE,
                404: _NO_JOB,
                503: _STORAGE,
            },
        ),
    ]


def _job_with(results: Iterable[type[Shape]], name: str, doc: str, *more: type[Shape]) -> Any:
    field = Field(description=Job.model_fields["result"].description)
    result: Any = reduce(operator.or_, [*results, None]), field
    return create_model(name, __base__=(Job, *more), __doc__=doc, result=result)


OTHERS = [
    Operation(
        id="define_word",
        path="/api/define/{word}",
        summary="Look up a word",
        parameters=(Parameter("word", "In any case.", {"type": "string"}, example="otter"),),
        replies={200: Reply("Also for a word that is not known.", Definitions)},
    ),
    Operation(
        id="get_health",
        path="/healthz",
        summary="Check the server",
        replies={200: Reply("Both databases can be read.", Health), 503: _STORAGE},
    ),
]
