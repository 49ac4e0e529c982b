"""Code objects from assembly and HIP source, and waits changed in place."""

import random
import re
from pathlib import Path

import pytest

from support import data_file
from waitsim import WaitsimError
from waitsim.sim.asm import llvm as tools
from waitsim.sim.asm.reader import kernel_names, read_kernel
from waitsim.sim.asm.writer import write_binary
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Wait
from waitsim.validation.hardware.benchmarks import BenchmarkSource
from waitsim.validation.hardware.build import build, compile_plain
from waitsim.validation.hardware.launcher import compile_hip


def test_changed_waits_give_the_bytes_that_the_assembler_gives(llvm):
    path = data_file("kernels/triton_gemm_gfx950_128x128x64_s3_w4_async.s")
    built = build(path, None, None, (), 60)
    Path("k.hsaco").write_bytes(built.code_object)
    kernel = read_kernel("k.hsaco")
    rng = random.Random(1)
    waits = {index: Wait(rng.randrange(64), rng.randrange(16), rng.randrange(8)) for index in kernel.waits()}
    assert len(waits) > 10
    in_order = iter(waits.values())
    text = re.sub(r"(?m)^\s*s_waitcnt .*", lambda _: f"s_waitcnt {next(in_order)}", path.read_text())
    patched = write_binary(Edit.of_waits(kernel, waits), built.code_object)
    assert patched.data == tools.link(tools.assemble(text, "gfx950", "k.s"))


def test_real_hiprtc_compiles_with_flags_and_headers_beside_the_source(real_runtime, llvm):
    Path("src").mkdir()
    Path("src/size.h").write_text("constexpr int SIZE = 2 * HALF;\n")
    Path("src/k.hip").write_bytes(
        '#include <hip/hip_runtime.h>\r\n#include "size.h"\r\n'
        "__global__ void turn(float *a) {\r\n  __shared__ float t[SIZE];\r\n"
        "  t[threadIdx.x] = a[threadIdx.x];\r\n  __syncthreads();\r\n"
        "  a[threadIdx.x] = t[SIZE - 1 - threadIdx.x];\r\n}\r\n".encode("utf-8-sig")
    )
    Path("k.hsaco").write_bytes(compile_hip(Path("src/k.hip"), "gfx942:sramecc+:xnack-", ["-DHALF=64"], 60))
    kernel = read_kernel("k.hsaco")
    assert (kernel.name, kernel.arch, kernel.lds_bytes) == ("_Z4turnPf", "gfx942", 512)


def test_a_compile_error_names_the_users_line(real_runtime):
    Path("k.hip").write_text("__global__ void k(float *a) {\n  a[0] = nothing;\n}\n")
    with pytest.raises(WaitsimError, match=r"^k\.hip:2: hiprtc: use of undeclared identifier 'nothing'"):
        compile_hip(Path("k.hip"), "gfx942", [], 60)


def test_hip_source_without_hiprtc_says_what_to_do(no_hip_python):
    Path("k.hip").write_text("__global__ void k() {}\n")
    with pytest.raises(WaitsimError, match=r"needs hiprtc.*waitsim\[hip\].*compile it yourself"):
        compile_hip(Path("k.hip"), "gfx942", [], 60)


def test_without_clang_the_microbenchmarks_build_with_hiprtc(real_runtime, llvm, monkeypatch):
    with monkeypatch.context() as without_clang:
        without_clang.setenv("PATH", "")
        Path("k.hsaco").write_bytes(compile_plain(BenchmarkSource.LATENCY.path, "gfx942", 60))
    assert kernel_names("k.hsaco") == ["load_latency", "scalar_latency"]
