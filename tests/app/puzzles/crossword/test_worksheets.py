"""A list of words becomes a worksheet: in the page, in the API and on the command line."""

import html
import json
import re
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from app.cli import main
from solvers import crossword
from tests.support.puzzles import CLUED_LIST, SLOTS, SPELLING_LIST
from tests.support.server import wait_until

SCRIPT = {"HX-Request": "true"}


def opened(server, path="/crossword/read", **fields):
    reply = server.http.post(path, data=fields)
    assert reply.status_code == 303, reply.text
    return reply.headers["location"]


def parameters(link):
    return dict(parse_qsl(urlsplit(link).query))


def puzzle_at(server, link):
    return crossword.parse(
        server.http.get("/crossword/download/ipuz", params=parameters(link)).text
    )


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (SPELLING_LIST, "/crossword/worksheet"),
        (CLUED_LIST, "/crossword/worksheet"),
        ("cat\nhat\nrat\nant", "/crossword/worksheet"),
        ("1066, 1666, 1815, 1945", "/crossword/worksheet"),
        ("cat: The ___ sat on the mat\nrat: The ___ race", "/crossword/worksheet"),
        (SLOTS, "/crossword"),
        ("___\n_##\n_##\n\ncat, cow", "/crossword"),
        (crossword.EXAMPLES["clued"].text, "/crossword/play"),
    ],
)
def test_one_box_does_the_right_thing(server, text, path):
    assert urlsplit(opened(server, text=text, then="solve")).path == path


def test_the_format_menu_overrides_the_guess(server):
    square = "bat\nare\nten"
    assert "/worksheet?" in opened(server, text=square, format="list")
    assert opened(server, text=square, format="grid").startswith("/crossword?")


def test_the_page_gives_the_sheet_that_python_does(server):
    link = opened(server, "/crossword/worksheet", text=SPELLING_LIST, seed=3)
    made, expected = puzzle_at(server, link), crossword.lay_out(SPELLING_LIST, 3)
    assert (made, made.answer) == (expected, expected.answer)
    assert "ICE CREAM" in server.http.get(link).text


def test_the_teacher_is_told_of_a_word_left_out_and_pupils_are_not(server):
    link = opened(server, text=CLUED_LIST + "zzz: Asleep")
    page = server.http.get(link).text
    assert "ZZZ" in page
    pupils = html.unescape(re.search('id="pupils"[^>]* href="(.*?)"', page)[1])
    assert parameters(pupils).keys() == {"id"}
    assert not re.search("ZZZ|OTTER|otter", game := server.http.get(pupils).text)
    assert "It eats &lt;fish&gt;" in game


def test_another_layout_keeps_the_title_and_the_reading(server):
    text = "Week 12 spelling words\n" + SPELLING_LIST
    assert parameters(opened(server, text=text))["title"] == "Week 12 spelling words"
    first = parameters(opened(server, text=text, reading="no-title"))
    fields = first | {"source": first["sheet"], "seed": 1, "title": "Mine"}
    again = puzzle_at(server, opened(server, "/crossword/worksheet", **fields))
    assert (again.title, "WEEK12SPELLINGWORDS" in again.words) == ("Mine", True)


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("abc\nxyz\nqq", 422, "cross"),
        ("\n".join(f"word{number}" for number in range(1000)), 413, "limit"),
    ],
    ids=["nothing crosses", "too many"],
)
def test_a_list_that_cannot_be_laid_out_is_refused_at_once(server, text, status, cause):
    body = {"puzzle": text, "options": {"lay_out": True}}
    for reply in (
        server.http.post("/crossword/preview", data={"text": text}, headers=SCRIPT),
        server.http.post("/crossword/read", data={"text": text}, headers=SCRIPT),
        server.http.post("/api/crossword/jobs", json=body),
    ):
        assert (reply.status_code, cause in reply.text) == (status, True)


def test_a_layout_is_cancelled_when_its_browser_goes(server):
    def states():
        with closing(sqlite3.connect(server.data_dir / "jobs.sqlite3")) as jobs:
            return jobs.execute("SELECT state FROM jobs WHERE page = 'leaving'").fetchall()

    body = urlencode({"text": ",".join(f"{number:09b}" for number in range(300))})
    headers = {"Content-Type": "application/x-www-form-urlencoded", "X-Page": "leaving"}
    with closing(HTTPConnection("127.0.0.1", server.port)) as browser:
        browser.request("POST", "/crossword/worksheet", body, headers)
        wait_until(states)
    wait_until(lambda: states() not in ([("queued",)], [("running",)]))
    assert states() == [("cancelled",)]


def test_a_job_of_the_api(server):
    job_id = server.submit("crossword", CLUED_LIST + "zzz: Asleep", lay_out=True, title="Wild")
    result = server.finished(job_id)["result"]
    puzzle = crossword.parse(result["puzzle"])
    assert (puzzle.title, list(puzzle.answer)) == ("Wild", result["grid"])
    assert {slot["word"]: slot["clue"] for slot in result["slots"]}["REDFOX"] == "It has a brush"
    assert "ZZZ" in " ".join(result["notices"])
    assert server.solve("crossword", result["puzzle"])["grid"] == result["grid"]
    assert server.http.get("/crossword/print", params={"job": job_id}).status_code == 404


def test_the_command_prints_the_sheet_and_its_key(capsys):
    assert main(["crossword", SPELLING_LIST + "zzz", "--lay-out", "--title", "Week 3"]) == 0
    printed = capsys.readouterr()
    sheet, key = printed.out.split("Answer key\n")
    puzzle = crossword.parse(sheet)
    assert (puzzle.title, len(puzzle.words)) == ("Week 3", 8)
    assert crossword.to_text(crossword.solve(puzzle).grid) == key
    assert "ZZZ" in printed.err


def test_the_command_lists_clues_and_gives_json(capsys):
    assert main(["crossword", CLUED_LIST, "--lay-out"]) == 0
    assert re.search(
        r"\d\. \(row \d+, column \d+\) It has a brush \(3,3\)", capsys.readouterr().out
    )
    assert main(["crossword", CLUED_LIST, "--lay-out", "--seed", "2", "--json"]) == 0
    grid = json.loads(capsys.readouterr().out)["grid"]
    assert tuple(grid) == crossword.lay_out(CLUED_LIST, 2).answer


def test_a_bare_list_is_pointed_to_the_flag(capsys):
    assert main(["crossword", SPELLING_LIST]) == 2
    assert "--lay-out" in capsys.readouterr().err
