"""The editors never destroy work."""

import json

from playwright.sync_api import expect

from tests.browser.actions import button, centre, parameters, settle, tab, touch_cell
from tests.browser.network import Gate

STANDING = "#board .piece:not(.captured)"
REBUS = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "title": "Night music",
    "dimensions": {"width": 3, "height": 2},
    "puzzle": [[1, 0, 0], [0, "#", "#"]],
    "solution": [["STAR", "T", "S"], ["E", "#", "#"]],
}


def test_pegs_are_painted_by_a_drag_that_is_one_step_to_undo(page):
    page.goto("/peg/new")
    button(page, "Clear").click()
    settle(page)
    gate = Gate(page, "**/new")
    page.locator("#place-a4").hover()
    page.mouse.down()
    page.mouse.move(*centre(page.locator("#place-e4")))
    expect(page.locator(STANDING)).to_have_count(5)
    page.mouse.up()
    gate.open()
    for name, pegs in [
        ("Invert", 28),
        ("Undo", 5),
        ("Undo", 0),
        ("Undo", 32),
        ("Redo", 0),
        ("Redo", 5),
    ]:
        button(page, name).click()
        settle(page)
        assert page.locator(STANDING).count() == pegs


def test_a_peg_drawing_outlasts_shape_rows_and_enter_and_the_tabs_open_it(page):
    page.goto("/peg/new")
    page.locator("#place-e7").click()
    editor = page.locator("[data-settings]")
    editor.get_by_label("Triangle").check()
    editor.get_by_label("Rows").fill("3")
    editor.get_by_label("Rows").press("Enter")
    expect(page.locator(".place")).to_have_count(6)
    page.reload()
    editor.get_by_label("Square").check()
    editor.get_by_label("Rows").fill("7")
    expect(page.locator("#status")).to_contain_text(
        "31 pegs in 33 holes; the last must finish at d4"
    )
    for name in ("Solve", "Play", "New"):
        tab(page, name)
        expect(page.locator(STANDING)).to_have_count(31)


def test_a_peg_drawing_without_pegs_stays_in_the_editor(page):
    page.goto("/peg/new")
    button(page, "Clear").click()
    button(page, "Solve").click()
    expect(page.get_by_role("alert")).to_contain_text("no pegs")


def test_a_grid_keeps_its_work_through_symmetry_size_and_clear(page):
    page.goto("/crossword/editor")
    page.get_by_label("Letter", exact=True).check()
    touch_cell(page, 6, 6)
    page.keyboard.type("z")
    page.get_by_label("Block", exact=True).check()
    touch_cell(page, 0, 0)
    expect(page.locator("#status")).to_contain_text("keeps its Z")
    touch_cell(page, 0, 3)
    settle(page)
    drawn = parameters(page)["grid"]
    assert (drawn[:7], drawn[-7:]) == ("#__#___", "___#__Z")

    page.get_by_label("Rows").fill("2")
    page.get_by_label("Rows").press("Enter")
    expect(page.locator("#board")).to_have_attribute("aria-label", "Grid of 7 by 2 cells")
    button(page, "Clear").click()
    for name in ("Undo", "Undo", "Redo", "Undo"):
        button(page, name).click()
    settle(page)
    assert parameters(page)["grid"] == drawn
    expect(page.get_by_label("Rows")).to_have_value("7")
    page.goto("/crossword/editor")
    expect(page.locator("#board .givens")).to_have_text("Z")


def test_edit_keeps_the_title_and_the_rebus_key(page):
    page.goto("/crossword")
    page.locator("#text").fill(json.dumps(REBUS))
    button(page, "Solve").click()
    page.locator("#blank").get_by_role("link", name="Edit").click()
    expect(page.get_by_label("Title")).to_have_value("Night music")
    expect(page.locator("#game .panel")).to_contain_text("1 stands for the rebus “STAR”")
    page.wait_for_load_state()  # the form gets its grid from the page's script
    button(page, "Solve").click()
    expect(page.locator(".verdict")).to_have_text("Exactly one solution")
    expect(page.locator("#subtitle")).to_contain_text("Night music")
    expect(page.locator("#reading")).to_contain_text("1 stands for the rebus “STAR”")


def test_the_tally_follows_the_words_and_a_fault_has_its_own_line(page):
    page.goto("/crossword/editor?grid=____+_%23%23%23+_%23%23%23")
    words, tally = page.get_by_label("Words, one a line"), page.locator("#tally tbody tr")
    page.get_by_text("Make it a fill-in").click()
    words.fill("cat\ncow")
    expect(tally).to_have_text(["3 1 2 1 spare", "4 1 0 1 missing"], use_inner_text=True)
    words.fill("cat\nco?t")
    expect(page.locator("#tally")).to_contain_text("Line 2")
    button(page, "Solve").click()
    expect(page.get_by_role("alert")).to_contain_text("In the words: Line 2")
    words.fill("cat\ncoat")
    expect(tally).to_have_text(["3 1 1 ✓", "4 1 1 ✓"], use_inner_text=True)
