"""How long each instruction holds its wave and its SIMD's pipes, on a given machine."""

from __future__ import annotations

from collections.abc import Iterable

from waitsim.sim.ir.cost_table import Cost as Cost
from waitsim.sim.ir.cost_table import opcode_costs
from waitsim.sim.ir.records import Instruction
from waitsim.sim.target.machine import Machine


def costs_of(instructions: Iterable[Instruction], machine: Machine) -> list[Cost]:
    by_opcode = opcode_costs(machine)
    return [instruction.cost_by(by_opcode) for instruction in instructions]
