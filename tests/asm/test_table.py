"""The instruction table: registers and memory effects worked out from the ISA, and checked against LLVM."""

import itertools
import re
import runpy
import subprocess

import pytest

from support import ROOT, program
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.opcodes import ARCHES, forms
from waitsim.sim.ir.records import A0, V0, Kind, Space, Unit, Wait, register_name

SPACE = runpy.run_path(str(ROOT / "tests/asm/opcode_space.py"))


def one(text, arch="gfx950"):
    return parse_kernel(text, "one.s", arch=arch).instructions[0]


def names(registers):
    return {register_name(register) for register in registers}


def spelt(text):
    """`v0:2 exec` stands for v0, v1, v2, exec_lo and exec_hi."""
    found = set()
    for word in text.split():
        if match := re.fullmatch(r"([sva])(\d+):(\d+)", word):
            found |= {f"{match[1]}{k}" for k in range(int(match[2]), int(match[3]) + 1)}
        else:
            found |= {f"{word}_lo", f"{word}_hi"} if word in ("exec", "vcc") else {word}
    return found


REGISTERS = """
s_mov_b32 m0, s1 | s1 | m0
s_add_u32 s0, s1, 4 | s1 | s0 scc
s_addc_u32 s0, s1, 0 | s1 scc | s0 scc
s_mul_i32 s0, s1, s2 | s1 s2 | s0
s_mul_hi_u32 s0, s1, s2 | s1 s2 | s0
s_addk_i32 s0, 0x10 | s0 | s0 scc
s_mulk_i32 s0, 0x10 | s0 | s0
s_cmov_b32 s0, s1 | s0 s1 scc | s0
s_cselect_b64 s[0:1], -1, 0 | scc | s0:1
s_cmpk_eq_i32 s3, 0x400 | s3 | scc
s_bitcmp1_b32 s3, 0 | s3 | scc
s_bitset1_b32 s3, s4 | s3 s4 | s3
s_ff1_i32_b64 s0, vcc | vcc | s0
s_bcnt1_i32_b64 s0, exec | exec | s0 scc
s_and_saveexec_b64 s[2:3], vcc | vcc exec | s2:3 exec scc
s_andn2_wrexec_b64 s[2:3], s[4:5] | s4:5 exec | s2:3 exec scc
s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s2 | s2 |
s_mov_b64 s[0:1], src_shared_base | | s0:1
s_mov_b32 s0, src_vccz | vcc | s0
s_cbranch_vccnz 0 | vcc |
s_cbranch_execz 0 | exec |
s_cbranch_scc1 0 | scc |
v_add_f32_e64 v0, -v1, abs(s2) clamp | v1 s2 exec | v0
v_fmac_f32 v0, v1, v2 | v0:2 exec | v0
v_dot2c_f32_f16 v0, v1, v2 | v0:2 exec | v0
v_fma_mixhi_f16 v0, v1, v2, v3 | v0:3 exec | v0
v_cvt_pk_fp8_f32 v0, v1, v2 | v0:2 exec | v0
v_mov_b32_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf | v0 v1 exec | v0
v_or_b32_sdwa v0, v1, v2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE | v0:2 exec | v0
v_or_b32_sdwa v0, v1, sext(v2) dst_sel:WORD_1 dst_unused:UNUSED_PAD | v1 v2 exec | v0
v_writelane_b32 v0, s1, m0 | v0 s1 m0 | v0
v_readlane_b32 s0, v1, 3 | v1 | s0
v_readfirstlane_b32 s0, v1 | v1 exec | s0
v_swap_b32 v0, v1 | v0 v1 exec | v0 v1
v_permlane32_swap_b32_e32 v0, v1 | v0 v1 exec | v0 v1
v_cmp_lt_u32 v0, v1 | v0 v1 exec | vcc
v_cmpx_lt_u32_e64 s[0:1], v0, v1 | v0 v1 exec | s0:1 exec
v_cndmask_b32 v0, v1, v2 | v1 v2 vcc exec | v0
v_add_co_u32 v0, vcc, v1, v2 | v1 v2 exec | v0 vcc
v_addc_co_u32 v0, s[0:1], v1, v2, s[2:3] | v1 v2 s2:3 exec | v0 s0:1
v_div_scale_f32 v0, vcc, v1, v2, v1 | v1 v2 exec | v0 vcc
v_div_fmas_f32 v0, v1, v2, v3 | v1:3 vcc exec | v0
v_mad_u64_u32 v[0:1], s[0:1], v2, v3, v[4:5] | v2:5 exec | v0:1 s0:1
v_accvgpr_read v0, acc[3] | a3 exec | v0
v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], 0 | v0:3 exec | a0:3
v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[2:5], v6 | a0:3 v0:6 exec | a0:3
v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[4:9], 0, v10, v11 cbsz:4 blgp:2 | v0:11 exec | a0:3
ds_read2st64_b64 v[2:5], v0 offset1:1 | v0 exec | v2:5
ds_write2_b32 v0, v1, v2 offset1:1 | v0:2 exec |
ds_read_u16_d16_hi v1, v0 | v0 exec | v1
ds_add_rtn_u32 v2, v0, v1 | v0 v1 exec | v2
ds_add_u32 v0, v1 | v0 v1 exec |
ds_write_addtid_b32 v1 | v1 m0 exec |
ds_bpermute_b32 v2, v0, v1 | v0 v1 exec | v2
global_load_dwordx2 v[0:1], v[0:1], off | v0:1 exec | v0:1
global_store_dword v0, a1, s[0:1] sc0 sc1 | v0 a1 s0:1 exec |
global_atomic_add v0, v1, s[0:1] | v0 v1 s0:1 exec |
global_atomic_add v2, v0, v1, s[0:1] sc0 | v0 v1 s0:1 exec | v2
flat_atomic_cmpswap v4, v[0:1], v[2:3] glc | v0:3 exec flat_scratch_lo flat_scratch_hi | v4
buffer_atomic_add v1, v0, s[0:3], 0 offen | v0 v1 s0:3 exec |
buffer_atomic_cmpswap v[2:3], v0, s[0:3], s4 offen sc0 | v0 v2:3 s0:4 exec | v2
buffer_load_dword v2, v[0:1], s[0:3], 0, idxen offen | v0:1 s0:3 exec | v2
buffer_load_dwordx4 v0, s[0:3], s4 offen lds | v0 s0:4 m0 exec |
buffer_load_dword v9, v0, s[0:3], 0 offen lds | v0 s0:3 m0 exec |
buffer_load_dword off, s[0:3], 0 lds | s0:3 m0 exec |
global_load_lds_dwordx4 v[0:1], off | v0:1 m0 exec |
global_load_dword v0, s[0:1] lds | v0 s0:1 m0 exec |
scratch_load_lds_dword off, s2 | s2 m0 exec flat_scratch_lo flat_scratch_hi |
scratch_store_dword off, v1, s32 offset:4 | v1 s32 exec flat_scratch_lo flat_scratch_hi |
s_load_dwordx2 s[0:1], s[0:1], s2 | s0:2 | s0:1
s_store_dword s4, s[0:1], 0 | s4 s0:1 |
s_atomic_add s4, s[0:1], 0 glc | s4 s0:1 | s4
s_memtime s[0:1] | | s0:1
s_sendmsg sendmsg(MSG_INTERRUPT) | m0 |
"""


