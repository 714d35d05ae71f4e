"""Take the README's pictures of the three boards: `python -m tools.draw_boards`."""

import shutil
from pathlib import Path

from playwright.sync_api import FloatRect, Page, sync_playwright

from benchmarks.serving import ROOT, serving

FOLDER = ROOT / "docs" / "pictures"
_OPENING = "b4-d4,c6-c4,a5-c5,a3-a5,d5-b5,f5-d5,a5-c5,e7-e5,c7-e7,e4-e6,e7-e5,e2-e4"
LINKS = {  # a step past the end shows the last one
    "letterboxed": "/letterboxed?sides=TAE-NIH-OMK-LYS&step=99",
    "peg": f"/peg/follow?board=english&jumps={_OPENING}&step=11",
    "crossword": "/crossword?example=words&step=99",
}
_MARGIN = 12
_ONLY_THE_BOARD = "body { visibility: hidden } .board { visibility: visible }"


def _square_in(box: FloatRect) -> FloatRect:
    """Each of these boards is square, and stands in the middle of its element."""
    side = min(box["width"], box["height"]) + 2 * _MARGIN
    left, top = box["x"] + (box["width"] - side) / 2, box["y"] + (box["height"] - side) / 2
    return {"x": left, "y": top, "width": side, "height": side}


def draw(page: Page, link: str, path: Path) -> None:
    page.goto(link, wait_until="networkidle")
    box = page.locator(".board").bounding_box()
    assert box is not None
    page.screenshot(path=path, clip=_square_in(box), style=_ONLY_THE_BOARD)


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell")  # or else Playwright's own
        page = playwright.chromium.launch(executable_path=chromium).new_page(
            base_url=f"http://127.0.0.1:{server.port}",
            viewport={"width": 1280, "height": 800},
            reduced_motion="reduce",
            bypass_csp=True,  # for the style that hides the rest of the page
        )
        for name, link in LINKS.items():
            draw(page, link, FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
