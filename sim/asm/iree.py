"""IREE's outputs: the code objects inside a `.vmfb`, and the grids that it or a dump folder states."""

from __future__ import annotations

import functools
import mmap
import re
import struct
from collections.abc import Iterator, Mapping
from pathlib import Path

from waitsim.base import files
from waitsim.base.shapes import Dim3
from waitsim.sim.asm.iree_bytecode import dispatch_grids
from waitsim.sim.ir.records import Kernel

_AMDGPU_ELF = re.compile(rb"\x7fELF\x02\x01\x01.{11}\xe0\x00", re.S)
_TARGET = re.compile(rb"amdhsa\.target.{1,2}?amd[\w.-]*?-(gfx[0-9a-f]+)", re.S)
_FUNCTION = re.compile(r"(?ms)^define [^\n@]*amdgpu_kernel [^\n@]*@\"?([\w.$]+).*?^}")
_WORKGROUP_ID = re.compile(r"call ([^\n@]*)@llvm\.amdgcn\.workgroup\.id\.([xyz])\(")
_EXPORT = re.compile(r"hal\.executable\.export public @\"?([\w.$]+)[^\n]* count\(([^)\n]*)\)")
_UNBOUNDED = 2**31 - 1


def _flatbuffer_start(head: bytes) -> int | None:
    """A module is a size and a FlatBuffer, by default as the first member of a ZIP file."""
    if head.startswith(b"PK\3\4") and head[30:39] == b"module.fb":
        return 30 + int(sum(struct.unpack_from("<HH", head, 26)))
    return 0 if head[8:12] == b"IREE" and head[7] == 0 else None


def is_module(data: bytes | mmap.mmap) -> bool:
    return _flatbuffer_start(data[:64]) is not None


def code_objects(data: bytes | mmap.mmap) -> Iterator[tuple[str, range]]:
    """Each one's target and place. They are stored whole, whatever container IREE puts around them."""
    position = 0
    while found := _AMDGPU_ELF.search(data, position):
        start = found.start()
        section_table, entry_bytes, entries = struct.unpack_from("<Q10xHH", data, start + 40)
        position = start + max(section_table + entry_bytes * entries, 64)  # the linker puts that table last
        if target := _TARGET.search(data, start, position):
            yield target[1].decode(), range(start, position)


def stated_grid(path: Path, kernel: Kernel) -> tuple[Dim3, str] | None:
    """The grid of a dispatch whose shapes are static, and the name of the file that states it."""
    if not path.is_file():
        return None
    ir_file = path.with_name(f"{path.stem}.optimized.ll")
    if grid := _module_grids(path.resolve(), path.stat().st_mtime_ns).get(kernel.name):
        return grid, path.name
    if len(ir_file.name) > 255 or not ir_file.is_file():
        return None
    bounds, is_static = _dump(ir_file.resolve(), ir_file.stat().st_mtime_ns)
    # The bound of a dynamic dispatch is only the most that its shapes allow. It takes them as arguments.
    has_no_scalars = all(argument.value_kind != "by_value" for argument in kernel.arguments)
    if kernel.name in bounds and is_static.get(kernel.name, has_no_scalars):
        return bounds[kernel.name], ir_file.name
    return None


@functools.lru_cache(maxsize=8)
def _module_grids(path: Path, modified_ns: int) -> Mapping[str, Dim3]:
    with open(path, "rb") as file:
        start = _flatbuffer_start(file.read(64))
        if start is None:
            return {}
        file.seek(start)
        return dispatch_grids(file.read(min(int.from_bytes(file.read(4), "little"), path.stat().st_size)))


@functools.lru_cache(maxsize=8)
def _dump(ir_file: Path, modified_ns: int) -> tuple[Mapping[str, Dim3], Mapping[str, bool]]:
    """By kernel, the bounds that IREE put on its workgroup ids, and whether its grid has no operands."""
    text, bounds = files.read_text(ir_file), {}
    for function in _FUNCTION.finditer(text) if "_rocm_hsaco_fb" in ir_file.name else ():
        counts = dict.fromkeys("xyz", 1)
        for attributes, axis in _WORKGROUP_ID.findall(function[0]):
            bound = re.search(r"range\(i32 0, (\d{1,10})\)", attributes)
            counts[axis] = int(bound[1]) if bound else _UNBOUNDED
        if all(0 < count < _UNBOUNDED for count in counts.values()):
            bounds[function[1]] = counts["x"], counts["y"], counts["z"]
    sources = (path for path in ir_file.parent.glob("module_*.mlir") if not path.stem.endswith("_benchmark"))
    return bounds, {
        name: "," not in operands
        for path in sources
        for name, operands in _EXPORT.findall(files.read_text(path))
    }
