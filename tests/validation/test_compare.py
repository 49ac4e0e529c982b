import pytest

import waitsim
from replay_support import LOOP, idle_capture, loop_capture, workgroup
from support import cli
from synthetic_capture import write_capture

LOADS = "global_load_dword v1, v0, s[0:1]\n{}global_load_dword v2, v0, s[2:3]\ns_waitcnt vmcnt(0)\ns_endpgm\n"


@pytest.fixture
def builds(tmp_path):
    """Two loads together, and one after the other."""
    (tmp_path / "fast.s").write_text(LOADS.format(""))
    (tmp_path / "slow.s").write_text(LOADS.format("s_waitcnt vmcnt(0)\n"))
    return tmp_path / "fast.s", tmp_path / "slow.s"


def test_each_side_is_a_simulation(builds):
    outcome = cli("compare", *builds, "--workgroups-per-cu", 1, "--json")
    report = outcome.json
    for side, file in zip("ab", builds, strict=True):
        assert report[side].items() >= cli("simulate", file, "--workgroups-per-cu", 1, "--json").json.items()
    assert (outcome.status, report["judged_by"], report["faster"]) == (0, "cycles_per_workgroup", "a")
    a, b = (report[side]["cycles_per_workgroup"] for side in "ab")
    assert report["change_percent"] == pytest.approx(100 * (b / a - 1))
    assert not report["work_differs"]
    assert report["a"]["work"]["loaded_bytes"] == 2 * 4 * 256


def test_the_gate(builds):
    change = waitsim.compare(*builds, workgroups_per_cu=1).change_percent
    for files, limit, status in [(builds, change - 1, 1), (builds, change + 1, 0), (builds[::-1], 0, 0)]:
        outcome = cli("compare", *files, "--workgroups-per-cu", 1, "--max-regression", limit)
        assert outcome.status == status
        assert ("FAILED" in outcome.out) == bool(status)
    assert cli("compare", builds[0], builds[0], "--max-regression", 0).status == 0


def test_with_grids_the_launch_is_judged(tmp_path, builds):
    (tmp_path / "half.s").write_text("global_load_dword v1, v0, s[0:1]\ns_waitcnt vmcnt(0)\ns_endpgm\n")
    files = builds[0], tmp_path / "half.s"
    assert "Their work differs" in cli("compare", *files).out
    report = cli("compare", *files, "--grid", 3040, "--b-grid", 6080, "--json").json
    assert (report["judged_by"], report["work_differs"]) == ("launch_cycles", False)
    a, b = (report[side]["launch_us"] for side in "ab")
    assert report["change_percent"] == pytest.approx(100 * (b / a - 1))


def test_other_matrix_instructions_can_do_the_same_work():
    large = waitsim.Assembly("v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], 0\ns_endpgm")
    small = "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], 0\n"
    result = waitsim.compare(large, waitsim.Assembly(2 * small + "s_endpgm"), workgroup=64)
    assert result.work_differences == []
    assert list(result.to_frame().matrix_flops) == [2 * 32 * 32 * 8] * 2
    assert waitsim.compare(large, waitsim.Assembly(small + "s_endpgm")).work_differences == ["matrix_flops"]


def test_captures_are_judged_by_what_was_measured(tmp_path):
    a, b = loop_capture(tmp_path / "a", stall=400), loop_capture(tmp_path / "b", stall=800)
    outcome = cli("compare", a, b, "--max-regression", 50, "--json")
    report = outcome.json
    assert report["a"]["cycles"] == report["b"]["cycles"]
    assert [report[side]["measured"]["cycles"] for side in "ab"] == [2136, 4136]
    assert report["change_percent"] == pytest.approx(100 * (4148 / 2148 - 1))  # the last wave begins 12 later
    assert (outcome.status, report["is_measured"]) == (1, True)
    assert "by measured cycles_per_workgroup" in cli("compare", a, b).out


def test_longer_lives_side_by_side_are_faster_than_short_ones_in_turn(tmp_path):
    in_turn = write_capture(tmp_path / "a", LOOP, workgroup() + workgroup(90_000))
    together = write_capture(tmp_path / "b", LOOP, workgroup(stall=600) + workgroup(1200, 1, stall=600))
    result = waitsim.compare(in_turn, waitsim.read_capture(together))
    assert result.judged_cycles == (2148, (3148 + 200) / 2)
    assert result.faster == "b"


def test_a_capture_against_a_build_is_judged_by_the_model(tmp_path, builds):
    result = waitsim.compare(loop_capture(tmp_path / "a"), builds[0])
    assert result.judged_cycles == (result.a.cycles_per_workgroup, result.b.cycles_per_workgroup)
    assert "the model judges both" in str(result)
    assert "left early" in cli("compare", idle_capture(tmp_path / "idle"), builds[0]).err
