"""Forgets what sets one path or trip apart from another, where no LDS address depends on it."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from enum import IntEnum, auto
from functools import reduce
from operator import or_
from typing import NamedTuple

from waitsim.sim.ir.alu.expr import signed
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of
from waitsim.sim.ir.records import SCC, V0, Unit
from waitsim.sim.ir.slicing import EXEC_BITS
from waitsim.sim.proof.explore.states import State
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.path_condition import PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import (
    Divergence,
    Node,
    Origin,
    Symbol,
    Value,
    leaves_of,
    split,
    symbols_of,
)

_LARGEST_COUNT = 2**24  # a larger number is no count, and sums with it may overflow
_MOST_LAG = 2  # barriers, by which some waves may come to a branch after the others


class Merging(IntEnum):
    """What an exploration forgets where paths meet."""

    NOTHING = auto()
    BRANCHES = auto()  # the outcomes of all branches but those that count a loop's trips
    TRIPS = auto()  # the trips as well
    MASKS = auto()  # the trips, and EXEC: any lane may be active wherever not all are
    ADDRESSES = auto()  # the trips, and what loops do to LDS addresses; reads have no address at all


def loop_counts(cfg: ControlFlowGraph) -> dict[Block, int]:
    """By block, the registers that a loop around it only adds to or subtracts from, as a bit set."""
    by_loop = {}
    for header in (block for block in cfg.order if block.latches):
        stepped = others = 0
        for instruction in (cfg.instructions[index] for block in cfg.body(header) for index in block.indices):
            writes = instruction.writes
            if instruction.opcode.startswith(("s_add", "s_sub")) and writes[0] in instruction.reads:
                stepped |= 1 << writes[0]
            elif writes and writes[0] < V0:
                others |= bits_of(writes)
        by_loop[header.id] = stepped & ~others
    return {block: reduce(or_, (by_loop[loop] for loop in block.loops), 0) for block in cfg.order}


class TestedAhead(NamedTuple):
    """Registers that a later comparison reads as they are now, as bit sets."""

    anywhere: int = 0
    as_trips: int = 0  # the count of a loop that uses LDS, which a pipeline's prologue tests too


def tested_ahead(cfg: ControlFlowGraph, counts: Mapping[Block, int]) -> dict[Block, TestedAhead]:
    code = cfg.instructions
    written, tested = dict.fromkeys(cfg.order, 0), dict.fromkeys(cfg.order, 0)
    for block in cfg.order:
        for instruction in (code[index] for index in block.indices):
            if instruction.opcode.startswith("s_cmp"):
                tested[block] |= bits_of(instruction.reads) & ~written[block]
            elif instruction.writes and instruction.writes[0] < V0:
                written[block] |= bits_of(instruction.writes)
    trips = {}
    for header in (block for block in cfg.order if block.latches):
        body = cfg.body(header)
        if any(block.barriers or any(code[i].unit is Unit.LDS for i in block.indices) for block in body):
            compares = (
                code[i] for block in body for i in block.indices if code[i].opcode.startswith("s_cmp")
            )
            trips[header] = counts[header] & bits_of(r for compare in compares for r in compare.reads)
    ahead: dict[Block, TestedAhead] = {}
    for block in reversed(cfg.order):
        anywhere = as_trips = 0
        for after in (after for after in block.successors if after.order > block.order):
            anywhere |= ahead[after].anywhere
            as_trips |= ahead[after].as_trips | trips.get(after, 0)
        anywhere = anywhere & ~written[block] | tested[block]
        ahead[block] = TestedAhead(0 if block.loops else anywhere, as_trips & ~written[block])
    return ahead


def tests_trips(cfg: ControlFlowGraph, branch: Block, ahead: Mapping[Block, TestedAhead]) -> bool:
    """Whether it branches on the count of a loop ahead, as to leave out a prefetch that no trip would use."""
    trips = reduce(or_, (ahead[after].as_trips for after in branch.successors))
    if not trips or not branch.last.opcode.startswith("s_cbranch_scc"):
        return False
    code = (cfg.instructions[index] for index in reversed(branch.indices))
    return any(trips >> r & 1 for r in next((op.reads for op in code if SCC in op.writes), ()))


def generalised(
    state: State, addressing: Mapping[Block, int], counts: int, keeps_counts: bool, kept: int
) -> State:
    """Each uniform value that only branches need becomes a symbol plus a known number.

    Values that were a known distance apart stay so, which keeps the groups in agreement about the branches.
    A known number becomes a symbol only in `counts`. The result includes `state`, since each new symbol may
    stand for what it replaces.
    """
    algebra, groups = state.path.algebra, []
    always = EXEC_BITS | kept | counts * keeps_counts
    offsets: dict[object, Value] = {}  # what is added to all values with the same unknown part
    for group in state.groups:
        registers, needed = dict(group.registers), addressing[group.block] | always
        for register, value in group.registers.items():
            base, parts = split(value)
            is_count = bool(counts >> register & 1)
            if needed >> register & 1 or any(atom.divergence is not Divergence.UNIFORM for atom, _ in parts):
                continue
            if keeps_counts and any(map(is_counter, symbols_of(value))):
                continue
            if abs(signed(base)) > _LARGEST_COUNT if isinstance(base, int) else not parts:
                continue
            if len(parts) == 1 and parts[0][1] == 1 and isinstance(atom := parts[0][0], Symbol):
                if atom.origin is not Origin.INPUT or not is_count:
                    continue
            elif not is_count and (not parts or (len(parts) == 1 and leaves_of(parts[0][0]))):
                continue  # a flag, by which compilers carry one branch's outcome to another
            key = (parts, register if is_count else None)
            if key not in offsets:
                offsets[key] = unknown_like(algebra.sum(0, parts))
            registers[register] = algebra.add(base, offsets[key])
        groups.append(group._replace(registers=registers))
    return dataclasses.replace(state, groups=tuple(groups))


def with_open_questions_only(state: State, loop_bounds: frozenset[Symbol]) -> State:
    """Keeps of the path condition what other waves must still agree with, and what bounds a loop."""
    asked = {test: (waves, age + 1) for test, (waves, age) in state.asked.items() if age < _MOST_LAG}
    tested = [loop_bounds, *map(symbols_of, asked)]
    constraints = {}
    for parts, interval in state.path.constraints.items():
        symbols = frozenset().union(*(atom.symbols for atom, _ in parts if not is_counter(atom)))
        if any(symbols <= inside for inside in tested):
            constraints[parts] = interval
    return dataclasses.replace(state, path=PathCondition.of(state.path.algebra, constraints), asked=asked)


def with_flags_resolved(state: State, live: Mapping[Block, int]) -> State:
    """Keeps what a branch has shown about a flag that comes from data, since a later one is to test it again.

    Flags that come from arguments are left open: they live long, and each would double the states.
    """
    groups = []
    for group in state.groups if state.path.constraints else ():
        registers = dict(group.registers)
        for register, value in group.registers.items():
            if live[group.block] >> register & 1 and isinstance(value, Node) and value.leaves:
                is_data = any(symbol.instruction is not None for symbol in value.symbols)
                registers[register] = state.path.resolve(value) if is_data else value
        groups.append(group._replace(registers=registers))
    return dataclasses.replace(state, groups=tuple(groups)) if groups else state
