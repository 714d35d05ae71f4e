"""A word says what it means, wherever it stands."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.actions import button, go_to_end, open_crossword, parameters, settle, touch_cell
from tests.browser.test_access import serious_faults
from tests.support.puzzles import SLOTS

RING = "/crossword/editor?grid=" + quote("____ _##_ ____") + "&pencil=COAT+U__O+BQLT"


def definition(page):
    return page.get_by_role("dialog")


def test_a_definition_waits_takes_the_keys_and_gives_them_back(page):
    held = []
    page.route("**/define/*", lambda route: held.append(route))
    page.goto(f"{RING}&tab=fill")
    page.locator("#keys").focus()
    button(page, "COAT").click()
    expect(definition(page)).to_contain_text("Looking it up")
    while not held:
        page.wait_for_timeout(10)
    held[0].fallback()
    expect(definition(page)).to_contain_text("an outer garment")
    assert serious_faults(page) == []
    page.keyboard.type("x")
    page.keyboard.press("Control+z")
    page.keyboard.press("Escape")
    expect(definition(page)).to_be_hidden()
    expect(page.locator("#keys")).to_be_focused()
    page.keyboard.type("b")
    settle(page)
    expect(page.locator("#board .givens")).to_have_text("B")


def test_the_editors_candidates_and_clues(page):
    page.goto(f"{RING}&tab=fill")
    candidate = page.locator("#candidates [data-move=place]:not([aria-current])").first
    word = candidate.get_attribute("data-text").split()[1]
    candidate.click(button="right")
    expect(definition(page).locator("h2")).to_have_text(word)
    page.get_by_role("radio", name="Clues").check()
    expect(definition(page)).to_be_hidden()
    assert parameters(page)["pencil"] == "COAT U__O BQLT"

    button(page, "BQLT").press("Enter")
    expect(definition(page)).to_contain_text("No definition")
    button(page, "Close the definition").click()
    expect(button(page, "BQLT")).to_be_focused()


def test_a_solution_by_its_grid_and_by_its_list(phone):
    open_crossword(phone, SLOTS, "Solve")
    go_to_end(phone)
    touch_cell(phone, 2, 1)
    expect(definition(phone).locator("h2")).to_contain_text(["ARRAY", "FRAIL"])
    expect(definition(phone)).to_contain_text("physically weak")
    phone.get_by_role("heading", level=1).dispatch_event("pointerup", {"button": 0})
    expect(definition(phone)).to_be_hidden()

    phone.locator("#words").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        phone.keyboard.press(key)
    expect(definition(phone).locator("h2")).to_have_text("ARRAY")
    expect(phone.locator("#words s")).to_have_count(4)  # the player has not stepped


def test_a_hints_word_and_an_autofills(page):
    page.goto("/crossword/play?example=words")
    button(page, "Hint").click()
    page.locator("#advice [data-define]").click()
    expect(definition(page).locator("dd").first).to_be_visible()
    assert "entries" not in parameters(page)

    open_crossword(page, "CAT\n_##\n_##", "Solve")
    go_to_end(page)
    page.get_by_text("Its words, and what they mean").click()
    page.locator("#fill-words").get_by_text("CAT").first.click()
    expect(definition(page)).to_contain_text("feline")


def test_a_game_with_clues_defines_nothing_until_it_is_won(page):
    page.goto("/crossword/play?example=clued")
    for scope, is_won in (("word", False), ("puzzle", True)):
        page.locator("summary", has_text="Reveal").click()
        button(page, f"Reveal {scope}").click()
        settle(page)
        touch_cell(page, 0, 2)
        settle(page)
        expect(definition(page)).to_be_visible(visible=is_won)
        expect(button(page, "Define this word")).to_be_visible(visible=is_won)
