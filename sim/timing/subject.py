"""A kernel with its machine, memory profile and launch: everything that a run needs."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from waitsim.base.errors import WaitsimError
from waitsim.sim.execute.footprints import ScalarUse
from waitsim.sim.execute.grid import GridWalk, walk_grid
from waitsim.sim.execute.path import Path, length
from waitsim.sim.execute.walk import Assumptions, find_paths
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.opening import LaunchedKernel
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.target.occupancy import Occupancy, occupancy
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.hierarchy import Hierarchy
from waitsim.sim.timing.launch_time import sustained_clock_mhz, with_launch_figures
from waitsim.sim.timing.traffic import Traffic
from waitsim.sim.timing.workload import FULL_BUDGET, QUICK_BUDGET, CuSchedule, Run, Workload


@dataclass(frozen=True, eq=False)
class Subject(LaunchedKernel):
    recorded: tuple[ControlFlowGraph, tuple[CuSchedule, ...]] | None = (
        None  # a capture's waves, for each traced CU
    )

    @classmethod
    def of(cls, launched: LaunchedKernel) -> Subject:
        return cls(**vars(launched))

    @cached_property
    def workload(self) -> Workload:
        return Workload(
            self.recorded[0] if self.recorded else ControlFlowGraph(self.kernel), self.launch, self.machine
        )

    @cached_property
    def _walk(self) -> tuple[list[Path], Assumptions]:
        if self.recorded:
            return list(self.recorded[1][0].paths[0]), Assumptions()
        return find_paths(self.workload.cfg, self.launch)

    @property
    def assumptions(self) -> Assumptions:
        return self._walk[1]

    @property
    def unknown_lds(self) -> set[int]:
        """The LDS instructions whose address is not known."""
        schedules = self.recorded[1] if self.recorded else [self._schedule(self.resident)]
        return self.workload.unknown_lds(schedules)

    @cached_property
    def lds_bytes(self) -> int:
        """As stated, else as far as the known addresses reach."""
        if self.launch.lds_bytes is not None:
            return self.launch.lds_bytes
        alone = CuSchedule.side_by_side(self._walk[0], 1)
        (programs,) = self.workload.programs(alone, self.workload.window(alone, QUICK_BUDGET))
        spans = {use.span for program in programs for use in program.uses if not isinstance(use, ScalarUse)}
        # Kernels mask lanes by sending them out of range.
        return max((span[1] for span in spans if span and span[1] <= self.machine.lds_bytes), default=0)

    @cached_property
    def occupancy(self) -> Occupancy:
        kernel, waves = self.kernel, self.launch.waves
        fitting = occupancy(self.machine, waves, kernel.vgprs, kernel.sgprs, self.lds_bytes)
        if not fitting.workgroups_per_cu and not kernel.has_descriptor and fitting.limit != "LDS":
            return dataclasses.replace(fitting, workgroups_per_cu=1)  # --workgroup overrides inferred VGPRs
        if not fitting.workgroups_per_cu:
            needs = f"{waves} waves with {kernel.vgprs} VGPRs and {self.lds_bytes:,} bytes of LDS"
            raise WaitsimError(
                f"a workgroup of {needs} does not fit a CU of {self.machine.name}: too few {fitting.limit}",
                kernel.path,
            )
        return fitting

    @property
    def most_resident(self) -> int:
        """As many workgroups as the CU's resources and the grid allow."""
        fitting = self.occupancy.workgroups_per_cu
        workgroups = self.launch.workgroups
        return fitting if workgroups is None else min(fitting, -(-workgroups // self.machine.cus))

    @property
    def resident(self) -> int:
        """The workgroups that share the CU."""
        if self.recorded:
            return max(schedule.resident for schedule in self.recorded[1])
        if self.workgroups_per_cu is None:
            return self.most_resident
        most, limit = self.occupancy.workgroups_per_cu, self.occupancy.limit
        if not self.kernel.has_descriptor:  # the flag overrides inferred register counts
            most, limit = SIMDS * self.machine.waves_per_simd // self.launch.waves, "wave slots"
        if self.workgroups_per_cu > most:
            cause = (
                f"--workgroups-per-cu is {self.workgroups_per_cu}, and only {most} fit (limited by {limit})"
            )
            raise WaitsimError(cause, self.kernel.path)
        return self.workgroups_per_cu

    @property
    def _workgroups_for_each_cu(self) -> int | None:
        return None if self.launch.grid is None else -(-math.prod(self.launch.grid) // self.machine.cus)

    @cached_property
    def grid_walk(self) -> GridWalk | None:
        return None if self.launch.grid is None else walk_grid(self.workload.cfg, self.launch, self._typical)

    @cached_property
    def _typical(self) -> Sequence[Path]:
        """The paths of the workgroup whose addresses stand for all: of a capture's, the longest."""
        if not self.recorded:
            return self._walk[0]
        recorded = dict.fromkeys(paths for schedule in self.recorded[1] for paths in schedule.paths)
        return max(recorded, key=lambda paths: sum(length(self.workload.cfg, path) for path in paths))

    @cached_property
    def _traffic(self) -> dict[int, Traffic]:
        return {}

    def traffic(self, resident: int | None = None) -> Traffic:
        resident = resident or self.resident
        if resident not in self._traffic:
            walk = self.grid_walk
            grid = (math.prod(self.launch.grid), walk) if self.launch.grid and walk else None
            self._traffic[resident] = self.workload.traffic(self._typical, resident, grid)
        return self._traffic[resident]

    def run(
        self,
        kernel: Kernel | None = None,
        exact: bool = False,
        profile: Profile | None = None,
        resident: int | None = None,
        quick: bool = False,
        ideal_reuse: bool = False,
    ) -> Run:
        """Simulates this kernel or a variant of it. A `quick` run skips ahead sooner, to rank what-ifs.

        With `ideal_reuse`, only the first use of a line on the whole GPU misses the L2.
        """
        kernel = kernel or self.kernel
        if not _differ_only_in_waits(kernel, self.kernel):
            return dataclasses.replace(self, kernel=kernel, recorded=None).run(
                None, exact, profile, resident, quick, ideal_reuse
            )
        machine, clock = self.machine, self.clock_mhz or self.machine.clock_mhz
        hierarchy = Hierarchy(
            machine, profile or self.profile, self.caches, clock, self.traffic(resident), ideal_reuse
        )
        # The profiler runs a traced launch alone, which is too short for the power limit to act.
        if self.clock_mhz is None and not self.recorded:
            at_peak = self.run_in(hierarchy, kernel, resident, QUICK_BUDGET)
            hierarchy = dataclasses.replace(hierarchy, clock_mhz=sustained_clock_mhz(at_peak, machine))
        return self.run_in(
            hierarchy, kernel, resident, None if exact else QUICK_BUDGET if quick else FULL_BUDGET
        )

    def run_in(self, hierarchy: Hierarchy, kernel: Kernel, resident: int | None, budget: int | None) -> Run:
        return with_launch_figures(
            self._dispatch(hierarchy, kernel, resident, budget), hierarchy, self.launch
        )

    def _dispatch(
        self, hierarchy: Hierarchy, kernel: Kernel, resident: int | None, budget: int | None
    ) -> Run:
        if self.recorded and resident is None:
            return self.workload.run(kernel, hierarchy, self.recorded[1], budget)
        resident = resident or self.resident
        if self._workgroups_for_each_cu is None:
            return self.workload.run(kernel, hierarchy, [self._schedule(resident)], budget)
        rounds, rest = divmod(self._workgroups_for_each_cu, resident)
        sizes = [resident] * rounds + [rest] * bool(rest)

        def run_round(number: int) -> Run:
            assert self.launch.grid is not None
            running = math.prod(self.launch.grid) - number * resident * self.machine.cus
            factor = max(sizes[number] * self.machine.cus / running, 1)
            schedule = CuSchedule.side_by_side(self._walk[0], sizes[number], number == 0, factor)
            return self.workload.run(kernel, hierarchy, [schedule], budget)

        middle = run_round(1 if len(sizes) > 2 else 0)
        ends = sum(run_round(number).makespan_cycles for number in {0, len(sizes) - 1})
        return dataclasses.replace(
            middle, launch_cycles=ends + max(len(sizes) - 2, 0) * middle.makespan_cycles
        )

    def _schedule(self, resident: int) -> CuSchedule:
        return CuSchedule.side_by_side(self._walk[0], resident)


def _differ_only_in_waits(a: Kernel, b: Kernel) -> bool:
    return len(a.instructions) == len(b.instructions) and all(
        x is y or (x.wait and y.wait) or x.text == y.text
        for x, y in zip(a.instructions, b.instructions, strict=True)
    )
