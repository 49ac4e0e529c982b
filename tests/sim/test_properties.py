"""What must hold for any kernel, tried on seeded random ones."""

import random

import numpy as np
import pytest

import paper
import waitsim


def random_kernel(rng):
    """Returns the text, and the matrix cycles and the new bytes of one wave's trip."""
    lines, matrix_cycles, loaded = [], 0, 0
    for _ in range(rng.randint(4, 14)):
        kind, repeats = rng.randrange(9), rng.choice((1, 1, 2, 5, 20))
        for _ in range(repeats if kind < 6 else 1):
            choices = (
                "v_add_u32 v1, 0x4000, v1\nglobal_load_dwordx4 v[4:7], v1, s[8:9] nt",
                "v_mfma_f32_16x16x32_f16 a[0:3], v[4:7], v[8:11], a[0:3]",
                f"ds_read_b128 v[8:11], v{rng.choice((2, 3))}",
                "ds_write_b64 v3, v[8:9]",
                rng.choice(("v_exp_f32 v12, v12", "s_add_u32 s4, s4, 1", "s_load_dwordx2 s[6:7], s[0:1], 0")),
                "global_store_dword v2, v12, s[10:11]",
                f"s_waitcnt vmcnt({rng.choice((0, 2, 40))}) lgkmcnt({rng.choice((0, 3, 15))})",
                "s_barrier",
                f"s_setprio {rng.randrange(4)}",
            )
            lines.append(choices[kind])
            loaded += 1024 * (kind == 0)
            matrix_cycles += 16 * (kind == 1)
    start = "v_lshlrev_b32 v1, 4, v0\nv_mov_b32 v2, v1\nv_lshlrev_b32 v3, 6, v0\ns_mov_b32 s20, 0\nloop:\n"
    step = "\ns_add_u32 s20, s20, 1\ns_cmp_lt_u32 s20, 6\ns_cbranch_scc1 loop\ns_endpgm\n"
    return start + "\n".join(lines) + step, 6 * matrix_cycles, 6 * loaded


@pytest.fixture(params=range(40), scope="module")
def case(request):
    rng = random.Random(request.param)
    text, matrix_cycles, loaded = random_kernel(rng)
    waves, resident = rng.choice((1, 2, 4, 8)), rng.choice((1, 2, 3))
    options = {
        "gpu": "gfx950",
        "workgroup": 64 * waves,
        "workgroups_per_cu": resident,
        "memory": rng.choice(("l2", "typical", "hbm")),
    }
    return waitsim.simulate(waitsim.Assembly(text), **options), matrix_cycles, loaded, (text, options)


def test_every_cycle_has_one_cause_and_every_stalled_wait_a_holder(case):
    result = case[0]
    assert min(result.stalls.values()) >= 0
    lives = [each.end - each.begin for each in result.run.timelines]
    stalled = sum(cycles for cause, cycles in result.stalls.items() if cause != "issue")
    assert paper.issue_cycles(result) + stalled == pytest.approx(np.mean(lives))
    assert result.stalls["issue"] == pytest.approx(paper.issue_cycles(result))
    assert result.to_frame().cycles.sum() + 4 + result.stalls["drain"] == pytest.approx(result.cycles)
    assert sum(w.stall_cycles for w in result.waits) == pytest.approx(
        result.stalls["vmcnt"] + result.stalls["lgkmcnt"]
    )
    for wait in result.waits:
        assert sum(each.cycles for each in wait.held_by) == pytest.approx(wait.stall_cycles)


def test_no_counter_leaves_its_range_and_no_wait_ends_early(case):
    run = case[0].run
    code = run.kernel.instructions
    for timeline in run.timelines:
        assert (np.diff(timeline.issued) >= 4).all()
        positions, indices = timeline.program.memory_positions(run.kernel), timeline.program.indices
        in_flight = (timeline.issued[positions] <= timeline.issued[:, None]) & (
            timeline.completed > timeline.issued[:, None]
        )
        for counter, most in (("vmcnt", 63), ("lgkmcnt", 15)):
            counts = in_flight @ np.array(
                [code[i].access.increments.get(counter, 0) for i in indices[positions]], int
            )
            assert (counts <= [getattr(code[i].wait, counter, most) for i in indices]).all()


def test_no_run_beats_the_matrix_pipe_or_the_bandwidth(case):
    result, matrix_cycles, loaded, _ = case
    run, machine, profile = result.run, result.subject.machine, result.subject.profile
    waves = len(run.timelines)
    assert run.makespan_cycles >= -(-waves // 4) * matrix_cycles - 16
    assert run.makespan_cycles >= waves * loaded / machine.l1_bytes_per_cycle
    bytes_per_cycle = machine.hbm_bytes_per_cu_cycle * profile.bandwidth_share
    assert run.makespan_cycles >= waves * loaded / bytes_per_cycle


def test_a_run_repeats_exactly(case):
    text, options = case[3]
    assert waitsim.simulate(waitsim.Assembly(text), **options).to_json() == case[0].to_json()


@pytest.mark.parametrize("seed", range(8))
def test_one_wave_never_gains_from_a_tighter_wait(seed):
    text = random_kernel(random.Random(seed))[0]
    assert paper.simulate(text, waits="conservative").cycles >= paper.simulate(text).cycles
