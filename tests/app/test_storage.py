"""Migrations, and data as release 1.0 stored it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from app.storage.database import Database

DATA = Path(__file__).parents[1] / "data" / "release_1.0"


def database(folder, *migrations):
    facts = {"file_name": "test.sqlite3", "advice_if_damaged": "", "durable": False}
    return type("Test", (Database,), facts | {"migrations": migrations})(folder, 1_000_000)


def test_a_migration_may_hold_semicolons_and_is_all_or_nothing(tmp_path):
    first = ["CREATE TABLE notes (text)", "INSERT INTO notes VALUES ('a;b')"]
    database(tmp_path, first).prepare()
    with pytest.raises(sqlite3.OperationalError):
        database(tmp_path, first, ["DELETE FROM notes", "NONSENSE"]).prepare()
    upgraded = database(tmp_path, first, ["INSERT INTO notes VALUES ('c')"])
    upgraded.prepare()
    assert [text for (text,) in upgraded.rows("SELECT text FROM notes")] == ["a;b", "c"]


def test_the_data_folder_of_release_1_0_opens_whole(new_server, tmp_path):
    for name in ("library", "jobs"):
        with closing(sqlite3.connect(tmp_path / f"{name}.sqlite3")) as stored, stored:
            stored.executescript((DATA / f"{name}.sql").read_text("utf-8"))
            if name == "jobs":  # or they would have expired
                stored.execute("UPDATE jobs SET leased = ?", (time.time(),))
            else:
                ids = dict(stored.execute("SELECT kind, id FROM items WHERE id != '2020-01-01'"))
    server = new_server(data_dir=tmp_path).start()

    def job_from(path, **fields):
        reply = server.http.post(path, data=fields)
        return server.finished(reply.text.split('data-job="')[1].split('"')[0])["result"]

    assert server.http.get("/api/letterboxed/2020-01-01").json()["dictionary"][0] == "MILESTONES"
    assert job_from("/letterboxed/jobs", id=ids["letterboxed"])["solutions"] == [
        ["THANKS", "SOYMILE"]
    ]
    page = server.http.get(f"/crossword?id={ids['crossword']}").text
    assert "Farm" in page and "1 word more than the grid has slots" in page
    assert job_from("/crossword/jobs", id=ids["crossword"])["grid"] == ["CAT", "O##"]
    assert job_from("/crossword/jobs", puzzle="____", list=ids["words"])["grid"] == ["LION"]

    for job_id in ("letterboxed", "peg", "crossword"):
        job = server.job(job_id)
        assert job["frame_count"] == len(job["frames"]) > 0
        assert "verdict" in server.http.get(f"/jobs/{job_id}").text
        assert job_from(f"/jobs/{job_id}/retry")["status"] == job["result"]["status"] == "solved"
    assert server.http.get("/crossword/download/txt?job=crossword").text == "cat\n"
