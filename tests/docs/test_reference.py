"""The manual leaves out no setting, option or format, and names nothing that is not there."""

import re
from importlib import import_module
from urllib.parse import parse_qs, urlsplit

import pytest

from app.cli import _parser
from app.puzzles.peg.walkthrough import FollowState
from app.puzzles.registry import PUZZLES
from app.web.openapi.document import describe
from solvers import crossword, letterboxed, peg
from tests.docs.pages import PAGES, SPANS, doc, in_backticks, prose, section, table
from tests.support.openapi import Description
from tests.support.server import ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def listed(text, first_heading, row):
    """What a table lists in its first row, which holds for all, and in a later one."""
    rows = table(text, first_heading)
    return set(in_backticks(rows[0][1] + rows[row][1]))


def parameters(kind):
    state = FollowState if kind == "peg" else import_module(f"app.puzzles.{kind}.state").State
    return {field.alias or name for name, field in state.model_fields.items()}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")([^)#:"]*)(?:#([^)]+))?[)"]', prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.*)", prose(target).lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_the_files_that_it_names_exist():
    in_the_checkout = re.compile(r"(app|benchmarks|solvers|static|templates|tests|tools)/[\w./]*")
    paths = list(filter(in_the_checkout.fullmatch, SPANS))
    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("name", ["using.md", "teaching.md"])
def test_the_buttons_that_it_names_exist(name):
    sources = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "app").rglob("*.py")]
    wording = "".join(path.read_text("utf-8") for path in sources)
    labels = re.findall(r"\*\*(.+?)\*\*", doc(name))
    assert labels
    assert [label for label in labels if label not in wording] == []


def test_the_python_names_are_public():
    for _, *cells in table(section("programming.md", "Python"), "To"):
        for package, cell in zip((letterboxed, peg, crossword), cells, strict=True):
            assert {name.partition(".")[0] for name in in_backticks(cell)} <= set(package.__all__)


def test_each_setting_is_documented_with_its_default_and_its_help():
    rows = table(section("hosting.md", "Settings").replace("`", ""), "Variable")
    documented = {name.removeprefix("UNPUZZLE_").lower(): rest for name, *rest in rows}
    fields = {
        name: one for settings in PUZZLES.settings() for name, one in settings.model_fields.items()
    }
    assert documented.keys() == fields.keys()
    for name, field in fields.items():
        default, meaning = documented[name]
        assert field.default_factory or default == str(field.default)
        assert meaning.startswith(field.description)


@pytest.mark.parametrize(("row", "kind"), list(enumerate(PUZZLES, 1)))
def test_each_option_and_flag_is_documented(row, kind):
    options = PUZZLES[kind].api_options.model_fields.keys()
    assert listed(doc("programming.md"), "Puzzle", row) == options
    flags = vars(_parser().parse_args([kind, "puzzle"])).keys() - {"command", "input"}
    assert listed(doc("using.md"), "Command", row) == {f"--{f.replace('_', '-')}" for f in flags}


@pytest.mark.parametrize("kind", PUZZLES)
def test_each_parameter_of_a_link_is_documented_and_the_examples_use_no_other(kind):
    spans = in_backticks(section("programming.md", "Links"))
    assert parameters(kind) <= set(spans)
    links = [urlsplit(span) for span in spans if span.startswith(f"/{kind}")]
    assert set() < {name for link in links for name in parse_qs(link.query)} <= parameters(kind)


def test_each_crossword_format_is_documented():
    rows = table(section("using.md", "Crossword files"), "Key")
    assert {key for keys, _ in rows for key in in_backticks(keys)} == crossword.FORMATS.keys()


def test_the_routes_and_errors_are_those_that_the_api_describes():
    routes = Description(describe(PUZZLES, PUZZLES.apis())).routes
    http = section("programming.md", "HTTP")
    requests = [request.strip("`").split() for request, _ in table(http, "Request")]
    assert routes.keys() == {
        (verb, path.replace("{puzzle}", kind)) for verb, path in requests for kind in PUZZLES
    }
    errors = {status for statuses, _ in table(http, "Status") for status in statuses.split(", ")}
    described = {status for route in routes.values() for status in route["responses"]}
    assert described == {"200", "202", *errors} - {"405"}  # which belongs to no route
