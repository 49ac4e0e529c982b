"""Settles a launch from the flags, the input and defaults, in that order."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence

from waitsim.base.errors import WaitsimError, WrongGpuError
from waitsim.base.shapes import Dim3, ShapeLike, checked_count, parse_shape
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.kernarg import broken_assumptions, hidden_bytes, stated_bytes
from waitsim.sim.launch.options import StatedLaunch
from waitsim.sim.launch.settled import DEFAULT_TRIPS, Launch, ShapeOrigin, show_shape
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine

MAX_WORKGROUP_SIZE = 1024
_USUAL_WORKGROUP_SIZE = 256


def workgroup_for(kernel: Kernel, size: int) -> Dim3:
    """A likely shape for `size` work-items."""
    if kernel.abi.workitem_dimensions == 1 or kernel.has_descriptor:
        return size, 1, 1
    return (size // 2, 2, 1) if size >= 2 * WAVE_SIZE else (size, 1, 1)


def launch_of(
    kernel: Kernel,
    machine: Machine,
    stated: StatedLaunch,
    inferred: Sequence[str] = (),
    shape_is_guessed: bool = False,
) -> Launch:
    """`shape_is_guessed` says that the caller made up the shape in `stated` from a size."""
    notes = list(inferred)
    workgroup = _workgroup(kernel, stated.get("workgroup"), notes)
    origin = (
        ShapeOrigin.GUESSED if shape_is_guessed or stated.get("workgroup") is None else ShapeOrigin.STATED
    )
    if workgroup == kernel.workgroup:
        origin = ShapeOrigin.REQUIRED
    given_grid, given_id = stated.get("grid"), stated.get("workgroup_id")
    grid = kernel.grid if given_grid is None else parse_shape(given_grid, "--grid")
    if given_grid is None and grid is not None:
        notes.append(f"grid of {show_shape(grid)}, from {kernel.grid_origin}")
    workgroup_id = _middle(grid) if given_id is None else parse_shape(given_id, "--workgroup-id", 0)
    if grid is not None and any(map(operator.ge, workgroup_id, grid)):
        raise WaitsimError(
            f"workgroup {show_shape(workgroup_id, 0)} is outside the grid of {show_shape(grid)}"
        )
    lds_bytes = _lds_bytes(kernel, machine, stated.get("lds_bytes"), notes)
    kernarg = hidden_bytes(kernel, workgroup, grid, lds_bytes) | stated_bytes(
        kernel, stated.get("args") or {}
    )
    notes += broken_assumptions(kernel, kernarg)
    trips = stated.get("trips")
    trips = DEFAULT_TRIPS if trips is None else checked_count(trips, "--trips", 1)
    return Launch(
        workgroup,
        grid,
        workgroup_id,
        lds_bytes,
        machine.lds_bytes,
        kernarg,
        trips,
        tuple(notes),
        origin,
        is_id_stated=given_id is not None,
    )


def _middle(grid: Dim3 | None) -> Dim3:
    """Never the last of several along an axis, whose tile may be ragged."""
    x, y, z = (size // 2 if size > 2 else 0 for size in grid or (1, 1, 1))
    return x, y, z


def _workgroup(kernel: Kernel, given: ShapeLike | None, notes: list[str]) -> Dim3:
    if given is not None:
        workgroup = parse_shape(given, "--workgroup")
        if math.prod(workgroup) > MAX_WORKGROUP_SIZE:
            raise WaitsimError(
                f"a workgroup has at most {MAX_WORKGROUP_SIZE} work-items, not {math.prod(workgroup)}"
            )
        if math.prod(workgroup) > (kernel.max_workgroup_size or MAX_WORKGROUP_SIZE):
            notes.append(f"the kernel was compiled for at most {kernel.max_workgroup_size} work-items")
        return workgroup
    if kernel.workgroup is not None:
        if kernel.workgroup_origin:
            notes.append(
                f"workgroup of {show_shape(kernel.workgroup)}, from {kernel.workgroup_origin} (--workgroup)"
            )
        return kernel.workgroup
    # A compiler that was given no bound states the hardware's.
    bound = kernel.max_workgroup_size if kernel.max_workgroup_size != MAX_WORKGROUP_SIZE else None
    workgroup = workgroup_for(kernel, bound or _USUAL_WORKGROUP_SIZE)
    why = "the most that the kernel allows" if bound else "by default"
    notes.append(f"workgroup of {show_shape(workgroup)}, {why} (--workgroup)")
    return workgroup


def _lds_bytes(kernel: Kernel, machine: Machine, given: int | None, notes: list[str]) -> int | None:
    lds_bytes = kernel.lds_bytes if given is None else checked_count(given, "--lds-bytes", 0)
    if lds_bytes is not None and lds_bytes > machine.lds_bytes:
        cause = f"a workgroup needs {lds_bytes:,} bytes of LDS, and {machine.name} has {machine.lds_bytes:,}"
        raise WrongGpuError(cause, kernel.path)
    uses_lds = any(
        instruction.access and (instruction.access.to_lds or instruction.access.space.name == "LDS")
        for instruction in kernel.instructions
    )
    # Triton sizes its LDS at launch, and its assembly says 0.
    return None if given is None and not lds_bytes and uses_lds else lds_bytes
