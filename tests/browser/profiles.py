"""Browser contexts that are wiped and used again: a new one costs as much as a short test."""

from collections import defaultdict


class Profiles:
    """Only the cache of one server's static files passes from test to test."""

    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._idle = defaultdict(list)
        self._lent = []

    def lend(self, **options):
        key = repr(sorted(options.items()))
        context = self._idle[key].pop() if self._idle[key] else self._new(options)
        self._lent.append((key, context))
        context.clear_cookies()
        context.set_offline(False)
        context.pages[0].evaluate("localStorage.clear()")
        return context

    def take_back(self):
        while self._lent:
            key, context = self._lent.pop()
            for page in context.pages[1:]:
                page.close()
            self._idle[key].append(context)

    def _new(self, options):
        context = self._browser.new_context(base_url=self._url, **options)
        # This page stays open, and keeps the renderer process and its compiled scripts alive.
        context.new_page().goto("/static/icon.svg")
        return context
