"""Refills keep what they should, and never repeat themselves."""

from dataclasses import replace
from random import Random

import pytest

from solvers import PuzzleError, crossword
from solvers.crossword import Construction, flags_of, refill
from tests.solvers.crossword.construction.works import drawn, fills_of, random_work, work_of

WORDS = "CAT;60 CUB;52 COW;50 COD;45 DOG;55 DIG;45"
TOP = [(0, 0), (0, 1), (0, 2)]


def test_a_word_goes_through_its_alternatives_from_the_best_and_then_says_so():
    work, had, seen = work_of("cat o## w##", WORDS), [], []
    while True:
        had.append(work.pencil)
        result = refill(work, TOP, unlike=had)
        if result.status != "solved":
            break
        work = replace(work, pencil=result.pencil)
        seen.append(drawn(work, result.pencil))
    assert seen == ["cub o## w##", "cod o## w##"]
    assert result.reason


def test_widening_changes_the_crossings_only_when_it_must():
    work = replace(work_of("cat o## w##", WORDS), exclude={"CAT"})
    assert refill(work, TOP[1:], widen=True).new_entries == {0: "CUB"}
    work = replace(work, exclude={"CAT", "CUB", "COD"})
    assert refill(work, TOP[1:]).status == "impossible"
    assert set(refill(work, TOP[1:], widen=True).new_entries.values()) == {"DOG", "DIG"}


def test_a_repair_goes_a_little_wider_to_avoid_a_weak_word():
    work = replace(work_of("cat o## w##", "COW;50 CWM;5 DOG;55 DIG;50"), exclude={"CAT"})
    assert refill(work, TOP).new_entries == {0: "CWM"}
    assert set(refill(work, TOP, widen=True).new_entries.values()) == {"DOG", "DIG"}


def test_empty_cells_outside_stay_empty_and_the_word_still_changes():
    work, had = work_of("___ _## _##", WORDS), []
    while (result := refill(work, TOP, unlike=had)).status == "solved":
        assert set(result.pencil) == set(TOP)
        assert result.pencil not in had
        had.append(result.pencil)
    # A word that was had is kept from the crossing too, which strands the last C and the last D.
    assert (len(had), result.status) == (4, "undecided")


def test_ink_is_not_refilled_and_no_time_is_not_impossible():
    with pytest.raises(PuzzleError, match="locked"):
        refill(work_of("CAT o## w##", WORDS), TOP)
    assert refill(work_of("___ _## _##", WORDS), TOP, time_limit=0).status == "undecided"


def test_refills_agree_with_brute_force():
    solved = widened = 0
    for seed in range(200):
        work, random = random_work(seed), Random(seed)
        puzzle, ink = work.puzzle, work.puzzle.givens
        cells = {one for one in puzzle.cells if one not in work.letters or random.random() < 0.3}
        if not cells - ink.keys():
            continue
        kept = {one: work.letters[one] for one in work.letters if one not in cells} | ink
        fills, result = fills_of(work, kept), refill(work, cells)
        assert result.status == ("solved" if fills else "impossible"), seed
        if fills:
            assert {**result.pencil, **ink} in fills, seed
            solved += 1
        elif fills_of(work, ink):
            assert refill(work, cells, widen=True).status == "solved", seed
            widened += 1
    assert solved > 40
    assert widened > 10


@pytest.mark.slow
def test_a_real_fill_loses_a_banned_word_and_little_else():
    puzzle = crossword.parse("\n".join(crossword.PATTERNS["Midi"]))
    work = Construction(puzzle, refill(Construction(puzzle), puzzle.cells).pencil)
    banned = replace(work, exclude={work.entries[0]})
    result = refill(banned, puzzle.slots[0].cells, widen=True)
    mended = replace(banned, pencil=result.pencil)
    crossword.checker.check(puzzle, puzzle.draw(result.pencil))
    assert {flag.gravity for flag in flags_of(mended)} <= {"doubtful"}
    assert 0 in result.new_entries
    assert len(result.new_entries) < len(puzzle.slots) / 2
