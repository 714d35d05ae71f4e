import re

from playwright.sync_api import expect

from tests.browser.actions import button, choose_strategy, go_to_end, settle, tab_to, text_file

SIDES = "?sides=TAE-NIH-OMK-LYS"


def test_todays_answer_draws_itself(page, nyt):
    page.goto("/")
    button(page, "Today’s puzzle").click()
    expect(page.locator("#spelled")).to_have_text("LOWEST TRADING")
    expect(page.locator("#board .line")).to_have_count(11)
    expect(page.locator(".answers li", has_text="NYT’s answer")).to_contain_text("WORLDIEST")
    assert re.search(r"/letterboxed\?date=[\d-]+$", page.url)


def test_a_failed_fetch_leaves_the_square_at_hand(new_page, nyt):
    nyt.reply = lambda path: (403, "")
    page = new_page(expected="status of 502")
    page.goto("/letterboxed")
    page.get_by_label("Date").fill("2019-05-05")
    button(page, "Open").click()
    expect(page.get_by_role("alert")).to_contain_text("refused")
    expect(page.get_by_label("Top side, letter 1")).to_be_editable()


def test_type_mend_and_solve_by_keyboard_alone(page):
    page.goto("/letterboxed")
    tab_to(page, ".letter-square input")
    page.keyboard.type("tae nih omk lyt\n")
    expect(page.get_by_role("alert")).to_contain_text("T is repeated")
    expect(page.get_by_label("Right side, letter 2")).to_have_value("I")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("s\n")
    expect(page.locator(".answer")).to_contain_text("MILESTONES")


def test_paste_into_the_square(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/letterboxed")
    page.evaluate("navigator.clipboard.writeText('Tae, nih-omk/LYS')")
    page.get_by_label("Right side, letter 2").press("Control+v")
    expect(page.get_by_label("Top side, letter 1")).to_have_value("T")
    expect(page.get_by_label("Left side, letter 3")).to_have_value("S")


def test_twelve_letters_on_three_sides_are_not_cut_into_four(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/letterboxed")
    page.evaluate("navigator.clipboard.writeText('abcd efgh ijkl')")
    page.get_by_label("Top side, letter 1").press("Control+v")
    expect(page.locator("#subtitle")).to_have_text("ABCD-EFGH-IJKL")


def test_the_player_follows_a_drawn_answer(page):
    page.goto(f"/letterboxed{SIDES}#solve-now")
    draw = page.locator("[data-choose]").nth(5)
    words = draw.get_attribute("data-choose").split(",")
    draw.click()
    expect(page.locator("#steps li.solution")).to_have_text(words)
    button(page, "Last step").click()
    button(page, "Previous step").click()
    expect(page.locator("#spelled")).to_have_text(" ".join(words)[:-1])
    expect(draw).to_have_attribute("aria-current", "true")


def test_ban_browse_and_draw(page):
    page.goto(f"/letterboxed{SIDES}#solve-now")
    page.locator(".answer").get_by_label("Ban MILESTONES").click()
    expect(page.locator(".answer")).to_contain_text("MILKSHAKES")
    button(page, "3 words").click()
    expect(page.locator("#browse h2")).to_contain_text("of 3 words")
    button(page, "Next").click()
    expect(page.locator("#browse")).to_contain_text("21–40")
    expect(page.locator("#browse")).not_to_contain_text("MILESTONES")
    page.locator("[data-choose]").first.click()
    expect(page.locator("#spelled span")).to_have_count(3)
    button(page, "All words").click()
    expect(page.locator("#browse h2")).to_contain_text("playable words")
    button(page, "Allow MILESTONES again").click()
    expect(page.locator(".answer")).to_contain_text("MILESTONES")


def test_a_word_list_of_ones_own(page):
    page.goto(f"/letterboxed{SIDES}")
    page.get_by_text("Use a word list of your own").click()
    page.get_by_label("Word list").set_input_files(text_file("thanks\nsoymile\nzebra"))
    button(page, "Use this list").click()
    expect(page.locator(".heading")).to_contain_text("its own word list")
    button(page, "Solve").click()
    expect(page.locator(".answer")).to_contain_text("SOYMILE?")


def test_greedy_shows_its_candidates_and_its_distance_from_the_best(page):
    page.goto(f"/letterboxed{SIDES}")
    choose_strategy(page, "greedy")
    page.get_by_label("Covers unused letters").fill("0.05")
    page.get_by_label("Uses up rare letters").fill("0")
    page.get_by_label("Ends on a common letter").fill("1")
    button(page, "Solve").click()
    go_to_end(page)
    expect(page.locator(".candidates tbody tr")).to_have_count(5)
    expect(page.locator("#details")).to_contain_text("more than the fewest possible, 2")


def test_play_by_keyboard(page):
    page.goto(f"/letterboxed/play{SIDES}")
    status = page.locator("#status")
    page.keyboard.type("min")
    expect(status).to_have_text("I and N are on the same side.")
    page.keyboard.press("Backspace")
    page.keyboard.type("lest\n")
    expect(status).to_contain_text("not in the word list")
    page.keyboard.type("ones\n")
    expect(page.locator("#spelled")).to_have_text("MILESTONES S")
    page.reload()
    page.keyboard.type("shaky\n")
    expect(status).to_contain_text("You did it, in 2 words")
    page.keyboard.type("yet\n")
    page.locator("[data-text=E]").click()
    settle(page)
    expect(page.locator("#spelled")).to_have_text("MILESTONES SHAKY")
    expect(page.get_by_label("Your word")).to_have_value("")


def test_play_by_touch_with_hints_and_a_finish(phone):
    phone.goto(f"/letterboxed/play{SIDES}")
    for letter in "MILESTONESO":
        phone.locator(f"[data-text={letter}]").tap()
    button(phone, "Undo").tap()
    expect(phone.get_by_label("Your word")).to_have_value("MILESTONES")
    button(phone, "Enter").tap()
    expect(phone.locator("#spelled")).to_have_text("MILESTONES S")
    button(phone, "Hint").tap()
    expect(phone.locator(".hints")).to_contain_text("One more word will do")
    phone.locator("#next-hint").tap()
    expect(phone.locator(".blanks b")).to_have_text(["S", "", "", "", ""])
    assert "SHAKY" not in phone.content()
    phone.get_by_text("Finish from my words").tap()
    expect(phone.locator(".answer .chip")).to_contain_text(["MILESTONES", "SHAKY"])
