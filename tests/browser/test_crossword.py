import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    choose_strategy,
    go_to_end,
    job_id,
    open_crossword,
    parameters,
    settle,
    tab,
    tab_to,
    text_file,
    touch_cell,
    wait_for_result,
)
from tests.support.puzzles import SLOTS, number_grid

ROWS = "#board .written text"
FILLED = ["F", "RB", "ARRAY", "IS", "PLUSH"]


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
    open_crossword(page, SLOTS.replace("bash", "boss"), "Solve")
    go_to_end(page)
    expect(page.locator(".verdict")).to_have_text("Impossible")
    expect(page.locator("#board .wrong")).to_be_visible()


def test_a_later_solution_has_its_own_steps_and_words_left_over(page):
    open_crossword(page, "___\n_##\n_##\n\ncat, cow, dog, dig", "Solve")
    go_to_end(page)
    for number in (4, 2, 3, 1):
        button(page, f"Solution {number}").click()
        letters = button(page, f"Solution {number}").get_attribute("data-choose")
        across, down = letters[:3], letters[0] + letters[3:]
        spare = [word for word in ("CAT", "COW", "DOG", "DIG") if word not in (across, down)]
        expect(page.locator("#chosen:not([inert]) input[name=answer]")).to_have_value(letters)
        expect(page.locator("#chosen")).to_contain_text(f"Left over: {', '.join(spare)}.")
        expect(page.locator("#board .written")).to_have_text(letters)
        expect(page.locator(".differing")).to_have_count(1)
        button(page, "Previous step").click()
        expect(page.locator("#board .written")).to_have_text(letters)
        expect(page.locator("[data-choose][aria-current=true]")).to_have_text(str(number))


def test_a_placement_appears_and_is_undone(page):
    page.goto("/crossword?example=undoing")
    choose_strategy(page, "backtrack", trace=True)
    button(page, "Solve").click()
    page.locator("#steps li.try button").first.click()
    expect(page.locator(ROWS).first).not_to_be_empty()
    expect(page.locator("#words s")).to_have_count(1)
    page.locator("#steps li.reject button").first.click()
    expect(page.locator(".caption")).to_contain_text(
        "ADDED at 2 down clashes with ARENA at 1 across"
    )
    page.locator("#steps li.undo button").first.click()
    expect(page.locator(".trace")).to_contain_text("backtracks 1")
    expect(page.locator("#words s")).to_have_text(["ARENA"])
    button(page, "Previous step").click()
    expect(page.locator("#words s")).to_have_count(2)


def test_second_thoughts_shows_a_backtrack_as_it_opens(page):
    page.goto("/crossword")
    page.get_by_role("link", name="Second thoughts").click()
    button(page, "Solve").click()
    wait_for_result(page)
    expect(page.locator("#steps li.undo").first).to_contain_text("Take back")


def test_draw_a_grid_by_keyboard_and_autofill_it(page):
    page.goto("/crossword/editor")
    for label in ("Rows", "Columns"):
        page.get_by_label(label, exact=True).fill("4")
    tab_to(page, "#keys")
    page.keyboard.press("Space")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("s")
    settle(page)
    assert parameters(page)["grid"] == "#S__ ____ ____ ___#"
    page.reload()
    expect(page.get_by_label("Rows")).to_have_value("4")
    page.get_by_text("Make it a fill-in").press("Enter")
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
    open_crossword(page, "___\n_##\n_##", "Solve")
    page.get_by_text("Use a word list of your own").click()
    page.get_by_label("Word list").set_input_files(text_file("zap;50\nzip;40\n"))
    button(page, "Use this list").click()
    expect(page.get_by_text("filled from your own word list")).to_be_visible()
    button(page, "Autofill").click()
    go_to_end(page)
    expect(page.locator(ROWS).last).to_have_text("P")


def test_play_by_keyboard_with_conflict_undo_reload_and_check(page):
    open_crossword(page, SLOTS, "Play")
    status = page.locator("#status")
    expect(status).to_have_text("0 of 4 slots filled.")
    tab_to(page, "#keys")
    page.keyboard.type("pluz")
    expect(status).to_contain_text("No listed word fits")
    page.keyboard.press("Control+z")
    expect(status).to_have_text("0 of 4 slots filled.")
    page.reload()
    expect(page.locator(ROWS).last).to_have_text("PLU")
    touch_cell(page, 4, 0)
    page.keyboard.type("array")
    expect(page.locator("#words s")).to_have_text(["ARRAY"])
    button(page, "Check").press("Enter")
    expect(page.locator("#advice")).to_be_visible()
    expect(page.locator("#advice-marks .wrong")).to_be_visible()
    page.get_by_text("Solve from here").click()
    expect(page.locator(".verdict")).to_have_text("Impossible")
    expect(page.locator("#job")).to_contain_text("not with your letters")
    page.get_by_role("link", name="Solve without them").click()
    expect(page.locator(".verdict")).to_have_text("Exactly one solution")
    tab(page, "Play")
    expect(page.locator("#words s")).to_have_text(["ARRAY"])


