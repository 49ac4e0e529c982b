"""Backward slices: the few assignments that an address or a branch depends on, so that only those are run.

A vector write leaves the inactive lanes as they were. It therefore ends a register's live range only if just
the active lanes are needed, or if EXEC is known to be as it was at the start.
"""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from waitsim.sim.ir import spills
from waitsim.sim.ir.alu.expr import Assignment, Op
from waitsim.sim.ir.alu.semantics import branch_taken, lower
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, solve
from waitsim.sim.ir.records import EXEC, M0, V0, Instruction, Kind, Operand, OperandKind, Space, Unit

EXEC_BITS = 3 << EXEC
VECTOR_BITS = -1 << V0
_copies_in: WeakKeyDictionary[ControlFlowGraph, dict[int, int]] = WeakKeyDictionary()


class Live(NamedTuple):
    """Registers, as bit sets."""

    every_lane: int = 0
    active_lanes: int = 0  # needed only in the lanes that are active at this point

    def union(self, other: Live) -> Live:
        return Live(self.every_lane | other.every_lane, self.active_lanes | other.active_lanes)


class Slice:
    """`criterion` gives what an instruction needs for its own sake, and `inputs` what an assignment needs.

    With `partial_writes`, EXEC is left out, and only those vector writes keep a register's old value live.
    """

    def __init__(
        self,
        cfg: ControlFlowGraph,
        criterion: Callable[[Instruction], Live],
        inputs: Callable[[Instruction, Assignment], Live],
        always_live: int = 0,
        through_spills: bool = True,
        ignored: Container[Block] = (),
        has_whole_waves: bool = False,
        partial_writes: Container[int] | None = None,
    ) -> None:
        self._partial_writes = partial_writes
        self._ignored, self._has_whole_waves = ignored, has_whole_waves
        self.assignments: dict[Block, dict[int, list[Assignment]]] = {}  # by instruction index, in order
        self.live: dict[Block, int] = {}  # on entry, as a bit set
        self._cfg, self._code, self._inputs, self._always_live = cfg, cfg.instructions, inputs, always_live
        self._criteria = {i: needs for i in cfg.indices if any(needs := criterion(self._code[i]))}
        self._spills = {
            i: moves for i in cfg.memory_indices if through_spills and (moves := spills.moves(self._code[i]))
        }
        self._writes = list(cfg.written)
        for index, moves in self._spills.items():
            self._writes[index] = bits_of(move.register for move in moves)
        self._lowered: dict[int, list[tuple[Assignment, Live]]] = {}
        predecessors: dict[Block, list[Block]] = {block: [] for block in cfg.blocks.values()}
        for block, successors in cfg.interprocedural_successors.items():
            for successor in successors:
                predecessors[successor].append(block)
        at_exit = dict.fromkeys(predecessors, Live(always_live))
        solve(at_exit, self._transfer, predecessors.__getitem__, Live.union, lambda block: -block.order)

    def _transfer(self, block: Block, live_out: Live) -> Live:
        (every, active), kept = live_out, []
        for index in () if block in self._ignored else reversed(block.indices):
            writes = self._writes[index]
            if self._partial_writes is not None:
                every, active = (every | active) & ~EXEC_BITS, 0
            elif writes & EXEC_BITS:
                every, active = every | active, 0
            if used := writes & (every | active):
                active &= ~writes
                is_partial = every & writes & VECTOR_BITS and self._is_partial(index)
                every &= ~writes | VECTOR_BITS if is_partial else ~writes
                assignments = []
                for assignment, inputs in self._lower(index):
                    if used >> assignment.register & 1:
                        assignments.append(assignment)
                        every, active = every | inputs.every_lane, active | inputs.active_lanes
                kept.append((index, assignments))
                every |= self._always_live
            if index in self._criteria:
                needs = self._criteria[index]
                every, active = every | needs.every_lane, active | needs.active_lanes
        self.assignments[block], self.live[block] = dict(reversed(kept)), every | active
        return Live(every, active)

    def _is_partial(self, index: int) -> bool:
        if self._partial_writes is None:
            return not self._exec_copies[index] >> EXEC & 1
        return index in self._partial_writes

    def _lower(self, index: int) -> list[tuple[Assignment, Live]]:
        if index not in self._lowered:
            instruction = self._code[index]
            assignments = self._spills.get(index) or lower(instruction)
            self._lowered[index] = [(part, self._inputs(instruction, part)) for part in assignments]
            if self._has_whole_waves and self._restores_exec(index):
                self._lowered[index] = [
                    (part, needs._replace(every_lane=needs.every_lane & ~EXEC_BITS))
                    for part, needs in self._lowered[index]
                ]
        return self._lowered[index]

    def _restores_exec(self, index: int) -> bool:
        """Whether it ORs the first EXEC into EXEC. If that has all lanes, the present one does not matter."""
        instruction = self._code[index]
        return instruction.opcode == "s_or_b64" and bool(
            _copies_made(instruction, self._exec_copies[index] & ~(1 << EXEC)) >> EXEC & 1
        )

    @cached_property
    def _exec_copies(self) -> dict[int, int]:
        return _exec_copies(self._cfg)


