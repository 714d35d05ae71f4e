"""Most people ask for the same few things, so what was made for one is kept for the next."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Condition
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from starlette.responses import Response

from solvers.limits import MEGABYTE

P = ParamSpec("P")
T = TypeVar("T")

_BYTES = 12 * MEGABYTE


def remembered(
    size: Callable[[Any], int], key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps a function's latest results, up to a size. Threads that ask at once share one call."""
    return cached(LRUCache[Any, Any](_BYTES, size), key, condition=Condition())


def same_for_all(
    key: Callable[..., Hashable] = hashkey,
) -> Callable[[Callable[P, Response]], Callable[P, Response]]:
    """For a function that draws a page. If it reads the library, that must be in the key."""

    def decorate(draw: Callable[P, Response]) -> Callable[P, Response]:
        kept = remembered(_size_of_page, key)(draw)

        @wraps(draw)
        def copied(*args: P.args, **kwargs: P.kwargs) -> Response:
            reply = kept(*args, **kwargs)  # on its way out, a reply gains a cookie
            return Response(reply.body, reply.status_code, reply.headers)

        return copied

    return decorate


def _size_of_page(reply: Response) -> int:
    return len(reply.body) + sum(len(value) for _, value in reply.raw_headers)
