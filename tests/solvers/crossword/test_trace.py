import pytest

from solvers.crossword import EXAMPLES, STRATEGIES, parse, solve
from tests.solvers.crossword.support import generated, random_puzzle
from tests.support.observers import Watcher


def traced(puzzle, **options):
    watcher = Watcher()
    return solve(puzzle, observer=watcher, **options), watcher.steps


@pytest.mark.slow
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_step_shows_what_it_says(strategy):
    seen = set()
    for seed in range(300):
        result, steps = traced(random_puzzle(seed), strategy=strategy)
        for step in steps:
            seen.add(step.action)
            fill, slot, word = step.state.fill, step.state.slot, step.state.word
            assert fill[slot] == word if step.action == "try" else slot not in fill or not word
            assert step.depth >= 0
        if result.status == "solved":
            assert steps[-1].state.fill == {slot: word for slot, word, _ in result.placements}
    assert seen == {"try", "reject", "undo"}


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_tracing_changes_nothing(strategy):
    puzzle = parse(EXAMPLES["numbers"].text)
    (watched, _), plain = traced(puzzle, strategy=strategy), solve(puzzle, strategy=strategy)
    assert watched.placements == plain.placements
    assert watched.stats.guesses == plain.stats.guesses


def test_backtracking_names_the_clash_and_counts_exactly():
    result, steps = traced(parse(EXAMPLES["undoing"].text), strategy="backtrack")
    assert [step.note for step in steps[:3]] == [
        "Try ARENA at 1 across",
        "Try AWARD at 1 down",
        "ADDED at 2 down clashes with ARENA at 1 across",
    ]
    actions = [step.action for step in steps]
    assert "undo" in actions[:10]
    assert (actions.count("try"), actions.count("undo")) == (
        result.stats.guesses,
        result.stats.backtracks,
    )


def test_the_guesses_that_stand_are_the_ones_in_the_solution():
    result, steps = traced(generated("h02"))
    standing = sum(not placement.forced for placement in result.placements)
    assert result.stats.guesses - result.stats.backtracks == standing > 0
    assert any(" leaves no word for " in step.note for step in steps)


def test_an_autofill_can_be_watched():
    result, steps = traced(parse(EXAMPLES["autofill"].text))
    assert result.status == "solved"
    assert steps[0].note.startswith("Guess ")
    assert min(step.depth for step in steps) >= 0
