"""What links point to: puzzles, word lists and notes. Only the host ever removes one.

Users' items go under a hash, and draw on their uploader's share. The server's own go under a
name: they have room kept for them, and are served from memory if they cannot be stored.
"""

import hashlib
import sqlite3
import zlib
from contextlib import suppress
from copy import copy
from pathlib import Path
from time import time
from typing import Self

from app.errors import Refusal
from app.settings import Settings
from app.storage.database import FULL, Database, StorageError
from app.storage.shares import DAY, ROW_BYTES, Shares, Uploader
from app.storage.shelf import Shelf
from solvers.limits import MEGABYTE

ID_DIGITS = 20
IS_NAMED = f"length(id) != {ID_DIGITS}"

_KEPT_FOR_NAMED = 0.05  # of the size limit
_SMALLEST_SHARE = 100 * 1024  # so that a tiny library still takes a large grid
_MISSING = (
    "Nothing is saved under this link. Check that it was copied whole; "
    "if so, the server's host may have removed it."
)


class Library(Database):
    """A request has a view of its own, from `seen_by`.

    Views are equal unless the `revision` moved between them. So a cache that has one in its key
    is shared by all requests, and forgets whatever the host removes.
    """

    file_name = "library.sqlite3"
    advice_if_damaged = "Restore it from a backup, or move it away to start with no saved puzzles."
    durable = True
    is_capped = False  # a file that release 1.0 filled must take a migration, and named items
    migrations = (
        (
            """
            CREATE TABLE items (
                kind TEXT NOT NULL,
                id TEXT NOT NULL,
                deflated_text BLOB NOT NULL,
                PRIMARY KEY (kind, id)
            )
            """,
        ),
        (
            # Apart from `items`, where a column could be reached only by reading the whole text.
            """
            CREATE TABLE saves (
                kind TEXT NOT NULL, id TEXT NOT NULL,
                saved REAL NOT NULL, cost INTEGER NOT NULL, client TEXT, address TEXT,
                PRIMARY KEY (kind, id),
                FOREIGN KEY (kind, id) REFERENCES items ON DELETE CASCADE
            ) WITHOUT ROWID
            """,
            "CREATE INDEX saves_by_client ON saves (client, saved, cost) WHERE client NOTNULL",
            "CREATE INDEX saves_by_address ON saves (address, saved, cost) WHERE address NOTNULL",
            "CREATE INDEX saves_by_age ON saves (saved) WHERE address NOTNULL",
            "CREATE TABLE facts (secret BLOB NOT NULL, upgraded REAL NOT NULL, revision INTEGER)",
            "INSERT INTO facts VALUES (randomblob(32), strftime('%s'), 0)",
        ),
    )

    def __init__(self, folder: Path, limit_bytes: float, shares: Shares | None = None) -> None:
        super().__init__(folder, limit_bytes)
        self.shares = shares or Shares(limit_bytes, limit_bytes, DAY)
        self.kept_bytes = limit_bytes * _KEPT_FOR_NAMED
        self._shelf = Shelf()
        self._damaged_items: set[tuple[str, str]] = set()
        self._uploader = Uploader("")
        self._first_revision: object = None

    @classmethod
    def of(cls, settings: Settings) -> Self:
        limit = settings.data_limit_mb * MEGABYTE / 2
        client, address = (
            max(limit * percent / 100, _SMALLEST_SHARE)
            for percent in (
                settings.library_percent_per_client,
                settings.library_percent_per_address,
            )
        )
        return cls(settings.data_dir, limit, Shares(client, address, settings.share_days * DAY))

    def seen_by(self, uploader: Uploader) -> Self:
        view = copy(self)
        view._uploader, view._first_revision = uploader, None
        return view

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Library) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> object:
        self._first_revision = self._first_revision or self.revision()
        return self.path, self._first_revision

    def revision(self) -> tuple[int | None, int]:
        """Changes when any process adds a named item, or removes any item."""
        with suppress(StorageError, sqlite3.Error):  # every request asks, whatever the file's state
            return self.rows("SELECT revision FROM facts")[0][0], self._shelf.changes
        return None, self._shelf.changes

    # Reading

    def has(self, kind: str, item_id: str) -> bool:
        query = "SELECT 1 FROM items WHERE kind = ? AND id = ?"
        return bool(self._shelf.get(kind, item_id) or self.rows(query, kind, item_id))

    def load(self, kind: str, item_id: str) -> str:
        try:
            data = self._shelf.get(kind, item_id) or self._stored(kind, item_id)
            return zlib.decompress(data).decode()
        except zlib.error:
            self._damaged_items.add((kind, item_id))
            self._note_damage()
            message = f"The item {item_id} in {self.file_name} is damaged."
            raise StorageError(503, message, 3600) from None

    def can_load(self, kind: str, item_id: str) -> bool:
        with suppress(Refusal):
            self.load(kind, item_id)
            return True
        return False

    def names(self, kind: str) -> list[str]:
        """Of the named items, in order. If the file cannot be read, those in memory."""
        names = set(self._shelf.names(kind))
        with suppress(StorageError):
            query = f"SELECT id FROM items WHERE kind = ? AND {IS_NAMED}"
            names.update(name for (name,) in self.rows(query, kind))
        return sorted(names)

    def _stored(self, kind: str, item_id: str) -> bytes:
        rows = self.rows("SELECT deflated_text FROM items WHERE kind = ? AND id = ?", kind, item_id)
        if not rows:
            raise Refusal(404, _MISSING)
        data: bytes = rows[0][0]
        return data

    def _has_sound_values(self) -> bool:
        for item in list(self._damaged_items):
            try:
                zlib.decompress(self._stored(*item))
            except (zlib.error, StorageError):
                return False
            except Refusal:
                pass  # it has been removed
            self._damaged_items.discard(item)
        return True

    # Saving

    def save(self, kind: str, text: str, item_id: str | None = None) -> str:
        """Returns the item's id, by default a hash: equal texts share one row and one link."""
        data = text.encode()
        if item_id:
            self._save_named(kind, item_id, zlib.compress(data))
            return item_id
        item_id = hashlib.sha256(data).hexdigest()[:ID_DIGITS]
        if not self.has(kind, item_id):
            self._save_upload(kind, item_id, zlib.compress(data))
        return item_id

    def _save_upload(self, kind: str, item_id: str, data: bytes) -> None:
        cost = len(data) + ROW_BYTES
        with self.transaction() as connection:
            if self.has(kind, item_id):  # another request was quicker
                return
            self._forget_old_uploaders(connection)
            tags = self.tags_of(self._uploader)
            self.shares.require_room(connection, tags, cost, time())
            if self.used_bytes() + cost > self.limit_bytes - self.kept_bytes:
                raise self._error(FULL)
            _insert(connection, kind, item_id, data, **tags)

    def _save_named(self, kind: str, name: str, data: bytes) -> None:
        with suppress(StorageError):
            self._require_same_file()
            if not self._watch.is_damaged and self._has_room_for_named(len(data) + ROW_BYTES):
                with self.transaction() as connection:
                    _insert(connection, kind, name, data)
                    connection.execute("UPDATE facts SET revision = revision + 1")
                return
        self._shelf.put(kind, name, data)

    def _has_room_for_named(self, cost: int) -> bool:
        """Their room is theirs even if that takes the file past its limit."""
        if self.used_bytes() + cost <= self.limit_bytes:
            return True
        taken: float = self.rows(f"SELECT total(cost) FROM saves WHERE {IS_NAMED}")[0][0]
        return taken + cost <= self.kept_bytes

    # Uploaders

    def tags_of(self, uploader: Uploader) -> dict[str, str]:
        return uploader.tags(self.rows("SELECT secret FROM facts")[0][0])

    def forget_old_uploaders(self) -> None:
        """Each save does this too. It can wait if the file cannot be written."""
        with suppress(StorageError), self.transaction() as connection:
            self._forget_old_uploaders(connection)

    def _forget_old_uploaders(self, connection: sqlite3.Connection) -> None:
        connection.execute(
            "UPDATE saves SET client = NULL, address = NULL WHERE address NOTNULL AND saved <= ?",
            (time() - self.shares.seconds,),
        )


def _insert(
    connection: sqlite3.Connection,
    kind: str,
    item_id: str,
    data: bytes,
    client: str | None = None,
    address: str | None = None,
) -> None:
    connection.execute("REPLACE INTO items VALUES (?, ?, ?)", (kind, item_id, data))
    save = kind, item_id, time(), len(data) + ROW_BYTES, client, address
    connection.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?)", save)
