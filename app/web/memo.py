"""A cache that is bounded by the size of what it holds, and not by the number."""

from collections.abc import Callable, Hashable
from threading import Condition
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from solvers.limits import MEGABYTE

P = ParamSpec("P")
T = TypeVar("T")

_BYTES = 12 * MEGABYTE


def remembered(
    size: Callable[[Any], int], key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps a function's latest results, up to a size. Threads that ask at once share one call."""
    return cached(LRUCache[Any, Any](_BYTES, size), key, condition=Condition())