@pytest.mark.parametrize("case", REGISTERS.strip().split("\n"))
def test_registers_read_and_written(case):
    text, reads, writes = case.split("|")
    instruction = one(text)
    assert (names(instruction.reads), names(instruction.writes)) == (spelt(reads), spelt(writes))


@pytest.mark.parametrize(
    ("text", "space", "effect", "size_bytes", "counters", "offsets"),
    [
        ("global_load_dwordx3 v[0:2], v0, s[0:1] offset:-8", Space.GLOBAL, "r", 12, (1, 0), (-8,)),
        ("global_load_short_d16_hi v1, v0, s[0:1]", Space.GLOBAL, "r", 2, (1, 0), (0,)),
        ("global_load_lds_ubyte v0, s[0:1] offset:4", Space.GLOBAL, "rl", 1, (1, 0), (4,)),
        ("global_atomic_cmpswap_x2 v0, v[2:5], s[0:1]", Space.GLOBAL, "rw", 8, (1, 0), (0,)),
        ("buffer_load_dwordx4 v0, s[0:3], 0 offen offset:16 nt lds", Space.BUFFER, "rl", 16, (1, 0), (16,)),
        ("buffer_store_format_d16_xyz v[0:1], off, s[0:3], 0", Space.BUFFER, "w", 6, (1, 0), (0,)),
        ("flat_store_byte v[0:1], v2", Space.FLAT, "w", 1, (1, 1), (0,)),
        ("buffer_wbl2 sc1", Space.WRITE_BACK, "", 0, (1, 0), (0,)),
        ("buffer_inv sc0 sc1", Space.INVALIDATE, "", 0, (0, 0), (0,)),
        ("ds_read2st64_b64 v[2:5], v0 offset0:1 offset1:3", Space.LDS, "r", 8, (0, 1), (512, 1536)),
        ("ds_write2_b32 v0, v1, v2 offset1:5", Space.LDS, "w", 4, (0, 1), (0, 20)),
        ("ds_read_b64_tr_b16 v[0:1], v0 offset:0x100", Space.LDS, "r", 8, (0, 1), (256,)),
        ("ds_read_b96_tr_b6 v[0:2], v0", Space.LDS, "r", 12, (0, 1), (0,)),
        ("ds_write_b8_d16_hi v0, v1", Space.LDS, "w", 1, (0, 1), (0,)),
        ("ds_pk_add_bf16 v0, v1", Space.LDS, "rw", 4, (0, 1), (0,)),
        ("ds_swizzle_b32 v1, v0 offset:swizzle(SWAP, 16)", Space.CROSS_LANE, "", 4, (0, 1), (0,)),
        ("s_load_dword s0, s[0:1], 0x10", Space.SCALAR, "r", 4, (0, 1), (16,)),
        ("s_buffer_load_dwordx8 s[8:15], s[0:3], s4 offset:8", Space.SCALAR, "r", 32, (0, 2), (8,)),
    ],
)
def test_memory_effects(text, space, effect, size_bytes, counters, offsets):
    access = one(text).access
    assert "r" * access.reads + "w" * access.writes + "l" * access.to_lds == effect
    assert (access.space, access.size_bytes, access.offsets) == (space, size_bytes, offsets)
    assert (access.increments.get("vmcnt", 0), access.increments.get("lgkmcnt", 0)) == counters


