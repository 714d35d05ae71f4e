import os
import subprocess
import sys
from itertools import combinations
from math import inf
from random import Random

import pytest

from solvers import PuzzleError, TooLargeError
from solvers.crossword import find_slots, from_json, lay_out, read_word_list, solve, to_json
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.worksheet import arranging, starters
from solvers.crossword.worksheet.hitting_set import fewest_hitting
from tests.solvers.crossword.worksheet import judge
from tests.support.observers import Cancelled, Watcher
from tests.support.server import ROOT

FARM = "tractor barn chicken harvest meadow fence orchard stable wheat shepherd goose plough"


@pytest.fixture
def hurried(monkeypatch):
    """The rules hold at any effort."""
    monkeypatch.setattr(arranging, "_USUAL_EFFORT", 20_000)
    monkeypatch.setattr(arranging, "_LEAST_EFFORT", 500)


def random_words(seed, count, alphabet, lengths):
    random, words = Random(seed), {}
    while len(words) < count:
        words["".join(random.choices(alphabet, k=random.choice(lengths)))] = None
    return list(words)


def checked(words, seed=0):
    puzzle = lay_out("\n".join(words), seed)
    judge.check(puzzle, words)
    result = solve(puzzle)
    assert (result.unique, tuple(result.grid)) == (True, puzzle.answer)
    return puzzle


def test_a_list_becomes_a_compact_sheet():
    words = FARM.upper().split()
    puzzle = checked(words)
    assert puzzle.words == tuple(sorted(words, key=lambda word: (len(word), word)))
    assert puzzle.slots == find_slots(puzzle.answer)
    assert (puzzle.format, puzzle.clues, puzzle.notices) == ("worksheet", (), ())
    assert puzzle.rows * puzzle.columns < 2 * len("".join(words))
    assert 3 / 4 <= puzzle.rows / puzzle.columns <= 4 / 3


def test_clues_spellings_and_the_title_are_kept():
    clues = {"ICECREAM": "It’s “cold”: a ___, <b>sweet</b>", "CAFÉ": "#1 for tea", "CAT": "pet"}
    text = "Week 3 words\nIce cream: {ICECREAM}\ncafé: {CAFÉ}\ncat: {CAT}".format(**clues)
    puzzle = lay_out(text)
    letters = judge.letters_of(puzzle.answer)
    assert puzzle.clues == tuple(clues[slot.pattern(letters)] for slot in puzzle.slots)
    assert (puzzle.title, puzzle.spellings) == ("Week 3 words", {"ICECREAM": "ICE CREAM"})
    saved = from_json(to_json(puzzle))
    assert (saved, saved.answer, saved.notices) == (puzzle, puzzle.answer, puzzle.notices)


def test_only_words_without_clues_need_starters():
    assert len(lay_out("cat\ncot").givens) == 1
    assert lay_out("cat: pet\ncot: bed").givens == lay_out("cat: pet\ncot").givens == {}
    puzzle = lay_out("xaaax: odd\nxyz\nxzy")
    assert puzzle.notes == "Words without a clue: XYZ, XZY"
    assert sorted(puzzle.clues) == ["", "", "odd"]
    assert len(puzzle.givens) == 1
    assert "XYZ and XZY" in puzzle.notices[-1]


def test_each_word_left_out_is_named_with_its_reason():
    puzzle = lay_out("ab\nac\nad\nI\nzz\nxy\nyw\nAT&T\nab")
    assert len(puzzle.words) == 2
    (unplaced,) = {"AB", "AC", "AD"} - set(puzzle.words)
    assert puzzle.notices == (
        "Left out, for not being a word or short phrase of letters and digits: “AT&T”.",
        "Listed more than once, and used once: AB.",
        "Left out, as a word needs two letters or more: I.",
        "Left out, for sharing no letter with any other word: ZZ.",
        "Left out, for sharing letters only with words outside the main group: XY and YW.",
        f"Left out, as no place was found in this layout: {unplaced}.",
    )


def test_all_words_are_placed_whenever_some_layout_holds_them(sampled):
    for seed in sampled(range(60)):
        words = random_words(seed, 3 + seed % 3, "ABCDEFG", (2, 3, 3, 4))
        if not any(set(one) & set(other) for one, other in combinations(words, 2)):
            with pytest.raises(PuzzleError, match="share a letter"):
                checked(words, seed)
        else:
            is_whole = len(checked(words, seed).words) == len(words)
            assert is_whole == bool(judge.layouts(words)), seed


