"""The scores of a word list: which of them are weak, and their compact stored form."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby, repeat
from math import inf, isfinite
from typing import TypeAlias

Scores: TypeAlias = Mapping[str, float]

WEAK_BELOW = 40
"""On constructors' usual scale, where 50 is a good entry."""
_USUAL_TOP_SCORES = (50, 100)


def weakness_threshold(scores: Collection[float]) -> float:
    """On any other scale than the usual one, such as frequencies, the worst quarter is weak."""
    if not scores:
        return -inf
    rising = sorted(scores)
    least, most = _USUAL_TOP_SCORES
    top = rising[len(rising) * 99 // 100]  # a few favourites may be scored off the scale
    return WEAK_BELOW if rising[-1] >= least and top <= most else rising[len(rising) // 4]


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
    return dict(zip(words, _each_score(packed), strict=True)) if packed else {}


def _each_score(packed: str) -> Iterator[float]:
    previous = inf
    for run in packed.split():
        text, _, count = run.partition("*")
        if not isfinite(score := float(text)) or score > previous or len(count) > 9:
            raise ValueError(f"{run} is not the next run of scores.")
        yield from repeat(score, int(count or 1))
        previous = score
