"""One rule each, as a kernel that obeys it and a twin that does not. Expectations are worked out by hand."""

import pytest
from proof_support import Snippet

PAIRS = {
    "stores count on vmcnt": (
        """
        global_load_dword v3, v1, s[4:5] ; @first
        global_store_dword v1, v0, s[6:7]
        s_waitcnt vmcnt({x})
        v_mov_b32 v4, v3 ; @second
        """,
        *(1, 2, "register-raw"),
    ),
    "buffer_inv is a younger operation": (
        """
        global_load_dword v3, v1, s[4:5] ; @first
        buffer_inv sc1
        s_waitcnt vmcnt({x})
        v_mov_b32 v4, v3 ; @second
        """,
        *(1, 2, "register-raw"),
    ),
    "a flat operation is not a younger operation": (
        """
        global_load_dword v3, v1, s[4:5] ; @first
        flat_store_dword v[6:7], v0
        s_waitcnt vmcnt({x})
        v_mov_b32 v4, v3 ; @second
        """,
        *(0, 1, "register-raw"),
    ),
    "scalar loads return in any order": (
        """
        s_load_dword s20, s[4:5], 0 ; @first
        s_load_dword s21, s[4:5], 4
        s_waitcnt lgkmcnt({x})
        s_mov_b32 s22, s20 ; @second
        """,
        *(0, 1, "register-raw"),
    ),
    "only a load of the same queue may overwrite a destination": (
        """
        global_load_dword v3, v1, s[4:5] ; @first
        {x} ; @second
        """,
        *("global_load_dword v3, v1, s[6:7]", "ds_read_b32 v3, v1", "register-waw"),
    ),
    "a full counter forces the oldest to finish": (
        """
        ds_read_b32 v3, v1 ; @first
        {x}
        v_mov_b32 v5, v3 ; @second
        """,
        *("ds_read_b32 v4, v1\n" * 15, "ds_read_b32 v4, v1\n" * 14, "register-raw"),
    ),
    "a skipped load is not younger": (
        """
        global_load_dword v3, v1, s[4:5] ; @first
        v_cmp_gt_u32 vcc, s8, v0
        s_and_saveexec_b64 s[20:21], vcc
        s_cbranch_execz .Lskip
        global_load_dword v4, v1, s[6:7]
        .Lskip:
        s_or_b64 exec, exec, s[20:21]
        s_waitcnt vmcnt({x})
        v_mov_b32 v5, v3 ; @second
        """,
        *(0, 1, "register-raw"),
    ),
    "one condition tested twice comes out alike": (
        """
        s_cmp_gt_i32 s8, 5
        s_cselect_b64 s[20:21], -1, 0
        s_cbranch_scc0 .La
        global_load_dword v3, v1, s[4:5] ; @first
        .La:
        s_cmp_gt_i32 s8, {x}
        s_cbranch_scc0 .Lb
        s_waitcnt vmcnt(0)
        .Lb:
        s_and_b64 vcc, exec, s[20:21]
        s_cbranch_vccz .Lc
        v_mov_b32 v4, v3 ; @second
        .Lc:
        """,
        *(5, 6, "register-raw"),
    ),
    "a wave waits for its own direct load": (
        """
        s_mov_b32 m0, s13
        {LOAD} ; @first
        s_waitcnt {x}
        ds_read_b32 v3, v1 ; @second
        """,
        *("vmcnt(0)", "lgkmcnt(0)", "lds-raw"),
    ),
    "bytes count, not dwords": (
        """
        ds_write_b16 v1, v0 ; @first
        ds_write_b16 v2, v0 offset:{x} ; @second
        """,
        *(2, 1, "lds-waw"),
    ),
    "a 12-byte direct load leaves every fourth dword": (
        """
        s_lshl_b32 m0, s13, 2
        v_lshlrev_b32 v3, 2, v2
        global_load_lds_dwordx3 v1, s[4:5] ; @first
        ds_read_b32 v4, v3 offset:{x} ; @second
        """,
        *(12, 8, "lds-raw"),
    ),
    "lanes that are off touch nothing": (
        """
        ds_write_b32 v1, v0 ; @first
        v_mov_b32 v3, 0
        v_cmp_gt_u32 vcc, {x}, v0
        s_and_b64 exec, exec, vcc
        ds_read_b32 v4, v3 ; @second
        """,
        *(64, "0x41", "lds-raw"),
    ),
    "a wave that ends has finished its writes": (
        """
        s_cmp_eq_u32 s12, 1
        s_cbranch_scc0 .Lothers
        ds_write_b32 v1, v0 ; @first
        {x}
        s_endpgm
        .Lothers:
        s_barrier
        ds_read_b32 v3, v2 ; @second
        """,
        *("", "s_barrier", "lds-raw"),
    ),
    "waves that may leave early do not hold the others up": (
        """
        v_cmp_gt_u32 vcc, s8, v0
        s_and_b64 exec, exec, vcc
        s_cbranch_execz .Lend
        ds_write_b32 v1, v0 ; @first
        s_waitcnt lgkmcnt({x})
        s_barrier
        ds_read_b32 v3, v2 ; @second
        .Lend:
        """,
        *(0, 1, "lds-raw"),
    ),
    "a flat address in LDS needs both counters": (
        """
        s_mov_b64 s[20:21], src_shared_base
        v_mov_b32 v6, v1
        v_mov_b32 v7, s21
        flat_store_dword v[6:7], v0 ; @first
        s_waitcnt {x}
        s_barrier
        ds_read_b32 v3, v2 ; @second
        """,
        *("vmcnt(0) lgkmcnt(0)", "vmcnt(0)", "lds-raw"),
    ),
    "an unknown base that all waves share cancels": (
        """
        v_add_u32 v3, s8, v1
        v_add_u32 v4, s8, {x}
        ds_write_b32 v3, v0 ; @first
        ds_read_b32 v5, v4 ; @second
        """,
        *("v1", "v2", "lds-raw"),
    ),
    "a consumer's loop keeps step with a producer's": (
        """
        s_mov_b32 s20, 0
        s_cmp_lt_u32 s12, 2
        s_cbranch_scc0 .Lconsumer
        .Lproducer:
        s_and_b32 s21, s20, {x}
        v_lshl_add_u32 v3, s21, 10, v1
        ds_write_b32 v3, v0 ; @first
        s_waitcnt lgkmcnt(0)
        s_barrier
        s_add_u32 s20, s20, 1
        s_cmp_lt_i32 s20, s8
        s_cbranch_scc1 .Lproducer
        s_endpgm
        .Lconsumer:
        s_barrier
        s_and_b32 s21, s20, {x}
        v_xor_b32 v3, 0x200, v1
        v_lshl_add_u32 v3, s21, 10, v3
        ds_read_b32 v4, v3 ; @second
        s_waitcnt lgkmcnt(0)
        s_add_u32 s20, s20, 1
        s_cmp_lt_i32 s20, s8
        s_cbranch_scc1 .Lconsumer
        """,
        *(1, 0, "lds-raw"),
    ),
}


