"""How many unfinished jobs, and how many bytes of them, each may have."""

import sqlite3

from app.errors import Refusal
from app.jobs.model import Sender
from app.jobs.schema import ACTIVE
from app.settings import Settings

_SMALL_BYTES = 16 * 1024
_PARTS_OF_THE_FILE = 0.1, 0.15, 0.25  # for a browser, an address and everyone

_REFUSALS = (
    (429, "You have many solves going. Cancel one, or let one finish.", 5),
    (429, "Your network has many solves going. Please try again shortly.", 5),
    (503, "The server is very busy. Please try again shortly.", 10),
)


def require_a_place(connection: sqlite3.Connection, sender: Sender, settings: Settings) -> None:
    shares = settings.jobs_per_client, settings.jobs_per_address, settings.queue_size
    held = _held(connection, sender, "jobs", "1")
    for count, share, refusal in zip(held, shares, _REFUSALS, strict=True):
        if count >= share:
            raise Refusal(*refusal)


def require_room(connection: sqlite3.Connection, sender: Sender, size: int, limit: float) -> None:
    """A first large order always passes, so that any word list can be used."""
    if size <= _SMALL_BYTES:
        return
    held = _held(connection, sender, "runs", f"bytes * (bytes > {_SMALL_BYTES})")
    for taken, part, refusal in zip(held, _PARTS_OF_THE_FILE, _REFUSALS, strict=True):
        if taken and taken + size > part * limit:
            raise Refusal(*refusal)


def _held(connection: sqlite3.Connection, sender: Sender, table: str, amount: str) -> sqlite3.Row:
    """By the sender's browser, by its address and by everyone."""
    totals: sqlite3.Row = connection.execute(
        f"SELECT total({amount} * (client = ?)), total({amount} * (address = ?)), total({amount})"
        f" FROM {table} WHERE {ACTIVE}",
        (sender.client, sender.address),
    ).fetchone()
    return totals
