"""Headers on every reply, a cookie that tells browsers apart, and posts refused at the door."""

import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import Refusal
from app.web.replies import refusal_reply

CLIENT_COOKIE = "unpuzzle_client"
TOO_LARGE = "This is too large: a puzzle may have 2 MB, and a word list 20 MB."
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def is_cross_site(request: Request) -> bool:
    """Programs send neither header, and have no visitor's browser to misuse."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    if origin := request.headers.get("origin"):
        try:
            return urlsplit(origin).netloc != request.headers.get("host")
        except ValueError:
            return True
    return False


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, max_body_bytes: int) -> None:
        self._app = app
        self._max_body_bytes = max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
                is_page = headers.get("content-type", "").startswith("text/html")
                if is_page and CLIENT_COOKIE not in request.cookies:
                    cookie = f"{CLIENT_COOKIE}={secrets.token_urlsafe(12)}"
                    headers.append("Set-Cookie", f"{cookie}; Path=/; HttpOnly; SameSite=Lax")
            await send(message)

        app = self._app
        if request.method not in ("GET", "HEAD", "OPTIONS") and is_cross_site(request):
            app = refusal_reply(request, Refusal(403, "Requests from other sites are refused."))
        elif int(request.headers.get("content-length", 0)) > self._max_body_bytes:
            app = refusal_reply(request, Refusal(413, TOO_LARGE))
        await app(scope, receive, send_with_headers)
