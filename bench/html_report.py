"""The size and speed of the HTML page, from a thousand to a million instructions and for a real trace."""

import statistics
import tempfile
import time
from pathlib import Path

from browser import chromium, open_page
from doc_table import DATA, ROOT, capture, parser, publish, table

import waitsim

REPEATS = 5
# From the start of navigation to the page's own mark, after its first full frame.
SHOWN_MS = """() => new Promise((done) => {
  const observer = new PerformanceObserver((marks) => done(marks.getEntriesByName("shown")[0].startTime));
  observer.observe({type: "mark", buffered: true});
})"""
# The page draws in an animation frame, so the one that is asked for after the click ends after the drawing.
REDRAW_MS = """async () => {
  await new Promise(requestAnimationFrame);
  document.querySelector('[data-do="whole"]').click();
  return new Promise((done) => requestAnimationFrame((start) => done(performance.now() - start)));
}"""


def cases():
    yield (
        "triple buffer, 8 trips",
        waitsim.simulate(ROOT / "examples" / "triple_buffer.s", args={16: 8}, workgroups_per_cu=1),
    )
    gemm = DATA / "kernels" / "triton_gemm_gfx950_128x128x64_s3_w4_async.s"
    for trips in (300, 3000):
        yield f"Triton GEMM, {trips:,} trips, `--exact`", waitsim.simulate(gemm, trips=trips, exact=True)
    yield "`validate` of `gemm-tensile`", waitsim.validate(capture("gemm-tensile"))


def measure(browser, result, path):
    start = time.perf_counter()
    result.to_html(path)
    writing = time.perf_counter() - start
    page, opening = browser.new_page(offline=True, viewport={"width": 1366, "height": 768}), []
    for _ in range(REPEATS):
        page.goto("about:blank")
        opening.append(open_page(page, path).evaluate(SHOWN_MS) / 1000)
    redrawing = [page.evaluate(REDRAW_MS) for _ in range(REPEATS)]
    page.close()
    return writing, statistics.median(opening), statistics.median(redrawing)


def main():
    args = parser(__doc__).parse_args()
    rows, smallest = [], None
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder) / "report.html"
        for name, result in cases():
            writing, opening, redrawing = measure(browser, result, path)
            smallest = smallest or opening
            drawn = sum(panel.instructions for panel in result._scene().panels)
            size = path.stat().st_size / 1e6
            speeds = f"{writing:.1f} s", f"{opening:.2f} s ({opening / smallest:.1f}x)", f"{redrawing:.0f} ms"
            rows.append((name, f"{drawn:,}", f"{size:.2f} MB", *speeds))
    header = (
        "Page",
        "Instructions drawn",
        "Size",
        "Writing",
        "Opening (against the first)",
        "Redrawing it all",
    )
    publish("reports.md", "html-report", table(header, rows), args.write)


if __name__ == "__main__":
    main()
