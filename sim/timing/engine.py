"""Runs workgroups on one CU."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import simpy
from numpy.typing import NDArray

from waitsim.base.errors import DeadlockError
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.ir.records import Kernel
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES
from waitsim.sim.timing.hierarchy import Hierarchy
from waitsim.sim.timing.memory import VectorMemory
from waitsim.sim.timing.ops import ops_of
from waitsim.sim.timing.units import Lds, ScalarCache, next_turn
from waitsim.sim.timing.wave import Barrier, CuResources, Simd, WaveProcess


@dataclass(frozen=True)
class Placement:
    """Where a workgroup's waves run, and whose place they take."""

    simds: tuple[int, ...]
    after: tuple[int, ...] = ()  # waves, counted over all earlier workgroups, that must end first
    is_first_round: bool = False  # of the launch: the caches are empty, and all CUs start in step
    bandwidth_factor: float = 1.0  # above 1 if other CUs are idle, or hold fewer workgroups, while it runs


@dataclass(frozen=True, eq=False)
class Timeline:
    """What one wave did, and when. A position counts the instructions that it was simulated to run."""

    workgroup: int
    wave: int  # within the workgroup
    simd: int
    begin: int
    end: int
    program: WaveProgram
    issued: NDArray[np.int64]  # by position; for a wait, barrier or nop, its release
    completed: NDArray[np.int64]  # for each of `program.uses`
    holds: NDArray[np.int64]  # rows of two positions: a wait that stalled, and the operation that held it


def run_cu(
    kernel: Kernel,
    hierarchy: Hierarchy,
    workgroups: Sequence[tuple[Placement, Sequence[WaveProgram]]],
) -> list[Timeline]:
    env = simpy.Environment()
    machine, memory = hierarchy.machine, VectorMemory(hierarchy)
    scalar_cache = ScalarCache(machine, hierarchy.scalar_miss_cycles, workgroups[0][0].is_first_round)
    shared = CuResources(
        env, machine, [(*op,) for op in ops_of(kernel, machine)], Lds(machine), memory, scalar_cache
    )
    placed = [simd for placement, _ in workgroups for simd in placement.simds]
    simds = [Simd(number, placed.count(number) > 1) for number in range(SIMDS)]
    waves: list[tuple[int, WaveProcess]] = []
    processes: list[simpy.Process] = []

    def dispatch() -> Generator[simpy.Event, Any, None]:
        for number, (placement, programs) in enumerate(workgroups):
            yield env.all_of([processes[earlier] for earlier in placement.after])
            barrier = Barrier(len(programs), machine.barrier_cycles)
            client = memory.client(placement.is_first_round, placement.bandwidth_factor)
            delay = hierarchy.first_fetch_cycles if placement.is_first_round else 0
            for position, (simd, program) in enumerate(zip(placement.simds, programs, strict=True)):
                wave = WaveProcess(shared, program, simds[simd], barrier, number, len(waves), client)
                waves.append((position, wave))
                processes.append(env.process(wave.run(next_turn(env.now) + TURN_CYCLES * position, delay)))
            yield env.timeout(machine.workgroup_launch_cycles)

    env.process(dispatch())
    env.run()
    stuck = [wave for wave, process in zip(waves, processes, strict=True) if process.is_alive]
    if stuck:
        names = ", ".join(f"wave {position} of workgroup {wave.workgroup}" for position, wave in stuck)
        raise DeadlockError(f"deadlock: nothing can release {names}", kernel.path)
    return [_timeline(position, wave) for position, wave in waves]


def _timeline(position: int, wave: WaveProcess) -> Timeline:
    issued, completed, holds = (
        np.frombuffer(values, np.int64) for values in (wave.issued, wave.completed, wave.holds)
    )
    place = wave.workgroup, position, wave.simd.number
    return Timeline(*place, wave.begin, wave.end, wave.program, issued, completed, holds.reshape(-1, 2))
