"""`unpuzzle` with processes that load only what they come to need, for short-lived servers."""

from app import server
from app.cli import main

server.PRELOADED = "app.jobs.execution"
server.FIRST_DRAWN = ()

if __name__ == "__main__":
    raise SystemExit(main())
