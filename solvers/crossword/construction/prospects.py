"""What the unfinished slots can still take, as far as it shows without a guess."""

from math import inf

from solvers.crossword.construction.work import Construction, part_of
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import CLOSED, DeadEnd, Position
from solvers.crossword.fast.problem import problem_for
from solvers.crossword.fast.wishes import read_wishes
from solvers.crossword.puzzle import Letters, finished

_EFFORT_TO_SETTLE = 4000
_EFFORT_TO_TRY_WORDS = 3000
"""For all the words together: this runs at every key press."""


class Prospects:
    """A slot that can take nothing is set aside, so that it does not drag its neighbours down.

    Slots are numbered as in the puzzle. At least one must be unfinished.
    """

    def __init__(self, work: Construction, letters: Letters, apart: int | None = None) -> None:
        """The slot `apart` asks nothing of the others, so that any word can be tried in it."""
        used = finished(work.puzzle, letters)
        self._slots = [slot for slot in range(len(work.puzzle.slots)) if slot not in used]
        self._place_of = {slot: place for place, slot in enumerate(self._slots)}
        wishes = read_wishes(work.puzzle, [*work.exclude, *used.values()], work.min_score, None)
        part = part_of(work.puzzle, self._slots, letters)
        problem = problem_for(part, word_list=work.words, wishes=wishes)
        self._search = CrosswordSearch(inf)
        self._graph = CrossingGraph(problem, self._search)
        self._position = Position.opening(self._graph, self._search)
        self._position.exact_lengths = frozenset()  # with slots set aside, words are left over

        self.unmatched = [
            slot for slot in self._slots if slot != apart and not self._matching(slot)
        ]
        """The slots whose letters are those of no word."""
        self.cornered: list[int] = []
        """The slots none of whose words the crossings can take."""
        for slot in [*self.unmatched, *([] if apart is None else [apart])]:
            self._set_aside(slot)
        with self._search.allowing(_EFFORT_TO_SETTLE):
            self._settle()

    def _set_aside(self, slot: int) -> None:
        self._position.sizes[self._place_of[slot]] = CLOSED

    def _settle(self) -> None:
        while True:
            position = self._position.copy()
            try:
                position.settle()
            except DeadEnd as dead_end:
                self.cornered.append(self._slot_of(dead_end))
                self._set_aside(self.cornered[-1])
            else:
                self._position = position
                return

    def _slot_of(self, dead_end: DeadEnd) -> int:
        assert dead_end.slot is not None  # only an exact length fails without one
        return self._slots[dead_end.slot]

    def _matching(self, slot: int) -> WordSet:
        return self._graph.matching(self._place_of[slot], self._graph.problem.letters)


class Trial(Prospects):
    """The prospects of the other slots, with which to try words in one."""

    def __init__(self, work: Construction, letters: Letters, slot: int) -> None:
        super().__init__(work, letters, apart=slot)
        graph, domains = self._graph, self._position.domains
        self._place = self._place_of[slot]
        self._stops_at = self._search.effort + _EFFORT_TO_TRY_WORDS
        self.words = graph.lexicon_of[self._place].words
        self.matching = self._matching(slot)
        """The words that agree with the slot's letters."""
        self.welcome = {
            self._slots[other]: link.column[column.letters_of(domains[other], graph.all_letters)]
            for link in graph.links[self._place]
            for other, column in link.others
            if self._slots[other] not in (*self.unmatched, *self.cornered)
        }
        """For each living slot across this one, the words that would leave it a word."""

    def victim(self, word: WordSet) -> int | None:
        """A slot that the word would leave with nothing, near or far, if one shows in time."""
        for other, words in self.welcome.items():
            if not word & words:
                return other
        with self._search.allowing(self._stops_at - self._search.effort):
            try:
                self._position.copy().guess(self._place, word)
            except DeadEnd as dead_end:
                return self._slot_of(dead_end)
        return None
