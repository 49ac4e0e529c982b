"""Looks up in a machine's `costs` table how long an instruction holds its wave and its SIMD's pipes."""

from __future__ import annotations

import dataclasses
import fnmatch
import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from waitsim.base.errors import suggest
from waitsim.sim.ir.opcodes import forms
from waitsim.sim.ir.records import Instruction, Kind
from waitsim.sim.target.machine import TURN_CYCLES, Machine, load_machine
from waitsim.sim.target.tables import TableRow


@dataclass(frozen=True, slots=True)
class Cost:
    """With nothing in the instruction's way. A taken branch takes the machine's `branch_cycles` instead."""

    issue_cycles: int = TURN_CYCLES  # until the wave's next issue; a VALU instruction holds the VALU as long
    matrix_cycles: int = 0  # the matrix pipe is held this long
    narrow_matrix_cycles: int = 0  # in its place, if both inputs of an f8f6f4 opcode have 6 or 4 bits
    valu_blocked_cycles: int = 0  # after a matrix instruction issues, no VALU instruction does for this long
    needs_idle_matrix: bool = False  # a VALU instruction that cannot run under a matrix instruction


def costs_of(instructions: Iterable[Instruction], machine: Machine) -> list[Cost]:
    by_opcode = _lookup(machine)
    return [_cost(instruction, by_opcode) for instruction in instructions]


def _cost(instruction: Instruction, by_opcode: Callable[[str], Cost]) -> Cost:
    if instruction.kind is Kind.UNKNOWN:
        return Cost()
    cost = by_opcode(instruction.opcode)
    if instruction.opcode == "s_nop":
        return Cost(cost.issue_cycles * ((instruction.operands[0].value & 15) + 1))
    if instruction.opcode == "s_sleep":  # the hardware sleeps up to 63 cycles less
        return Cost(max(TURN_CYCLES, cost.issue_cycles * (instruction.operands[0].value & 127)))
    formats = (int(instruction.modifiers.get(key, 0)) for key in ("cbsz", "blgp"))
    if cost.narrow_matrix_cycles and min(formats) >= 2:
        return dataclasses.replace(cost, matrix_cycles=cost.narrow_matrix_cycles)
    return cost


@functools.lru_cache(maxsize=32)
def _lookup(machine: Machine) -> Callable[[str], Cost]:
    rows = [(pattern, row) for row in machine.tables if row.table == "costs" for pattern in row.key.split()]
    shipped = load_machine(machine.arch).table("costs")
    for pattern, row in rows:
        if row.key not in shipped:
            check_pattern(pattern, row)

    @functools.cache
    def by_opcode(opcode: str) -> Cost:
        matching = (row for pattern, row in rows if fnmatch.fnmatchcase(opcode, pattern))
        return Cost(**{name: value for row in matching for name, value in row.cells.items()})

    return by_opcode


def check_pattern(pattern: str, row: TableRow) -> None:
    """A misspelt opcode would otherwise change nothing, silently."""
    if not fnmatch.filter(forms(), pattern):
        raise row.error(f"'{pattern}' matches no opcode; {suggest(pattern, forms())}")
