from random import Random

import pytest

from solvers import PuzzleError
from solvers.crossword import (
    EXAMPLES,
    check_entries,
    fitting_words,
    hint,
    parse,
    place,
    review,
)
from tests.solvers.crossword.support import (
    SAMPLE,
    SAMPLE_GRID,
    brute_force,
    generated,
    letters_in,
    random_puzzle,
)
from tests.support.observers import Cancelled, Watcher

PUZZLE = parse(SAMPLE)
PAIR = parse("___\n###\n___\n\ncat dog")


def test_placing_a_word_strikes_it_off():
    state = review(PUZZLE, place(PUZZLE, {}, 0, "plush"))
    assert (state.fill, state.used, state.conflicts, state.won) == ({0: "PLUSH"}, {3}, (), False)


def test_a_full_and_right_grid_wins():
    assert review(PUZZLE, letters_in(PUZZLE, SAMPLE_GRID)).won


def test_a_repeated_word_is_struck_off_once_for_each_use():
    puzzle = parse("___\n###\n___\n\ncat cat")
    entries = place(puzzle, {}, 0, "cat")
    assert review(puzzle, entries).used == {0}
    assert fitting_words(puzzle, entries, 1, 9) == ["CAT"]


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ({(0, 0): "x"}, "No listed word fits 1 across: X__."),
        (
            {**place(PAIR, {}, 0, "cat"), (2, 0): "c"},
            "Every word that fits 2 across is used elsewhere.",
        ),
        (
            place(PAIR, place(PAIR, {}, 0, "cat"), 1, "cat"),
            "CAT is at 1 across and 2 across, but may be used only once.",
        ),
    ],
)
def test_conflicts(entries, reason):
    state = review(PAIR, entries)
    assert ([conflict.reason for conflict in state.conflicts], state.won) == ([reason], False)


def test_fitting_words_agree_with_the_letters_and_are_unused():
    assert fitting_words(PUZZLE, {}, 0, 2) == ["ARRAY", "FRAIL"]
    assert fitting_words(PUZZLE, place(PUZZLE, {}, 2, "frail"), 0, 9) == ["PLUSH"]
    assert fitting_words(PAIR, place(PAIR, {}, 0, "cat"), 1, 9) == ["DOG"]


def test_a_player_may_write_a_real_word_that_an_autofill_would_not():
    puzzle = parse("PUK_")
    assert review(puzzle, {(0, 3): "e"}).won
    assert "PUKE" not in fitting_words(puzzle, {}, 0)
    assert not review(puzzle, {(0, 3): "x"}).won


def test_a_grid_without_words_is_judged_by_the_dictionary():
    puzzle = parse("Q___")
    assert review(puzzle, place(puzzle, {}, 0, "quiz")).won
    assert review(puzzle, {(0, 1): "x"}).conflicts
    assert "QUIT" in fitting_words(puzzle, {}, 0, 5)


@pytest.mark.parametrize(("slot", "word"), [(0, "quite"), (0, "suit"), (1, "quit"), (0, "q#it")])
def test_a_word_that_cannot_be_written_is_refused(slot, word):
    with pytest.raises(PuzzleError):
        place(parse("Q___"), {}, slot, word)


@pytest.mark.slow
def test_check_agrees_with_brute_force():
    mistaken = 0
    for seed in range(500):
        puzzle, random = random_puzzle(seed), Random(seed)
        free = [cell for cell in puzzle.cells if cell not in puzzle.givens]
        entries = {cell: random.choice("AB") for cell in free if random.random() < 0.4}
        answers = [letters_in(puzzle, grid).items() for grid in brute_force(puzzle)]
        verdict = check_entries(puzzle, entries)
        assert verdict.completable == any(entries.items() <= answer for answer in answers)
        if answers and not verdict.completable:
            mistaken += 1
            kept = {item for item in entries.items() if item[0] not in verdict.wrong}
            possible = [answer for answer in answers if kept <= answer]
            assert possible
            assert not any((c, entries[c]) in answer for c in verdict.wrong for answer in possible)
    assert mistaken > 50


@pytest.mark.slow
def test_hints_lead_to_a_solution_and_say_truly_whether_they_are_forced():
    for seed in range(300):
        puzzle, entries = random_puzzle(seed), {}
        answers = [letters_in(puzzle, grid) for grid in brute_force(puzzle)]
        while (tip := hint(puzzle, entries)).word:
            agreeing = [it for it in answers if puzzle.slots[tip.slot].pattern(it) == tip.word]
            assert tip.forced == (agreeing == answers)
            entries, answers = place(puzzle, entries, tip.slot, tip.word), agreeing
        assert review(puzzle, entries).won == bool(answers)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SAMPLE, "it is the only word left that has 4 letters"),
        ("C__\n###\n___\n\ncat dog", "it is the only word left that fits C__"),
        ("C__#C__#___\n\ncat cow dog", "it fits no other open slot"),
        (EXAMPLES["words"].text, "each leads to a clash"),
        ("___\n###\n___\n\ncat dog", "leads to a solution"),
    ],
)
def test_a_hint_gives_the_plainest_reason(text, reason):
    assert reason in hint(parse(text), {}).reason


def test_a_hint_points_out_a_mistake():
    tip = hint(PUZZLE, {(4, 0): "P", (0, 1): "X"})
    assert (tip.word, tip.wrong) == (None, ((0, 1),))


def test_help_obeys_the_clock_and_cancel(steady_clock):
    hard = generated("h05")
    assert check_entries(hard, {}, time_limit=0.05).completable is None
    assert "Time ran out" in hint(hard, {}, time_limit=0.05).reason
    for help_ in (check_entries, hint):
        with pytest.raises(Cancelled):
            help_(hard, {}, observer=Watcher(tracing=False, stop_after=1))


def test_one_slip_is_found_in_a_full_autofill():
    puzzle = parse("_____\n_#_#_\n_____")
    entries = letters_in(puzzle, ["CHAIR", "A#C#U", "TQTAN"])
    assert check_entries(puzzle, entries).wrong == ((2, 1),)
