"""The counts with which every wait still completes what it did, after a move within a block."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.records import Instruction, Space, Wait
from waitsim.sim.target.counters import COUNTERS, Counter

# An author may have counted these as if they completed in order, though they need not.
_AMBIGUOUS = {Space.FLAT: COUNTERS, Space.INVALIDATE: (Counter.VMCNT,)}


def is_in_order(instruction: Instruction, counter: Counter) -> bool:
    """Whether it surely counts on `counter`, and completes in the order of its issue."""
    access = instruction.access
    if access is None or access.space in _AMBIGUOUS:
        return False
    return any(queue.counter is counter and queue.in_order for queue in access.queues)


def is_ambiguous(instruction: Instruction, counter: Counter) -> bool:
    return instruction.access is not None and counter in _AMBIGUOUS.get(instruction.access.space, ())


def is_unordered(instruction: Instruction, counter: Counter) -> bool:
    """Whether only a count of 0 is sure to complete it."""
    queues = instruction.access.queues if instruction.access else ()
    return is_ambiguous(instruction, counter) or any(q.counter is counter and not q.in_order for q in queues)


class Completions:
    """Which operations the waits of a kernel complete, on any path of its graph."""

    def __init__(self, cfg: ControlFlowGraph) -> None:
        self.cfg, self.code = cfg, cfg.instructions
        self._completed: dict[tuple[int, Counter], frozenset[int]] = {}

    def block_of(self, index: int) -> Block:
        return next(block for block in self.cfg.blocks.values() if index in block.indices)

    def completed_by(self, index: int) -> frozenset[int]:
        """The operations that may be in flight ahead of this wait, and are then done because of it."""
        return frozenset().union(*(self._on(index, counter) for counter in COUNTERS))

    def counts_after_move(self, index: int, passed: range) -> dict[int, Wait]:
        """By index, the waits that must change when an instruction passes these, in that order."""
        waits: dict[int, Wait] = {}
        for counter in COUNTERS:
            if self.code[index].wait is not None:
                counts = {index: self._moved_wait(index, passed, counter)}
            elif is_in_order(self.code[index], counter):
                counts = self._around_operation(index, passed, counter)
            else:
                continue
            for at, count in counts.items():
                if count != self._wait(at)[counter]:
                    waits[at] = waits.get(at, self._wait(at)).with_counts({counter: count})
        return waits

    def first_waits_for(self, index: int, counter: Counter) -> set[int]:
        """The waits that complete an operation, and those on the way that wait on its counter."""
        return {wait for wait, _ in self._waits_after(index, counter)}

    def must_drain(self, index: int, counter: Counter) -> bool:
        """Whether a wait completes an operation that keeps no order, so that its count cannot rise."""
        return any(is_unordered(self.code[operation], counter) for operation in self._on(index, counter))

    def younger(self, indices: range, counter: Counter) -> int:
        """How many of these instructions may stand in the counter's ordered queue."""
        return sum(is_in_order(self.code[k], counter) or is_ambiguous(self.code[k], counter) for k in indices)

    def _wait(self, index: int) -> Wait:
        wait = self.code[index].wait
        assert wait is not None
        return wait

    def _raised(self, index: int, counter: Counter, by: int) -> int:
        """A wait's count if it is to leave so many more operations in flight; as written if it cannot."""
        count = self._wait(index)[counter]
        if count == counter.capacity or self.must_drain(index, counter):
            return count
        return min(count + by, counter.capacity - 1)

    def _moved_wait(self, index: int, passed: range, counter: Counter) -> int:
        count = self._wait(index)[counter]
        if passed.step > 0:
            return self._raised(index, counter, sum(is_in_order(self.code[k], counter) for k in passed))
        return count if count == counter.capacity else max(count - self.younger(passed, counter), 0)

    def _around_operation(self, index: int, passed: range, counter: Counter) -> dict[int, int]:
        is_hoist, overtaken = passed.step < 0, self.younger(passed, counter)
        counts: dict[int, int] = {}
        # A later wait whose count ends among the reordered operations must reach further.
        reach = math.inf if counter in self._ambiguous_counters else overtaken
        for wait, younger in self._waits_after(max(index, passed[-1]), counter) if overtaken else ():
            count = self._wait(wait)[counter]
            if younger < count <= younger + reach:
                counts[wait] = min(counts.get(wait, count), count - 1 if is_hoist else younger)
        for wait in passed:
            if self.code[wait].wait is None or (count := self._wait(wait)[counter]) == counter.capacity:
                continue
            if not is_hoist:
                counts[wait] = max(counts.get(wait, count) - 1, 0)
            elif count >= self.younger(
                range(passed[-1], wait), counter
            ):  # else it completes the moved one too
                counts[wait] = counts.get(wait, count) + self._raised(wait, counter, 1) - count
        return counts

    @cached_property
    def _ambiguous_counters(self) -> set[Counter]:
        return {counter for counter in COUNTERS if any(is_ambiguous(other, counter) for other in self.code)}

    @cached_property
    def _predecessors(self) -> dict[Block, list[Block]]:
        found: dict[Block, list[Block]] = {block: [] for block in self.cfg.blocks.values()}
        for block, successors in self.cfg.interprocedural_successors.items():
            for successor in successors:
                found[successor].append(block)
        return found

    def _waits_after(self, index: int, counter: Counter) -> Iterator[tuple[int, int]]:
        """Each wait on the counter with the operations since `index`, until one completes all before."""
        pending, seen = [(self.block_of(index), index + 1, 0)], set()
        while pending:
            block, start, younger = pending.pop()
            for at in range(start, block.stop):
                wait = self.code[at].wait
                if wait is not None and wait[counter] < counter.capacity:
                    yield at, younger
                    if wait[counter] <= younger:
                        break
                younger += is_in_order(self.code[at], counter)
                if younger >= counter.capacity:
                    break
            else:
                for successor in self.cfg.interprocedural_successors[block]:
                    if (successor, younger) not in seen:
                        seen.add((successor, younger))
                        pending.append((successor, successor.start, younger))

    def _on(self, index: int, counter: Counter) -> frozenset[int]:
        if (index, counter) not in self._completed:
            self._completed[index, counter] = frozenset(self._walk_back(index, counter))
        return self._completed[index, counter]

    def _walk_back(self, index: int, counter: Counter) -> Iterator[int]:
        count = self._wait(index)[counter]
        if count == counter.capacity:
            return
        # The count leaves `to_go` more operations in flight. Beyond `left` more, an earlier wait has acted.
        pending, seen = [(self.block_of(index), index, count, counter.capacity)], set()
        while pending:
            block, stop, to_go, left = pending.pop()
            for at in range(stop - 1, block.start - 1, -1):
                instruction = self.code[at]
                if instruction.wait is not None:
                    if instruction.wait[counter] == 0:
                        break
                    left = min(left, instruction.wait[counter])
                elif is_in_order(instruction, counter):
                    if left and not to_go:
                        yield at
                    to_go, left = max(to_go - 1, 0), max(left - 1, 0)
                elif is_ambiguous(instruction, counter) or (not count and is_unordered(instruction, counter)):
                    to_go = max(to_go - 1, 0)
                    yield at
            else:
                for before in self._predecessors[block]:
                    if (before, to_go, left) not in seen:
                        seen.add((before, to_go, left))
                        pending.append((before, before.stop, to_go, left))
