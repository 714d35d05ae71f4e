"""From the sides alone, answers that the NYT is likely to accept."""

import pytest

from solvers import WordList, letterboxed

pytestmark = pytest.mark.slow

BOX = letterboxed.EXAMPLE
BRONCO_BOX = letterboxed.parse("bo rs nh ce")


@pytest.mark.parametrize("word", ["HIGHJACKER", "BRONCHOS", "HACKATHON"])
def test_a_rare_spelling_or_a_recent_word_is_listed_but_doubtful(word):
    assert word in WordList.default()
    assert letterboxed.doubtful(BOX, word)
    assert not letterboxed.doubtful(BOX, "HIJACKER")


@pytest.mark.parametrize("words", [None, "shipped"])
def test_a_rare_spelling_comes_after_a_word_of_a_higher_level(words):
    levels = WordList.default().levels
    assert levels["BRONCHOS"] < levels["SCONES"]
    ranked = letterboxed.playable_words(BRONCO_BOX, words and WordList.default())
    assert ranked.index("BRONCOS") < ranked.index("SCONES") < ranked.index("BRONCHOS")


def test_a_list_with_scores_of_its_own_is_not_overruled():
    words = WordList.parse("bronchos;90\nbroncos;10")
    assert letterboxed.playable_words(BRONCO_BOX, words) == ["BRONCHOS", "BRONCOS"]


@pytest.mark.parametrize("played", [(), ("THANKS",)])
def test_a_doubtful_answer_has_a_safe_one_beside_it(played):
    words = ("THANKS", "SOYMILE", "SMILES", "SOY")
    box = letterboxed.Puzzle(BOX.sides, dictionary=words)
    result = letterboxed.solve(box, played=played)
    assert result.solutions == [("THANKS", "SOYMILE")]
    assert result.safe_answer == ("THANKS", "SMILES", "SOY")
    assert result.to_dict()["safe_answer"] == ["THANKS", "SMILES", "SOY"]
    assert letterboxed.solve(box, exclude=["soy"]).safe_answer is None


def test_a_likely_or_a_certain_answer_needs_none():
    assert letterboxed.solve(BOX).safe_answer is None
    day = letterboxed.Puzzle(BOX.sides, ("THANKS", "SOYMILE", "SMILES", "SOY"), "2024-01-01")
    assert letterboxed.solve(day).safe_answer is None


def test_a_seed_keeps_its_box():
    assert letterboxed.random_puzzle(7, "easy").name == "AIW-ERN-ODS-GLT"
