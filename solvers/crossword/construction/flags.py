"""What a constructor should look at in a fill."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from solvers.crossword.construction.prospects import Prospects
from solvers.crossword.construction.work import Construction
from solvers.crossword.puzzle import Letters, finished

Gravity: TypeAlias = Literal["dead", "broken", "doubtful"]
"""Dead: the ink allows no word. Broken: the pencil must change. Doubtful: it can stand."""


class Flag(NamedTuple):
    slot: int
    gravity: Gravity
    reason: str


def flags_of(work: Construction) -> list[Flag]:
    """At most one for each slot; the gravest first, and among those the lowest scores."""
    found = [*_stuck(work, work.puzzle.givens, "dead"), *_faulty_entries(work)]
    if work.pencil:
        found += _stuck(work, work.letters, "broken")
    gravest: dict[int, Flag] = {}
    for flag in sorted(found, key=lambda flag: get_args(Gravity).index(flag.gravity)):
        gravest.setdefault(flag.slot, flag)
    return list(gravest.values())


def _stuck(work: Construction, letters: Letters, gravity: Gravity) -> Iterator[Flag]:
    slots = work.puzzle.slots
    if len(finished(work.puzzle, letters)) == len(slots):
        return
    prospects = Prospects(work, letters)
    for slot in prospects.unmatched:
        yield Flag(
            slot, gravity, f"No word fits {slots[slot].name}: {slots[slot].pattern(letters)}."
        )
    for slot in prospects.cornered:
        yield Flag(slot, gravity, f"No word fits {slots[slot].name} and the slots around it.")


def _faulty_entries(work: Construction) -> Iterator[Flag]:
    """What is in ink is the constructor's choice, and so at worst doubtful."""
    scores = work.words.scores
    for slot, word in sorted(work.entries.items(), key=lambda entry: scores.get(entry[1], 0)):
        entry = f"{word} at {work.puzzle.slots[slot].name}"
        if fault := _fault(work, slot, word):
            yield Flag(slot, "doubtful" if work.is_inked(slot) else "broken", f"{entry} {fault}.")
        elif work.words.is_weak(word):
            yield Flag(slot, "doubtful", f"{entry} is weak: it scores {scores[word]:g}.")


def _fault(work: Construction, slot: int, word: str) -> str | None:
    if word in work.exclude:
        return "is banned"
    if repetition := work.repetition(word, slot):
        return repetition
    if word not in work.words:
        return "is not in the word list"
    if work.min_score is not None and work.words.scores[word] < work.min_score:
        return f"scores less than {work.min_score:g}"
    return None
