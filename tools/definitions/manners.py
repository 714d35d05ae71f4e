"""Which senses of a word are slurs or obscenities, and which are merely not for breakfast."""

import re

from tools.build_word_list import blocked_words
from tools.crossword_list.labelled import sections
from tools.crossword_list.wordnet import USAGE, Key, Sense, WordNet

_SAYS_SO = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative) (terms?|names?|slang) for"
    r"|\((\w+ )?(ethnic slur|offensive|vulgar|obscene)\b"
)
_OF_SEX = re.compile(
    r"\b(sexual intercourse|sexually|genitals?|penis|orgasm|semen|milk-secreting)\b"
)
# What neither WordNet's marks nor the patterns above catch. Model-labelled.
_UNMARKED_SLURS = """
    frog.n.2 bag.n.7 baggage.n.2 broad.n.1 cat.n.3 cow.n.3 dog.n.2 cracker.n.2 pansy.n.2
    skirt.n.4 queer.a.2 changeling.n.1
"""
_UNMARKED_INNUENDO = """
    come.n.1 member.n.5 hustler.n.1 john.n.4 trick.n.6 scarf.v.1 suck.v.5 blow.v.12 cruise.v.3
    erect.a.2 steamy.a.3 beard.n.3 sex.v.1
"""


class Manners:
    def __init__(self, wordnet: WordNet) -> None:
        labels = sections("unprintable")
        self._usages = {wordnet.named(name).key for name in labels["usages"]}
        self._indelicate = wordnet.below(map(wordnet.named, labels["topics"]))
        self._slurs = _labelled(wordnet, _UNMARKED_SLURS)
        self._innuendo = _labelled(wordnet, _UNMARKED_INNUENDO)
        self._blocked = blocked_words()
        self._unprintable = re.compile("|".join(labels["words"]))

    def is_offensive(self, lemma: str, sense: Sense) -> bool:
        place = _place(lemma, sense) + 1
        links = sense.links(USAGE) if USAGE in sense.pointers else ()
        is_marked = any(
            one.target in self._usages and one.from_lemma in (0, place) for one in links
        )
        return (
            is_marked
            or (lemma, sense.key) in self._slurs
            or bool(_SAYS_SO.search(sense.definition))
        )

    def is_innuendo(self, lemma: str, sense: Sense, is_first: bool) -> bool:
        """Whether an innocent word stands for a coarser one here, as TART and NUT can."""
        if (lemma, sense.key) in self._innuendo:
            return True
        if _place(lemma, sense) == 0 and is_first:
            return False
        others = [one.lower() for one in sense.lemmas if one.lower() != lemma]
        is_about_it = sense.key in self._indelicate or bool(_OF_SEX.search(sense.definition))
        is_coarse = is_about_it and (not is_first or any(map(self._blocked.fullmatch, others)))
        return is_coarse and not self._unprintable.fullmatch(lemma)


def _labelled(wordnet: WordNet, names: str) -> set[tuple[str, Key]]:
    return {(name.partition(".")[0], wordnet.named(name).key) for name in names.split()}


def _place(lemma: str, sense: Sense) -> int:
    return [one.lower() for one in sense.lemmas].index(lemma)
