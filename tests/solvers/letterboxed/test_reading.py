import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import PuzzleError, WordList, letterboxed
from tests.support.nyt import DICTIONARY, day_json, day_page

SIDES = ("TAE", "NIH", "OMK", "LYS")


@pytest.mark.parametrize(
    "text",
    [
        "taenihomklys",
        "TAE-nih-Omk-lys",
        "tae, nih; omk/lys",
        "taenih omklys",
        "t a e n i h o m k l y s",
        "t a e, n i h, o m k, l y s",
        "t,a,e\nn,i,h\no,m,k\nl,y,s",
        "tae nih\nomk lys",
        "\ufefftae \r\n\r\nnih\xa0\r\nomk\t\r\nlys",
        "tae\nnih\nomk\nlys".encode("utf-16"),
        "Letter Boxed, 25 December\ntae\nnih\nomk\nlys",
        "Puzzle\ntae\nnih\nomk\nlys",
        "My box\ntae\nnih\nomk\nlys",
        "sep=;\nt;a;e\nn;i;h\no;m;k\nl;y;s",
        "    T   A   E\n  +-----------+\nL |           | N\n"
        "Y |           | I\nS |           | H\n  +-----------+\n    O   M   K",
        "  T A E\nL       N\nY       I\nS       H\n  O M K",
        "Monday\n tae\nl   n\ny   i\ns   h\n omk\n\nMILESTONES - SHAKY\n2 words",
        ",t,a,e,\nl,,,,n\ny,,,,i\ns,,,,h\n,o,m,k,",
        "Top: T, A, E\nRight: N, I, H\nBottom: O, M, K\nLeft: L, Y, S",
        "My box\ntop=tae\nleft=lys\nright=nih\nbottom=omk",
        "Top TAE, bottom OMK, left LYS, right NIH",
        "Top side:\ntae\nRight side:\nnih\nBottom side:\nomk\nLeft side:\nlys",
        "T: tae\nR: nih\nB: omk\nL: lys",
        "Up tae\nDown omk\nLeft lys\nRight nih",
        "TAE (top)\nLYS (left)\nOMK (bottom)\nNIH (right)",
        "Top puzzle of the day\ntae nih omk lys",
        "north,tae\neast,nih\nsouth,omk\nwest,lys",
        "Side 1: T A E\nSide 2: N I H\nSide 3: O M K\nSide 4: L Y S",
        "1. tae\n2. nih\n3. omk\n4. lys",
        "Sides: tae nih omk lys",
        "[“tae”, “nih”, “omk”, “lys”]",
        'Saved today\n{"sides": ["tae", "nih", "omk", "lys"]}',
    ],
)
def test_the_square_as_people_write_it(text):
    assert letterboxed.parse(text).sides == SIDES


def test_a_side_may_spell_a_label():
    assert letterboxed.parse("top abc def ghi").name == "TOP-ABC-DEF-GHI"


def test_a_drawing_without_its_line_ends_is_a_guess():
    text = "tae l n y i s h omk"
    puzzle = letterboxed.parse(text)
    assert "The guess is that the sides are TAE-LNY-ISH-OMK" in puzzle.notices[0]
    assert letterboxed.parse(text, reading=puzzle.other_readings[0].key).sides == SIDES
    assert "rests on a guess" in letterboxed.solve(puzzle, WordList.parse("tle")).reason


def test_skipped_lines_are_shown_and_clean_text_has_no_notice():
    assert "“My box” (line 1)" in letterboxed.parse("My box\ntae nih omk lys").notices[0]
    assert letterboxed.parse("tae nih omk lys").notices == ()