@pytest.mark.parametrize(
    ("text", "wait"),
    [
        ("0", Wait(0, 0, 0)),
        ("0x0F70", Wait(vmcnt=0)),
        ("0xC07F", Wait(lgkmcnt=0)),
        ("0x4F72", Wait(vmcnt=18)),
        ("0xCF7F", Wait()),
        ("vmcnt(2) & lgkmcnt(1)", Wait(2, 1)),
        ("lgkmcnt(1), vmcnt(2*(1+2))", Wait(6, 1)),
        ("VMCNT (3)", Wait(3)),
        ("vmcnt_sat(99) expcnt(0)", Wait(63, 15, 0)),
    ],
)
def test_wait_counts(text, wait):
    assert one(f"s_waitcnt {text}").wait == wait


@pytest.mark.parametrize("text", ["v_ad_f32 v0, v1, v2", "ds_raed_b32 v0, v1", "global_load_dwordx5 v0, v1"])
def test_a_misspelt_opcode_is_unknown(text):
    instruction = one(text)
    assert (instruction.kind, instruction.opcode) == (Kind.UNKNOWN, text.split()[0])
    assert "not in the instruction table" in instruction.doubt


@pytest.mark.parametrize(
    "text",
    [
        "s_set_gpr_idx_on s0, gpr_idx(SRC0)",
        "s_movrels_b32 s0, s1",
        "ds_gws_barrier v0 gds",
        "ds_add_u32 v0, v1 gds",
        "s_setvskip s0, 1",
        "s_cbranch_join s0",
        "s_setreg_b32 hwreg(HW_REG_MODE), s0",
        "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 28, 1), 1",
    ],
)
def test_a_real_opcode_whose_effects_cannot_be_known_says_why(text):
    instruction = one(text)
    assert instruction.kind is Kind.UNKNOWN
    assert "not in the instruction table" not in instruction.doubt


def test_only_a_debug_trap_goes_on():
    assert (one("s_trap 2").kind, one("s_trap 3").kind) == (Kind.END, Kind.COMPUTE)


def test_older_matrix_spellings_are_the_same_instructions():
    old = one("v_mfma_f32_16x16x32fp8_fp8 a[0:3], v[0:1], v[2:3], 0", "gfx942")
    assert (old.opcode, old.unit) == ("v_mfma_f32_16x16x32_fp8_fp8", Unit.MATRIX)
    kernel = parse_kernel("v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], 0", "k.s", arch="gfx942")
    assert not any("lacks" in note for note in kernel.inferred)


