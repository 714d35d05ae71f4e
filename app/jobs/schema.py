"""The tables of `jobs.sqlite3`.

A run is the work, and a job is one caller's claim on it. While a job is active it follows its
run, and a run goes on for as long as it has an active job. Triggers see to both.
"""

ACTIVE = "state IN ('queued', 'running')"

# The large columns have tables of their own, because SQLite rewrites a row to update it.
_JOBS_THAT_RUN_ALONE = (
    """
    CREATE TABLE jobs (
        id TEXT PRIMARY KEY,
        server TEXT NOT NULL,
        task TEXT NOT NULL,
        address TEXT NOT NULL, client TEXT, page TEXT, slot TEXT,
        likely_long INTEGER NOT NULL,
        created REAL NOT NULL, leased REAL NOT NULL, polled REAL NOT NULL,
        state TEXT NOT NULL DEFAULT 'queued',
        long INTEGER NOT NULL DEFAULT 0,
        guesses INTEGER NOT NULL DEFAULT 0,
        backtracks INTEGER NOT NULL DEFAULT 0,
        seconds REAL NOT NULL DEFAULT 0,
        frame_count INTEGER NOT NULL DEFAULT 0,
        detail TEXT
    )
    """,
    "CREATE INDEX jobs_by_state ON jobs (state)",
    "CREATE INDEX jobs_by_age ON jobs (leased)",
    """
    CREATE TABLE orders (
        job TEXT PRIMARY KEY REFERENCES jobs ON DELETE CASCADE, json TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE outcomes (
        job TEXT PRIMARY KEY REFERENCES jobs ON DELETE CASCADE, result TEXT, summary TEXT
    )
    """,
    """
    CREATE TABLE frames (
        job TEXT REFERENCES jobs ON DELETE CASCADE, number INTEGER, json TEXT NOT NULL,
        PRIMARY KEY (job, number)
    )
    """,
)

_JOBS_THAT_SHARE_RUNS = (
    "DROP INDEX jobs_by_state",
    "DROP INDEX jobs_by_age",
    # Its page, slot and polled stay, unused: SQLite before 3.35 cannot drop a column.
    "ALTER TABLE jobs RENAME TO runs",
    "ALTER TABLE runs ADD COLUMN key TEXT",  # null once the run is known to be no answer
    "ALTER TABLE runs ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0",
    *(f"ALTER TABLE {one} RENAME COLUMN job TO run" for one in ("orders", "outcomes", "frames")),
    """
    CREATE TABLE jobs (
        id TEXT PRIMARY KEY,
        run TEXT NOT NULL REFERENCES runs,
        address TEXT NOT NULL, client TEXT, page TEXT, slot TEXT,
        changed REAL NOT NULL, polled REAL NOT NULL,
        state TEXT NOT NULL,
        guesses INTEGER NOT NULL, backtracks INTEGER NOT NULL, seconds REAL NOT NULL,
        frame_count INTEGER NOT NULL,
        detail TEXT
    ) WITHOUT ROWID
    """,
    """
    INSERT INTO jobs SELECT id, id, address, client, page, slot, leased, polled,
        state, guesses, backtracks, seconds, frame_count, detail FROM runs
    """,
    "CREATE INDEX runs_by_state ON runs (state, key)",
    "CREATE INDEX jobs_by_state ON jobs (state, changed)",
    "CREATE INDEX jobs_by_run ON jobs (run, state)",
    """
    CREATE TRIGGER jobs_follow AFTER UPDATE OF state, frame_count ON runs BEGIN
        UPDATE jobs SET (changed, state, guesses, backtracks, seconds, frame_count, detail) = (
            new.leased, new.state, new.guesses, new.backtracks, new.seconds, new.frame_count,
            new.detail
        ) WHERE run = new.id AND state IN ('queued', 'running');
    END
    """,
    """
    CREATE TRIGGER last_cancel_stops AFTER UPDATE OF state ON jobs WHEN new.state = 'cancelled'
    BEGIN
        UPDATE runs SET state = 'cancelled' WHERE id = new.run AND NOT EXISTS (
            SELECT 1 FROM jobs WHERE run = new.run AND state IN ('queued', 'running')
        );
    END
    """,
    """
    CREATE TRIGGER last_job_deletes AFTER DELETE ON jobs BEGIN
        DELETE FROM runs WHERE id = old.run AND NOT EXISTS (SELECT 1 FROM jobs WHERE run = old.run);
    END
    """,
)

MIGRATIONS = (_JOBS_THAT_RUN_ALONE, _JOBS_THAT_SHARE_RUNS)
