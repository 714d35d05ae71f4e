"""`unpuzzle` with workers that load only what their jobs need, for short-lived servers."""

from app.cli import main
from app.jobs import execution


def load_nothing(kinds):
    pass


execution.warm_up = load_nothing

if __name__ == "__main__":
    raise SystemExit(main())
