"""Start Firefox and WebKitGTK, and send them WebDriver commands.

Playwright drives only its own builds of them. Debian has no geckodriver, but Firefox takes the same
commands itself, over Marionette.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import suppress

import httpx

from tests.support.server import free_port, wait_until

PATIENCE_SECONDS = 90  # only keeps a broken test from hanging


class DriverError(Exception):
    def __init__(self, reply):
        super().__init__(f"{reply['error']}: {reply['message']}")
        self.code = reply["error"]


class Driver:
    """Keeps all its files in `home`. A subclass has `connect` and `send`."""

    def __init__(self, home, command, **environment):
        self.home = home
        self._log = home / "browser.log"
        own = {"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"}
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, env=own | environment, stdout=log, stderr=log, start_new_session=True
            )

    def output(self):
        return self._log.read_text("utf-8", "replace")

    def stop(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait(PATIENCE_SECONDS)

    def _once_listening(self, attempt):
        def outcome():
            assert self._process.poll() is None, self.output()
            with suppress(FileNotFoundError, httpx.ConnectError):
                return attempt()

        return wait_until(outcome, PATIENCE_SECONDS)


class Firefox(Driver):
    PROGRAMS = ("firefox-esr",)
    PACKAGES = "firefox-esr"

    def __init__(self, home):
        preferences = {
            "marionette.port": 0,
            "network.dns.disabled": True,  # so no background service can find its host
            "toolkit.legacyUserProfileCustomizations.stylesheets": True,
        }
        (home / "user.js").write_text(
            "".join(f'user_pref("{key}", {json.dumps(one)});\n' for key, one in preferences.items())
        )
        (home / "chrome").mkdir()
        # The toolbars would keep the window wider than a phone.
        (home / "chrome" / "userChrome.css").write_text(
            ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
        )
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
        super().__init__(home, command, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1")

    def connect(self):
        port = self._once_listening((self.home / "MarionetteActivePort").read_text)
        connection = socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS)
        self._stream = connection.makefile("rwb")
        self._receive()  # its greeting
        self.send("NewSession")

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        *_, error, reply = self._receive()
        if error:
            raise DriverError(error)
        return reply and reply.get("value")

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        assert length, "Firefox has hung up"
        return json.loads(self._stream.read(int(length)))


WEBDRIVER_ROUTES = {
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "ExecuteScript": "POST execute/sync",
    "Navigate": "POST url",
    "PerformActions": "POST actions",
    "SetWindowRect": "POST window/rect",
    "TakeScreenshot": "GET screenshot",
}


class WebKit(Driver):
    PROGRAMS = ("WebKitWebDriver", "xvfb-run", "xauth")
    PACKAGES = "webkit2gtk-driver xvfb xauth"

    def __init__(self, home):
        (home / ".config" / "gtk-3.0").mkdir(parents=True)
        (home / ".config" / "gtk-3.0" / "gtk.css").write_text(
            "* { min-width: 0; margin: 0; padding: 0 }"  # or the toolbars are wider than a phone
        )
        port = free_port()
        self._http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
        )
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
        super().__init__(home, [*screen, "WebKitWebDriver", f"--port={port}"])

    def connect(self):
        self._once_listening(lambda: self._http.get("/status"))
        self._session = self._request("POST", "/session", {"capabilities": {}})["sessionId"]

    def send(self, command, **parameters):
        method, path = WEBDRIVER_ROUTES[command].format_map(parameters).split()
        body = parameters if method == "POST" else None
        return self._request(method, f"/session/{self._session}/{path}", body)

    def _request(self, method, path, body):
        reply = self._http.request(method, path, json=body)
        if reply.is_error:
            raise DriverError(reply.json()["value"])
        return reply.json()["value"]
