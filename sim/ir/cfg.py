"""A kernel's control-flow graph: basic blocks, loops, and where divergent paths reconverge."""

from __future__ import annotations

import operator
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from waitsim.sim.ir.dataflow import bits_of, reachable, solve
from waitsim.sim.ir.records import Instruction, Kernel, Kind

_TERMINATORS = (Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN, Kind.END)
_MAX_INLINED_BLOCKS = 50_000
CallStack = tuple[int, ...]  # instruction indices, the outermost call first


@dataclass(eq=False, repr=False)
class Block:
    """Instructions `start` up to `stop`."""

    id: int  # `start`, except in an inlined copy of a function
    start: int
    stop: int
    last: Instruction
    barriers: int  # how many it holds
    calls: CallStack = ()  # of an inlined copy
    successors: list[Block] = field(default_factory=list)  # of a branch: not taken, then taken
    predecessors: list[Block] = field(default_factory=list)
    order: int = 0  # in reverse postorder
    latches: list[Block] = field(default_factory=list)  # of a loop header: the sources of its back edges
    loops: tuple[int, ...] = ()  # the headers of the loops around it, the outermost first
    loop: Block | None = None  # the innermost of those
    barrier: int | None = None  # the `s_barrier` that ends it

    @property
    def indices(self) -> range:
        return range(self.start, self.stop)


class ControlFlowGraph:
    """By default every instruction is in one block, and the successor of a call is its continuation.

    With `inline_calls` there is only what the entry reaches, with a copy of a function for each call, so that
    an analysis need not know about calls. A barrier then ends its block, and code that runs past the last
    instruction, as a pasted loop does, ends in an empty block.

    `leaders` are further instructions that waves are known to reach, and at which a block must start.
    """

    def __init__(self, kernel: Kernel, leaders: Collection[int] = (), inline_calls: bool = False) -> None:
        self.kernel = kernel
        self.instructions = code = kernel.instructions
        self.inline_calls = inline_calls
        self.blocks: dict[int, Block] = {}  # by id
        self.loops: dict[int, set[int]] = {}  # the ids of each loop's blocks, by its header's
        self.unresolved: dict[int, str] = {}  # the jumps and calls that have no edge to their target, and why
        starts = {0, kernel.entry, len(code), *leaders}
        for index, instruction in enumerate(code):
            if instruction.kind in _TERMINATORS or (inline_calls and instruction.kind is Kind.BARRIER):
                starts |= {index + 1, *instruction.targets}
        ordered = sorted(starts)
        self._stops = dict(zip(ordered, [*ordered[1:], len(code)], strict=True))
        self._build([kernel.entry] if inline_calls else ordered[:-1])
        roots = [kernel.entry, *(callee.id for callee in self._callees.values()), *sorted(leaders)]
        # The blocks that can be reached, in reverse postorder: each before its successors, back edges aside.
        self.order = list(
            _postorder([self.blocks[root] for root in roots if root in self.blocks], inline_calls)
        )[::-1]
        self._find_loops()
        self._post_dominators: dict[bool, dict[Block, Block | None]] = {}

    @property
    def entry(self) -> Block:
        return self.blocks[self.kernel.entry]

    def body(self, header: Block) -> list[Block]:
        return [self.blocks[member] for member in self.loops[header.id]]

    def size(self, blocks: Iterable[int]) -> int:
        """The instructions in the blocks with these ids."""
        return sum(self.blocks[member].stop - self.blocks[member].start for member in blocks)

    @cached_property
    def indices(self) -> set[int]:
        """The instructions that are in a block."""
        return {index for block in self.blocks.values() for index in block.indices}

    @cached_property
    def memory_indices(self) -> list[int]:
        return sorted(index for index in self.indices if self.instructions[index].access)

    @cached_property
    def written(self) -> list[int]:
        """By instruction, the registers that it writes, as a bit set."""
        bits = {
            writes: bits_of(writes) for writes in {instruction.writes for instruction in self.instructions}
        }
        return [bits[instruction.writes] for instruction in self.instructions]

    @cached_property
    def interprocedural_successors(self) -> dict[Block, list[Block]]:
        """Where calls are not inlined, a call also leads to its callee, and a return to any continuation."""
        edges = {block: list(block.successors) for block in self.blocks.values()}
        if not self.inline_calls:
            continuations = [after for b in edges if b.last.kind is Kind.CALL for after in b.successors]
            edges |= {block: continuations for block in edges if block.last.kind is Kind.RETURN}
            for call, callee in self._callees.items():
                edges[call].append(callee)
        return edges

    @cached_property
    def loop_writes(self) -> dict[Block, int]:
        """By header, the registers that a loop writes, as a bit set."""
        return {
            header: bits_of(
                r for b in self.body(header) for i in b.indices for r in self.instructions[i].writes
            )
            for header in self.order
            if header.latches
        }

    @cached_property
    def inner_loop_code(self) -> dict[Block, set[int]]:
        """By header, the instructions of the loops inside a loop."""
        return {
            header: {i for block in self.body(header) if block.loop is not header for i in block.indices}
            for header in self.order
            if header.latches
        }

    @cached_property
    def before_barrier(self) -> set[Block]:
        """The blocks from which a barrier can be reached."""
        return reachable((b for b in self.order if b.barriers), lambda block: block.predecessors)

    def reconvergence(self, branch: Block) -> Block | None:
        """The first block that all paths from `branch` reach before any barrier.

        Where a barrier lies ahead, the paths that end without one do not count.
        """
        side = branch in self.before_barrier
        if side not in self._post_dominators:
            blocks = [block for block in self.order if (block in self.before_barrier) is side]
            self._post_dominators[side] = _immediate_post_dominators(blocks)
        return self._post_dominators[side].get(branch)

    def balanced_join(self, branch: Block) -> Block | None:
        """The first block that all paths from `branch` reach, if they all pass equally many barriers."""
        passed, frontier = {branch: 0}, dict.fromkeys(branch.successors, 0)
        while len(frontier) > 1:
            block = min(frontier, key=lambda ahead: (ahead.order <= branch.order, ahead.order))
            passed[block] = frontier.pop(block)
            count = passed[block] + block.barriers
            if not block.successors:
                return None
            for after in block.successors:
                if (passed[after] if after in passed else frontier.setdefault(after, count)) != count:
                    return None
        return next(iter(frontier), None)

    @cached_property
    def _callees(self) -> dict[Block, Block]:
        calls = (b for b in self.blocks.values() if b.last.kind is Kind.CALL and not self.inline_calls)
        return {call: self.blocks[target] for call in calls if (target := call.last.target) in self.blocks}

    def _build(self, starts: Sequence[int]) -> None:
        code, found = self.instructions, []
        copies: dict[CallStack, int] = {(): 0}

        def block_at(start: int, calls: CallStack) -> Block:
            key = copies.setdefault(calls, len(copies)) * (len(code) + 1) + start
            if key not in self.blocks:
                stop = self._stops[start]
                barriers = sum(instruction.kind is Kind.BARRIER for instruction in code[start:stop])
                block = self.blocks[key] = Block(key, start, stop, code[stop - 1], barriers, calls)
                block.barrier = stop - 1 if barriers and block.last.kind is Kind.BARRIER else None
                found.append(block)
            return self.blocks[key]

        for start in starts:
            block_at(start, ())
        for block in found:  # which grows
            for start, calls in self._exits(block):
                if start < len(code) or self.inline_calls:
                    block.successors.append(block_at(start, calls))
                    block.successors[-1].predecessors.append(block)

    def _exits(self, block: Block) -> list[tuple[int, CallStack]]:
        last, index, calls = block.last, block.stop - 1, block.calls
        if not block.indices or last.kind is Kind.END:
            return []
        if last.kind is Kind.RETURN and calls:
            return [(calls[-1] + 1, calls[:-1])]
        onward = [] if last.kind in (Kind.JUMP, Kind.RETURN) else [(block.stop, calls)]
        if last.kind not in _TERMINATORS:
            return onward
        if last.target is None and not (last.choices and self.inline_calls):
            self.unresolved[index] = f"where {last.opcode} goes is not known"
        elif last.kind is not Kind.CALL:
            return [*onward, *((target, calls) for target in last.targets)]
        elif index in calls or (self.inline_calls and len(self.blocks) > _MAX_INLINED_BLOCKS):
            self.unresolved[index] = "the call is recursive, or one of too many to follow"
        elif self.inline_calls:
            return [(target, (*calls, index)) for target in last.targets]
        return onward

    def _find_loops(self) -> None:
        for position, block in enumerate(self.order):
            block.order = position
        for block in self.order:
            for successor in dict.fromkeys(block.successors):
                if successor.order <= block.order:
                    successor.latches.append(block)
        for header in (block for block in self.order if block.latches):
            body = _loop_body(header)
            self.loops[header.id] = {block.id for block in body}
            for block in body:
                block.loops, block.loop = (*block.loops, header.id), header


