"""One sender waits for themselves, and not ahead of the others."""

import asyncio
import threading
from typing import Annotated

import httpx
import pytest
from fastapi import APIRouter, Depends

from app.errors import Refusal
from app.jobs.model import Sender
from app.jobs.readers import Readers
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from app.web.app import create_app
from app.web.services import AppServices
from solvers.limits import MEGABYTE
from tests.support.network import run_async
from tests.support.server import wait_until


class SlowFiles:
    """Stands for the reader processes. A `slow` read lasts until it is let go."""

    def __init__(self):
        self.let_go = threading.Event()

    def call(self, timeout, function, text):
        assert text != "slow" or self.let_go.wait(30)
        return text


@pytest.fixture
def readers():
    readers = Readers(1000, threading.Event())
    readers.pool = SlowFiles()
    yield readers
    readers.pool.let_go.set()


async def queue(readers, senders, size):
    reads = [asyncio.create_task(readers.read(one, size, str, "slow")) for one in senders]
    await asyncio.sleep(0)
    return reads


@pytest.mark.parametrize(
    ("cookies", "other"),
    [("aaaaaaaa", Sender("192.0.2.1", "classmate")), ("abcdefgh", Sender("192.0.2.2"))],
)
def test_a_queue_of_large_files_holds_up_no_one_else(readers, cookies, other):
    async def scene():
        reads = await queue(readers, [Sender("192.0.2.1", one) for one in cookies], MEGABYTE)
        assert await asyncio.wait_for(readers.read(other, MEGABYTE, str, "mine"), 20) == "mine"
        assert not any(read.done() for read in reads)
        readers.pool.let_go.set()
        assert await asyncio.gather(*reads) == ["slow"] * 8

    run_async(scene())


def test_one_address_cannot_fill_the_queue(readers):
    async def scene():
        reads = await queue(readers, [Sender("192.0.2.1")] * 30, 20 * MEGABYTE)
        assert await readers.read(Sender("192.0.2.2"), 20 * MEGABYTE, str, "mine") == "mine"
        readers.pool.let_go.set()
        ends = await asyncio.gather(*reads, return_exceptions=True)
        outcomes = [one.status if isinstance(one, Refusal) else one for one in ends]
        assert outcomes == ["slow"] * 10 + [429] * 20
        assert await readers.read(Sender("192.0.2.1"), MEGABYTE, str, "again") == "again"

    run_async(scene())


def test_one_client_cannot_hold_every_thread(tmp_path):
    let_go, begun, router = threading.Event(), [], APIRouter()
    router.get("/slow")(lambda: begun.append(1) or let_go.wait(30))
    app = create_app(Settings(data_dir=tmp_path), PUZZLES, [router])

    def browser(cookie):
        transport, cookies = httpx.ASGITransport(app), {"unpuzzle_client": cookie}
        return httpx.AsyncClient(transport=transport, base_url="http://app", cookies=cookies)

    async def scene():
        flood = asyncio.gather(*(browser("greedy").get("/slow") for _ in range(50)))
        await asyncio.to_thread(wait_until, lambda: len(begun) > 1)
        page = await asyncio.wait_for(browser("other").get("/lessons"), 20)
        assert (page.status_code, len(begun)) == (200, 2)
        let_go.set()
        assert {reply.status_code for reply in await flood} == {200}

    run_async(scene())


def test_a_request_that_has_its_turn_does_not_wait_for_another(tmp_path):
    """As a move on a day's box does: its route runs in a thread, and so does its loading."""
    router = APIRouter()

    async def loaded(services: AppServices):
        await asyncio.sleep(0.01)  # so that the others take every turn that is left
        return await services.in_turn(str, "loaded")

    @router.get("/move")
    def move(text: Annotated[str, Depends(loaded)]):
        return text

    transport = httpx.ASGITransport(create_app(Settings(data_dir=tmp_path), PUZZLES, [router]))

    async def scene():
        browser = httpx.AsyncClient(transport=transport, base_url="http://app")
        moves = asyncio.gather(*(browser.get(f"/move?{number}") for number in range(8)))
        assert [reply.json() for reply in await asyncio.wait_for(moves, 10)] == ["loaded"] * 8

    run_async(scene())
