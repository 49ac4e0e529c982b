"""The operations on each side of a barrier, as far as the next barrier. Sets are bit sets of indices."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, reachable
from waitsim.sim.ir.records import Kind
from waitsim.sim.proof.explore.graph import ExecutionGraph

Partners = Mapping[int, Collection[int]]  # for each barrier that is reached, the others that waves meet it at


def partners_in(graph: ExecutionGraph) -> dict[int, set[int]]:
    partners: dict[int, set[int]] = {}
    for vertex in graph.vertices:
        for barrier in vertex.releases:
            partners.setdefault(barrier, set()).update(vertex.releases - {barrier})
    return partners


def missed_in(graph: ExecutionGraph) -> set[int]:
    """The barriers that some wave may end without reaching. The others wait there until it has ended."""
    ends = (vertex for vertex in graph.vertices if vertex.run and _ends(vertex.run.block))
    after_an_end = reachable(ends, lambda vertex: (*vertex.successors, *vertex.concurrent))
    every_wave = graph.vertices[0].present
    return {
        barrier
        for vertex in graph.vertices
        if vertex.present != every_wave or vertex in after_an_end
        for barrier in vertex.releases
    }


def _ends(block: Block) -> bool:
    return bool(block.indices) and block.last.kind is Kind.END


class Regions:
    """`operations` are the instructions of interest. The barriers in `without` count as removed.

    What a wave runs on its way to the end counts as before each of the `missed` barriers.
    """

    def __init__(
        self,
        cfg: ControlFlowGraph,
        operations: Collection[int],
        missed: Collection[int],
        without: Collection[int] = (),
    ) -> None:
        self._cfg, self._missed = cfg, missed
        self._own = {block: bits_of(i for i in block.indices if i in operations) for block in cfg.order}
        self._stops = {
            block for block in cfg.order if block.barrier is not None and block.barrier not in without
        }

    def after(self, barrier: int) -> int:
        starts = (successor for block in self._ending_in(barrier) for successor in block.successors)
        return self._in(reachable(starts, lambda block: () if block in self._stops else block.successors))

    def before(self, barrier: int) -> int:
        return self._in(self._blocks_before(barrier))

    def follows_entry(self, barrier: int) -> bool:
        return self._cfg.entry in self._blocks_before(barrier)

    def previous_barriers(self, barrier: int) -> set[int]:
        earlier = (source for block in self._blocks_before(barrier) for source in block.predecessors)
        return {block.stop - 1 for block in earlier if block in self._stops}

    def loops_before(self, barrier: int) -> list[list[Block]]:
        """The loops that waves can go round, on their way to `barrier`, without passing any barrier."""
        blocks = {block for block in self._blocks_before(barrier) if block.barrier is None}
        headers = sorted((block for block in blocks if block.latches), key=lambda block: block.order)

        def onward(block: Block) -> list[Block]:
            return [successor for successor in block.successors if successor in blocks]

        return [
            [block for block in self._cfg.body(header) if block in blocks]
            for header in headers
            if header in reachable(onward(header), onward)
        ]

    def _ending_in(self, barrier: int) -> list[Block]:
        return [block for block in self._cfg.order if block.barrier == barrier]

    def _blocks_before(self, barrier: int) -> set[Block]:
        def back(block: Block) -> list[Block]:
            return [earlier for earlier in block.predecessors if earlier not in self._stops]

        blocks = reachable(self._ending_in(barrier), back)
        if barrier in self._missed:
            ends = filter(_ends, self._cfg.order)
            onward = reachable(blocks, lambda block: () if block in self._stops else block.successors)
            blocks |= onward & reachable(ends, back)
        return blocks

    def _in(self, blocks: Collection[Block]) -> int:
        members = 0
        for block in blocks:
            members |= self._own[block]
        return members
