"""SCOWL's entries, each with its kind, its level and whose spelling it is."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from tools.build_word_list import LEVELS, read_entries, strip_accents


class Kind(Enum):
    WORD = auto()
    NAME = auto()
    ABBREVIATION = auto()
    CONTRACTION = auto()


class Spelling(Enum):
    AMERICAN = auto()
    VARIANT = auto()
    BRITISH = auto()


class Listed(NamedTuple):
    text: str
    kind: Kind
    spelling: Spelling
    level: int


_KINDS = {
    "words": Kind.WORD,
    "upper": Kind.NAME,
    "proper-names": Kind.NAME,
    "abbreviations": Kind.ABBREVIATION,
    "contractions": Kind.CONTRACTION,
}
_SPELLINGS = {
    Spelling.AMERICAN: ("english", "american"),
    Spelling.VARIANT: ("variant_1", "variant_2"),
    Spelling.BRITISH: ("british", "british_z", "british_variant_1", "british_variant_2"),
}


def read_scowl(folder: Path) -> Iterator[Listed]:
    """Without possessives and accents."""
    for spelling, prefixes in _SPELLINGS.items():
        for name, kind in _KINDS.items():
            for level in LEVELS:
                for path in (folder / f"{prefix}-{name}.{level}" for prefix in prefixes):
                    for text in read_entries(path) if path.exists() else ():
                        if not text.endswith("'s"):
                            plain = text if text.isascii() else strip_accents(text)
                            yield Listed(plain, _kind_of(plain, kind), spelling, level)


def word_levels(listed: Iterable[Listed]) -> dict[str, int]:
    """The lowest level of each ordinary word."""
    levels: dict[str, int] = {}
    for text, kind, _, level in listed:
        if kind is Kind.WORD:
            levels[text] = min(level, levels.get(text, level))
    return levels


def _kind_of(text: str, filed_as: Kind) -> Kind:
    """Initials such as NSA and CDs are filed among the names and the words."""
    has_inner_capitals = text[1:2].isupper() or text[-1].isupper()
    if has_inner_capitals and filed_as is not Kind.CONTRACTION:
        return Kind.ABBREVIATION
    return Kind.NAME if filed_as is Kind.WORD and not text.islower() else filed_as
