"""What occupancy.json and realtime.json say of a launch, and what a replay makes of it."""

import json
import math

import pytest

import waitsim
from replay_support import LOOP, loop_capture, workgroup
from support import cli, public_capture
from synthetic_capture import edit_json, occupancy_rows, write_capture, write_json, write_occupancy
from waitsim.sim.target.machine import load_machine
from waitsim.traces.occupancy import WaveLog
from waitsim.traces.reader import read_listing
from waitsim.validation.traced_launch import estimated_workgroups

LDS_TO_40_KB = ("v_mov_b32_e32 v1, 0x9c40", "ds_write_b32 v1, v0", "s_endpgm")


def launches(**engines):
    document = {name.removeprefix("se"): rows for name, rows in engines.items()}
    return [launch.waves for launch in WaveLog(json.dumps(document).encode(), "occupancy.json").launches]


def burst(begin, waves, kernel=1):
    return occupancy_rows([(begin + cu, begin + 50, cu, 0, 0) for cu in range(waves)], kernel)


@pytest.mark.parametrize(
    ("name", "waves", "before", "on_cu", "clock_mhz"),
    [
        ("softmax", 16384, 0, 520, 2036),
        ("gemm-256x256-a", 248, 8, 24, None),  # a later round
        ("gemm-tensile", 140, 4, 16, None),  # its engine falls idle between rounds
        ("mxfp4-skinny-a", 832, 0, 24, None),  # packed rows
        ("loads-b64-1wave", 36, 0, 4, 2095),  # the counter's rate is given as 0
    ],
)
def test_recorded_captures(name, waves, before, on_cu, clock_mhz):
    capture = waitsim.read_capture(public_capture(name))
    assert [launch.waves for launch in capture.launches] == [waves]
    assert all(wave.order.waves_on_cu == on_cu for wave in capture.waves)
    assert capture.waves_frame()["waves_before"].min() == before
    assert capture.clock_mhz == (clock_mhz and pytest.approx(clock_mhz, abs=1))


@pytest.mark.parametrize(
    ("name", "gpu", "waves_per_workgroup", "grid"),
    [
        ("gemm-1024", "mi325x", 8, (256,)),
        ("gemm-128x128", "mi325x", 8, (4096,)),
        ("gemm-tensile", "mi325x", 4, (32, 37)),
        ("loads-b64-1wave", "mi300x", 1, (1216,)),
        ("gemm-blockscale", "mi350x", 4, (1, 112)),
        ("mxfp4-skinny-a", "mi350x", 8, (832,)),
        ("vector-add", "mi350x", 4, (10000,)),
    ],
)
def test_the_estimate_is_near_the_grid_that_the_author_launched(name, gpu, waves_per_workgroup, grid):
    (launch,) = read_listing(public_capture(name)).launches
    estimate = estimated_workgroups(launch, waves_per_workgroup, load_machine(gpu))
    assert estimate == pytest.approx(math.prod(grid), rel=0.03)


def test_an_idle_engine_starts_a_launch_only_if_the_waves_repeat():
    assert launches(se0=burst(0, 8) + burst(100, 8) + burst(200, 8)) == [8, 8, 8]
    assert launches(se0=burst(0, 8) + burst(100, 3)) == [11]
    assert launches(se0=burst(0, 8) + burst(100, 3) + burst(200, 8) + burst(300, 3)) == [11, 11]
    assert launches(se0=burst(0, 4) + burst(100, 4), se1=burst(0, 8)) == [16]
    assert launches(se0=burst(0, 8) + burst(100, 3, kernel=2)) == [8, 3]


@pytest.mark.parametrize(("grid", "count", "waves"), [(None, 2, 4), (32, 2, 4), (64, 1, 8)])
def test_a_stated_grid_tells_a_later_round_from_a_second_launch(grid, count, waves, tmp_path):
    folder = write_occupancy(write_capture(tmp_path, LOOP, [*workgroup(1000), *workgroup(9000)]))
    result = waitsim.validate(folder, grid=grid)
    assert (result.traced.launches, result.waves, result.traced.waves_on_cu) == (count, waves, waves)


def test_dispatch_events_decide_where_there_are_any(tmp_path):
    folder = write_capture(tmp_path, LOOP, [*workgroup(1000), *workgroup(9000), *workgroup(19000)])
    assert waitsim.validate(write_occupancy(folder, [{}])).waves == 12
    result = waitsim.validate(write_occupancy(folder, [{}, {"time": 18000, "thread_dim_x": 64}]))
    assert (result.waves, result.traced.launches, result.setup.workgroup) == (8, 2, (256, 1, 1))
    assert "launch 1 of 2" in str(result)
    assert "of later launches are left out: 4" in " ".join(result.notes)
    assert waitsim.read_capture(folder).waves_frame()["launch"].tolist() == [0] * 8 + [1] * 4


def test_recorded_sizes_act_unless_a_flag_is_given(tmp_path):
    sizes = {"thread_dim_x": 32, "thread_dim_y": 4, "lds_size": 20480, "vgprs": 136}
    folder = write_occupancy(loop_capture(tmp_path), [sizes])
    report = cli("validate", folder, "--gpu", "mi300x", "--json").json
    assert (report["workgroup"], report["lds_bytes"], report["vgprs"]) == ([32, 4, 1], 20480, 136)
    assert report["traced"]["workgroup"] == [32, 4, 1]
    assert not any("counted from the code" in phrase for phrase in report["assumptions"])
    assert cli("validate", folder, "--json").json["lds_bytes"] == 20480
    given = cli("validate", folder, "--workgroup", 256, "--lds-bytes", 512, "--json").json
    assert (given["workgroup"], given["lds_bytes"]) == ([256, 1, 1], 512)
    assert "a workgroup of 32x4" in " ".join(cli("check", folder).out.split())


