"""Score WordNet's phrases, their inflections and verbs with particles by how often each is said."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from solvers.crossword.stems import LITTLE_WORDS
from tools.crossword_list.entries import (
    DOUBTFUL,
    FAIR,
    FRESH,
    GOOD,
    LIVELY,
    OBSCURE,
    PASSABLE,
    POOR,
    STEP,
    WEAK,
    Entry,
    answer_of,
    words_of,
)
from tools.crossword_list.labelled import sections
from tools.crossword_list.sources import Sources
from tools.crossword_list.wordnet import NOUN, VERB

_BY_ZIPF = ((2.5, LIVELY), (2.0, FRESH), (1.5, FAIR), (0.01, PASSABLE))
_PARTICLES = ("at", "in", "on", "to", "up", "off", "out", "over", "into", "for", "by", "away")
_LONGEST_UNHEARD = 15
_NUMBER = re.compile(
    r"((twen|thir|for|fif|six|seven|eigh|nine)ty|one|two|three|four|five|six|seven|eight|nine|ten) "
    r"(one|two|three|four|five|six|seven|eight|nine|first|second|third|hundred|thousand|\w+th)s?"
)


class PhraseScores:
    def __init__(self, sources: Sources, word_scores: Mapping[str, int]) -> None:
        """`word_scores` are by answer."""
        self._sources, self._word_scores = sources, word_scores
        self._zipf = sources.speech.zipf
        self._sombre = frozenset(sections("unprintable")["sombre"])
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word, level in sources.levels.items():
            origin = sources.morphology.inflects(word) if level <= 50 else None
            if origin and origin.affix not in ("er", "est") and self._is_familiar(word):
                self._forms[origin.base].append(word)

    def entries(self) -> Iterator[Entry]:
        for text in sorted(self._sources.lemmas):
            if len(words := words_of(text)) > 1 and (score := self._of(text, words)):
                yield Entry(text, score)
                if text.islower() and score >= PASSABLE:
                    yield from self._inflections(text, words, score)
        yield from self._verbs_with_particles()

    def _of(self, text: str, words: list[str]) -> int:
        if words[0] in ("genus", "family", "order") and not text.islower():
            return 0
        zipf = self._zipf(words)
        score = next((score for least, score in _BY_ZIPF if zipf >= least), 0)
        if not score:
            is_plain = all(map(self._is_familiar, words))
            is_wanted = is_plain and len(answer_of(text)) <= _LONGEST_UNHEARD
            return (WEAK if text.islower() else OBSCURE) if is_wanted else 0
        if not all(self._word_scores.get(answer_of(word), 50) > OBSCURE for word in words):
            return min(score, POOR)  # a British spelling, or a Roman numeral
        if self._sombre.intersection(words) or _NUMBER.fullmatch(" ".join(words)):
            return min(score, DOUBTFUL)
        content = [word for word in words if word.upper() not in LITTLE_WORDS and len(word) > 1]
        # Little words often meet by chance, which makes such a phrase seem commoner than it is.
        if len(content) < 2:
            return min(score, GOOD if content else PASSABLE) - (STEP if zipf < 2.5 else 0)
        return score

    def _inflections(self, text: str, words: list[str], score: int) -> Iterator[Entry]:
        """ATE UP and ICE CUBES."""
        parts = self._sources.wordnet.parts(text)
        if VERB in parts and words[0] != "be":
            for form in self._forms[words[0]]:
                is_heard = self._zipf([form, *words[1:]])
                most = min(score, GOOD) if is_heard else min(score - 2 * STEP, PASSABLE)
                yield Entry(" ".join([form, *words[1:]]), most)
        if NOUN in parts:
            for form in self._forms[words[-1]]:
                if form.endswith(("s", "men")) and self._zipf([*words[:-1], form]):
                    yield Entry(" ".join([*words[:-1], form]), score - STEP)

    def _verbs_with_particles(self) -> Iterator[Entry]:
        """Such as YELL AT, where the particle follows the verb and its past much of the time."""
        for verb, forms in list(self._forms.items()):
            if VERB not in self._sources.wordnet.parts(verb) or len(forms) < 3:
                continue
            for particle in _PARTICLES:
                if all(self._is_often_followed(form, particle) for form in (verb, *forms)):
                    score = WEAK if particle in ("in", "by", "for", "to") else PASSABLE
                    yield from (Entry(f"{form} {particle}", score) for form in (verb, *forms))

    def _is_often_followed(self, word: str, particle: str) -> bool:
        together = self._zipf([word, particle])
        return together > 0 and self._zipf([word]) - together < 1.3

    def _is_familiar(self, word: str) -> bool:
        return word.upper() in LITTLE_WORDS or self._word_scores.get(answer_of(word), 0) >= PASSABLE
