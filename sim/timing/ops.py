"""Each instruction as the few numbers that decide when it issues. `wave.py` has a rule for each class."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from waitsim.sim.execute.path import Path, visits
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.costs import Cost, costs_of
from waitsim.sim.ir.records import V0, Instruction, Kernel, Kind, Space, Unit
from waitsim.sim.target.machine import TURN_CYCLES, Machine
from waitsim.sim.timing.wait_counters import Counts


@dataclass(slots=True)
class TimedOp:
    cycles: int  # from its issue until the wave's next


@dataclass(slots=True)
class VectorOp(TimedOp):
    """A VALU or matrix instruction."""

    valu_cycles: int  # for which it holds the VALU
    matrix_cycles: int  # likewise the matrix pipe
    needs_idle_matrix: bool
    to_memory_cycles: int  # the wave's LDS and vector memory instructions stay this far behind it
    to_scalar_cycles: int  # likewise its scalar ones, if it writes an SGPR


@dataclass(slots=True)
class ScalarOp(TimedOp):
    """A SALU instruction."""

    to_branch_cycles: int = 2 * TURN_CYCLES  # a conditional branch stays this far behind it


@dataclass(slots=True)
class MemoryOp(TimedOp):
    """An LDS or vector memory instruction. A flat one can be either, so its address picks the unit."""

    increments: Counts
    returned_bytes: int  # to each lane


@dataclass(slots=True)
class ScalarMemoryOp(TimedOp):
    increments: Counts


@dataclass(slots=True)
class WaitOp(TimedOp):
    counts: Counts


@dataclass(slots=True)
class BarrierOp(TimedOp):
    pass


@dataclass(slots=True)
class BranchOp(TimedOp):
    is_conditional: bool


@dataclass(slots=True)
class PriorityOp(TimedOp):
    level: int


@dataclass(slots=True)
class PauseOp(TimedOp):
    """A nop or a sleep. Like a wait, it counts as issued when it lets the wave go on."""

    held_cycles: int


class TripCost(NamedTuple):
    instructions: int
    barriers: int
    pipe_cycles: tuple[int, int]  # of the VALU and of the matrix pipe


class OpTable:
    """A kernel's ops along its waves' paths. Those at `delayed` take a turn more, as if a nop followed."""

    def __init__(
        self,
        cfg: ControlFlowGraph,
        kernel: Kernel,
        machine: Machine,
        decoded: Iterable[TimedOp],
        delayed: Iterable[int] = (),
    ) -> None:
        self.kernel, self._cfg = kernel, cfg
        self.ops = ops = list(decoded)
        self.has_priorities = any(type(op) is PriorityOp for op in ops)
        for index in delayed:
            ops[index] = dataclasses.replace(ops[index], cycles=ops[index].cycles + TURN_CYCLES)
        taken = [
            BranchOp(machine.branch_cycles, op.is_conditional) if type(op) is BranchOp else op for op in ops
        ]
        self._table = ops + taken  # the second half is for an instruction that the next one does not follow
        self._rows: dict[WaveProgram, memoryview] = {}
        self._costs: dict[Path, TripCost] = {}

    def along(self, program: WaveProgram, start: int, stop: int) -> Iterator[TimedOp]:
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
            valu = sum(op.valu_cycles * times for op, times in runs if type(op) is VectorOp)
            matrix = sum(op.matrix_cycles * times for op, times in runs if type(op) is VectorOp)
            barriers = sum(times for op, times in runs if type(op) is BarrierOp)
            self._costs[path] = TripCost(sum(times for _, times in runs), barriers, (valu, matrix))
        return self._costs[path]


def decode(kernel: Kernel, machine: Machine) -> list[TimedOp]:
    costs = costs_of(kernel.instructions, machine)
    ops = [_op(*pair, machine) for pair in zip(kernel.instructions, costs, strict=True)]
    for index in kernel.what_if.free:  # a memory instruction still has its entry in the wave's uses
        ops[index] = MemoryOp(0, (), 0) if kernel.instructions[index].access else WaitOp(0, ())
    return ops


def _op(instruction: Instruction, cost: Cost, machine: Machine) -> TimedOp:
    cycles, access, wait = cost.issue_cycles, instruction.access, instruction.wait
    if wait is not None:
        return WaitOp(cycles, tuple((counter, wait[counter]) for counter in wait.counters))
    if instruction.kind is Kind.BARRIER:
        return BarrierOp(cycles)
    if access is not None:
        increments = tuple(access.increments.items())
        if instruction.unit not in (Unit.LDS, Unit.VMEM):
            return ScalarMemoryOp(cycles, increments)
        returned = access.size_bytes * len(access.offsets) if access.reads and not access.to_lds else 0
        return MemoryOp(cycles, increments, 4 if access.space is Space.CROSS_LANE else returned)
    if instruction.unit in (Unit.VALU, Unit.MATRIX):
        return _vector_op(instruction, cost, machine)
    if instruction.kind in (Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN):
        return BranchOp(cycles, is_conditional=instruction.kind is Kind.BRANCH)
    if instruction.opcode == "s_setprio":
        return PriorityOp(cycles, level=instruction.operands[0].value & 3)
    if instruction.unit is Unit.SALU:
        return ScalarOp(cycles)
    return PauseOp(TURN_CYCLES, held_cycles=cycles - TURN_CYCLES)


def _vector_op(instruction: Instruction, cost: Cost, machine: Machine) -> VectorOp:
    if cost.matrix_cycles:
        return VectorOp(
            cost.issue_cycles,
            valu_cycles=cost.valu_blocked_cycles,
            matrix_cycles=cost.matrix_cycles,
            needs_idle_matrix=True,
            to_memory_cycles=min(cost.valu_blocked_cycles, cost.issue_cycles + TURN_CYCLES),
            to_scalar_cycles=0,
        )
    writes_sgpr = any(register < V0 for register in instruction.writes)
    return VectorOp(
        cost.issue_cycles,
        valu_cycles=cost.issue_cycles,
        matrix_cycles=0,
        needs_idle_matrix=cost.needs_idle_matrix,
        to_memory_cycles=cost.issue_cycles + machine.valu_to_memory_cycles,
        to_scalar_cycles=machine.valu_to_scalar_cycles if writes_sgpr else 0,
    )
