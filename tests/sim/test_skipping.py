"""Skipping trips and workgroups changes no answer by more than 3%, whatever happens late in a loop."""

import pytest
from generated_loops import MFMA, bodies, looping
from hypothesis import given, settings
from hypothesis import strategies as st

import waitsim
from support import data_file, kernel_options
from waitsim.validation.inputs import open_subject

TOLERANCE = 0.03
LOAD = "global_load_dword v6, v2, s[8:9]\ns_waitcnt vmcnt(0)\n"
READS = "ds_read_b32 v6, v2\n" * 4 + "s_waitcnt lgkmcnt(0)\n"
CONFLICT_IF = "s_cselect_b32 s21, 5, 0\nv_lshlrev_b32 v2, s21, v1\n" + READS


def loop(body, trips, counter="s20", label="loop"):
    step = f"s_add_u32 {counter}, {counter}, 1\ns_cmp_lt_u32 {counter}, {trips}\ns_cbranch_scc1 {label}\n"
    return f"s_mov_b32 {counter}, 0\n{label}:\n{body}{step}"


# In each, s20 counts the trips, v1 is four times the lane, and s22 starts at 0.
LATE_CHANGES = {
    "conflicts from the middle": loop("s_cmp_ge_u32 s20, 1700\n" + CONFLICT_IF, 3000),
    "conflicts in the last tenth": loop("s_cmp_ge_u32 s20, 2700\n" + CONFLICT_IF, 3000),
    "a short burst of conflicts": loop(
        "s_sub_u32 s23, s20, 1500\ns_cmp_lt_u32 s23, 30\n" + CONFLICT_IF, 3000
    ),
    "conflicts in every other 64 trips": loop("s_bitcmp1_b32 s20, 6\n" + CONFLICT_IF, 3000),
    "conflicts in one trip of 16": loop("s_and_b32 s23, s20, 15\ns_cmp_eq_u32 s23, 15\n" + CONFLICT_IF, 3000),
    "a clamped address": loop("s_min_u32 s21, s20, 900\nv_lshl_add_u32 v2, s21, 10, v1\n" + LOAD, 3000),
    "a clamped pointer": loop(
        "s_add_u32 s22, s22, 1024\ns_min_u32 s22, s22, 0xc8000\nv_add_u32 v2, s22, v1\n" + LOAD, 3000
    ),
    "an address that wraps": loop("s_and_b32 s21, s20, 63\nv_lshl_add_u32 v2, s21, 8, v1\n" + LOAD, 3000),
    "a pointer that starts over": loop(
        "s_add_u32 s22, s22, 256\ns_cmp_eq_u32 s22, 0x5000\ns_cselect_b32 s22, 0, s22\n"
        "v_add_u32 v2, s22, v1\n" + LOAD,
        3000,
    ),
    "a new line in one trip of 32": loop("s_lshl_b32 s21, s20, 2\nv_mov_b32 v2, s21\n" + LOAD, 3000),
    "a load that follows another": loop(
        "v_lshl_add_u32 v2, s20, 8, v1\n" + LOAD + "v_add_u32 v2, 0x2800, v2\n" + LOAD, 2000
    ),
    "lanes that drop out": loop(
        "s_cmp_ge_u32 s20, 1000\ns_cselect_b64 exec, 1, -1\nv_lshlrev_b32 v2, 5, v1\n" + READS, 3000
    ),
    "a scalar table": loop(
        "s_lshl_b32 s21, s20, 6\ns_load_dword s24, s[8:9], s21\ns_waitcnt lgkmcnt(0)\n", 4000
    ),
    "an inner loop that rereads what fits no cache": loop(
        loop("v_lshl_add_u32 v2, s25, 8, v1\n" + LOAD, 600, "s25", "inner"), 20
    ),
    "an inner loop that rereads what fits the L1": loop(
        loop("v_lshl_add_u32 v2, s25, 8, v1\n" + LOAD, 60, "s25", "inner"), 120
    ),
    "an inner loop that changes late in the outer": loop(
        loop("s_cmp_ge_u32 s20, 45\n" + CONFLICT_IF, 50, "s25", "inner"), 60
    ),
}


