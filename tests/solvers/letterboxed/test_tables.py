"""The tables that are worked out for all words at once, against a look at each word."""

from random import Random

import pytest

from solvers import WordList, letterboxed
from solvers.letterboxed.fast.letter_tables import LetterTable

ALPHABETS = ["ABCDEFGHIJKLMNOP", "AÄBДCẞDÉEFGHIJKL"]


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("longest", [5, 16, 17, 200])
def test_the_letter_table_knows_which_words_hold_which_letters(alphabet, longest):
    random = Random(longest)
    for size in range(len(alphabet) + 1):
        needed = "".join(random.sample(alphabet, size))
        lengths = [longest, *random.choices(range(3, longest + 1), k=20)]
        words = ["".join(random.choices(alphabet, k=length)) for length in lengths]
        table = LetterTable(words, needed)
        assert list(table.letters_by_word()) == [
            sum(2**place for place, letter in enumerate(needed) if letter in word) for word in words
        ]
        assert table.words_by_letter() == [
            sum(2**place for place, word in enumerate(words) if letter in word) for letter in needed
        ]


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("longest", [3, 4, 7, 8])
def test_the_index_sees_a_fault_at_any_place_in_a_word(alphabet, longest):
    random, letters = Random(longest), alphabet[:10]
    words = {"".join(random.choices(letters, k=random.randint(2, longest))) for _ in range(400)}
    indexed = WordList({50: sorted(words)})
    for _ in range(5):
        chosen = "".join(random.sample(letters, 9))
        box = letterboxed.Puzzle((chosen[:3], chosen[3:6], chosen[6:]))
        drawable = {word for word in words if len(word) > 2 and not box.fault_in(word)}
        assert set(letterboxed.playable_words(box, indexed)) == drawable != set()
