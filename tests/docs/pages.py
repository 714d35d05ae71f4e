"""The manual, taken apart. The language of a fenced block says how it is run.

python          a doctest
console         commands after `$ `, each above its output, in which `…` stands for anything
sh              commands that must succeed
text NAME       a sample file, which some command must name; also `json NAME`
ini, nginx      the service file and the proxy's configuration

A command in backticks is run like a line of `sh`, and an address in backticks is fetched.
Bold type is for the labels on the app's pages.
"""

import re
import shlex
from typing import NamedTuple

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]

_FENCED = re.compile(r"^ *```(\w*) ?(.*)\n((?s:.*?))^ *```$", re.MULTILINE)
_INLINE_COMMAND = re.compile(
    r"(\./run|\.ci/run|unpuzzle)( .*)?"
    r"|(python3?|pip|pytest|curl|sqlite3|systemctl|journalctl|sudo|apt|git|npm) .+"
    r"|[\w./]+ (.* )?--\w.*"
)


class Block(NamedTuple):
    page: str
    language: str
    file_name: str
    text: str


class Command(NamedTuple):
    line: str
    output: str = "…"

    @property
    def words(self):
        return shlex.split(self.line, comments=True)


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def doc(name):
    return prose(ROOT / "docs" / name)


def in_backticks(text):
    return re.findall("`([^`]+)`", text)


def section(name, heading):
    """Up to the next heading."""
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", doc(name), re.MULTILINE | re.DOTALL)[1]


def table(text, first_heading):
    """The cells of each row, below the headings."""
    rows = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]


BLOCKS = [
    Block(page.name, *parts) for page in PAGES for parts in _FENCED.findall(page.read_text("utf-8"))
]
SAMPLES = {block.file_name: block.text for block in BLOCKS if block.file_name}
SPANS = sorted({span for page in PAGES for span in in_backticks(prose(page))})


def blocks(language):
    return [block for block in BLOCKS if block.language == language]


def _commands():
    for block in blocks("console"):
        before, *entries = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
        assert not before, f"{block.page}: a console block starts with a command"
        yield from (Command(*entry.split("\n", 1)) for entry in entries)
    for block in blocks("sh"):
        yield from (Command(line.partition(" #")[0].strip()) for line in block.text.splitlines())
    yield from map(Command, filter(_INLINE_COMMAND.fullmatch, SPANS))


COMMANDS = sorted({command for command in _commands() if command.words})
