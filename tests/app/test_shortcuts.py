"""A repeated request is spared its route, and must be answered as if it had not been."""

from itertools import count

import httpx
import pytest
from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse

from app.errors import Refusal
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from app.storage.library import Library
from app.web.app import create_app
from app.web.forms import Form
from app.web.shortcuts import offer, same_for_all
from tests.support.network import run_async


@pytest.fixture
def library(tmp_path):
    library = Library.of(Settings(data_dir=tmp_path))
    library.prepare()
    return library


@pytest.fixture
def now(monkeypatch):
    now = [0]
    monkeypatch.setattr("app.web.shortcuts.time", lambda: now[0])
    return now


@pytest.fixture
def ask(library, now, tmp_path):
    """Each request comes from a new browser. A page tells how often the route has run."""
    router, runs = APIRouter(), count(1)

    @router.api_route("/page", methods=["GET", "POST"])
    def page(request: Request, form: Form):
        return same_for_all(request, HTMLResponse(f"{form.get('word', '')}{next(runs)}"))

    @router.get("/once")
    def once(request: Request):
        async def refuse(request, services):
            raise Refusal(503, f"Not for {services.sender.client}.", 5)

        offer(request, refuse, 0)

    transport = httpx.ASGITransport(create_app(Settings(data_dir=tmp_path), PUZZLES, [router]))

    def ask(method, path, **details):
        browser = httpx.AsyncClient(transport=transport, base_url="http://app")
        return run_async(browser.request(method, path, **details))

    return ask


def test_a_page_is_drawn_once_and_each_visitor_gets_their_own_cookie(ask):
    replies = [ask("GET", path) for path in ("/page", "/page", "/page?other", "/page")]
    assert [reply.text for reply in replies] == ["1", "1", "2", "1"]
    assert len({reply.headers["set-cookie"] for reply in replies}) == 4
    assert {len(reply.headers.get_list("set-cookie")) for reply in replies} == {1}
    assert replies[0].headers.keys() == replies[1].headers.keys()


def test_a_form_is_known_by_its_fields_and_not_by_its_boundary(ask):
    posted = [ask("POST", "/page", files={"word": (None, word)}).text for word in "aaba"]
    assert posted == ["a1", "a1", "b2", "a1"]
    from_elsewhere = {"files": {"word": (None, "a")}, "headers": {"Sec-Fetch-Site": "cross-site"}}
    assert ask("POST", "/page", **from_elsewhere).status_code == 403


def test_an_offer_lapses_with_the_minute_and_with_the_library(ask, now, library):
    seen = [ask("GET", "/page").text for now[0] in (0, 59, 60)]
    library.save("any", "A day", "its name")
    assert [*seen, ask("GET", "/page").text] == ["1", "1", "2", "3"]


def test_a_shortcut_is_refused_for_the_one_who_takes_it(ask, caplog):
    assert ask("GET", "/once").status_code == 200
    reply = ask("GET", "/once", headers={"Cookie": "unpuzzle_client=second"})
    assert (reply.status_code, reply.headers["retry-after"]) == (503, "5")
    assert caplog.messages == ["GET /once 503: Not for second."]
