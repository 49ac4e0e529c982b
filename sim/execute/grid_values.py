"""The registers of one lane of one wave, in many workgroups at once. The others are taken to act alike."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.execute import values
from waitsim.sim.execute.steps import first_dword, records_register, start_registers
from waitsim.sim.ir.alu import expr
from waitsim.sim.ir.alu.expr import MASK32, Assignment, Expr, Op
from waitsim.sim.ir.alu.vector_rules import VECTOR_RULES
from waitsim.sim.ir.records import EXEC, Access, Instruction, Kernel, OperandKind, Space
from waitsim.sim.launch.entry import dispatch_packet, entry_of
from waitsim.sim.launch.settled import Launch

Numbers = NDArray[np.uint32]  # one for each workgroup, or a single one that they share
GridValue = tuple[Numbers, bool]  # and whether they are known, not stand-ins
Place = int | tuple[int, int]  # a register, or for an SGPR that is spilled to a lane, the register and lane
Comparison = tuple[Numbers, Numbers]  # the operands, biased so that they compare as unsigned

# The kernel arguments and the dispatch packet get addresses of their own, so that loads can find them.
_KERNARG_AT, _PACKET_AT, _TABLE_BYTES = 0xFE000000, 0xFF000000, 1 << 20
_BIAS = {Op.EQ: np.uint32(0), Op.LT: np.uint32(0), Op.LT_SIGNED: np.uint32(2**31)}
_RULES: dict[Op, Callable[..., NDArray[Any]]] = VECTOR_RULES | {
    Op.BALLOT_LOW: lambda bit: np.where(bit, MASK32, 0),
    Op.BALLOT_HIGH: lambda bit: np.where(bit, MASK32, 0),
    Op.READ_LANE: lambda vector, lane: vector,
    Op.FIRST_LANE: lambda vector, low, high: vector,
}


def _shared(number: int, is_known: bool = True) -> GridValue:
    return np.array([number & MASK32], np.uint32), is_known


class OneLane:
    def __init__(
        self, kernel: Kernel, launch: Launch, wave: int, coordinates: Sequence[Numbers], lane: int
    ) -> None:
        self.workgroups, self._lane = len(coordinates[0]), lane
        self._tables: dict[int, Callable[[int], int | None]] = {
            _KERNARG_AT: launch.kernarg_dword,
            _PACKET_AT: dispatch_packet(launch).get,
        }
        self._at_start = start_registers(kernel, launch, wave)
        entry = entry_of(kernel.abi, launch, wave)
        self._registers: dict[Place, GridValue] = {
            register: (_narrowed(coordinates[axis]), True) for register, axis in entry.workgroup_ids.items()
        }
        for pointer, at in (entry.kernarg_register, _KERNARG_AT), (kernel.abi.dispatch_register, _PACKET_AT):
            if pointer is not None:
                self._registers[pointer] = _shared(at, False)
        self._active: NDArray[np.bool_] | None = None
        self._merged: set[Place] = set()
        self.comparisons: list[Comparison] | None = None  # they are logged while this is a list

    def snapshot(self) -> dict[Place, Numbers]:
        return {place: numbers for place, (numbers, _) in self._registers.items()}

    def advance(self, earlier: Mapping[Place, Numbers], times: Numbers) -> None:
        """Adds to each register, so many more times, what has been added to it since `earlier`."""
        for place, old in earlier.items():
            numbers, is_known = self._registers[place]
            if (step := numbers - old).any():
                self._registers[place] = numbers + step * times, is_known
                self._merged.add(place)

    def select(self, active: NDArray[np.bool_], is_alone: bool) -> None:
        """Writes now go to these workgroups. If they are alone, the others have ended and need nothing."""
        self._active = None if is_alone else active
        while is_alone and self._merged:
            numbers, is_known = self._registers[key := self._merged.pop()]
            if len(numbers) > 1 and len(same := _narrowed(numbers[active])) == 1:
                self._registers[key] = same, is_known

    def evaluate(self, expression: Expr) -> GridValue:
        if expression.op is Op.REGISTER:
            return self._read(expression.number)
        if expression.op is Op.LANE:
            return _shared(self._lane)
        if not expression.args:
            return _shared(expression.number, expression.op is Op.CONSTANT)
        args = [self.evaluate(arg) for arg in expression.args]
        if expression.op is Op.SELECT and args[0][1] and len(args[0][0]) == 1:
            return args[1] if args[0][0][0] else args[2]
        if expression.op is Op.SELECT and not args[0][1] and len(args[1][0]) != len(args[2][0]):
            # A bounds check picks between an offset and a constant that is out of range: take the offset.
            return max(args[1][0], args[2][0], key=len), False
        if self.comparisons is not None and (bias := _BIAS.get(expression.op)) is not None:
            self.comparisons.append((args[0][0] + bias, args[1][0] + bias))
        if expression.op is Op.MASK_BIT:
            return self._bit_in(args[0], args[1])
        numbers = _RULES[expression.op](*(numbers for numbers, _ in args))
        return numbers.astype(np.uint32, copy=False), all(is_known for _, is_known in args)

    def _bit_in(self, low: GridValue, high: GridValue) -> GridValue:
        half = (low, high)[self._lane // 32][0]
        return half >> np.uint32(self._lane % 32) & np.uint32(1), low[1] and high[1]

    def address(self, instruction: Instruction) -> Numbers:
        """The low half of it."""
        access = instruction.access
        if access is None:
            return _shared(0)[0]
        lane_part = first_dword(access.address)
        if "idxen" in instruction.modifiers and access.address and access.base:
            stride = expr.register(access.base.register + 1) >> 16 & 0x3FFF
            lane_part *= stride if self.evaluate(stride)[1] else access.size_bytes
        return self.evaluate(lane_part + first_dword(access.base) + first_dword(access.scalar_offset))[0]

    def is_masked(self, instruction: Instruction) -> NDArray[np.bool_]:
        """Whether the lane is known to be off at this access, or beyond its buffer's range."""
        is_on, is_known = self._bit_in(self._read(EXEC), self._read(EXEC + 1))
        masked: NDArray[np.bool_] = (is_on == 0) & is_known
        access, records = instruction.access, records_register(instruction)
        if access and records is not None:
            offset = first_dword(access.address) + access.offsets[0]
            is_inside, is_known = self.evaluate(expr.apply(Op.LT, offset, expr.register(records)))
            masked = masked | (is_inside == 0) & is_known
        return masked

    def run(self, instruction: Instruction, assignments: Sequence[Assignment]) -> None:
        results: list[tuple[Place, GridValue]]
        access, operands = instruction.access, instruction.operands
        names_a_lane = len(operands) == 3 and operands[2].kind is OperandKind.CONSTANT
        if instruction.opcode == "v_writelane_b32" and names_a_lane:
            results = [((operands[0].register, operands[2].value), self.evaluate(first_dword(operands[1])))]
        elif (
            instruction.opcode == "v_readlane_b32"
            and (slot := (operands[1].register, operands[2].value)) in self._registers
        ):
            results = [(operands[0].register, self._registers[slot])]
        elif instruction.opcode == "ds_bpermute_b32":
            results = [(operands[0].register, self._read(operands[2].register))]
        elif access is not None and access.space is not Space.SCRATCH:
            results = [*self._load(instruction, access)]
        else:
            results = [(part.register, self.evaluate(part.value)) for part in assignments]
        for key, (numbers, is_known) in results:
            if self._active is not None:
                old, was_known = self._registers.get(key, (numbers, True))
                numbers, is_known = np.where(self._active, numbers, old), is_known and was_known
                self._merged.add(key)
            self._registers[key] = numbers, is_known

    def _read(self, register: int) -> GridValue:
        if register not in self._registers:
            value = self._at_start[register] if register < len(self._at_start) else values.UNSET
            self._registers[register] = _shared(int(values.to_lanes(value)[self._lane]), not value[2])
        return self._registers[register]

    def _load(self, instruction: Instruction, access: Access) -> list[tuple[int, GridValue]]:
        address = self.address(instruction) + np.uint32(access.offsets[0] & MASK32)
        offset = int(address[-1]) % _TABLE_BYTES
        table = self._tables.get(int(address[-1]) - offset) if access.space is Space.SCALAR else None
        loaded = []
        for position, register in enumerate(instruction.writes):
            if table is None:
                data = values.scatter(address + np.uint32(4 * position))
                loaded.append((register, (data << np.uint32(8 * (access.space is Space.SCALAR)), False)))
            else:
                number = table(offset + 4 * position)
                loaded.append(
                    (register, _shared(values.PLACEHOLDER, False) if number is None else _shared(number))
                )
        return loaded


def _narrowed(numbers: Numbers) -> Numbers:
    return numbers[:1] if (numbers == numbers[0]).all() else numbers
