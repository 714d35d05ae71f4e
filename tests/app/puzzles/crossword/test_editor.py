"""Working on a fill, and making a puzzle of it."""

import html
import json
import re

import puz
import pytest

from app.cli import main
from app.puzzles.crossword.editor.clue_book import clues_of, read_clues
from app.puzzles.crossword.editor.moves import after, draft_of
from app.puzzles.crossword.state import State
from app.web.moves import Move
from solvers import crossword
from tests.support.puzzles import newspaper_file
from tests.support.server import wait_until

SCRIPT = {"HX-Request": "true"}
RING = {"grid": "____ _##_ ____", "pencil": "COAT U__O BOLT"}
CLUES = "COAT Warm <b>thing\nBOLT Run off\nCUB Young bear\nGONE Not in the grid"
WORDS = "CAT;60\nCUB;52\nCOW;50\nCOD;45\nDOG;55\nDIG;45\n"


def moved(moves, **fields):
    draft = draft_of(State.read(RING | fields))
    for move in moves.split("; "):
        name, _, text = move.partition(" ")
        draft = after(draft, Move(name, text))
    small = {cell: letter.lower() for cell, letter in draft.pencil.items()}
    return " ".join(draft.puzzle.draw(small | draft.puzzle.givens))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("type b", "Boat u##o bolt"),
        ("next; type cab", "Coat A##o Bolt"),
        ("tap 0,0; type cab", "Coat A##o Bolt"),
        ("touch 0,0; type cab", "CABt u##o bolt"),
        ("tap 1,3; type ab", "coat u##A bolB"),
        ("erase", "_oat u##o bolt"),
        ("lock", "COAT u##o bolt"),
        ("lock; unlock", "coat u##o bolt"),
        ("lock; next; lock; unlock", "COAT u##o bolt"),
        ("slot 3; lock", "coat u##o BOLT"),
        ("touch 1,0; region; touch 2,1; lock", "coat U##o BOlt"),
        ("touch 2,1; region; touch 1,0; erase", "coat _##o __lt"),
        ("region; touch 2,3; word; lock", "coat u##o BOLT"),
        ("lock; clear-pencil", "COAT _##_ ____"),
        ("place 0 chat", "CHAT u##o bolt"),
        ("lock; ban coat", "coat u##o bolt"),
        ("block 0,1; block 0,1", "c_at u##o bolt"),
        ("clear", "____ ____ ____"),
        ("restore __ __", "__ __"),
    ],
)
def test_ink_and_pencil_after_each_move(moves, expected):
    assert moved(moves) == expected


def test_a_ban_reads_words_as_people_type_them_and_can_be_lifted():
    draft = after(draft_of(State.read(RING)), Move("ban", " ice cream, O'Neil;cub,, CUB"))
    assert draft.banned == ("ICECREAM", "ONEIL", "CUB")
    assert after(draft, Move("allow", "ONEIL")).banned == ("ICECREAM", "CUB")


def text_of(reply):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", reply.text)).split())


def state_in(reply):
    return dict(json.loads(html.unescape(re.search("data-state='(.*?)'", reply.text)[1])))


def own_list(server, words=WORDS):
    reply = server.http.post("/crossword/editor/words", files={"words": ("a.dict", words)})
    return re.search('data-read-list="(.*?)"', reply.text)[1]


def filled(server, **fields):
    reply = server.http.post("/crossword/jobs/fill", data=fields, headers=SCRIPT)
    job_id = re.search('data-job="(.*?)"', reply.text)[1]
    wait_until(lambda: "data-more" not in server.http.get(f"/jobs/{job_id}").text)
    reply = server.http.get(f"/jobs/{job_id}")
    pencil = re.search('data-pencil="(.*?)"', reply.text)
    return pencil and pencil[1], text_of(reply)


def test_each_scope_of_a_fill(server):
    corner = {"grid": "___ _## _##", "list": own_list(server), "pencil": "CAT O W"}
    assert filled(server, **corner, scope="selection") == ("CUB O__ W__", "New: CUB.")
    again = corner | {"earlier": "CUB O W\r\nCOD O W"}
    assert filled(server, **again, scope="selection") == (
        None,
        "No other fill was found with the rest kept. Refill around it",
    )
    assert filled(server, **again, scope="around")[0][:3] not in ("CAT", "CUB", "COD")
    assert filled(server, **corner, scope="broken", exclude="CAT")[0] == "CUB O__ W__"
    assert filled(server, **corner, scope="broken") == (None, "There is nothing to mend.")
    assert filled(server, **corner | {"pencil": "DIG"}, scope="rest")[0] == "DIG O__ G__"
    pencil, _ = filled(server, **corner, scope="all", min_score="51")
    assert pencil in ("CAT U__ B__", "CUB A__ T__")


def test_a_fill_names_its_weak_words(server):
    _, said = filled(server, grid="___ _## _##", list=own_list(server, "CAT;60\nCWM;10"))
    assert re.fullmatch("New: (CAT and CWM|CWM and CAT). Weak: CWM.", said)


