"""A page that is sent only what changed still shows what the server judged."""

from playwright.sync_api import expect

from tests.browser.actions import button, open_crossword, parameters, settle, touch_cell
from tests.browser.network import Gate
from tests.support.puzzles import number_grid


def test_an_echo_goes_when_its_move_changes_nothing(page):
    open_crossword(page, number_grid(20), "Play")
    written = page.locator("#board .written")
    page.keyboard.type("12")
    settle(page)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")  # so that the latest reply does not hold the row
    settle(page)

    page.route("**/play", lambda route: route.fulfill(status=422, body="No."), times=1)
    gate = Gate(page, "**/play")
    page.keyboard.type("3")
    expect(written).to_have_text("123")
    gate.release()
    expect(written).to_have_text("12")

    page.keyboard.type("45")
    settle(page)
    assert parameters(page)["entries"].rstrip("_") == "1245"
    button(page, "Undo").click()
    expect(written).to_have_text("124")


def test_the_clues_of_a_large_drawing_follow_the_cursor(page):
    grid = "+".join(["AB%23" * 9] * 30)
    page.goto(f"/crossword/editor?grid={grid}&tab=clues")
    button(page, "Later clues").click()
    expect(page.locator("[data-slot='250']")).to_be_visible()
    page.locator(".viewport").evaluate("(view) => view.scrollTo(0, 0)")
    page.locator(".viewport").scroll_into_view_if_needed()
    touch_cell(page, 1, 3)
    expect(page.locator("[data-span='1,3 Across']")).to_be_focused()
    expect(page.locator(".slot-mark")).to_have_count(1)
