"""One small crossword, in each of the formats that carry its answers."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import puz

ANSWERS = ["BOAT", "ART#", "NEED"]
WORDS = ("ART", "ATE", "BAN", "ORE", "BOAT", "NEED")
ACROSS_LITE = (
    "<ACROSS PUZZLE V2>\n<TITLE>\n\tTiny\n<SIZE>\n\t4x3\n<GRID>\n\tBOAT\n\tART.\n\tNEED\n"
    "<ACROSS>\n\tVessel\n"
)
ALL_CLUES = ACROSS_LITE + "\tCraft\n\tWant\n<DOWN>\n\tForbid\n\tRock\n\tDined\n"
CLUES = {
    "1 across": "Vessel",
    "1 down": "Forbid",
    "2 down": "Rock",
    "3 down": "Dined",
    "4 across": "Craft",
    "5 across": "Want",
}
IPUZ_CLUES = {
    "Across": [[1, "Vessel"], [4, "Craft"], [5, "Want"]],
    "Down": [[1, "Forbid"], [2, "Rock"], [3, "Dined"]],
}
XD = (
    "Title: Tiny\n\n\nBOAT\nART#\nNEED\n\n\n"
    "A1. Vessel ~ BOAT\nA4. Craft ~ ART\nA5. Want ~ NEED\n\n"
    "D1. Forbid ~ BAN\nD2. Rock ~ ORE\nD3. Dined ~ ATE\n"
)
JPZ = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle><metadata><title>Tiny</title></metadata><crossword><grid width="4" height="3">
<cell x="1" y="1" solution="B" number="1"/><cell x="2" y="1" solution="O" number="2"/>
<cell x="3" y="1" solution="A" number="3"/><cell x="4" y="1" solution="T"/>
<cell x="1" y="2" solution="A" number="4"/><cell x="2" y="2" solution="R"/>
<cell x="3" y="2" solution="T"/><cell x="4" y="2" type="block"/>
<cell x="1" y="3" solution="N" number="5"/><cell x="2" y="3" solution="E"/>
<cell x="3" y="3" solution="E"/><cell x="4" y="3" solution="D"/></grid>
<word id="1" x="1-4" y="1"/><word id="2" x="1-3" y="2"/><word id="3" x="1-4" y="3"/>
<word id="4" x="1" y="1-3"/><word id="5" x="2" y="1-3"/>
<word id="6"><cells x="3" y="1"/><cells x="3" y="2"/><cells x="3" y="3"/></word>
<clues><title><b>Across</b></title><clue word="1" number="1">Vessel</clue>
<clue word="2" number="4">Craft</clue><clue word="3" number="5">Want</clue></clues>
<clues><title>Down</title><clue word="4" number="1">Forbid</clue>
<clue word="5" number="2">Rock</clue><clue word="6" number="3">Dined</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>
"""


def clues_of(puzzle):
    return {slot.name: clue for slot, clue in zip(puzzle.slots, puzzle.clues, strict=True)}


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def puz_file(state=puz.SolutionState.Unlocked, rebus=None, version="1.3", **changes):
    file = puz.Puzzle(version)
    file.title, file.width, file.height = "Tiny", 4, 3
    file.solution, file.fill = "BOATART.NEED", "-------.----"
    file.clues = ["clue"] * 6
    file.solution_state = state
    vars(file).update(changes)
    if rebus:
        file.rebus().add_rebus_squares([0], rebus)
    return file.tobytes()


def ipuz_file(**changes):
    data = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Tiny",
        "dimensions": {"width": 4, "height": 3},
        "puzzle": [[1, 2, 3, 0], [4, 0, 0, "#"], [5, 0, 0, 0]],
        "solution": [list(row) for row in ANSWERS],
    }
    return json.dumps(data | changes)
