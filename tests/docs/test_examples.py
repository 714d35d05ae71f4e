"""Every command and example in the manual runs."""

import doctest
import re

import pytest

from solvers import WordList, crossword, letterboxed, peg
from tests.docs.pages import (
    BLOCKS,
    COMMANDS,
    PAGES,
    SPANS,
    blocks,
    doc,
    in_backticks,
    section,
    table,
)
from tests.docs.shell import Shell

MARKS = {
    "curl": pytest.mark.slow,
    **dict.fromkeys(["python3", "pip", "/opt/unpuzzle/bin/pip"], pytest.mark.thorough),
}
ADDRESSES = [span for span in SPANS if re.match("/(?!etc/|opt/)", span)]


def examples(page, heading):
    """Each text in the second column of a table of forms, with the rest of its row."""
    rows = table(section(page, heading), "Form")
    return [(text, *rest) for _, texts, *rest in rows for text in in_backticks(texts)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_block_is_of_a_kind_that_is_run(page):
    own = [block for block in BLOCKS if block.page == page.name]
    assert len(re.findall("```|~~~", page.read_text("utf-8"))) == 2 * len(own)
    for block in own:
        if block.language in ("text", "json"):
            assert any(block.file_name in command.words for command in COMMANDS), block
        else:
            assert block.language in ("python", "console", "sh", "ini", "nginx"), block


@pytest.mark.parametrize("block", blocks("python"), ids=lambda block: block.page)
def test_python(block):
    test = doctest.DocTestParser().get_doctest(block.text, {}, block.page, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > failed == 0


@pytest.mark.parametrize(
    "command",
    [pytest.param(one, id=one.line[:60], marks=MARKS.get(one.words[0], ())) for one in COMMANDS],
)
def test_command(command, request, tmp_path, capsys, monkeypatch):
    printed = Shell(request, tmp_path, capsys, monkeypatch).run(*command.words)
    trimmed = "\n".join(line.rstrip() for line in printed.splitlines())
    shown = ".*".join(map(re.escape, command.output.rstrip("\n").split("…")))
    assert re.fullmatch(shown, trimmed, re.DOTALL), printed


@pytest.mark.parametrize("address", ADDRESSES)
def test_address(server, address):
    assert server.http.get(address).status_code == 200


def test_letter_boxes():
    *same, (other,) = examples("using.md", "Letter boxes")
    assert {letterboxed.parse(text).sides for (text,) in same} == {("TAE", "NIH", "OMK", "LYS")}
    assert letterboxed.parse(other).sides == tuple(other.upper().split())


def test_peg_boards():
    *same, (triangle,) = examples("using.md", "Peg boards")
    assert {peg.parse(text).to_text() for (text,) in same} == {"XXOX\nOOOO"}
    assert peg.parse(triangle).board.lattice == "triangle"


@pytest.mark.parametrize(("text", "words"), examples("using.md", "Word lists"))
def test_word_lists(text, words):
    assert ", ".join(WordList.parse(text)) == words


@pytest.mark.parametrize(("text", "words"), examples("teaching.md", "Worksheets"))
def test_worksheet_lists(text, words):
    if words == "CAT":  # a worksheet needs a second word, which is written in the same way
        text += "\n" + text.replace("cat", "tan")
    entries = crossword.read_word_list(text).entries
    assert ", ".join(entry.word for entry in entries if entry.word != "TAN") == words


def test_scores():
    scores = WordList.for_crosswords().scores
    for band, _, words in table(doc("using.md"), "Score"):
        numbers = list(map(int, re.findall(r"\d+", band)))
        allowed = range(*numbers) if band.startswith("Under") else numbers
        assert [word for word in words.split(", ") if scores[word] not in allowed] == []
