"""Every field is held to what it can really hold, before it is split or parsed."""

import asyncio
import html
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from random import Random
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from starlette.datastructures import QueryParams

import app.server  # noqa: F401  for every model that a route reads
from app.bounds import DOCUMENTS, SHORT
from app.errors import Refusal
from app.puzzles.crossword import kind as crossword_kind
from app.puzzles.crossword import state as crossword
from app.puzzles.letterboxed import state as letterboxed
from app.puzzles.peg.walkthrough import FollowState
from app.validation import Fields
from app.web.url_encoding import read_url_encoded
from solvers import TooLargeError
from solvers.limits import MEGABYTE
from tests.support.puzzles import BOX, SLOTS

SCRIPT = {"HX-Request": "true"}
AS_LARGE_AS_A_PUZZLE = {"word_lines", "clues"}


def models(base=Fields):
    for model in base.__subclasses__():
        if model.__module__.startswith("app."):
            yield model
        yield from models(model)


@pytest.mark.parametrize("model", [*models()], ids=lambda one: f"{one.__module__}.{one.__name__}")
def test_every_field_of_every_model_is_bounded(model):
    for name, field in model.model_fields.items():
        name = field.alias or name
        bound = model.bounds()[name]
        assert bound < MEGABYTE / 2 or name in {*DOCUMENTS, *AS_LARGE_AS_A_PUZZLE}
        for value in ("," * (bound + 1), ["a" * bound, ""]):
            with pytest.raises(TooLargeError, match=f"“{name}” is larger than the limit") as raised:
                model.read({name: value})
            assert len(str(raised.value)) < 100


def test_a_new_field_is_short_unless_it_says_otherwise():
    class Later(Fields):
        remark: str = ""

    assert Later.read({"remark": "a" * SHORT}).remark
    with pytest.raises(TooLargeError, match="“remark” is larger than the limit of 1,000 char"):
        Later.read({"remark": "a" * (SHORT + 1)})


def test_the_fields_within_a_field_are_bounded():
    with pytest.raises(TooLargeError, match="“pencil”"):
        crossword_kind.PageOptions.read({"filling": {"pencil": "A" * 50_000}})


GRID = " ".join(["É" * 200] * 200)
BANS = ",".join(f"WORD{number:017}" for number in range(10_000))


@pytest.mark.parametrize(
    ("model", "fullest"),
    [
        (crossword.State, {"grid": GRID, "pencil": GRID, "exclude": BANS}),
        (crossword.State, dict.fromkeys(["entries", "answer", "marks"], "A" * 200**2)),
        (letterboxed.State, {"played": ",".join(["A" * 200] * 100), "exclude": BANS}),
        (FollowState, dict.fromkeys(["played", "undone", "jumps"], ",".join(["a10-a12"] * 224))),
    ],
)
def test_the_fullest_states_are_taken(model, fullest):
    assert model.of(QueryParams(fullest)).query == fullest


LONG = "a1," * 150_000


@pytest.mark.parametrize(
    ("path", "form", "named"),
    [
        ("/peg/play", {"undone": LONG}, "undone"),
        ("/peg/play", {"played": ["d2-d4"] * 1000}, "played"),
        ("/peg/play", {"unknown": "a" * 3 * MEGABYTE}, "unknown"),
        ("/peg/new", {"move": "peg", "text": LONG}, "peg"),
        ("/peg/new", {"move": LONG}, "move"),
        ("/peg/random", {"board": LONG}, "board"),
        ("/peg/jobs", {"puzzle": "XXO", "goal": LONG}, "goal"),
        (f"/letterboxed/play?sides={BOX}", {"move": "tap", "text": LONG}, "tap"),
        (f"/letterboxed/jobs/hint?sides={BOX}", {"hint": LONG}, "hint"),
        ("/crossword/editor?grid=__", {"move": "restore", "text": LONG}, "restore"),
        ("/crossword/jobs/fill?grid=__", {"earlier": LONG}, "earlier"),
        ("/crossword/jobs/solve?example=starter", {"last_fill": LONG}, "last_fill"),
        ("/crossword/jobs", {"puzzle": SLOTS, "list": LONG}, "list"),
        ("/crossword/read", {"text": SLOTS, "reading": LONG}, "reading"),
        ("/lessons/peg/{lesson}/jobs/lesson", {"way": LONG}, "way"),
        ("/links", {"query": "a" * 3 * MEGABYTE}, "query"),
    ],
)
def test_a_long_field_is_named_and_not_echoed(server, path, form, named):
    path = path.format(lesson=next(iter(FollowState.kind.course.lessons)))
    reply = server.http.post(path, data=form, headers=SCRIPT)
    assert (reply.status_code, len(reply.text) < 300) == (413, True)
    assert f"“{named}” is larger than the limit" in html.unescape(reply.text)


@pytest.mark.parametrize("path", ["/define/", "/api/define/", "/peg/follow?jumps=", "/peg?rows="])
def test_so_is_a_long_part_of_a_link(server, path):
    reply = server.http.get(path + "X" * 10_000)
    assert (reply.status_code, "X" * 100 in reply.text) == (413, False)


def test_a_saved_link_is_held_to_the_same_bounds(server):
    saved = server.http.post("/links", data={"query": f"played={LONG}"}).text
    assert server.http.get(f"/peg/play?{saved}").status_code == 413
    assert server.http.post("/links", data={"query": "a&" * 5000}).status_code == 413


def test_a_url_encoded_form_takes_a_whole_puzzle(server):
    def posted(size):
        text = SLOTS + ("#" + "/" * 99 + "\n") * (size // 101)
        return server.http.post("/crossword/read", data={"text": text})

    assert posted(1_500_000).status_code == 303
    refused = posted(2_200_000)
    assert (refused.status_code, "larger than the limit of 2 MB" in refused.text) == (413, True)


def read_in_chunks(body, size, most_fields=100, most_bytes=10 * MEGABYTE):
    async def chunks():
        for start in range(0, len(body), size):
            yield body[start : start + size]

    reading = read_url_encoded(chunks(), most_fields, most_bytes)
    with ThreadPoolExecutor() as pool:  # a browser's event loop may be running in this thread
        return pool.submit(asyncio.run, reading).result().multi_items()


def test_a_form_reads_the_same_wherever_it_is_cut():
    random = Random(1)
    pieces = [*"an4=&+%\\\né", "%4", "%41", "%26", "%3D", "%2B", "%5C", quote("é€"), "%FF"]
    for _ in range(200):
        body = "".join(random.choices(pieces, k=20))
        expected = [pair for pair in parse_qsl(body, keep_blank_values=True) if pair[0]]
        assert read_in_chunks(body.encode(), random.randint(1, 7)) == expected


def test_a_form_is_measured_as_it_is_decoded():
    body = urlencode({"a": "/" * 50, "b": "/" * 48}).encode()
    assert len(read_in_chunks(body, 7, most_fields=2, most_bytes=100)) == 2
    for limit in ({"most_fields": 1}, {"most_bytes": 99}):
        with pytest.raises(Refusal) as raised:
            read_in_chunks(body, 7, **limit)
        assert raised.value.status == 413


def test_decoding_a_form_takes_little_memory():
    body = b"text=" + b"%23" * 200_000
    tracemalloc.start()
    try:
        read_in_chunks(body, 4096)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2 * len(body)
