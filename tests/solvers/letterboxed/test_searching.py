from random import Random

from solvers import WordList, letterboxed
from tests.solvers.letterboxed.reference import brute_force, ranked, small_game


def test_a_search_among_the_answers_agrees_with_brute_force(sampled):
    narrowed = set()
    for seed in sampled(range(1000)):
        (puzzle, words), random = small_game(seed), Random(seed)
        if not (answers := brute_force(puzzle, words)):
            continue
        for _ in range(6):
            model, other = random.choice(answers), random.choice(answers)
            played = model[: random.randint(0, min(1, len(model) - 1))]
            word = random.choice(["", random.choice(model), random.choice(other)])
            start = random.choice([model, other])[0][: random.randint(0, 2)]
            lengths = [random.choice([0, len(one)]) for one in model[: random.randint(0, 4)]]
            alike = [
                one for one in answers if len(one) == len(model) and one[: len(played)] == played
            ]
            expected = [
                one
                for one in ranked(alike, words, skip=len(played))
                if word in ("", *one)
                and one[0].startswith(start)
                and all(n in (0, len(each)) for n, each in zip(lengths, one, strict=False))
            ]
            sought = {"containing": word.lower(), "starting": start, "lengths": lengths}
            page = letterboxed.browse(puzzle, len(model), words, (), played, **sought, limit=10**6)
            assert page.answers == expected, seed
            assert page.total == (len(expected) if len(model) - len(played) <= 3 else None), seed
            if 0 < len(expected) < len(alike):
                narrowed.add(len(model))
    assert {2, 3, 4} <= narrowed


def test_more_lengths_than_words_fit_nothing():
    assert letterboxed.browse(letterboxed.EXAMPLE, 2, lengths=[10, 5, 3]).total == 0


def test_a_search_among_the_words():
    words = WordList.parse("mile miles smile times shaky")

    def found(**sought):
        return set(letterboxed.playable_words(letterboxed.EXAMPLE, words, **sought))

    assert found(containing="mile") == {"MILE", "MILES", "SMILE"}
    assert found(containing="mile", starting="m") == {"MILE", "MILES"}
    assert found(lengths=[3, 4]) == {"MILE"}
