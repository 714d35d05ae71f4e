"""Guesses at what a text means: told, and open to correction, on every surface."""

import html
import json
import re

import pytest

from app.cli import main
from app.jobs import execution
from app.jobs.model import Sender
from app.jobs.orders import make_order
from app.jobs.store import JobStore
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from solvers.text import words
from tests.support.puzzles import BOX

GUESSES = {
    "letterboxed": "tae l n y i s h omk",
    "peg": "OOXO",
    "crossword": "____\n_XX_\n____",
}
DOUBTFUL_LIST = "thanks\nsoy mile\ncat\ndog\n"


@pytest.mark.parametrize("kind", GUESSES)
def test_the_api_tells_the_guess_and_takes_another_reading(server, kind):
    guessed = server.solve(kind, GUESSES[kind])
    assert "The guess is that" in guessed["notices"][0]
    other = guessed["other_readings"][0]
    chosen = server.solve(kind, GUESSES[kind], **{other["option"]: other["key"]})
    assert chosen["notices"][0] == f"Read as you chose: {other['description']}."
    assert (chosen["status"], chosen["other_readings"]) == ("solved", [])


@pytest.mark.parametrize("kind", GUESSES)
def test_the_command_line_does_too(capsys, kind):
    main([kind, GUESSES[kind]])
    flag = re.search(r"add: (--reading \S+)", capsys.readouterr().err)[1]
    assert main([kind, GUESSES[kind], "--json", *flag.split()]) == 0
    assert json.loads(capsys.readouterr().out)["notices"][0].startswith("Read as you chose")


@pytest.mark.parametrize(
    ("kind", "puzzle", "option"),
    [("letterboxed", BOX, "words"), ("crossword", "_______", "word_list")],
)
def test_a_word_list_can_be_read_another_way(server, kind, puzzle, option):
    guessed = server.solve(kind, puzzle, **{option: DOUBTFUL_LIST})
    assert guessed["status"] == "solved"
    assert guessed["other_readings"][0]["option"] == "list_reading"
    chosen = server.solve(kind, puzzle, list_reading="spaces", **{option: DOUBTFUL_LIST})
    assert (chosen["status"], chosen["other_readings"]) == ("impossible", [])


def test_a_verdict_on_a_guess_says_so_even_if_the_words_came_apart(server):
    result = server.solve("crossword", "___\n_##\n_##", words="cat: dog\nhen: dig")
    assert "rests on a guess" in result["reason"]


@pytest.mark.parametrize("link", ["/letterboxed?sides=tae l n y i s h omk", "/peg?rows=ooxo"])
def test_text_in_a_link_gets_its_notice(server, link):
    assert 'name="reading"' in server.http.get(link).text


@pytest.mark.parametrize("link", ["/peg?rows=OOXO", "/peg?note=gone", "/crossword?example=words"])
def test_our_own_links_have_none(server, link):
    reply = server.http.get(link)
    assert reply.is_success
    assert 'id="reading"' not in reply.text


def test_skipped_text_stays_text(server):
    text = f"<img src=x> is mine\n{BOX}"
    page = server.http.post("/letterboxed/read", data={"text": text}, follow_redirects=True).text
    assert "<img src=x>" not in page
    assert "“<img src=x> is mine” (line 1)" in html.unescape(page)


@pytest.mark.parametrize(
    ("kind", "puzzle", "option"),
    [
        ("letterboxed", BOX, "words"),
        ("crossword", "______", "word_list"),
        ("crossword", "______", "words"),
    ],
)
def test_a_word_list_is_parsed_once(monkeypatch, tmp_path, kind, puzzle, option):
    text, parsed = "thanks\nsoymile\n", []
    is_plain = words._is_one_word_a_line  # the first thing that any parsing asks
    monkeypatch.setattr(
        words, "_is_one_word_a_line", lambda one: parsed.append(one) or is_plain(one)
    )
    settings = Settings(data_dir=tmp_path)
    store = JobStore(settings)
    store.prepare()
    job_id = store.add(
        make_order(PUZZLES, kind, "solve", puzzle, {option: text}), Sender(""), "one"
    )
    store.claim("one")
    execution.run(PUZZLES, settings, "one", job_id)
    assert store.get(job_id).result["status"] == "solved"
    assert parsed.count(text) == 1
