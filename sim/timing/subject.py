"""A kernel with its machine, memory profile and launch: everything that a run needs."""

from __future__ import annotations

import copy
import dataclasses
import math
from dataclasses import dataclass
from functools import cached_property

from waitsim.base.errors import WaitsimError
from waitsim.base.shapes import Dim3
from waitsim.sim.execute.footprints import ScalarUse
from waitsim.sim.execute.grid import GridWalk, walk_grid
from waitsim.sim.execute.path import length
from waitsim.sim.execute.typical import StandIn, stand_in_for
from waitsim.sim.execute.walk import Assumptions, find_paths
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.launch.opening import LaunchedKernel
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.target.occupancy import Occupancy, occupancy
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.hierarchy import Hierarchy
from waitsim.sim.timing.launch_plan import (
    LaunchPlan,
    Paths,
    are_unequal,
    equal_plan,
    replay_plan,
    unequal_plan,
)
from waitsim.sim.timing.launch_time import with_launch_figures
from waitsim.sim.timing.noise import CLOCK_NOISE_PERCENT, noise_percent
from waitsim.sim.timing.power import sustained_clock_mhz
from waitsim.sim.timing.schedule import CuSchedule
from waitsim.sim.timing.traffic import Traffic
from waitsim.sim.timing.workload import FULL_BUDGET, QUICK_BUDGET, Run, Workload

_MOST_EXACT_STREAM = 2_000_000  # instructions; the launch around an exact replay is sampled if it has more


