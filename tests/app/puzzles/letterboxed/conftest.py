import pytest

from app.storage.library import Library


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path, 10**7)
    library.prepare()
    return library
