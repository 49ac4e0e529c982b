"""Where each queue's operations and the waits stand in a block."""

from __future__ import annotations

import bisect
from collections.abc import Container
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.records import Instruction, Kind
from waitsim.sim.target.counters import Queue, Space

COUNTED_INVALIDATE = "buffer_inv"  # LLVM counts it on vmcnt in order with loads, but not `buffer_wbinvl1`
_COUNTED_IN = {
    space: tuple(queue for queue in Queue if queue.in_order and space in queue.members) for space in Space
}


def queues_of(instruction: Instruction) -> tuple[Queue, ...]:
    """The queues in each of which an operation must be proved done."""
    assert instruction.access is not None
    return instruction.access.queues


def lds_queues_of(instruction: Instruction) -> tuple[Queue, ...]:
    """Those that say when it has touched LDS. A flat operation's LDS side counts on lgkmcnt alone."""
    return tuple(queue for queue in queues_of(instruction) if queue is not Queue.UNORDERED_VM)


def counted_in(instruction: Instruction) -> tuple[Queue, ...]:
    """The in-order queues in which it is younger than the operations before it."""
    if instruction.access is None:
        return ()
    return _COUNTED_IN[Space.GLOBAL if instruction.opcode == COUNTED_INVALIDATE else instruction.access.space]


class QueuePositions(NamedTuple):
    """One queue in one block."""

    members: list[int]  # instruction indices
    waits: list[tuple[int, int]]  # each wait, with the number of members before it

    def before(self, index: int) -> int:
        return bisect.bisect_left(self.members, index)


class PositionsByBlock(dict[Block, QueuePositions]):
    def __init__(self, cfg: ControlFlowGraph, queue: Queue, skippable: Container[int] = ()) -> None:
        self._instructions = cfg.instructions
        self._queue, self._skippable = queue, skippable

    def __missing__(self, block: Block) -> QueuePositions:
        positions = self[block] = QueuePositions([], [])
        for index in block.indices:
            instruction = self._instructions[index]
            if instruction.kind is Kind.WAIT:
                positions.waits.append((index, len(positions.members)))
            elif self._queue in counted_in(instruction) and index not in self._skippable:
                positions.members.append(index)
        return positions
