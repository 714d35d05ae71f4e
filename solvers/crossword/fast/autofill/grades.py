"""Any list's scores, put on the scale that constructors use: 50 is good, 30 is weak."""

from bisect import bisect_right
from collections.abc import Sequence
from math import inf
from typing import TypeAlias
from weakref import WeakKeyDictionary

from solvers.wordlist import WordList

Grade: TypeAlias = int
Steps: TypeAlias = dict[Grade, int]
"""For words of one length, best first: how many have each grade that occurs, or a better one."""

BEST: Grade = 100
GOOD: Grade = 50
PASSABLE: Grade = 40
WEAK: Grade = 30
LAST_RESORT: Grade = 20
WORST: Grade = 0
_GRADES = range(BEST, WORST - 1, -1)
_TOP_SHARE = 0.01
"""So many of the words of a length share the best grade, or the same few would be in every fill."""

_known: WeakKeyDictionary[WordList, dict[int, Steps]] = WeakKeyDictionary()


def steps_by_length(word_list: WordList) -> dict[int, Steps]:
    if word_list not in _known:
        floors = _floors(word_list)
        _known[word_list] = {
            length: _steps(words, word_list, floors)
            for length, words in word_list.by_length.items()
        }
    return _known[word_list]


def _floors(word_list: WordList) -> dict[Grade, float]:
    """The least score that earns each grade.

    On an unusual scale, such as frequencies, only rank counts: the better half of the list
    is passable, the best quarter good, and so on.
    """
    if rungs := word_list.scale.rungs:
        return {grade: rungs[max(grade - WEAK, 0)] for grade in _GRADES}
    return {grade: grade if grade > WORST else -inf for grade in _GRADES}


def _steps(words: Sequence[str], word_list: WordList, floors: dict[Grade, float]) -> Steps:
    steps, scores, so_far = {}, word_list.scores, 0
    top = int(_TOP_SHARE * len(words))
    for grade, floor in floors.items():
        if so_far < len(words) and scores[words[max(so_far, top)]] >= floor:
            so_far = bisect_right(words, -floor, lo=so_far, key=lambda word: -scores[word])
            steps[grade] = so_far
    return steps
