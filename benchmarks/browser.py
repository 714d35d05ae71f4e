"""A browser's way of using the server.

It shares the server's cores, so it speaks HTTP itself: httpx takes as long over a request as the
server does.
"""

import asyncio
import gzip
import re
from collections.abc import Mapping
from secrets import token_hex
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.harness import require
from benchmarks.serving import PATIENCE_SECONDS

_POLL = re.compile(rb'hx-get="([^"]+)" hx-trigger="every (\d+)ms"')


class Reply(NamedTuple):
    headers: dict[str, str]
    body: bytes


class Watched(NamedTuple):
    first_frame: float
    """Seconds from the request."""
    last_frame: float
    bytes_sent: int


class Browser:
    """It has a cookie and a connection of its own, and accepts gzip."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._headers = {"Host": "127.0.0.1", "Accept-Encoding": "gzip", "X-Page": token_hex(8)}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def get(self, path: str, query: Mapping[str, str] | None = None) -> Reply:
        return await self.send("GET", f"{path}?{urlencode(query)}" if query else path)

    async def post(self, path: str, form: Mapping[str, str]) -> Reply:
        boundary = token_hex(16)
        fields = (
            f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{value}\r\n'
            for name, value in form.items()
        )
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        headers |= {"HX-Request": "true", "HX-Target": "job"}
        return await self.send("POST", path, f"{''.join(fields)}--{boundary}--\r\n", headers)

    async def watch(self, kind: str, state: Mapping[str, str]) -> Watched:
        """Press Solve, and poll as the page does until every frame has come."""
        started, first_frame, sent = monotonic(), None, 0
        async with asyncio.timeout(PATIENCE_SECONDS):
            reply = await self.post(f"/{kind}/jobs/solve", state)
            while True:
                status, frame, _ = reply.body.partition(b"<template data-frame")
                sent += int(reply.headers["content-length"])
                if frame and first_frame is None:
                    first_frame = monotonic() - started
                if not (poll := _POLL.search(status)):
                    break
                await asyncio.sleep(int(poll[2]) / 1000)
                reply = await self.get(poll[1].decode())
        require(b'data-state="done"' in status, "a job failed")
        assert first_frame is not None
        return Watched(first_frame, monotonic() - started, sent)

    async def send(
        self, method: str, target: str, text: str = "", headers: Mapping[str, str] | None = None
    ) -> Reply:
        body = text.encode()
        sent = {**self._headers, **(headers or {}), "Content-Length": len(body)}
        lines = [f"{method} {target} HTTP/1.1", *(f"{name}: {sent[name]}" for name in sent), "", ""]
        async with asyncio.timeout(PATIENCE_SECONDS):
            status, reply = await self._exchange("\r\n".join(lines).encode() + body)
        require(status < 400, f"status {status}")
        if cookie := reply.headers.get("set-cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        is_packed = reply.headers.get("content-encoding") == "gzip"
        return reply._replace(body=gzip.decompress(reply.body)) if is_packed else reply

    async def _exchange(self, request: bytes) -> tuple[int, Reply]:
        if self._streams is None or self._streams[0].at_eof():  # the server closes an idle one
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(request)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        body = await reader.readexactly(int(headers["content-length"]))
        return int(first.split()[1]), Reply(headers, body)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
