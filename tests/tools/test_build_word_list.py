import os

import pytest

from solvers import WordList
from tools.build_word_list import DEBIAN_SCOWL, ROOT, blocked_words, build

SHIPPED = (ROOT / "word_list.txt").read_text("ascii")


@pytest.mark.slow
def test_the_shipped_list_is_what_the_tool_builds():
    if not DEBIAN_SCOWL.exists() and not os.environ.get("CI"):
        pytest.skip("needs SCOWL: apt install scowl")
    is_same = build(DEBIAN_SCOWL) == SHIPPED  # pytest would take minutes to show the difference
    assert is_same


@pytest.mark.slow
def test_the_quick_loader_agrees_with_the_careful_one():
    assert list(WordList.default().levels.items()) == list(WordList.parse(SHIPPED).levels.items())


@pytest.mark.slow
def test_obscenities_are_out_and_their_harmless_neighbours_in():
    words, blocked = WordList.default(), blocked_words()
    assert not any(blocked.fullmatch(word.lower()) for word in words)
    assert not any(word in words for word in ("fuck", "bullshit", "faggot", "kike"))
    assert all(word in words for word in ("cocktail", "assess", "snigger", "spice", "raccoon"))


def test_building_strips_accents_drops_names_and_keeps_the_lowest_level(tmp_path):
    (tmp_path / "english-words.10").write_text("café\ncat\ncat's\nParis\nshit\n", "latin-1")
    (tmp_path / "british-words.20").write_text("cat\ncolour\n")
    assert WordList.parse(build(tmp_path)).levels == {"CAFE": 10, "CAT": 10, "COLOUR": 20}
