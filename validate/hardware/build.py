"""Makes a loadable code object of any input."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import read_bytes
from waitsim.sim.asm import llvm, target_id
from waitsim.sim.asm.code_object import CodeObjects, is_binary
from waitsim.sim.asm.reader import read_kernel
from waitsim.sim.ir.records import Kernel
from waitsim.validation.hardware.launcher import compile_hip

DEFAULT_TARGET = "gfx942"  # of a dry run, which asks no GPU
_HIP_SUFFIXES = (".hip", ".cpp", ".cc", ".cxx", ".cu")


@dataclass(frozen=True)
class BuiltKernel:
    code_object: bytes
    stated: Kernel | None  # as the input has it, with what lies beside it; None for HIP source


def is_hip_source(path: Path) -> bool:
    return path.suffix.lower() in _HIP_SUFFIXES


def build(
    path: Path, kernel: str | None, target: str | None, flags: Sequence[str], timeout_seconds: float
) -> BuiltKernel:
    """`target` is what HIP source is compiled for, and picks from a bundle."""
    if is_hip_source(path):
        return BuiltKernel(compile_hip(path, target or DEFAULT_TARGET, flags, timeout_seconds), None)
    stated = read_kernel(path, kernel, target and target.partition(":")[0])
    if not stated.has_descriptor:
        raise WaitsimError(
            "a listing or a pasted loop has no kernel descriptor, so it cannot be launched; "
            "give the compiler's whole assembly, the code object or the HIP source",
            path,
        )
    data = read_bytes(path)
    if is_binary(data):
        wanted = ":".join([stated.arch, *target_id.features(target or "")])
        return BuiltKernel(CodeObjects(data, str(path), wanted).holding(stated.name).data, stated)
    assert stated.text is not None
    return BuiltKernel(llvm.link(llvm.assemble(stated.text, stated.arch, str(path)), str(path)), stated)


def check_loadable(code_object: bytes, kernel: Kernel, path: Path) -> None:
    """HIP finds a kernel and its arguments through the metadata alone."""
    parsed = CodeObjects(code_object, str(path), kernel.arch).holding(kernel.name)
    if parsed.about(kernel.name) is None:
        cause = f"the kernel {kernel.name} has no entry in .amdgpu_metadata, without which HIP cannot load it"
        raise WaitsimError(cause, path)
    if kernel.kernarg_bytes and not kernel.arguments:
        cause = f"the metadata of {kernel.name} lists no .args, so HIP would pass it no arguments"
        raise WaitsimError(cause, path)


def compile_plain(source: Path, target: str, timeout_seconds: float) -> bytes:
    """The code object of HIP source that needs no ROCm header: by clang if there is one, else by hiprtc."""
    clang = llvm.find_tool("clang")
    if clang is None:
        return compile_hip(source, target, ["-std=c++17"], timeout_seconds)
    with llvm.scratch_folder() as folder:
        command = [clang, "-x", "hip", "-std=c++17", "-O3", f"--offload-arch={target}", "--cuda-device-only"]
        command += ["-nogpuinc", "-nogpulib", "--no-gpu-bundle-output", "-c", str(source.resolve())]
        finished = llvm.run([*command, "-o", str(folder / "code")], seconds=timeout_seconds)
        if finished.status != 0:
            raise llvm.failure(finished, "compile", str(source))
        return read_bytes(folder / "code")
