import json
from dataclasses import replace

import pytest

from solvers import PuzzleError, WordList, letterboxed
from tests.solvers.letterboxed.reference import brute_force, least, ranked, small_game
from tests.support.nyt import day_json
from tests.support.observers import Cancelled, Watcher

BOX = letterboxed.parse("tae nih omk lys")


@pytest.mark.slow
def test_every_search_agrees_with_brute_force(sampled):
    lengths_seen = set()
    for seed in sampled(range(1200)):
        puzzle, words = small_game(seed)
        answers = brute_force(puzzle, words)
        shortest = ranked(least(answers, len), words)
        lengths_seen.add(len(shortest[0]) if answers else 0)

        fast = letterboxed.solve(puzzle, words)
        assert (fast.solutions, fast.total) == (shortest, len(shortest)), seed
        by_letters = letterboxed.solve(puzzle, words, objective="fewest_letters")
        assert by_letters.solutions == ranked(least(answers, lambda a: len("".join(a))), words), (
            seed
        )

        ways = [(one, "box") for one in letterboxed.STRATEGIES] + [("backtrack", "unused_first")]
        for strategy, order in ways:
            result = letterboxed.solve(puzzle, words, strategy=strategy, order=order)
            assert result.status == ("solved" if answers else "impossible"), (seed, strategy)
            if answers:
                letterboxed.check(puzzle, result.solutions[0], words)
                assert result.fewest_words == len(shortest[0])
                assert strategy == "greedy" or len(result.solutions[0]) == len(shortest[0])

        for length in (1, 2, 3):
            expected = ranked([answer for answer in answers if len(answer) == length], words)
            page = letterboxed.browse(puzzle, length, words, offset=1, limit=3)
            assert (page.answers, page.total) == (expected[1:4], len(expected)), seed

        if answers:
            played = answers[-1][:1]
            completions = ranked(least(brute_force(puzzle, words, played), len), words, skip=1)
            assert letterboxed.solve(puzzle, words, played=played).solutions == completions, seed
            for strategy in ("backtrack", "greedy"):
                result = letterboxed.solve(puzzle, words, played=played, strategy=strategy)
                assert result.solutions[0] in answers
    assert {0, 2, 3} <= lengths_seen
    assert max(lengths_seen) > 3


@pytest.mark.slow
def test_common_words_come_first():
    result = letterboxed.solve(BOX, limit=3)
    assert result.solutions[0] == ("MILESTONES", "SHAKY")
    assert len(result.solutions) == 3 < result.total
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()


def test_the_index_finds_the_words_that_a_scan_does():
    scanned = letterboxed.Puzzle(BOX.sides, dictionary=tuple(WordList.default()))
    assert letterboxed.playable_words(BOX) == letterboxed.playable_words(scanned)


@pytest.mark.parametrize("strategy", letterboxed.STRATEGIES)
def test_an_answer_that_needs_a_word_twice_is_none(strategy):
    puzzle, words = letterboxed.parse("abc-def-ghi-jkl"), WordList.parse("adg gbea gcfa gjhkil")
    assert letterboxed.solve(puzzle, words, strategy=strategy).status == "impossible"


@pytest.mark.parametrize("strategy", letterboxed.STRATEGIES)
def test_a_used_word_may_start_a_longer_one(strategy):
    puzzle, words = letterboxed.parse("ab cd ef gh"), WordList.parse("haga ace ebca acedf")
    result = letterboxed.solve(puzzle, words, strategy=strategy)
    assert result.solutions == [("HAGA", "ACE", "EBCA", "ACEDF")]


def test_backtrack_does_not_call_a_long_answer_impossible():
    puzzle = letterboxed.parse("ABL CDO EFP GHM IJK")
    order = "ACEGIBDFHJLOPMK"
    words = WordList.parse(" ".join(order[at : at + 2] * 2 for at in range(len(order) - 1)))
    assert len(letterboxed.solve(puzzle, words).solutions[0]) == 14
    assert letterboxed.solve(puzzle, words, strategy="backtrack").status == "undecided"


def test_a_letter_in_no_word_is_the_reason():
    result = letterboxed.solve(letterboxed.parse("tae nih omk lyq"), WordList.parse("mile tony ha"))
    assert result.status == "impossible"
    assert result.reason == "No playable word has an A, an H, a K or a Q."


