"""One GET from the NYT, through this computer's proxy and with its certificates.

Importing this takes a tenth of a second, which start-up can do without.
"""

import asyncio
import ssl
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
import truststore
from starlette.concurrency import run_in_threadpool

from app.errors import Refusal

_BAD_PROXY = (
    "The proxy setting cannot be used: it must be http://, https://, socks5:// or socks5h://, "
    "and then host:port."
)


async def download(url: str, seconds: float, max_bytes: int) -> tuple[int, bytes]:
    """The status and the body, cut off once past `max_bytes`. A `Refusal` says why none came."""
    proxy = await run_in_threadpool(_proxy_for, url)
    try:
        client = await run_in_threadpool(_client, proxy)
    except (ValueError, httpx.InvalidURL):
        raise Refusal(502, _BAD_PROXY) from None
    try:
        async with asyncio.timeout(seconds), client, client.stream("GET", url) as reply:
            body = bytearray()
            async for chunk in reply.aiter_bytes():
                body += chunk
                if len(body) > max_bytes:
                    break
            return reply.status_code, bytes(body)
    except TimeoutError:
        raise Refusal(
            504, f"The NYT took too long to reply{' by the proxy' * bool(proxy)}."
        ) from None
    except Exception as error:  # httpx lets those of socksio and ssl through
        raise Refusal(502, _explain(error, bool(proxy))) from None


def _proxy_for(url: str) -> str | None:
    """httpx's own choice fails on any odd setting, even one that does not apply to the address."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _client(proxy: str | None) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        headers={"User-Agent": "Unpuzzle"},
        proxy=proxy,
        verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        trust_env=False,
        timeout=None,
    )


def _explain(error: BaseException, has_proxy: bool) -> str:
    """Any visitor may read this, so it never has the proxy's address or password."""
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if cause:
        reason = getattr(cause, "verify_message", "it is not trusted").rstrip(".")
        return (
            f"The certificate shown for the NYT could not be verified: {reason}. If this network "
            "inspects HTTPS, add its root certificate to the system's."
        )
    if isinstance(error, httpx.ProxyError):
        return "The proxy refused to connect to the NYT. Check its user name and password."
    if has_proxy:
        return "The NYT could not be reached by the proxy. Check its address, and that it runs."
    return "The NYT could not be reached. Is this computer offline?"
