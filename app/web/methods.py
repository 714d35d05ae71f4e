"""HEAD wherever there is GET, and the methods that an address takes."""

from fastapi import Request
from fastapi.routing import iter_route_contexts
from starlette.types import ASGIApp, Receive, Scope, Send


class HeadMiddleware:
    """The app answers a GET, so that every header is the same; uvicorn then drops the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET", "method_as_sent": "HEAD"}
        await self._app(scope, receive, send)


def method_as_sent(request: Request) -> str:
    return str(request.scope.get("method_as_sent", request.method))


def allowed_methods(request: Request, of_first_route: str) -> str:
    """For `Allow`. FastAPI names only the methods of the first route that has the address."""
    methods = set(of_first_route.split(", "))
    for route in iter_route_contexts(request.app.routes):
        if route.methods and route.path_regex.match(request.scope["path"]):
            methods |= route.methods
    if "GET" in methods:
        methods.add("HEAD")
    return ", ".join(sorted(methods))
