"""Read a list of words, with or without clues, as a teacher types or pastes it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from solvers.crossword.worksheet import clues
from solvers.crossword.worksheet.clues import CLUE_FIRST, MARK, Header, Pairing, pairings
from solvers.crossword.worksheet.entries import Item, WordSheet, in_quotes, sheet_of
from solvers.crossword.worksheet.lines import lines_of, require_few, without_numbering
from solvers.crossword.worksheet.titles import NAMES_A_LIST, split_off_title
from solvers.errors import PuzzleError
from solvers.text import Interpretation, Line, Reading, listed
from solvers.text.listing import NO_CLUES, PHRASES, SPACES, WORD_FIRST

_LABELS = Reading("labels", "a line is a label and then its words")
_FIRST_WORD = Reading("first-word", "a line’s first word is followed by its clue")
_WORDS_IN_A_SENTENCE = 6
_BETWEEN_WORDS = re.compile(r",(?![\d, ]{1,9}\))|[;\t|•]| / | [-–—] | {3}|(?<= )\d{1,3}[.)] ")
_BETWEEN_PAIRS = (re.compile(";"), re.compile(","), re.compile(r"(?<= )\d{1,3}[.)] "))
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{3})+")
_FINAL_AND = re.compile(r"^(?:and|&) (?=\w)")
_LITTLE_WORD = re.compile(r"\b(?:an?|the|of|and|in|on|to|de|la|el)\b", re.IGNORECASE)


def read_word_list(text: str | bytes, *, reading: str | None = None) -> WordSheet:
    """What `lay_out` would lay out. It raises the same errors, without searching."""
    if not (lines := lines_of(text)):
        raise PuzzleError("The list is empty.")
    sheet = _read(lines, reading)
    offers = tuple(one for one in sheet.other_readings if _makes_sense(lines, one))
    return replace(sheet, other_readings=offers)


def _makes_sense(lines: Sequence[Line], reading: Reading) -> bool:
    with suppress(PuzzleError):
        return bool(_read(lines, reading.key))
    return False


def _read(lines: Sequence[Line], reading: str | None) -> WordSheet:
    interpretation = Interpretation(reading)
    title, skipped, body = split_off_title(lines, interpretation)
    if body and (header := Header.of(body[0].text)):
        items = list(map(header.item, body[1:]))
        _tell_of_skipped("column", header.unused, interpretation)
    else:
        items = _items(_one_pair_a_line(without_numbering(body)), interpretation)
    _tell_of_skipped("heading", [line.bare for line in skipped], interpretation)
    require_few(len(items))
    return interpretation.onto(sheet_of(items, title))


def _tell_of_skipped(what: str, texts: Sequence[str], interpretation: Interpretation) -> None:
    if texts:
        plural = "s" if len(texts) > 1 else ""
        interpretation.notices.append(f"Skipped the {what}{plural} {listed(in_quotes(texts))}.")


def _one_pair_a_line(lines: list[Line]) -> list[Line]:
    """`cat: a pet; dog: it barks` on a single line."""
    for separator in _BETWEEN_PAIRS if len(lines) == 1 else ():
        parts = separator.split(lines[0].bare)
        require_few(len(parts))
        if len(parts) > 1 and all(map(MARK.search, parts)):
            return [Line(lines[0].number, part.strip()) for part in parts]
    return lines


def _items(lines: Sequence[Line], interpretation: Interpretation) -> list[Item]:
    sides = _best_pairings(lines)
    (side, likelier), (other_side, other) = sides.items()
    plain = Pairing([Item(*line) for line in lines])
    if not likelier.clued:
        return _split(plain.items, interpretation)
    every = {**sides, NO_CLUES: plain, _LABELS: _without_labels(sides[WORD_FIRST])}
    sensible = [side]
    is_close = side is CLUE_FIRST or other.wordiness <= 1.5 * likelier.wordiness
    if other.sound >= likelier.sound and is_close:
        sensible.append(other_side)
    if any(":" in line.text or "=" in line.text for line in lines):
        rival, is_likelier = _LABELS, _are_labels(lines, sides[WORD_FIRST])
    else:
        rival, is_likelier = NO_CLUES, _are_all_words(lines, likelier)
    if is_likelier is not None:
        sensible.insert(0 if is_likelier else 1, rival)
    unlikely = {reading: one for reading, one in every.items() if reading not in sensible}
    taken = interpretation.choose({reading: every[reading] for reading in sensible}, unlikely)
    if taken is every[_LABELS]:
        _tell_of_skipped("label", [one.text for one in sides[WORD_FIRST].clued], interpretation)
    return _split(taken.items, interpretation)


def _best_pairings(lines: Sequence[Line]) -> dict[Reading, Pairing]:
    """A mark such as a colon may give a single line its clue. Other ways must be a habit."""

    def sound(sides: dict[Reading, Pairing]) -> int:
        return max(one.sound for one in sides.values())

    def is_habit(sides: dict[Reading, Pairing]) -> bool:
        return sound(sides) > 1 and 2 * sound(sides) >= len(lines)

    tabbed, marked = pairings(lines, clues.AT_A_TAB), pairings(lines, clues.AT_A_MARK)
    habits = (pairings(lines, cut) for cut in (*clues.AT_A_SEPARATOR, *clues.BY_HABIT))
    return max([*filter(is_habit, [tabbed]), marked, *filter(is_habit, habits)], key=sound)


def _are_labels(lines: Sequence[Line], pairing: Pairing) -> bool | None:
    """Whether lines are likelier `Pets: cat, dog` than `big: large, huge`; None if out of doubt."""
    parts = [part for item in pairing.clued for part in _parts(item.clue)]
    if len(lines) == 1:
        return True
    if not parts or len(parts) < 2 * len(pairing.clued) or not _are_mostly_single(parts):
        return None
    is_named = any(NAMES_A_LIST.search(item.text) for item in pairing.clued)
    return is_named or len(parts) > 3 * len(pairing.clued)


def _are_all_words(lines: Sequence[Line], pairing: Pairing) -> bool | None:
    """Whether `cat, dog` is likelier two words than a word and its clue; None if out of doubt."""
    clue_parts = [part for item in pairing.clued for part in _parts(item.clue)]
    parts = [part for line in lines for part in _parts(line.text)]
    if len(lines) == 1:
        return True
    if len(parts) == len(lines) or not all(map(clues.is_short_entry, clue_parts)):
        return None
    if any(MARK.search(line.text) for line in lines):  # a tab or a dash, which suggests a clue
        are_rows = len(clue_parts) >= 2 * len(pairing.clued)
        return are_rows if _are_mostly_single(clue_parts) else None
    if _are_mostly_single(clue_parts):
        return True
    if any(_LITTLE_WORD.search(part) for part in clue_parts):
        return None
    return not _are_mostly_single([item.text for item in pairing.clued])


def _are_mostly_single(parts: Sequence[str]) -> bool:
    phrases = sum(" " in part for part in parts)
    return 2 * phrases < len(parts) and all(map(clues.is_short_entry, parts))


def _without_labels(pairing: Pairing) -> Pairing:
    return Pairing([Item(line, clue or text) for line, text, clue in pairing.items])


def _parts(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_WORDS.split(text) if part.strip(' "')]
    return [*parts[:-1], _FINAL_AND.sub("", parts[-1])] if len(parts) > 1 else parts


def _split(items: Sequence[Item], interpretation: Interpretation) -> list[Item]:
    """A line without a clue may hold several words."""
    entries = []
    for item in items:
        is_one = item.clue or (len(items) > 1 and _THOUSANDS.fullmatch(item.text))
        entries += [item] if is_one else [Item(item.line, part) for part in _parts(item.text)]
    require_few(len(entries))
    return _with_spaces_settled(entries, interpretation)


def _with_spaces_settled(entries: list[Item], interpretation: Interpretation) -> list[Item]:
    """A space may lie within a phrase, between two words, or between a word and its clue."""
    phrases = [entry.text for entry in entries if " " in entry.text and not entry.clue]
    if not phrases:
        return entries
    words, clued = [], []
    for entry in entries:
        first, *rest = [entry.text] if entry.clue else entry.text.split()
        words += [entry._replace(text=word) for word in (first, *rest)]
        clued.append(Item(entry.line, first, entry.clue or " ".join(rest)))
    readings = {PHRASES: entries, SPACES: words, _FIRST_WORD: clued}
    words_a_line = len(words) / len(entries)
    is_prose = 2 * sum(bool(_LITTLE_WORD.search(phrase)) for phrase in phrases) >= len(phrases)
    if len(entries) == 1 or "".join(phrases).replace(" ", "").isdigit():
        sensible = [SPACES]
    elif words_a_line > _WORDS_IN_A_SENTENCE:
        sensible = [_FIRST_WORD, PHRASES, SPACES] if is_prose else [SPACES]
    elif words_a_line >= 3:
        sensible = [PHRASES, _FIRST_WORD] if is_prose else [SPACES, PHRASES, _FIRST_WORD]
    elif len(phrases) == len(entries) or not all(map(clues.is_short_entry, phrases)):
        sensible = [PHRASES, SPACES]
    else:
        sensible = [PHRASES]
    return interpretation.choose({one: readings[one] for one in sensible}, readings)
