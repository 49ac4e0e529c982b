"""Reads a kernel from assembly, a listing, a code object or a capture's rows."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Sequence
from pathlib import Path

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.sim.asm import code_object, indirect, inference, layout, listing, metadata, selection
from waitsim.sim.asm.assembly import read_assembly
from waitsim.sim.asm.listing import Row as Row
from waitsim.sim.asm.reachable import DecodedCode
from waitsim.sim.asm.statements import InputFormat, ParsedFile
from waitsim.sim.ir.opcodes import arches_of
from waitsim.sim.ir.records import Instruction, Kernel
from waitsim.sim.target.counters import WAVE_SIZE

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # in output that was saved from a terminal


def read_kernel(path: StrPath, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in a file. `kernel` is its name or a unique part; `arch` applies if the file states none."""
    data = files.read_bytes(path)
    if code_object.is_binary(data):
        found = parse_code_object(data, str(path), kernel, arch)
    else:
        found = _build(_read_text(files.decode(data, path), str(path), arch), kernel, arch, [])
    return _with_triton_launch(found, Path(path))


def parse_code_object(data: bytes, name: str, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in a code object, a bundle or a host binary. `name` stands for the file in messages."""
    notes: list[str] = []
    objects = code_object.code_objects(data, name, arch)
    kernel = selection.choose(code_object.kernel_sizes(objects), kernel, name, notes)
    return _build(code_object.read_disassembly(objects, kernel, name), kernel, arch, notes)


def parse_kernel(text: str, name: str, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in assembly or a listing. `name` stands for the file in messages."""
    return _build(_read_text(files.clean(text), name, arch), kernel, arch, [])


def kernel_names(path: StrPath) -> list[str]:
    """The kernels of a file, in its order."""
    data = files.read_bytes(path)
    if code_object.is_binary(data):
        return list(code_object.kernel_sizes(code_object.code_objects(data, str(path), None)))
    return kernel_names_in(files.decode(data, path), str(path))


def kernel_names_in(text: str, name: str, arch: str | None = None) -> list[str]:
    """The kernels of assembly or a listing, in its order."""
    return list(selection.kernels_in(_read_text(files.clean(text), name, arch)))


def kernel_from_rows(
    rows: Sequence[Row],
    path: StrPath,
    arch: str | None,
    kernel: str | None = None,
    entry_line: int | None = None,
) -> Kernel:
    """The kernel in a capture's listing. `entry_line` is the first row that its waves ran."""
    parsed = listing.read_rows(rows, str(path))
    entry = next((k for k, statement in enumerate(parsed.statements) if statement.line == entry_line), None)
    if entry_line is not None and entry is None:
        raise WaitsimError("the waves start at a row that is not an instruction", path, entry_line)
    return _build(parsed, kernel, arch, [], entry)


def _read_text(text: str, path: str, arch: str | None) -> ParsedFile:
    text = _COLOUR.sub("", text)
    if not text.strip():
        raise WaitsimError("the file is empty", path)
    return listing.read_listing(text, path) if listing.is_listing(text) else read_assembly(text, path, arch)


def _choose(parsed: ParsedFile, wanted: str | None, entry: int | None, notes: list[str]) -> tuple[str, range]:
    kernels = selection.kernels_in(parsed)
    if entry is not None:  # the row where the waves started decides; a profiler may spell names differently
        span = next(span for span in parsed.spans() if entry in span)
        return selection.name_of(parsed, span), span
    name = selection.choose(selection.lengths(parsed, kernels), wanted, parsed.path, notes)
    return name, kernels[name]


def _build(
    parsed: ParsedFile, wanted: str | None, given_arch: str | None, notes: list[str], entry: int | None = None
) -> Kernel:
    name, span = _choose(parsed, wanted, entry, notes)
    arch = selection.arch_of(parsed, span, given_arch, notes)
    code = DecodedCode(parsed, arch, span.start)
    indirect.resolve(code, span.start)
    descriptor = parsed.descriptors.get(name)

    trampoline = _trampoline(code, span.start, descriptor, entry)
    instructions, entry_index = layout.lay_out(code, trampoline.entry if trampoline else span.start)
    _note_missing_opcodes(instructions, arch, notes)

    vgprs, sgprs = inference.used_registers(instructions)
    if descriptor is None:
        is_whole_kernel = (
            parsed.format is InputFormat.CAPTURE or name in parsed.functions or trampoline is not None
        )
        abi, phrases = inference.infer_abi(instructions, entry_index, trampoline, is_whole_kernel, arch)
        notes += phrases
    else:
        abi = inference.without_unread_ids(metadata.abi_of(descriptor), instructions, entry_index)
    fields = descriptor or {}
    stated_metadata = parsed.metadata.get(name, metadata.Metadata())
    return Kernel(
        name=name,
        path=parsed.path,
        arch=arch,
        instructions=tuple(instructions),
        entry=entry_index,
        abi=abi,
        arguments=stated_metadata.arguments,
        kernarg_bytes=fields.get("kernarg_size") or stated_metadata.kernarg_bytes,
        lds_bytes=stated_metadata.lds_bytes
        if descriptor is None
        else max(fields.get("group_segment_fixed_size", 0), stated_metadata.lds_bytes or 0),
        scratch_bytes=fields.get("private_segment_fixed_size", 0),
        vgprs=max(fields.get("next_free_vgpr", 0), vgprs),
        sgprs=max(fields.get("next_free_sgpr", 0), sgprs),
        workgroup=stated_metadata.workgroup,
        max_workgroup_size=stated_metadata.max_workgroup_size,
        has_descriptor=descriptor is not None,
        inferred=tuple(notes),
        text=parsed.text,
    )


def _trampoline(
    code: DecodedCode, start: int, descriptor: metadata.Descriptor | None, entry: int | None
) -> inference.Trampoline | None:
    """The preload trampoline. Without a descriptor, its shape or a capture's first row must show it."""
    found = inference.find_trampoline(code, start)
    if descriptor is not None:
        return found if descriptor.get("user_sgpr_kernarg_preload_length") else None
    return found if found and (found.only_loads or found.dead or found.entry == entry) else None


def _note_missing_opcodes(instructions: Sequence[Instruction], arch: str, notes: list[str]) -> None:
    opcodes = dict.fromkeys(instruction.opcode for instruction in instructions)
    if missing := [opcode for opcode in opcodes if arch not in arches_of(opcode)]:
        notes.append(
            f"{arch} lacks {selection.abbreviated(missing, 3)}: taken to work as on the targets that have it"
        )


def _with_triton_launch(kernel: Kernel, path: Path) -> Kernel:
    launch = metadata.triton_launch(path, kernel.name)
    if launch is None:
        return kernel
    note = f"{launch.shared_bytes} bytes of LDS and {launch.warps} waves, from {launch.file_name}"
    return dataclasses.replace(
        kernel,
        lds_bytes=(kernel.lds_bytes or 0) + launch.shared_bytes,
        workgroup=kernel.workgroup or (WAVE_SIZE * launch.warps, 1, 1),
        inferred=(*kernel.inferred, note),
    )
