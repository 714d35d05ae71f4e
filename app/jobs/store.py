"""Jobs, and the runs that they share. Any server process can read or cancel any job."""

import json
import secrets
import sqlite3
import time
from collections.abc import Collection, Sequence
from dataclasses import astuple
from hashlib import sha256
from typing import Any

from app.errors import Refusal
from app.frames import Frame
from app.jobs import shares
from app.jobs.model import Job, Order, Outcome, Sender
from app.jobs.packing import batches, numbered_lines, pack, unpack
from app.jobs.schema import ACTIVE, MIGRATIONS
from app.release import release
from app.settings import Settings
from app.storage.database import Database
from solvers import Stats
from solvers.limits import MEGABYTE

LEASE_SECONDS = 6
"""A server renews its lease on each of its runs every second; a lapse means that it is gone."""
INTERRUPTED = "This job was interrupted: the server stopped, or could not write to its data folder."

_FRESH_LEASE_SECONDS = 1.1
_LEAST_BYTES = 128 * 1024  # room for the empty tables, and a few jobs
_FRAMES_A_REPLY = 400
_RUNNING_HERE = "SELECT count(*) FROM runs WHERE state = 'running' AND server = :server"
_A_SEAT_IS_FREE = f"({_RUNNING_HERE} AND long) < :seats"
_CANCEL = f"UPDATE jobs SET state = 'cancelled', changed = ? WHERE {ACTIVE} AND "


