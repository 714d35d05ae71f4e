"""Input shows at once and counts in order, whatever the network does."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    centre,
    jump,
    open_crossword,
    parameters,
    settle,
    tab,
    touch_cell,
)
from tests.browser.network import NETWORK_TROUBLE, Gate, delay, make_lossy
from tests.support.puzzles import SLOTS

BOX = "/letterboxed/play?sides=TAE-NIH-OMK-LYS"
STANDING = "#board .piece:not(.captured)"
ROWS = "#board .written text"
NETWORKS = {"quick": lambda page: None, "slow": delay, "lossy": make_lossy}


@pytest.fixture
def page(new_page):
    return new_page(expected=NETWORK_TROUBLE)


@pytest.fixture(params=NETWORKS)
def network(request):
    return NETWORKS[request.param]


KEYS = {"⏎": "Enter", "⇤": "Shift+Enter", "⌫": "Backspace", "↶": "Control+z"}


def press(page, keys):
    for key in keys:
        page.keyboard.press(KEYS.get(key, key))


def test_a_quick_typist_keeps_a_letter_boxed_game(page, network):
    page.goto("/letterboxed/play?sides=BDV-ORE-LIA-STN")
    network(page)
    press(page, "bold⏎x⌫rive⏎")
    settle(page)
    expect(page.locator("#spelled")).to_have_text("BOLD DRIVE E")
    expect(page.get_by_label("Your word")).to_have_value("E")


def test_keys_after_a_refused_word_mend_it(page, network):
    page.goto(BOX)
    network(page)
    press(page, "milest⏎⌫⏎⌫tones⏎")
    settle(page)
    assert parameters(page)["played"] == "MILESTONES"


def test_crossword_letters_land_in_their_own_cells(page, network):
    open_crossword(page, SLOTS, "Play")
    network(page)
    press(page, "plux↶sh⇤arx⌫ray")
    settle(page)
    expect(page.locator(ROWS)).to_have_text(["", "", "ARRAY", "", "PLUSH"])


def test_quick_jumps_are_all_made(page, network):
    page.goto("/peg/play")
    network(page)
    jump(page, "d2-d4", "b3-d3", "c1-c3")
    button(page, "Undo").click()
    jump(page, "c5-c3")
    settle(page)
    assert parameters(page)["played"] == "d2-d4,b3-d3,c5-c3"
    expect(page.locator(STANDING)).to_have_count(29)


def test_letters_and_pegs_show_before_the_server_answers(page):
    Gate(page, "**/play")
    page.goto(BOX)
    page.locator("[data-text=M]").click()
    press(page, "iles⏎h")
    expect(page.get_by_label("Your word")).to_have_value(re.compile("^SH$", re.IGNORECASE))
    expect(page.locator(".spot.current")).to_have_text("H")

    page.goto("/peg/play")
    jump(page, "d2-d4")
    expect(page.locator(STANDING)).to_have_count(31)
    page.locator("#place-b3").click()
    expect(page.locator(".place.selected")).to_have_id("place-b3")
    expect(page.locator(".place.landing")).to_have_id("place-d3")


SHOWN = """(board) => {
    const cell = (x, y) => `${Math.floor(y / 40)},${Math.floor(x / 40)}`;
    const corner = (rect) => cell(rect.x.baseVal.value, rect.y.baseVal.value);
    const letters = {};
    for (const one of board.querySelectorAll(":is(.written, .givens, #echo) > :not(.cursor)")) {
        if (one.matches("rect")) delete letters[corner(one)];
        const xs = one.getAttribute("x")?.split(" ");
        const y = one.getAttribute("y");
        [...one.textContent].forEach((mark, at) => letters[cell(xs[at], y)] = mark);
    }
    return [letters, corner(board.querySelector(".cursor"))];
}"""


@pytest.mark.parametrize("view", ["play", "editor"])
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.thorough)])
def test_a_grids_echo_is_what_the_server_then_shows(page, view, seed):
    open_crossword(page, "__#___\n_A____\n#___#_\n______\n__#___", "Play")
    page.goto(page.url.replace("play", view) + "&symmetric=1")
    gate, random = Gate(page, f"**/{view}"), Random(seed)
    keys = [*"abcdefgh", *["Backspace", "Space", "Enter"] * 2]
    keys += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
    for turn in range(60):
        if turn % 6 == 0:
            touch_cell(page, random.randrange(5), random.randrange(6))
        page.keyboard.press(random.choice(keys))
    echoed = page.locator("#board").evaluate(SHOWN)
    assert len(echoed[0]) > 3
    gate.open()
    settle(page)
    assert page.locator("#board").evaluate(SHOWN) == echoed


def test_moves_in_the_air_outlast_a_reload_and_a_change_of_tab(page):
    page.goto("/peg/play")
    page.route("**/play", lambda route: route.abort())
    jump(page, "d2-d4")
    expect(page.locator("#connection")).to_contain_text("Trying again")
    page.reload()
    page.unroute("**/play")
    expect(page.locator("#status")).to_contain_text("31 pegs")
    delay(page)
    jump(page, "b3-d3")
    tab(page, "Solve")
    assert parameters(page)["played"] == "d2-d4,b3-d3"


def test_a_late_peg_hint_is_dropped(page):
    page.goto("/peg/play")
    gate = Gate(page, "**/jobs/advise")
    button(page, "Hint").click()
    gate.wait_for_one()
    jump(page, "d6-d4")
    gate.open()
    settle(page)
    expect(page.locator("#advice > *, .mark")).to_have_count(0)


def test_a_hint_asked_for_early_is_about_the_latest_position(page):
    page.goto("/peg/play?rows=XXOXOO&goal=any")
    delay(page)
    jump(page, "a1-c1")
    button(page, "Hint").click()
    expect(page.locator("#advice b")).to_have_text(re.compile("c1-e1|d1-b1"))


def test_a_late_coach_marks_only_the_present_jumps(page):
    gate = Gate(page, "**/jobs/coach")
    page.goto("/peg/play?rows=OXXOX&goal=any&coach=1")
    gate.wait_for_one()
    jump(page, "c1-a1")
    settle(page)
    gate.open()
    expect(page.locator("#jumps button, .mark, #coaching > *")).to_have_count(0)


def test_a_late_where_did_i_go_wrong_takes_nothing_back(page):
    page.goto("/peg/play?rows=OXXOX&goal=any&played=c1-a1")
    gate = Gate(page, "**/jobs/advise")
    button(page, "Where did I go wrong?").click()
    gate.wait_for_one()
    button(page, "Undo").click()
    jump(page, "b1-d1", "e1-c1")
    gate.open()
    settle(page)
    expect(page.locator("#status")).to_contain_text("You did it")


def test_a_late_check_is_dropped_but_a_check_outlasts_the_cursor(page):
    open_crossword(page, SLOTS, "Play")
    press(page, "a")
    gate = Gate(page, "**/jobs/check")
    button(page, "Check").click()
    gate.wait_for_one()
    press(page, "⌫p")
    gate.open()
    settle(page)
    expect(page.locator("#advice > *, #board .wrong")).to_have_count(0)
    press(page, "⌫a")
    button(page, "Check").click()
    expect(page.locator("#advice-marks .wrong")).to_be_visible()
    press(page, "⏎")
    settle(page)
    expect(page.locator("#advice-marks .wrong")).to_be_visible()


def test_a_double_click_plays_one_jump(page):
    page.goto("/peg/play")
    place = centre(page.locator("#jumps button").first)
    page.mouse.click(*place)
    expect(page.locator("#status")).to_contain_text("31 pegs")
    settle(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert page.locator(STANDING).count() == 31


def test_a_peg_dropped_off_the_board_goes_back(page):
    page.goto("/peg/play?rows=XXO&goal=any")
    x, y = centre(page.locator("#place-c1"))
    page.locator("#place-a1").hover()
    page.mouse.down()
    page.mouse.move(x + 400, y, steps=3)
    page.mouse.up()
    settle(page)
    assert page.locator(STANDING).count() == 2
    expect(page.locator(".piece").first).to_have_css("transform", "matrix(1, 0, 0, 1, 76, 76)")


def test_enter_after_clicked_letters_enters_the_word(page):
    page.goto(BOX)
    for letter in "MILES":
        page.locator(f"[data-text={letter}]").click()
    press(page, "⏎")
    expect(page.locator("#spelled")).to_have_text("MILES S")


@pytest.mark.parametrize("clearing", [["Control+a"], ["Control+a", "Delete"]])
def test_a_word_typed_over_the_first_letter_is_not_given_it(page, clearing):
    page.goto(f"{BOX}&played=MILES")
    page.get_by_label("Your word").focus()
    press(page, clearing)
    settle(page)
    press(page, "tone⏎")
    expect(page.locator("#status")).to_contain_text("must start with S")
    settle(page)
    assert (parameters(page)["played"], parameters(page)["word"]) == ("MILES", "TONE")


def compose(page, *stages):
    devtools = page.context.new_cdp_session(page)
    for text in stages:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        devtools.send("Input.imeSetComposition", {"text": text, **ends})


def test_an_android_keyboard_reaches_the_crossword_letter_by_letter(phone):
    open_crossword(phone, SLOTS, "Play")
    phone.locator("#keys").tap()
    compose(phone, "p", "pl", "plx", "pl", "plu")
    expect(phone.locator(ROWS).last).to_have_text("PLU")
    phone.keyboard.insert_text("plus")
    expect(phone.locator("#keys")).to_have_value("")
    compose(phone, "h")
    expect(phone.locator("#words s")).to_have_text(["PLUSH"])


def test_an_android_keyboard_spells_a_letter_boxed_word(phone):
    phone.goto(BOX)
    phone.get_by_label("Your word").tap()
    compose(phone, "m", "mi", "mix", "mi", "mil", "mile")
    expect(phone.locator("#spelled")).to_have_text("MILE")
    phone.keyboard.insert_text("miles")
    button(phone, "Enter").tap()
    expect(phone.locator("#spelled")).to_have_text("MILES S")


def test_a_finger_is_known_even_if_its_click_claims_to_be_a_mouse(phone):
    phone.add_init_script(
        """const { get } = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType");
        Object.defineProperty(PointerEvent.prototype, "pointerType", {
            get() { return this.type === "click" ? "mouse" : get.call(this); },
        });"""
    )
    phone.goto("/crossword/play?example=words")
    phone.locator(".viewport").tap(position={"x": 30, "y": 60})
    expect(phone.locator("#slot")).not_to_contain_text("1 across")
    expect(phone.locator("#keys")).not_to_be_focused()


def test_a_coach_that_is_switched_off_stays_silent(page):
    gate = Gate(page, "**/jobs/coach")
    page.goto("/peg/play?rows=OXXOX&goal=any&coach=1")
    gate.wait_for_one()
    page.get_by_label("Coach").uncheck()
    settle(page)
    gate.open()
    expect(page.locator("#jumps button")).to_have_text(["b1-d1", "c1-a1"])


@pytest.mark.parametrize("path", ["/", "/peg"])
def test_a_lost_solve_or_form_is_sent_again(page, nyt, path):
    page.goto(path)
    page.route("**/*", lambda route: route.abort(), times=2)
    button(page, "Solve" if path == "/peg" else "Today’s puzzle").click()
    expect(page.locator(".verdict")).to_contain_text("Solved")


def test_a_move_that_is_judged_during_a_reload_is_kept(page):
    page.goto("/peg/play?board=english")
    page.locator("#place-d2").click()
    delay(page)  # so the reply comes first, and then the page of the address before it
    page.locator("#place-d4").click()
    page.reload()
    expect(page.locator("#status")).to_contain_text("31 pegs")


@pytest.mark.parametrize(
    ("address", "script", "pressed", "shown_in", "shown"),
    [
        (BOX, "letterboxed/game", ".spot[data-text=M]", "#board .current", "M"),
        ("/crossword/editor", "crossword/editor", "button:has-text('Mini')", "#shape", "4.60"),
    ],
)
def test_a_move_made_before_the_boards_script_arrives_counts(
    page, address, script, pressed, shown_in, shown
):
    held = []
    page.route(f"**/{script}.js", lambda route: held.append(route))
    page.goto(address, wait_until="commit")
    expect(page.locator(pressed)).to_be_visible()
    page.locator("script[src$='/main.js']").evaluate("(tag) => import(tag.src).then(() => null)")
    page.locator(pressed).click()
    held[0].fallback()
    expect(page.locator(shown_in)).to_contain_text(shown)
