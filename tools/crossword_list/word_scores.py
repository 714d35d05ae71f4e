"""Score SCOWL's words, names and abbreviations by how familiar they are."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

from tools.crossword_list.entries import (
    DOUBTFUL,
    FAIR,
    FRESH,
    GOOD,
    LAST_RESORT,
    OBSCURE,
    PASSABLE,
    POOR,
    STEP,
    WEAK,
    Entry,
)
from tools.crossword_list.morphology import IRREGULAR, Origin
from tools.crossword_list.scowl import Kind, Listed, Spelling
from tools.crossword_list.sources import Sources
from tools.crossword_list.speech import Zipf
from tools.crossword_list.wordnet import NOUN, VERB

Row: TypeAlias = Sequence[int]
"""Scores for what is said often, sometimes, seldom, never, and never with no entry in WordNet."""

_OFTEN, _SOMETIMES = 3.0, 2.3
_LEFT_OUT = 0
_WORDS: dict[int, Row] = {
    35: (GOOD, GOOD, GOOD, FAIR, PASSABLE),
    40: (GOOD, GOOD, GOOD, FAIR, PASSABLE),
    50: (GOOD, GOOD, FAIR, PASSABLE, DOUBTFUL),
    60: (FAIR, FAIR, PASSABLE, WEAK, POOR),
    70: (PASSABLE, DOUBTFUL, WEAK, OBSCURE, LAST_RESORT + STEP),
    80: (DOUBTFUL, WEAK, POOR, LAST_RESORT + STEP, LAST_RESORT),
}
"""By the highest of SCOWL's levels that the row is for."""
_NAMES: dict[int, Row] = {
    50: (GOOD, FAIR, DOUBTFUL, POOR, OBSCURE),
    70: (PASSABLE, DOUBTFUL, POOR, LAST_RESORT + STEP, _LEFT_OUT),
    80: (DOUBTFUL, WEAK, OBSCURE, LAST_RESORT, _LEFT_OUT),
}
_ABBREVIATIONS: dict[int, Row] = {
    50: (DOUBTFUL, DOUBTFUL, WEAK, WEAK, POOR),
    60: (WEAK, WEAK, POOR, POOR, OBSCURE),
    80: (OBSCURE, OBSCURE, LAST_RESORT, LAST_RESORT, _LEFT_OUT),
}
_ROLL_YOUR_OWN = frozenset({"er", "est", "re", "un", "ness", "able", "ish", "less", "non", "ly"})
_ROMAN_NUMERAL = re.compile("(?=..)m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")


class WordScores:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.of_word = cache(self._of_word)

    def entries(self) -> Iterator[Entry]:
        for listed in self._sources.scowl:
            if score := min(self._of(listed), self._most_for_spelling(listed)):
                yield Entry(listed.text, score)

    def _of(self, listed: Listed) -> int:
        text, kind, _, level = listed
        if _ROMAN_NUMERAL.fullmatch(text.lower()) and text.lower() not in ("mix", "mi", "xi"):
            return OBSCURE
        if kind is Kind.NAME:
            return self._of_name(text, level)
        if kind is Kind.ABBREVIATION:
            return self._looked_up(_ABBREVIATIONS, text, level)
        if kind is Kind.CONTRACTION:
            return FAIR if level <= 40 else DOUBTFUL if level <= 50 else OBSCURE
        return self.of_word(text, level)

    def _most_for_spelling(self, listed: Listed) -> int:
        if listed.spelling is Spelling.AMERICAN:
            return FRESH
        zipf = self._zipf(listed.text)
        if listed.spelling is Spelling.BRITISH:
            return WEAK if zipf >= _OFTEN else OBSCURE
        return FAIR if zipf >= _OFTEN else DOUBTFUL if zipf >= _SOMETIMES else POOR

    def _of_word(self, word: str, level: int) -> int:
        if not re.search("[aeiouy]", word):  # an abbreviation, though filed among the words
            return min(WEAK, self._looked_up(_WORDS, word, level))
        morphology = self._sources.morphology
        origin = morphology.inflects(word)
        if origin and origin.base in self._sources.levels and not morphology.inflects(origin.base):
            return self._of_inflection(word, level, origin)
        score = self._looked_up(_WORDS, word, level)
        zipf = self._zipf(word)
        if (made := morphology.derives(word)) and made.affix in _ROLL_YOUR_OWN:
            cost = 0 if zipf >= _SOMETIMES else STEP if zipf else 2 * STEP
            return max(score - cost, LAST_RESORT)
        is_colourful = len(word) >= 6 and level <= 50 and _SOMETIMES <= zipf < 4 and not made
        return FRESH if is_colourful and score == GOOD else score

    def _of_inflection(self, word: str, level: int, origin: Origin) -> int:
        """A form that is never heard is odd if its base is often heard."""
        base_level = self._sources.levels[origin.base]
        base = min(self.of_word(origin.base, base_level), GOOD)
        own = self._looked_up(_WORDS, word, level)
        if self._zipf(word):
            return own if self._zipf(word) >= _OFTEN else min(own, max(base, own - STEP))
        parts = self._sources.wordnet.parts(origin.base)
        is_mass_noun = self._zipf(origin.base) >= 3.5 and VERB not in parts
        is_odd = is_mass_noun or origin.affix in ("er", "est", IRREGULAR)
        if origin.affix in ("ed", "ing"):
            is_odd = VERB not in parts
        elif parts and parts.keys().isdisjoint((NOUN, VERB)):
            is_odd = True
        cost = 3 * STEP if is_odd else STEP if base != PASSABLE or level > 50 else 0
        most = _row(_WORDS, level)[3] + (STEP if level <= 60 else 0)
        return max(min(base - cost, most), LAST_RESORT)

    def _of_name(self, name: str, level: int) -> int:
        score = self._looked_up(_NAMES, name, level)
        if name in self._sources.lemmas:
            return score
        names = self._sources.names
        if name.endswith("s") and (name[:-1] in names or name.removesuffix("es") in names):
            return min(score, PASSABLE if self._zipf(name) >= _OFTEN else OBSCURE)
        # Most names that WordNet lacks are borne by many people, and by nobody in particular.
        return score if score <= OBSCURE else score - (STEP if score == GOOD else 2 * STEP)

    def _looked_up(self, table: dict[int, Row], text: str, level: int) -> int:
        often, sometimes, seldom, never, undefined = _row(table, level)
        if zipf := self._own_zipf(text, level):
            return often if zipf >= _OFTEN else sometimes if zipf >= _SOMETIMES else seldom
        return never if text in self._sources.lemmas else undefined

    def _own_zipf(self, text: str, level: int) -> Zipf:
        """The model has no capitals, so a rare word such as “brock” is heard only as a name."""
        is_rare_word = text.islower() and level >= 55
        return 0 if is_rare_word and text.title() in self._sources.names else self._zipf(text)

    def _zipf(self, text: str) -> Zipf:
        return self._sources.speech.zipf([text.lower()])


def _row(table: dict[int, Row], level: int) -> Row:
    return next(row for highest, row in table.items() if level <= highest)
