"""What the library holds, as its host sees it, and the removal of items."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl

from app.errors import Refusal
from app.storage.library import ID_DIGITS, IS_NAMED, Library
from app.storage.shares import ROW_BYTES
from solvers.limits import MEGABYTE

SERVER, UNKNOWN = "server", "unknown"
"""The uploader of a named item, and of one that was saved before the shares' period."""

_AN_ID = re.compile(rf"\b[0-9a-f]{{{ID_DIGITS}}}\b")
_BATCH_BYTES = 16 * MEGABYTE


class Item(NamedTuple):
    kind: str
    id: str
    size: int
    saved: float
    """If that is not known, the latest that it can be."""
    is_dated: bool
    address: str
    client: str | None


_ITEMS = f"""
    SELECT kind, id, length(deflated_text) AS size,
        coalesce(saved, (SELECT upgraded FROM facts)), saved NOTNULL,
        CASE WHEN {IS_NAMED} THEN '{SERVER}' ELSE coalesce(address, '{UNKNOWN}') END, client
    FROM items LEFT JOIN saves USING (kind, id)
"""
_LARGEST_FIRST = "ORDER BY size DESC, kind, id"


def all_items(library: Library) -> list[Item]:
    return [Item(*row) for row in library.rows(f"{_ITEMS} {_LARGEST_FIRST}")]


def items_behind(library: Library, reference: str) -> list[Item]:
    """The item with this id; or those of this link, with any that they name in turn."""
    reference = reference.strip()
    if "=" not in reference:
        return _with_ids(library, [reference])
    query = reference.partition("#")[0].split("?", 1)[-1]
    items = _with_ids(library, [value for _, value in parse_qsl(query)])
    for item in items:  # which grow: a note names the file that was uploaded
        with suppress(Refusal):
            named = _with_ids(library, _AN_ID.findall(library.load(item.kind, item.id)))
            items += [one for one in named if one not in items]
    return items


def _with_ids(library: Library, ids: list[str]) -> list[Item]:
    query = f"{_ITEMS} WHERE id IN (SELECT value FROM json_each(?)) {_LARGEST_FIRST}"
    return [Item(*row) for row in library.rows(query, json.dumps(ids))] if ids else []


def remove(library: Library, items: list[Item]) -> None:
    for batch in _batches(items):
        with library.transaction() as connection:
            keys = [(item.kind, item.id) for item in batch]
            connection.executemany("DELETE FROM items WHERE kind = ? AND id = ?", keys)
            connection.execute("UPDATE facts SET revision = revision + 1")


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    """Short transactions let a running server save in between, and keep the log small."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += item.size + ROW_BYTES
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
