from zipfile import ZIP_BZIP2

import pytest

from solvers import PuzzleError, TooLargeError
from solvers.crossword import parse
from solvers.limits import MAX_PUZZLE_BYTES
from tests.solvers.crossword.files import CLUES, JPZ, clues_of, zipped


def with_doctype(definitions):
    return JPZ.replace("?>", f"?>\n<!DOCTYPE crossword-compiler {definitions}>").replace(
        "Tiny", "&a;"
    )


def test_credits_and_notes():
    more = "<creator>Ann</creator><copyright>2020</copyright><description>Two</description>"
    puzzle = parse(JPZ.replace("</metadata>", f"{more}</metadata><instructions>One</instructions>"))
    assert (puzzle.author, puzzle.copyright, puzzle.notes) == ("Ann", "2020", "One\n\nTwo")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<span>Big\n  <i>ship</i></span><br/>two", "Big ship\ntwo"),
        ("&lt;i&gt;&#233;&#xe9;&eacute;&nbsp;&amp;nbsp; R&D", "<i>ééé &nbsp; R&D"),
        ("<![CDATA[A & B &eacute;]]>", "A & B &eacute;"),
    ],
)
def test_markup_and_references(written, shown):
    assert parse(JPZ.replace("Vessel", written)).clues[0] == shown


def test_marked_cells():
    text = JPZ.replace('"B"', '"FL" background-shape="circle"').replace('"block"', '"void"')
    text = text.replace('"D"', '"D" background-color="#CCCCCC" hint="true" solve-state="D"')
    puzzle = parse(text.replace('"R"', '"R" solve-state="R"'))
    assert (puzzle.circles, puzzle.givens) == ({(0, 0), (2, 3)}, {(2, 3): "D"})
    assert (puzzle.answer[:2], puzzle.rebuses) == (("1OAT", "ART#"), {"1": "FL"})


@pytest.mark.parametrize("bar", ["", 'left-bar="true"'])
def test_a_bar_or_the_words_cells_end_a_word(bar):
    text = JPZ.replace('x="1-4" y="1"', 'x="1-2" y="1"/><word id="7" x="3-4" y="1"')
    text = text.replace('x="3" y="1" solution', f'{bar} x="3" y="1" solution')
    puzzle = parse(text.replace("Craft</clue>", 'Craft</clue><clue word="7" number="3">By</clue>'))
    assert clues_of(puzzle) == CLUES | {"3 across": "By"}
    assert puzzle.words[:2] == ("AT", "BO")


def test_a_linked_clue_with_its_enumeration():
    text = JPZ.replace('x="1-4" y="1"/>', 'x="1-4" y="1"><cells x="2" y="1-3"/></word>')
    text = text.replace('number="1">Vessel', 'number="1,2" format="4,3">Vessel')
    puzzle = parse(
        text.replace('word="5" number="2">Rock', 'word="1" number="2" is-link="1">See 1')
    )
    assert clues_of(puzzle) == CLUES | {"1 across": "Vessel (4,3)", "2 down": "See 1 across"}
    assert puzzle.notices == ()


def test_the_lists_may_have_any_title():
    assert (
        clues_of(parse(JPZ.replace("Across", "Waagerecht").replace("Down", "Senkrecht"))) == CLUES
    )


def test_a_bent_word_goes_to_the_notes():
    puzzle = parse(JPZ.replace('<cells x="3" y="3"/>', '<cells x="2" y="2"/>'))
    assert (clues_of(puzzle), puzzle.notes) == (CLUES | {"3 down": ""}, "3 down: Dined")
    assert "1 clue with no slot" in puzzle.notices[0]


def test_the_limit_holds_after_unpacking():
    with pytest.raises(TooLargeError, match="Unpacked"):
        parse(zipped({"tiny.xml": JPZ + " " * MAX_PUZZLE_BYTES}))


def test_a_zip_that_understates_its_size_is_damaged():
    size = len(JPZ) + MAX_PUZZLE_BYTES
    data = zipped({"tiny.xml": JPZ.ljust(size)})
    with pytest.raises(PuzzleError, match="damaged"):
        parse(data.replace(size.to_bytes(4, "little"), len(JPZ).to_bytes(4, "little")))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (with_doctype('[<!ENTITY a "Tiny">]'), "Line 2: .* entities are not expanded"),
        (with_doctype('[<!ENTITY a SYSTEM "title.txt">]'), "entities are not expanded"),
        (with_doctype('SYSTEM "puzzle.dtd"'), "entity “a” is not expanded"),
        (JPZ.replace("</grid>", ""), "Line 17: The XML is broken: mismatched tag"),
        (JPZ.replace('x="4" y="3"', 'x="5" y="3"'), "x=5, y=3 is outside"),
        (JPZ.replace('width="4"', 'width="400"'), "the limit is 200"),
        (JPZ.replace("crossword>", "sudoku>"), "not a crossword but “sudoku”"),
        (JPZ.replace("</clues>", '<clue word="1"/>' * 99 + "</clues>"), "too many times"),
        ('<?xml version="1.0"?><svg/>', "not a .jpz"),
        (zipped({"[Content_Types].xml": "", "xl/a.xml": " " * 3**14}), "save it as text or CSV"),
        (zipped({"a.xml": JPZ, "b.xml": JPZ}), "holds 2 crosswords"),
        (zipped({"a.xml": JPZ}, ZIP_BZIP2), "other than Deflate"),
        (zipped({"a.xml": JPZ})[:-30], "damaged or cut short"),
    ],
    ids=range(13),
)
def test_what_is_refused(data, message):
    with pytest.raises(PuzzleError, match=message):
        parse(data)


@pytest.mark.parametrize(
    ("declared", "saved_as", "title"),
    [
        ("windows-1251", "utf-8", "Лодка"),
        ("windows-1251", "utf-16", "Лодка"),
        ("ISO-8859-1", "cp1252", "“Café”"),
        ("UTF-8", "cp1252", "“Café”"),
        ("UTF-16", "cp1252", "Café"),
        ("UTF-16", "cp1252", "Cafés"),
        ("unheard-of", "cp1252", "Café"),
    ],
)
def test_a_stale_declaration_of_the_encoding_does_no_harm(declared, saved_as, title):
    data = JPZ.replace("UTF-8", declared).replace("Tiny", title).encode(saved_as)
    assert parse(data).title == parse(zipped({"tiny.xml": data})).title == title


def test_credits_may_be_in_the_applets_settings():
    settings = "<applet-settings><title>Big</title><copyright>2020</copyright></applet-settings>"
    text = JPZ.replace("<rectangular-puzzle>", f"{settings}<rectangular-puzzle>")
    assert (parse(text).title, parse(text).copyright) == ("Tiny", "2020")
    assert parse(text.replace("Tiny", "")).title == "Big"


def test_a_clue_cell_is_a_given_letter_only_within_a_word():
    text = JPZ.replace('"R"', '"R" type="clue"').replace('"block"', '"clue" solution="Z"')
    puzzle = parse(text)
    assert (clues_of(puzzle), puzzle.givens) == (CLUES, {(1, 1): "R"})
    assert puzzle.answer[1] == "ART#"
