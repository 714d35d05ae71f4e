"""`?wait=` on the job routes."""

import asyncio

import httpx
import pytest

from tests.support.puzzles import BOX, ENDLESS

LONG = {"puzzle": ENDLESS["peg"], "options": {"strategy": "backtrack", "time_limit": 120}}


def start(server, kind, body, **parameters):
    return server.http.post(f"/api/{kind}/jobs", json=body, params=parameters)


def test_a_quick_job_is_answered_in_one_request(server):
    reply = start(server, "letterboxed", {"puzzle": BOX}, wait=30)
    job = reply.json()
    assert (reply.status_code, job["result"]["solutions"][0]) == (200, ["MILESTONES", "SHAKY"])
    assert reply.headers["location"] == f"/api/jobs/{job.pop('id')}"
    assert job == server.http.get(reply.headers["location"]).json()


@pytest.mark.parametrize("wait", [0, 0.05])
def test_a_job_that_outlasts_the_wait_goes_on(server, wait):
    reply = start(server, "peg", LONG, wait=wait)
    later = server.http.get(reply.headers["location"], params={"wait": wait})
    assert (reply.status_code, later.status_code) == (202, 200)
    assert reply.json().keys() == {"id", *later.json()}
    assert later.json()["state"] in ("queued", "running")


def test_without_it_the_reply_is_the_id_alone(server):
    reply = start(server, "letterboxed", {"puzzle": BOX})
    assert (reply.status_code, list(reply.json())) == (202, ["id"])


def test_get_waits_for_the_end_and_still_skips_frames(server):
    job_id = server.submit("peg", ENDLESS["peg"], strategy="backtrack", time_limit=0.3)
    job = server.http.get(f"/api/jobs/{job_id}?wait=30&after=1").json()
    assert (job["state"], job["result"]["status"]) == ("done", "undecided")
    assert job["frames"][0]["number"] == 2


def test_those_who_wait_hold_no_thread_and_hear_of_a_cancel(server):
    """They outnumber the threads, so with one each the cancel would come too late for some."""
    address = start(server, "peg", LONG).headers["location"]

    async def wait_and_cancel():
        client = httpx.AsyncClient(base_url=server.url, timeout=60, trust_env=False, verify=False)
        async with client:
            waiting = [client.get(address, params={"wait": 30}) for _ in range(45)]
            waiting = asyncio.gather(*waiting)
            await client.get(address, params={"wait": 0.2})
            await client.delete(address)
            return await waiting

    assert {reply.json()["state"] for reply in asyncio.run(wait_and_cancel())} == {"cancelled"}


@pytest.mark.parametrize("wait", ["-1", "30.5", "nan", "inf", "soon", ""])
def test_a_bad_wait_is_refused(server, wait):
    asked = server.http.get("/api/jobs/nothing", params={"wait": wait})
    for reply in (asked, start(server, "peg", LONG, wait=wait)):
        assert reply.status_code == 422
        assert "“wait”" in reply.json()["detail"]


def test_an_unknown_job_is_not_waited_for(server):
    assert server.http.get("/api/jobs/nothing?wait=30").status_code == 404
