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
