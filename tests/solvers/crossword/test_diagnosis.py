from dataclasses import replace
from random import Random

import pytest

from solvers.crossword import EXAMPLES, STRATEGIES, parse, solve
from tests.solvers.crossword.support import SAMPLE, generated


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_too_few_words_of_a_length(strategy):
    result = solve(parse(SAMPLE.replace("frail", "fraill")), strategy=strategy)
    assert result.reason.startswith("There are 3 slots of 5 letters, but 2 such words.")
    assert "FRAILL" in result.reason
    assert result.conflict


def test_given_letters_that_no_word_fits():
    result = solve(parse("Z__\n_##\n_##\n\ncat cow"))
    assert result.reason == "No word fits 1 across, which reads Z__."
    assert result.conflict == ((0, 0), (0, 1), (0, 2))


def test_a_crossing_that_no_words_fit():
    result = solve(parse("____\n_###\n_###\n\nbats cow"))
    assert result.reason.startswith("No words for 1 across and 1 down agree")
    assert result.conflict == ((0, 0),)


@pytest.mark.parametrize("name", ["words", "numbers"])
def test_any_typo_at_a_crossing_is_named_and_marked(name):
    puzzle = parse(EXAMPLES[name].text)
    for slot, word, _ in solve(puzzle).placements:
        cells = puzzle.slots[slot].cells
        at = Random(slot).choice([at for at, c in enumerate(cells) if len(puzzle.slots_at[c]) > 1])
        typo = f"{word[:at]}Q{word[at + 1 :]}"
        words = tuple(typo if other == word else other for other in puzzle.words)
        result = solve(replace(puzzle, words=words))
        assert typo in result.reason
        assert result.conflict == (cells[at],)


@pytest.mark.slow
def test_a_word_that_does_not_belong_is_found_in_a_hard_puzzle():
    assert "BOYCOTT" in solve(generated("u1")).reason
