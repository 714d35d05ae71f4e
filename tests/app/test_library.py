"""Shares of the library, the room that it keeps for named items, and its upgrade."""

import sqlite3
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from random import Random

import pytest

from app.errors import Refusal
from app.settings import Settings
from app.storage import inventory, shelf
from app.storage.database import StorageError
from app.storage.library import Library
from app.storage.shares import DAY, Shares, Uploader
from solvers.limits import MAX_PUZZLE_BYTES, MAX_WORD_LIST_BYTES

RELEASE = Path(__file__).parents[1] / "data" / "release_1.0" / "library.sql"
KB = 1024
ANN, BOB, CAT = (Uploader("192.0.2.1", f"cookie-of-{name}") for name in ("ann", "bob", "cat"))
STRANGER = Uploader("192.0.2.2")
SEEDS = count()


def text_of(kilobytes):
    """A new one, which deflates to a little over this size."""
    return Random(next(SEEDS)).randbytes(kilobytes * 900).hex()


@pytest.fixture
def set_time(monkeypatch):
    return lambda days: monkeypatch.setattr("app.storage.library.time", lambda: 1e9 + days * DAY)


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr(Library, "durable", False)
    library = Library(tmp_path, 1000 * KB, Shares(100 * KB, 200 * KB, 7 * DAY))
    library.prepare()
    return library


def fill(library, uploader, kilobytes=40):
    """The ids that were saved, and the refusal that ended it."""
    ids = []
    with pytest.raises(Refusal) as caught:
        for _ in range(500):
            ids.append(library.seen_by(uploader).save("thing", text_of(kilobytes)))
    return ids, caught.value


def test_a_browser_has_a_share_and_its_address_a_larger_one(library):
    ids, refusal = fill(library, ANN)
    assert (len(ids), refusal.status) == (2, 429)
    assert refusal.message.startswith("You have saved a lot")
    assert len(fill(library, BOB)[0]) == 2
    ids, refusal = fill(library, CAT)
    assert (ids, refusal.status) == ([], 429)
    assert refusal.message.startswith("Your network")
    assert len(fill(library, STRANGER)[0]) == 2


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [
        (ANN, Uploader("192.0.2.9", ANN.client), 0),
        (Uploader("2001:db8::1"), Uploader("2001:db8::2"), 0),
        (Uploader("2001:db8::1"), Uploader("2001:db8:0:1::1"), 2),
        (STRANGER, Uploader("::ffff:192.0.2.2"), 0),
        (Uploader(ANN.address), ANN, 2),
    ],
)
def test_who_counts_as_one_browser(library, first, second, left):
    fill(library, first)
    assert len(fill(library, second)[0]) == left


def test_small_items_count_for_no_less_than_they_take(library):
    before = library.used_bytes()
    ids, refusal = fill(library, ANN, kilobytes=2)
    assert (len(ids), refusal.status) == (16, 429)
    assert library.used_bytes() - before <= 100 * KB


def test_what_is_already_there_costs_nothing(library):
    ids, _ = fill(library, ANN)
    for uploader in (ANN, BOB):
        assert library.seen_by(uploader).save("thing", library.load("thing", ids[0])) == ids[0]
    assert len(fill(library, BOB)[0]) == 2


def test_saves_at_the_same_moment_cannot_pass_the_share(library):
    with ThreadPoolExecutor(8) as pool:
        saves = [pool.submit(library.seen_by(ANN).save, "thing", text_of(40)) for _ in range(8)]
    assert sum(save.exception() is None for save in saves) == 2


def test_the_share_comes_back_when_retry_after_says(library, set_time):
    for day in (0, 2):
        set_time(day)
        library.seen_by(ANN).save("thing", text_of(40))
    set_time(3)
    assert fill(library, ANN, 80)[1].retry_after == 6 * DAY
    refusal = fill(library, ANN)[1]
    assert refusal.retry_after == 4 * DAY
    assert "in 4 days" in refusal.message
    set_time(6.99)
    assert "in 15 minutes" in fill(library, ANN)[1].message
    set_time(7)
    assert len(fill(library, ANN)[0]) == 1


def test_no_wait_is_promised_for_more_than_a_whole_share(library):
    refusal = fill(library, ANN, 120)[1]
    assert (refusal.status, refusal.retry_after) == (413, None)
    assert "each person 100.0 kB" in refusal.message


