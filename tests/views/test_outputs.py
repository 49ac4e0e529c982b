"""--html and --perfetto, and where they refuse to write."""

import json
import os
import subprocess
import sys

import pytest

import waitsim
from replay_support import loop_capture
from support import cli

LAUNCH = ("--gpu", "gfx942", "--workgroup", 64, "--workgroups-per-cu", 1)


@pytest.mark.parametrize("command", ["analyze", "simulate"])
def test_pictures_leave_standard_output_alone(command, straight_file, tmp_path):
    page, trace = tmp_path / "page.html", tmp_path / "trace.json"
    plain = cli(command, straight_file, *LAUNCH, "--json")
    for _ in range(2):  # a picture may replace an older one
        drawn = cli(command, straight_file, *LAUNCH, "--json", "--html", page, "--perfetto", trace)
        assert (drawn.status, drawn.out, drawn.err) == (0, plain.out, f"wrote {page}\nwrote {trace}\n")
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")
    assert json.loads(trace.read_text())["traceEvents"]


def test_a_failed_gate_still_leaves_its_page(tmp_path):
    a, b = loop_capture(tmp_path / "a", stall=40), loop_capture(tmp_path / "b", stall=9000)
    assert cli("compare", a, b, "--max-regression", 1, "--html", tmp_path / "c.html").status == 1
    assert "more time than A" in (tmp_path / "c.html").read_text(encoding="utf-8")
    assert cli("validate", a, b, "--max-error", 1, "--html", tmp_path / "v.html").status == 1
    assert ">failed<" in (tmp_path / "v.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("words", [["analyze"], ["simulate"], ["validate"], ["compare", "absent"]])
@pytest.mark.parametrize(
    ("output", "cause"),
    [("no/page.html", "folder does not exist"), (".", "is a folder"), ("", "is a folder")],
)
def test_a_bad_path_is_refused_before_the_input_is_read(words, output, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = cli(*words, "absent", "--html", output)
    assert outcome.status == 2 and cause in outcome.err


def test_no_input_is_overwritten(straight_file, tmp_path):
    capture, triton, link = loop_capture(tmp_path / "capture"), tmp_path / "k.json", tmp_path / "link.html"
    triton.write_text('{"shared": 256, "num_warps": 1}')
    link.symlink_to(straight_file)
    profile = tmp_path / "memory.toml"
    profile.write_text("# not read before the refusal")
    before = {each: each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()}
    for words in (
        ("analyze", straight_file, "--html", straight_file),
        ("analyze", straight_file, "--html", link),
        ("analyze", straight_file, "--perfetto", triton),
        ("simulate", straight_file, "--memory", profile, "--perfetto", profile),
        ("analyze", capture, "--perfetto", capture / "code.json"),
        ("compare", capture, straight_file, "--html", straight_file),
        ("validate", capture, "--kernel-file", straight_file, "--html", straight_file),
    ):
        outcome = cli(*words)
        assert outcome.status == 2 and "would overwrite" in outcome.err, words
    result = waitsim.simulate(straight_file, gpu="gfx942", workgroups_per_cu=1)
    for write in (result.to_html, result.to_perfetto):
        with pytest.raises(waitsim.WaitsimError, match="would overwrite"):
            write(link)
    assert {each: each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()} == before


def test_a_file_name_that_is_not_utf8_can_be_drawn(straight_file, tmp_path):
    path = straight_file.rename(tmp_path / os.fsdecode(b"caf\xe9.s"))
    result = waitsim.compare(path, path, gpu="gfx942", workgroups_per_cu=1)
    result.to_html(tmp_path / "page.html")
    result.plot().savefig(tmp_path / "plot.png")
    assert "A: caf" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_two_pictures_cannot_share_a_file(straight_file, tmp_path):
    outcome = cli("analyze", straight_file, "--html", tmp_path / "x", "--perfetto", tmp_path / "x")
    assert outcome.status == 2 and "two outputs" in outcome.err


def test_a_page_needs_neither_matplotlib_nor_pandas(straight_file, tmp_path):
    words = ["analyze", str(straight_file), *map(str, LAUNCH), "--html", str(tmp_path / "page.html")]
    script = f"import sys; from waitsim.cli.main import main; main({words!r}); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "waitsim.views.timeline.page" in modules and not {"matplotlib", "pandas"} & set(modules)
