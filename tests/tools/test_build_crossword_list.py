import os

import pytest

from solvers import WordList
from solvers.printable import is_printable
from solvers.wordlist import DATA
from tools.build_crossword_list import PACKAGES, build
from tools.build_word_list import blocked_words
from tools.crossword_list.receipt import RECEIPT, receipt
from tools.crossword_list.sources import Sources

pytestmark = pytest.mark.slow


def test_neither_the_tool_nor_the_shipped_files_have_changed_since_it_ran():
    written = RECEIPT.read_text("ascii")
    assert receipt() == written, "run python -m tools.build_crossword_list"
    assert all(f"solvers/data/{path.name}\n" in written for path in DATA.glob("*.txt"))


@pytest.mark.thorough
def test_the_shipped_files_are_what_the_tool_builds():
    if not all(path.exists() for path in PACKAGES.values()) and not os.environ.get("CI"):
        pytest.skip(f"needs the sources: apt install {' '.join(PACKAGES)}")
    built = build(Sources(*PACKAGES.values()))
    assert set(built) == {path.name for path in DATA.glob("*.txt")}
    assert [name for name in built if built[name] != (DATA / name).read_text("ascii")] == []


def test_the_list_has_what_crosswords_are_made_of():
    words = WordList.for_crosswords()
    for word in ("OREO", "ERIE", "ASAP", "ICECREAM", "ATEUP", "NOIDEA", "OTTER", "EINSTEIN"):
        assert words.scores[word] >= 50, word
    assert all(word.isascii() and word.isalpha() and word.isupper() for word in words)
    assert len(words.scores) == len(words)


@pytest.mark.parametrize("word", ["CHASTISABLE", "ESTREPED", "CDL", "FORTYFOUR", "DEATHTOLL"])
def test_what_a_constructor_would_avoid_is_weak_or_missing(word):
    words = WordList.for_crosswords()
    assert word not in words or words.is_weak(word)


def test_what_is_unfit_for_breakfast_is_out_and_its_harmless_neighbours_in():
    words, blocked = WordList.for_crosswords(), blocked_words()
    assert [word for word in words if blocked.fullmatch(word.lower())] == []
    unfit = "PUKE PUKED SCROTUM HITLER RAPER BEWHORE COONASS WHITERACE SEXUALAROUSAL LIVERDISEASE"
    assert [word for word in unfit.split() if word in words] == []
    harmless = "ASSESS GRAPE COCKTAIL MOBYDICK ESSEX THERAPIST RACCOON PUSSYWILLOW"
    assert [word for word in harmless.split() if word not in words] == []


def test_letter_boxed_keeps_its_list_but_knows_what_not_to_print():
    assert ("PUKE" in WordList.default(), "OREO" in WordList.default()) == (True, False)
    assert (is_printable("PUKE"), is_printable("POKE")) == (False, True)
