"""`waitsim.simulate`: one run of the timing model."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.api.timeline import HasTimeline
from waitsim.base.errors import WaitsimError, suggest
from waitsim.sim.asm.inputs import Input
from waitsim.sim.ir.edit import MoveRequests
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.summary import SimulationRecord, simulation_of
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform import wait_modes
from waitsim.validation.inputs import open_subject
from waitsim.views.simulate import report

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.views.timeline.model import Scene


class Simulation(Result, HasTimeline, SimulationRecord):
    def to_json(self) -> dict[str, Any]:
        return self.setup.to_json() | {
            "wait_mode": self.wait_mode,
            "verdict": self.verdict,
            "cycles": self.cycles,
            "cycles_per_workgroup": self.cycles_per_workgroup,
            "launch_cycles": self.launch_cycles,
            "launch_us": self.launch_us,
            "clock_mhz": self.clock_mhz,
            "tflops": self.tflops,
            "hit_rates": self.hit_rates,
            "noise_percent": self.noise_percent,
            "instructions": self.instructions,
            "simulated_instructions": self.simulated_instructions,
            "lds_conflict_cycles": self.lds_conflict_cycles,
            "stalls": self.stalls,
            "waits": [wait.to_json() for wait in self.waits],
            "moved": [asdict(move) for move in self.moved],
            "move_gain_percent": self.move_gain_percent,
            "loops": [asdict(loop) for loop in self.loops],
        }

    def to_frame(self) -> pd.DataFrame:
        """The listing, with each instruction's hits and cycles for one wave."""
        kernel, account = self.run.kernel, self.run.account
        return frame(
            [
                {
                    "line": instruction.line,
                    "instruction": instruction.text,
                    "source": kernel.source_of(index),
                    "hits": account.hits[index],
                    "cycles": account.row_cycles[index],
                    "stall_cycles": account.stall_cycles[index],
                }
                for index, instruction in enumerate(kernel.instructions)
            ]
        )

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_simulation

        return of_simulation(self)

    def __str__(self) -> str:
        return report(self)


def simulate(
    input: Input,
    *,
    waits: str = "written",
    set: wait_modes.Settings = (),
    exact: bool = False,
    move: MoveRequests = (),
    **options: Unpack[Options],
) -> Simulation:
    """Simulate a kernel on one CU.

    `waits` is "conservative", "written" or "counted". `set` then changes single waits, as in
    `{135: {"vmcnt": 4}}` or `"135:vmcnt=4"`. `exact` runs every trip of a long loop. `move` first moves
    loads, LDS reads or waits, as in `{144: 23}` or `"144:23"`; an illegal move is an error.
    """
    if waits not in wait_modes.WAIT_MODES:
        raise WaitsimError(f"unknown waits '{waits}'; {suggest(waits, wait_modes.WAIT_MODES)}")
    subject = open_subject(input, **options)
    if not (set or move or waits == "counted"):
        kernel = wait_modes.conservative(subject.kernel) if waits == "conservative" else subject.kernel
        return Simulation.of(simulation_of(subject, subject.run(kernel, exact), waits))
    # These are slow to import, and other runs do without them.
    from waitsim.sim.proof.prover import Prover, prove
    from waitsim.sim.transform.moves import MoveStep, apply_moves, with_moved

    def run_of(subject: Subject) -> Run:
        kernel = wait_modes.conservative(subject.kernel) if waits == "conservative" else subject.kernel
        kernel = wait_modes.counted(subject) if waits == "counted" else kernel
        return subject.run(wait_modes.with_settings(kernel, set), exact)

    steps: list[MoveStep] = []
    moved = subject
    if move:
        steps, prover = apply_moves(Prover(subject.kernel, subject.launch), move)
        moved = with_moved(subject, prover.kernel)
    run = run_of(moved)
    return Simulation.of(
        simulation_of(moved, run, waits, str(prove(run.kernel, subject.launch).verdict)),
        moved=tuple(step.made for step in steps),
        move_gain_percent=100 * (1 - run.time_us / run_of(subject).time_us) if move else None,
    )
