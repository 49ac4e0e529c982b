"""What the files around a capture say of its launch and GPU, and the DataFrames."""

import json
import subprocess
import sys

import pytest

from synthetic_capture import SyntheticWave, write_capture, write_counters, write_csv, write_kernel_trace
from waitsim import WaitsimError, read_capture
from waitsim.traces.dispatches import same_kernel
from waitsim.traces.manifest import MANIFEST_NAME, Manifest, read_manifest
from waitsim.traces.reader import find_captures
from waitsim.traces.records import Dispatch

LAUNCH = "ui_output_agent_77_dispatch_1"
MANIFEST = Manifest(
    "MI300X", "gfx942", "7.1", "kernel", "counted", (256, 1, 1), (4, 2, 1), 0, {16: -3, 8: 0.5}, ("a", "b c")
)


@pytest.fixture
def folder(tmp_path):
    waves = [SyntheticWave(stalls={4: 100}), SyntheticWave(simd=1, begin=1008)]
    return write_capture(tmp_path / "att" / LAUNCH, waves=waves)


def test_the_kernel_trace_and_counter_passes_are_joined_by_dispatch(folder, tmp_path):
    other = {"Dispatch_Id": 2, "Workgroup_Size_X": 512}
    write_kernel_trace(tmp_path / "trace" / "run_kernel_trace.csv", other, {"Grid_Size_X": 600})
    write_counters(tmp_path / "pass_1" / "host" / "1_counter_collection.csv", [("HIT", 3), ("HIT", 4.5)])
    write_counters(tmp_path / "pass_2" / "host" / "2_counter_collection.csv", [("MISS", 2)])
    write_counters(tmp_path / "pass_2" / "host" / "3_counter_collection.csv", [("MISS", 9)], dispatch=2)
    counters = {"HIT": 7.5, "MISS": 2}
    expected = Dispatch(1, "kernel", (64, 2, 1), (10, 3, 1), 4096, 0, 24, 8, 16, 2500, counters)
    assert read_capture(tmp_path).dispatch == expected


def test_a_counter_csv_gives_only_products(folder):
    write_counters(folder.parent / "run_counter_collection.csv", [("SQ_WAVES", 60)])
    launch = read_capture(folder).dispatch
    assert (launch.workgroup, launch.grid, launch.vgprs) == ((128, 1, 1), (30, 1, 1), None)


@pytest.mark.parametrize("column", ["Group_Segment_Size", "Lds_Block_Size"])
def test_other_versions_name_lds_otherwise(folder, column):
    file = write_kernel_trace(folder.parent / "run_kernel_trace.csv")
    file.write_text(file.read_text().replace("LDS_Block_Size", column))
    assert read_capture(folder).dispatch.lds_bytes == 4096


def test_another_kernel_with_the_same_dispatch_is_not_taken(folder):
    write_kernel_trace(folder.parent / "run_kernel_trace.csv", {"Kernel_Name": "fill"})
    capture = read_capture(folder)
    assert capture.dispatch is None
    assert "does not have the traced launch" in capture.notes[0]


def test_another_runs_csv_is_not_taken(tmp_path):
    for run in "ab":
        write_capture(tmp_path / run / LAUNCH)
    write_kernel_trace(tmp_path / "a" / "run_kernel_trace.csv")
    write_kernel_trace(tmp_path / "run_kernel_trace.csv", {"LDS_Block_Size": 0})
    a, b = (ref.read().dispatch for ref in find_captures(tmp_path))
    assert (a.lds_bytes, b) == (4096, None)


def test_two_runs_in_one_folder_are_told_apart_by_the_raw_trace(folder):
    write_kernel_trace(folder.parent / "host" / "11_kernel_trace.csv")
    write_kernel_trace(folder.parent / "host" / "12_kernel_trace.csv", {"LDS_Block_Size": 512})
    capture = read_capture(folder)
    assert capture.dispatch is None
    assert "different sizes in 11_kernel_trace.csv, 12_kernel_trace.csv" in capture.notes[0]
    (folder.parent / "host" / "12_77_shader_engine_0_1.att").touch()
    assert read_capture(folder).dispatch.lds_bytes == 512


def test_a_renamed_folder_takes_what_all_launches_of_its_kernel_share(tmp_path):
    write_capture(tmp_path)
    write_kernel_trace(tmp_path / "kernel_trace.csv", {"Dispatch_Id": 4}, {"Dispatch_Id": 5})
    launch = read_capture(tmp_path).dispatch
    assert (launch.id, launch.duration_ns, launch.workgroup) == (None, None, (64, 2, 1))


def test_rounded_timestamps_cost_only_the_duration(folder):
    write_kernel_trace(folder.parent / "run_kernel_trace.csv", {"Start_Timestamp": "1.43195E+14"})
    launch = read_capture(folder).dispatch
    assert (launch.duration_ns, launch.grid) == (None, (10, 3, 1))


