"""Branches that decide nothing about an LDS access or a barrier. Their conditions need not be computed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable


class IdleRegion(NamedTuple):
    """Each wave may take any path through `blocks`, and comes to `stop` with the registers that it had."""

    blocks: frozenset[Block]
    stop: Block | None  # None if the waves end instead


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


def without_effects(regions: Mapping[Block, IdleRegion], assigning: set[Block]) -> dict[Block, IdleRegion]:
    """Those that assign nothing that is needed after them."""
    return {
        branch: region
        for branch, region in regions.items()
        if region.stop is None or assigning.isdisjoint(region.blocks)
    }
