"""What is still possible at one point of the search, and what follows from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from typing import TypeAlias

from solvers.bitsets import picked
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph, Link
from solvers.crossword.fast.lexicon import LetterSet, WordSet
from solvers.crossword.fast.stem_rule import StemRule, Stems
from solvers.crossword.result import Placement

Queue: TypeAlias = list[tuple[int, int]]
"""A heap of the slots to revise, each after its size."""

CLOSED = 0
"""The size of a slot that needs no more thought."""
_FEW_WORDS = 30
"""Up to here, merging the words' spellings is quicker than asking after each letter."""
_MANY_WORDS = 1000
"""So many words offer nearly every letter, so revising their slot would rule out little."""
_MANY_SLOTS = 400
"""Among so many open slots of one length, a word is seldom short of a home."""


class DeadEnd(Exception):
    """No word is left for a slot, no slot is left for a word, or two words need one slot."""

    def __init__(
        self, slot: int | None, crossing: int | None = None, word: str = "", rivals: WordSet = 0
    ) -> None:
        self.slot = slot
        self.crossing = crossing
        self.word = word
        self.rivals = rivals

    def what_is_left(self, graph: CrossingGraph) -> str:
        """Words to follow “leaves”, such as `no word for 3 down`."""
        if self.slot is None:
            return f"no slot for {self.word}"
        name = graph.slots[self.slot].name
        if self.rivals:
            first, second, *_ = picked(graph.lexicon_of[self.slot].words, self.rivals)
            return f"only {name} for both {first} and {second}"
        # An autofill may be holding back the worse words.
        return f"no word {'on offer ' if graph.problem.word_list else ''}for {name}"


class SharedStem(DeadEnd):
    def what_is_left(self, graph: CrossingGraph) -> str:
        return f"{self.word} sharing a stem with another entry"


