"""A crossword is made in the editor, from a pattern to a file."""

from urllib.parse import quote

from playwright.sync_api import expect

from solvers import crossword
from tests.browser.actions import button, parameters, settle, text_file, touch_cell
from tests.browser.network import Gate

WORDS = "CAT;60\nCUB;52\nCOW;50\nCOD;45\nDOG;55\nDIG;45\n"
RING = "/crossword/editor?grid=" + quote("____ _##_ ____") + "&pencil=COAT+U__O+BOLT"


def landed(page, press):
    """The pencil after a fill."""
    press()
    expect(page.locator("#advice [data-pencil]")).to_be_visible()
    settle(page)
    pencil = parameters(page)["pencil"]
    assert pencil == page.locator("[data-pencil]").get_attribute("data-pencil")
    page.locator("#keys").press("Escape")  # a move, so that what the fill said goes
    settle(page)
    return pencil


def open_tab(page, name):
    page.get_by_role("radio", name=name, exact=True).check()
    settle(page)


def test_from_a_pattern_to_a_puzzle_in_play(page):
    page.goto("/crossword/editor")
    page.get_by_role("button", name="Mini").click()
    expect(page.locator("#shape")).to_contain_text("4.60")
    page.get_by_label("Letter", exact=True).check()
    touch_cell(page, 1, 0)
    page.keyboard.type("qx")
    expect(page.locator(".flag.dead").first).to_be_visible()
    for key in ("Backspace", "Backspace", *"share"):
        page.keyboard.press(key)
    fills = [landed(page, button(page, "Fill").click)]
    expect(page.locator("#board .givens")).to_have_text("SHARE")
    assert len(page.locator("#board .written").text_content()) == 18
    fills += [landed(page, button(page, "Another fill").click) for _ in range(3)]
    assert len(set(fills)) == 4
    button(page, "Undo").click()
    settle(page)
    assert parameters(page)["pencil"] == fills[-2]

    open_tab(page, "Clues")
    page.get_by_label("Title").fill("Fair dues")
    touch_cell(page, 1, 2)
    expect(page.get_by_label("across SHARE")).to_be_focused()
    page.keyboard.type("Split <fairly>")
    expect(page.locator("#status")).to_contain_text("1 of 10 clues written")
    with page.expect_download() as download:
        button(page, ".puz").click()
    assert "Split <fairly>" in crossword.parse(download.value.path().read_bytes()).clues
    button(page, "Share").click()
    shared = page.get_by_label("The link for players").input_value()
    button(page, "Play it").click()
    expect(page.locator(".clue-lists")).to_contain_text("Split <fairly>")
    expect(page.locator("#board .written")).to_have_text("")
    assert page.url.startswith(shared)


def test_words_are_refilled_banned_chosen_and_locked(page):
    page.goto("/crossword/editor?tab=fill&pencil=CAT+O+W&grid=" + quote("___ _## _##"))
    page.get_by_text("Word list and minimum score").click()
    page.get_by_label("A list of your own").set_input_files(text_file(WORDS))
    button(page, "Use this list").click()
    expect(page.locator("#candidates [aria-current]")).to_have_text("CAT 60")
    assert landed(page, button(page, "Refill").click) == "CUB O__ W__"
    assert landed(page, button(page, "Ban").click) == "CAT O__ W__"
    expect(button(page, "Allow CUB again")).to_be_visible()
    assert landed(page, button(page, "DOG 55").click) == "_ I G"
    expect(page.locator("#board .givens")).to_have_text("DOG")
    button(page, "Unlock").click()
    expect(page.locator("#board .written")).to_have_text("DOGIG")
    page.get_by_label("Minimum score").fill("50")
    expect(page.locator("#flags")).to_contain_text("DIG at 1 down scores less than 50.")
    landed(page, button(page, "Fill").click)
    assert page.locator("#board .written").text_content() in ("CATOW", "COWAT")


def test_a_region_is_dragged_or_marked_and_the_rest_is_kept(page):
    page.goto(RING + "&tab=fill")
    box = page.locator("#board").bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.4, box["y"] + box["height"] * 0.1)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.9, box["y"] + box["height"] * 0.5)
    page.mouse.up()
    expect(button(page, "Region")).to_have_attribute("aria-pressed", "true")
    pencil = landed(page, button(page, "Refill").click)
    assert [pencil[0], pencil[5], pencil[10:]] == ["C", "U", "BOLT"]
    assert pencil != "COAT U__O BOLT"
    touch_cell(page, 2, 0)
    button(page, "Region").click()
    touch_cell(page, 2, 1)
    button(page, "Lock").click()
    expect(page.locator("#board .givens")).to_have_text("BO")


def test_clues_outlast_a_slow_connection_a_changed_grid_and_a_new_visit(page):
    page.goto("/crossword/editor")
    page.goto(RING + "&tab=clues")
    gate = Gate(page, "**/editor")
    page.get_by_label("across COAT").press_sequentially("Warm  thing")
    page.keyboard.press("Enter")
    page.keyboard.type("Run off")
    gate.open()
    settle(page)
    expect(page.get_by_label("across COAT")).to_have_value("Warm  thing")

    open_tab(page, "Fill")
    touch_cell(page, 0, 1)
    page.keyboard.type("h")
    open_tab(page, "Clues")
    expect(page.get_by_label("across CHAT")).to_have_value("")
    page.get_by_label("across CHAT").fill("Talk")
    open_tab(page, "Fill")
    button(page, "Undo").click()
    settle(page)
    page.goto("/crossword/editor")
    open_tab(page, "Clues")
    expect(page.get_by_label("across COAT")).to_have_value("Warm  thing")
    expect(page.get_by_label("across BOLT")).to_have_value("Run off")


def test_an_autofill_goes_on_in_the_editor(page):
    page.goto("/crossword")
    page.locator("#text").fill("Q___\n_##_\n____")  # so few words fit that all the good ones show
    button(page, "Solve").click()
    page.get_by_role("link", name="Edit it").click()
    expect(page.locator("#board .givens")).to_have_text("Q")
    expect(page.locator("#candidates [aria-current]")).to_be_attached()
    assert len(page.locator("#board .written").text_content()) == 9


def test_on_a_phone_the_count_of_clues_shows_straight_after_a_fill(phone):
    phone.goto("/crossword/editor?grid=" + quote("___ _## _##"))
    button(phone, "Fill").click()
    expect(phone.locator("#advice [data-pencil]")).to_be_visible()
    settle(phone)
    open_tab(phone, "Clues")
    expect(phone.locator("#status")).to_contain_text("0 of 2 clues written")
    expect(phone.locator("#status")).to_be_visible()
