"""Read WordNet's database: its senses, the links between them, and its irregular forms."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

DEBIAN_WORDNET = Path("/usr/share/wordnet")
NOUN, VERB, ADJECTIVE, ADVERB = "nvar"
HYPERNYM, HYPONYM, INSTANCE_OF, USAGE, DERIVED, PERTAINS = "@", "~", "@i", ";u", "+", "\\"

Key: TypeAlias = str
"""A part of speech and an offset in its file."""

_FILES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adj", ADVERB: "adv"}
_NUMBERED_PARTS = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "4": ADVERB, "5": ADJECTIVE}


class Link(NamedTuple):
    kind: str
    target: Key
    from_lemma: int
    """Counted from 1; 0 if the link joins whole senses."""
    to_lemma: int


class Sense(NamedTuple):
    key: Key
    lemmas: tuple[str, ...]
    """As written, with spaces between words."""
    pointers: str
    definition: str

    @property
    def part(self) -> str:
        return self.key[0]

    def links(self, *kinds: str) -> Iterator[Link]:
        fields = iter(self.pointers.split())
        for kind, offset, part, ends in zip(fields, fields, fields, fields, strict=True):
            if kind in kinds:
                yield Link(kind, part + offset, int(ends[:2], 16), int(ends[2:], 16))


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[Key, Sense] = {}
        self.meanings: dict[str, dict[str, list[Sense]]] = defaultdict(dict)
        """For a lower-case lemma and each of its parts of speech, its senses, commonest first."""
        self.irregular: dict[str, dict[str, list[str]]] = defaultdict(dict)
        """For a form such as “ate” and each of its parts of speech, the words that it inflects."""
        self.ranked: dict[tuple[str, str], int] = {}
        """For a lemma and a part of speech, how many senses were sighted, and so have an order."""
        for part, name in _FILES.items():
            senses = (_sense(line, part) for line in _lines(folder / f"data.{name}"))
            self.senses.update((sense.key, sense) for sense in senses)
            for lemma, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                found = [self.senses[part + offset] for offset in rest[-int(count) :]]
                self.meanings[_spaced(lemma)][part] = found
                self.ranked[_spaced(lemma), part] = int(rest[-int(count) - 1])
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[_spaced(form)][part] = list(map(_spaced, bases))
        self.sightings = Counter[str]()
        """How often each lemma is in the texts that WordNet's makers tagged."""
        self.sightings_as = Counter[tuple[str, str]]()
        """The same, for a lemma and one of its parts of speech."""
        for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            lemma, _, place = _spaced(key).partition("%")
            self.sightings[lemma] += int(count)
            self.sightings_as[lemma, _NUMBERED_PARTS[place[0]]] += int(count)

    def parts(self, lemma: str) -> dict[str, list[Sense]]:
        return self.meanings.get(lemma, {})

    def senses_of(self, lemma: str) -> list[Sense]:
        return [sense for senses in self.parts(lemma).values() for sense in senses]

    def linked(self, sense: Sense, *kinds: str) -> list[Sense]:
        return [self.senses[link.target] for link in sense.links(*kinds)]

    def relatives(self, lemma: str) -> Iterator[str]:
        """The words that this very word, and no mere synonym, derives from or pertains to."""
        for sense in self.senses_of(lemma):
            for link in sense.links(DERIVED, PERTAINS):
                if link.from_lemma and sense.lemmas[link.from_lemma - 1].lower() == lemma:
                    yield self.senses[link.target].lemmas[link.to_lemma - 1]

    def below(self, senses: Iterable[Sense]) -> set[Key]:
        """The senses, and all their kinds and instances."""
        found, waiting = set[Key](), list(senses)
        while waiting:
            if (sense := waiting.pop()).key not in found:
                found.add(sense.key)
                waiting += self.linked(sense, HYPONYM, HYPONYM + "i")
        return found

    def named(self, name: str) -> Sense:
        """The sense that is written as `dog.n.1`."""
        lemma, part, number = name.rsplit(".", 2)
        return self.meanings[_spaced(lemma)][part][int(number) - 1]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _spaced(lemma: str) -> str:
    return lemma.replace("_", " ")


def _sense(line: str, part: str) -> Sense:
    head, _, gloss = line.partition(" | ")
    offset, _, _, count, *rest = head.split()
    end = 2 * int(count, 16)
    lemmas = tuple(_spaced(lemma.partition("(")[0]) for lemma in rest[:end:2])
    pointers = " ".join(rest[end + 1 : end + 1 + 4 * int(rest[end])])
    return Sense(part + offset, lemmas, pointers.replace(" s ", " a "), gloss.partition('"')[0])
