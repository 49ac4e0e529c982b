"""Assembly text as compilers and people write it."""

import json
import re

import pytest

import waitsim
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.expressions import evaluate
from waitsim.sim.asm.reader import kernel_names, parse_kernel, read_kernel
from waitsim.sim.ir.records import A0, V0, Abi, Argument, Kind, SourceLine, Wait

KERNEL = """\
\t.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
\t.text
\t.type copy,@function
copy:
\t.file 1 "/src" "copy.py" md5 0x00
\t.loc 1 7 3
\ts_load_dwordx2 s[4:5], s[0:1], s3
\ts_waitcnt lgkmcnt(0) ; a comment
.LBB0_1:
\t.loc 1 0 0
\tglobal_load_dword v1, v0, s[4:5] offset:16
\ts_cbranch_scc1 .LBB0_1
\ts_endpgm
\t.rodata
\t.amdhsa_kernel copy
\t\t.amdhsa_group_segment_fixed_size 1024
\t\t.amdhsa_user_sgpr_kernarg_segment_ptr 1
\t\t.amdhsa_system_sgpr_workgroup_id_z 1
\t\t.amdhsa_next_free_vgpr 40
\t\t.amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
\t.end_amdhsa_kernel
\t.amdgpu_metadata
---
amdhsa.kernels:
  - .name: copy
    .args:
      - {.name: N, .offset: 0, .size: 8, .value_kind: global_buffer}
    .max_flat_workgroup_size: 256
...
\t.end_amdgpu_metadata
"""


def parse(text, **options):
    return parse_kernel(text, "k.s", **options)


def meaning(kernel):
    code = [
        (i.line, i.opcode, i.reads, i.writes, dict(i.modifiers), i.wait, i.target)
        for i in kernel.instructions
    ]
    arguments = [(each.offset, each.value_kind) for each in kernel.arguments]
    return code, arguments, kernel.arch, kernel.abi, kernel.lds_bytes, kernel.vgprs, kernel.max_workgroup_size


def test_descriptor_metadata_and_source_lines():
    kernel = parse(KERNEL, arch="gfx950")
    assert (kernel.name, kernel.arch, kernel.lds_bytes, kernel.vgprs, kernel.sgprs) == (
        "copy",
        "gfx942",
        1024,
        40,
        6,
    )
    assert kernel.abi == Abi(kernarg_register=0, workgroup_id_registers=(2, None, 3))
    assert kernel.arguments == (Argument("N", 0, 8, "global_buffer"),)
    assert (kernel.workgroup, kernel.max_workgroup_size, kernel.inferred) == (None, 256, ())
    assert [each.line for each in kernel.instructions] == [7, 8, 11, 12, 13]
    assert [each.source for each in kernel.instructions[1:3]] == [SourceLine("copy.py", 7), None]
    assert (kernel.instructions[1].text, kernel.instructions[3].target) == ("s_waitcnt lgkmcnt(0)", 2)


@pytest.mark.parametrize(
    "saved",
    [
        KERNEL.replace("\n", "\r\n").encode(),
        KERNEL.replace("\n", "\r").encode(),
        KERNEL.encode("utf-8-sig"),
        KERNEL.replace("\n", "\r\n").encode("utf-16"),
        KERNEL.encode("utf-16-be"),
        KERNEL.upper().encode(),
        KERNEL.replace("s_waitcnt", "\x1b[1;32ms_waitcnt\x1b[0m").encode(),
        re.sub(r"(?m)^\t[a-z].*", lambda line: line[0].upper(), KERNEL).encode(),
        KERNEL.replace(" ", "\u00a0").encode(),
        KERNEL.replace("a comment", "caf\u00e9").encode("latin-1"),
        KERNEL.replace("\n", "  \n").rstrip().encode(),
        re.sub(r"(?m)^(?=.)", "    ", KERNEL).encode(),
    ],
    ids=lambda _: "",
)
def test_a_file_as_users_save_it_reads_like_the_clean_one(saved, tmp_path):
    (tmp_path / "k.s").write_bytes(saved)
    assert meaning(read_kernel(tmp_path / "k.s")) == meaning(parse(KERNEL))


def test_comments_of_every_style():
    text = (
        "# one\n/* two\ns_barrier */ s_nop 1 // three /* \ns_nop /* ; */ 2 ; it's \"four\n```\ns_endpgm\n```"
    )
    assert [(i.line, i.text) for i in parse(text).instructions] == [
        (3, "s_nop 1"),
        (4, "s_nop 2"),
        (6, "s_endpgm"),
    ]


