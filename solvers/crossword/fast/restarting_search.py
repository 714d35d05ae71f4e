"""Depth-first search with restarts: guess a word and, if that fails, rule it out."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.crossword.fast.choosing import SlotChooser, WordChooser
from solvers.crossword.fast.clock import CrosswordSearch
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.narrator import Narrator
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.result import Placement
from solvers.limits import MEGABYTE

_FIRST_PATIENCE = 50
"""Dead ends in a row, with no fuller fill among them, before the first restart."""
_PATIENCE_GROWTH = 1.1
_SHALLOW = 4
"""A search that gets back to this depth is making headway, and starts its count afresh."""
_MOST_SAVED_BYTES = 120 * MEGABYTE


class Guess(NamedTuple):
    before: Position
    slot: int
    word: WordSet


class Engine:
    """What it learns about where the puzzle is hard carries over from one search to the next."""

    def __init__(
        self, graph: CrossingGraph, search: CrosswordSearch, word_chooser: WordChooser | None = None
    ) -> None:
        self.graph = graph
        self.search = search
        self.slot_chooser = SlotChooser(graph, search)
        self.word_chooser = word_chooser or WordChooser(graph)
        self.narrator = Narrator(search)

    def solutions(self, start: Position | None = None) -> Iterator[list[Placement]]:
        """Every solution at least once: after a restart it may come upon one again."""
        root = start or Position.opening(self.graph, self.search)
        self.narrator.follow(root)
        try:
            root.settle()
        except DeadEnd as dead_end:
            self.learn(root, dead_end)
            self.narrator.stuck(root, dead_end)
            return
        finally:
            self.search.reached(root.placed)

        patience: float = _FIRST_PATIENCE
        while True:
            run = Run(self, root, patience)
            yield from run.solutions()
            if run.complete:
                return
            patience *= _PATIENCE_GROWTH
            self.search.backtracks += run.depth
            yield from self.between_runs(root)
            self.narrator.restarted(root)
            self.slot_chooser.restart()
            self.word_chooser.restart(run.fullest)

    def learn(self, position: Position, dead_end: DeadEnd) -> None:
        self.slot_chooser.learn(dead_end)

    def between_runs(self, root: Position) -> Iterator[list[Placement]]:
        """The solutions that some other search finds in its turn. It must leave `root` as it is."""
        return iter(())


class Run:
    """The search between two restarts. What it rules out at the root stays ruled out."""

    def __init__(self, engine: Engine, root: Position, patience: float) -> None:
        self.engine = engine
        self.search = engine.search
        self.position = root
        self.patience = patience
        # Near the top of an autofill there are too many words to work through.
        self.shallow = 0 if engine.graph.problem.word_list else _SHALLOW
        self.depth = 0
        self.dead_ends = 0
        self.complete = False
        self.fullest: Sequence[Placement] = tuple(root.placed)
        # A huge puzzle forgets its oldest guesses, and must restart to get back to them.
        self.guesses: deque[Guess] = deque(maxlen=_MOST_SAVED_BYTES // root.most_bytes() + 1)

    def solutions(self) -> Iterator[list[Placement]]:
        while True:
            dead_end = self._descend()
            if dead_end is None:
                yield self.position.placed
            if not self._retreat(dead_end):
                return

    def _descend(self) -> DeadEnd | None:
        """Guess until the grid is full or something fails."""
        try:
            while (slot := self.engine.slot_chooser.choose(self.position)) is not None:
                word = self.engine.word_chooser.choose(self.position, slot)
                self.guesses.append(Guess(self.position, slot, word))
                self.search.guesses += 1
                self.depth += 1
                self.position = self.position.copy()
                self.position.guess(slot, word)
        except DeadEnd as dead_end:
            return dead_end
        finally:
            self.search.reached(self.position.placed)
            if len(self.position.placed) > len(self.fullest):
                self.fullest = tuple(self.position.placed)
                self.dead_ends = 0
        return None

    def _retreat(self, dead_end: DeadEnd | None) -> bool:
        """Take back guesses until one can be ruled out; say whether this run goes on."""
        narrator, untold = self.engine.narrator, dead_end
        while True:
            if dead_end:
                self.engine.learn(self.position, dead_end)
                self.dead_ends = 0 if self.depth <= self.shallow else self.dead_ends + 1
            self.complete = self.depth == 0
            if not self.guesses or self.dead_ends > self.patience:
                return False
            self.position, slot, word = self.guesses.pop()
            self.search.backtracks += 1
            self.depth -= 1
            if self.search.tracing:
                narrator.took_back(self.position, slot, word, untold)
            try:
                self.position.rule_out(slot, word)
            except DeadEnd as further:
                dead_end, untold = further, None
                if self.search.tracing:
                    narrator.stuck_without(self.position, slot, word, further)
            else:
                return True
