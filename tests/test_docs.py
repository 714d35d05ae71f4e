import doctest
import re

import pytest

from app.cli import _parser
from app.puzzles.registry import PUZZLES
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def doc(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def examples(page):
    return re.findall("```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run(page):
    for example in examples(page):
        test = doctest.DocTestParser().get_doctest(example, {}, page.name, None, 0)
        failed, attempted = doctest.DocTestRunner().run(test)
        assert attempted > failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_each_setting_is_documented_with_its_default_and_its_help():
    rows = re.findall(r"\| UNPUZZLE_(\w+) \| (.+) \| (.+) \|", doc("settings.md").replace("`", ""))
    documented = {name.lower(): (default, meaning) for name, default, meaning in rows}
    fields = {
        name: one for settings in PUZZLES.settings() for name, one in settings.model_fields.items()
    }
    assert documented.keys() == fields.keys()
    for name, field in fields.items():
        default, meaning = documented[name]
        assert field.default_factory or default == str(field.default)
        assert meaning.startswith(field.description)


@pytest.mark.parametrize("kind", PUZZLES)
def test_each_option_and_flag_is_documented(kind):
    for option in PUZZLES[kind].api_options.model_fields:
        assert f"`{option}`" in doc("api.md")
    for flag in vars(_parser().parse_args([kind, "puzzle"])).keys() - {"command", "input"}:
        assert f"`--{flag.replace('_', '-')}" in doc("using.md")
