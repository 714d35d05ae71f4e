"""Build the crossword list and its companions in `solvers/data`, from three Debian packages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from solvers.wordlist import DATA
from tools.build_word_list import DEBIAN_SCOWL, blocked_words
from tools.crossword_list import labelled
from tools.crossword_list.breakfast import Breakfast
from tools.crossword_list.entries import Entry
from tools.crossword_list.phrase_scores import PhraseScores
from tools.crossword_list.receipt import RECEIPT, receipt
from tools.crossword_list.sources import Sources
from tools.crossword_list.speech import DEBIAN_MODEL, Speech
from tools.crossword_list.stem_table import stem_table
from tools.crossword_list.word_scores import WordScores
from tools.crossword_list.wordnet import DEBIAN_WORDNET
from tools.packages import paths_of

PACKAGES = {
    "scowl": DEBIAN_SCOWL,
    "wordnet-base": DEBIAN_WORDNET,
    "pocketsphinx-en-us": DEBIAN_MODEL,
}
HEADER = """\
# Built by tools/build_crossword_list.py from SCOWL, WordNet, CMU Sphinx's language model and
# model-labelled entries; licences in licenses/. One entry a line. A higher score is better.
"""
_LONGEST_PHRASE = 21


def build(sources: Sources) -> dict[str, str]:
    """The text of each file, by its name."""
    breakfast = Breakfast(sources.wordnet, sources.morphology)
    entries = _best_of(WordScores(sources).entries(), breakfast)
    scores = {answer: entry.score for answer, entry in entries.items()}
    phrases = (
        phrase
        for phrase in PhraseScores(sources, scores).entries()
        if len(phrase.answer) <= _LONGEST_PHRASE and _may_stand_for(phrase, entries)
    )
    entries |= _best_of(phrases, breakfast)
    entries |= _best_of(labelled.scored("additions"), breakfast, above=entries)
    for demoted in labelled.scored("demotions"):
        entry = entries[demoted.answer]
        entries[demoted.answer] = entry._replace(score=min(entry.score, demoted.score))
    return {
        "crossword_list.txt": _list_text(entries, sources.speech),
        "stems.txt": stem_table(entries, sources.morphology),
        "unprintable.txt": _unprintable_text(sources, entries),
    }


def _best_of(
    candidates: Iterable[Entry], breakfast: Breakfast, above: Mapping[str, Entry] | None = None
) -> dict[str, Entry]:
    """For each printable answer its best spelling, if that beats the one in `above`."""
    best = dict(above or {})
    for entry in candidates:
        answer = entry.answer
        is_better = answer not in best or entry.score > best[answer].score
        if is_better and re.fullmatch("[A-Z]{2,}", answer) and breakfast.allows(entry):
            best[answer] = entry
    return best


def _may_stand_for(phrase: Entry, words: Mapping[str, Entry]) -> bool:
    """A solver reads BEAT as the word, even if “be at” scores higher."""
    word = words.get(phrase.answer)
    return word is None or word.score < min(phrase.score, 45)


def _list_text(entries: Mapping[str, Entry], speech: Speech) -> str:
    """Among those of one score, what is said most comes first."""
    by_score = defaultdict(list)
    for answer in sorted(entries, key=lambda one: (-speech.zipf(entries[one].words), one)):
        by_score[entries[answer].score].append(f"{answer}\n")
    scores = sorted(by_score, reverse=True)
    return HEADER + "".join(f"# score {score}\n" + "".join(by_score[score]) for score in scores)


def _unprintable_text(sources: Sources, entries: Mapping[str, Entry]) -> str:
    """The words of `word_list.txt` that fail the breakfast test."""
    blocked, is_word = blocked_words(), re.compile("[a-z]{2,}").fullmatch
    missing = (word for word in sources.levels if word.upper() not in entries)
    words = (word for word in missing if is_word(word) and not blocked.fullmatch(word))
    return "".join(f"{word.upper()}\n" for word in sorted(words))


def main() -> None:
    paths = paths_of(PACKAGES, __doc__)
    for name, text in build(Sources(*paths)).items():
        (DATA / name).write_text(text, "ascii", newline="\n")
    RECEIPT.write_text(receipt(), "ascii", newline="\n")


if __name__ == "__main__":
    main()
