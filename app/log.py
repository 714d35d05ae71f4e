"""The server's log: trouble alone, on standard error."""

import logging

log = logging.getLogger("unpuzzle")


def start_logging() -> None:
    """Each server process calls this for itself."""
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z"
    )
