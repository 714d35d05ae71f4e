"""Answers of up to three words, found and counted with bitsets of words.

The game ends when the last letter is used, so no answer here has a word to spare.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from solvers.bitsets import Bitset, members, picked
from solvers.letterboxed.fast.letter_tables import Finishers, Letters, LetterTable
from solvers.letterboxed.fast.problem import Problem
from solvers.letterboxed.fast.sieve import ANY_WORD, Pattern
from solvers.letterboxed.puzzle import Answer
from solvers.letterboxed.result import Snapshot
from solvers.search import Search


def of_one_word(problem: Problem) -> list[Answer]:
    winners = picked(problem.words, problem.finishers.after(0))
    return [(word,) for word in winners if word.startswith(problem.start)]


def of_two_words(problem: Problem, search: Search[Snapshot]) -> Iterator[Answer]:
    """One at a time, as a long list may give more than there is room for."""
    words, letters, after = problem.words, problem.letters_by_word, problem.finishers.after
    # A trace shows each word fail in turn. Otherwise, those without a partner fail all at once.
    hopeful = range(len(words)) if search.tracing else _with_a_partner(problem, search)
    starting: dict[str, Bitset] = defaultdict(int)
    for number in hopeful:
        search.check_clock()
        starting[words[number][0]] |= 1 << number
    if problem.start:
        hopeful = list(members(starting[problem.start]))
    hopeless = len(problem.openers) - len(hopeful)
    search.guesses += hopeless
    search.backtracks += hopeless

    for number in hopeful:
        if letters[number] == problem.complete:
            continue
        search.check_clock()
        search.guesses += 1
        first = words[number]
        if seconds := after(letters[number]) & starting[first[-1]]:
            yield from [(first, words[second]) for second in members(seconds)]
        else:
            search.backtracks += 1
        if search.tracing:
            _report(problem, search, first, words[seconds.bit_length() - 1] if seconds else None)


def _with_a_partner(problem: Problem, search: Search[Snapshot]) -> list[int]:
    """The numbers of the words that have all the letters with some other, even if not in a chain.

    One of any such two has the rarest letter, so only the few words with it are looked up.
    """
    found, letters, after = 0, problem.letters_by_word, problem.finishers.after
    for number in members(min(problem.words_by_letter, key=int.bit_count)):
        search.check_clock()
        if partners := after(letters[number]):
            found |= partners | 1 << number
    return list(members(found))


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
    covers, openers = problem.covers, opener.among(problem.openers)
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
