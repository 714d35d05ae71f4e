"""What every key press needs of a grid is worked out once."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

_LARGE_TEXT = 5000

Made = TypeVar("Made")


def kept_by_size(make: Callable[[str], Made]) -> Callable[[str], Made]:
    """A cache in which the many small grids cannot push out the few that are dear to make."""
    small, large = lru_cache(maxsize=32)(make), lru_cache(maxsize=4)(make)
    return lambda text: large(text) if len(text) > _LARGE_TEXT else small(text)
