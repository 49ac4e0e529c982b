"""Reads a kernel from assembly, a listing, a code object or a capture's rows."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.base.garbage import collection_paused
from waitsim.sim.asm import (
    bundles,
    indirect,
    inference,
    layout,
    listing,
    metadata,
    pasted,
    selection,
    tensile,
)
from waitsim.sim.asm.assembly import read_assembly
from waitsim.sim.asm.beside import with_compilers_launch
from waitsim.sim.asm.code_object import CodeObjects
from waitsim.sim.asm.disassembly import Disassembly
from waitsim.sim.asm.listing import Row as Row
from waitsim.sim.asm.reachable import DecodedCode
from waitsim.sim.asm.statements import InputFormat, ParsedFile
from waitsim.sim.asm.triton_files import TritonLaunch
from waitsim.sim.ir.opcodes import arches_of
from waitsim.sim.ir.records import Instruction, Kernel, Kind

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # in output that was saved from a terminal


def read_kernel(path: StrPath, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in a file. `kernel` is its name or a unique part; `arch` applies if the file states none."""
    return KernelFile.open(path, arch).kernel(kernel)


def parse_code_object(data: bytes, name: str, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in a code object, a bundle or a host binary. `name` stands for the file in messages."""
    return KernelFile(CodeObjects(data, name, arch), name, arch).kernel(kernel)


def parse_kernel(text: str, name: str, kernel: str | None = None, arch: str | None = None) -> Kernel:
    """The kernel in assembly or a listing. `name` stands for the file in messages."""
    return KernelFile.of_text(text, name, arch).kernel(kernel)


def kernel_names(path: StrPath) -> list[str]:
    """The kernels of a file, in its order."""
    return list(KernelFile.open(path, None).sizes)


ReadKernel = tuple[str, Kernel | WaitsimError]  # by name, or why it cannot be read


@dataclass(frozen=True)
class KernelBatch:
    """Some kernels of a file, in a form that can be sent to another process to be read there."""

    content: Disassembly | ReadKernel
    is_on_disk: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return self.content.wanted if isinstance(self.content, Disassembly) else self.content[:1]

    def read(self) -> Iterator[ReadKernel]:
        if not isinstance(self.content, Disassembly):
            yield self.content
            return
        whole: dict[str, Kernel | WaitsimError] = {}
        for name, kernel in self._parsed(self.content, whole=False):
            if len(self.names) < len(self.content.kernels) and _may_go_elsewhere(kernel):
                whole = whole or dict(self._parsed(self.content, whole=True))
            yield name, whole.get(name, kernel)

    def _parsed(self, disassembly: Disassembly, whole: bool) -> Iterator[ReadKernel]:
        try:
            parsed = disassembly.parsed(whole)
            spans = selection.kernels_in(parsed)
        except WaitsimError as error:
            yield from ((name, error) for name in self.names)
        else:
            yield from _each_built(parsed, spans, self.names, None, self.is_on_disk)


def _may_go_elsewhere(kernel: Kernel | WaitsimError) -> bool:
    """Whether it may branch into another kernel, which was left unread."""
    return isinstance(kernel, WaitsimError) or any(
        instruction.doubt == layout.RUNS_OFF
        or (instruction.kind in (Kind.JUMP, Kind.CALL) and not instruction.targets)
        for instruction in kernel.instructions
    )


class KernelFile:
    """A file that was parsed once, and gives any of its kernels."""

    def __init__(
        self,
        content: ParsedFile | CodeObjects,
        path: str,
        arch: str | None,
        is_on_disk: bool = False,
        triton: TritonLaunch | None = None,
    ) -> None:
        self._content, self._arch, self._is_on_disk = content, arch, is_on_disk
        self._triton = triton
        self.path, self.is_text = path, isinstance(content, ParsedFile)
        self.source_paths = content.source_paths if isinstance(content, ParsedFile) else {}
        self._spans: dict[str, range] = {}
        self.sizes: dict[str, int] = {}  # by name, in the file's order
        if isinstance(content, ParsedFile):
            self._spans = selection.kernels_in(content)
            self.sizes = selection.lengths(content, self._spans)
        else:
            for place in content.places:
                self.sizes.setdefault(place.name, place.size_bytes)

    @classmethod
    def open(cls, path: StrPath, arch: str | None) -> KernelFile:
        data, name = files.read_or_map(path, bundles.is_binary), str(path)
        if bundles.is_binary(data):
            return cls(CodeObjects(data, name, arch), name, arch, True)
        return cls(_read_text(files.decode(bytes(data), path), name, arch), name, arch, True)

    @classmethod
    def of_text(
        cls, text: str, name: str, arch: str | None, triton: TritonLaunch | None = None
    ) -> KernelFile:
        return cls(_read_text(files.clean(text), name, arch), name, arch, triton=triton)

    def kernel(self, wanted: str | None) -> Kernel:
        """The one that `wanted` names, whole or in part; without it, the longest."""
        notes: list[str] = []
        name = selection.choose(self.sizes, wanted, self.path, notes)
        _, kernel = next(next(self.batches([name])).read())
        if isinstance(kernel, WaitsimError):
            raise kernel
        return dataclasses.replace(kernel, inferred=(*notes, *kernel.inferred))

    def count(self, names: Collection[str]) -> int:
        """How many kernels `batches` gives: in a binary, several translation units may use one name."""
        content, wanted = self._content, set(names)
        return (
            len(wanted) if isinstance(content, ParsedFile) else sum(p.name in wanted for p in content.places)
        )

    def batches(self, names: Collection[str]) -> Iterator[KernelBatch]:
        """Of a binary, only the code objects that hold these kernels are extracted."""
        content = self._content
        if isinstance(content, ParsedFile):
            for name, kernel in _each_built(content, self._spans, names, self._arch, self._is_on_disk):
                if self._triton and isinstance(kernel, Kernel):
                    kernel = self._triton.applied_to(kernel)
                yield KernelBatch((name, kernel))
            return
        wanted = set(names)
        places = [place for place in content.places if place.name in wanted]
        for entry, own in itertools.groupby(places, lambda place: place.entry):
            left = dict.fromkeys(place.name for place in own)
            try:
                for disassembly in content.disassemblies(entry, list(left)):
                    for name in disassembly.wanted:
                        del left[name]
                    batch = KernelBatch(disassembly, self._is_on_disk)
                    # Processes can share out the kernels of a lone code object only once they are read.
                    is_alone = len(disassembly.wanted) == len(places) > 1
                    yield from map(KernelBatch, batch.read()) if is_alone else [batch]
            except WaitsimError as error:
                yield from (KernelBatch((name, error)) for name in left)


def _each_built(
    parsed: ParsedFile, spans: Mapping[str, range], names: Iterable[str], arch: str | None, is_on_disk: bool
) -> Iterator[ReadKernel]:
    for name in names:
        kernel: Kernel | WaitsimError
        try:
            if name not in spans:
                raise WaitsimError(f"the kernel '{name}' has no code", parsed.path)
            kernel = _build(parsed, name, spans[name], arch, [])
            if is_on_disk:
                kernel = with_compilers_launch(kernel, Path(parsed.path))
        except WaitsimError as error:
            kernel = error
        yield name, kernel


def kernel_names_in(text: str, name: str, arch: str | None = None) -> list[str]:
    return list(KernelFile.of_text(text, name, arch).sizes)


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
    notes: list[str] = []
    return _build(parsed, *_choose(parsed, kernel, entry, notes), arch, notes, entry)


def _read_text(text: str, path: str, arch: str | None) -> ParsedFile:
    text = _COLOUR.sub("", text)
    if not text.strip():
        raise WaitsimError("the file is empty", path)
    pasted.refuse_other_forms(text, path)
    text = pasted.without_line_numbers(text)
    if listing.is_listing(text):
        return listing.read_listing(text, path)
    plain, demangled = pasted.with_plain_labels(pasted.without_loose_metadata(text))
    parsed = read_assembly(plain, path, arch)
    pasted.name_functions(parsed, demangled)
    parsed.text = text
    return parsed


def _choose(parsed: ParsedFile, wanted: str | None, entry: int | None, notes: list[str]) -> tuple[str, range]:
    kernels = selection.kernels_in(parsed)
    if entry is not None:  # the row where the waves started decides; a profiler may spell names differently
        span = next(span for span in parsed.spans() if entry in span)
        return selection.name_of(parsed, span), span
    name = selection.choose(selection.lengths(parsed, kernels), wanted, parsed.path, notes)
    return name, kernels[name]


@collection_paused()
def _build(
    parsed: ParsedFile,
    name: str,
    span: range,
    given_arch: str | None,
    notes: list[str],
    entry: int | None = None,
) -> Kernel:
    arch = selection.arch_of(parsed, span, given_arch, notes)
    code = DecodedCode(parsed, arch, span.start)
    indirect.resolve(code, span.start)
    descriptor = parsed.descriptors.get(name)

    trampoline = _trampoline(code, span.start, descriptor, entry)
    instructions, entry_index = layout.lay_out(code, trampoline.entry if trampoline else span.start)
    _note_missing_opcodes(instructions, arch, notes)
    if deleted := [str(line) for line in layout.lines_before_deletions(code)]:
        lines = selection.abbreviated(deleted, 3)
        notes.append(
            f"the addresses skip an instruction after line {lines}: taken as deleted from the kernel"
        )

    vgprs, sgprs = inference.used_registers(instructions)
    if descriptor is None:
        is_whole_kernel = (
            parsed.format is InputFormat.CAPTURE or name in parsed.functions or trampoline is not None
        )
        abi, phrases = inference.infer_abi(instructions, entry_index, trampoline, is_whole_kernel, arch)
        is_pasted = parsed.format is InputFormat.ASSEMBLY and trampoline is None
        abi = inference.with_uniform_sgprs(abi, is_whole_kernel and not is_pasted)
        notes += phrases
    else:
        abi = inference.without_unread_ids(metadata.abi_of(descriptor), instructions, entry_index)
    fields = descriptor or {}
    stated_metadata = parsed.metadata.get(name, metadata.Metadata())
    named = None if stated_metadata.workgroup else tensile.workgroup_in_name(name, stated_metadata, abi)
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
        workgroup=stated_metadata.workgroup or named,
        workgroup_origin="Tensile's name for the kernel" if named else None,
        max_workgroup_size=stated_metadata.max_workgroup_size,
        has_descriptor=descriptor is not None,
        inferred=tuple(notes),
        text=parsed.text,
        may_replay=parsed.may_replay,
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
