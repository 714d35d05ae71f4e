from dataclasses import replace

import pytest

from solvers import letterboxed
from solvers.letterboxed import advise
from tests.solvers.letterboxed.reference import brute_force, least, small_game

WORDS = ("MILESTONES", "SHAKY", "THANKS", "SOYMILE", "SMILES", "SOY")
DAY = replace(letterboxed.EXAMPLE, dictionary=WORDS, date="2024-01-01")


def test_each_step_tells_a_little_more_of_the_commonest_answer():
    advice, told = advise(DAY), []
    assert (advice.reach, advice.shown) == ("Two words will do, and that is the best possible.", ())
    while step := advice.next_step:
        advice = advise(DAY, (), advice.shown, 1)
        told.append((step, " ".join(advice.shown)))
    assert told[:4] == [
        ("Show lengths", "__________ _____"),
        ("First letters", "M________S S____"),
        ("One more letter", "MI_______S S____"),
        ("One more letter", "MIL______S S____"),
    ]
    assert (len(told), told[-1][1]) == (14, "MILESTONES SHAKY")
    assert (advice.steps, advise(DAY, (), advice.shown, 1).steps) == (1, 0)


def test_what_was_shown_stays_while_the_player_follows_it():
    shown = advise(DAY, steps=4).shown
    followed = advise(DAY, ["milestones"], shown)
    assert followed.reach == "One more word will do: two in all, the best possible."
    assert (followed.shown, followed.next_step) == (("MILESTONES", "S____"), "One more letter")


def test_another_word_is_given_nothing_that_was_not_asked_for():
    advice = advise(DAY, ["THANKS"], advise(DAY, steps=9).shown)
    assert advice.shown == ()
    assert advice.reach.endswith("the best possible. It takes a rare word.")
    assert advise(DAY, ["THANKS"], steps=1).shown == ("THANKS", "S______")


def test_it_says_when_the_best_is_out_of_reach():
    reach = advise(DAY, ["THANKS", "SMILES"]).reach
    assert reach == "One more word will do, but the best, two in all, is now out of reach."


def test_a_played_word_that_is_banned_still_counts():
    reach = advise(DAY, ["MILESTONES"], exclude=["MILESTONES", "SOYMILE"]).reach
    assert reach == "One more word will do: two in all, the best possible."


def test_a_dead_end_and_a_finished_game():
    assert advise(DAY, ["SOY"]).reach.endswith("with Y. Undo your last word.")
    assert advise(DAY, ["MILESTONES", "SHAKY"], steps=1) == letterboxed.Advice(
        "Nothing is left to play."
    )


def test_without_the_days_words_a_rare_one_may_be_rejected():
    box = replace(DAY, date=None)
    assert advise(box, ["THANKS"]).reach.endswith("which the NYT may reject.")


def test_out_of_time_claims_nothing(steady_clock):
    advice = advise(DAY, ["THANKS"], time_limit=0)
    assert advice == letterboxed.Advice("Time ran out before an answer was found.")


@pytest.mark.slow
def test_hints_are_true_and_lead_to_a_shortest_finish(sampled):
    verdicts = set()
    for seed in sampled(range(600)):
        puzzle, words = small_game(seed)
        puzzle, answers = replace(puzzle, dictionary=tuple(words)), brute_force(puzzle, words)
        for played in {answer[:1] for answer in answers if answer[1:]}:
            finishes = least(brute_force(puzzle, words, played), len)
            advice = advise(puzzle, played, steps=100)
            assert advice.shown in finishes, seed
            is_lost = len(finishes[0]) > min(map(len, answers))
            assert ("out of reach" in advice.reach) == is_lost, seed
            verdicts.add(is_lost)
    assert verdicts == {True, False}
