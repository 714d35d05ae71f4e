from dataclasses import replace

import pytest

from solvers import WordList
from solvers.crossword import STRATEGIES, from_json, parse, solve, to_json
from solvers.crossword.checker import check
from tests.solvers.crossword.support import DATA, brute_force, random_puzzle
from tests.support.observers import Cancelled, Watcher

each_strategy = pytest.mark.parametrize("strategy", STRATEGIES)


@each_strategy
def test_a_seed_fixes_the_fill_and_another_changes_it(strategy):
    puzzle = parse("____\n_###\n_###")
    fills = [solve(puzzle, strategy=strategy, seed=seed).grid for seed in (0, 0, 1, 2, 3, 4, 5)]
    assert fills[0] == fills[1]
    assert len(set(map(tuple, fills))) == 6


@pytest.mark.slow
@each_strategy
def test_verdicts_agree_with_brute_force(strategy):
    for seed in range(400):
        listed = random_puzzle(seed)
        words = sorted(set(listed.words))
        word_list = WordList({10: words[:1], 40: words[1:3], 80: words[3:]})
        puzzle = replace(listed, words=(), givens={})
        result = solve(puzzle, strategy=strategy, word_list=word_list, seed=seed, limit=1000)
        assert set(map(tuple, result.solutions)) == brute_force(puzzle, words)
        assert result.exhaustive


@each_strategy
def test_no_word_is_used_twice(strategy):
    puzzle = parse("___\n###\n___")
    result = solve(puzzle, strategy=strategy, word_list=WordList.parse("cat\nhorse"))
    assert result.status == "impossible"


def test_given_letters_stay_and_a_given_word_need_not_be_known():
    puzzle = parse("ZZTOP\n_###_\n_###_\n_###Y")
    result = solve(puzzle)
    assert (result.grid[0], result.grid[3][4]) == ("ZZTOP", "Y")
    check(puzzle, result.grid)


def test_scores_decide_between_fills():
    puzzle = parse("___\n_##\n_##", words="dog;5\ndig;5\ncat;90\ncow;90\nbat;20\nbee;20\nox;99")
    assert (puzzle.words, from_json(to_json(puzzle))) == ((), puzzle)
    for seed in range(10):
        assert {word for _, word, _ in solve(puzzle, seed=seed).placements} == {"CAT", "COW"}


def test_a_long_words_file_is_a_dictionary():
    words = WordList.default().by_length[4][:3000]
    puzzle = parse("____\n_##_\n_##_\n____", words="\n".join(words))
    assert puzzle.words == ()
    assert "dictionary" in puzzle.notices[0]
    assert {word for _, word, _ in solve(puzzle).placements} <= set(words)


def test_a_slot_longer_than_any_word_is_impossible():
    assert "no such words" in solve(parse("_" * 60)).reason


@each_strategy
def test_a_hard_grid_obeys_the_clock_and_cancel(strategy, steady_clock):
    puzzle = parse((DATA / "autofill" / "15x15_wide_open.txt").read_bytes())
    assert solve(puzzle, strategy=strategy, time_limit=0.02).status == "undecided"
    with pytest.raises(Cancelled):
        solve(puzzle, strategy=strategy, observer=Watcher(tracing=False, stop_after=1))


@each_strategy
def test_another_fill_differs_unless_there_is_no_other(strategy):
    puzzle, options = parse("___\n_##\n_##"), {"strategy": strategy}
    for seed in range(5):
        options |= {"seed": seed, "word_list": WordList.parse("cat cow dog")}
        first = solve(puzzle, **options).grid
        other = solve(puzzle, unlike=first, **options)
        assert other.grid != first
        check(puzzle, other.grid, options["word_list"])
        assert other.placements[0].word in ("CAT", "COW")
        assert (
            puzzle.draw(puzzle.letters_of({at: word for at, word, _ in other.placements}))
            == other.grid
        )
    only = solve(parse("___"), strategy=strategy, word_list=WordList.parse("cat"), unlike=["CAT"])
    assert (only.grid, only.unique) == (["CAT"], True)
