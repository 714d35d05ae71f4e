"""Every field is held to what it can really hold, before it is split or parsed."""

import html

import pytest
from starlette.datastructures import QueryParams

import app.server  # noqa: F401  for every model that a route reads
from app.bounds import DOCUMENTS, SHORT
from app.puzzles.crossword import kind as crossword_kind
from app.puzzles.crossword import state as crossword
from app.puzzles.letterboxed import state as letterboxed
from app.puzzles.peg.walkthrough import FollowState
from app.validation import Fields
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


def test_a_url_encoded_form_is_measured_before_it_is_decoded(server):
    def refusal(body):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        reply = server.http.post("/peg/play", content=body, headers=headers)
        assert reply.status_code == 413
        return reply.text

    assert "“played” is larger" in refusal(b"board=english&played=" + b"%2C" * 7_000_000)
    assert "2,000 fields" in refusal(b"a=&" * 2000)
