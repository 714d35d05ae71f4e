import re
from dataclasses import replace
from math import inf
from random import Random

import pytest

from solvers.crossword import EXAMPLES, KINDS, STRATEGIES, generate, hints, parse, solve
from solvers.crossword.fast import diagnosis
from tests.solvers.crossword.damage import DAMAGE, damaged
from tests.solvers.crossword.support import SAMPLE, generated
from tests.support.observers import Cancelled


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


def named_in(reason):
    return set(re.findall(r"\w+", reason))


def reason_with(right, wrong):
    return solve(parse(EXAMPLES["words"].text.replace(right, wrong))).reason


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_two_typos_are_named_and_marked(strategy):
    text = EXAMPLES["words"].text.replace("PASTE", "QASTE").replace("RICHER", "RIQHER")
    result = solve(parse(text), strategy=strategy)
    assert {"QASTE", "RIQHER"} <= named_in(result.reason)
    assert result.reason.count("Check the spelling") == len(result.conflict) == 2


def test_two_typos_across_one_word_are_both_named():
    result = solve(parse("_____\n_###_\n_###_\n_####\n\nplant, boat, sea"))
    assert result.reason.endswith("Check the spelling of PLANT, BOAT and SEA.")
    assert result.conflict == ((0, 0), (0, 4))


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ("GOT, TEA", "GOTTEA", "A comma may be missing between GOT and TEA."),
        ("ASIDE, EVENS", "ASIDEEVENS", "A comma may be missing between ASIDE and EVENS."),
        ("HEADING", "HEAD, ING", "They may be one word, HEADING."),
        ("ACTUALLY", "ACTUALY", "left over is ACTUALY. It may have lost a letter."),
        ("BEGINS", "BEGINNS", "left over is BEGINNS. It may have a letter too many."),
    ],
)
def test_a_slip_in_a_words_length_is_explained(right, wrong, advice):
    assert advice in reason_with(right, wrong)


def test_a_missed_comma_that_is_read_as_a_phrase():
    text = EXAMPLES["words"].text.replace("GOT, TEA", "GOT TEA")
    reason = solve(parse(text, reading="no-title,phrases")).reason
    assert "A comma may be missing between GOT and TEA." in reason


def test_words_that_explain_it_equally_well_are_named_too():
    reason = solve(parse(EXAMPLES["starter"].text.replace("planet", "plant"))).reason
    assert {"PLANT", "PIANO"} <= named_in(reason)


def test_typos_are_found_among_repeated_and_spare_words():
    grid = "___#___#___\n_###_###_##\n_###_###_##"
    named = named_in(solve(parse(f"{grid}\n\ncat cat dog xig pen qun zebra")).reason)
    assert {"XIG", "QUN"} <= named
    assert not {"CAT", "ZEBRA"} & named


def test_another_grids_list_gets_no_word_blamed():
    puzzle = parse(EXAMPLES["words"].text)
    anagrams = tuple("".join(sorted(word)) for word in puzzle.words)
    assert not named_in(solve(replace(puzzle, words=anagrams)).reason) & set(anagrams)


@pytest.mark.slow
@pytest.mark.parametrize("kind", DAMAGE)
def test_damaged_words_are_named(kind, sampled):
    """Now and then, fewer changes to other words would do as well, and those are named."""
    puzzles = [parse(EXAMPLES[key].text) for key in ("words", "numbers")]
    puzzles += [generate(0, size, one) for size in (9, 13) for one in KINDS]
    named = [
        set(made) <= named_in(solve(broken, time_limit=inf).reason)
        for puzzle in puzzles
        for broken, made in damaged(puzzle, kind, sampled(range(10)))
    ]
    assert sum(named) >= 0.9 * len(named) > 0


def test_the_search_for_slips_is_bounded_by_effort(monkeypatch):
    monkeypatch.setattr(diagnosis, "_EFFORT_FOR_SEVERAL_SLIPS", 20)
    reason = reason_with("GOT, TEA", "GOTTEA")
    assert reason == "There are 2 slots of 3 letters, but no such words."


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_verdict_comes_before_the_slip_is_sought(strategy, monkeypatch):
    puzzle, told = parse(EXAMPLES["words"].text.replace("PASTE", "QASTE")), []
    result = solve(puzzle, strategy=strategy, on_impossible=told.append)
    assert [(early.status, early.conflict) for early in told] == [("impossible", ())]
    assert "QASTE" in result.reason and "QASTE" not in told[0].reason

    def stop(verdict):
        raise Cancelled

    monkeypatch.delattr(hints, "diagnose")
    with pytest.raises(Cancelled):
        solve(puzzle, strategy=strategy, on_impossible=stop)


def test_only_a_proof_is_told_early():
    puzzle, told = parse(SAMPLE), []
    assert solve(puzzle, time_limit=0, on_impossible=told.append).status == "undecided"
    grid = solve(puzzle, on_impossible=told.append).grid
    assert solve(puzzle, unlike=grid, on_impossible=told.append).grid == grid
    assert not told
    solve(puzzle, entries={(0, 1): "X"}, on_impossible=told.append)
    assert [early.reason for early in told] == ["No solution keeps what is entered."]


def test_the_proofs_fullest_dead_ends_point_to_the_slip(monkeypatch):
    monkeypatch.setattr(diagnosis, "_MOST_SUSPECTS", 10)  # of 78 slots
    monkeypatch.setattr(diagnosis, "_EFFORT_FOR_SEVERAL_SLIPS", 0)
    monkeypatch.setattr(diagnosis, "_EFFORT_FOR_A_SECOND_OPINION", 0)
    assert "_E_A__E" in solve(generated("u1")).reason  # REVALUE is misspelt
