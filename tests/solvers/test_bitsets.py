import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.bitsets import members, picked, places_by_symbol


@pytest.mark.slow
@settings(derandomize=True, deadline=None)
@given(st.sets(st.integers(0, 3000), max_size=40))
def test_members_rise(numbers):
    bitset = sum(1 << number for number in numbers)
    assert list(members(bitset)) == picked(range(3001), bitset) == sorted(numbers)


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_places_by_symbol(text):
    expected = {one: sum(1 << at for at, other in enumerate(text) if other == one) for one in text}
    assert places_by_symbol(text) == expected
