"""Answers of up to three words, found and counted with bitsets of words.

The game ends when the last letter is used, so no answer here has a word to spare.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from solvers.bitsets import Bitset, members, places_by_symbol
from solvers.letterboxed.fast.letter_tables import Finishers, Letters, LetterTable
from solvers.letterboxed.fast.problem import Problem
from solvers.letterboxed.fast.sieve import ANY_WORD, Pattern
from solvers.letterboxed.puzzle import Answer
from solvers.letterboxed.result import Snapshot
from solvers.search import Search

_WORDS_AT_ONCE = 500


def of_one_word(problem: Problem) -> list[Answer]:
    winners = problem.finishers.after_each([0])[0]
    words = (problem.words[winner] for winner in members(winners))
    return [(word,) for word in words if word.startswith(problem.start)]


def of_two_words(problem: Problem, search: Search[Snapshot]) -> Iterator[Answer]:
    """One at a time, as a long list may give more than there is room for."""
    words = problem.words
    starting = places_by_symbol("".join([word[0] for word in words]))
    for first, letters, finishers in _openers(problem, search):
        if not first.startswith(problem.start) or letters == problem.complete:
            continue
        search.guesses += 1
        if seconds := finishers and finishers & starting.get(first[-1], 0):
            search.check_clock()
            yield from [(first, words[second]) for second in members(seconds)]
        else:
            search.backtracks += 1
        if search.tracing:
            _report(problem, search, first, words[seconds.bit_length() - 1] if seconds else None)


def _openers(problem: Problem, search: Search[Snapshot]) -> Iterator[tuple[str, Letters, Bitset]]:
    """Each word with its letters, and the words that hold all the others."""
    for start in range(0, len(problem.words), _WORDS_AT_ONCE):
        batch = slice(start, start + _WORDS_AT_ONCE)
        used = problem.letters_by_word[batch]
        yield from zip(problem.words[batch], used, problem.finishers.after_each(used), strict=True)
        search.check_clock()


def _report(problem: Problem, search: Search[Snapshot], first: str, second: str | None) -> None:
    search.snapshot = lambda: problem.snapshot([first])
    search.report("try", 1, "Try {}", first)
    if second:
        search.snapshot = lambda: problem.snapshot([first, second])
        search.report("try", 2, "{} finishes it", second)
    else:
        search.snapshot = lambda: problem.snapshot([])
        missing = " ".join(problem.puzzle.unused([*problem.played, first]))
        search.report("undo", 0, "Undo {}: no word from {} has {}", first, first[-1], missing)


def count_of_three_words(
    problem: Problem, search: Search[Snapshot], pattern: Pattern = (ANY_WORD,) * 3
) -> int:
    opener, middle, closer = pattern
    covers, openers = problem.covers, opener.among(problem.following[problem.start])
    openers_ending: dict[str, list[Letters]] = defaultdict(list)
    for word in openers:
        openers_ending[word[-1]].append(covers[word])
    endings = {}
    for letter in problem.puzzle.letters:
        search.check_clock()
        thirds = closer.among(problem.following[letter])
        table = LetterTable(thirds, problem.needed)
        endings[letter] = Finishers(table.words_by_letter(), len(thirds)).counts()
        endings[letter][problem.complete] = 0  # the game was over after two words

    total = 0
    middles = Counter((word[0], word[-1], covers[word]) for word in middle.among(problem.words))
    for (first, last, letters), alike in middles.items():
        search.check_clock()
        ways = endings[last]
        total += alike * sum([ways[letters | used] for used in openers_ending[first]])
    # A third word adds a letter, so it repeats no word; but the first two could be the same.
    twice = (word for word in middle.among(openers) if word[0] == word[-1])
    return total - sum(endings[word[-1]][covers[word]] for word in twice)
