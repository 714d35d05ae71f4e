"""What a caption says of a clash, judged from the grid that the trace shows."""

import re
from dataclasses import replace
from random import Random

import pytest

from solvers.crossword import EXAMPLES, parse, solve
from tests.solvers.crossword.support import brute_force, letters_in, random_puzzle
from tests.support.observers import Watcher

SLOT = r"(\d+ (?:across|down))"


def steps_of(puzzle, **options):
    watcher = Watcher()
    solve(puzzle, observer=watcher, **options)
    return watcher.steps


def notes_of(text, **options):
    return [step.note for step in steps_of(parse(text), **options)]


def random_entries(puzzle, seed):
    random, letters = Random(seed), "".join(puzzle.words)
    free = [cell for cell in puzzle.cells if cell not in puzzle.givens]
    return {cell: random.choice(letters) for cell in free if random.random() < 0.08}


def loose_puzzle(seed):
    """Full crossings and a small alphabet, so that the fast search has to guess."""
    random = Random(seed)
    words = ["".join(random.choices("ABC", k=3)) for _ in range(random.choice([6, 6, 7]))]
    puzzle = parse("___\n___\n___\n\n" + " ".join(words))
    return replace(puzzle, slots=tuple(random.sample(puzzle.slots, 6)))


def judge_clash(puzzle, entries, step):
    """Returns what kind of thing the word clashes with."""
    word, name, source = re.fullmatch(rf"(\S+) at {SLOT} clashes with (.+)", step.note).groups()
    tried = puzzle.slots[step.state.slot]
    assert (word, name) == (step.state.word, tried.name)
    wanted = dict(zip(tried.cells, word, strict=True))
    if found := re.fullmatch(r"(the given|your) (.) at row (\d+), column (\d+)", source):
        whose, letter, cell = found[1], found[2], (int(found[3]) - 1, int(found[4]) - 1)
        assert (entries if whose == "your" else puzzle.givens)[cell] == letter != wanted[cell]
        return whose
    assert any(
        wanted.get(cell, letter) != letter
        for index, placed in step.state.fill.items()
        if source == f"{placed} at {puzzle.slots[index].name}"
        for cell, letter in zip(puzzle.slots[index].cells, placed, strict=True)
    )
    return "a word"


def test_backtrack_names_both_sides_of_every_clash():
    seen = set()
    for seed in range(400):
        puzzle = random_puzzle(seed)
        entries = random_entries(puzzle, seed)
        for step in steps_of(puzzle, strategy="backtrack", entries=entries):
            if step.action == "reject" and step.state.word:
                seen.add(judge_clash(puzzle, entries, step))
    assert seen == {"the given", "your", "a word"}


def judge_what_is_left(puzzle, fill, left):
    """What is said to be stuck must be still open, or still unused."""
    unused = list(puzzle.words)
    for word in fill.values():
        unused.remove(word)
    lengths = {(slot.name, slot.length) for at, slot in enumerate(puzzle.slots) if at not in fill}
    if found := re.fullmatch(rf"no word for {SLOT}", left):
        assert found[1] in dict(lengths)
    elif found := re.fullmatch(r"no slot for (\S+)", left):
        assert found[1] in unused
    else:
        name, *words = re.fullmatch(rf"only {SLOT} for both (\S+) and (\S+)", left).groups()
        assert all(word in unused and (name, len(word)) in lengths for word in set(words))
    return " ".join(left.split()[:2]) if left.startswith("no") else "only"


def judge_dead_ends(puzzle, entries):
    """Yields the kind of each cause, and of what it leaves."""
    steps = steps_of(puzzle, entries=entries)
    answers = [letters_in(puzzle, grid).items() for grid in brute_force(puzzle)]
    for at, step in enumerate(steps):
        if step.action != "reject":
            continue
        cause, left = re.fullmatch("(.+?) leaves? (.+)", step.note).groups()
        fill, earlier = dict(step.state.fill), steps[:at]
        if cause == "The letters and crossings":
            assert not any(one.note.startswith("Guess") for one in earlier)
            kind, stuck = "no guess", fill
        elif cause.startswith("Ruling out "):
            undone = [one.note for one in earlier if one.action == "undo"][-1]
            assert undone == cause.replace("Ruling out", "Take back").replace(" at ", " from ")
            kind, stuck = "ruling out", fill
        else:
            assert cause == f"{step.state.word} at {puzzle.slots[step.state.slot].name}"
            *_, guess = (one for one in earlier[:-1] if not one.note.count(" is forced at "))
            assert guess.note == f"Guess {cause}"
            kind, stuck, fill = "a guess", earlier[-2].state.fill, guess.state.fill
        needed = {**puzzle.letters_of(fill), **entries}.items()
        assert not any(needed <= answer for answer in answers)
        yield kind
        yield judge_what_is_left(puzzle, stuck, left)


@pytest.mark.slow
def test_fast_blames_each_dead_end_on_the_step_that_led_to_it():
    seen = set()
    for seed in range(300):
        for puzzle in (random_puzzle(seed), loose_puzzle(seed)):
            seen.update(judge_dead_ends(puzzle, random_entries(puzzle, seed)))
    assert seen == {"no guess", "a guess", "ruling out", "no word", "no slot", "only"}


def test_a_given_letter_and_the_players_are_told_apart():
    notes = notes_of("C__\n\ndog cot cat", strategy="backtrack", entries={(0, 1): "a"})
    assert notes == [
        "DOG at 1 across clashes with the given C at row 1, column 1",
        "COT at 1 across clashes with your A at row 1, column 2",
        "Try CAT at 1 across",
    ]


def test_two_words_that_need_one_slot_are_not_called_no_word():
    assert notes_of("C__#D__#D__#D__\n\ncat cow dog dig") == [
        "The letters and crossings leave only 1 across for both CAT and COW"
    ]


def test_fast_names_the_guess_and_the_slot_that_it_starves():
    assert notes_of(EXAMPLES["undoing"].text)[1:6] == [
        "Guess DREAD at 1 down",
        "DRAMA is forced at 1 across",
        "AWARD is forced at 2 down",
        "Take back DREAD from 1 down",
        "DREAD at 1 down leaves no word for 5 across",  # which then reads D_D__
    ]
