"""Small games, and their answers by brute force."""

from random import Random

from solvers import WordList, letterboxed

LEVELS = (10, 20, 35)


def small_game(seed):
    """A small box and a few made-up words, some of them unplayable."""
    random = Random(seed)
    puzzle = letterboxed.parse(random.choice(["ab cd ef", "ab cd ef gh"]))
    levels = {}
    for _ in range(random.randint(3, 11)):
        word = random.choice(puzzle.letters)
        for _ in range(random.choice([1, 2, 2, 2, 3, 3, 4, 6])):
            others = [side for side in puzzle.sides if word[-1] not in side]
            word += random.choice(puzzle.letters if random.random() < 0.05 else "".join(others))
        levels[word] = LEVELS[len(levels) % 3]
    text = "".join(f"# level {level}\n{word}\n" for word, level in levels.items())
    return puzzle, WordList.parse(text)


def brute_force(puzzle, words, played=()):
    """Every answer, of any length."""

    def drawable(word):
        pairs = [word[at : at + 2] for at in range(len(word) - 1)]
        return len(word) > 2 and not any(
            set(pair) <= set(s) for pair in pairs for s in puzzle.sides
        )

    playable = list(filter(drawable, words))

    def chains(chain):
        if set("".join(chain)) == set(puzzle.letters):
            yield chain
            return
        for word in playable:
            if word not in chain and (not chain or chain[-1][-1] == word[0]):
                yield from chains((*chain, word))

    return list(chains(tuple(played)))


def ranked(answers, words, skip=0):
    def rank(answer):
        levels = [words.levels[word] for word in answer[skip:]]
        return max(levels, default=0), sum(levels), len("".join(answer)), answer

    return sorted(answers, key=rank)


def least(answers, cost):
    return [answer for answer in answers if cost(answer) == min(map(cost, answers))]
