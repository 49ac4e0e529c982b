"""Real compiler output, as a user would run it."""

import pytest

import paper
import waitsim
from support import cli, data_file, data_index, kernel_options

KERNELS = data_index("kernels/index.json")
DRAINED = "kernels/hip_triple_buffer_gfx950_t256_l2_drained.s"
GEMM = "triton_gemm_gfx950_128x128x64_s3_w4_async.s"


def simulate(name, suffix=".s", **options):
    return waitsim.simulate(
        data_file(f"kernels/{name}").with_suffix(suffix), **kernel_options(name) | options
    )


@pytest.mark.parametrize("name", KERNELS)
def test_each_kernel_does_its_work_with_and_without_arguments(name):
    result, entry = simulate(name), KERNELS[name]
    assert result.stalls["issue"] == pytest.approx(paper.issue_cycles(result))
    assert not result.setup.unknown_opcodes
    assert not any("unknown" in each for each in result.setup.assumptions if "LDS" in each)
    capacity, granule = (163840, 1280) if entry["arch"] == "gfx950" else (65536, 512)
    by_lds = capacity // (-(-entry["lds_bytes"] // granule) * granule)
    by_registers = 4 * min(512 // (-(-entry["vgprs"] // 8) * 8), 8) // entry["waves"]
    assert result.workgroups_per_cu == min(by_lds, by_registers)
    bare = waitsim.simulate(
        data_file(f"kernels/{name}"), kernel=entry["kernel"], trips=4, workgroups_per_cu=1
    )
    assert len(bare.loops) == len(result.loops)
    assert bare.setup.lds_bytes == pytest.approx(entry["lds_bytes"], rel=0.02, abs=16)


@pytest.mark.parametrize("suffix", [".hsaco", ".objdump"])
def test_the_forms_of_one_kernel_agree(suffix):
    options = {"gpu": "gfx950", "workgroups_per_cu": 1}
    assert simulate(GEMM, suffix, **options).cycles == pytest.approx(
        simulate(GEMM, **options).cycles, rel=0.01
    )


def test_only_the_unpadded_transpose_has_bank_conflicts():
    plain, padded = (simulate(f"hip_transpose_gfx942_32_pad{pad}.s") for pad in (0, 1))
    assert (plain.lds_conflict_cycles, padded.lds_conflict_cycles) == (4 * 62, 0)
    assert plain.cycles > padded.cycles


def test_the_compilers_wait_stalls_a_lone_workgroup_and_is_hidden_on_a_full_cu():
    alone = cli("analyze", data_file(DRAINED), "--workgroups-per-cu", 1, "--json").json
    wait = max(alone["waits"], key=lambda each: each["stall_cycles"])
    assert (wait["line"], wait["vmcnt"], wait["loosest_vmcnt"], wait["held_by"][0]["line"]) == (
        135,
        0,
        63,
        131,
    )
    assert wait["stall_cycles"] > alone["cycles"]["written"] / 2
    assert (
        alone["cycles"]["counted"] < 0.7 * alone["cycles"]["written"] <= 0.7 * alone["cycles"]["conservative"]
    )
    by_hand = cli(
        "simulate", data_file(DRAINED), "--workgroups-per-cu", 1, "--set", "135:vmcnt=4", "--json"
    ).json
    assert by_hand["verdict"] == "safe"
    assert by_hand["cycles"] == pytest.approx(alone["cycles"]["written"] - wait["gain_cycles"])
    full = waitsim.analyze(data_file(DRAINED))
    assert full.runs["counted"].cycles_per_workgroup > 0.9 * full.runs["written"].cycles_per_workgroup
    by_hand_percent = 100 * (
        1
        - (by_hand["cycles_per_workgroup"] / by_hand["clock_mhz"])
        / (alone["cycles_per_workgroup"]["written"] / alone["clock_mhz"]["written"])
    )
    assert wait["gain_percent"] == pytest.approx(by_hand_percent)
    # On the full CU a wave ends much sooner, and that saves no time.
    assert full.cycles["counted"] < 0.9 * full.cycles["written"]
    text = " ".join(str(full).split())
    assert "and 0% with 6: on a full CU the other workgroups hide most of the stall" in text
    assert "no wait none" in text
    assert len(str(full).splitlines()) <= 40


def test_a_count_that_races_is_simulated_and_called_unsafe():
    outcome = cli("simulate", data_file(DRAINED), "--set", "135:vmcnt=63", "--set", "116:vmcnt=4")
    assert outcome.status == 0
    assert "Verdict on these waits: unsafe" in outcome.out


def test_analyze_simulate_and_relax_tell_one_story():
    path, options = data_file(DRAINED), {"workgroups_per_cu": 2}
    analysis = waitsim.analyze(path, **options)
    assert analysis.cycles == {
        mode: waitsim.simulate(path, waits=mode, **options).cycles for mode in analysis.cycles
    }
    assert waitsim.relax(path, **options).cycles_after == pytest.approx(analysis.cycles["counted"], rel=0.005)
    fast, usual, slow = (analysis.by_memory[name].written for name in ("l2", "typical", "hbm"))
    assert fast < usual == analysis.cycles["written"] < slow
    assert list(analysis.to_frame().line) == [each.line for each in analysis.waits]


@pytest.mark.parametrize(
    ("name", "args", "tolerance"),
    [
        (GEMM, {32: 64 * 800}, 0.01),
        ("iree_matmul_gfx950_128x128x32_s3_direct.s", {}, 0.02),
        ("triton_attention_gfx950_128x64_d64_s2_w4_async.s", {}, 0.04),
    ],
)
def test_skipping_ahead_stays_close_to_running_every_trip(name, args, tolerance):
    args = kernel_options(name)["args"] | args
    skipped, exact = simulate(name, args=args), simulate(name, args=args, exact=True)
    assert skipped.simulated_instructions < skipped.instructions == exact.simulated_instructions
    assert skipped.cycles == pytest.approx(exact.cycles, rel=tolerance)
    assert skipped.cycles_per_workgroup == pytest.approx(exact.cycles_per_workgroup, rel=2 * tolerance)
    assert exact.stalls["issue"] == pytest.approx(paper.issue_cycles(exact))
    assert skipped.stalls["issue"] == pytest.approx(paper.issue_cycles(skipped))


def test_the_grid_sets_residency_the_workgroup_id_and_the_launch():
    def launch(grid):
        return waitsim.simulate(data_file(DRAINED), grid=grid, trips=8)

    assert launch(None).launch_cycles is None
    small, full, twice, more = launch(300), launch(256 * 60), launch(256 * 120), launch(256 * 61)
    assert (small.workgroups_per_cu, small.setup.workgroup_id, full.workgroups_per_cu) == (2, (150, 0, 0), 6)
    assert full.launch_cycles == pytest.approx(60 * full.cycles_per_workgroup)
    assert twice.launch_cycles == pytest.approx(2 * full.launch_cycles, rel=0.01)
    assert full.launch_cycles < more.launch_cycles < 1.1 * full.launch_cycles
