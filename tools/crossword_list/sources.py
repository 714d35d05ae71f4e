"""All that the list is built from, read once."""

from pathlib import Path

from tools.crossword_list.morphology import Morphology
from tools.crossword_list.scowl import Kind, read_scowl
from tools.crossword_list.speech import Speech
from tools.crossword_list.wordnet import WordNet


class Sources:
    def __init__(self, scowl: Path, wordnet: Path, speech: Path) -> None:
        self.scowl = list(read_scowl(scowl))
        self.wordnet = WordNet(wordnet)
        self.speech = Speech(speech)
        self.levels: dict[str, int] = {}
        """The lowest level of each of SCOWL's ordinary words."""
        for text, kind, _, level in self.scowl:
            if kind is Kind.WORD:
                self.levels[text] = min(level, self.levels.get(text, level))
        self.names = frozenset(one.text for one in self.scowl if one.kind is Kind.NAME)
        self.lemmas = frozenset(
            lemma for sense in self.wordnet.senses.values() for lemma in sense.lemmas
        )
        """WordNet's, with their capitals."""
        self.morphology = Morphology(self.wordnet, self.levels)
