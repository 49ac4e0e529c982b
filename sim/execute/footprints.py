"""What one run of a memory instruction touches, from the wave's registers."""

from __future__ import annotations

import dataclasses
import functools
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple, final

import numpy as np

from waitsim.sim.execute import banks, values
from waitsim.sim.execute.steps import operand_value, records_register, scalar_address
from waitsim.sim.execute.values import Registers, WaveValue
from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.ir.alu.vector_rules import LANE_IDS, lanes_mask, mask_lanes
from waitsim.sim.ir.records import M0, Access, Instruction, Kernel, Space
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine

_ADD, _MUL = values.RULES[Op.ADD], values.RULES[Op.MUL]
_SCALAR_LINE_BYTES = 64
_NO_CONFLICT_KNOWN = values.GUESSED_PATTERN | values.UNSET_LANES
_NO_STRIDE_KNOWN = values.LOADED | values.UNKNOWN_STRIDE


@final
class LdsUse(NamedTuple):
    cycles: int  # in the banks, conflicts included
    conflict_cycles: int
    span: tuple[int, int] | None  # the first byte and the one past the last, if they are known
    address: tuple[WaveValue, int] | None = None  # with the active lanes, if the lanes' pattern is known


@final
class ScalarUse(NamedTuple):
    line: tuple[int, int] | None  # (buffer, line number); None for s_memtime and the like
    is_argument: bool
    is_private: bool  # another workgroup would read another line


class Request(Enum):
    LOAD = auto()
    STORE = auto()
    ATOMIC = auto()
    FLUSH = auto()  # a write-back or an invalidate that reaches the L2
    INVALIDATE = auto()  # of the L1 alone


@dataclass(frozen=True, eq=False, slots=True)
class LinePattern:
    """What a vector-memory instruction's footprint keeps from one trip to the next."""

    SEGMENT_BYTES: ClassVar[int] = 64  # the most that one write to the L2 carries

    index: int
    request: Request
    address_cycles: int
    offsets: tuple[int, ...] = ()  # of the lines, from lane 0's
    segments: int = 0
    first_byte: int = 0  # lane 0's, in its line
    buffer: int = 0  # the number of its first line: each buffer has a range of its own
    is_shared: bool = False  # other workgroups probably read these lines too
    uses_id: bool = False  # its address depends on the workgroup id
    is_placed: bool = False  # only its buffer's base is unknown, or what an index loaded from memory is
    follows_data: bool = False  # some part of its address was loaded from memory
    is_gathered: bool = False  # its lanes' addresses come from loaded data
    has_known_stride: bool = False
    is_streaming: bool = False  # `nt`
    stays_in_l1: bool = False
    is_scratch: bool = False
    empties_l1: bool = False

    @property
    def is_output(self) -> bool:
        """A store that must reach memory, even if the workgroup has just loaded the line."""
        return self.request is Request.STORE and not self.is_scratch

    @property
    def scatter(self) -> float:
        """The share of its lines after the first that do not follow on from the one before."""
        gaps = sum(later - earlier > 1 for earlier, later in itertools.pairwise(self.offsets))
        return gaps / max(len(self.offsets) - 1, 1)


