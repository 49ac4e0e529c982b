"""What a rewrite is read from and written to: assembly or a code object, with Triton's files beside it."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.sim.asm import bundles, llvm, target_id, triton_files
from waitsim.sim.asm.code_object import CodeObjects
from waitsim.sim.asm.inputs import Assembly, Input, TritonAssembly
from waitsim.sim.asm.reader import parse_code_object
from waitsim.sim.ir.records import Kernel

_CODE_OBJECT_SUFFIXES = (".hsaco", ".co")
_TEXT_SUFFIXES = (".s", ".asm", ".amdgcn", ".rocmasm", ".isa")
_COMPILERS_IR = (".ttgir", ".optimized.ll")


@dataclass(frozen=True)
class Destination:
    """Where a rewrite of `kernel` goes. It is checked before the long work."""

    path: Path
    kernel: Kernel
    inputs: Sequence[StrPath]
    companions: dict[Path, str]  # those that are not there yet

    def write(self, data: bytes) -> None:
        """Assembly is assembled and linked if the name asks for a code object."""
        if self.path.suffix.lower() in _CODE_OBJECT_SUFFIXES and not bundles.is_binary(data):
            data = _linked(files.decode(data, self.kernel.path), self.kernel)
        for path, text in self.companions.items():
            files.write_atomic(path, text, self.inputs)
        files.write_atomic(self.path, data, self.inputs)


def editable(data: bytes, kernel: Kernel) -> bytes:
    """Of a binary, the linked code object that holds the kernel."""
    if not bundles.is_binary(data):
        return data
    return CodeObjects(data, kernel.path, kernel.arch).holding(kernel.name).data


def with_xnack_of(data: bytes, kernel: Kernel) -> Kernel:
    """A move must keep the memory clauses of code that may run with XNACK, as it does in assembly."""
    target = target_id.of_code_object(editable(data, kernel), kernel.arch)
    return dataclasses.replace(kernel, may_replay="xnack-" not in target)


def destination(
    output: StrPath, input: Input, data: bytes, kernel: Kernel, inputs: Sequence[StrPath]
) -> Destination:
    """`data` is what `input` holds. None of `inputs` is overwritten."""
    files.check_output(output, inputs)
    path = Path(output)
    suffix = path.suffix.lower()
    if _is_compilers_binary(path, input):
        cause = "this is the compiler's own output, in its cache or dump; write the rewrite to another folder"
        raise WaitsimError(cause, output)
    if bundles.is_binary(data):
        if suffix in _TEXT_SUFFIXES:
            raise WaitsimError("the rewrite of a code object is a code object; name it .hsaco", output)
        if suffix not in _CODE_OBJECT_SUFFIXES and editable(data, kernel) != data:
            cause = "only the linked code object that holds the kernel is written, so name the output .hsaco"
            raise WaitsimError(cause, output)
    elif suffix in _CODE_OBJECT_SUFFIXES:
        if not kernel.has_descriptor:
            cause = "it has no kernel descriptor, so no code object can be made of it; write assembly instead"
            raise WaitsimError(cause, kernel.path)
        _linked(files.decode(data, kernel.path), kernel)  # a missing tool is better found now
    is_file = not os.path.exists(path) or path.is_file()
    companions = _companions(input, kernel, path) if is_file else {}
    for companion in companions:
        files.check_output(companion, inputs)
    return Destination(path, kernel, inputs, companions)


def _is_compilers_binary(path: Path, input: Input) -> bool:
    """Whether it is the code object of `input` in Triton's cache, which launches load, or in IREE's dump."""
    if isinstance(input, Assembly) or not path.is_file():
        return False
    has_ir = any(Path(input).with_suffix(suffix).exists() for suffix in _COMPILERS_IR)
    return has_ir and path.resolve() == Path(input).with_suffix(".hsaco").resolve()


def _companions(input: Input, kernel: Kernel, path: Path) -> dict[Path, str]:
    """Triton's LDS size is not in the code, so the rewrite cannot be read without its JSON."""
    if isinstance(input, Assembly):
        launch = input.launch if isinstance(input, TritonAssembly) else None
    else:
        launch = triton_files.launch_beside(Path(input), kernel.name)
    if launch is None or path.suffix.lower() in (".json", triton_files.SIGNATURE_SUFFIX):
        return {}
    wanted = triton_files.companions(launch, path)
    there = triton_files.launch_beside(path, None)
    json_file = path.with_suffix(".json")
    if there is None and os.path.lexists(json_file):
        cause = "Triton's JSON goes along with the rewrite, and would replace this file; name another output"
        raise WaitsimError(cause, json_file)
    if there and (there.json_text, there.signature) == (launch.json_text, launch.signature):
        return {}
    if there and path.with_suffix(".ttgir").exists():
        raise WaitsimError("it belongs to another Triton kernel; name another output", json_file)
    return wanted


def _linked(text: str, kernel: Kernel) -> bytes:
    data = llvm.link(llvm.assemble(text, kernel.arch, kernel.path), kernel.path)
    parse_code_object(data, kernel.path, kernel.name, kernel.arch)  # it raises if the kernel is not there
    return data
