"""Single kernels out of large libraries."""

import struct
import subprocess
import zlib

import pytest
import zstandard

import waitsim
from support import data_file, program
from waitsim.sim.asm import code_object, llvm
from waitsim.sim.asm.reader import KernelFile

STEMS = ("hip_triple_buffer_gfx950_t256_l2_drained", "triton_gemm_gfx950_128x128x64_s3_w4_async")


def bundle(content, gap_bytes=0):
    target = b"hipv4-amdgcn-amd-amdhsa--gfx950:xnack-"
    header = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<4Q", 1, 4096 + gap_bytes, len(content), len(target))
    return (header + target).ljust(4096 + gap_bytes, b"\0") + content


def compressed(data, version, method):
    packed = zstandard.compress(data) if method else zlib.compress(data)
    sizes = {1: ("<I", 20), 2: ("<II", 24), 3: ("<QQ", 32)}[version]
    values = (sizes[1] + len(packed), len(data))[version == 1 :]
    return b"CCOB" + struct.pack("<HH", version, method) + struct.pack(sizes[0], *values) + bytes(8) + packed


@pytest.mark.parametrize("packing", [None, (1, 0), (2, 0), (2, 1), (3, 1)])
def test_a_library_larger_than_the_file_limit_gives_each_kernel_once(packing, tmp_path):
    objects = [data_file(f"kernels/{stem}.hsaco") for stem in STEMS]
    bundles = [bundle(path.read_bytes(), 3 << 20) for path in (*objects, objects[0])]
    packed = [compressed(data, *packing) if packing else data for data in bundles]
    (tmp_path / "lib.co").write_bytes(bytes(100).join(packed))
    expected = [KernelFile.open(path, None).kernel(None) for path in objects]
    with waitsim.limits(max_file_mb=1):
        file = KernelFile.open(tmp_path / "lib.co", None)
        assert (list(file.sizes), file.count(file.sizes)) == ([kernel.name for kernel in expected], 2)
        assert len(file.kernel(expected[1].name).instructions) == len(expected[1].instructions)
    with waitsim.limits(max_archive_mb=2), pytest.raises(waitsim.WaitsimError, match="--max-archive-mb"):
        KernelFile.open(tmp_path / "lib.co", None)
    (tmp_path / "cut.co").write_bytes(packed[0][:-500])
    with pytest.raises(waitsim.WaitsimError, match="damaged or cut short"):
        KernelFile.open(tmp_path / "cut.co", None)


def test_kernels_cut_from_one_listing_are_those_that_are_read_alone(tmp_path, monkeypatch):
    source = "__attribute__((device, noinline)) int inner(int x) { return x * x; }\n"
    source += "__attribute__((device, noinline)) int outer(int x) { return inner(x) + 1; }\n"
    for number, value in enumerate(("outer(*p)", "*p + 1", "inner(*p)")):
        source += f'extern "C" __attribute__((global)) void k{number}(int *p) {{ *p = {value}; }}\n'
    (tmp_path / "k.hip").write_text(source)
    flags = ["-x", "hip", "-nogpuinc", "-nogpulib", "-O2", "--offload-device-only", "--offload-arch=gfx942"]
    subprocess.run([program("clang-22"), *flags, "k.hip", "-o", "k.co"], cwd=tmp_path, check=True)
    whole = {name: KernelFile.open(tmp_path / "k.co", None).kernel(name) for name in ("k0", "k1", "k2")}
    monkeypatch.setattr(code_object, "_WHOLE_BYTES", 0)
    monkeypatch.setattr(code_object, "_BATCH_BYTES", 1 << 20)
    runs, disassemble = [], llvm.disassemble
    monkeypatch.setattr(llvm, "disassemble", lambda *given: runs.append(1) or disassemble(*given))
    file = KernelFile.open(tmp_path / "k.co", None)
    together = [kernel for batch in file.batches(whole) for _, kernel in batch.read()]
    assert len(runs) == 3  # all the kernels, and each function
    for kernel in together:
        assert kernel.text == file.kernel(kernel.name).text
        code = [[(own.text, own.target) for own in it.instructions] for it in (kernel, whole[kernel.name])]
        assert code[0] == code[1]