def test_symbols_have_the_value_that_they_had_at_each_line():
    first, second, wait, _ = parse(
        ".set vgprA, 8\n.set Stride, Later*2\n"
        "ds_read_b128 v[vgprA + 0 : vgprA + 3], v[vgprA-1], offset: Stride + 4\n"
        ".set vgprA, vgprA+4\nLater = 64\n"
        "v_accvgpr_write_b32 acc[vgprA], -Later\n"
        "s_waitcnt lgkmcnt(vgprA - 10)"
    ).instructions
    assert (first.writes[0], first.access.address.register, first.access.offsets) == (V0 + 8, V0 + 7, (132,))
    assert (second.writes, second.operands[1].value, second.operands[1].modified) == ((A0 + 12,), -64, False)
    assert wait.wait == Wait(lgkmcnt=2)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1+2*3", 7), ("1+1<<2", 5), ("1+2&2", 3), ("-7/2", -3), ("-7%2", -1), ("010", 8), ("0b11", 3)],
        *[("~0", -1), ("2>1", -1), ("max(1, 5, 2)", 5), ("alignto(9, 8)", 16), ("totalnumvgprs(4, 5)", 12)],
    ],
)
def test_expressions_follow_the_assembler_not_c(text, value):
    assert evaluate(text) == value


def test_constants():
    operands = parse("v_fma_f32 v0, -1.0, 0xffffffff, -|v1|").instructions[0].operands
    assert [(each.value, each.is_float, each.modified) for each in operands[1:]] == [
        (0xBF800000, True, False),
        (0xFFFFFFFF, False, False),
        (0, False, True),
    ]


def test_a_symbol_may_have_the_name_of_a_modifier():
    first, second, _ = parse(".set NT, 4\ns_mov_b32 s0, NT\nglobal_load_dword v1, v0, s[0:1] nt").instructions
    assert (first.operands[1].value, dict(second.modifiers)) == (4, {"nt": ""})


def test_a_directive_that_may_be_an_undefined_macro_is_not_passed_over():
    code = parse(".text\ns_nop 1\n.cfi_undefined 16\n.v_clear_nc 4, 2\ns_endpgm").instructions
    assert [(each.opcode, each.kind) for each in code[1:-1]] == [(".v_clear_nc", Kind.UNKNOWN)]


def test_disassembly_made_into_source_again_is_assembly():
    text = KERNEL.replace("; a comment", "// 000000001B08: BF8CC07F")
    assert meaning(parse(text)) == meaning(parse(KERNEL))


def two_kernels():
    return "".join(
        f"{name}:\n{body}\ns_endpgm\n.amdhsa_kernel {name}\n.end_amdhsa_kernel\n"
        for name, body in (("_Z4gemmPf", ""), ("_Z9gemm_tailPf", "s_barrier"))
    )


def test_the_longest_of_several_kernels_is_the_default_and_that_is_said(tmp_path):
    kernel = parse(two_kernels())
    assert kernel.name == "_Z9gemm_tailPf"
    assert "longest of 2" in kernel.inferred[0]
    (tmp_path / "two.s").write_text(two_kernels())
    assert kernel_names(tmp_path / "two.s") == ["_Z4gemmPf", "_Z9gemm_tailPf"]


def test_a_kernel_is_named_by_its_source_name_or_a_unique_part():
    assert parse(two_kernels(), kernel="gemm").name == "_Z4gemmPf"
    assert parse(two_kernels(), kernel="tail").name == "_Z9gemm_tailPf"
    with pytest.raises(WaitsimError, match="part of several"):
        parse(two_kernels(), kernel="emm")
    with pytest.raises(WaitsimError, match="it has _Z4gemmPf, _Z9gemm_tailPf"):
        parse(two_kernels(), kernel="softmax")


def test_tritons_json_gives_lds_and_waves_only_for_its_own_kernel(tmp_path):
    (tmp_path / "k.amdgcn").write_text(KERNEL)
    beside = tmp_path / "k.json"
    beside.write_text(json.dumps({"name": "copy", "shared": 4096, "num_warps": 2}))
    kernel = read_kernel(tmp_path / "k.amdgcn")
    assert (kernel.lds_bytes, kernel.workgroup) == (5120, (128, 1, 1))
    beside.write_text(json.dumps({"name": "other", "shared": 4096, "num_warps": 2}))
    assert read_kernel(tmp_path / "k.amdgcn").lds_bytes == 1024
    beside.write_text('{"shared": 4096, "num_')
    with pytest.raises(WaitsimError, match=r"k\.json:1: Triton's JSON is damaged"):
        read_kernel(tmp_path / "k.amdgcn")


def test_the_device_part_of_bundled_assembly():
    def part(target, body):
        mark = "# __CLANG_OFFLOAD_BUNDLE____{}__ " + target + "\n"
        return mark.format("START") + body + mark.format("END")

    host = part("host-x86_64-unknown-linux-gnu-", "copy:\n\tmovq %rax, %rbx\n")
    kernel = parse(host + part("hip-amdgcn-amd-amdhsa--gfx942", KERNEL))
    assert [each.line for each in kernel.instructions] == [12, 13, 16, 17, 18]


