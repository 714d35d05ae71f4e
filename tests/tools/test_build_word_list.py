import os

import pytest

from solvers import WordList
from tools.build_word_list import (
    DEBIAN_SCOWL,
    VARIANT_SPELLINGS,
    WORD_LIST,
    blocked_words,
    build,
    recent_words,
)

SHIPPED = WORD_LIST.read_text("ascii")


@pytest.mark.slow
def test_the_shipped_list_is_what_the_tool_builds():
    if not DEBIAN_SCOWL.exists() and not os.environ.get("CI"):
        pytest.skip("needs SCOWL: apt install scowl")
    built = build(DEBIAN_SCOWL, recent_words())
    assert [path for path, text in built.items() if text != path.read_text("ascii")] == []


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
    built = build(tmp_path, ["cat", "podcat", "shit"])[WORD_LIST]
    assert WordList.parse(built).levels == {"CAFE": 10, "CAT": 10, "COLOUR": 20, "PODCAT": 75}


def test_a_spelling_is_ranked_lower_only_if_it_is_no_usual_one(tmp_path):
    (tmp_path / "american-words.35").write_text("bronco\ncheck\n")
    (tmp_path / "british-words.35").write_text("check\ncheque\n")
    (tmp_path / "variant_2-words.35").write_text("broncho\ncheck\n")
    (tmp_path / "variant_2-words.80").write_text("bronko\n")
    assert WordList.parse(build(tmp_path)[VARIANT_SPELLINGS]).levels == {
        "CHEQUE": 50,
        "BRONCHO": 70,
    }
