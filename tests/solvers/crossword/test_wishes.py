"""`exclude`, `min_score` and `unlike`."""

from random import Random

import pytest

from solvers import PuzzleError, WordList, wordlist
from solvers.crossword import STRATEGIES, parse, solve
from tests.solvers.crossword.support import brute_force, random_autofill, scored
from tests.support.observers import Watcher

each_strategy = pytest.mark.parametrize("strategy", STRATEGIES)


@each_strategy
def test_excluding_agrees_with_brute_force(strategy):
    for seed in range(200):
        puzzle, words = random_autofill(seed)
        banned = Random(seed).choice(words)
        rest = [word for word in words if word != banned]
        options = {"strategy": strategy, "word_list": WordList({50: words}), "limit": 1000}
        result = solve(puzzle, exclude=[banned.lower()], **options)
        assert set(map(tuple, result.solutions)) == brute_force(puzzle, rest)
        assert result.exhaustive


@each_strategy
@pytest.mark.parametrize("typed", ["ice cream", "Ice-Cream", " ICECREAM\n", "ice\u2019cream"])
def test_a_word_is_excluded_however_it_is_typed(strategy, typed):
    words = WordList.parse("icecream\nsherbets")
    result = solve(parse("________"), strategy=strategy, word_list=words, exclude=iter([typed]))
    assert (result.grid, result.unique) == (["SHERBETS"], True)


@each_strategy
def test_given_words_and_fill_ins_are_not_subject_to_exclusion(strategy):
    options = {"strategy": strategy, "exclude": ["cat"]}
    words = WordList.parse("cat cow")
    assert solve(parse("CAT\n_##\n_##"), word_list=words, **options).grid == ["CAT", "O##", "W##"]
    assert solve(parse("___\n\ncat"), **options).grid == ["CAT"]


def test_a_reason_owns_up_to_the_exclusions_that_narrowed_the_list():
    puzzle, words = parse("C__"), WordList.parse("cat dog horse")
    reason = solve(puzzle, word_list=words, exclude=["cat", "horse", "emu"]).reason
    assert reason == (
        "No word fits 1 across, which reads C__. That is without CAT, which you excluded."
    )
    assert "excluded" not in solve(parse("X__"), word_list=words, exclude=["horse"]).reason


def test_neither_an_exclusion_nor_an_unlisted_word_has_the_list_indexed_again(monkeypatch):
    words = WordList.parse("cat cow cub")
    words.letter_index(3)
    monkeypatch.delattr(wordlist, "letter_index")
    result = solve(parse("CZZ\n_##\n_##"), word_list=words, exclude=["cat", "cow"])
    assert result.solutions == (["CZZ", "U##", "B##"],)


@each_strategy
def test_a_minimum_score_agrees_with_brute_force(strategy):
    for seed in range(200):
        (puzzle, words), random = random_autofill(seed), Random(seed)
        scores = {word: random.choice([10, 49.5, 50, 50, 60, 90]) for word in words}
        banned = random.choices(words, k=seed % 2)
        rest = [word for word in words if scores[word] >= 50 and word not in banned]
        options = {"strategy": strategy, "word_list": scored(scores), "limit": 1000}
        result = solve(puzzle, min_score=50, exclude=banned, **options)
        assert set(map(tuple, result.solutions)) == brute_force(puzzle, rest)
        assert result.exhaustive


@each_strategy
def test_a_given_word_may_score_less_than_the_minimum(strategy):
    words = scored({"COW": 60, "CUB": 30, "CAT": 20})
    result = solve(parse("CAT\n_##\n_##"), strategy=strategy, word_list=words, min_score=50)
    assert (result.grid, result.unique) == (["CAT", "O##", "W##"], True)


def test_a_reason_owns_up_to_the_minimum_score_if_that_narrowed_the_list():
    options = {"word_list": scored({"DOG": 60, "COW": 60, "CAT": 20}), "exclude": ["cow"]}
    assert solve(parse("C__"), min_score=50, **options).reason.endswith(
        "That is without COW, which you excluded, "
        "and without the words under the minimum score of 50."
    )
    assert "minimum" not in solve(parse("X__"), min_score=20, **options).reason


@each_strategy
def test_a_growing_list_of_grids_goes_through_every_fill(strategy):
    for seed in range(120):
        puzzle, words = random_autofill(seed)
        fills, seen = brute_force(puzzle, words), []
        options = {"strategy": strategy, "word_list": WordList({50: words}), "limit": 1}
        for _ in range(min(len(fills), 8)):
            grid = solve(puzzle, unlike=seen, **options).grid
            assert tuple(grid) in fills
            assert grid not in seen
            seen.append(grid)
        if fills:
            watcher = Watcher()
            last = solve(puzzle, unlike=sorted(fills), observer=watcher, **options)
            assert tuple(last.grid) in fills
            assert last.unique == (len(fills) == 1)
            assert watcher.steps[-1].state.fill == {at: word for at, word, _ in last.placements}


def test_a_grid_seen_before_is_not_shown_for_want_of_time(steady_clock):
    puzzle = parse("___\n###\n___\n\ncat cot")
    seen, statuses = ["CAT", "###", "COT"], set()
    for limit in range(40):
        result = solve(puzzle, strategy="backtrack", unlike=seen, time_limit=limit / 1000)
        statuses.add(result.status)
        assert result.status == "undecided" or result.grid != seen
    assert statuses == {"undecided", "solved"}


@pytest.mark.parametrize(
    "options",
    [
        {"exclude": "cat"},
        {"exclude": b"cat"},
        {"exclude": None},
        {"exclude": [1]},
        {"exclude": [["cat"]]},
        {"min_score": "50"},
        {"min_score": True},
        {"min_score": float("nan")},
        {"unlike": "CAT"},
        {"unlike": ["CAT", ["CAT"]]},
        {"unlike": [[1]]},
    ],
)
def test_what_would_be_misread_is_refused(options):
    with pytest.raises(PuzzleError):
        solve(parse("___"), **options)
