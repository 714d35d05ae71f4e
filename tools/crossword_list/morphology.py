"""What a word is made from: the word that it inflects, the word under its affix, or two words."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from solvers.crossword.stems import LITTLE_WORDS
from tools.crossword_list.wordnet import (
    ADJECTIVE,
    DERIVED,
    HYPERNYM,
    NOUN,
    PERTAINS,
    VERB,
    Sense,
    WordNet,
)

IRREGULAR = "irregular"
ENDINGS = {
    "s": (NOUN, VERB),
    "es": (NOUN, VERB),
    "ed": (VERB,),
    "ing": (VERB,),
    "er": (ADJECTIVE,),
    "est": (ADJECTIVE,),
}
_SUFFIXES = (
    *("er", "or", "ee", "ly", "ness", "ful", "less", "able", "ish", "y", "ment", "ist", "ism"),
    *("ize", "ise", "en", "al", "ic", "ity", "ion", "ation", "ive", "ous", "ance", "ence", "age"),
    *("ery", "ess", "like", "hood", "ship", "dom", "ed", "ing", "ant", "ent", "n", "an", "ian"),
    *("ern", "th", "let", "ie", "ure", "ify", "ally", "ably"),
)
_PREFIXES = (
    *("re", "un", "non", "pre", "mis", "dis", "de", "over", "under", "out", "anti", "in", "im"),
    *("en", "be", "up", "sub", "semi", "co", "a"),
)
_FREE_AFFIXES = frozenset(
    {"er", "ly", "ness", "ful", "less", "able", "ish", "y", "like", "ed", "ing"}
    | {"re", "un", "non", "pre", "mis", "over", "under", "out", "anti", "semi"}
)
"""These go on almost any word, so a word that WordNet lacks is taken to be made with them."""
_ONE_SHORT_SYLLABLE = re.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_COMMON_LEVEL = 50
_MAIN_SENSES = 2


class Origin(NamedTuple):
    base: str
    affix: str


class Morphology:
    """All words are in lower case."""

    def __init__(self, wordnet: WordNet, levels: Mapping[str, int]) -> None:
        self._wordnet, self._levels = wordnet, levels
        self.inflects = cache(self._inflects)
        self.derives = cache(self._derives)
        self.roots = cache(self._roots)

    def _inflects(self, word: str) -> Origin | None:
        """EATS, ATE and SADDER inflect a word. NEWS and CORNER only look as if they did."""
        parts = self._wordnet.parts
        irregular = self._wordnet.irregular.get(word, {})
        listed = [
            base for part, bases in irregular.items() for base in bases if part in parts(base)
        ]
        if word in listed:
            return None
        origins = [
            Origin(base, ending)
            for ending in ENDINGS
            for base in bases_of(word, ending)
            if base in listed or self._takes(base, ending, word)
        ]
        if origins:
            return min(origins, key=lambda origin: self._rarity(origin.base))
        is_own_word = listed and self._sightings(word) > self._sightings(listed[0])
        return Origin(listed[0], IRREGULAR) if listed and not is_own_word else None

    def _takes(self, base: str, ending: str, word: str) -> bool:
        parts = self._wordnet.parts
        if not spelling_allows(base, ending):
            return False
        if not parts(base).keys().isdisjoint(ENDINGS[ending]):
            return ending != "er" or NOUN not in parts(word) or ADJECTIVE in parts(word)
        is_common = self._levels.get(word, 100) < self._levels.get(base, 0)
        return base in self._levels and ending != "er" and not (parts(word) or is_common)

    def _derives(self, word: str) -> Origin | None:
        """SADNESS and REUSE are a word and an affix. MOTHER and READ are not."""
        origins = [
            *(
                Origin(base, end)
                for end in _SUFFIXES
                if word.endswith(end)
                for base in bases_of(word, end)
            ),
            *(Origin(word[len(start) :], start) for start in _PREFIXES if word.startswith(start)),
        ]
        likely = [one for one in origins if self._is_base(one.base) and self._is_made(word, one)]
        return min(likely, key=lambda origin: self._rarity(origin.base), default=None)

    def _is_base(self, word: str) -> bool:
        return (len(word) > 2 and word in self._levels) or word in ("do", "go")

    def _is_made(self, word: str, origin: Origin) -> bool:
        if (inflected := self.inflects(origin.base)) and inflected.base == word:
            return False
        if not self._wordnet.parts(word):
            is_rare = self._levels.get(word, 100) > 20  # WordNet also lacks words such as EITHER
            return is_rare and origin.affix in _FREE_AFFIXES and not self.inflects(word)
        is_plain = origin.affix == "less" or (
            origin.affix in ("un", "non", "ness") and len(origin.base) > 3
        )
        return is_plain or origin.base in self._related(word)

    def _main_senses(self, word: str) -> list[Sense]:
        parts = self._wordnet.parts(word)
        if self._sightings(word) > 5 and NOUN in parts:  # a SHOWER is seldom one who shows
            return parts[NOUN][:1] + parts.get(VERB, [])[:1] + parts.get(ADJECTIVE, [])[:1]
        return [sense for senses in parts.values() for sense in senses[:_MAIN_SENSES]]

    def _related(self, word: str) -> set[str]:
        """The words that WordNet links it to, or uses to define it."""
        related = set[str]()
        for sense in self._main_senses(word):
            linked = self._wordnet.linked(sense, DERIVED, PERTAINS, HYPERNYM, "!")
            lemmas = [lemma for other in (sense, *linked) for lemma in other.lemmas]
            related.update(_words_in(" ".join([sense.definition, *lemmas])))
        return related | {origin.base for one in related if (origin := self.inflects(one))}

    def _halves(self, word: str) -> tuple[str, ...]:
        """TEAPOT is two words, as its definition shows. CARPET is not."""
        for cut in range(2, len(word) - 1):
            halves = word[:cut], word[cut:]
            content = {half for half in halves if half.upper() not in LITTLE_WORDS}
            if content and all(map(self._is_common_word, content)):
                if len(content) == 2 and not self._wordnet.parts(word):
                    return halves if min(map(len, halves)) > 3 else ()
                if content & self._related(word) or self._wordnet.parts(" ".join(halves)):
                    return halves
        return ()

    def _is_common_word(self, word: str) -> bool:
        is_affix = word in _SUFFIXES or word in _PREFIXES
        return self._is_base(word) and self._levels[word] <= _COMMON_LEVEL and not is_affix

    def _roots(self, word: str) -> frozenset[str]:
        """The plain words inside it, or else the word itself."""
        if word.upper() in LITTLE_WORDS:
            return frozenset({word})
        inflected = self.inflects(word)
        if inflected and inflected.affix == IRREGULAR:
            base = inflected.base  # irregular forms may name each other in a ring
            return self.roots(base) if not self.inflects(base) else frozenset({base})
        if origin := inflected or self.derives(word):
            return self.roots(origin.base)
        if halves := [half for half in self._halves(word) if half.upper() not in LITTLE_WORDS]:
            return frozenset().union(*map(self.roots, halves))
        relative = self._shorter_relative(word)
        return self.roots(relative) if relative else frozenset({word})

    def name_roots(self, name: str) -> frozenset[str]:
        """A name is not made of the words that it happens to hold, but it may be a plural."""
        if (origin := self.inflects(name)) and origin.affix in ("s", "es"):
            name = origin.base
        relative = self._shorter_relative(name, is_name=True)
        return self.name_roots(relative) if relative else frozenset({name})

    def _shorter_relative(self, word: str, is_name: bool = False) -> str | None:
        """One that some sense ties it to, and that shows in its spelling: POETIC, LIAR, RERUN."""
        found = {
            lemma.lower()
            for lemma in self._wordnet.relatives(word)
            if lemma.istitle() == is_name and _start_alike(lemma.lower(), word)
        }
        if not is_name:
            definitions = " ".join(sense.definition for sense in self._wordnet.senses_of(word))
            bases = {word.removeprefix(start) for start in _PREFIXES}
            found.update(filter(self._is_base, bases.intersection(_words_in(definitions))))
        shorter = [one for one in found if (len(one), one) < (len(word), word)]
        return min(filterfalse(self.inflects, shorter), key=self._rarity, default=None)

    def _sightings(self, word: str) -> int:
        return self._wordnet.sightings[word]

    def _rarity(self, word: str) -> tuple[int, int, str]:
        return self._levels.get(word, 100), -self._sightings(word), word


def _words_in(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def _start_alike(base: str, word: str) -> bool:
    """All of the base but its last letter, or its last two if it is long."""
    return len(base) > 2 and base.isalpha() and word.startswith(base[: -1 if len(base) < 6 else -2])


def spelling_allows(base: str, ending: str) -> bool:
    """BOXES and CATS, but neither CATES nor BOSSS."""
    if ending == "es":
        return base.endswith(("s", "x", "z", "ch", "sh", "o", "y"))
    return not (ending == "s" and base.endswith("s"))


def bases_of(word: str, suffix: str) -> Iterator[str]:
    """The shorter words that would be spelled like this with the suffix."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    has_vowel_first = suffix[0] in "aeiouy"
    if not (has_vowel_first and _ONE_SHORT_SYLLABLE.fullmatch(stem) and stem not in ("bus", "gas")):
        yield stem
    if (has_vowel_first and len(suffix) > 1) or suffix == "y":
        yield stem + "e"
        if stem[-1] == stem[-2]:
            yield stem[:-1]
    if stem.endswith("i") and suffix != "s":
        yield stem[:-1] + "y"
