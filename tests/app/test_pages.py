"""Pages and forms over HTTP: reading input, links, downloads and safety."""

import html
import json
import re
from random import Random
from xml.etree import ElementTree

import pytest

from app.puzzles.registry import PUZZLES
from solvers import crossword
from tests.solvers.crossword.files import puz_file
from tests.support.nyt import day_page
from tests.support.puzzles import BOX, CLASSIC, QUICK, SLOTS, number_grid

SCRIPT = {"HX-Request": "true"}
MARKUP = '"><img src=x>'
FILES = {
    "letterboxed": BOX.replace(" ", "\n"),
    "peg": CLASSIC.replace("/", "\n"),
    "crossword": SLOTS,
}
SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows": lambda text: text.replace("\n", "\xa0\r\n").encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", " \n\n")).encode(),
    "title": lambda text: f"My puzzle for Monday\n{text}".encode(),
    "case": lambda text: text.swapcase().encode(),
}


def upload(server, kind, data, **headers):
    files = {"file": ("misleading.puz", data)}
    return server.http.post(f"/{kind}/read", files=files, headers=headers)


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("form", SAVED_AS)
def test_an_untidy_file_leads_to_the_same_board(server, kind, form):
    def board(data):
        page = server.http.get(upload(server, kind, data).headers["location"]).text
        return re.search('<svg[^>]* id="board".*?</svg>', page, re.DOTALL)[0]

    assert board(SAVED_AS[form](FILES[kind])) == board(FILES[kind].encode())


@pytest.mark.parametrize(("page", "kind"), [(a, b) for a in FILES for b in FILES if a != b])
def test_a_puzzle_on_the_wrong_page_is_pointed_to_the_right_one(server, page, kind):
    reply = upload(server, page, FILES[kind].encode(), **SCRIPT)
    assert reply.status_code == 422
    assert f'<a href="/{kind}">Go to' in reply.text


def test_a_binary_file_is_read_on_its_own_page_and_pointed_there_from_another(server):
    assert (
        "Tiny" in server.http.get(upload(server, "crossword", puz_file()).headers["location"]).text
    )
    assert '<a href="/crossword">Go to' in upload(server, "peg", puz_file(), **SCRIPT).text


@pytest.mark.parametrize("page", FILES)
def test_a_picture_is_no_puzzle_on_any_page(server, page):
    reply = upload(server, page, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", **SCRIPT)
    assert reply.status_code == 422
    assert "not plain text" in reply.text


def test_a_large_file_on_the_wrong_page_too(server):
    reply = upload(server, "peg", (number_grid(120) + "\n" * 50_000).encode(), **SCRIPT)
    assert '<a href="/crossword">Go to' in reply.text


def test_a_malformed_file_comes_back_with_its_line(server):
    text = SLOTS.replace("4 v", "4 g")
    reply = upload(server, "crossword", text.encode("utf-16"), **SCRIPT)
    assert "Line 5" in reply.text
    assert f"<template data-file-text>{text}</template>" in reply.text


@pytest.mark.parametrize("path", ["/letterboxed", "/letterboxed/play"])
def test_loading_a_puzzle_spoils_nothing(server, path):
    link = upload(server, "letterboxed", day_page("2021-01-01").encode()).headers["location"]
    page = server.http.get(link.replace("/letterboxed", path))
    assert "2021-01-01" in page.text
    assert "TRADING" not in page.text


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("letterboxed", {}), ("peg", {"board": "triangle21"}), ("crossword", {"size": 5})],
)
def test_a_seed_gives_one_puzzle(server, kind, fields):
    def made(seed):
        reply = server.http.post(f"/{kind}/random", data={"seed": seed, **fields})
        return reply.headers["location"].split("&seed")[0]

    assert made(1) == made(1) != made(2)
    assert server.http.get(made(1)).status_code == 200


def test_downloads_hold_the_solution_and_keep_text_as_text(server):
    ipuz = json.loads(crossword.to_ipuz(crossword.parse(SLOTS))) | {"title": f"../{MARKUP}\r\nX: y"}
    link = upload(server, "crossword", json.dumps(ipuz).encode()).headers["location"]
    for page in (link, link.replace("?", "/play?"), link.replace("?", "/print?")):
        assert "<img src=x" not in server.http.get(page).text

    job_id = server.submit("crossword", json.dumps(ipuz))
    server.finished(job_id)
    text, picture, saved = (
        server.http.get(f"/crossword/download/{extension}?job={job_id}")
        for extension in ("txt", "svg", "ipuz")
    )
    assert re.fullmatch(r'attachment; filename="[a-z-]+\.txt"', text.headers["content-disposition"])
    assert text.text.splitlines()[-1] == "plush "
    assert "PLUSH" in ElementTree.fromstring(picture.text).itertext()
    assert saved.json()["solution"][4][:5] == list("PLUSH")
    assert "PLUSH" not in server.http.get(link.replace("?", "/download/svg?")).text


