"""Turns a capture into what the simulator runs: a kernel, and waves on their recorded paths."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.sim.execute.path import Path, path_of
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.timing.account import WaveTimes
from waitsim.sim.timing.schedule import CuSchedule, Placement
from waitsim.traces.records import Capture, Wave
from waitsim.validation import workgroups as grouping
from waitsim.validation.listings import own_waves
from waitsim.validation.traced_launch import traced_launch
from waitsim.validation.workgroups import Workgroup


@dataclass(frozen=True, eq=False)
class Recording:
    """The chosen workgroups of a capture. Only `schedules` reaches the model."""

    capture: Capture
    cfg: ControlFlowGraph
    schedules: tuple[CuSchedule, ...]  # one for each traced CU
    workgroups: tuple[Workgroup, ...]  # of all CUs, in the order of the schedules
    index_of_row: NDArray[np.int32]
    numbers: tuple[int, ...]  # each workgroup's place on its CU, in the order of start
    notes: tuple[str, ...]  # where the replay has less on the CU than the hardware had

    def measured(self) -> list[WaveTimes]:
        waves = [wave for workgroup in self.workgroups for wave in workgroup]
        return [WaveTimes(wave.begin, wave.end, self.index_of_row[wave.rows], wave.issued) for wave in waves]


def record(
    capture: Capture, kernel: Kernel, waves_per_workgroup: int, chosen: Collection[int] | None
) -> Recording:
    """`chosen` numbers the workgroups of each CU in the order of their start; None takes all."""
    grouped = [grouping.group(waves, waves_per_workgroup) for waves in grouping.by_cu(own_waves(capture))]
    cus = _chosen_workgroups(capture, grouped, chosen)
    workgroups = tuple(workgroup for cu in cus for workgroup in cu.values())
    index_of_row = np.full(len(capture.listing), -1, np.int32)
    for index, instruction in enumerate(kernel.instructions):
        if instruction.line < len(index_of_row) and not instruction.expanded:
            index_of_row[instruction.line] = index
    cfg = ControlFlowGraph(
        kernel, _leaders(capture, [wave for workgroup in workgroups for wave in workgroup], index_of_row)
    )
    is_start = np.isin(np.arange(len(kernel.instructions)), list(cfg.blocks))
    known: dict[bytes, Path] = {}

    def path(wave: Wave) -> Path:
        indices = index_of_row[wave.rows]
        starts = indices[is_start[indices]]
        if (key := starts.tobytes()) not in known:
            known[key] = path_of(cfg, starts.tolist())
        return known[key]

    def place_on_cu(number: int, waves: Workgroup) -> int:
        """Among the launch's workgroups. A capture may hold only some of them."""
        before = [wave.order.waves_before for wave in waves if wave.order is not None]
        return min(before) // waves_per_workgroup if before else number

    schedules = []
    for cu in cus:
        if not cu:
            continue
        placements, resident = place(list(cu.values()))
        paths = tuple(tuple(map(path, workgroup)) for workgroup in cu.values())
        placements = tuple(
            dataclasses.replace(
                placement,
                is_first_round=not placement.after and place_on_cu(number, waves) < resident,
                traced_round=place_on_cu(number, waves) // resident,
            )
            for (number, waves), placement in zip(cu.items(), placements, strict=True)
        )
        schedules.append(CuSchedule(placements, paths, resident))
    numbers = tuple(number for cu in cus for number in cu)
    notes = _notes(capture, workgroups, waves_per_workgroup)
    return Recording(capture, cfg, tuple(schedules), workgroups, index_of_row, numbers, notes)


