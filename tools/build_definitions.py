"""Build `solvers/data/definitions.zip` from WordNet, with SCOWL to say which forms exist."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from solvers.definitions import ARCHIVE, GLOSSES, GLOSSES_PER_MEMBER, WORDS, key_of
from tools.build_word_list import DEBIAN_SCOWL, ROOT
from tools.crossword_list.receipt import receipt
from tools.crossword_list.scowl import read_scowl, word_levels
from tools.crossword_list.wordnet import DEBIAN_WORDNET, Key, WordNet
from tools.definitions.choosing import Chooser, Line
from tools.definitions.derivations import Derivations
from tools.definitions.glosses import shortened
from tools.definitions.inflections import Inflections
from tools.packages import paths_of

PACKAGES = {"scowl": DEBIAN_SCOWL, "wordnet-base": DEBIAN_WORDNET}
RECEIPT = ROOT / "tools" / "definitions" / "receipt.sha256"
RECEIPT_FILES = (
    "tools/build_definitions.py",
    "tools/build_word_list.py",
    "tools/blocked_words.txt",
    "tools/definitions/*.py",
    *(f"tools/crossword_list/{name}.py" for name in ("labelled", "morphology", "scowl", "wordnet")),
    "tools/crossword_list/labels/unprintable.txt",
    "solvers/definitions.py",
    "solvers/data/definitions.zip",
)
_WORDS_PER_MEMBER = 2500
_UNIX = 3


def build(scowl: Path, wordnet_folder: Path) -> dict[str, str]:
    """The text of each member of the archive, by its name."""
    wordnet, levels = WordNet(wordnet_folder), word_levels(read_scowl(scowl))
    chooser = Chooser(wordnet, levels)
    chosen = chooser.lines_by_key(Inflections(wordnet, levels).by_form())
    for word, derivation in Derivations(wordnet, levels).by_word(chosen).items():
        if word == key_of(word) and (lines := chooser.lines_of_base(derivation)):
            chosen[word] = lines
    # WordNet's own order keeps like senses together, where they pack best.
    used = sorted({line.sense.key for lines in chosen.values() for line in lines})
    numbers = {key: number for number, key in enumerate(used)}
    glosses = [shortened(wordnet.senses[key].definition) for key in used]
    rows = ["\t".join([key, *_fields(chosen[key], numbers)]) for key in sorted(chosen)]
    members = {WORDS + text.partition("\t")[0]: text for text in _batches(rows, _WORDS_PER_MEMBER)}
    for number, text in enumerate(_batches(glosses, GLOSSES_PER_MEMBER)):
        members[f"{GLOSSES}{number}"] = text
    return members


def _fields(lines: Sequence[Line], numbers: Mapping[Key, int]) -> Iterator[str]:
    for heading, group in groupby(lines, lambda line: line.heading):
        yield heading
        yield " ".join(str(numbers[line.sense.key]) for line in group)


def _batches(lines: Sequence[str], size: int) -> Iterator[str]:
    return ("\n".join(lines[start : start + size]) for start in range(0, len(lines), size))


def write(members: Mapping[str, str], path: Path) -> None:
    """With nothing in it of when or where it was written."""
    with ZipFile(path, "w") as archive:
        for name, text in members.items():
            info = ZipInfo(name)
            info.create_system = _UNIX
            archive.writestr(info, text, ZIP_DEFLATED, compresslevel=9)


def main() -> None:
    paths = paths_of(PACKAGES, __doc__)
    write(build(*paths), ARCHIVE)
    RECEIPT.write_text(receipt(RECEIPT_FILES), "ascii", newline="\n")


if __name__ == "__main__":
    main()