@pytest.mark.parametrize("rule", PAIRS)
def test_rule(rule):
    body, good, bad, kind = PAIRS[rule]
    assert Snippet(body, x=good).check().verdict == "safe"
    twin = Snippet(body, x=bad)
    result = twin.check()
    assert result.verdict == "unsafe"
    assert twin.named(result.hazards) == {(kind, "second", "first")}


WARNINGS = {
    "replicated-store": "v_mov_b32 v3, 0\nds_write_b32 v3, v3",
    "ds-then-direct-load": "ds_read_b32 v3, v1\ns_mov_b32 m0, s13\n{LOAD}",
    "flat-as-global": "flat_load_dword v3, v[6:7]\ns_waitcnt vmcnt(0)\nv_mov_b32 v4, v3",
}


@pytest.mark.parametrize("kind", WARNINGS)
def test_what_compilers_emit_on_purpose_is_only_a_warning(kind):
    result = Snippet(WARNINGS[kind]).check()
    assert (result.verdict, [each.kind for each in result.warnings]) == ("safe", [kind])


DOUBTS = {
    "an unknown opcode": ("v_frobnicate_b32 v3, v1 ; @here", "not-followed"),
    "a jump to an address from memory": ("s_setpc_b64 s[6:7] ; @here", "not-followed"),
    "a barrier that only some waves may reach": (
        """
        v_cmp_gt_u32 vcc, s8, v0
        s_cbranch_vccz .Lskip ; @here
        s_barrier
        .Lskip:
        s_barrier
        """,
        "not-followed",
    ),
    "an address from memory": (
        """
        global_load_dword v3, v1, s[4:5]
        ds_write_b32 v1, v0
        s_waitcnt vmcnt(0)
        ds_read_b32 v4, v3 ; @here
        """,
        "lds-raw",
    ),
    "polling for a flag that comes after the barrier": (
        """
        v_mov_b32 v3, 0
        .Lpoll:
        ds_read_b32 v4, v3
        s_waitcnt lgkmcnt(0)
        v_cmp_eq_u32 vcc, 0, v4
        s_cbranch_vccnz .Lpoll
        s_barrier ; @here
        """,
        "barrier-deadlock",
    ),
}


