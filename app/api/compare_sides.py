"""What `compare` adds to each side's simulation: the work done, and for a capture what was measured."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from waitsim.api.simulate import Loop, Simulation, loops_of
from waitsim.api.subject import Subject
from waitsim.base.errors import WaitsimError
from waitsim.sim.ir.records import WAVE_SIZE, Space, Unit
from waitsim.sim.timing.workload import Run
from waitsim.traces.records import Wave
from waitsim.validation.recording import Recording

_MATRIX_SHAPE = re.compile(r"_([0-9]+)x([0-9]+)x([0-9]+)(?:_([0-9]+)b_)?")


@dataclass(frozen=True)
class Work:
    """Bytes are those of global memory that the instructions ask for, with every lane active."""

    matrix_instructions: int
    matrix_flops: int
    loaded_bytes: int
    stored_bytes: int


@dataclass(frozen=True)
class Measured:
    """The keys of a simulation, from the trace."""

    cycles: float
    cycles_per_workgroup: float
    launch_cycles: float | None  # the traced CUs' pace, for as many workgroups as each CU gets
    workgroups: int
    stalls: dict[str, float]
    loops: list[Loop]


def work_of(simulation: Simulation, whole_launch: bool) -> Work:
    run, launch = simulation._run, simulation._subject.launch
    waves = launch.waves * (math.prod(launch.grid) if whole_launch and launch.grid else 1)
    matrix = flops = loaded = stored = 0.0
    for each, hits in zip(run.kernel.instructions, run.account.hits.tolist(), strict=True):
        if each.unit is Unit.MATRIX and (shape := _MATRIX_SHAPE.search(each.opcode)):
            matrix += hits
            flops += hits * 2 * math.prod(map(int, shape.groups("1")))
        elif each.unit is Unit.VMEM and each.access and each.access.space is not Space.SCRATCH:
            size = hits * each.access.size_bytes * WAVE_SIZE
            loaded += size * each.access.reads
            stored += size * each.access.writes
    return Work(*(round(amount * waves) for amount in (matrix, flops, loaded, stored)))


def measured_of(subject: Subject, recording: Recording, run: Run) -> Measured:
    account, grid = run.accountant.account(recording.measured()), subject.launch.grid
    waves = [wave for workgroup in recording.workgroups for wave in workgroup]
    busy = sum(_busy_cycles(own) for _, own in itertools.groupby(waves, lambda wave: (wave.engine, wave.cu)))
    if busy <= 0:
        raise WaitsimError(
            "the capture's times add up to nothing; decode or record it again", recording.capture.path
        )
    per_workgroup = busy / len(recording.workgroups)
    return Measured(
        float(account.lifetimes.mean()),
        per_workgroup,
        None if grid is None else per_workgroup * -(-math.prod(grid) // subject.machine.cus),
        len(recording.workgroups),
        {str(cause): cycles for cause, cycles in account.stalls.items()},
        loops_of(run.kernel, account),
    )


def _busy_cycles(waves: Iterable[Wave]) -> int:
    """The time with a wave on the CU. Gaps are left out, since workgroups may have been."""
    total, reached = 0, None
    for wave in sorted(waves, key=lambda each: each.begin):
        start = wave.begin if reached is None else max(wave.begin, reached)
        reached = max(wave.end, start)
        total += reached - start
    return total
