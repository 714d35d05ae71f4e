"""The finish and the search, as the pages' jobs give them."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from app.puzzles.letterboxed.kind import KIND
from app.puzzles.letterboxed.options import PageOptions
from solvers import PuzzleError, letterboxed
from tests.support.nyt import day_json
from tests.support.observers import Watcher

DAY = letterboxed.parse(day_json("2024-01-01"))
IN_THREE = ["GRIND", "DATES", "SLOW"]


def shown(task, puzzle=DAY, **options):
    html = KIND.tasks[task](puzzle, PageOptions.read(options), Watcher())
    return BeautifulSoup(html, "html.parser")


def texts(page, selector):
    return [" ".join(one.get_text(" ").split()) for one in page.select(selector)]


def test_the_finish_sets_a_chain_beside_the_nyts_and_the_best():
    page = shown("finish", played=IN_THREE, hints=2, exclude=["LOWEST"])
    assert texts(page, "dl > div") == [
        "You 3 words GRIND – DATES – SLOW 14 letters, 2 hints",
        "The NYT’s par 5 words",
        "The NYT’s answer 2 words WORLDIEST – TANG",
        "Fewest words 2 words LOWEST – TRADING 3 such answers",
        "Fewest letters 13 letters LOWEST – TRADING 2 such answers",
    ]
    assert texts(page, "h2, [data-move]") == ["2 under par", "Try for two"]
    share = page.select_one("[data-share]")["data-share"]
    assert share == "Letter Boxed 2024-01-01\n3 words, 2 under par, 2 hints"


def test_the_best_finish_has_nothing_to_try_for_or_to_hide():
    page = shown("finish", played=["LOWEST", "TRADING"])
    assert texts(page, "h2, [data-move], .switch") == ["The best possible!"]


@pytest.mark.parametrize(
    ("par", "verdict"), [(3, "On par"), (2, "1 over par"), (None, "How you did")]
)
def test_against_par(par, verdict):
    page = shown("finish", replace(DAY, par=par, nyt_answer=()), played=IN_THREE)
    assert texts(page, "h2") == [verdict]
    assert sum("NYT" in row for row in texts(page, "dt")) == bool(par)


def test_with_no_time_the_finish_claims_no_best(steady_clock):
    page = shown("finish", played=IN_THREE, time_limit=0)
    assert "Fewest words Not known Time ran out." in texts(page, "dl > div")
    assert texts(page, "[data-move]") == []


def test_an_unfinished_game_has_no_finish():
    with pytest.raises(PuzzleError, match="not finished"):
        shown("finish", played=["GRIND"])


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ({"containing": " tang "}, ["WORLDIEST,TANG"]),
        ({"starting": "l"}, ["LOWEST,TRADING"]),
        *(
            ({"lengths": text}, ["LOWEST,TRADING"])
            for text in ("6 7", "(6, 7)", "6-7", "6 and 7", "6 ?", "6")
        ),
        ({"lengths": "? 4"}, ["WORLDIEST,TANG"]),
        ({"lengths": "5 5 4"}, ["GRIND,DATES,SLOW"]),
        ({"containing": "slow"}, []),
    ],
)
def test_a_search_as_people_type_it(search, found):
    assert [
        one["data-choose"] for one in shown("browse", **search).select("[data-choose]")
    ] == found


def test_a_search_among_the_words():
    assert texts(shown("browse", length=0, containing="ng"), "li") == ["TRADING", "TANG"]


@pytest.mark.parametrize(
    ("search", "cause"),
    [
        ({"containing": "zebra"}, "“Z” is not on the box."),
        ({"containing": "world"}, "“WORLD” is not in the word list."),
        ({"containing": "lowest trading"}, "one word at a time"),
        ({"containing": "tang", "exclude": ["tang"]}, "TANG is banned."),
        ({"starting": "<b>"}, "“<” is not on the box."),
        ({"lengths": "seven"}, "“seven” is not a list of lengths"),
    ],
)
def test_a_search_that_can_find_nothing_says_why(search, cause):
    assert cause in texts(shown("browse", **search), ".fault")[0]


def test_the_command_line_names_the_safe_answer():
    box = letterboxed.Puzzle(letterboxed.EXAMPLE.sides, ("THANKS", "SOYMILE", "SMILES", "SOY"))
    text = KIND.as_text(box, KIND.solve(box, PageOptions(), None))
    assert text.endswith("may reject SOYMILE.\nA safer answer is THANKS - SMILES - SOY.")


@pytest.mark.slow
def test_the_command_line_ranks_as_the_pages_do():
    box = letterboxed.parse("bo rs nh ce")
    options = PageOptions(limit=10_000)
    scanned, indexed = (KIND.solve(box, options, observer) for observer in (None, Watcher()))
    assert scanned.solutions == indexed.solutions
    assert any("BRONCHOS" in answer for answer in scanned.solutions)
