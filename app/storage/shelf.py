"""Memory for the named items that the library's file could not take."""

import threading

from cachetools import LRUCache

from solvers.limits import MEGABYTE

_LIMIT_BYTES = 16 * MEGABYTE


class Shelf:
    """When it is full, the item that has gone unused for longest makes way."""

    def __init__(self) -> None:
        self._items = LRUCache[tuple[str, str], bytes](_LIMIT_BYTES, len)
        self._lock = threading.Lock()
        self.changes = 0

    def put(self, kind: str, name: str, data: bytes) -> None:
        with self._lock:
            self._items[kind, name] = data
            self.changes += 1

    def get(self, kind: str, name: str) -> bytes | None:
        with self._lock:
            return self._items.get((kind, name))

    def names(self, kind: str) -> list[str]:
        with self._lock:
            return [name for its_kind, name in self._items if its_kind == kind]
