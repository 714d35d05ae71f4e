"""What may lie between the app and the NYT's stand-in, on loopback: proxies, TLS and a clock."""

import asyncio
import os
import select
import socket
import ssl
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from socketserver import ThreadingTCPServer
from urllib.parse import urlsplit

import pytest
import trustme


def clear_network_variables(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)
    # With no such variable at all, macOS and Windows would turn to the system's proxy.
    monkeypatch.setenv("UNUSED_PROXY", "none")


def run_async(coroutine):
    """In a thread: once a browser test has run, Playwright has a loop going in this one."""
    with ThreadPoolExecutor(1, "event loop") as pool:
        return pool.submit(asyncio.run, coroutine).result()


class Clock:
    """The time of every event loop. It stands still, so no time-out comes unasked."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch):
        self._now = 0
        monkeypatch.setattr(asyncio.BaseEventLoop, "time", lambda _: self._now)

    def advance(self, seconds):
        self._now += seconds


class Listener:
    """Hands each connection to `talk`, behind TLS if there is a certificate."""

    def __init__(self, talk, certificate: trustme.LeafCert | None = None):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        if certificate:
            certificate.configure_cert(context)

        def handle(client, *_):
            with suppress(OSError):
                if certificate:
                    client = context.wrap_socket(client, server_side=True)
                with client:
                    talk(client)

        self._server = ThreadingTCPServer(("127.0.0.1", 0), handle)
        self._server.daemon_threads = True
        self.port = self._server.server_address[1]
        self.address = f"127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=[0.002], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def relay(client, port, already_read=b""):
    """Always to loopback, whatever host the client named."""
    with socket.create_connection(("127.0.0.1", port)) as server:
        server.sendall(already_read)
        other = {client: server, server: client}
        while True:
            for source in select.select(other, [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                other[source].sendall(data)


def saying(words):
    def talk(client):
        client.recv(65536)
        client.sendall(words)

    return talk


def wait_for_hang_up(client):
    client.settimeout(60)  # only keeps a broken test from hanging
    while client.recv(65536):
        pass


class Proxy:
    """`socks` and `http` are each a `talk` for a `Listener`. `login` is a user and a password."""

    def __init__(self, login=None, refuses=False):
        self.login = login
        self.refuses = refuses
        self.targets = []

    def socks(self, client):
        def read(size):
            return client.recv(size, socket.MSG_WAITALL)

        def read_counted():
            return read(int.from_bytes(read(1)))

        read(1)
        method = b"\x02" if self.login else b"\x00"
        if method not in read_counted():
            return client.sendall(b"\x05\xff")
        client.sendall(b"\x05" + method)
        if self.login:
            read(1)
            if (read_counted().decode(), read_counted().decode()) != self.login:
                return client.sendall(b"\x01\x01")
            client.sendall(b"\x01\x00")
        is_name = read(4).endswith(b"\x03")
        host = read_counted().decode() if is_name else socket.inet_ntoa(read(4))
        port = int.from_bytes(read(2))
        if self.refuses:
            return client.sendall(b"\x05\x02\x00\x01" + bytes(6))
        self.targets.append(f"{host}:{port}")
        client.sendall(b"\x05\x00\x00\x01" + bytes(6))
        return relay(client, port)

    def http(self, client):
        with client.makefile("rb") as lines:
            method, target, _ = lines.readline().decode().split()
            headers = b"".join(iter(lambda: lines.readline() or b"\r\n", b"\r\n"))
        if self.login and b"Basic " + b64encode(":".join(self.login).encode()) not in headers:
            return client.sendall(b"HTTP/1.1 407 Who Is It\r\n\r\n")
        if self.refuses:
            return client.sendall(b"HTTP/1.1 403 Forbidden\r\n\r\n")
        url = urlsplit(f"//{target}" if method == "CONNECT" else target)
        self.targets.append(url.netloc)
        if method == "CONNECT":
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            return relay(client, url.port)
        return relay(client, url.port, f"GET {url.path} HTTP/1.1\r\n".encode() + headers + b"\r\n")
