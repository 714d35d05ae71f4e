"""Any bytes give a puzzle or a PuzzleError, and any puzzle can be solved, played and written."""

import json
from random import Random

import pytest

from solvers import PuzzleError, WordList, crossword
from solvers.crossword.checker import check
from tests.solvers.crossword.files import ACROSS_LITE, ipuz_file, puz_file
from tests.solvers.crossword.support import SAMPLE
from tests.solvers.crossword.test_text_formats import FILES

STORED = crossword.to_json(crossword.parse(SAMPLE))
SEEDS = {name: text.encode() for name, (_, text) in FILES.items()} | {
    "puz": puz_file(rebus="FL"),
    "across lite": ACROSS_LITE.encode(),
    "ipuz": ipuz_file().encode(),
    "stored": STORED.encode(),
    "nothing": b"",
}
PIECES = [*'_#-+.X ,;\t\n\n\n"{}[]:09ahv\0?ßİ²٣\u0301', "  ", "__", "3 3", "-1", "9" * 30, "{0}"]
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
    for strategy in crossword.STRATEGIES:
        result = crossword.solve(puzzle, strategy=strategy, word_list=WORD_LIST, time_limit=0.05)
        for grid in result.solutions:
            check(puzzle, grid, WORD_LIST)
            assert len(crossword.to_text(grid)) == puzzle.rows * (puzzle.columns + 1)
    assert crossword.parse(crossword.to_ipuz(puzzle, result.grid).encode()).slots == puzzle.slots
    crossword.review(puzzle, {}, WORD_LIST)


@pytest.mark.slow
@pytest.mark.parametrize("name", SEEDS)
def test_damaged_files(name):
    random = Random(name)
    for _ in range(ROUNDS):
        format = random.choice([None] * 20 + list(crossword.FORMATS))
        words = random.choice([None] * 6 + [b"bash\narray\nfrail\nplush", b"cat;50\ncow;20\nox;1"])
        exercise(mutated(SEEDS[name], random), words and mutated(words, random), format)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", [ipuz_file(), STORED, crossword.to_ipuz(crossword.parse(SAMPLE))], ids=range(3)
)
def test_json_with_values_of_the_wrong_kind(text):
    random = Random(text)
    for _ in range(3 * ROUNDS):
        exercise(json.dumps(with_one_value_changed(json.loads(text), random)))
