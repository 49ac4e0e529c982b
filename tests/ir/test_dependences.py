"""Register dependences, which instructions may swap, and reaching definitions."""

import pytest

from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.dependences import ENTRY, Dependence, dependences, may_swap, reaching_definitions
from waitsim.sim.ir.records import register_name


def pair(text):
    return [decode(part, "gfx942") for part in text.split(" ; ")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("v_mov_b32 v1, 0 ; v_add_f32 v2, v1, v3", {"RAW": "v1"}),
        ("v_add_f32 v2, v1, v3 ; v_mov_b32 v1, 0", {"WAR": "v1"}),
        ("ds_read_b64 v[2:3], v0 ; v_mov_b32 v3, 0", {"WAW": "v3"}),
        ("v_fmac_f32 v1, v2, v3 ; v_fmac_f32 v1, v4, v5", {"RAW": "v1", "WAR": "v1", "WAW": "v1"}),
        ("v_mfma_f32_4x4x1_16b_f32 a[0:3], v4, v5, a[0:3] ; global_load_dword v5, v0, s[0:1]", {"WAR": "v5"}),
        ("s_mov_b64 exec, -1 ; v_mov_b32 v1, 0", {"RAW": "exec_lo exec_hi"}),
        ("ds_read_b32 v1, v0 ; v_cmpx_lt_u32 s[2:3], v2, v3", {"WAR": "exec_lo exec_hi"}),
        ("s_mov_b32 m0, s4 ; global_load_lds_dword v0, s[0:1]", {"RAW": "m0"}),
        ("v_cmp_lt_u32 v0, v1 ; v_cndmask_b32 v2, v3, v4", {"RAW": "vcc_lo vcc_hi"}),
        ("s_cselect_b32 s2, 1, 0 ; s_add_u32 s3, s4, 1", {"WAR": "scc"}),
        ("s_cmp_eq_u32 s2, 0 ; s_lshl_b32 s3, s4, 1", {"WAW": "scc"}),
        ("s_cmp_eq_u32 s2, 0 ; s_mov_b32 s3, s2", {}),
        ("s_mov_b64 exec, -1 ; v_readlane_b32 s2, v1, 0", {}),
        ("global_load_dword v1, v0, s[0:1] ; v_add_u32 v2, v0, v3", {}),
    ],
)
def test_dependences_include_the_implicit_registers(text, expected):
    found = dependences(*pair(text))
    assert {kind.name: " ".join(map(register_name, sorted(found[kind]))) for kind in found} == expected
    assert may_swap(*pair(text)) == (not expected)


@pytest.mark.parametrize(
    "other",
    [
        "ds_write_b32 v2, v3",
        "global_load_dword v2, v0, s[0:1]",
        "s_waitcnt vmcnt(0)",
        "s_barrier",
        "s_branch 4",
        "s_nop 0",
        "buffer_inv sc1",
        "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 3",
        "s_getreg_b32 s4, hwreg(HW_REG_MODE)",
        "s_getpc_b64 s[4:5]",
        "v_frobnicate_b32 v9, v9",
    ],
)
def test_effects_beyond_the_registers_forbid_a_swap(other):
    load, other = pair(f"scratch_load_dword v1, v0, off ; {other}")
    assert not dependences(load, other)
    assert not may_swap(load, other) and not may_swap(other, load)


def test_a_scratch_load_reads_flat_scratch():
    load, write = pair("scratch_load_dword v1, v0, off ; s_mov_b32 flat_scratch_lo, s4")
    assert list(dependences(load, write)) == [Dependence.WAR]
    assert not may_swap(load, write) and not may_swap(write, load)


def writers_by_line(text):
    kernel = parse_kernel(text, "k.s", arch="gfx942")
    line = {ENTRY: "entry"} | {
        index: instruction.line for index, instruction in enumerate(kernel.instructions)
    }
    return {
        (line[index], register_name(register)): {line[writer] for writer in writers}
        for (index, register), writers in reaching_definitions(
            ControlFlowGraph(kernel, inline_calls=True)
        ).items()
    }


def test_definitions_reach_through_joins_and_back_edges():
    writers = writers_by_line(
        """s_mov_b32 s4, 0
        s_mov_b32 s4, 1
        .Lloop: s_cmp_eq_u32 s4, s5
        s_cbranch_scc1 .Lskip
        s_mov_b32 s5, 2
        .Lskip: s_add_u32 s4, s4, s5
        s_cbranch_scc0 .Lloop
        s_endpgm
        s_mov_b32 s5, s4"""
    )
    assert writers == {
        (3, "s4"): {2, 6},
        (3, "s5"): {"entry", 5},
        (4, "scc"): {3},
        (6, "s4"): {2, 6},
        (6, "s5"): {"entry", 5},
        (7, "scc"): {6},
    }


def test_definitions_reach_into_a_call_and_out_of_it():
    writers = writers_by_line(
        """s_mov_b32 s4, 0
        s_call_b64 s[30:31], .Lcallee
        s_mov_b32 s5, s4
        s_endpgm
        .Lcallee: s_add_u32 s4, s4, 1
        s_setpc_b64 s[30:31]"""
    )
    assert (writers[5, "s4"], writers[3, "s4"]) == ({1}, {5})
