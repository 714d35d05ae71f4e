"""Of all that some letters can mean, choose the few senses to show, and their order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from solvers.definitions import key_of
from tools.crossword_list.wordnet import (
    ADJECTIVE,
    ADVERB,
    INSTANCE_OF,
    NOUN,
    VERB,
    Sense,
    WordNet,
)
from tools.definitions.derivations import Derivation
from tools.definitions.inflections import Inflection
from tools.definitions.manners import Manners

USUAL_LINES, MOST_LINES = 4, 5

_LINES_OF_A_BASE = 2
_PART_NAMES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adjective", ADVERB: "adverb"}
_SHARE_OF_A_FORM = 0.15
"""WordNet counts a lemma with all its forms. About this much is taken to be any one of them."""


class Standing(IntEnum):
    WORD = 0
    PHRASE = 1
    NAME = 2
    """Also an abbreviation: anything with a capital."""


class Line(NamedTuple):
    heading: str
    sense: Sense
    is_coarse: bool


class Usage(NamedTuple):
    """One way to take the letters: as a lemma or a form of it, in one part of speech."""

    standing: Standing
    weight: float
    lines: list[Line]
    is_inflected: bool
    is_leading: bool
    """Whether it has the lemma's first sense, as the planet has for MARS."""


class Chooser:
    def __init__(self, wordnet: WordNet, levels: Mapping[str, int]) -> None:
        self._wordnet, self._levels = wordnet, levels
        self._manners = Manners(wordnet)

    def lines_by_key(self, forms: Mapping[str, list[Inflection]]) -> dict[str, list[Line]]:
        usages = defaultdict[str, list[Usage]](list)
        for lemma, parts in self._wordnet.meanings.items():
            for part in parts:
                usages[key_of(lemma)] += self._usages(lemma, part)
        for form, inflections in forms.items():
            for base, part, role in inflections:
                found = self._usages(base, part, role)
                usages[key_of(form)] += (one for one in found if self._may_inflect(one, form))
        return {key: self._chosen(found) for key, found in usages.items() if key and found}

    def lines_of_base(self, derivation: Derivation) -> list[Line]:
        """Fewer, as they only point the way: `from squirm (verb) + -y`."""
        base, part, affix = derivation
        words = (one for one in self._usages(base, part) if one.standing is Standing.WORD)
        heading = f"from {affix} + {{}}" if affix.endswith("-") else f"from {{}} + {affix}"
        lines = [line for one in _polite(words) for line in one.lines[:_LINES_OF_A_BASE]]
        return [line._replace(heading=heading.format(line.heading)) for line in lines]

    def _usages(self, lemma: str, part: str, role: str = "") -> Iterator[Usage]:
        senses = self._commonest_first(lemma, part)
        lines = defaultdict[Standing, list[Line]](list)
        for sense in senses:
            spellings = [one for one in sense.lemmas if one.lower() == lemma]
            written = lemma if lemma in spellings else spellings[0]
            if role and written != lemma and any(sense.links(INSTANCE_OF)):
                continue  # there is only one Erie
            is_offensive = self._manners.is_offensive(lemma, sense)
            is_coarse = is_offensive or self._manners.is_innuendo(lemma, sense, sense is senses[0])
            heading = f"{written} ({_PART_NAMES[part]}{', offensive' * is_offensive})"
            line = Line(f"{role} of {heading}" if role else heading, sense, is_coarse)
            lines[_standing(written)].append(line)
        # Without sightings, the part of speech with more senses is likely the commoner.
        weight = self._wordnet.sightings_as[lemma, part] + 1 + len(senses) / 100
        weight *= _SHARE_OF_A_FORM if role else 1
        for standing, own in lines.items():
            yield Usage(standing, weight, own, bool(role), own[0].sense is senses[0])

    def _commonest_first(self, lemma: str, part: str) -> list[Sense]:
        """Left as they are, BEAVER's senses have a fur, a beard and two hats before the animal.

        Of those never sighted, the likeliest go by this very word, and have the most links.
        """
        senses, ranked = self._wordnet.parts(lemma)[part], self._wordnet.ranked[lemma, part]
        return senses[:ranked] + sorted(
            senses[ranked:], key=lambda one: (one.lemmas[0] != lemma, -one.pointers.count(" "))
        )

    def _may_inflect(self, usage: Usage, form: str) -> bool:
        """WAS is not the plural of WA, and a Latin name of two words has none."""
        if usage.standing is not Standing.NAME:
            return True
        return form.isalpha() and self._levels.get(form, 100) > 35

    def _chosen(self, usages: list[Usage]) -> list[Line]:
        usages = _polite(usages) or usages
        if any(one.standing is Standing.WORD or not one.is_inflected for one in usages):
            # The forms of phrases and names are guesses, and only better than nothing.
            usages = [
                one for one in usages if one.standing is Standing.WORD or not one.is_inflected
            ]
        usages = _without_repeats(sorted(usages, key=lambda one: (one.standing, -one.weight)))
        counts = _share_out(usages)
        return [
            line for one, count in zip(usages, counts, strict=True) for line in one.lines[:count]
        ]


def _standing(written: str) -> Standing:
    if written != written.lower():
        return Standing.NAME
    return Standing.WORD if written.isalnum() else Standing.PHRASE


def _polite(usages: Iterable[Usage]) -> list[Usage]:
    kept = (one._replace(lines=[x for x in one.lines if not x.is_coarse]) for one in usages)
    return [one for one in kept if one.lines]


def _without_repeats(usages: Iterable[Usage]) -> list[Usage]:
    """AXES is the plural of both AX and AXE, which mean the same."""
    seen, kept = set[str](), []
    for usage in usages:
        if lines := [line for line in usage.lines if line.sense.key not in seen]:
            kept.append(usage._replace(lines=lines))
            seen.update(line.sense.key for line in lines)
    return kept


def _share_out(usages: Sequence[Usage]) -> list[int]:
    """How many lines each usage gets: one each, and the rest by how common they are.

    Somebody's surname is not worth a line that an ordinary word could have.
    """
    best = usages[0].standing
    counts = [int(one.standing is not Standing.NAME or one.is_leading) for one in usages]
    counts[0] = 1
    while sum(counts) > MOST_LINES:
        counts[_least_missed(usages, counts)] = 0
    while sum(counts) < USUAL_LINES:
        wanting = [
            (one.standing is best, one.weight / (count + 1) ** 2, -place)
            for place, (one, count) in enumerate(zip(usages, counts, strict=True))
            if count < len(one.lines) and (one.standing is best or count == 0)
        ]
        if not wanting:
            break
        counts[-max(wanting)[-1]] += 1
    return counts


def _least_missed(usages: Sequence[Usage], counts: Sequence[int]) -> int:
    """The last one shown, unless it alone shows that the word is a lemma, or an inflection."""
    shown = [place for place, count in enumerate(counts) if count]
    kinds = [usages[place].is_inflected for place in shown]
    return max(place for place in shown if kinds.count(usages[place].is_inflected) > 1)
