"""Picks the workgroup that stands for a launch, where the id decides how much work one does."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from waitsim.base.errors import WaitsimError
from waitsim.base.shapes import Dim3
from waitsim.sim.execute.grid import GridWalk, walk_grid
from waitsim.sim.execute.path import Path
from waitsim.sim.execute.walk import Assumptions, find_paths
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.slicing import branch_inputs, slice_for
from waitsim.sim.launch.settled import Launch

ASSUMED_IDS = 32  # along one axis, if the grid is not known
_ALIKE = 0.1  # of its length: a workgroup this close to the typical one is as good
_EARLY_EXIT = 0.1  # of the longest


@dataclass(frozen=True, eq=False)
class StandIn:
    launch: Launch  # with its id
    paths: tuple[Path, ...]
    assumed: Assumptions
    grid_walk: GridWalk | None  # the other workgroups, relative to it


def stand_in_for(cfg: ControlFlowGraph, launch: Launch) -> StandIn:
    """The launch's own workgroup, if the user chose it or it is typical."""
    own = _walked(cfg, launch)
    if launch.is_id_stated:
        return own
    if launch.grid is None or own.grid_walk is None:
        typical = _typical_without_grid(cfg, launch, own.paths)
        try:
            return own if typical is None else _walked(cfg, dataclasses.replace(launch, workgroup_id=typical))
        except WaitsimError:  # it never ends, so the launch has no such id
            return own
    (x, y, z), (width, height, _) = launch.workgroup_id, launch.grid
    flat = _typical_in(own.grid_walk, x + width * (y + height * z))
    return (
        own
        if flat is None
        else _walked(cfg, dataclasses.replace(launch, workgroup_id=id_in(launch.grid, flat)))
    )


def id_in(grid: Dim3, flat: int) -> Dim3:
    return flat % grid[0], flat // grid[0] % grid[1], flat // (grid[0] * grid[1])


def _walked(cfg: ControlFlowGraph, launch: Launch) -> StandIn:
    paths, assumed = find_paths(cfg, launch)
    return StandIn(
        launch, tuple(paths), assumed, None if launch.grid is None else walk_grid(cfg, launch, paths)
    )


def _typical_in(walk: GridWalk, own: int) -> int | None:
    """A flat id with a full tile and the median length of those that work; None if `own` is as typical."""
    lengths = walk.instructions
    is_idle = ~walk.accesses_memory & walk.accesses_memory.any()
    working = np.flatnonzero(~is_idle & (lengths >= _EARLY_EXIT * lengths[~is_idle].max()))
    median = np.quantile(lengths[working], 0.5, method="higher")
    apart = np.abs(lengths - median)
    is_typical = ~is_idle & (apart <= _ALIKE * median)
    is_typical &= walk.accesses == walk.accesses[is_typical].max()
    if is_typical[np.abs(walk.ids - own).argmin()]:
        return None
    alike = np.flatnonzero(is_typical & (apart == apart[is_typical].min()))
    return int(walk.ids[alike[len(alike) // 2]])


def _typical_without_grid(cfg: ControlFlowGraph, launch: Launch, paths: Sequence[Path]) -> Dim3 | None:
    """The same among the first ids of each axis. `paths` are those of workgroup 0."""
    read = {
        register
        for assignments in slice_for(cfg, branch_inputs).values()
        for assignment in assignments
        for register in assignment.value.registers()
    }
    chosen = [0, 0, 0]
    for axis, register in enumerate(cfg.kernel.abi.workgroup_id_registers):
        if register in read:
            x, y, z = (ASSUMED_IDS if other == axis else 1 for other in range(3))
            chosen[axis] = (
                _typical_in(walk_grid(cfg, dataclasses.replace(launch, grid=(x, y, z)), paths), 0) or 0
            )
    return (chosen[0], chosen[1], chosen[2]) if any(chosen) else None
