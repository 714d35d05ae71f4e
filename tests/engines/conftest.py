import os
import shutil

import pytest

from tests.support.drivers import Firefox, WebKit
from tests.support.engine import Engine

DRIVERS = {"firefox": Firefox, "webkit": WebKit}


@pytest.fixture(scope="session", params=DRIVERS)
def driver(request, tmp_path_factory):
    kind = DRIVERS[request.param]
    if not all(map(shutil.which, kind.PROGRAMS)):
        advice = f"No {kind.__name__}: on Debian, run `apt-get install {kind.PACKAGES}`."
        if os.environ.get("CI"):
            pytest.fail(advice)
        pytest.skip(advice)
    driver = kind(tmp_path_factory.mktemp(request.param))
    request.addfinalizer(driver.stop)
    driver.connect()
    return driver


@pytest.fixture
def engine(driver, server):
    """An uncaught script error or a CSP violation on a page fails the test."""
    engine = Engine(driver, server.url)
    engine.forget()
    engine.resize(1280)
    yield engine
    assert engine.script_errors() == []
