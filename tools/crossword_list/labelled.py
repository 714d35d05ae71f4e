"""Read the model-labelled files in `labels/`."""

from collections import defaultdict
from pathlib import Path

from tools.crossword_list.entries import Entry

_LABELS = Path(__file__).parent / "labels"


def sections(name: str) -> dict[str, list[str]]:
    """The items under each `[heading]`. White space parts them, and `_` is a space within one."""
    items, heading = defaultdict[str, list[str]](list), ""
    for line in (_LABELS / f"{name}.txt").read_text("ascii").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif not line.startswith("#"):
            items[heading] += [item.replace("_", " ") for item in line.split()]
    return {heading: found for heading, found in items.items() if found}


def scored(name: str) -> list[Entry]:
    """Of a file whose headings are scores."""
    return [Entry(text, int(score)) for score, texts in sections(name).items() for text in texts]
