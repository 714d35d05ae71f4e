"""Runs the manual's commands: whole where a test can, and otherwise as far as it can."""

import os
import shutil
import sys
import sysconfig
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from app import __version__, cli
from app.storage.library import Library
from app.storage.shares import Uploader
from tests.docs.pages import SAMPLES, blocks
from tests.docs.programs import installed, missing, output_of
from tests.support.server import ROOT

_RECORDER = '#!/bin/sh\n(IFS="\t"; echo "${0##*/}\t$*") >>"$CALLS"\n'
_STARTED_BY_RUN = (
    *("path/python3", "path/npm", "node_modules/.bin/eslint"),
    *(f".venv/bin/{name}" for name in ("python", "pip", "ruff", "lint-imports", "mypy")),
    *(f".venv/oldest/bin/{name}" for name in ("python", "pip")),
)
_NOT_SOURCE = shutil.ignore_patterns(".*", "node_modules", "__pycache__")


class Shell:
    """Its folder holds the manual's sample files, and is the data folder too."""

    def __init__(self, request, folder, capsys, monkeypatch):
        self._request, self._folder, self._capsys = request, folder, capsys
        monkeypatch.chdir(folder)
        monkeypatch.setenv("UNPUZZLE_DATA_DIR", str(folder))
        monkeypatch.setattr(Library, "durable", False)
        for name, text in SAMPLES.items():
            (folder / name).write_text(text, "utf-8")

    def run(self, program, *arguments):
        """What it prints."""
        runners = {
            "unpuzzle": self._unpuzzle,
            "curl": self._curl,
            "sqlite3": self._sqlite3,
            "systemctl": self._systemctl,
            "./run": self._run_script,
            ".ci/run": self._ci_script,
            "python": self._python_module,
            "python3": self._venv,
            "pip": self._pip,
            "/opt/unpuzzle/bin/pip": self._pip,
        }
        assert program in runners, f"nothing here can run {program}"
        return runners[program](*arguments) or ""

    def _unpuzzle(self, *arguments):
        """It stops short of listening on a port, which the test of the service file does."""
        if "library" in arguments:
            link = self._upload()
            arguments = [link if one == "LINK" else one for one in arguments]
        with patch("app.server.serve", autospec=True):
            try:
                status = cli.main(arguments)
            except SystemExit as stop:
                status = stop.code
        printed = self._capsys.readouterr()
        assert status == 0, printed.err
        return printed.out

    def _upload(self):
        library = Library(self._folder, 10**8)
        library.prepare()
        text = Random(0).randbytes(2**17).hex()  # over 100 kB, even compressed
        saved = library.seen_by(Uploader("203.0.113.7", "browser")).save("crossword", text)
        return f"https://puzzles.example.org/crossword?id={saved}"

    def _curl(self, *arguments):
        url = self._request.getfixturevalue("server").url
        ours = [one.replace("localhost:8000", url) for one in arguments]
        assert ours != list(arguments), "curl may only ask localhost:8000"
        return output_of(installed("curl"), "--fail", *ours)

    def _sqlite3(self, file, *arguments):
        self._upload()
        assert Path(file).exists()
        return output_of(installed("sqlite3"), file, *arguments)

    def _systemctl(self, *arguments):
        """On the files under a root of its own, where there is nothing to start them `--now`."""
        units = self._folder / "etc/systemd/system"
        units.mkdir(parents=True)
        (units / "unpuzzle.service").write_text(blocks("ini")[0].text)
        offline = [one for one in arguments if one != "--now"]
        output_of(installed("systemctl"), f"--root={self._folder}", *offline)
        assert (units / "multi-user.target.wants/unpuzzle.service").is_symlink()

    def _run_script(self, *arguments):
        """The real script, among programs that only record their calls. Its last is checked."""
        for name in ("run", "pyproject.toml", "constraints.txt", "package.json"):
            shutil.copy(ROOT / name, self._folder)
        for path in map(Path, _STARTED_BY_RUN):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(_RECORDER)
            path.chmod(0o755)
        calls, first = self._folder / "calls", self._folder / "path"
        output_of("./run", *arguments, CALLS=str(calls), PATH=f"{first}:{os.environ['PATH']}")
        started = [call.split("\t") for call in calls.read_text().splitlines()]
        match started[-1]:
            case ["python", "-P", "-m", "app", *rest]:
                return self._unpuzzle(*rest)
            case ["python", "-m", "pytest", *rest]:
                return self._pytest(rest)
            case ["python", "-m", "benchmarks", *rest]:
                return self._benchmarks(rest)
        assert {call[0] for call in started} >= {"ruff", "lint-imports", "mypy", "eslint"}
        return None

    def _pytest(self, arguments):
        known, unknown = self._request.config._parser.parse_known_and_unknown_args(arguments)
        assert unknown == []
        assert all((ROOT / path).exists() for path in known.file_or_dir + (known.ignore or []))

    def _benchmarks(self, arguments):
        """The suites are chosen and found, but not run."""
        if "--data" in arguments:
            Path(arguments[arguments.index("--data") + 1]).mkdir()
        found = []

        def find(name):
            return SimpleNamespace(run=lambda *_: found.append(find_spec(name)))

        with (
            patch("sys.argv", ["benchmarks", *arguments]),
            patch("benchmarks.__main__.import_module", find),
        ):
            import_module("benchmarks.__main__").main()
        assert found
        assert all(found)

    def _ci_script(self):
        """It would install packages, and then run this test."""
        assert os.access(ROOT / ".ci/run", os.X_OK)
        output_of("bash", "-n", ROOT / ".ci/run")

    def _python_module(self, flag, module, *arguments):
        """With `--thorough`, a tool runs whole and writes its files in a copy of the checkout."""
        assert flag == "-m"
        assert 'if __name__ == "__main__":' in Path(find_spec(module).origin).read_text("utf-8")
        if self._request.config.getoption("thorough") and not module.startswith("benchmarks"):
            sources = getattr(import_module(module), "PACKAGES", {})
            if not all(path.exists() for path in sources.values()):
                missing(" ".join(sources))
            copy = shutil.copytree(ROOT, self._folder / "checkout", ignore=_NOT_SOURCE)
            written = {path: path.stat().st_mtime for path in copy.rglob("*") if path.is_file()}
            output_of(sys.executable, flag, module, *arguments, cwd=copy, PYTHONPATH=str(copy))
            assert any(path.stat().st_mtime > before for path, before in written.items())

    def _venv(self, *arguments):
        assert arguments == ("-m", "venv", "/opt/unpuzzle")
        output_of(sys.executable, "-m", "venv", "venv")

    def _pip(self, *arguments):
        """Into a new environment, which borrows its dependencies and so needs no network."""
        self._venv("-m", "venv", "/opt/unpuzzle")
        programs, borrowed = self._folder / "venv/bin", sysconfig.get_path("purelib")
        offline = "--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"
        output_of(programs / "pip", *arguments, *offline, cwd=ROOT, PYTHONPATH=borrowed)
        assert __version__ in output_of(programs / "unpuzzle", "--version", PYTHONPATH=borrowed)