def test_sharp_s_is_one_letter_in_the_box_and_in_its_words():
    box, words = letterboxed.parse("ab cd eß"), ["ace", "edbß"]
    answer = ("ACE", "EDBẞ")
    assert letterboxed.solve(box, WordList.parse("\n".join(words))).solutions == [answer]
    own = letterboxed.parse(json.dumps({"sides": ["ab", "cd", "eß"], "dictionary": words}))
    assert letterboxed.solve(own, played=["ace"]).solutions == [answer]
    assert letterboxed.solve(own, exclude=["edbß"]).status == "impossible"
    assert letterboxed.Game(own).entered("ace").entered("edbß").won


@pytest.mark.parametrize("name", ["ABC-DEF-GHI", "AB-CD-EF-GH-IJ-KL", "ABCD-EFGH-IJKL-MNOP"])
def test_other_shapes(name):
    assert letterboxed.parse(name.lower()).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no letters"),
        ("tae nih omk lyt", "T is repeated"),
        ("tae nih omk ly5", "“5” is a digit"),
        ("tae nih omk ly", r"11 letters: side 4 \(LY\) has 2"),
        ("taenihomkly", "Found 11 letters"),
        ("taexz\nnih\nomk\nlys", r"side 1 \(TAEXZ\) has 5"),
        ("abc def ghi jkl mno pqr", "18 letters"),
        ("Top: tae\nTop: nih\nBottom: omk\nLeft: lys", "Label each side once"),
        ("Top: tae\nRight: ni\nBottom: omk\nLeft: lys", r"side 2 \(NI\) has 2"),
        ("  T A E\nL       N\nY       I\nS       T\n  O M K", "T is repeated"),
        ('{"sides": "tae"}', "not a list"),
        ('{"other": 1}', "no “sides”"),
        ('{"sides": ' + "[" * 100_000, "nested"),
        ("<html>Subscribe</html>", "no Letter Boxed puzzle"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_names_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        letterboxed.parse(text)


@pytest.mark.parametrize(("par", "read"), [(4.0, 4), ("6", 6), (None, None), (0, None), ([], None)])
def test_an_odd_par_costs_only_the_par(par, read):
    assert letterboxed.parse(json.dumps({"sides": SIDES, "par": par})).par == read


def test_a_puzzle_without_a_par_is_written_as_it_always_was():
    assert letterboxed.to_json(letterboxed.parse("ab cd ef")) == (
        '{"sides":["AB","CD","EF"],"printDate":null,"ourSolution":[],"dictionary":null}'
    )


def test_the_key_is_the_same_for_any_order_of_sides_and_letters():
    keys = [letterboxed.parse(text).key for text in ("ab cd ef", "fe ba cd", "ac bd ef")]
    assert keys[0] == keys[1] != keys[2]


@pytest.mark.parametrize("form", [day_json, day_page])
def test_the_nyts_data_brings_its_dictionary_and_answer(form):
    puzzle = letterboxed.parse(form("2024-03-22").encode())
    assert (puzzle.sides, puzzle.date) == (("AIW", "ERN", "ODS", "GLT"), "2024-03-22")
    assert puzzle.dictionary == tuple(DICTIONARY)
    assert (puzzle.nyt_answer, puzzle.par) == (("WORLDIEST", "TANG"), 5)
    assert letterboxed.parse(letterboxed.to_json(puzzle)) == puzzle


WORDS = st.lists(st.text("abcdef]^\\é", max_size=4), max_size=6)
ANY_INPUT = (
    st.binary()
    | st.text()
    | st.text("abcdefghijklßİ -\n,1")
    | st.builds(lambda a, b: json.dumps({"sides": a, "dictionary": b}), WORDS, WORDS)
    | st.builds(lambda words: json.dumps({"sides": ["ab", "cd", "ef"], "dictionary": words}), WORDS)
)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=600)
@given(ANY_INPUT)
def test_any_bytes_give_an_error_or_a_puzzle_that_can_be_solved(data):
    try:
        puzzle = letterboxed.parse(data)
    except PuzzleError:
        return
    assert letterboxed.solve(puzzle).status in ("solved", "impossible")
    assert letterboxed.parse(puzzle.name).sides == puzzle.sides