def test_an_opcode_of_another_target_is_noted():
    kernel = parse_kernel("ds_read_b64_tr_b16 v[0:1], v0", "k.s", arch="gfx942")
    assert any("gfx942 lacks ds_read_b64_tr_b16" in note for note in kernel.inferred)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("v_add_f32 v0, v1", "takes 3 operands, not 2"),
        ("ds_read_b32 v0, v1, v2", "takes 2 operands, not 3"),
        ("global_atomic_add v2, v0, v1, s[0:1]", "takes 3 operands, not 4"),
        ("global_load_dwordx4 v[0:1], v0, s[0:1]", "must be 4 vector registers"),
        ("global_load_dword v1, v0, off", "must be 2 vector registers"),
        ("buffer_load_dword v1, v0, s[0:3], 0", "offen"),
        ("buffer_store_dword v1, v0, s[0:3], 0 offen lds", "no form that loads straight to LDS"),
        ("v_add_f32 v0, v1, vv2", "'vv2' is neither a register nor a symbol"),
        ("v_add_f32 v256, v1, v2", "within v0 to v255"),
        ("v_add_f32 s0, v1, v2", "must be a vector register"),
        ("s_add_u32 s0, v1, 1", "must be a scalar register"),
        ("v_mov_b32 1, v1", "must be a register"),
        ("v_mov_b32 v0, v[1", "brackets"),
        ("ds_read_b32 v0, v1 ofset:4", "did you mean 'offset'"),
        ("ds_read2_b32 v[0:1], v1 offset:4", "offset0 and offset1"),
        ("s_waitcnt vmcnt(64)", "from 0 to 63"),
        ("s_waitcnt vmcnt(0) lgkcnt(0)", "did you mean 'lgkmcnt'"),
        ("s_waitcnt", "needs a count"),
        ("s_mov_b32 s0, 1/0", "division by zero"),
        ("...", "not an instruction"),
    ],
)
def test_malformed_instructions_name_their_line(text, cause):
    with pytest.raises(WaitsimError, match=rf"^k\.s:2: .*{re.escape(cause)}"):
        parse_kernel(f"s_nop 0\n{text}\ns_endpgm", "k.s")


def test_the_shipped_opcodes_are_llvms():
    assert (ROOT / "sim/ir/opcodes.txt").read_text() == SPACE["opcode_list"](program("llvm-mc-22"))


@pytest.mark.parametrize("arch", ARCHES)
def test_all_that_llvm_disassembles_decodes_to_the_same_size(arch):
    printed = SPACE["disassembled"](arch, program("llvm-mc-22"))
    assert len(printed) > 2000
    for text, size_bytes in printed.items():
        instruction = decode(" ".join(text.split()), arch)
        assert instruction.opcode in forms(), text
        assert instruction.size_bytes == size_bytes, text
        assert (instruction.access is not None) == (instruction.kind is Kind.MEMORY), text


def test_a_destination_that_llvm_ties_to_a_source_is_read():
    """LLVM lists a register twice where an instruction reads its destination."""
    tool = program("llvm-mc-22")
    texts = []
    for text in SPACE["disassembled"]("gfx950", tool):
        firsts = itertools.count(32, 32)  # each vector operand gets registers of its own

        def moved(match, firsts=firsts):
            first = next(firsts)
            return f"{match[1]}[{first}:{first + int(match[2] or 0)}]"

        if re.match(r"v_\w+ [va]", text):
            texts.append(re.sub(r"\b([va])(?:0\b|\[0:(\d+)\])", moved, text))
    command = [tool, "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx950", "--show-inst"]
    output = subprocess.run(command, input="\n".join(texts), capture_output=True, text=True).stdout
    tied = [
        text
        for text, operands in re.findall(r"(?m)^\t(v_.*?) *; <MCInst(.*(?:\n +;.*)*)", output)
        if len(re.findall(r"Reg:[VA]GPR32\b|Reg:[VA]GPR32_", operands)) > 1
    ]
    assert len(tied) > 50
    assert [text for text in tied if not {V0 + 32, A0 + 32} & set(decode(text, "gfx950").reads)] == []
