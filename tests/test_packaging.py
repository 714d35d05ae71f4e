import ast
import shutil
import subprocess
import sys
import tomllib
import zipfile
from contextlib import suppress
from itertools import chain

import httpx
import pytest

from tests.support.puzzles import QUICK
from tests.support.server import ROOT, wait_until


def test_the_wheel_runs_from_any_folder(new_server, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        licences = {name.rsplit("/")[-1] for name in wheel.namelist() if "/licenses/" in name}
    assert licences == {"LICENSE", "CMU-Sphinx.txt", "SCOWL.txt", "WordNet.txt", "htmx.txt"}

    # `python -m` finds the packages in the working folder before those of the checkout.
    server = new_server(cwd=tmp_path / "installed", warm_up=True).start()
    assert server.http.get("/").is_success
    assert server.http.get("/static/vendor/htmx.min.js").is_success
    assert server.http.get("/api/define/geese").json()["definitions"]
    for kind, puzzle in QUICK.items():
        assert server.solve(kind, puzzle)["status"] == "solved"
    assert server.solve("peg", QUICK["peg"], objective="fewest_moves")["moves"] == 18


@pytest.mark.slow
def test_the_solvers_import_only_themselves_the_standard_library_and_three_readers():
    imported = set()
    for path in (ROOT / "solvers").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"solvers", "bs4", "puz", "pydantic"}


@pytest.mark.thorough
def test_reload_serves_a_changed_template(new_server, tmp_path):
    for folder in ("app", "solvers", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / "copy" / folder)
    shutil.copy(ROOT / "word_list.txt", tmp_path / "copy")
    server = new_server("--reload", cwd=tmp_path / "copy", warm_up=True).start()
    assert "Watch it think" in server.http.get("/").text
    home = tmp_path / "copy" / "templates" / "home.html"
    home.write_text(home.read_text("utf-8").replace("Watch it think", "Changed"), "utf-8")

    def shows_the_change():
        with suppress(httpx.TransportError):
            return "Changed" in server.http.get("/").text

    wait_until(shows_the_change)


def test_each_dependency_has_a_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"].values()
    assert [one for one in chain(project["dependencies"], *extras) if ">=" not in one] == []
