"""Finds what a looser wait leaves in flight for longer, on every path of the control-flow graph.

An operation is *late* where the waits as written have completed it and the loosened ones have not. A
*deadline* is an instruction with the operations that may not be late there.
"""

from __future__ import annotations

import functools
import operator
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, members_of, solve
from waitsim.sim.ir.records import Kind, Space
from waitsim.sim.target.counters import Counter, Queue


class Crossing(NamedTuple):
    operation: int
    deadline: int  # the wait itself for a pinned operation


class _Action(Enum):
    ISSUE = auto()
    WAIT = auto()
    DEADLINE = auto()


_Place = tuple[Block, int]  # and the position in its steps


class QueueFlow:
    """The operations in flight in one queue.

    A state has a bit for each operation at each age, which is the number of younger operations in the queue.
    A wait on one of the `pinned` operations may not change at all.
    """

    def __init__(
        self,
        cfg: ControlFlowGraph,
        counter: Counter,
        members: Collection[int],
        in_order: bool,
        deadlines: Mapping[int, int],
        pinned: int,
    ) -> None:
        self.counter = counter
        self._members = sorted(members)
        self._position = {index: position for position, index in enumerate(self._members)}
        self._member_set = bits_of(members)
        self._width = len(self._members)
        self._ages = counter.capacity if in_order else 1
        self._shift = self._width if in_order else 0
        self._younger_than = [(1 << self._width * age) - 1 for age in range(self._ages + 1)]
        self._every_age = bits_of(self._width * age for age in range(self._ages))
        self._expanded: dict[int, int] = {}
        self._pinned = self._at_any_age(pinned)
        self._written = {i: wait[counter] for i, wait in cfg.kernel.waits().items() if i in cfg.indices}
        self._places: dict[int, list[_Place]] = defaultdict(list)
        self._steps = {block: self._steps_of(block, deadlines) for block in cfg.order}
        self._pending: dict[_Place, int] = {}  # ahead of each wait, as written
        self.at_deadlines: dict[int, int] = defaultdict(int)  # what may be in flight there, as written
        self._completed: dict[int, list[int]] = {}
        self._at_exit: dict[Block, int] = {}
        solve(
            {cfg.entry: 0}, self._as_written, lambda block: block.successors, operator.or_, lambda b: b.order
        )

    def start(self) -> Loosening:
        return Loosening(dict(self._written), defaultdict(int))

    def unfinished(self) -> Iterator[Crossing]:
        """The operations that may be in flight at one of their deadlines with the waits as written."""
        for deadline, state in self.at_deadlines.items():
            yield from (Crossing(operation, deadline) for operation in self._operations(state))

    def in_flight_after(self, block: Block) -> int:
        return bits_of(self._operations(self._at_exit.get(block, 0)))

    def completed_by(self, wait: int) -> list[int]:
        if wait not in self._completed:
            pending = functools.reduce(
                operator.or_, (self._pending[at] for at in self._places.get(wait, ())), 0
            )
            self._completed[wait] = self._operations(pending & ~self._left_by(self._written[wait]))
        return self._completed[wait]

    def loosen(self, loosening: Loosening, wait: int, count: int, commit: bool = False) -> Crossing | None:
        """What would be late at a deadline if this wait had that count. `commit` makes the change."""
        counts, late = loosening.counts, loosening.late
        previous, counts[wait] = counts[wait], count
        added: dict[_Place, int] = defaultdict(int)
        try:
            work = []
            for place in self._places.get(wait, ()):
                completed = self._pending[place] & ~self._left_by(self._written[wait])
                if completed & self._pinned:
                    return Crossing(self._operations(completed & self._pinned)[0], wait)
                work.append((place[0], place[1] + 1, (completed | late[place]) & self._left_by(count)))
            while work:
                block, start, state = work.pop()
                steps = self._steps[block]
                for position in range(start, len(steps)):
                    if not state:
                        break
                    action, index, bits = steps[position]
                    if action is _Action.ISSUE:
                        state = state << self._shift & self._younger_than[-1]
                    elif action is _Action.WAIT:
                        state &= ~(late[block, position] | added[block, position])
                        added[block, position] |= state
                        state &= self._left_by(counts[index])
                    elif state & bits:
                        return Crossing(self._operations(state & bits)[0], index)
                for successor in block.successors if state else ():
                    if fresh := state & ~added[successor, -1]:
                        added[successor, -1] |= fresh
                        work.append((successor, 0, fresh))
        finally:
            counts[wait] = previous
        if commit:
            counts[wait] = count
            for place, state in added.items():
                late[place] |= state
        return None

    def _steps_of(self, block: Block, deadlines: Mapping[int, int]) -> list[tuple[_Action, int, int]]:
        steps = []
        for index in block.indices:
            if index in deadlines and (bits := self._at_any_age(deadlines[index])):
                steps.append((_Action.DEADLINE, index, bits))
            if index in self._position:
                steps.append((_Action.ISSUE, index, 1 << self._position[index]))
            elif index in self._written and self._written[index] < self.counter.capacity:
                self._places[index].append((block, len(steps)))
                steps.append((_Action.WAIT, index, 0))
        return steps

    def _as_written(self, block: Block, state: int) -> int:
        for position, (action, index, bits) in enumerate(self._steps[block]):
            if action is _Action.ISSUE:
                state = state << self._shift & self._younger_than[-1] | bits
            elif action is _Action.WAIT:
                self._pending[block, position] = state
                state &= self._left_by(self._written[index])
            elif state & bits:
                self.at_deadlines[index] |= state & bits
        self._at_exit[block] = state
        return state

    def _left_by(self, count: int) -> int:
        return self._younger_than[min(count, self._ages)]

    def _at_any_age(self, operations: int) -> int:
        operations &= self._member_set
        if operations not in self._expanded:
            packed = bits_of(self._position[index] for index in members_of(operations))
            self._expanded[operations] = packed * self._every_age
        return self._expanded[operations]

    def _operations(self, state: int) -> list[int]:
        """The youngest first."""
        found, seen = [], 0
        while state:
            fresh = state & self._younger_than[1] & ~seen
            found += [self._members[position] for position in members_of(fresh)]
            seen, state = seen | fresh, state >> self._width
        return found


