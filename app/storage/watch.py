"""Notices what happens to a database's file behind the backs of its connections."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from time import monotonic

PRIMARY_CODE = 0xFF

_NO_FAULT_OF_THE_FILE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
_SMALL_BYTES = 1024 * 1024  # scanned at every look, in about a millisecond
_REST_PER_SECOND_SCANNED = 100
_PATIENCE_SECONDS = 0.25


class Watch:
    """Only SQLite opens the file: to close it any other way would drop this process's locks."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._inode: int | None = None
        self._scanning = threading.Lock()
        self._next_scan = -inf
        self.tables: set[str] = set()
        """Those that the file must have."""
        self.is_damaged = False
        """As a query or the last scan found it."""

    def note_opening(self) -> None:
        self._inode = self._inode or self._path.stat().st_ino

    def is_gone(self) -> bool:
        """Whether the file that was opened has since been deleted, emptied or replaced."""
        if self._inode is None:
            return False
        try:
            found = self._path.stat()
        except OSError:
            return True
        return found.st_ino != self._inode or not found.st_size

    def look(self, further_test: Callable[[], bool]) -> None:
        """Start a scan if one is due. A long one gives its verdict to a later look."""
        is_due = self._path.stat().st_size <= _SMALL_BYTES or monotonic() >= self._next_scan
        if is_due and self._scanning.acquire(blocking=False):
            scan = threading.Thread(target=self._scan, args=[further_test], daemon=True)
            scan.start()
            scan.join(_PATIENCE_SECONDS)

    def has_its_shape(self) -> bool:
        """Reads the first page alone."""
        try:
            # The write-ahead log may hold a sound copy of the page; `immutable` looks past it.
            self._fresh_rows("PRAGMA schema_version", "immutable=1")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:  # others may be mid-checkpoint
                return False
        return self.tables <= set(self._answer_to("SELECT name FROM sqlite_master"))

    def _scan(self, further_test: Callable[[], bool]) -> None:
        started = monotonic()
        try:
            with suppress(sqlite3.OperationalError):
                is_whole = self._answer_to("PRAGMA quick_check(1)") == ["ok"]
                self.is_damaged = not (is_whole and further_test())
        finally:
            ended = monotonic()
            self._next_scan = ended + _REST_PER_SECOND_SCANNED * (ended - started)
            self._scanning.release()

    def _answer_to(self, query: str) -> list[str]:
        """Empty if damage stops it. Even SQLite's message may then be garbled."""
        try:
            return self._fresh_rows(query, "mode=ro")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE in _NO_FAULT_OF_THE_FILE:
                raise
            return []

    def _fresh_rows(self, query: str, mode: str) -> list[str]:
        """A new connection has no cached pages to hide the damage."""
        with closing(sqlite3.connect(f"{self._path.as_uri()}?{mode}", uri=True)) as connection:
            return [first for (first,) in connection.execute(query)]
