"""Scripts and styles as other systems need them."""

import re
import sys

import pytest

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
