import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.engine import Engine
from tests.support.server import wait_until

FAULTY_PAGE = """<!doctype html>
<meta http-equiv="Content-Security-Policy" content="style-src 'none'">
<button onclick="throw new Error('thrown')">Throw</button>
<button onclick="Promise.reject(new Error('rejected'))">Reject</button>
<button onclick="this.setAttribute('style', 'color: red')">Violate</button>
"""


@pytest.fixture
def faulty_site(tmp_path):
    (tmp_path / "index.html").write_text(FAULTY_PAGE)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_a_pages_errors_are_noticed_and_outlast_it(driver, faulty_site):
    engine = Engine(driver, faulty_site)
    engine.open("/")
    for name in ("Throw", "Reject", "Violate"):
        engine.click("button", name)
    wait_until(lambda: len(engine.script_errors()) == 3)
    engine.open("/?again")
    assert engine.script_errors() == ["Error: thrown", "Error: rejected", "style-src-attr"]
