"""Two builds of a kernel, or two captures, side by side."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from waitsim.base.errors import WaitsimError
from waitsim.sim.advice.differences import differences_of
from waitsim.sim.advice.records import Difference
from waitsim.sim.advice.trials import time_of
from waitsim.sim.asm.inputs import Input
from waitsim.sim.ir.reordering import FlowChange, changed_data_flow
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.noise import is_tie
from waitsim.sim.timing.summary import (
    LoopRecord,
    SimulationRecord,
    Work,
    loops_of,
    simulation_of,
    stalls_of,
    work_of,
)
from waitsim.traces.records import Capture, Wave
from waitsim.validation.inputs import open_input
from waitsim.validation.recording import Recording

_SAME_WORK = 0.02  # prologues and guards differ by this much between builds that do the same


@dataclass(frozen=True)
class Measured:
    """The figures of a simulation, taken from a trace."""

    cycles: float
    cycles_per_workgroup: float
    launch_cycles: float | None  # the traced CUs' pace, for as many workgroups as each CU gets
    workgroups: int
    stalls: dict[str, float]
    loops: list[LoopRecord]


@dataclass(frozen=True, repr=False, eq=False)
class ComparisonRecord:
    a: SimulationRecord
    b: SimulationRecord
    measured: tuple[Measured | None, Measured | None]  # for a side that is a capture with waves
    work: tuple[Work, Work]  # of the launch if that is what is judged, else of one workgroup
    judged_by: str  # launch_cycles or cycles_per_workgroup
    max_regression: float | None
    recordings: tuple[Recording | None, Recording | None]

    @property
    def is_measured(self) -> bool:
        """Whether the judgement rests on traces, and not on the model."""
        return None not in self.measured

    @property
    def judged_cycles(self) -> tuple[float, float]:
        a, b = self.measured if self.is_measured else (self.a, self.b)
        return getattr(a, self.judged_by), getattr(b, self.judged_by)

    @property
    def judged_us(self) -> tuple[float, float] | None:
        """Those cycles as time, since builds sustain different clocks. Traces are judged by their cycles."""
        whole_launch = self.judged_by == "launch_cycles"
        return (
            None
            if self.is_measured
            else (time_of(self.a.run, whole_launch), time_of(self.b.run, whole_launch))
        )

    @property
    def change_percent(self) -> float:
        """Positive if B takes longer."""
        a, b = self.judged_us or self.judged_cycles
        return 100 * (b / a - 1)

    @property
    def is_tie(self) -> bool:
        """Whether the times are equal or, if predicted, within the noise."""
        if self.judged_us is None or not self.change_percent:
            return not self.change_percent
        return is_tie(*self.judged_us, self.a.noise_percent, self.b.noise_percent)

    @property
    def faster(self) -> str | None:
        return None if self.is_tie else "a" if self.change_percent > 0 else "b"

    @cached_property
    def differences(self) -> list[Difference]:
        """Finding their costs takes more runs."""
        return differences_of(self.a, self.b, self.judged_by == "launch_cycles")

    @property
    def work_differences(self) -> list[str]:
        """Which fields of `work` differ. The MFMA count is left out: other shapes can do the same FLOPs."""
        a, b = self.work
        names = ("matrix_flops", "loaded_bytes", "stored_bytes")
        return [n for n in names if not math.isclose(getattr(a, n), getattr(b, n), rel_tol=_SAME_WORK)]

    @cached_property
    def data_flow_changes(self) -> list[FlowChange]:
        """Where B, if it is A reordered, may compute something else."""
        return changed_data_flow(self.a.run.kernel, self.b.run.kernel)

    @property
    def passed(self) -> bool:
        return self.max_regression is None or self.change_percent <= self.max_regression


@dataclass(frozen=True)
class Side:
    simulation: SimulationRecord
    measured: Measured | None
    recording: Recording | None


def side_of(input: Input | Capture, options: Options, exact: bool) -> Side:
    subject, recording = open_input(input, options)
    simulation = simulation_of(subject, subject.run(exact=exact))
    return Side(simulation, None if recording is None else _measured(simulation, recording), recording)


def sides_of(
    a: Input | Capture, b: Input | Capture, a_options: Options, b_options: Options, exact: bool
) -> tuple[Side, Side]:
    """A grid that IREE states for one build also holds for a rewrite of it, which states none."""
    first = side_of(a, a_options, exact)
    second = side_of(b, b_options, exact)
    kernels = first.simulation.subject.kernel, second.simulation.subject.kernel
    if kernels[0].name == kernels[1].name:
        if kernels[0].grid and second.simulation.subject.launch.grid is None:
            second = side_of(b, {**b_options, "grid": kernels[0].grid}, exact)
        elif kernels[1].grid and first.simulation.subject.launch.grid is None:
            first = side_of(a, {**a_options, "grid": kernels[1].grid}, exact)
    return first, second


def comparison_of(a: Side, b: Side, max_regression: float | None) -> ComparisonRecord:
    judged = (a.measured, b.measured) if a.measured and b.measured else (a.simulation, b.simulation)
    whole_launch = all(side.launch_cycles is not None for side in judged)
    return ComparisonRecord(
        a.simulation,
        b.simulation,
        (a.measured, b.measured),
        (work_of(a.simulation, whole_launch), work_of(b.simulation, whole_launch)),
        "launch_cycles" if whole_launch else "cycles_per_workgroup",
        max_regression,
        (a.recording, b.recording),
    )


def _measured(simulation: SimulationRecord, recording: Recording) -> Measured:
    subject, run = simulation.subject, simulation.run
    account, grid = run.accountant.account(recording.measured()), subject.launch.grid
    per_workgroup = cycles_per_workgroup(recording)
    return Measured(
        float(account.lifetimes.mean()),
        per_workgroup,
        None if grid is None else per_workgroup * -(-math.prod(grid) // subject.machine.cus),
        len(recording.workgroups),
        stalls_of(account),
        loops_of(run.kernel, account),
    )


def cycles_per_workgroup(recording: Recording) -> float:
    """The traced CUs' busy time over their workgroups."""
    waves = [wave for workgroup in recording.workgroups for wave in workgroup]
    busy = sum(_busy_cycles(own) for _, own in itertools.groupby(waves, lambda wave: (wave.engine, wave.cu)))
    if busy <= 0:
        raise WaitsimError(
            "the capture's times add up to nothing; decode or record it again", recording.capture.path
        )
    return busy / len(recording.workgroups)


def _busy_cycles(waves: Iterable[Wave]) -> int:
    """The time with a wave on the CU. Gaps do not count: they may hold workgroups that were left out."""
    total, reached = 0, None
    for wave in sorted(waves, key=lambda wave: wave.begin):
        start = wave.begin if reached is None else max(wave.begin, reached)
        reached = max(wave.end, start)
        total += reached - start
    return total
