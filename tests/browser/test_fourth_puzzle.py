"""A puzzle from the test folder works everywhere, with no change to shared code."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.actions import button, go_to_end
from tests.support.openapi import Description
from tests.support.server import ROOT

UNPUZZLE = [sys.executable, "-m", "tests.toy.launch"]


def test_it_is_solved_through_page_api_and_command_line(new_server, new_page):
    server = new_server(command=UNPUZZLE).start()

    page = new_page(server.url)
    page.goto("/")
    expect(page.get_by_label("Puzzles").get_by_role("link", name="Toy")).to_be_visible()
    page.get_by_role("link", name="Sort three numbers").click()
    expect(page.locator("#board")).to_have_text("3 1 2")
    button(page, "Solve").click()
    go_to_end(page)
    expect(page.locator("#board")).to_have_text("1 2 3")
    expect(page.locator("#job")).to_contain_text("The first is 1.")

    assert server.solve("toy", "3 10 2", falling=True)["numbers"] == [10, 3, 2]
    assert server.http.post("/api/toy/jobs", json={"puzzle": "x"}).status_code == 422

    api = Description(server.http.get("/openapi.json").json())
    api.check(server.http.post("/api/toy/jobs?wait=30", json={"puzzle": "2 1"}))
    assert api.options("toy")["falling"] == {"type": "boolean", "default": False}
    page.goto("/docs")
    expect(page.locator("#start_toy_job")).to_contain_text("falling")

    command = [*UNPUZZLE, "toy", "3", "10", "2", "--falling"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "10 3 2\n"
