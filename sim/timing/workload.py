"""A kernel's waves on their paths, ready to be run with any waits and memory profile."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from waitsim.base import limits
from waitsim.sim.execute.grid import GridWalk
from waitsim.sim.execute.path import Path, length
from waitsim.sim.execute.shorten import choose_window
from waitsim.sim.execute.wave_programs import WaveProgram, WaveProgramBuilder
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.machine import SIMDS, Machine
from waitsim.sim.timing.account import Account, Accountant, Cause, LoopStats, WaveTimes
from waitsim.sim.timing.engine import Placement, Timeline, run_cu
from waitsim.sim.timing.hierarchy import Hierarchy
from waitsim.sim.timing.traffic import NewLines, Traffic, traffic_of
from waitsim.sim.timing.waits import WaitRecord, wait_records

_SIMD_ORDER = (0, 2, 1, 3)  # in which the hardware hands out waves
# Instructions that a run may simulate before it skips ahead.
FULL_BUDGET = 80_000
QUICK_BUDGET = 16_000
_TRAFFIC_BUDGET = 32_000  # instructions of the workgroup whose lines are followed through the caches
_CACHED_RUNS = 8  # variants often turn out to have the same waits
_DRIFT = 1.1  # between the longest and the shortest life, from which workgroups count as out of step


@dataclass(frozen=True, eq=False)
class Run:
    """One simulation. Cycles are means for one wave unless their name says otherwise."""

    kernel: Kernel
    account: Account
    timelines: list[Timeline]
    accountant: Accountant
    workgroups_per_cu: int
    makespan_cycles: float  # the CU's time for all the workgroups
    cycles_per_workgroup: float
    lds_conflict_cycles: float
    instructions: int
    simulated_instructions: int
    launch_cycles: float | None = None
    # `launch_time.py` adds the rest.
    launch_us: float | None = None
    clock_mhz: float = 0.0
    tflops: float = 0.0
    hit_rates: dict[str, float] = field(default_factory=dict)
    utilisation: dict[str, float] = field(default_factory=dict)

    @property
    def cycles(self) -> float:
        return float(self.account.lifetimes.mean())

    @property
    def stalls(self) -> dict[Cause, float]:
        return self.account.stalls

    @property
    def loops(self) -> tuple[LoopStats, ...]:
        return self.account.loops

    @property
    def waits(self) -> dict[int, WaitRecord]:
        return wait_records(self.kernel, self.account)


@dataclass(frozen=True)
class CuSchedule:
    """The workgroups that one CU runs, in the order of their start."""

    placements: tuple[Placement, ...]
    paths: tuple[tuple[Path, ...], ...]
    resident: int  # the most at one time

    @classmethod
    def side_by_side(
        cls,
        paths: Sequence[Path],
        workgroups: int,
        is_first_round: bool = False,
        bandwidth_factor: float = 1.0,
    ) -> CuSchedule:
        waves = len(paths)
        placements = tuple(
            Placement(
                tuple(_SIMD_ORDER[(number * waves + wave) % SIMDS] for wave in range(waves)),
                (),
                is_first_round,
                bandwidth_factor,
            )
            for number in range(workgroups)
        )
        return cls(placements, (tuple(paths),) * workgroups, workgroups)


def wave_times_of(timeline: Timeline) -> WaveTimes:
    program = timeline.program
    return WaveTimes(
        timeline.begin, timeline.end, program.indices, timeline.issued, program.weights, timeline.holds
    )


class Workload:
    """Keeps what does not depend on the waits or the profile, so that further runs cost only their events."""

    def __init__(self, cfg: ControlFlowGraph, launch: Launch, machine: Machine) -> None:
        self.cfg, self.machine = cfg, machine
        self._builder = WaveProgramBuilder(cfg, launch, machine)
        self._programs: dict[tuple[tuple[Path, ...], int | None, int], list[WaveProgram]] = {}
        self._runs: dict[object, Run] = {}

    def window(self, schedule: CuSchedule, budget: int | None) -> int | None:
        """The trips of a long loop to simulate; None, and always without a budget, for all."""
        total = sum(length(self.cfg, path) for paths in schedule.paths for path in paths)
        limits.enforce("max_instructions", total, self.cfg.kernel.path)
        if budget is None or total <= 1.5 * budget:
            return None
        # A window's error is multiplied by the trips that it stands for, so longer runs get longer ones.
        return choose_window(self.cfg, schedule.paths, min(max(budget, total // 16), 2 * budget))

    def programs(self, schedule: CuSchedule, window: int | None) -> list[list[WaveProgram]]:
        keys = [(paths, window, schedule.resident) for paths in schedule.paths]
        for key in keys:
            if key not in self._programs:
                self._programs[key] = self._builder.workgroup(*key)
        return [self._programs[key] for key in keys]

    def traffic(self, paths: Sequence[Path], resident: int, grid: tuple[int, GridWalk] | None) -> Traffic:
        """Of the workgroup with these paths. It is the same whatever a run skips."""
        window = choose_window(self.cfg, [paths], _TRAFFIC_BUDGET)
        new_lines: list[NewLines] = []
        programs = self._builder.workgroup(paths, window, resident, lambda *found: new_lines.append(found))
        self._programs[tuple(paths), window, resident] = programs
        return traffic_of(self.cfg.kernel, self.machine, programs, new_lines, resident, grid)

    def unknown_lds(self, schedules: Sequence[CuSchedule]) -> set[int]:
        """The LDS instructions whose address is not known. A run has evaluated the addresses already."""
        for schedule in () if self._runs else schedules:
            self.programs(schedule, self.window(schedule, QUICK_BUDGET))
        return self._builder.unknown_lds

    def run(
        self, kernel: Kernel, hierarchy: Hierarchy, schedules: Sequence[CuSchedule], budget: int | None
    ) -> Run:
        """Each schedule runs on a CU of its own. `kernel` may differ from the graph's in its waits."""

        windows = [self.window(schedule, budget) for schedule in schedules]
        key = (
            tuple(kernel.waits().values()),
            hierarchy,
            tuple(schedules),
            tuple(windows),
            budget == QUICK_BUDGET and any(windows),
        )
        if key not in self._runs:
            if len(self._runs) == _CACHED_RUNS:
                del self._runs[next(iter(self._runs))]
            self._runs[key] = self._run(
                kernel, hierarchy, list(zip(schedules, windows, strict=True)), key[-1]
            )
        return self._runs[key]

    def _run(
        self, kernel: Kernel, hierarchy: Hierarchy, cus: list[tuple[CuSchedule, int | None]], is_quick: bool
    ) -> Run:
        def simulate(schedule: CuSchedule, window: int | None) -> list[Timeline]:
            programs = self.programs(schedule, window)
            workgroups = list(zip(schedule.placements, programs, strict=True))
            return run_cu(kernel, hierarchy, workgroups)

        timelines: list[Timeline] = []
        wave_times: list[WaveTimes] = []
        makespan = 0.0
        for schedule, window in cus:
            own = simulate(schedule, window)
            own_times = [wave_times_of(timeline) for timeline in own]
            if window is not None and not is_quick and schedule.resident > 1 and _drift_apart(own_times):
                own_times = list(map(_with_skipped_pace, own, simulate(schedule, window // 2)))
            makespan += _makespan(schedule, own, own_times)
            timelines += own
            wave_times += own_times
        accountant = Accountant(self.cfg, kernel, self.machine)
        programs = [timeline.program for timeline in timelines]
        return Run(
            kernel,
            accountant.account(wave_times),
            timelines,
            accountant,
            max(schedule.resident for schedule, _ in cus),
            makespan / len(cus),
            makespan / sum(len(schedule.paths) for schedule, _ in cus),
            math.fsum(program.conflict_cycles for program in programs) / len(programs),
            sum(program.instructions for program in programs),
            sum(len(program.indices) for program in programs),
        )


def _drift_apart(wave_times: list[WaveTimes]) -> bool:
    lifetimes = [wave.end - wave.begin for wave in wave_times]
    return max(lifetimes) > _DRIFT * min(lifetimes)


def _with_skipped_pace(timeline: Timeline, shorter: Timeline) -> WaveTimes:
    """Older workgroups starve younger ones until they end, so no window is typical of a younger one's trips.

    The cost of a skipped trip is then taken from the difference to a run with a shorter window.
    """
    times, simulated = wave_times_of(timeline), len(timeline.issued)
    if not times.skipped_cycles or simulated == len(shorter.issued):
        return times
    growth = (timeline.end - timeline.begin - shorter.end + shorter.begin) / (simulated - len(shorter.issued))
    pace = growth * (timeline.program.instructions - simulated) / times.skipped_cycles
    return dataclasses.replace(times, skipped_pace=pace) if pace > 0 else times


def _makespan(schedule: CuSchedule, timelines: list[Timeline], wave_times: list[WaveTimes]) -> float:
    """The last end, had the skipped trips been run: a wave is delayed by its own and its predecessors'."""
    delays: list[float] = []
    for timeline, times in zip(timelines, wave_times, strict=True):
        inherited = max((delays[wave] for wave in schedule.placements[timeline.workgroup].after), default=0.0)
        delays.append(inherited + times.skipped_cycles)
    return max(timeline.end + delay for timeline, delay in zip(timelines, delays, strict=True))
