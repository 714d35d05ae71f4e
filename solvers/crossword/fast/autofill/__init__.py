"""Fill a grid from a word list: first somehow, with words as good as come easily; then better."""

from collections.abc import Iterator, Sequence

from solvers.bitsets import lowest
from solvers.crossword.fast.autofill.drafting import Drafter
from solvers.crossword.fast.autofill.polishing import Polisher
from solvers.crossword.fast.autofill.stock import Stock
from solvers.crossword.fast.choosing import WordChooser
from solvers.crossword.fast.clock import CrosswordSearch, words_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.lexicon import WordSet
from solvers.crossword.fast.position import DeadEnd, Position
from solvers.crossword.fast.restarting_search import Engine
from solvers.crossword.fast.stem_rule import StemRule
from solvers.crossword.result import Placement


def any_fills(graph: CrossingGraph, search: CrosswordSearch) -> Iterator[list[Placement]]:
    """Every fill at least once, with no time spent on making the first one good."""
    opening = Position.opening(graph, search)
    return (_labelled(graph, draft) for draft in _drafts(opening, Stock(opening)))


def best_fills(graph: CrossingGraph, search: CrosswordSearch) -> Iterator[list[Placement]]:
    """Every fill at least once. The first that is not in the problem's `unlike` is polished."""
    is_polished = False
    for opening in _openings(graph, search):
        stock = Stock(opening)
        for draft in _drafts(opening, stock):
            if is_polished or words_of(draft) in graph.problem.wishes.unlike:
                yield _labelled(graph, draft)
                continue
            is_polished = True
            for version in Polisher(stock, draft).polish():
                yield _labelled(graph, version)


def _drafts(opening: Position, stock: Stock) -> Iterator[list[Placement]]:
    """Good fills first; then, to leave none out, every fill from the whole list."""
    if _is_hopeful(opening):
        yield from Drafter(stock).fills()
    engine = Engine(opening.graph, opening.search, _FallbackChooser(opening.graph))
    yield from engine.solutions(opening.copy())


class _FallbackChooser(WordChooser):
    def choose(self, position: Position, slot: int) -> WordSet:
        """The best word, where there is no neighbour to think of."""
        if (words := position.candidates(slot)) and not position.undecided_links(slot):
            return 1 << lowest(words)
        return super().choose(position, slot)


def _is_hopeful(opening: Position) -> bool:
    try:
        opening.copy().settle()
    except DeadEnd:
        return False
    return True


def _openings(graph: CrossingGraph, search: CrosswordSearch) -> Iterator[Position]:
    """Entries may share a stem only once every fill in which they do not has been seen."""
    rule = StemRule(graph.problem.written)
    yield Position.opening(graph, search, rule)
    if rule.has_ruled_out:
        yield Position.opening(graph, search)


def _labelled(graph: CrossingGraph, placements: Sequence[Placement]) -> list[Placement]:
    """The search may have seen only good words; forced means forced among all of them."""
    letters = dict(graph.problem.letters)
    labelled = []
    for slot, word, _ in placements:
        forced = graph.matching(slot, letters).bit_count() == 1
        labelled.append(Placement(slot, word, forced))
        letters.update(zip(graph.slots[slot].cells, word, strict=True))
    return labelled
