"""What a person does, in a line."""

import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def wait_for_result(page):
    expect(page.locator("#job > .job[data-state=done]:not([data-more])")).to_be_visible()


def go_to_end(page):
    wait_for_result(page)
    button(page, "Last step").click()


def choose_strategy(page, name, trace=False):
    page.get_by_text("Strategy and options").click()
    page.locator(f"[name=strategy][value={name}]").check()
    page.get_by_label("Watch the search").set_checked(trace)


def job_id(page):
    return page.locator("#job > .job").get_attribute("data-job")


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus").count():
            return
    raise AssertionError(f"Tab never reaches {selector}")


def text_file(text, name="puzzle.txt"):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def tab(page, name):
    page.get_by_label("What to do with this puzzle").get_by_role("link", name=name).click()
    expect(page.locator(".heading [aria-current]")).to_have_text(name)
    page.wait_for_load_state()


def parameters(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def settle(page):
    """Until the server has judged every move."""
    expect(page.locator("#game:not([data-sending])")).to_be_attached()


def jump(page, *names):
    for name in names:
        for hole in name.split("-"):
            page.locator(f"#place-{hole}").click()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch_cell(page, row, column):
    place = """([row, column]) => {
        const board = document.querySelector("#board"); // a reply may replace it at any time
        const middle = new DOMPoint(column * 40 + 20, row * 40 + 20);
        const { x, y } = middle.matrixTransform(board.getScreenCTM());
        return [x, y];
    }"""
    page.mouse.click(*page.evaluate(place, [row, column]))


def open_crossword(page, text, then):
    page.goto("/crossword")
    page.locator("#text").fill(text)
    button(page, then).click()
    page.wait_for_url(re.compile("id="))
