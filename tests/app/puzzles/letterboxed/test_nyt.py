from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import pytest

from app.puzzles.letterboxed.nyt import today
from tests.support.nyt import SIDES, day_json
from tests.support.server import free_port, wait_until


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        (datetime(2025, 1, 10, 7, 59, tzinfo=UTC), date(2025, 1, 9)),
        (datetime(2025, 1, 10, 8, 0, tzinfo=UTC), date(2025, 1, 10)),
        (datetime(2025, 7, 10, 7, 0, tzinfo=UTC), date(2025, 7, 10)),
    ],
)
def test_the_day_turns_at_three_in_new_york(moment, day):
    assert today(moment) == day


def test_a_day_is_fetched_only_when_asked_for_and_only_once(new_server, nyt):
    server = new_server().start()
    for path in ("/", "/letterboxed"):
        server.http.get(path)
    assert nyt.requests == []

    nyt.answering.clear()
    with ThreadPoolExecutor(5) as pool:
        replies = [pool.submit(server.http.get, "/api/letterboxed/today") for _ in range(5)]
        wait_until(lambda: nyt.requests)
        nyt.answering.set()
    assert all(reply.result().json()["sides"] == SIDES for reply in replies)

    server.stop()
    day = new_server().start().http.get("/api/letterboxed/today").json()
    assert day["date"] == today().isoformat()
    assert nyt.requests == [f"/svc/letter-boxed/v1/{day['date']}.json"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((403, ""), "refused"),
        ((404, ""), "no puzzle for 2020-02-02"),
        ((429, ""), "too many requests"),
        ((500, ""), "status 500"),
        ((302, ""), "status 302"),
        ((200, '{"letters": []}'), "changed shape"),
        ((200, "abc def ghi jkl"), "changed shape"),
        ((200, "x" * 3_000_000), "changed shape"),
        ((200, day_json("2020-02-03")), "sent the puzzle of 2020-02-03"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_failure_has_a_plain_message_beside_the_square(server, nyt, reply, cause):
    nyt.reply = lambda path: reply
    page = server.http.get("/letterboxed?date=2020-02-02")
    assert page.status_code >= 400
    assert cause in page.text
    assert "Top side, letter 1" in page.text
    assert len(nyt.requests) == 1


def test_a_slow_reply(new_server, nyt):
    nyt.answering.clear()
    reply = new_server(nyt_timeout=0.3).start().http.get("/api/letterboxed/today")
    assert reply.status_code == 504
    assert "too long" in reply.json()["detail"]


def test_offline(new_server):
    server = new_server(nyt_url=f"http://127.0.0.1:{free_port()}").start()
    assert "could not be reached" in server.http.get("/api/letterboxed/today").json()["detail"]


def test_todays_page_stands_in_for_the_json(new_server, nyt):
    nyt.reply = lambda path: (403, "") if path.endswith(".json") else nyt.usual_reply(path)
    assert new_server().start().http.get("/api/letterboxed/today").json()["sides"] == SIDES


@pytest.mark.parametrize("day", ["2999-01-01", "2001-01-01", "../../other", "2020-02-02/x?y"])
def test_no_request_chooses_what_is_fetched(server, nyt, day):
    assert server.http.get("/letterboxed", params={"date": day}).status_code == 422
    assert nyt.requests == []
