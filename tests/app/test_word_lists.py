"""A user's word list, from the request to the worker."""

import json
from itertools import islice, product
from string import ascii_uppercase

import pytest

from app import word_lists
from app.jobs import execution
from app.jobs.model import Order, Sender
from app.jobs.orders import make_order
from app.jobs.store import JobStore
from app.puzzles.crossword.own_words import save_words, saved_word_list, words_to_play
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from app.storage.library import Library
from app.word_lists import OUT_OF_TIME, ParsedWords
from solvers import TooLargeError, WordList, crossword
from solvers.limits import MAX_PUZZLE_BYTES

BOX = "tae nih omk lys"
SQUARE = "___\n_#_\n___"


def spellings(count, alphabets):
    return ["".join(letters) for letters in islice(product(*alphabets), count)]


FIVES = spellings(60_000, [ascii_uppercase] * 5)
WIDE_GRID = "_" * 100
WIDE_WORDS = "\n".join("Z" * 95 + word for word in FIVES[:25_000])


@pytest.fixture
def run(tmp_path):
    settings = Settings(data_dir=tmp_path)
    store = JobStore(settings)
    store.prepare()

    def run(order):
        job_id = store.add(order, Sender(""), "one")
        store.claim("one")
        execution.run(PUZZLES, settings, "one", job_id)
        return store.get(job_id)

    word_lists._kept.clear()
    return run


@pytest.mark.parametrize(
    ("kind", "puzzle", "option"),
    [
        ("letterboxed", BOX, "words"),
        ("crossword", "______", "word_list"),
        ("crossword", "______", "words"),
    ],
)
def test_an_order_holds_only_the_words_that_its_puzzle_can_use(run, kind, puzzle, option):
    values = {option: ["thanks", "soymile", *FIVES[:2000]]}
    order = make_order(PUZZLES, kind, "solve", puzzle, values)
    assert len(order.model_dump_json()) < 2000
    assert (
        order.model_dump_json()
        == make_order(PUZZLES, kind, "solve", puzzle, values).model_dump_json()
    )
    assert run(order).result["status"] == "solved"


@pytest.mark.parametrize("top", [60, 9000])
def test_a_narrowed_list_is_judged_on_the_scale_of_the_whole(top):
    text = "\n".join([f"{word};{top - at % 20}" for at, word in enumerate(FIVES[:30_000])])
    text += "\ncat;4\ndog;3\ncow;2\nyak;1"
    whole = WordList.parse(text)
    stored = ParsedWords.parse(text).narrowed(lambda word: len(word) == 3).model_dump_json()
    part = ParsedWords.model_validate_json(stored).word_list
    assert part.scores == {"CAT": 4, "DOG": 3, "COW": 2, "YAK": 1}
    assert part.is_weak("cat")
    assert part.scale == whole.scale


@pytest.mark.parametrize("option", ["word_list", "words"])
@pytest.mark.parametrize("task", ["solve", "hint", "check", "fill"])
def test_a_long_list_is_loaded_under_the_clock(steady_clock, run, task, option):
    values = {option: FIVES[:40_000], "time_limit": 0.002}
    job = run(make_order(PUZZLES, "crossword", task, "_____", values))
    assert OUT_OF_TIME in job.summary
    assert task != "solve" or job.result["status"] == "undecided"


def test_a_job_fills_as_the_whole_list_does(run):
    listed = [*FIVES[:20_000], *spellings(500, ["ABCDEFGH"] * 3)]
    text = "\n".join(f"{word};{at * 7919 % 1000}" for at, word in enumerate(listed))
    job = run(make_order(PUZZLES, "crossword", "solve", SQUARE, {"word_list": text, "seed": 3}))
    whole = crossword.solve(crossword.parse(SQUARE), word_list=WordList.parse(text), seed=3)
    assert job.result["grid"] == whole.grid


def test_a_saved_list_is_loaded_once_and_a_game_holds_only_its_lengths(tmp_path, monkeypatch):
    library, loads = Library(tmp_path, 10**6), []
    library.prepare()
    list_id = save_words(ParsedWords.parse("dog;50\nhorse;55\ncat;60"), library)
    monkeypatch.setattr(
        library, "load", lambda *key: loads.append(key) or Library.load(library, *key)
    )
    assert list(words_to_play(library, list_id, frozenset({3}))) == ["CAT", "DOG"]
    assert list(saved_word_list(library, list_id)) == ["CAT", "HORSE", "DOG"]
    assert len(loads) == 1


def test_an_order_with_an_unread_list_still_runs(run):
    options = {"strategy": "fast", "word_list": "Pets:\ncat\nhorse"}
    result = run(Order(kind="crossword", task="solve", puzzle="___", options=options)).result
    assert result["grid"] == ["CAT"]
    assert result["notices"] == ["Skipped text on 1 line: “Pets:” (line 1)."]


def test_more_drawable_words_than_a_puzzle_could_hold_are_refused():
    listed = ["TN" * 90 + word for word in spellings(12_000, ["OMK", "LYS"] * 5)]
    with pytest.raises(TooLargeError, match="can be drawn on this box"):
        make_order(PUZZLES, "letterboxed", "solve", BOX, {"words": listed})


def test_a_list_with_no_room_for_its_index_is_refused():
    listed = [chr(0x4E00 + at % 20_000) * 99 + word[-1] for at, word in enumerate(FIVES[:1000])]
    listed += [
        "".join(chr(0x4E00 + at + step) for step in range(100)) for at in range(0, 20_000, 100)
    ]
    with pytest.raises(TooLargeError, match="too many"):
        make_order(PUZZLES, "crossword", "solve", WIDE_GRID, {"word_list": listed})


@pytest.mark.parametrize(
    ("words", "size", "status", "cause"),
    [("@\n", 3, 422, "not a word"), ("\n", 1, 422, "no words"), ("a", 21 << 20, 413, "20 MB")],
)
def test_a_bad_word_list_is_refused_with_the_request(server, words, size, status, cause):
    body = {"puzzle": "___", "options": {"word_list": words * size}}
    reply = server.http.post("/api/crossword/jobs", json=body)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_a_words_file_may_be_larger_than_a_puzzle(server):
    form = {"data": {"text": WIDE_GRID}, "files": {"words": ("words.txt", WIDE_WORDS)}}
    assert len(WIDE_WORDS) > MAX_PUZZLE_BYTES
    assert "25,000 words" in server.http.post("/crossword/preview", **form).text
    opened = server.http.post("/crossword/read", **form, follow_redirects=True)
    assert opened.status_code == 200
    assert "your own word list" in opened.text
    assert server.http.get(opened.url.copy_with(path="/crossword/play")).status_code == 200
    options = PUZZLES["crossword"].saved_options(opened.url.params, Library(server.data_dir, 10**9))
    assert len(options["word_list"].word_list) == 25_000


def test_the_stored_form_has_room_for_a_dictionary_and_for_nothing_else(run):
    puzzle = crossword.parse(WIDE_GRID, WIDE_WORDS)
    stored = crossword.to_json(puzzle)
    assert crossword.parse(stored.encode("utf-8-sig")) == puzzle
    assert run(make_order(PUZZLES, "crossword", "solve", stored, {})).result["status"] == "solved"
    with pytest.raises(TooLargeError, match="2 MB"):
        crossword.parse(json.dumps({"version": 1, "grid": ["___"], "notices": [WIDE_WORDS]}))
