"""A kernel's basic blocks and loops."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from waitsim.sim.ir.records import Instruction, Kernel, Kind

_TRANSFERS = (Kind.JUMP, Kind.BRANCH, Kind.CALL, Kind.RETURN, Kind.END)
_LOOP_WEIGHT = 16  # how much more a block counts as work for each loop around it


@dataclass(eq=False)
class Block:
    """Instructions `start` up to `stop`. Everywhere a block is named by its `start`."""

    start: int
    stop: int
    last: Instruction
    successors: tuple[int, ...] = ()  # the fall-through one first; a call leads to its continuation
    loops: tuple[int, ...] = ()  # the headers of the loops around it, the outermost first
    barriers: int = 0
    order: int = 0  # in reverse postorder
    work: int = 0  # the most work on a way from here to the end

    @property
    def own_work(self) -> int:
        return (self.stop - self.start) * int(_LOOP_WEIGHT ** len(self.loops))


@dataclass(eq=False)
class Flow:
    kernel: Kernel
    blocks: dict[int, Block]
    loops: dict[int, set[int]] = field(default_factory=dict)  # header: the blocks of the body

    def instructions(self, block: int) -> tuple[Instruction, ...]:
        return self.kernel.instructions[block : self.blocks[block].stop]

    def size(self, blocks: Iterable[int]) -> int:
        return sum(self.blocks[each].stop - each for each in blocks)


def flow_of(kernel: Kernel, leaders: Collection[int] = ()) -> Flow:
    """`leaders` are further instructions that waves are known to reach, and at which a block must start."""
    code = kernel.instructions
    starts = {0, kernel.entry, *leaders}
    for index, instruction in enumerate(code):
        if instruction.kind in _TRANSFERS:
            starts |= {index + 1, index + 1 if instruction.target is None else instruction.target}
    ordered = sorted(start for start in starts if start < len(code))
    blocks = {a: Block(a, b, code[b - 1]) for a, b in zip(ordered, [*ordered[1:], len(code)], strict=True)}
    for block in blocks.values():
        kind, target = block.last.kind, block.last.target
        block.barriers = sum(each.kind is Kind.BARRIER for each in code[block.start : block.stop])
        falls = () if kind in (Kind.JUMP, Kind.RETURN, Kind.END) else (block.stop,)
        jumps = (target,) if kind in (Kind.JUMP, Kind.BRANCH) and target is not None else ()
        block.successors = tuple(each for each in falls + jumps if each in blocks)
    flow = Flow(kernel, blocks)
    callees = [
        b.last.target for b in blocks.values() if b.last.kind is Kind.CALL and b.last.target is not None
    ]
    roots = [each for each in (kernel.entry, *callees, *sorted(leaders)) if each in blocks]
    postorder = list(_postorder(blocks, roots))
    for position, block in enumerate(reversed(postorder)):
        block.order = position
    _find_loops(flow, postorder)
    for block in postorder:
        onward = (blocks[each].work for each in block.successors if blocks[each].order > block.order)
        block.work = max(onward, default=0) + block.own_work
    return flow


def _postorder(blocks: dict[int, Block], roots: list[int]) -> Iterator[Block]:
    seen = set()
    for root in roots:
        stack = [] if root in seen else [(blocks[root], iter(blocks[root].successors))]
        seen.add(root)
        while stack:
            block, successors = stack[-1]
            following = next((each for each in successors if each not in seen), None)
            if following is None:
                stack.pop()
                yield block
            else:
                seen.add(following)
                stack.append((blocks[following], iter(blocks[following].successors)))


def _find_loops(flow: Flow, reachable: list[Block]) -> None:
    predecessors: dict[int, list[Block]] = {start: [] for start in flow.blocks}
    for block in reachable:
        for successor in block.successors:
            predecessors[successor].append(block)
    for header in reversed(reachable):
        pending = [each for each in predecessors[header.start] if each.order >= header.order]
        if not pending:
            continue
        body = flow.loops[header.start] = {header.start}
        while pending:
            block = pending.pop()
            # A block before the header is a second way into the loop, not part of it.
            if block.start not in body and block.order > header.order:
                body.add(block.start)
                pending += predecessors[block.start]
        for member in body:
            flow.blocks[member].loops += (header.start,)
