"""What can be said when the workgroup's shape is only a guess.

Most kernels use the work-item id x alone and never read their size. A smaller workgroup then runs a subset of
the lanes of a larger one, so the largest stands for all. That holds too for a kernel that reads its size, if
it is proved for any value of that. The others behave differently at each shape.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import cached_property

from waitsim.base.shapes import Dim3
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Instruction, Space, Wait
from waitsim.sim.launch.launching import MAX_WORKGROUP_SIZE
from waitsim.sim.launch.settled import Launch, ShapeOrigin, show_shape
from waitsim.sim.proof.analysis import ProofAttempt, ProofStrategy
from waitsim.sim.proof.explore.lds_slice import may_touch_lds
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.proof.shape_attempts import ShapeAttempts
from waitsim.sim.proof.shape_inputs import ShapeInputs
from waitsim.sim.proof.tiles import proved_tiles
from waitsim.sim.target.counters import WAVE_SIZE

_CU_VGPRS = 4 * 512  # for each lane, in the four SIMDs
_SIZES = (1024, 512, 256, 128, 64)
_TILES = tuple(
    (width, height, 1)
    for width, height in (
        (16, 16), (32, 8), (32, 32), (8, 8), (64, 4), (16, 8), (32, 16), (256, 2), (32, 4), (8, 32), (64, 2),
    )
)  # fmt: skip
_LAST_TILE = (2, 2, 1)  # for a kernel that none of the others fits
_BRICKS = ((8, 8, 4), (4, 4, 4), (8, 8, 8))


class ShapeUse(Enum):
    """What of the shape reaches an LDS address, EXEC or a branch."""

    ID_X = auto()
    SIZE = auto()
    ID_Y_OR_Z = auto()


class Shapes:
    """The proof at the launch's shape, and at others that the kernel allows if that is a guess."""

    def __init__(
        self, cfg: ControlFlowGraph, modes: VectorModes, launch: Launch, waits: Mapping[int, Wait]
    ) -> None:
        self._cfg, self._launch, self._waits = cfg, launch, waits
        self.modes = modes
        self._attempts = ShapeAttempts(cfg, modes, launch, waits)
        self.own = self._attempts.own
        self._inputs = ShapeInputs(cfg, self.own.graph)
        self.is_guessed = launch.workgroup_origin is ShapeOrigin.GUESSED
        self._size = math.prod(launch.workgroup)
        accesses = [access for index in cfg.indices if (access := cfg.instructions[index].access)]
        self.writes_lds = any(a.to_lds or (a.space is Space.LDS and a.writes) for a in accesses) or any(
            cfg.instructions[index].opcode.startswith("flat_")
            for vertex in self.own.graph.vertices
            if vertex.run
            for index, _ in vertex.run.accesses
        )

    @cached_property
    def dependence(self) -> ShapeUse:
        if self._inputs.uses_ids(1):
            return ShapeUse.ID_Y_OR_Z
        return ShapeUse.SIZE if self._inputs.uses_size() else ShapeUse.ID_X

    @cached_property
    def largest(self) -> ProofAttempt | None:
        """The proof whose LDS conflicts include those of every shape. None if there is no such shape."""
        if not self.is_guessed or not (self.writes_lds or any(block.barriers for block in self._cfg.order)):
            return self.own
        if self.dependence is not ShapeUse.ID_X:
            return None
        attempt = self._attempts.at((self._most, 1, 1)) if self._most > self._size else self.own
        # A pair that races only beyond the allocation says nothing of the waits that a size between needs.
        hides_needs = not attempt.fits_lds and attempt.faults and self._most_that_fits > self._size
        return None if attempt.graph.doubts or hides_needs else attempt

    def findings(self, may_race_on_registers: Callable[[], bool]) -> list[Finding]:
        """Those of the launch's shape, with a doubt wherever the guess would decide.

        `may_race_on_registers` says that some path of the control-flow graph uses a load's result too early.
        """
        findings = self.own.findings
        if not self.is_guessed:
            return findings
        if self.tiles:
            return self._attempts.at(self.tiles[0]).findings
        if any(finding.severity is Severity.HAZARD for finding in findings):
            return self._confirmed(findings)
        if any(finding.severity is Severity.DOUBT for finding in findings):
            return findings
        if not (self.writes_lds or may_race_on_registers()):
            return findings
        if self.dependence is ShapeUse.ID_Y_OR_Z:
            return [self._depends_on("the work-item id y or z"), *findings]
        sizes = [self._most_that_fits]
        if self._branches_on_lanes() and not self._is_bounded and may_race_on_registers():
            sizes.append(1)  # it skips the most of the loads that a count may rely on
        for size in sizes:
            if found := self._attempts.at((size, 1, 1)).faults:
                why = f"with a workgroup of {show_shape((size, 1, 1))}, which the kernel allows"
                return [*(_doubted(finding, why) for finding in found), *findings]
        if self.dependence is ShapeUse.SIZE and not self._holds_for_any_size():
            return [self._depends_on("the workgroup's size"), *findings]
        return findings

    def wait_states_elsewhere(self, anywhere: Iterable[Finding], reached: set[int]) -> list[Finding]:
        """Doubts for the nops that are missing in code that only another shape runs."""
        if not self.is_guessed or self.own.graph.doubts or reached.issuperset(self._cfg.indices):
            return []
        missing = [
            finding
            for finding in anywhere
            if finding.severity is Severity.HAZARD and not reached >= _pair(finding)
        ]
        if missing and self.dependence is not ShapeUse.ID_X:
            return [_doubted(finding, "if another shape runs this code") for finding in missing]
        doubts: dict[int, Finding] = {}
        for size in (self._most_that_fits, 1) if missing else ():
            graph = self._attempts.at((size, 1, 1)).graph
            runs = graph.reached()
            why = f"with a workgroup of {show_shape((size, 1, 1))}, which the kernel allows"
            for finding in missing:
                if graph.doubts or runs >= _pair(finding):
                    doubts.setdefault(finding.index, _doubted(finding, why))
        return list(doubts.values())

    def reported(self) -> list[ProofAttempt]:
        """The proofs whose needs decide each wait's loosest count."""
        return [self._attempts.at(shape) for shape in self.tiles] or [self.own]

    def proved(self) -> list[Dim3]:
        """The shapes that the verdict is about: first the launch's, unless it does not fit the kernel."""
        others = (
            shape
            for shape, attempt in self._attempts.made.items()
            if attempt is not self.own and shape[1] == 1 and attempt.is_clean and attempt.fits_lds
        )
        return self.tiles or [self._launch.workgroup, *sorted(others)]

    @cached_property
    def tiles(self) -> list[Dim3]:
        """The two-dimensional shapes that a `safe` is about, if the kernel uses the id y."""
        if not (self.is_guessed and self.writes_lds and self._launch.lds_bytes):
            return []
        if self.own.graph.doubts or self.dependence is not ShapeUse.ID_Y_OR_Z:
            return []
        if self._inputs.uses_ids(2) or self._inputs.uses_size():
            return []
        return proved_tiles(self._attempts, self._most)

    def _confirmed(self, findings: list[Finding]) -> list[Finding]:
        """A hazard stands if each other shape that fits the LDS allocation has it too."""
        if self._is_bounded and self.own.fits_lds and self.dependence is not ShapeUse.ID_Y_OR_Z:
            return findings  # the compiler was told to support this very size
        hazards = {_pair(finding) for finding in findings if finding.severity is Severity.HAZARD}
        absent: dict[frozenset[int | None], Dim3] = {}
        shapes = self._others()
        if self.dependence is ShapeUse.ID_X:
            shapes = [shape for shape in shapes if shape[0] < self._size]
        has_several_waves = self.own.fits_lds
        for shape in shapes:
            if len(absent) == len(hazards):
                break
            if shape in ((WAVE_SIZE, 1, 1), _LAST_TILE) and has_several_waves:
                continue  # no barrier is ever missing in one wave
            if (attempt := self._attempts.at(shape)).fits_lds:
                has_several_waves = True
                there = {
                    _pair(finding) for finding in attempt.findings if finding.severity is not Severity.WARNING
                }
                absent = dict.fromkeys(hazards - there, shape) | absent
        guess = show_shape(self._launch.workgroup)
        return [
            _doubted(finding, f"with the guessed workgroup of {guess}, but not with {show_shape(without)}")
            if finding.severity is Severity.HAZARD and (without := absent.get(_pair(finding)))
            else finding
            for finding in findings
        ]

    @property
    def _is_bounded(self) -> bool:
        return self._cfg.kernel.max_workgroup_size not in (None, MAX_WORKGROUP_SIZE)

    def _branches_on_lanes(self) -> bool:
        lasts = (block.last.opcode for block in self._cfg.order if block.indices)
        return any(opcode.startswith(("s_cbranch_exec", "s_cbranch_vcc")) for opcode in lasts)

    def _holds_for_any_size(self) -> bool:
        """Whether the largest workgroup's lanes are proved with any value where the size is read."""
        kernel = self._cfg.kernel
        abi = dataclasses.replace(kernel.abi, dispatch_register=None)  # so the packet holds anything
        cfg = ControlFlowGraph(dataclasses.replace(kernel, abi=abi), inline_calls=True)
        sizes = {
            arg.offset + k
            for arg in kernel.arguments
            if arg.value_kind.startswith("hidden_group_size")
            for k in range(arg.size_bytes)
        }
        kernarg = {offset: byte for offset, byte in self._launch.kernarg.items() if offset not in sizes}
        launch = dataclasses.replace(self._launch, workgroup=(self._most_that_fits, 1, 1), kernarg=kernarg)
        return ProofStrategy(cfg, self.modes, launch, self._waits).run().is_clean

    def _depends_on(self, cause: str) -> Finding:
        code = self._cfg.instructions
        if self.writes_lds:
            what = "which LDS bytes each wave touches"
            index = min(i for i in self._cfg.indices if may_touch_lds(code[i]) and _may_be_in_lds(code[i]))
        else:
            what = "whether a wave takes a path that uses a load's result too early"
            index = min(i for i in self._cfg.indices if code[i].access and code[i].writes)
        message = (
            f"{what} depends on {cause}, and the workgroup of "
            f"{show_shape(self._launch.workgroup)} is only a guess; give --workgroup"
        )
        return Finding(
            Severity.DOUBT, Problem.GUESSED_SHAPE, index, code[index].line, message, needs_shape=True
        )

    @cached_property
    def _most(self) -> int:
        kernel = self._cfg.kernel
        waves = _CU_VGPRS // 4 // max(-(-kernel.vgprs // 8) * 8, 8) * 4
        return max(min(kernel.max_workgroup_size or MAX_WORKGROUP_SIZE, WAVE_SIZE * waves), self._size)

    @cached_property
    def _most_that_fits(self) -> int:
        """The largest size whose addresses stay in the LDS allocation, or the guess if that is larger."""
        fits, too_many, trial = self._size, self._most + 1, self._most
        while too_many - fits > 1:
            if self._attempts.at((trial, 1, 1)).fits_lds:
                fits = trial
            else:
                too_many = trial
            # Arrays are mostly sized for a power of two, so those and one more settle it soonest.
            likely = (size for power in _SIZES for size in (power, power + 1))
            trial = min((size for size in likely if fits < size < too_many), default=(fits + too_many) // 2)
        return fits

    def _others(self) -> list[Dim3]:
        shapes: Iterable[Dim3] = ((size, 1, 1) for size in dict.fromkeys((self._most, *_SIZES)))
        if self.dependence is ShapeUse.ID_Y_OR_Z:
            shapes = (*_TILES, *(_BRICKS if self._cfg.kernel.abi.workitem_dimensions > 2 else ()), _LAST_TILE)
        return [
            shape for shape in shapes if math.prod(shape) <= self._most and shape != self._launch.workgroup
        ]


def _may_be_in_lds(instruction: Instruction) -> bool:
    return instruction.access is not None and (instruction.access.writes or instruction.access.to_lds)


def _pair(finding: Finding) -> frozenset[int | None]:
    return frozenset((finding.index, finding.other_index))


def _doubted(finding: Finding, why: str) -> Finding:
    message = f"{finding.message} ({why}; give --workgroup)"
    return dataclasses.replace(finding, severity=Severity.DOUBT, message=message, needs_shape=True)
