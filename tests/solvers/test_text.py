import pytest

from solvers import PuzzleError, TooLargeError
from solvers.text import Line, decode, read_json, split_fields, split_lines, split_title, upper

TEXT = "café au lait\nsecond line\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_give_one_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_odd_spaces_and_split_accents_are_made_plain():
    assert decode("cafe\u0301\xa0au\u200b lait") == "café au lait"


def test_binary_is_refused_with_its_line():
    with pytest.raises(PuzzleError, match=r"Line 2: .*U\+0003"):
        decode(b"fine\nPK\x03\x04")


def test_utf_16_without_its_mark_is_refused_with_the_cure():
    with pytest.raises(PuzzleError, match="in UTF-8"):
        decode(TEXT.encode("utf-16-le"))


def test_upper_case_keeps_one_character_for_each():
    assert upper("straße ﬁn café") == "STRAẞE ﬁN CAFÉ"


def test_fields_are_split_as_csv():
    assert split_fields(Line(1, 'a, "b, c" ,"say ""d""",'), ",") == ["a", "b, c", 'say "d"', ""]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("My board\n# from the box\nXXO", 2),
        ("Rows:\nXXO", 1),
        ("XXXO\nMy board", 0),
        ("ZQ\nXXO", 0),
    ],
)
def test_a_title_is_words_that_the_notation_cannot_use(text, title):
    lines = list(split_lines(text))
    assert split_title(lines, lambda line: set(line.text) <= set("XO"))[0] == lines[:title]


def test_size_is_checked_first():
    with pytest.raises(TooLargeError, match="2 MB"):
        decode(b"\x03" * 3_000_000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[" * 200_000, "nested"), ("9" * 10_000, "digits"), ('{\n"a" 1}', "Line 2")],
    ids=["nested", "digits", "broken"],
)
def test_bad_json_names_the_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_json(text)


def test_curly_quotes_are_syntax_only_when_they_must_be():
    assert read_json("{“a”: 1}")[0] == {"a": 1}
    assert read_json('{"a": "“b”"}')[0] == {"a": "“b”"}
