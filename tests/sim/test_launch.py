"""Where a settled launch's workgroup shape comes from."""

import pytest

from synthetic_capture import write_capture, write_counters, write_kernel_trace
from waitsim import Assembly, emit
from waitsim.traces.manifest import MANIFEST_NAME, Manifest
from waitsim.validation.listings import open_code


def origin(source, **options):
    return open_code(source, {"gpu": "gfx942", **options}).launch.workgroup_origin


def test_a_shape_is_guessed_unless_it_is_stated_or_required():
    bare = Assembly("s_endpgm\n")
    assert (origin(bare), origin(bare, workgroup="16x4")) == ("guessed", "stated")
    compiled = emit("reduction", gpu="gfx942")
    assert origin(compiled) == origin(compiled, workgroup=compiled.workgroup) == "required"


@pytest.mark.parametrize(
    ("beside", "expected"),
    [("nothing", "guessed"), ("counters", "guessed"), ("kernel trace", "stated"), ("manifest", "stated")],
)
def test_a_capture_states_a_shape_only_if_it_records_each_dimension(tmp_path, beside, expected):
    folder = write_capture(tmp_path / "ui_output_agent_77_dispatch_1")
    if beside != "nothing":
        write_counters(tmp_path / "run_counter_collection.csv", [("SQ_WAVES", 60)])
    if beside == "kernel trace":
        write_kernel_trace(tmp_path / "run_kernel_trace.csv")
    if beside == "manifest":
        (folder / MANIFEST_NAME).write_text(Manifest(workgroup=(64, 2, 1)).to_json())
    assert (origin(folder), origin(folder, workgroup=128)) == (expected, "stated")
