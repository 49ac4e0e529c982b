"""Where each queue's operations and the waits stand in a block."""

from __future__ import annotations

import bisect
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.records import Instruction, Kind
from waitsim.sim.target.counters import Queue


def queues_of(instruction: Instruction) -> tuple[Queue, ...]:
    """The queues in each of which an operation must be proved done."""
    assert instruction.access is not None
    return instruction.access.queues


class QueuePositions(NamedTuple):
    """One queue in one block."""

    members: list[int]  # instruction indices
    waits: list[tuple[int, int]]  # each wait, with the number of members before it

    def before(self, index: int) -> int:
        return bisect.bisect_left(self.members, index)


class PositionsByBlock(dict[Block, QueuePositions]):
    def __init__(self, cfg: ControlFlowGraph, queue: Queue) -> None:
        self._instructions = cfg.instructions
        self._spaces = queue.members if queue.in_order else ()  # out of order, nothing counts as younger

    def __missing__(self, block: Block) -> QueuePositions:
        positions = self[block] = QueuePositions([], [])
        for index in block.indices:
            instruction = self._instructions[index]
            if instruction.kind is Kind.WAIT:
                positions.waits.append((index, len(positions.members)))
            elif instruction.access is not None and instruction.access.space in self._spaces:
                positions.members.append(index)
        return positions
