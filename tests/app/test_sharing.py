"""The job store and a worker's part, in this process: what is shared, kept and thrown out."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from app.errors import Refusal
from app.frames import Frame
from app.jobs import execution, sweeping
from app.jobs.model import Order, Outcome, Sender
from app.jobs.orders import make_order
from app.jobs.store import JobStore
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from solvers import Stats
from tests.support.puzzles import BOX, CLASSIC, ENDLESS

ANN, BOB, CAT = (Sender(f"192.0.2.{number}", name) for number, name in enumerate("abc"))
ANSWER = Outcome({"status": "solved"}, "The answer", is_final=True)


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path, data_limit_mb=4, long_jobs=1, quick_jobs=2)


@pytest.fixture
def store(settings):
    store = JobStore(settings)
    store.prepare()
    return store


@pytest.fixture
def solve(store, settings):
    def solve(kind, puzzle, task="solve", **options):
        job_id = store.add(make_order(PUZZLES, kind, task, puzzle, options), ANN, "here")
        if run := store.claim("here"):
            execution.run(PUZZLES, settings, "here", run)
        assert store.get(job_id).state == "done"
        return store.get(job_id)

    return solve


def order(puzzle="any", strategy="fast"):
    return Order(kind="peg", task="solve", puzzle=puzzle, options={"strategy": strategy})


def noise(seed, size=60_000):
    """It packs to about that size."""
    return Random(seed).randbytes(size).hex()


def frames(count):
    return [Frame("<p>", f"Step {number}") for number in range(count)]


def finish(store, sender, puzzle):
    job_id = store.add(order(puzzle), sender, "here")
    store.record(store.claim("here"), Stats(), [], ANSWER)
    store.change("UPDATE jobs SET changed = changed - 10")
    return job_id


def is_kept(store, job_id):
    return bool(store.rows("SELECT 1 FROM jobs WHERE id = ?", job_id))


def test_one_who_cancels_gets_no_more_and_the_others_get_all(store):
    ann, bob = (store.add(order(), sender, "here") for sender in (ANN, BOB))
    run = store.claim("here")
    assert store.claim("here") is None
    store.record(run, Stats(1), frames(2))
    store.record_so_far(run, "So far")
    store.cancel(ann)
    assert store.get(ann).summary == "So far"
    late = store.add(order(), CAT, "here")
    assert (store.get(late).state, store.get(late).frame_count) == ("running", 2)
    assert store.record(run, Stats(5), frames(3), ANSWER)

    left = store.get(ann)
    assert (left.state, left.result, left.summary) == ("cancelled", None, None)
    assert (left.progress.guesses, len(store.frames(left, 0, 10**6))) == (1, 2)
    for job in map(store.get, (bob, late)):
        assert (job.state, job.result, job.summary) == ("done", ANSWER.result, "The answer")
        assert len(store.frames(job, 0, 10**6)) == 5


def test_the_last_cancel_stops_the_run(store):
    jobs = [store.add(order(), sender, "here") for sender in (ANN, BOB)]
    run = store.claim("here")
    goes_on = []
    for job_id in jobs:
        store.cancel(job_id)
        goes_on.append(store.record(run, Stats(), []))
    assert goes_on == [True, False]


@pytest.mark.parametrize(
    "end",
    [
        lambda store, run: store.cancel(run),
        lambda store, run: store.fail(run, "It broke."),
        lambda store, run: store.record(run, Stats(), [], ANSWER._replace(is_final=False)),
        lambda store, run: store.change("UPDATE runs SET leased = leased - 60"),
    ],
    ids=["cancelled", "failed", "undecided", "orphaned"],
)
def test_what_is_no_answer_is_not_handed_on(store, end):
    store.add(order(), ANN, "here")
    store.record_so_far(run := store.claim("here"), "So far")
    end(store, run)
    again = store.get(store.add(order(), BOB, "here"))
    assert (again.state, again.summary, again.run) == ("queued", None, again.id)


def test_another_servers_run_is_joined_only_while_that_server_shows_life(store):
    first = store.add(order(), ANN, "there")
    store.change("UPDATE runs SET leased = leased + 60")
    assert store.get(store.add(order(), BOB, "here")).run == first
    store.change("UPDATE runs SET leased = ?", time.time() - 2)
    assert store.get(store.add(order(), CAT, "here")).run != first


def test_the_key_covers_puzzle_task_options_word_list_and_release(solve, monkeypatch):
    def runs():
        return [
            solve("letterboxed", BOX).run,
            solve("letterboxed", "aiw ern ods glt").run,
            solve("letterboxed", BOX, "hint").run,
            solve("letterboxed", BOX, exclude=["shaky"]).run,
            solve("letterboxed", BOX, words="thanks soymile").run,
            solve("letterboxed", BOX, words="milestones shaky").run,
            solve("crossword", "___", word_list="cat").run,
            solve("crossword", "___", word_list="dog").run,
        ]

    first = runs()
    assert runs() == first
    monkeypatch.setattr("app.jobs.store.release", lambda: "the next")
    assert len({*first, *runs()}) == 2 * len(first)


@pytest.mark.parametrize(
    ("kind", "task", "options"),
    [
        ("peg", "solve", {"strategy": "backtrack"}),
        ("peg", "lesson", {"strategy": "backtrack"}),
        ("peg", "compare", {}),
        ("peg", "advise", {}),
        ("peg", "coach", {}),
        ("letterboxed", "hint", {}),
        ("crossword", "fill", {}),
    ],
)
def test_whatever_ran_out_of_time_is_tried_again(solve, kind, task, options):
    one, other = (solve(kind, ENDLESS[kind], task, time_limit=0, **options) for _ in range(2))
    assert one.run != other.run


def test_a_proof_that_there_is_no_answer_is_handed_on(solve):
    one, other = (solve("peg", "XOX", goal="any") for _ in range(2))
    assert (one.result["status"], one.run) == ("impossible", other.run)


def test_frames_are_stored_small_and_come_back_whole_from_any_place(store, solve):
    job = solve("peg", CLASSIC)
    every = store.frames(job, 0, 10**9)
    assert [frame["number"] for frame in every] == list(range(1, 33))
    stored = store.rows("SELECT count(*), sum(length(json)) FROM frames")[0]
    assert stored[0] > 1 and stored[1] < sum(len(frame["html"]) for frame in every) / 20
    for after in range(34):
        assert store.frames(job, after, 1) == every[after : after + 1]


def test_a_run_is_kept_for_as_long_as_any_of_its_jobs(store):
    old = finish(store, ANN, "any")
    new = store.add(order(), BOB, "here")
    sweeping.delete_older_than(store, 5)
    assert (is_kept(store, old), store.get(new).result) == (False, ANSWER.result)
    assert store.order(new) == order()
    sweeping.delete_older_than(store, -5)
    assert not store.rows("SELECT 1 FROM runs UNION SELECT 1 FROM orders")


def test_a_finished_answer_is_given_even_to_one_with_a_full_share(store, settings):
    finish(store, BOB, "known")
    for number in range(settings.jobs_per_client):
        store.add(order(str(number)), ANN, "here")
    assert store.get(store.add(order("known"), ANN, "here")).state == "done"


def test_large_queued_orders_have_a_share_and_cost_nobody_a_result(store):
    results = [finish(store, BOB, noise(seed)) for seed in range(15)]
    with pytest.raises(Refusal) as refusal:
        for seed in range(100, 108):
            store.add(order(noise(seed, 90_000)), ANN, "here")
    assert (refusal.value.status, seed > 100) == (429, True)
    store.add(order(noise(200, 200_000)), CAT, "here")
    store.add(order("small"), ANN, "here")
    assert store.used_bytes() > 0.6 * store.limit_bytes
    sweeping.make_room(store)
    assert all(is_kept(store, job_id) for job_id in results)


@pytest.mark.parametrize(
    "heavy",
    [
        lambda number: ANN,
        lambda number: Sender(ANN.address, f"new cookie {number}"),
        lambda number: Sender(BOB.address, "a classmate"),
    ],
)
def test_room_is_made_at_the_cost_of_whoever_holds_the_most(store, heavy):
    oldest, large = finish(store, BOB, "small"), []
    for number in range(40):
        large.append(finish(store, heavy(number), noise(number)))
        sweeping.make_room(store)
    assert is_kept(store, oldest)
    assert 10 < sum(is_kept(store, job_id) for job_id in large) < 20


def test_the_last_worker_is_not_given_to_a_job_that_looks_long(store):
    for number in range(3):
        store.add(order(str(number), "backtrack"), ANN, "here")
    assert [bool(store.claim("here")) for _ in range(3)] == [True, True, False]
    quick = store.add(order(), BOB, "here")
    assert store.claim("here") == quick


def test_a_file_that_release_1_0_filled_is_upgraded_whole(tmp_path):
    path, dump = tmp_path / "jobs.sqlite3", Path(__file__).parents[1] / "data/release_1.0/jobs.sql"
    with closing(sqlite3.connect(path)) as stored, stored:
        stored.executescript(dump.read_text("utf-8"))
        stored.execute("UPDATE outcomes SET summary = ? WHERE job = 'peg'", (noise(1),))
    store = JobStore(Settings(data_dir=tmp_path, data_limit_mb=2 * path.stat().st_size / 2**20))
    store.prepare()
    job = store.get("peg")
    assert (job.summary, len(store.frames(job, 0, 10**6))) == (noise(1), 2)
    sweeping.delete_older_than(store, -(10**9))
    assert not store.rows("SELECT 1 FROM frames UNION SELECT 1 FROM outcomes")
