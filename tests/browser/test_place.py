"""A page keeps all that it knows through tabs, Reload, Back, a shared link and a restart."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    choose_strategy,
    go_to_end,
    job_id,
    jump,
    open_crossword,
    parameters,
    settle,
    tab,
    text_file,
    wait_for_result,
)
from tests.support.puzzles import SLOTS, number_grid

BOX = "?sides=TAE-NIH-OMK-LYS"
ROWS = "#board .written text"
STANDING = "#board .piece:not(.captured)"
POSITION = "[data-role=position]"


@pytest.fixture
def page(new_page):
    return new_page(permissions=["clipboard-read", "clipboard-write"], expected="status of 404")


def copied_link(page, label="Copy link"):
    button(page, label).click()
    expect(page.locator("#connection")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def use_words(page, text):
    page.get_by_text("Use a word list of your own").click()
    page.get_by_label("Word list").set_input_files(text_file(text))
    button(page, "Use this list").click()
    expect(page.locator("main")).to_contain_text("own word list")


def test_a_ban_holds_in_every_list_and_link(page, new_page):
    page.goto("/letterboxed?sides=rme-wcl-tgk-api#solve-now")
    page.locator(".answer").get_by_label("Ban MARKETPLACE").click()
    expect(button(page, "Allow MARKETPLACE again")).to_be_visible()
    for name, heading in [
        ("3 words", "of 3 words"),
        ("Next", "of 3 words"),
        ("All words", "playable"),
    ]:
        button(page, name).click()
        expect(page.locator("#browse:not([aria-busy]) h2")).to_contain_text(heading)
        assert "MARKETPLACE" not in page.locator("#browse").inner_text().split()
    button(page, "2 words").click()
    expect(page.locator("#browse h2")).to_have_text("4 answers of 2 words")

    button(page, "Compare").click()
    expect(page.locator(".comparison")).not_to_contain_text(re.compile(r"MARKETPLACE\b"))
    tab(page, "Play")
    tab(page, "Solve")
    friend = new_page()
    friend.goto(page.url)
    choose_strategy(friend, "greedy")
    button(friend, "Solve").click()
    expect(friend.locator("#browse h2")).to_have_text("4 answers of 2 words")


def test_banning_a_played_word_takes_it_back(page):
    page.goto(f"/letterboxed{BOX}&played=MILESTONES#solve-now")
    page.locator(".answer").get_by_label("Ban MILESTONES").click()
    expect(page.locator("#terms")).to_contain_text("You played MILESTONES, but it is banned")
    expect(page.locator(".answer")).to_contain_text("MILKSHAKES")


def test_the_tabs_keep_words_played_and_a_list_of_ones_own(page):
    page.goto(f"/letterboxed/play{BOX}")
    page.keyboard.type("thanks\no")
    tab(page, "Solve")
    use_words(page, "thanks\nsoymile\nmiles")
    tab(page, "Play")
    expect(page.locator("#spelled")).to_have_text("THANKS SO")
    page.keyboard.type("ymile\n")
    expect(page.locator("#status")).to_contain_text("You did it")


def test_the_tabs_keep_jumps_and_what_can_be_redone(page):
    page.goto("/peg/play")
    jump(page, "d2-d4", "b3-d3")
    button(page, "Undo").click()
    tab(page, "Solve")
    expect(page.locator(STANDING)).to_have_count(31)
    page.get_by_role("link", name="Solve from the start").click()
    expect(page.locator("#details")).to_contain_text("31 jumps")
    tab(page, "New")
    tab(page, "Play")
    button(page, "Redo").click()
    expect(page.locator("#status")).to_contain_text("Last move: b3-d3")


def test_a_crossword_is_played_against_its_uploaded_list(page):
    open_crossword(page, "___\n_##\n_##", "Solve")
    use_words(page, "zqa;50\nzqb;40\n")
    tab(page, "Play")
    expect(page.locator("#fitting button")).to_have_text(["ZQA", "ZQB"])
    page.keyboard.type("zqb")
    button(page, "Hint").click()
    expect(page.locator("#advice")).to_contain_text("ZQA")
    tab(page, "Solve")
    button(page, "Autofill").click()
    go_to_end(page)
    expect(page.locator(ROWS)).to_have_text(["ZQB", "Q", "A"])


@pytest.mark.parametrize(
    "path", [f"/letterboxed{BOX}", "/peg?board=triangle15", "/crossword?example=undoing"]
)
def test_a_link_keeps_the_strategy_the_trace_and_the_step(page, new_page, path):
    page.goto(path)
    choose_strategy(page, "backtrack", trace=True)
    page.get_by_label("Time limit").select_option("2")
    button(page, "Solve").click()
    page.locator("#steps button").nth(14).click()
    wanted = {"strategy": "backtrack", "trace": "1", "step": "14"}
    assert parameters(page).items() >= wanted.items()
    note = page.locator("[data-role=note]").inner_text()
    friend = new_page()
    friend.goto(page.url)
    page.reload()
    for one in (friend, page):
        expect(one.locator(POSITION)).to_have_text(re.compile("^14 /"))
        expect(one.locator("[data-role=note]")).to_have_text(note)
        expect(one.get_by_label("Watch the search")).to_be_checked()
        expect(one.locator("[value=backtrack]")).to_be_checked()


def test_copy_link_keeps_a_drawn_answer(page, new_page):
    page.goto(f"/letterboxed{BOX}#solve-now")
    draw = page.locator("[data-choose]").nth(3)
    words = draw.get_attribute("data-choose").replace(",", " ")
    draw.click()
    expect(page.locator("#spelled")).to_have_text(words)
    friend = new_page()
    friend.goto(copied_link(page, "Copy link with the answer"))
    expect(friend.locator("#spelled")).to_have_text(words)
    expect(friend.locator("[data-choose]").nth(3)).to_have_attribute("aria-current", "true")


def test_back_and_reload_keep_the_typed_square(page):
    page.goto("/letterboxed")
    page.get_by_label("Top side, letter 1").focus()
    page.keyboard.type("taenihomklys\n")
    wait_for_result(page)
    for go in (page.go_back, page.reload):
        go()
        expect(page.get_by_label("Left side, letter 3")).to_have_value("S")


def test_a_chosen_fill_is_linked_played_edited_and_saved_after_a_restart(new_page, new_server):
    server = new_server().start()
    page = new_page(server.url, expected="status of 404")
    open_crossword(page, "____\n____\n____", "Solve")
    wait_for_result(page)
    first = job_id(page)
    button(page, "Another fill").click()
    expect(page.locator("#job > .job")).not_to_have_attribute("data-job", first)
    go_to_end(page)
    rows, link = page.locator(ROWS).all_text_contents(), page.url

    server.stop()
    for file in server.data_dir.glob("jobs.sqlite3*"):
        file.unlink()
    server.start()
    with page.expect_download() as download:
        page.get_by_role("link", name=".txt").click()
    assert download.value.path().read_text().upper().split() == rows
    page.reload()
    wait_for_result(page)  # solved again, with no complaint
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(ROWS)).to_have_text(rows)

    friend = new_page(server.url)
    friend.goto(link)
    expect(friend.locator(ROWS)).to_have_text(rows)
    wait_for_result(friend)
    friend.get_by_role("link", name="Edit it").click()
    expect(friend.locator("#board .written text")).to_have_text(rows)
    button(page, "Play it").click()
    expect(page.locator("#words li")).to_have_count(7)
    expect(page.locator("#status")).to_have_text("0 of 7 slots filled.")
    assert set(rows) < set(page.locator("#words li").all_text_contents())


def test_a_job_that_expires_while_it_is_polled_is_solved_again(page):
    page.goto("/peg?board=wiegleb&strategy=backtrack#solve-now")
    first = job_id(page)
    page.route(f"**/jobs/{first}?*", lambda route: route.fulfill(status=404, body="Gone."))
    expect(page.locator("#job > .job")).not_to_have_attribute("data-job", first)
    button(page, "Cancel").click()


def test_two_tabs_play_one_saved_game(page):
    open_crossword(page, SLOTS, "Play")
    plain, other = page.url, page.context.new_page()
    other.goto(plain)
    page.keyboard.type("plush")
    expect(other.locator("#words s")).to_have_text(["PLUSH"])
    other.keyboard.press("Shift+Enter")
    other.keyboard.type("array")
    expect(page.locator("#words s")).to_have_count(2)
    other.close()
    page.goto(plain)
    expect(page.locator("#words s")).to_have_text(["ARRAY", "PLUSH"])


def test_a_game_from_a_link_leaves_the_saved_one_alone(page, new_page):
    friend = new_page()
    for one, word in ((friend, "frail"), (page, "plush")):
        open_crossword(one, SLOTS, "Play")
        plain = one.url
        one.keyboard.type(word)
        settle(one)
    page.goto(friend.url)
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("array")
    expect(page.locator("#words s")).to_have_text(["ARRAY", "FRAIL"])
    linked = page.url
    button(page, "Open the saved one").click()
    expect(page.locator("#words s")).to_have_text(["PLUSH"])
    page.goto(linked)
    button(page, "Save this one instead").click()
    page.goto(plain)
    expect(page.locator("#words s")).to_have_text(["ARRAY", "FRAIL"])


def test_letters_too_many_for_an_address_are_kept_and_shared(page, new_page):
    page.goto("/crossword")
    page.locator("[name=file]").set_input_files(text_file(number_grid(90)))
    button(page, "Play").click()
    page.wait_for_url("**/play?*")
    page.keyboard.type("12")
    settle(page)
    assert len(page.url) < 200
    page.reload()
    expect(page.locator("#board .written")).to_have_text("12")
    friend = new_page()
    friend.goto(copied_link(page))
    expect(friend.locator("#board .written")).to_have_text("12")
    tab(page, "Solve")
    expect(page.locator("#board .written")).to_have_text("12")


def test_what_release_1_0_saved_in_the_browser_opens(page):
    saved = {
        "entries:starter": ["", "H" + "_" * 22, "HA" + "_" * 21],
        "grid:": ["___ ___", "#A_ __#"],
        "words:": ["one\ntwo"],
    }
    page.goto("/")
    for key, value in saved.items():
        page.evaluate(
            "(item) => localStorage.setItem(...item)", [f"unpuzzle:1:{key}", json.dumps(value)]
        )
    page.goto("/crossword?example=starter&from=game#solve-now")
    expect(page.locator("#job")).to_contain_text("your letters")
    page.goto("/crossword/play?example=starter")
    expect(page.locator("#board .written")).to_have_text("HA")
    button(page, "Undo").click()
    expect(page.locator("#board .written")).to_have_text("H")

    page.goto("/crossword/editor")
    expect(page.locator("#board .givens")).to_have_text("A")
    expect(page.get_by_label("Rows")).to_have_value("2")
    expect(page.get_by_label("Words, one a line")).to_have_value("one\ntwo")
    button(page, "Undo").click()
    expect(page.locator("#board .givens")).to_be_empty()
