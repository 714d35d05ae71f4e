"""Any bytes give a puzzle or a PuzzleError, and any puzzle can be solved, played and written."""

import json
import re
from contextlib import suppress
from itertools import product
from random import Random

import puz
import pytest

from solvers import PuzzleError, WordList, crossword
from solvers.crossword.checker import check
from tests.solvers.crossword.files import (
    ACROSS_LITE,
    ALL_CLUES,
    IPUZ_CLUES,
    JPZ,
    XD,
    ipuz_file,
    puz_file,
    zipped,
)
from tests.solvers.crossword.support import SAMPLE
from tests.solvers.crossword.test_text_formats import FILES

STORED = crossword.to_json(crossword.parse(SAMPLE))
DESIGNED_XD = (
    XD.replace("Title", "## Metadata\nRebus: 1=FL\nTitle")
    .replace("\nBOAT", "## Grid\n1oAT")
    .replace("A1. Vessel", "## Clues\nA1. {/Vessel/}")
    + "## Design\nO { background: circle; bar-top: true }\n....\n....\n.O..\n"
)
LINKED = {
    "number": 4,
    "clue": "<i>Craft</i>",
    "cells": [[1, 2], [2, 2], [3, 2]],
    "enumeration": "3",
}
CLUED_IPUZ = ipuz_file(
    clues=IPUZ_CLUES | {"Across": [LINKED | {"continued": [{"direction": "Down", "number": 3}]}]},
    puzzle=[[{"cell": 1, "value": "B"}, 2, 3, {"style": "a"}], [4, 0, 0, "#"], [5, 0, 0, 0]],
    styles={"a": {"shapebg": "circle", "color": "EEEEEE", "barred": "L"}},
    showenumerations=True,
    block="#",
    empty=0,
)
CLUED = crossword.parse(DESIGNED_XD)
SEEDS = {name: text.encode() for name, (_, text) in FILES.items()} | {
    "puz": puz_file(rebus="FL"),
    "across lite": ACROSS_LITE.encode(),
    "ipuz": ipuz_file().encode(),
    "clued across lite": ALL_CLUES.encode(),
    "clued ipuz": CLUED_IPUZ.encode(),
    "own puz": crossword.to_puz(crossword.parse("Щ_\n_#\n\nЩИ ЩЯ"), ["ЩИ", "Я#"]),
    "xd": XD.encode(),
    "designed xd": DESIGNED_XD.encode(),
    "jpz": JPZ.encode(),
    "zipped jpz": zipped({"tiny.xml": JPZ}),
    "stored": STORED.encode(),
    "nothing": b"",
}
PIECES = [*'_#-+.X ,;\t\n\n\n"{}[]:09ahv\0?ßİ²٣\u0301', "  ", "__", "3 3", "-1", "9" * 30, "{0}"]
PIECES += [*"<>&~=|/\\", "&#0;", "<br/>", "A1. ", "## Grid\n", "\u200d"]
VALUES = [
    None,
    True,
    0,
    -1,
    3,
    1e99,
    "",
    "#",
    "_",
    "AB",
    " ",
    "\ud800",
    [],
    [[]],
    {},
    {"value": []},
]
WORD_LIST = WordList.parse("ox cat cow bash array frail plush")
ROUNDS = 250


def mutated(data, random):
    for _ in range(random.randint(1, 6)):
        at = random.randint(0, len(data))
        piece = random.choice([random.choice(PIECES).encode()] * 8 + [b"", random.randbytes(1)])
        data = data[:at] + piece + data[at + random.choice([0, 0, 1, 1, 1, 3, 40]) :]
    return data


def with_one_value_changed(value, random):
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return random.choice(VALUES)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_one_value_changed(value[key], random)
    return value


def exercise(data, words=None, format=None):
    try:
        puzzle = crossword.parse(data, words, format)
    except PuzzleError as error:
        assert str(error).isprintable()
        return
    assert crossword.from_json(crossword.to_json(puzzle).encode().decode()) == puzzle
    with suppress(PuzzleError):
        puz.load(crossword.to_puz(puzzle))
    if puzzle.clues:
        assert crossword.parse(crossword.to_ipuz(puzzle)).clues == puzzle.clues
    if puzzle.why_unsolvable:
        with pytest.raises(PuzzleError, match="can be played"):
            crossword.solve(puzzle)
        return
    for strategy in crossword.STRATEGIES:
        result = crossword.solve(puzzle, strategy=strategy, word_list=WORD_LIST, time_limit=0.05)
        for grid in result.solutions:
            check(puzzle, grid, WORD_LIST)
            assert len(crossword.to_text(grid)) == puzzle.rows * (puzzle.columns + 1)
    assert crossword.parse(crossword.to_ipuz(puzzle, result.grid).encode()).slots == puzzle.slots
    crossword.review(puzzle, {}, WORD_LIST)


@pytest.mark.slow
@pytest.mark.parametrize("name", SEEDS)
def test_damaged_files(name, sampled):
    random = Random(name)
    for _ in sampled(range(ROUNDS)):
        format = random.choice([None] * 20 + list(crossword.FORMATS))
        words = random.choice([None] * 6 + [b"bash\narray\nfrail\nplush", b"cat;50\ncow;20\nox;1"])
        exercise(mutated(SEEDS[name], random), words and mutated(words, random), format)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        ipuz_file(),
        CLUED_IPUZ,
        STORED,
        crossword.to_json(CLUED),
        *map(crossword.to_ipuz, [crossword.parse(SAMPLE), CLUED]),
    ],
    ids=range(6),
)
def test_json_with_values_of_the_wrong_kind(text, sampled):
    random = Random(text)
    for _ in sampled(range(3 * ROUNDS)):
        exercise(json.dumps(with_one_value_changed(json.loads(text), random)))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["puz", "own puz", "zipped jpz"])
def test_binary_files_with_one_byte_changed(name, sampled):
    for at, byte in sampled(product(range(len(SEEDS[name])), [b"\0", b"\x01", b":", b"\xff"])):
        exercise(SEEDS[name][:at] + byte + SEEDS[name][at + 1 :])


@pytest.mark.slow
def test_xml_with_attributes_of_the_wrong_kind(sampled):
    wrongs = "", "0", "2", "9", "3-1", "1-3", "1,2", "#", "9" * 5000
    for value, wrong in sampled(product(re.finditer('(?<==")[^"]*', JPZ), wrongs)):
        exercise(JPZ[: value.start()] + wrong + JPZ[value.end() :])
