"""Workgroups stream through the CUs, and need not be of one length."""

import pytest

import paper
import waitsim
from support import data_file

CUS = 100  # of the paper machine
CAUSAL = data_file("cases/memory/causal.amdgcn")
CAUSAL_ARGS = {44: 524288, 48: 128, 52: 4096}
MFMA = "v_mfma_f32_32x32x16_f16 a[0:15], v[4:7], v[8:11], a[0:15]\n"  # 32 cycles, and 32,768 FLOPs
DESCRIPTOR = """
.amdhsa_kernel k
.amdhsa_kernarg_size 16
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 64
.amdhsa_next_free_sgpr 40
.amdhsa_accum_offset 32
.end_amdhsa_kernel
"""
TRIP_CYCLES = 10 * 32 + 4  # the last MFMA, two scalar instructions and the branch take 36


def simulate(text, **options):
    """The workgroup's id is in s2."""
    source = (
        f'.amdgcn_target "amdgcn-amd-amdhsa--gfx950"\n.type k,@function\nk:\n{text}s_endpgm\n{DESCRIPTOR}'
    )
    defaults = {"gpu": paper.machine(), "memory": paper.profile(), "workgroup": 64, "workgroups_per_cu": 1}
    return waitsim.simulate(waitsim.Assembly(source), **defaults | {"clock": 1000} | options)


def mfma_trips(count):
    """`count` leaves the number of trips, at least 1, in s5."""
    return f"{count}\nloop:\n{MFMA * 10}s_sub_u32 s5, s5, 1\ns_cmp_gt_i32 s5, 0\ns_cbranch_scc1 loop\n"


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(("grid", "rounds"), [(1, 1), (CUS, 1), (CUS + 1, 2), (500 * CUS - 1, 500)])
def test_the_launch_takes_the_rounds_of_the_busiest_cu(grid, rounds, exact):
    result = simulate("s_sleep 4\n" + "s_nop 0\n" * 300, grid=grid, exact=exact)
    assert result.cycles == pytest.approx(256 + 301 * 4)
    assert result.launch_cycles == pytest.approx(rounds * result.cycles)
    assert result.instructions == rounds * 302
    assert (result.simulated_instructions < result.instructions) == (rounds == 500 and not exact)


def test_a_workgroup_takes_the_place_of_the_first_to_end():
    # Two share each SIMD's matrix pipe, and the older one keeps it. In rounds, it would idle at each start.
    result = simulate(
        "s_sleep 10\n" + MFMA * 40, grid=20 * CUS, workgroup=256, workgroups_per_cu=2, exact=True
    )
    assert result.launch_cycles == pytest.approx(640 + 20 * 40 * 32, rel=0.01)


def test_idle_cus_leave_their_bandwidth_to_the_last_round():
    loads = "".join(
        f"v_add_u32 v1, {1 << 20}, v1\nglobal_load_dwordx4 v[4:7], v1, s[8:9] nt\n" for _ in range(32)
    )
    text = (
        "s_load_dwordx2 s[8:9], s[0:1], 0\nv_lshlrev_b32 v1, 4, v0\nv_lshl_add_u32 v1, s2, 10, v1\n" + loads
    )
    one, few_more, two = (
        simulate(text, grid=grid, memory=paper.profile(bytes_per_cycle=1)).launch_cycles
        for grid in (CUS, CUS + 10, 2 * CUS)
    )
    assert two == pytest.approx(2 * one, rel=0.02)
    assert few_more - one < 0.2 * one


