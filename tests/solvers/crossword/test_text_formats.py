import codecs
from random import Random

import pytest

from solvers import PuzzleError, TooLargeError
from solvers.crossword import grid_text, parse, solve
from solvers.crossword.puzzle import runs
from tests.solvers.crossword.support import SAMPLE, SAMPLE_GRID

SHAPE = "#_####\n#_##_#\n#_____\n#_##_#\n_____#\n"
WORDS = "bash\narray\nfrail\nplush\n"


def drawn(open_mark, block, between=""):
    marks = {"_": open_mark, "#": block}
    return "".join(between.join(marks[mark] for mark in row) + "\n" for row in SHAPE.split())


FILES = {
    "slots": ("slots", SAMPLE),
    "words after": ("grid", f"{SHAPE}\n{WORDS}"),
    "words touching": ("grid", SHAPE + WORDS),
    "words before": ("grid", f"{WORDS}\n{SHAPE}"),
    "words in a line": ("grid", f"{SHAPE}\nbash, array, frail, plush\n"),
    "words under headings": ("grid", f"{SHAPE}\n4 letters: bash\n5 letters\narray frail plush\n"),
    "numbered words": ("grid", f"{SHAPE}\nWords:\n1. bash\n2. array\n3. frail\n4. plush\n"),
    "spaced cells": ("grid", f"{drawn('_', '#', ' ')}\n{WORDS}"),
    "dot blocks": ("grid", f"{drawn('_', '.')}\n{WORDS}"),
    "pluses": ("dashes", drawn("-", "+") + "BASH;ARRAY;FRAIL;PLUSH\n"),
    "crosses": ("dashes", drawn("-", "X") + "BASH;ARRAY;FRAIL;PLUSH\n"),
    "dashes and dots": ("dashes", drawn("-", ".") + WORDS),
    "sized": ("dots", f"5 6\n{drawn('.', '#')}4\n{WORDS}"),
    "hashes open": ("dots", f"{drawn('#', '.')}\n{WORDS}"),
    "numbers": ("numbers", f"{drawn('0', '1', ' ')}\n{WORDS}"),
    "gaps": ("gaps", f"{drawn(' ', '#')}\n{WORDS}"),
    "ragged": ("spaces", f"{WORDS}\n .\n .  .\n .....\n .  .\n.....\n"),
    "csv of blocks": ("csv", drawn("", "#", ",") + "bash,array,frail,plush,,\n"),
    "csv of crosses": ("csv", drawn("", "X", ",") + WORDS),
    "csv of cells": ("csv", drawn("_", "", ";") + ";;;;;\n" + WORDS.replace("\n", ";;;;;\n")),
    "csv with a gap": ("csv", drawn("", "#", ",") + ",,,,,\n" + WORDS.replace("\n", ",,,,,\n")),
    "csv padded": (
        "csv",
        drawn("", "#", ",").replace("\n", ",,\n") + "bash,,array,,frail,,plush,\n",
    ),
    "csv quoted": ("csv", drawn('"_"', '"#"', ",") + '"bash","array","frail","plush"\n'),
    "pasted from a sheet": ("csv", drawn("", "#", "\t") + "\n" + WORDS),
}
UNTIDY = {
    "plain": str.encode,
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "no final newline": lambda text: text.rstrip("\n"),
    "indented": lambda text: "".join(f"  {line}" for line in text.splitlines(keepends=True)),
    "title": lambda text: f"My first puzzle\n{text}",
    "title and gap": lambda text: f"Puzzle #3 - week 12, v1.2\n\n{text}",
    "comment": lambda text: f"# made on Monday\n{text}",
    "upper": str.upper,
    "lower": str.lower,
    "curly quotes": lambda text: text.replace("bash", "“bash”"),
}


