"""The table that `solvers.crossword.stems` reads."""

import re
from collections.abc import Mapping

from solvers.crossword.stems import EVERYDAY, LITTLE_WORDS, Roots, roots_by_ending
from tools.crossword_list.entries import Entry
from tools.crossword_list.morphology import Morphology

_EVERYDAY_SCORE = 50
_CLITIC = re.compile("(n't|'(s|m|d|ll|re|ve))$")


def stem_table(entries: Mapping[str, Entry], morphology: Morphology) -> str:
    table: dict[str, Roots] = {}
    lines = []
    for answer in sorted(entries, key=len):  # a word comes before its inflections
        entry = entries[answer]
        roots = _roots(entry, morphology) or frozenset({answer})
        if roots != roots_by_ending(answer, table.get):
            table[answer] = roots
            others = [] if roots == {answer} else sorted(roots)
            lines.append(" ".join([answer, *others, *[EVERYDAY] * _is_everyday(entry)]))
    return "".join(f"{line}\n" for line in sorted(lines))


def _roots(entry: Entry, morphology: Morphology) -> Roots:
    words = [_CLITIC.sub("", word).replace("'", "") for word in entry.words]
    content = [word for word in words if len(word) > 1 and word.upper() not in LITTLE_WORDS]
    is_name = len(words) == 1 and not entry.text.islower()
    roots_of = morphology.name_roots if is_name else morphology.roots
    return frozenset(root.upper() for word in content for root in roots_of(word))


def _is_everyday(entry: Entry) -> bool:
    is_one_word = len(entry.words) == 1 and (len(entry.text) > 2 or entry.text in ("do", "go"))
    return is_one_word and entry.score >= _EVERYDAY_SCORE
