"""A puzzle's words: of the ways to read its list, the ones that fit its slots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from solvers.crossword.puzzle import EMPTY, Dictionary
from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_SLOTS, MAX_WORD_LIST_BYTES, MEGABYTE
from solvers.scores import Scores, scores_among
from solvers.text import (
    Interpretation,
    Line,
    Listing,
    Reading,
    counted,
    decode,
    join_lines,
    listed,
    reads_as_prose,
    split_words,
)
from solvers.wordlist import ranked

_MOST_SPARE_WORDS = 1000
"""With more than these to spare, and more than two a slot, a list is a dictionary."""
_MOST_REREAD = MEGABYTE
"""Characters, over all the readings of a list. A longer list gets its likeliest one."""
_MOST_STARTERS_NAMED = 5
_LITTLE_WORDS = frozenset({"a", "an", "the", "of", "to", "in", "on", "for", "with", "is", "it"})


@dataclass(frozen=True)
class Words:
    listed: tuple[str, ...] = ()
    dictionary: Dictionary = ()
    scores: Scores = field(default_factory=dict)


class Misfit(NamedTuple):
    lacking: int
    """Slots that have no word of their length."""
    spare: int
    """Words that have no slot."""


class _Version:
    """One reading of the list."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.words = listing.words
        self.lengths = Counter(map(len, self.words))

    def starters(self, patterns: Sequence[str]) -> list[str]:
        """Words drawn whole in the grid and not listed again, unless the list needs no more."""
        drawn = Counter(pattern for pattern in patterns if EMPTY not in pattern)
        if not drawn or self.lengths == Counter(map(len, patterns)):
            return []
        if drawn.total() == len(patterns) and not drawn.keys() >= set(self.words):
            return []  # these words are not this grid's
        return list((drawn - Counter(self.words)).elements())

    def misfit(self, patterns: Sequence[str]) -> Misfit:
        wanted = Counter(map(len, patterns))
        offered = self.lengths + Counter(map(len, self.starters(patterns)))
        return Misfit((wanted - offered).total(), (offered - wanted).total())


class WordSource:
    """A list, to be read once the slots are known. A slot is given as its pattern: `C__T`."""

    def __init__(self, text: str, in_a_file: bool = False) -> None:
        self._text, self._in_a_file = text, in_a_file
        self._versions = [_Version(split_words(text))]
        _, *others = product(*self._versions[0].listing.doubts)
        if len(text) * len(others) <= _MOST_REREAD:
            listings = (split_words(text, {one.key for one in answers}) for answers in others)
            self._versions += map(_Version, listings)

    @classmethod
    def of_lines(cls, lines: Sequence[Line]) -> "WordSource":
        return cls(join_lines(lines))

    @classmethod
    def of_file(cls, data: str | bytes) -> "WordSource":
        try:
            return cls(decode(data, MAX_WORD_LIST_BYTES, "word list"), in_a_file=True)
        except PuzzleError as error:
            raise _in_the_file(error) from None

    def __bool__(self) -> bool:
        return any(version.words or version.listing.odd for version in self._versions)

    def could_number(self, count: int) -> bool:
        return any(len(version.words) == count for version in self._versions)

    def __len__(self) -> int:
        return len(self._versions[0].words)

    @property
    def has_single_letters(self) -> bool:
        """Sentences do not count: the “a” of a clue is not a word of the list."""
        return all(version.lengths[1] for version in self._versions)

    def misfit(self, patterns: Sequence[str]) -> Misfit:
        """A long list has words to spare on any grid, which then says nothing against it."""
        lacking, spare = min(version.misfit(patterns) for version in self._versions)
        is_long = self._versions[0].listing.graded or len(self) > 2 * len(patterns) + 10
        return Misfit(lacking, 0 if is_long and not lacking else spare)

    def read(self, patterns: Sequence[str], interpretation: Interpretation) -> Words:
        version = self._chosen(patterns, interpretation) if self else self._versions[0]
        listing, misfit = version.listing, version.misfit(patterns)
        interpretation.notices += listing.notices
        if not self:
            return Words()
        is_long = misfit.spare > max(_MOST_SPARE_WORDS, 2 * len(patterns))
        if listing.graded or is_long or len(version.words) > 10 * MAX_SLOTS:
            return _as_dictionary(listing, patterns, interpretation)
        if fault := _fault(version, patterns):
            raise _in_the_file(fault) if self._in_a_file else fault
        if starters := version.starters(patterns):
            more = [f"{len(rest)} more"] if (rest := starters[_MOST_STARTERS_NAMED:]) else []
            names = listed(starters[:_MOST_STARTERS_NAMED] + more)
            interpretation.notices.append(f"Added to the list, as drawn in the grid: {names}.")
        words = (*version.words, *starters)
        if len(words) > len(patterns):
            spare = counted(len(words) - len(patterns), "word")
            interpretation.notices.append(f"The list has {spare} more than the grid has slots.")
        return Words(words)

    def _chosen(self, patterns: Sequence[str], interpretation: Interpretation) -> _Version:
        """If one reading fits exactly, only another that does makes sense."""
        first = self._versions[0].listing
        if first.doubts and len(self._versions) == 1:  # too long to try every reading
            if interpretation.wanted:
                self._versions = [_Version(split_words(self._text, interpretation.wanted))]
            for doubt in self._versions[0].listing.doubts:
                interpretation.choose(dict.fromkeys(doubt))
            return self._versions[0]
        ranked = sorted(self._versions, key=lambda version: version.misfit(patterns))
        best = ranked[0].misfit(patterns)
        sensible: dict[tuple[str, ...], _Version] = {}
        for version in ranked:
            misfit = version.misfit(patterns)
            if misfit == best or (
                any(best) and misfit.lacking == best.lacking and _is_near(misfit, best)
            ):
                sensible.setdefault(tuple(version.words), version)
        return interpretation.choose(_by_reading(list(sensible.values())), _by_reading(ranked))