def test_the_mean_lifetime_counts_the_cus_that_hold_one_workgroup_fewer():
    alone, few_pairs, pairs = (
        simulate(MFMA * 40, grid=grid, workgroup=256, workgroups_per_cu=min(-(-grid // CUS), 2))
        for grid in (CUS, CUS + 10, 2 * CUS)
    )
    assert few_pairs.launch_cycles == pairs.launch_cycles
    assert few_pairs.cycles == pytest.approx((90 * alone.cycles + 20 * pairs.cycles) / 110)


@pytest.mark.parametrize("grid", [40, 10 * CUS, 200 * CUS])
def test_unequal_workgroups_add_up_to_the_launchs_work(grid):
    result = simulate(mfma_trips("s_and_b32 s5, s2, 31\ns_add_u32 s5, s5, 1"), grid=grid)
    trips = sum(number % 32 + 1 for number in range(grid))
    assert result.loops[0].trips == pytest.approx(trips / grid, rel=0.005)
    assert result.cycles == pytest.approx(TRIP_CYCLES * trips / grid, rel=0.01)
    assert result.tflops == pytest.approx(trips * 10 * 32768 / result.launch_us / 1e6, rel=0.005)
    assert result.launch_cycles >= 0.99 * TRIP_CYCLES * max(trips / CUS, 32)
    assert any("workgroups differ in length" in note for note in result.setup.assumptions)


@pytest.mark.parametrize(("rounds", "is_evened_out"), [(4, False), (40, True)])
def test_slightly_unequal_workgroups_even_out_over_many_rounds(rounds, is_evened_out):
    """40 to 44 trips, by the round's remainder of 5."""
    count = "s_mul_hi_u32 s5, s2, 42949673\ns_mul_hi_u32 s6, s5, 858993460\ns_mul_i32 s6, s6, 5\n"
    result = simulate(mfma_trips(f"{count}s_sub_u32 s5, s5, s6\ns_add_u32 s5, s5, 40"), grid=rounds * CUS)
    trips = sum(40 + number % 5 for number in range(rounds))
    assert result.launch_cycles == pytest.approx(trips * TRIP_CYCLES, rel=0.01)
    assert any("differ in length" in note for note in result.setup.assumptions) != is_evened_out


def test_the_longest_workgroups_first_leave_the_shorter_tail():
    ascending, descending = (
        simulate(mfma_trips(count), grid=3 * CUS)
        for count in ("s_add_u32 s5, s2, 1", "s_sub_u32 s5, 300, s2")
    )
    # In ascending order a CU gets 100, 200 and 300 trips at most. The mean is 451.5.
    assert ascending.launch_cycles == pytest.approx(600 * TRIP_CYCLES, rel=0.03)
    assert 450 * TRIP_CYCLES < descending.launch_cycles < 520 * TRIP_CYCLES
    assert ascending.cycles == pytest.approx(descending.cycles, rel=0.01)


def test_a_grid_that_mostly_exits_early_takes_the_time_of_those_that_work():
    text = "s_cmp_lt_u32 s2, 200\ns_cbranch_scc1 work\ns_endpgm\nwork:\n" + mfma_trips("s_mov_b32 s5, 50")
    result = simulate(text, grid=1000)
    assert result.launch_cycles == pytest.approx(2 * 50 * TRIP_CYCLES, rel=0.02)
    assert result.cycles == pytest.approx(50 * TRIP_CYCLES / 5, rel=0.02)
    assert result.setup.workgroup_id[0] < 200


def test_a_stated_id_stands_for_every_workgroup():
    result = simulate(mfma_trips("s_add_u32 s5, s2, 1"), grid=CUS, workgroup_id=6)
    assert result.loops[0].trips == 7
    assert result.launch_cycles == pytest.approx(7 * TRIP_CYCLES, rel=0.01)


def test_without_a_grid_workgroup_0_stands_only_for_a_launch_that_it_is_typical_of():
    causal = waitsim.simulate(CAUSAL, args=CAUSAL_ARGS)
    assert causal.cycles >= 60_000
    assert causal.setup.workgroup_id == (16, 0, 0)
    assert any("workgroup 16 stands for the launch" in note for note in causal.setup.assumptions)
    guarded = "s_cmp_lt_u32 s2, 3\ns_cbranch_scc1 work\ns_endpgm\nwork:\n" + mfma_trips("s_mov_b32 s5, 50")
    assert simulate(guarded).setup.workgroup_id == (0, 0, 0)


def unknown_loop(label, body, bound="s10"):
    counter = f"s{20 + len(label)}"
    step = f"s_add_u32 {counter}, {counter}, 1\ns_cmp_lt_u32 {counter}, {bound}\ns_cbranch_scc1 {label}\n"
    return f"s_mov_b32 {counter}, 0\n{label}:\n{body}{step}"


LOAD_AND_ADD = "global_load_dword v2, v0, s[8:9]\nv_add_f32 v3, v3, v2\n"
LOAD_AND_EXP = "global_load_dword v2, v0, s[8:9]\nv_exp_f32 v3, v2\n"


@pytest.mark.parametrize(
    ("text", "trips"),
    [
        (unknown_loop("tiles", unknown_loop("dot", MFMA), "s11"), [1, 32]),
        (unknown_loop("dot", MFMA + unknown_loop("lanes", "v_add_u32 v1, 1, v1\n", "s11")), [32, 32]),
        (unknown_loop("main", LOAD_AND_ADD * 8) + unknown_loop("rem", LOAD_AND_ADD), [32, 4]),
        (unknown_loop("rem", LOAD_AND_ADD) + unknown_loop("main", LOAD_AND_ADD * 4), [2, 32]),
        (
            unknown_loop("main", MFMA * 4) + unknown_loop("masked", MFMA * 4 + "v_mov_b32 v1, 0\n" * 4),
            [32, 2],
        ),
        (unknown_loop("sum", LOAD_AND_ADD * 8) + unknown_loop("scale", LOAD_AND_EXP), [32, 32]),
    ],
    ids=["tiles", "slight", "remainder", "leading remainder", "masked", "two passes"],
)
def test_only_a_main_loop_of_unknown_bound_gets_all_the_trips(text, trips):
    result = simulate("s_load_dwordx4 s[8:11], s[0:1], 0\ns_waitcnt lgkmcnt(0)\n" + text)
    assert [loop.trips for loop in result.loops] == trips  # over all entries of a loop


@pytest.mark.parametrize(
    "loop",
    [
        "s_sub_u32 s5, s5, 1\ns_cmp_gt_i32 s5, 0\ns_cbranch_scc1 loop",
        "s_add_u32 s6, s6, 1\ns_cmp_eq_u32 s6, s5\ns_cbranch_scc0 loop",
        "s_add_u32 s7, s7, 1\ns_nop 0\ns_cbranch_scc0 loop",  # ends on the carry
    ],
)
def test_workgroups_of_many_thousand_trips_keep_their_own_lengths(loop):
    text = "s_mul_i32 s5, s2, 1000\ns_add_u32 s5, s5, 1\ns_mov_b32 s6, 0\ns_sub_u32 s7, 0, s5\n"
    result = simulate(f"{text}loop:\n{MFMA * 10}{loop}\n", grid=CUS)
    assert result.launch_cycles == pytest.approx(1000 * (CUS - 1) * TRIP_CYCLES, rel=0.02)
    assert result.cycles == pytest.approx(result.launch_cycles / 2, rel=0.02)
