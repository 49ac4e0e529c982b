"""Edits and verdicts with waves that end early, with code around an excerpt, and with a guessed size."""

import pytest
from proof_support import Snippet

import waitsim
from oracle.atomics import compiled
from support import data_file

LOAD, STORE = "global_load_dword v3, v1, s[4:5]", "global_store_dword v1, v0, s[4:5]"
DRAIN = "s_waitcnt vmcnt(0) lgkmcnt(0)"
PASTED_LOOP = """.Lloop:
global_load_dword v3, v[8:9], off
global_load_dword v4, v[8:9], off offset:256
s_waitcnt vmcnt(0)
v_add_f32 v5, v5, v3
s_sub_u32 s20, s20, 1
s_cmp_lg_u32 s20, 0
s_cbranch_scc1 .Lloop
"""


def hip(body):
    macros = data_file("cases/rewrite/barrier_aliased_args.hip").read_text().rpartition("K(256)")[0]
    macros += "#define SIZE __builtin_amdgcn_workgroup_size_x()\n"
    macros += '#define KEEP_ORDER asm volatile("" ::: "memory")\n'
    kernel = f'extern "C" __global__ void k(int* p, int* q, int n) {{ {body} }}'
    return waitsim.Assembly(compiled(macros + kernel, "gfx942"))


def test_a_barrier_waits_for_a_wave_that_stores_and_returns():
    kernel = hip(
        "if (__builtin_amdgcn_readfirstlane(TID) == 0) { p[TID] = TID; return; } "
        "SYNC(); q[TID] = p[TID - 64];"
    )
    result = waitsim.relax(kernel, workgroup=128, barriers=True, assume_no_global_sync=True)
    assert (result.verdict, result.text.count("s_barrier")) == ("safe", 1)


@pytest.mark.parametrize(
    ("condition", "is_removable"),
    [
        ("s_cmp_eq_u32 s13, 0", False),  # the first wave
        ("s_cmp_eq_u32 s40, 0", False),  # any waves
        ("s_cmp_eq_u32 s8, 0", True),  # all or none
    ],
)
def test_only_some_waves_ending_keeps_the_barrier(condition, is_removable):
    snippet = Snippet(f"{condition}\ns_cbranch_scc0 .Lstay\n{STORE}\ns_endpgm\n.Lstay:\ns_barrier\n{LOAD}")
    assert [barrier.removable for barrier in snippet.check().barriers] == [is_removable]


def test_a_load_is_not_moved_over_a_barrier_that_waits_for_a_wave_to_end():
    snippet = Snippet(
        f"s_cmp_eq_u32 s13, 0\ns_cbranch_scc0 .Lstay\n{STORE}\ns_endpgm\n.Lstay:\ns_nop 0 ; @to\n"
        f"s_barrier\n{LOAD} ; @load"
    )
    with pytest.raises(waitsim.WaitsimError, match="same bytes"):
        snippet.relax(move={snippet.lines["load"]: snippet.lines["to"]})


@pytest.mark.parametrize(
    "text",
    [
        "s_waitcnt vmcnt(0)\nv_add_f32 v5, v6, v7",
        "global_load_dword v3, v[8:9], off\ns_waitcnt vmcnt(0)",
        f"{DRAIN}\nv_add_f32 v5, v6, v7\nglobal_store_dword v[8:9], v5, off\ns_endpgm",
        "s_barrier\nds_read_b32 v3, v9\ns_waitcnt lgkmcnt(0)\ns_barrier",
        "s_barrier\nds_read_b32 v3, v9\ns_endpgm",
        PASTED_LOOP,
        f"{DRAIN}\n{PASTED_LOOP}",
        f"{PASTED_LOOP}{DRAIN}",
    ],
)
def test_what_the_code_around_an_excerpt_may_need_stays(text):
    result = waitsim.relax(waitsim.Assembly(text), workgroup=256, barriers=True, moves=True, trips=4)
    assert result.text == text


def test_a_wait_at_the_edge_of_pasted_code_is_not_needless():
    text = "s_waitcnt vmcnt(0)\nglobal_load_dword v3, v[8:9], off\ns_waitcnt vmcnt(0)"
    first, last = waitsim.check(waitsim.Assembly(text)).waits
    assert (first.needless, last.needless) == (False, False)
    assert "before this excerpt" in first.kept
    assert "after this excerpt" in last.kept


def test_a_pasted_loop_between_full_waits_is_relaxed():
    assert waitsim.check(waitsim.Assembly(PASTED_LOOP)).waits[0].allowed.vmcnt == 1
    result = waitsim.relax(waitsim.Assembly(f"{DRAIN}\n{PASTED_LOOP}{DRAIN}"), workgroup=64, trips=4)
    assert [change.after for change in result.changes] == ["s_waitcnt vmcnt(1)"]


@pytest.mark.parametrize(
    ("body", "racy_shape"),
    [
        ("__shared__ int s[384]; s[TID] = p[TID]; KEEP_ORDER; p[TID] = s[TID & 255];", 384),
        ("__shared__ int s[260]; s[TID] = p[TID]; KEEP_ORDER; p[TID] = s[TID & 255];", 260),
        ("__shared__ int s[1024]; s[TID] = p[TID]; KEEP_ORDER; p[TID] = s[TID & (SIZE - 1)];", 192),
        (
            '__shared__ int s[2048]; int* flat = s; asm volatile("" : "+s"(flat)); flat[TID] = p[TID]; '
            "KEEP_ORDER; p[TID] = flat[TID + __builtin_amdgcn_workitem_id_y()];",
            "128x2",
        ),
    ],
    ids=["fits 384", "fits 260", "reads its size", "flat address from y"],
)
def test_a_race_at_an_unusual_shape_is_a_doubt(body, racy_shape):
    kernel = hip(body)
    verdicts = [waitsim.check(kernel, workgroup=shape).verdict for shape in (256, racy_shape)]
    guessed = waitsim.check(kernel)
    assert (*verdicts, guessed.verdict) == ("safe", "unsafe", "unknown")
    assert "--workgroup" in guessed.doubts[0].message


@pytest.mark.parametrize("size", ["SIZE", "((unsigned short*)__builtin_amdgcn_dispatch_ptr())[2]"])
def test_a_size_that_only_bounds_the_grid_needs_no_shape(size):
    kernel = hip(
        f"__shared__ int a[256], b[256]; int i = BID * {size} + TID; "
        "if (i < n) a[TID] = p[i], b[TID] = q[i]; "
        "SYNC(); if (i < n) p[i] = a[TID ^ 64] + b[TID ^ 128];"
    )
    assert waitsim.check(kernel).verdict == "safe"


@pytest.mark.parametrize(
    ("lanes", "racy_shape"),
    [("v_cmp_lt_u32 vcc, 31, v0", 16), ("v_bfe_u32 v9, v0, 10, 10\nv_cmp_gt_u32 vcc, 40, v9", "4x64")],
)
def test_a_count_that_relies_on_a_load_which_some_shape_skips_is_a_doubt(lanes, racy_shape):
    snippet = Snippet(
        f"{LOAD}\n{lanes}\ns_and_saveexec_b64 s[20:21], vcc\ns_cbranch_execz .Lskip\n"
        "global_load_dword v4, v1, s[6:7]\n.Lskip:\ns_mov_b64 exec, s[20:21]\n"
        "s_waitcnt vmcnt(1)\nv_mov_b32 v5, v3"
    )
    verdicts = [snippet.check(workgroup=shape).verdict for shape in (256, racy_shape, None)]
    assert verdicts == ["safe", "unsafe", "unknown"]
