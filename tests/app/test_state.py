"""A page's state: in links, in posted moves, and on its way to a job."""

import html
import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from starlette.datastructures import QueryParams

from app.puzzles.crossword import state as crossword
from app.puzzles.letterboxed import state as letterboxed
from app.puzzles.peg import state as peg
from tests.support.puzzles import BOX

SHARED = {"strategy": "backtrack", "trace": "1", "time_limit": "2.5", "from": "start", "step": "0"}
LINKS = [
    (
        letterboxed.State,
        {"sides": "A-B", "exclude": "ONE,TWO", "weights": "1,0,0.5", "length": "0"},
    ),
    (peg.State, {"rows": "XXO/-OO", "played": "a1-c1", "directions": "up,down", "remember": "1"}),
    (crossword.State, {"list": "1", "entries": "A&_%é", "cursor": "2,0", "title": "a, b #1"}),
]


def query_of(link):
    return dict(parse_qsl(urlsplit(link).query))


def trail_in(reply):
    return json.loads(re.search("data-trail='(.*?)'", reply.text)[1])


@pytest.mark.parametrize(("model", "own"), LINKS)
def test_a_state_writes_back_the_link_that_it_read(model, own):
    state = model.of(QueryParams(own | SHARED))
    assert query_of(state.link("solve")) == own | SHARED
    assert query_of(state.link("play", step=None)).keys() == (own | SHARED).keys() - {"step"}
    assert model.of(QueryParams("strategy=fast&step=")).query == {}


def test_a_repeated_parameter_is_a_list_or_else_its_last_value():
    state = letterboxed.State.of(QueryParams("sides=A&sides=B&exclude=one&exclude=two,six"))
    assert (state.sides, state.exclude) == ("B", ("ONE", "TWO", "SIX"))


@pytest.mark.parametrize(
    "page",
    [f"/letterboxed?sides={BOX}&exclude=MILES", "/peg?played=d2-d4", "/crossword?example=words"],
)
def test_links_hold_the_state_before_any_script_runs(server, page):
    text = server.http.get(f"{page}&strategy=backtrack&trace=1").text
    links = [html.unescape(link) for link in re.findall('href="([^"]*)" data-changes', text)]
    assert len(links) >= 2
    assert all(query_of(link)["strategy"] == "backtrack" for link in links)


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("/peg?strategy=greedy", "strategy “greedy”"),
        ("/peg?step=-1", "“step”"),
        ("/peg?directions=up", "each direction once"),
        (f"/letterboxed?sides={BOX}&trace=perhaps", "“trace”"),
        ("/crossword?example=starter&entries=AB", "another grid"),
        ("/crossword/print?example=starter&answer=AB", "another grid"),
    ],
)
def test_a_wrong_parameter_is_named(server, link, named):
    reply = server.http.get(link)
    assert reply.status_code == 422
    assert named in html.unescape(reply.text)


def test_moves_are_made_in_order_past_a_refused_one_and_alike_when_sent_again(server):
    moves = {"move": ["type", "place", "type"], "text": ["p", "0 TOOLONGFORIT", "l"]}
    first, again = (server.http.post("/crossword/play?example=starter", data=moves) for _ in "12")
    assert [one["entries"].strip("_") for one in trail_in(first)] == ["", "P", "P", "PL"]
    assert again.text == first.text


@pytest.mark.parametrize(
    ("path", "form", "outcome"),
    [
        (
            f"/letterboxed/play?sides={BOX}",
            {"played": ["MILES", "SHAKE"], "word": "E", "move": "type", "text": "eli"},
            {"played": "MILES,SHAKE", "word": "ELI"},
        ),
        (
            "/peg/play?board=english",
            {"played": ["d2-d4", "b3-d3"], "undone": "", "move": "undo", "text": ""},
            {"played": "d2-d4", "undone": "b3-d3"},
        ),
        (
            "/peg/new",
            {"rows": "XXO", "height": 1, "width": 3, "tool": "hole", "move": "touch", "text": "a1"},
            {"rows": "-XO"},
        ),
        (
            "/crossword/editor",
            {
                "grid": "__",
                "height": 1,
                "width": 2,
                "tool": "block",
                "move": "touch",
                "text": "0,1",
            },
            {"grid": "_#"},
        ),
    ],
)
def test_the_forms_of_release_1_0_still_make_their_moves(server, path, form, outcome):
    assert trail_in(server.http.post(path, data=form))[-1].items() >= outcome.items()


def test_letters_in_a_link_are_called_solved_only_if_they_are(server):
    def name_of(answer):
        reply = server.http.get("/crossword/download/txt", params={"id": puzzle, "answer": answer})
        return re.search('crossword-(.*).txt"', reply.headers["content-disposition"])[1]

    opened = server.http.post("/crossword/read", data={"text": "___\n_##\n_##\n\ncat cow"})
    puzzle = query_of(opened.headers["location"])["id"]
    names = list(map(name_of, ["", "CAT__", "CATOX", "CATOW"]))
    assert names == ["blank", "unfinished", "filled", "solved"]
