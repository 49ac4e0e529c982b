"""The page in Chromium. Any request, dialog or console message fails a test."""

import dataclasses
import re

import pytest
from playwright.sync_api import expect, sync_playwright

import waitsim
from replay_support import LOOP, idle_capture, loop_capture, without_waves, workgroup
from support import program
from synthetic_capture import write_capture
from waitsim.views.colours import CAUSE_COLOURS

GUTTER = 112
PATIENCE_MS = 30_000
SHARE_OF_COLOUR = """(canvas, [colour, left, top, height]) => {
  const copy = new OffscreenCanvas(canvas.width - left, height ?? canvas.height).getContext("2d");
  copy.drawImage(canvas, -left, -top);
  const {data} = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
  const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  let found = 0;
  for (let at = 0; at < data.length; at += 4) found += wanted.every((c, k) => Math.abs(data[at+k] - c) < 50);
  return found / (data.length / 4);
}"""


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium"), args=["--disable-background-networking"]
        )
        context = browser.new_context(viewport={"width": 1280, "height": 1500}, offline=True)
        expect.set_options(timeout=PATIENCE_MS)
        yield context.new_page()
        browser.close()


@pytest.fixture
def show(tab, tmp_path):
    path, noise = tmp_path / "page.html", []
    listeners = {
        "console": lambda message: noise.append(message.text),
        "pageerror": lambda error: noise.append(error.stack),
        "dialog": lambda dialog: (noise.append(dialog.message), dialog.dismiss()),
        "request": lambda request: request.url == path.as_uri() or noise.append(request.url),
    }

    def open_page(result):
        result.to_html(path)
        tab.goto(path.as_uri())
        tab.wait_for_selector(".scene[data-state=ready]")
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert noise == []


def row(page, line):
    return page.locator(".rows .row").filter(has=page.locator(".line", has_text=re.compile(f"^{line}$")))


def marked(page):
    return [int(each) for each in page.locator(".marked .line").all_inner_texts()]


