"""What two entries of one grid should not have in common, as EAT has with ATE and EATSUP."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from solvers.wordlist import DATA

Roots: TypeAlias = frozenset[str]
Lookup: TypeAlias = Callable[[str], Roots | None]

LITTLE_WORDS = frozenset(
    {"A", "AN", "THE", "AND", "OR", "BUT", "IF", "AS", "SO", "NO", "NOT", "IS", "AM", "ARE", "BE"}
    | {"OF", "TO", "IN", "ON", "AT", "BY", "UP", "FOR", "OFF", "OUT", "WITH", "FROM", "INTO"}
    | {"I", "ME", "MY", "WE", "US", "OUR", "YOU", "YOUR", "HE", "HIM", "HIS", "SHE", "HER", "IT"}
)
"""They may come in several phrases of one grid."""
EVERYDAY = "*"
"""In the table, the last field of a word that is familiar enough to be looked for in a phrase."""

_ENDINGS = ("S", "ES", "D", "ED", "ING")
_SHORTEST_BASE = 3
_LONGEST_PIECE = 15


@lru_cache(maxsize=1 << 14)
def stems(word: str) -> frozenset[str]:
    """Two upper-case entries share a stem when their sets meet.

    Besides its roots, a word has tokens such as `CAR+D`, which only CAR and CARD have. They tie
    any entry to itself with an ending, without tying CARD to CARS.
    """
    longer = (f"{word}+{ending}" for ending in _ENDINGS)
    shorter = (f"{word[: -len(end)]}+{end}" for end in _ENDINGS if word.endswith(end))
    return frozenset((*_roots(word), *longer, *shorter))


def _roots(word: str) -> Roots:
    if known := _listed_roots(word) or roots_by_ending(word, _listed_roots):
        return known
    content = [piece for piece in _pieces(word) if piece not in LITTLE_WORDS]
    if content and content != [word]:
        return frozenset().union(*map(_roots, content))
    return frozenset((word, *(base for base in _bases(word) if _listed_roots(base) is None)))


def roots_by_ending(word: str, lookup: Lookup) -> Roots | None:
    """Those of the word that this one seems to inflect. The table omits what this gets right."""
    return next(filter(None, map(lookup, _bases(word))), None)


def _bases(word: str) -> Iterator[str]:
    for ending in ("S", "ES", "ED", "ING"):
        if word.endswith(ending) and len(stem := word[: -len(ending)]) >= _SHORTEST_BASE:
            if ending in ("ED", "ING"):
                yield stem + "E"
            yield stem
            if ending != "S" and stem[-1] == stem[-2]:
                yield stem[:-1]
            if ending != "S" and stem[-1] == "I":
                yield stem[:-1] + "Y"


def _pieces(phrase: str) -> list[str]:
    """The fewest everyday words that spell it; none if no such words do."""
    spellings: dict[int, list[str]] = {0: []}
    for end in range(1, len(phrase) + 1):
        ways = [
            [*spellings[start], phrase[start:end]]
            for start in range(max(end - _LONGEST_PIECE, 0), end)
            if start in spellings and _is_everyday(phrase[start:end])
        ]
        if ways:
            spellings[end] = min(ways, key=_awkwardness)
    return spellings.get(len(phrase), [])


def _awkwardness(pieces: list[str]) -> tuple[int, int]:
    """Of two ways with as many words, the one with more little words ties fewer entries."""
    return len(pieces), -sum(piece in LITTLE_WORDS for piece in pieces)


def _is_everyday(word: str) -> bool:
    if word in LITTLE_WORDS:
        return True
    rows = [row] if (row := _row(word)) else map(_row, _bases(word))
    return any(row[-1:] == [EVERYDAY] for row in rows)


def _listed_roots(word: str) -> Roots | None:
    if not (row := _row(word)):
        return None
    return frozenset(row[1:]) - {EVERYDAY} or frozenset({word})


def _row(word: str) -> list[str]:
    """The word, its roots unless it is its own, and perhaps `EVERYDAY`; empty if it is unknown."""
    pages = _table()
    page = pages[bisect_left(pages, f"\n{word}!") - 1]  # `!` comes after a space, before a letter
    row = page[page.find(f"\n{word}") + 1 :].partition("\n")[0].split()
    return row if row[:1] == [word] else []


@cache
def _table() -> list[str]:
    """Sorted, so that it is searched as it is. A string for each line would take 10 MB more."""
    return re.findall(r"(?:\n.+){1,20}", "\n" + (DATA / "stems.txt").read_text("ascii"))
