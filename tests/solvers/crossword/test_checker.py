import pytest

from solvers import WordList
from solvers.crossword import parse
from solvers.crossword.checker import check


def test_without_a_list_a_word_of_either_shipped_list_will_do():
    old, new = set(WordList.default()), set(WordList.for_crosswords())
    for word in (min(old - new), min(new - old)):
        check(parse("_" * len(word)), [word])
    with pytest.raises(ValueError, match="not in the list"):
        check(parse("____"), ["QXZJ"])


@pytest.mark.parametrize("words", ["cat cot dog", ""])
@pytest.mark.parametrize(
    ("grid", "fault"),
    [
        (["CAT", "###"], "not 3 wide and 3 high"),
        (["CAT", "#A#", "COT"], "written on"),
        (["CAT", "###", "C_T"], "empty"),
        (["DOG", "###", "CAT"], "given letter"),
        (["CAT", "###", "COW"], "COW is not in the list"),
        (["CAT", "###", "CAT"], "too often"),
    ],
)
def test_each_fault_is_caught(words, grid, fault):
    puzzle, word_list = parse(f"C__\n###\n___\n\n{words}"), WordList.parse("cat cot dog")
    check(puzzle, ["CAT", "###", "COT"], word_list)
    with pytest.raises(ValueError, match=fault):
        check(puzzle, grid, word_list)
