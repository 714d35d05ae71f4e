"""Every form that WordNet's lemmas take, each led back to its lemma by part of speech."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tools.crossword_list.morphology import ENDINGS, bases_of, spelling_allows
from tools.crossword_list.wordnet import ADJECTIVE, ADVERB, NOUN, VERB, WordNet

PLURAL, PRESENT, PAST, PARTICIPLE = "plural", "present tense", "past form", "present participle"
COMPARATIVE, SUPERLATIVE = "comparative", "superlative"

_COMMONEST_LEVEL, _FAMILIAR_LEVEL, _UNLISTED = 10, 60, 100
_RARER, _FAR_RARER = 20, 35  # by so many levels
_LONGEST_PLURAL_PHRASE = 15  # with its space; so its plural spans a daily crossword


class Inflection(NamedTuple):
    base: str
    part: str
    role: str


class Inflections:
    """All words are in lower case. `levels` are SCOWL's, and say which forms exist."""

    def __init__(self, wordnet: WordNet, levels: Mapping[str, int]) -> None:
        self._wordnet, self._levels = wordnet, levels
        self._with_irregular_past = {
            base
            for form, parts in wordnet.irregular.items()
            for base in parts.get(VERB, ())
            if form != base and not form.endswith(("ed", "ing", "s"))
        }

    def by_form(self) -> dict[str, list[Inflection]]:
        """Plurals that no list has are made by rule, and phrases follow their words."""
        found = defaultdict[str, list[Inflection]](list)
        forms = defaultdict[tuple[str, str], list[str]](list)
        for word in sorted({*self._levels, *self._wordnet.irregular}):
            for one in self._likely([*self._irregular(word), *self._regular(word)]):
                found[word].append(one)
                forms[one.base, one.part].append(word)
        for lemma, parts in self._wordnet.meanings.items():
            for part in parts:
                if (lemma, part) not in forms or " " in lemma:
                    for form, role in self._made_forms(lemma, part, forms):
                        found[form].append(Inflection(lemma, part, role))
        return found

    def _likely(self, candidates: list[Inflection]) -> list[Inflection]:
        """Nobody means TAXIS by TAXES, or MASSE by MASSES."""
        levels = {one: self._level_as_base(one.base) for one in candidates}
        return [one for one, level in levels.items() if level < min(levels.values()) + _FAR_RARER]

    def _level_as_base(self, word: str) -> int:
        """SCOWL's TAXIS is common only as more than one TAXI."""
        is_plural = (
            word.endswith("s") and spelling_allows(word[:-1], "s") and self._is(word[:-1], NOUN)
        )
        return _UNLISTED if is_plural else self._level(word)

    def _irregular(self, word: str) -> Iterator[Inflection]:
        for part, bases in self._wordnet.irregular.get(word, {}).items():
            for base in bases:
                is_possible = word not in bases and self._is(base, part)
                if is_possible and self._is_spelled_so(base, part, word):
                    yield Inflection(base, part, _role(word, part))
        singular = word.removesuffix("men") + "man"
        if word.endswith("men") and self._is(singular, NOUN) and singular in self._levels:
            yield Inflection(singular, NOUN, PLURAL)

    def _regular(self, word: str) -> Iterator[Inflection]:
        listed = self._wordnet.irregular.get(word, {})
        for ending, parts in ENDINGS.items():
            for base in bases_of(word, ending):
                for part in parts:
                    # WordNet lists a word such as SEED as its own base, to say that it has none.
                    is_possible = self._is(base, part) and word not in listed.get(part, ())
                    if is_possible and self._takes(base, part, ending, word):
                        yield Inflection(base, part, _role(word, part))

    def _takes(self, base: str, part: str, ending: str, word: str) -> bool:
        if not spelling_allows(base, ending) or self._is_commoner(word, base):
            return False
        if ending == "es":  # BUSSES is left to the irregular forms, and PASSES is not of PAS
            return len(word) - len(base) == 2
        if ending == "ing" and base.endswith("y"):  # SKIING is not of SKY
            return word == base + ending
        if ending == "ed" and base in self._with_irregular_past:
            return not self._is(base + "e", VERB)  # SINGED
        return self._is_spelled_so(base, part, word)

    def _is_spelled_so(self, base: str, part: str, word: str) -> bool:
        if base.endswith("e") and word == base[:-1] + "ing":  # SINGEING and DYEING keep their E
            has_rival = self._is(word[:-3], VERB) or word in self._wordnet.irregular
            return not (has_rival and self._level(base + "ing") <= self._level(base))
        return part != ADJECTIVE or not word.startswith(base[:-1]) or self._has_degrees(base, word)

    def _is_commoner(self, word: str, base: str) -> bool:
        """SPECIES and HIS are too well known to be forms of SPECIE and HI."""
        level = self._level(word)
        if level >= self._level(base) or not word.endswith("s"):
            return False
        if self._wordnet.parts(word):
            return self._level(base) - level >= _RARER
        return level == _COMMONEST_LEVEL and len(base) <= 2

    def _has_degrees(self, base: str, word: str) -> bool:
        """OFFER and FOREST are words of their own, as there is no OFFEST or FORER."""
        if word.endswith("est"):
            other_degree = word.removesuffix("est") + "er"
        else:
            other_degree = word.removesuffix("er") + "est"
        if self._wordnet.parts(word).keys() - {ADVERB}:
            return self._level(other_degree) <= _FAMILIAR_LEVEL
        return other_degree in self._levels or base.endswith("y")

    def _made_forms(
        self, lemma: str, part: str, forms: Mapping[tuple[str, str], list[str]]
    ) -> Iterator[tuple[str, str]]:
        """A verb changes its first word, as in GAVE UP; a noun its last, as in ICE CREAMS."""
        words = lemma.replace("-", " ").split()
        if part == VERB and words[1:]:
            for form in forms.get((words[0], VERB), ()):
                yield form + lemma.removeprefix(words[0]), _role(form, VERB)
        elif part == NOUN and len(words) == 2 and len(lemma) <= _LONGEST_PLURAL_PHRASE:
            for form in forms.get((words[-1], NOUN), ()):
                yield lemma.removesuffix(words[-1]) + form, PLURAL
        elif part == NOUN and lemma.isalpha():
            plural = _plural_of(lemma)
            if not lemma.endswith("s") and plural not in self._levels:
                yield plural, PLURAL

    def _is(self, word: str, part: str) -> bool:
        return part in self._wordnet.parts(word)

    def _level(self, word: str) -> int:
        return self._levels.get(word, _UNLISTED)


def _role(form: str, part: str) -> str:
    if part == NOUN:
        return PLURAL
    if part != VERB:
        return SUPERLATIVE if form.endswith("st") else COMPARATIVE
    word = form.split()[0]
    if word.endswith("ing"):
        return PARTICIPLE
    return PRESENT if word in ("am", "are") or (word.endswith("s") and word != "was") else PAST


def _plural_of(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("x", "z", "ch", "sh")) else "s")
