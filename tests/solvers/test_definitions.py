import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from solvers import WordList, define
from tests.support.server import ROOT


def headings(word):
    return list(dict.fromkeys(line.partition(": ")[0] for line in define(word)))


def test_a_definition_names_the_word_and_its_part_of_speech_and_has_no_example():
    assert define("oboe")[0].startswith("oboe (noun): a slender double-reed instrument")
    assert define("quickly")[0] == "quickly (adverb): with rapid movements"


@pytest.mark.parametrize(
    ("plain", "others"),
    [
        ("cafe", ["CAFE", "  Café\n", "cafe\u0301"]),
        ("ICECREAM", ["ice cream", "Ice-Cream"]),
        ("OCLOCK", ["o'clock", "o’clock"]),
        ("amoeba", ["amœba"]),
    ],
)
def test_spellings_of_one_word(plain, others):
    assert define(plain)
    assert {define(other) for other in others} == {define(plain)}


@pytest.mark.parametrize(
    "text",
    ["", " ", "-", "qzxv", "zzzzzzzz", "00000", "c@t", "cat\0", "кот", "\ud800", "a" * 10**6],
    ids=lambda text: ascii(text[:9]),
)
def test_nonsense_has_none(text):
    assert define(text) == ()


@pytest.mark.parametrize(
    ("word", "heading"),
    [
        ("MILESTONES", "plural of milestone (noun)"),
        ("GEESE", "plural of goose (noun)"),
        ("FIREMEN", "plural of fireman (noun)"),
        ("RAN", "past form of run (verb)"),
        ("PURIFIED", "past form of purify (verb)"),
        ("HAPPIEST", "superlative of happy (adjective)"),
        ("STOPPING", "present participle of stop (verb)"),
        ("GAVEUP", "past form of give up (verb)"),
        ("FIREENGINES", "plural of fire engine (noun)"),
        ("ZOMBIFIED", "from zombie (noun) + -ify"),
        ("REPACKAGES", "from re- + package (verb)"),
    ],
)
def test_a_form_leads_back_to_its_base(word, heading):
    assert headings(word)[0] == heading


def test_no_false_trails():
    trails = """
        butter:but news:new his:hi was:WA has:ha its:IT offer:off forest:fore seed:see feed:fee
        singed:sing singing:singe dying:dye skiing:sky species:specie taxes:taxis hoping:hop
    """
    pairs = [pair.split(":") for pair in trails.split()]
    assert [word for word, base in pairs if f" of {base} (" in "".join(headings(word))] == []


def test_a_word_that_is_several_shows_each():
    assert {"saw (noun)", "past form of see (verb)"} <= set(headings("SAW"))
    assert {"plural of leaf (noun)", "present tense of leave (verb)"} <= set(headings("LEAVES"))
    assert {"plural of axe (noun)", "plural of axis (noun)"} <= set(headings("AXES"))


def test_the_ordinary_sense_comes_first():
    assert headings("CHINA") == ["china (noun)", "China (noun)"]
    assert headings("ERIE") == ["Erie (noun)"]
    assert "rodent" in define("beaver")[0]


def test_a_harmless_word_has_no_coarse_sense_and_a_slur_is_called_one():
    coarse = {"taco": "Mexican descent", "tart": "sexual", "frog": "French", "screw": "sexual"}
    for word, sign in coarse.items():
        assert define(word)
        assert sign not in "".join(define(word))
    assert headings("paleface") == ["paleface (noun, offensive)"]


def test_common_words_have_a_few_short_definitions_from_any_thread():
    words = WordList.default().by_level[20][::40]
    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(define, words))
    assert found == list(map(define, words))
    assert sum(map(bool, found)) > 0.95 * len(words)
    assert max(map(len, found)) <= 5
    assert max(len(line) for lines in found for line in lines) < 240


def test_nothing_is_opened_until_it_is_asked_for():
    script = """if True:
        import sys
        opened = []
        sys.addaudithook(lambda event, about: event == "open" and opened.append(str(about[0])))
        import solvers
        for _ in range(2):
            print(sum(path.endswith("definitions.zip") for path in opened))
            solvers.define("otter")
    """
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.split() == ["0", "1"]
