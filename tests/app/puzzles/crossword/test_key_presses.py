"""A move's reply holds only what changed, and its work does not grow with the grid."""

import json
import re
import sys
from dataclasses import replace
from functools import cache
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from starlette.datastructures import FormData, QueryParams

from app.puzzles.crossword import play_routes
from app.puzzles.crossword.editor import routes as editor_routes
from app.puzzles.crossword.state import State, load, permalink
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from app.web.app import create_app
from app.web.moves import Move, Shown
from solvers import crossword

MODES = ("fill-in", "clues", "editor")
STAMPED = re.compile(r'<\w+(?=[^>]* id="(.*?)")[^>]* data-stamp="(\w+)"')


class Shelf(dict):
    """Stands in for the library."""

    def save(self, kind, text):
        self[name := str(len(self))] = text
        return name

    def load(self, kind, name):
        return self[name]


SERVICES = SimpleNamespace(library=Shelf())


@pytest.fixture(autouse=True, scope="module")
def templates_ready(tmp_path_factory):
    create_app(Settings(data_dir=tmp_path_factory.mktemp("unused")), PUZZLES, [])


@cache
def half_done(side, alphabet=ascii_uppercase):
    """The state of each mode on a dense grid whose lower half is filled."""
    random = Random(side)
    answer = tuple(
        "".join("#" if (3 * row + at) % 10 == 0 else random.choice(alphabet) for at in range(side))
        for row in range(side)
    )
    blank = [re.sub("[^#]", "_", row) for row in answer]
    puzzle = crossword.Puzzle(side, side, crossword.find_slots(blank), answer=answer)
    words = tuple(sorted(puzzle.patterns(answer)))
    puzzle = replace(puzzle, words=words, clues=("A clue",) * len(words))
    rows = [*blank[: side // 2], *answer[side // 2 :]]
    entries = "".join(rows).replace("#", "")
    game = {"id": permalink(puzzle, SERVICES.library).id, "entries": entries}
    return {
        "fill-in": game | {"mode": "fill-in"},
        "clues": game | {"marks": "c" * len(entries)},
        "editor": {"grid": " ".join(rows), "height": str(side), "width": str(side)},
    }


class Page:
    """Does what the page's script does, with the routes' own functions."""

    def __init__(self, parameters):
        self.parameters = dict(parameters)
        self.stamps = dict(STAMPED.findall(self.loaded()))

    @property
    def state(self):
        return State.of(QueryParams(self.parameters))

    def loaded(self):
        if "grid" in self.parameters:
            return editor_routes.editor_page(self.state, SERVICES).body.decode()
        return play_routes.play_page(load(self.state, SERVICES.library)).body.decode()

    def reply_to(self, *moves):
        moves = [Move(*move) for move in moves]
        shown = Shown(frozenset(self.stamps.values()), self.parameters)
        if "grid" in self.parameters:
            reply = editor_routes.editor_moves(self.state, moves, shown, FormData(), SERVICES)
        else:
            reply = play_routes.play_moves(load(self.state, SERVICES.library), moves, shown)
        return reply.body.decode()

    def take(self, reply):
        if 'id="board"' in reply:
            self.stamps = {name: one for name, one in self.stamps.items() if "board" not in name}
        self.stamps |= STAMPED.findall(reply)
        for step in json.loads(re.search("data-trail='(.*?)'", reply)[1]):
            for name, told in step.items():
                if isinstance(told, dict):
                    marks = list(self.parameters[name])
                    for start, stretch in told.items():
                        marks[int(start) : int(start) + len(stretch)] = stretch
                    told = "".join(marks)
                self.parameters[name] = told
        return reply

    def press(self, *moves):
        return self.take(self.reply_to(*moves))


def lines_run(action):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize("mode", MODES)
def test_a_key_costs_a_large_grid_one_row_and_no_work_for_each_cell(mode):
    lines = {}
    for side in (60, 120):
        page = Page(half_done(side)[mode])
        page.press(("touch", "1,1"), ("type", "a"))
        lines[side] = lines_run(lambda page=page: page.reply_to(("type", "b")))
        reply = page.press(("type", "b"))
        assert re.findall(r'id="board-row-(\d+)', reply) == ["1"] or mode == "fill-in"
        assert (len(reply) < 6000, reply.count('id="board-row-') < 10) == (True, True)
        assert "board-row-" not in page.press(("arrow", "ArrowDown"))
    assert lines[120] < 2.1 * lines[60]  # with twice the rows, and four times the cells


def random_move(random, mode, side):
    cell = f"{random.randrange(side)},{random.randrange(side)}"
    shared = [("touch", cell), ("next", ""), ("erase", ""), ("clear-word", "")]
    scope = random.choice(["letter", "word", "puzzle"])
    own = {
        "fill-in": [("place", f"{random.randrange(9)} {random.choice(['AB', 'BA', 'ABAB'])}")],
        "clues": [("check", scope), ("reveal", "word"), ("rebus", "ab"), ("rebus", "#")],
        "editor": [("block", cell), ("lock", ""), ("unlock", ""), ("region", ""), ("ban", "ab")],
    }
    return random.choice([*shared, *own[mode], *[("type", letter) for letter in "abab<"]])


def apply(reply, soup):
    for top in BeautifulSoup(reply, "html.parser").find_all(recursive=False):
        for part in top.find_all(recursive=False) if top.has_attr("data-pieces") else [top]:
            soup.find(id=part["id"]).replace_with(part)


def drawn(soup):
    """What moves can change; the status also tells of the last of them."""
    names = "board words slot fitting place shape tally flags banned candidates selection clue-list"
    return {name: " ".join(str(soup.find(id=name)).split()) for name in names.split()}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in (1, 2))]
)
def test_the_changed_parts_make_the_page_that_a_fresh_load_does(mode, seed):
    random, side = Random(seed), 16
    page = Page(half_done(side, "AB")[mode] | {"word_lines": "AB\nABAB"})
    soup, past = BeautifulSoup(page.loaded(), "html.parser"), [dict(page.parameters)]
    for turn in range(1, 31):
        if turn % 7 == 0:  # as Undo does
            page.parameters = dict(random.choice(past))
        if turn % 9 == 0 and mode == "editor":
            page.parameters |= {"tab": random.choice(["grid", "clues"]), "width": str(turn)}
        moves = [random_move(random, mode, side) for _ in range(random.randrange(4))]
        apply(page.press(*moves), soup)
        past.append(dict(page.parameters))
        if turn % 5 == 0:
            assert drawn(soup) == drawn(BeautifulSoup(page.loaded(), "html.parser"))


def test_a_repeated_request_gets_the_same_reply_and_a_page_without_stamps_gets_everything():
    page = Page(half_done(16)["fill-in"])
    assert page.reply_to(("type", "a")) == page.reply_to(("type", "a"))
    page.stamps = {}
    assert page.reply_to().count('id="board-row-') == 16


def test_a_long_text_in_the_trail_is_told_by_its_changes():
    page = Page(half_done(60)["clues"])
    before = page.parameters["entries"]
    reply = page.press(("type", "é"), ("type", "😀"))
    assert page.parameters["entries"] == "É😀" + before[2:]
    assert len(re.search("data-trail='(.*?)'", reply)[1]) < len(before)


def test_the_lists_of_a_large_drawing_stay_short():
    bans = ",".join(f"A{number}" for number in range(5000))
    page = Page(half_done(60)["editor"] | {"tab": "clues", "exclude": bans})
    first = page.loaded()
    assert (first.count("data-headword"), first.count('data-move="allow"')) == (250, 200)
    later = re.search(r'data-text="(\d+)">Later clues', first)[1]
    assert f'data-slot="{later}"' in page.press(("slot", later))
    assert "clue-list" not in page.press(("slot", "251"))
