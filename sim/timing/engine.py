"""Builds a CU from the machine's parts, and runs workgroups on it."""

from __future__ import annotations

import dataclasses
import functools
import itertools
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import simpy
from numpy.typing import NDArray

from waitsim.base.errors import DeadlockError
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES
from waitsim.sim.timing.backlog import Backlog
from waitsim.sim.timing.fast_forward import Clock, Cursor, FastForward
from waitsim.sim.timing.hierarchy import Hierarchy
from waitsim.sim.timing.memory import VectorMemory
from waitsim.sim.timing.ops import OpTable
from waitsim.sim.timing.parts import NEVER, next_turn
from waitsim.sim.timing.schedule import CuSchedule, Placement
from waitsim.sim.timing.steady import Effort
from waitsim.sim.timing.units import Lds, ScalarCache
from waitsim.sim.timing.wave import Barrier, ComputeUnit, Simd, WaveProcess

_SIMD_ORDER = (0, 2, 1, 3)  # in which the hardware hands out waves
# The waves of the workgroup at a position of the schedule.
Programs = Callable[[int], Sequence[WaveProgram]]


@dataclass(frozen=True, eq=False)
class Timeline:
    """What one wave did, and when. A position counts the instructions that it was simulated to run.

    The times leave out what was skipped, and `clock` puts it back.
    """

    workgroup: int
    wave: int  # within the workgroup
    simd: int
    begin: int
    end: int
    program: WaveProgram  # as it was run
    issued: NDArray[np.int64]  # by position; for a wait, barrier or nop, its release
    completed: NDArray[np.int64]  # for each of `program.uses`
    holds: NDArray[np.int64]  # rows of two positions: a wait that stalled, and the operation that held it
    clock: Clock


def run_cu(
    ops: OpTable,
    hierarchy: Hierarchy,
    backlog: Backlog,
    programs: Programs,
    effort: Effort | None,
    runs_ahead: bool = True,
) -> list[Timeline]:
    """With no `effort`, no trip is skipped. `runs_ahead` is for speed alone: see `wave.py`."""
    env, machine, schedule = simpy.Environment(), hierarchy.machine, backlog.schedule
    cu = ComputeUnit(
        env,
        machine,
        [Simd(number, _is_shared(schedule, number)) for number in range(SIMDS)],
        Lds(env, machine),
        VectorMemory(env, hierarchy),
        ScalarCache(machine, hierarchy.scalar_miss_cycles, schedule.placements[0].is_first_round),
        ops.has_priorities,
        runs_ahead,
    )
    dispatcher = Dispatcher(cu, FastForward(ops, effort, runs_ahead), hierarchy.first_fetch_cycles)
    cu.env.process(dispatcher.run(backlog, programs))
    cu.env.run()
    if stuck := [wave for wave in dispatcher.waves if not wave.ended.triggered]:
        names = ", ".join(f"wave {wave.number} of workgroup {wave.cursor.wave.workgroup}" for wave in stuck)
        raise DeadlockError(f"deadlock: nothing can release {names}", ops.kernel.path)
    return [_timeline(wave, dispatcher.fast_forward.clock) for wave in dispatcher.waves]


def _is_shared(schedule: CuSchedule, simd: int) -> bool:
    if not schedule.placements[0].simds:
        return schedule.resident * max(map(len, schedule.paths)) > SIMDS
    return Counter(itertools.chain(*(placement.simds for placement in schedule.placements)))[simd] > 1


@dataclass(frozen=True)
class _DispatchedWave:
    number: int  # within its workgroup
    begin: int
    cursor: Cursor
    ended: simpy.Event


class Dispatcher:
    """Starts each workgroup as soon as it has a place: that of one whose waves have all ended."""

    def __init__(self, cu: ComputeUnit, fast_forward: FastForward, first_fetch_cycles: int) -> None:
        self._cu, self._first_fetch_cycles = cu, next_turn(first_fetch_cycles)
        self.fast_forward = fast_forward
        self.waves: list[_DispatchedWave] = []

    def run(self, backlog: Backlog, programs: Programs) -> Generator[simpy.Event, Any, None]:
        cu, env, schedule = self._cu, self._cu.env, backlog.schedule
        places = simpy.Store(env)
        places.items.extend(range(schedule.resident))
        positions = backlog.positions(lambda: self.fast_forward.mark(env.now))
        cu.newcomer_cycles = cu.machine.wave_launch_cycles
        while backlog.remaining:
            place = None if schedule.placements[0].simds else (yield places.get())
            if (position := next(positions, None)) is None:
                break
            placement, waves = schedule.placements[position], programs(position)
            yield env.all_of([self.waves[earlier].ended for earlier in placement.after])
            if place is not None:
                simds = (_SIMD_ORDER[(place * len(waves) + wave) % SIMDS] for wave in range(len(waves)))
                placement = dataclasses.replace(placement, simds=tuple(simds))
            ends = self._start(len(backlog.taken) - 1, placement, waves)
            if place is not None:
                env.process(_give_back(places, place, env.all_of(ends)))
            self.fast_forward.dispatch_due = env.now + cu.machine.workgroup_launch_cycles
            yield env.timeout(cu.machine.workgroup_launch_cycles)
        cu.newcomer_cycles = NEVER
        for _ in positions:  # lets the backlog settle its accounts
            raise AssertionError("a workgroup was left over")

    def _start(
        self, workgroup: int, placement: Placement, programs: Sequence[WaveProgram]
    ) -> list[simpy.Event]:
        cu, fast_forward = self._cu, self.fast_forward
        barrier = Barrier(len(programs), cu.machine.barrier_cycles)
        context = placement.is_first_round, placement.bandwidth_factor
        client = cu.memory.client(*context, workgroup)
        delay = cu.machine.wave_launch_cycles + self._first_fetch_cycles * placement.is_first_round
        for number, (simd, program) in enumerate(zip(placement.simds, programs, strict=True)):
            wave = WaveProcess(cu, cu.simds[simd], barrier, client, workgroup, number)
            begin = next_turn(cu.env.now) + TURN_CYCLES * number
            cursor = Cursor(wave, program, begin + delay, context)
            ended = wave.start(begin + delay, fast_forward.add(cursor))
            ended.callbacks.append(functools.partial(fast_forward.remove, cursor))
            self.waves.append(_DispatchedWave(number, begin, cursor, ended))
        return [wave.ended for wave in self.waves[-len(programs) :]]


def _give_back(places: simpy.Store, place: int, ended: simpy.Event) -> Generator[simpy.Event, Any, None]:
    yield ended
    yield places.put(place)


def _timeline(dispatched: _DispatchedWave, clock: Clock) -> Timeline:
    wave = dispatched.cursor.wave
    issued, completed, holds = (
        np.frombuffer(values, np.int64) for values in (wave.issued, wave.completed, wave.counters.holds)
    )
    assert wave.end is not None
    place = wave.workgroup, dispatched.number, wave.simd.number
    program = dispatched.cursor.as_run()
    return Timeline(
        *place, dispatched.begin, wave.end, program, issued, completed, holds.reshape(-1, 2), clock
    )
