"""A puzzle with clues, from its upload to its downloads."""

import html
import json
import re
from dataclasses import replace

import puz
import pytest

from app.cli import main
from app.puzzles.crossword.clued_game import parameters_of, restored
from app.puzzles.crossword.clues import clue_at
from app.puzzles.crossword.keys import keyboard_for
from solvers import crossword
from solvers.crossword import CluedGame
from tests.support.puzzles import newspaper_file

ANSWERS = re.compile("COAT|BOLT|CUB|TOT|STAR")
NO_ANSWERS = {"locked": puz.SolutionState.Locked, "no solution": puz.SolutionState.NotProvided}


def opened(server, data, **fields):
    reply = server.http.post("/crossword/read", files={"file": ("a", data)}, data=fields)
    return reply.headers["location"]


def text_at(server, link):
    return html.unescape(server.http.get(link).text)


@pytest.mark.parametrize("then", ["", "solve", "play"])
def test_an_upload_opens_in_play_unspoiled(server, then):
    link = opened(server, newspaper_file(rebus="STAR"), then=then)
    page = server.http.get(link).text
    assert link.startswith("/crossword/play?")
    for wanted in ("Warm &lt;b&gt;thing", "by A. Setter", "© The Paper", "Mind the circle."):
        assert wanted in page
    assert 'class="circles"' in page
    assert not ANSWERS.search(page)


def test_the_preview_spoils_nothing_either(server):
    ipuz = crossword.to_ipuz(crossword.parse(newspaper_file(rebus="STAR")))
    reply = server.http.post("/crossword/preview", files={"file": ("a", ipuz.encode())})
    assert 'data-read-as="clued"' in reply.text
    assert not ANSWERS.search(reply.text)


def test_it_is_still_a_fill_in_one_step_away_and_in_the_api(server):
    link = opened(server, newspaper_file(rebus="STAR"))
    page = text_at(server, link + "&mode=fill-in")
    assert "1OAT" in page and "1 stands for the rebus “STAR”" in page
    assert opened(server, newspaper_file(), then="watch").endswith("#solve-now")
    result = server.solve("crossword", newspaper_file().decode("latin-1"))
    assert result["grid"] == ["COAT", "U##O", "BOLT"]


@pytest.mark.parametrize("cause", NO_ANSWERS)
def test_without_answers_every_surface_says_why_it_is_not_solved(server, tmp_path, capsys, cause):
    data = newspaper_file(NO_ANSWERS[cause])
    link = opened(server, data, then="solve")
    page = text_at(server, link)
    assert cause in page and "Young bear" in page and 'data-move="check"' not in page
    assert "Young bear" in text_at(server, link + "&mode=fill-in")
    assert cause in text_at(server, link.replace("/play", ""))
    for task in ("solve", "compare", "hint", "check"):
        reply = server.http.post(link.replace("/play", f"/jobs/{task}"))
        assert (reply.status_code, cause in reply.text) == (422, True)
    reply = server.http.post("/api/crossword/jobs", json={"puzzle": data.decode("latin-1")})
    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True)
    (tmp_path / "a.puz").write_bytes(data)
    assert main(["crossword", str(tmp_path / "a.puz")]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count(cause)) == ("", 1)
    assert server.http.get(link.replace("/play", "/print") + "&key=1").status_code == 422


def test_the_solver_goes_on_from_a_rebus_that_was_entered(server):
    link = opened(server, newspaper_file(rebus="STAR")).replace("/play", "/jobs/solve")
    reply = server.http.post(link, data={"entries": "S_________", "rebus": "0:STAR"})
    assert server.finished(re.search('data-job="(.*?)"', reply.text)[1])["result"]["unique"]


def test_downloads_keep_the_clues_and_the_answer(server):
    link = opened(server, newspaper_file(rebus="STAR"))
    original = crossword.parse(newspaper_file(rebus="STAR"))
    files = {
        extension: server.http.get(link.replace("/play", f"/download/{extension}")).content
        for extension in ("puz", "ipuz")
    }
    for data in files.values():
        assert (crossword.parse(data), crossword.parse(data).answer) == (original, original.answer)
    assert puz.load(files["puz"]).clues == list(original.clues)
    assert json.loads(files["ipuz"])["solution"][0][0] == "STAR"


def test_the_printed_puzzle_has_no_answers_and_its_key_is_marked(server):
    link = opened(server, newspaper_file(rebus="STAR")).replace("/play", "/print")
    assert not ANSWERS.search(blank := text_at(server, link)) and "Young bear" in blank
    assert "STAROAT" in (key := text_at(server, link + "&key=1")) and 'class="stamp"' in key


def test_a_game_survives_its_link():
    blank = CluedGame(crossword.parse(newspaper_file()))
    game = blank.typed("c").rebus_typed("a:b,c").check("word").reveal("letter").in_slot(0)
    assert parameters_of(game) == {
        "entries": "CAA_______",
        "rebus": "1:A:B,C",
        "marks": "cxr_______",
    }
    assert restored(blank, **parameters_of(game)) == game


def test_marks_and_rebuses_of_other_letters_are_left_out():
    game = restored(CluedGame(crossword.parse(newspaper_file())), "C_________", "0:XY 1:OO x", "_c")
    assert (game.entries, game.checked) == ({(0, 0): "C"}, set())


@pytest.mark.parametrize(
    ("spelling", "clue", "shown"),
    [
        ("CO AT", "Warm", "Warm (2,2)"),
        ("C-O'A T", "Warm", "Warm (1-2,1)"),
        ("COA'T", "Warm", "Warm"),
        ("CO AT", "Warm (2, 2)", "Warm (2, 2)"),
    ],
)
def test_a_phrases_clue_shows_its_lengths(spelling, clue, shown):
    puzzle = crossword.parse(newspaper_file())
    puzzle = replace(puzzle, spellings={"COAT": spelling}, clues=(clue,) * 4)
    assert clue_at(puzzle, 0).text == shown


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        (("CAT",), ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]),
        (("CAFÉ", "B52"), ["1234567890", "É", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]),
        (("1066",), ["12345", "67890"]),
        (("ЩИТ",), ["ИТЩ"]),
        (tuple(map(chr, range(0x4E00, 0x4E50))), []),
    ],
)
def test_the_keyboard_has_every_letter_that_is_needed(words, rows):
    assert keyboard_for(replace(crossword.parse("__"), words=words)) == rows


def test_the_keyboard_does_not_betray_a_rebus():
    plain, with_rebus = (crossword.parse(newspaper_file(rebus=one)) for one in (None, "STAR"))
    assert keyboard_for(with_rebus) == keyboard_for(plain)
