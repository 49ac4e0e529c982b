"""Which operations finish in order, so that a count proves one of them done (CDNA ISA 4.4)."""

from __future__ import annotations

import bisect
from enum import Enum, auto
from typing import NamedTuple

from waitsim.sim.ir.records import Instruction, Kind, Space
from waitsim.sim.proof.cfg import Block, Program
from waitsim.sim.proof.records import Counter

# An invalidate may or may not count, so it is never taken as a younger operation.
_VMEM = (Space.GLOBAL, Space.BUFFER, Space.SCRATCH, Space.WRITE_BACK)
_DS = (Space.LDS, Space.CROSS_LANE)


class Queue(Enum):
    VMEM = auto()
    DS = auto()
    FLAT_AS_GLOBAL = auto()  # how LLVM counts a flat operation that it knows to be global
    UNORDERED_VM = auto()  # nothing counts as younger, so only 0 proves anything
    UNORDERED_LGKM = auto()

    @property
    def counter(self) -> Counter:
        return Counter.LGKMCNT if self in (Queue.DS, Queue.UNORDERED_LGKM) else Counter.VMCNT


_MEMBERS = {Queue.VMEM: _VMEM, Queue.DS: _DS, Queue.FLAT_AS_GLOBAL: (*_VMEM, Space.FLAT)}


def queues_of(instruction: Instruction) -> tuple[Queue, ...]:
    """The queues in each of which an operation must be proved done."""
    assert instruction.access is not None
    space = instruction.access.space
    if space is Space.FLAT:
        return Queue.UNORDERED_VM, Queue.UNORDERED_LGKM
    return (Queue.VMEM if space in _VMEM else Queue.DS if space in _DS else Queue.UNORDERED_LGKM,)


class Tally(NamedTuple):
    """One queue in one block."""

    members: list[int]  # instruction indices
    waits: list[tuple[int, int]]  # each wait, with the number of members before it

    def before(self, index: int) -> int:
        return bisect.bisect_left(self.members, index)


class Tallies(dict[Block, Tally]):
    def __init__(self, program: Program, queue: Queue) -> None:
        self._instructions = program.instructions
        self._spaces = _MEMBERS.get(queue, ())

    def __missing__(self, block: Block) -> Tally:
        tally = self[block] = Tally([], [])
        for index in block.indices:
            instruction = self._instructions[index]
            if instruction.kind is Kind.WAIT:
                tally.waits.append((index, len(tally.members)))
            elif instruction.access is not None and instruction.access.space in self._spaces:
                tally.members.append(index)
        return tally
