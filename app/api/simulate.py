"""One run of the model."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.drawn import Drawn
from waitsim.api.result import Result, frame
from waitsim.api.setup import Setup, setup_of
from waitsim.api.subject import Subject, open_subject
from waitsim.base.errors import WaitsimError, suggest
from waitsim.sim.asm.inputs import Input
from waitsim.sim.ir.records import Instruction, Kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.prover import prove
from waitsim.sim.timing.account import Account
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform import wait_modes

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.views.timeline.model import Scene


@dataclass(frozen=True)
class Holder:
    """An operation that was the last to finish of those that a wait covers."""

    line: int
    text: str
    source: str | None
    cycles: float


@dataclass(frozen=True)
class WaitStall:
    line: int
    vmcnt: int
    lgkmcnt: int
    stall_cycles: float
    hits: float
    source: str | None
    held_by: list[Holder]


@dataclass(frozen=True)
class Loop:
    line: int
    last_line: int
    trips: float
    trip_cycles: float


@dataclass(frozen=True, repr=False, eq=False)
class Simulation(Result, Drawn):
    cycles: float
    cycles_per_workgroup: float
    launch_cycles: float | None
    instructions: int
    simulated_instructions: int
    workgroups_per_cu: int
    lds_conflict_cycles: float
    stalls: dict[str, float]
    waits: list[WaitStall]
    loops: list[Loop]
    wait_mode: str
    verdict: str | None  # of the proof, if the waits were counted or set
    setup: Setup
    _subject: Subject = field(repr=False)
    _run: Run = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return self.setup.to_json() | {
            "wait_mode": self.wait_mode,
            "verdict": self.verdict,
            "cycles": self.cycles,
            "cycles_per_workgroup": self.cycles_per_workgroup,
            "launch_cycles": self.launch_cycles,
            "instructions": self.instructions,
            "simulated_instructions": self.simulated_instructions,
            "lds_conflict_cycles": self.lds_conflict_cycles,
            "stalls": self.stalls,
            "waits": [asdict(each) for each in self.waits],
            "loops": [asdict(each) for each in self.loops],
        }

    def to_frame(self) -> pd.DataFrame:
        """The listing, with each instruction's hits and cycles for one wave."""
        account = self._run.account
        return frame(
            [
                {
                    "line": each.line,
                    "instruction": each.text,
                    "source": source_of(each),
                    "hits": account.hits[index],
                    "cycles": account.row_cycles[index],
                    "stall_cycles": account.stall_cycles[index],
                }
                for index, each in enumerate(self._run.kernel.instructions)
            ]
        )

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_simulation

        return of_simulation(self)

    def __str__(self) -> str:
        from waitsim.views.simulate import report

        return report(self)


def source_of(instruction: Instruction) -> str | None:
    return None if instruction.source is None else str(instruction.source)


def wait_stalls(run: Run) -> dict[int, WaitStall]:
    """By instruction index."""
    code, waits = run.kernel.instructions, run.kernel.waits()
    return {
        index: WaitStall(
            code[index].line,
            waits[index].vmcnt,
            waits[index].lgkmcnt,
            stats.stall_cycles,
            stats.hits,
            source_of(code[index]),
            [Holder(code[i].line, code[i].text, source_of(code[i]), n) for i, n in stats.held_by.items()],
        )
        for index, stats in run.waits.items()
    }


def loops_of(kernel: Kernel, account: Account) -> list[Loop]:
    code = kernel.instructions
    return [Loop(code[e.first].line, code[e.last].line, e.trips, e.trip_cycles) for e in account.loops]


def simulation_of(
    subject: Subject, run: Run, wait_mode: str = "written", verdict: str | None = None
) -> Simulation:
    return Simulation(
        run.cycles,
        run.cycles_per_workgroup,
        run.launch_cycles,
        run.instructions,
        run.simulated_instructions,
        run.workgroups_per_cu,
        run.lds_conflict_cycles,
        {str(cause): cycles for cause, cycles in run.stalls.items()},
        list(wait_stalls(run).values()),
        loops_of(run.kernel, run.account),
        wait_mode,
        verdict,
        setup_of(subject),
        subject,
        run,
    )


def simulate(
    input: Input,
    *,
    waits: str = "written",
    set: wait_modes.Settings = (),
    exact: bool = False,
    **options: Unpack[Options],
) -> Simulation:
    """Simulate a kernel on one CU.

    `waits` is "conservative", "written" or "counted". `set` then changes single waits, as in
    `{135: {"vmcnt": 4}}` or `"135:vmcnt=4"`. `exact` runs every trip of a long loop.
    """
    if waits not in wait_modes.WAIT_MODES:
        raise WaitsimError(f"unknown waits '{waits}'; {suggest(waits, wait_modes.WAIT_MODES)}")
    subject = open_subject(input, **options)
    kernel = wait_modes.conservative(subject.kernel) if waits == "conservative" else subject.kernel
    kernel = wait_modes.with_settings(wait_modes.counted(subject) if waits == "counted" else kernel, set)
    run = subject.run(kernel, exact)
    verdict = str(prove(kernel, subject.launch).verdict) if set or waits == "counted" else None
    return simulation_of(subject, run, waits, verdict)
