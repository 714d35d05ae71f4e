import subprocess
import sys

import pytest

from tests.public_names import describe, read
from tests.support.server import ROOT


def test_the_public_names_and_signatures_are_the_pinned_ones():
    assert describe() == read("public_names.txt")


def test_every_call_that_worked_in_release_1_0_still_does():
    now = describe()
    for name, then in read("public_names_1.0.txt").items():
        assert name in now
        assert _accepts_all_of(now[name], then), name


@pytest.mark.parametrize(
    ("now", "verdict"),
    [
        ("(a, b=1, c=2, *, d=3, e=4)", True),
        ("(a, c=2, b=1, *, d=3)", False),
        ("(a, b=2, *, d=3)", False),
        ("(a, b=1, *, e=4)", False),
        ("(a, b=1, *, d=3, e)", False),
    ],
)
def test_what_counts_as_compatible(now, verdict):
    assert _accepts_all_of(now, "(a, b=1, *, d=3)") == verdict


def _accepts_all_of(now, then):
    (positional, named), (old_positional, old_named) = _parameters(now), _parameters(then)
    added = {*positional, *named} - {*old_positional, *old_named}
    keeps_order = positional[: len(old_positional)] == old_positional
    return keeps_order and set(old_named) <= set(named) and all("=" in one for one in added)


def _parameters(signature):
    positional, _, named = signature[1:-1].partition("*, ")
    return [[one for one in part.split(", ") if one] for part in (positional, named)]


@pytest.mark.slow
def test_the_checkers_come_with_their_packages():
    code = "from solvers import peg, crossword; peg.checker.check, crossword.checker.check"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