def test_the_default_share_holds_the_largest_upload_with_its_source(tmp_path):
    shares = Library.of(Settings(data_dir=tmp_path)).shares
    assert 2 * (MAX_WORD_LIST_BYTES + MAX_PUZZLE_BYTES) < shares.client_bytes < shares.address_bytes


def test_uploaders_are_never_in_clear_and_are_forgotten(library, set_time, tmp_path):
    set_time(0)
    fill(library, ANN)
    library.rows("PRAGMA wal_checkpoint")
    stored = library.path.read_bytes()
    assert library.tags_of(ANN)["client"].encode() in stored
    assert ANN.address.encode() not in stored and ANN.client.encode() not in stored
    set_time(7)
    library.forget_old_uploaders()
    assert {(one.address, one.client) for one in inventory.all_items(library)} == {
        ("unknown", None)
    }
    other = Library(tmp_path / "other", 10**6)
    other.prepare()
    assert other.tags_of(ANN) != library.tags_of(ANN)


def test_uploads_leave_the_named_items_their_room_and_removal_frees_theirs(library):
    for number in range(20):
        refusal = fill(library, Uploader(f"192.0.2.{number}"), 5)[1]
    assert refusal.status == 503
    for number in range(30):
        library.save("thing", text_of(5), f"name {number}")
    assert library.used_bytes() <= library.limit_bytes
    assert len(library.names("thing")) == 30
    assert 8 <= len(Library(library.path.parent, 0).names("thing")) < 30

    first = Uploader("192.0.2.0")
    tag = library.tags_of(first)["address"]
    inventory.remove(library, [one for one in inventory.all_items(library) if one.address == tag])
    assert fill(library, first, 5)[0]


def test_a_library_that_release_1_0_filled_opens_whole_and_takes_named_items(tmp_path):
    with closing(sqlite3.connect(tmp_path / Library.file_name, isolation_level=None)) as old:
        old.executescript(RELEASE.read_text("utf-8") + "PRAGMA max_page_count = 100;")
        with suppress(sqlite3.OperationalError):
            for number in range(500):
                row = f"{number:020}", zlib.compress(text_of(3).encode())
                old.execute("INSERT INTO items VALUES ('thing', ?, ?)", row)
        rows = old.execute("SELECT * FROM items").fetchall()
    library = Library(tmp_path, 400 * KB)
    assert library.path.stat().st_size == library.limit_bytes
    library.prepare()
    for kind, item_id, data in rows:
        assert library.load(kind, item_id) == zlib.decompress(data).decode()
    assert len(inventory.all_items(library)) == len(rows)
    assert fill(library, ANN, 1)[1].status == 503
    library.save("thing", text_of(3), "a name")
    assert Library(tmp_path, 0).names("thing") == ["a name"]


def test_memory_for_named_items_is_bounded_and_keeps_those_in_use(library, monkeypatch):
    monkeypatch.setattr(shelf, "_LIMIT_BYTES", 35 * KB)
    monkeypatch.setattr(library, "_shelf", shelf.Shelf())
    library.rows("PRAGMA query_only = ON")
    for name in "abcdef":
        library.save("thing", text_of(10), name)
        assert library.has("thing", "a")
    assert library.names("thing") == ["a", "e", "f"]


def test_a_cache_is_shared_by_requests_and_forgets_what_is_removed(library):
    cached = lru_cache(Library.load)
    item_id = library.seen_by(ANN).save("thing", "text")
    for uploader in (ANN, BOB):
        library.seen_by(uploader).save("thing", text_of(1))
        assert cached(library.seen_by(uploader), "thing", item_id) == "text"
    assert cached.cache_info().hits == 1
    host = Library(library.path.parent, 0)
    inventory.remove(host, inventory.items_behind(host, item_id))
    with pytest.raises(Refusal, match="may have removed it"):
        cached(library.seen_by(ANN), "thing", item_id)


def test_a_damaged_text_fails_the_check_until_it_is_removed(library, monkeypatch):
    monkeypatch.setattr("app.storage.watch._PATIENCE_SECONDS", 60)
    item_id = library.save("thing", "text")
    library.change("UPDATE items SET deflated_text = x'00'")
    with pytest.raises(StorageError, match=item_id):
        library.load("thing", item_id)
    with pytest.raises(StorageError, match="is damaged"):
        library.check()
    inventory.remove(library, inventory.all_items(library))
    library.check()
