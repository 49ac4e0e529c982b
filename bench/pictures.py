"""Redraws docs/images and the sample reports of the README and docs/reports.md. It needs Chromium on PATH."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import matplotlib
from browser import chromium, open_page
from doc_table import ROOT, publish

import waitsim
from waitsim.base.files import write_atomic
from waitsim.views.figures import save

IMAGES = ROOT / "docs" / "images"
SAMPLES = {
    "analyze-report": "analyze examples/triple_buffer.s --arg 16=64 --workgroups-per-cu 1",
    "simulate-report": "simulate examples/triple_buffer.s --arg 16=6400 --grid 256 --waits counted",
}
_README_LINES = 16


def console_block(command):
    words = [sys.executable, "-m", "waitsim", *command.split()]
    output = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return f"```console\n$ waitsim {command}\n{output}```"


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
    for name, command in SAMPLES.items():
        publish("reports.md", name, console_block(command), write=True)
    head = console_block(SAMPLES["analyze-report"]).splitlines()[:_README_LINES]
    publish("../README.md", "demo", "\n".join([*head, "...", "```"]), write=True)
    print(f"wrote timeline.png and page.png in {IMAGES}")


if __name__ == "__main__":
    main()