def test_a_fill_that_cannot_be_says_why(server):
    pencil, said = filled(server, grid="QX_ _## _##", list=own_list(server))
    assert (pencil, "1 across" in said) == (None, True)
    reply = server.http.post("/crossword/jobs/fill", data={"grid": "_# #_"}, headers=SCRIPT)
    assert (reply.status_code, "no slots" in reply.text) == (422, True)


def test_a_move_brings_the_advice_of_its_tab(server):
    state = {"grid": "___ _## _##", "list": own_list(server), "tab": "fill"}
    offered = text_of(server.http.post("/crossword/editor", data=state | {"min_score": "50"}))
    assert "CAT 60 CUB 52 COW 50 These kill a crossing or repeat a stem: DOG 55" in offered
    typed = server.http.post("/crossword/editor", data=state | {"move": "type", "text": "q"})
    assert typed.text.count('class="flag dead"') == 2
    assert "No word fits 1 across: Q__." in text_of(typed)
    assert "Words 2 Blocks 4 Mean length 3.00 Not symmetric" in text_of(typed)


def test_an_autofill_opens_in_pencil_with_its_bans(server):
    link = server.http.post("/crossword/read", data={"text": "C___\n_##_\n____"}).headers[
        "location"
    ]
    link = link.replace("crossword?", "crossword/editor?") + "&answer=COATUOBOLT&exclude=cat"
    state = state_in(server.http.get(link))
    assert [state[name] for name in ("grid", "pencil", "tab", "exclude")] == [
        *["C___ _##_ ____", "_OAT U__O BOLT", "fill", "CAT"]
    ]


def made(server, then, **fields):
    data = RING | {"clues": CLUES, "title": "Ring", "author": "Zoë", "then": then} | fields
    return server.http.post("/crossword/made", data=data)


@pytest.mark.parametrize("extension", ["puz", "ipuz"])
def test_a_finished_puzzle_is_saved_whole(server, extension):
    file = server.http.get(made(server, extension).headers["location"])
    puzzle = crossword.parse(file.content)
    assert (puzzle.title, puzzle.author, puzzle.givens) == ("Ring", "Zoë", {})
    assert puzzle.answer == ("COAT", "U##O", "BOLT")
    assert puzzle.clues == ("Warm <b>thing", "Young bear", "", "Run off")
    if extension == "puz":
        assert puz.load(file.content).solution == "COATU..OBOLT"


def test_it_is_played_printed_and_shared_with_no_answer_on_show(server):
    link = made(server, "play").headers["location"]
    assert re.search('data-link="(.*?)"', made(server, "share").text)[1] == link
    for page in (server.http.get(link), server.http.get(made(server, "print").headers["location"])):
        assert "Warm &lt;b&gt;thing" in page.text
        assert not re.search("COAT|BOLT|Not in the grid", page.text)
    assert "4 words" in server.http.get(made(server, "play", clues="").headers["location"]).text


def test_clues_stay_with_their_words_when_the_grid_changes(server):
    upside_down = made(server, "ipuz", grid="#### ____ _##_ ____", pencil="_ BOLT A__O COAT")
    puzzle = crossword.parse(server.http.get(upside_down.headers["location"]).content)
    assert puzzle.clues == ("Run off", "", "", "Warm <b>thing")


def test_a_word_that_comes_twice_has_two_clues():
    puzzle = crossword.parse("__\n##\n__")
    twice = crossword.Puzzle(3, 2, puzzle.slots, clues=("One", "Two\nlines"))
    letters = dict(zip(puzzle.cells, "HAHA", strict=True))
    assert read_clues(clues_of(twice, letters)) == {"HA": "One", "HA#2": "Two lines"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pencil": "COAT"}, "letters are missing in 1 down and 2 other slots"),
        ({"grid": "____ #### _###"}, "row 3, column 1 is in no word"),
        ({"grid": "## ##"}, "no words"),
        ({"then": "burn"}, "action"),
    ],
)
def test_an_unfinished_puzzle_is_refused_with_the_cause(server, fields, message):
    reply = made(server, **{"then": "play"} | fields)
    assert (reply.status_code, message in reply.text) == (422, True)


def test_a_puzzle_with_clues_comes_back_from_the_editor_unchanged(server):
    file = newspaper_file(rebus="STAR")
    link = server.http.post("/crossword/read", files={"file": ("a", file)}).headers["location"]
    state = state_in(server.http.get(link.replace("play", "editor")))
    saved = server.http.post("/crossword/made", data=state | {"then": "ipuz"}).headers["location"]
    before, again = crossword.parse(file), crossword.parse(server.http.get(saved).content)
    assert (again, again.answer) == (before, before.answer)


def test_the_api_and_the_command_line_take_bans_and_a_minimum(server, tmp_path, capsys):
    options = {"word_list": WORDS, "exclude": ["c a t", "cow"], "min_score": 45, "limit": 1}
    grid = server.solve("crossword", "C__\n_##\n_##", **options)["grid"]
    assert "".join(grid).replace("#", "") in ("CUBOD", "CODUB")
    (words := tmp_path / "words.txt").write_text(WORDS)
    flags = ["--word-list", str(words), "--exclude", "cub, dog", "--min-score", "50"]
    assert main(["crossword", "___\n_##\n_##", *flags]) == 0
    assert "".join(capsys.readouterr().out.split()) in ("catow", "cowat")
