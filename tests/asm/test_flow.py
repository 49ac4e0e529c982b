"""Where jumps go, and what is inferred for a listing."""

import pytest

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.reader import Row, kernel_from_rows, parse_kernel
from waitsim.sim.ir.records import Abi, Kind, SourceLine, Unit


def jumps(text):
    """Each jump's line, its kind and the line that it goes to."""
    code = parse_kernel(text, "k.s").instructions
    return [
        (each.line, each.kind.name, None if each.target is None else code[each.target].line)
        for each in code
        if each.unit is Unit.BRANCH
    ]


def rows(*texts, first_address=0x100):
    """Rows of 4-byte instructions; None stands for one that the capture omits."""
    found, address = [], first_address
    for text in texts:
        if text is not None:
            found.append(Row(len(found), text, address, "k.py:3"))
        address += 0 if text and text.startswith(";") else 4
    return found


def test_numbered_labels_are_the_nearest_in_their_direction():
    text = "1: s_nop 0\n1: s_cbranch_scc0 1f\ns_cbranch_scc1 1b\n1: s_endpgm"
    assert jumps(text) == [(2, "BRANCH", 4), (3, "BRANCH", 2)]


def test_dword_offsets_count_literals_and_long_encodings():
    text = (
        "s_cbranch_scc0 5\ns_mov_b32 s0, 0x1234\nv_add_f32 v0, v1, s2\nv_mov_b32 v0, 64\ns_cbranch_scc1 65530"
    )
    assert jumps(text) == [(1, "BRANCH", 5), (5, "BRANCH", 2)]


@pytest.mark.parametrize(
    "middle",
    [
        ".Lpost: s_add_u32 s4, s4, (far-.Lpost)&4294967295\ns_addc_u32 s5, s5, (far-.Lpost)>>32\ns_nop 1",
        "s_add_i32 s6, far, 0x4\ns_add_u32 s4, s4, s6\ns_addc_u32 s5, s5, 0",
        "s_add_u32 s4, s4, 24\ns_addc_u32 s5, s5, 0\ns_nop 1",
    ],
    ids=["llvm", "tensile", "numeric"],
)
def test_long_jumps(middle):
    text = f"s_getpc_b64 s[4:5]\n{middle}\ns_setpc_b64 s[4:5]\ns_nop 1\ns_nop 1\nfar: s_endpgm"
    assert jumps(text) == [(5, "JUMP", 8)]


def test_a_jump_whose_address_depends_on_the_path_is_unresolved():
    text = """s_getpc_b64 s[4:5]
        s_add_u32 s4, s4, a@rel32@lo+4
        s_cbranch_scc0 go
        s_getpc_b64 s[4:5]
        s_add_u32 s4, s4, b@rel32@lo+4
        go: s_setpc_b64 s[4:5]
        a: s_endpgm
        b: s_endpgm"""
    assert jumps(text)[1] == (6, "JUMP", None)


def test_a_jump_through_a_loaded_or_indexed_address_is_unresolved():
    assert jumps("s_load_dwordx2 s[4:5], s[0:1], 0\ns_setpc_b64 s[4:5]") == [(2, "JUMP", None)]
    table = "s_getpc_b64 s[4:5]\ns_add_u32 s4, s4, t@rel32@lo+4\ns_add_u32 s4, s4, s9\n"
    table += "s_setpc_b64 s[4:5]\nt: s_endpgm"
    assert jumps(table) == [(4, "JUMP", None)]


CALLER = """.type unused,@function
.type f,@function
.type k,@function
unused: s_barrier
s_setpc_b64 s[30:31]
f: {callee}
s_setpc_b64 s[30:31]
k: s_getpc_b64 s[4:5]
s_add_u32 s4, s4, {address}
again: s_swappc_b64 s[30:31], s[4:5]
s_cbranch_scc0 again
s_endpgm"""


def test_a_callee_follows_the_kernel_and_an_uncalled_function_is_left_out():
    text = CALLER.format(callee="s_nop 1", address="f@rel32@lo+4")
    assert jumps(text) == [(10, "CALL", 6), (11, "BRANCH", 10), (7, "RETURN", None)]
    assert [each.line for each in parse_kernel(text, "k.s").instructions] == [8, 9, 10, 11, 12, 6, 7]


def test_a_changed_return_address_is_no_return():
    text = CALLER.format(callee="s_add_u32 s30, s30, 4", address="f@rel32@lo+4")
    assert jumps(text)[-1] == (7, "JUMP", None)


def test_a_call_to_another_file_is_unresolved():
    assert jumps(CALLER.format(callee="s_nop 1", address="printf@rel32@lo+4"))[0] == (10, "CALL", None)


