"""Draws the pictures in docs/images from examples/triple_buffer.s. The page's needs Chromium on PATH."""

import argparse
import tempfile
from pathlib import Path

import matplotlib
from browser import chromium, open_page
from doc_table import ROOT

import waitsim
from waitsim.base.files import write_atomic
from waitsim.views.figures import save

IMAGES = ROOT / "docs" / "images"


def screenshot(analysis):
    """With the costliest wait selected, and zoomed to it."""
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder) / "report.html"
        analysis.to_html(path)
        page = open_page(browser.new_page(offline=True, viewport={"width": 1366, "height": 660}), path)
        page.locator(".costliest button").first.click()
        page.get_by_role("button", name="Show in the timeline").click()
        page.mouse.move(0, 0)
        return page.screenshot(full_page=True)


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    analysis = waitsim.analyze(ROOT / "examples" / "triple_buffer.s", args={16: 64}, workgroups_per_cu=1)
    with matplotlib.rc_context({"savefig.dpi": 160}):
        save(analysis.plot(), IMAGES / "timeline.png")
    write_atomic(IMAGES / "page.png", screenshot(analysis))
    print(f"wrote timeline.png and page.png in {IMAGES}")


if __name__ == "__main__":
    main()
