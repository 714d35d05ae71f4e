"""What a person does in Firefox or WebKit. Elements are named by CSS selectors."""

import time
from base64 import b64decode

from tests.support.drivers import PATIENCE_SECONDS, DriverError

ENTER = "\ue007"  # the WebDriver standard has such a code for each special key

ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf"  # fixed by the WebDriver standard
PAGE_STILL_CHANGING = {
    "element click intercepted",
    "element not interactable",
    "no such element",
    "no such frame",
    "stale element reference",
}

# WebDriver has no command for a page's errors. Session storage carries them past a navigation.
WATCH_FOR_ERRORS = """
    if (!document.watchedForErrors) {
        document.watchedForErrors = true;
        const keep = (error) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`;
        window.addEventListener("error", (event) => keep(event.message));
        window.addEventListener("unhandledrejection", (event) => keep(event.reason));
        window.addEventListener("securitypolicyviolation", (one) => keep(one.violatedDirective));
    }
"""
FIND = """(selector, name) => [...document.querySelectorAll(selector)].find((one) =>
    one.checkVisibility() && (!name || (one.ariaLabel ?? one.textContent.trim()) === name))"""
OPTION = "(menu, text) => [...menu.options].find((one) => one.text === text)"
TEXTS = """(selector) => [...document.querySelectorAll(selector)].map(
    (one) => one.textContent.trim().replace(/\\s+/g, " "))"""


class Engine:
    def __init__(self, driver, url):
        self._send = driver.send
        self._url = url

    def open(self, path):
        self._send("Navigate", url=self._url + path)
        self.find(":root")  # and so starts to watch for errors

    def run(self, function, *arguments):
        """Calls a JavaScript function, and awaits it. What `find` gives may be an argument."""
        script = f"{WATCH_FOR_ERRORS} return ({function})(...arguments)"
        return self._send("ExecuteScript", script=script, args=arguments)

    def find(self, selector, name=None):
        """Waits for the first visible match. `name` is its whole label or text."""
        description = f"{selector} named {name!r}" if name else selector
        return self._wait_for(lambda: self.run(FIND, selector, name), bool, description)

    def texts(self, selector):
        return self.run(TEXTS, selector)

    def style(self, selector, name):
        computed = "(element, name) => getComputedStyle(element).getPropertyValue(name)"
        return self.run(computed, self.find(selector), name)

    def wait_for_text(self, selector, text):
        self._wait_for(
            lambda: self.texts(selector),
            lambda texts: any(text in one for one in texts),
            f"{text!r} in {selector}",
        )

    def wait_for_count(self, selector, count):
        self._wait_for(
            lambda: self.run("(selector) => document.querySelectorAll(selector).length", selector),
            lambda found: found == count,
            f"{count} of {selector}",
        )

    def click(self, selector, name=None):
        self._click_when_able(lambda: self.find(selector, name), selector)

    def choose(self, selector, text):
        """An option of a <select>."""
        self._click_when_able(lambda: self.run(OPTION, self.find(selector), text), selector)

    def type(self, keys):
        """Into whatever has the focus."""
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def drag(self, selector, onto):
        start, end = self.find(selector), self.find(onto)
        self.run("(one) => one.scrollIntoView({ block: 'center', behavior: 'instant' })", start)
        moves = [
            {"type": "pointerMove", "origin": start, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "origin": end, "x": 0, "y": 0, "duration": 100},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._send("PerformActions", actions=[mouse | {"actions": moves}])

    def upload(self, selector, path):
        """The file input may be hidden."""
        self.wait_for_count(selector, 1)
        is_loaded = "() => document.readyState === 'complete'"
        self._wait_for(lambda: self.run(is_loaded), bool, "the scripts that preview a file")
        field = self.run("(selector) => document.querySelector(selector)", selector)
        self._send("ElementSendKeys", id=field[ELEMENT_KEY], text=str(path))

    def resize(self, width, height=900):
        self._send("SetWindowRect", width=width, height=height)
        self._wait_for(
            lambda: self.run("() => innerWidth"), lambda found: found == width, f"width {width}"
        )

    def screenshot(self, path):
        path.write_bytes(b64decode(self._send("TakeScreenshot", full=False)))

    def script_errors(self):
        """Those since each page was first looked at, which is after it has loaded."""
        return self.run("() => sessionStorage.errors ?? ''").splitlines()

    def forget(self):
        """Drops what the pages have stored."""
        self.open("/static/icon.svg")
        self.run("() => { localStorage.clear(); sessionStorage.clear(); }")

    def _click_when_able(self, find, selector):
        def clicked():
            self._send("ElementClick", id=find()[ELEMENT_KEY])
            return True

        self._wait_for(clicked, bool, f"a click on {selector}")

    def _wait_for(self, look, is_wanted, description):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                found = look()  # None in Firefox, if the page is left meanwhile
                if found is not None and is_wanted(found):
                    return found
            except DriverError as error:
                if error.code not in PAGE_STILL_CHANGING:
                    raise
                found = error
            assert time.monotonic() < deadline, f"Waited for {description}, but found {found!r}"
            time.sleep(0.05)
