"""Small constructions, and every fill of one by brute force."""

from itertools import product
from random import Random

from solvers import WordList
from solvers.crossword import Construction, Puzzle, find_slots

SHAPES = ["__ __", "___ _#_ ___", "___ ___", "#__ ___ __#", "___ _## _##", "__# __# #__"]
LETTERS = "JQX"  # their words have no endings, and so share no stems


def work_of(text, scored_words):
    """Capitals are in ink, and small letters in pencil."""
    rows = text.split()
    marks = {(row, at): mark for row, line in enumerate(rows) for at, mark in enumerate(line)}
    ink = {cell: mark for cell, mark in marks.items() if mark.isupper()}
    pencil = {cell: mark.upper() for cell, mark in marks.items() if mark.islower()}
    puzzle = Puzzle(len(rows), len(rows[0]), find_slots(rows), ink)
    return Construction(puzzle, pencil, WordList.parse(scored_words.replace(" ", "\n")))


def drawn(work, pencil):
    small = {cell: letter.lower() for cell, letter in pencil.items()}
    return " ".join(work.puzzle.draw({**small, **work.puzzle.givens}))


def random_work(seed):
    random = Random(seed)
    marks = ["_"] * 12 + [*LETTERS, *LETTERS.lower() * 2]
    text = "".join(random.choice(marks) if one == "_" else one for one in random.choice(SHAPES))
    words = ["".join(one) for length in (2, 3) for one in product(LETTERS, repeat=length)]
    chosen = random.sample(words, random.randint(8, 24))
    return work_of(text, " ".join(f"{word};{random.choice([40, 50, 60])}" for word in chosen))


def fills_of(work, kept):
    """Each as its letters. A word that is kept whole need not be listed."""
    slots = [slot for slot in work.puzzle.slots if "_" in slot.pattern(kept)]
    whole = {slot.pattern(kept) for slot in work.puzzle.slots}
    allowed = set(work.word_list) - set(work.exclude) - whole
    free = [cell for cell in work.puzzle.cells if cell not in kept]
    fills = []
    for choice in product(LETTERS, repeat=len(free)):
        letters = {**kept, **dict(zip(free, choice, strict=True))}
        if allowed.issuperset(slot.pattern(letters) for slot in slots):
            fills.append(letters)
    return [one for one in fills if len({slot.pattern(one) for slot in slots}) == len(slots)]
