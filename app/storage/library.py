"""What links point to: puzzles, word lists and notes. Nothing here is ever deleted."""

import hashlib
import zlib

from app.errors import Refusal
from app.storage.database import Database

_ID_DIGITS = 20


class Library(Database):
    file_name = "library.sqlite3"
    advice_if_damaged = "Restore it from a backup, or move it away to start with no saved puzzles."
    durable = True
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
    )

    def save(self, kind: str, text: str, item_id: str | None = None) -> str:
        """Returns the item's id, by default a hash: equal texts share one row and one link."""
        data = text.encode()
        item_id = item_id or hashlib.sha256(data).hexdigest()[:_ID_DIGITS]
        if not self.has(kind, item_id):
            self.change(
                "INSERT OR IGNORE INTO items VALUES (?, ?, ?)", kind, item_id, zlib.compress(data)
            )
        return item_id

    def has(self, kind: str, item_id: str) -> bool:
        return bool(self.rows("SELECT 1 FROM items WHERE kind = ? AND id = ?", kind, item_id))

    def ids_like(self, kind: str, pattern: str) -> list[str]:
        """In order. In the `pattern`, `?` stands for any character."""
        query = "SELECT id FROM items WHERE kind = ? AND id GLOB ? ORDER BY id"
        return [item_id for (item_id,) in self.rows(query, kind, pattern)]

    def load(self, kind: str, item_id: str) -> str:
        rows = self.rows("SELECT deflated_text FROM items WHERE kind = ? AND id = ?", kind, item_id)
        if not rows:
            raise Refusal(404, "Nothing is saved under this link. Check that it was copied whole.")
        try:
            return zlib.decompress(rows[0][0]).decode()
        except zlib.error:
            raise Refusal(503, f"This item in {self.file_name} is damaged.", 3600) from None