def linked(tmp_path, text):
    program("llvm-mc-22"), program("ld.lld-22")
    (tmp_path / "k.co").write_bytes(llvm.link(llvm.assemble(text, "gfx942", "k.s")))
    return tmp_path / "k.co"


@pytest.mark.parametrize("whole_bytes", [0, 1 << 19])
def test_two_labels_at_one_address_in_a_linked_code_object(whole_bytes, tmp_path, monkeypatch):
    monkeypatch.setattr(code_object, "_WHOLE_BYTES", whole_bytes)
    text = data_file("cases/production/two_labels.s").read_text()
    assert waitsim.check(linked(tmp_path, text)).verdict == "safe"
    assert waitsim.check(linked(tmp_path, text.replace("vmcnt(0)", "vmcnt(1)"))).verdict == "unsafe"


def functions(*bodies):
    return "".join(
        f".type k{n},@function\n.p2align 8\nk{n}:\n{body}\ns_endpgm\n" for n, body in enumerate(bodies)
    )


def test_llvm_gets_only_the_wanted_kernel_of_a_large_code_object(tmp_path, monkeypatch):
    path = linked(tmp_path, functions(*(f"s_branch over{n}\ns_nop 1\nover{n}:" for n in range(40))))
    expected = llvm.disassemble(path.read_bytes(), "gfx942", str(path), source_lines=False)
    monkeypatch.setattr(code_object, "_WHOLE_BYTES", 0)
    sizes, disassemble = [], llvm.disassemble
    monkeypatch.setattr(
        llvm, "disassemble", lambda *given: sizes.append(len(given[0])) or disassemble(*given)
    )
    kernel = KernelFile.open(path, None).kernel("k20")
    assert kernel.instructions[0].text == "s_branch over20" and kernel.text.partition(".text:")[2] in expected
    assert len(sizes) == 1 and sizes[0] < 1024


def test_one_kernel_of_a_small_code_object_keeps_its_lines_and_may_branch_into_another(tmp_path):
    file = KernelFile.open(linked(tmp_path, functions("shared:\ns_nop 1", "s_nop 2", "s_branch k0")), None)
    for name, text in (("k1", "s_nop 2"), ("k2", "s_nop 1")):
        kernel = file.kernel(name)
        (line,) = (instruction.line for instruction in kernel.instructions if instruction.text == text)
        assert text in kernel.text.split("\n")[line - 1]


LOAD, USE = "global_load_dword v1, v0, s[0:1]\n", "v_mov_b32 v2, v1\ns_endpgm\n"


def declared(name, body, lds_bytes=0, after=""):
    return f""".text\n.globl {name}\n.protected {name}\n.p2align 8\n.type {name},@function\n{name}:\n{body}
.size {name}, .-{name}\n{after}\n.rodata\n.p2align 6\n.amdhsa_kernel {name}
.amdhsa_group_segment_fixed_size {lds_bytes}\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 40
.amdhsa_accum_offset 8\n.end_amdhsa_kernel\n.text\n"""


