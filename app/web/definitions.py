"""What a word means: for a page's script, as a page of its own, and as JSON."""

from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.responses import JSONResponse

from app.bounds import SHORT, require_within
from app.web.replies import from_script, page
from solvers import define

router = APIRouter()


async def _word(word: str) -> str:
    require_within(SHORT, "word", word, "parameter")
    return word


_Word = Annotated[str, Depends(_word)]


@router.get("/define/{word:path}")
def definitions_page(word: _Word, request: Request) -> Response:
    lines = (definition.split(": ", 1) for definition in define(word))
    groups = [
        (heading, [gloss for _, gloss in group])
        for heading, group in groupby(lines, lambda line: line[0])
    ]
    template = "meanings.html" if from_script(request) else "meanings_page.html"
    reply = page(template, word=word, groups=groups)
    reply.headers["Vary"] = "HX-Request"
    return reply


@router.get("/api/define/{word:path}")
def definitions(word: _Word) -> JSONResponse:
    return JSONResponse({"word": word, "definitions": define(word)})
