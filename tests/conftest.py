import sys
from itertools import count, filterfalse

import pytest

from tests.support.nyt import StandIn
from tests.support.server import Server

UNWARMED = [sys.executable, "-m", "tests.support.unwarmed"]


def pytest_addoption(parser):
    parser.addoption(
        "--thorough", action="store_true", help="run the longest tests too, and sweeps in full"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=list(filter(needs_thorough, items)))
        items[:] = filterfalse(needs_thorough, items)


def needs_thorough(item):
    return item.get_closest_marker("thorough")


def pytest_itemcollected(item):
    if {"server", "new_server", "driver"} & set(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.fixture
def sampled(pytestconfig):
    """Every fifth case of a long sweep; with `--thorough`, all of them."""
    return lambda cases: list(cases)[:: 1 if pytestconfig.getoption("thorough") else 5]


@pytest.fixture
def steady_clock(monkeypatch):
    """Each look at the solvers' clock takes a millisecond, however fast the machine is."""
    looks = count()
    monkeypatch.setattr("solvers.search.perf_counter", lambda: next(looks) / 1000)


@pytest.fixture(scope="session")
def stand_in():
    stand_in = StandIn()
    yield stand_in
    stand_in.stop()


@pytest.fixture
def nyt(stand_in):
    stand_in.reset()
    yield stand_in
    stand_in.answering.set()
    stand_in.reset()


@pytest.fixture(scope="session")
def shared_server(stand_in, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    server = Server(folder, stand_in.url, long_jobs=2, quick_jobs=1).start()
    server.http.get("/api/letterboxed/today")  # or some page would fetch it in a later test
    yield server
    server.stop()
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def server(shared_server):
    """Shared by the tests that do it no harm. No search outlasts its test."""
    yield shared_server
    shared_server.cancel_all()


@pytest.fixture
def new_server(nyt, tmp_path):
    """Makes small servers that share one data folder. They are not yet started.

    Their workers skip the warm-up, unless a test asks for it or gives its own `command`.
    """
    servers = []

    def make(*arguments, data_dir=tmp_path / "data", nyt_url=nyt.url, warm_up=False, **settings):
        command = None if warm_up else UNWARMED
        settings = {"long_jobs": 1, "quick_jobs": 1, "command": command} | settings
        servers.append(Server(data_dir, nyt_url, *arguments, **settings))
        return servers[-1]

    yield make
    for server in servers:
        server.stop()
