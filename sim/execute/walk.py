"""Follows each wave through the kernel, deciding branches from what is known and assuming the rest."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from waitsim.base import limits
from waitsim.base.errors import DeadlockError, WaitsimError
from waitsim.sim.execute import values
from waitsim.sim.execute.loop_trips import share_trips
from waitsim.sim.execute.path import OpenLoop, Path, PathBuilder, Trips, barriers_on, length
from waitsim.sim.execute.steps import Step, argument_offsets, start_registers, step_for
from waitsim.sim.execute.stride import TripLog
from waitsim.sim.ir.alu.semantics import branch_taken
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.records import Kind
from waitsim.sim.ir.slicing import branch_inputs, slice_for
from waitsim.sim.launch.settled import Launch

_LOGGED_TRIPS = 3
_SURVEY_TRIPS = 2
_MAX_CALL_DEPTH = 64
_LOOP_WEIGHT = 16  # how much more a block counts as work for each loop around it
_FLAG_ATTEMPTS = 2**8  # every combination of eight assumed branches
# An evaluated trip takes about as long as simulating this many instructions, however short it is.
_LEAST_TRIP_INSTRUCTIONS = 256


@dataclass
class Assumptions:
    """What the paths rest on, by instruction index."""

    loops: dict[int, int] = field(default_factory=dict)  # the trips of each loop of unknown bound, by header
    # The offsets of the arguments that each one's exits test.
    bounds: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    branches: dict[int, bool] = field(default_factory=dict)  # whether the branch was taken
    unresolved: set[int] = field(default_factory=set)  # calls skipped, and jumps taken as the end


class _EndlessLoop(Exception):
    def __init__(self, loop: OpenLoop, before: Path) -> None:
        self.loop, self.before = loop, before


@dataclass
class _LoopState:
    is_counted: bool = False  # a comparison of known values decides an exit
    is_invariant: bool = False  # those comparisons turned out never to change
    next_logged_trip: int = 2  # the trip from which to log again


def find_paths(cfg: ControlFlowGraph, launch: Launch) -> tuple[list[Path], Assumptions]:
    """The path of each wave of a workgroup."""
    finder = _PathFinder(cfg, launch)
    if len(cfg.loops) > 1 and launch.trips > _SURVEY_TRIPS:
        # A short walk first shows which loops have an unknown bound.
        finder.start_over(dict.fromkeys(cfg.loops, _SURVEY_TRIPS))
        paths = _walk_waves(cfg, finder, launch.waves)
        if not finder.assumed.loops:
            return paths, finder.assumed
        bounds = {header: finder.assumed.bounds[header] for header in finder.assumed.loops}
        finder.start_over(share_trips(cfg, bounds, launch.trips))
    return _walk_waves(cfg, finder, launch.waves), finder.assumed


def _walk_waves(cfg: ControlFlowGraph, finder: _PathFinder, waves: int) -> list[Path]:
    paths, endless = {}, {}
    for wave in range(waves):
        try:
            paths[wave] = finder.walk(wave)
        except _EndlessLoop as error:
            endless[wave] = error
    if endless:
        raise _endless_error(cfg, paths, endless)
    return list(paths.values())


def _endless_error(
    cfg: ControlFlowGraph, paths: dict[int, Path], endless: dict[int, _EndlessLoop]
) -> WaitsimError:
    wave, error = next(iter(endless.items()))
    path, line = cfg.kernel.path, cfg.kernel.instructions[error.loop.header].line
    passed = barriers_on(cfg, error.before)
    blocked = [str(other) for other, finished in paths.items() if barriers_on(cfg, finished) > passed]
    if blocked and not barriers_on(cfg, error.loop.done[-1].body):
        cause = f"deadlock: wave {wave} never leaves this loop, and a barrier holds wave {', '.join(blocked)}"
        return DeadlockError(cause, path, line)
    return limits.exceeded("max_instructions", path, line, f"wave {wave} seems never to leave this loop")


def _work_of(block: Block) -> int:
    return len(block.indices) * int(_LOOP_WEIGHT ** len(block.loops))


class _PathFinder:
    def __init__(self, cfg: ControlFlowGraph, launch: Launch) -> None:
        self._cfg, self._launch = cfg, launch
        self.start_over({})
        self._log = TripLog()
        self._logged_loop: OpenLoop | None = None
        self._states: dict[int, _LoopState] = {}
        rules, code = self._log.rules(), cfg.kernel.instructions
        sliced = slice_for(cfg, branch_inputs)
        self._steps: dict[int, list[Step]] = {
            start: [step_for(code[i], sliced[i], launch, rules) for i in range(start, b.stop) if i in sliced]
            for start, b in cfg.blocks.items()
        }
        self._conditions = {
            start: values.evaluator(branch_taken(block.last), rules)
            for start, block in cfg.blocks.items()
            if block.last.kind is Kind.BRANCH
        }
        self._most_work: dict[Block, int] = {}  # on any path from a block to the end
        for block in reversed(cfg.order):
            onward = (self._most_work[after] for after in block.successors if after.order > block.order)
            self._most_work[block] = max(onward, default=0) + _work_of(block)

    def start_over(self, trips: Mapping[int, int]) -> None:
        """`trips` is for loops of unknown bound, by header. Others of those get the launch's."""
        self.assumed = Assumptions()
        self._trips = dict.fromkeys(self._cfg.loops, self._launch.trips) | dict(trips)

    def walk(self, wave: int) -> Path:
        cfg = self._cfg
        registers = start_registers(cfg.kernel, self._launch, wave)
        builder = PathBuilder(cfg)
        budget = limits.current().max_instructions // self._launch.waves
        start: int | None = cfg.kernel.entry
        while start is not None and start in cfg.blocks:
            block, continuation = cfg.blocks[start], builder.returns[-1] if builder.returns else None
            builder.enter(start)
            budget -= block.stop - start
            if start in cfg.loops:
                skipped = self._at_header(builder.open[-1], registers, budget)
                budget -= skipped + max(_LEAST_TRIP_INSTRUCTIONS - cfg.size(cfg.loops[start]), 0)
                if budget < 0 and builder.open[-1].done:
                    raise _EndlessLoop(builder.open[-1], builder.finish())
            if len(builder.returns) > _MAX_CALL_DEPTH:
                cause = f"calls nest more than {_MAX_CALL_DEPTH} deep; waitsim cannot follow recursion"
                raise WaitsimError(cause, cfg.kernel.path, block.last.line)
            for step in self._steps[start]:
                step(registers)
            start = self._successor(block, registers, builder, continuation)
        return builder.finish()

    def _successor(
        self, block: Block, registers: values.Registers, builder: PathBuilder, continuation: int | None
    ) -> int | None:
        kind, target = block.last.kind, block.last.target
        if kind in (Kind.END, Kind.RETURN):
            return continuation if kind is Kind.RETURN else None
        if kind not in (Kind.JUMP, Kind.CALL, Kind.BRANCH):
            return block.stop
        if target is None:
            self.assumed.unresolved.add(block.stop - 1)
            return None if kind is Kind.JUMP else block.stop
        if kind is not Kind.BRANCH:
            return target
        taken, _, unknown, origins = self._conditions[block.start](registers)
        loop = builder.open[-1] if builder.open and builder.open[-1].header in block.loops else None
        body = self._cfg.loops[loop.header] if loop else set()
        staying = [way for way in (block.stop, target) if way in body]
        if not unknown:
            if loop and len(staying) == 1 and self._tests_a_comparison(block):
                state = self._states[loop.header]
                state.is_counted = not state.is_invariant
            return target if taken else block.stop
        if loop and len(staying) == 1:
            if not self._takes_exit(loop, block):
                return staying[0]
            self.assumed.bounds[loop.header] |= argument_offsets(origins)
            return block.stop + target - staying[0]
        return self._assume(block, target, loop, registers)

    def _tests_a_comparison(self, block: Block) -> bool:
        """As opposed to EXEC, or to a flag that an earlier branch chose."""
        tested = set(branch_inputs(block.last))
        writers = [
            instruction
            for instruction in self._cfg.instructions[block.start : block.stop]
            if tested & set(instruction.writes)
        ]
        return "exec" not in block.last.opcode and (not writers or writers[-1].opcode[-3:] != "b64")

    def _takes_exit(self, loop: OpenLoop, block: Block) -> bool:
        """Whether to take an exit whose condition is unknown."""
        if self._states[loop.header].is_counted:  # this is an early `break`
            self.assumed.branches[block.stop - 1] = block.stop not in self._cfg.loops[loop.header]
            return False
        body, blocks = self._cfg.loops[loop.header], self._cfg.blocks
        behind = self._cfg.size(member for member in body if blocks[member].order <= block.order)
        if loop.trips + (2 * behind >= self._cfg.size(body)) < self._trips[loop.header]:
            return False
        self.assumed.branches.pop(block.stop - 1, None)
        self.assumed.loops[loop.header] = self._trips[loop.header]
        return True

    def _work_ahead(self, block: Block, start: int, registers: values.Registers) -> int:
        """The work on the way from `block` to `start`. Compilers merge paths and split them again on a flag,
        so the branches that this path decides are followed."""
        blocks, registers, work = self._cfg.blocks, registers.copy(), 0
        while start in blocks and blocks[start].order > block.order:
            block = blocks[start]
            for step in self._steps[start]:
                step(registers)
            taken, _, unknown, _ = self._conditions.get(start, lambda _: values.known(0))(registers)
            if unknown or start in self._cfg.loops or not block.successors:
                return work + self._most_work.get(block, 0)
            work += _work_of(block)
            start = block.successors[-1 if taken else 0].start
        return work

    def _assume(self, block: Block, target: int, loop: OpenLoop | None, registers: values.Registers) -> int:
        """Decides a branch whose condition is unknown: it takes the path that does more work."""
        index = block.stop - 1
        if index not in self.assumed.branches:
            falling, jumping = (self._work_ahead(block, way, registers) for way in (block.stop, target))
            self.assumed.branches[index] = jumping > falling
        taken = self.assumed.branches[index]
        if loop and not self._states[loop.header].is_counted and loop.trips + 1 >= self._trips[loop.header]:
            # The loop may end through a flag that one of its branches sets, so try the other ways in turn.
            attempt = loop.trips + 2 - self._trips[loop.header]
            body = sorted(self._cfg.loops[loop.header], reverse=True)
            tests = [member for member in body if self._cfg.blocks[member].stop - 1 in self.assumed.branches]
            if attempt < _FLAG_ATTEMPTS and attempt >> tests.index(block.start) % 8 & 1:
                self.assumed.loops[loop.header] = self._trips[loop.header]
                return block.stop if taken else target
        return target if taken else block.stop

    def _at_header(self, loop: OpenLoop, registers: values.Registers, budget: int) -> int:
        """Logs trips, and skips those that must take the same path. Returns the instructions skipped."""
        if not loop.trips:
            self._states[loop.header] = _LoopState()
            return 0
        state = self._states[loop.header]
        if loop is not self._logged_loop:
            # An inner loop takes the log from an outer one, since skipping trips leaves gaps in it.
            if loop.trips >= state.next_logged_trip:
                self._logged_loop = loop
                self._log.start()
            return 0
        self._log.end_trip(registers)
        if len(self._log.trips) < _LOGGED_TRIPS:
            return 0
        self._log.stop()
        self._logged_loop = None
        last: Trips = loop.done[-1]
        trips = self._log.equal_trips() if last.times >= _LOGGED_TRIPS else 0
        if math.isinf(trips):
            state.is_counted, state.is_invariant = False, True
        if not state.is_counted and loop.trips < self._trips[loop.header] + _FLAG_ATTEMPTS:
            trips = min(trips, max(self._trips[loop.header] - loop.trips - 1, 0))
        size = length(self._cfg, last.body)
        skipped = budget // size + 1 if math.isinf(trips) else int(trips)
        self._log.advance(registers, skipped)
        loop.repeat(skipped)
        state.next_logged_trip = loop.trips + 1 if skipped else 2 * loop.trips
        return skipped * size