def under_full_exec(cfg: ControlFlowGraph) -> set[int]:
    """The instructions at which EXEC is as it was at the start, on every path and in every copy."""
    return {index for index, copies in _exec_copies(cfg).items() if copies >> EXEC & 1}


def _exec_copies(cfg: ControlFlowGraph) -> dict[int, int]:
    """By instruction, a bit for each register pair that holds the first EXEC there."""
    if cfg in _copies_in:
        return _copies_in[cfg]
    before: dict[int, int] = {}
    written = cfg.written

    def transfer(block: Block, copies: int) -> int:
        for index in block.indices:
            before[index] = before.get(index, copies) & copies
            if (writes := written[index]) & ~VECTOR_BITS:
                copies = copies & ~(writes | writes >> 1) | _copies_made(cfg.instructions[index], copies)
        return copies

    edges = cfg.interprocedural_successors.__getitem__
    # Only an unresolved jump leads to the other roots, and an inlined graph has none.
    roots = [cfg.entry, *(block for block in cfg.order if not block.predecessors)]
    solve(dict.fromkeys(roots, 1 << EXEC), transfer, edges, operator.and_, lambda block: block.order)
    _copies_in[cfg] = defaultdict(int, before)
    return _copies_in[cfg]


def _copies_made(instruction: Instruction, copies: int) -> int:
    if instruction.opcode.endswith("_saveexec_b64"):
        restores = instruction.opcode == "s_or_saveexec_b64" and _is_copy(instruction.operands[1], copies)
        return (copies >> EXEC & 1) << instruction.operands[0].register | restores << EXEC
    if instruction.opcode in ("s_mov_b64", "s_or_b64"):
        is_copy = any(_is_copy(source, copies) for source in instruction.operands[1:])
        return is_copy << instruction.operands[0].register
    return 0


def _is_copy(source: Operand, copies: int) -> bool:
    return source.value == -1 or (source.kind is OperandKind.REGISTER and bool(copies >> source.register & 1))


def branch_inputs(instruction: Instruction) -> Iterable[int]:
    return branch_taken(instruction).registers() if instruction.kind is Kind.BRANCH else ()


def address_registers(instruction: Instruction) -> list[int]:
    """Those that the operands name."""
    access = instruction.access
    assert access is not None
    operands = (access.address, access.base, access.scalar_offset)
    return [register for operand in operands if operand for register in operand.registers]


def address_inputs(instruction: Instruction) -> Iterable[int]:
    """With the implicit ones, and none for an instruction that has no address."""
    if instruction.access is None or instruction.access.space is Space.CROSS_LANE:
        return ()
    return address_registers(instruction) + [r for r in instruction.reads if r in (M0, EXEC, EXEC + 1)]


def concrete_slice(cfg: ControlFlowGraph, roots: Callable[[Instruction], Iterable[int]]) -> Slice:
    return Slice(cfg, lambda instruction: Live(bits_of(roots(instruction))), _concrete_inputs)


def slice_for(
    cfg: ControlFlowGraph, roots: Callable[[Instruction], Iterable[int]]
) -> dict[int, list[Assignment]]:
    """By instruction index, what a concrete run must evaluate to know every lane of `roots`' registers."""
    sliced = concrete_slice(cfg, roots)
    return {index: kept for block in cfg.blocks.values() for index, kept in sliced.assignments[block].items()}


def _concrete_inputs(instruction: Instruction, assignment: Assignment) -> Live:
    registers = [*assignment.value.registers()]
    if instruction.unit is Unit.SMEM:
        registers += address_inputs(instruction)
    elif instruction.opcode == "ds_bpermute_b32":
        registers += instruction.reads
    is_masked = assignment.register >= V0 and assignment.value.op is not Op.UNKNOWN
    return Live(bits_of(registers) | EXEC_BITS * is_masked)
