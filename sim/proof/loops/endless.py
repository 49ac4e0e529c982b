"""Runs that never end: those that only an overflow would end are dropped, and true ones are reported."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.proof.explore.graph import BlockRun, ExecutionGraph, Vertex
from waitsim.sim.proof.explore.states import Group


def prune_endless_paths(graph: ExecutionGraph, others_at: Mapping[Vertex, tuple[Group, ...]]) -> None:
    """`others_at` gives, for the vertex before a loop's header, the groups that are not running the loop."""
    before: dict[Vertex, list[Vertex]] = defaultdict(list)
    for vertex in graph.vertices:
        for after in vertex.successors:
            before[after].append(vertex)
    ending = reachable(
        (node for node in graph.vertices if node.final or node.concurrent), lambda node: before[node]
    )
    if len(ending) == len(graph.vertices):
        return
    can_end = {(node.run.block, node.run.waves) for node in ending if node.run}
    for vertex in graph.vertices:
        if (run := vertex.run) and run.block.latches and (run.block, run.waves) not in can_end:
            ahead = reachable(vertex.successors, lambda node: node.successors)
            if vertex in ahead:
                others = [group for predecessor in before[vertex] for group in others_at.get(predecessor, ())]
                _report(graph, run, [] if any(node.releases for node in ahead) else others)
                return
    graph.vertices = [node for node in graph.vertices if node in ending]
    for vertex in graph.vertices:
        vertex.successors = [successor for successor in vertex.successors if successor in ending]


def _report(graph: ExecutionGraph, loop: BlockRun, left_waiting: list[Group]) -> None:
    branch = max(latch.stop for latch in loop.block.latches) - 1
    barriers = [barrier for group in left_waiting if (barrier := _next_barrier(group)) is not None]
    if barriers:
        graph.deadlocks[branch] = barriers[0]
    else:
        graph.doubts[branch] = "this loop never ends, or only after 2^26 trips or once its counter overflows"


def _next_barrier(group: Group) -> int | None:
    """A barrier at which the group waits or will wait, unless it may end first."""
    if group.barrier is not None:
        return group.barrier
    ahead = reachable([group.block], lambda block: block.successors if block.barrier is None else ())
    if any(not block.successors for block in ahead):
        return None
    return min((block.barrier for block in ahead if block.barrier is not None), default=None)
