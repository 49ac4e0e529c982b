"""The main job: where a kernel stalls, and what counted waits would gain."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.drawn import Drawn
from waitsim.api.result import Result, frame
from waitsim.api.setup import Setup, setup_of
from waitsim.api.simulate import Simulation, WaitStall, simulation_of, wait_stalls
from waitsim.api.subject import Subject, open_subject
from waitsim.sim.asm.inputs import Input
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Finding, Proof
from waitsim.sim.target.profile import PROFILE_NAMES, load_profile
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform import wait_modes

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.views.timeline.model import Scene

_MOST_TRIED = 4  # waits whose gain is simulated on its own
_WORTH_TRYING = 0.005  # of a wave's life; a wait that stalls for less can gain no more


@dataclass(frozen=True)
class WaitAdvice(WaitStall):
    """A wait as written, and what can be done with it while all others stay."""

    loosest_vmcnt: int
    loosest_lgkmcnt: int
    reason: str
    kept: str | None  # why it must stay tighter all the same
    gain_cycles: float | None  # None if it was not tried alone
    counted_vmcnt: int  # in the counted variant, where the others change too
    counted_lgkmcnt: int


@dataclass(frozen=True)
class Outlook:
    """A wave's life under other conditions."""

    written: float
    counted: float


@dataclass(frozen=True, repr=False, eq=False)
class Analysis(Result, Drawn):
    verdict: str
    runs: dict[str, Simulation]  # conservative, written and counted
    waits: list[WaitAdvice]
    by_memory: dict[str, Outlook]
    by_workgroups_per_cu: dict[int, Outlook]  # for one, for as many as fit, and for those simulated
    setup: Setup
    _proof: Proof = field(repr=False)

    @property
    def cycles(self) -> dict[str, float]:
        return {mode: run.cycles for mode, run in self.runs.items()}

    def to_json(self) -> dict[str, Any]:
        runs = {mode: run.to_json() for mode, run in self.runs.items()}
        by_mode = ("cycles", "cycles_per_workgroup", "launch_cycles", "stalls", "loops")
        return self.setup.to_json() | {
            "verdict": self.verdict,
            **{key: {mode: run[key] for mode, run in runs.items()} for key in by_mode},
            "lds_conflict_cycles": self.runs["written"].lds_conflict_cycles,
            "waits": [asdict(each) for each in self.waits],
            "by_memory": {name: asdict(each) for name, each in self.by_memory.items()},
            "by_workgroups_per_cu": {str(n): asdict(each) for n, each in self.by_workgroups_per_cu.items()},
            "hazards": [_brief(each) for each in self._proof.hazards],
            "doubts": [_brief(each) for each in self._proof.doubts],
        }

    def to_frame(self) -> pd.DataFrame:
        """One line for each wait; `held_by` lists the lines of the operations that held it."""
        rows = [asdict(each) | {"held_by": [holder.line for holder in each.held_by]} for each in self.waits]
        return frame(rows, list(WaitAdvice.__dataclass_fields__))

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_analysis

        return of_analysis(self)

    def __str__(self) -> str:
        from waitsim.views.analyze import report

        return report(self, self._proof)


def _brief(finding: Finding) -> dict[str, Any]:
    return {
        "kind": str(finding.kind),
        "line": finding.line,
        "other_line": finding.other_line,
        "message": finding.message,
    }


def analyze(input: Input, **options: Unpack[Options]) -> Analysis:
    """Simulate a kernel with conservative, written and counted waits, and prove how loose each can be."""
    subject = open_subject(input, **options)
    written = subject.run()
    prover = Prover(subject.kernel, subject.launch)
    proof = prover.prove()
    counted = wait_modes.counted(subject, prover)
    runs = {
        "conservative": subject.run(wait_modes.conservative(subject.kernel)),
        "written": written,
        "counted": subject.run(counted),
    }
    what_if = _WhatIf(subject, written, counted, Outlook(written.cycles, runs["counted"].cycles))
    return Analysis(
        str(proof.verdict),
        {mode: simulation_of(subject, run, mode) for mode, run in runs.items()},
        what_if.advice(proof),
        what_if.by_memory(),
        what_if.by_residency(),
        setup_of(subject),
        proof,
    )


@dataclass(frozen=True)
class _WhatIf:
    """Side questions. They use quick runs, scaled by what a quick run misses of the full one."""

    subject: Subject
    written: Run
    counted: Kernel
    as_is: Outlook

    @cached_property
    def _scale(self) -> float:
        return self.written.cycles / self.subject.run(quick=True).cycles

    def _outlook(self, scale: float, **conditions: Any) -> Outlook:
        kernels = self.subject.kernel, self.counted
        return Outlook(*(scale * self.subject.run(each, quick=True, **conditions).cycles for each in kernels))

    def by_memory(self) -> dict[str, Outlook]:
        subject, scale = self.subject, self._scale
        profiles = [load_profile(name, subject.machine.arch) for name in PROFILE_NAMES]
        return {
            each.name: self.as_is if each == subject.profile else self._outlook(scale, profile=each)
            for each in profiles
        }

    def by_residency(self) -> dict[int, Outlook]:
        resident = self.subject.resident
        most = resident if self.subject.recorded else self.subject.most_resident
        return {
            each: self.as_is if each == resident else self._outlook(1.0, resident=each)
            for each in sorted({1, resident, most})
        }

    def advice(self, proof: Proof) -> list[WaitAdvice]:
        stalls, counted = wait_stalls(self.written), self.counted.waits()
        gains = self._gains(proof, stalls)
        advice = []
        for index, stall in stalls.items():
            report = proof.waits.get(index)
            loosest = report.loosest if report else counted[index]
            advice.append(
                WaitAdvice(
                    **vars(stall),
                    loosest_vmcnt=loosest.vmcnt,
                    loosest_lgkmcnt=loosest.lgkmcnt,
                    reason=report.reason if report else "no wave can reach it",
                    kept=report.kept if report else None,
                    gain_cycles=gains.get(index, 0.0),
                    counted_vmcnt=counted[index].vmcnt,
                    counted_lgkmcnt=counted[index].lgkmcnt,
                )
            )
        return advice

    def _gains(self, proof: Proof, stalls: dict[int, WaitStall]) -> dict[int, float | None]:
        """For the waits that stall and can be loosened."""
        subject, scale = self.subject, self._scale
        loose = [
            i for i, each in proof.waits.items() if each.allowed != each.written and stalls[i].stall_cycles
        ]
        loose.sort(key=lambda index: -stalls[index].stall_cycles)
        gains: dict[int, float | None] = dict.fromkeys(loose)
        for index in loose[:_MOST_TRIED]:
            if stalls[index].stall_cycles >= _WORTH_TRYING * self.written.cycles:
                variant = Edit.of_waits(subject.kernel, {index: proof.waits[index].allowed}).apply()
                gains[index] = self.written.cycles - scale * subject.run(variant, quick=True).cycles
        return gains
