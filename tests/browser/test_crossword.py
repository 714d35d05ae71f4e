from playwright.sync_api import expect

from tests.browser.actions import button, choose_strategy, go_to_end, job_id, tab_to, text_file
from tests.support.puzzles import SLOTS, number_grid

ROWS = "#board .written text"
FILLED = ["F", "RB", "ARRAY", "IS", "PLUSH"]


def open_puzzle(page, text, then):
    page.goto("/crossword")
    page.locator("#text").fill(text)
    button(page, then).click()


def test_an_upload_is_previewed_then_filled_word_after_word(page):
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files(text_file(SLOTS))
    expect(page.locator("#given-message")).to_contain_text("Read as Slot list")
    button(page, "Solve").click()
    go_to_end(page)
    expect(page.locator(ROWS)).to_have_text(FILLED)
    expect(page.locator("#words s")).to_have_count(4)
    expect(page.locator(".verdict")).to_have_text("Exactly one solution")
    page.locator("#steps li.solution button").first.click()
    expect(page.locator("#words s")).to_have_count(1)
    expect(page.locator(".caption")).to_contain_text("forced")


def test_a_dropped_file_with_a_typo_is_mended_in_the_box(page):
    page.goto("/crossword")
    broken = SLOTS.replace("4 v", "4 g")
    files = page.evaluate_handle(
        "text => { const t = new DataTransfer(); t.items.add(new File([text], 'a')); return t }",
        broken,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(page.get_by_role("alert")).to_contain_text("Line 5")
    expect(page.locator("#text")).to_have_value(broken)
    page.locator("#text").fill(SLOTS)
    button(page, "Solve").click()
    expect(page.locator(".verdict")).to_have_text("Exactly one solution")


def test_a_file_past_the_limit_is_not_sent(page):
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files(text_file("_" * 2_200_000))
    expect(page.locator("#connection")).to_contain_text("limit of 2 MB")


def test_an_impossible_crossing_is_marked(page):
    open_puzzle(page, SLOTS.replace("bash", "boss"), "Solve")
    go_to_end(page)
    expect(page.locator(".verdict")).to_have_text("Impossible")
    expect(page.locator("#board .wrong")).to_be_visible()


def test_step_through_several_solutions(page):
    page.goto("/crossword?example=several#solve-now")
    go_to_end(page)
    first = page.locator("#board .written").text_content()
    expect(page.locator(".differing")).to_have_count(1)
    button(page, "Solution 2").click()
    expect(page.locator("#board .written")).not_to_have_text(first)
    assert "solution=2" in page.locator("#downloads a").first.get_attribute("href")
    button(page, "Last step").click()
    expect(page.locator("#board .written")).to_have_text(first)


def test_a_placement_appears_and_is_undone(page):
    page.goto("/crossword?example=undoing")
    choose_strategy(page, "backtrack", trace=True)
    button(page, "Solve").click()
    page.locator("#steps li.try button").first.click()
    expect(page.locator(ROWS).first).not_to_be_empty()
    expect(page.locator("#words s")).to_have_count(1)
    page.locator("#steps li.reject button").first.click()
    expect(page.locator(".caption")).to_contain_text("clashes at")
    page.locator("#steps li.undo button").first.click()
    expect(page.locator(ROWS).first).to_be_empty()
    expect(page.locator("#words s")).to_have_count(0)
    expect(page.locator(".trace")).to_contain_text("backtracks 1")


def test_draw_a_grid_by_keyboard_and_autofill_it(page):
    page.goto("/crossword/editor")
    for label in ("Rows", "Columns"):
        page.get_by_label(label, exact=True).fill("4")
    tab_to(page, "#keys")
    page.keyboard.press("Space")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("s")
    expect(page.locator("[name=grid]")).to_have_value("#S__ ____ ____ ___#")
    page.reload()
    expect(page.get_by_label("Rows")).to_have_value("4")
    button(page, "Solve").press("Enter")
    go_to_end(page)
    expect(page.locator("#board .givens")).to_have_text("S")
    first = page.locator("#board .written").text_content()
    assert len(first) == 13
    job = job_id(page)
    button(page, "Another fill").click()
    expect(page.locator("#job > .job")).not_to_have_attribute("data-job", job)
    go_to_end(page)
    assert page.locator("#board .written").text_content() != first


def test_autofill_from_a_list_of_ones_own(page):
    open_puzzle(page, "___\n_##\n_##", "Solve")
    page.get_by_text("Use a word list of your own").click()
    page.get_by_label("Word list").set_input_files(text_file("zap;50\nzip;40\n"))
    button(page, "Use this list").click()
    expect(page.get_by_text("filled from your own word list")).to_be_visible()
    button(page, "Autofill").click()
    go_to_end(page)
    expect(page.locator(ROWS).last).to_have_text("P")


def test_play_by_keyboard_with_conflict_undo_reload_and_check(page):
    open_puzzle(page, SLOTS, "Play")
    status = page.locator("#status")
    expect(status).to_have_text("0 of 4 slots filled.")
    tab_to(page, "#keys")
    page.keyboard.type("pluz")
    expect(status).to_contain_text("No listed word fits")
    page.keyboard.press("Control+z")
    expect(status).to_have_text("0 of 4 slots filled.")
    page.reload()
    expect(page.locator(ROWS).last).to_have_text("PLU")
    page.locator("#keys").focus()
    page.keyboard.type("array")
    expect(page.locator("#words s")).to_have_text(["ARRAY"])
    button(page, "Check").press("Enter")
    expect(page.locator("#advice")).to_be_visible()
    expect(page.locator("#board .wrong")).to_be_visible()
    page.get_by_text("Solve from here").click()
    expect(page.locator(".verdict")).to_have_text("Impossible")


def test_win_by_touch_with_hints(phone):
    open_puzzle(phone, SLOTS, "Play")
    phone.locator("#fitting").get_by_text("PLUSH").tap()
    board = phone.locator("#board").bounding_box()
    phone.locator("#board").tap(position={"x": board["width"] * 0.75, "y": board["height"] * 0.3})
    expect(phone.locator("#fitting button")).to_have_text(["BASH"])
    for filled in (1, 2, 3):
        expect(phone.locator("#words s")).to_have_count(filled)
        button(phone, "Hint").tap()
        phone.get_by_role("button", name="Write in").tap()
    expect(phone.locator("#status")).to_contain_text("You did it")


def test_a_grid_of_100_by_100_fills_and_zooms(new_page):
    page = new_page(reduced_motion="reduce")  # so that a slow machine need not animate as it loads
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files(text_file(number_grid(100)))
    button(page, "Solve").click()
    go_to_end(page)
    assert len(page.locator("#board .written").text_content()) == 9000
    fitted = page.locator("#board").bounding_box()["width"]
    for _ in range(4):
        button(page, "Zoom in").click()
    assert page.locator("#board").bounding_box()["width"] > 3 * fitted
    assert page.locator(".viewport").bounding_box()["width"] < 3 * fitted
