"""Branches that decide nothing about an LDS access or a barrier. Their conditions need not be computed."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, reachable
from waitsim.sim.ir.slicing import EXEC_BITS, Slice


class IdleRegion(NamedTuple):
    """Each wave may take any path through `blocks`, and comes to `stop` with the registers that it had."""

    blocks: frozenset[Block]
    stop: Block | None  # None if the waves end instead
    fills_exec: bool = False  # but for EXEC, which has all lanes there on every path


def idle_regions(cfg: ControlFlowGraph, matters: Callable[[Block], bool]) -> dict[Block, IdleRegion]:
    """By branch, the code up to its reconvergence or to the end, if no block in it matters."""
    busy = {block for block in cfg.order if block.barrier is not None or matters(block)}
    before_busy = reachable(busy, lambda block: block.predecessors)
    regions = {}
    for branch in (block for block in cfg.order if len(block.successors) > 1):
        is_last = before_busy.isdisjoint(branch.successors)
        stop = None if is_last else cfg.reconvergence(branch)
        if not is_last and stop is None:
            continue

        def onward(block: Block, stop: Block | None = stop) -> list[Block]:
            return [] if block in busy else [after for after in block.successors if after is not stop]

        blocks = reachable((after for after in branch.successors if after is not stop), onward)
        if busy.isdisjoint(blocks) and (is_last or all(block.successors for block in blocks)):
            regions[branch] = IdleRegion(frozenset(blocks), stop)
    return regions


def without_effects(
    regions: Mapping[Block, IdleRegion], sliced: Slice, with_all_lanes: Container[int]
) -> dict[Block, IdleRegion]:
    """Those that assign nothing that is needed after them.

    `with_all_lanes` are the instructions at which EXEC is known to be all ones.
    """
    assigned = {
        block: bits_of(assignment.register for own in kept.values() for assignment in own)
        for block, kept in sliced.assignments.items()
    }
    found = {}
    for branch, region in regions.items():
        effects = 0
        if region.stop is not None:
            effects = reduce(or_, map(assigned.__getitem__, region.blocks), 0)
            effects &= sliced.live[region.stop] | EXEC_BITS
        if not effects:
            found[branch] = region
        elif region.stop is not None and not effects & ~EXEC_BITS and region.stop.start in with_all_lanes:
            found[branch] = region._replace(fills_exec=True)
    return found
