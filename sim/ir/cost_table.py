"""A machine's `costs` table, as the cost of each opcode."""

from __future__ import annotations

import dataclasses
import fnmatch
import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from waitsim.base.errors import suggest
from waitsim.sim.ir.opcodes import forms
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


def with_operands(cost: Cost, opcode: str, count: int, modifiers: Mapping[str, str]) -> Cost:
    """An opcode's cost, for an instruction with these modifiers whose first operand has the value `count`."""
    if opcode == "s_nop":
        return Cost(cost.issue_cycles * ((count & 15) + 1))
    if opcode == "s_sleep":  # the hardware sleeps up to 63 cycles less
        return Cost(max(TURN_CYCLES, cost.issue_cycles * (count & 127)))
    formats = (int(modifiers.get(key, 0)) for key in ("cbsz", "blgp"))
    if cost.narrow_matrix_cycles and min(formats) >= 2:
        return dataclasses.replace(cost, matrix_cycles=cost.narrow_matrix_cycles)
    return cost


@functools.lru_cache(maxsize=32)
def opcode_costs(machine: Machine) -> Callable[[str], Cost]:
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
