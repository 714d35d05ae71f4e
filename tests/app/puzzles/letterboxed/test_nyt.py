import socket
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from urllib.parse import quote, urlsplit

import pytest
import trustme

from app.puzzles.letterboxed.nyt import Nyt, NytError, read_day, today
from app.puzzles.letterboxed.settings import Settings
from solvers import letterboxed
from tests.support.network import (
    Clock,
    Listener,
    Proxy,
    clear_network_variables,
    relay,
    run_async,
    saying,
    wait_for_hang_up,
)
from tests.support.nyt import SIDES, day_json
from tests.support.server import ROOT, wait_until

DAY = date(2020, 2, 2)
TIMEOUT = 0.02  # by the `clock`, which only a test moves
LOGIN = ("ann", "s3cret/@:#")
USERINFO = f"ann:{quote(LOGIN[1], safe='')}@"
AUTHORITY = trustme.CA()
CERTIFICATE = AUTHORITY.issue_cert("127.0.0.1", "localhost")


@pytest.fixture(autouse=True)
def plain_network(monkeypatch):
    clear_network_variables(monkeypatch)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def fetch(library, clock):
    """Returns the sides of the day as it was saved."""

    def fetch(url, day=DAY):
        client = Nyt(Settings(nyt_url=url, nyt_timeout=TIMEOUT), library)
        saved = library.load("letterboxed", run_async(client.ensure(day)))
        return list(letterboxed.parse(saved).sides)

    return fetch


@pytest.fixture
def failure(fetch):
    """Returns the message."""

    def failure(url, day=DAY, status=502):
        with pytest.raises(NytError) as caught:
            fetch(url, day)
        assert caught.value.status == status
        assert "s3cret" not in caught.value.message
        return caught.value.message

    return failure


@pytest.fixture
def listen():
    listeners = []

    def listen(talk, certificate=None):
        listeners.append(Listener(talk, certificate))
        return listeners[-1].address

    yield listen
    for listener in listeners:
        listener.stop()


