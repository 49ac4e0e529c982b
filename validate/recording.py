"""Turns a capture into what the simulator runs: a kernel, and waves on their recorded paths."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.sim.cu.account import Course
from waitsim.sim.cu.workload import Schedule
from waitsim.sim.isa.reader import Row, kernel_from_rows
from waitsim.sim.isa.records import Kernel
from waitsim.sim.lanes.flow import Flow, flow_of
from waitsim.sim.lanes.path import Path, path_of
from waitsim.traces.records import Capture, Wave
from waitsim.validate import workgroups as grouping
from waitsim.validate.workgroups import Workgroup


def kernel_of(capture: Capture, arch: str | None, name: str | None) -> Kernel:
    """The kernel in a capture's listing. Its lines are row indices."""
    rows = [Row(each.row, each.text, each.address, each.source) for each in capture.listing]
    entry = int(capture.waves[0].rows[0]) if capture.waves else None
    return kernel_from_rows(rows, capture.path, arch or capture.arch, name or capture.kernel, entry)


@dataclass(frozen=True, eq=False)
class Recording:
    """The chosen workgroups of a capture. Only `schedules` reaches the model."""

    capture: Capture
    flow: Flow
    schedules: tuple[Schedule, ...]  # one for each traced CU
    workgroups: tuple[Workgroup, ...]  # of all CUs, in the order of the schedules
    index_of_row: NDArray[np.int32]
    numbers: tuple[int, ...]  # each workgroup's place on its CU, in the order of start

    def measured(self) -> list[Course]:
        waves = [wave for workgroup in self.workgroups for wave in workgroup]
        return [Course(each.begin, each.end, self.index_of_row[each.rows], each.issued) for each in waves]


def whole_waves(capture: Capture) -> list[Wave]:
    return [wave for wave in capture.waves if wave.complete and len(wave.rows)]


def record(
    capture: Capture, kernel: Kernel, waves_per_workgroup: int, chosen: Collection[int] | None
) -> Recording:
    """`chosen` numbers the workgroups of each CU in the order of their start; None takes all."""
    cus = [grouping.group(waves, waves_per_workgroup) for waves in grouping.by_cu(whole_waves(capture))]
    numbers = tuple(n for each in cus for n in range(len(each)) if chosen is None or n in chosen)
    if chosen is not None:
        most = max(map(len, cus))
        if max(chosen) >= most:
            raise WaitsimError(f"there is no workgroup {max(chosen)}; they are 0 to {most - 1}", capture.path)
        cus = [kept for each in cus if (kept := [w for number, w in enumerate(each) if number in chosen])]
    workgroups = tuple(workgroup for each in cus for workgroup in each)
    index_of_row = np.full(len(capture.listing), -1, np.int32)
    for index, instruction in enumerate(kernel.instructions):
        if instruction.line < len(index_of_row) and not instruction.expanded:
            index_of_row[instruction.line] = index
    waves = [wave for workgroup in workgroups for wave in workgroup]
    flow = flow_of(kernel, _leaders(capture, waves, index_of_row))
    is_start = np.isin(np.arange(len(kernel.instructions)), list(flow.blocks))
    known: dict[bytes, Path] = {}

    def path(wave: Wave) -> Path:
        indices = index_of_row[wave.rows]
        starts = indices[is_start[indices]]
        if starts.tobytes() not in known:
            known[starts.tobytes()] = path_of(flow, starts.tolist())
        return known[starts.tobytes()]

    schedules = []
    for each in cus:
        placements, resident = grouping.place(each)
        paths = tuple(tuple(map(path, workgroup)) for workgroup in each)
        schedules.append(Schedule(placements, paths, resident, is_cold=chosen is None or 0 in chosen))
    return Recording(capture, flow, tuple(schedules), workgroups, index_of_row, numbers)


def _leaders(capture: Capture, waves: Sequence[Wave], index_of_row: NDArray[np.int32]) -> set[int]:
    """Where blocks must start so that every recorded path is made of whole blocks."""
    leaders: set[int] = set()
    for wave in waves:
        indices = index_of_row[wave.rows]
        if (indices < 0).any():
            row = int(wave.rows[np.argmax(indices < 0)])
            raise WaitsimError(
                "a wave runs this row, which is no instruction of its kernel", capture.path, row
            )
        jumps = np.flatnonzero(np.diff(indices) != 1)
        leaders.update(
            np.unique(np.r_[indices[0], indices[jumps + 1], indices[jumps] + 1, indices[-1] + 1]).tolist()
        )
    return leaders
