"""Runs a workgroup on one choice of inputs, and notes the suspected hazards that occur."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from waitsim.sim.ir.alu.arithmetic import source
from waitsim.sim.ir.alu.expr import Op
from waitsim.sim.ir.alu.semantics import branch_taken
from waitsim.sim.ir.cfg import Block
from waitsim.sim.ir.records import M0, Kind, Space, Unit
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.footprints import FootprintCache, LdsFootprint, overlaps
from waitsim.sim.proof.explore.states import waves_in
from waitsim.sim.proof.ordering.queues import lds_queues_of, queues_of
from waitsim.sim.proof.records import Finding, Problem
from waitsim.sim.proof.witness.flights import BarrierInterval
from waitsim.sim.proof.witness.memory import InputChoice, Inputs
from waitsim.sim.proof.witness.program import Program, Step
from waitsim.sim.proof.witness.values import UNDEFINED, Tracked, Value, apply
from waitsim.sim.proof.witness.waves import Waves
from waitsim.sim.target.counters import Queue

_MOST_STEPS = 120_000  # of one run
# A run stops at a branch on its inputs that has come up so often, once it has taken so many steps.
_MOST_REPEATS, _SHORT_RUN_STEPS, _LONG_RUN_STEPS = 8, 4_000, 30_000
_BLOCK_STEPS, _VECTOR_STEPS = 4, 2


class Decision(NamedTuple):
    """A value by which other inputs could change the run: a branch's condition, or a suspected address."""

    value: Tracked
    block: Block
    waves: int
    way: int | None  # the successor that the first of the waves took; None for an address
    repeats: int


class Occurrence(NamedTuple):
    inputs: int  # those that the run had depended on by then, a bit for each
    taken: dict[int, Counter[int]]  # by wave, how often it had taken each branch


