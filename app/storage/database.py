"""An SQLite file with a schema version and a size limit, whose faults are put into words."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from app.errors import Refusal
from app.storage.watch import PRIMARY_CODE, Watch

_PAGE_BYTES = 4096
_WAL_BYTES = 4 * 1024 * 1024
_BUSY_SECONDS = 10

FULL = "The data folder is full, so nothing new can be saved. Existing links still work."
_READ_ONLY = "The data folder is read-only or cannot be opened, so {name} cannot be written."
_DAMAGED = "The database {name} is damaged. It has been left as it is. {advice}"
_GONE = (
    "The database {name} was deleted, emptied or replaced while in use. Put it back; "
    "or stop the server, delete {name}-wal and {name}-shm, and start it again."
)
_FAULTS = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: "The data folder cannot be written. Its disk may be full.",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "The database is busy. Please try again in a moment.",
}


class StorageError(Refusal):
    pass


class Database:
    """Safe to use from any thread: each has a connection of its own."""

    file_name: str
    migrations: Sequence[Sequence[str]]
    """Item `n` is the statements that take version `n` to `n + 1`. Add one; never edit one."""
    advice_if_damaged: str
    durable: bool
    """Whether a commit must survive a power cut."""
    is_capped = True
    """Whether SQLite holds the file to its limit. If not, the subclass does."""

    def __init__(self, folder: Path, limit_bytes: float) -> None:
        self.path = folder / self.file_name
        self.limit_bytes = limit_bytes
        self._local = threading.local()
        # Threads that queue here are spared SQLite's sleeping between attempts at its lock.
        self._writing = threading.Lock()
        self._watch = Watch(self.path)

    def prepare(self) -> None:
        """Create or upgrade the file, and prove that it can be written."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(503, f"The data folder cannot be made: {error.strerror}.") from None
        with self.transaction() as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(self.migrations):
                raise StorageError(503, f"{self.file_name} is from a newer version of Unpuzzle.")
            (cap,) = connection.execute("PRAGMA max_page_count").fetchone()
            connection.execute(f"PRAGMA max_page_count = {2**30}")  # a full file must upgrade too
            for statements in self.migrations[version:]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(self.migrations)}")
            connection.execute(f"PRAGMA max_page_count = {cap}")
        tables = self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        self._watch.tables = {name for (name,) in tables}

    def check(self) -> None:
        """Raises a `StorageError` while the file is not sound. Cheap enough to call at any rate."""
        self._require_same_file()
        with self._faults_in_words():
            if not self._watch.has_its_shape():
                raise self._error(_DAMAGED)
        self._watch.look(self._has_sound_values)
        if self._watch.is_damaged:
            raise self._error(_DAMAGED)

    def _has_sound_values(self) -> bool:
        """For damage that SQLite cannot see."""
        return True

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self._connection() as connection:
            return connection.execute(query, values).fetchall()

    def change(self, statement: str, *values: Any) -> int:
        """Returns the number of rows changed."""
        with self.transaction() as connection:
            return connection.execute(statement, values).rowcount

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._writing, self._connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def used_bytes(self) -> int:
        pages: int = self.rows("PRAGMA page_count")[0][0] - self.rows("PRAGMA freelist_count")[0][0]
        return pages * _PAGE_BYTES

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._faults_in_words():
            if not hasattr(self._local, "connection"):
                self._local.connection = self._connect()
            yield self._local.connection

    @contextmanager
    def _faults_in_words(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            fault = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE)
            if fault is None:
                raise
            if fault == _DAMAGED:
                self._note_damage()
            raise self._error(fault) from error

    def _note_damage(self) -> None:
        self._watch.is_damaged = True
        if hasattr(self._local, "connection"):  # or its cached pages would outlast a repair
            self._local.connection.execute("PRAGMA shrink_memory")

    def _error(self, fault: str) -> StorageError:
        message = fault.format(name=self.file_name, advice=self.advice_if_damaged)
        return StorageError(503, message, retry_after=30)

    def _require_same_file(self) -> None:
        if self._watch.is_gone():
            raise self._error(_GONE)

    def _connect(self) -> sqlite3.Connection:
        self._require_same_file()  # or SQLite would pair another file with this one's log
        connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
        connection.row_factory = sqlite3.Row
        for pragma in (
            f"page_size = {_PAGE_BYTES}",
            "journal_mode = WAL",
            f"journal_size_limit = {_WAL_BYTES}",
            f"synchronous = {'FULL' if self.durable else 'NORMAL'}",
            "cache_size = 64",  # pages; there is a connection for each of many threads
            "foreign_keys = ON",
        ):
            connection.execute(f"PRAGMA {pragma}")
        if self.is_capped:
            connection.execute(f"PRAGMA max_page_count = {int(self.limit_bytes) // _PAGE_BYTES}")
        self._watch.note_opening()
        return connection
