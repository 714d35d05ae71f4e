"""A network that is slow, that loses requests, or that holds replies back."""

from itertools import cycle

NETWORK_TROUBLE = "net::ERR|Failed to fetch|status of 503"


def delay(page, milliseconds=400):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds, **speeds}
    )


def make_lossy(page):
    """Posts are lost on the way there, lost on the way back, or turned away, in turn."""
    fates = cycle(["lost", "through", "reply lost", "busy", "through"])

    def carry(route):
        fate = next(fates) if route.request.method == "POST" else "through"
        if fate == "through":
            return route.fallback()
        if fate == "busy":
            return route.fulfill(status=503, body="Busy.")
        if fate == "reply lost":
            route.fetch()
        return route.abort()

    page.route("**/*", carry)


class Gate:
    """Holds the posts to some addresses until it is opened."""

    def __init__(self, page, pattern):
        self._page, self._held, self._is_open = page, [], False
        page.route(pattern, self._arrive)

    def _arrive(self, route):
        if self._is_open or route.request.method != "POST":
            return route.fallback()
        return self._held.append(route)

    def wait_for_one(self):
        while not self._held:
            self._page.wait_for_timeout(10)

    def release(self):
        self.wait_for_one()
        self._is_open = True
        for route in self._held:
            route.fallback()

    def open(self):
        """Returns when the page has dealt with the replies."""
        self.release()
        for route in self._held:
            route.request.response().finished()
        self._page.evaluate("fetch('/healthz').then((reply) => reply.text())")
