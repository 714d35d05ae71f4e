"""Slips that people make in typing a list, made at random in a puzzle that has a solution."""

from dataclasses import replace
from random import Random

from solvers.crossword import solve


def typo(placed, random, alphabet):
    """At a crossing, since a wrong letter anywhere else leaves a solution."""
    word, crossed = placed.pop()
    at = random.choice(crossed or [0])
    return [word], [word[:at] + random.choice(sorted(alphabet - {word[at]})) + word[at + 1 :]]


def missed_comma(placed, random, alphabet):
    (first, _), (second, _) = placed.pop(), placed.pop()
    return [first, second], [first + second]


def split(placed, random, alphabet):
    word, _ = placed.pop()
    at = random.randrange(1, len(word))
    return [word], [word[:at], word[at:]]


def dropped(placed, random, alphabet):
    word, _ = placed.pop()
    at = random.randrange(len(word))
    return [word], [word[:at] + word[at + 1 :]]


def doubled(placed, random, alphabet):
    word, _ = placed.pop()
    at = random.randrange(len(word))
    return [word], [word[: at + 1] + word[at:]]


DAMAGE = {
    "one typo": [typo],
    "two typos": [typo, typo],
    "three typos": [typo, typo, typo],
    "a missed comma": [missed_comma],
    "a word split": [split],
    "a dropped letter": [dropped],
    "a doubled letter": [doubled],
    "a missed comma and a typo": [missed_comma, typo],
    "a dropped and a doubled letter": [dropped, doubled],
}


def damaged(puzzle, kind, seeds):
    """For each seed, the puzzle with those slips in its list, and the words that they made."""
    solution = [
        (word, [at for at, cell in enumerate(cells) if len(puzzle.slots_at[cell]) > 1])
        for slot, word, _ in sorted(solve(puzzle).placements)
        if len(cells := puzzle.slots[slot].cells) > 1
    ]
    for seed in seeds:
        random, words, made = Random(seed), list(puzzle.words), []
        placed = random.sample(solution, len(solution))
        for slip in DAMAGE[kind]:
            right, wrong = slip(placed, random, set("".join(puzzle.words)))
            for word in right:
                words.remove(word)
            made += wrong
        yield replace(puzzle, words=tuple(sorted(words + made))), made
