"""The breakfast test: what a daily paper would not print in its crossword."""

import re
from functools import cache

from tools.build_word_list import blocked_words
from tools.crossword_list.entries import OBSCURE, Entry, words_of
from tools.crossword_list.labelled import sections
from tools.crossword_list.morphology import Morphology
from tools.crossword_list.wordnet import USAGE, WordNet


class Breakfast:
    def __init__(self, wordnet: WordNet, morphology: Morphology) -> None:
        labels = sections("unprintable")
        self._morphology = morphology
        self._harmless = frozenset(labels["harmless"])
        self._pattern = re.compile("|".join([blocked_words().pattern, *labels["words"]]))
        self._lemmas = _lemmas_under(wordnet, labels["usages"], labels["topics"])
        self._lemmas.update(labels["phrases"])
        self._not_in_phrases = frozenset(labels["in phrases"])
        self._not_in_obscure_words = re.compile("|".join(labels["in obscure words"]))
        self._is_unprintable = cache(self._judge)

    def allows(self, entry: Entry) -> bool:
        """A phrase fails by any word or run of words in it, and by what it spells in a grid."""
        spelled = entry.answer.lower()
        if entry.score <= OBSCURE and self._not_in_obscure_words.search(spelled):
            return False
        words = [word.removesuffix("'s") for word in entry.words]
        if " ".join(words) in self._harmless:
            return True
        cuts = range(len(words) + 1)
        runs = (" ".join(words[start:end]) for end in cuts for start in range(end))
        return not any(map(self._is_unprintable, (spelled, *runs)))

    def _judge(self, text: str) -> bool:
        if text in self._harmless:
            return False
        if " " in text and not self._not_in_phrases.isdisjoint(text.split()):
            return True
        if text in self._lemmas or (" " not in text and self._pattern.fullmatch(text)):
            return True
        return any(self._is_unprintable(base) for base in self._uninflected(text))

    def _uninflected(self, text: str) -> list[str]:
        words = text.split()
        return [
            " ".join([*words[:at], origin.base, *words[at + 1 :]])
            for at, word in enumerate(words)
            if (origin := self._morphology.inflects(word))
            and not self._morphology.inflects(origin.base)
        ]


def _lemmas_under(wordnet: WordNet, usages: list[str], topics: list[str]) -> set[str]:
    """Those that mean nothing else. COCK and SCREW are left to the labels to judge."""
    domains = {wordnet.named(name).key for name in usages}
    keys = wordnet.below(map(wordnet.named, topics)) | {
        sense.key
        for sense in wordnet.senses.values()
        if USAGE in sense.pointers and any(link.target in domains for link in sense.links(USAGE))
    }
    lemmas = {lemma.lower() for key in keys for lemma in wordnet.senses[key].lemmas}
    return {
        " ".join(words_of(lemma))
        for lemma in lemmas
        if all(sense.key in keys for sense in wordnet.senses_of(lemma))
    }