@pytest.fixture
def dead_address():
    """The calling end of a connection: nothing listens on its port, and nothing else takes it."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as caller,
    ):
        yield f"127.0.0.1:{caller.getsockname()[1]}"


@pytest.fixture
def hang(clock):
    def hang(client):
        client.recv(1)  # so the client has got this far
        clock.advance(2 * TIMEOUT)
        wait_for_hang_up(client)

    return hang


@pytest.fixture
def to_nyt(nyt):
    return lambda client: relay(client, urlsplit(nyt.url).port)


@pytest.fixture
def trusted_file(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only OpenSSL's own store heeds SSL_CERT_FILE")
    AUTHORITY.cert_pem.write_to_path(tmp_path / "root.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "root.pem"))


@pytest.fixture
def secure_url(listen, to_nyt, trusted_file):
    return f"https://{listen(to_nyt, CERTIFICATE)}"


@pytest.fixture(params=["http", "https"])
def either_url(request, nyt):
    return nyt.url if request.param == "http" else request.getfixturevalue("secure_url")


@pytest.fixture
def set_proxy(listen, monkeypatch):
    def set_proxy(scheme, proxy, userinfo="", variable="ALL_PROXY"):
        talk = proxy.socks if scheme.startswith("socks") else proxy.http
        monkeypatch.setenv(variable, f"{scheme}://{userinfo}{listen(talk)}")
        return proxy

    return set_proxy


def in_turn(*talks):
    remaining = iter(talks)
    return lambda client: next(remaining)(client)


def replying(status):
    return saying(f"HTTP/1.0 {status} Sorry\r\n\r\n".encode())


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        (datetime(2025, 1, 10, 7, 59, tzinfo=UTC), date(2025, 1, 9)),
        (datetime(2025, 1, 10, 8, 0, tzinfo=UTC), date(2025, 1, 10)),
        (datetime(2025, 7, 10, 7, 0, tzinfo=UTC), date(2025, 7, 10)),
    ],
)
def test_the_day_turns_at_three_in_new_york(moment, day):
    assert today(moment) == day


def test_yesterday():
    assert read_day("yesterday") == today() - timedelta(days=1)


def test_a_day_is_fetched_only_when_asked_for_and_only_once(new_server, nyt):
    server = new_server().start()
    for path in ("/", "/letterboxed"):
        server.http.get(path)
    assert nyt.requests == []

    nyt.answering.clear()
    with ThreadPoolExecutor(5) as pool:
        replies = [pool.submit(server.http.get, "/api/letterboxed/today") for _ in range(5)]
        wait_until(lambda: nyt.requests)
        nyt.answering.set()
    assert all(reply.result().json()["sides"] == SIDES for reply in replies)
    assert replies[0].result().json()["date"] == today().isoformat()
    assert nyt.requests == [f"/svc/letter-boxed/v1/{today()}.json"]


def test_a_saved_day_outlasts_its_client(fetch, nyt):
    assert fetch(nyt.url) == fetch(nyt.url) == SIDES
    assert len(nyt.requests) == 1


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((403, ""), "refused"),
        ((404, ""), "no puzzle for 2020-02-02"),
        ((429, ""), "too many requests"),
        ((500, ""), "status 500"),
        ((302, ""), "status 302"),
        ((200, '{"letters": []}'), "changed shape"),
        ((200, "abc def ghi jkl"), "changed shape"),
        ((200, "x" * 3_000_000), "changed shape"),
        ((200, day_json("2020-02-03")), "sent the puzzle of 2020-02-03"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_failure_has_a_plain_message_beside_the_square(server, nyt, reply, cause):
    nyt.reply = lambda path: reply
    page = server.http.get("/letterboxed?date=2020-02-02")
    assert page.status_code >= 400
    assert cause in page.text
    assert "Top side, letter 1" in page.text
    assert len(nyt.requests) == 1


@pytest.mark.parametrize("day", ["2999-01-01", "2001-01-01", "../../other", "2020-02-02/x?y"])
def test_no_request_chooses_what_is_fetched(server, nyt, day):
    assert server.http.get("/letterboxed", params={"date": day}).status_code == 422
    assert nyt.requests == []


@pytest.mark.slow
def test_start_up_imports_no_client():
    code = "import sys, app.cli, app.server, app.puzzles.letterboxed.routes; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "app.puzzles.letterboxed.nyt" in modules
    assert {"httpx", "socksio", "truststore"}.isdisjoint(modules)


def test_offline(failure, dead_address):
    assert "Is this computer offline?" in failure(f"http://{dead_address}")


# Time-outs and the second address


def test_a_slow_reply(failure, listen, hang):
    assert "The NYT took too long" in failure(f"http://{listen(hang)}", status=504)


def test_todays_page_stands_in_for_the_json(fetch, nyt):
    nyt.reply = lambda path: (403, "") if path.endswith(".json") else nyt.usual_reply(path)
    assert fetch(nyt.url, today()) == SIDES


def test_todays_page_has_its_full_time_after_a_hang(fetch, listen, hang, to_nyt, clock, nyt):
    def just_in_time(client):
        clock.advance(0.9 * TIMEOUT)
        to_nyt(client)

    assert fetch(f"http://{listen(in_turn(hang, just_in_time))}", today()) == SIDES
    assert nyt.requests == ["/puzzles/letter-boxed"]


@pytest.mark.parametrize(
    ("first", "second", "status", "cause"),
    [
        ("hang", "hang", 504, "too long"),
        ("hang", 404, 504, "too long"),
        (403, "hang", 502, "refused"),
        (404, 500, 404, "no puzzle"),
    ],
)
def test_what_is_said_when_both_addresses_fail(failure, listen, hang, first, second, status, cause):
    address = listen(
        in_turn(*(hang if one == "hang" else replying(one) for one in (first, second)))
    )
    assert cause in failure(f"http://{address}", today(), status)


def test_too_many_requests_are_not_followed_by_another(failure, nyt):
    nyt.reply = lambda path: (429, "")
    failure(nyt.url, today(), 503)
    assert len(nyt.requests) == 1


# Proxies


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "http"])
@pytest.mark.parametrize("login", [None, LOGIN], ids=["open", "login"])
def test_a_proxy_carries_the_fetch(fetch, set_proxy, either_url, scheme, login):
    proxy = set_proxy(scheme, Proxy(login), USERINFO if login else "")
    url = either_url.replace("127.0.0.1", "localhost")
    assert fetch(url) == SIDES
    assert proxy.targets == [urlsplit(url).netloc]


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_the_proxy_for_the_scheme_comes_first(fetch, set_proxy, either_url, monkeypatch, case):
    for name in ("http", "https", "all"):
        monkeypatch.setenv(case(f"{name}_proxy"), "socks4://127.0.0.1")
    proxy = set_proxy("http", Proxy(), variable=case(f"{urlsplit(either_url).scheme}_proxy"))
    assert fetch(either_url) == SIDES
    assert proxy.targets


def test_a_proxy_with_no_scheme_speaks_http(fetch, listen, nyt, monkeypatch):
    proxy = Proxy()
    monkeypatch.setenv("all_proxy", listen(proxy.http))
    assert fetch(nyt.url) == SIDES
    assert proxy.targets


@pytest.mark.parametrize(
    ("variable", "hosts", "is_direct"),
    [
        ("NO_PROXY", "127.0.0.1", True),
        ("no_proxy", "example.org, 127.0.0.1:{port}", True),
        ("NO_PROXY", "*", True),
        ("NO_PROXY", "[::1],fe80::/10,127.0.0.1", True),
        ("NO_PROXY", "127.0.0.1:1", False),
        ("NO_PROXY", "::1,[::1]:80,fd00::/8,10.0.0.0/8,<local>,a:b,*.é,,", False),
    ],
)
def test_no_proxy(fetch, set_proxy, nyt, monkeypatch, variable, hosts, is_direct):
    proxy = set_proxy("socks5", Proxy())
    monkeypatch.setenv(variable, hosts.format(port=urlsplit(nyt.url).port))
    assert fetch(nyt.url) == SIDES
    assert len(proxy.targets) == (0 if is_direct else 1)


@pytest.mark.parametrize(
    "address",
    [
        "socks4://ann:s3cret@{dead}",
        "socks://{dead}",
        "http://ann:s3cret@127.0.0.1:port",
        "http://127.0.0.1:99999",
        "http://[::1",
        "://",
    ],
)
def test_a_proxy_setting_that_cannot_be_used(failure, nyt, dead_address, monkeypatch, address):
    monkeypatch.setenv("ALL_PROXY", address.format(dead=dead_address))
    assert "proxy" in failure(nyt.url)
    assert nyt.requests == []


@pytest.mark.parametrize("scheme", ["socks5", "http"])
class TestAFailingProxy:
    def test_is_down(self, failure, either_url, dead_address, monkeypatch, scheme):
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{USERINFO}{dead_address}")
        assert "could not be reached by the proxy" in failure(either_url)

    def test_refuses(self, failure, secure_url, set_proxy, scheme):
        set_proxy(scheme, Proxy(refuses=True))
        assert "The proxy refused" in failure(secure_url)

    @pytest.mark.parametrize("userinfo", ["", "ann:s3cret-no@"])
    def test_wants_a_password(self, failure, either_url, set_proxy, scheme, userinfo):
        set_proxy(scheme, Proxy(LOGIN), userinfo)
        assert "user name and password" in failure(either_url)

    @pytest.mark.parametrize("words", [b"", b"SSH-2.0 s3cret\r\n\r\n"])
    def test_talks_nonsense(self, failure, either_url, listen, monkeypatch, scheme, words):
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{USERINFO}{listen(saying(words))}")
        assert "could not be reached by the proxy" in failure(either_url)

    def test_hangs(self, failure, either_url, listen, hang, monkeypatch, scheme):
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{listen(hang)}")
        assert "too long to reply by the proxy" in failure(either_url, status=504)


# Certificates


def test_ssl_cert_file_is_trusted(fetch, secure_url):
    assert fetch(secure_url) == SIDES


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for OpenSSL's store")
def test_the_systems_store_is_trusted_and_read_off_the_event_loop(
    fetch, listen, to_nyt, monkeypatch
):
    readers = []

    def load_store(context):
        readers.append(threading.current_thread().name)
        AUTHORITY.configure_trust(context)

    paths = ssl.get_default_verify_paths()._replace(cafile="store.pem")
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", load_store)
    assert fetch(f"https://{listen(to_nyt, CERTIFICATE)}") == SIDES
    assert not any(name.startswith("event loop") for name in readers)


@pytest.mark.parametrize("name", ["missing.pem", "junk.pem"])
def test_a_bad_ssl_cert_file(failure, secure_url, tmp_path, monkeypatch, name):
    (tmp_path / "junk.pem").write_bytes(b"\xffjunk")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / name))
    assert "certificate shown for the NYT could not be verified" in failure(secure_url)


@pytest.mark.parametrize(
    ("certificate", "cause"),
    [
        (trustme.CA().issue_cert("127.0.0.1"), "unable to get local issuer"),
        (AUTHORITY.issue_cert("127.0.0.1", not_after=datetime(2001, 1, 1)), "has expired"),
        (AUTHORITY.issue_cert("example.org"), "mismatch"),
    ],
    ids=["untrusted", "expired", "wrong host"],
)
def test_a_bad_certificate(failure, listen, to_nyt, trusted_file, nyt, certificate, cause):
    message = failure(f"https://{listen(to_nyt, certificate)}", today())
    assert "certificate shown for the NYT could not be verified" in message
    assert cause in message
    assert nyt.requests == []
