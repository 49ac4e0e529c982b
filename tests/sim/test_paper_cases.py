"""Small kernels whose cycles are worked out in the comments."""

import pytest

import paper
from paper import LATENCY, LDS_LATENCY, issue_times, simulate

MFMA = "v_mfma_f32_32x32x16_f16 a[0:15], v[4:7], v[8:11], a[0:15]\n"  # holds the pipe for 32 cycles
SIX_LOADS = "v_lshlrev_b32 v1, 4, v0\n" + "".join(
    f"global_load_dwordx4 v[{4 + 4 * k}:{7 + 4 * k}], v1, s[{8 + 2 * k}:{9 + 2 * k}]\n" for k in range(6)
)


def stream(loads, wait):
    """A loop that reads `loads` new KiB a trip, for as many trips as --trips says."""
    body = "".join(f"global_load_dwordx4 v[4:7], v1, s[8:9] offset:{1024 * k}\n" for k in range(loads))
    step = f"s_add_u32 s8, s8, {1024 * loads}\ns_cmp_lt_u32 s8, s20\ns_cbranch_scc1 loop"
    return f"v_lshlrev_b32 v1, 4, v0\nloop:\n{body}{wait}\n{step}"


def marginal_trip(text, **options):
    return (simulate(text, trips=200, **options).cycles - simulate(text, trips=100, **options).cycles) / 100


@pytest.mark.parametrize(("count", "awaited"), [(0, 6), (3, 3), (5, 1)])
def test_a_wait_ends_when_the_last_load_that_it_covers_returns(count, awaited):
    # The loads issue at 12 to 32 and take the address unit for 16 cycles each, so the k-th returns at
    # 12 + 16k + latency. The wait is offered at 36.
    (wait,) = simulate(SIX_LOADS + f"s_waitcnt vmcnt({count})").waits
    assert wait.stall_cycles == 12 + 16 * awaited + LATENCY - 36
    assert [(each.line, each.cycles) for each in wait.held_by] == [(1 + awaited, wait.stall_cycles)]


def test_the_end_of_a_wave_waits_for_what_no_wait_did():
    result = simulate(SIX_LOADS + "s_waitcnt vmcnt(3)")
    assert result.cycles == 12 + 16 * 6 + LATENCY
    assert result.stalls["drain"] == 3 * 16 - 8


def test_a_latency_bound_stream_takes_one_round_trip_a_trip():
    # 16 in the address unit and the latency; then the wait 4, two SALU 8, 4 for the test, the branch 20.
    assert marginal_trip(stream(1, "s_waitcnt vmcnt(0)")) == 16 + LATENCY + 4 + 8 + 4 + 20


def test_a_bandwidth_bound_stream_takes_its_bytes_over_the_bandwidth():
    assert marginal_trip(stream(4, ""), memory=paper.profile(bytes_per_cycle=8)) == 4096 / 8


def test_bytes_in_flight_bound_a_stream_when_bandwidth_does_not():
    # The pool holds 32 loads, and each stays for its 16 cycles and the latency.
    assert marginal_trip(stream(4, "")) == pytest.approx((16 + LATENCY) * 4 / 32, rel=0.04)


def test_a_load_of_the_lines_just_fetched_hits_the_l1():
    load = "global_load_dwordx4 v[4:7], v1, s[8:9]\ns_waitcnt vmcnt(0)\n"
    first, second = simulate("v_lshlrev_b32 v1, 4, v0\n" + load + load).waits
    assert (first.stall_cycles, second.stall_cycles) == (16 + LATENCY - 4, 16 + 116 - 4)


def test_a_full_vmcnt_holds_the_next_load():
    times = issue_times(simulate("v_lshlrev_b32 v1, 2, v0\n" + "global_load_dword v4, v1, s[8:9]\n" * 64))
    assert times[63] == 12 + 4 * 62
    assert times[64] == 12 + 4 + LATENCY


def test_a_store_counts_on_vmcnt():
    (wait,) = simulate("v_lshlrev_b32 v1, 2, v0\nglobal_store_dword v1, v0, s[8:9]\ns_waitcnt vmcnt(0)").waits
    assert wait.stall_cycles == 200


def test_back_to_back_mfmas_issue_as_the_pipe_frees():
    result = simulate(MFMA * 10)
    assert issue_times(result)[:10] == list(range(0, 320, 32))
    assert result.stalls["matrix"] == 9 * 28


