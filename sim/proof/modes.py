"""The modes that change what later instructions do: skipping (`s_setvskip`) and indexed registers.

The reader leaves these instructions in doubt, so that nothing is moved past them. Here they get the effects
that the proof needs. One that is used in a way not described here keeps its doubt.
"""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Mapping
from typing import NamedTuple

from waitsim.base.errors import Malformed
from waitsim.sim.asm.expressions import no_symbols
from waitsim.sim.asm.operands import parse_operand
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import (
    A0,
    FLAT_SCRATCH,
    INDEXED,
    M0,
    REGISTER_COUNT,
    V0,
    Instruction,
    Kernel,
    Kind,
    Operand,
    OperandKind,
    Unit,
)
from waitsim.sim.ir.table import rule_of

_MODE_BITS = ("src0", "src1", "src2", "dst")
_READS_AGPR = "v_accvgpr_read_b32"
_VECTOR_UNITS = (Unit.VALU, Unit.MATRIX, Unit.VMEM, Unit.LDS)


class Indexed(NamedTuple):
    """An instruction as written, and those of its registers to which M0 is added."""

    instruction: Instruction
    reads: frozenset[int]
    writes: frozenset[int]
    index_bits: int  # of M0
    stop: int  # the end of the register file

    def registers(self, m0: int) -> tuple[set[int], set[int]]:
        """What it reads and writes for this M0."""
        offset = m0 & self.index_bits
        reads, writes = (
            {*written} - moved | {register + offset for register in moved if register + offset < self.stop}
            for written, moved in (
                (self.instruction.reads, self.reads),
                (self.instruction.writes, self.writes),
            )
        )
        return reads, writes

    def up_to(self, largest: int) -> Instruction:
        """With every register that it may use, if the index is at most `largest`."""
        reads, writes = (
            (
                *written,
                *sorted(
                    {r for first in moved for r in range(first, min(first + largest + 1, self.stop))}
                    - {*written}
                ),
            )
            for written, moved in (
                (self.instruction.reads, self.reads),
                (self.instruction.writes, self.writes),
            )
        )
        modifiers = {**self.instruction.modifiers, INDEXED: ""}
        return dataclasses.replace(self.instruction, reads=reads, writes=writes, modifiers=modifiers)


