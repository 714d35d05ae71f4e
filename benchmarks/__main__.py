"""`./run bench [SUITE ...] [--data FOLDER]`."""

import argparse
import os
import platform
from importlib import import_module
from pathlib import Path

SUITES = (
    *("letterboxed", "greedy", "peg", "crossword", "autofill", "fill_quality", "constructing"),
    *("peg_advice", "worksheet", "definitions", "tracing", "server", "crowd"),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measure Unpuzzle.")
    parser.add_argument("names", nargs="*", metavar="SUITE", help=f"of {', '.join(SUITES)}")
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="outside puzzles to use too")
    arguments = parser.parse_args()
    suites = [name for name in arguments.names if name in SUITES]
    folders = [Path(name) for name in arguments.names if name not in SUITES]
    data = arguments.data or next(iter(folders), None)
    for folder in filter(None, [*folders, data]):
        if not folder.is_dir():
            parser.error(f"{folder} is neither a suite nor a folder")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    for suite in suites or SUITES:
        import_module(f"benchmarks.{suite}").run(data and data.resolve())


if __name__ == "__main__":
    main()
