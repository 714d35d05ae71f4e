"""Build `word_list.txt` from SCOWL: `python -m tools.build_word_list [SCOWL_FOLDER]`.

It also writes the levels by which Letter Boxed ranks that list's variant spellings.
"""

import argparse
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import filterfalse
from pathlib import Path

from solvers.letterboxed.fast.playable_words import VARIANT_SPELLINGS

ROOT = Path(__file__).parent.parent
WORD_LIST = ROOT / "word_list.txt"
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
RECENT_LEVEL = 75
"""The NYT accepts fewer of those words than of level 70, and more than of level 80."""
SPELLINGS = {
    **dict.fromkeys(["english", "american"], 0),
    **dict.fromkeys(["british", "british_z"], 50),
    **dict.fromkeys(["variant_1", "british_variant_1"], 60),
    **dict.fromkeys(["variant_2", "british_variant_2"], 70),
}
"""Each with the lowest level at which Letter Boxed ranks it."""
HEADER = """\
# Built from SCOWL by tools/build_word_list.py; licence in licenses/SCOWL.txt.
# One word a line. A lower level is commoner.
"""
_RECENT_NOTE = f"# The words at {RECENT_LEVEL} are recent ones: model-labelled, not from SCOWL.\n"


def blocked_words() -> re.Pattern[str]:
    """Matches, in full, each word that must not be suggested."""
    return re.compile("|".join(_lines("blocked_words.txt")))


def _lines(name: str) -> list[str]:
    lines = (ROOT / "tools" / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_words(folder: Path) -> Iterator[tuple[str, int, str]]:
    """Each word with its level and its spelling; some come more than once."""
    is_word, blocked = re.compile("[a-z]{2,}").fullmatch, blocked_words()
    for level in LEVELS:
        for spelling in SPELLINGS:
            if (path := folder / f"{spelling}-words.{level}").exists():
                for word in filter(is_word, map(strip_accents, read_entries(path))):
                    if not blocked.fullmatch(word):
                        yield word, level, spelling


def read_entries(path: Path) -> list[str]:
    try:
        return path.read_text("utf-8").split()
    except UnicodeDecodeError:  # SCOWL's own archive is Latin-1; Debian's is UTF-8
        return path.read_text("latin-1").split()


def strip_accents(word: str) -> str:
    decomposed = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def recent_words() -> list[str]:
    return " ".join(_lines("recent_words.txt")).split()


def build(folder: Path, recent: Iterable[str] = ()) -> dict[Path, str]:
    levels: dict[str, int] = {}
    ranks: dict[str, int] = {}
    for word, level, spelling in read_words(folder):
        levels.setdefault(word, level)
        rank = max(level, SPELLINGS[spelling])
        ranks[word] = min(rank, ranks.get(word, rank))
    variants = {word: rank for word, rank in ranks.items() if rank > levels[word]}
    levels = dict.fromkeys(filterfalse(blocked_words().fullmatch, recent), RECENT_LEVEL) | levels
    return {
        WORD_LIST: HEADER + _RECENT_NOTE + _as_text(levels),
        VARIANT_SPELLINGS: HEADER + _as_text(variants),
    }


def _as_text(levels: Mapping[str, int]) -> str:
    lines = defaultdict(list)
    for word in sorted(levels):
        lines[levels[word]].append(f"{word}\n")
    return "".join(f"# level {level}\n{''.join(lines[level])}" for level in sorted(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DEBIAN_SCOWL)
    folder = parser.parse_args().folder
    if not (folder / "english-words.10").exists():
        parser.error(f"{folder} does not hold SCOWL's lists; on Debian: apt install scowl")
    for path, text in build(folder, recent_words()).items():
        path.write_text(text, "ascii", newline="\n")


if __name__ == "__main__":
    main()
