"""Candidates and flags, by example and against brute force."""

from dataclasses import replace

import pytest

from solvers import PuzzleError, crossword
from solvers.crossword import Construction, candidates_for, flags_of
from tests.solvers.crossword.construction.works import fills_of, random_work, work_of

CORNER = "___ _## _##"
ACROSS, DOWN = 0, 1
WORDS = "CAT;60 COW;50 DOG;55 DIG;45 EMU;58 YAK;20 YEW;50"


def words_in(group):
    return [one.word for one in group]


def reasons(work):
    return [(flag.gravity, flag.reason) for flag in flags_of(work)]


def test_candidates_come_by_score_and_those_that_kill_are_marked():
    found = candidates_for(work_of(CORNER, WORDS), ACROSS)
    assert [(one.word, one.score) for one in found.fitting] == [
        *[("CAT", 60), ("DOG", 55), ("COW", 50), ("YEW", 50), ("DIG", 45), ("YAK", 20)]
    ]
    assert [one.word for one in found.fitting if one.is_weak] == ["YAK"]
    assert [(one.word, one.trouble) for one in found.ruinous] == [
        ("EMU", "leaves no word for 1 down")
    ]
    assert (found.disturbing, found.has_more) == ([], False)


def test_candidates_respect_the_ink_and_say_when_the_pencil_must_go():
    found = candidates_for(work_of("cat o## w##", WORDS), ACROSS)
    assert words_in(found.fitting) == ["CAT"]
    assert words_in(found.disturbing) == ["DOG", "YEW", "DIG", "YAK"]
    inked = candidates_for(work_of("__T _## _##", WORDS), ACROSS)
    assert words_in(inked.fitting + inked.disturbing + inked.ruinous) == ["CAT"]
    assert candidates_for(work_of("CAT _## _##", WORDS), ACROSS).fitting == []


def test_a_candidate_that_would_make_a_weak_crossing_names_it_and_comes_last():
    found = candidates_for(work_of("cow a## t##", "CAT;50 COW;45 CUB;45 YEW;60 YAT;10"), ACROSS)
    assert [(one.word, one.weak_crossing) for one in found.fitting] == [
        *[("COW", ""), ("CUB", ""), ("YEW", "YAT")]
    ]


def test_candidates_leave_out_what_is_banned_or_scores_too_little():
    work = replace(work_of(CORNER, WORDS), exclude={"CAT"}, min_score=45)
    found = candidates_for(work, ACROSS)
    assert words_in(found.fitting) == ["DOG", "DIG"]
    assert words_in(found.ruinous) == ["EMU", "COW", "YEW"]


def test_a_candidate_that_repeats_a_stem_is_marked():
    found = candidates_for(work_of("EAT# #### ____", "EATS;50 DOGS;40"), 1)
    assert words_in(found.fitting) == ["DOGS"]
    assert found.ruinous[0].trouble == "shares a stem with EAT at 1 across"


def test_a_limit_leaves_more_and_a_slot_must_exist():
    found = candidates_for(work_of(CORNER, WORDS), ACROSS, limit=2)
    assert (words_in(found.fitting), found.has_more) == (["CAT", "DOG"], True)
    with pytest.raises(PuzzleError, match="no slot"):
        candidates_for(work_of(CORNER, WORDS), 2)


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        ("cat o## w##", []),
        ("_Q_ _## _##", [("dead", "No word fits 1 across: _Q_.")]),
        ("cQt o## w##", [("dead", "No word fits 1 across: _Q_.")]),
        ("cOt o## w##", [("broken", "COT at 1 across is not in the word list.")]),
        ("c_g _## _##", [("broken", "No word fits 1 across: C_G.")]),
        ("COT o## w##", [("doubtful", "COT at 1 across is not in the word list.")]),
        ("yak e## w##", [("doubtful", "YAK at 1 across is weak: it scores 20.")]),
        (
            "CAT a## t##",
            [
                ("broken", "CAT at 1 down is at 1 across too."),
                ("doubtful", "CAT at 1 across is at 1 down too."),
            ],
        ),
    ],
)
def test_each_kind_of_flag(grid, expected):
    assert reasons(work_of(grid, WORDS + " COD;50"))[: len(expected) or None] == expected


def test_a_slot_is_dead_when_its_crossings_can_take_none_of_its_words():
    (flag,) = flags_of(work_of("_M_ _## G##", WORDS))
    assert (flag.gravity, flag.reason.endswith("and the slots around it.")) == ("dead", True)


def test_one_dead_slot_does_not_mark_the_whole_grid():
    puzzle = crossword.parse("\n".join(crossword.PATTERNS["Daily"]))
    work = Construction(replace(puzzle, givens={(0, 0): "Q", (0, 1): "X", (0, 2): "Z"}))
    assert reasons(work) == [("dead", "No word fits 1 across: QXZ__.")]


def test_a_ban_a_minimum_and_a_stem_break_pencilled_words():
    work = work_of("cat o## w##", WORDS)
    assert reasons(replace(work, exclude={"CAT"})) == [("broken", "CAT at 1 across is banned.")]
    assert reasons(replace(work, min_score=55)) == [
        ("broken", "COW at 1 down scores less than 55.")
    ]
    assert reasons(work_of("EAT# #### eats", "EAT;50 EATS;50"))[0] == (
        "broken",
        "EATS at 2 across shares a stem with EAT at 1 across.",
    )


def test_advice_never_condemns_what_brute_force_can_fill():
    condemned = dead = 0
    for seed in range(150):
        work = random_work(seed)
        fills = fills_of(work, work.puzzle.givens)
        is_dead = any(flag.gravity == "dead" for flag in flags_of(work))
        assert not (is_dead and fills), seed
        dead += is_dead
        for index, slot in enumerate(work.puzzle.slots):
            if work.is_inked(index):
                continue
            found = candidates_for(work, index)
            killers = {one.word for one in found.ruinous if one.trouble.startswith("leaves")}
            listed = words_in(found.fitting + found.disturbing + found.ruinous)
            possible = {slot.pattern(fill) for fill in fills}
            assert not killers & possible, seed
            assert possible <= set(listed), seed
            assert len(listed) == len(set(listed))
            condemned += len(killers)
    assert dead > 10
    assert condemned > 100
