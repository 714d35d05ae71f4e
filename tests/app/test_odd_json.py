"""Any JSON, as a request or as a puzzle, is either refused with its cause or can be stored."""

import json
from contextlib import suppress

import pytest

from app.jobs.orders import make_order
from app.puzzles.registry import PUZZLES
from solvers import PuzzleError, crossword
from solvers.text import read_json

STORED = {"version": 2, "grid": ["C__", "_##", "_##"], "words": "CAT COW", "format": "grid"} | {
    "slots": [[0, 0, 3, "h"], [0, 0, 3, "v"]],
    "dictionary": [[10, "CAT COW"]],
    "scores": "60 50",
    "notices": ["Read."],
    "clues": ["It purrs", "It moos"],
    "answer": ["CAT", "O##", "W##"],
    "circles": [[0, 0]],
    "rebuses": {"W": "WW"},
    "spellings": {"CAT": "C AT"},
}
IPUZ = json.loads(crossword.to_ipuz(crossword.parse(json.dumps(STORED))))
DAY = {"sides": ["TAE", "NIH", "OMK", "LYS"], "dictionary": ["THANKS"], "ourSolution": ["THANKS"]}
ODD = [None, -1, 10**30, "", "odd", "\ud800", [], ["\ud800"], [[]], {"\ud800": "\udfff"}]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"a\ud800b\uDFFF"', "a\ufffdb\ufffd"),
        (r'"\ud83d\ud83d\ude00"', "\ufffd😀"),
        (r'"\\ud800 \\\ud800"', "\\ud800 \\\ufffd"),
        ('{"\ud800": 1}', {"\ufffd": 1}),
    ],
    ids=["halves", "half and whole", "backslashes", "unescaped name"],
)
def test_half_a_surrogate_pair_is_replaced(written, meant):
    assert read_json(written) == (meant, len(written))


@pytest.mark.parametrize(
    ("kind", "data"), [("crossword", STORED), ("crossword", IPUZ), ("letterboxed", DAY)]
)
def test_a_wrong_or_missing_field_is_refused_or_does_no_harm(kind, data):
    changed = [data | {name: value} for name in data for value in ODD]
    changed += [{name: data[name] for name in data if name != missing} for missing in data]
    opened = 0
    for text in map(json.dumps, changed):
        with suppress(PuzzleError):
            make_order(PUZZLES, kind, "solve", text, {}).model_dump_json()
            puzzle = PUZZLES[kind].parse(text, PUZZLES[kind].page_options())
            assert "\\ud" not in ascii(puzzle)
            opened += 1
    assert 0 < opened < len(changed)


@pytest.mark.parametrize("format", ["odd", "worksheet"])
def test_a_stored_format_that_is_no_reader_is_previewed_as_json(server, format):
    text = json.dumps(STORED | {"format": format})
    reply = server.http.post("/crossword/preview", data={"text": text})
    assert "Read as <b>Unpuzzle JSON</b>" in reply.text


@pytest.mark.parametrize(
    ("kind", "puzzle"), [("letterboxed", "taenihomklys"), ("crossword", "___")]
)
def test_half_a_character_can_be_excluded(server, kind, puzzle):
    options = {"exclude": ["\ud800"], "words": ["thanks", "soymile", "cat"]}
    body = json.dumps({"puzzle": puzzle, "options": options})
    job_id = server.http.post(f"/api/{kind}/jobs", content=body).json()["id"]
    assert server.finished(job_id)["result"]["status"] == "solved"
