"""Match the gaps in a nearly whole fill with the words left over, and say what slipped."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from solvers.crossword.fast.problem import Problem
from solvers.crossword.puzzle import Cell, Fill, Slot
from solvers.text import listed

_MOST_CROSSERS_DOUBTED = 3
"""A word that clashes with more than these is simply the wrong word."""
_UNEXPLAINED = _MOST_CROSSERS_DOUBTED + 1


class Slip(NamedTuple):
    finding: str
    """How the open slot reads and what is left for it; then, perhaps, what to check."""
    cells: tuple[Cell, ...]
    suspects: tuple[str, ...]
    edits: int = 1
    """How many small changes to the list would mend it."""


def slips_in(fill: Fill, problem: Problem) -> list[Slip]:
    """What is amiss where the fill has a gap or a clash, in the order of the slots."""
    return _Remains(fill, problem).slips()


class _Remains:
    """The open slots and the words left over. Each slip that is found takes its share of both."""

    def __init__(self, fill: Fill, problem: Problem) -> None:
        self.problem = problem
        self.letters = dict(problem.letters)
        self.fill: dict[int, str] = {}
        self.gaps = dict(enumerate(problem.puzzle.slots))
        self.words = Counter(problem.puzzle.words)
        for index, word in fill.items():
            self._write_if_it_fits(index, word)
        self.left_over = self.words.total()
        for index in list(self.gaps):
            for word in +self.words:
                if self._write_if_it_fits(index, word):
                    self.left_over -= 1
                    break

    def slips(self) -> list[Slip]:
        """The kinds of slip that chance is least likely to mimic get first pick of the words."""
        found = dict(self._missed_commas())
        for kind in (self._typo, self._split, self._wrong_length, self._other):
            for index, slot in list(self.gaps.items()):
                if slip := kind(slot):
                    found[index] = slip
                    del self.gaps[index]
        return [found[index] for index in sorted(found)]

    def _missed_commas(self) -> Iterator[tuple[int, Slip]]:
        """One clash is allowed for, since a word across either half may have a typo."""
        ways = sorted(
            (len(clashes), first, second, word, clashes)
            for word in +self.words
            for first, second in permutations(self.gaps, 2)
            if len(word) == len(cells := self.gaps[first].cells + self.gaps[second].cells)
            and len(clashes := self._clashes(word, cells)) <= 1
        )
        for _, first, second, word, clashes in ways:
            if self.words[word] and first in self.gaps and second in self.gaps:
                head, tail = self.gaps.pop(first), self.gaps.pop(second)
                yield first, self._run_together(word, head, tail, clashes)

    def _run_together(self, word: str, head: Slot, tail: Slot, clashes: Sequence[Cell]) -> Slip:
        self.words[word] -= 1
        finding = (
            f"{self._reads(head)}, {self._reads(tail)}, and {word} is left over. "
            f"A comma may be missing between {word[: head.length]} and {word[head.length :]}."
        )
        if crossers := self._words_through(clashes):
            finding += f" Check the spelling of {listed([word, *crossers])}."
        return Slip(finding, head.cells + tail.cells, (word, *crossers), 1 + len(clashes))

    def _typo(self, slot: Slot) -> Slip | None:
        is_near = any(
            len(word) == slot.length and len(self._clashes(word, slot.cells)) == 1
            for word in +self.words
        )
        return self._other(slot) if is_near else None

    def _split(self, slot: Slot) -> Slip | None:
        shorter = [word for word in +self.words if len(word) < slot.length]
        heads = [word for word in shorter if self._fits(word, slot.cells[: len(word)])]
        tails = defaultdict(list)
        for word in shorter:
            if self._fits(word, slot.cells[-len(word) :]):
                tails[len(word)].append(word)
        for head, tail in ((one, two) for one in heads for two in tails[slot.length - len(one)]):
            if head != tail or self.words[head] > 1:
                self.words.subtract([head, tail])
                finding = f"{self._reads(slot)}, and {head} and {tail} are left over."
                return Slip(
                    f"{finding} They may be one word, {head}{tail}.", slot.cells, (head, tail)
                )
        return None

    def _wrong_length(self, slot: Slot) -> Slip | None:
        cells = slot.cells
        for word in +self.words:
            if abs(len(word) - slot.length) == 1 and any(
                self._fits(word[:at] + word[at + 1 :], cells)
                or self._fits(word, cells[:at] + cells[at + 1 :])
                for at in range(slot.length + 1)
            ):
                amiss = "a letter too many" if len(word) > slot.length else "lost a letter"
                return Slip(f"{self._taking(word, slot)} It may have {amiss}.", cells, (word,))
        return None

    def _other(self, slot: Slot) -> Slip:
        """The word with the fewest clashes, and the words across them, which may be the typos."""
        if not +self.words:
            return Slip(f"{self._reads(slot)}, and no word is left.", slot.cells, (), _UNEXPLAINED)
        word = min(
            +self.words,
            key=lambda word: (len(self._clashes(word, slot.cells)), abs(len(word) - slot.length)),
        )
        cells, finding = self._clashes(word, slot.cells), self._taking(word, slot)
        if len(word) != slot.length or len(cells) > _MOST_CROSSERS_DOUBTED:
            return Slip(finding, cells, (word,), _UNEXPLAINED)
        if crossers := self._words_through(cells):
            finding += f" Check the spelling of {listed([word, *crossers])}."
        return Slip(finding, cells, (word, *crossers), len(cells))

    def _words_through(self, cells: Sequence[Cell]) -> list[str]:
        """Those that put a letter there: no word is to blame for a given one."""
        slots_at, givens = self.problem.puzzle.slots_at, self.problem.letters
        through = (index for cell in cells if cell not in givens for index, _ in slots_at[cell])
        return list(dict.fromkeys(self.fill[index] for index in through if index in self.fill))

    def _taking(self, word: str, slot: Slot) -> str:
        self.words[word] -= 1
        which = "the word" if self.left_over == 1 else "the nearest word"
        return f"{self._reads(slot)}, and {which} left over is {word}."

    def _reads(self, slot: Slot) -> str:
        return f"{slot.name} reads {slot.pattern(self.letters)}"

    def _write_if_it_fits(self, index: int, word: str) -> bool:
        if not self._fits(word, cells := self.gaps[index].cells):
            return False
        self.letters.update(zip(cells, word, strict=True))
        self.fill[index] = word
        self.words[word] -= 1
        del self.gaps[index]
        return True

    def _fits(self, word: str, cells: Sequence[Cell]) -> bool:
        return len(word) == len(cells) and not self._clashes(word, cells)

    def _clashes(self, word: str, cells: Sequence[Cell]) -> tuple[Cell, ...]:
        if len(word) != len(cells):
            return tuple(cells)
        pairs = zip(cells, word, strict=True)
        return tuple(cell for cell, letter in pairs if self.letters.get(cell, letter) != letter)
