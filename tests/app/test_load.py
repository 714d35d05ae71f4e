"""That the app keeps working under load. How fast it does so is for the benchmarks."""

import json
from concurrent.futures import ThreadPoolExecutor

from bs4 import BeautifulSoup

from tests.support.puzzles import BOX, CLASSIC, ENDLESS, QUICK
from tests.support.server import wait_until

FRAMES = ".job > [data-frame]"
LONG = {"strategy": "backtrack", "time_limit": 120}
LONG_JOB = {"puzzle": ENDLESS["peg"], "options": LONG}


def start_from_page(server, page, slot="div#job"):
    headers = {"X-Page": page, "HX-Target": slot, "HX-Request": "true"}
    reply = server.http.post("/peg/jobs", data={"puzzle": ENDLESS["peg"], **LONG}, headers=headers)
    return reply.text.split('data-job="')[1].split('"')[0]


def test_quick_jobs_pass_long_ones_and_waiting_ones_get_their_turn(new_server):
    server = new_server(warm_up=True).start()  # loading would make a quick job long
    first = server.running(server.submit_anew("peg", ENDLESS["peg"], strategy="backtrack"))
    waiting = [server.submit_anew("peg", ENDLESS["peg"], strategy="backtrack") for _ in range(3)]
    for kind, puzzle in QUICK.items():
        assert server.solve(kind, puzzle)["status"] == "solved"
    wait_until(lambda: all(server.job(job)["state"] == "queued" for job in waiting))

    server.http.delete(f"/api/jobs/{first}")
    server.running(waiting[0])


def test_fifty_clients_lose_no_job(server):
    def client(number):
        kind = list(QUICK)[number % 3]
        return server.another_client().solve(kind, QUICK[kind])["status"]

    with ThreadPoolExecutor(50) as pool:
        assert list(pool.map(client, range(100))) == ["solved"] * 100


def test_shares_and_the_queue_are_bounded(new_server):
    server = new_server(jobs_per_address=12, queue_size=14).start()

    def statuses(count, path, headers, **body):
        replies = [server.http.post(path, headers=headers, **body) for _ in range(count)]
        assert int(replies[-1].headers["Retry-After"]) > 0
        return [reply.status_code for reply in replies]

    form = {"puzzle": ENDLESS["peg"], **LONG}
    pupil, classmate = ({"Cookie": f"unpuzzle_client={name}"} for name in ("one", "other"))
    assert statuses(9, "/peg/jobs", pupil, data=form) == [200] * 8 + [429]
    assert statuses(5, "/peg/jobs", classmate, data=form) == [200] * 4 + [429]
    elsewhere = {"X-Forwarded-For": "127.0.0.2"}
    assert statuses(3, "/api/peg/jobs", elsewhere, json=LONG_JOB) == [202] * 2 + [503]


def test_a_new_solve_cancels_the_last_in_its_place_only(server):
    first, beside = start_from_page(server, "a"), start_from_page(server, "a", "div#advice")
    elsewhere, second = start_from_page(server, "b"), start_from_page(server, "a")
    states = [server.job(job)["state"] == "cancelled" for job in (first, beside, elsewhere, second)]
    assert states == [True, False, False, False]

    for page in "ab":
        server.http.post(f"/pages/{page}/leave")
    assert {server.job(job)["state"] for job in (beside, elsewhere, second)} == {"cancelled"}


def test_a_job_that_its_page_stops_polling_is_cancelled(new_server):
    server = new_server(page_timeout=3).start()
    polled, abandoned = start_from_page(server, "a"), start_from_page(server, "b")

    def abandoned_has_gone():
        server.http.get(f"/jobs/{polled}")
        return server.job(abandoned)["state"] == "cancelled"

    wait_until(abandoned_has_gone)
    assert server.job(polled)["state"] != "cancelled"


def test_old_jobs_expire(new_server):
    server = new_server(job_lifetime=3).start()
    job_id = server.submit("letterboxed", BOX)
    assert server.finished(job_id)["frames"]
    wait_until(lambda: server.http.get(f"/api/jobs/{job_id}").status_code == 404)
    assert "hx-trigger" not in server.http.get(f"/jobs/{job_id}").text


def test_old_jobs_make_room_for_new_ones(new_server):
    server = new_server(data_limit_mb=0.6).start()
    oldest = server.submit("peg", CLASSIC)
    for _ in range(12):
        server.finished(server.submit_anew("peg", CLASSIC))
    wait_until(lambda: server.http.get(f"/api/jobs/{oldest}").status_code == 404)
    assert server.solve("peg", CLASSIC)["status"] == "solved"


def test_a_class_shares_one_search_and_each_has_a_cancel(server):
    leaver, *others = (server.submit("peg", ENDLESS["peg"], trace=True, **LONG) for _ in range(6))
    for job in (leaver, *others):  # more than the server has workers
        server.running(job)
    server.http.delete(f"/api/jobs/{leaver}")
    left = server.job(leaver)
    wait_until(lambda: server.job(others[0], 10**6)["progress"] != left["progress"])
    assert (server.job(leaver), left["state"]) == (left, "cancelled")
    assert {server.job(job, 10**6)["state"] for job in others} == {"running"}


def test_a_page_gets_every_frame_once_whether_or_not_it_takes_gzip(server):
    job = server.finished(job_id := server.submit("peg", CLASSIC, trace=True))
    numbers, path = [], f"/jobs/{job_id}?after=3"
    while path:
        plain, packed = (
            server.http.get(path, headers={"Accept-Encoding": one}) for one in ("identity", "gzip")
        )
        assert plain.text == packed.text
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 5
        shown = BeautifulSoup(packed.text, "html.parser")
        numbers += [json.loads(one["data-frame"])["number"] for one in shown.select(FRAMES)]
        path = (poll := shown.select_one("[hx-get]")) and poll["hx-get"]
    assert numbers == list(range(4, job["frame_count"] + 1))


def test_an_answer_is_there_at_once_for_the_next_to_ask(server):
    first = server.finished(first_id := server.submit("peg", CLASSIC, time_limit=29))
    again = server.submit("peg", CLASSIC, time_limit=29)
    assert again != first_id
    assert server.job(again) == first