def test_the_older_wave_keeps_the_pipe_unless_the_other_has_priority():
    def ends(text):
        timelines = simulate(text, workgroup=320).run.timelines
        return timelines[0].end, timelines[4].end  # these two share a SIMD

    older, younger = ends(MFMA * 10)
    assert younger - older == 320
    favour_the_last = (
        "v_readfirstlane_b32 s4, v0\ns_cmp_lt_u32 s4, 256\ns_cbranch_scc1 go\ns_setprio 1\ngo:\n"
    )
    older, younger = ends(favour_the_last + MFMA * 10)
    assert younger < older


@pytest.mark.parametrize("instruction", ["v_add_f32 v1, v2, v3", "s_add_u32 s4, s5, s6"])
def test_two_waves_of_a_simd_take_twice_as_long_on_one_unit(instruction):
    result = simulate(f"{instruction}\n" * 100, workgroup=512)
    assert result.cycles_per_workgroup == pytest.approx(2 * 400, abs=20)


def test_valu_runs_under_a_matrix_instruction_from_its_third_turn():
    assert issue_times(simulate(MFMA + "v_add_f32 v1, v2, v3\n" * 6 + MFMA))[:8] == [
        0,
        8,
        12,
        16,
        20,
        24,
        28,
        32,
    ]


@pytest.mark.parametrize(("shift", "ways"), [(2, 1), (3, 2), (7, 32)])
def test_bank_conflicts_cost_a_cycle_for_each_further_dword_of_a_bank(shift, ways):
    # Two phases of 32 lanes on 32 banks. The port needs 4 cycles for the result in any case.
    text = f"v_lshlrev_b32 v1, {shift}, v0\nds_read_b32 v2, v1\ns_waitcnt lgkmcnt(0)"
    result = simulate(text, gpu=paper.machine("gfx942"))
    assert result.lds_conflict_cycles == 2 * (ways - 1)
    assert result.waits[0].stall_cycles == max(2 * ways, 4) + LDS_LATENCY - 4


@pytest.mark.parametrize(("read", "conflicts"), [("b32 v2", 62), ("b64 v[2:3]", 60), ("b128 v[4:7]", 56)])
def test_full_conflicts_match_the_published_counter_values(read, conflicts):
    text = f"v_lshlrev_b32 v1, 7, v0\nds_read_{read}, v1"
    assert simulate(text, gpu=paper.machine("gfx942")).lds_conflict_cycles == conflicts


def test_lanes_that_read_one_dword_or_are_off_do_not_conflict():
    assert simulate("v_mov_b32 v1, 64\nds_read_b32 v2, v1").lds_conflict_cycles == 0
    assert simulate("v_lshlrev_b32 v1, 8, v0\ns_mov_b64 exec, 7\nds_read_b32 v2, v1").lds_conflict_cycles == 2


def test_a_ping_pong_pair_keeps_the_matrix_pipe_busy_only_when_offset():
    # A phase of 8 MFMAs takes 7 x 32 + 4 and a phase of nops 256, and a barrier adds 8. Offset by one
    # barrier, the nops set both phases: 2 x 264 a trip. In step, the two waves' MFMAs queue up.
    def trip(offset):
        start = (
            "v_readfirstlane_b32 s4, v0\ns_cmp_lt_u32 s4, 256\ns_cbranch_scc1 go\ns_barrier\ngo:\n" * offset
        )
        body = "s_nop 15\n" * 4 + "s_barrier\n" + MFMA * 8 + "s_barrier\n"
        short, long = (simulate(start + body * n, workgroup=512).cycles for n in (10, 20))
        return (long - short) / 10

    assert trip(offset=True) == 2 * (256 + 8)
    assert trip(offset=False) == 256 + 8 + 15 * 32 + 4 + 8


def test_waves_that_end_drop_out_of_a_barrier():
    text = "v_readfirstlane_b32 s4, v0\ns_cmp_eq_u32 s4, 0\ns_cbranch_scc1 on\n"
    text += "s_sleep 2\ns_endpgm\non:\ns_barrier"
    assert 100 < simulate(text, workgroup=128).stalls["barrier"] * 2 < 140


def test_a_scalar_load_needs_lgkmcnt_zero_and_hits_after_forty_cycles():
    (wait,) = simulate("s_load_dwordx2 s[4:5], s[0:1], 0\ns_waitcnt lgkmcnt(0)").waits
    assert wait.stall_cycles == 40 - 4