class Loosening(NamedTuple):
    """The changes so far, as one queue sees them."""

    counts: dict[int, int]
    late: dict[_Place, int]  # ahead of each wait


def queue_flows(cfg: ControlFlowGraph, deadlines: Mapping[int, int], pinned: int = 0) -> list[QueueFlow]:
    """One flow for each way in which a wait can complete an operation.

    The proof counts only what is sure to count. An author may have counted flat operations and invalidates
    too, so the orders that hold in that case are followed as well.
    """
    by_space: dict[Space, set[int]] = defaultdict(set)
    for index in cfg.memory_indices:
        if (instruction := cfg.instructions[index]).kind is Kind.MEMORY and instruction.access is not None:
            by_space[instruction.access.space].add(index)
    queues = [(queue.counter, queue.members, queue.in_order) for queue in Queue]
    queues += [
        (Counter.VMCNT, (Space.INVALIDATE,), False),
        (Counter.VMCNT, (*Queue.VMEM.members, Space.INVALIDATE), True),
        (Counter.VMCNT, (*Queue.FLAT_AS_GLOBAL.members, Space.INVALIDATE), True),
        (Counter.LGKMCNT, (*Queue.DS.members, Space.FLAT), True),
    ]
    distinct = dict.fromkeys(
        (counter, frozenset().union(*(by_space[space] for space in spaces)), in_order)
        for counter, spaces, in_order in queues
    )
    return [
        QueueFlow(cfg, counter, members, in_order, deadlines, pinned)
        for counter, members, in_order in distinct
        if members
    ]
