"""Runs a kernel with one cause removed, and gives the share of the time that this saves."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from waitsim.base.shapes import Dim3
from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.tile_order import TileOrder
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Wait
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.timing.account import Cause
from waitsim.sim.timing.power import sustained_clock_mhz
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run

_BARELY_THROTTLED = 0.9  # of the peak clock. Above it, two runs differ more by their error than by the clock.


@dataclass(frozen=True, eq=False)
class Removal:
    """How a trial removes a cause. It is only timed, so it need not be correct."""

    waits: Mapping[int, Wait] = field(default_factory=dict)
    what_if: WhatIf = field(default_factory=WhatIf)
    resident: int | None = None
    ideal_reuse: bool = False
    tile_order: TileOrder | None = None
    grid: Dim3 | None = None
    work_scale: float = 1.0  # the real launch's work over that of `grid`

    def on_top_of(self, other: Removal) -> Removal:
        waits = {**other.waits, **self.waits}
        for index in self.waits.keys() & other.waits.keys():
            ours, theirs = self.waits[index], other.waits[index]
            waits[index] = ours.with_counts({name: max(ours[name], theirs[name]) for name in COUNTERS})
        launch = self if self.grid else other
        return Removal(
            waits,
            self.what_if | other.what_if,
            self.resident or other.resident,
            self.ideal_reuse or other.ideal_reuse,
            self.tile_order or other.tile_order,
            launch.grid,
            launch.work_scale,
        )


class Wording(NamedTuple):
    """As in `Advice`."""

    title: str
    evidence: str
    change: str


@dataclass(frozen=True, eq=False)
class Suspect:
    """A cause that may be worth removing."""

    kind: AdviceKind
    indices: tuple[int, ...]  # of its instructions, the costliest first
    share: float  # a generous guess at its gain, from 0 to 1. It only decides what is tried.
    removal: Removal
    wording: Wording | Callable[[], Wording]  # a function is called only if it is listed
    is_edit: bool = False
    run: Run | None = None  # its full run, if it has had one
    is_symptom: bool = False  # another cause can bring it about, as a spill does a wait for memory


def time_of(run: Run, whole_launch: bool = True) -> float:
    """In microseconds: the launch's time, or without a grid the CU's time for each workgroup."""
    return run.time_us if whole_launch else run.cycles_per_workgroup / run.clock_mhz


class Trials:
    """`run` is the subject's as it is."""

    def __init__(self, subject: Subject, run: Run) -> None:
        self.subject, self.run, self.kernel = subject, run, subject.kernel
        self.code, self.account = subject.kernel.instructions, run.account
        self._subjects: dict[object, Subject] = {(WhatIf(), None, None): subject}

    @cached_property
    def noise(self) -> float:
        """The least gain that is shown, from 0 to 1."""
        return self.run.noise_percent / 100

    @cached_property
    def quick_run(self) -> Run:
        """A quick trial is held against this, so that what both skip cancels out."""
        return self.subject.run(quick=True)

    @cached_property
    def programs(self) -> list[WaveProgram]:
        """Of the workgroup that stands for all."""
        return self.subject.workload.programs(self.subject.stand_in.paths, self.subject.resident)

    @cached_property
    def path(self) -> list[int]:
        """The instructions that the busiest of those waves runs, with long loops shortened."""
        indices: list[int] = max((program.indices for program in self.programs), key=len).tolist()
        return indices

    def _subject_for(self, removal: Removal) -> Subject:
        """Addresses are evaluated anew only if a footprint changes."""
        free = frozenset(index for index in removal.what_if.free if self.code[index].access)
        footprints = dataclasses.replace(removal.what_if, free=free)
        key = footprints, removal.grid, removal.tile_order
        if key not in self._subjects:
            subject = _with_grid(self.subject, removal.grid) if removal.grid else self.subject
            walk = subject.grid_walk
            reordered = removal.tile_order.applied_to(walk) if removal.tile_order and walk else None
            self._subjects[key] = subject.assuming(footprints, reordered)
        return self._subjects[key]

    def simulate(self, removal: Removal, ignore_power: bool = False) -> Run:
        kernel = Edit.of_waits(self.kernel, removal.waits).apply() if removal.waits else self.kernel
        run = self._subject_for(removal).run(
            dataclasses.replace(kernel, what_if=removal.what_if),
            resident=removal.resident,
            quick=True,
            ideal_reuse=removal.ideal_reuse,
            ignore_power=ignore_power,
        )
        if removal.grid is None or run.launch_us is None or run.launch_cycles is None:
            return run
        added_us = (removal.work_scale - 1) * run.launch_cycles / run.clock_mhz
        return dataclasses.replace(run, launch_us=run.launch_us + added_us)

    def rough_gain(self, removal: Removal) -> float:
        """At the peak clock. It takes one run, with which a trial at the sustained clock begins anyway."""
        return 1 - time_of(self.simulate(removal, ignore_power=True)) / time_of(self._rough_run)

    def may_gain(self, removal: Removal) -> bool:
        return self.likely_gain(removal) > self.noise

    def likely_gain(self, removal: Removal) -> float:
        """The cycles that a rough run saves, and the rise of the clock if it draws less power."""
        run, subject = self.simulate(removal, ignore_power=True), self.subject
        ratio = time_of(run) / time_of(self._rough_run)
        if subject.clock_mhz is None and not subject.recorded:
            ratio *= min(self.run.clock_mhz / sustained_clock_mhz(run, subject.machine), 1)
        return 1 - ratio

    @cached_property
    def _rough_run(self) -> Run:
        return self.subject.run(quick=True, ignore_power=True)

    def stall_share(self, indices: Iterable[int]) -> float:
        """Of a wave's life."""
        return math.fsum(self.account.stall_cycles[index] for index in indices) / self.run.cycles

    def cause_share(self, *causes: Cause) -> float:
        return sum(self.account.stalls[cause] for cause in causes) / self.run.cycles

    def executed(self) -> list[int]:
        return [index for index, hits in enumerate(self.account.hits.tolist()) if hits]

    def place(self, indices: Iterable[int]) -> str:
        """As in "line 12" or "lines 12, 14, 20 and 5 more"."""
        return show_lines(self.code[index].line for index in indices)