def test_symbols_in_a_grid_are_drawn_as_text(server):
    ipuz = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 4, "height": 1},
        "puzzle": [[1, 0, 0, 0]],
        "solution": [list("<B>&")],
    }
    job_id = server.submit("crossword", json.dumps(ipuz))
    assert server.finished(job_id)["result"]["grid"] == ["<B>&"]
    assert "<B>" not in server.http.get(f"/jobs/{job_id}").text
    picture = server.http.get(f"/crossword/download/svg?job={job_id}").text
    assert "<B>&" in ElementTree.fromstring(picture).itertext()


def test_bad_input_is_shown_as_text_and_is_not_logged(server):
    page = server.http.get("/letterboxed", params={"sides": MARKUP}).text
    assert MARKUP not in page
    assert MARKUP in html.unescape(page)
    assert "img" not in server.output()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-origin"}, 202),
    ],
)
def test_cross_site_posts_are_refused(server, headers, status):
    reply = server.http.post("/api/letterboxed/jobs", json={"puzzle": BOX}, headers=headers)
    assert reply.status_code == status


def test_job_ids_are_long_and_unrelated(server):
    ids = [server.submit("letterboxed", BOX) for _ in range(3)]
    assert min(map(len, ids)) >= 22
    assert len({one[:6] for one in ids}) == len({one[-6:] for one in ids}) == 3


@pytest.mark.parametrize("path", ["/", *(f"/{name}" for name in PUZZLES), "/docs"])
def test_pages_have_a_strict_policy_and_load_nothing_from_elsewhere(server, path):
    reply = server.http.get(path)
    assert "default-src 'none'" in reply.headers["content-security-policy"]
    assert "unsafe" not in reply.headers["content-security-policy"]
    assert not re.search('(src|href)="(https?:)?//', reply.text)


WORKED_ON = {
    "tab": "fill",
    "pencil": "AT S",
    "corner": "1,1",
    "exclude": "AN",
    "min_score": "30",
    "clues": "AT Near",
}
FORMS = {
    f"/letterboxed/play?sides={BOX}": {"played": "MILES", "word": "S", "move": "tap", "text": "H"},
    "/letterboxed/random": {"seed": "1", "difficulty": "easy"},
    "/peg/play": {"played": "d2-d4", "undone": "d5-d3", "move": "redo", "text": "1", "coach": "1"},
    "/peg/new": {
        "rows": "XXO",
        "lattice": "square",
        "height": "2",
        "width": "3",
        "goal": "c1",
        "move": "touch",
        "text": "a1",
        "tool": "hole",
    },
    "/peg/drawn": {"rows": "XXO", "lattice": "square", "height": "1", "width": "3", "goal": "c1"},
    "/peg/jobs": {"puzzle": "XXO", "task": "advise", "played": "a1-c1", "goal": "any"},
    "/crossword/play?example=starter": {
        "entries": "",
        "cursor": "0,0",
        "move": "type",
        "text": "a",
    },
    "/crossword/play?example=clued": {
        "entries": "P" + "_" * 47,
        "rebus": "0:PP",
        "marks": "x",
        "mode": "clues",
        "skip": "1",
        "cursor": "0,0",
        "move": "type",
        "text": "word",
    },
    "/crossword/worksheet": {"text": "at\nto", "seed": "1", "title": "A", "reading": ""},
    "/crossword/editor": {
        "grid": "__ _#",
        "height": "2",
        "width": "2",
        "cursor": "0,0",
        "move": "type",
        "text": "a",
        **WORKED_ON,
    },
    "/crossword/jobs/fill": {"grid": "__ _#", "scope": "around", "earlier": "AB C", **WORKED_ON},
    "/crossword/made": {"grid": "__ _#", "then": "share", "author": "Me", **WORKED_ON},
    "/crossword/drawn": {
        "grid": "__ _#",
        "height": "2",
        "width": "2",
        "cursor": "0,0",
        "word_lines": "ab\nac",
    },
    "/crossword/jobs": {"puzzle": QUICK["crossword"], "task": "hint", "entries": ""},
}
ODD_VALUES = [
    "",
    "0",
    "-1",
    "99",
    "9" * 30,
    "0,99",
    "a1-a1",
    "z9",
    "ß",
    "\0",
    "#",
    "triangle",
    MARKUP,
]
MOVES = ["enter", "undo", "jump", "rewind", "touch", "arrow", "erase", "place", "restore", "next"]
MOVES += ["slot", "rebus", "check", "reveal", "ban", "allow", "lock", "unlock", "tap", "region"]


@pytest.mark.parametrize("path", FORMS)
def test_forms_take_odd_values_without_a_crash(server, path):
    assert server.http.post(path, data=FORMS[path], headers=SCRIPT).is_success
    random = Random(path)
    for field in FORMS[path]:
        for value in ODD_VALUES:
            data = FORMS[path] | {"move": random.choice(MOVES), field: value}
            reply = server.http.post(path, data=data, headers=SCRIPT)
            assert reply.status_code < 500, data
            assert MARKUP not in reply.text
