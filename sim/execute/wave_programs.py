"""What each wave does, in the form that the CU model runs."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from waitsim.base.shapes import Dim3
from waitsim.sim.execute import values
from waitsim.sim.execute.footprints import Footprint, LdsUse, Probe, Probes
from waitsim.sim.execute.path import Path, Trips, length
from waitsim.sim.execute.repeats import LEAST_TRIPS, LoopRange, ProgramLayout
from waitsim.sim.execute.reuse import LineObserver, Use, WindowEdge, resolve
from waitsim.sim.execute.shorten import FILLING_TRIPS, LoopCheck, Shortcut
from waitsim.sim.execute.steps import Step, start_registers, step_for
from waitsim.sim.execute.stride import TripLog
from waitsim.sim.execute.values import Registers
from waitsim.sim.ir.alu.expr import Op
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import REGISTER_COUNT, Kernel
from waitsim.sim.ir.slicing import address_inputs, concrete_slice
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.machine import Machine

_CHECK_ACTIONS = 8000  # evaluated to check a loop the first time that it is met
_FIRST_SAMPLES, _LATER_SAMPLES = 8, 1  # trips tried at least that time, and in other waves and runs
_LEAST_SKIPPED = 12  # trips; checking costs as much as evaluating fewer
_SPILL_SLOTS = -1 << REGISTER_COUNT
_Found = Sequence[Footprint | WindowEdge]  # in one block
_Actions = list[tuple[Probe | None, Step | None]]


@dataclass(frozen=True, eq=False)
class WaveProgram:
    indices: NDArray[np.int32]  # the instructions that it holds, in order
    weights: NDArray[np.float64] | None  # how many runs each stands for; None if it holds them all
    uses: list[Use]  # one for each memory instruction in `indices`
    instructions: int  # this and the next are for the whole path
    conflict_cycles: float
    loops: Sequence[LoopRange] = ()  # the long ones that lie in no other
    _layout: list[ProgramLayout] = field(default_factory=list, init=False, repr=False)

    def memory_positions(self, kernel: Kernel) -> NDArray[np.int64]:
        """Where in `indices` each of `uses` is."""
        return _memory_positions(kernel, self.indices)

    def layout(self, kernel: Kernel) -> ProgramLayout:
        if not self._layout:
            self._layout.append(
                ProgramLayout(len(self.indices), self.loops, self.uses, self.memory_positions(kernel))
            )
        return self._layout[0]


@dataclass
class _Trail:
    """What has been evaluated of one wave's path."""

    registers: Registers
    window: int | None
    blocks: list[int] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    size: int = 0  # in instructions
    loops: list[LoopRange] = field(default_factory=list)