class ConcreteRun:
    """Waves stop at what is not modelled. All that happened until then is part of a real run."""

    def __init__(
        self,
        program: Program,
        launch: Launch,
        footprints: FootprintCache,
        choice: InputChoice,
        settled: Container[int],
    ) -> None:
        """`settled` has the ids of the findings that need no further witness."""
        self.choice, self.inputs = choice, Inputs(program.cfg.kernel, launch, choice)
        self.occurred: dict[int, Occurrence] = {}  # by the finding's id
        self.decisions: list[Decision] = []
        self.edges: set[tuple[Block, int]] = set()
        self.steps = 0
        self._program, self._footprints, self._settled = program, footprints, settled
        self._relied_on = 0
        self._repeats: Counter[tuple[Block, int]] = Counter()
        self._groups = [Waves(program, launch, self.inputs)]
        self._run()

    def _run(self) -> None:
        running, stuck = list(self._groups), list[Waves]()
        while running and not stuck:
            self._interval, waiting = BarrierInterval(), []
            for waves in running:
                for flight in waves.in_flight.pending():
                    self._interval.hold(flight, waves.members)
            for waves in running:  # which grows where they part
                last = self._until_barrier(waves, running)
                if last is None:
                    stuck.append(waves)
                elif last.barrier is not None:
                    waiting.append(waves)
            self._check_between_waves()
            running = waiting
        if running:
            self._check_deadlocks(stuck)

    def _until_barrier(self, waves: Waves, running: list[Waves]) -> Block | None:
        """The block in which the waves wait or end; None if they cannot be followed that far."""
        most_steps = max(_MOST_STEPS, self.steps + _SHORT_RUN_STEPS)
        while self.steps < most_steps:
            block, steps = waves.block, self._program.steps(waves.block)
            self.steps += _BLOCK_STEPS + len(steps)
            if (
                not all(self._step(waves, step) for step in steps)
                or block.stop - 1 in self._program.cfg.unresolved
            ):
                return None
            if self._program.timed:
                before = self._program.wait_states_before
                waves.wait_states += before[block.stop] - before[block.start]
            if not block.successors:
                return block
            if len(block.successors) == 1:
                waves.block = block.successors[0]
            elif not self._branch(waves, running):
                return None
            if block.barrier is not None:
                return block if self.steps < _MOST_STEPS else None
        return None

    def _branch(self, waves: Waves, running: list[Waves]) -> bool:
        block = waves.block
        if block.last.kind is not Kind.BRANCH:
            ways = self._targets(waves)
            waves.block = block.successors[ways[0]] if len(ways) == 1 else block
            return len(ways) == 1
        condition = waves.evaluate(branch_taken(block.last))
        if condition is UNDEFINED:
            return False
        taking = waves.where(condition)
        repeats = self._decide(condition, waves, int(bool(taking & waves.members & -waves.members)))
        if repeats > _MOST_REPEATS and self.steps > (
            _LONG_RUN_STEPS if self.choice.is_long else _SHORT_RUN_STEPS
        ):
            return False
        if taking not in (0, waves.members):
            rest, waves.members = waves.part(waves.members & ~taking), taking
            rest.block = block.successors[0]
            self.edges.add((block, 0))
            running.append(rest)
            self._groups.append(rest)
        waves.block = block.successors[bool(taking)]
        self.edges.add((block, bool(taking)))
        if taking:
            waves.taken[block.stop - 1] += 1
        return True

    def _targets(self, waves: Waves) -> list[int]:
        """Those of a call's few targets whose address the waves may hold."""
        call, code = waves.block.last, self._program.cfg.instructions
        origins, register = [origin for origin, _ in call.choices], call.operands[-1].register
        computed = [origin for origin in waves.code_addresses if origin in origins]
        if self._program.is_built_in_place(register) and all(register in code[k].writes for k in computed):
            computed = computed[-1:]  # which has overwritten the others
        return [way for way, origin in enumerate(origins) if origin in computed]

    def _decide(self, value: Value, waves: Waves, way: int | None) -> int:
        if not isinstance(value, Tracked):
            return 0
        key = (waves.block, waves.members)
        self._repeats[key] += way is not None
        self._relied_on |= value.inputs
        self.decisions.append(Decision(value, waves.block, waves.members, way, self._repeats[key]))
        return self._repeats[key]

    def _step(self, waves: Waves, step: Step) -> bool:
        """Returns whether the waves can go on."""
        index, instruction, program = step.index_, step.instruction, self._program
        if instruction.doubt:
            return False
        if instruction.wait is not None:
            waves.in_flight.wait(instruction.wait)
        elif instruction.opcode == "s_setvskip":
            bits, position = (waves.evaluate(source(operand)) for operand in instruction.operands)
            flag = apply(Op.AND, apply(Op.SHR, bits, position), 1)
            if flag is UNDEFINED or waves.where(flag) not in (0, waves.members):
                return False
            self._decide(flag, waves, None)
            waves.is_skipping = bool(waves.where(flag))
        elif instruction.opcode == "s_getpc_b64":
            waves.code_addresses = (*(other for other in waves.code_addresses if other != index), index)
        if waves.is_skipping and instruction.unit in (Unit.VALU, Unit.MATRIX, Unit.VMEM, Unit.LDS):
            return True
        if index in program.timed:
            self._check_wait_states(waves, index)
        footprint = self._footprint(waves, step) if index in program.lds_accesses else None
        if index in program.suspects:
            self._check_in_own_wave(waves, index, footprint)
        waves.in_flight.count(step.counted_in)
        if index in program.register_producers:
            is_flat = instruction.access is not None and instruction.access.space is Space.FLAT
            in_lds = is_flat and index in program.flat_in_lds
            for queue in (Queue.FLAT_AS_GLOBAL,) if is_flat and not in_lds else queues_of(instruction):
                waves.in_flight.add(index, queue, None, 0)
        if footprint is not None:
            waves.occurrences[index] += 1
            self._interval.issue(index, footprint, waves.occurrences[index])
            for queue in lds_queues_of(instruction):
                flight = waves.in_flight.add(index, queue, footprint, waves.occurrences[index])
                self._interval.hold(flight, waves.members)
        if step.assignments or program.keeps_lds:
            waves.execute(step)
            self.steps += _VECTOR_STEPS * (instruction.unit is not Unit.SALU)
        return True

    def _footprint(self, waves: Waves, step: Step) -> LdsFootprint | None:
        address, lanes = waves.lds_address(step.instruction)
        if address is UNDEFINED or lanes is UNDEFINED:
            return None
        self.steps += 2
        for value in (address, lanes):
            self._decide(value, waves, None)
        return self._footprints.of_known(step.instruction, waves.spread(address), waves.active(lanes))

    def _open(self, index: int) -> list[Finding]:
        suspects = self._program.suspects.get(index, ())
        return [f for f in suspects if id(f) not in self._settled and id(f) not in self.occurred]

    def _check_in_own_wave(self, waves: Waves, index: int, footprint: LdsFootprint | None) -> None:
        suspects, code = self._open(index), self._program.cfg.instructions
        flights = list(waves.in_flight.pending()) if suspects else []
        for finding in suspects:
            if finding.kind is Problem.OUT_OF_RANGE and footprint and footprint.out_of_range:
                self._occur(finding, footprint.out_of_range[0])
            for flight in (flight for flight in flights if flight.index_ == finding.other_index):
                if flight.footprint is None:
                    members = self._using(waves, index, flight.index_) if finding.register else 0
                else:
                    before, after = code[flight.index_].access, code[index].access
                    is_unordered = footprint and before and after and before.to_lds and not after.to_lds
                    members = overlaps(flight.footprint, footprint)[0] if footprint and is_unordered else 0
                if members & waves.members:
                    self._occur(finding, waves_in(members & waves.members)[0])

    def _check_wait_states(self, waves: Waves, index: int) -> None:
        before = self._program.wait_states_before
        start = waves.wait_states - before[waves.block.start]
        indexed, (reads, writes) = self._program.modes.indexed, self._registers_of(waves, index)
        for finding in self._open(index):
            ended = waves.ran_until.get(finding.other_index)
            if ended is None or start + before[index] - ended >= finding.wait_states:
                continue
            if index in indexed or finding.other_index in indexed:
                read_before, written_before = waves.used[finding.other_index]
                if not (written_before & (reads | writes) or read_before & writes):
                    continue
            self._occur(finding, waves_in(waves.members)[0])
        waves.ran_until[index], waves.used[index] = start + before[index + 1], (reads, writes)

    def _registers_of(self, waves: Waves, index: int) -> tuple[set[int], set[int]]:
        """What an instruction reads and writes in the first of the waves."""
        if (indexed := self._program.modes.indexed.get(index)) is None:
            instruction = self._program.cfg.instructions[index]
            return set(instruction.reads), set(instruction.writes)
        if (offset := waves.read(M0)) is UNDEFINED:
            return set(), set()
        self._decide(offset, waves, None)
        return indexed.registers(int(waves.spread(offset)[waves_in(waves.members)[0], 0]))

    def _using(self, waves: Waves, consumer: int, producer: int) -> int:
        """The waves in which the consumer's registers, if M0 chooses them, are the producer's."""
        indexed = self._program.modes.indexed.get(consumer)
        if indexed is None:
            return waves.members
        if (offset := waves.read(M0)) is UNDEFINED:
            return 0
        self._decide(offset, waves, None)
        loaded = set(self._program.cfg.instructions[producer].writes)
        used = (indexed.registers(number) for number in waves.spread(offset)[:, 0].tolist())
        return sum(1 << wave for wave, (reads, writes) in enumerate(used) if loaded & (reads | writes))

    def _check_between_waves(self) -> None:
        for index, footprint in self._interval.issued:
            for finding in self._open(index):
                if finding.register is None and finding.other_index is not None:
                    self.steps += 1
                    if met := self._interval.meeting(finding.other_index, index, footprint):
                        self._occur(finding, *met)

    def _check_deadlocks(self, stuck: list[Waves]) -> None:
        """The exploration has shown that waves never leave the loop, so it is enough that they are in it."""
        for index in list(self._program.suspects):
            for finding in self._open(index):
                for waves in stuck if finding.kind is Problem.DEADLOCK else ():
                    loop = self._program.cfg.body(waves.block.loop) if waves.block.loop else []
                    if any(finding.other_index in block.indices for block in loop):
                        self._occur(finding, waves_in(waves.members)[0])

    def _occur(self, finding: Finding, *numbers: int) -> None:
        taken = {n: waves.taken.copy() for n in numbers for waves in self._groups if waves.members >> n & 1}
        self.occurred.setdefault(id(finding), Occurrence(self._relied_on, taken))