def test_a_day_is_solved_with_its_own_dictionary():
    day = letterboxed.parse(day_json("2024-01-01"))
    result = letterboxed.solve(day, exclude=["trading"])
    assert result.solutions == [day.nyt_answer]
    assert not letterboxed.doubtful(day, "WORLDIEST")
    assert letterboxed.doubtful(BOX, "WORLDIEST")
    assert not letterboxed.doubtful(BOX, "SHAKY")


@pytest.mark.slow
@pytest.mark.parametrize("strategy", letterboxed.STRATEGIES)
def test_time_limit_and_cancel(strategy, steady_clock):
    hard = letterboxed.parse("aeio stnr ldcm qjxz")
    assert letterboxed.solve(hard, strategy=strategy, time_limit=0).status == "undecided"
    with pytest.raises(Cancelled):
        letterboxed.solve(hard, strategy=strategy, observer=Watcher(stop_after=1))


@pytest.mark.parametrize("strategy", letterboxed.STRATEGIES)
def test_tracing_changes_neither_answer_nor_counts(strategy):
    day, watcher = letterboxed.parse(day_json("2024-01-01")), Watcher()
    traced = letterboxed.solve(day, strategy=strategy, observer=watcher)
    plain = letterboxed.solve(day, strategy=strategy)
    assert traced.solutions == plain.solutions
    assert traced.stats.guesses == plain.stats.guesses > 0
    assert traced.stats.backtracks == plain.stats.backtracks
    assert "try" in {step.action for step in watcher.steps}


def test_words_ruled_out_together_count_as_when_a_trace_tries_each():
    seen = set()
    for seed in range(60):
        puzzle, words = small_game(seed)
        for played in ([], letterboxed.playable_words(puzzle, words)[:1]):
            traced = letterboxed.solve(puzzle, words, played=played, observer=Watcher())
            plain = letterboxed.solve(puzzle, words, played=played)
            assert replace(plain, stats=traced.stats) == traced, seed
            assert replace(plain.stats, seconds=0) == replace(traced.stats, seconds=0), seed
            seen.add((len(played), plain.fewest_words))
    assert seen >= {(0, 2), (0, 3), (1, 2), (1, 3)}


def test_backtrack_gives_its_reasons():
    watcher = Watcher()
    letterboxed.solve(
        BOX, WordList.parse("times milestones shaky"), strategy="backtrack", observer=watcher
    )
    notes = {step.note for step in watcher.steps}
    assert {"A: same side", "Y: no word starts with TIMEY", "Take back the S of TIMES"} <= notes


def test_greedy_scores_by_the_weights():
    words = WordList.parse("milestones shaky thanks soymile")
    result = letterboxed.solve(BOX, words, strategy="greedy", weights=(2, 0, 0))
    best = result.candidates[0][0]
    assert (best.word, best.score, best.coverage) == ("MILESTONES", 8 / 12, 8 / 12)
    assert best.ending == pytest.approx(6.3 / 12.7)
    by_ending = letterboxed.solve(BOX, words, strategy="greedy", weights=(0, 0, 1))
    assert by_ending.candidates[0][0].word == "SOYMILE"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": "magic"}, "no strategy “magic”"),
        ({"weights": (0, 0, 0)}, "three weights"),
        ({"played": ["miles", "thanks"]}, "must start with S"),
        ({"objective": "fewest_letters", "strategy": "greedy"}, "Only the fast"),
    ],
)
def test_bad_options_name_the_cause(options, cause):
    with pytest.raises(PuzzleError, match=cause):
        letterboxed.solve(BOX, **options)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (["MILESTONES"], "exactly the letters"),
        (["SHAKY", "MILESTONES"], "does not start"),
        (["MILESTONES", "SHAKYS", "SHAKYS"], "twice"),
        (["MILESTONES", "SHAKYK"], "not a word"),
        (["MILESTONES", "SHAKLY"], "one side"),
    ],
)
def test_the_checker_catches_each_fault(answer, fault):
    with pytest.raises(ValueError, match=fault):
        letterboxed.check(BOX, answer, {"MILESTONES", "SHAKY", "SHAKYS", "SHAKLY"})


def test_letters_of_another_alphabet():
    puzzle, words = letterboxed.parse("äb cд eß"), WordList.parse("äce eдb äbc ebẞ")
    assert letterboxed.playable_words(puzzle, words) == ["EBẞ", "EДB", "ÄCE"]
    assert letterboxed.solve(puzzle, words).status == "impossible"
    assert letterboxed.solve(puzzle, WordList.parse("äce eдbẞ")).solutions == [("ÄCE", "EДBẞ")]
