"""A kernel's waves on their paths, ready to be run with any waits and memory profile."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from waitsim.base import limits
from waitsim.base.garbage import collection_paused
from waitsim.base.shapes import Dim3
from waitsim.sim.execute.grid import GridWalk
from waitsim.sim.execute.path import Path, length
from waitsim.sim.execute.shorten import choose_window
from waitsim.sim.execute.wave_programs import WaveProgram, WaveProgramBuilder
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.machine import SIMDS, Machine
from waitsim.sim.timing.account import Account, Accountant, Cause, LoopStats, WaveTimes
from waitsim.sim.timing.backlog import Backlog
from waitsim.sim.timing.engine import Timeline, run_cu
from waitsim.sim.timing.hierarchy import Hierarchy
from waitsim.sim.timing.launch_plan import LaunchPlan, Paths
from waitsim.sim.timing.ops import OpTable, TimedOp, decode
from waitsim.sim.timing.schedule import CuSchedule
from waitsim.sim.timing.steady import Effort
from waitsim.sim.timing.traffic import NewLines, Traffic, traffic_of
from waitsim.sim.timing.waits import WaitRecord, wait_records

# About as many instructions are simulated before a run skips ahead: see `Effort`.
FULL_BUDGET = 80_000
QUICK_BUDGET = 16_000
_EVALUATED_INSTRUCTIONS = 32_000  # of a workgroup, beyond which its regular loops are shortened
# Variants often turn out to have the same waits. So many runs are kept, if they are not too long in all.
_CACHED_RUNS, _CACHED_INSTRUCTIONS = 64, 3_000_000
_CACHED_VARIANTS = 8


@dataclass(frozen=True, eq=False)
class Run:
    """One simulation. Cycles are means for one wave unless their name says otherwise."""

    kernel: Kernel
    account: Account
    timelines: list[Timeline]  # of the first CU, then of any others
    accountant: Accountant
    workgroups_per_cu: int
    makespan_cycles: float  # the CU's time for all the workgroups
    cycles_per_workgroup: float
    lds_conflict_cycles: float
    instructions: int
    simulated_instructions: int
    launch_cycles: float | None = None
    estimate_noise: Callable[[], float] = float
    # `launch_time.py` adds the rest.
    launch_us: float | None = None
    clock_mhz: float = 0.0
    tflops: float = 0.0
    hit_rates: dict[str, float] = field(default_factory=dict)
    utilisation: dict[str, float] = field(default_factory=dict)
    lds_conflict_share: float = 0.0  # of the LDS's busy time

    @property
    def cycles(self) -> float:
        return self.account.lifetime

    @cached_property
    def noise_percent(self) -> float:
        """How far a change that should not matter can move the time. It costs more runs (`noise.py`)."""
        return self.estimate_noise()

    @property
    def time_us(self) -> float:
        """What a change is judged by: the launch's time, or without a grid a workgroup's share of a CU."""
        return self.launch_us or self.cycles_per_workgroup / self.clock_mhz

    @property
    def stalls(self) -> dict[Cause, float]:
        return self.account.stalls

    @property
    def loops(self) -> tuple[LoopStats, ...]:
        return self.account.loops

    @property
    def waits(self) -> dict[int, WaitRecord]:
        return wait_records(self.kernel, self.account)


def wave_times_of(timeline: Timeline, share: float = 1.0) -> WaveTimes:
    program, stretches = timeline.program, None
    if timeline.clock.skipped:
        times = np.concatenate([[timeline.begin], timeline.issued])
        stretches = np.maximum(np.diff(timeline.clock.real(times)), 1) / np.maximum(np.diff(times), 1)
    return WaveTimes(
        timeline.begin,
        timeline.end,
        program.indices,
        timeline.issued,
        program.weights,
        timeline.holds,
        stretches,
        share,
    )


class Workload:
    """Keeps what does not depend on the waits or the profile, so that further runs cost only their events."""

    def __init__(self, cfg: ControlFlowGraph, launch: Launch, machine: Machine) -> None:
        self.cfg, self.machine = cfg, machine
        self._gather_table = launch.gather_table
        self.runs_ahead = True  # for speed alone: see `wave.py`
        self._builder = WaveProgramBuilder(cfg, launch, machine)
        self._programs: dict[tuple[Paths, int | None, int, Dim3 | None], list[WaveProgram]] = {}
        self._lengths: dict[CuSchedule, list[int]] = {}
        self._runs: dict[object, Run] = {}
        self._decoded: dict[object, tuple[list[TimedOp], Accountant]] = {}

    def programs(
        self, paths: Paths, resident: int, workgroup_id: Dim3 | None = None, whole: bool = False
    ) -> list[WaveProgram]:
        """One workgroup's. Unless `whole`, a long and regular loop is shortened."""
        window = None if whole else choose_window(self.cfg, paths, _EVALUATED_INSTRUCTIONS)
        key = paths, window, resident, workgroup_id
        if key not in self._programs:
            self._programs[key] = self._builder.workgroup(paths, window, resident, None, workgroup_id)
        return self._programs[key]

    def traffic(
        self, paths: Sequence[Path], resident: int, workgroups: int | None, walk: GridWalk | None
    ) -> Traffic:
        """Of the workgroup with these paths. It is the same whatever a run skips."""
        window = choose_window(self.cfg, paths, _EVALUATED_INSTRUCTIONS)
        self._enforce_limit(resident * sum(length(self.cfg, path) for path in paths))
        new_lines: list[NewLines] = []
        programs = self._builder.workgroup(paths, window, resident, lambda *found: new_lines.append(found))
        self._programs[tuple(paths), window, resident, None] = programs
        return traffic_of(
            self.cfg.kernel, self.machine, programs, new_lines, resident, workgroups, walk, self._gather_table
        )

    def unknown_lds(self, schedules: Sequence[CuSchedule]) -> set[int]:
        """The LDS instructions whose address is not known. A run has evaluated the addresses already."""
        for schedule in () if self._runs else schedules:
            for paths in dict.fromkeys(schedule.paths):
                self.programs(paths, schedule.resident)
        return self._builder.unknown_lds

    def instructions(self, schedule: CuSchedule) -> int:
        return schedule.total(self._lengths_in(schedule))

    def run(
        self,
        kernel: Kernel,
        hierarchy: Hierarchy,
        plan: LaunchPlan,
        budget: int | None,
        delayed: tuple[int, ...] = (),
    ) -> Run:
        """Each schedule runs on a CU of its own. `kernel` may differ from the graph's in its waits."""
        effort = None if budget is None else Effort(budget)
        efforts = tuple(
            effort if effort and self.instructions(schedule) > effort.whole else None
            for schedule in plan.schedules
        )
        variant = tuple(kernel.waits().values()), kernel.what_if
        key = variant, hierarchy, plan, efforts, delayed, self.runs_ahead
        if (run := self._runs.pop(key, None)) is None:
            self._forget_oldest_runs()
            decoded, accountant = self._decode(kernel, variant, hierarchy.machine)
            ops = OpTable(self.cfg, kernel, hierarchy.machine, decoded, delayed)
            run = self._run(ops, accountant, hierarchy, plan, efforts)
        self._runs[key] = run
        return run

    def _decode(self, kernel: Kernel, variant: object, machine: Machine) -> tuple[list[TimedOp], Accountant]:
        """A variant runs at the peak clock, at the sustained one, and with nops."""
        key = variant, machine
        if key not in self._decoded:
            if len(self._decoded) >= _CACHED_VARIANTS:
                del self._decoded[next(iter(self._decoded))]
            self._decoded[key] = decode(kernel, machine), Accountant(self.cfg, kernel, machine)
        return self._decoded[key]

    def _forget_oldest_runs(self) -> None:
        runs = self._runs
        while len(runs) >= _CACHED_RUNS or (
            len(runs) > 1 and sum(run.simulated_instructions for run in runs.values()) > _CACHED_INSTRUCTIONS
        ):
            del runs[next(iter(runs))]

    @collection_paused()
    def _run(
        self,
        ops: OpTable,
        accountant: Accountant,
        hierarchy: Hierarchy,
        plan: LaunchPlan,
        efforts: Sequence[Effort | None],
    ) -> Run:
        cus = [self._run_cu(ops, hierarchy, *pair) for pair in zip(plan.schedules, efforts, strict=True)]
        placements = [cu.backlog.schedule.placements[position] for cu in cus for position in cu.backlog.taken]
        shares = plan.shares(placements, [count for cu in cus for count in cu.backlog.stands_for])
        shares /= shares.max()
        timelines, wave_times, earlier = list[Timeline](), list[WaveTimes](), 0
        for cu in cus:
            timelines += cu.timelines
            wave_times += [
                wave_times_of(wave, float(shares[earlier + wave.workgroup])) for wave in cu.timelines
            ]
            earlier += len(cu.backlog.taken)
        conflicts = [timeline.program.conflict_cycles for timeline in timelines]
        timed = cus[:1] if plan.is_whole_launch else cus
        makespan = sum(cu.makespan for cu in timed)
        return Run(
            ops.kernel,
            accountant.account(wave_times),
            timelines,
            accountant,
            max(schedule.resident for schedule in plan.schedules),
            makespan / len(timed),
            makespan / sum(cu.backlog.schedule.workgroups for cu in timed),
            float(np.average(conflicts, weights=[times.share for times in wave_times])),
            sum(map(self.instructions, plan.schedules)),
            sum(len(timeline.issued) for timeline in timelines),
            max(cu.makespan for cu in cus) if plan.is_whole_launch else None,
        )

    def _run_cu(
        self, ops: OpTable, hierarchy: Hierarchy, schedule: CuSchedule, effort: Effort | None
    ) -> _CuRun:
        lengths = self._lengths_in(schedule)
        self._enforce_limit(
            self.instructions(schedule) if effort is None else max(lengths) * schedule.resident
        )
        found: dict[int, list[WaveProgram]] = {}

        def programs(position: int) -> list[WaveProgram]:
            if position not in found:
                workgroup_id = schedule.placements[position].workgroup_id
                found[position] = self.programs(
                    schedule.paths[position], schedule.resident, workgroup_id, effort is None
                )
            return found[position]

        backlog = Backlog(schedule, lengths, effort)
        timelines = run_cu(ops, hierarchy, backlog, programs, effort, self.runs_ahead)
        makespan = (
            max(timeline.end for timeline in timelines) + timelines[0].clock.skipped + backlog.skipped_cycles
        )
        if (
            backlog.skipped_instructions
        ):  # where a batch starts and ends must not let a pipe be more than busy
            for pipe in (0, 1):
                busy = [
                    sum(ops.cost_of(path).pipe_cycles[pipe] for path in paths) for paths in schedule.paths
                ]
                makespan = max(makespan, schedule.total(busy) / SIMDS)
        return _CuRun(backlog, timelines, makespan)

    def _lengths_in(self, schedule: CuSchedule) -> list[int]:
        if schedule not in self._lengths:
            of_paths = {paths: sum(length(self.cfg, path) for path in paths) for paths in set(schedule.paths)}
            self._lengths[schedule] = [of_paths[paths] for paths in schedule.paths]
        return self._lengths[schedule]

    def _enforce_limit(self, instructions: int) -> None:
        limits.enforce("max_instructions", instructions, self.cfg.kernel.path)


@dataclass(frozen=True)
class _CuRun:
    backlog: Backlog
    timelines: list[Timeline]
    makespan: float