def test_a_damaged_kernel_trace_is_a_note(folder):
    write_kernel_trace(folder.parent / "run_kernel_trace.csv", {"Grid_Size_X": "big"})
    capture = read_capture(folder)
    assert capture.dispatch is None
    assert "run_kernel_trace.csv:2: Grid_Size_X is 'big'" in capture.notes[0]


@pytest.mark.parametrize(
    ("symbol", "name", "same"),
    [
        ("gemm", "gemm.kd", True),
        ("_Z4gemmPf", "gemm(float*)", True),
        ("_ZN2ns12_GLOBAL__N_14gemmILi4EEEvPf", "void ns::(anonymous namespace)::gemm<4>(float*)", True),
        ("_Z9gemm_tailPf", "gemm(float*)", False),
        ("gemm_tail", "gemm", False),
        ("_Z10gemm_largePf", "", False),
    ],
)
def test_kernel_names_match_across_mangling(symbol, name, same):
    assert same_kernel(symbol, name) == same


def test_the_gpu_comes_from_the_agent_that_was_traced(folder):
    columns = ("Node_Id", "Gpu_Id", "Name", "Product_Name")
    agents = [(0, 0, "AMD EPYC", "AMD EPYC"), (1, 5, "gfx90a", "MI210"), (2, 6, "gfx950", "MI355X")]
    write_csv(folder.parent / "run_agent_info.csv", columns, agents)
    assert read_capture(folder).arch is None
    write_csv(folder.parent / "run_agent_info.csv", columns, [*agents, (3, 77, "gfx942", "MI300X")])
    capture = read_capture(folder)
    assert (capture.arch, capture.gpu) == ("gfx942", "MI300X")


def test_the_nearest_manifest_within_the_tree_is_used(folder, tmp_path):
    (tmp_path / MANIFEST_NAME).write_text(MANIFEST.to_json())
    capture = read_capture(tmp_path)
    assert (capture.manifest, capture.arch, capture.gpu) == (MANIFEST, "gfx942", "MI300X")
    assert read_capture(folder.parent).manifest is None
    (folder.parent / MANIFEST_NAME).write_text('{"format_version": 1, "workgroup": "64x4"}')
    assert read_capture(tmp_path).manifest == read_capture(folder).manifest == Manifest(workgroup=(64, 4, 1))


def test_another_kernels_manifest_is_not_used(folder):
    (folder / MANIFEST_NAME).write_text(Manifest(kernel="fill", workgroup=(64, 1, 1)).to_json())
    capture = read_capture(folder)
    assert capture.manifest is None
    assert "another kernel, fill" in capture.notes[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2, "new": 1}, "format_version is 2, and this waitsim reads 1; upgrade"),
        ({"format_version": None}, 'needs "format_version": 1'),
        ({"work_group": 64}, "did you mean 'workgroup'"),
        ({"grid": [4, 0]}, "json:1: grid must be a whole number from 1"),
        ({"lds_bytes": -1}, "lds_bytes must be a whole number, not -1"),
        ({"arch": "mi300x"}, "a target such as"),
        ({"args": {"n": 1}}, "by byte offset"),
    ],
)
def test_a_bad_manifest_is_refused(tmp_path, change, message):
    (tmp_path / MANIFEST_NAME).write_text(json.dumps(json.loads(MANIFEST.to_json()) | change))
    with pytest.raises(WaitsimError, match=message):
        read_manifest(tmp_path / MANIFEST_NAME)


def test_frames(folder):
    write_counters(folder.parent / "run_counter_collection.csv", [("SQ_WAVES", 60)])
    capture = read_capture(folder)
    wait = capture.to_frame().iloc[4]
    assert (wait.text, wait.hits, wait.wave_hits, wait.wave_cycles) == ("s_waitcnt vmcnt(0)", 2, 2, 108)
    assert capture.waves_frame()[["simd", "cycles", "instructions"]].values.tolist() == [
        [0, 128, 7],
        [1, 28, 7],
    ]
    instructions = capture.instructions_frame()
    assert instructions[instructions.opcode == "s_waitcnt"].cycles.tolist() == [4, 104, 4, 4]
    assert capture.instructions_frame(1)[["wave", "row", "issued"]].values.tolist()[0] == [1, 1, 1008]
    assert capture.dispatch_frame()[["workgroup_x", "grid_x", "SQ_WAVES"]].values.tolist() == [[128, 30, 60]]
    with pytest.raises(WaitsimError, match="no wave 2"):
        capture.instructions_frame(2)


def test_frames_without_waves_are_empty_and_keep_their_columns(folder, tmp_path):
    full, bare = read_capture(folder), read_capture(write_capture(tmp_path / "bare", waves=[], columns=8))
    assert bare.to_frame()[["stall_cycles", "wave_cycles"]].isna().all(axis=None)
    for name in ("waves_frame", "instructions_frame", "dispatch_frame"):
        frame = getattr(bare, name)()
        assert frame.empty
        assert list(frame.columns) == list(getattr(full, name)().columns)


def test_reading_does_not_import_pandas(folder):
    script = "import sys, waitsim; waitsim.read_capture(sys.argv[1]); print('pandas' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, folder], text=True) == "False\n"
