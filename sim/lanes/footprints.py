"""What one run of a memory instruction touches, from the wave's registers."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from waitsim.sim.isa.records import M0, WAVE_SIZE, Access, Instruction, Kernel, Space
from waitsim.sim.lanes import banks, values
from waitsim.sim.lanes.expr import MASK32, Op
from waitsim.sim.lanes.steps import operand_value, scalar_address
from waitsim.sim.lanes.values import Registers, Value
from waitsim.sim.lanes.vector_rules import LANE_IDS, lanes_mask, mask_lanes
from waitsim.sim.machines.machine import Machine

_ADD, _MUL = values.RULES[Op.ADD], values.RULES[Op.MUL]
_SCALAR_LINE_BYTES = 64
_NO_CONFLICT_KNOWN = values.GUESSED_PATTERN | values.UNSET_LANES


class LdsUse(NamedTuple):
    cycles: int  # in the banks, conflicts included
    conflict_cycles: int
    span: tuple[int, int] | None  # the first byte and the one past the last, if they are known


class ScalarUse(NamedTuple):
    line: tuple[int, int] | None  # (buffer, line number); None for s_memtime and the like
    is_argument: bool
    is_private: bool  # another workgroup would read another line


class Lines(NamedTuple):
    """A vector-memory instruction's footprint, before anything is known about caches."""

    index: int  # type: ignore[assignment]
    address_cycles: int
    first: int  # a line number; each buffer has a range of its own
    offsets: tuple[int, ...]  # of the lines, from `first`
    is_shared: bool  # other workgroups probably read these lines too
    span: tuple[int, int] | None  # where a direct-to-LDS load writes


Footprint = LdsUse | ScalarUse | Lines
Probe = Callable[[Registers], Footprint]


