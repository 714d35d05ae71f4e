"""Both strategies against brute force and the recorded verdicts; options, limits and the trace."""

import json
from dataclasses import replace
from math import inf

import pytest

from solvers import PuzzleError, peg
from solvers.peg import fast
from solvers.peg.checker import check, replay
from solvers.peg.fast import two_ended_search
from solvers.search import OPENING_STEPS
from tests.solvers.peg import reference
from tests.solvers.peg.reference import CENTRE, CLASSIC, pair, rows
from tests.support.observers import Cancelled, Watcher

# No strategy decides this one within any time limit.
BEYOND_REACH = pair(rows("single_vacancy_open")[0])
WAYS = [
    {"strategy": "fast"},
    {"strategy": "backtrack"},
    {"strategy": "backtrack", "remember": True},
]


def assert_verdict(puzzle, goal, solvable, **options):
    result = peg.solve(puzzle, goal, time_limit=inf, **options)
    assert result.status == ("solved" if solvable else "impossible")
    if solvable:
        check(puzzle, result.jumps, goal)
    else:
        assert result.reason and not result.jumps
    return result


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS, ids=str)
def test_verdicts_agree_with_brute_force(way):
    verdicts = []
    for seed in range(200):
        puzzle, goal = reference.small_problem(seed, most_pegs=8)
        verdicts.append(reference.is_solvable(puzzle, goal))
        assert_verdict(puzzle, goal, verdicts[-1], **way)
    assert 50 < sum(verdicts) < 150


@pytest.mark.slow
def test_what_comes_with_a_refutation_is_true():
    proved = pagodas = 0
    for seed in range(300):
        puzzle, goal = reference.small_problem(seed)
        result = peg.solve(puzzle, goal)
        if result.status == "solved":
            continue
        assert reference.last_holes(puzzle) <= set(result.open_holes)
        pegs_left = len(replay(puzzle, result.best_finish))
        if result.best_finish_proved:
            proved += 1
            assert pegs_left == reference.fewest_pegs(puzzle)
        if weight := result.pagoda:
            pagodas += 1
            for start, end in puzzle.board.jumps:
                assert weight[start] + weight[peg.jumped_hole((start, end))] >= weight[end]
            ends = result.open_holes if goal == "any" else [goal]
            assert sum(weight[hole] for hole in puzzle.pegs) < min(weight[end] for end in ends)
    assert proved > 50 and pagodas > 10


@pytest.mark.slow
def test_english_positions(sampled):
    for row in sampled(rows("english_positions")):
        puzzle = peg.parse(row["rows"])
        if len(puzzle.pegs) <= 16:
            assert_verdict(puzzle, CENTRE, row["solvable_centre"] == "1")
            assert_verdict(puzzle, "any", row["solvable_anywhere"] == "1")


@pytest.mark.slow
def test_positions_that_the_central_game_cannot_reach():
    for row in rows("english_edited")[::4]:
        assert_verdict(peg.parse(row["rows"]), CENTRE, solvable=True)


@pytest.mark.slow
def test_single_vacancy_pairs():
    for row in rows("single_vacancy")[::37] + rows("single_vacancy_triangle"):
        assert_verdict(*pair(row), row["verdict"] == "solvable")


@pytest.mark.slow
def test_diamond_pairs_that_pass_the_class_test_are_refuted():
    hard = [
        row
        for row in rows("single_vacancy")
        if row["verdict"] == "impossible" and row["how_known"] != "position class"
    ]
    for row in hard[::2] + rows("single_vacancy_open")[1:4]:
        assert pair(row)[1] in assert_verdict(*pair(row), solvable=False).open_holes


def test_the_french_board_has_no_central_game():
    board = peg.PRESETS["french"].puzzle.board
    result = peg.solve(peg.Puzzle(board, board.holes - {CENTRE}))
    assert (result.status, result.open_holes) == ("impossible", [])
    assert "position class" in result.reason


def test_a_goal_in_the_wrong_class_is_told_where_the_last_peg_can_stand():
    result = peg.solve(CLASSIC, [0, 2])
    assert "d1, a4, d4, g4 or d7" in result.reason
    assert result.open_holes == [(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)]
    assert (len(replay(CLASSIC, result.best_finish)), result.best_finish_proved) == (1, True)