class VectorModes:
    def __init__(self, kernel: Kernel) -> None:
        self.indexed: dict[int, Indexed] = {}
        self.skippable: set[int] = set()  # the vector instructions that may not be issued
        self._code = code = list(kernel.instructions)
        in_doubt = [index for index, instruction in enumerate(code) if instruction.kind is Kind.UNKNOWN]
        targets = {target for jump in code for target in jump.targets} if in_doubt else set()
        for index in in_doubt:
            if code[index].opcode == "s_set_gpr_idx_on":
                self._index_from(index, targets)
            elif code[index].opcode.startswith("s_movrel"):
                self._move_relative(index)
        self._skip_from([index for index in in_doubt if code[index].opcode == "s_setvskip"])
        for index, indexed in self.indexed.items():
            code[index] = indexed.up_to(indexed.index_bits)
        self.kernel = dataclasses.replace(kernel, instructions=tuple(code)) if in_doubt else kernel

    def within(self, largest_index: Mapping[int, int]) -> Kernel:
        """`kernel`, with the indexed instructions narrowed to these bounds on their index."""
        code = list(self.kernel.instructions)
        for index, largest in largest_index.items():
            code[index] = self.indexed[index].up_to(largest)
        return dataclasses.replace(self.kernel, instructions=tuple(code)) if largest_index else self.kernel

    @staticmethod
    def is_indexed(instruction: Instruction) -> bool:
        return INDEXED in instruction.modifiers

    def _index_from(self, start: int, targets: set[int]) -> None:
        """The mode must end in the same straight line of ALU instructions."""
        code, (first, _, mode) = self._code, self._code[start].text.lower().partition(",")
        operands, bits = _operands(first), _mode_bits(mode)
        stop = start + 1
        while stop < len(code) and code[stop].kind is Kind.COMPUTE and M0 not in code[stop].writes:
            stop += 1
        inside = range(start + 1, stop)
        is_closed = stop < len(code) and code[stop].opcode == "s_set_gpr_idx_off"
        if not operands or bits is None or not is_closed or not targets.isdisjoint((*inside, stop)):
            return
        if not all(_can_index(code[index], bits) for index in inside):
            return
        flags = Operand(OperandKind.CONSTANT, mode.strip(), value=bits)
        code[start] = _followed(code[start], (*operands, flags), (*operands[0].registers, M0), (M0,))
        code[stop] = _followed(code[stop], (), (), ())
        for index in (index for index in inside if code[index].unit is Unit.VALU):
            instruction = code[index]
            sources = instruction.operands[rule_of(instruction.opcode).destinations :]
            reads = {r for k, source in enumerate(sources[:3]) if bits >> k & 1 for r in source.registers}
            writes = frozenset(register for register in instruction.writes if register >= V0 and bits & 8)
            if instruction.opcode == _READS_AGPR:
                self.indexed[index] = Indexed(instruction, frozenset(reads), writes, 0xFF, REGISTER_COUNT)
                continue
            if instruction.opcode != "v_mov_b32":
                # Some opcodes match the mode's bits to their operands in another order.
                reads = set(instruction.reads) if bits & 7 else writes & set(instruction.reads)  # type: ignore[assignment]
            self.indexed[index] = Indexed(
                instruction, frozenset(r for r in reads if r >= V0), writes, 0xFF, A0
            )

    def _move_relative(self, index: int) -> None:
        instruction = self._code[index]
        operands = _operands(instruction.text)
        if operands and len(operands) == 2:
            writes, reads = (frozenset(operand.registers) for operand in operands)
            moved = _followed(instruction, operands, (*reads, M0), tuple(writes))
            sides = (
                (reads, frozenset[int]()) if "movrels" in instruction.opcode else (frozenset[int](), writes)
            )
            self.indexed[index] = Indexed(moved, *sides, 2**32 - 1, FLAT_SCRATCH)

    def _skip_from(self, switches: list[int]) -> None:
        code, operands = self._code, {index: _operands(self._code[index].text) for index in switches}
        if not all(pair and len(pair) == 2 for pair in operands.values()):
            return

        def onward(index: int) -> list[int]:
            instruction = code[index]
            following = [] if instruction.kind in (Kind.JUMP, Kind.RETURN, Kind.END) else [index + 1]
            return [
                after
                for after in (*following, *instruction.targets)
                if after < len(code) and after not in operands
            ]

        starts = [index for index, pair in operands.items() if pair and not _switches_off(*pair)]
        skipping = reachable(starts, onward)
        if any(code[index].kind is Kind.RETURN for index in skipping):
            return
        self.skippable = {index for index in skipping if code[index].unit in _VECTOR_UNITS}
        for index, pair in operands.items():
            assert pair is not None
            code[index] = _followed(
                code[index], pair, tuple(r for operand in pair for r in operand.registers), ()
            )


def _can_index(instruction: Instruction, mode_bits: int) -> bool:
    """Of the AGPRs, only the source of a copy to a VGPR is followed, as in an epilogue's loop."""
    if instruction.opcode == _READS_AGPR:
        return mode_bits == 1
    return instruction.unit is not Unit.MATRIX and max((0, *instruction.reads, *instruction.writes)) < A0


def _switches_off(bits: Operand, position: Operand) -> bool:
    if bits.kind is not OperandKind.CONSTANT:
        return False
    return not (
        bits.value >> position.value % 32 & 1 if position.kind is OperandKind.CONSTANT else bits.value
    )


def _operands(text: str) -> tuple[Operand, ...] | None:
    try:
        operands = tuple(
            parse_operand(word.replace(" ", ""), no_symbols) for word in text.partition(" ")[2].split(",")
        )
    except Malformed:
        return None
    return None if any(operand.kind is OperandKind.OTHER for operand in operands) else operands


def _mode_bits(text: str) -> int | None:
    if match := re.fullmatch(r"gpr_idx\((.*)\)", text := text.replace(" ", "")):
        names = set(filter(None, match[1].split(",")))
        return sum(1 << _MODE_BITS.index(name) for name in names) if names <= set(_MODE_BITS) else None
    return int(text, 0) & 15 if re.fullmatch(r"0|[1-9][0-9]?|0x[0-9a-f]", text) else None


def _followed(
    instruction: Instruction, operands: tuple[Operand, ...], reads: tuple[int, ...], writes: tuple[int, ...]
) -> Instruction:
    return dataclasses.replace(
        instruction,
        operands=operands,
        unit=Unit.SALU,
        kind=Kind.COMPUTE,
        reads=reads,
        writes=writes,
        doubt=None,
    )
