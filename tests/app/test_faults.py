import os
import socket
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.support.puzzles import BOX, ENDLESS, SLOTS, number_grid
from tests.support.server import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")


def start_long(server):
    return server.running(server.submit_anew("peg", ENDLESS["peg"], strategy="backtrack"))


def save(server, text):
    return server.http.post("/crossword/read", data={"text": text})


def all_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return wait_until(lambda: all(map(is_gone, processes)))


def kill_and_see_all_go(server):
    descendants = server.descendants()
    server.process.kill()
    all_gone(descendants)


def refusal_to_start(server):
    assert server.launch().process.wait(60) == 1
    assert "Traceback" not in server.output()
    return server.output()


def test_a_killed_worker_fails_only_its_job_and_retry_works(new_server):
    server = new_server(long_jobs=2).start()
    jobs = [start_long(server), start_long(server)]
    before = {worker: worker.cpu_times().user for worker in server.workers()}
    wait_until(lambda: [one for one in before if one.cpu_times().user > before[one] + 0.2])[
        0
    ].kill()

    (failed,) = wait_until(lambda: [job for job in jobs if server.job(job)["state"] == "failed"])
    jobs.remove(failed)
    assert "stopped unexpectedly" in server.job(failed)["detail"]
    assert "ERROR A job failed (peg solve, backtrack): The process" in server.output()
    assert failed not in server.output()
    assert "Retry" in server.http.get(f"/jobs/{failed}").text
    assert server.job(jobs[0])["state"] == "running"
    assert "Cancel" in server.http.post(f"/jobs/{failed}/retry").text


def test_processes_killed_while_idle_are_replaced(new_server):
    server = new_server().start()
    for find, puzzle in ((server.workers, "XXO"), (server.descendants, "OXX")):
        processes = find()
        assert processes
        for process in processes:
            process.kill()
        all_gone(processes)
        assert server.solve("peg", puzzle, goal="any")["status"] == "solved"


def test_a_job_past_its_memory_cap_fails_alone(new_server):
    server = new_server(job_memory_mb=115, warm_up=True).start()
    job = server.finished(server.submit("crossword", "_____\n" * 5))  # it loads a large list
    assert (job["state"], "115 MB" in job["detail"]) == ("failed", True)
    assert server.solve("letterboxed", BOX)["status"] == "solved"


@pytest.mark.parametrize("processes", ["1", pytest.param("2", marks=pytest.mark.thorough)])
def test_kill_9_leaves_no_process_and_a_restart_no_endless_poll(new_server, processes):
    server = new_server("--workers", processes).start()
    link = save(server, SLOTS).headers["location"]
    job_id = start_long(server)
    kill_and_see_all_go(server)

    server = new_server().start()
    assert "PLUSH" in server.http.get(link).text
    assert "interrupted" in server.finished(job_id)["detail"]
    page = server.http.get(f"/jobs/{job_id}").text
    assert "Retry" in page
    assert "hx-trigger" not in page
    wait_until(lambda: "A job failed: This job was interrupted" in server.output())


def test_ctrl_c_stops_everything_in_the_middle_of_a_job(new_server):
    server = new_server().start()
    start_long(server)
    descendants = server.descendants()
    server.stop()
    all_gone(descendants)
    assert "Traceback" not in server.output()


def test_several_server_processes_share_their_jobs_and_die_together(new_server):
    one, other = new_server("--workers", "2").start(), new_server().start()
    assert other.finished(one.submit("letterboxed", BOX))["result"]["status"] == "solved"
    job_id = start_long(other)
    one.http.delete(f"/api/jobs/{job_id}")
    assert other.job(job_id)["state"] == "cancelled"
    start_long(other)  # needs the seat that the cancelled job had
    other.stop()
    start_long(one)
    kill_and_see_all_go(one)


def test_a_busy_port(new_server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refusal_to_start(new_server(port=taken.getsockname()[1]))


def test_a_bad_setting(new_server):
    assert "UNPUZZLE_QUEUE_SIZE" in refusal_to_start(new_server(queue_size="many"))


def test_a_data_folder_that_cannot_be_made(new_server, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be made" in refusal_to_start(new_server(data_dir=tmp_path / "file" / "data"))


def test_a_read_only_data_folder(new_server, tmp_path):
    folder = tmp_path / "locked"
    folder.mkdir(mode=0o555)
    if os.geteuid() == 0:  # permissions do not bind root, but a folder in the file's place does
        (folder / "library.sqlite3").mkdir()
    assert "read-only" in refusal_to_start(new_server(data_dir=folder))


@pytest.mark.parametrize("name", ["library.sqlite3", "jobs.sqlite3"])
def test_a_damaged_database_is_named_and_left_alone(new_server, tmp_path, name):
    (tmp_path / name).write_bytes(b"not a database" * 999)
    assert f"{name} is damaged" in refusal_to_start(new_server(data_dir=tmp_path))
    assert (tmp_path / name).read_bytes() == b"not a database" * 999


def test_damage_deep_in_the_library_gets_a_message(new_server):
    server = new_server().start()
    link = save(server, SLOTS).headers["location"]
    server.stop()
    path = server.data_dir / "library.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff"))
    reply = new_server().start().http.get(link)
    assert reply.status_code == 503
    assert "library.sqlite3 is damaged" in reply.text


def test_a_newer_schema_is_not_touched(new_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "library.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer version" in refusal_to_start(new_server(data_dir=tmp_path))


def test_a_full_folder_refuses_new_puzzles_and_keeps_the_old(new_server):
    server = new_server(data_limit_mb=0.1).start()
    links = []
    while (reply := save(server, number_grid(100, len(links)))).status_code == 303:
        links.append(reply.headers["location"])
        assert len(links) < 15
    assert reply.status_code == 503
    assert "data folder is full" in reply.text
    assert {server.http.get(link).status_code for link in links} == {200}


def test_ctrl_c_is_quiet_while_the_workers_start(new_server):
    server = new_server(warm_up=True).launch()
    wait_until(lambda: len(server.descendants()) > 1)
    descendants = server.descendants()
    server.stop()
    all_gone(descendants)
    assert "Traceback" not in server.output()
