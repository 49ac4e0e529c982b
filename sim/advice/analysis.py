"""How long a kernel takes, what limits it, and what each change would gain."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from waitsim.base.progress import Progress, silent
from waitsim.sim.advice import edits, ranking
from waitsim.sim.advice.by_source import by_source
from waitsim.sim.advice.records import Advice, SourceCycles
from waitsim.sim.advice.trials import Trials
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kernel
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Proof
from waitsim.sim.proof.report.checks import KernelCheck
from waitsim.sim.target.profile import PROFILE_NAMES, load_profile
from waitsim.sim.timing.account import Account
from waitsim.sim.timing.setup import Setup
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.summary import SimulationRecord, simulation_of, stalls_of
from waitsim.sim.timing.waits import WaitRecord
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform import wait_modes

_MOST_TRIED = 4  # waits whose gain is simulated on its own
_WORTH_TRYING = 0.005  # of a wave's lifetime; a wait that stalls for less can gain no more

_Gain = tuple[float | None, float | None]  # a wait's `gain_cycles` and `gain_percent`


@dataclass(frozen=True)
class Lifetimes:
    """A wave's mean lifetime in cycles with the written and with the counted waits, and the time of each.

    Only the time shows a gain: on a full CU, waves that end sooner may just leave the others to wait longer.
    """

    written: float
    counted: float
    written_us: float  # as `Run.time_us`
    counted_us: float

    @classmethod
    def of(cls, written: Run, counted: Run, cycle_scale: float = 1, time_scale: float = 1) -> Lifetimes:
        cycles = cycle_scale * written.cycles, cycle_scale * counted.cycles
        return cls(*cycles, time_scale * written.time_us, time_scale * counted.time_us)


@dataclass(frozen=True, eq=False)
class TracedCycles:
    """What a capture's trace says. Cycles are means for one wave unless their name says otherwise."""

    account: Account
    waves: int
    cycles_per_workgroup: float | None  # None if only each instruction's sums were recorded
    by_source: list[SourceCycles]

    @property
    def cycles(self) -> float:
        return sum(self.account.stalls.values())

    @property
    def stalls(self) -> dict[str, float]:
        return stalls_of(self.account)

    def to_json(self) -> dict[str, Any]:
        keys = "cycles", "cycles_per_workgroup", "waves", "stalls"
        rows = [row.to_json() for row in self.by_source]
        return {key: getattr(self, key) for key in keys} | {"by_source": rows}


@dataclass(frozen=True, repr=False, eq=False)
class AnalysisRecord:
    verdict: str
    runs: Mapping[str, SimulationRecord]  # conservative, written and counted
    waits: list[WaitRecord]
    by_memory: dict[str, Lifetimes]
    by_workgroups_per_cu: dict[int, Lifetimes]  # for one, for as many as fit, and for those simulated
    setup: Setup
    check: KernelCheck
    advice: list[Advice]
    by_source: list[SourceCycles]  # predicted, with the written waits
    measured: TracedCycles | None

    @property
    def utilisation(self) -> dict[str, float]:
        return self.runs["written"].run.utilisation

    @property
    def cycles(self) -> dict[str, float]:
        return {mode: run.cycles for mode, run in self.runs.items()}


def analysis_of(
    subject: Subject, measured: TracedCycles | None = None, progress: Progress = silent
) -> AnalysisRecord:
    """With `measured`, the advice is scaled to that trace."""
    progress("simulating")
    written = subject.run()
    progress("proving the waits")
    prover = Prover(subject.kernel, subject.launch)
    proof = prover.prove()
    counted = wait_modes.counted(subject, prover)
    progress("simulating other waits")
    runs = {
        "conservative": subject.run(wait_modes.conservative(subject.kernel)),
        "written": written,
        "counted": subject.run(counted),
    }
    simulations = {mode: simulation_of(subject, run, mode) for mode, run in runs.items()}
    trials = Trials(subject, written)
    side_runs = _SideRuns(subject, written, trials.quick_run, counted, Lifetimes.of(written, runs["counted"]))
    suspects = [*edits.suspects(trials, prover, proof, runs["counted"]), *ranking.upper_bounds(trials)]
    advice = ranking.ranked(trials, suspects, measured.account if measured else None, progress)
    progress("simulating other conditions")
    return AnalysisRecord(
        str(proof.verdict),
        simulations,
        side_runs.advised_waits(proof),
        side_runs.by_memory(),
        side_runs.by_residency(),
        simulations["written"].setup,
        KernelCheck(subject.kernel, subject.launch, proof),
        advice,
        by_source(written, written.account),
        measured,
    )


@dataclass(frozen=True)
class _SideRuns:
    """Simulates one change at a time, with quick runs that are scaled to agree with the full run."""

    subject: Subject
    written: Run
    quick: Run
    counted: Kernel
    unchanged: Lifetimes

    @cached_property
    def _scale(self) -> float:
        return self.written.cycles / self.quick.cycles

    def _lifetimes(self, *scales: float, **conditions: Any) -> Lifetimes:
        kernels = self.subject.kernel, self.counted
        written, counted = (self.subject.run(kernel, quick=True, **conditions) for kernel in kernels)
        return Lifetimes.of(written, counted, *scales)

    def by_memory(self) -> dict[str, Lifetimes]:
        own, scales = self.subject.profile, (self._scale, self.written.time_us / self.quick.time_us)
        profiles = [load_profile(name, self.subject.machine.arch) for name in PROFILE_NAMES]
        return {
            profile.name: self.unchanged if profile == own else self._lifetimes(*scales, profile=profile)
            for profile in profiles
        }

    def by_residency(self) -> dict[int, Lifetimes]:
        resident = self.subject.resident
        most = resident if self.subject.recorded else self.subject.most_resident
        return {
            count: self.unchanged if count == resident else self._lifetimes(resident=count)
            for count in sorted({1, resident, most})
        }

    def advised_waits(self, proof: Proof) -> list[WaitRecord]:
        waits, counted = self.written.waits, self.counted.waits()
        gains, no_gain = self._gains(proof, waits), (0.0, 0.0)
        return [
            dataclasses.replace(
                wait,
                loosest=report.loosest if (report := proof.waits.get(index)) else counted[index],
                reason=report.reason if report else "no wave can reach it",
                kept=report.kept if report else None,
                gain_cycles=gains.get(index, no_gain)[0],
                gain_percent=gains.get(index, no_gain)[1],
                counted=counted[index],
            )
            for index, wait in waits.items()
        ]

    def _gains(self, proof: Proof, waits: dict[int, WaitRecord]) -> dict[int, _Gain]:
        """For the waits that stall and can be loosened. Those that could gain too little are not tried."""
        subject, scale = self.subject, self._scale
        loose = [
            i for i, wait in proof.waits.items() if wait.allowed != wait.written and waits[i].stall_cycles
        ]
        loose.sort(key=lambda index: -waits[index].stall_cycles)
        gains: dict[int, _Gain] = dict.fromkeys(loose, (None, None))
        saved = self.unchanged.written - self.unchanged.counted  # by all of them together
        for index in loose[: _MOST_TRIED * (saved >= _WORTH_TRYING * self.written.cycles)]:
            if waits[index].stall_cycles >= _WORTH_TRYING * self.written.cycles:
                variant = Edit.of_waits(subject.kernel, {index: proof.waits[index].allowed}).apply()
                run = subject.run(variant, quick=True)
                percent = 100 * (1 - run.time_us / self.quick.time_us)
                gains[index] = self.written.cycles - scale * run.cycles, percent
        return gains