def _is_near(misfit: Misfit, best: Misfit) -> bool:
    return misfit.spare <= 2 * best.spare + 1


def _by_reading(versions: Sequence[_Version]) -> dict[Reading, _Version]:
    return {version.listing.reading: version for version in versions}


def _in_the_file(error: PuzzleError) -> PuzzleError:
    return type(error)(f"In the words file: {error}")


def _fault(version: _Version, patterns: Sequence[str]) -> PuzzleError | None:
    """Why this list makes no sense for the grid, where that is not just a wrong word."""
    listing, misfit = version.listing, version.misfit(patterns)
    if listing.odd and misfit.lacking:
        return listing.fault()
    clues = [line for line in listing.sentences if _could_be_a_clue(line.text)]
    is_far_off = 2 * (misfit.lacking + misfit.spare) >= len(patterns)
    if clues and is_far_off and 2 * max(len(clues) - 1, misfit.lacking) >= len(patterns):
        return PuzzleError(
            f"{quoted(clues[0].text)} reads as a clue, and no answer stands beside it. Write each "
            "line as “COAT: warm thing to wear”, or leave the clues out to have the grid filled.",
            clues[0].number,
        )
    return None


def _could_be_a_clue(text: str) -> bool:
    first, *others = text.split()
    has_little_words = any(word.lower() in _LITTLE_WORDS for word in (first, *others))
    return has_little_words or (reads_as_prose(first) and others[0].islower())


def _as_dictionary(
    listing: Listing, patterns: Sequence[str], interpretation: Interpretation
) -> Words:
    lengths = set(map(len, patterns))
    by_level, scores = ranked(listing)
    useful = {
        level: tuple(word for word in words if len(word) in lengths)
        for level, words in sorted(by_level.items())
    }
    if not (count := sum(map(len, useful.values()))):
        raise PuzzleError("No word in the list has the length of any slot in the grid.")
    interpretation.notices.append(
        "The words are read as a dictionary: the grid is autofilled from its "
        f"{counted(count, 'word')} of a useful length."
    )
    dictionary = tuple((level, words) for level, words in useful.items() if words)
    return Words(dictionary=dictionary, scores=scores_among(useful.values(), scores))
