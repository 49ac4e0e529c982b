"""Each instruction as the few numbers that the wave's loop needs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from waitsim.sim.execute.path import Path, visits
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.ir.cfg import ControlFlowGraph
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
    # LDS, VMEM, SMEM: such pairs with what it adds, and the bytes that each lane gets.
    # PRIORITY: the level. BRANCH: whether it tests a condition.
    # SCALAR: how long a branch that tests one must stay behind it.
    detail: tuple[Any, ...] = ()


PlainOp = tuple[int, int, tuple[Any, ...]]  # it unpacks faster than a `DecodedOp`


class TripCost(NamedTuple):
    instructions: int
    barriers: int
    pipe_cycles: tuple[int, int]  # of the VALU and of the matrix pipe


class OpTable:
    """A kernel's decoded instructions. That at index `delayed` takes a turn more, as if a nop followed."""

    def __init__(
        self, cfg: ControlFlowGraph, kernel: Kernel, machine: Machine, delayed: int | None = None
    ) -> None:
        self.kernel, self._cfg = kernel, cfg
        self.ops = ops_of(kernel, machine)
        self.has_priorities = any(op.code == PRIORITY for op in self.ops)
        onward: list[PlainOp] = [
            (code, cycles + TURN_CYCLES * (index == delayed), detail)
            for index, (code, cycles, detail) in enumerate(self.ops)
        ]
        jumping = [(op[0], machine.branch_cycles, op[2]) if op[0] == BRANCH else op for op in onward]
        self._table = onward + jumping
        self._rows: dict[WaveProgram, memoryview] = {}
        self._costs: dict[Path, TripCost] = {}

    def along(self, program: WaveProgram, start: int, stop: int) -> Iterator[PlainOp]:
        if program not in self._rows:
            rows = program.indices.copy()
            rows[:-1][np.diff(rows) != 1] += len(self.ops)
            self._rows[program] = rows.data
        return map(self._table.__getitem__, self._rows[program][start:stop])

    def cost_of(self, path: Path) -> TripCost:
        if path not in self._costs:
            runs = [
                (self.ops[i], times) for start, times in visits(path) for i in self._cfg.blocks[start].indices
            ]
            valu, matrix = (
                sum(op.detail[k] * times for op, times in runs if op.code == VECTOR) for k in (0, 1)
            )
            barriers = sum(times for op, times in runs if op.code == BARRIER)
            self._costs[path] = TripCost(sum(times for _, times in runs), barriers, (valu, matrix))
        return self._costs[path]


def ops_of(kernel: Kernel, machine: Machine) -> list[DecodedOp]:
    costs = costs_of(kernel.instructions, machine)
    ops = [_op(*pair, machine) for pair in zip(kernel.instructions, costs, strict=True)]
    for index in kernel.what_if.free:  # a memory instruction still has its entry in the wave's uses
        ops[index] = DecodedOp(VMEM, 0, ((), 0)) if kernel.instructions[index].access else DecodedOp(WAIT, 0)
    return ops


def _op(instruction: Instruction, cost: Cost, machine: Machine) -> DecodedOp:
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
        return DecodedOp(code, cycles, (increments, returned))
    if instruction.unit in (Unit.VALU, Unit.MATRIX):
        return DecodedOp(VECTOR, cycles, _vector_detail(instruction, cost, machine))
    if instruction.kind in (Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN):
        return DecodedOp(BRANCH, cycles, (instruction.kind is Kind.BRANCH,))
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
