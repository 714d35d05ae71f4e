"""Playing a crossword against its clues."""

import re
from random import Random

import puz
import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, go_to_end, parameters, settle, tab, touch_cell
from tests.browser.network import Gate
from tests.support.puzzles import newspaper_file

ROWS = "#board .written text"
EXAMPLE = "/crossword/play?example=clued"


def upload(page, data):
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files({"name": "a.puz", "mimeType": "", "buffer": data})
    expect(page.locator("#given-message")).to_contain_text("with clues")
    page.locator("#given .primary:visible").click()
    page.wait_for_url(re.compile("/play"))


def choose(page, menu, scope):
    page.locator("summary", has_text=menu).click()
    button(page, f"{menu} {scope}").click()
    settle(page)


def type_answers(page, *words):
    touch_cell(page, 0, 1)
    page.keyboard.press("ArrowLeft")
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Tab")


def test_a_newspapers_file_is_played_to_its_finish_and_kept(page):
    upload(page, newspaper_file())
    link = page.url
    expect(page.locator("#clue")).to_have_text("1 across Warm <b>thing</b>")
    type_answers(page, "coat", "bolt", "cab")
    expect(page.locator("#clue")).to_have_text("2 down Small child")
    expect(page.locator(".clue-lists [aria-current=true]")).to_contain_text("Small child")
    expect(page.locator(".clue-lists .filled")).to_have_count(3)
    page.keyboard.type("tot")
    expect(page.locator("#status")).to_contain_text("something is not right")
    page.get_by_text("Young bear").click()
    page.keyboard.type("cu")
    expect(page.locator("#status.won")).to_contain_text("Solved")
    settle(page)
    page.goto(link)
    expect(page.locator(ROWS)).to_have_text(["COAT", "UO", "BOLT"])
    expect(page.locator("#status.won")).to_be_visible()


def test_check_reveal_and_undo(page):
    upload(page, newspaper_file())
    type_answers(page, "cx")
    choose(page, "Check", "puzzle")
    expect(page.locator("#status")).to_have_text("1 letter is wrong.")
    expect(page.locator("#board :is(.wrong, .right)")).to_have_count(2)
    choose(page, "Reveal", "letter")
    choose(page, "Reveal", "word")
    expect(page.locator(ROWS)).to_have_text(["CX", "", "BOLT"])
    button(page, "Undo").click()
    expect(page.locator(ROWS)).to_have_text(["CX", "", "B"])
    choose(page, "Reveal", "puzzle")
    expect(page.locator("#status.won")).to_contain_text("with 9 letters revealed")


def test_a_rebus_is_entered_kept_and_typed_over(page):
    upload(page, newspaper_file(rebus="STAR"))
    button(page, "Rebus").click()
    page.keyboard.type("star")
    page.keyboard.press("Enter")
    page.keyboard.type("o")
    settle(page)
    page.reload()
    expect(page.locator("#board .rebuses")).to_have_text("STAR")
    expect(page.locator(ROWS).first).to_have_text("O")
    type_answers(page, "x")
    expect(page.locator("#board .rebuses")).to_have_text("")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Insert")
    page.keyboard.type("y")
    page.keyboard.press("Escape")
    expect(page.locator(ROWS).first).to_have_text("XO")


def test_escape_leaves_the_grid_so_that_tab_is_no_trap(page):
    page.goto(EXAMPLE)
    touch_cell(page, 0, 1)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("summary:focus")).to_have_text("Check")


def test_the_timer_runs_hides_and_stops_at_the_finish(new_page):
    page = new_page(new_profile=True)
    page.clock.install()
    page.goto(EXAMPLE)
    page.clock.run_for(65_000)
    expect(page.locator("#timer")).to_contain_text(re.compile(r"[1-9]:\d\d"))
    page.locator("#timer").click()
    page.reload()
    expect(page.locator("#timer")).to_contain_text("–:––")
    page.locator("#timer").click()
    choose(page, "Reveal", "puzzle")
    expect(page.locator("#status")).to_contain_text(re.compile(r"Solved in [1-9]:\d\d"))
    finish = page.locator("#timer").text_content()
    page.clock.run_for(5000)
    assert page.locator("#timer").text_content() == finish
    button(page, "Restart").click()
    expect(page.locator("#timer")).to_contain_text("0:0")


def test_the_fill_in_and_the_solver_are_one_tap_away_and_leave_the_game_alone(page):
    upload(page, newspaper_file())
    type_answers(page, "xx")
    page.get_by_role("link", name="Play as a fill-in").click()
    page.locator("#fitting").get_by_text("BOLT").click()
    settle(page)
    page.get_by_role("link", name="Play it with its clues").click()
    expect(page.locator(ROWS).first).to_have_text("XX")
    page.get_by_role("link", name="Watch it solved").click()
    go_to_end(page)
    expect(page.locator(ROWS)).to_have_text(["COAT", "UO", "BOLT"])


def test_the_solve_tab_shows_no_answer_until_it_is_asked_to(page):
    upload(page, newspaper_file(rebus="STAR"))
    tab(page, "Solve")
    assert not re.search("BOLT|STAR", page.locator("main").inner_text())
    button(page, "Solve").click()
    expect(page.locator("#words")).to_be_visible()
    expect(page.get_by_text("1 stands for the rebus")).to_be_visible()


def test_a_locked_file_is_played_without_checking(page):
    upload(page, newspaper_file(puz.SolutionState.Locked))
    expect(page.locator("#status")).to_contain_text("locked")
    expect(page.locator(".menu")).to_have_count(0)
    type_answers(page, "aaaa", "aaaa", "aaa", "aaa")
    expect(page.locator("#status")).to_contain_text("no solution to check it against")


def test_on_a_phone_the_clue_stands_between_the_grid_and_the_keyboard(phone):
    phone.goto(EXAMPLE)
    keyboard = phone.locator(".keyboard").bounding_box()
    for key in ("P", "A", "X", "Erase", "D"):
        button(phone, key).tap()
        assert phone.locator(".keyboard").bounding_box() == pytest.approx(keyboard, abs=1.5)
    expect(phone.locator(ROWS).first).to_have_text("PAD")
    phone.locator("#clue").tap()
    expect(phone.locator("#clue")).to_have_text("4 down Not fizzy")
    boxes = [phone.locator(one).bounding_box() for one in ("#board", "#clue", ".keyboard")]
    edges = [edge for box in boxes for edge in (box["y"], box["y"] + box["height"])]
    assert [0, *edges, 740] == sorted([0, *edges, 740])


@pytest.mark.parametrize("skip", ["", "1"])
def test_what_shows_before_the_server_answers_is_what_it_then_says(page, skip):
    def shown():
        cursor = page.locator("#board .cursor")
        place = [cursor.get_attribute(name) for name in "xy"]
        return page.locator(ROWS).all_text_contents(), place, page.locator("#clue").text_content()

    entries, marks = "PAXS_W" + "_" * 42, "ccxr" + "_" * 44
    page.goto(f"{EXAMPLE}&skip={skip}&entries={entries}&marks={marks}")
    gate, random = Gate(page, "**/play"), Random(1)
    page.locator("#keys").focus()
    keys = [*"abcdefg", "Tab", "Shift+Tab", "Backspace", "Space", "ArrowDown", "ArrowLeft"]
    for key in [*"zzz", *random.choices(keys, k=80)]:
        page.keyboard.press(key)
    early = shown()
    assert parameters(page)["entries"] == entries
    gate.open()
    settle(page)
    assert shown() == early
    assert parameters(page)["entries"] != entries
