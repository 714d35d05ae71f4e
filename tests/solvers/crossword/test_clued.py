"""What holds for a clued crossword in every format."""

import csv
import json
from pathlib import Path

import puz
import pytest

from solvers import PuzzleError
from solvers.crossword import from_json, hint, parse, solve, to_json
from tests.solvers.crossword.files import (
    ACROSS_LITE,
    ALL_CLUES,
    ANSWERS,
    CLUES,
    IPUZ_CLUES,
    JPZ,
    WORDS,
    XD,
    clues_of,
    ipuz_file,
    puz_file,
    zipped,
)

UNTIDY = Path(__file__).parents[2] / "data" / "clued"
EXPECTED = list(csv.reader((UNTIDY / "expected.tsv").read_text("utf-8").splitlines(), "excel-tab"))
TEXTS = {"acrosslite": ALL_CLUES, "ipuz": ipuz_file(clues=IPUZ_CLUES), "xd": XD, "jpz": JPZ}
IN_ORDER = list(CLUES.values())


@pytest.mark.parametrize(("name", "expected"), EXPECTED[1:])
def test_files_as_people_have_them(name, expected):
    puzzle = parse((UNTIDY / name).read_bytes())
    clues = [
        f"{slot.number}{'DA'[slot.across]} {clues_of(puzzle)[slot.name]}" for slot in puzzle.slots
    ]
    assert " | ".join(["/".join(puzzle.answer or ["no answers"]), puzzle.title, *clues]) == expected
    assert bool(puzzle.notices) == ("checksum" in name or puzzle.answer is None)


@pytest.mark.parametrize(
    ("format", "data"),
    [
        *TEXTS.items(),
        *[(key, text.replace("\n", "\r\n\r\n").encode("utf-16")) for key, text in TEXTS.items()],
        *[(key, f"```\n{text}\n```\n".encode("utf-8-sig")) for key, text in TEXTS.items()],
        ("puz", puz_file(clues=IN_ORDER)),
        ("jpz", zipped({"tiny.xml": JPZ, "__MACOSX/._tiny.xml": b"\0\5\x16\7"})),
    ],
    ids=range(14),
)
def test_every_format_gives_the_same_puzzle(format, data):
    puzzle = parse(data)
    assert (puzzle.format, puzzle.title, puzzle.notices) == (format, "Tiny", ())
    assert (clues_of(puzzle), puzzle.answer, puzzle.words) == (CLUES, tuple(ANSWERS), WORDS)
    assert parse(data, format=format) == puzzle
    assert solve(puzzle).grid == ANSWERS


@pytest.mark.parametrize("format", [*TEXTS, "puz"])
def test_a_clue_keeps_its_quotes_joiners_and_signs(format):
    clue = "“It’s” 👩\u200d🚀 می\u200cرود & 1 > 0"
    if format == "puz":
        data = puz_file(version="2.0", title=clue, clues=[clue, *IN_ORDER[1:]])
    else:
        data = TEXTS[format].replace("Vessel", clue).replace("Tiny", clue).encode()
    puzzle = from_json(to_json(parse(data)))
    assert (puzzle.clues[0], puzzle.title) == (clue, clue)


@pytest.mark.parametrize("format", TEXTS)
def test_a_long_title_is_whole_in_the_notes(format):
    title = "Join the circles " * 12 + "in order."
    puzzle = parse(TEXTS[format].replace("Tiny", title))
    assert (puzzle.notes, puzzle.title) == (title, " ".join(["Join the circles"] * 7) + "…")


@pytest.mark.parametrize("format", TEXTS)
@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Monday  " + "Join them.  " * 12, "Monday"),
        ("Monday\xa0 " + "Join them. " * 12, "Monday"),
        ("Monday  Join them.", "Monday Join them."),
        ("Circles " * 20 + " Join them.", " ".join(["Circles"] * 15) + "…"),
        ("円" * 121, "円" * 119 + "…"),
    ],
    ids=range(5),
)
def test_where_a_long_title_is_cut(format, title, shown):
    assert parse(TEXTS[format].replace("Tiny", title)).title == shown


