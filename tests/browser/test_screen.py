"""On a small phone, what matters is in sight together with the board."""

import re
from datetime import date, timedelta
from itertools import count

import pytest
from playwright.sync_api import expect

from solvers import crossword
from tests.browser.actions import button, centre, open_crossword
from tests.browser.network import Gate
from tests.support.puzzles import SLOTS

BOX = "?sides=TAE-NIH-OMK-LYS"
KEYBOARD_UP = {"width": 360, "height": 330}
UNFETCHED_DAYS = (str(date(2022, 1, 1) + timedelta(days)) for days in count())


@pytest.fixture(params=["usual text", "text at 200%"])
def small(request, new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    if "200" in request.param:
        page.context.new_cdp_session(page).send(
            "Page.setFontSizes", {"fontSizes": {"standard": 32}}
        )
    page.has_large_text = "200" in request.param
    return page


def expect_in_sight(page, *selectors):
    board = ".viewport" if page.locator(".viewport").count() else "#board"
    for selector in (*selectors, board):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert page.locator(board).bounding_box()["height"] >= 130
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def tap_in_place(page, selector):
    """Unlike a locator's tap, this scrolls nothing."""
    expect(page.locator(selector)).to_be_in_viewport()
    page.touchscreen.tap(*centre(page.locator(selector)))


@pytest.mark.parametrize(
    "path", [f"/letterboxed{BOX}", "/peg?goal=c1", "/peg?board=wiegleb", "/crossword?example=words"]
)
def test_solve_and_then_the_verdict_are_in_sight(small, path):
    small.goto(path)
    expect_in_sight(small, "#solve .primary")
    tap_in_place(small, "#solve .primary")
    expect_in_sight(small, ".verdict", "#job .card", "[data-role=toggle]")


def test_a_note_on_the_text_does_not_push_the_verdict_out_of_sight(small):
    open_crossword(small, "___\n_##\n_##\n\ncat, cow, dog, dig", "Solve")
    expect(small.locator("#reading")).to_contain_text("2 words more")
    expect_in_sight(small, ".verdict", "[data-role=toggle]")


def test_an_impossible_crossword_gives_its_reason_in_sight(small):
    open_crossword(small, SLOTS.replace("bash", "boss"), "Solve")
    expect_in_sight(small, ".verdict")
    expect(small.locator("#job p")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("path", "field", "keys", "message"),
    [
        (f"/letterboxed/play{BOX}", "#word", "min", "same side"),
        ("/crossword/play?example=words", "#keys", "zz", "No listed word"),
    ],
)
def test_a_typist_sees_the_message_the_hint_and_undo(small, path, field, keys, message):
    small.goto(path)
    tap_in_place(small, field)
    if not small.has_large_text:
        small.set_viewport_size(KEYBOARD_UP)
    small.keyboard.type(keys)
    expect(small.locator("#status")).to_contain_text(message)
    expect_in_sight(small, "#status", "#move-undo", field)
    for _ in keys:
        small.keyboard.press("Backspace")
    expect(small.locator("#status")).not_to_have_class(re.compile("fault"))
    tap_in_place(small, "#ask-hint")
    expect_in_sight(small, ".advice", "#move-undo", field)
    expect(small.locator(field)).to_be_focused()


def test_a_peg_player_sees_the_message_the_hint_and_undo(small):
    small.goto("/peg/play?played=d2-d4,d5-d3,b4-d4,d3-d5")
    for hole in ("c1", "d3"):
        tap_in_place(small, f"#place-{hole}")
    expect(small.locator("#status")).to_contain_text("not a legal jump")
    expect_in_sight(small, "#status", "#move-undo")
    tap_in_place(small, "#ask-advise")
    expect_in_sight(small, ".advice", "#move-undo")


@pytest.mark.parametrize("path", ["/peg/new", "/crossword/editor?example=words"])
def test_an_editor_has_undo_in_sight(small, path):
    small.goto(path)
    expect_in_sight(small, "#status", "#move-undo")


def test_a_large_peg_board_is_pinched_and_panned(phone):
    phone.goto("/peg/play?goal=any&rows=" + "/".join(["X" * 15] * 14 + ["O" * 15]))
    viewport, fitted = (
        phone.locator(".viewport"),
        phone.locator("#place-h8").bounding_box()["width"],
    )
    devtools, (x, y) = phone.context.new_cdp_session(phone), centre(viewport)

    def two_fingers(*grips):
        for turn, (shift, span) in enumerate(grips):
            points = [{"x": x + shift + side * span, "y": y, "id": side + 1} for side in (-1, 1)]
            kind = "touchMove" if turn else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    two_fingers((0, 30), (0, 60), (0, 90))
    assert phone.locator("#place-h8").bounding_box()["width"] > 2 * fitted
    before = viewport.evaluate("one => one.scrollLeft")
    two_fingers((40, 40), (0, 40), (-40, 40))
    assert viewport.evaluate("one => one.scrollLeft") > before + 50
    button(phone, "Fit").tap()
    assert phone.locator("#place-h8").bounding_box()["width"] == pytest.approx(fitted)


@pytest.mark.parametrize("view", ["play", "editor"])
def test_number_puzzles_get_a_numeric_keyboard(page, view):
    for example, keyboard in (("numbers", "numeric"), ("words", "text")):
        page.goto(f"/crossword/{view}?example={example}")
        expect(page.locator("#keys")).to_have_attribute("inputmode", keyboard)


def test_a_slow_nyt_shows_a_spinner_and_a_way_on(phone, nyt):
    nyt.answering.clear()
    phone.goto("/letterboxed")
    phone.get_by_label("Date").fill(next(UNFETCHED_DAYS))
    button(phone, "Open").tap()
    expect(phone.locator("#past .spinner")).to_be_in_viewport()
    phone.get_by_role("link", name="type the letters").tap()
    expect(phone.get_by_label("Top side, letter 1")).to_be_focused()
    expect(phone.locator("#past .spinner")).to_be_hidden()


def test_a_link_to_a_slow_day_waits_in_the_page(phone, nyt):
    nyt.answering.clear()
    phone.goto(f"/letterboxed/play?date={next(UNFETCHED_DAYS)}&played=GRIND")
    expect(phone.locator("#awaited .spinner")).to_be_in_viewport()
    nyt.answering.set()
    expect(phone.locator("#spelled")).to_have_text("GRIND D")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_15_by_15_prints_on_one_page(page, paper):
    text = crossword.EXAMPLES["autofill"].text
    words = [word for _, word, _ in crossword.solve(crossword.parse(text)).placements]
    open_crossword(page, "\n".join([text, *words]), "Solve")
    page.locator("#blank").get_by_role("link", name="Print").click()
    expect(page.locator(".paper .below p")).to_have_count(80)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_the_wait_for_the_nyt_is_in_sight_on_the_home_page(small, nyt):
    small.goto("/")
    small.locator("#todays-box[data-day]").wait_for()
    gate, today = Gate(small, "**/day"), button(small, "Today’s puzzle")
    today.evaluate("one => one.scrollIntoView({ block: 'end', behavior: 'instant' })")
    small.touchscreen.tap(*centre(today))
    gate.wait_for_one()
    expect(small.locator("#today .waiting")).to_be_in_viewport(ratio=0.99)
    gate.release()
    expect(small.locator(".verdict")).to_be_visible()
