"""What each wave does, in the form that the CU model runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.execute import values
from waitsim.sim.execute.footprints import Footprint, LdsUse, Probe, Probes
from waitsim.sim.execute.path import Path, length
from waitsim.sim.execute.reuse import LineObserver, Use, resolve
from waitsim.sim.execute.shorten import weighted_blocks
from waitsim.sim.execute.steps import Step, start_registers, step_for
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kernel
from waitsim.sim.ir.slicing import address_inputs, slice_for
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.machine import Machine


@dataclass(frozen=True, eq=False)
class WaveProgram:
    indices: NDArray[np.int32]  # the instructions that are simulated, in order
    weights: NDArray[np.float64] | None  # how many runs each stands for; None if none is skipped
    uses: list[Use]  # one for each memory instruction in `indices`
    instructions: int  # this and the next are for the whole path
    conflict_cycles: float

    def memory_positions(self, kernel: Kernel) -> NDArray[np.int64]:
        """Where in `indices` each of `uses` is."""
        return _memory_positions(kernel, self.indices)


class WaveProgramBuilder:
    """Evaluates addresses along given paths."""

    def __init__(self, cfg: ControlFlowGraph, launch: Launch, machine: Machine) -> None:
        self._cfg, self._launch, self._machine = cfg, launch, machine
        self._slice = slice_for(cfg, address_inputs)
        self._probes = Probes(cfg.kernel, machine)
        self._actions: dict[int, list[tuple[Probe | None, Step | None]]] = {}

    @property
    def unknown_lds(self) -> set[int]:
        """The LDS instructions whose address was not known in the programs made so far."""
        return self._probes.unknown_lds

    def workgroup(
        self, paths: Sequence[Path], window: int | None, resident: int, observer: LineObserver | None = None
    ) -> list[WaveProgram]:
        blocks = [list(weighted_blocks(path, window)) for path in paths]
        footprints = [self._footprints(wave, weighted) for wave, weighted in enumerate(blocks)]
        uses = resolve(self._machine, footprints, resident, observer)
        return [self._program(*wave) for wave in zip(paths, blocks, uses, strict=True)]

    def _footprints(self, wave: int, blocks: list[tuple[int, float]]) -> Iterator[Footprint]:
        registers = start_registers(self._cfg.kernel, self._launch, wave % self._launch.waves)
        for start, _ in blocks:
            for probe, step in self._actions.get(start) or self._compile(start):
                if probe is not None:
                    yield probe(registers)
                if step is not None:
                    step(registers)

    def _compile(self, start: int) -> list[tuple[Probe | None, Step | None]]:
        if start not in self._actions:
            actions = self._actions[start] = []
            for index in self._cfg.blocks[start].indices:
                instruction = self._cfg.instructions[index]
                probe, step = self._probes.probe(index), None
                if index in self._slice:
                    step = step_for(instruction, self._slice[index], self._launch, values.RULES)
                if probe or step:
                    actions.append((probe, step))
        return self._actions[start]

    def _program(self, path: Path, blocks: list[tuple[int, float]], uses: list[Use]) -> WaveProgram:
        starts = np.array([start for start, _ in blocks], dtype=np.int32)
        sizes = np.array([self._cfg.blocks[start].stop for start, _ in blocks], dtype=np.int32) - starts
        offsets = np.cumsum(sizes, dtype=np.int32) - sizes
        indices = np.arange(sizes.sum(), dtype=np.int32) + np.repeat(starts - offsets, sizes)
        instructions = length(self._cfg, path)
        weights = np.repeat([weight for _, weight in blocks], sizes) if instructions > len(indices) else None
        runs = (
            np.ones(len(uses)) if weights is None else weights[_memory_positions(self._cfg.kernel, indices)]
        )
        conflicts = runs @ np.array([use.conflict_cycles if type(use) is LdsUse else 0 for use in uses])
        return WaveProgram(indices, weights, uses, instructions, float(conflicts))


def _memory_positions(kernel: Kernel, indices: NDArray[np.int32]) -> NDArray[np.int64]:
    return np.flatnonzero(
        np.array([instruction.access is not None for instruction in kernel.instructions])[indices]
    )
