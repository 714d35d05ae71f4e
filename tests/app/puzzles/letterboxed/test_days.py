"""Typed boxes that are a day's, today's box for the home page, and the calendar."""

import json
import re
from datetime import timedelta

import pytest

from app.puzzles.letterboxed import archive, stored_days
from app.puzzles.letterboxed.nyt import today
from app.puzzles.letterboxed.settings import Settings
from solvers import letterboxed
from tests.support.network import clear_network_variables, run_async
from tests.support.nyt import DICTIONARY, day_json

SHUFFLED = "TLG-WIA-SOD-NER"


def test_a_stored_day_is_found_in_any_order_and_keeps_the_typed_layout(library):
    box = letterboxed.parse(SHUFFLED)
    assert stored_days.day_of(box, library) is None
    without_par = {**json.loads(day_json("2020-01-01")), "par": None}
    library.save("letterboxed", json.dumps(without_par), "2020-01-01")
    library.save("letterboxed", "damaged", "2020-01-02")
    day = stored_days.day_of(box, library)
    assert (day.name, day.date, list(day.dictionary)) == (SHUFFLED, "2020-01-01", DICTIONARY)
    assert stored_days.day_of(letterboxed.parse("TLA-WIG-SOD-NER"), library) is None


def test_an_upload_cannot_pose_as_a_day(library):
    library.save("letterboxed", day_json("2020-01-01"))
    assert stored_days.day_of(letterboxed.parse(SHUFFLED), library) is None


def test_after_a_failure_the_nyt_is_left_alone_for_a_while(library, nyt, monkeypatch):
    clear_network_variables(monkeypatch)
    monkeypatch.setattr(archive, "monotonic", lambda: 0)
    days = archive.Archive(Settings(nyt_url=nyt.url), library)
    nyt.reply = lambda path: (429, "")

    async def visit():
        assert await days.is_awaiting_today()
        assert "too many" in (await days.trouble_with_today()).message
        nyt.reply = nyt.usual_reply
        assert not await days.is_awaiting_today()
        assert await days.trouble_with_today()
        assert len(nyt.requests) == 1
        monkeypatch.setattr(archive, "monotonic", lambda: 61)
        assert await days.trouble_with_today() is None

    run_async(visit())


@pytest.mark.parametrize("path", ["/letterboxed", "/letterboxed/play"])
def test_a_typed_day_says_so_and_spoils_nothing(server, path):
    page = server.http.get(path, params={"sides": SHUFFLED}).text
    assert "so that day’s own words are used" in page
    assert "TRADING" not in page


def test_a_typed_day_is_played_with_its_words(server):
    move = {"sides": SHUFFLED, "move": "enter"}
    assert (
        "Still to use"
        in server.http.post("/letterboxed/play", data=move | {"text": "worldiest"}).text
    )
    assert (
        "not in the word list"
        in server.http.post("/letterboxed/play", data=move | {"text": "world"}).text
    )


def test_an_older_link_with_a_word_that_the_day_lacks_still_opens(server):
    page = server.http.get("/letterboxed/play", params={"sides": SHUFFLED, "played": "WORLD"})
    assert page.status_code == 200
    assert "the NYT does not accept WORLD" in page.text


def test_the_api_uses_the_days_words_unless_it_is_given_others(server):
    result = server.solve("letterboxed", SHUFFLED)
    assert (result["total"], result["solutions"][2]) == (3, ["WORLDIEST", "TANG"])
    assert "that day's own words" in result["notices"][0]
    for options in ({"words": "world designate"}, {"played": ["world"]}):
        result = server.solve("letterboxed", SHUFFLED, **options)
        assert (result["solutions"][0], result["notices"]) == (["WORLD", "DESIGNATE"], [])


def days_in(server, **month):
    page = server.http.get("/letterboxed/calendar", params=month).text
    return re.findall(r'data-day="(.*?)"', page), re.findall(r'aria-label="The month (\w+)', page)


def test_the_calendar_offers_only_days_that_the_nyt_has_had(server):
    days, turns = days_in(server, year=2020, month=2)
    assert (len(days), days[-1], turns) == (29, "2020-02-29", ["before", "after"])
    days, turns = days_in(server, year=2001, month=5)
    assert (days[0], turns) == ("2018-12-17", ["after"])
    days, turns = days_in(server, year=2999, month=1)
    assert (days[-1], turns) == (str(today()), ["before"])


@pytest.mark.parametrize("query", ["month=13", "year=x", f"year={10**30}"])
def test_a_month_that_is_none(server, query):
    assert server.http.get(f"/letterboxed/calendar?{query}").status_code == 422


def test_yesterday(server, nyt):
    assert server.http.get("/api/letterboxed/yesterday").json()["date"] == str(
        today() - timedelta(1)
    )
