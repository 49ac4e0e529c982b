"""The part of a kernel that a concrete run executes, block by block."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from waitsim.sim.ir.alu.expr import Assignment, Op
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of
from waitsim.sim.ir.records import M0, Instruction, Kind, Space, Unit
from waitsim.sim.ir.slicing import EXEC_BITS, Live, Slice, address_registers, branch_inputs
from waitsim.sim.ir.wait_states import wait_states_of
from waitsim.sim.proof.explore.lds_slice import (
    in_active_lanes,
    lds_address_registers,
    may_touch_lds,
    only_spills_write_scratch,
)
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.ordering.queues import counted_in
from waitsim.sim.proof.records import Finding, Problem
from waitsim.sim.target.counters import Queue


class Step(NamedTuple):
    index_: int
    instruction: Instruction
    assignments: tuple[Assignment, ...]
    counted_in: tuple[Queue, ...]


class Program:
    """What can reach a branch or the address of a suspected access, and all that a counter sees."""

    def __init__(
        self, cfg: ControlFlowGraph, modes: VectorModes, suspects: Iterable[Finding], flat_in_lds: set[int]
    ) -> None:
        self.cfg, self.modes, self.flat_in_lds = cfg, modes, flat_in_lds
        self.suspects: dict[int, list[Finding]] = defaultdict(list)  # by the consumer's index
        self.register_producers: set[int | None] = set()
        self.lds_accesses: set[int | None] = set()
        self.timed: set[int | None] = set()  # the instructions between which wait states are counted
        for finding in suspects:
            self.suspects[finding.index].append(finding)
            if finding.kind is Problem.WAIT_STATE:
                self.timed |= {finding.index, finding.other_index}
            elif finding.register is not None:
                self.register_producers.add(finding.other_index)
            elif finding.kind is not Problem.DEADLOCK:
                self.lds_accesses |= {finding.index, finding.other_index}
        code = cfg.instructions
        self._addressed = {id(code[index]) for index in self.lds_accesses if index is not None}
        self.keeps_lds = False
        sliced = self._slice()
        kept = (code[index] for assignments in sliced.assignments.values() for index in assignments)
        if any(load.access and load.access.space is Space.LDS for load in kept):
            self.keeps_lds = True
            sliced = self._slice()
        self._assignments = sliced.assignments
        self._steps: dict[Block, list[Step]] = {}

    def steps(self, block: Block) -> list[Step]:
        if block not in self._steps:
            kept, code = self._assignments[block], self.cfg.instructions
            self._steps[block] = [
                Step(index, code[index], tuple(kept.get(index, ())), counted_in(code[index]))
                for index in block.indices
                if index in kept
                or index in self.suspects
                or index in self.timed
                or code[index].kind in (Kind.MEMORY, Kind.WAIT)
                or code[index].doubt
                or code[index].opcode in ("s_setvskip", "s_getpc_b64")
            ]
        return self._steps[block]

    def is_built_in_place(self, register: int) -> bool:
        """Whether a code address is never copied or selected into this register."""
        return register not in self._copied_into

    @cached_property
    def _copied_into(self) -> set[int]:
        def keeps_address(instruction: Instruction) -> bool:
            is_sum = instruction.opcode.startswith(("s_add", "s_sub"))
            return instruction.opcode == "s_getpc_b64" or (
                is_sum and instruction.writes[0] in instruction.reads
            )

        return {r for other in self.cfg.instructions if not keeps_address(other) for r in other.writes}

    @cached_property
    def wait_states_before(self) -> list[int]:
        """By index, those of all the instructions that stand before it."""
        return list(itertools.accumulate(map(wait_states_of, self.cfg.instructions), initial=0))

    def _slice(self) -> Slice:
        return Slice(self.cfg, self._criterion, _inputs, EXEC_BITS, only_spills_write_scratch(self.cfg))

    def _criterion(self, instruction: Instruction) -> Live:
        access = instruction.access
        if access and self.keeps_lds and may_touch_lds(instruction) and (access.writes or access.to_lds):
            return in_active_lanes(instruction.reads)
        if access and id(instruction) in self._addressed:
            return in_active_lanes(lds_address_registers(instruction))
        if instruction.opcode == "s_setvskip":
            return in_active_lanes(instruction.reads)
        return Live(bits_of([M0] if VectorModes.is_indexed(instruction) else branch_inputs(instruction)))


def _inputs(instruction: Instruction, assignment: Assignment) -> Live:
    nodes = list(assignment.value.walk())
    registers = [node.number for node in nodes if node.op is Op.REGISTER]
    if VectorModes.is_indexed(instruction):
        registers = [M0, assignment.register]
    elif any(node.op is Op.UNKNOWN for node in nodes) and instruction.unit is not Unit.MATRIX:
        is_load = instruction.access and instruction.access.space not in (Space.LDS, Space.CROSS_LANE)
        registers += address_registers(instruction) if is_load else instruction.reads
    crosses_lanes = assignment.every_lane or assignment.value.op in (Op.READ_LANE, Op.FIRST_LANE)
    return Live(bits_of(registers)) if crosses_lanes else in_active_lanes(registers)
