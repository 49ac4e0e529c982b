"""Aligns an assembly file with a capture's listing, instruction by instruction.

Both are followed from their entries along every branch. That passes over the kernarg-preload trampoline and
dead padding, and copes with a listing that has only the rows that ran.
"""

from __future__ import annotations

import dataclasses
import heapq
from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.sim.ir.records import Instruction, Kernel, Kind, Operand, OperandKind

_TRANSFERS = (Kind.JUMP, Kind.BRANCH, Kind.CALL)
_MEMORY_FLAGS = {"lds", "offen", "idxen", "nt", "sc0", "sc1"}  # other modifiers have several spellings
_STOPS = (Kind.JUMP, Kind.RETURN, Kind.END)


@dataclass(frozen=True, eq=False)
class Alignment:
    """The replay runs the capture's instructions, since those were measured, with what the file adds."""

    traced: Kernel
    file: Kernel
    partners: dict[int, int]  # instruction indices: the capture's, the file's

    @property
    def kernel(self) -> Kernel:
        """The capture's instructions and rows, with the file's ABI, arguments, LDS and registers."""
        traced = self.traced
        if not self.file.has_descriptor:
            return traced
        return dataclasses.replace(
            self.file,
            path=traced.path,
            instructions=traced.instructions,
            entry=traced.entry,
            text=None,
            # A descriptor enables ids that the code never reads, so the listing tells the workgroup's shape.
            has_descriptor=traced.abi.workitem_dimensions == 1,
        )

    def with_file_lines(self, kernel: Kernel) -> Kernel:
        """Padding, and code that only an unknown jump reaches, takes the line of the instruction before."""
        instructions, partner = [], self.file.instructions[self.file.entry]
        for index, instruction in enumerate(kernel.instructions):
            partner = self.file.instructions[self.partners[index]] if index in self.partners else partner
            instructions.append(
                dataclasses.replace(
                    instruction, line=partner.line, source=partner.source or instruction.source
                )
            )
        return dataclasses.replace(
            kernel, path=self.file.path, instructions=tuple(instructions), text=self.file.text
        )

    @property
    def notes(self) -> list[str]:
        pairs = [
            (self.traced.instructions[a], self.file.instructions[b]) for a, b in sorted(self.partners.items())
        ]
        changed = [(traced, own) for traced, own in pairs if traced.wait != own.wait]
        if not changed:
            return []
        traced, own = changed[0]
        return [
            f"{self.file.path} differs from the capture in the counts of {len(changed)} of its waits (line "
            f"{own.line} has {own.wait}, row {traced.line} {traced.wait}); the capture's counts were "
            "measured, so they are the ones replayed"
        ]


def align(traced: Kernel, file: Kernel) -> Alignment:
    """Refuses a file that is another kernel, naming the first instruction that differs."""
    partners: dict[int, int] = {}
    pending = [(traced.entry, file.entry, traced.entry)]
    while pending:
        ours, theirs, origin = heapq.heappop(pending)
        nops = _nops(traced, ours), _nops(file, theirs)
        partners |= dict(zip(*nops, strict=False))
        ours, theirs = nops[0].stop, nops[1].stop
        a, b = traced.instructions[ours], file.instructions[theirs]
        if partners.get(ours) == theirs or _is_appended(a):
            continue
        if ours in partners:
            raise _another_kernel(traced, file, origin, partners[origin], "which leads elsewhere")
        if not _same(a, b):
            raise _another_kernel(traced, file, ours, theirs, "the first difference")
        partners[ours] = theirs
        for pair in _successors(a, ours, b, theirs):
            if pair[0] < len(traced.instructions) and pair[1] < len(file.instructions):
                heapq.heappush(pending, (*pair, ours))
    return Alignment(traced, file, partners)


def _nops(kernel: Kernel, start: int) -> range:
    """An assembler pads with `s_nop 0` where the file only says `.p2align`."""
    stop, code = start, kernel.instructions
    while (
        stop + 1 < len(code)
        and code[stop].opcode == "s_nop"
        and not any(o.value for o in code[stop].operands)
    ):
        stop += 1
    return range(start, stop)


def _is_appended(instruction: Instruction) -> bool:
    """The reader ends a listing that stops short with an `s_endpgm` of its own."""
    return instruction.kind is Kind.END and instruction.expanded


def _successors(a: Instruction, ours: int, b: Instruction, theirs: int) -> Iterator[tuple[int, int]]:
    if a.kind in _TRANSFERS and a.target is not None and b.target is not None:
        yield a.target, b.target
    omits_the_next = a.doubt is not None and b.doubt is None
    if a.kind not in _STOPS and not omits_the_next:
        yield ours + 1, theirs + 1


def _same(a: Instruction, b: Instruction) -> bool:
    if (a.opcode, set(a.reads), set(a.writes)) != (b.opcode, set(b.reads), set(b.writes)):
        return False
    if a.access and b.access and (a.access.offsets, _flags(a)) != (b.access.offsets, _flags(b)):
        return False
    if a.kind in _TRANSFERS or a.kind is Kind.END or len(a.operands) != len(b.operands):
        return True
    return all(map(_same_operand, a.operands, b.operands))


def _flags(instruction: Instruction) -> set[str]:
    return _MEMORY_FLAGS.intersection(instruction.modifiers)


def _same_operand(a: Operand, b: Operand) -> bool:
    if OperandKind.OTHER in (
        a.kind,
        b.kind,
    ):  # a relocation or name; a disassembler prints its number
        return True
    if a.kind is b.kind is OperandKind.CONSTANT:
        # The bits of a float, and of a negative number, depend on the operand's width.
        is_short = a.value & 0xFFFF == b.value & 0xFFFF and min(a.value, b.value) < 0
        return a.is_float != b.is_float or is_short or (a.value - b.value) % 2**32 == 0
    return (a.kind, a.registers) == (b.kind, b.registers)


def _another_kernel(traced: Kernel, file: Kernel, ours: int, theirs: int, where: str) -> WaitsimError:
    a, b = traced.instructions[ours], file.instructions[theirs]
    cause = (
        f"this is another kernel than the traced one: it has '{b.text}' where row {a.line} of {traced.path} "
        f"has '{a.text}', {where}; give the file that the traced run was built from"
    )
    return WaitsimError(cause, file.path, b.line)