@pytest.mark.parametrize("seed", range(12))
def test_no_word_is_left_out_that_could_join(hurried, seed):
    words = random_words(seed, 14, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: 6 + seed], (2, 2, 3))
    puzzle = checked(words, seed)
    letters = judge.letters_of(puzzle.answer)
    for word in set(words) - set(puzzle.words):
        assert not any(judge.extensions(letters, word))


def test_words_with_a_single_possible_crossing_get_it(hurried):
    words = [*FARM.upper().split(), "ANT1EL2OPE", "7717", "8828", "SE3T", "399"]
    assert len(checked(words).words) == len(words)


def test_a_very_long_word_does_not_stretch_the_others_into_a_square(hurried):
    puzzle = checked(["PNEUMONOULTRAMICROSCOPICSILICOVOLCANOCONIOSIS", *FARM.upper().split()])
    assert min(puzzle.rows, puzzle.columns) < 15


def test_a_chain_gets_the_room_that_it_needs(hurried):
    words = ["".join(chr(0x4E00 + 3 * link + at) for at in range(4)) for link in range(30)]
    assert len(checked(words).words) == len(words)


@pytest.mark.parametrize("seed", range(15))
def test_no_fewer_starters_would_do(hurried, seed):
    puzzle = checked(random_words(seed, 6, "ABC", (3,)), seed)
    assert len(puzzle.givens) == judge.fewest_starters(puzzle)


def test_a_proof_that_is_too_hard_gets_more_starters(hurried, monkeypatch):
    monkeypatch.setattr(starters, "_EFFORT_FOR_A_PROOF", 400)
    monkeypatch.setattr(starters, "_EFFORT_FOR_TAKING_BACK", 5000)
    assert checked(random_words(0, 30, "01", (6,))).givens


@pytest.mark.parametrize("seed", range(20))
def test_a_hitting_set_is_the_smallest(seed):
    random = Random(seed)
    sets = [sum(1 << bit for bit in random.sample(range(12), 3)) for _ in range(seed + 1)]
    choices = (combinations([1 << bit for bit in range(12)], size) for size in range(13))
    smallest = next(one for size in choices for one in size if all(sum(one) & s for s in sets))
    found = fewest_hitting(sets, CrosswordSearch(inf))
    assert all(found & one for one in sets)
    assert found.bit_count() == len(smallest)


@pytest.mark.parametrize(
    "text",
    [
        "CAT TIGER RAT",
        pytest.param("CAT DOG GOAT TOAD HORSE", marks=pytest.mark.thorough),
        "PEAR APPLE GRAPE",
    ],
)
def test_seeds_run_through_a_short_list_s_layouts_and_their_mirror_images(text):
    possible = 2 * len(judge.layouts(text.split()))
    assert len({lay_out(text, seed).answer for seed in range(8)}) == min(8, possible)


def test_each_seed_gives_another_layout(hurried):
    assert len({lay_out(FARM, seed).answer for seed in range(-1, 5)}) == 6


def test_a_seed_gives_the_same_sheet_in_every_process():
    text = " ".join(random_words(0, 7, "ABCD", (3, 4)))
    script = f"from solvers.crossword import *; print(to_json(lay_out({text!r}, 3)))"
    for hash_seed in "12":
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT)
        assert printed.decode().strip() == to_json(lay_out(text, 3))


def test_an_observer_can_cancel():
    with pytest.raises(Cancelled):
        lay_out("\n".join(random_words(0, 300, "ABCDEFGH", (7,))), observer=Watcher(stop_after=1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "alphabet", "lengths"), [(300, "ETAOINSHRDLU", range(3, 12)), (40, "01", (7,))]
)
def test_long_lists_are_placed_whole(hurried, count, alphabet, lengths):
    puzzle = checked(random_words(0, count, alphabet, lengths))
    assert len(puzzle.words) == count
    assert from_json(to_json(puzzle)) == puzzle


@pytest.mark.parametrize("read", [lay_out, read_word_list])
@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        (" \n", PuzzleError, "empty"),
        ("cat\nCAT", PuzzleError, "has only one"),
        ("a b c", PuzzleError, "has none"),
        ("cat\ndog", PuzzleError, "No two of these words share a letter"),
        ("cat\n" + "a" * 51, TooLargeError, "Line 2: .* the limit is 50"),
        (" ".join(map(str, range(100, 401))), TooLargeError, "300 words"),
        ("word\n" * 400_000, TooLargeError, "300 words"),
        ("cat," * 20_000, TooLargeError, "300 words"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause(read, text, error, cause):
    with pytest.raises(error, match=cause):
        read(text)


def test_a_seed_is_a_whole_number():
    with pytest.raises(PuzzleError, match="whole number"):
        lay_out(FARM, "1")