@pytest.mark.parametrize(
    ("body", "arch", "reason"),
    [
        ("s_nop 0", "gfx942", "names none"),
        ("global_load_lds_dwordx4 v0, s[0:1]", "gfx950", "opcodes"),
        ("buffer_load_dwordx4 v0, s[0:3], 0 offen lds", "gfx950", "opcodes"),
        ("v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], 0", "gfx90a", "opcodes"),
    ],
)
def test_the_target_of_a_pasted_loop(body, arch, reason):
    kernel = parse(body)
    assert kernel.arch == arch
    assert reason in kernel.inferred[0]


def test_a_pasted_loop_ends_where_its_text_does_and_has_no_workgroup_id():
    kernel = parse("loop: s_sub_u32 s2, s2, 1\ns_cbranch_scc1 done\ns_branch loop\ndone:")
    assert [(each.kind, each.target) for each in kernel.instructions[1:]] == [
        (Kind.BRANCH, 3),
        (Kind.JUMP, 0),
        (Kind.END, None),
    ]
    assert kernel.abi == Abi(kernarg_register=None)
    assert not kernel.has_descriptor


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "k.s: the file is empty"),
        (b"; only a comment\n.text\n", "k.s: it has no instructions"),
        (bytes(range(256)), "k.s: this is a binary file"),
        (b"\x7fELF\x02\x01", "k.s: the code object is damaged"),
        (
            b"main:\n\tpushq %rbp\n\tmovq %rsp, %rbp\n\tret\n",
            "k.s:2: this is not AMD GPU assembly: it looks like x86",
        ),
        (b".target sm_80\n.visible .entry k()\n{\n\tret;\n}\n", "it looks like NVIDIA PTX"),
        (b"Dear reader,\nthis is prose.\n", "k.s:1: this is not AMD GPU assembly"),
        (b"0000000000001000 <main>:\n  1000:\t55  \tpush %rbp\n", "it looks like x86"),
        (KERNEL.replace("gfx942", "gfx1100").encode(), "k.s:1: gfx1100 is an RDNA target"),
        (KERNEL.replace("gfx942", "gfx908").encode(), "k.s:1: gfx908 is not a supported target"),
        (b"s_nop 0\nglobal_load_b32 v0, v1, s[0:1]\n", "k.s:2: this is RDNA code"),
        (
            KERNEL.replace("scc1 .LBB0_1", "scc1 .LBB0_2").encode(),
            "k.s:12: the label '.LBB0_2' is not defined",
        ),
        (b"a:\na:\ns_nop 0", "k.s:2: the label 'a' is defined twice"),
        (KERNEL.encode() * 2, "split it at each .amdgcn_target"),
        (b"s_branch 5\ns_endpgm", "k.s:1: the branch goes 5 dwords on"),
        (b"s_nop 0\n/* s_barrier", "k.s:2: this comment is never closed"),
        (b's_nop 0\n.include "other.s"', "k.s:2: .include is not followed"),
        (b"#if 0\ns_barrier\n#endif\n", "k.s:3: this is for the C preprocessor"),
        (b".set a, a+1\ns_nop a", "k.s:2: s_nop: 'a' is defined in terms of itself"),
        (
            KERNEL.replace("fixed_size", "fixed_siz").encode(),
            "did you mean '.amdhsa_group_segment_fixed_size'",
        ),
        (KERNEL[: KERNEL.index("\t.end_amdhsa")].encode(), "k.s:15: this .amdhsa_kernel has no"),
        (KERNEL[: KERNEL.index("...")].encode(), "k.s:22: the metadata has no"),
        (KERNEL.replace(".size: 8", ".size: big").encode(), ".size must be a whole number"),
        (KERNEL.replace("    .args:", "   .args:").encode(), "k.s:26: the metadata is not valid YAML"),
        (KERNEL.replace("256", "[" * 100_000).encode(), "nested too deeply"),
        (KERNEL.replace("\ncopy:", "").encode(), "'copy' is declared, but no label"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_message_with_its_cause(content, message, tmp_path):
    (tmp_path / "k.s").write_bytes(content)
    with pytest.raises(WaitsimError, match=re.escape(message)):
        read_kernel(tmp_path / "k.s")


@pytest.mark.parametrize(
    ("enter", "leave", "verdict"),
    [
        (".pushsection .text.other", ".popsection", "unknown"),
        (".section .text.other", ".previous", "unknown"),
        (".subsection 1", ".subsection 0", "unknown"),
        (".pushsection .rodata\n.long 1\n.popsection", ".text", "safe"),
    ],
)
def test_a_wait_in_another_section_is_not_credited(enter, leave, verdict):
    text = f"global_load_dword v1, v0, s[0:1]\n{enter}\ns_waitcnt vmcnt(0)\n{leave}\nv_mov_b32 v2, v1"
    assert waitsim.check(waitsim.Assembly(text)).verdict == verdict
