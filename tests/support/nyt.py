"""A stand-in for the NYT on loopback, with a puzzle of our own."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from app.puzzles.letterboxed.nyt import today

# Not the box that most tests type, which would then be solved with this dictionary.
SIDES = ["AIW", "ERN", "ODS", "GLT"]
DICTIONARY = ["LOWEST", "TRADING", "GRIND", "DATES", "SLOW", "WORLDIEST", "TANG"]
OUR_SOLUTION = ["WORLDIEST", "TANG"]
PAR = 5


def day_json(date):
    day = {"dictionary": DICTIONARY, "printDate": date, "ourSolution": OUR_SOLUTION, "sides": SIDES}
    return json.dumps(day | {"par": PAR})


def day_page(date):
    return f"<html><script>window.gameData = {day_json(date)};other = {{}}</script></html>"


class StandIn:
    def __init__(self):
        self.reset()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                stand_in.requests.append(self.path)
                stand_in.answering.wait(30)
                status, body = stand_in.reply(self.path)
                with suppress(ConnectionError):
                    self.send_response(status)
                    self.send_header("Location", "/elsewhere")
                    self.end_headers()
                    self.wfile.write(body.encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def reset(self):
        self.requests = []
        self.reply = self.usual_reply
        self.answering = threading.Event()
        self.answering.set()

    @staticmethod
    def usual_reply(path):
        if path.endswith(".json"):
            return 200, day_json(path.rsplit("/", 1)[1].removesuffix(".json"))
        return 200, day_page(today().isoformat())

    def stop(self):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()
