"""Scripts and styles, as browsers and other systems need them."""

import re
import sys

import pytest

from app.release import fingerprint
from tests.support.server import ROOT

AS_ON_A_BAD_WINDOWS = """
import mimetypes, sys
from app.cli import main
for extension in (".js", ".css"):
    mimetypes.add_type("text/plain", extension)
sys.exit(main())
"""


def test_types_do_not_depend_on_the_systems_own(new_server):
    server = new_server(command=[sys.executable, "-c", AS_ON_A_BAD_WINDOWS]).start()
    for file, wanted in [("main.js", "text/javascript"), ("style.css", "text/css")]:
        assert server.http.get(f"/static/{file}").headers["content-type"].startswith(wanted)


def test_a_page_names_files_that_may_be_kept_but_is_not_kept_itself(server):
    page = server.http.get("/crossword/editor")
    assert page.headers["cache-control"] == "no-cache"
    root = f"/static/{fingerprint(ROOT / 'static')}/"
    addresses = re.findall('"(/static/[^"]+)"', page.text)
    assert f"{root}crossword/editor.js" in addresses
    for address in addresses:
        lasting = server.http.get(address)
        assert "immutable" in lasting.headers["cache-control"], address
        plain = server.http.get(address.replace(root, "/static/"))
        assert (plain.content, plain.headers["cache-control"]) == (lasting.content, "no-cache")
    for missing in (f"{root}none.js", "/static/0123456789ab/main.js"):
        reply = server.http.get(missing)
        assert (reply.status_code, reply.headers["cache-control"]) == (404, "no-cache")


def test_no_template_names_a_file_by_its_plain_address():
    """A script that is loaded from both addresses would run twice."""
    plain = re.compile(r"/static/(?![\w./-]+' \| lasting)")
    templates = (ROOT / "templates").rglob("*.*")
    assert [path.name for path in templates if plain.search(path.read_text("utf-8"))] == []


def test_the_fingerprint_follows_names_and_contents(tmp_path):
    (tmp_path / "peg").mkdir()
    script, seen = tmp_path / "peg" / "a.js", []
    for text in ("one", "two", "one"):
        script.write_text(text)
        seen.append(fingerprint(tmp_path))
    script.rename(script.with_name("b.js"))
    assert seen[0] == seen[2]
    assert len({*seen, fingerprint(tmp_path)}) == 3


@pytest.mark.parametrize(
    "trap",
    [
        r"light-dark\(",
        r"text-decoration: line-through [^;]",
        r"(?<!-webkit-user-select: none;) user-select",
        r'\{ content: [^;]* / ""',  # alternative text needs a plain `content` before it
    ],
)
def test_the_styles_avoid_what_older_safari_drops(trap):
    sheets = sorted((ROOT / "static").rglob("*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if re.search(trap, sheet.read_text("utf-8"))] == []
