"""Redraws docs/images and the sample reports of the README and docs/reports.md. It needs Chromium on PATH."""

import argparse
import re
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
    "analyze-report": "analyze examples/triple_buffer.s --arg 16=64 --grid 256",
    "simulate-report": "simulate examples/triple_buffer.s --arg 16=6400 --grid 256 --waits counted",
}
_DEMO_LAUNCH = "--grid 32x19 --arg 24=4096 --arg 28=4096"
# Each command of the README, and the text at which its report is cut.
DEMOS = {
    "demo": (f"analyze examples/tiled_gemm.s {_DEMO_LAUNCH}", r"\n2\. |\n\n  waits "),
    "demo-fix": (
        f"compare examples/tiled_gemm.s examples/tiled_gemm_swizzled.s {_DEMO_LAUNCH}",
        r"\n.* the rest ",
    ),
}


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


def write_reports():
    for name, command in SAMPLES.items():
        publish("reports.md", name, console_block(command), write=True)
    for name, (command, end) in DEMOS.items():
        head, _ = re.split(end, console_block(command), maxsplit=1)
        publish("../README.md", name, f"{head}\n...\n```", write=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--reports", action="store_true", help="only the sample reports, which need no browser"
    )
    only_reports = parser.parse_args().reports
    write_reports()
    if only_reports:
        return
    analysis = waitsim.analyze(ROOT / "examples" / "triple_buffer.s", args={16: 64}, workgroups_per_cu=1)
    with matplotlib.rc_context({"savefig.dpi": 160}):
        save(analysis.plot(), IMAGES / "timeline.png")
    write_atomic(IMAGES / "page.png", screenshot(analysis))
    print(f"wrote timeline.png and page.png in {IMAGES}")


if __name__ == "__main__":
    main()
