"""Random boxes, each built around an answer of two common words."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from random import Random

from solvers.errors import require_choice
from solvers.letterboxed.fast.playable_words import vocabulary
from solvers.letterboxed.fast.problem import Problem
from solvers.letterboxed.fast.short_answers import of_two_words
from solvers.letterboxed.puzzle import Puzzle
from solvers.printable import is_printable
from solvers.search import Search
from solvers.wordlist import WordList

DIFFICULTIES = ("easy", "medium", "hard")

# A box is as easy as it has answers of two common words.
_COMMON_ANSWERS = {"easy": range(25, 10**6), "medium": range(5, 25), "hard": range(1, 3)}
_COMMON = 35
_EVERYDAY = 20
_SIDES, _LETTERS_A_SIDE = 4, 3


def random_puzzle(seed: int, difficulty: str = "medium") -> Puzzle:
    """The same box for the same seed and difficulty."""
    require_choice("difficulty", difficulty, DIFFICULTIES)
    random = Random(f"{seed} {difficulty}")
    starting = _everyday_words()
    openers = [word for words in starting.values() for word in words]
    while True:
        first = random.choice(openers)
        second = random.choice(starting.get(first[-1], [first]))
        spelled = first + second[1:]
        if len(set(spelled)) != _SIDES * _LETTERS_A_SIDE:
            continue
        puzzle = _arrange(spelled, random)
        # Rejected only now, as drawing fewer random numbers would change other seeds' boxes.
        if not (puzzle and is_printable(first) and is_printable(second)):
            continue
        if _common_answers(puzzle) in _COMMON_ANSWERS[difficulty]:
            return puzzle


@cache
def _everyday_words() -> dict[str, list[str]]:
    starting = defaultdict(list)
    for word, level in WordList.default().levels.items():
        if level <= _EVERYDAY and len(word) >= 4 and all(a != b for a, b in pairwise(word)):
            starting[word[0]].append(word)
    return dict(starting)


def _arrange(spelled: str, random: Random) -> Puzzle | None:
    """Deal the letters to the sides so that they can be drawn in this order, if luck allows."""
    touching = {frozenset(pair) for pair in pairwise(spelled)}
    letters = sorted(set(spelled))
    random.shuffle(letters)
    sides = [""] * _SIDES
    for letter in letters:
        free = [
            number
            for number, side in enumerate(sides)
            if len(side) < _LETTERS_A_SIDE and not any({letter, old} in touching for old in side)
        ]
        if not free:
            return None
        sides[random.choice(free)] += letter
    return Puzzle(tuple(sides))


def _common_answers(puzzle: Puzzle) -> int:
    playable = vocabulary(puzzle, None)
    common = [word for word in playable.words if playable.levels[word] <= _COMMON]
    return len(list(of_two_words(Problem(puzzle, playable._replace(words=common)), Search())))
