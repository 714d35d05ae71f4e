import pytest

from solvers import WordList, letterboxed
from solvers.letterboxed.play import Game

START = Game(letterboxed.parse("tae nih omk lys"))


@pytest.mark.parametrize(
    ("text", "kept", "fault"),
    [
        ("mix", "MI", "“X” is not on the box."),
        ("mint", "MI", "I and N are on the same side."),
        ("mill", "MIL", "L cannot follow itself"),
        ("me", "ME", "too short"),
        ("milo", "MILO", None),
        ("mily", "MIL", "same side"),
        ("milest", "MILEST", "not in the word list"),
    ],
)
def test_faults_are_explained(text, kept, fault):
    game = START.entered(text)
    if fault:
        assert (game.words, game.word) == ((), kept)
        assert fault in game.fault
    else:
        assert (game.words, game.word, game.fault) == ((kept,), kept[-1], None)


@pytest.mark.parametrize("second", ["shaky", "sshaky"])
def test_a_win_whether_or_not_the_linking_letter_is_typed_again(second):
    game = START.entered("milestones")
    assert not game.won
    assert game.entered(second).won


@pytest.mark.parametrize("second", ["tone", "haky"])
def test_a_word_that_lacks_the_linking_letter_is_not_given_it(second):
    game = START.entered("miles").entered(second)
    assert (game.words, game.text) == (("MILES",), second.upper())
    assert game.fault == "This word must start with S, the last letter of MILES."


def test_a_refused_letter_stays_until_it_is_taken_back():
    game = START.entered("miles").typed("sxh")
    assert (game.word, game.text) == ("S", "SXH")
    assert (game.undone().undone().words, game.undone().undone().fault) == (("MILES",), None)


def test_a_won_game_takes_no_more_letters_but_can_be_taken_back():
    won = START.entered("milestones").entered("shaky")
    for game in (won.typed("yet"), won.tapped("Y"), won.entered("yet")):
        assert (game.words, game.text, game.won) == (won.words, "", True)
    assert (won.undone().words, won.undone().text) == (("MILESTONES",), "SHAKY")


def test_a_word_counts_once():
    assert "already" in START.entered("shakes").entered("shakes").fault


def test_undo_takes_back_letters_then_reopens_words():
    game = START.entered("miles").tapped("H").undone()
    assert (game.words, game.word) == (("MILES",), "S")
    assert (game.undone().words, game.undone().word) == ((), "MILES")


def test_each_hint_tells_a_little_more():
    hints = [letterboxed.hint(["MILES", "SKY"], level) for level in range(len(letterboxed.HINTS))]
    assert hints == [
        "It can be finished in 2 words.",
        "5 and 3 letters.",
        "M _ _ _ _ then S _ _",
        "Play MILES.",
        "MILES – SKY",
    ]


@pytest.mark.slow
def test_random_boxes_have_a_common_answer_and_get_harder():
    levels = WordList.default().levels
    counts = {}
    for difficulty in letterboxed.DIFFICULTIES:
        puzzles = [letterboxed.random_puzzle(seed, difficulty) for seed in range(4)]
        assert len(set(puzzles)) == 4
        assert letterboxed.random_puzzle(0, difficulty) == puzzles[0]
        pairs = [letterboxed.browse(puzzle, 2, limit=500).answers for puzzle in puzzles]
        common = [[a for a in found if max(map(levels.get, a)) <= 35] for found in pairs]
        for puzzle, answers in zip(puzzles, common, strict=True):
            letterboxed.check(puzzle, answers[0], levels)
        counts[difficulty] = sorted(map(len, common))
    assert counts["easy"][0] > counts["medium"][-1] >= counts["medium"][0] > counts["hard"][-1]
