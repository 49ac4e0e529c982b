"""A kernel's control flow: blocks, loops, and where paths that part meet again.

A function has its own copy of its blocks for each call, so nothing later needs to know about calls.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from waitsim.sim.ir.records import Kernel, Kind

T = TypeVar("T")
_ENDS_BLOCK = (Kind.BARRIER, Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN, Kind.END)
_MAX_BLOCKS = 50_000


@dataclass(eq=False)
class Block:
    number: int
    start: int  # instruction indices
    stop: int
    calls: tuple[int, ...]  # the calls that lead here
    successors: list[Block] = field(default_factory=list)  # of a branch: taken, then not taken
    predecessors: list[Block] = field(default_factory=list)
    barrier: int | None = None  # the `s_barrier` that ends it
    latches: set[Block] = field(default_factory=set)  # the blocks that jump back to it
    loop: Block | None = None  # the head of the innermost loop around it
    reaches_barrier: bool = False

    @property
    def indices(self) -> range:
        return range(self.start, self.stop)


def reachable(starts: Iterable[T], step: Callable[[T], Iterable[T]]) -> set[T]:
    seen = set(starts)
    pending = list(seen)
    while pending:
        fresh = set(step(pending.pop())) - seen
        seen |= fresh
        pending += fresh
    return seen


class Program:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.instructions = kernel.instructions
        self.blocks: list[Block] = []
        self.obstacles: dict[int, str] = {}  # by instruction: why the proof cannot follow it
        self.bodies: dict[Block, set[Block]] = {}  # of each loop, by its head
        self._build()
        self.order = self._find_loops()  # each block before those that it leads to, back edges aside
        # For each loop that has loops inside it, the instructions of those.
        nested = {
            head: {i for b in body if b.loop is not head for i in b.indices}
            for head, body in self.bodies.items()
        }
        self.inner_code = {head: code for head, code in nested.items() if code}
        before = reachable((b for b in self.blocks if b.barrier is not None), lambda b: b.predecessors)
        for block in before:
            block.reaches_barrier = True
        self._meetings: dict[bool, Mapping[Block, Block | None]] = {}

    @cached_property
    def written(self) -> dict[Block, int]:
        """For each loop, the registers that it writes, a bit each."""
        written = dict.fromkeys(self.bodies, 0)
        for head, body in self.bodies.items():
            registers = {r for block in body for i in block.indices for r in self.instructions[i].writes}
            written[head] = sum(1 << each for each in registers)
        return written

    def meeting(self, branch: Block) -> Block | None:
        """The first block that all paths from `branch` reach before any barrier.

        Where a barrier lies ahead, the paths that end without one do not count.
        """
        side = branch.reaches_barrier
        if side not in self._meetings:
            self._meetings[side] = _post_dominators([b for b in self.order if b.reaches_barrier is side])
        return self._meetings[side].get(branch)

    def _build(self) -> None:
        instructions = self.instructions
        targets = {each.target for each in instructions}
        found: dict[tuple[int, tuple[int, ...]], Block] = {}

        def block_at(start: int, calls: tuple[int, ...]) -> Block:
            if (start, calls) not in found:
                stop = min(start + 1, len(instructions))
                while stop < len(instructions) and stop not in targets:
                    if instructions[stop - 1].kind in _ENDS_BLOCK:
                        break
                    stop += 1
                found[start, calls] = Block(len(self.blocks), start, stop, calls)
                self.blocks.append(found[start, calls])
            return found[start, calls]

        block_at(self.kernel.entry, ())
        for block in self.blocks:
            for index in block.indices:
                if (each := instructions[index]).doubt is not None:
                    self.obstacles[index] = f"{each.opcode} {each.doubt}"
            for start, calls in self._exits(block):
                block.successors.append(block_at(start, calls))
                block.successors[-1].predecessors.append(block)

    def _exits(self, block: Block) -> list[tuple[int, tuple[int, ...]]]:
        if block.start == block.stop:  # past the last instruction, as in a pasted loop
            return []
        index = block.stop - 1
        last, onward = self.instructions[index], (block.stop, block.calls)
        if last.kind is Kind.BARRIER:
            block.barrier = index
        if last.kind is Kind.END:
            return []
        if last.kind is Kind.RETURN and block.calls:
            return [(block.calls[-1] + 1, block.calls[:-1])]
        if last.kind not in (Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN):
            return [onward]
        if last.target is None:
            self.obstacles.setdefault(index, f"where {last.opcode} goes is not known")
        elif last.kind is not Kind.CALL:
            return [(last.target, block.calls), onward][: 2 if last.kind is Kind.BRANCH else 1]
        elif index in block.calls or len(self.blocks) > _MAX_BLOCKS:
            self.obstacles[index] = "the call is recursive, or one of too many to follow"
        else:
            return [(last.target, (*block.calls, index))]
        return [onward] if last.kind in (Kind.BRANCH, Kind.CALL) else []

    def _find_loops(self) -> list[Block]:
        entry = self.blocks[0]
        stack, open_blocks, seen, finished = [(entry, iter(entry.successors))], {entry}, {entry}, []
        while stack:
            block, successors = stack[-1]
            after = next(successors, None)
            if after is None:
                finished.append(stack.pop()[0])
                open_blocks.remove(block)
            elif after in open_blocks:
                after.latches.add(block)
            elif after not in seen:
                seen.add(after)
                open_blocks.add(after)
                stack.append((after, iter(after.successors)))
        for head in self.blocks:
            if head.latches:
                behind = reachable(head.latches, lambda b, head=head: () if b is head else b.predecessors)  # type: ignore[misc]
                self.bodies[head] = behind & reachable([head], lambda b: b.successors)
        for head in sorted(self.bodies, key=lambda each: -len(self.bodies[each])):
            for block in self.bodies[head]:
                block.loop = head
        return finished[::-1]


def _post_dominators(blocks: list[Block]) -> dict[Block, Block | None]:
    """Each block's nearest post-dominator among `blocks`, with every path cut at its first barrier."""
    bit = {block: 1 << position for position, block in enumerate(blocks)}
    everything = (1 << len(blocks) + 1) - 1  # the extra bit stays only where no path ends
    after = dict.fromkeys(blocks, everything)
    changed = True
    while changed:
        changed = False
        for block in reversed(blocks):
            successors = [each for each in block.successors if each in bit and block.barrier is None]
            common = everything if successors else 0
            for each in successors:
                common &= after[each]
            if after[block] != common | bit[block]:
                after[block], changed = common | bit[block], True
    by_set = {bits: block for block, bits in after.items() if bits != everything}
    return {block: by_set.get(bits & ~bit[block]) for block, bits in after.items()}
