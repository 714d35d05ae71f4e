"""Delete the jobs that have ended: when they are old, or sooner when space is short."""

import time
from collections import Counter

from app.jobs.schema import ACTIVE
from app.storage.database import Database

_ENDED = "jobs.state IN ('done', 'cancelled', 'failed')"
_KEPT_PART = 0.6  # of the size limit; the rest is for unfinished runs
_JOB_BYTES = 250
_SECONDS_TO_COLLECT = 2
_MOST_AT_ONCE = 1000


def delete_older_than(store: Database, seconds: float) -> None:
    store.change(
        "DELETE FROM jobs WHERE id IN"
        f" (SELECT id FROM jobs WHERE {_ENDED} AND changed < ? LIMIT ?)",
        time.time() - seconds,
        _MOST_AT_ONCE,
    )


def make_room(store: Database) -> None:
    """Whoever holds the most loses their oldest. Unfinished runs cost nobody a result."""
    while (excess := _kept_bytes(store) - store.limit_bytes * _KEPT_PART) > 0:
        if not _delete_from_the_largest_holder(store, excess + store.limit_bytes / 100):
            return


def _kept_bytes(store: Database) -> float:
    query = f"SELECT total(bytes) FROM runs WHERE {ACTIVE}"
    unfinished: float = store.rows(query)[0][0]
    return store.used_bytes() - unfinished


def _delete_from_the_largest_holder(store: Database, wanted_bytes: float) -> int:
    """A shared run counts in full for each who holds it."""
    holdings = store.rows(
        f"SELECT jobs.address, jobs.client, run, bytes + count(*) * {_JOB_BYTES} AS size,"
        f" max(changed) AS latest FROM jobs JOIN runs ON runs.id = run WHERE {_ENDED}"
        " GROUP BY run, jobs.address, jobs.client ORDER BY latest"
    )
    for column in ("address", "client"):
        sizes = Counter[str | None]()
        for holding in holdings:
            sizes[holding[column]] += holding["size"]
        largest = max(sizes, key=sizes.__getitem__, default=None)
        holdings = [holding for holding in holdings if holding[column] == largest]
    doomed, collected = [], time.time() - _SECONDS_TO_COLLECT
    for address, client, run, size, _ in holdings:
        doomed.append((run, address, client, collected))
        if (wanted_bytes := wanted_bytes - size) <= 0:
            break
    with store.transaction() as connection:
        return connection.executemany(
            f"DELETE FROM jobs WHERE run = ? AND {_ENDED} AND address = ? AND client IS ?"
            " AND changed < ?",
            doomed,
        ).rowcount