# The shape, lane 0's line in the buffer, and the bytes that a direct-to-LDS load writes.
Lines = tuple[LinePattern, int, tuple[int, int] | None]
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
        if index in self.kernel.what_if.free:
            empty = LinePattern(index, Request.INVALIDATE, 0), 0, None
            return lambda registers: empty
        if access.space in (Space.SCALAR, Space.MESSAGE):
            return _scalar(access)
        if access.space is Space.CROSS_LANE:
            return lambda registers: LdsUse(2, 0, None)
        if access.space is Space.LDS:
            return self._lds(index, access)
        if access.space in (Space.WRITE_BACK, Space.INVALIDATE):
            is_invalidate = access.space is Space.INVALIDATE
            reaches_l2 = "l2" in instruction.opcode or "sc1" in instruction.modifiers
            request = Request.FLUSH if reaches_l2 else Request.INVALIDATE
            nothing = LinePattern(index, request, 4, empties_l1=is_invalidate), 0, None
            return lambda registers: nothing
        in_memory = self._lines(index, instruction, access)
        if access.space is not Space.FLAT or access.address is None:
            return in_memory
        in_lds, high = self._lds(index, access), access.address.register + 1
        return lambda regs: in_lds(regs) if regs[high][3] & values.LDS_APERTURE else in_memory(regs)

    def _lds(self, index: int, access: Access) -> Probe:
        phases, count = banks.phases_of(access, self.machine), len(access.offsets)
        least = banks.least_cycles(phases) * count
        low, high = min(access.offsets), max(access.offsets) + access.size_bytes
        can_conflict = index not in self.kernel.what_if.conflict_free

        @functools.lru_cache(maxsize=256)
        def use(address: WaveValue, lanes: int) -> LdsUse:
            first, pattern, unknown, origins = address
            if unknown and origins & _NO_CONFLICT_KNOWN:
                self.unknown_lds.add(index)
                return LdsUse(least, 0, None)
            extra = banks.conflict_cycles(phases, first + low & 3, pattern, lanes) * count * can_conflict
            span = None
            if lanes and not unknown:
                touched = values.to_lanes(address)[mask_lanes(lanes)]
                starts, ends = (touched + np.uint32(offset & MASK32) for offset in (low, high))
                span = int(starts.min()), int(ends.max())
            return LdsUse(least + extra, extra, span, (address, lanes))

        if access.address is None:  # the addtid forms
            return lambda regs: use(_ADD(regs[M0], _lane_times(4)), values.active_lanes(regs))
        register = access.address.register
        return lambda regs: use(regs[register], values.active_lanes(regs))

    def _lines(self, index: int, instruction: Instruction, access: Access) -> Probe:
        size, line_bytes = access.size_bytes, self.machine.line_bytes
        lanes_per_cycle = self.machine.table("coalescing")[f"b{32 * -(-size // 4)}"]["lanes_per_cycle"]
        streams = "nt" in instruction.modifiers or "slc" in instruction.modifiers
        request = Request.LOAD if not access.writes else Request.ATOMIC if access.reads else Request.STORE
        # A load of agent or system scope must see other CUs' stores, so the L1 does not serve it.
        is_coherent = "sc1" in instruction.modifiers or "glc" in instruction.modifiers
        ids = sum(
            1 << k
            for k, register in enumerate(self.kernel.abi.workgroup_id_registers)
            if register is not None
        )
        lane_offset, uniform_part = _lane_offset(instruction, access), scalar_address(access)
        lds_bytes = WAVE_SIZE * (16 if size > 4 else 4) if access.to_lds else 0
        immediate, is_scratch = access.offsets[0], access.space is Space.SCRATCH
        records = records_register(instruction)

        @functools.lru_cache(maxsize=256)
        def shape(pattern: bytes | None, first: int, lanes: int, origins: int) -> LinePattern:
            # A kernel that never reads its id loads the same lines in every workgroup.
            is_private = ids and origins & values.WORKGROUP_IDS == ids and not origins & values.PART_OF_ID
            sources = origins >> values.FIRST_SOURCE_BIT
            is_placed = sources.bit_count() <= 1 or origins & values.LOADED
            is_placed = is_placed and not origins & (values.UNSET_LANES | values.UNKNOWN_STRIDE)
            real = LinePattern(
                index,
                request,
                *_coalesce(pattern, first, size, lanes, line_bytes, lanes_per_cycle),
                first_byte=first,
                buffer=sources % 1_000_003 << 32,
                is_shared=not (
                    streams or is_private or is_scratch or access.writes or origins & values.LOADED
                ),
                uses_id=bool(origins & values.WORKGROUP_IDS),
                is_placed=bool(is_placed),
                follows_data=bool(origins & values.LOADED and not origins & values.UNSET_LANES),
                is_gathered=bool(origins & values.LOADED and origins & values.GUESSED_PATTERN),
                has_known_stride=sources.bit_count() <= 1 and not origins & _NO_STRIDE_KNOWN,
                is_streaming=streams,
                stays_in_l1=request is Request.LOAD and not is_coherent,
                is_scratch=is_scratch,
            )
            return coalesced(real, size, self.machine) if index in self.kernel.what_if.coalesced else real

        def lines(registers: Registers) -> Lines:
            lanes, offset = values.active_lanes(registers), lane_offset(registers)
            if records is not None:
                lanes &= _in_range(offset, immediate, registers[records])
            first, pattern, _, origins = _ADD(offset, uniform_part(registers))
            if origins & values.UNSET_LANES:  # a pasted loop's own addresses are taken as coalesced
                first, pattern = (first + 16 * index) * WAVE_SIZE, _lane_times(size)[1]
            elif is_scratch:  # it is interleaved by lane
                first, pattern = first * WAVE_SIZE, _lane_times(size)[1]
            start, _, is_unknown, _ = registers[M0]
            span = (
                (start + immediate, start + immediate + lds_bytes) if lds_bytes and not is_unknown else None
            )
            return shape(pattern, first % line_bytes, lanes, origins), first // line_bytes, span

        return lines