def test_win_by_touch_with_hints(phone):
    open_crossword(phone, SLOTS, "Play")
    phone.locator("#fitting").get_by_text("PLUSH").tap()
    touch_cell(phone, 1, 4)
    expect(phone.locator("#fitting button")).to_have_text(["BASH"])
    for filled in (1, 2, 3):
        expect(phone.locator("#words s")).to_have_count(filled)
        button(phone, "Hint").tap()
        phone.get_by_role("button", name="Write in").tap()
    expect(phone.locator("#status")).to_contain_text("You did it")
    phone.locator("#keys").press_sequentially("zz")
    settle(phone)
    expect(phone.locator(ROWS)).to_have_text(FILLED)


@pytest.mark.parametrize("side", [40, pytest.param(100, marks=pytest.mark.thorough)])
def test_a_large_grid_fills_and_zooms(new_page, side):
    page = new_page(reduced_motion="reduce")  # so that a slow machine need not animate as it loads
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files(text_file(number_grid(side)))
    button(page, "Solve").click()
    page.locator("[data-go=first]").click()  # or each batch of frames would redraw the board
    wait_for_result(page)
    page.locator("[data-go=last]").click()
    assert len(page.locator("#board .written").text_content()) == side * side * 9 // 10
    fitted = min(page.locator("#board").bounding_box()[side] for side in ("width", "height"))
    for _ in range(4):
        button(page, "Zoom in").click()
    assert page.locator("#board").bounding_box()["width"] > 3 * fitted
    assert page.locator(".viewport").bounding_box()["width"] < 3 * fitted


def test_an_undecided_fill_is_not_called_solved(page):
    page.goto("/crossword?example=autofill&time_limit=0#solve-now")
    expect(page.locator(".verdict")).to_have_text("Undecided")
    with page.expect_download() as download:
        page.locator("#chosen").get_by_role("link", name=".ipuz").click()
    assert download.value.suggested_filename == "crossword-unfinished.ipuz"


@pytest.mark.parametrize(
    ("listed", "named"),
    [("bask, array, fruil, plush", ["BASK", "FRUIL"]), ("bash, arrayfrail, plush", ["ARRAYFRAIL"])],
)
def test_the_words_at_fault_are_named_and_can_be_mended(page, listed, named):
    open_crossword(page, f"#_####\n#_##_#\n#_____\n#_##_#\n_____#\n\n{listed}", "Solve")
    for word in named:
        expect(page.locator("#job")).to_contain_text(word)
    words = page.get_by_label("Words, one a line")
    assert named[0] in words.input_value()
    words.fill("bash\narray\nfrail\npl?sh")
    button(page, "Solve with these words").click()
    expect(page.get_by_role("alert")).to_contain_text("In the words: Line 4")
    words.fill("bash\narray\nfrail\nplush")
    button(page, "Solve with these words").click()
    expect(page.locator(".verdict")).to_have_text("Exactly one solution")


def test_a_mended_file_of_the_same_name_is_read_again(page, tmp_path):
    file = tmp_path / "puzzle.txt"
    file.write_text(SLOTS.replace("4 v", "4 g"))
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("Line 5")
    file.write_text(SLOTS + "\n")
    with page.expect_response("**/read") as sent:
        button(page, "Solve").click()
    assert sent.value.status == 422  # as it was when it was chosen
    page.locator("[name=file]").set_input_files(file)
    button(page, "Solve").click()
    expect(page.locator(".verdict")).to_have_text("Exactly one solution")


def test_fitting_words_say_when_there_are_more_and_a_word_can_be_cleared(page):
    page.goto("/crossword/play?example=autofill")
    expect(page.locator("#fitting")).to_contain_text("Only the first 24")
    page.keyboard.type("quiz")
    expect(page.locator("#fitting")).to_have_text("QUIZ")
    button(page, "Clear word").click()
    expect(page.locator(ROWS).first).to_be_empty()


def test_a_slot_list_with_two_words_run_together_names_them(page):
    page.goto("/crossword")
    page.locator("#text").fill(SLOTS.replace("array\nfrail", "arrayfrail"))
    expect(page.get_by_role("alert")).to_contain_text("“ARRAYFRAIL” may be two words")
