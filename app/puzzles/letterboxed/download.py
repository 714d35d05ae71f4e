"""One GET from the NYT, through this computer's proxy and with its certificates.

Importing this takes a tenth of a second, which start-up can do without.
"""

import os
import ssl
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any
from urllib.request import getproxies, proxy_bypass

import anyio
import httpx
import truststore

from app.errors import Refusal

# The codes of OpenSSL, then macOS, then Windows.
_OUT_OF_DATE = {9, 10, -67818, -67819, 0x800B0101}
_WRONG_HOST = {62, 64, -67602, 0x800B010F}

# httpcore's trace events for a SOCKS or an HTTP proxy having put us through.
_TUNNEL_OPENED = {"socks.setup_socks5_connection.complete", "proxy.start_tls.started"}
# With no tunnel, an HTTP proxy answers with these itself.
_PROXY_STATUSES = {403, 407, 502, 503, 504}
# httpcore tells a wrong or missing password from other refusals only in words.
_PASSWORD_WORDS = ("407", "Invalid username/password", "Requested ")


@dataclass(frozen=True)
class _Proxy:
    server: httpx.Proxy
    name: str
    """Says where it is set and never its address: any visitor may read a message."""


async def download(url: str, seconds: float, max_bytes: int) -> tuple[int, bytes]:
    """Returns the status and the body, which is cut off once past `max_bytes`.

    A `Refusal` says why no reply came. Not for the server's event loop: loading certificates
    blocks, and on macOS and Windows so does checking one, in mid-handshake.
    """
    try:
        target = _checked_url(url)
    except (ValueError, httpx.InvalidURL):
        raise Refusal(502, "UNPUZZLE_NYT_URL is not a valid address.") from None
    request = _Request(target, _proxy_for(target), _trusted_certificates())
    return await request.send(seconds, max_bytes)


def _checked_url(text: str) -> httpx.URL:
    url = httpx.URL(text)
    # An unescaped / ? or # in a password would make a host of the user's name.
    has_split_password = b"@" in url.raw_path or "@" in url.fragment
    if not url.host or has_split_password or not (url.port is None or 0 < url.port < 2**16):
        raise ValueError("no usable host and port")
    return url


def _proxy_for(target: httpx.URL) -> _Proxy | None:
    """httpx's own choice fails on any odd setting, even one that does not apply to the target."""
    settings = getproxies()
    scheme = target.scheme if target.scheme in settings else "all"
    address = settings.get(scheme, "").strip()
    exempt = [entry.strip() for entry in settings.get("no", "").split(",")]
    port = target.port or (443 if target.scheme == "https" else 80)
    if not address or "*" in exempt or proxy_bypass(f"{target.host}:{port}"):
        return None
    variables = (f"{scheme}_proxy", f"{scheme.upper()}_PROXY")
    name = f"The proxy in {next(filter(os.getenv, variables), 'the system settings')}"
    try:
        url = _checked_url(address if "://" in address else f"http://{address}")
        return _Proxy(httpx.Proxy(url), name)
    except (ValueError, httpx.InvalidURL):
        raise Refusal(
            502,
            f"{name} cannot be used. Write it as http://, https://, socks5:// or socks5h:// "
            "and then host:port, with any symbols in a password percent-encoded.",
        ) from None


def _trusted_certificates() -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # truststore heeds these two only on Linux, and says nothing of a bad file.
    if folder := os.getenv("SSL_CERT_DIR"):
        context.load_verify_locations(capath=folder)
    if file := os.getenv("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(cafile=file)
        except OSError:
            raise Refusal(
                502,
                "SSL_CERT_FILE does not name a readable file of PEM certificates. "
                "Correct it or unset it.",
            ) from None
    return context


class _Request:
    """Follows its own progress, to tell the proxy's failures from the NYT's."""

    def __init__(self, url: httpx.URL, proxy: _Proxy | None, trusted: ssl.SSLContext) -> None:
        if proxy and proxy.server.url.scheme == "https":
            proxy.server.ssl_context = trusted
        self._url = url
        self._client = httpx.AsyncClient(
            headers={"User-Agent": "Unpuzzle"},
            proxy=proxy.server if proxy else None,
            verify=trusted,
            trust_env=False,
            timeout=None,
        )
        self._unpassed_proxy = proxy
        self._connected = False
        self._opened = AsyncExitStack()

    async def send(self, seconds: float, max_bytes: int) -> tuple[int, bytes]:
        try:
            async with self._opened, self._client:
                with anyio.fail_after(seconds):
                    return await self._reply(max_bytes)
        except TimeoutError:
            culprit = self._unpassed_proxy.name if self._unpassed_proxy else "The NYT"
            raise Refusal(504, f"{culprit} took too long to reply.") from None
        except Exception as error:  # httpx lets through those of socksio, ssl and the codecs
            raise Refusal(502, self._explain(error)) from None

    async def _reply(self, max_bytes: int) -> tuple[int, bytes]:
        async with self._client.stream("GET", self._url, extensions={"trace": self._note}) as reply:
            if self._unpassed_proxy and reply.status_code in _PROXY_STATUSES:
                raise httpx.ProxyError(str(reply.status_code))
            if reply.status_code != 200:
                return reply.status_code, b""
            body = bytearray()
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > max_bytes:
                    break
            return 200, bytes(body)

    async def _note(self, event: str, details: dict[str, Any]) -> None:
        if event in _TUNNEL_OPENED:
            self._unpassed_proxy = None
        elif event.endswith(".connect_tcp.complete"):
            self._connected = True
            # httpcore leaves the socket open when a handshake is given up.
            self._opened.push_async_callback(details["return_value"].aclose)

    def _explain(self, error: Exception) -> str:
        proxy, tls_error = self._unpassed_proxy, _tls_error_behind(error)
        if isinstance(tls_error, ssl.SSLCertVerificationError):
            return _certificate_trouble(proxy.name if proxy else "The NYT", tls_error)
        if proxy and isinstance(error, httpx.ProxyError):
            if str(error).startswith(_PASSWORD_WORDS):
                return f"{proxy.name} refused the login. Check its user name and password."
            return f"{proxy.name} refused to connect to the NYT, or could not."
        if proxy and not self._connected:
            return f"{proxy.name} could not be reached. Check its address, and that it is running."
        if proxy:
            return f"{proxy.name} gave no answer that could be read. Check its scheme and port."
        if tls_error:
            return "No secure connection to the NYT could be made. A firewall may be in the way."
        if not self._connected:
            return "The NYT could not be reached. Is this computer offline?"
        return "The connection to the NYT broke off, or its reply could not be read."


def _tls_error_behind(error: BaseException | None) -> ssl.SSLError | None:
    while error:
        # anyio reads inside `except SSLWantReadError`, which thus lies behind unrelated errors.
        if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLWantReadError):
            return error
        error = error.__cause__ or error.__context__
    return None


def _certificate_trouble(owner: str, error: ssl.SSLCertVerificationError) -> str:
    code = getattr(error, "verify_code", None)  # truststore may leave it out
    if code in _OUT_OF_DATE:
        fault = "has expired or is not yet valid. Check this computer's date and time"
    elif code in _WRONG_HOST:
        fault = "is for another host. Check whether the network wants you to sign in"
    else:
        fault = (
            "this computer does not trust. If the network inspects HTTPS, add its root "
            "certificate to the system's store, or name its file in SSL_CERT_FILE"
        )
    return f"{owner} showed a certificate that {fault}."
