"""A guess is told on the page, and one tap takes another reading."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, text_file, wait_for_result
from tests.support.puzzles import CLASSIC

SWAPPED = CLASSIC.translate(str.maketrans("XO", "OX"))


def paste(page, path, text, action):
    page.goto(path)
    page.locator("#text").fill(text)
    page.locator("#given").get_by_role("button", name=action, exact=True).click()


def test_a_peg_board_that_may_be_the_other_way_round(phone):
    paste(phone, "/peg/new", SWAPPED, "Show the board")
    expect(phone.locator("#reading")).to_contain_text("The guess is that “X” is a peg")
    button(phone, "Solve").click()
    expect(phone.locator("#job")).to_contain_text("This rests on a guess")
    phone.get_by_role("link", name="Play", exact=True).click()
    button(phone, "“O” is a peg, “X” an empty hole and “-” no hole").click()
    expect(phone.locator("#status")).to_contain_text("32 pegs")
    expect(phone.locator("#reading")).to_contain_text("Read as you chose")


def test_a_crossword_offers_its_other_reading_in_the_preview_and_beside_the_verdict(page):
    text, other = (
        "___\n_##\n_##\n\ncat: dog\nhen: dig",
        "A line is a clue or label and then its words",
    )
    page.goto("/crossword")
    page.locator("#text").fill(text)
    expect(button(page, other)).to_be_visible()
    button(page, "Solve").click()
    expect(page.locator("#job")).to_contain_text("This rests on a guess")
    button(page, other).click()
    expect(page.locator("#job .verdict")).to_have_text("2 solutions")
    expect(page.locator("#job")).not_to_contain_text("rests on a guess")


@pytest.mark.parametrize(
    ("path", "verb"),
    [("/letterboxed?sides=TAE-NIH-OMK-LYS", "Solve"), ("/crossword?example=autofill", "Autofill")],
)
def test_a_word_list_shows_what_was_skipped_and_can_be_read_again(page, path, verb):
    page.goto(path)
    page.get_by_text("Use a word list of your own").click()
    page.get_by_label("Word list").set_input_files(text_file("thanks\nsoy mile\nAT&T\ncat\n"))
    button(page, "Use this list").click()
    expect(page.locator("#reading")).to_contain_text("Skipped text on 1 line: “AT&T” (line 3).")
    button(page, verb).click()
    expect(page.locator("#job")).to_contain_text("This rests on a guess")
    button(page, "A space parts two words").click()
    expect(page.locator("#reading")).to_contain_text("Read as you chose")
    wait_for_result(page)


def test_a_full_board_asks_which_peg_to_lift(phone):
    paste(phone, "/peg/new", CLASSIC.replace("O", "X"), "Show the board")
    expect(phone.get_by_role("heading", name="Which peg do you lift?")).to_be_visible()
    phone.get_by_role("link", name="Lift the peg at c1").tap()
    expect(phone.locator("#job .verdict")).to_contain_text("Solved")
    phone.go_back()
    phone.get_by_role("link", name="Play", exact=True).click()
    phone.get_by_role("link", name="Lift d4, as usual").click()
    expect(phone.locator(".heading")).to_contain_text("32 pegs, the last to finish at d4")