def coalesced(pattern: LinePattern, size_bytes: int, machine: Machine) -> LinePattern:
    """The access if its lanes were side by side.

    It keeps as many of its own lines as its data fills. Which ones goes by its place within a line, so the
    accesses that between them use every byte of some lines still fetch them all, as after a transposition.
    """
    lanes_per_cycle = machine.table("coalescing")[f"b{32 * -(-size_bytes // 4)}"]["lanes_per_cycle"]
    lines = pattern.offsets
    needed = -(-WAVE_SIZE * size_bytes // machine.line_bytes)
    if len(lines) > needed + 1:
        filled = machine.line_bytes * needed // len(lines)  # bytes of each line
        first = pattern.first_byte // max(filled, 1) * needed
        lines = tuple(sorted(lines[(first + step) % len(lines)] for step in range(needed)))
    return dataclasses.replace(
        pattern,
        address_cycles=min(pattern.address_cycles, WAVE_SIZE // lanes_per_cycle),
        offsets=lines,
        segments=min(pattern.segments, len(lines) * machine.line_bytes // pattern.SEGMENT_BYTES),
    )


def _scalar(access: Access) -> Probe:
    address = scalar_address(access)

    def use(registers: Registers) -> ScalarUse:
        number, _, _, origins = address(registers)
        line = None if access.base is None else (origins, number // _SCALAR_LINE_BYTES)
        is_argument = origins in (values.KERNARG_POINTER, values.DISPATCH_POINTER)
        return ScalarUse(line, is_argument, bool(origins & values.WORKGROUP_IDS))

    return use


@functools.cache
def _lane_times(stride: int) -> WaveValue:
    return values.from_lanes(LANE_IDS * np.uint32(stride))


def _lane_offset(instruction: Instruction, access: Access) -> values.Evaluator:
    """The part of an address that comes from vector registers."""
    address, descriptor = access.address, access.base
    if "idxen" not in instruction.modifiers or address is None or descriptor is None:
        return operand_value(address)

    def indexed(registers: Registers) -> WaveValue:
        word = registers[descriptor.register + 1]
        stride = access.size_bytes if word[2] >> 16 & 0x3FFF else word[0] >> 16 & 0x3FFF
        offset = _MUL(registers[address.register], values.known(stride))
        return _ADD(offset, registers[address.register + 1]) if address.count > 1 else offset

    return indexed


def _in_range(offset: WaveValue, immediate: int, records: WaveValue) -> int:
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
    pattern: bytes | None, first: int, size: int, lanes: int, line_bytes: int, lanes_per_cycle: int
) -> tuple[int, tuple[int, ...], int]:
    """The address unit's cycles at 64 bytes each, the lines touched, and how many segments of them.

    Where the lanes of one cycle lie further apart than a line is long, each further line costs a cycle;
    merely straddling two lines does not.
    """
    active = mask_lanes(lanes)
    addresses = values.to_lanes((0, pattern, 0, 0)).view(np.int32).astype(np.int64)[active] + first
    groups = LANE_IDS[active] // lanes_per_cycle
    lowest = np.full(WAVE_SIZE, 2**32)
    np.minimum.at(lowest, groups, addresses)
    lookups = len(set(((addresses - lowest[groups]) // line_bytes * WAVE_SIZE + groups).tolist()))
    ends = addresses + max(size, 1) - 1
    touched = {*(addresses // line_bytes).tolist(), *(ends // line_bytes).tolist()}
    segments = len({*(np.append(addresses, ends) // LinePattern.SEGMENT_BYTES).tolist()})
    return max(WAVE_SIZE // lanes_per_cycle, lookups), tuple(sorted(touched)), segments
