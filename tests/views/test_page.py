"""The page in Chromium. Any request, dialog or console message fails a test."""

import dataclasses
import re

import pytest
from playwright.sync_api import expect, sync_playwright

import waitsim
from replay_support import LOOP, idle_capture, loop_capture, without_waves, workgroup
from support import ROOT, program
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
        for _ in range(60):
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
    assert row(page, 9).locator(".needs").inner_text() == "vmcnt(0)"


def test_a_race_names_both_instructions_and_the_line_to_fix(show):
    page = show(waitsim.analyze(ROOT / "examples/ping_pong_race.s", workgroups_per_cu=1, trips=4))
    entries = page.locator(".entry:has(.hazard)")
    assert [entry.locator(".jump").all_inner_texts() for entry in entries.all()] == [
        ["37", "39", "40"],
        ["39", "25", "30"],
    ]
    assert "Put s_waitcnt vmcnt(1) before the barrier at line 30." in entries.last.inner_text()
    entries.first.locator(".jump").first.click()
    expect(row(page, 37)).to_be_in_viewport()
    assert marked(page) == [39, 40]
    assert row(page, 40).locator(".needs").inner_text() == "vmcnt(0) lgkmcnt(0)"
    assert not any(page.locator(".rows .loosest:not(.needs)").all_inner_texts())
    assert page.locator(".rows .label").all_inner_texts() == [".Lstart:", ".Lloop:"]


def test_advice_and_source_lines_lead_to_their_instructions(show, ring):
    page, first = show(ring), ring.advice[0]
    assert f"{first.gain_percent:.0f}%" in page.locator(".entry").first.inner_text()
    assert f"{max(ring.utilisation.values()):.0%}" in page.locator(".ranks tr").first.inner_text()
    page.locator(".entry .jump").first.click()
    expect(row(page, first.lines[0])).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Escape")
    page.locator(".ranks .link").first.click()
    assert ring.by_source[0].source in page.inner_text(".selected")


def test_a_comparison_stands_side_by_side_with_its_changes_marked(show, straight_file):
    text = straight_file.read_text().replace("vmcnt(2)", "vmcnt(0)").replace("s_endpgm", "s_nop 3\ns_endpgm")
    page = show(waitsim.compare(straight_file, waitsim.Assembly(f"\n{text}"), gpu="gfx942", workgroup=64))
    assert "Safety was not checked" in page.inner_text("header")
    assert page.locator(".changed .text").all_inner_texts() == ["s_waitcnt vmcnt(2)", "s_waitcnt vmcnt(0)"]
    left, right = (own.bounding_box() for own in page.locator(".changed").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"] + 1
    assert page.locator(".added .text").all_inner_texts() == ["s_nop 3"]
    for selected in ("B 8: s_waitcnt vmcnt(0)", "B 16: s_nop 3"):
        page.get_by_role("button", name="Next change").click()
        assert page.inner_text(".selected h3") == selected


def test_a_disagreement_is_shown_in_both_panels_and_the_trip_is_kept(show, tmp_path):
    page = show(waitsim.validate(loop_capture(tmp_path / "capture", stall=30_000, trips=20)))

    def shown():
        page.get_by_role("button", name="Show in the timeline").click()
        notes = page.locator(".shown").all_inner_texts()
        return [re.match(r"line (\d+), run (\d+) of wave \d: ([\d,]+)", note).groups() for note in notes]

    page.locator(".ranks .link").first.click()
    measured, predicted = shown()
    assert (measured[0], measured[2]) == ("4", "30,004") and predicted[:2] == measured[:2]
    assert int(predicted[2].replace(",", "")) < 20_000
    page.get_by_role("button", name="Whole run").click()
    canvas = page.locator("figure canvas").first
    page.mouse.click(*point(page, canvas, 12.5 * view(page)[1] / 20))
    assert [run[:2] for run in shown()] == [("4", "13")] * 2
    row(page, 3).click()
    assert [run[:2] for run in shown()] == [("3", "13")] * 2


def test_a_click_in_the_timeline_scrolls_its_line_into_view(show, straight):
    page, track = show(straight), straight._scene().panels[-1].tracks[0]
    page.set_viewport_size({"width": 1280, "height": 400})
    try:
        canvas = page.locator("figure canvas").last
        canvas.evaluate("(canvas) => canvas.scrollIntoView({block: 'end'})")
        expect(row(page, 7)).not_to_be_in_viewport()
        page.mouse.click(*point(page, canvas, track.issued[6] - track.stalled[6] / 2))
        expect(row(page, 7)).to_be_in_viewport()
    finally:
        page.set_viewport_size({"width": 1280, "height": 1500})


def test_a_search_counts_its_matches(show, straight):
    page = show(straight)
    page.get_by_role("searchbox").fill("global_load")
    assert page.inner_text(".matches") == "3 matches"
    for key, count in (("Enter", 1), ("Enter", 2), ("Shift+Enter", 1), ("Shift+Enter", 3)):
        page.keyboard.press(key)
        assert page.inner_text(".matches") == f"{count} of 3 matches"


def test_the_dark_theme_follows_the_system_and_reaches_the_timeline(show, ring):
    page, dark_card = show(ring), "#191f27"
    canvas = page.locator("figure canvas").last  # the shortest run, which leaves its right end blank
    assert share_of_pixels(canvas, "#ffffff", 0, 1) > 0.1
    page.emulate_media(color_scheme="dark")
    try:
        expect(page.locator(".theme")).to_have_text("Light theme")
        assert (
            share_of_pixels(canvas, "#ffffff", 0, 1) == 0 and share_of_pixels(canvas, dark_card, 0, 1) > 0.1
        )
        page.locator(".theme").click()
        assert share_of_pixels(canvas, "#ffffff", 0, 1) > 0.1
    finally:
        page.emulate_media(color_scheme="light")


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
