"""`unpuzzle library`."""

import json
import subprocess
import sys
from random import Random
from time import time

import pytest

from app.cli import main
from app.storage import inventory
from app.storage.library import Library
from app.storage.shares import DAY, Uploader
from tests.support.server import ROOT

ANN, BOB = Uploader("192.0.2.1", "ann"), Uploader("192.0.2.2", "bob")


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("UNPUZZLE_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(Library, "durable", False)
    library = Library(tmp_path, 10**8)
    library.prepare()
    return library


@pytest.fixture
def ids(library):
    """Largest first."""
    ann, bob = library.seen_by(ANN), library.seen_by(BOB)
    ids = {"source": ann.save("source", Random(1).randbytes(50_000).hex())}
    ids["old"] = bob.save("puzzle", Random(2).randbytes(5000).hex())
    ids["day"] = library.save("puzzle", Random(3).randbytes(500).hex(), "2020-01-01")
    ids["note"] = ann.save("note", json.dumps({"source": ids["source"]}))
    ids["puzzle"] = bob.save("puzzle", "é\x1b[2J")
    library.change("UPDATE saves SET saved = ? WHERE id = ?", time() - 40 * DAY, ids["old"])
    return ids


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(["library", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run


def named_in(text, ids):
    return [name for line in text.splitlines() for name in ids if line.startswith(ids[name])]


def left(library, ids):
    return named_in("\n".join(item.id for item in inventory.all_items(library)), ids)


def test_the_summary_is_by_kind_and_by_uploader(library, ids, run):
    status, printed = run()
    counts = dict(line.split()[:2] for line in printed.splitlines() if line.endswith("kB"))
    ann, bob = (library.tags_of(one)["address"] for one in (ANN, BOB))
    assert (status, "used of 500.0 MB" in printed) == (0, True)
    assert list(counts.items()) == [
        *[("source", "1"), ("puzzle", "3"), ("note", "1")],
        *[(ann, "2"), ("unknown", "1"), ("server", "1"), (bob, "1")],
    ]


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ("", "source old day note puzzle"),
        ("--kind puzzle", "old day puzzle"),
        ("--uploader 192.0.2.1", "source note"),
        ("--uploader server", "day"),
        ("--larger-than 1.5kB", "source old"),
        ("--older-than 30", "old"),
        ("--newer-than 1h --kind puzzle", "day puzzle"),
    ],
)
def test_the_list_is_filtered_and_has_the_largest_first(ids, run, filters, names):
    status, printed = run("list", *filters.split())
    assert (status, named_in(printed, ids)) == (0, names.split())


def test_either_listed_tag_names_an_uploader(library, ids, run):
    for tag in library.tags_of(ANN).values():
        assert named_in(run("list", "--uploader", tag)[1], ids) == ["source", "note"]


def test_an_item_of_unknown_age_is_only_as_old_as_the_upgrade(library, ids, run):
    library.change("DELETE FROM saves")
    assert run("list", "--older-than", "1d")[0] == run("list", "--newer-than", "1d")[0] == 1
    library.change("UPDATE facts SET upgraded = upgraded - ?", 2 * DAY)
    assert named_in(run("list", "--older-than", "1d")[1], ids) == list(ids)


def test_show_cuts_long_text_and_escapes_control_characters(ids, run):
    assert run("show", ids["puzzle"])[1].endswith("\né\\x1b[2J\n")
    assert "98,000 characters more" in run("show", ids["source"])[1]
    assert Random(1).randbytes(50_000).hex() in run("show", ids["source"], "--all")[1]


def test_one_item_is_removed_at_once(library, ids, run):
    assert run("remove", ids["source"])[0] == 0
    assert run("remove", "http://127.0.0.1:8000/toy/play?date=2020-01-01&step=3#top")[0] == 0
    assert left(library, ids) == ["old", "note", "puzzle"]


@pytest.mark.parametrize(
    ("chosen", "names"),
    [
        ("/toy?id={puzzle}&note={note}", "puzzle note source"),
        ("{old} {note}", "old note"),
        ("--kind puzzle", "old puzzle"),
        ("--uploader server", "day"),
    ],
)
def test_other_removals_are_shown_first(library, ids, run, monkeypatch, chosen, names):
    monkeypatch.setattr(inventory, "_BATCH_BYTES", 6000)
    arguments = "remove", *chosen.format(**ids).split()
    status, printed = run(*arguments)
    assert (status, set(named_in(printed, ids))) == (1, set(names.split()))
    assert "Add --yes" in printed
    assert left(library, ids) == list(ids)
    assert run(*arguments, "--yes")[0] == 0
    assert left(library, ids) == [name for name in ids if name not in names.split()]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("remove --yes", 2, "Say what to remove"),
        ("remove {source} mistyped --yes", 1, "Nothing is stored under “mistyped”"),
        ("remove --kind= --yes", 1, "No item matches"),
        ("remove --larger-than big --yes", 2, "write it as 500kB or 2MB"),
        ("remove --older-than=-1 --yes", 2, "write it as 30d or 12h"),
        ("show \udcff", 1, "Nothing is stored"),
    ],
)
def test_mistakes_remove_nothing(library, ids, run, arguments, status, message):
    exit_status, printed = run(*arguments.format(**ids).split())
    assert (exit_status, message in printed) == (status, True)
    assert left(library, ids) == list(ids)


def test_a_library_that_is_missing_or_damaged_is_left_so(tmp_path, monkeypatch, run):
    monkeypatch.setenv("UNPUZZLE_DATA_DIR", str(tmp_path))
    status, printed = run()
    assert (status, str(tmp_path) in printed, list(tmp_path.iterdir())) == (3, True, [])
    (tmp_path / "library.sqlite3").write_text("not a database" * 99)
    status, printed = run("list")
    assert (status, "is damaged" in printed) == (3, True)
    monkeypatch.setenv("UNPUZZLE_SHARE_DAYS", "many")
    status, printed = run()
    assert (status, "UNPUZZLE_SHARE_DAYS is wrong" in printed) == (2, True)


def test_it_loads_neither_the_web_app_nor_a_solver(library):
    script = "import sys; from app.cli import main; main(['library']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "app.library_command" in modules
    assert not {"starlette", "jinja2", "solvers.crossword", "solvers.peg"} & set(modules)


def test_a_running_server_forgets_a_removed_word_list(server, monkeypatch, run):
    monkeypatch.setenv("UNPUZZLE_DATA_DIR", str(server.data_dir))
    library = Library(server.data_dir, 10**9)
    list_id = library.save("words", "removed\nlists\nvanish")
    link = server.http.post("/crossword/read", data={"text": "______"}).headers["location"]
    page = link.replace("?", "/play?") + f"&list={list_id}"
    assert server.http.get(page).status_code == 200
    assert run("remove", list_id)[0] == 0
    assert server.http.get(page).status_code == 404
