import os
from zipfile import ZipFile

import pytest

from solvers.definitions import ARCHIVE
from tools.build_definitions import PACKAGES, RECEIPT, RECEIPT_FILES, build
from tools.crossword_list.receipt import receipt
from tools.definitions.glosses import shortened


def test_neither_the_tool_nor_the_shipped_file_has_changed_since_it_ran():
    advice = "run python -m tools.build_definitions"
    assert receipt(RECEIPT_FILES) == RECEIPT.read_text("ascii"), advice
    assert ARCHIVE.stat().st_size < 5_000_000


@pytest.mark.thorough
def test_the_shipped_file_is_what_the_tool_builds():
    if not all(path.exists() for path in PACKAGES.values()) and not os.environ.get("CI"):
        pytest.skip(f"needs the sources: apt install {' '.join(PACKAGES)}")
    built = build(*PACKAGES.values())
    with ZipFile(ARCHIVE) as archive:  # unpacked, as versions of zlib pack differently
        assert archive.namelist() == list(built)
        assert [name for name in built if archive.read(name).decode() != built[name]] == []


@pytest.mark.parametrize(
    ("definition", "short"),
    [
        ("a stone post; ", "a stone post"),
        ("a stone post (as in ", "a stone post"),
        ("comparative of `good'; e.g., ", "comparative of ‘good’"),
        ("a bird (big; grey); " + "long " * 30, "a bird (big; grey)"),
        ("long " * 50, "long " * 35 + "long…"),
    ],
)
def test_a_gloss_is_cut_short_and_tidied(definition, short):
    assert shortened(definition) == short
