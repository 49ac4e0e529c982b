"""Each instruction as the few numbers that the wave's loop needs."""

from __future__ import annotations

from typing import Any, NamedTuple

from waitsim.sim.ir.costs import Cost, costs_of
from waitsim.sim.ir.records import V0, Instruction, Kernel, Kind, Space, Unit
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.target.machine import TURN_CYCLES, Machine

# Plain integers, because the wave's loop compares them for every instruction.
VECTOR, SCALAR, LDS, WAIT, VMEM, PAUSE, BARRIER, BRANCH, SMEM, PRIORITY = range(10)
MEMORY = (LDS, VMEM, SMEM)


class DecodedOp(NamedTuple):
    code: int
    cycles: int  # until the wave's next issue
    # VECTOR: how long it holds the VALU and the matrix pipe, whether it needs that pipe to be free, and how
    # long the wave's memory and scalar instructions must stay behind it.
    # WAIT: a pair for each counter that it waits on, of its position in COUNTERS and its count.
    # LDS, VMEM, SMEM: such pairs with what it adds, the bytes that each lane gets, whether it stores.
    # PRIORITY: the level. BRANCH: the next instruction's index, and whether it tests a condition.
    # SCALAR: how long a branch that tests one must stay behind it.
    detail: tuple[Any, ...] = ()


def ops_of(kernel: Kernel, machine: Machine) -> list[DecodedOp]:
    costs = costs_of(kernel.instructions, machine)
    return [_op(index, kernel.instructions[index], cost, machine) for index, cost in enumerate(costs)]


def _op(index: int, instruction: Instruction, cost: Cost, machine: Machine) -> DecodedOp:
    cycles, access = cost.issue_cycles, instruction.access
    if instruction.wait is not None:
        wait = instruction.wait
        return DecodedOp(
            WAIT, cycles, tuple((COUNTERS.index(counter), wait[counter]) for counter in wait.counters)
        )
    if instruction.kind is Kind.BARRIER:
        return DecodedOp(BARRIER, cycles)
    if access is not None:
        returned = access.size_bytes * len(access.offsets) if access.reads and not access.to_lds else 0
        if access.space is Space.CROSS_LANE:
            returned = 4
        code = {Unit.LDS: LDS, Unit.VMEM: VMEM}.get(instruction.unit, SMEM)
        increments = tuple((COUNTERS.index(counter), n) for counter, n in access.increments.items())
        return DecodedOp(code, cycles, (increments, returned, access.writes and not access.reads))
    if instruction.unit in (Unit.VALU, Unit.MATRIX):
        return DecodedOp(VECTOR, cycles, _vector_detail(instruction, cost, machine))
    if instruction.kind in (Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN):
        return DecodedOp(BRANCH, cycles, (index + 1, instruction.kind is Kind.BRANCH))
    if instruction.opcode == "s_setprio":
        return DecodedOp(PRIORITY, cycles, (instruction.operands[0].value & 3,))
    return (
        DecodedOp(SCALAR, cycles, (2 * TURN_CYCLES,))
        if instruction.unit is Unit.SALU
        else DecodedOp(PAUSE, cycles)
    )


def _vector_detail(instruction: Instruction, cost: Cost, machine: Machine) -> tuple[int, ...]:
    if cost.matrix_cycles:
        behind = min(cost.valu_blocked_cycles, cost.issue_cycles + TURN_CYCLES)
        return cost.valu_blocked_cycles, cost.matrix_cycles, True, behind, 0
    to_scalar = machine.valu_to_scalar_cycles if any(register < V0 for register in instruction.writes) else 0
    to_memory = cost.issue_cycles + machine.valu_to_memory_cycles
    return cost.issue_cycles, 0, cost.needs_idle_matrix, to_memory, to_scalar
