"""All that the list is built from, read once."""

from pathlib import Path

from tools.crossword_list.morphology import Morphology
from tools.crossword_list.scowl import Kind, read_scowl, word_levels
from tools.crossword_list.speech import Speech
from tools.crossword_list.wordnet import WordNet


class Sources:
    def __init__(self, scowl: Path, wordnet: Path, speech: Path) -> None:
        self.scowl = list(read_scowl(scowl))
        self.wordnet = WordNet(wordnet)
        self.speech = Speech(speech)
        self.levels = word_levels(self.scowl)
        self.names = frozenset(one.text for one in self.scowl if one.kind is Kind.NAME)
        self.lemmas = frozenset(
            lemma for sense in self.wordnet.senses.values() for lemma in sense.lemmas
        )
        """WordNet's, with their capitals."""
        self.morphology = Morphology(self.wordnet, self.levels)
