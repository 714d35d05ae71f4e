"""Fill a grid from a word list: first somehow, with words as good as come easily; then better."""

from collections.abc import Iterator, Sequence

from solvers.crossword.fast.autofill.costs import Costs
from solvers.crossword.fast.autofill.drafting import Drafter
from solvers.crossword.fast.autofill.polishing import Polisher
from solvers.crossword.fast.clock import CrosswordSearch, words_of
from solvers.crossword.fast.crossing_graph import CrossingGraph
from solvers.crossword.fast.position import Position
from solvers.crossword.fast.stem_rule import StemRule
from solvers.crossword.result import Placement


def any_fills(graph: CrossingGraph, search: CrosswordSearch) -> Iterator[list[Placement]]:
    """Every fill at least once, with no time spent on making the first one good."""
    drafts = Drafter(Position.opening(graph, search), Costs(graph)).fills()
    return (_labelled(graph, draft) for draft in drafts)


def best_fills(graph: CrossingGraph, search: CrosswordSearch) -> Iterator[list[Placement]]:
    """Every fill at least once. The first that is not in the problem's `unlike` is polished."""
    costs, is_polished = Costs(graph), False
    for opening in _openings(graph, search):
        for draft in Drafter(opening, costs).fills():
            if is_polished or words_of(draft) in graph.problem.wishes.unlike:
                yield _labelled(graph, draft)
                continue
            is_polished = True
            for version in Polisher(opening, costs, draft).polish():
                yield _labelled(graph, version)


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