@pytest.mark.parametrize(
    ("recorded", "stated", "phrase"),
    [
        ({}, {"workgroup": "64x4"}, "a workgroup of 64x4 as stated, though the trace records 256"),
        (
            {"lds_size": 20480},
            {"lds_bytes": 512},
            "512 bytes of LDS as stated, though the trace records 20,480",
        ),
        ({"lds_size": 98304}, {}, "the trace's 98,304 bytes of LDS are not used"),
        ({"vgprs": 9999}, {}, "the trace's 9,999 VGPRs are not used"),
        ({}, {"grid": 300}, "a grid of 300 as stated, though the traced waves suggest about 32"),
        ({"thread_dim_x": 64}, {"grid": 2}, "a grid of 2 as stated"),
        ({"lds_size": 20480}, {"lds_bytes": 20100, "workgroup": 256, "grid": 40}, None),
        ({}, {"grid": 1}, None),
    ],
)
def test_a_launch_that_the_trace_contradicts_is_pointed_out(recorded, stated, phrase, tmp_path):
    folder = write_occupancy(write_capture(tmp_path, LOOP, workgroup(1000)), [recorded])
    text = " ".join(str(waitsim.validate(folder, gpu="mi300x", **stated)).split())
    assert (phrase in text) if phrase else ("as stated" not in text and "not used" not in text)


@pytest.mark.parametrize(("recorded", "used"), [(16384, 40960), (40960, 40960), (512, 40004)])
def test_on_gfx950_the_addresses_tell_how_the_decoder_sized_a_granule(recorded, used, tmp_path):
    folder = write_occupancy(write_capture(tmp_path, LDS_TO_40_KB), [{"lds_size": recorded}])
    assert waitsim.validate(folder, gpu="mi355x").setup.lds_bytes == used
    assert "allocated" not in cli("check", folder, "--gpu", "mi355x").out


def test_workgroup_ids_part_workgroups_that_began_interleaved(tmp_path):
    waves = [*workgroup(1000, slot=0, stall=100), *workgroup(1002, slot=1, stall=900)]
    folder = write_occupancy(write_capture(tmp_path, LOOP, waves), [{}], ids=lambda wave: wave["slot"])
    lives = [group.measured_cycles for group in waitsim.validate(folder).workgroups]
    assert lives == [16 + 5 * 124, 16 + 5 * 924]


def test_an_estimated_grid_is_never_taken_for_the_grid():
    source = public_capture("layernorm")
    result = waitsim.validate(source, gpu="mi350x")
    assert (result.setup.grid, result.subject.launch.workgroups) == (None, 256)
    assert any("about 256 workgroups, estimated" in phrase for phrase in result.setup.assumptions)
    assert "grid of" not in cli("check", source).out
    assert waitsim.validate(source, grid=512).subject.launch.workgroups == 512


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1]",
        '{"0": [[1, 2',
        '{"0": 7}',
        '{"0": [[1, 2]]}',
        '{"0": [["a", 1, 0, 0, 1, 1]]}',
        '{"0": [null]}',
        "{}",
        '{"0": [[1000, 9, 0, 0, 1, 1]], "5": [[1000, 1, 0, 0, 1, 1]]}',  # of another run
        '{"0": [], "occupancy_fields": ["time"]}',
    ],
)
def test_a_damaged_occupancy_file_is_only_a_note(text, tmp_path):
    folder = loop_capture(tmp_path)
    expected = waitsim.validate(folder).predicted_cycles
    (folder / "occupancy.json").write_text(text)
    result = waitsim.validate(folder)
    assert (result.predicted_cycles, result.traced.launches) == (expected, None)
    assert result.notes[0].startswith("occupancy.json is not used: ")


@pytest.mark.parametrize(
    ("pairs", "hertz", "clock_mhz"),
    [
        ([[100, 5000], [21100, 6000]], 100_000_000, 2100),
        ([[100, 5000], [68100, 6000]], 25_000_000, 1700),
        ([[100, 5000], [68100, 6000]], 0, 1700),
        ([[100, 5000], [21100, 5000]], 100_000_000, None),
        ([[100, 0], [21100, 0]], 100_000_000, None),
        ([[100, 5000]], 100_000_000, None),
        ([[100, 5000], [21100, 10**12]], 100_000_000, None),
        ("none", None, None),
    ],
)
def test_the_clock(pairs, hertz, clock_mhz, tmp_path):
    folder = loop_capture(tmp_path)
    write_json(folder / "realtime.json", {"SE0": pairs, "metadata": {"frequency": hertz}})
    capture = waitsim.read_capture(folder)
    assert (capture.clock_mhz, len(capture.notes)) == (clock_mhz, clock_mhz is None)


def test_the_recorded_clock_acts_unless_one_is_given():
    source = public_capture("layernorm")
    assert waitsim.validate(source).run.clock_mhz == pytest.approx(2202, abs=1)
    assert waitsim.validate(source, clock=1000).run.clock_mhz == 1000


@pytest.mark.parametrize(("category", "note"), [(10, "switched out"), (6, "Stitch Incomplete")])
def test_a_context_switch_is_told_from_failed_stitching(category, note, tmp_path):
    folder = loop_capture(tmp_path)
    record = [1000, category, 0, 4, 0]
    edit_json(folder / "se0_sm0_sl0_wv0.json", lambda file: file["wave"]["instructions"].insert(1, record))
    (only,) = waitsim.read_capture(folder).notes
    assert note in only