def drawn(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page


def view(page):
    return tuple(
        int(each.replace(",", "")) for each in re.findall("[0-9,]+", drawn(page).inner_text("output"))
    )


def share_of_pixels(canvas, colour, top=0, height=None):
    drawn(canvas.page)
    return canvas.evaluate(SHARE_OF_COLOUR, [colour, GUTTER, top, height])


def point(page, canvas, cycle, y=5):
    box, (start, stop) = canvas.bounding_box(), view(page)
    return box["x"] + GUTTER + (box["width"] - GUTTER) * (cycle - start) / (stop - start), box["y"] + y


def test_the_answer_comes_first_and_the_colours_are_the_stalls(show, ring):
    page = show(ring)
    assert page.inner_text("h1") in " ".join(str(ring).split())
    assert page.locator("figcaption").all_inner_texts() == [f"{mode} waits (predicted)" for mode in ring.runs]
    assert page.locator(".bars .number").all_inner_texts() == [
        f"{each:,.0f}" for each in ring.cycles.values()
    ]
    assert "measured" not in page.inner_text("body")
    _, end = view(page)
    for canvas, run in zip(page.locator("figure canvas").all(), ring.runs.values(), strict=True):
        # Each wave's top line of pixels, which has no text.
        share = sum(share_of_pixels(canvas, CAUSE_COLOURS["vmcnt"], 15 * wave, 1) for wave in range(4)) / 4
        assert share == pytest.approx(run.stalls["vmcnt"] / end, abs=0.02)


def test_the_listing_has_cycles_source_and_loosest_counts(show, ring):
    page, wait = show(ring), max(ring.waits, key=lambda each: each.stall_cycles)
    line, text, loosest, runs, written, _, source = row(page, wait.line).locator("> span").all_text_contents()
    assert (line, text, loosest, runs) == (str(wait.line), "s_waitcnt vmcnt(0)", "no wait", "12")
    assert int(written.replace(",", "")) == pytest.approx(wait.stall_cycles + 12 * 4, abs=0.5)
    assert wait.source.endswith(source) and ".hip:" in source
    page.locator(".costliest button").first.click()
    assert wait.reason in page.inner_text(".selected")


def test_a_click_on_a_wait_marks_its_loads(show, straight):
    page = show(straight)
    canvas = page.locator("figure canvas").last
    assert share_of_pixels(canvas, "#1d4ed8") == 0
    for wait, loads in ((7, [4]), (12, [8, 11]), (5, [9]), (9, [5, 6])):
        row(page, wait).click()
        assert marked(page) == loads
    assert "With conservative waits" not in page.inner_text(".selected")
    assert share_of_pixels(canvas, "#1d4ed8") > 0.02
    row(page, 10).click()  # no wait and no load: only its own issue is marked
    assert marked(page) == [] and 0 < share_of_pixels(canvas, "#1d4ed8") < 0.002
    row(page, 9).click()
    page.keyboard.press("Escape")
    assert marked(page) == [] and share_of_pixels(canvas, "#1d4ed8") == 0


def test_hovering_explains_a_stall_and_a_click_selects_it(show, straight):
    page, track = show(straight), straight._scene().panels[-1].tracks[0]
    canvas, middle = page.locator("figure canvas").last, track.issued[6] - track.stalled[6] / 2
    page.mouse.move(*point(page, canvas, middle, y=30))
    expect(page.locator(".tooltip")).to_contain_text("loads in flight: 3from line 4, 5, 6")
    page.mouse.move(*point(page, canvas, middle))
    expect(page.locator(".tooltip")).to_contain_text(
        f"vmcnt, {track.stalled[6]:,} cycles: waiting for global"
    )
    expect(page.locator(".tooltip")).to_contain_text("line 7: s_waitcnt vmcnt(2)")
    page.mouse.click(*point(page, canvas, middle))
    assert marked(page) == [4]


def test_zooming_by_mouse(show, ring):
    page = show(ring)
    whole, canvas = view(page), page.locator("figure canvas").first
    page.mouse.move(*point(page, canvas, 2000))
    page.mouse.down()
    page.mouse.move(*point(page, canvas, 4000))
    page.mouse.up()
    assert view(page) == pytest.approx((2000, 4000), abs=20)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(page.locator("output")).not_to_contain_text(re.compile("cycles (1,9|2,0)"))
    page.get_by_role("button", name="Whole run").click()
    assert view(page) == whole
    page.get_by_role("button", name="A few trips").click()
    assert view(page) == pytest.approx(ring._scene().close_up, abs=1)


def test_the_keyboard_reaches_the_timeline_and_the_listing(show, straight):
    page = show(straight)

    def tab_to(selector):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    _, end = view(page)
    tab_to(".panels")
    page.keyboard.press("+")
    page.keyboard.press("ArrowRight")
    assert view(page) == pytest.approx((0.35 * end, 0.85 * end), abs=1)
    page.keyboard.type("+" * 12)
    assert view(page)[1] - view(page)[0] == 24
    tab_to(".scroller")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowDown")
    assert marked(page) == [1]
    tab_to(".selected > button")
    page.keyboard.press("Enter")
    start, stop = view(page)
    assert start < straight._scene().panels[-1].tracks[0].issued[1] < stop


def test_a_hazard_is_flagged_at_its_line(show, straight_file):
    straight_file.write_text(straight_file.read_text().replace("vmcnt(0)", "vmcnt(1)"))
    page = show(waitsim.analyze(straight_file, gpu="gfx942", workgroup=64, workgroups_per_cu=1))
    assert page.inner_text("header .verdict") == "unsafe"
    assert row(page, 10).locator(".verdict").inner_text() == "hazard"
    assert row(page, 9).locator(".loosest").inner_text() == "vmcnt(0)"


def test_a_long_listing_is_windowed_and_can_be_searched(show):
    lines = ["v_mov_b32 v1, v0"] * 3000 + ["s_sleep 1 ; needle", "s_endpgm"]
    page = show(waitsim.simulate(waitsim.Assembly("\n".join(lines)), gpu="gfx942", workgroups_per_cu=1))
    assert page.locator(".rows .row").count() < 300
    for query, line in (("Needle", 3001), ("1500", 1500)):
        page.get_by_role("searchbox").fill(query)
        page.keyboard.press("Enter")
        expect(row(page, line)).to_be_in_viewport()
        expect(row(page, line)).to_have_attribute("aria-selected", "true")


def test_users_text_stays_text(show, hostile, hostile_text):
    page = show(hostile)
    assert page.locator("figcaption").first.inner_text() == f"A: {hostile_text.replace('/', '')} (predicted)"
    page.get_by_role("button", name="B", exact=True).click()
    assert row(page, 6).locator(".comment").inner_text() == f" ; {hostile_text}"
    row(page, 9).click()
    assert marked(page) == [6] and "<img src=x" in page.inner_text(".selected")
    assert page.locator("img").count() == 0


def test_several_captures_share_one_page(show, tmp_path, hostile_text):
    name = hostile_text.replace("/", "")
    captures = (
        write_capture(tmp_path / name, LOOP, workgroup(), kernel=hostile_text.replace(" ", "/")),
        without_waves(loop_capture(tmp_path / "sums")),
        loop_capture(tmp_path / "let-go"),
        idle_capture(tmp_path / "idle"),
    )
    result = waitsim.validate(*captures)
    let_go = dataclasses.replace(result[2], subject=None, run=None, recording=None)
    page = show(dataclasses.replace(result, entries=(*result.entries[:2], let_go, result[3])))
    assert page.locator(".captures a").all_inner_texts() == [name, "sums", "let-go"]
    assert "not compared" in page.locator(".captures tr").last.inner_text()
    scene = page.locator(".scene[data-state=ready]:visible")
    assert scene.locator("figcaption").all_inner_texts() == ["measured", "predicted"]
    assert hostile_text.replace(" ", "/") in scene.locator(".conditions").inner_text()
    for link, note, canvases in (("sums", "has no waves", 1), ("let-go", "validate this capture alone", 0)):
        page.get_by_role("link", name=link).click()
        expect(scene.locator(".omission").first).to_contain_text(note)
        assert scene.locator("figure canvas").count() == canvases
    assert page.locator("img").count() == 0


def test_a_narrow_window_needs_no_sideways_scrolling(show, ring):
    page = show(ring)
    page.set_viewport_size({"width": 700, "height": 800})
    try:
        assert drawn(page).evaluate("document.documentElement.scrollWidth") <= 700
        assert drawn(page).locator("figure canvas").first.evaluate("(c) => c.width === c.clientWidth")
    finally:
        page.set_viewport_size({"width": 1280, "height": 1500})
