"""Lays decoded code out as a kernel's instructions, each with its line and its target's index."""

from __future__ import annotations

import dataclasses
from typing import NamedTuple

from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.reachable import FALLS_THROUGH, DecodedCode
from waitsim.sim.asm.statements import InputFormat, is_padding
from waitsim.sim.ir.records import Instruction, InstructionId, Kind

RUNS_OFF = "is missing: a path runs on past the end of the function"
_UNNOTICED_BYTES = {InputFormat.CAPTURE: 0, InputFormat.LISTING: 8}


class _Part(NamedTuple):
    span: range
    positions: list[int]
    runs_off: bool  # control can leave it at its end


def lay_out(code: DecodedCode, entry: int) -> tuple[list[Instruction], int]:
    """The instructions, and the index of the one at position `entry`.

    Unreachable padding is left out. Where control can run off the end, an `s_endpgm` is added.
    """
    jumped_to = {entry, *code.targets.values()}
    jumped_to |= {target for choices in code.choices.values() for _, target in choices}
    parts = [_part(code, span, jumped_to) for span in code.spans]
    index_of: dict[int, int] = {}
    count = 0
    for part in parts:
        index_of.update(zip(part.positions, range(count, count + len(part.positions)), strict=True))
        count += len(part.positions) + part.runs_off
    instructions: list[Instruction] = []
    for part in parts:
        end = len(instructions) + len(part.positions)
        for position in part.positions:
            target = None
            if position in code.targets:
                target = end if position in code.leaving else index_of[code.targets[position]]
            instructions.append(_placed(code, position, target, InstructionId(len(instructions))))
            if position in code.choices:
                choices = tuple((index_of[origin], index_of[to]) for origin, to in code.choices[position])
                instructions[-1] = dataclasses.replace(instructions[-1], choices=choices)
        if part.runs_off:
            instructions.append(dataclasses.replace(_added_end(code, part.span), id=InstructionId(end)))
    return instructions, index_of[entry]


def _part(code: DecodedCode, span: range, jumped_to: set[int]) -> _Part:
    positions = []
    runs = True
    for position in span:
        instruction = code.instructions[position]
        if runs or position in jumped_to or not is_padding(instruction.text):
            positions.append(position)
            runs = instruction.kind in FALLS_THROUGH
        elif code.parsed.format is InputFormat.CAPTURE:  # every row has its instruction
            positions.append(position)
    return _Part(span, positions, runs or any(branch in span for branch in code.leaving))


def _placed(code: DecodedCode, position: int, target: int | None, id: InstructionId) -> Instruction:
    """As `dataclasses.replace` would, but it runs for every instruction, and this is twice as fast."""
    statement, decoded = code.parsed.statements[position], code.instructions[position]
    kind = Kind.RETURN if position in code.returns else decoded.kind
    doubt = decoded.doubt
    if kind in FALLS_THROUGH and _is_before_gap(code, position):
        doubt = doubt or f"is followed by code that the {code.parsed.format.value} omits"
    return Instruction(
        statement.line, decoded.text, decoded.opcode, decoded.operands, decoded.modifiers, decoded.unit, kind,
        decoded.reads, decoded.writes, decoded.access, decoded.wait, target,
        decoded.size_bytes, statement.source, statement.expanded, doubt, id, arch=decoded.arch,
    )  # fmt: skip


def _is_before_gap(code: DecodedCode, position: int) -> bool:
    """In a capture, a gap is code that did not run.

    In a listing, an unmarked gap of one instruction is taken as the user's deletion, to see what it does.
    """
    parsed = code.parsed
    if position + 1 in parsed.gaps:
        return True
    if parsed.statements[position].address is None or parsed.format not in _UNNOTICED_BYTES:
        return False
    return (
        code.addresses.get(position + 1, 0) > code.address_after(position) + _UNNOTICED_BYTES[parsed.format]
    )


def lines_before_deletions(code: DecodedCode) -> list[int]:
    """The lines of a listing after which the addresses skip so little that it is taken as a deletion."""
    statements = code.parsed.statements
    return [
        statements[position].line
        for span in (code.spans if code.parsed.format is InputFormat.LISTING else ())
        for position in span[:-1]
        if statements[position].address is not None
        and code.instructions[position].kind in FALLS_THROUGH
        and code.addresses.get(position + 1, 0) > code.address_after(position)
        and not _is_before_gap(code, position)
    ]


def _added_end(code: DecodedCode, span: range) -> Instruction:
    """Only a pasted piece of code may simply stop. A GPU would run whatever comes next."""
    parsed, statements = code.parsed, code.parsed.statements
    end = dataclasses.replace(decode("s_endpgm", code.arch), line=statements[span[-1]].line, expanded=True)
    if parsed.format is not InputFormat.CAPTURE:
        is_piece = span.stop == len(statements) and not parsed.descriptors
        return end if is_piece else dataclasses.replace(end, doubt=RUNS_OFF)
    unused_row = max(statement.line for statement in statements) + 1  # a row stands for one instruction only
    return dataclasses.replace(end, line=unused_row, doubt="stands for code that the capture omits")
