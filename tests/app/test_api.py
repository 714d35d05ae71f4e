import pytest

from solvers import WordList, letterboxed, peg
from solvers.peg.checker import check as check_jumps
from solvers.search import OPENING_STEPS
from tests.support.puzzles import BOX, CLASSIC, ENDLESS, QUICK, SLOTS, SLOTS_GRID, number_grid
from tests.support.server import wait_until

STRATEGIES = [(kind, strategy) for kind in QUICK for strategy in ("fast", "backtrack")]


def test_letterboxed(server):
    result = server.solve("letterboxed", BOX, exclude=["shaky"], limit=2)
    assert len(result["solutions"]) == 2 < result["total"]
    for answer in result["solutions"]:
        assert "SHAKY" not in answer
        letterboxed.check(letterboxed.parse(BOX), answer, WordList.default())


@pytest.mark.parametrize("words", ["thanks\nsoymile", ["thanks", "soymile"]])
def test_letterboxed_with_a_list_of_ones_own(server, words):
    assert server.solve("letterboxed", BOX, words=words)["solutions"] == [["THANKS", "SOYMILE"]]


@pytest.mark.parametrize("goal", [[0, 3], "d1"])
def test_peg(server, goal):
    jumps = server.solve("peg", CLASSIC, goal=goal)["jumps"]
    check_jumps(peg.parse(CLASSIC), [tuple(map(tuple, jump)) for jump in jumps], (0, 3))
    assert server.solve("peg", CLASSIC, goal=[0, 2])["status"] == "impossible"


def test_crossword(server):
    result = server.solve("crossword", SLOTS)
    assert (result["grid"], result["unique"]) == (SLOTS_GRID, True)
    assert server.solve("crossword", "___\n_##", words="cat\nco")["grid"] == ["CAT", "O##"]
    assert server.solve("crossword", "___\n_##", word_list="cat;5\nco;9")["grid"] == ["CAT", "O##"]


@pytest.mark.parametrize(("kind", "strategy"), [*STRATEGIES, ("letterboxed", "greedy")])
def test_a_trace_shows_the_search_and_then_the_solution(server, kind, strategy):
    job_id = server.submit(kind, QUICK[kind], strategy=strategy, trace=True)
    job = server.finished(job_id)
    frames = server.all_frames(job_id)
    assert job["result"]["status"] == "solved"
    assert [frame["number"] for frame in frames] == list(range(1, job["frame_count"] + 1))
    assert (frames[0]["action"], frames[-1]["action"]) == ("start", "solution")
    traced = [frame for frame in frames if frame["step"]]
    assert 0 < len(traced) < 1200
    assert all(frame["sampled"] == (frame["step"] > OPENING_STEPS) for frame in traced)
    assert traced[-1]["guesses"] <= job["result"]["stats"]["guesses"]


@pytest.mark.parametrize("kind", ENDLESS)
def test_the_time_limit_gives_undecided(server, kind):
    result = server.solve(kind, ENDLESS[kind], strategy="backtrack", time_limit=0.3)
    assert result["status"] == "undecided"
    assert result["reason"]


@pytest.mark.parametrize("kind", ENDLESS)
def test_frames_come_while_a_job_runs_and_cancel_stops_it(server, kind):
    job_id = server.submit(kind, ENDLESS[kind], strategy="backtrack", trace=True, time_limit=120)
    wait_until(lambda: len(server.job(job_id)["frames"]) > 10)
    assert server.job(job_id)["state"] == "running"
    assert server.http.delete(f"/api/jobs/{job_id}").json() == {"state": "cancelled"}
    assert server.job(job_id)["result"] is None


def test_no_reply_on_a_large_grid_passes_500_kb(server):
    job_id = server.submit("crossword", number_grid(100), trace=True, time_limit=120)
    job = server.finished(job_id)
    assert (job["state"], job["result"]["status"]) == ("done", "solved")
    count = job["frame_count"]
    assert count > 2120  # a frame for each word, and the trace
    after = 0
    while after < count:
        assert len(server.http.get(f"/jobs/{job_id}?after={after}").content) < 500_000
        reply = server.http.get(f"/api/jobs/{job_id}?after={after}")
        assert len(reply.content) < 500_000
        after += len(reply.json()["frames"])


@pytest.mark.parametrize(
    ("kind", "body", "status", "cause"),
    [
        ("letterboxed", {"puzzle": "tae nih omk lyt"}, 422, "T is repeated"),
        ("letterboxed", {"puzzle": BOX, "options": {"played": ["zzz"]}}, 422, "not on the box"),
        ("letterboxed", {"puzzle": BOX, "options": {"hint": 1}}, 422, "no option “hint”"),
        ("letterboxed", {"puzzle": BOX, "options": {"time_limit": 121}}, 422, "120"),
        ("letterboxed", {"puzzle": BOX, "options": {"words": "<>"}}, 422, "not a word"),
        ("peg", {"puzzle": CLASSIC, "options": {"goal": [0, 0]}}, 422, "not a hole"),
        ("peg", {"puzzle": CLASSIC, "options": {"strategy": "greedy"}}, 422, "no strategy"),
        ("crossword", {"puzzle": SLOTS.replace("4 v", "4 g")}, 422, "Line 5"),
        ("crossword", {"puzzle": "999999999 999999999 1\n0 0 2 h\nab"}, 413, "200×200"),
        ("crossword", {"puzzle": "_" * 3_000_000}, 413, "2 MB"),
        ("crossword", {"puzzle": 5}, 422, "Send an object"),
        ("crossword", [], 422, "Send an object"),
        ("sudoku", {"puzzle": "1"}, 404, "no puzzle “sudoku”"),
    ],
)
def test_bad_requests_name_the_cause(server, kind, body, status, cause):
    reply = server.http.post(f"/api/{kind}/jobs", json=body)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b"[" * 500_000,
        b"\xff\xfe",
        b"",
        b'{"puzzle": "\\ud800"}',
        b'{"puzzle": "a", "options": {"\\ud800": 1}}',
    ],
    ids=["nested", "binary", "empty", "half a character", "half a name"],
)
def test_broken_json_is_refused(server, body):
    reply = server.http.post("/api/peg/jobs", content=body)
    assert reply.status_code == 422
    assert reply.json()["detail"]


def test_an_oversized_body_is_refused(server):
    reply = server.http.post("/api/peg/jobs", content=b" " * 30_000_000)
    assert reply.status_code == 413
    assert "20 MB" in reply.json()["detail"]


@pytest.mark.parametrize("method", ["GET", "DELETE"])
def test_an_unknown_job(server, method):
    reply = server.http.request(method, "/api/jobs/nothing")
    assert reply.status_code == 404
    assert "no such job" in reply.json()["detail"]