@pytest.mark.parametrize(
    ("data", "is_locked"),
    [
        (puz_file(puz.SolutionState.Locked, rebus="FL", clues=IN_ORDER), True),
        (puz_file(puz.SolutionState.NotProvided, clues=IN_ORDER), False),
        (puz_file(solution="XXXXXXX.XXXX", rebus="FL", clues=IN_ORDER), False),
        (puz_file(solution="-" * 12, clues=IN_ORDER), False),
        (ALL_CLUES.replace("BOAT\n\tART.\n\tNEED", "????\n???.\n????"), False),
        (ipuz_file(clues=IPUZ_CLUES, solution=None), False),
        (ipuz_file(clues=IPUZ_CLUES, solution=[["0"] * 4] * 3), False),
        (JPZ.replace("solution=", "unknown="), False),
        (
            "\n".join(line.split(" ~")[0] for line in XD.split("\n")).replace(
                "BOAT\nART#\nNEED", "....\n...#\n...."
            ),
            False,
        ),
    ],
    ids=range(9),
)
def test_without_a_solution_it_is_played_but_never_autofilled(data, is_locked):
    puzzle = parse(data)
    assert (puzzle.answer, puzzle.words, puzzle.rebuses, puzzle.locked) == (None, (), {}, is_locked)
    assert (clues_of(puzzle), puzzle.notices) == (CLUES, (puzzle.why_unsolvable,))
    for attempt in solve, lambda puzzle: hint(puzzle, {}):
        with pytest.raises(PuzzleError, match="locked" if is_locked else "no solution"):
            attempt(puzzle)


def test_a_words_file_makes_it_a_fill_in_with_clues():
    data = puz_file(puz.SolutionState.Locked, clues=IN_ORDER).replace(b"Tiny", b"Tidy")
    puzzle = parse(data, "\n".join(WORDS))
    assert (clues_of(puzzle), solve(puzzle).grid) == (CLUES, ANSWERS)
    assert ["checksum" in notice for notice in puzzle.notices] == [True]


@pytest.mark.parametrize(
    "data",
    [
        TEXTS["ipuz"].replace('"B"', "0"),
        XD.replace("\nBOAT", "\n.OAT"),
        JPZ.replace('solution="B"', ""),
        puz_file(solution="?OATART.NEED"),
    ],
    ids=range(4),
)
def test_a_solution_with_a_gap_is_not_used(data):
    puzzle = parse(data)
    assert (puzzle.answer, puzzle.words) == (None, ())
    assert "no answer for row 1, column 1" in puzzle.notices[0]


@pytest.mark.parametrize("placeholder", ["", "(4)", "-"])
def test_placeholders_are_no_clues(placeholder):
    puzzle = parse(puz_file(clues=[placeholder] * 6))
    assert (puzzle.clues, puzzle.words, puzzle.notices) == ((), WORDS, ())


@pytest.mark.parametrize("data", [ACROSS_LITE, puz_file(clues=IN_ORDER[1:])], ids=range(2))
def test_clues_that_do_not_number_as_the_words_do_are_left_out(data):
    puzzle = parse(data)
    assert (puzzle.clues, puzzle.words) == ((), WORDS)
    assert "clues are left out" in puzzle.notices[0]


def test_and_without_a_solution_that_leaves_nothing():
    with pytest.raises(PuzzleError, match=r"is locked.*5 clues, but its grid has 6 words"):
        parse(puz_file(puz.SolutionState.Locked, clues=IN_ORDER[1:]))


def test_every_cell_may_be_a_different_rebus():
    rebuses = [[f"R{row}C{column}" for column in range(12)] for row in range(12)]
    size = {"width": 12, "height": 12}
    puzzle = parse(ipuz_file(dimensions=size, puzzle=[[0] * 12] * 12, solution=rebuses))
    assert [[puzzle.rebuses[mark] for mark in row] for row in puzzle.answer] == rebuses
    assert puzzle.notices == puzzle.rebus_key


def test_a_note_that_counts_the_words_is_no_word_list():
    data = json.loads(TEXTS["ipuz"]) | {"notes": "Words: 6", "solution": None}
    puzzle = parse(json.dumps(data))
    assert (puzzle.notes, puzzle.words) == ("Words: 6", ())
