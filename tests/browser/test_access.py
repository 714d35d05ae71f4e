import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.actions import button, choose_strategy, go_to_end

PAGES = [
    "/",
    "/letterboxed",
    "/letterboxed?sides=TAE-NIH-OMK-LYS#solve-now",
    "/letterboxed/play?sides=TAE-NIH-OMK-LYS&played=MILES&word=SS0",
    "/letterboxed/play?date=today&hints=6&shown=LOWEST,T______",
    "/letterboxed/play?date=today&played=GRIND,DATES,SLOW",
    "/letterboxed/calendar",
    "/peg?goal=c1#solve-now",
    "/peg/play?played=d2-d4,d5-d3,b4-d4&coach=1",
    "/peg?board=fireplace&objective=memorable#solve-now",
    "/peg/new",
    "/peg/enter",
    "/peg/follow?jumps=f4-d4,e2-e4,d4-f4&patterns=1&step=1&mirror=1",
    "/peg/print?jumps=d2-d4,d5-d3",
    pytest.param("/peg?rows=xxx/xxx/xxx", marks=pytest.mark.thorough),
    "/peg?rows=ooxo",
    "/crossword",
    "/crossword?example=several#solve-now",
    "/crossword/play?example=words",
    "/crossword/play?example=clued",
    "/crossword/worksheet",
    "/crossword/worksheet?example=clued&key=1",
    pytest.param("/crossword/editor?example=starter", marks=pytest.mark.thorough),
    "/crossword/editor?grid=QX_+___+___&pencil=___+CAT&tab=fill&exclude=DOG",
    "/crossword/editor?example=clued",
    pytest.param("/crossword/print?example=words", marks=pytest.mark.thorough),
    "/peg?board=none",
    "/lessons",
    pytest.param("/docs", marks=pytest.mark.thorough),
]
# Only the faults come back: the whole report takes longer to send than to make.
SERIOUS = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html }) => html.slice(0, 120))]);
}"""
# The dark scheme changes colours alone.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


def serious_faults(page):
    page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
    faults = []
    page.evaluate(f"if (!window.axe) {{ {AXE_SCRIPT}\n}}")
    for scheme, rules in RULES.items():
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")  # so no colour is fading
        faults += [(scheme, *fault) for fault in page.evaluate(SERIOUS, rules)]
    for size in ("200%", "100%"):
        page.locator("html").evaluate("(root, size) => root.style.fontSize = size", size)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append(f"with text at {size}, the page scrolls sideways")
    return faults


@pytest.fixture
def narrow_page(new_page):
    return new_page(viewport={"width": 360, "height": 740})


def test_faults_are_noticed_in_each_scheme(narrow_page):
    narrow_page.goto("/")
    narrow_page.locator(".brand img").evaluate("(image) => image.removeAttribute('alt')")
    narrow_page.locator("h1").evaluate("(heading) => heading.style.color = '#222'")
    found = {fault[:2] for fault in serious_faults(narrow_page)}
    assert found == {("light", "image-alt"), ("dark", "color-contrast")}


@pytest.mark.parametrize("path", PAGES)
def test_nothing_serious_on_any_page(narrow_page, path):
    narrow_page.goto(path)
    if path.endswith("#solve-now"):
        go_to_end(narrow_page)
    if "date=today" in path:
        narrow_page.locator(".hints, .finish").wait_for()
    assert serious_faults(narrow_page) == []


def test_nothing_serious_in_a_trace_or_a_comparison(narrow_page):
    narrow_page.goto("/letterboxed?sides=TAE-NIH-OMK-LYS")
    choose_strategy(narrow_page, "greedy", trace=True)
    button(narrow_page, "Solve").click()
    go_to_end(narrow_page)
    assert serious_faults(narrow_page) == []
    button(narrow_page, "Compare").click()
    narrow_page.locator(".comparison").wait_for()
    assert serious_faults(narrow_page) == []
