"""Runs one wave of many workgroups at once, with the workgroup id as a NumPy axis.

Only lane 0 is followed, and only as far as addresses and branches need. That gives where each workgroup's
accesses lie relative to the simulated workgroup's, and how long its path is. A loop with the same trips in
every workgroup is run once and counted from the simulated workgroup's path. If workgroups part at a branch on
EXEC, the last lane is followed too, since a halo switches off only the first few.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Integers
from waitsim.base.sampling import GOLDEN
from waitsim.base.shapes import Dim3
from waitsim.sim.execute.grid_stride import LOGGED_TRIPS, LoggedTrip, equal_trips
from waitsim.sim.execute.grid_values import Numbers, OneLane
from waitsim.sim.execute.path import Path, visits
from waitsim.sim.ir.alu.expr import Assignment
from waitsim.sim.ir.alu.semantics import branch_taken
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.records import Instruction, Kind, Unit
from waitsim.sim.ir.slicing import address_inputs, branch_inputs, slice_for
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.counters import WAVE_SIZE

Mask = NDArray[np.bool_]
_Slices = tuple[dict[int, list[Assignment]], dict[int, list[Assignment]]]  # for branches; for addresses too

_MOST_LEADING = 8192  # workgroups taken in launch order: four rounds of the fullest GPU
_MOST_SPREAD = 1024  # and from all over the rest of a larger grid
_MOST_WAVES = 3  # of a workgroup whose waves run different code
_MOST_STEPS = 20_000  # evaluated instructions, after which every loop is counted instead of run
_LONG_LOOP_TRIPS = 256  # a shorter loop without global accesses may be a division, so it is run
_TRIPS_BEFORE_SKIPPING = 128  # of a loop that the workgroup id ends


@dataclass(frozen=True, eq=False)
class GridWalk:
    """Every array has an element for each of `ids`."""

    ids: NDArray[np.int64]  # flat, x fastest, as they are dispatched
    leading: int  # this many are 0, 1, 2, ...; the others are a sample of the rest
    instructions: NDArray[np.float64]  # on one wave's path
    # By instruction: its first address less the simulated workgroup's, in bytes, and who makes that access.
    offsets: dict[int, NDArray[np.int64]]
    runs: dict[int, Mask]
    accesses_memory: Mask
    accesses: Integers  # the instructions in which its lane has a part: fewer at the ragged edge of a matrix


def walk_grid(cfg: ControlFlowGraph, launch: Launch, paths: Sequence[Path]) -> GridWalk:
    """`paths` are the waves of the workgroup `launch.workgroup_id`. They settle what is not known."""
    assert launch.grid is not None
    (width, height, _), size = launch.grid, math.prod(launch.grid)
    leading = min(size, _MOST_LEADING)
    spread = np.arange(min(size - leading, _MOST_SPREAD)) * GOLDEN % 1 * min(size - leading, 2**53)
    ids = np.concatenate([np.arange(leading), leading + np.sort(spread).astype(np.int64)])
    axes = ids % width, ids // width % height, ids // min(width * height, 2**62)
    # The simulated workgroup comes last.
    coordinates = [
        np.append(axis, own).astype(np.uint32) for axis, own in zip(axes, launch.workgroup_id, strict=True)
    ]
    slices = slice_for(cfg, branch_inputs), slice_for(cfg, _inputs)
    walks: list[_GridWalker] = []
    covered: set[int] = set()
    for wave, path in enumerate(paths):
        counts: Counter[int] = Counter()
        for block, times in visits(path):
            counts[block] += times
        accessing = {block for block in counts if _accesses(cfg, cfg.blocks[block])}
        if not walks or (len(walks) < _MOST_WAVES and not accessing <= covered):
            walks.append(_walked(cfg, slices, launch, wave, coordinates, counts))
            covered |= accessing
    offsets, runs, accesses_memory = {}, {}, np.zeros(len(ids), bool)
    accesses = np.zeros(len(ids), np.int64)
    distances = np.array(axes) - np.array(launch.workgroup_id)[:, None]
    for walk in reversed(walks):
        for index, (addresses, has_run) in walk.addresses.items():
            accesses_memory |= has_run[:-1]
            is_masked = walk.masked[index]
            accesses += (has_run & ~is_masked)[:-1]
            if has_run[-1]:
                low_half = (addresses[:-1] - addresses[-1]).view(np.int32).astype(np.int64)
                offsets[index] = _unwrapped(low_half, distances, (1, width, width * height), leading)
                runs[index] = (has_run if is_masked[-1] else has_run & ~is_masked)[:-1]
    return GridWalk(ids, leading, walks[0].instructions[:-1], offsets, runs, accesses_memory, accesses)


def _walked(
    cfg: ControlFlowGraph,
    slices: _Slices,
    launch: Launch,
    wave: int,
    coordinates: Sequence[Numbers],
    counts: Counter[int],
) -> _GridWalker:
    def of_lane(lane: int) -> _GridWalker:
        walker = _GridWalker(cfg, slices, OneLane(cfg.kernel, launch, wave, coordinates, lane), counts)
        walker.walk()
        return walker

    first = of_lane(0)
    if first.parts_by_exec:
        first.take_longer_paths(of_lane(min(math.prod(launch.workgroup) - wave * WAVE_SIZE, WAVE_SIZE) - 1))
    return first


def _unwrapped(low_half: Integers, distances: Integers, id_steps: Dim3, leading: int) -> Integers:
    """Offsets that grow evenly along each axis of the grid go on doing so beyond 32 bits."""
    strides = np.array([low_half[step] - low_half[0] if step < leading else 0 for step in id_steps])
    even = strides.astype(np.int32) @ (distances - distances[:, :1]) + low_half[0]
    if ((even - low_half)[:leading] % 2**32).any():
        return low_half
    own = strides.astype(np.int32) @ distances[:, 0] - low_half[0]  # the whole 4 GiBs that workgroup 0 is off
    unwrapped: Integers = even + (own + 2**31) // 2**32 * 2**32
    return np.concatenate([unwrapped[:leading], low_half[leading:]])


def _accesses(cfg: ControlFlowGraph, block: Block) -> list[int]:
    return [index for index in block.indices if cfg.instructions[index].unit is Unit.VMEM]


def _inputs(instruction: Instruction) -> Iterable[int]:
    return address_inputs(instruction) if instruction.unit is Unit.VMEM else branch_inputs(instruction)


class _GridWalker:
    """Workgroups that part at a branch wait for each other where their paths meet, as a wave's lanes do."""

    def __init__(
        self, cfg: ControlFlowGraph, slices: _Slices, lanes: OneLane, simulated: Counter[int]
    ) -> None:
        self._cfg, self._lanes, self._simulated = cfg, lanes, simulated
        self._for_branches, self._for_all = slices
        self.instructions = np.zeros(lanes.workgroups)
        self.addresses: dict[int, tuple[Numbers, Mask]] = {}
        self.masked: dict[int, Mask] = defaultdict(lambda: np.zeros(lanes.workgroups, bool))
        self.parts_by_exec = False
        self._visited: dict[int, Mask] = {}
        self._at_entry: dict[int, NDArray[np.float64]] = {}  # `instructions`, by loop header
        self._exit_differs: set[int] = set()  # headers of loops that the workgroup id can end
        self._exit_unknown: set[int] = set()
        self._accessing = {
            header for header, body in cfg.loops.items() if any(_accesses(cfg, cfg.blocks[b]) for b in body)
        }
        self._pending: dict[tuple[Block, bool], Mask] = {}  # by block, and whether a back edge leads to it
        self._steps = 0
        self._trips_run: Counter[int] = Counter()  # by header
        self._logged_loop: int | None = None
        self._log: list[LoggedTrip] = []

    def walk(self) -> None:
        self._pending[self._cfg.entry, False] = np.ones(self._lanes.workgroups, bool)
        while self._pending and self._steps < 4 * _MOST_STEPS:
            block, is_back_edge = place = min(self._pending, key=self._rank)
            active = self._pending.pop(place)
            self._lanes.select(active, is_alone=not self._pending)
            if is_back_edge and self._is_counted(block):
                self._leave(block, active)
                continue
            if self._logged_loop not in block.loops or (block.id == self._logged_loop and not is_back_edge):
                self._logged_loop = self._lanes.comparisons = None
            if is_back_edge and block.id in self._exit_differs:
                self._skip_equal_trips(block.id, active)
            if block.latches and not is_back_edge:
                self._at_entry[block.id] = self.instructions.copy()
            self._run(block, active)
            for successor, going in self._successors(block, active):
                self._go(block, successor, going)

    def take_longer_paths(self, other: _GridWalker) -> None:
        """From another lane's walk, if the two agree on the simulated workgroup."""
        is_longer = other.instructions > self.instructions
        if other.instructions[-1] != self.instructions[-1]:
            return
        self.instructions = np.maximum(self.instructions, other.instructions)
        for index in self.addresses.keys() & other.addresses.keys():
            (own, has_run), (theirs, they_ran) = self.addresses[index], other.addresses[index]
            is_taken = is_longer & they_ran & ~has_run & has_run[-1] & they_ran[-1]
            moved = theirs - theirs[-1:] + own[-1:]
            self.addresses[index] = np.where(is_taken, moved, own), has_run | is_taken
            self.masked[index] |= is_taken & other.masked[index]

    def _rank(self, place: tuple[Block, bool]) -> tuple[float, ...]:
        """A trip ends before the next begins, and a loop before the code after it."""
        block, is_back_edge = place
        headers = (self._cfg.blocks[header].order for header in block.loops)
        return *headers, math.inf if is_back_edge else block.order

    def _go(self, block: Block, successor: Block, going: Mask) -> None:
        if going.any():
            place = successor, block in successor.latches
            self._pending[place] = self._pending[place] | going if place in self._pending else going

    def _skip_equal_trips(self, header: int, active: Mask) -> None:
        """At the end of a trip. Each workgroup skips as many as it can, so they all end together."""
        lanes = self._lanes
        self._trips_run[header] += 1
        if self._trips_run[header] < _TRIPS_BEFORE_SKIPPING:
            return
        if self._logged_loop != header or lanes.comparisons is None:
            self._logged_loop, self._log, lanes.comparisons = header, [], []
            return
        self._log.append(LoggedTrip(lanes.snapshot(), lanes.comparisons, self.instructions.copy()))
        lanes.comparisons = []
        if len(self._log) == LOGGED_TRIPS:
            skipped, earlier = equal_trips(self._log) * active, self._log[-2]
            lanes.advance(earlier.registers, skipped.astype(np.uint32))
            self.instructions += (self.instructions - earlier.instructions) * skipped
            self._logged_loop = lanes.comparisons = None
            if not skipped.any():
                self._trips_run[header] = 0

    def _is_counted(self, header: Block) -> bool:
        if self._steps > _MOST_STEPS or header.id in self._exit_unknown:
            return True
        is_long = header.id in self._accessing or self._trips(header) > _LONG_LOOP_TRIPS
        return is_long and header.id not in self._exit_differs

    def _trips(self, header: Block) -> float:
        entries = sum(self._simulated[b.id] for b in header.predecessors if header.id not in b.loops)
        return max(self._simulated[header.id] / max(entries, 1), 1)

    def _leave(self, header: Block, active: Mask) -> None:
        if header.id not in self._exit_differs or header.id in self._exit_unknown:
            trip = self.instructions - self._at_entry.get(header.id, self.instructions)
            self.instructions += active * trip * (self._trips(header) - 1)
        exits = [(b, to) for b in self._cfg.body(header) for to in b.successors if header.id not in to.loops]
        if exits:
            self._go(*max(exits, key=lambda edge: (self._simulated[edge[1].id] > 0, -edge[1].order)), active)

    def _run(self, block: Block, active: Mask) -> None:
        visited = self._visited.get(block.id)
        first_time = active if visited is None else active & ~visited
        self._visited[block.id] = active if visited is None else active | visited
        wants_addresses = first_time.any() or self._accessing.isdisjoint(block.loops)
        sliced = self._for_all if wants_addresses else self._for_branches
        self._steps += 1
        for index in block.indices:
            instruction = self._cfg.instructions[index]
            if wants_addresses and instruction.unit is Unit.VMEM:
                self._record(index, self._lanes.address(instruction), first_time)
                self.masked[index] |= first_time & self._lanes.is_masked(instruction)
            if index in sliced:
                self._lanes.run(instruction, sliced[index])
                self._steps += 1
        self.instructions += active * len(block.indices)

    def _record(self, index: int, address: Numbers, first_time: Mask) -> None:
        earlier, has_run = self.addresses.get(index, (address, first_time))
        self.addresses[index] = np.where(first_time, address, earlier), has_run | first_time

    def _successors(self, block: Block, active: Mask) -> list[tuple[Block, Mask]]:
        if block.last.kind is not Kind.BRANCH or len(block.successors) < 2:
            return [(successor, active) for successor in block.successors[:1]]
        onward, target = block.successors
        condition, is_known = self._lanes.evaluate(branch_taken(block.last))
        taken = condition != 0
        if "exec" in block.last.opcode and active[-1] and (len(taken) == 1 or self._misled(block, taken)):
            is_known = False  # lane 0 does not speak for the others
        left = [header for header in block.loops if (header in onward.loops) != (header in target.loops)]
        if is_known:
            self._exit_differs.update(left if len(taken) > 1 else ())
            self.parts_by_exec |= "exec" in block.last.opcode and 0 < (active & taken).sum() < active.sum()
            return [(onward, active & ~taken), (target, active & taken)]
        self._exit_unknown.update(left)

        def preference(way: Block) -> tuple[int, ...]:
            return len(set(way.loops) & set(left)), self._simulated[way.id] > 0, -way.order

        return [(max(block.successors, key=preference), active)]

    def _misled(self, block: Block, taken: Mask) -> bool:
        """Whether lane 0 of the simulated workgroup would skip code that its wave runs."""
        chosen, other = block.successors[:: -1 if taken[-1] else 1]
        return other.order < chosen.order and not other.latches and self._simulated[other.id] > 0
