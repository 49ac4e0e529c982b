"""Looks for an order of the workgroups in which those that share data run on one XCD at the same time."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from waitsim.base.arrays import Integers
from waitsim.sim.execute.grid import GridWalk

_GROUP_SIZES = (1, 2, 4, 8, 16, 32)
_LEAST_SAVING = 0.1  # of the lines that the L2s fetch


@dataclass(frozen=True, eq=False)
class TileOrder:
    """Each XCD takes a contiguous range of tiles, which go `group_size` rows at a time, column by column."""

    tiles: Integers  # for each of the leading workgroups, the one whose work it does
    group_size: int

    def applied_to(self, walk: GridWalk) -> GridWalk:
        taken = np.concatenate([self.tiles, np.arange(walk.leading, len(walk.ids))])
        offsets = {index: of_each[taken] for index, of_each in walk.offsets.items()}
        runs = {index: of_each[taken] for index, of_each in walk.runs.items()}
        return dataclasses.replace(walk, offsets=offsets, runs=runs)


def better_order(walk: GridWalk, lines: Mapping[int, float], xcds: int, concurrent: int) -> TileOrder | None:
    """`lines` is what each load fetches in one workgroup. None if the order is about as good as it gets.

    Workgroups in which a load starts at the same address are one row; a second such load gives the columns.
    """
    count = walk.leading
    weights: dict[bytes, float] = defaultdict(float)
    for index in lines.keys() & walk.offsets.keys():
        ranks = np.unique(walk.offsets[index][:count], return_inverse=True)[1].astype(np.int64)
        weights[ranks.tobytes()] += lines[index]
    heaviest = sorted(weights, key=lambda ranks: (-weights[ranks], ranks))
    operands = [(np.frombuffer(ranks, np.int64), weights[ranks]) for ranks in heaviest]
    shared = [ranks for ranks, _ in operands if ranks.max() + 1 < count]
    if not operands:
        return None
    ids = np.arange(count)
    by_xcd, together = np.argsort(ids % xcds, kind="stable"), ids // concurrent * xcds + ids % xcds

    def order(rows: Integers, columns: Integers, group_size: int) -> TileOrder:
        tiles = np.empty(count, np.int64)
        tiles[by_xcd] = np.lexsort((rows, columns, rows // group_size))
        return TileOrder(tiles, group_size)

    def fetched(tiles: Integers) -> float:
        return sum(weight * len(np.unique(together * count + ranks[tiles])) for ranks, weight in operands)

    if not shared:  # then only neighbours share lines, as in a stencil
        return order(operands[0][0], ids, 1)
    sizes = _GROUP_SIZES if len(shared) > 1 else (1,)
    orders = (order(shared[0], shared[1] if len(shared) > 1 else ids, size) for size in sizes)
    best = min(orders, key=lambda found: fetched(found.tiles))
    return best if fetched(best.tiles) < (1 - _LEAST_SAVING) * fetched(ids) else None
