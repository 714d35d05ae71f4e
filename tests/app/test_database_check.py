"""`Database.check`, with the file harmed and mended while it is open."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count, product

import pytest

from app.storage import watch
from app.storage.database import Database, StorageError

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be harmed")

PAGE = 4096


class Notes(Database):
    file_name = "notes.sqlite3"
    advice_if_damaged = "Mend it."
    durable = False
    migrations = (("CREATE TABLE notes (text)",),)

    def read_all(self):
        return len(self.rows("SELECT text FROM notes"))


@pytest.fixture(autouse=True)
def scans_are_waited_for(monkeypatch):
    monkeypatch.setattr(watch, "_PATIENCE_SECONDS", 60)


def notes_in(folder, pages):
    notes = Notes(folder, 10**8)
    notes.prepare()
    with notes.transaction() as connection:
        connection.executemany("INSERT INTO notes VALUES (?)", [["x" * 3000]] * pages)
    notes.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    notes.check()
    return notes


def spoil_a_page(path):
    with path.open("r+b") as file:
        file.seek(5 * PAGE)
        file.write(b"\xff" * PAGE)


def overwrite_with_another_database(path):
    with closing(sqlite3.connect(path.with_name("other"))) as other:
        other.execute("CREATE TABLE others (text)")
    path.write_bytes(path.with_name("other").read_bytes())


HARMS = {
    "overwritten": lambda path: path.write_bytes(b"not a database" * 999),
    "another database": overwrite_with_another_database,
    "truncated": lambda path: os.truncate(path, 4 * PAGE),
    "emptied": lambda path: os.truncate(path, 0),
    "garbled schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xff\xffBLE")
    ),
    "one page": spoil_a_page,
}


@pytest.mark.parametrize(
    ("harm", "has_log"),
    [
        *product(HARMS, [False]),
        *product(["overwritten", "truncated", "emptied", "one page"], [True]),
    ],
)
def test_harm_is_reported_until_it_is_mended(tmp_path, harm, has_log):
    notes = notes_in(tmp_path / "odd ?#% name", 10)
    if has_log:
        notes.change("INSERT INTO notes VALUES (?)", "y" * 3000)
    sound, rows = notes.path.read_bytes(), notes.read_all()
    HARMS[harm](notes.path)
    for _ in range(2):
        with pytest.raises(StorageError, match=r"notes\.sqlite3") as caught:
            notes.check()
        assert caught.value.status == 503
    notes.path.write_bytes(sound)
    notes.check()
    assert notes.read_all() == rows


def test_a_file_is_overwritten_while_all_its_pages_are_in_the_log(tmp_path):
    notes = Notes(tmp_path, 10**8)
    notes.prepare()
    HARMS["overwritten"](notes.path)
    with pytest.raises(StorageError, match="is damaged"):
        notes.check()


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_file_that_has_gone_is_neither_made_again_nor_taken_for_another(tmp_path, is_replaced):
    notes = notes_in(tmp_path, 10)
    moved = notes.path.rename(tmp_path / "moved")
    if is_replaced:
        notes.path.write_bytes(moved.read_bytes())
    with pytest.raises(StorageError, match="deleted, emptied or replaced"):
        notes.check()
    with ThreadPoolExecutor(1) as new_thread, pytest.raises(StorageError, match="deleted"):
        new_thread.submit(notes.read_all).result()
    assert notes.path.exists() == is_replaced
    moved.replace(notes.path)
    notes.check()


def test_a_large_file_is_scanned_seldom_and_a_query_tells_of_damage_at_once(tmp_path, monkeypatch):
    def scan_takes_a_second_at(moment):
        monkeypatch.setattr(watch, "monotonic", count(moment).__next__)

    scan_takes_a_second_at(0)
    notes = notes_in(tmp_path, 400)
    sound = notes.path.read_bytes()
    spoil_a_page(notes.path)
    notes.check()
    with pytest.raises(StorageError):
        notes.read_all()
    with pytest.raises(StorageError, match="Mend it"):
        notes.check()

    notes.path.write_bytes(sound)
    assert notes.read_all() == 400
    scan_takes_a_second_at(1000)
    notes.check()

    spoil_a_page(notes.path)
    scan_takes_a_second_at(2000)
    with pytest.raises(StorageError, match="is damaged"):
        notes.check()


def test_a_check_keeps_the_locks_that_guard_the_log(tmp_path):
    notes = notes_in(tmp_path, 10)
    visit = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('VACUUM'); c.close()"
    subprocess.run([sys.executable, "-c", visit, notes.path], check=True)
    assert notes.path.with_name("notes.sqlite3-wal").exists()  # the last to leave deletes it
    notes.check()
