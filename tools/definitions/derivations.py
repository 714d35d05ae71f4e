"""Lead a word that WordNet lacks back to one that it has, as SQUIRMY to SQUIRM."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from tools.crossword_list.morphology import bases_of, spelling_allows
from tools.crossword_list.wordnet import ADJECTIVE, NOUN, VERB, WordNet

# Only affixes whose meaning is plain, each with the parts of speech that it goes on.
_SUFFIXES = {
    **dict.fromkeys(("ly", "ness", "ity"), ADJECTIVE),
    **dict.fromkeys(("er", "able", "ment"), VERB),
    **dict.fromkeys(("less", "like", "ful", "ship", "hood", "ed", "ing"), NOUN),
    **dict.fromkeys(("ize", "ise", "ify", "ish", "ism"), NOUN + ADJECTIVE),
    "y": NOUN + VERB,
}
_PREFIXES = {
    **dict.fromkeys(("re", "mis", "out"), VERB),
    **dict.fromkeys(("un", "over", "under"), VERB + ADJECTIVE),
    **dict.fromkeys(("non", "anti", "semi", "multi", "super"), ADJECTIVE + NOUN),
    "pre": VERB + ADJECTIVE + NOUN,
}
_ENDINGS = ("s", "es", "ed", "ing")
_SHORTEST_BASE = 4
_COMMONEST_LEVEL = 35
"""The commoner words that WordNet lacks are such as EITHER."""
_RAREST_LEVEL = 70
_RAREST_LEVEL_WITH = {"-y": 60, "-ish": 60, "-ism": 60, "-ify": 80, "-ize": 80, "-ise": 80}
"""Among rarer words an affix is too often chance: FARCY is a disease of horses."""


class Derivation(NamedTuple):
    base: str
    part: str
    affix: str
    """With a hyphen where the base goes."""


class Derivations:
    def __init__(self, wordnet: WordNet, levels: Mapping[str, int]) -> None:
        self._wordnet, self._levels = wordnet, levels

    def by_word(self, defined: Container[str]) -> dict[str, Derivation]:
        """The likeliest, for each word of SCOWL that is not `defined`."""
        found = {}
        for word, level in self._levels.items():
            if level >= _COMMONEST_LEVEL and word not in defined:
                candidates = [one for stem in self._stems(word) for one in self._of(stem, level)]
                if candidates:
                    found[word] = max(candidates, key=self._likelihood)
        return found

    def _stems(self, word: str) -> Iterator[str]:
        yield word
        for ending in _ENDINGS:
            for stem in bases_of(word, ending):
                if stem in self._levels and spelling_allows(stem, ending):
                    yield stem

    def _of(self, word: str, level: int) -> Iterator[Derivation]:
        splits = [
            (base, f"-{suffix}", parts)
            for suffix, parts in _SUFFIXES.items()
            if word.endswith(suffix)
            for base in (*bases_of(word, suffix), *[word[:-2] + "e"] * (suffix == "ify"))  # ZOMBIE
        ]
        splits += [
            (word.removeprefix(prefix), f"{prefix}-", parts)
            for prefix, parts in _PREFIXES.items()
            if word.startswith(prefix)
        ]
        for base, affix, parts in splits:
            rarest = _RAREST_LEVEL_WITH.get(affix, _RAREST_LEVEL)
            if len(base) >= _SHORTEST_BASE and self._levels.get(base, 100) <= level <= rarest:
                own = self._wordnet.parts(base)
                yield from (Derivation(base, part, affix) for part in parts if part in own)

    def _likelihood(self, one: Derivation) -> tuple[int, int, int]:
        return len(one.base), len(one.affix), self._wordnet.sightings_as[one.base, one.part]
