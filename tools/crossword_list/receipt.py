"""Hashes of what the last build was made of and of what it made. A rebuild is slow to compare."""

from hashlib import sha256
from pathlib import Path

from tools.build_word_list import ROOT

RECEIPT = ROOT / "tools" / "crossword_list" / "receipt.sha256"
_FILES = (
    "tools/build_crossword_list.py",
    "tools/build_word_list.py",
    "tools/blocked_words.txt",
    "tools/crossword_list/*.py",
    "tools/crossword_list/labels/*.txt",
    "solvers/crossword/stems.py",
    "solvers/data/*.txt",
)


def receipt() -> str:
    """For the files as they are now, in the format of `sha256sum`."""
    return "".join(_line(path) for pattern in _FILES for path in sorted(ROOT.glob(pattern)))


def _line(path: Path) -> str:
    digest = sha256(path.read_text("utf-8").encode()).hexdigest()  # whatever its line ends
    return f"{digest}  {path.relative_to(ROOT).as_posix()}\n"
