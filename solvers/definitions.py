"""What a word means, from WordNet.

`tools/build_definitions.py` writes two tables to a zip file. Each is cut into small members, so a
look-up unpacks a few of them and keeps none.

- `words/KEY` has the sorted lines from that key on: a key, then each heading and the numbers of
  its glosses, all parted by tabs.
- `glosses/N` has the Nth batch of glosses, one a line.
"""

import re
import unicodedata
from bisect import bisect_right
from typing import TYPE_CHECKING

from solvers.wordlist import DATA

if TYPE_CHECKING:
    from zipfile import ZipFile

ARCHIVE = DATA / "definitions.zip"
WORDS, GLOSSES = "words/", "glosses/"
GLOSSES_PER_MEMBER = 1500
LONGEST_INPUT = 200

_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l"})
_ACCENTS_AND_JOINS = r"[\u0300-\u036f\s\-\u2010-\u2015'‘’./]"


def define(word: str) -> tuple[str, ...]:
    """A few short definitions, the commonest first; none if WordNet lacks the word.

    Each reads like `plural of goose (noun): web-footed long-necked …`. Case, accents, and the
    spaces and hyphens of a phrase make no difference.
    """
    from zipfile import ZipFile  # which `import solvers` need not wait for

    key = key_of(word) if len(word.strip()) <= LONGEST_INPUT else ""
    if not key:
        return ()
    with ZipFile(ARCHIVE) as archive:
        fields = _fields_of(key, archive)
        return tuple(
            f"{heading}: {_gloss(int(number), archive)}"
            for heading, numbers in zip(fields[::2], fields[1::2], strict=True)
            for number in numbers.split()
        )


def key_of(word: str) -> str:
    """Its plain lower-case letters and digits; empty if it holds what no word does."""
    letters = unicodedata.normalize("NFKD", word.strip()).casefold().translate(_PLAIN_LETTERS)
    key = re.sub(_ACCENTS_AND_JOINS, "", letters)
    return key if key.isascii() and key.isalnum() else ""


def _fields_of(key: str, archive: "ZipFile") -> list[str]:
    names = sorted(name for name in archive.namelist() if name.startswith(WORDS))
    name = names[max(bisect_right(names, WORDS + key) - 1, 0)]
    _, found, rest = f"\n{archive.read(name).decode()}".partition(f"\n{key}\t")
    return rest.partition("\n")[0].split("\t") if found else []


def _gloss(number: int, archive: "ZipFile") -> str:
    member, line = divmod(number, GLOSSES_PER_MEMBER)
    return archive.read(f"{GLOSSES}{member}").decode().split("\n")[line]
