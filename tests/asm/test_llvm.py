"""What needs LLVM: macros, instructions as data, and code objects. Each runs on both ways to reach it."""

import importlib.util
import re
import subprocess

import pytest

from support import data_file, program, unavailable
from waitsim.base.errors import LimitError, WaitsimError
from waitsim.base.limits import limits
from waitsim.sim.asm import code_object, llvm
from waitsim.sim.asm.reader import kernel_names, parse_kernel, read_kernel
from waitsim.sim.ir.records import V0, Kind, Unit, Wait

HIP = """
#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE __attribute__((device, noinline))
DEVICE float leaf(float *p) { return p[1] * p[2]; }
DEVICE float middle(float *p) { return leaf(p) + leaf(p + 9); }
KERNEL calls(float *p, int n) { for (int i = 0; i < n; i++) p[i] = middle(p + i); }
KERNEL tiny(float *p) { *p = 0; }
"""


def hide_programs(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ROCM_PATH", str(tmp_path))
    monkeypatch.delenv("ROCM_HOME", raising=False)


@pytest.fixture(params=["programs", "rocm-llvm-python"])
def either_llvm(request, monkeypatch, tmp_path):
    if request.param == "programs":
        program("llvm-mc-22")
    elif importlib.util.find_spec("rocm") and importlib.util.find_spec("rocm.llvm"):
        hide_programs(monkeypatch, tmp_path)
    else:
        unavailable("needs rocm-llvm-python")


def shape(kernel):
    return [(each.opcode, each.kind, each.reads, each.writes, each.target) for each in kernel.instructions]


def compile_hip(folder, name, *flags):
    (folder / "k.hip").write_text(HIP)
    command = [program("clang-22"), "-x", "hip", "-nogpuinc", "-nogpulib", "-O2", "--offload-device-only"]
    subprocess.run([*command, "--offload-arch=gfx942", *flags, "k.hip", "-o", name], cwd=folder, check=True)
    return folder / name


MACROS = r""".set N, 2
.macro LOAD dst, off=0
  global_load_dword v[\dst], v0, s[0:1] offset:\off
.endm
.MACRO CALL name, last
spin_\@: \name 9
  v_frob v\last
  s_cbranch_scc0 spin_\@
.ENDM
.set i, 0
.rept N
  LOAD 4+i, 16*i
  .set i, i+1
.endr
.if N > 1
  s_waitcnt vmcnt(N-1)
.else
  s_barrier
.endif
CALL LOAD, 1
CALL s_nop, 2
"""


def test_macros_keep_the_users_lines(either_llvm):
    code = parse_kernel(MACROS, "m.s").instructions
    assert [(each.line, each.opcode, each.expanded, each.target) for each in code[:-1]] == [
        (12, "global_load_dword", True, None),
        (12, "global_load_dword", True, None),
        (16, "s_waitcnt", False, None),
        (20, "global_load_dword", True, None),
        (20, "v_frob", True, None),
        (20, "s_cbranch_scc0", True, 3),
        (21, "s_nop", True, None),
        (21, "v_frob", True, None),
        (21, "s_cbranch_scc0", True, 6),
    ]
    assert [(each.writes, each.access.offsets) for each in code[:2]] == [
        ((V0 + 4,), (0,)),
        ((V0 + 5,), (16,)),
    ]
    assert code[2].wait == Wait(vmcnt=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("s_nop 0\n.rept MISSING\ns_nop 0\n.endr", "m.s:2: LLVM cannot expand it"),
        (".macro M\nM\n.endm\ns_nop 0\nM", "LLVM cannot expand it: macros cannot be nested"),
        ('s_nop 0\n.if 1\n.error "too many stages"\n.endif', "m.s:3: LLVM cannot expand it: too many stages"),
        (".macro M a\nv_mov_b32 \\a\n.endm\nM v0", "m.s:4: v_mov_b32: it takes 2 operands"),
    ],
)
def test_errors_in_macros_name_the_users_line(either_llvm, text, message):
    with pytest.raises(WaitsimError, match=re.escape(message)):
        parse_kernel(text, "m.s")


@pytest.mark.parametrize(
    "text",
    [
        ".rept 100000\n.rept 100000\ns_nop 0\n.endr\n.endr",
        ".if 1\n.rept 2000\ns_nop 0\n.endr\n.endif",
        ".macro M n\n.rept \\n\n.rept \\n\ns_nop 0\n.endr\n.endr\n.endm\nM 100000",
        ".macro M n\n.rept \\n\ns_nop 0" + "+0" * 200 + "\n.endr\n.endm\nM 10000000000",
        "s_nop 0\n.fill 10000000000, 4, 0",
    ],
)
def test_a_runaway_expansion_names_the_flag(text):
    program("llvm-mc-22")
    with limits(max_macro_lines=1000), pytest.raises(LimitError, match="--max-macro-lines"):
        parse_kernel(text, "m.s")


def test_instructions_written_as_data(either_llvm):
    text = (
        "top: .long 0xBF8C0F70\n.long 0x7E0002FF\n.long 0x1234, 0xFFFFFFFF\ns_branch top\ntable: .long 1, 2"
    )
    code = parse_kernel(text, "d.s").instructions
    assert [(each.line, each.text, each.kind) for each in code] == [
        (1, "s_waitcnt vmcnt(0)", Kind.WAIT),
        (2, "v_mov_b32_e32 v0, 0x1234", Kind.COMPUTE),
        (3, ".long 0xffffffff", Kind.UNKNOWN),
        (4, "s_branch top", Kind.JUMP),
    ]


