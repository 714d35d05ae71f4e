"""The scores of a word list: the scale that they are on, and their compact stored form."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby, repeat, starmap
from math import inf, isfinite
from typing import NamedTuple, TypeAlias

Scores: TypeAlias = Mapping[str, float]

LEVEL_PLUS_SCORE = 100
"""Turns either into the other, so that an ungraded word has the standard score of 50."""
WEAK_BELOW = 40
"""On constructors' usual scale, where 50 is a good entry."""
_USUAL_TOP_SCORES = (50, 100)
_RUNGS_PER_HALVING = 10
_RUNGS = 71


class Scale(NamedTuple):
    """What a list's scores mean. Off the usual scale, as with frequencies, only rank counts."""

    weak_below: float
    """Off the usual scale, the worst quarter is weak."""
    rungs: tuple[float, ...] = ()
    """Off it, scores from the last word's upwards. Each ten leave half as many words above."""

    @classmethod
    def of(cls, best_first: Sequence[float], are_own: bool) -> "Scale":
        """No word is weak by a score that only stands for its level."""
        if not (count := len(best_first)):
            return cls(WEAK_BELOW)
        least, most = _USUAL_TOP_SCORES

        def is_usual(favourites: int) -> bool:
            """So many may be scored off the scale."""
            return best_first[0] >= least and best_first[favourites] <= most

        weak_below = WEAK_BELOW if is_usual((count - 1) // 100) else best_first[-1 - count // 4]
        if not are_own:
            weak_below = best_first[-1]
        if is_usual(count // 100):
            return cls(weak_below)
        shares = (2 ** (-rung / _RUNGS_PER_HALVING) for rung in range(_RUNGS))
        places = (min(int(share * count), count - 1) for share in shares)
        return cls(weak_below, tuple(best_first[place] for place in places))


def scores_by_level(counts: Mapping[int, int]) -> Iterator[float]:
    """For a list that has no scores of its own, and so many words at each level."""
    return chain.from_iterable(repeat(LEVEL_PLUS_SCORE - level, counts[level]) for level in counts)


def scores_among(groups: Iterable[Iterable[str]], scores: Scores) -> Scores:
    return {word: scores[word] for words in groups for word in words} if scores else {}


def pack_scores(best_first: Iterable[float]) -> str:
    """As runs: `60*2 50` is two words at 60 and then one at 50."""
    runs = ((score, len(list(run))) for score, run in groupby(best_first))
    return " ".join(
        repr(score).removesuffix(".0") + (f"*{count}" if count > 1 else "") for score, count in runs
    )


def unpack_scores(words: Iterable[str], packed: str) -> Scores:
    """Raises `ValueError` unless there is one score for each word, and they never rise."""
    return dict(zip(words, each_score(packed), strict=True)) if packed else {}


def each_score(packed: str) -> Iterator[float]:
    return chain.from_iterable(starmap(repeat, _runs(packed)))


def _runs(packed: str) -> Iterator[tuple[float, int]]:
    previous = inf
    for run in packed.split():
        text, _, count = run.partition("*")
        if not isfinite(score := float(text)) or score > previous or len(count) > 9:
            raise ValueError(f"{run} is not the next run of scores.")
        yield score, int(count or 1)
        previous = score
