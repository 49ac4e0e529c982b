"""Every run of a workgroup as a path through one graph, which says nothing about wait counts.

Between two barriers the groups of waves take turns, in an order that means nothing: accesses by different
waves are ordered only if a barrier's release lies between them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.proof.explore.footprints import LdsFootprint
from waitsim.sim.proof.loops.merging import Merging


class BlockRun(NamedTuple):
    """Some waves run a block."""

    block: Block
    waves: int
    accesses: tuple[tuple[int, LdsFootprint], ...]  # with their instruction indices, in order


@dataclass(eq=False, slots=True)
class Vertex:
    present: int  # the waves whose own path can lead through here
    run: BlockRun | None = None
    releases: frozenset[int] = frozenset()  # the barriers at which all waves that have not ended meet
    successors: list[Vertex] = field(default_factory=list)
    # Where other waves can be at the same time, after a branch that may diverge.
    concurrent: list[Vertex] = field(default_factory=list)
    final: bool = False  # the last wave has ended


@dataclass
class ExecutionGraph:
    vertices: list[Vertex]
    doubts: dict[int, str]  # by instruction index
    deadlocks: dict[int, int]  # a branch that never lets its waves go on: the barrier at which others wait
    complete: bool  # False if the budget ran out
    merging: Merging
    widened_early: bool  # its loops were not refined as far as needed, to keep within the budget
    steps: int
    largest_index: Mapping[int, int]  # for the instructions whose registers M0 chooses, where it is known
    trusts_scalar_loads: bool  # it took one, of other memory than the arguments, to give all waves one value

    @property
    def coarse(self) -> bool:
        """Whether it was explored without path conditions, so that more of its paths are infeasible."""
        return self.merging is not Merging.NOTHING

    def reached(self) -> set[int]:
        """The instructions that run on some path."""
        blocks = {vertex.run.block for vertex in self.vertices if vertex.run}
        return {index for block in blocks for index in block.indices}

    def footprints(self) -> set[tuple[int, LdsFootprint]]:
        """Of all LDS accesses, with their instruction indices."""
        return {access for run in {vertex.run for vertex in self.vertices} if run for access in run.accesses}

    def lds_accesses(self) -> set[int]:
        """The instructions that touch LDS on some path. A flat one need not."""
        return {index for index, _ in self.footprints()}

    def _predecessors(self) -> Mapping[Vertex, list[Vertex]]:
        """Of each vertex, with those that name it as concurrent."""
        before: dict[Vertex, list[Vertex]] = defaultdict(list)
        for vertex in self.vertices:
            for after in (*vertex.successors, *vertex.concurrent):
                before[after].append(vertex)
        return before

    def wave_classes(self) -> list[int]:
        """The sets of waves that always go the same way."""
        classes = [self.vertices[0].present]
        for waves in {subset for v in self.vertices for subset in (v.present, v.run.waves if v.run else 0)}:
            classes = [part for whole in classes for part in (whole & waves, whole & ~waves) if part]
        return sorted(classes)

    def before_writes(self, writers: Container[int]) -> set[Vertex]:
        """The vertices at or after which one of `writers` can run."""
        writing = (v for v in self.vertices if v.run and any(i in writers for i, _ in v.run.accesses))
        return reachable(writing, self._predecessors().__getitem__)

    def write_free_until(self, writers: Container[int]) -> dict[Vertex, frozenset[int]]:
        """The vertices after which none of `writers` runs before a release, each with those next barriers."""
        before = self._predecessors()

        def leading_to(targets: Iterable[Vertex]) -> set[Vertex]:
            starts = (vertex for target in targets for vertex in before[target])
            return reachable(starts, lambda vertex: () if vertex.releases else before[vertex])

        loud = leading_to(v for v in self.vertices if v.run and any(i in writers for i, _ in v.run.accesses))
        quiet: dict[Vertex, frozenset[int]] = {
            vertex: frozenset() for vertex in self.vertices if vertex not in loud
        }
        by_barriers = defaultdict(list)
        for vertex in self.vertices:
            if vertex.releases:
                by_barriers[vertex.releases].append(vertex)
        for barriers, releases in by_barriers.items():
            for vertex in leading_to(releases) & quiet.keys():
                quiet[vertex] |= barriers
        return quiet
