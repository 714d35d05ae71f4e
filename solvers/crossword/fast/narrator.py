"""Puts the steps of the fast search into words, for the trace."""

from collections.abc import Sequence

from solvers.crossword.fast.clock import CrosswordSearch, fill_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.result import Placement, Snapshot
from solvers.search import Action

_IMPROVEMENTS_ALWAYS_SHOWN = 50


class Narrator:
    def __init__(self, search: CrosswordSearch) -> None:
        self.search = search
        self._improvements = 0

    def follow(self, position: Position) -> None:
        """Report each word that is placed in this position, or in a copy of it."""
        position.on_place = self._placed if self.search.tracing else None

    def _placed(self, position: Position) -> None:
        slot, word, forced = position.placed[-1]
        if not forced:
            note = "Guess {} at {}"
        elif position.graph.problem.word_list:
            note = "{} is the last word on offer at {}"
        else:
            note = "{} is forced at {}"
        self._report(
            "try", position.placed, slot, word, note, word, position.graph.slots[slot].name
        )

    def took_back(
        self, before: Position, slot: int, guess: WordSet, dead_end: DeadEnd | None
    ) -> None:
        """`dead_end` is what this guess ran into, if it needed no later guess to fail."""
        graph = before.graph
        word, name = graph.lexicon_of[slot].word(guess), graph.slots[slot].name
        self._report("undo", before.placed, slot, word, "Take back {} from {}", word, name)
        if dead_end:
            left = dead_end.what_is_left(graph)
            self._report(
                "reject", before.placed, slot, word, "{} at {} leaves {}", word, name, left
            )

    def stuck_without(
        self, position: Position, slot: int, guess: WordSet, dead_end: DeadEnd
    ) -> None:
        """A guess has failed, and so has doing without it."""
        graph = position.graph
        word, name = graph.lexicon_of[slot].word(guess), graph.slots[slot].name
        note, left = "Ruling out {} at {} leaves {}", dead_end.what_is_left(graph)
        self._report("reject", position.placed, dead_end.slot, None, note, word, name, left)

    def stuck(self, position: Position, dead_end: DeadEnd) -> None:
        """A dead end before any guess."""
        note, left = "The letters and crossings leave {}", dead_end.what_is_left(position.graph)
        self._report("reject", position.placed, dead_end.slot, None, note, left)

    def restarted(self, root: Position) -> None:
        self._report("undo", root.placed, None, None, "Start again, from the hardest part")

    def turned_to_the_beam(self, root: Position) -> None:
        note = "Follow the likeliest fills side by side for a while; their steps are not shown"
        self._report("undo", root.placed, None, None, note)

    def beam_filled(self, placed: Sequence[Placement]) -> None:
        self.search.show_the_next_step()
        self._report("note", placed, None, None, "One of the fills followed side by side is whole")

    def rubbed_out(self, graph: CrossingGraph, kept: Sequence[Placement], slot: int) -> None:
        note = "Rub out the words around {}, and allow worse ones there"
        self._report("undo", kept, slot, None, note, graph.slots[slot].name)

    def improved(
        self, graph: CrossingGraph, placed: Sequence[Placement], slot: int, old: str, new: str
    ) -> None:
        self._improvements += 1
        if self._improvements <= _IMPROVEMENTS_ALWAYS_SHOWN:
            self.search.show_the_next_step()
        note = "Improve the words around {}: {} in place of {}"
        self._report("try", placed, slot, new, note, graph.slots[slot].name, new, old)

    def settled_on(self, placed: Sequence[Placement]) -> None:
        self.search.show_the_next_step()
        self._report("note", placed, None, None, "Keep this fill, the best that was found")

    def found_no_other(self, placed: Sequence[Placement]) -> None:
        self.search.show_the_next_step()
        self._report("note", placed, None, None, "There is no new solution, so this one stands")

    def _report(
        self,
        action: Action,
        placed: Sequence[Placement],
        slot: int | None,
        word: str | None,
        note: str,
        *values: object,
    ) -> None:
        search = self.search
        if search.tracing:
            search.snapshot = lambda: Snapshot(fill_of(placed), slot, word)
            search.report(action, search.guesses - search.backtracks, note, *values)