@dataclass(slots=True)
class Position:
    graph: CrossingGraph
    search: CrosswordSearch
    domains: list[WordSet]
    """The words that each slot may take. Used words are taken out only when it matters."""
    sizes: list[int]
    letters: list[LetterSet]
    """The letters that each crossing may take."""
    unused: dict[int, WordSet]
    copies_left: dict[str, int]
    """Only for words that are listed more than once."""
    exact_lengths: frozenset[int]
    placed: list[Placement]
    on_place: Callable[["Position"], None] | None = None
    stem_rule: StemRule | None = None
    stems: Stems = ()
    most_revised: int = _MANY_WORDS
    """A slot that shrinks, but keeps more words than this, is not revised."""

    @classmethod
    def opening(
        cls, graph: CrossingGraph, search: CrosswordSearch, stem_rule: StemRule | None = None
    ) -> "Position":
        domains, sizes = [], []
        for slot in range(len(graph.slots)):
            search.check_clock()
            domains.append(graph.matching(slot, graph.problem.letters))
            sizes.append(domains[-1].bit_count() or 1)  # an empty domain fails on revision
        return cls(
            graph,
            search,
            domains,
            sizes,
            letters=[graph.all_letters] * len(graph.crossings),
            unused={length: lexicon.on_offer for length, lexicon in graph.lexicons.items()},
            copies_left=dict(graph.problem.repeats),
            exact_lengths=graph.problem.exact_lengths,
            placed=[],
            stem_rule=stem_rule,
            stems=stem_rule.stems_of({}) if stem_rule else (),
        )

    def copy(self) -> "Position":
        return Position(
            self.graph,
            self.search,
            self.domains.copy(),
            self.sizes.copy(),
            self.letters.copy(),
            self.unused.copy(),
            self.copies_left.copy(),
            self.exact_lengths,
            self.placed.copy(),
            self.on_place,
            self.stem_rule,
            self.stems,
            self.most_revised,
        )

    def most_bytes(self) -> int:
        """The most memory that a copy can come to take."""
        domains = sum(domain.bit_length() // 7 + 80 for domain in self.domains)
        return domains + 40 * (len(self.letters) + len(self.copies_left))

    def candidates(self, slot: int) -> WordSet:
        return self.domains[slot] & self.unused[self.graph.lengths[slot]]

    def undecided_links(self, slot: int) -> list[Link]:
        letters = self.letters
        return [link for link in self.graph.links[slot] if letters[link.crossing].bit_count() > 1]

    def leave_out(self, slot: int) -> None:
        """Solve the puzzle as if it did not have this slot."""
        self.sizes[slot] = CLOSED
        self.exact_lengths = self.exact_lengths - {self.graph.lengths[slot]}

    def restrict(self, slot: int, words: WordSet) -> None:
        """Narrow a slot's choice, leaving the conclusions to `settle`."""
        self.domains[slot] = rest = self.domains[slot] & words
        self.sizes[slot] = rest.bit_count() or 1

    def settle(self, narrowed: Iterable[int] = ()) -> None:
        """Draw the conclusions from these slots, or else from all."""
        sizes = self.sizes
        self._propagate(
            one for one in narrowed or range(len(sizes)) if 0 < sizes[one] <= _MANY_WORDS
        )

    def guess(self, slot: int, word: WordSet) -> None:
        self.domains[slot], self.sizes[slot] = word, 1
        self._propagate([slot], guessed=slot)

    def rule_out(self, slot: int, word: WordSet) -> None:
        self.restrict(slot, ~word)
        self._propagate([slot])

    def _propagate(self, changed: Iterable[int], guessed: int | None = None) -> None:
        """Revise slots until nothing more follows, the most nearly decided first."""
        sizes, lengths = self.sizes, self.graph.lengths
        queue = [(sizes[slot], slot) for slot in changed]
        heapify(queue)
        touched_lengths = set()
        while queue:
            size, slot = heappop(queue)
            if size == sizes[slot]:  # otherwise the slot has shrunk since, and was queued again
                self.search.check_clock()
                self._revise(slot, queue, slot != guessed)
                touched_lengths.add(lengths[slot])
            while touched_lengths and not queue:
                self._share_out(touched_lengths.pop(), queue)

    def _revise(self, slot: int, queue: Queue, forced: bool) -> None:
        """Keep at each crossing only the letters that this slot can supply."""
        graph, domains, sizes, letters = self.graph, self.domains, self.sizes, self.letters
        words = domains[slot] & self.unused[graph.lengths[slot]]
        if not words:
            raise DeadEnd(slot)
        if words.bit_count() == 1:
            self._place(slot, words, forced)
        spelling = graph.lexicon_of[slot].spelling(words) if sizes[slot] <= _FEW_WORDS else 0
        for crossing, _, shift, column, others in graph.links[slot]:
            before = letters[crossing]
            after = before & (spelling >> shift) if spelling else column.letters_of(words, before)
            if after == before:
                continue
            letters[crossing] = after
            for other, its_column in others:
                if sizes[other] == CLOSED:
                    continue
                rest = domains[other] & its_column[after]
                if not rest:
                    raise DeadEnd(other, crossing)
                if (size := rest.bit_count()) < sizes[other]:
                    domains[other], sizes[other] = rest, size
                    if size <= self.most_revised:
                        heappush(queue, (size, other))

    def _place(self, slot: int, only: WordSet, forced: bool) -> None:
        word = self.graph.lexicon_of[slot].word(only)
        if self.stem_rule:
            if (stems := self.stem_rule.stems_after(slot, word, self.stems)) is None:
                raise SharedStem(slot, word=word)
            self.stems = stems
        self.domains[slot], self.sizes[slot] = only, CLOSED
        if self.copies_left.get(word, 1) > 1:
            self.copies_left[word] -= 1
        else:
            self.unused[len(word)] ^= only
        self.placed.append(Placement(slot, word, forced))
        if self.on_place:
            self.on_place(self)

    def _share_out(self, length: int, queue: Queue) -> None:
        """Slots of one length compete: a used word is gone, and an unused one needs a home."""
        self.search.check_clock()
        domains, sizes, unused = self.domains, self.sizes, self.unused[length]
        slots = [slot for slot in self.graph.slots_of_length[length] if sizes[slot]]
        exact = length in self.exact_lengths and len(slots) <= _MANY_SLOTS
        fit_once = fit_twice = 0
        for slot in slots:
            if exact or sizes[slot] <= _MANY_WORDS:
                words = domains[slot] & unused
                fit_twice |= fit_once & words
                fit_once |= words
                if words != domains[slot] and (size := words.bit_count()) <= _MANY_WORDS:
                    if not size:
                        raise DeadEnd(slot)
                    domains[slot], sizes[slot] = words, size
                    if size <= _FEW_WORDS and size <= self.most_revised:
                        heappush(queue, (size, slot))
        if exact and (homeless := unused & ~fit_once):
            raise DeadEnd(None, word=self.graph.lexicons[length].word(homeless))
        if exact and (with_one_home := fit_once & ~fit_twice):
            self._send_home(with_one_home, slots, queue)

    def _send_home(self, with_one_home: WordSet, slots: list[int], queue: Queue) -> None:
        for slot in slots:
            if (words := self.domains[slot] & with_one_home) and self.sizes[slot] > 1:
                if words.bit_count() > 1:
                    raise DeadEnd(slot, rivals=words)
                self.domains[slot], self.sizes[slot] = words, 1
                heappush(queue, (1, slot))
