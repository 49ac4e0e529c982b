"""Loops of unknown length: the ways to pick a ring's slot, and what the proof does when it runs out."""

import pytest
from proof_support import Snippet

from waitsim.sim.proof import analysis

# Tile s20 is read from slot s21 while tile s20 + slots - 1 goes to slot s22.
RING = """
    {prologue}
    s_mov_b32 s20, 0
    s_mov_b32 s21, 0
    s_mov_b32 s22, {last}
    s_mov_b32 s23, 1
    .Lloop:
    s_waitcnt vmcnt({count}) lgkmcnt(0) ; @wait
    s_barrier
    s_lshl_b32 s24, s22, 10
    s_add_u32 m0, s24, s13
    {LOAD}
    v_lshl_add_u32 v3, s21, 10, v2
    ds_read_b32 v4, v3
    s_add_u32 s20, s20, 1
    s_mov_b32 s22, s21
    {step}
    s_cmp_lg_u32 s20, s8
    s_cbranch_scc1 .Lloop
    """


def divided(magic, shift, slots):
    return (
        f"s_mul_hi_u32 s24, s20, {magic}\ns_lshr_b32 s24, s24, {shift}\n"
        f"s_mul_i32 s24, s24, {slots}\ns_sub_u32 s21, s20, s24"
    )


STEPS = {
    "xor": (2, "s_xor_b32 s21, s21, 1"),
    "and 1": (2, "s_and_b32 s21, s20, 1"),
    "and 3": (4, "s_and_b32 s21, s20, 3"),
    "rotation": (3, "s_mov_b32 s24, s23\ns_sub_u32 s23, 3, s23\ns_sub_u32 s23, s23, s21\ns_mov_b32 s21, s24"),
    "select": (6, "s_add_u32 s21, s21, 1\ns_cmp_eq_u32 s21, 6\ns_cselect_b32 s21, 0, s21"),
    "minimum": (5, "s_add_u32 s21, s21, 1\ns_sub_u32 s24, s21, 5\ns_min_u32 s21, s21, s24"),
    "branch": (3, "s_add_u32 s21, s21, 1\ns_cmp_lt_u32 s21, 3\ns_cbranch_scc1 .Lok\ns_mov_b32 s21, 0\n.Lok:"),
    "modulo 3": (3, divided("0xaaaaaaab", 1, 3)),
    "modulo 5": (5, divided("0xcccccccd", 2, 5)),
}


def ring(style, count):
    slots, step = STEPS[style]
    load = "s_add_u32 m0, s13, {}\ns_nop 0\nglobal_load_lds_dword v1, s[4:5]\n"
    prologue = "".join(load.format(1024 * slot) for slot in range(slots - 1))
    return Snippet(RING, prologue=prologue, last=slots - 1, count=count, step=step)


@pytest.mark.parametrize("trips", [None, 100_000])
@pytest.mark.parametrize("style", STEPS)
def test_a_ring_may_keep_all_but_two_slots_in_flight(style, trips):
    slots, args = STEPS[style][0], {16: trips} if trips else None
    drained = ring(style, 0)
    result = drained.check(args=args)
    assert result.verdict == "safe"
    assert drained.at("wait", result.waits).vmcnt.count == slots - 2
    assert ring(style, slots - 1).check(args=args).verdict == "unsafe"


LATE = """
    s_mov_b32 s20, 0
    .Lloop:
    global_load_dword v3, v1, s[4:5]
    s_cmp_eq_u32 s20, 1000
    s_cbranch_scc1 .Luse
    s_waitcnt vmcnt(0)
    .Luse:
    v_mov_b32 v4, v3
    s_add_u32 s20, s20, 1
    s_cmp_lt_u32 s20, s8
    s_cbranch_scc1 .Lloop
    """


@pytest.mark.parametrize(("trips", "verdict"), [(None, "unsafe"), (1000, "safe"), (1001, "unsafe")])
def test_a_fault_on_a_late_trip_is_found_if_that_trip_runs(trips, verdict):
    assert Snippet(LATE).check(args={16: trips} if trips else None).verdict == verdict


PREFETCH = """
    s_cmp_lt_i32 s8, 1
    s_cbranch_scc1 .Lend
    s_mov_b32 s20, 0
    s_mov_b32 m0, s13
    {LOAD}
    .Lloop:
    s_add_u32 s21, s20, 1
    s_cmp_lt_i32 s21, s8
    s_cbranch_scc0 .Llast
    s_and_b32 s22, s21, 1
    s_lshl_b32 s22, s22, 10
    s_add_u32 m0, s22, s13
    {LOAD}
    .Llast:
    s_cmp_lt_i32 {tested}, s8
    s_cbranch_scc1 .Lcounted
    s_waitcnt vmcnt(0)
    .Lcounted:
    s_waitcnt vmcnt(1)
    s_and_b32 s22, s20, 1
    v_lshl_add_u32 v3, s22, 10, v1
    ds_read_b32 v4, v3
    s_waitcnt lgkmcnt(0)
    s_add_u32 s20, s20, 1
    s_cmp_lg_u32 s20, s8
    s_cbranch_scc1 .Lloop
    .Lend:
    """


@pytest.mark.parametrize(("tested", "verdict"), [("s21", "safe"), ("s20", "unsafe")])
def test_the_trip_that_skips_its_prefetch_must_drain(tested, verdict):
    assert Snippet(PREFETCH, tested=tested).check().verdict == verdict


def test_lanes_that_leave_a_loop_one_by_one_keep_their_own_bytes():
    body = """
        v_mov_b32 v3, v1
        s_mov_b64 s[20:21], 0
        .Lloop:
        ds_write_b32 v3, v0
        v_add_u32 v3, {stride}, v3
        v_cmp_le_u32 vcc, s8, v3
        s_or_b64 s[20:21], vcc, s[20:21]
        s_andn2_b64 exec, exec, s[20:21]
        s_cbranch_execnz .Lloop
        """
    assert Snippet(body, stride=1024).check().verdict == "safe"
    assert Snippet(body, stride=512).check().verdict != "safe"


def test_a_spent_budget_gives_unknown_and_loosens_nothing(monkeypatch):
    monkeypatch.setattr(analysis, "_FIRST_STEPS", 100)
    monkeypatch.setattr(analysis, "_MOST_STEPS", 200)
    monkeypatch.setattr(analysis, "_COARSE_STEPS", 100)
    result = ring("modulo 5", 0).check()
    assert result.verdict == "unknown"
    assert "too many paths" in result.doubts[0].message
    assert all(each.allowed == each.written for each in result.waits)


def test_the_coarse_proof_settles_a_ring_and_never_calls_a_race_safe(monkeypatch):
    monkeypatch.setattr(analysis, "_FIRST_STEPS", 100)
    assert ring("rotation", 1).check().verdict == "safe"
    assert ring("rotation", 2).check().verdict == "unsafe"


def test_a_barrier_is_needed_for_a_read_long_before_it():
    body = """
        ds_read_b32 v3, v2
        s_mov_b32 s20, 0
        v_add_u32 v5, 0x400, v1
        .Lloop:
        ds_read_b32 v4, v5
        v_add_u32 v5, 4, v5
        s_add_u32 s20, s20, 1
        s_cmp_lt_u32 s20, 40
        s_cbranch_scc1 .Lloop
        s_barrier
        ds_write_b32 v1, v0
        """
    result = Snippet(body).check()
    assert (result.verdict, [each.needed for each in result.barriers]) == ("safe", [True])
