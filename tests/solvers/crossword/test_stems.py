"""Pairs that an editor would, and would not, call a repeat. They are model-labelled."""

import pytest

from solvers.crossword.stems import stems

REPEATS = {
    "inflections": "EAT/EATS EAT/ATE EATS/EATING RUN/RAN MAN/MEN MOUSE/MICE RED/REDDER TRY/TRIED",
    "affixes": "RUN/RUNNER RUN/RERUN ICE/ICY AGE/AGELESS POET/POETIC LIE/LIAR TRUE/UNTRUE",
    "names": "ISRAEL/ISRAELI ASIA/ASIAN TEXAS/TEXAN OREO/OREOS",
    "compounds": "TEA/TEAPOT SNOW/SNOWMAN SUNSET/SUN TOE/TIPTOE",
    "phrases": "ATEUP/EATS ICEDTEA/TEAS ATSEA/SEA NOIDEA/IDEAS ICECREAM/ICEAGE",
    "unlisted": "ZORBLE/ZORBLES GLIMP/GLIMPED PURPLEOTTERPARTY/OTTERS",
}
STRANGERS = (
    "CAR/CARPET CORN/CORNER MOTH/MOTHER EAR/EARTH ERA/ERASE TONE/STONE CARS/CARD REAL/CEREAL "
    "NUMB/NUMBER FLOW/FLOWER PAN/PANIC IRA/IRAN ATEUP/SETUP ATSEA/ATBAT"
)


def share_a_stem(pair):
    first, second = pair.split("/")
    return not stems(first).isdisjoint(stems(second))


@pytest.mark.parametrize("kind", REPEATS)
def test_these_share_a_stem(kind):
    assert [pair for pair in REPEATS[kind].split() if not share_a_stem(pair)] == []


def test_these_only_look_alike():
    assert [pair for pair in STRANGERS.split() if share_a_stem(pair)] == []