@pytest.mark.parametrize("form", ["text", "small", "large"])
@pytest.mark.parametrize(
    ("body", "after", "verdicts"),
    [
        ("s_branch second", "", {"unsafe"}),
        ("s_branch tail", "", {"unsafe"}),
        (f".type inner,@function\ninner:\n{USE}", "", {"unsafe"}),
        (
            f"s_branch over\n.type table,@object\ntable:\n.long 0, 0\n.size table, 8\nover:\n{USE}",
            "",
            {"unsafe"},
        ),
        ("s_call_b64 s[30:31], callee\ns_endpgm", f".type callee,@function\ncallee:\n{USE}", {"unsafe"}),
        ("s_nop 0", "", {"unknown"}),
        ("s_nop 0", USE, {"unsafe", "unknown"}),
        ("s_cbranch_scc1 cold\ns_endpgm", f"cold:\n{USE}", {"unsafe", "unknown"}),
    ],
    ids=["next entry", "shared tail", "inner symbol", "data", "call", "falls off", "past size", "cold"],
)
def test_a_kernel_does_not_end_where_its_symbol_does(body, after, verdicts, form, tmp_path, monkeypatch):
    text = declared("first", LOAD + body, after=after) + declared("second", f"s_nop 1\ntail:\n{USE}")
    monkeypatch.setattr(code_object, "_WHOLE_BYTES", 0 if form == "large" else 1 << 19)
    given = waitsim.Assembly(text) if form == "text" else linked(tmp_path, text)
    assert waitsim.check(given, kernel="first", gpu="gfx942").verdict in verdicts


def test_a_hidden_label_is_not_taken_for_its_namesake_in_another_kernel(tmp_path):
    skip = "s_cbranch_scc1 LoopEnd\ns_waitcnt vmcnt(0)\nLoopEnd:\n"
    units = declared("ka", f"{LOAD}{skip}Summation_End:\n{USE}"), declared("kb", f"{skip}s_endpgm")
    for number, text in enumerate(units):
        (tmp_path / f"{number}.o").write_bytes(llvm.assemble(text, "gfx942", "k.s"))
    subprocess.run([program("ld.lld-22"), "-shared", "0.o", "1.o", "-o", "k.co"], cwd=tmp_path, check=True)
    listing = llvm.disassemble((tmp_path / "k.co").read_bytes(), "gfx942", "k.co", source_lines=False)
    assert listing.count("<LoopEnd>:") == 1
    for given in tmp_path / "k.co", waitsim.Assembly(listing):
        assert [str(each.proof.verdict) for each in waitsim.check(given).kernels] == ["unsafe", "safe"]


@pytest.mark.parametrize("other", [{"lds_bytes": 16}, {"after": ".type f,@function\nf:\ns_nop 3"}])
def test_namesakes_with_the_same_code_both_stay_if_their_descriptors_or_callees_differ(other, tmp_path):
    objects = [linked(tmp_path, declared("k", "s_endpgm", **given)).read_bytes() for given in ({}, other, {})]
    (tmp_path / "lib.co").write_bytes(b"".join(map(bundle, objects)))
    assert KernelFile.open(tmp_path / "lib.co", None).count(["k"]) == 2


def test_a_listing_has_the_kernels_that_follow_a_last_call_or_end_in_another(tmp_path):
    bodies = {"calls": "s_swappc_b64 s[30:31], s[4:5]", "racy": LOAD + USE, "owner": f"s_nop 1\ntail:\n{USE}"}
    text = "".join(declared(*kernel) for kernel in (bodies | {"jumps": f"{LOAD}s_branch tail"}).items())
    listing = llvm.disassemble(linked(tmp_path, text).read_bytes(), "gfx942", "k.co", source_lines=False)
    verdicts = {
        each.kernel.name: each.proof.verdict for each in waitsim.check(waitsim.Assembly(listing)).kernels
    }
    assert verdicts == {"calls": "unknown", "racy": "unsafe", "owner": "safe", "jumps": "unsafe"}


def test_a_kernel_after_one_that_ends_in_a_call_in_another_section_is_whole():
    cold = declared("cold", "s_swappc_b64 s[30:31], s[4:5]").replace(
        ".text", '.section .text.unlikely,"ax"', 1
    )
    result = waitsim.check(waitsim.Assembly(cold + declared("racy", LOAD + USE)), gpu="gfx942")
    assert [each.proof.verdict for each in result.kernels] == ["unknown", "unsafe"]
