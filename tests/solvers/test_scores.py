"""A list's own scores: kept exactly, judged on their own scale, and stored."""

import json

import pytest

from app.word_lists import ParsedWords
from solvers import PuzzleError, WordList, crossword

LIST = "dog;50\ncat;60\nice cream;37.5\ncow;50\nyak;-1\nemu\n"


def test_scores_are_kept_and_a_word_without_one_is_middling():
    words = WordList.parse(LIST)
    assert [words.scores[word] for word in ("CAT", "DOG", "ICECREAM", "YAK")] == [60, 50, 37.5, -1]
    assert -1 < words.scores["EMU"] < 50
    in_order = [words.scores[word] for word in words]
    assert in_order == sorted(in_order, reverse=True)


@pytest.mark.parametrize(
    ("scores", "weak"),
    [((60, 40, 39, 10), "CD"), ((9e6, 5e4, 300, 2), "D"), ((4, 3, 2, 1), "D"), ((7, 7, 7, 7), "")],
)
def test_weakness_goes_by_the_usual_scale_or_else_by_rank(scores, weak):
    lines = (f"{letter * 3};{score}" for letter, score in zip("ABCD", scores, strict=True))
    words = WordList.parse("\n".join(lines))
    assert "".join(word[0] for word in words if words.is_weak(word)) == weak
    assert not words.is_weak("unlisted")


def test_an_uploaded_list_keeps_its_scores_and_one_saved_without_them_opens():
    saved = ParsedWords.parse(LIST).model_dump_json()
    assert ParsedWords.model_validate_json(saved).word_list.scores == WordList.parse(LIST).scores
    early = ParsedWords.model_validate_json('{"by_level": [[10, "CAT"], [80, "YAK"]]}')
    assert early.word_list.scores == {"CAT": 90, "YAK": 20}


def test_a_stored_grid_keeps_the_scores_of_its_dictionary():
    puzzle = crossword.parse("___", LIST)
    again = crossword.from_json(crossword.to_json(puzzle))
    assert (again, again.scores["CAT"]) == (puzzle, 60)
    assert crossword.solve(again, min_score=51).solutions == (["CAT"],)


@pytest.mark.parametrize("scores", ["60", "60*99", "1 2 3 4 5", "nan*5", "a*5", "1*99999999999"])
def test_damaged_scores_are_refused(scores):
    data = json.loads(crossword.to_json(crossword.parse("___", LIST))) | {"scores": scores}
    with pytest.raises(PuzzleError, match="scores"):
        crossword.from_json(json.dumps(data))
