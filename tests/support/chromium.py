"""Find and start Chromium."""

import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
FRUGAL = ["--disable-gpu", "--process-per-site"]


def launch(playwright):
    """The one on PATH, else Playwright's own. The headless shell takes half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *FRUGAL])
