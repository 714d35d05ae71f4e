"""Hashes of what the last build was made of and of what it made. A rebuild is slow to compare."""

from collections.abc import Iterable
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


def receipt(patterns: Iterable[str] = _FILES) -> str:
    """For the files as they are now, in the format of `sha256sum`."""
    return "".join(_line(path) for pattern in patterns for path in sorted(ROOT.glob(pattern)))


def _line(path: Path) -> str:
    is_text = path.suffix != ".zip"  # and so the same, whatever its line ends
    content = path.read_text("utf-8").encode() if is_text else path.read_bytes()
    return f"{sha256(content).hexdigest()}  {path.relative_to(ROOT).as_posix()}\n"
