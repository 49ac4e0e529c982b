"""Executes instructions on concrete numbers, for waves that have taken the same path."""

from __future__ import annotations

import copy
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.arithmetic import source
from waitsim.sim.ir.alu.expr import MASK32, Assignment, Expr, Op
from waitsim.sim.ir.alu.vector_rules import LANE_IDS
from waitsim.sim.ir.cfg import Block
from waitsim.sim.ir.records import EXEC, M0, SCC, V0, Access, Instruction, Operand, OperandKind, Space, Unit
from waitsim.sim.launch.entry import entry_of
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.execution import operation_of
from waitsim.sim.proof.explore.footprints import m0_addressing
from waitsim.sim.proof.witness.flights import InFlight
from waitsim.sim.proof.witness.memory import (
    APERTURE,
    DISPATCH,
    KERNARG,
    Inputs,
    LdsContents,
    is_plain_lds_access,
)
from waitsim.sim.proof.witness.program import Program, Step
from waitsim.sim.proof.witness.values import (
    UNDEFINED,
    Array,
    Input,
    Source,
    Value,
    apply,
    array_of,
    inputs_of,
    number_of,
)
from waitsim.sim.target.counters import WAVE_SIZE

_FLOAT_COMPARE = re.compile(r"v_cmpx?_(n?)(lt|eq|le|gt|lg|ge|o|u)_f(32|64)")
_RELATIONS: dict[str, Callable[..., Any]] = {
    "lt": np.less,
    "eq": np.equal,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
    "lg": lambda a, b: (a < b) | (a > b),
    "o": lambda a, b: (a == a) & (b == b),
    "u": lambda a, b: (a != a) | (b != b),
}
_LANES = LANE_IDS[None, :]


