"""Days that the library cannot store, and what recognising a typed box costs."""

from datetime import date
from random import Random

import pytest

from app.cli import main
from app.puzzles.letterboxed import stored_days
from app.puzzles.letterboxed.nyt import Nyt, today
from app.puzzles.letterboxed.settings import Settings
from app.storage import inventory
from app.storage.library import Library
from solvers import letterboxed
from tests.support.network import clear_network_variables, run_async
from tests.support.nyt import DICTIONARY, SIDES, day_json

TYPED = "TLG-WIA-SOD-NER"
BOX = letterboxed.parse(TYPED)


def full(library):
    return Library(library.path.parent, 0)


def read_only(library):
    library = Library(library.path.parent, 10**7)
    connect = library._connect

    def connect_to_read():
        connection = connect()
        connection.execute("PRAGMA query_only = ON")  # permissions do not bind root
        return connection

    library._connect = connect_to_read
    return library


def damaged(library):
    library.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    data = library.path.read_bytes()
    library.path.write_bytes(data[:4096].ljust(len(data), b"\xff"))
    return Library(library.path.parent, 10**7)


def with_the_day_damaged(library):
    library.change("INSERT INTO items VALUES ('letterboxed', '2020-02-02', x'00')")
    return library


def deleted(library):
    library.path.unlink()
    return library


@pytest.mark.parametrize("harmed", [full, read_only, damaged, with_the_day_damaged, deleted])
def test_a_day_that_cannot_be_stored_is_fetched_once(library, nyt, monkeypatch, harmed):
    clear_network_variables(monkeypatch)
    unfit = harmed(library)
    assert stored_days.day_of(BOX, unfit) is None
    client = Nyt(Settings(nyt_url=nyt.url), unfit)
    for _ in range(2):
        day = run_async(client.ensure(date(2020, 2, 2)))
        assert list(letterboxed.parse(unfit.load("letterboxed", day)).sides) == SIDES
    assert len(nyt.requests) == 1
    assert stored_days.day_of(BOX, unfit).date == "2020-02-02"


def test_the_days_are_listed_again_only_when_they_change(library, monkeypatch):
    other_process, listings = Library(library.path.parent, 10**7), []
    names = library.names
    monkeypatch.setattr(library, "names", lambda kind: listings.append(kind) or names(kind))
    for day in ("2020-01-01", "2020-01-02"):
        other_process.save("letterboxed", day_json(day), day)
        for number in range(3):
            other_process.save("note", str(number))
            assert stored_days.day_of(BOX, library).date == day
    assert len(listings) == 2
    inventory.remove(other_process, inventory.items_behind(other_process, "2020-01-02"))
    assert stored_days.day_of(BOX, library).date == "2020-01-01"


def test_a_server_whose_library_is_filled_and_then_cleared(new_server, nyt, monkeypatch):
    server = new_server(data_limit_mb=4).start()
    monkeypatch.setenv("UNPUZZLE_DATA_DIR", str(server.data_dir))

    def save(address, seed):
        query = Random(seed).randbytes(70_000).hex()
        return server.http.post(
            "/links", data={"query": query}, headers={"X-Forwarded-For": address}
        )

    replies = [save("192.0.2.1", seed) for seed in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert int(replies[2].headers["Retry-After"]) > 6 * 24 * 3600
    assert save("192.0.2.2", 3).status_code == 200

    library = Library(server.data_dir, 10**8)
    library.save("filler", Random(0).randbytes(2_100_000).hex(), "takes the days' room too")
    assert save("192.0.2.3", 4).status_code == 503
    assert server.http.get("/api/letterboxed/today").json()["dictionary"] == DICTIONARY
    assert server.http.get("/letterboxed/play?date=today").status_code == 200
    assert server.http.get("/letterboxed/recognised", params={"sides": TYPED}).text == str(today())
    job = server.http.post("/letterboxed/jobs/solve", data={"date": "today"}).text
    assert server.finished(job.split('data-job="')[1].split('"')[0])["result"]["total"] == 3
    assert "that day's own words" in server.solve("letterboxed", TYPED)["notices"][0]
    assert (len(nyt.requests), library.names("letterboxed")) == (1, [])

    for chosen in (["--uploader", "192.0.2.1", "--yes"], ["takes the days' room too"]):
        assert main(["library", "remove", *chosen]) == 0
    assert server.http.get(f"/letterboxed?{replies[0].text}").status_code == 404
    assert save("192.0.2.1", 2).status_code == 200