@pytest.mark.parametrize("case", DOUBTS)
def test_a_doubt_has_its_line(case):
    snippet = Snippet(DOUBTS[case][0])
    result = snippet.check()
    assert result.verdict == "unknown"
    assert [(each.kind, each.line) for each in result.doubts] == [(DOUBTS[case][1], snippet.lines["here"])]


@pytest.mark.parametrize(("mask", "verdict"), [("0x3fc", "safe"), ("0x7fc", "unknown")])
def test_known_bits_confine_an_unknown_address(mask, verdict):
    body = """
        global_load_dword v3, v1, s[4:5]
        ds_write_b32 v1, v0 offset:1024
        s_waitcnt vmcnt(0)
        v_and_b32 v3, {mask}, v3
        ds_read_b32 v4, v3
        """
    assert Snippet(body, mask=mask).check().verdict == verdict


def test_an_address_beyond_the_allocation():
    snippet = Snippet("ds_read_b32 v3, v1 offset:4 ; @read")
    assert snippet.check(lds_bytes=1028).verdict == "safe"
    (hazard,) = snippet.check(lds_bytes=1024).hazards
    assert (hazard.kind, hazard.waves, hazard.lds_bytes) == ("lds-out-of-range", (3,), (1024, 1024))


@pytest.mark.parametrize("spinner", [0, 3])
def test_a_wave_that_never_arrives_is_a_deadlock(spinner):
    body = """
        s_cmp_eq_u32 s12, {spinner}
        s_cbranch_scc0 .Lothers
        .Lspin:
        s_branch .Lspin ; @spin
        .Lothers:
        s_barrier ; @barrier
        """
    snippet = Snippet(body, spinner=spinner)
    assert snippet.named(snippet.check().hazards) == {("barrier-deadlock", "barrier", "spin")}


def test_a_finding_names_the_waves_the_bytes_and_the_fix():
    snippet = Snippet(
        """
        s_cmp_eq_u32 s12, 2
        s_cbranch_scc0 .Lall
        s_mov_b32 m0, s13
        {LOAD}
        global_load_dword v5, v1, s[6:7]
        .Lall:
        s_waitcnt vmcnt(2) ; @wait
        s_barrier
        ds_read_b32 v3, v2
        """
    )
    (hazard,) = snippet.check().hazards
    assert (hazard.waves, hazard.other_waves, hazard.lds_bytes) == ((3,), (2,), (512, 767))
    assert (hazard.fix_line, hazard.fix) == (snippet.lines["wait"], "change this wait to vmcnt(1)")
