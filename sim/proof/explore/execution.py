"""Executes one block symbolically for one group of waves."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from waitsim.sim.ir.alu.expr import MASK32, Assignment, Expr, Op
from waitsim.sim.ir.alu.semantics import branch_taken
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import EXEC, M0, SCC, V0, Access, Instruction, Kind, Space, Unit
from waitsim.sim.ir.slicing import address_registers, under_full_exec
from waitsim.sim.launch.entry import dispatch_packet, entry_of
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.footprints import FootprintCache, LdsAccess, m0_addressing
from waitsim.sim.proof.explore.idle import IdleRegion
from waitsim.sim.proof.explore.lds_slice import (
    LdsSlice,
    SliceStep,
    addressing_registers,
    is_plain_load,
    is_pure,
    only_reads_lds,
    reads_aperture,
)
from waitsim.sim.proof.explore.needed_lanes import partial_writes
from waitsim.sim.proof.explore.states import Group, Tests, waves_in
from waitsim.sim.proof.loops.merging import loop_counts, tested_ahead, tests_trips
from waitsim.sim.proof.modes import Indexed, VectorModes
from waitsim.sim.proof.symbolic.masks import ExecMask
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import (
    COMPARISONS,
    INT_MAX,
    Derived,
    Divergence,
    Node,
    Operator,
    Origin,
    Symbol,
    Term,
    Value,
    array_of,
    divergence_of,
    split,
    symbols_of,
)
from waitsim.sim.target.counters import WAVE_SIZE

_TAKES_MASK = re.compile("cndmask|addc|subb|div_fmas")  # a pair of scalar registers, with a bit for each lane
# After these, a scalar load or an ALU instruction may give another result for the same operands.
_CHANGES_RESULTS = {
    Unit.SMEM: re.compile("s_(dcache|(buffer_|scratch_)?(store|atomic))"),
    Unit.VALU: re.compile("s_setreg"),
}


class BlockResult(NamedTuple):
    registers: dict[int, Value]
    lds_accesses: list[LdsAccess]
    taken: Value  # 1 if the block ends in a branch that is taken
    tests: Tests


class Executor:
    def __init__(
        self,
        cfg: ControlFlowGraph,
        modes: VectorModes,
        launch: Launch,
        idle: Mapping[Block, IdleRegion],
        footprints: FootprintCache,
        with_reads: bool = True,
        with_masks: bool = True,
    ) -> None:
        """Without `with_reads`, a `ds_read` may touch any byte, and its address is not computed.

        Without `with_masks`, which needs whole waves, all lanes compute, and a partial EXEC is unknown.
        """
        self.with_reads = with_reads
        self.partial_writes = None if with_masks else partial_writes(cfg)
        self.masked = set() if with_masks else cfg.indices - under_full_exec(cfg)
        self._anywhere = Symbol(Origin.DATA, Divergence.LANE)
        self.cfg = cfg
        self.modes = modes
        self.launch = launch
        self.footprints = footprints
        self.counts = loop_counts(cfg)
        self.tested_ahead = tested_ahead(cfg, self.counts)
        self.trip_tests = {b for b in cfg.order if b.successors and tests_trips(cfg, b, self.tested_ahead)}
        idle = {branch: region for branch, region in idle.items() if branch not in self.trip_tests}
        has_whole_waves = math.prod(launch.workgroup) % WAVE_SIZE == 0
        self.slice = LdsSlice(cfg, idle, has_whole_waves, with_reads, self.partial_writes)
        self.trusts_scalar_loads = False
        self.largest_index: dict[int, int] = {}  # of each instruction whose registers M0 chooses
        # By instruction index, why the proof cannot follow it.
        self.obstacles = cfg.unresolved | {
            index: f"{instruction.opcode} {instruction.doubt}"
            for index in cfg.indices
            if (instruction := cfg.instructions[index]).doubt is not None
        }
        self.obstacles |= {
            step.index: "s_setvskip may switch off this instruction, on which an address or a branch depends"
            for steps in self.slice.steps.values()
            for step in steps
            if step.assignments and step.index in modes.skippable
        }
        self.algebra = footprints.algebra
        opcodes = {instruction.opcode for instruction in cfg.instructions}
        self.unsteady_units = {
            unit for unit, cause in _CHANGES_RESULTS.items() if any(map(cause.match, opcodes))
        }
        self.functions: dict[object, Symbol] = defaultdict(lambda: Symbol(Origin.INPUT, Divergence.UNIFORM))
        self.all_waves = (1 << launch.waves) - 1
        self.shared_base = Symbol(Origin.INPUT, Divergence.UNIFORM)
        self.shared_base.may_be_shared = True
        self.kernarg, self.dispatch = (Symbol(Origin.INPUT, Divergence.UNIFORM) for _ in range(2))
        # Once the LDS aperture has been read, any value that is not modelled may hold it.
        self.reads_aperture = reads_aperture(cfg)
        self._input_load: dict[tuple[Value, int], Value] = {}
        self._exec_full: dict[tuple[Value, int], bool] = {}
        self.first = Group(self.all_waves, cfg.entry, self._entry_registers())
        self._existing = self.algebra.apply(Op.MASK_BIT, *(self.first.registers[EXEC + k] for k in (0, 1)))

    @cached_property
    def addressing(self) -> dict[Block, int]:
        return addressing_registers(self.cfg)

    @cached_property
    def read_only_loops(self) -> set[Block]:
        """The headers of those without a barrier whose reads can meet no write before the next barrier."""
        cfg, code = self.cfg, self.cfg.instructions
        writing = [
            block
            for block, steps in self.slice.steps.items()
            if any(step.touches_lds and not only_reads_lds(code[step.index]) for step in steps)
        ]
        before = reachable(writing, lambda block: [b for b in block.predecessors if not b.barriers])
        after = reachable(writing, lambda block: () if block.barriers else block.successors)
        return {
            header
            for header in cfg.order
            if header.latches and not any(b.barriers or b in before or b in after for b in cfg.body(header))
        }

    def run(self, group: Group) -> BlockResult:
        frame = _Frame(self, group)
        for step in self.slice.steps[group.block]:
            frame.run(step)
        block, taken = group.block, None
        if block in self.slice.idle or (len(block.successors) > 1 and block.last.kind is not Kind.BRANCH):
            taken = self.algebra.apply(Op.AND, Symbol(Origin.DATA, Divergence.WAVE), 1)
        elif block.indices and block.last.kind is Kind.BRANCH:
            frame.step = SliceStep(block.stop - 1, block.last, (), False)
            taken = frame.evaluate(branch_taken(block.last))
        return BlockResult(frame.registers, frame.lds_accesses, 1 if taken is None else taken, frame.tests)

    def read_of_anywhere(self, index: int) -> LdsAccess:
        return LdsAccess(index, self._anywhere, 1)

    def input_dword(self, pointer: Value, offset: int) -> Value:
        """A dword of the arguments or of the dispatch packet."""
        if (pointer, offset) not in self._input_load:
            value: Value = Symbol(Origin.INPUT, Divergence.UNIFORM)
            if pointer is self.dispatch:
                value = dispatch_packet(self.launch).get(offset, value)
            else:
                stated = {
                    k: self.launch.kernarg[offset + k] for k in range(4) if offset + k in self.launch.kernarg
                }
                value = self.algebra.apply(Op.AND, value, MASK32 ^ sum(0xFF << 8 * k for k in stated))
                value = self.algebra.apply(Op.OR, value, sum(byte << 8 * k for k, byte in stated.items()))
            self._input_load[pointer, offset] = value
        return self._input_load[pointer, offset]

    def is_exec_full(self, lanes: Value, waves: int) -> bool:
        """Whether every lane that exists in these waves is active."""
        if (lanes, waves) not in self._exec_full:
            missing = self.algebra.apply(Op.LT, lanes, self._existing)
            self._exec_full[lanes, waves] = not isinstance(missing, Term) and not any(
                array_of(missing)[wave % len(array_of(missing))].any() for wave in waves_in(waves)
            )
        return self._exec_full[lanes, waves]

    def _entry_registers(self) -> dict[int, Value]:
        abi, launch = self.cfg.kernel.abi, self.launch
        entries = [entry_of(abi, launch, wave) for wave in range(launch.waves)]
        # Beyond those that the launch sets for all waves alike, an SGPR that nothing sets may be a wave's id.
        registers: dict[int, Value] = {
            sgpr: Symbol(Origin.DATA, Divergence.UNIFORM if sgpr < abi.uniform_sgprs else Divergence.WAVE)
            for sgpr in range(SCC)
        }
        registers[V0] = self.algebra.lanes(np.stack([entry.v0 for entry in entries]))
        for half in (0, 1):
            masks = [[entry.exec_mask >> 32 * half & MASK32] for entry in entries]
            registers[EXEC + half] = self.algebra.lanes(np.array(masks))
        for register, pointer in (
            (abi.kernarg_register, self.kernarg),
            (abi.dispatch_register, self.dispatch),
        ):
            if register is not None:
                registers[register] = pointer
        for register, offset in entries[0].preloaded.items():
            registers[register] = self.input_dword(self.kernarg, offset)
        for register, axis in entries[0].workgroup_ids.items():
            if register >= abi.uniform_sgprs:
                continue
            registers[register] = Symbol(Origin.INPUT, Divergence.UNIFORM, 0, INT_MAX - 1)
            if launch.grid is not None:
                last = min(launch.grid[axis], INT_MAX) - 1
                registers[register] = Symbol(Origin.INPUT, Divergence.UNIFORM, 0, last) if last else 0
        return registers


class _Frame:
    """The registers of a group while a block runs."""

    step: SliceStep
    assignment: Assignment

    def __init__(self, executor: Executor, group: Group) -> None:
        self.executor = executor
        self.apply = executor.algebra.apply
        self.group = group
        self.registers = dict(group.registers)
        self.lds_accesses: list[LdsAccess] = []
        self.tests: dict[tuple[int, int, int], tuple[Operator, Value, Value]] = {}
        self._update_exec()

    def run(self, step: SliceStep) -> None:
        self.step = step
        if indexed := self.executor.modes.indexed.get(step.index):
            self._run_indexed(indexed)
            return
        if step.touches_lds:
            self._record_lds_access(step.instruction)
        values = [self._value(assignment) for assignment in step.assignments]
        sets_exec = False
        for assignment, value in zip(step.assignments, values, strict=True):
            register = assignment.register
            if register >= V0 and not self.exec_full and not assignment.every_lane:
                value = self.apply(Op.SELECT, self.lanes, value, self._raw(register))
            elif register >= V0 and step.index in (self.executor.partial_writes or ()):
                value = self.apply(Op.SELECT, self._unknown(Divergence.LANE), value, self._raw(register))
            self.registers[register] = value
            sets_exec |= register in (EXEC, EXEC + 1)
        if sets_exec:
            self._update_exec()

    def _run_indexed(self, indexed: Indexed) -> None:
        """Each register that M0 may choose as the destination is forgotten."""
        executor, index = self.executor, self.step.index
        offset = self.apply(Op.AND, self._raw(M0), indexed.index_bits)
        largest = min(int(PathCondition.of(executor.algebra).bounds(offset).high.max()), indexed.stop)
        executor.largest_index[index] = max(executor.largest_index.get(index, 0), largest)
        written = indexed.up_to(largest).writes
        for register in (assignment.register for assignment in self.step.assignments):
            if register in written:
                self.registers[register] = self._unknown(
                    Divergence.LANE if register >= V0 else Divergence.WAVE
                )
        self._update_exec()

    def evaluate(self, expression: Expr, raw: bool = False) -> Value:
        op = expression.op
        if op is Op.REGISTER:
            return self._raw(expression.number) if raw else self._read(expression.number)
        if op is Op.CONSTANT:
            return expression.number
        if not expression.args:
            if op is Op.UNKNOWN:
                return self._unmodelled_result()
            return self.executor.algebra.lane_ids if op is Op.LANE else self.executor.shared_base
        if op is Op.READ_LANE or (op is Op.FIRST_LANE and not self._has_active_lane()):
            raw = True
        args = [self.evaluate(arg, raw) for arg in expression.args]
        if op in COMPARISONS:
            self._note_test(expression, args)
        return self.apply(op, *args)

    def _note_test(self, test: Expr, args: list[Value]) -> None:
        """Waves that are a whole trip apart run together, each with its own count."""
        divergence = max(map(divergence_of, args))
        if divergence is Divergence.UNIFORM:
            self.tests[self.group.waves, self.step.index, id(test)] = (test.op, args[0], args[1])
        elif divergence is Divergence.WAVE and not any(
            atom.divergence for arg in args for atom, _ in split(arg)[1]
        ):
            for wave in waves_in(self.group.waves):
                left, right = (
                    self.executor.algebra.sum(int(np.take(array_of(base), wave, mode="wrap")), parts)
                    for base, parts in map(split, args)
                )
                self.tests[1 << wave, self.step.index, id(test)] = (test.op, left, right)

    def _value(self, assignment: Assignment) -> Value:
        instruction = self.step.instruction
        if instruction.access is not None and is_plain_load(instruction):
            loaded = self._input_load(instruction, instruction.access, assignment.register)
            if loaded is not None:
                return loaded
        self.assignment = assignment
        value = self.evaluate(assignment.value, assignment.every_lane)
        if assignment.register < V0 and divergence_of(value) is Divergence.LANE:
            value = self._unknown(Divergence.WAVE)
        return self._flag(value) if assignment.register == SCC and isinstance(value, Symbol) else value

    def _flag(self, value: Value) -> Value:
        return self.apply(Op.XOR, self.apply(Op.EQ, value, 0), 1)

    def _update_exec(self) -> None:
        self.mask = ExecMask(self.executor.algebra, self.registers)
        self.lanes = self.mask.lanes
        self.exec_full = self.executor.is_exec_full(self.lanes, self.group.waves)

    def _has_active_lane(self) -> bool:
        empty = self.apply(Op.EQ, self.apply(Op.OR, *self.mask.halves), 0)
        if not isinstance(empty, Term):
            return not array_of(empty).any()
        return bool({(empty, False), (self.apply(Op.XOR, empty, 1), True)} & self.group.decided)

    def _raw(self, register: int) -> Value:
        if register in (EXEC, EXEC + 1) and self.step.index in self.executor.masked:
            return self._unknown(Divergence.WAVE)
        if register not in self.registers:
            unknown = Symbol(Origin.DATA, Divergence.LANE if register >= V0 else Divergence.WAVE)
            self.registers[register] = self._flag(unknown) if register == SCC else unknown
        return self.registers[register]

    def _read(self, register: int) -> Value:
        """A register as the active lanes see it."""
        value = self._raw(register)
        return self.mask.view(value) if register >= V0 else value

    def _unknown(self, divergence: Divergence) -> Symbol:
        symbol = Symbol(Origin.DATA, divergence)
        symbol.instruction, symbol.may_be_shared = self.step.index, self.executor.reads_aperture
        return symbol

    def _unmodelled_result(self) -> Value:
        """The result of a load, or of an instruction whose semantics are not modelled."""
        instruction = self.step.instruction
        widest = (
            Divergence.LANE
            if instruction.unit in (Unit.VALU, Unit.MATRIX, Unit.VMEM, Unit.LDS)
            else Divergence.WAVE
        )
        if is_pure(instruction):
            inputs = [
                register
                for register in instruction.reads
                if widest is Divergence.WAVE or register not in (EXEC, EXEC + 1)
            ]
        elif is_plain_load(instruction) and not self._may_be_scratch(instruction):
            inputs = address_registers(instruction)
        else:
            return self._unknown(widest)
        values = [self._read(register) for register in inputs]
        divergence = max(map(divergence_of, values), default=Divergence.UNIFORM)
        if (
            widest is Divergence.LANE
            and any(r < V0 and r + 1 in inputs for r in inputs)
            and _TAKES_MASK.search(instruction.opcode)
        ):
            divergence = widest
        if instruction.unit is Unit.SMEM and divergence is Divergence.UNIFORM and self.executor.all_waves > 1:
            self.executor.trusts_scalar_loads = True
        if self.group.waves != self.executor.all_waves or self.group.decided:
            if divergence is Divergence.UNIFORM and (name := self._function_name()):
                return self.apply(Derived.FUNCTION, name, *values)
            divergence = max(divergence, Divergence.WAVE)  # the other waves compute theirs at another time
        symbol = self._unknown(divergence)
        if (bits := _unsigned_bits(instruction.opcode)) is not None:
            return self.apply(Op.AND, symbol, (1 << bits) - 1)
        return symbol

    def _function_name(self) -> Symbol | None:
        """If the result is the same whenever and wherever it is computed, what stands for its operation."""
        instruction, executor = self.step.instruction, self.executor
        is_compare = instruction.opcode.startswith("v_cmp")
        if (
            instruction.unit in executor.unsteady_units
            or executor.reads_aperture
            or (instruction.access is not None and instruction.unit is not Unit.SMEM)
            or not (is_compare or self.assignment.value.op is Op.UNKNOWN)
        ):
            return None
        dword = 0 if is_compare else instruction.writes.index(self.assignment.register)
        operation = operation_of(instruction)
        if access := instruction.access:
            is_buffer, offset = "buffer" in instruction.opcode, access.offsets[0] + 4 * dword
            operation, dword = ("scalar load", is_buffer, access.scalar_offset is None, offset), 0
        name = executor.functions[operation, dword]
        if name.instruction is None:
            name.instruction = self.step.index
        return name

    def _may_be_scratch(self, load: Instruction) -> bool:
        """gfx90a reaches each lane's own scratch through a buffer."""
        return self.executor.cfg.kernel.arch == "gfx90a" and load.opcode.startswith("buffer_")

    def _input_load(self, instruction: Instruction, access: Access, register: int) -> Value | None:
        """What a load gives if it reads the kernel's arguments or its dispatch packet."""
        if access.base is None or access.base.count != 2 or "d16" in instruction.opcode:
            return None
        address = self.apply(Op.ADD, self._raw(access.base.register), access.offsets[0] & MASK32)
        for extra in (access.address, access.scalar_offset):
            if extra is not None:
                address = self.apply(
                    Op.ADD, address, self._read(extra.register) if extra.count else extra.value & MASK32
                )
        offset, parts = split(address)
        if not isinstance(offset, int) or parts not in (
            ((self.executor.kernarg, 1),),
            ((self.executor.dispatch, 1),),
        ):
            return None
        offset += 4 * (register - instruction.writes[0])
        bits = 32 if access.size_bytes >= 4 else _unsigned_bits(instruction.opcode)
        if bits is None or offset % 4 * 8 + bits > 32:
            return None
        dword = self.executor.input_dword(parts[0][0], offset & ~3)
        if bits < 32 and isinstance(
            known := self.apply(Op.AND, dword, (1 << bits) - 1 << offset % 4 * 8), int
        ):
            dword = known
        return self.apply(Op.AND, self.apply(Op.SHR, dword, offset % 4 * 8), (1 << bits) - 1)

    def _record_lds_access(self, instruction: Instruction) -> None:
        access, apply, lanes = instruction.access, self.apply, self.lanes
        assert access is not None
        if not self.executor.with_reads and only_reads_lds(instruction):
            self.lds_accesses.append(self.executor.read_of_anywhere(self.step.index))
            return
        if by_m0 := m0_addressing(instruction):
            base, stride = apply(Op.AND, self._raw(M0), by_m0[0]), by_m0[1]
            address = apply(Op.ADD, base, apply(Op.MUL, self.executor.algebra.lane_ids, stride))
        else:
            address = (
                self._unknown(Divergence.LANE)
                if access.address is None
                else self._read(access.address.register)
            )
        if access.space is Space.FLAT:
            high = 0 if access.address is None else self._read(access.address.register + 1)
            if not any(symbol.may_be_shared for symbol in symbols_of(high)):
                return
            lanes = apply(Op.AND, lanes, self._in_lds(high))
        self.lds_accesses.append(
            LdsAccess(self.step.index, address, lanes, self.step.index not in self.executor.masked)
        )

    def _in_lds(self, high: Value) -> Value:
        """1 in the lanes whose flat address, of which this is the high half, lies in LDS."""
        if isinstance(high, Node) and high.op is Op.SELECT:
            return self.apply(Op.SELECT, high.args[0], *map(self._in_lds, high.args[1:]))
        if high is self.executor.shared_base:
            return 1
        may_be = any(symbol.may_be_shared for symbol in symbols_of(high))
        return self.apply(Op.AND, self._unknown(Divergence.LANE), 1) if may_be else 0


def operation_of(instruction: Instruction) -> tuple[object, ...]:
    """All that an ALU instruction's result depends on, besides the values of `instruction.reads` in order."""
    reads = instruction.reads
    operands = tuple(
        (
            re.sub(r"[sva](\d+|\[.*?\])|vcc\w*", "", operand.text),
            *(reads.index(r) for r in operand.registers if r in reads),
        )
        if operand.count
        else (operand.text, operand.value)
        for operand in instruction.operands
    )
    return instruction.opcode, operands, *instruction.modifiers.items()


def _unsigned_bits(opcode: str) -> int | None:
    """The width of what a load zero-extends."""
    return 8 if opcode.endswith(("_ubyte", "_u8")) else 16 if opcode.endswith(("_ushort", "_u16")) else None
