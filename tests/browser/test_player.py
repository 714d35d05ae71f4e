"""The player and the life of a job in a page."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, choose_strategy, job_id, wait_for_result
from tests.browser.network import NETWORK_TROUBLE
from tests.support.puzzles import ENDLESS
from tests.support.server import wait_until


def start_endless(page, trace=False):
    page.goto("/peg?board=wiegleb")
    choose_strategy(page, "backtrack", trace)
    button(page, "Solve").click()
    expect(button(page, "Cancel")).to_be_visible()
    return job_id(page)


def test_keys_scrubber_and_list_all_move_the_player(page):
    page.goto("/peg")
    button(page, "Solve").click()
    wait_for_result(page)
    position = page.locator("[data-role=position]")
    for key, step in [("End", 31), ("ArrowLeft", 30), ("Home", 0), ("ArrowRight", 1)]:
        page.keyboard.press(key)
        expect(position).to_have_text(f"{step} / 31")
    expect(page.locator("#announcer")).to_have_text(page.locator("[data-role=note]").inner_text())
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    page.get_by_role("slider", name="Step").fill("20")
    expect(button(page, "Play")).to_be_visible()
    expect(page.locator(".piece:not(.captured)")).to_have_count(12)
    page.locator("#steps button").last.click()
    expect(position).to_have_text("31 / 31")
    expect(page.locator("[hx-trigger]")).to_have_count(0)


def test_a_running_search_shows_live_counts_and_samples_and_can_be_cancelled(page, server):
    job = start_endless(page, trace=True)
    expect(page.locator(".progress")).to_contain_text("guesses")
    button(page, "Last step").click()
    expect(page.locator(".caption")).to_contain_text("Sample, step")
    expect(page.locator(".trace")).to_contain_text("depth")
    button(page, "Cancel").click()
    expect(page.locator("#job")).to_contain_text("Cancelled")
    assert server.job(job)["state"] == "cancelled"
    button(page, "Retry").click()
    expect(button(page, "Cancel")).to_be_visible()


def test_compare(page):
    page.goto("/letterboxed?sides=TAE-NIH-OMK-LYS")
    button(page, "Compare").click()
    expect(page.locator(".comparison tbody th")).to_contain_text(["Fast", "Backtrack", "Greedy"])
    expect(page.locator(".comparison .bar")).to_have_count(9)


def test_solving_again_or_leaving_cancels_the_job(page, server):
    first = start_endless(page)
    button(page, "Solve").click()
    expect(page.locator("#job > .job")).not_to_have_attribute("data-job", first)
    second = job_id(page)
    assert server.job(first)["state"] == "cancelled"
    page.goto("/")
    wait_until(lambda: server.job(second)["state"] == "cancelled", seconds=30)
    page.go_back()
    expect(button(page, "Cancel")).to_be_visible()
    page.goto("/")


def test_reload_back_and_forward_keep_the_result_but_a_link_does_not(page, new_page):
    page.goto("/")
    page.goto("/letterboxed?sides=TAE-NIH-OMK-LYS#solve-now")
    wait_for_result(page)
    page.reload()
    expect(page.locator("#spelled")).to_have_text("MILESTONES SHAKY")
    page.go_back()
    expect(page.locator(".hero")).to_be_visible()
    page.go_forward()
    expect(page.locator("#spelled")).to_have_text("MILESTONES SHAKY")
    friend = new_page()
    friend.goto(page.url, wait_until="networkidle")
    assert "MILESTONES" not in friend.content()


def test_polling_outlasts_a_dropped_connection(new_page):
    page = new_page(expected=NETWORK_TROUBLE)
    start_endless(page)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("connection was lost")
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    button(page, "Cancel").click()
    expect(page.locator("#job")).to_contain_text("Cancelled")


def test_a_page_stops_polling_after_the_server_is_killed_and_restarted(new_page, new_server):
    server = new_server().start()
    page = new_page(server.url, expected=NETWORK_TROUBLE)
    start_endless(page)
    server.process.kill()
    server.process.wait()
    server.start()
    expect(page.locator("#job")).to_contain_text("interrupted")
    expect(page.locator("[hx-trigger]")).to_have_count(0)


def test_a_full_queue_is_explained_kindly(new_page, new_server):
    server = new_server(jobs_per_address=1).start()
    server.submit("peg", ENDLESS["peg"], strategy="backtrack")
    page = new_page(server.url)
    page.goto("/peg#solve-now")
    expect(page.get_by_role("alert")).to_contain_text("try again shortly")


@pytest.mark.parametrize("preference", ["reduce", "no-preference"])
def test_reduced_motion_shows_the_end_without_animation(new_page, preference):
    page = new_page(reduced_motion=preference)
    page.goto("/peg#solve-now")
    wait_for_result(page)
    duration = page.locator(".piece").first.evaluate(
        "peg => getComputedStyle(peg).transitionDuration"
    )
    assert (duration == "0s") == (preference == "reduce")
    if preference == "reduce":
        expect(page.locator("[data-role=position]")).to_have_text("31 / 31")
        expect(button(page, "Play")).to_be_visible()
