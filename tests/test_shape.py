"""What import-linter cannot see of the code's shape."""

import re

import pytest

from app.puzzles.registry import PUZZLES
from tests.support.server import ROOT

SOLVER_PARTS = {
    *("__init__", "puzzle", "result", "solver", "checker", "generator", "play", "hints"),
    *("examples", "backtrack", "formats", "fast"),
}
OWN_PARTS = {
    "letterboxed": {"greedy"},
    "peg": {"board", "patterns"},
    "crossword": {"board", "clued_play", "construction", "lettering", "stems", "worksheet"},
}


@pytest.mark.parametrize("name", PUZZLES)
def test_the_solver_packages_have_the_same_top_files(name):
    parts = {path.stem for path in (ROOT / "solvers" / name).iterdir()} - {"__pycache__"}
    assert parts == SOLVER_PARTS | OWN_PARTS[name]


def test_shared_code_names_no_puzzle():
    a_name = re.compile(r"letter ?boxed|\bpegs?\b|crossword|\bnyt", re.IGNORECASE)
    shared = [
        path.relative_to(ROOT)
        for folder in ("app", "templates", "static")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".js", ".css")
        and set(path.relative_to(ROOT).parts).isdisjoint([*PUZZLES, "vendor"])
    ]
    naming = [path.as_posix() for path in shared if a_name.search((ROOT / path).read_text("utf-8"))]
    assert naming == ["app/puzzles/registry.py"]