@dataclass
class Probes:
    """Makes the function that gives each memory instruction's footprint."""

    kernel: Kernel
    machine: Machine
    unknown_lds: set[int] = field(default_factory=set)  # instructions whose address was not known

    def probe(self, index: int) -> Probe | None:
        instruction = self.kernel.instructions[index]
        access = instruction.access
        if access is None:
            return None
        if access.space in (Space.SCALAR, Space.MESSAGE):
            return functools.partial(_scalar, access)
        if access.space is Space.CROSS_LANE:
            return lambda registers: LdsUse(2, 0, None)
        if access.space is Space.LDS:
            return self._lds(index, access)
        if access.space in (Space.WRITE_BACK, Space.INVALIDATE):
            return lambda registers: Lines(index, 4, 0, (), False, None)
        in_memory = self._lines(index, instruction, access)
        if access.space is not Space.FLAT or access.address is None:
            return in_memory
        in_lds, high = self._lds(index, access), access.address.register + 1
        return lambda regs: in_lds(regs) if regs[high][3] & values.LDS_APERTURE else in_memory(regs)

    def _lds(self, index: int, access: Access) -> Probe:
        phases, count = banks.phases_of(access, self.machine.lds_banks), len(access.offsets)
        least = banks.least_cycles(phases) * count
        low, high = min(access.offsets), max(access.offsets) + access.size_bytes

        @functools.lru_cache(maxsize=256)
        def use(address: Value, lanes: int) -> LdsUse:
            first, pattern, unknown, origins = address
            if unknown and origins & _NO_CONFLICT_KNOWN:
                self.unknown_lds.add(index)
                return LdsUse(least, 0, None)
            extra = banks.conflict_cycles(phases, first + low & 3, pattern, lanes) * count
            span = None
            if lanes and not unknown:
                touched = values.to_lanes(address)[mask_lanes(lanes)]
                span = (
                    int((touched + np.uint32(low & MASK32)).min()),
                    int((touched + np.uint32(high & MASK32)).max()),
                )
            return LdsUse(least + extra, extra, span)

        if access.address is None:  # the addtid forms
            return lambda regs: use(_ADD(regs[M0], _lane_times(4)), values.active_lanes(regs))
        register = access.address.register
        return lambda regs: use(regs[register], values.active_lanes(regs))

    def _lines(self, index: int, instruction: Instruction, access: Access) -> Probe:
        size, line_bytes = access.size_bytes, self.machine.line_bytes
        streams = "nt" in instruction.modifiers or "slc" in instruction.modifiers
        ids = sum(1 << k for k, each in enumerate(self.kernel.abi.workgroup_id_registers) if each is not None)
        lane_offset = _lane_offset(instruction, access)
        lds_bytes = WAVE_SIZE * (16 if size > 4 else 4) if access.to_lds else 0

        def lines(registers: Registers) -> Lines:
            lanes, offset = values.active_lanes(registers), lane_offset(registers)
            if (
                access.space is Space.BUFFER
                and access.base is not None
                and "idxen" not in instruction.modifiers
            ):
                lanes &= _in_range(offset, access.offsets[0], registers[access.base.register + 2])
            first, pattern, _, origins = _ADD(offset, scalar_address(access, registers))
            if origins & values.UNSET_LANES or access.space is Space.SCRATCH:
                # Scratch is interleaved by lane. A pasted loop's own addresses are taken as coalesced too.
                first, pattern = (
                    (first + 16 * index) * WAVE_SIZE if origins & values.UNSET_LANES else first * WAVE_SIZE,
                    _lane_times(size)[1],
                )
            cycles, offsets = _coalesce(pattern, first % line_bytes, size, lanes, line_bytes)
            is_private = origins & values.WORKGROUP_IDS == ids and not origins & values.PART_OF_ID
            is_shared = not (streams or is_private or origins & values.LOADED)
            span = None
            if lds_bytes and not registers[M0][2]:
                start = registers[M0][0] + access.offsets[0]
                span = start, start + lds_bytes
            buffer = hash(origins >> values.FIRST_SOURCE_BIT) % 1_000_003 << 32
            return Lines(index, cycles, buffer + first // line_bytes, offsets, is_shared, span)

        return lines


def _scalar(access: Access, registers: Registers) -> ScalarUse:
    if access.base is None:
        return ScalarUse(None, False, False)
    number, _, _, origins = scalar_address(access, registers)
    is_argument = origins in (values.KERNARG_POINTER, values.DISPATCH_POINTER)
    return ScalarUse(
        (origins, number // _SCALAR_LINE_BYTES), is_argument, bool(origins & values.WORKGROUP_IDS)
    )


@functools.cache
def _lane_times(stride: int) -> Value:
    return values.from_lanes(LANE_IDS * np.uint32(stride))


def _lane_offset(instruction: Instruction, access: Access) -> Callable[[Registers], Value]:
    """The part of an address that comes from vector registers."""
    address, descriptor = access.address, access.base
    if "idxen" not in instruction.modifiers or address is None or descriptor is None:
        return functools.partial(operand_value, address)

    def indexed(registers: Registers) -> Value:
        word = registers[descriptor.register + 1]
        stride = access.size_bytes if word[2] >> 16 & 0x3FFF else word[0] >> 16 & 0x3FFF
        offset = _MUL(registers[address.register], values.known(stride))
        return _ADD(offset, registers[address.register + 1]) if address.count > 1 else offset

    return indexed


def _in_range(offset: Value, immediate: int, records: Value) -> int:
    """The lanes that pass a buffer's range check, or might."""
    if offset[2] or records[2] or records[0] == MASK32:
        return values.ALL_LANES
    first, limit = offset[0] + immediate & MASK32, records[0]
    low, high = _extent(offset[1])
    if first + low >= 0 and first + high < limit:
        return values.ALL_LANES
    return lanes_mask(values.to_lanes((first, offset[1], 0, 0)) < limit)


@functools.lru_cache(maxsize=4096)
def _extent(pattern: bytes | None) -> tuple[int, int]:
    differences = values.to_lanes((0, pattern, 0, 0)).view(np.int32)
    return int(differences.min()), int(differences.max())


@functools.lru_cache(maxsize=16384)
def _coalesce(
    pattern: bytes | None, first: int, size: int, lanes: int, line_bytes: int
) -> tuple[int, tuple[int, ...]]:
    """The address unit's cycles at 64 bytes each, and the lines touched.

    It takes 16 lanes a cycle if each asks for a dword or less, else 4. Where those lanes lie further apart
    than a line is long, each further line costs a cycle; merely straddling two lines does not.
    """
    active = mask_lanes(lanes)
    addresses = values.to_lanes((0, pattern, 0, 0)).view(np.int32).astype(np.int64)[active] + first
    lanes_per_cycle = 16 if size <= 4 else 4
    groups = LANE_IDS[active] // lanes_per_cycle
    lowest = np.full(WAVE_SIZE, 2**32)
    np.minimum.at(lowest, groups, addresses)
    lookups = len(set(((addresses - lowest[groups]) // line_bytes * WAVE_SIZE + groups).tolist()))
    ends = addresses + max(size, 1) - 1
    touched = {*(addresses // line_bytes).tolist(), *(ends // line_bytes).tolist()}
    return max(WAVE_SIZE // lanes_per_cycle, lookups), tuple(sorted(touched))
