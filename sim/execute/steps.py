"""Turns a slice of a kernel into functions that update one wave's registers."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from waitsim.sim.execute import values
from waitsim.sim.execute.values import ALL_LANES, Evaluator, Primitive, Registers, WaveValue, known
from waitsim.sim.ir import spills
from waitsim.sim.ir.alu import expr
from waitsim.sim.ir.alu.expr import MASK32, Assignment, Expr, Op
from waitsim.sim.ir.dataflow import members_of
from waitsim.sim.ir.records import (
    EXEC,
    REGISTER_COUNT,
    V0,
    Access,
    Instruction,
    Kernel,
    Operand,
    OperandKind,
    Space,
)
from waitsim.sim.launch.entry import dispatch_packet, entry_of
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.counters import WAVE_SIZE

Step = Callable[[Registers], None]
_ADD = values.RULES[Op.ADD]
_ARGUMENT_BITS = 1024  # one for each dword of the largest kernarg segment
_LANE_SLOTS = 4 * WAVE_SIZE  # compilers spill SGPRs to the lanes of a few VGPRs in a row
_LANE_ACCESSES = ("v_writelane_b32", "v_readlane_b32")


def start_registers(kernel: Kernel, launch: Launch, wave: int) -> Registers:
    entry = entry_of(kernel.abi, launch, wave)
    registers = [values.UNSET] * (REGISTER_COUNT + _spill_slots(kernel))
    registers[V0] = values.from_lanes(entry.v0)
    registers[EXEC], registers[EXEC + 1] = known(entry.exec_mask), known(entry.exec_mask >> 32)
    pointers = {entry.kernarg_register: values.KERNARG_POINTER}
    pointers[kernel.abi.dispatch_register] = values.DISPATCH_POINTER
    for first, origin in pointers.items():
        if first is not None:
            registers[first] = registers[first + 1] = (0, None, MASK32, origin)
    for register, offset in entry.preloaded.items():
        registers[register] = _argument(launch.kernarg_dword(offset), offset)
    for register, axis in entry.workgroup_ids.items():
        registers[register] = known(launch.workgroup_id[axis], 1 << axis)
    if not kernel.has_descriptor:
        _assume_set_up(registers)
    return registers


def _spill_slots(kernel: Kernel) -> int:
    """Those in scratch follow the registers, and those in lanes come last."""
    opcodes = {instruction.opcode for instruction in kernel.instructions}
    has_scratch = any(opcode.startswith("scratch_") for opcode in opcodes)
    return spills.SLOTS * has_scratch + _LANE_SLOTS * (not opcodes.isdisjoint(_LANE_ACCESSES))


def _assume_set_up(registers: Registers) -> None:
    """A pasted loop reads registers that were set before it. Give each a plausible, unknown value."""
    for register, value in enumerate(registers):
        if value is values.UNSET:
            origin = 1 << values.FIRST_SOURCE_BIT + register % _ARGUMENT_BITS
            registers[register] = (0, None, MASK32, origin | (values.UNSET_LANES if register >= V0 else 0))


def _argument(number: int | None, offset: int) -> WaveValue:
    if number is not None:
        return known(number)
    return values.PLACEHOLDER, None, MASK32, 1 << values.FIRST_SOURCE_BIT + offset // 4 % _ARGUMENT_BITS


def argument_offsets(origins: int) -> set[int]:
    """The unknown arguments that a value with these origins was computed from."""
    return {4 * k for k in members_of(origins >> values.FIRST_SOURCE_BIT)}


def operand_value(operand: Operand | None) -> Evaluator:
    """For the operand's first dword; 0 if there is none."""
    return values.evaluator(first_dword(operand), values.RULES)


def scalar_address(access: Access) -> Evaluator:
    """For the part of an address that all lanes share."""
    address = first_dword(access.base) + first_dword(access.scalar_offset) + access.offsets[0]
    return values.evaluator(address, values.RULES)


def records_register(instruction: Instruction) -> int | None:
    """Of an access to a raw buffer, the word of its descriptor that holds its size."""
    access = instruction.access
    if access and access.base and access.space is Space.BUFFER and "idxen" not in instruction.modifiers:
        return access.base.register + 2
    return None


def first_dword(operand: Operand | None) -> Expr:
    if operand is not None and operand.kind is OperandKind.REGISTER:
        return expr.register(operand.register)
    return expr.constant(0 if operand is None else operand.value)


