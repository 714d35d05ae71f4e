"""Compression, HEAD and `Allow`."""

import asyncio
import gzip
import socket

import httpx
import pytest
from fastapi import APIRouter, Response
from fastapi.routing import iter_route_contexts

from app.puzzles.registry import PUZZLES
from app.release import fingerprint
from app.settings import Settings
from app.web.app import create_app
from tests.support.puzzles import CLASSIC
from tests.support.server import ROOT

PLAIN = {"Accept-Encoding": "identity"}
SMALLEST_COMPRESSED = 500
ADDRESSES = [
    "/",
    "/healthz",
    "/peg/play",
    "/define/otter",
    "/api/define/otter",
    "/api/letterboxed/today",
    "/api/jobs/nothing",
    "/nothing",
    "/static/style.css",
    "/crossword/download/puz?example=clued",
    "/crossword/download/svg?example=clued",
]
PUZZLE_PAGES = [
    pytest.param(route.path, marks=pytest.mark.thorough)
    for router in PUZZLES.routers()
    for route in iter_route_contexts(router.routes)
    if "GET" in route.methods and "{" not in route.path
]


@pytest.mark.parametrize("route", ["/api/jobs", "/jobs"])
@pytest.mark.parametrize("trace", [False, True])
def test_a_job_shrinks_twentyfold(server, route, trace):
    job_id = server.submit("peg", CLASSIC, trace=trace)
    server.finished(job_id)
    packed = server.http.get(f"{route}/{job_id}")
    plain = server.http.get(f"{route}/{job_id}", headers=PLAIN)
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded * 20 < plain.num_bytes_downloaded
    assert packed.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize("path", ["/define/otter", "/nothing"])
def test_a_reply_that_differs_for_scripts_says_so_too(server, path):
    assert server.http.get(path).headers["vary"] == "HX-Request, Accept-Encoding"


def test_a_reply_that_is_compressed_already_is_left_alone(tmp_path):
    text, router = b"".join(b"%d " % number for number in range(5000)), APIRouter()
    packed = gzip.compress(text)
    router.get("/packed")(lambda: Response(packed, headers={"Content-Encoding": "gzip"}))
    app = create_app(Settings(data_dir=tmp_path), PUZZLES, [router])
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://unpuzzle")
    reply = asyncio.run(client.get("/packed"))
    assert (reply.content, reply.num_bytes_downloaded) == (text, len(packed))


def test_every_static_file_is_compressed_and_may_be_kept(server):
    folder = ROOT / "static"
    root, files = f"/static/{fingerprint(folder)}", list(folder.rglob("*.*"))
    assert len(files) > 50
    for file in files:
        reply = server.http.get(f"{root}/{file.relative_to(folder).as_posix()}")
        assert reply.content == file.read_bytes()
        assert "immutable" in reply.headers["cache-control"]
        if len(reply.content) >= SMALLEST_COMPRESSED:
            assert reply.num_bytes_downloaded < len(reply.content), file.name


@pytest.mark.parametrize("path", [*ADDRESSES, *PUZZLE_PAGES])
def test_head_gives_the_status_and_headers_of_get(server, path):
    def outline(method, encoding):
        headers = {"Accept-Encoding": encoding, "Cookie": "unpuzzle_client=one"}
        reply = server.http.request(method, path, headers=headers)
        del reply.headers["date"]
        return reply.status_code, reply.headers

    for encoding in ("gzip", "identity"):
        assert outline("HEAD", encoding) == outline("GET", encoding)


@pytest.mark.parametrize("path", ["/", "/static/style.css"])
def test_no_body_follows_the_headers_of_head(server, path):
    """A client would not read one, so this looks at the bytes."""
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"HEAD {path} HTTP/1.0\r\n\r\n".encode())
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert (head.split()[1], body) == (b"200", b"")


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("POST", "/", "GET, HEAD"),
        ("POST", "/static/main.js", "GET, HEAD"),
        ("GET", "/api/peg/jobs", "POST"),
        ("HEAD", "/links", "POST"),
        ("PUT", "/api/jobs/nothing", "DELETE, GET, HEAD"),
        ("DELETE", "/crossword/editor", "GET, HEAD, POST"),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(server, method, path, allowed):
    reply = server.http.request(method, path)
    assert (reply.status_code, reply.headers["allow"]) == (405, allowed)