class JobStore(Database):
    file_name = "jobs.sqlite3"
    advice_if_damaged = "It holds only recent jobs: stop the server and delete it."
    durable = False
    migrations = MIGRATIONS

    def __init__(self, settings: Settings) -> None:
        limit = max(settings.data_limit_mb * MEGABYTE / 2, _LEAST_BYTES)
        super().__init__(settings.data_dir, limit)
        self._settings = settings

    # Asking

    def add(self, order: Order, sender: Sender, server: str) -> str:
        """The job joins a run of the same order if there is one, finished or not."""
        job_id = secrets.token_urlsafe(16)
        key = sha256(f"{release()}{order.as_json}".encode()).hexdigest()
        with self._connection() as connection:
            is_known = self._run_with(connection, key, server)
        packed = None if is_known else pack(order.as_json)  # too slow to hold others up for
        with self.transaction() as connection:
            now = time.time()
            connection.execute(f"{_CANCEL} page = ? AND slot = ?", (now, sender.page, sender.slot))
            run = self._run_with(connection, key, server)
            if not (run and run["state"] == "done"):
                shares.require_a_place(connection, sender, self._settings)
            if not run:
                packed = packed or pack(order.as_json)
                shares.require_room(connection, sender, len(packed), self.limit_bytes)
                facts = order.task, sender.address, sender.client, order.likely_long, len(packed)
                connection.execute(
                    "INSERT INTO runs (id, key, server, task, address, client, likely_long, bytes,"
                    " created, leased, polled) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
                    (job_id, key, server, *facts, now, now),
                )
                connection.execute("INSERT INTO orders VALUES (?, ?)", (job_id, packed))
            connection.execute(
                "INSERT INTO jobs SELECT ?, id, ?, ?, ?, ?, ?, ?,"
                " state, guesses, backtracks, seconds, frame_count, detail FROM runs WHERE id = ?",
                (job_id, *astuple(sender), now, now, run["id"] if run else job_id),
            )
        return job_id

    def _run_with(self, connection: sqlite3.Connection, key: str, server: str) -> Any:
        """A run's id and state, or None. Another server must be surely alive to be joined."""
        return connection.execute(
            "SELECT id, state FROM runs WHERE state IN ('done', 'queued', 'running') AND key = ?"
            " AND (state = 'done' OR leased > CASE server WHEN ? THEN ? ELSE ? END)"
            " ORDER BY state LIMIT 1",
            (key, server, time.time() - LEASE_SECONDS, time.time() - _FRESH_LEASE_SECONDS),
        ).fetchone()

    def cancel(self, job_id: str) -> None:
        self.change(f"{_CANCEL} id = ?", time.time(), job_id)

    def cancel_page(self, page: str) -> None:
        self.change(f"{_CANCEL} page = ?", time.time(), page)

    # Following

    def get(self, job_id: str) -> Job:
        # A cancelled job keeps what was known so far, but not what its run found for others.
        row = self._one(
            "SELECT jobs.*, task, leased, result, summary FROM jobs JOIN runs ON runs.id = jobs.run"
            " LEFT JOIN outcomes ON outcomes.run = jobs.run"
            " AND (jobs.state = 'done' OR runs.state != 'done') WHERE jobs.id = ?",
            job_id,
        )
        state, detail = row["state"], row["detail"]
        if state in ("queued", "running") and row["leased"] < time.time() - LEASE_SECONDS:
            state, detail = "failed", INTERRUPTED  # true even if nobody can write it down
        return Job(
            id=job_id,
            run=row["run"],
            task=row["task"],
            state=state,
            progress=Stats(row["guesses"], row["backtracks"], row["seconds"]),
            frame_count=row["frame_count"],
            detail=detail,
            result_json=unpack(row["result"] or "null"),
            summary=row["summary"] and unpack(row["summary"]),
        )

    def order(self, job_id: str) -> Order:
        return self.order_of_run(self._one("SELECT run FROM jobs WHERE id = ?", job_id)[0])

    def batch(self, run: str, after: int) -> list[tuple[dict[str, Any], int]]:
        """The frames that were stored together with the next one, each with its size."""
        query = "SELECT number, json FROM frames WHERE run = ? AND number > ? ORDER BY number"
        lines = numbered_lines(*self._one(f"{query} LIMIT 1", run, after))
        return [({"number": at, **json.loads(one)}, len(one)) for at, one in lines if at > after]

    def frames(self, job: Job, after: int, max_bytes: int) -> list[dict[str, Any]]:
        """The frames that follow the first `after`: as many as fit, but at least one."""
        frames: list[dict[str, Any]] = []
        while after + len(frames) < job.frame_count:
            for frame, size in self.batch(job.run, after + len(frames)):
                max_bytes -= size
                if frames and (max_bytes < 0 or len(frames) == _FRAMES_A_REPLY):
                    return frames
                frames.append(frame)
        return frames

    def _one(self, query: str, *values: object) -> sqlite3.Row:
        if rows := self.rows(query, *values):
            return rows[0]
        raise Refusal(404, "There is no such job. Results are kept for a while only: solve again.")

    # Running

    def claim(self, server: str) -> str | None:
        """Start the next run: quick ones first, then those of clients with the fewest running.

        Of several workers for quick runs, the last is not given to one that looks long.
        """
        seats, others = self._settings.long_jobs, self._settings.quick_jobs
        with self.transaction() as connection:
            row = connection.execute(
                f"""SELECT id FROM runs AS waiting
                WHERE state = 'queued' AND server = :server
                AND (NOT long OR {_A_SEAT_IS_FREE})
                AND (NOT likely_long OR ({_RUNNING_HERE}) < :crowded)
                ORDER BY long, likely_long, (
                    SELECT count(*) FROM runs WHERE state = 'running'
                    AND coalesce(client, address) = coalesce(waiting.client, waiting.address)
                ), created LIMIT 1""",
                {"server": server, "seats": seats, "crowded": seats + max(others - 1, 1)},
            ).fetchone()
            if row:
                connection.execute("UPDATE runs SET state = 'running' WHERE id = ?", (row["id"],))
        return row["id"] if row else None

    def order_of_run(self, run: str) -> Order:
        packed = self._one("SELECT json FROM orders WHERE run = ?", run)[0]
        return Order.model_validate_json(unpack(packed))

    def take_long_seat(self, run: str, server: str) -> bool:
        with self.transaction() as connection:
            taken = connection.execute(
                f"UPDATE runs SET long = 1 WHERE id = :id AND (long OR {_A_SEAT_IS_FREE})",
                {"id": run, "server": server, "seats": self._settings.long_jobs},
            )
            return bool(taken.rowcount)

    def wait_for_long_seat(self, run: str) -> None:
        self.change(
            "UPDATE runs SET state = 'queued', long = 1 WHERE id = ? AND state = 'running'", run
        )

    def record(
        self, run: str, progress: Stats, frames: Sequence[Frame], outcome: Outcome | None = None
    ) -> bool:
        """Add frames and, at the end, the outcome. False if the run has been stopped."""
        rows = list(batches(frames))
        said = (pack(json.dumps(outcome.result)), pack(outcome.summary)) if outcome else ()
        size = sum(len(batch) for _, batch in rows) + sum(map(len, said))
        with self.transaction() as connection:
            row = connection.execute(
                "SELECT frame_count FROM runs WHERE id = ? AND state = 'running'", (run,)
            ).fetchone()
            if not row:
                return False
            connection.executemany(
                "INSERT INTO frames VALUES (?, ?, ?)",
                ((run, row[0] + count, batch) for count, batch in rows),
            )
            connection.execute(
                "UPDATE runs SET guesses = ?, backtracks = ?, seconds = ?, frame_count = ?,"
                " bytes = bytes + ? WHERE id = ?",
                (*astuple(progress), row[0] + len(frames), size, run),
            )
            if outcome:
                connection.execute("REPLACE INTO outcomes VALUES (?, ?, ?)", (run, *said))
                connection.execute(
                    "UPDATE runs SET state = 'done', key = CASE WHEN ? THEN key END WHERE id = ?",
                    (outcome.is_final, run),
                )
        return True

    def record_so_far(self, run: str, summary: str) -> None:
        self.change(
            "REPLACE INTO outcomes SELECT id, NULL, ? FROM runs WHERE id = ? AND state = 'running'",
            pack(summary),
            run,
        )

    def fail(self, run: str, detail: str) -> None:
        self._fail_where("id = ?", run, detail)

    def fail_all_of(self, server: str) -> int:
        return self._fail_where("server = ?", server, INTERRUPTED)

    def fail_orphans(self) -> int:
        """The runs whose server has gone. Returns their number."""
        return self._fail_where("leased < ?", time.time() - LEASE_SECONDS, INTERRUPTED)

    def _fail_where(self, condition: str, value: object, detail: str) -> int:
        statement = f"UPDATE runs SET state = 'failed', detail = ? WHERE {ACTIVE} AND {condition}"
        return self.change(statement, detail, value)

    def renew(self, server: str, running: Collection[str], polled: Collection[str]) -> None:
        """Extend this server's leases, and cancel the jobs that their pages no longer ask about."""
        now = time.time()
        with self.transaction() as connection:
            connection.execute(
                "UPDATE runs SET leased = ? WHERE server = ? AND state = 'queued'", (now, server)
            )
            for table, column, ids in (("runs", "leased", running), ("jobs", "polled", polled)):
                connection.executemany(
                    f"UPDATE {table} SET {column} = ? WHERE id = ?", ((now, one) for one in ids)
                )
            connection.execute(
                f"{_CANCEL} page NOTNULL AND polled < ?", (now, now - self._settings.page_timeout)
            )