def test_without_llvm_compiler_output_reads_and_the_rest_says_what_to_install(monkeypatch, tmp_path):
    stem = "kernels/hip_triple_buffer_gfx950_t256_l2_drained"
    hide_programs(monkeypatch, tmp_path)
    monkeypatch.setattr(llvm, "_has_bindings", lambda: False)
    assert read_kernel(data_file(f"{stem}.s")).name == "triple_buffer"
    assert len(parse_kernel(".macro UNUSED\ns_barrier\n.endm\ns_endpgm", "m.s").instructions) == 1
    with pytest.raises(WaitsimError, match=r"needs LLVM 20 or later.*pip install rocm-llvm-python"):
        read_kernel(data_file(f"{stem}.hsaco"))
    with pytest.raises(WaitsimError, match=r"m\.s:2: expanding macros needs LLVM"):
        parse_kernel(MACROS, "m.s")


def test_the_newest_program_is_found_under_any_suffix(monkeypatch, tmp_path):
    hide_programs(monkeypatch, tmp_path)
    (tmp_path / "llvm/bin").mkdir(parents=True)
    for name, version in (
        ("llvm-mc-9", 9),
        ("llvm-mc-18", 18),
        ("llvm-mca-30", 30),
        ("llvm/bin/llvm-mc", 20),
    ):
        (tmp_path / name).write_text(f"#!/bin/sh\necho AMD LLVM version {version}.0.0git\n")
        (tmp_path / name).chmod(0o755)
    assert llvm.find_tool("llvm-mc") == str(tmp_path / "llvm/bin/llvm-mc")
    assert llvm.find_tool("ld.lld") is None


@pytest.mark.parametrize(
    "stem", ["hip_triple_buffer_gfx950_t256_l2_drained", "triton_gemm_gfx950_128x128x64_s3_w4_async"]
)
def test_a_code_object_is_the_kernel_of_its_assembly(either_llvm, stem):
    text, binary = (read_kernel(data_file(f"kernels/{stem}{suffix}")) for suffix in (".s", ".hsaco"))
    assert shape(binary) == shape(text)
    for field in ("name", "arch", "entry", "abi", "arguments", "lds_bytes", "workgroup", "kernarg_bytes"):
        assert getattr(binary, field) == getattr(text, field)
    assert binary.vgprs == -(-text.vgprs // 8) * 8
    lines = binary.text.split("\n")
    assert all(each.text in lines[each.line - 1] for each in binary.instructions)


def test_tritons_assembly_assembles_and_links(tmp_path):
    program("ld.lld-22")
    source = data_file("kernels/triton_softmax_gfx942_4096_w4.s")
    (tmp_path / "k.co").write_bytes(llvm.link(llvm.assemble(source.read_text(), "gfx942", "k.s")))
    assert shape(read_kernel(tmp_path / "k.co")) == shape(read_kernel(source))
    with pytest.raises(WaitsimError, match=r"k\.s:2: LLVM cannot assemble it: invalid instruction"):
        llvm.assemble("s_nop 0\nv_frob v0\n", "gfx942", "k.s")


@pytest.mark.parametrize(
    "flags", [(), ("-O0",), ("-mllvm", "-amdgpu-s-branch-bits=4")], ids=["O2", "O0", "far"]
)
def test_compiled_calls_and_long_jumps_resolve_in_every_form(flags, tmp_path):
    source = compile_hip(tmp_path, "k.s", "-S", *flags)
    text = read_kernel(source, "calls")
    jumps = [each for each in text.instructions if each.unit is Unit.BRANCH]
    assert {Kind.CALL, Kind.RETURN} <= {each.kind for each in jumps}
    assert all((each.target is None) == (each.kind is Kind.RETURN) for each in jumps)
    relocatable = llvm.assemble(source.read_text(), "gfx942", "k.s")
    (tmp_path / "k.o").write_bytes(relocatable)
    (tmp_path / "k.txt").write_text(llvm.disassemble(llvm.link(relocatable), "gfx942", "k.co"))
    assert shape(read_kernel(tmp_path / "k.o", "calls")) == shape(text)
    assert shape(read_kernel(tmp_path / "k.txt", "calls")) == shape(text)
    assert kernel_names(tmp_path / "k.txt") == ["calls", "tiny"]


@pytest.mark.parametrize("flags", [(), ("--offload-compress",)], ids=["plain", "compressed"])
def test_an_offload_bundle_gives_the_target_asked_for(flags, tmp_path, monkeypatch):
    program("ld.lld-22")
    bundle = compile_hip(tmp_path, "k.co", "--offload-arch=gfx90a", "-gline-tables-only", *flags)
    assert kernel_names(bundle) == ["calls", "tiny"]
    assert read_kernel(bundle, arch="gfx90a").arch == "gfx90a"
    whole = read_kernel(bundle, "tiny")
    assert (whole.arch, whole.instructions[-1].source.line) == ("gfx942", 7)
    monkeypatch.setattr(code_object, "_WHOLE_BYTES", 0)
    alone = read_kernel(bundle, "tiny")
    assert shape(alone) == shape(whole)
    assert "<calls>" not in alone.text


def test_a_host_binary_gives_its_gpu_code_or_says_it_has_none(tmp_path):
    bundle = compile_hip(tmp_path, "k.co")
    host = tmp_path / "a.out"
    subprocess.run([program("clang-22"), "-x", "c", "-c", "-", "-o", host], input=b"int x;", check=True)
    with pytest.raises(WaitsimError, match="holds no AMD GPU code"):
        read_kernel(host)
    subprocess.run([program("llvm-objcopy-22"), f"--add-section=.hip_fatbin={bundle}", host], check=True)
    assert read_kernel(host).name == "calls"
