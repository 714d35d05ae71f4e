"""Mouse and keys, which each engine handles in its own way."""

from tests.support.engine import ENTER


def test_a_boards_text_cannot_be_selected(engine):
    engine.open("/")
    assert "none" in [engine.style(".board", one) for one in ("user-select", "-webkit-user-select")]


def test_a_peg_is_dragged_in_a_window_as_narrow_as_a_phone(engine):
    engine.resize(360)
    engine.open("/peg/play")
    engine.drag("#place-b4", onto="#place-d4")
    engine.wait_for_text("#status", "31 pegs")
    assert engine.run("() => document.documentElement.scrollWidth") <= 360


def test_a_letter_box_is_typed_and_solved(engine):
    engine.open("/letterboxed")
    engine.click(".letter-square input")
    engine.type("taenihomklys" + ENTER)
    engine.wait_for_text(".answer", "MILESTONES")
