"""The API's description is whole and true, and its examples run."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from bs4 import BeautifulSoup
from fastapi.routing import iter_route_contexts

from app.puzzles.registry import PUZZLES
from app.web import api as api_routes
from app.web import definitions
from app.web.openapi.document import describe
from solvers import PuzzleError, peg
from tests.support.openapi import Description
from tests.support.puzzles import BOX, CLASSIC, CLUED_LIST, ENDLESS, QUICK, SLOTS
from tests.support.server import ROOT

OUT_OF_TIME = {"strategy": "backtrack", "time_limit": 0.05}


@pytest.fixture(scope="module")
def api():
    return Description(json.loads(json.dumps(describe(PUZZLES, PUZZLES.apis()))))


def post(server, kind, puzzle, query="?wait=30", **options):
    return server.http.post(f"/api/{kind}/jobs{query}", json={"puzzle": puzzle, "options": options})


def for_each_puzzle(path):
    return {re.sub("{(name|puzzle)}", name, path) for name in PUZZLES}


def test_the_server_publishes_it(server):
    document = server.http.get("/openapi.json").json()
    assert document == describe(PUZZLES, PUZZLES.apis())
    assert document["openapi"] == "3.1.0"


def test_start_up_does_not_build_it(tmp_path):
    script = "import sys, app.server; app.server.whole_app(); print(*sys.modules)"
    environment = os.environ | {"UNPUZZLE_DATA_DIR": str(tmp_path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    parts = re.findall(r"app\.web\.openapi\.\w+|app\.puzzles\.\w+\.api\b", loaded.decode())
    assert parts == ["app.web.openapi.routes"]


def test_it_has_the_real_routes_with_their_parameters(api):
    real = {
        (method, path): {one.name for one in route.dependant.query_params}
        for router in (api_routes.router, definitions.router, *PUZZLES.routers())
        for route in iter_route_contexts(router.routes)
        for method in route.methods
        for path in for_each_puzzle(route.path_format.replace("job_id", "id"))
        if path.startswith(("/api/", "/healthz"))
    }
    assert real == {
        address: {one["name"] for one in route["parameters"] if one["in"] == "query"}
        for address, route in api.routes.items()
    }


@pytest.mark.parametrize("name", PUZZLES)
def test_it_has_every_option_and_no_other(api, name):
    options = PUZZLES[name].api_options.model_fields.keys()
    assert api.options(name).keys() == options >= PUZZLES.apis()[name].options.keys()


def test_every_type_and_key_is_explained(api):
    for name, schema in api.schemas.items():
        assert schema["description"], name
        assert [key for key, one in schema["properties"].items() if "description" not in one] == []


@pytest.mark.parametrize("name", ["letterboxed", "peg"])
def test_the_choices_are_those_that_the_solver_names(api, name):
    """These solvers check their own options, so the models do not know the choices."""
    kind = PUZZLES[name]
    choices = {key: one["enum"] for key, one in api.options(name).items() if "enum" in one}
    assert len(choices) == 3
    for key, values in choices.items():
        options = kind.page_options.read({key: "wrong"})
        with pytest.raises(PuzzleError) as refusal:
            kind.check(kind.parse(QUICK[name], options), options)
        named = re.findall(r"\w+", str(refusal.value).partition("“wrong”")[2])
        assert set(named) - {"use", "or"} == set(values)


@pytest.mark.parametrize(
    ("kind", "puzzle", "options", "status", "filled"),
    [
        ("letterboxed", BOX, {"trace": True}, "solved", "total"),
        ("letterboxed", BOX, {"strategy": "greedy"}, "solved", "candidates"),
        ("letterboxed", BOX, {"words": ["thanks"]}, "impossible", "reason"),
        ("letterboxed", ENDLESS["letterboxed"], OUT_OF_TIME, "undecided", "reason"),
        ("peg", "XXO", {"objective": "fewest_moves", "trace": True}, "solved", "fewest_proved"),
        (
            "peg",
            peg.PRESETS["fireplace"].puzzle.to_text(),
            {"objective": "memorable"},
            "solved",
            "patterns",
        ),
        ("peg", CLASSIC, {"goal": [0, 2]}, "impossible", "open_holes"),
        ("peg", "XXOOOOO", {"goal": "f1"}, "impossible", "pagoda"),
        ("peg", ENDLESS["peg"], OUT_OF_TIME, "undecided", "reason"),
        ("peg", "oo.-/-..o", {}, "impossible", "other_readings"),
        ("crossword", SLOTS, {"trace": True}, "solved", "placements"),
        ("crossword", "___\n_##\n\ncat cot co", {}, "solved", "differing"),
        ("crossword", "___\n_##\n\ncat go", {}, "impossible", "conflict"),
        ("crossword", ENDLESS["crossword"], OUT_OF_TIME, "undecided", "reason"),
        ("crossword", CLUED_LIST, {"lay_out": True}, "solved", "slots"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_each_outcome_fits(server, api, kind, puzzle, options, status, filled):
    reply = post(server, kind, puzzle, **options)
    result = api.check(reply)["result"]
    assert result["status"] == status
    assert result[filled]
    api.check(server.http.get(reply.headers["location"]))


def test_a_job_with_no_result_fits(server, api):
    long = {"strategy": "backtrack", "time_limit": 120}
    api.check(post(server, "peg", ENDLESS["peg"], "?wait=0", **long))
    job_id = api.check(post(server, "peg", ENDLESS["peg"], "", **long))["id"]
    address = f"/api/jobs/{server.running(job_id)}"
    assert api.check(server.http.get(address))["state"] == "running"
    assert api.check(server.http.delete(address))["state"] == "cancelled"
    assert api.check(server.http.get(address))["state"] == "cancelled"
    with closing(sqlite3.connect(server.data_dir / "jobs.sqlite3", timeout=60)) as jobs, jobs:
        jobs.execute("UPDATE jobs SET state = 'failed', detail = 'Lost.' WHERE id = ?", [job_id])
    assert api.check(server.http.get(address))["detail"] == "Lost."


def test_the_other_replies_fit(server, api, nyt):
    nyt.reply = lambda path: (int(path.removesuffix(".json")[-2:]) + 400, "")
    http = server.http
    replies = [
        *map(http.get, ["/healthz", "/api/define/otter", "/api/letterboxed/today"]),
        http.delete("/api/jobs/nothing", headers={"Sec-Fetch-Site": "cross-site"}),
        *map(http.get, ["/api/jobs/nothing", "/api/letterboxed/2019-01-04"]),
        post(server, "crossword", "999 999 1\n0 0 2 h\nab"),
        post(server, "peg", CLASSIC, colour="red"),
        *map(http.get, ["/api/jobs/nothing?after=x", "/api/letterboxed/never"]),
        *map(http.get, ["/api/letterboxed/2019-01-03", "/api/letterboxed/2019-01-29"]),
    ]
    statuses = [reply.status_code for reply in replies]
    assert statuses == [200, 200, 200, 403, 404, 404, 413, 422, 422, 422, 502, 503]
    for reply in replies:
        api.check(reply)


def test_a_reply_that_does_not_fit_is_noticed(api):
    slot = {"number": True, "across": True, "start": [1, 2, 3], "word": "A", "colour": "red"}
    assert set(api.faults(slot, api.schemas["WorksheetSlot"])) == {
        "$ lacks clue",
        "$.number is no integer",
        "$.start has 3 items",
        "$.colour is not described",
    }


@pytest.fixture
def page(server):
    return BeautifulSoup(server.http.get("/docs").text, "html.parser")


def test_the_page_has_every_route_type_and_key(api, page):
    for (method, path), route in api.routes.items():
        card = page.find(id=route["operationId"])
        assert card.h3.text.split() == [method, path]
        assert [term.text for term in card.select(".replies dt")] == list(route["responses"])
        assert card.pre.text.startswith("curl ")
    for name, schema in api.schemas.items():
        (heading,) = page.find_all(id=name)
        keys = heading.find_next("dl").select("dt code")
        assert [key.text for key in keys] == list(schema["properties"])
    assert all(page.find(id=link["href"][1:]) for link in page.select("a[href^='#']"))


def run(command, **variables):
    environment = os.environ | {"no_proxy": "127.0.0.1", **variables}
    return subprocess.check_output(f"{command} -s --fail", shell=True, text=True, env=environment)


def test_the_pages_examples_run(server, page):
    job_id = ""
    for example in page.select("pre"):
        reply = json.loads(run(example.text, ID=job_id))
        job_id = reply.get("id", job_id)
        if "wait=" in example.text:
            assert server.finished(job_id)["result"]["status"] == "solved"
    assert job_id
