"""Judges of layouts and starters, by the rules alone. They share no logic with the search."""

from itertools import combinations

STEPS = ((0, 1), (1, 0))


def letters_of(rows):
    return {(r, c): one for r, row in enumerate(rows) for c, one in enumerate(row) if one != "#"}


def runs_of(letters):
    """The cells of each run of two or more."""
    runs = []
    for (row, column), (down, right) in ((cell, step) for cell in letters for step in STEPS):
        if (row - down, column - right) not in letters:
            run = []
            while (cell := (row + down * len(run), column + right * len(run))) in letters:
                run.append(cell)
            runs += [run] if run[1:] else []
    return runs


def words_of(letters):
    return sorted("".join(map(letters.get, run)) for run in runs_of(letters))


def has_words_side_by_side(letters):
    return any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= letters.keys() for r, c in letters)


def is_one_piece(letters):
    reached = [next(iter(letters))]
    for r, c in reached:
        near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        reached += [cell for cell in near if cell in letters and cell not in reached]
    return len(reached) == len(letters)


def check(puzzle, listed):
    rows, letters = puzzle.answer, letters_of(puzzle.answer)
    assert [len(row) for row in rows] == [puzzle.columns] * puzzle.rows
    assert {r for r, _ in letters} == set(range(puzzle.rows))
    assert {c for _, c in letters} == set(range(puzzle.columns))
    assert is_one_piece(letters)
    assert not has_words_side_by_side(letters)
    assert words_of(letters) == sorted(set(puzzle.words)) == sorted(puzzle.words)
    assert set(puzzle.words) <= set(listed)
    assert sorted(runs_of(letters)) == sorted(list(slot.cells) for slot in puzzle.slots)
    assert puzzle.givens.items() <= letters.items()
    named = " ".join(puzzle.notices).replace(",", " ").replace(".", " ").split()
    assert set(listed) - set(puzzle.words) <= set(named)


def extensions(letters, word):
    """Each grid that adds the word, crossing another, and adds no other run."""
    wanted = sorted([*words_of(letters), word])
    for (row, column), letter in letters.items():
        for at in (at for at, one in enumerate(word) if one == letter):
            for down, right in STEPS:
                cells = [(row + down * n, column + right * n) for n in range(-at, len(word) - at)]
                grid = dict(zip(cells, word, strict=True)) | letters
                if words_of(grid) == wanted and not has_words_side_by_side(grid):
                    yield grid


def layouts(words):
    """Every grid that holds all the words, the first of them across."""
    grids = [{(0, at): letter for at, letter in enumerate(words[0])}]
    for _ in words[1:]:
        larger = (
            frozenset(more.items())
            for grid in grids
            for word in set(words) - set(words_of(grid))
            for more in extensions(grid, word)
        )
        grids = list(map(dict, set(larger)))
    return grids


def solutions(runs, words, letters):
    if not runs:
        yield letters
        return
    for word in (word for word in words if len(word) == len(runs[0])):
        more = dict(zip(runs[0], word, strict=True))
        if all(letters.get(cell, letter) == letter for cell, letter in more.items()):
            yield from solutions(runs[1:], words - {word}, letters | more)


def fewest_starters(puzzle):
    answer = letters_of(puzzle.answer)
    rivals = [one for one in solutions(runs_of(answer), set(puzzle.words), {}) if one != answer]
    return next(
        count
        for count in range(len(answer) + 1)
        for cells in combinations(answer, count)
        if all(any(rival[cell] != answer[cell] for cell in cells) for rival in rivals)
    )
