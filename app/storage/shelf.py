"""Memory for the named items that the library's file could not take."""

import threading

from solvers.limits import MEGABYTE

_LIMIT_BYTES = 16 * MEGABYTE


class Shelf:
    """When it is full, the item that has gone unused for longest makes way."""

    def __init__(self) -> None:
        self._items: dict[tuple[str, str], bytes] = {}
        self._lock = threading.Lock()
        self.changes = 0

    def put(self, kind: str, name: str, data: bytes) -> None:
        with self._lock:
            self._items[kind, name] = data
            while sum(map(len, self._items.values())) > _LIMIT_BYTES:
                del self._items[next(iter(self._items))]
            self.changes += 1

    def get(self, kind: str, name: str) -> bytes | None:
        with self._lock:
            if data := self._items.pop((kind, name), None):
                self._items[kind, name] = data
            return data

    def names(self, kind: str) -> list[str]:
        with self._lock:
            return [name for its_kind, name in self._items if its_kind == kind]
