"""Every run of a workgroup as a path through one graph, which says nothing about wait counts.

Between two barriers the groups of waves take turns, in an order that means nothing: accesses by different
waves are ordered only if a release lies between them.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from waitsim.sim.proof.footprints import Footprint
from waitsim.sim.proof.program import Block


class Run(NamedTuple):
    """Some waves run a block."""

    block: Block
    waves: int
    accesses: tuple[tuple[int, Footprint], ...]  # with their instruction indices, in order


@dataclass(eq=False, slots=True)
class Vertex:
    present: int  # the waves whose own path can lead through here
    run: Run | None = None
    releases: frozenset[int] = frozenset()  # the barriers at which all waves that have not ended meet
    successors: list[Vertex] = field(default_factory=list)
    # Where other waves can be at the same time, if waves may have parted on a condition that is not known.
    beside: list[Vertex] = field(default_factory=list)
    final: bool = False  # the last wave has ended


@dataclass
class Graph:
    vertices: list[Vertex]
    doubts: dict[int, str]  # by instruction index
    deadlocks: dict[int, int]  # a branch that never lets its waves go on: the barrier at which others wait
    complete: bool  # False if the budget ran out
    coarse: bool  # it may have paths that no run takes, beyond the usual
    hurried: bool  # its loops were widened sooner than they asked for, to keep within the budget
    steps: int