def _loop_body(header: Block) -> set[Block]:
    """A block before the header is a second way into the loop, not part of it."""

    def inside(block: Block) -> list[Block]:
        return [] if block is header else [b for b in block.predecessors if b.order > header.order]

    return reachable([header, *header.latches], inside)


def _postorder(roots: Iterable[Block], taken_first: bool) -> Iterator[Block]:
    """Of a loop with several entries, the one that the search comes to first is the header."""
    seen, step = set(), -1 if taken_first else 1
    for root in roots:
        stack = [] if root in seen else [(root, iter(root.successors[::step]))]
        seen.add(root)
        while stack:
            following = next((block for block in stack[-1][1] if block not in seen), None)
            if following is None:
                yield stack.pop()[0]
            else:
                seen.add(following)
                stack.append((following, iter(following.successors[::step])))


def _immediate_post_dominators(blocks: list[Block]) -> dict[Block, Block | None]:
    """Among `blocks`, with every path cut at its first barrier. A block from which no path ends has none."""
    bit = {block: 1 << position for position, block in enumerate(blocks)}
    strict = solve(
        {b: 0 for b in blocks if b.barrier is not None or bit.keys().isdisjoint(b.successors)},
        lambda block, after: after | bit[block],
        lambda block: [b for b in block.predecessors if b in bit],
        operator.and_,
        priority=lambda block: -block.order,
    )
    by_set = {after | bit[block]: block for block, after in strict.items()}
    return {block: by_set.get(after & ~bit[block]) for block, after in strict.items()}
