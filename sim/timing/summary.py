"""A run as it is reported: by the input's lines, with its setup and the work that it did."""

from __future__ import annotations

import math
from dataclasses import dataclass

from waitsim.sim.ir.edit import MadeMove
from waitsim.sim.ir.records import Kernel, Space, Unit
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.timing.account import Account
from waitsim.sim.timing.launch_time import matrix_flops
from waitsim.sim.timing.setup import Setup, setup_of
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.waits import WaitRecord
from waitsim.sim.timing.workload import Run


@dataclass(frozen=True)
class LoopRecord:
    line: int
    last_line: int
    trips: float
    trip_cycles: float


@dataclass(frozen=True, repr=False, eq=False)
class SimulationRecord:
    cycles: float
    cycles_per_workgroup: float
    launch_cycles: float | None
    instructions: int
    simulated_instructions: int
    workgroups_per_cu: int
    lds_conflict_cycles: float
    stalls: dict[str, float]
    waits: list[WaitRecord]
    loops: list[LoopRecord]
    wait_mode: str
    verdict: str | None  # of the proof, if the waits were counted or set
    setup: Setup
    subject: Subject
    run: Run
    moved: tuple[MadeMove, ...] = ()
    move_gain_percent: float | None = None  # of the time that it takes without them

    @property
    def launch_us(self) -> float | None:
        return self.run.launch_us

    @property
    def clock_mhz(self) -> float:
        return self.run.clock_mhz

    @property
    def tflops(self) -> float:
        return self.run.tflops

    @property
    def noise_percent(self) -> float:
        return self.run.noise_percent

    @property
    def hit_rates(self) -> dict[str, float]:
        return self.run.hit_rates


@dataclass(frozen=True)
class Work:
    """Bytes are those of global memory that the instructions ask for, with every lane active."""

    matrix_instructions: int
    matrix_flops: int
    loaded_bytes: int
    stored_bytes: int


def loops_of(kernel: Kernel, account: Account) -> list[LoopRecord]:
    code = kernel.instructions
    return [
        LoopRecord(code[loop.first].line, code[loop.last].line, loop.trips, loop.trip_cycles)
        for loop in account.loops
    ]


def stalls_of(account: Account) -> dict[str, float]:
    return {str(cause): cycles for cause, cycles in account.stalls.items()}


def simulation_of(
    subject: Subject, run: Run, wait_mode: str = "written", verdict: str | None = None
) -> SimulationRecord:
    return SimulationRecord(
        run.cycles,
        run.cycles_per_workgroup,
        run.launch_cycles,
        run.instructions,
        run.simulated_instructions,
        run.workgroups_per_cu,
        run.lds_conflict_cycles,
        stalls_of(run.account),
        list(run.waits.values()),
        loops_of(run.kernel, run.account),
        wait_mode,
        verdict,
        setup_of(subject),
        subject,
        run,
    )


def work_of(simulation: SimulationRecord, whole_launch: bool) -> Work:
    """Of the whole launch, or of one workgroup."""
    run, launch = simulation.run, simulation.subject.launch
    waves = launch.waves * (math.prod(launch.grid) if whole_launch and launch.grid else 1)
    matrix = flops = loaded = stored = 0.0
    for instruction, hits in zip(run.kernel.instructions, run.account.hits.tolist(), strict=True):
        access = instruction.access
        if instruction.unit is Unit.MATRIX:
            matrix += hits
            flops += hits * matrix_flops(instruction)
        elif instruction.unit is Unit.VMEM and access and access.space is not Space.SCRATCH:
            size = hits * access.size_bytes * WAVE_SIZE
            loaded += size * access.reads
            stored += size * access.writes
    return Work(*(round(amount * waves) for amount in (matrix, flops, loaded, stored)))
