"""What makes one autofill better than another: scores, stems, and being new."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from solvers import WordList
from solvers.crossword import EXAMPLES, parse, solve
from solvers.crossword.checker import check
from solvers.crossword.stems import stems
from tests.solvers.crossword.support import brute_force, letters_in, scored, words_in
from tests.support.observers import Watcher

RING = "___\n_#_\n___"
MIDI = "___#___\n___#___\n_______\n##___##\n_______\n___#___\n___#___"


def shares_a_stem(words):
    return any(stems(first) & stems(second) for first, second in combinations(words, 2))


def random_scores(seed, letters, choices, count=9):
    random = Random(seed)
    words = random.sample(["".join(word) for word in product(letters, repeat=3)], count)
    return {word: random.choice(choices) for word in words}


def worst_first(puzzle, grid, scores):
    return sorted(scores[word] for word in words_in(puzzle, grid))


@pytest.mark.parametrize("choices", [(10, 30, 50, 70), (5, 28, 50), (3, 4e4, 9e9), (0.1, 0.9)])
def test_a_small_grid_gets_the_fill_whose_worst_words_are_best(choices):
    """These scores lie so far apart that no few better words make up for a worse one."""
    puzzle, solved = parse(RING), 0
    for seed in range(25):
        scores = random_scores(seed, "XQZ", choices)
        if fills := brute_force(puzzle, list(scores)):
            solved += 1
            grid = solve(puzzle, word_list=scored(scores), seed=seed, limit=1).grid
            ours = worst_first(puzzle, grid, scores)
            for rival in (worst_first(puzzle, fill, scores) for fill in fills):
                assert rival == ours or any(a > b for a, b in zip(ours, rival, strict=True))
                assert ours[0] >= rival[0] or choices[-1] not in (50, 70)
    assert solved > 15


def test_one_junk_word_is_worse_than_several_passable_ones():
    scores = {"AXB": 90, "AXC": 90, "BXD": 90, "CXD": 20, "EYF": 40, "EYG": 40, "FYH": 40}
    words = scored(scores | {"GYH": 40})
    for seed in range(5):
        assert solve(parse(RING), word_list=words, seed=seed).grid[0][0] == "E"


@pytest.mark.parametrize("scale", [1, 1e-6, 1e6])
def test_one_slot_goes_through_its_words_from_best_to_worst(scale):
    words = list(random_scores(0, "XQZJ", [1], count=30))
    word_list = scored({word: scale * (70 - rank / 3) for rank, word in enumerate(words)})
    seen = []
    for _ in words:
        seen.append(solve(parse("___"), word_list=word_list, unlike=seen, limit=1).grid)
    assert [grid[0] for grid in seen] == words


def test_another_fill_changes_most_entries_where_it_can():
    puzzle, could = parse(RING), 0
    for seed in range(30):
        scores = random_scores(seed, "XQZ", (40, 50, 60))
        options = {"word_list": scored(scores), "seed": seed, "limit": 1}
        if not (first := solve(puzzle, **options).grid):
            continue

        def kept(grid, first=first):
            return sum(map(str.__eq__, words_in(puzzle, first), words_in(puzzle, grid)))

        if min(map(kept, brute_force(puzzle, list(scores)))) < 2:
            could += 1
            assert kept(solve(puzzle, unlike=first, **options).grid) < 2
    assert could > 15


def test_another_fill_of_a_whole_grid_is_mostly_new_with_the_same_seed():
    puzzle = parse(MIDI)
    first = solve(puzzle, limit=1).grid
    other = solve(puzzle, limit=1, unlike=first).grid
    check(puzzle, other)
    kept = sum(map(str.__eq__, words_in(puzzle, first), words_in(puzzle, other)))
    assert kept < len(puzzle.slots) / 2


def test_shared_stems_come_last_and_no_fill_is_lost():
    forms = ["EAT", "EATS", "ATE", "TEA", "TEAS", "SEA", "SEAS", "SET", "SETS", "SAT", "EAST"]
    grids = ["____\n_###\n_###", "____\n####\n___#\n####\n___#", "____\n_##_\n_##_"]
    kinds = set()
    for seed in range(150):
        random = Random(seed)
        puzzle, words = parse(random.choice(grids)), random.sample(forms, random.randint(3, 7))
        word_list = scored({word: random.choice([20, 50, 80]) for word in words})
        result = solve(puzzle, word_list=word_list, seed=seed, limit=1000)
        fills = brute_force(puzzle, words)
        assert (set(map(tuple, result.solutions)), result.exhaustive) == (fills, True)
        assert result.unique == (len(fills) == 1 if fills else None)
        sharing = [shares_a_stem(words_in(puzzle, grid)) for grid in result.solutions]
        assert sharing == sorted(sharing)
        kinds.add(frozenset(sharing))
    assert len(kinds) == 4


def test_no_word_shares_a_stem_with_a_given_one_though_two_given_ones_may():
    puzzle = parse("EATS\n####\nEAT#\n####\n___#")
    words = scored({"ATE": 90, "EMU": 20})
    assert solve(puzzle, word_list=words).grid[-1] == "EMU#"


@pytest.mark.slow
def test_a_full_size_fill_is_polished_and_its_trace_ends_on_it():
    puzzle, watcher, words = parse(EXAMPLES["autofill"].text), Watcher(), WordList.for_crosswords()
    result = solve(puzzle, observer=watcher)
    for grid in result.solutions:
        check(puzzle, grid, words)
        assert not shares_a_stem(words_in(puzzle, grid))
    entries = words_in(puzzle, result.grid)
    assert sum(map(words.is_weak, entries)) < len(entries) / 10
    assert [word for _, word, _ in sorted(result.placements)] == entries
    assert watcher.steps[-1].state.fill == dict(enumerate(entries))
    improvements = [step for step in watcher.steps if step.note.startswith("Improve ")]
    assert 0 < len(improvements) < 100
    assert all(step.state.fill[step.state.slot] == step.state.word for step in improvements)
    assert solve(puzzle).placements == result.placements


def test_the_best_fill_so_far_stands_when_time_runs_out(steady_clock):
    puzzle, options, patient = parse(MIDI), {"word_list": WordList.default()}, Watcher()
    solve(puzzle, observer=patient, **options)
    first, _, *_ = (step for step in patient.steps if step.note.startswith("Improve "))
    hurried = Watcher()
    result = solve(puzzle, time_limit=first.stats.seconds, observer=hurried, **options)
    assert result.status == "solved"
    fill = dict(enumerate(words_in(puzzle, result.grid)))
    assert fill == first.state.fill == hurried.steps[-1].state.fill != patient.steps[-1].state.fill


def test_a_small_patch_of_a_full_grid_takes_little_effort(steady_clock):
    """On this clock a second is a thousand steps of the search."""
    blank = parse(MIDI)
    letters = letters_in(blank, solve(blank, limit=1).grid)
    puzzle = replace(blank, givens={cell: one for cell, one in letters.items() if cell >= (1, 0)})
    result = solve(puzzle, limit=1)
    check(puzzle, result.grid)
    assert result.stats.seconds < 2
