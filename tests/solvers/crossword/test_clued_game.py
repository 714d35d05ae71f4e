from dataclasses import replace
from random import Random

import puz
import pytest

from solvers import PuzzleError
from solvers.crossword import EXAMPLES, CluedGame, check_entries, hint, parse, solve
from tests.support.puzzles import newspaper_file

PUZZLE = parse(newspaper_file())
REBUS = parse(newspaper_file(rebus="SC"))
LOCKED = parse(newspaper_file(puz.SolutionState.Locked))


def rows(game):
    return game.puzzle.draw(game.entries)


def all_but_the_first(puzzle):
    game = CluedGame(puzzle, position=1).typed("oat").next_slot(1).typed("bolt")
    return game.at((1, 0)).typed("u").at((1, 3)).typed("o").at((0, 0), across=True)


def test_only_the_answer_wins_and_then_the_letters_stay():
    game = all_but_the_first(PUZZLE)
    assert (game.is_full, game.won) == (False, False)
    assert (game.typed("g").is_full, game.typed("g").won) == (True, False)
    won = game.typed("c")
    assert won.won
    assert rows(won.typed("x").erased().word_cleared()) == ["COAT", "U##O", "BOLT"]


@pytest.mark.parametrize(
    ("scope", "checked", "wrong"),
    [
        ("letter", {(0, 1)}, {(0, 1)}),
        ("word", {(0, 0), (0, 1)}, {(0, 1)}),
        ("puzzle", {(0, 0), (0, 1), (2, 0)}, {(0, 1), (2, 0)}),
    ],
)
def test_a_check_judges_only_the_letters_within_its_scope(scope, checked, wrong):
    game = CluedGame(PUZZLE, {(0, 0): "C", (0, 1): "X", (2, 0): "X"}, position=1).check(scope)
    assert (game.checked, game.wrong) == (checked, wrong)


@pytest.mark.parametrize(
    ("scope", "shown", "revealed"),
    [
        ("letter", ["CO__", "_##_", "____"], 1),
        ("word", ["COAT", "_##_", "____"], 3),
        ("puzzle", ["COAT", "U##O", "BOLT"], 9),
    ],
)
def test_a_reveal_does_not_count_what_was_right(scope, shown, revealed):
    game = CluedGame(PUZZLE, {(0, 0): "C", (0, 1): "X"}, position=1).reveal(scope)
    assert (rows(game), len(game.revealed), game.wrong) == (shown, revealed, set())


def test_a_letter_known_to_be_right_stays_and_a_wrong_one_loses_its_mark_when_changed():
    game = CluedGame(PUZZLE).typed("cx").check("word").in_slot(0)
    assert game.typed("zx").wrong == {(0, 1)}
    mended = game.typed("zy")
    assert (rows(mended)[0], mended.wrong) == ("CY__", set())
    assert (rows(game.word_cleared())[0], game.word_cleared().checked) == ("C___", {(0, 0)})


@pytest.mark.parametrize(
    ("text", "wins"), [("s c", True), ("s", True), ("1", False), ("sx", False)]
)
def test_a_rebus_is_right_in_full_or_by_its_first_letter(text, wins):
    game = all_but_the_first(REBUS).rebus_typed(text)
    assert (game.is_full, game.won) == (True, wins)


def test_either_half_of_a_two_way_rebus_is_right():
    game = all_but_the_first(parse(newspaper_file(rebus="C/G")))
    assert [game.typed(letter).won for letter in "cgx"] == [True, True, False]


def test_a_revealed_rebus_is_written_in_full_and_solved_by_its_stand_in():
    game = CluedGame(REBUS).reveal("letter")
    assert (game.entries, game.as_fill_in) == ({(0, 0): "SC"}, {(0, 0): "1"})
    assert solve(REBUS, entries=game.as_fill_in).grid == list(REBUS.answer)


@pytest.mark.parametrize("text", ["a#", "a_", "x" * 41])
def test_what_cannot_be_a_rebus_is_refused(text):
    with pytest.raises(PuzzleError, match="cannot go in a cell"):
        CluedGame(PUZZLE).rebus_typed(text)


def test_skipping_passes_over_filled_cells_and_finished_words():
    game = CluedGame(PUZZLE, {(0, 1): "O"}, position=2, skips=True).typed("atc")
    assert rows(game)[0] == "COAT"
    assert game.next_slot(1).next_slot(1).cell == (1, 0)
    assert game.next_slot(1).next_slot(-1).slot.name == "2 down"


def test_a_locked_puzzle_can_be_filled_but_never_judged_or_autofilled():
    game = all_but_the_first(LOCKED).typed("c")
    assert (game.is_full, game.won) == (True, False)
    for judge in (game.check, game.reveal):
        with pytest.raises(PuzzleError, match="no solution to check"):
            judge("word")
    for search in (solve, lambda one: hint(one, {}), lambda one: check_entries(one, {})):
        with pytest.raises(PuzzleError, match="locked"):
            search(LOCKED)


def test_a_solved_files_grid_can_still_be_autofilled_on_purpose():
    assert solve(replace(PUZZLE, words=())).status == "solved"


@pytest.mark.parametrize("answer", [("CAT", "O##", "W##"), ("COW", "A##", "T##")])
@pytest.mark.parametrize("strategy", ["fast", "backtrack"])
def test_of_several_solutions_the_puzzles_own_comes_first(answer, strategy):
    puzzle = replace(parse("___\n_##\n_##\n\ncat cow"), answer=answer)
    result = solve(puzzle, strategy=strategy)
    assert (result.grid, result.solutions[0], result.unique) == (list(answer), list(answer), False)


@pytest.mark.parametrize("seed", range(20))
def test_marks_stay_true_whatever_is_played(seed):
    random, puzzle = Random(seed), parse(EXAMPLES["clued"].text)
    game = CluedGame(puzzle, skips=bool(seed % 2))
    moves = [
        lambda: game.typed(random.choice("ETO")),
        lambda: game.rebus_typed(random.choice(["", "TT"])),
        lambda: game.at(random.choice(puzzle.cells)),
        lambda: game.next_slot(1),
        lambda: game.erased(),
        lambda: game.word_cleared(),
        lambda: game.check(random.choice(["letter", "word", "puzzle"])),
        lambda: game.reveal("letter"),
    ]
    known = set()
    for _ in range(150):
        game = random.choice(moves)()
        right = {(r, c) for (r, c), text in game.entries.items() if text == puzzle.answer[r][c]}
        known |= game.revealed | (game.checked - game.wrong)
        assert known <= right
        assert game.wrong == game.checked - right
        assert game.checked <= game.entries.keys()
