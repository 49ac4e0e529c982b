"""One kernel's proof at each workgroup shape that is asked for, made once."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping

from waitsim.base.shapes import Dim3
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Wait
from waitsim.sim.launch.kernarg import hidden_bytes
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.analysis import ProofAttempt, ProofStrategy
from waitsim.sim.proof.modes import VectorModes


class ShapeAttempts:
    def __init__(
        self, cfg: ControlFlowGraph, modes: VectorModes, launch: Launch, waits: Mapping[int, Wait]
    ) -> None:
        self._cfg, self._modes, self._launch, self._waits = cfg, modes, launch, waits
        self.own = ProofStrategy(cfg, modes, launch, waits).run()
        self.made = {launch.workgroup: self.own}
        self._cut_short: dict[Dim3, ProofAttempt] = {}

    @property
    def steps(self) -> int:
        return sum(attempt.graph.steps for attempt in (self.made | self._cut_short).values())

    def at(self, shape: Dim3) -> ProofAttempt:
        if shape not in self.made:
            self.made[shape] = self._strategy(shape).run(self.own)
        return self.made[shape]

    def until(self, shape: Dim3, is_enough: Callable[[ProofAttempt], bool]) -> ProofAttempt:
        """As `at`, but an undecided attempt that `is_enough` is not made more precise."""
        attempt = self.made.get(shape) or self._cut_short.get(shape)
        attempt = attempt or self._strategy(shape).run(self.own, is_enough)
        (self._cut_short if is_enough(attempt) else self.made)[shape] = attempt
        return attempt

    def _strategy(self, shape: Dim3) -> ProofStrategy:
        launch = self._launch
        kernarg = {**launch.kernarg, **hidden_bytes(self._cfg.kernel, shape, launch.grid, launch.lds_bytes)}
        other = dataclasses.replace(launch, workgroup=shape, kernarg=kernarg)
        return ProofStrategy(self._cfg, self._modes, other, self._waits, must_fit=shape[1] > 1)