@pytest.mark.parametrize("habit", UNTIDY)
@pytest.mark.parametrize("name", FILES)
def test_every_layout_however_it_was_saved(name, habit):
    format, text = FILES[name]
    puzzle = parse(UNTIDY[habit](text))
    assert (puzzle.format, grid_text(puzzle) + "\n") == (format, SHAPE)
    assert sorted(puzzle.words) == ["ARRAY", "BASH", "FRAIL", "PLUSH"]
    assert parse(UNTIDY[habit](text), format=format) == puzzle


@pytest.mark.parametrize("between", ["\t", ",", ";", ", ", "   "])
def test_slot_fields_may_be_split_by_anything_usual(between):
    assert parse(SAMPLE.replace(" ", between)) == parse(SAMPLE)


def test_slots_counted_from_the_top_are_read_with_a_notice():
    puzzle = parse("6 5 4\n0 4 5 h\n1 2 5 h\n1 0 5 v\n4 1 4 v\n" + WORDS)
    assert solve(puzzle).grid == SAMPLE_GRID
    assert "row 0 at the top" in puzzle.notices[0]


def test_slots_that_touch_or_overlap_stay_as_given():
    puzzle = parse("5 2 3\n0 1 3 h\n2 1 3 h\n0 0 2 h\ncat\ntoe\nox")
    assert [slot.name for slot in puzzle.slots] == ["1 across", "2 across", "3 across"]
    assert solve(puzzle).grid == ["CATOE", "OX###"]


@pytest.mark.parametrize(
    "words", [WORDS, "bash;array;frail;plush", "Word list\n" + WORDS, "word\n" + WORDS]
)
@pytest.mark.parametrize("grid", [SHAPE, SAMPLE.removesuffix(WORDS)])
def test_words_in_a_second_file(grid, words):
    assert parse(grid, words.encode("utf-16")).words == ("BASH", "ARRAY", "FRAIL", "PLUSH")


def test_accents_digits_and_phrases():
    text = "____#_______#___\n\ncafe\u0301\nNew York\n4ß2"
    assert parse(text).words == ("CAFÉ", "NEWYORK", "4ẞ2")
    assert parse("____\n\ncafé".encode("cp1252")).words == ("CAFÉ",)


def test_numbers_among_words_are_not_scores():
    assert parse("___#___#___\n\ncat, 123, dog").words == ("CAT", "123", "DOG")


def test_numbers_are_not_taken_for_a_header():
    assert parse("123 145 678\n\n___\n_##\n_##").words == ("123", "145", "678")


@pytest.mark.parametrize("ending", ["", "\n", "\n\n\n"])
def test_words_as_wide_as_the_grid_that_touch_it_are_words(ending):
    puzzle = parse("___\n___\n___\nBAT\nORE\nWED\nBOW\nARE\nTED" + ending)
    assert (puzzle.rows, len(puzzle.words)) == (3, 6)


def test_lone_cells_are_slots_only_if_a_word_could_fill_them():
    assert len(parse("__#_\n\nox a").slots) == 2
    puzzle = parse("__#_\n\nox")
    assert (grid_text(puzzle), puzzle.notices[0][:8]) == ("__##", "Left out")