def test_code_that_is_fallen_into_is_part_of_the_kernel():
    kernel = parse_kernel(".globl k\n.globl tail\nk: s_nop 1\ntail: s_barrier\ns_endpgm", "k.s")
    assert [each.opcode for each in kernel.instructions] == ["s_nop", "s_barrier", "s_endpgm"]


@pytest.mark.parametrize(
    "trampoline",
    [
        "s_load_dwordx2 s[2:3], s[0:1], 0\ns_waitcnt lgkmcnt(0)\ns_branch start\n.p2align 8\nstart:",
        "s_trap 2\n.fill 63, 4, 0xbf800000",
    ],
    ids=["loads", "trap"],
)
def test_a_preloading_kernel_starts_past_its_trampoline(trampoline):
    fields = ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_user_sgpr_kernarg_preload_length 2"
    text = f"k:\n{trampoline}\ns_barrier\ns_endpgm\n.amdhsa_kernel k\n{fields}\n.end_amdhsa_kernel"
    kernel = parse_kernel(text, "k.s")
    assert kernel.instructions[kernel.entry].kind is Kind.BARRIER
    assert kernel.abi == Abi(0, None, 2, 2, 0, (4, None, None))


def test_a_listing_with_labels_for_symbols_is_one_kernel():
    text = """a.co:\tfile format elf64-amdgpu

Disassembly of section .text:

0000000000001000 <gemm>:
; gemm():
; /src/gemm.hip:12
\ts_cbranch_scc0 inner     // 000000001000: BF840001 <inner>
\ts_branch 1               // 000000001004: BF820001 <tail>
0000000000001008 <inner>:
\ts_endpgm                 // 000000001008: BF810000
000000000000100c <tail>:
\ts_barrier                // 00000000100C: BF8A0000
\ts_endpgm                 // 000000001010: BF810000
\t\t...
"""
    kernel = parse_kernel(text, "a.txt", kernel="gemm")
    assert [each.target for each in kernel.instructions] == [2, 3, None, None, None]
    assert kernel.instructions[0].source == SourceLine("/src/gemm.hip", 12)


def test_the_entry_state_of_a_listing_is_inferred_from_what_it_reads_first():
    code = [
        "; k",
        "s_load_dword s9, s[0:1], 0x4",
        "s_load_dword s8, s[4:5], 0x0",
        "s_add_u32 s8, s6, s7",
        "v_bfe_u32 v5, v0, 10, 10",
        "v_accvgpr_write_b32 a2, v5",
        "s_endpgm",
    ]
    kernel = kernel_from_rows([Row(k, text) for k, text in enumerate(code)], "code.json", "gfx942")
    assert kernel.abi == Abi(4, 0, workgroup_id_registers=(6, 7, None), workitem_dimensions=2)
    assert (kernel.vgprs, kernel.sgprs, kernel.lds_bytes) == (8 + 3, 10, None)
    assert "workgroup id in s6, s7" in kernel.inferred


def test_the_row_that_waves_start_at_picks_a_captures_kernel():
    both = rows("; long", "s_nop 1", "s_nop 1", "s_endpgm", "; short", "s_barrier", "s_endpgm")
    assert kernel_from_rows(both, "code.json", None).name == "long"
    kernel = kernel_from_rows(both, "code.json", None, entry_line=5)
    assert (kernel.name, [each.line for each in kernel.instructions]) == ("short", [5, 6])
    assert kernel.instructions[0].source == SourceLine("k.py", 3)
    with pytest.raises(WaitsimError, match="not an instruction"):
        kernel_from_rows(both, "code.json", None, entry_line=4)


def test_metadata_rows_after_the_code_are_not_instructions():
    metadata = ["---", "amdhsa.kernels:", "- .agpr_count: 0", ".args:", ".size: 8", "amdhsa.version:", "- 1"]
    texts = ["first:", "s_nop 1", "s_endpgm", *metadata, ".Lend0:", "second:", "s_barrier", "s_endpgm"]
    listed = [Row(k, text) for k, text in enumerate(texts)]
    for name, opcodes in (("first", ["s_nop", "s_endpgm"]), ("second", ["s_barrier", "s_endpgm"])):
        kernel = kernel_from_rows(listed, "code.json", "gfx942", name)
        assert [instruction.opcode for instruction in kernel.instructions] == opcodes


def test_rows_that_a_capture_omits_leave_doubts():
    code = kernel_from_rows(
        rows("s_cbranch_scc0 1", None, "s_cbranch_scc1 9", "s_nop 1"), "c", None
    ).instructions
    assert [(each.line, each.target, bool(each.doubt)) for each in code] == [
        (0, 1, True),
        (1, None, False),
        (2, None, False),
        (3, None, True),
    ]