@pytest.mark.parametrize("remember", [False, True])
@pytest.mark.parametrize("time_limit", [0, inf])
@pytest.mark.parametrize(("key", "goal"), [("english", "c1"), ("french", "any"), ("french", "d4")])
def test_backtrack_refutes_a_goal_in_the_wrong_class_as_fast_does(key, goal, time_limit, remember):
    board = peg.PRESETS[key].puzzle.board
    puzzle = peg.Puzzle(board, board.holes - {CENTRE})
    result = peg.solve(puzzle, goal, strategy="backtrack", time_limit=time_limit, remember=remember)
    assert result.status == "impossible"
    assert "position class" in result.reason
    assert result.stats.guesses == result.stats.backtracks <= 2_000
    assert replace(peg.solve(puzzle, goal, time_limit=time_limit), stats=result.stats) == result


def test_the_trace_of_a_lost_cause_ends_by_saying_why():
    watcher = Watcher()
    options = {"strategy": "backtrack", "time_limit": inf}
    traced = peg.solve(CLASSIC, "c1", observer=watcher, **options)
    assert traced.stats.guesses == peg.solve(CLASSIC, "c1", **options).stats.guesses == 2_000
    first, *_, last = watcher.steps
    assert first.action == "try"
    assert (last.action, last.depth, last.state) == ("note", 0, CLASSIC.pegs)
    assert "position class" in last.note


@pytest.mark.parametrize(("key", "guesses"), [("cross", 32), ("plus", 580)])
def test_backtrack_tries_everything_on_a_small_lost_cause(key, guesses):
    result = assert_verdict(peg.PRESETS[key].puzzle, (0, 2), False, strategy="backtrack")
    assert (0, 2) not in result.open_holes
    assert result.reason.startswith("Every line of play was searched")
    assert result.stats.guesses == guesses


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_a_lone_peg(way):
    assert_verdict(peg.parse("OXO"), (0, 1), True, objective="fewest_moves", **way)
    assert_verdict(peg.parse("OXO"), (0, 0), False, **way)
    assert_verdict(peg.parse("XOOO"), (0, 3), False, **way)


@pytest.mark.slow
def test_the_largest_board():
    board = peg.Board("square", frozenset((row, col) for row in range(15) for col in range(15)))
    assert_verdict(*peg.random_puzzle(2, "easy", board), solvable=True)


def test_beams_carry_on_when_the_full_search_is_out_of_memory(monkeypatch):
    monkeypatch.setattr(two_ended_search, "_MOST_LAYER_BYTES", 100)
    monkeypatch.setattr(fast, "_WARM_UP", 0)  # so that the full search starts at once
    monkeypatch.setattr(fast, "_SHARE_IF_ENDLESS", 0)
    searches = []

    class Watched(two_ended_search.TwoEndedSearch):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            searches.append(self)

    monkeypatch.setattr(fast, "TwoEndedSearch", Watched)
    assert_verdict(*peg.PRESETS["french"][1:], solvable=True)
    assert_verdict(peg.PRESETS["triangle15"].puzzle, (2, 1), solvable=False)
    assert [search.out_of_memory for search in searches] == [True, True]


@pytest.mark.slow
def test_the_counts_of_backtrack_are_those_of_its_trace():
    verdicts = set()
    for seed in range(100):
        watcher = Watcher()
        result = peg.solve(
            *reference.small_problem(seed, most_pegs=6), strategy="backtrack", observer=watcher
        )
        if len(watcher.steps) < OPENING_STEPS:
            actions = [step.action for step in watcher.steps]
            counts = result.stats.guesses, result.stats.backtracks
            assert counts == (actions.count("try"), actions.count("undo"))
            verdicts.add((result.status, result.stats.backtracks > 0))
    assert {("solved", True), ("impossible", True)} <= verdicts


@pytest.mark.parametrize("strategy", peg.STRATEGIES)
def test_a_full_board_asks_for_a_peg_to_be_lifted(strategy):
    result = peg.solve(peg.Puzzle(CLASSIC.board, CLASSIC.board.holes), strategy=strategy)
    assert result.status == "impossible"
    assert "Lift one peg" in result.reason


