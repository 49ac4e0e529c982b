"""What can be said when the workgroup's shape is only a guess.

Most kernels use the work-item id x alone and never read their size. A smaller workgroup then runs a subset of
the lanes of a larger one, so the largest stands for all. That holds too for a kernel that reads its size, if
it is proved for any value of that. The others behave differently at each shape.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Container, Iterable, Mapping
from enum import Enum, auto
from functools import cached_property, reduce
from operator import or_

from waitsim.base.shapes import Dim3
from waitsim.sim.ir.alu.expr import MASK32, Expr, Op
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.records import EXEC, M0, V0, Instruction, Kernel, Space, Wait
from waitsim.sim.ir.slicing import branch_inputs, under_full_exec
from waitsim.sim.launch.kernarg import hidden_bytes
from waitsim.sim.launch.launching import MAX_WORKGROUP_SIZE
from waitsim.sim.launch.settled import Launch, ShapeOrigin, show_shape
from waitsim.sim.proof.analysis import ProofAttempt, ProofStrategy
from waitsim.sim.proof.explore.footprints import LdsFootprint
from waitsim.sim.proof.explore.lds_slice import LdsSlice, may_touch_lds
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.ordering.address_bases import Base, Segment, address_bases
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.target.counters import WAVE_SIZE

_ID_BITS = 10  # of each work-item id in v0
_CU_VGPRS = 4 * 512  # for each lane, in the four SIMDs
_SIZES = (1024, 512, 256, 128, 64)
_TILES = ((16, 16, 1), (32, 8, 1), (32, 32, 1), (8, 8, 1), (64, 4, 1), (16, 8, 1), (32, 16, 1), (256, 2, 1))
_BRICKS = ((8, 8, 4), (4, 4, 4), (8, 8, 8))
_TILE_STEPS = 120_000  # for the explorations at all widths
_DIVISOR_STEPS = 200_000  # the widths that divide the launch bound may take more, since `safe` needs them
_Taint = dict[int, int]  # by register, the bits that may depend on the source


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
        self.own = ProofStrategy(cfg, modes, launch, waits).run()
        self._attempts = {launch.workgroup: self.own}
        self._misfits: dict[Dim3, ProofAttempt] = {}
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
        if self._uses_ids(1):
            return ShapeUse.ID_Y_OR_Z
        return ShapeUse.SIZE if self._uses_size() else ShapeUse.ID_X

    @cached_property
    def largest(self) -> ProofAttempt | None:
        """The proof whose LDS conflicts include those of every shape. None if there is no such shape."""
        if not self.is_guessed or not (self.writes_lds or any(block.barriers for block in self._cfg.order)):
            return self.own
        if self.dependence is not ShapeUse.ID_X:
            return None
        attempt = self._at((self._most, 1, 1)) if self._most > self._size else self.own
        # A pair that races only beyond the allocation says nothing of the waits that a size between needs.
        hides_needs = not _is_viable(attempt) and _faults(attempt) and self._most_that_fits > self._size
        return None if attempt.graph.doubts or hides_needs else attempt

    def findings(self, may_race_on_registers: Callable[[], bool]) -> list[Finding]:
        """Those of the launch's shape, with a doubt wherever the guess would decide.

        `may_race_on_registers` says that some path of the control-flow graph uses a load's result too early.
        """
        findings = self.own.findings
        if not self.is_guessed:
            return findings
        if self.tiles:
            return self._at(self.tiles[0]).findings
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
            if found := _faults(self._at((size, 1, 1))):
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
            graph = self._at((size, 1, 1)).graph
            runs = {index for vertex in graph.vertices if vertex.run for index in vertex.run.block.indices}
            why = f"with a workgroup of {show_shape((size, 1, 1))}, which the kernel allows"
            for finding in missing:
                if graph.doubts or runs >= _pair(finding):
                    doubts.setdefault(finding.index, _doubted(finding, why))
        return list(doubts.values())

    def reported(self) -> list[ProofAttempt]:
        """The proofs whose needs decide each wait's loosest count."""
        return [self._at(shape) for shape in self.tiles] or [self.own]

    def proved(self) -> list[Dim3]:
        """The shapes that the verdict is about: first the launch's, unless it does not fit the kernel."""
        others = (
            shape
            for shape, attempt in self._attempts.items()
            if attempt is not self.own and shape[1] == 1 and attempt.is_clean and _is_viable(attempt)
        )
        return self.tiles or [self._launch.workgroup, *sorted(others)]

    @cached_property
    def tiles(self) -> list[Dim3]:
        """Of a kernel that uses the id y, the tallest shape that fits at each width.

        A lower one runs a subset of its lanes. The widths are the launch bound's divisors, then the others
        while the steps last. The squarest shape is first. Empty unless all but the misfits are proved.
        """
        if not (self.is_guessed and self.writes_lds and self._launch.lds_bytes):
            return []
        if self.own.graph.doubts or self.dependence is not ShapeUse.ID_Y_OR_Z:
            return []
        if self._uses_ids(2) or self._uses_size():
            return []
        if not self._is_bounded:
            return self._largest_square()
        heights: dict[int, int] = {}  # by width
        for width in sorted(range(1, self._most + 1), key=lambda width: self._most % width > 0):
            is_required = self._most % width == 0
            if not is_required and not self._is_tiled(heights):
                return []
            height = self._tallest(width, heights, _DIVISOR_STEPS if is_required else _TILE_STEPS)
            if height is None and not is_required:
                break
            if height is None:
                return []
            if height and not (
                self._tile((width, height, 1)).is_clean or (width, height, 1) in self._misfits
            ):
                return []
            heights[width] = height
        tiles = [(width, height, 1) for width, height in heights.items() if height]
        tiles = [shape for shape in tiles if shape not in self._misfits]
        return (
            sorted(tiles, key=lambda shape: (-math.prod(shape), max(shape)))
            if self._is_tiled(heights)
            else []
        )

    def _is_tiled(self, heights: Mapping[int, int]) -> bool:
        """Whether a tile of the largest size is proved. If there are misfits, it must write all it reads."""
        full = [(*tile, 1) for tile in heights.items() if min(tile) > 1 and math.prod(tile) == self._most]
        proved = [self._at(shape) for shape in full if shape not in self._misfits]
        return any(not self._misfits or _reads_only_written(attempt) for attempt in proved)

    def _tallest(self, width: int, heights: Mapping[int, int], most_steps: int) -> int | None:
        """The most rows that fit the LDS; 0 if none, or if it is one and a wider row covers it.

        What fits at one width fits at a smaller one, so `heights` bound it. None if the steps run out.
        """
        wider = max((height for other, height in heights.items() if other > width), default=0)
        most = min([self._most // width, *(height for other, height in heights.items() if other < width)])
        if most == wider == 1:
            return 0
        fits, too_many, trial = 0, most + 1, most
        while too_many - fits > 1:
            if sum(attempt.graph.steps for attempt in (self._attempts | self._misfits).values()) > most_steps:
                return None
            fits, too_many = (trial, too_many) if _is_viable(self._tile((width, trial, 1))) else (fits, trial)
            trial = wider if fits < wider < too_many else (fits + too_many) // 2
        return fits

    def _largest_square(self) -> list[Dim3]:
        """Without a launch bound: 32x32, if it is proved and smaller shapes read what they never write."""
        side = math.isqrt(MAX_WORKGROUP_SIZE)
        if self._most < MAX_WORKGROUP_SIZE:
            return []
        square = self._at((side, side, 1))
        if not (square.is_clean and _reads_only_written(square)):
            return []
        smaller = (
            (side - 1, side, 1),
            (side, side - 1, 1),
            (side - 1, side - 1, 1),
            (side // 2, side // 2, 1),
        )
        is_needed = all(_reads_unwritten(self._tile(shape)) for shape in smaller)
        return [(side, side, 1)] if is_needed else []

    def _uses_ids(self, first_axis: int) -> bool:
        """Whether the work-item ids from this axis on can reach an LDS address, EXEC or a branch."""
        dimensions = self._cfg.kernel.abi.workitem_dimensions
        ids = {V0: (1 << _ID_BITS * dimensions) - (1 << _ID_BITS * first_axis)}
        return dimensions > first_axis and _matters(
            self._cfg, self._slice, self.own.graph.lds_accesses(), ids, {}
        )

    def _uses_size(self) -> bool:
        loads, in_lds = _size_loads(self._cfg), self.own.graph.lds_accesses()
        return bool(loads) and _matters(self._cfg, self._slice, in_lds, loads.get(-1, {}), loads)

    @cached_property
    def _slice(self) -> LdsSlice:
        return LdsSlice(self._cfg, {})

    def _confirmed(self, findings: list[Finding]) -> list[Finding]:
        """A hazard stands if each other shape that fits the LDS allocation has it too."""
        if self._is_bounded and _is_viable(self.own) and self.dependence is not ShapeUse.ID_Y_OR_Z:
            return findings  # the compiler was told to support this very size
        hazards = {_pair(finding) for finding in findings if finding.severity is Severity.HAZARD}
        absent: dict[frozenset[int | None], Dim3] = {}
        shapes = self._others()
        if self.dependence is ShapeUse.ID_X:
            shapes = [shape for shape in shapes if shape[0] < self._size]
        has_several_waves = _is_viable(self.own)
        for shape in shapes:
            if len(absent) == len(hazards):
                break
            if shape == (WAVE_SIZE, 1, 1) and has_several_waves:
                continue  # no barrier is ever missing in one wave
            if _is_viable(attempt := self._at(shape)):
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
            if _is_viable(self._at((trial, 1, 1))):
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
            shapes = (*_TILES, *(_BRICKS if self._cfg.kernel.abi.workitem_dimensions > 2 else ()))
        return [
            shape for shape in shapes if math.prod(shape) <= self._most and shape != self._launch.workgroup
        ]

    def _at(self, shape: Dim3) -> ProofAttempt:
        if shape not in self._attempts:
            self._attempts[shape] = self._strategy(shape).run(self.own)
        return self._attempts[shape]

    def _tile(self, shape: Dim3) -> ProofAttempt:
        """As `_at`, but it gives up on a misfit."""
        attempt = self._attempts.get(shape) or self._misfits.get(shape)
        attempt = attempt or self._strategy(shape).run(self.own, _is_misfit)
        (self._misfits if _is_misfit(attempt) else self._attempts)[shape] = attempt
        return attempt

    def _strategy(self, shape: Dim3) -> ProofStrategy:
        launch = self._launch
        kernarg = {**launch.kernarg, **hidden_bytes(self._cfg.kernel, shape, launch.grid, launch.lds_bytes)}
        other = dataclasses.replace(launch, workgroup=shape, kernarg=kernarg)
        return ProofStrategy(self._cfg, self.modes, other, self._waits, must_fit=shape[1] > 1)


def _is_viable(attempt: ProofAttempt) -> bool:
    """A shape whose addresses leave the LDS allocation is not one that the kernel was written for."""
    return all(finding.kind is not Problem.OUT_OF_RANGE for finding in _faults(attempt))


def _is_misfit(attempt: ProofAttempt) -> bool:
    """Whether a shape that is not proved, though its addresses fit, is not one that the kernel is for."""
    return not attempt.is_clean and _is_viable(attempt) and _reads_unwritten(attempt)


def _reads_unwritten(attempt: ProofAttempt) -> bool:
    """Whether the first wave reads LDS bytes that no wave ever writes. With fewer rows it does so too."""
    reads, writes = _reads_and_writes(attempt)
    written = reduce(or_, (footprint.union for footprint in writes), 0)
    is_whole = attempt.graph.complete and not attempt.graph.doubts
    known = (read for read in reads if read.exact or read.has_one_address)
    return is_whole and any(read.by_wave[0] & ~written for read in known)


def _reads_only_written(attempt: ProofAttempt) -> bool:
    reads, writes = _reads_and_writes(attempt)
    written = reduce(or_, (footprint.union for footprint in writes), 0)
    return not any(read.union & ~written for read in reads)


def _reads_and_writes(attempt: ProofAttempt) -> tuple[list[LdsFootprint], list[LdsFootprint]]:
    accesses, writers = attempt.graph.footprints(), attempt.finder.writers
    return [f for i, f in accesses if i not in writers], [f for i, f in accesses if i in writers]


def _faults(attempt: ProofAttempt) -> list[Finding]:
    return [finding for finding in attempt.findings if finding.severity is not Severity.WARNING]


def _may_be_in_lds(instruction: Instruction) -> bool:
    return instruction.access is not None and (instruction.access.writes or instruction.access.to_lds)


def _pair(finding: Finding) -> frozenset[int | None]:
    return frozenset((finding.index, finding.other_index))


def _doubted(finding: Finding, why: str) -> Finding:
    message = f"{finding.message} ({why}; give --workgroup)"
    return dataclasses.replace(finding, severity=Severity.DOUBT, message=message, needs_shape=True)


def _size_loads(cfg: ControlFlowGraph) -> dict[int, _Taint]:
    """By instruction, the registers that it may load the size into; under -1, the preloaded ones."""
    kernel = cfg.kernel
    if kernel.abi.dispatch_register is None and not _size_offsets(kernel):
        return {}
    abi, offsets, found = kernel.abi, _size_offsets(kernel), {}
    preloaded = {
        abi.preload_register + k: abi.preload_offset_bytes + 4 * k for k in range(abi.preload_dwords)
    }
    found[-1] = {register: MASK32 for register, offset in preloaded.items() if offset // 4 in offsets}
    for index, base in address_bases(cfg).items():
        writes = enumerate(cfg.instructions[index].writes)
        found[index] = {register: MASK32 for k, register in writes if _may_hold_size(base, k, offsets)}
    return {index: registers for index, registers in found.items() if registers}


def _size_offsets(kernel: Kernel) -> set[int]:
    """In dwords."""
    return {arg.offset // 4 for arg in kernel.arguments if arg.value_kind.startswith("hidden_group_size")}


def _may_hold_size(base: Base, dword: int, offsets: set[int]) -> bool:
    if base.segment is Segment.KERNARG:
        return bool(offsets) and (base.offset is None or base.offset // 4 + dword in offsets)
    return base.segment is Segment.DISPATCH


def _matters(
    cfg: ControlFlowGraph,
    sliced: LdsSlice,
    in_lds: Container[int],
    at_entry: _Taint,
    loaded: Mapping[int, _Taint],
) -> bool:
    """Whether these bits can reach an LDS address, EXEC or a branch. Flat accesses count if `in_lds`."""
    full_exec, reached = under_full_exec(cfg), set[Block]()

    def transfer(block: Block, on_entry: _Taint) -> _Taint:
        taint = {register: bits for register, bits in on_entry.items() if sliced.live[block] >> register & 1}
        for step in sliced.steps[block]:
            instruction, access = step.instruction, step.instruction.access
            if step.touches_lds and access is not None:
                address = (M0,) if access.to_lds or not access.address else access.address.registers
                is_in_lds = access.space is not Space.FLAT or step.index in in_lds
                if is_in_lds and not taint.keys().isdisjoint(address):
                    reached.add(block)
            unmodelled = MASK32 * (not taint.keys().isdisjoint(instruction.reads))
            results = {part.register: _bits(part.value, taint, unmodelled, {}) for part in step.assignments}
            for register, bits in results.items():
                bits |= loaded.get(step.index, {}).get(register, 0)
                is_partial = register >= V0 and step.index not in full_exec
                before = taint.pop(register, 0)
                if bits := bits | before * is_partial:
                    taint[register] = bits
            if EXEC in taint or EXEC + 1 in taint:
                reached.add(block)
        if block.indices and not taint.keys().isdisjoint(branch_inputs(block.last)):
            reached.add(block)
        return taint

    def join(old: _Taint, new: _Taint) -> _Taint:
        return old | {register: bits | old.get(register, 0) for register, bits in new.items()}

    solve({cfg.entry: at_entry}, transfer, lambda block: block.successors, join, lambda block: block.order)
    return bool(reached)


def _bits(value: Expr, taint: _Taint, unmodelled: int, known: dict[int, int]) -> int:
    """The bits of a value that may depend on tainted ones."""
    if value.op is Op.REGISTER:
        return taint.get(value.number, 0)
    if not value.args:
        return unmodelled if value.op is Op.UNKNOWN else 0
    if id(value) not in known:
        known[id(value)] = _combined(value, [_bits(part, taint, unmodelled, known) for part in value.args])
    return known[id(value)]


def _combined(value: Expr, parts: list[int]) -> int:
    if not any(parts):
        return 0
    constants = [part.number for part in value.args if part.op is Op.CONSTANT]
    union = parts[0] | parts[-1]
    if value.op in (Op.AND, Op.OR, Op.XOR):
        return union & constants[0] if value.op is Op.AND and constants else union
    if value.op in (Op.SHL, Op.SHR) and value.args[1].op is Op.CONSTANT:
        count = value.args[1].number % 32
        return parts[0] << count & MASK32 if value.op is Op.SHL else parts[0] >> count
    if value.op is Op.SAR and value.args[1].op is Op.CONSTANT and not parts[0] >> 31:
        return parts[0] >> value.args[1].number % 32
    if value.op in (Op.ADD, Op.SUB, Op.MUL) or (value.op is Op.SHL and not parts[1]):
        return -(union & -union) & MASK32  # carries go up only
    if value.op in (Op.FIRST_LANE, Op.READ_LANE) and not any(parts[1:]):
        return parts[0]
    return parts[1] | parts[2] if value.op is Op.SELECT and not parts[0] else MASK32
