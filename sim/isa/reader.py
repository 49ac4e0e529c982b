"""Reads a kernel from assembly, a listing, a code object or a capture's rows."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from waitsim.base import files
from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.sim.isa import inference, listing, metadata
from waitsim.sim.isa.assembly import read_assembly
from waitsim.sim.isa.flow import Code
from waitsim.sim.isa.listing import Row
from waitsim.sim.isa.opcodes import arches_of, possible_arches
from waitsim.sim.isa.program import Origin, Program
from waitsim.sim.isa.records import WAVE_SIZE, Instruction, Kernel

__all__ = ["Row", "kernel_from_rows", "kernel_names", "parse_kernel", "read_kernel"]

DEFAULT_ARCH = "gfx942"


def read_kernel(path: StrPath, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in a file. `kernel` is its name or a unique part; `arch` applies if the file states none."""
    found = _build(_read_file(path, arch), kernel, arch)
    return _with_triton_launch(found, Path(path))


def parse_kernel(text: str, name: str, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in assembly or a listing. `name` stands for the file in messages."""
    return _build(_read_text(files.clean(text), name, arch), kernel, arch)


def kernel_names(path: StrPath) -> list[str]:
    return list(_kernels(_read_file(path, None)))


def kernel_from_rows(
    rows: Sequence[Row],
    path: StrPath,
    arch: str | None,
    kernel: str | None = None,
    entry_line: int | None = None,
) -> Kernel:
    """The kernel in a capture's listing. `entry_line` is the first row that its waves ran, if that is known."""
    program = listing.read_rows(rows, str(path))
    entry = next((k for k, each in enumerate(program.statements) if each.line == entry_line), None)
    if entry_line is not None and entry is None:
        raise WaitsimError("the waves start at a row that is not an instruction", path, entry_line)
    return _build(program, kernel, arch, entry)


def _read_file(path: StrPath, arch: str | None) -> Program:
    return _read_text(files.decode(files.read_bytes(path), path), str(path), arch)


def _read_text(text: str, path: str, arch: str | None) -> Program:
    if not text.strip():
        raise WaitsimError("the file is empty", path)
    return listing.read_listing(text, path) if listing.is_listing(text) else read_assembly(text, path, arch)


def _kernels(program: Program) -> dict[str, range]:
    """The kernels by name, in the file's order."""
    if not program.statements:
        raise WaitsimError("it has no instructions", program.path)
    spans = {span.start: span for span in program.spans()}
    named = {name: spans[start] for name, start in program.functions.items() if start in spans}
    if declared := program.descriptors.keys() | program.metadata.keys():
        if kernels := {name: span for name, span in named.items() if name in declared}:
            return kernels
        if program.descriptors:
            cause = f"the kernel '{min(program.descriptors)}' has a descriptor, but no label with code"
            raise WaitsimError(cause, program.path)
    if 0 not in program.functions.values():
        label = next((name for name, place in program.labels.items() if place == 0), ".")
        named = {Path(program.path).stem if label[0] == "." else label: spans[0], **named}
    ending = {
        name: span
        for name, span in named.items()
        if any(program.statements[position].text.lower().startswith("s_endpgm") for position in span)
    }
    return ending or named


def _choose(program: Program, wanted: str | None, entry: int | None, notes: list[str]) -> tuple[str, range]:
    kernels = _kernels(program)
    if wanted is not None:
        names = (
            [name for name in kernels if name == wanted.removesuffix(".kd")]
            or [name for name in kernels if name.lower() == wanted.lower()]
            or [name for name in kernels if wanted.lower() in name.lower()]
        )
        if len(names) > 1:
            raise WaitsimError(f"'{wanted}' is part of several kernels' names: {_some(names)}", program.path)
        if not names:
            hint = suggest(wanted, kernels)
            hint = f"; {hint}" if hint.endswith("?") else ""
            raise WaitsimError(
                f"no kernel is called '{wanted}'; it has {_some(list(kernels))}{hint}", program.path
            )
        return names[0], kernels[names[0]]
    if entry is not None:
        span = next(span for span in program.spans() if entry in span)
        names = [name for name, start in program.functions.items() if start == span.start]
        return (names or [Path(program.path).stem])[0], span
    name = max(kernels, key=lambda each: len(kernels[each]))
    if len(kernels) > 1:
        others = _some([each for each in kernels if each != name], 4)
        notes.append(f"kernel {name}, the longest of {len(kernels)} (--kernel picks another: {others})")
    return name, kernels[name]


def _some(names: Sequence[str], most: int = 20) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _arch(program: Program, span: range, given: str | None, notes: list[str]) -> str:
    if program.arch or given:
        return program.arch or metadata.supported_arch(str(given), program.path)
    possible = possible_arches(program.statements[position].text for position in span)
    arch = DEFAULT_ARCH if DEFAULT_ARCH in possible else possible[-1]
    reason = "from its opcodes" if len(possible) == 1 else "as the input names none (--gpu sets it)"
    notes.append(f"target {arch}, {reason}")
    return arch


def _build(program: Program, wanted: str | None, given_arch: str | None, entry: int | None = None) -> Kernel:
    notes: list[str] = []
    name, span = _choose(program, wanted, entry, notes)
    arch = _arch(program, span, given_arch, notes)
    code = Code(program, arch, span.start)
    descriptor = program.descriptors.get(name)

    trampoline = inference.find_trampoline(code, span.start)
    if trampoline and descriptor is not None:
        trampoline = trampoline if descriptor.get("user_sgpr_kernarg_preload_length") else None
    elif trampoline and not (trampoline.only_loads or trampoline.dead or trampoline.entry == entry):
        trampoline = None
    start = trampoline.entry if trampoline else span.start
    instructions, index_of = code.laid_out(keep=start)
    _note_missing_opcodes(instructions, arch, notes)

    vgprs, sgprs = inference.used_registers(instructions)
    if descriptor is None:
        whole = program.origin is not Origin.ASSEMBLY and bool(program.functions or program.text is None)
        whole = whole or (name in program.functions) or trampoline is not None
        abi, phrases = inference.infer_abi(instructions, index_of[start], trampoline, whole, arch)
        notes += [*phrases, f"{vgprs} vector and {sgprs} scalar registers, from their use"]
    else:
        abi = metadata.abi_of(descriptor)
    stated = descriptor or {}
    about = program.metadata.get(name, metadata.Metadata())
    return Kernel(
        name=name,
        path=program.path,
        arch=arch,
        instructions=tuple(instructions),
        entry=index_of[start],
        abi=abi,
        arguments=about.arguments,
        kernarg_bytes=stated.get("kernarg_size") or about.kernarg_bytes,
        lds_bytes=about.lds_bytes if descriptor is None else stated.get("group_segment_fixed_size", 0),
        scratch_bytes=stated.get("private_segment_fixed_size", 0),
        vgprs=max(stated.get("next_free_vgpr", 0), vgprs),
        sgprs=max(stated.get("next_free_sgpr", 0), sgprs),
        workgroup=about.workgroup,
        max_workgroup_size=about.max_workgroup_size,
        has_descriptor=descriptor is not None,
        inferred=tuple(notes),
        text=program.text,
    )


def _note_missing_opcodes(instructions: Sequence[Instruction], arch: str, notes: list[str]) -> None:
    opcodes = dict.fromkeys(each.opcode for each in instructions)
    if missing := [opcode for opcode in opcodes if arch not in arches_of(opcode)]:
        notes.append(f"{arch} lacks {_some(missing, 3)}: taken to work as on the targets that have it")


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