@pytest.mark.slow
def test_whatever_the_editor_submits_is_read_as_drawn(sampled):
    read, seeds = 0, sampled(range(3000))
    for seed in seeds:
        random = Random(seed)
        marks = random.choice(["_#", "___#X", "__#1X2", "_XO", "XA1", "#AB", "_ABCDEFG#", "12"])
        width, height = random.randint(1, 5), random.randint(1, 5)
        grid = ["".join(random.choices(marks, k=width)) for _ in range(height)]
        spans = runs(grid)
        if {cell for span in spans for cell in span.cells} != {
            (r, c) for r in range(height) for c in range(width) if grid[r][c] != "#"
        } or not spans:
            continue
        words = ["".join(random.choices("X1A", k=span.length)) for span in spans] * (seed % 2)
        text = "\n".join(grid) + "\n\n" + "\n".join(words)
        is_plain = words or "_" in text or "#" in text
        for format in ["grid", None] if is_plain else ["grid"]:
            puzzle = parse(text, format=format)
            assert (grid_text(puzzle).split(), list(puzzle.words)) == (grid, words), text
        read += 1
    assert read > len(seeds) * 2 / 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello there", "Line 1: No crossword"),
        ("abc-def-ghi-jkl", "No crossword"),
        ("--XXX--\nXXXOXXX\n--XXX--", "peg solitaire"),
        (SAMPLE.replace("5 v", "5 g"), "Line 4: The direction must be h or v, not “g”"),
        (SAMPLE.replace("1 2 5 h", "1 2 h"), "Line 3: Slot 2 of 4 should be"),
        (SAMPLE.replace("1 2 5 h", "1 2 0 h"), "Line 3: A slot must be"),
        (SAMPLE.replace("1 2 5 h", "3 2 5 h"), "Line 3: .* runs outside"),
        (SAMPLE.replace("1 2 5 h", "-1 2 5 h"), "Line 3: .* runs outside"),
        (SAMPLE.replace("6 5 4", "6 5 3"), "Line 5: This is one slot more"),
        (SAMPLE.replace("6 5 4", "6 5 5"), "Line 6: Slot 5 of 5"),
        (SAMPLE.replace("6 5 4", "6 5"), "Line 1: The slot format starts with three numbers"),
        (SAMPLE.replace("plush\n", ""), "Line 8: The file ends after 3 words"),
        (SAMPLE.replace("array", "arr@y"), "Line 7: “arr@y” is not a word"),
        (SAMPLE.replace("frail\n", "frail"), "“FRAILPLUSH” may be two words run together"),
        ("6 5 4\n0 0 5 h", "Line 2: The file ends after 1 of its 4 slots"),
        ("2 1 5\n" + "0 0 2 h\n" * 5, "Line 6: With this slot, more than 4"),
        ("____\n___\n____", "Line 2: The row “___” has 3 cells, but others have 4"),
        ("____\n_!__\n____", "Line 2: A grid cannot hold “!”"),
        ("_#_\n#_#", "no slots"),
        ("4 3\n...\n.##\n1\ncat", "Line 1: The size is given as “4 3”"),
        ("2 3\n...\n.##\n3\ncat\nco", "Line 4: This line promises 3 words"),
        ("...\n.\t.\n\ncat", "Line 2: A tab"),
        ("_,_,_\n_,ab,#\n_,#,#", "Line 2: Each cell of the grid holds at most one"),
        ("_,ab,#\n_,_,_\n_,#,#", "Line 1: Each cell"),
        ("_;_;cat\n_;#;cow", "Line 1: .* words go above or below"),
    ],
)
def test_a_malformed_file_gets_the_line_and_the_cause(text, message):
    with pytest.raises(PuzzleError, match=message):
        parse(text)


def test_a_fault_in_the_words_file_says_so():
    with pytest.raises(PuzzleError, match="In the words file: Line 2"):
        parse(SHAPE, "bash\nar!ay")


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "999999999 999999999 1",
        "100 100 10001\n0 0 2 h",
        "_" * 201,
        "__\n" * 201,
        "_," * 300,
        "..\n" + "\n" * 300 + "..\n..",
        ("__#" * 66 + "\n") * 200,
        "_" * 3_000_000,
        ("_" * 200 + "\n") * 200 + "\n" + "\n".join(chr(0x4E00 + n) * 200 for n in range(3000)),
        '{"kind": "crossword", "solution": [1], "dimensions": {"width": 999999, "height": 9}}',
        "<ACROSS PUZZLE>\n<SIZE>\n99999x99999\n<GRID>\nAB",
    ],
    ids=range(11),
)
def test_what_is_past_a_limit_is_too_large(text):
    with pytest.raises(TooLargeError):
        parse(text)


def test_an_unknown_format_is_refused():
    with pytest.raises(PuzzleError, match="no crossword format"):
        parse(SAMPLE, format="pdf")
