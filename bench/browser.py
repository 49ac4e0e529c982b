"""Opens a report in the Chromium on PATH."""

import contextlib
import shutil

from playwright.sync_api import sync_playwright


@contextlib.contextmanager
def chromium():
    path = shutil.which("chromium")
    if path is None:
        raise SystemExit("this needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


def open_page(page, path):
    """Returns once the timeline and the listing are drawn."""
    page.goto(path.as_uri())
    page.wait_for_selector(".scene[data-state=ready]", timeout=120_000)
    return page