def step_for(
    instruction: Instruction, assignments: Sequence[Assignment], launch: Launch, rules: dict[Op, Primitive]
) -> Step:
    access = instruction.access
    if access is not None and access.space is Space.SCALAR and access.base is not None:
        return _scalar_load(instruction, access, launch)
    if access is not None and instruction.opcode == "ds_bpermute_b32":
        return _permutation(instruction, access)
    if access is not None and access.address is not None and access.space is not Space.CROSS_LANE:
        return _vector_load(access, [assignment.register for assignment in assignments])
    parts = [
        (
            assignment.register,
            values.evaluator(assignment.value, rules),
            assignment.register >= V0 and not assignment.every_lane,
        )
        for assignment in assignments
    ]
    if (
        instruction.opcode in _LANE_ACCESSES
        and instruction.operands[2].kind is OperandKind.CONSTANT
        and parts
    ):
        return _lane_access(instruction, parts[0][1])
    if len(parts) == 1:
        return _assignment(*parts[0])

    def assign(registers: Registers) -> None:
        lanes = values.active_lanes(registers)
        results = [evaluate(registers) for _, evaluate, _ in parts]
        for (register, _, is_masked), value in zip(parts, results, strict=True):
            partial = is_masked and lanes != ALL_LANES
            registers[register] = values.merge(value, registers[register], lanes) if partial else value

    return assign


def _assignment(register: int, evaluate: Evaluator, is_masked: bool) -> Step:
    def assign(registers: Registers) -> None:
        registers[register] = evaluate(registers)

    def assign_active(registers: Registers) -> None:
        value = evaluate(registers)
        is_full = registers[EXEC][0] & registers[EXEC + 1][0] == MASK32
        if not is_full and (lanes := values.active_lanes(registers)) != ALL_LANES:
            value = values.merge(value, registers[register], lanes)
        registers[register] = value

    return assign_active if is_masked else assign


def _lane_access(instruction: Instruction, evaluate: Evaluator) -> Step:
    """A vector has one set of unknown bits and origins, so those of a spilled SGPR are kept beside it."""
    destination, source, lane = instruction.operands
    is_spill = instruction.opcode == "v_writelane_b32"
    vector = destination if is_spill else source
    slot = -1 - (vector.register * WAVE_SIZE + lane.value % WAVE_SIZE) % _LANE_SLOTS
    spilled = operand_value(source)

    def spill(registers: Registers) -> None:
        registers[slot], registers[destination.register] = spilled(registers), evaluate(registers)

    def reload(registers: Registers) -> None:
        value, kept = evaluate(registers), registers[slot]
        is_kept = kept[0] == value[0] and kept is not values.UNSET
        registers[destination.register] = kept if is_kept else value

    return spill if is_spill else reload


def _scalar_load(instruction: Instruction, access: Access, launch: Launch) -> Step:
    packet = dispatch_packet(launch)
    tables: dict[int, Callable[[int], int | None]] = {
        values.KERNARG_POINTER: launch.kernarg_dword,
        values.DISPATCH_POINTER: packet.get,
    }

    address_in = scalar_address(access)

    def load(registers: Registers) -> None:
        address = address_in(registers)
        table = tables.get(address[3])
        for k, register in enumerate(instruction.writes):
            offset = address[0] + 4 * k
            if table is not None:
                registers[register] = _argument(table(offset), offset)
            else:
                number, _, unknown, origins = values.loaded_from((offset & MASK32, None, *address[2:]))
                origins &= ~(values.GUESSED_PATTERN | values.KERNARG_POINTER)
                registers[register] = (number * 256 & MASK32, None, unknown, origins)

    return load


def _vector_load(access: Access, destinations: list[int]) -> Step:
    lane_part, uniform_part = operand_value(access.address), scalar_address(access)

    def load(registers: Registers) -> None:
        address = _ADD(lane_part(registers), uniform_part(registers))
        if access.space is Space.SCRATCH:
            address = values.DATA
        for k, register in enumerate(destinations):
            registers[register] = values.loaded_from(_ADD(address, known(4 * k)))

    return load


def _permutation(instruction: Instruction, access: Access) -> Step:
    destination, selector, data = (operand.register for operand in instruction.operands)

    def permute(registers: Registers) -> None:
        chosen, (first, pattern, unknown, origins) = registers[selector], registers[data]
        lanes = values.to_lanes(_ADD(chosen, known(access.offsets[0]))) >> 2 & 63
        moved = values.to_lanes((first, pattern, 0, 0))[lanes]
        registers[destination] = values.from_lanes(
            moved, MASK32 if chosen[2] else unknown, origins | chosen[3]
        )

    return permute
