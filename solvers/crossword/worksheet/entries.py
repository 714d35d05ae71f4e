"""What a teacher's list holds: its words, each once, and what had to be left out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.errors import PuzzleError, TooLargeError, quoted
from solvers.limits import MAX_WORKSHEET_WORD_LENGTH, MAX_WORKSHEET_WORDS
from solvers.text import Reading, listed, straighten_quotes, tidy_text, upper
from solvers.text.decoding import JOINERS, replaced
from solvers.text.listing import as_word

_AROUND_A_WORD = " \"“”„‘’'*[]{}…,;:!?"
_PLAIN_HYPHENS = str.maketrans("\u2010\u2011", "--")
_LONGEST_PHRASE = 8
_REMARK = re.compile(r" ?\([^()]{1,80}\)$")
_SUM = re.compile(r"\d ?[-–] ?\d|\d [x×] \d")


class Entry(NamedTuple):
    word: str
    """As it goes into the grid: `ICECREAM`."""
    spelling: str
    """In upper case too, but with its spaces and punctuation: `ICE CREAM`."""
    clue: str = ""


@dataclass(frozen=True)
class WordSheet:
    entries: tuple[Entry, ...]
    """Each word once, in the list's order, even one that a notice says is left out."""
    title: str = ""
    notices: tuple[str, ...] = ()
    other_readings: tuple[Reading, ...] = field(default=(), repr=False)

    @property
    def main_group(self) -> list[Entry]:
        """The most words that are joined by shared letters: those that a layout may hold."""
        return _groups(self.entries)[0]


class Item(NamedTuple):
    """An entry as it was typed."""

    line: int
    text: str
    clue: str = ""


def spelling_of(text: str) -> str:
    spelling = upper(" ".join(_REMARK.sub("", replaced(text, JOINERS)).split())).strip(
        _AROUND_A_WORD
    )
    return spelling.removesuffix(".") if spelling.count(".") == 1 else spelling


def word_of(text: str) -> str | None:
    """None if the text is no word or phrase."""
    if len(text.split(None, _LONGEST_PHRASE)) > _LONGEST_PHRASE or _SUM.search(text):
        return None
    return as_word(straighten_quotes(spelling_of(text)).translate(_PLAIN_HYPHENS)) or None


def left_out(names: Sequence[str], reason: str) -> list[str]:
    """A notice that names each in full; none if there are none."""
    return [f"Left out, {reason}: {listed(names)}."] if names else []


def in_quotes(texts: Iterable[str]) -> list[str]:
    """Unlike `quoted`, each in full."""
    return [f"“{''.join(filter(str.isprintable, tidy_text(text)))}”" for text in texts]


def sheet_of(items: Sequence[Item], title: str) -> WordSheet:
    entries, notices = _distinct(items)
    letters = [entry.spelling for entry in entries if len(entry.word) == 1]
    main, *others = _groups(entries) or [[]]
    if len(main) < 2:
        raise PuzzleError(" ".join([_why_nothing_crosses(len(main) + len(others)), *notices[:1]]))
    alone = [group[0].spelling for group in others if len(group) == 1]
    apart = [entry.spelling for group in others if len(group) > 1 for entry in group]
    notices += left_out(letters, "as a word needs two letters or more")
    notices += left_out(alone, "for sharing no letter with any other word")
    notices += left_out(apart, "for sharing letters only with words outside the main group")
    return WordSheet(tuple(entries), title, tuple(notices))


def _distinct(items: Sequence[Item]) -> tuple[list[Entry], list[str]]:
    entries: dict[str, Entry] = {}
    odd, remarks, repeats, spare_clues = [], [], [], []
    for line, text, typed_clue in items:
        word, clue = word_of(text), tidy_text(typed_clue)
        _require_length(word or (text if text.isalnum() else ""), line)
        if word is None:
            odd.append(text)
            continue
        remarks += _REMARK.findall(text)
        if first := entries.get(word):
            repeats.append(first.spelling)
            spare_clues += [clue] if first.clue and clue not in ("", first.clue) else []
            entries[word] = first._replace(clue=first.clue or clue)
        else:
            entries[word] = Entry(word, spelling_of(text), clue)
        if len(entries) > MAX_WORKSHEET_WORDS:
            raise TooLargeError(
                f"The list has more than {MAX_WORKSHEET_WORDS} words, the limit for one sheet."
            )
    notices = left_out(in_quotes(odd), "for not being a word or short phrase of letters and digits")
    notices += left_out(in_quotes(dict.fromkeys(remarks)), "as a remark on a word")
    if repeats := list(dict.fromkeys(repeats)):
        notices.append(f"Listed more than once, and used once: {listed(repeats)}.")
    notices += left_out(in_quotes(spare_clues), "as a second clue to the same word")
    return list(entries.values()), notices


def _require_length(word: str, line: int) -> None:
    if len(word) > MAX_WORKSHEET_WORD_LENGTH:
        raise TooLargeError(
            f"{quoted(word)} has {len(word):,} letters; the limit is {MAX_WORKSHEET_WORD_LENGTH}.",
            line,
        )


def _groups(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Words of different groups share no letter. The largest group comes first."""
    entries = [entry for entry in entries if len(entry.word) > 1]
    alphabets: list[set[str]] = []
    for entry in entries:
        letters = set(entry.word)
        joined = letters.union(*(one for one in alphabets if one & letters))
        alphabets = [*(one for one in alphabets if not one & letters), joined]
    groups = [[entry for entry in entries if entry.word[0] in one] for one in alphabets]
    return sorted(groups, key=lambda group: (-len(group), entries.index(group[0])))


def _why_nothing_crosses(words: int) -> str:
    if words > 1:
        return "No two of these words share a letter, so none can cross."
    found = "only one" if words else "none"
    return f"A crossword needs two different words of two letters or more; this list has {found}."
