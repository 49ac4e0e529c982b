"""What a load, an LDS read or a wait may pass on its way to another place.

These rules hold on every path of the graph. Where LDS bytes decide, they leave the answer to the proof.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.dataflow import members_of
from waitsim.sim.ir.dependences import Dependence, dependences, has_only_listed_effects
from waitsim.sim.ir.edit import CONTROL_TRANSFERS
from waitsim.sim.ir.records import EXEC, Instruction, Kernel, Kind, Space, register_name
from waitsim.sim.proof.ordering.harmless import GLOBAL_SYNC_FLAG, Order
from waitsim.sim.proof.prover import Prover
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.transform.move_counts import Completions, is_unordered
from waitsim.sim.transform.move_regions import has_one_way_through, restores_exec

_LOADS = (Space.GLOBAL, Space.BUFFER, Space.SCRATCH, Space.LDS, Space.SCALAR)
STAYS_IN_BLOCK = "a move must stay within its basic block, or hoist a load over whole `if`s"
_INERT = ("s_nop", "s_setprio", "v_nop")
_HIDES_OPERANDS = re.compile("s_set_gpr_idx|s_setvskip")


class Obstacle(NamedTuple):
    at: int  # the instruction in the way
    why: str  # completes "it cannot pass that instruction, ..."
    proof_decides: bool = False  # it is none if the kernel is proved safe before and after


def why_immovable(instruction: Instruction) -> str | None:
    access = instruction.access
    if instruction.expanded:
        return "comes from a macro or a data word, so it cannot be moved alone"
    is_load = access is not None and access.space in _LOADS and access.reads and not access.writes
    if instruction.wait is not None or (is_load and not instruction.doubt):
        return None
    if access is not None and access.space is Space.FLAT:
        return "may touch LDS or global memory and completes out of order, so it is not moved"
    return "cannot be moved: only a load, an LDS read or a wait can"


class MoveRules:
    """For the proved kernel, or for `kernel`, which legal moves have made of it."""

    def __init__(self, prover: Prover, kernel: Kernel | None = None) -> None:
        kernel = kernel or prover.kernel
        self._kernel, self.code, self._reordering = kernel, kernel.instructions, prover.reordering
        index_of = {instruction.id: index for index, instruction in enumerate(prover.kernel.instructions)}
        self._proved = [index_of[instruction.id] for instruction in self.code]
        self.completions = Completions(ControlFlowGraph(kernel))

    def obstacles(self, index: int, passed: range, over_ifs: bool = False) -> Iterator[Obstacle]:
        """What stands in the way of the instruction, the nearest first. `passed` is in the order passed.

        With `over_ifs` a hoisted load may pass whole `if`s. The answer then holds only for all of `passed`.
        """
        block, barriers = self.completions.block_of(index), 0
        region = range(passed.stop + 1, index)
        is_hoist = over_ifs and passed.step < 0 and self.code[index].wait is None
        is_closed = is_hoist and has_one_way_through(self._kernel, region)
        same_lanes = is_closed and restores_exec(self._kernel, region)
        for other in passed:
            instruction = self.code[other]
            if instruction.kind in CONTROL_TRANSFERS and not is_closed:
                yield Obstacle(other, f"since {STAYS_IN_BLOCK}")
            elif other not in block.indices and not is_closed:
                yield Obstacle(other, f"since a branch target lies between them, and {STAYS_IN_BLOCK}")
            elif self._mode_switch is not None:
                yield Obstacle(self._mode_switch, "which changes what other instructions do")
            elif instruction.kind in CONTROL_TRANSFERS:
                yield from self._swap(index, other, same_lanes)
            elif instruction.kind is Kind.BARRIER:
                barriers += 1
                yield from self._at_barrier(index, other, barriers)
            elif instruction.wait is not None:
                yield from self._at_wait(index, other) if self.code[index].wait is None else ()
            elif instruction.opcode not in _INERT:
                yield from self._at_instruction(index, other, same_lanes)

    @cached_property
    def _mode_switch(self) -> int | None:
        return next((k for k, other in enumerate(self.code) if _HIDES_OPERANDS.match(other.opcode)), None)

    def _name(self, index: int) -> str:
        return f"the {self.code[index].opcode} at line {self.code[index].line}"

    def _at_instruction(self, index: int, other: int, same_lanes: bool) -> Iterator[Obstacle]:
        moved, instruction = self.code[index], self.code[other]
        if not has_only_listed_effects(instruction) and not _is_cross_lane(instruction):
            yield Obstacle(other, "whose effects go beyond its operands")
        elif any("@" in operand.text for operand in instruction.operands):
            yield Obstacle(other, "whose operand depends on its own address")
        elif moved.wait is None:
            yield from self._swap(index, other, same_lanes)
        elif other > index:
            for operation in sorted(self.completions.completed_by(index)):
                yield from self._in_flight(operation, other, other, "which")
        elif self._waits_for(index, other):
            yield Obstacle(other, "which it waits for")

    def _swap(self, index: int, other: int, same_lanes: bool) -> Iterator[Obstacle]:
        moved, instruction = self.code[index], self.code[other]
        for kind, registers in dependences(instruction, moved).items():
            if same_lanes and kind is Dependence.RAW and not (registers := registers - {EXEC, EXEC + 1}):
                continue
            register = "EXEC" if min(registers) in (EXEC, EXEC + 1) else register_name(min(registers))
            why = {
                Dependence.RAW: f"which writes {register}, and the moved instruction reads that",
                Dependence.WAR: f"which reads {register}, and the moved instruction overwrites that",
                Dependence.WAW: f"which also writes {register}",
            }
            yield Obstacle(other, why[kind])
        if instruction.access is not None and (order := self._why_not_swapped(index, other)):
            yield Obstacle(other, _since(order, "the code"))

    def _why_not_swapped(self, index: int, other: int) -> Order | None:
        first, second = sorted((index, other))
        return self._reordering.why_not_swapped(self._proved[first], self._proved[second])

    def _at_wait(self, index: int, wait: int) -> Iterator[Obstacle]:
        if wait < index:
            for operation in sorted(self.completions.completed_by(wait)):
                yield from self._in_flight(operation, index, wait, "since the moved instruction")
        elif self._waits_for(wait, index):
            yield Obstacle(wait, "which waits for it; move the wait first")

    def _waits_for(self, wait: int, operation: int) -> bool:
        """Whether a wait completes an earlier operation of its block, were no other wait between them."""
        counts, instruction = self.code[wait].wait, self.code[operation]
        assert counts is not None
        for counter in COUNTERS:
            if is_unordered(instruction, counter) and counts[counter] == 0:
                return True
            if counts[counter] < counter.capacity and self.completions.younger(
                range(operation, operation + 1), counter
            ):
                return counts[counter] <= self.completions.younger(range(operation + 1, wait), counter)
        return False

    def _in_flight(self, operation: int, later: int, at: int, subject: str) -> Iterator[Obstacle]:
        """Why `operation` may not be in flight when `later` is issued."""
        earlier, instruction = self.code[operation], self.code[later]
        shared = set(earlier.writes).intersection((*instruction.reads, *instruction.writes))
        if shared and operation != later:
            yield Obstacle(
                at, f"{subject} uses {register_name(min(shared))}, which {self._name(operation)} loads"
            )
        if order := self._why_not_in_flight(operation, [self._proved[later]], between_waves=False):
            yield Obstacle(at, _since(order, "the wait"))
        # A wave's DS operations keep their order, and so do its loads to LDS; the two kinds do not.
        elif _share_lds(earlier, instruction) and _is_direct(earlier) != _is_direct(instruction):
            yield Obstacle(at, f"since {self._name(operation)} may still be at the same LDS bytes", True)

    def _why_not_in_flight(self, operation: int, proved: Iterable[int], between_waves: bool) -> Order | None:
        """Why an operation must be done before one of these, which are indices into the proved kernel."""
        pairs, earlier = self._reordering.guard.pairs, self._proved[operation]
        for later in proved if earlier in pairs.operations else ():
            if later in pairs.operations and (
                cause := pairs.why_not_in_flight(earlier, later, between_waves)
            ):
                return pairs.order("completes", earlier, later, cause, between_waves)
        return None

    def _at_barrier(self, index: int, barrier: int, count: int) -> Iterator[Obstacle]:
        if self.code[index].wait is None:
            if _in_lds(self.code[index]):
                # Past two barriers, an access could be free of races and still see another write.
                yield Obstacle(barrier, "which orders it with other waves' use of the same LDS", count == 1)
            if order := self._why_not_swapped(index, barrier):
                yield Obstacle(barrier, _since(order, "it"))
        elif barrier > index:
            beyond = list(members_of(self._reordering.guard.beside(self._proved[barrier], after=True)))
            for operation in sorted(self.completions.completed_by(index)):
                if _in_lds(self.code[operation]):
                    yield Obstacle(
                        barrier, f"since other waves may need {self._name(operation)} done there", True
                    )
                if order := self._why_not_in_flight(operation, beyond, between_waves=True):
                    yield Obstacle(barrier, _since(order, "the wait"))


def _since(order: Order, subject: str) -> str:
    reason = re.sub("^it ", f"{subject} ", order.reason)
    return f"since {reason}" + (f" (see {GLOBAL_SYNC_FLAG})" if order.is_global_sync else "")


def _is_cross_lane(instruction: Instruction) -> bool:
    return instruction.access is not None and instruction.access.space is Space.CROSS_LANE


def _is_direct(instruction: Instruction) -> bool:
    return instruction.access is not None and instruction.access.to_lds


def _in_lds(instruction: Instruction) -> bool:
    access = instruction.access
    return access is not None and (access.to_lds or access.space in (Space.LDS, Space.FLAT))


def _share_lds(one: Instruction, other: Instruction) -> bool:
    """Whether both may touch LDS, and one of them writes it."""
    writes = (op.access is not None and (op.access.to_lds or op.access.writes) for op in (one, other))
    return _in_lds(one) and _in_lds(other) and any(writes)
