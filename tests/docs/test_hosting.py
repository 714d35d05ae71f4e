"""The service file and the proxy's configuration work, once their paths and ports are ours."""

import shlex
import ssl
import subprocess
import sys
from configparser import ConfigParser
from contextlib import suppress

import httpx
import psutil
import pytest
import trustme

from tests.docs.pages import blocks
from tests.docs.programs import installed, output_of
from tests.support.puzzles import BOX
from tests.support.server import free_port, wait_until

(UNIT,) = (one.text.replace("/opt/unpuzzle", sys.prefix) for one in blocks("ini"))
(SITE,) = (one.text for one in blocks("nginx"))


def test_systemd_accepts_the_service_file(tmp_path):
    (tmp_path / "unpuzzle.service").write_text(UNIT)
    complaints = output_of(installed("systemd-analyze"), "verify", tmp_path / "unpuzzle.service")
    assert "unpuzzle.service" not in complaints


def test_the_service_starts_and_stops_its_own_workers(new_server):
    unit = ConfigParser()
    unit.read_string(UNIT)
    service = unit["Service"]
    assert service["Environment"] == f"UNPUZZLE_DATA_DIR=/var/lib/{service['StateDirectory']}"
    server = new_server()
    server.command = shlex.split(service["ExecStart"])
    assert server.start().solve("peg", "XXO")["status"] == "solved"

    children = server.descendants()
    server.process.terminate()  # the main process alone, as with KillMode=mixed
    server.process.wait(30)
    wait_until(lambda: not any(map(is_alive, children)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def configuration(folder, port, server):
    site = SITE.replace("listen 443", f"listen 127.0.0.1:{port}").replace("/etc/ssl", str(folder))
    site = site.replace("http://127.0.0.1:8000", server.url)
    assert f"listen 127.0.0.1:{port}" in site
    assert server.url in site
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {temporary} {site} }}"
    )


@pytest.fixture
def proxied(server, tmp_path):
    """A client of nginx, which stands in front of the server."""
    authority, port, trust = trustme.CA(), free_port(), ssl.create_default_context()
    authority.configure_trust(trust)
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "puzzles.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "puzzles.key")
    file = tmp_path / "nginx.conf"
    file.write_text(configuration(tmp_path, port, server))
    nginx = subprocess.Popen([installed("nginx"), "-e", "stderr", "-c", file])
    try:
        wait_until(lambda: nginx.poll() is not None or (tmp_path / "pid").exists())
        url = f"https://127.0.0.1:{port}"
        with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=60) as client:
            client.headers["Origin"] = url
            yield client
    finally:
        nginx.terminate()
        nginx.wait()


def test_nginx_passes_on_a_large_post_from_the_sites_own_page(proxied):
    body = f'{{"puzzle": "{BOX}"}}' + " " * 2**20  # past nginx's own limit
    reply = proxied.post(
        "/api/letterboxed/jobs?wait=30", content=body, headers={"Content-Type": "application/json"}
    )
    assert reply.json()["result"]["status"] == "solved"