class Waves:
    def __init__(self, program: Program, launch: Launch, inputs: Inputs) -> None:
        self.members = (1 << launch.waves) - 1  # one bit each
        self.block: Block = program.cfg.entry
        self.in_flight = InFlight()
        self.occurrences: Counter[int] = Counter()  # of the suspected accesses
        self.code_addresses: tuple[int, ...] = ()  # the `s_getpc_b64`s that have run, the latest last
        self.used: dict[int | None, tuple[set[int], set[int]]] = {}  # a timed instruction's reads and writes
        self.taken: Counter[int] = Counter()  # how often each conditional branch was
        self.is_skipping = False
        self.wait_states = 0  # up to the start of `block`
        self.ran_until: dict[
            int | None, int
        ] = {}  # for each timed instruction, the wait states at its last end
        self._program, self._inputs, self._shape = program, inputs, (launch.waves, WAVE_SIZE)
        self._lds = LdsContents(launch.lds_capacity_bytes) if program.keeps_lds else None
        self._results: dict[Any, Value] = {}  # of the operations that are not modelled, by their operands
        self._registers = _entry_registers(program, launch, inputs)
        self._update_exec()

    def part(self, members: int) -> Waves:
        twin = copy.copy(self)
        twin.members, twin.in_flight, twin._registers = members, self.in_flight.copy(), dict(self._registers)
        twin.occurrences, twin.taken = self.occurrences.copy(), self.taken.copy()
        twin.ran_until, twin.used = dict(self.ran_until), dict(self.used)
        return twin

    def where(self, value: Value) -> int:
        """The members in which a scalar is not 0."""
        number = number_of(value)
        if isinstance(number, int):
            return self.members if number else 0
        flags = np.broadcast_to(number[:, 0], self._shape[0]).tolist()
        return sum(1 << wave for wave, flag in enumerate(flags) if flag) & self.members

    def read(self, register: int) -> Value:
        if register not in self._registers:
            value: Value = self._inputs.read(Input(Source.REGISTER, register))
            self._registers[register] = apply(Op.AND, value, 1) if register == SCC else value
        return self._registers[register]

    def evaluate(self, expression: Expr, unmodelled: Value = UNDEFINED) -> Value:
        op = expression.op
        if op is Op.REGISTER:
            return self.read(expression.number)
        if op is Op.CONSTANT:
            return expression.number
        if expression.args:
            return apply(op, *[self.evaluate(arg, unmodelled) for arg in expression.args])
        return _LANES if op is Op.LANE else APERTURE if op is Op.SHARED_BASE else unmodelled

    def execute(self, step: Step) -> None:
        access = step.instruction.access
        found: Value = UNDEFINED
        if (
            self._lds
            and access
            and (access.to_lds or (access.writes and access.space in (Space.LDS, Space.FLAT)))
        ):
            found = self._write_lds(step, access, self._lds)
        values = [self._value(step, assignment, found) for assignment in step.assignments]
        for (register, every_lane), value in zip(
            ((assignment.register, assignment.every_lane) for assignment in step.assignments),
            values,
            strict=True,
        ):
            if register >= V0 and not every_lane and not self._is_full:
                # The slice leaves out what no later instruction reads, so the old value may be absent.
                value = apply(Op.SELECT, self.lanes, value, self._registers.get(register, 0))
            self._registers[register] = value
        if any(assignment.register in (EXEC, EXEC + 1) for assignment in step.assignments):
            self._update_exec()

    def lds_address(self, instruction: Instruction) -> tuple[Value, Value]:
        """Each lane's address before the offsets, and whether the lane takes part."""
        access = instruction.access
        assert access is not None
        if by_m0 := m0_addressing(instruction):
            bits, stride = by_m0
            return apply(Op.ADD, apply(Op.AND, self.read(M0), bits), _LANES * np.uint32(stride)), self.lanes
        if access.address is None:
            return UNDEFINED, self.lanes
        lanes = self.lanes
        if access.space is Space.FLAT:
            lanes = apply(Op.AND, lanes, apply(Op.EQ, self.read(access.address.register + 1), APERTURE))
        return self.read(access.address.register), lanes

    def spread(self, value: Value) -> Array:
        return np.broadcast_to(array_of(number_of(value)), self._shape)

    def active(self, lanes: Value) -> NDArray[np.bool_]:
        members = np.array([[self.members >> wave & 1] for wave in range(self._shape[0])], np.bool_)
        result: NDArray[np.bool_] = members & (self.spread(lanes) != 0)
        return result

    def _update_exec(self) -> None:
        self.lanes = apply(Op.MASK_BIT, self._registers[EXEC], self._registers[EXEC + 1])
        self._is_full = isinstance(self.lanes, np.ndarray) and bool(self.lanes.all())

    def _value(self, step: Step, assignment: Assignment, found: Value) -> Value:
        instruction, register = step.instruction, assignment.register
        if indexed := self._program.modes.indexed.get(step.index_):
            offset = self.read(M0)
            if offset is UNDEFINED:
                return UNDEFINED
            offsets = set(self.spread(offset)[self.active(1)].tolist())
            if not any(register in indexed.registers(number)[1] for number in offsets):
                return self.read(register)
            return self._inputs.read(Input(Source.RESULT, step.index_)) if inputs_of(offset) else UNDEFINED
        if assignment.value.op is Op.UNKNOWN and (access := instruction.access):
            if access.space is Space.LDS and access.writes:
                return found
            return self._loaded(step, access, register - instruction.writes[0])
        value = self.evaluate(assignment.value)
        if value is UNDEFINED and any(node.op is Op.UNKNOWN for node in assignment.value.walk()):
            value = self.evaluate(assignment.value, self._unmodelled(step, register))
        return apply(Op.AND, value, 1) if register == SCC and assignment.value.op is Op.UNKNOWN else value

    def _unmodelled(self, step: Step, register: int) -> Value:
        """A result that depends on data is one more input. Any other is fixed, and must not be guessed."""
        instruction = step.instruction
        if compared := self._compared(instruction):
            return compared[0]
        dword = 0 if instruction.opcode.startswith("v_cmp") else instruction.writes.index(register)
        if instruction.unit is Unit.MATRIX:
            return self._inputs.read(Input(Source.RESULT, step.index_, dword))
        operands = [self.read(operand) for operand in instruction.reads if operand not in (EXEC, EXEC + 1)]
        if any(operand is UNDEFINED for operand in operands) or not any(map(inputs_of, operands)):
            return UNDEFINED
        key = (
            operation_of(instruction),
            dword,
            *(array_of(number_of(value)).tobytes() for value in operands),
        )
        if key not in self._results:
            self._results[key] = self._inputs.read(Input(Source.RESULT, step.index_, dword))
        return self._results[key]

    def _compared(self, instruction: Instruction) -> tuple[Value] | None:
        """The outcome of a comparison of floats, which kernels often make of an argument."""
        match = _FLOAT_COMPARE.fullmatch(instruction.opcode)
        if not match or instruction.modifiers or any(operand.modified for operand in instruction.operands):
            return None
        is_wide = match[3] == "64"

        def as_float(low: Array, high: Array) -> NDArray[np.floating]:
            return (high.astype(np.uint64) << 32 | low).view(np.float64) if is_wide else low.view(np.float32)

        def compare(*halves: Array) -> Any:
            return _RELATIONS[match[2]](as_float(*halves[:2]), as_float(*halves[2:])) ^ bool(match[1])

        halves = [half for operand in instruction.operands[1:] for half in self._halves(operand, is_wide)]
        return (apply(compare, *halves),)

    def _halves(self, operand: Operand, is_wide: bool) -> tuple[Value, Value]:
        if not is_wide:
            return self.evaluate(source(operand)), 0
        if operand.kind is OperandKind.REGISTER:
            return self.read(operand.register), self.read(operand.register + 1)
        if operand.is_float:
            high, low = divmod(
                int(np.float64(np.uint32(operand.value).view(np.float32)).view(np.uint64)), 2**32
            )
            return low, high
        return (
            (0, 0) if operand.kind is OperandKind.CONSTANT and operand.value == 0 else (UNDEFINED, UNDEFINED)
        )

    def _loaded(self, step: Step, access: Access, dword: int) -> Value:
        instruction, load = step.instruction, Input(Source.LOAD, step.index_, dword)
        if access.space is Space.LDS:
            return self._read_lds(instruction, access, load)
        if access.space is Space.CROSS_LANE:
            return self._unmodelled(step, instruction.writes[dword])
        if access.writes:  # what an atomic finds is up to the other workgroups
            return self._inputs.read(load)
        opcode, lanes = instruction.opcode, 1 if access.space is Space.SCALAR else self.lanes
        addresses = self._addresses(instruction, access)
        if addresses is None or lanes is UNDEFINED or re.search("d16|format", opcode):
            return UNDEFINED
        addresses, active = addresses + np.uint64(4 * dword), self.active(lanes)
        if access.space is Space.FLAT and (addresses[active] >> 32 == APERTURE).any():
            return UNDEFINED
        if access.space is Space.SCALAR:
            active[:, 1:] = False
        value = self._inputs.gather(addresses & ~np.uint64(3), active, load)
        if access.space is Space.SCALAR:
            return apply(Op.READ_LANE, value, 0) if np.size(number_of(value)) > 1 else value
        if access.size_bytes < 4:
            spare = 32 - 8 * access.size_bytes
            value = apply(Op.SHL, apply(Op.SHR, value, (addresses % 4 * 8).astype(np.uint32)), spare)
            value = apply(Op.SAR if opcode.endswith(("_sbyte", "_sshort")) else Op.SHR, value, spare)
        return self._range_checked(value, access, dword) if access.space is Space.BUFFER else value

    def _range_checked(self, value: Value, access: Access, dword: int) -> Value:
        assert access.base is not None and access.address is not None
        offset = apply(Op.ADD, self.read(access.address.register), access.offsets[0] + 4 * dword)
        return apply(Op.SELECT, apply(Op.LT, offset, self.read(access.base.register + 2)), value, 0)

    def _addresses(self, instruction: Instruction, access: Access) -> NDArray[np.uint64] | None:
        """None for scratch, which a buffer without an offset also reaches, and for an indexed buffer."""
        is_buffer = access.space is Space.BUFFER
        if access.space is Space.SCRATCH or (
            is_buffer and (not access.address or "idxen" in instruction.modifiers)
        ):
            return None
        operands = [operand for operand in (access.base, access.address, access.scalar_offset) if operand]
        total = np.full(self._shape, access.offsets[0] % 2**64, np.uint64)
        for operand in operands:
            dwords = [self.read(register) for register in operand.registers[:2]] or [operand.value & MASK32]
            if any(dword is UNDEFINED for dword in dwords):
                return None
            for position, dword in enumerate(dwords):
                bits = 0xFFFF if position and operand.count == 4 else MASK32  # a descriptor's base has 48
                total += (self.spread(dword) & bits).astype(np.uint64) << 32 * position
        return total if operands else None

    def _read_lds(self, instruction: Instruction, access: Access, load: Input) -> Value:
        address, lanes = self.lds_address(instruction)
        if (
            not self._lds
            or address is UNDEFINED
            or lanes is UNDEFINED
            or not is_plain_lds_access(instruction)
        ):
            return UNDEFINED
        element, dword = divmod(load.dword, max(access.size_bytes // 4, 1))
        starts = self.spread(address) + np.uint32(access.offsets[element] + 4 * dword)
        return self._lds.read(starts, self.active(lanes), min(access.size_bytes, 4), self._inputs.read(load))

    def _write_lds(self, step: Step, access: Access, lds: LdsContents) -> Value:
        """Returns what an atomic finds."""
        instruction, (address, lanes) = step.instruction, self.lds_address(step.instruction)
        if address is UNDEFINED or lanes is UNDEFINED:
            lds.forget()
            return UNDEFINED
        starts, active = self.spread(address), self.active(lanes)
        fresh = self._inputs.read(Input(Source.LOAD, step.index_))
        if access.space is Space.LDS and access.reads and len(access.offsets) == 1:
            operand = self.read(instruction.operands[-1].register)
            return lds.update(
                instruction.opcode, starts + np.uint32(access.offsets[0]), active, operand, fresh
            )
        for element, offset in enumerate(access.offsets):
            for dword in range(max(access.size_bytes // 4, 1)):
                value: Value = fresh if access.to_lds else UNDEFINED
                if is_plain_lds_access(instruction):
                    value = self.read(instruction.operands[1 + element].register + dword)
                size = 4 if access.to_lds else min(access.size_bytes, 4)
                lds.write(starts + np.uint32(offset + 4 * dword & MASK32), active, size, value)
        return UNDEFINED


def _entry_registers(program: Program, launch: Launch, inputs: Inputs) -> dict[int, Value]:
    abi = program.cfg.kernel.abi
    entries = [entry_of(abi, launch, wave) for wave in range(launch.waves)]
    registers: dict[int, Value] = {V0: np.stack([entry.v0 for entry in entries])}
    for half in (0, 1):
        masks = [[entry.exec_mask >> 32 * half & MASK32] for entry in entries]
        registers[EXEC + half] = masks[0][0] if masks[0] == masks[-1] else np.array(masks, np.uint32)
    for register, region in ((abi.kernarg_register, KERNARG), (abi.dispatch_register, DISPATCH)):
        if register is not None:
            registers |= {register: 0, register + 1: region}
    registers |= {register: inputs.argument(offset) for register, offset in entries[0].preloaded.items()}
    for register, axis in entries[0].workgroup_ids.items():
        registers[register] = inputs.read(Input(Source.WORKGROUP_ID, axis))
    return registers