class WaveProgramBuilder:
    """Evaluates addresses along given paths."""

    def __init__(self, cfg: ControlFlowGraph, launch: Launch, machine: Machine) -> None:
        self._cfg, self._launch, self._machine = cfg, launch, machine
        self._slice = concrete_slice(cfg, address_inputs)
        self._probes = Probes(cfg.kernel, machine)
        self._log = TripLog()
        self._actions: dict[int, _Actions] = {}
        self._logged_actions: dict[int, _Actions] = {}
        self._is_regular: dict[int, bool] = {}  # by the header of each loop that has been checked

    @property
    def unknown_lds(self) -> set[int]:
        """The LDS instructions whose address was not known in the programs made so far."""
        return self._probes.unknown_lds

    def workgroup(
        self,
        paths: Sequence[Path],
        window: int | None,
        resident: int,
        observer: LineObserver | None = None,
        workgroup_id: Dim3 | None = None,
    ) -> list[WaveProgram]:
        """Of a long loop that is regular, only about `window` trips are held."""
        launch = replace(self._launch, workgroup_id=workgroup_id or self._launch.workgroup_id)
        trails = [
            _Trail(start_registers(self._cfg.kernel, launch, wave % launch.waves), window)
            for wave in range(len(paths))
        ]
        footprints = [
            itertools.chain.from_iterable(self._follow(trail, path, 1.0, trail.loops))
            for trail, path in zip(trails, paths, strict=True)
        ]
        uses = resolve(self._machine, footprints, resident, observer)
        return [self._program(*wave) for wave in zip(paths, trails, uses, strict=True)]

    def _follow(self, trail: _Trail, path: Path, weight: float, loops: list[LoopRange]) -> Iterator[_Found]:
        registers = trail.registers
        for item in path:
            if isinstance(item, Trips):
                yield from self._follow_loop(trail, item, weight, loops)
                continue
            trail.blocks.append(item)
            trail.weights.append(weight)
            trail.size += self._cfg.blocks[item].stop - item
            yield _evaluate(self._actions.get(item) or self._compiled(item, is_logged=False), registers)

    def _follow_loop(
        self, trail: _Trail, loop: Trips, weight: float, loops: list[LoopRange]
    ) -> Iterator[_Found]:
        starts, inner = [trail.size], list[list[LoopRange]]()

        def trips(count: int, stands_for: float = 1) -> Iterator[_Found]:
            for _ in range(count):
                inner.append([])
                yield from self._follow(trail, loop.body, weight * stands_for, inner[-1])
                starts.append(trail.size)

        between, window, shortcut = loop.times - FILLING_TRIPS - 1, trail.window, None
        yield from trips(min(FILLING_TRIPS, loop.times))
        if window and between >= window + _LEAST_SKIPPED:
            shortcut = self._shortcut(loop.body, between + 1, trail.registers)
        if window and shortcut and (held := math.ceil(window / shortcut.period) * shortcut.period) < between:
            yield [WindowEdge()]
            yield from trips(held, between / held)
            trail.registers[:] = shortcut.last_trip
            yield from trips(1)
            yield [WindowEdge((between - held) / (held + 1))]
            loops.append(LoopRange(loop.body, loop.times, starts, inner, shortcut.period))
            return
        yield from trips(loop.times - FILLING_TRIPS)
        if loop.times >= LEAST_TRIPS:
            loops.append(LoopRange(loop.body, loop.times, starts, inner, None))
        else:
            loops.extend(nested for in_trip in inner for nested in in_trip)

    def _shortcut(self, body: Path, trips: int, registers: Registers) -> Shortcut | None:
        header = body[0]
        if (
            not isinstance(header, int)
            or header not in self._cfg.loops
            or not self._is_regular.get(header, True)
        ):
            return None
        block = self._cfg.blocks[header]
        carried = self._slice.live[block] & (self._cfg.loop_writes[block] | _SPILL_SLOTS)
        samples = _LATER_SAMPLES
        if header not in self._is_regular:
            samples = max(_CHECK_ACTIONS // max(self._actions_in(body), 8), _FIRST_SAMPLES)
        check = LoopCheck(
            lambda state: self._try(body, state),
            self._log,
            [register for register in range(len(registers)) if carried >> register & 1],
            trips,
            self._machine.line_bytes,
        )
        shortcut = check.shortcut(registers, samples)
        self._is_regular[header] = shortcut is not None
        return shortcut

    def _actions_in(self, path: Path) -> int:
        return sum(
            min(item.times, _LEAST_SKIPPED) * self._actions_in(item.body)
            if isinstance(item, Trips)
            else len(self._compiled(item, is_logged=False))
            for item in path
        )

    def _try(self, path: Path, registers: Registers) -> list[Footprint] | None:
        """For a check. Of a long loop on the path, it evaluates only the first and the last trip."""
        found: list[Footprint] = []
        for item in path:
            if isinstance(item, int):
                found += _evaluate(self._compiled(item, is_logged=True), registers)
                continue
            is_long = item.times > FILLING_TRIPS + _LEAST_SKIPPED
            for trip in range(FILLING_TRIPS + 1 if is_long else item.times):
                if is_long and trip == FILLING_TRIPS:
                    if (shortcut := self._shortcut(item.body, item.times - trip, registers)) is None:
                        return None
                    registers[:] = shortcut.last_trip
                if (footprints := self._try(item.body, registers)) is None:
                    return None
                found += footprints
        return found

    @cached_property
    def _logged_rules(self) -> dict[Op, values.Primitive]:
        return self._log.rules()

    def _compiled(self, start: int, is_logged: bool) -> _Actions:
        compiled = self._logged_actions if is_logged else self._actions
        if start not in compiled:
            block, actions = self._cfg.blocks[start], compiled.setdefault(start, [])
            sliced, rules = self._slice.assignments[block], self._logged_rules if is_logged else values.RULES
            for index in block.indices:
                probe, step = self._probes.probe(index), None
                if index in sliced:
                    step = step_for(self._cfg.instructions[index], sliced[index], self._launch, rules)
                if probe or step:
                    actions.append((probe, step))
        return compiled[start]

    def _program(self, path: Path, trail: _Trail, uses: list[Use]) -> WaveProgram:
        starts = np.array(trail.blocks, dtype=np.int32)
        sizes = np.array([self._cfg.blocks[start].stop for start in trail.blocks], dtype=np.int32) - starts
        offsets = np.cumsum(sizes, dtype=np.int32) - sizes
        indices = np.arange(sizes.sum(), dtype=np.int32) + np.repeat(starts - offsets, sizes)
        instructions = length(self._cfg, path)
        weights = np.repeat(trail.weights, sizes) if instructions > len(indices) else None
        runs = (
            np.ones(len(uses)) if weights is None else weights[_memory_positions(self._cfg.kernel, indices)]
        )
        conflicts = runs @ np.array([use.conflict_cycles if type(use) is LdsUse else 0 for use in uses])
        return WaveProgram(indices, weights, uses, instructions, float(conflicts), trail.loops)


def _evaluate(actions: _Actions, registers: Registers) -> list[Footprint]:
    found = []
    for probe, step in actions:
        if probe is not None:
            found.append(probe(registers))
        if step is not None:
            step(registers)
    return found


def _memory_positions(kernel: Kernel, indices: NDArray[np.int32]) -> NDArray[np.int64]:
    return np.flatnonzero(
        np.array([instruction.access is not None for instruction in kernel.instructions])[indices]
    )