def place(workgroups: Sequence[Workgroup]) -> tuple[tuple[Placement, ...], int]:
    """Where each workgroup ran and what it followed, and the most that were resident at one time."""
    placements, resident, count = [], 1, 0
    occupant: dict[tuple[int, int], int] = {}  # by SIMD and slot; waves are numbered over all workgroups
    unreplaced: dict[range, Workgroup] = {}
    for waves in workgroups:
        slots = [(wave.simd, wave.slot) for wave in waves]
        after = {occupant[slot] for slot in slots if slot in occupant}
        ended = [own for own, old in unreplaced.items() if all(wave.end <= waves[0].begin for wave in old)]
        in_its_slots = [own for own in unreplaced if not after.isdisjoint(own)]
        # A workgroup that got other slots still had to wait for an ended one's LDS or registers.
        for replaced in (in_its_slots or ended)[:1]:
            after.update(replaced if replaced in ended else ())
            del unreplaced[replaced]
        placements.append(Placement(tuple(wave.simd % SIMDS for wave in waves), tuple(sorted(after))))
        numbers = range(count, count + len(waves))
        occupant.update(zip(slots, numbers, strict=True))
        unreplaced[numbers] = waves
        resident, count = max(resident, len(unreplaced)), numbers.stop
    return tuple(placements), resident


def _chosen_workgroups(
    capture: Capture, grouped: list[list[Workgroup]], chosen: Collection[int] | None
) -> list[dict[int, Workgroup]]:
    """For each CU, by number. A wave whose trace stops early helps to group them, and is then dropped."""
    most = max(map(len, grouped))
    if chosen is not None and max(chosen) >= most:
        raise WaitsimError(f"there is no workgroup {max(chosen)}; they are 0 to {most - 1}", capture.path)
    cus = [
        {
            number: whole
            for number, workgroup in enumerate(cu)
            if (chosen is None or number in chosen) and (whole := tuple(w for w in workgroup if w.complete))
        }
        for cu in grouped
    ]
    if not any(cus):
        raise WaitsimError("the trace stops before these workgroups end; pick earlier ones", capture.path)
    return cus


def _notes(capture: Capture, workgroups: Sequence[Workgroup], size: int) -> tuple[str, ...]:
    notes = []
    own = own_waves(capture)
    entry, launch = own[0].rows[0], own[0].order and own[0].order.launch
    later = sum(
        wave.rows[0] == entry and wave.order is not None and wave.order.launch != launch
        for wave in capture.waves
        if len(wave.rows) and launch is not None
    )
    if later:
        notes.append(f"waves of later launches are left out: {later:,}")
    if strays := len(capture.waves) - len(own) - later:
        notes.append(f"waves that do not start at the kernel's entry are left out: {strays:,}")
    if partial := sum(len(workgroup) < size for workgroup in workgroups):
        notes.append(
            f"{partial:,} of {len(workgroups):,} workgroups have fewer than {size} whole waves, so the "
            "replay has less on the CU than the hardware had; check --workgroup and --att-simd-select"
        )
    elif not _is_recorded(capture, size) and (together := grouping.infer_size(grouping.by_cu(own))) != size:
        notes.append(f"a workgroup is taken to have {size} waves, but mostly {together} began together")
    return tuple(notes)


def _is_recorded(capture: Capture, size: int) -> bool:
    traced = traced_launch(capture, own_waves(capture))
    return bool(traced and traced.workgroup and Launch(traced.workgroup).waves == size)


def _leaders(capture: Capture, waves: Sequence[Wave], index_of_row: NDArray[np.int32]) -> set[int]:
    """Where blocks must start so that every recorded path is made of whole blocks."""
    leaders: set[int] = set()
    for wave in waves:
        indices = index_of_row[wave.rows]
        if (indices < 0).any():
            cause = "a wave runs this row, which is outside its kernel and the functions that it calls"
            raise WaitsimError(cause, capture.path, int(wave.rows[np.argmax(indices < 0)]))
        jumps = np.flatnonzero(np.diff(indices) != 1)
        leaders.update(
            np.unique(np.r_[indices[0], indices[jumps + 1], indices[jumps] + 1, indices[-1] + 1]).tolist()
        )
    return leaders