@dataclass(frozen=True, eq=False)
class Subject(LaunchedKernel):
    recorded: tuple[ControlFlowGraph, tuple[CuSchedule, ...]] | None = (
        None  # a capture's waves, for each traced CU
    )

    @classmethod
    def of(cls, launched: LaunchedKernel) -> Subject:
        return cls(**vars(launched))

    @cached_property
    def _cfg(self) -> ControlFlowGraph:
        return self.recorded[0] if self.recorded else ControlFlowGraph(self.kernel)

    @cached_property
    def workload(self) -> Workload:
        return Workload(self._cfg, self.stand_in.launch, self.machine)

    @cached_property
    def stand_in(self) -> StandIn:
        """The workgroup whose addresses stand for all: of a capture's, the longest."""
        if not self.recorded:
            return stand_in_for(self._cfg, self.launch)
        recorded = dict.fromkeys(paths for schedule in self.recorded[1] for paths in schedule.paths)
        paths = max(recorded, key=lambda paths: sum(length(self._cfg, path) for path in paths))
        walk = None if self.launch.grid is None else walk_grid(self._cfg, self.launch, paths)
        return StandIn(self.launch, paths, Assumptions(), walk)

    @property
    def assumptions(self) -> Assumptions:
        return self.stand_in.assumed

    @property
    def unknown_lds(self) -> set[int]:
        """The LDS instructions whose address is not known."""
        return self.workload.unknown_lds(self.plan().schedules)

    @cached_property
    def lds_bytes(self) -> int:
        """As stated, else as far as the known addresses reach."""
        if self.launch.lds_bytes is not None:
            return self.launch.lds_bytes
        programs = self.workload.programs(self.stand_in.paths, 1)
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

    @property
    def grid_walk(self) -> GridWalk | None:
        return self.stand_in.grid_walk

    @cached_property
    def _traffic(self) -> dict[int, Traffic]:
        return {}

    def traffic(self, resident: int | None = None) -> Traffic:
        resident = resident or self.resident
        if resident not in self._traffic:
            self._traffic[resident] = self.workload.traffic(
                self.stand_in.paths, resident, self.launch.workgroups, self.grid_walk
            )
        return self._traffic[resident]

    def hierarchy(
        self,
        clock_mhz: float | None = None,
        profile: Profile | None = None,
        resident: int | None = None,
        ideal_reuse: bool = False,
    ) -> Hierarchy:
        """The memory as this launch meets it; by default at the stated clock, or else at the peak."""
        clock_mhz = clock_mhz or self.clock_mhz or self.machine.clock_mhz
        traffic = self.traffic(resident)
        return Hierarchy(self.machine, profile or self.profile, self.caches, clock_mhz, traffic, ideal_reuse)

    def run(
        self,
        kernel: Kernel | None = None,
        exact: bool = False,
        profile: Profile | None = None,
        resident: int | None = None,
        quick: bool = False,
        ideal_reuse: bool = False,
        ignore_power: bool = False,
    ) -> Run:
        """Simulates this kernel or a variant of it. A `quick` run skips ahead sooner, to rank what-ifs.

        With `ideal_reuse`, only the first use of a line on the whole GPU misses the L2.
        With `ignore_power` it is the short run at the peak clock from which the sustained one is found.
        """
        kernel = kernel or self.kernel
        if not _differ_only_in_waits(kernel, self.kernel):
            return dataclasses.replace(self, kernel=kernel, recorded=None).run(
                None, exact, profile, resident, quick, ideal_reuse, ignore_power
            )
        machine = self.machine
        hierarchy = self.hierarchy(profile=profile, resident=resident, ideal_reuse=ideal_reuse)
        budget = None if exact else _quick_budget(resident or self.resident) if quick else FULL_BUDGET
        # The profiler runs a traced launch alone, which is too short for the power limit to act.
        if self.clock_mhz is not None or self.recorded:
            return self.run_in(hierarchy, kernel, resident, budget)
        at_peak = self.run_in(hierarchy, kernel, resident, QUICK_BUDGET)
        if ignore_power:
            return at_peak
        hierarchy = dataclasses.replace(hierarchy, clock_mhz=sustained_clock_mhz(at_peak, machine))
        run = self.run_in(hierarchy, kernel, resident, budget)
        if _quick_budget(run.workgroups_per_cu) == QUICK_BUDGET:
            return dataclasses.replace(run, estimate_noise=at_peak.estimate_noise)  # which saves a run
        is_clock_noisy = (
            run.clock_mhz < machine.clock_mhz and at_peak.simulated_instructions < run.instructions
        )
        of_clock = CLOCK_NOISE_PERCENT * is_clock_noisy
        return dataclasses.replace(run, estimate_noise=lambda: round(run.noise_percent + of_clock, 2))

    def assuming(self, what_if: WhatIf, grid_walk: GridWalk | None = None) -> Subject:
        """The same launch with other footprints, or another order of tiles. It shares the paths."""
        kernel, cfg = dataclasses.replace(self.kernel, what_if=what_if), copy.copy(self._cfg)
        cfg.kernel = kernel
        other = dataclasses.replace(self, kernel=kernel, recorded=self.recorded and (cfg, self.recorded[1]))
        stand_in = dataclasses.replace(self.stand_in, grid_walk=grid_walk or self.grid_walk)
        vars(other).update(_cfg=cfg, stand_in=stand_in, _plans=self._plans, _paths=self._paths)
        return other

    def run_in(self, hierarchy: Hierarchy, kernel: Kernel, resident: int | None, budget: int | None) -> Run:
        plan, workload = self.plan(resident), self.workload
        run = workload.run(kernel, hierarchy, plan, budget)
        if self.recorded and resident is None and self.launch.grid is not None:
            run = dataclasses.replace(run, launch_cycles=self._launch_around(run, hierarchy, budget))

        def trial(delayed: tuple[int, ...]) -> Run:
            return workload.run(kernel, hierarchy, plan, _quick_budget(run.workgroups_per_cu), delayed)

        run = dataclasses.replace(run, estimate_noise=lambda: noise_percent(trial))
        return with_launch_figures(run, hierarchy, self.launch)

    @cached_property
    def _plans(self) -> dict[int | None, LaunchPlan]:
        if not self.recorded:
            return {}
        return {None: replay_plan(self.recorded[1], self.launch.workgroups, self.machine.cus)}

    def plan(self, resident: int | None = None) -> LaunchPlan:
        """What is simulated. For a capture that is what was traced, unless `resident` is given."""
        if resident is None and not self.recorded:
            resident = self.resident
        if resident is not None and resident not in self._plans:
            self._plans[resident] = self._launch_plan(resident)
        return self._plans[resident]

    def _launch_plan(self, resident: int) -> LaunchPlan:
        grid, walk, paths = self.launch.grid, self.grid_walk, self.stand_in.paths
        if grid is None or walk is None:
            return LaunchPlan((CuSchedule.side_by_side(paths, resident),))
        if self.recorded:
            traced = [paths for schedule in self.recorded[1] for paths in schedule.paths]
            whole = [sample for sample in traced if len(sample) == max(map(len, traced))]
            return equal_plan(
                whole if len(set(whole)) > 1 else whole[:1], math.prod(grid), resident, self.machine.cus
            )
        if self.launch.is_id_stated or not are_unequal(walk):
            return equal_plan([paths], math.prod(grid), resident, self.machine.cus)
        return unequal_plan(walk, grid, self._paths_of, resident, self.machine)

    @cached_property
    def _paths(self) -> dict[Dim3, Paths]:
        return {self.stand_in.launch.workgroup_id: self.stand_in.paths}

    def _paths_of(self, workgroup_id: Dim3) -> Paths:
        if workgroup_id not in self._paths:
            paths, _ = find_paths(self._cfg, dataclasses.replace(self.launch, workgroup_id=workgroup_id))
            self._paths[workgroup_id] = tuple(paths)
        return self._paths[workgroup_id]

    def _launch_around(self, replay: Run, hierarchy: Hierarchy, budget: int | None) -> float:
        """The busiest CU's cycles in a traced launch, whose other workgroups do as the traced ones did."""
        assert self.recorded is not None
        traced = self.recorded[1]
        if all(cu.workgroups == self._workgroups_for_each_cu for cu in traced):
            return replay.makespan_cycles
        plan = self._stream_around_replay
        if budget is None and self.workload.instructions(plan.schedules[0]) > _MOST_EXACT_STREAM:
            budget = FULL_BUDGET
        return self.workload.run(replay.kernel, hierarchy, plan, budget).makespan_cycles

    @cached_property
    def _stream_around_replay(self) -> LaunchPlan:
        plan = self.plan(min(self.resident, self._workgroups_for_each_cu or 1))
        return dataclasses.replace(plan, schedules=plan.schedules[:1])


def _quick_budget(resident: int) -> int:
    """Workgroups that share a CU disturb each other's rhythm, and a short measurement can be 6% off."""
    return QUICK_BUDGET if resident == 1 else FULL_BUDGET


def _differ_only_in_waits(a: Kernel, b: Kernel) -> bool:
    return len(a.instructions) == len(b.instructions) and all(
        x is y or (x.wait and y.wait) or x.text == y.text
        for x, y in zip(a.instructions, b.instructions, strict=True)
    )