@pytest.mark.slow
def test_backtrack_solves_the_classic_game_in_the_order_given():
    usual = assert_verdict(CLASSIC, CENTRE, True, strategy="backtrack")
    remembering = assert_verdict(CLASSIC, CENTRE, True, strategy="backtrack", remember=True)
    assert remembering.jumps == usual.jumps
    assert remembering.stats.guesses < usual.stats.guesses < 100_000

    fork = peg.parse("XXO/X--/O--")
    for directions in (["right", "down", "left", "up"], ["down", "up", "left", "right"]):
        watcher = Watcher()
        peg.solve(fork, strategy="backtrack", directions=directions, observer=watcher)
        assert watcher.steps[0].note == {"right": "Jump a1-c1", "down": "Jump a1-a3"}[directions[0]]


@pytest.mark.parametrize("key", ["english", "cross"])
def test_results_are_plain_json(key):
    _, puzzle, goal = peg.PRESETS[key]
    for wanted in (goal, "any", (0, 3), (0, 2)):
        data = peg.solve(puzzle, wanted).to_dict()
        assert json.loads(json.dumps(data)) == data
        if data["status"] == "solved":
            check(puzzle, data["jumps"], data["goal"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"goal": (0, 0)}, "not a hole"),
        ({"goal": [3]}, "a row and a column"),
        ({"goal": [True, 3.0]}, "a row and a column"),
        ({"goal": "middle"}, "no hole “middle”"),
        ({"strategy": "magic"}, "no strategy"),
        ({"objective": None}, "no objective"),
        ({"directions": "up"}, "a list of names"),
        ({"directions": ["up", "north"]}, "no direction “north”"),
        ({"directions": ["up", "up", "left", "right"]}, "each direction once"),
        ({"directions": []}, "each direction once"),
    ],
)
@pytest.mark.parametrize("function", [peg.solve, peg.check_options])
def test_bad_options_are_named(function, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        function(CLASSIC, **options)


@pytest.mark.parametrize("strategy", peg.STRATEGIES)
@pytest.mark.parametrize("time_limit", [0, 0.3])
def test_out_of_time_is_undecided(strategy, time_limit, steady_clock):
    puzzle, goal = BEYOND_REACH
    result = peg.solve(puzzle, goal, strategy=strategy, time_limit=time_limit)
    assert (result.status, result.jumps) == ("undecided", [])
    assert goal in result.open_holes
    assert len(replay(puzzle, result.best_finish)) == len(puzzle.pegs) - len(result.best_finish)


@pytest.mark.parametrize("strategy", peg.STRATEGIES)
def test_an_observer_can_stop_a_solve(strategy, steady_clock):
    watcher = Watcher(tracing=False, stop_after=3)
    with pytest.raises(Cancelled):
        peg.solve(*BEYOND_REACH, strategy=strategy, observer=watcher)
    assert watcher.progress[0].guesses < watcher.progress[-1].guesses
    assert not watcher.steps


def test_the_backtrack_trace_follows_the_board():
    puzzle, watcher = peg.PRESETS["triangle15"].puzzle, Watcher()
    peg.solve(puzzle, (4, 2), strategy="backtrack", remember=True, observer=watcher)
    stack = [puzzle.pegs]
    for step in (step for step in watcher.steps if not step.sampled):
        if step.action == "try":
            assert len(step.state ^ stack[-1]) == 3
            stack.append(step.state)
        elif step.action == "undo":
            stack.pop()
        assert (step.state, step.depth) == (stack[-1], len(stack) - 1)
    notes = " ".join(step.note for step in watcher.steps)
    assert "Take back" in notes and "Dead end" in notes and "known to be dead" in notes


@pytest.mark.slow
def test_the_fast_trace_shows_real_positions_and_changes_nothing():
    _, puzzle, goal = peg.PRESETS["diamond41"]
    watcher = Watcher()
    traced, plain = peg.solve(puzzle, goal, observer=watcher), peg.solve(puzzle, goal)
    assert (traced.jumps, traced.stats.guesses) == (plain.jumps, plain.stats.guesses)
    assert {step.action for step in watcher.steps} == {"note", "try", "reject", "undo"}
    for step in watcher.steps:
        assert step.state <= puzzle.board.holes
        assert len(step.state) in (len(puzzle.pegs) - step.depth, 1 + step.depth)
