"""The worklist solver behind every dataflow analysis, and bit sets."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

NodeT = TypeVar("NodeT", bound=Hashable)
StateT = TypeVar("StateT")


def solve(
    initial: Mapping[NodeT, StateT],
    transfer: Callable[[NodeT, StateT], StateT],
    edges: Callable[[NodeT], Iterable[NodeT]],
    join: Callable[[StateT, StateT], StateT],
    priority: Callable[[NodeT], int] | None = None,
) -> dict[NodeT, StateT]:
    """The state on entry to each node that `initial` reaches, at the fixed point.

    Nodes may be blocks or instructions, and `edges` gives their successors, or for a backward analysis their
    predecessors. Neither `transfer` nor `join(old, new)` may change a state in place. A node's last transfer
    sees its final state, so `transfer` may record results as it goes.

    The node with the lowest `priority` goes first; among equals, the one that changed last.
    """
    states, dirty, clock = dict(initial), set(), itertools.count(0, -1)
    worklist: list[tuple[int, int, NodeT]] = []

    def push(node: NodeT) -> None:
        dirty.add(node)
        heapq.heappush(worklist, (priority(node) if priority else 0, next(clock), node))

    for node in initial:
        push(node)
    while dirty:
        node = heapq.heappop(worklist)[2]
        if node not in dirty:
            continue
        dirty.remove(node)
        out = transfer(node, states[node])
        for neighbour in edges(node):
            joined = join(states[neighbour], out) if neighbour in states else out
            if neighbour not in states or joined != states[neighbour]:
                states[neighbour] = joined
                push(neighbour)
    return states


def reachable(starts: Iterable[NodeT], edges: Callable[[NodeT], Iterable[NodeT]]) -> set[NodeT]:
    """`starts`, and every node that a path of `edges` leads to from them."""
    seen = set(starts)
    pending = list(seen)
    while pending:
        for node in edges(pending.pop()):
            if node not in seen:
                seen.add(node)
                pending.append(node)
    return seen


def bits_of(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members_of(bits: int) -> Iterator[int]:
    """The numbers in a bit set, from the lowest."""
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1
