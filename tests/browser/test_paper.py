"""Worksheets, and what is printed."""

import re
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from solvers import crossword
from solvers.crossword.generator import SOLID, random_pattern
from tests.browser.actions import button, parameters
from tests.browser.test_access import serious_faults
from tests.support.puzzles import CLUED_LIST, SPELLING_LIST

# Whatever is cut off, or lies over the grid or beyond the page.
STRAYS = """(paper) => {
    const page = paper.getBoundingClientRect();
    const grid = paper.querySelector("#board").getBoundingClientRect();
    return [...paper.querySelectorAll(".spread p")].filter((one) => {
        const { top, right, bottom, left } = one.getBoundingClientRect();
        const isOnGrid = left < grid.right && right > grid.left
            && top < grid.bottom && bottom > grid.top;
        return isOnGrid || right > page.right + 1 || bottom > page.bottom + 1;
    }).length;
}"""


def pages(page, format):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=format)))


def assert_one_whole_page(page):
    assert [pages(page, format) for format in ("A4", "Letter")] == [1, 1]
    page.emulate_media(media="print")
    assert page.locator(".paper").evaluate(STRAYS) == 0
    page.emulate_media(media="null")


def make_worksheet(page, text):
    page.goto("/")
    page.get_by_role("link", name="Make a worksheet").click()
    page.locator("#text").fill(text)
    button(page, "Make a worksheet").click()
    page.wait_for_url(re.compile("id="))


def open_print(page, server, puzzle):
    link = server.http.post("/crossword/read", data={"text": crossword.to_json(puzzle)})
    page.goto("/crossword/print?" + link.headers["location"].partition("?")[2])


def with_clues(grid):
    puzzle, random = crossword.parse("\n".join(grid)), Random(1)
    clues = tuple(" ".join(["A clue", *["of words"] * random.randrange(5)]) for _ in puzzle.slots)
    return replace(puzzle, clues=clues, title="Daily", copyright="© The Paper")


def test_a_teacher_titles_a_sheet_lays_it_out_again_and_prints_it_and_its_key(page):
    make_worksheet(page, SPELLING_LIST)
    page.get_by_label("Title").fill("Week <3>")
    expect(page.locator(".paper h2")).to_have_text("Week <3>")
    first = parameters(page)["id"]
    button(page, "Another layout").click()
    page.wait_for_url(re.compile("seed=1"))
    assert parameters(page)["id"] != first
    expect(page.locator(".paper")).to_contain_text(re.compile(r"Name\s*Date\s*Week <3>"))
    expect(page.locator(".paper .written")).to_have_text("")
    assert_one_whole_page(page)
    page.get_by_role("link", name="Answer key").click()
    expect(page.locator(".stamp")).to_have_text("Answer key")
    expect(page.locator("#board")).to_contain_text("É")
    assert_one_whole_page(page)


def test_pupils_play_the_shared_link(page, phone):
    make_worksheet(page, CLUED_LIST)
    page.get_by_label("Title").fill("Wildlife")
    phone.goto(page.get_by_label("The link for pupils").input_value())
    expect(phone.locator("#subtitle")).to_have_text("Wildlife")
    expect(phone.locator(".clue-lists")).to_contain_text("It has a brush (3,3)")


def test_the_words_can_be_changed_and_stay_if_they_are_refused(new_page):
    page = new_page(viewport={"width": 360, "height": 740})
    make_worksheet(page, SPELLING_LIST + "zzz")
    assert serious_faults(page) == []
    box = page.locator("textarea")
    box.fill("abc\nxyz")
    button(page, "Lay these out").click()
    expect(page.get_by_role("alert")).to_be_visible()
    expect(box).to_have_value("abc\nxyz")
    box.fill("otter\nnewt")
    button(page, "Lay these out").click()
    expect(page.locator(".paper .below p")).to_have_text(["NEWT", "OTTER"])


def test_the_new_pages_button_follows_what_is_in_the_box(page):
    page.goto("/crossword")
    for text, label in [
        (SPELLING_LIST, "Make a worksheet"),
        (crossword.EXAMPLES["clued"].text, "Play"),
        ("___\n_##", "Solve"),
    ]:
        page.locator("#text").fill(text)
        expect(page.locator("#given .primary:visible")).to_have_text(label)


@pytest.mark.parametrize("size", [5, 15, pytest.param(21, marks=pytest.mark.thorough)])
def test_a_clued_puzzle_prints_on_one_page_from_a_phone_too(phone, server, size):
    puzzle = with_clues(random_pattern(size, SOLID, Random(size)))
    open_print(phone, server, puzzle)
    expect(phone.locator(".spread p")).to_have_count(len(puzzle.slots))
    assert_one_whole_page(phone)


def test_what_cannot_fit_takes_more_pages_and_says_so(page, server):
    puzzle = with_clues((["___#" * 10] * 3 + ["#" * 40]) * 10)
    open_print(page, server, puzzle)
    expect(page.locator("#overflows")).to_be_visible()
    assert pages(page, "A4") > 1
    assert page.locator(".paper").evaluate(STRAYS) == 0
