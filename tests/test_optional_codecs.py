"""Python can be built without `lzma` and `bz2`."""

import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT

SOURCES = [path for name in ("solvers", "app", "tools") for path in (ROOT / name).rglob("*.py")]

WITHOUT_THEM = """
import sys
from importlib import import_module

sys.modules.update(dict.fromkeys(["lzma", "_lzma", "bz2", "_bz2"]))  # importing one now fails
for module in sys.argv[1:]:
    import_module(module)

from solvers import define, peg

print(peg.solve(peg.PRESETS["english"].puzzle, objective="fewest_moves").to_dict()["moves"])
print(define("geese")[0])
"""


def test_no_source_names_them():
    a_name = re.compile("lzma|bz2|bzip2", re.IGNORECASE)
    assert [path for path in SOURCES if a_name.search(path.read_text("utf-8"))] == []


def check_without_them(*modules):
    command = [sys.executable, "-c", WITHOUT_THEM, *modules]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.startswith("18\nplural of goose"), run.stderr


@pytest.mark.slow
def test_the_packed_data_loads_without_them():
    check_without_them()


@pytest.mark.thorough
def test_every_module_loads_without_them():
    paths = [path.relative_to(ROOT) for path in SOURCES if not path.stem.startswith("__")]
    check_without_them(*(".".join(path.with_suffix("").parts) for path in paths))
