"""Each 5xx reply is in the log once, with its cause and nothing of the user's."""

import asyncio
import re
import socket
import sqlite3

import httpx
import pytest
from fastapi import APIRouter, Request, Response

from app.errors import Refusal
from app.puzzles.registry import PUZZLES
from app.settings import Settings
from app.web.app import create_app
from tests.support.puzzles import ENDLESS

faulty = APIRouter()


@faulty.get("/bug/{job_id}")
def bug():
    return 1 / 0


@faulty.get("/storage")
def storage():
    raise Refusal(503, "It is 100% full.") from sqlite3.OperationalError("disk is full")


@faulty.get("/kept-back")
def kept_back():
    try:
        raise ConnectionError("http://user:secret@proxy")
    except ConnectionError:
        raise Refusal(502, "The proxy refused.") from None


@faulty.get("/bare")
def bare():
    return Response(status_code=504)


@faulty.post("/upload")
async def upload(request: Request):
    await request.body()


@pytest.fixture
def app(tmp_path):
    outer = APIRouter(prefix="/faulty")
    outer.include_router(faulty)
    return create_app(Settings(data_dir=tmp_path), PUZZLES, [outer])


def ask(app, path, method="GET"):
    """An error that the app let through, for uvicorn to log again, would be raised here."""
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://unpuzzle")
    return asyncio.run(client.request(method, path))


def test_a_bug_is_logged_with_its_traceback(app, caplog):
    reply = ask(app, "/faulty/bug/secret?sides=secret")
    assert (reply.status_code, reply.headers["x-content-type-options"]) == (500, "nosniff")
    assert "Something went wrong" in reply.text
    assert "ZeroDivisionError" not in reply.text
    (entry,) = caplog.records
    assert (entry.name, entry.levelname) == ("unpuzzle", "ERROR")
    assert entry.message == "GET /faulty/bug/{job_id} 500: Something went wrong on the server."
    assert "return 1 / 0" in caplog.text
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    "entry",
    [
        "GET /faulty/storage 503: It is 100% full. Cause: OperationalError('disk is full')",
        "GET /faulty/kept-back 502: The proxy refused.",
        "HEAD /faulty/bare 504: Gateway Timeout",
    ],
)
def test_other_trouble_takes_one_line(app, caplog, entry):
    method, path, *_ = entry.split()
    ask(app, path, method)
    assert caplog.messages == [entry]
    assert len(caplog.text.splitlines()) == 1


def test_a_users_mistake_is_not_logged(app, caplog):
    assert ask(app, "/nothing").status_code == 404
    assert caplog.messages == []


def test_nor_is_an_upload_that_breaks_off(app, caplog):
    scope = {"type": "http", "method": "POST", "path": "/faulty/upload"}
    sent = []

    async def receive():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    asyncio.run(app(scope | {"headers": [], "query_string": b""}, receive, send))
    assert (sent[0]["status"], caplog.messages) == (400, [])


@pytest.mark.parametrize(
    ("address", "pattern"),
    [
        ("/api/letterboxed/2019-03-04", "/api/letterboxed/{day}"),
        ("/letterboxed/play?date=2019-03-05", "/letterboxed/play"),  # it raises nothing
    ],
)
def test_a_server_writes_the_time_and_the_level(server, nyt, address, pattern):
    nyt.reply = lambda path: (403, "")
    before = len(server.output())
    assert server.http.get(address).status_code == 502
    (line,) = server.output()[before:].splitlines()
    time, entry = line.split(" ", 1)
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d{4}", time)
    assert entry.startswith(f"ERROR GET {pattern} 502: The NYT refused the request.")


@pytest.mark.thorough
def test_ctrl_c_tells_those_who_wait_and_logs_no_traceback(new_server):
    server = new_server().start()
    job_id = server.submit("peg", ENDLESS["peg"], strategy="backtrack", time_limit=120)
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"GET /api/jobs/{job_id}?wait=30 HTTP/1.0\r\n\r\n".encode())
        server.running(job_id)
        server.stop()
        assert b"The server is stopping" in connection.makefile("rb").read()
    assert "GET /api/jobs/{job_id} 503" in server.output()
    assert "Traceback" not in server.output()
