"""`unpuzzle` with workers that load only what their jobs need, for short-lived servers."""

from app import server
from app.cli import main

server.PRELOADED = "app.jobs.execution"

if __name__ == "__main__":
    raise SystemExit(main())