class RoughTrials(Trials):
    """Makes only the runs at the peak clock, and scales them to the sustained one. That halves the runs.

    A trial's time is taken to follow the clock as far as the kernel's own does. A change that frees a kernel
    from memory makes it follow further, so its gain comes out somewhat high.
    """

    @cached_property
    def quick_run(self) -> Run:
        return self._at_sustained_clock(self._rough_run, 1)

    def simulate(self, removal: Removal, ignore_power: bool = False) -> Run:
        run = super().simulate(removal, ignore_power=True)
        return run if ignore_power else self._at_sustained_clock(run, removal.work_scale)

    @cached_property
    def _clock_bound_share(self) -> float:
        """1 if the kernel takes as many cycles at any clock, and 0 if it takes as long."""
        real, rough = self.run, self._rough_run
        if real.clock_mhz > _BARELY_THROTTLED * rough.clock_mhz:
            return 1.0
        longer = time_of(real, whole_launch=False) / time_of(rough, whole_launch=False) - 1
        return min(max(longer / (rough.clock_mhz / real.clock_mhz - 1), 0.0), 1.0)

    def _at_sustained_clock(self, run: Run, work_scale: float) -> Run:
        if self.subject.clock_mhz is not None or self.subject.recorded:
            return run
        cycles = (run.launch_cycles or 0) * work_scale
        clock = sustained_clock_mhz(dataclasses.replace(run, launch_cycles=cycles), self.subject.machine)
        longer = self._clock_bound_share * (run.clock_mhz / clock - 1)
        return dataclasses.replace(
            run,
            clock_mhz=clock,
            cycles_per_workgroup=run.cycles_per_workgroup * (1 + longer) * (clock / run.clock_mhz),
            launch_us=run.launch_us and run.launch_us + longer * cycles / run.clock_mhz,
        )


def _with_grid(subject: Subject, grid: Dim3) -> Subject:
    x, y, z = (min(at, size - 1) for at, size in zip(subject.launch.workgroup_id, grid, strict=True))
    launch = dataclasses.replace(subject.launch, grid=grid, workgroup_id=(x, y, z))
    return dataclasses.replace(subject, launch=launch)


def show_lines(lines: Iterable[int], most: int = 3) -> str:
    distinct = list(dict.fromkeys(lines))
    listed = ", ".join(map(str, sorted(distinct[:most])))
    more = f" and {len(distinct) - most} more" if len(distinct) > most else ""
    return f"{'lines' if len(distinct) > 1 else 'line'} {listed}{more}"