def assert_near_exact(subject, skips=True):
    exact = subject.run(exact=True)
    for run in subject.run(), subject.run(quick=True):
        assert run.cycles == pytest.approx(exact.cycles, rel=TOLERANCE)
        assert run.makespan_cycles == pytest.approx(exact.makespan_cycles, rel=TOLERANCE)
        assert run.stalls == pytest.approx(exact.stalls, abs=TOLERANCE * exact.cycles)
        assert run.lds_conflict_cycles == pytest.approx(exact.lds_conflict_cycles, rel=TOLERANCE)
        assert run.account.hits == pytest.approx(exact.account.hits)
    assert not skips or run.simulated_instructions < exact.simulated_instructions == exact.instructions
    return run


def subject_of(text, **options):
    defaults = {"gpu": "gfx942", "workgroup": 64, "workgroups_per_cu": 1, "clock": 2000}
    start = "v_lshlrev_b32 v1, 2, v0\ns_mov_b32 s22, 0\n"
    return open_subject(waitsim.Assembly(f"{start}{text}s_endpgm\n"), **defaults | options)


@pytest.mark.parametrize("kind", LATE_CHANGES)
def test_what_changes_late_in_a_loop_is_seen(kind):
    assert_near_exact(subject_of(LATE_CHANGES[kind], workgroup=128))


def test_starved_waves_do_not_beat_the_matrix_pipe():
    path = data_file("cases/skipping/skip_beats_matrix_roofline.s")
    subject = open_subject(path, args={16: 8000}, grid=304, workgroup=1024)
    for quick in (False, True):
        run = subject.run(quick=quick)
        assert 1 <= run.launch_cycles / (4 * 8000 * 32) < 1.01
        assert run.simulated_instructions < run.instructions / 10


def test_younger_workgroups_starve_for_as_long_as_they_would():
    text = loop(f"{MFMA}\n" * 8, 1500)
    run = assert_near_exact(subject_of(text, gpu="gfx950", workgroup=256, workgroups_per_cu=3))
    assert run.account.lifetimes[-1] > 1.4 * run.account.lifetimes[0]


def test_waves_in_different_loops_skip_equally_many_barriers():
    producer = loop("v_lshl_add_u32 v2, s20, 8, v1\n" + LOAD + "s_barrier\n", 3000)
    consumer = loop((f"{MFMA}\n" * 4 + "s_barrier\n") * 2, 1500, label="consume")
    split = "v_readfirstlane_b32 s4, v0\ns_cmp_eq_u32 s4, 0\ns_cbranch_scc0 other\n"
    text = f"{split}{producer}s_endpgm\nother:\n{consumer}"
    assert_near_exact(subject_of(text, gpu="gfx950", workgroup=128))


@settings(max_examples=4)
@given(body=bodies, waves=st.sampled_from((1, 4)), resident=st.sampled_from((1, 2)), streams=st.booleans())
def test_generated_loops_stay_near_exact(body, waves, resident, streams):
    each = 14 if streams else resident
    trips = max(70_000 // (waves * each * sum(repeats for _, repeats in body)), 1)
    options = {"gpu": "gfx950", "workgroup": 64 * waves, "workgroups_per_cu": resident, "clock": 2000}
    assert_near_exact(open_subject(waitsim.Assembly(looping(body, trips)), grid=256 * each, **options), False)


def run_with_nop(name, before_line=None):
    lines = data_file(f"kernels/{name}").read_text().splitlines()
    if before_line:
        lines.insert(before_line - 1, "s_nop 0")
    return open_subject(waitsim.Assembly("\n".join(lines)), **kernel_options(name)).run()


def test_the_noise_covers_nops_that_move_the_clock():
    name = "triton_gemm_gfx942_128x128x64_s1_w4.s"
    plain = run_with_nop(name)
    hottest = plain.account.hits == plain.account.hits.max()
    hot = [op.line for op, is_hot in zip(plain.kernel.instructions, hottest, strict=True) if is_hot]
    delayed = run_with_nop(name, hot[len(hot) // 2] + 1)
    assert 2 <= plain.noise_percent < 5
    assert 100 * abs(delayed.time_us / plain.time_us - 1) < plain.noise_percent


def test_the_noise_covers_a_nop_that_changes_the_rhythm_of_two_workgroups():
    name = "triton_gemm_gfx950_128x128x64_s2_w4_async.s"  # most nops fall into a stall here, and do nothing
    plain = run_with_nop(name)
    delayed = run_with_nop(name, plain.kernel.instructions[181].line)
    assert 3 < 100 * abs(delayed.time_us / plain.time_us - 1) < plain.noise_percent
