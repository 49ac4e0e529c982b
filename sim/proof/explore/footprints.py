"""The LDS bytes that one instruction touches in each wave. A set of bytes is an int with a bit for each."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.ir.records import Access, Instruction, Space
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.states import waves_in
from waitsim.sim.proof.symbolic import bounds as lane_bounds
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.symbolic.lane_cases import lane_values
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import (
    Bounds,
    Derived,
    Divergence,
    Known,
    Node,
    Origin,
    Parts,
    Term,
    Value,
    array_of,
    nodes_in,
    split,
    symbols_of,
)
from waitsim.sim.target.counters import WAVE_SIZE

_M0_BITS = 2**18 - 1


@dataclass(frozen=True, slots=True)
class LdsAccess:
    """An LDS access, before its address is worked out."""

    index: int
    address: Value
    lanes: Value  # 1 in the lanes that take part
    is_certain: bool = True  # else any of those lanes may be off


def m0_addressing(instruction: Instruction) -> tuple[int, int] | None:
    """If M0 gives the address: the bits of it that count, and the bytes from lane to lane."""
    access = instruction.access
    if access is None or not (access.to_lds or "addtid" in instruction.opcode):
        return None
    return _M0_BITS if access.to_lds else 0xFFFF, 16 if access.size_bytes > 4 else 4


@dataclass(frozen=True, eq=False)
class LdsFootprint:
    by_wave: tuple[int, ...]
    exact: bool = True  # else the bytes that it may touch
    guard: Value | None = None  # the mask, if which lanes take part is not known
    out_of_range: tuple[int, int] | None = None  # a wave and its first byte beyond the allocation
    is_harmless: bool = False  # all lanes read one address beyond the GPU's LDS, to clear registers
    lane_layout: bytes | None = None  # under a guard, if each lane has bytes of its own: which they are
    cause: int | None = None  # the instruction whose result the address depends on
    symbolic_base: Parts = ()  # an unknown that is the same for the whole run and is added to every address
    relative: LdsFootprint | None = None  # the bytes if that base were some known number
    has_one_address: bool = False  # it is not exact only because any lane may be off

    @property
    def overruns(self) -> bool:
        return self.exact and self.guard is None and self.out_of_range is not None and not self.is_harmless

    @cached_property
    def union(self) -> int:
        return reduce(or_, self.by_wave)

    @cached_property
    def shared(self) -> int:
        """The bytes that several waves touch."""
        seen = twice = 0
        for touched in self.by_wave:
            seen, twice = seen | touched, twice | seen & touched
        return twice

    @cached_property
    def extent(self) -> tuple[int, int]:
        return lowest(self.union), self.union.bit_length()


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def overlaps(first: LdsFootprint, second: LdsFootprint) -> tuple[int, int]:
    """The waves of `first` that share bytes with the same wave of `second`, and with another wave of it."""
    first, second = comparable(first, second)
    if first.extent[1] <= second.extent[0] or second.extent[1] <= first.extent[0]:
        return 0, 0
    if not first.union & second.union:
        return 0, 0
    same = other = 0
    for wave, (mine, theirs) in enumerate(zip(first.by_wave, second.by_wave, strict=True)):
        if common := mine & second.union:
            own = common & theirs
            same |= bool(own) << wave
            other |= bool(own != common or own & second.shared) << wave
    return same, other


def are_exclusive(first: LdsFootprint, second: LdsFootprint, algebra: Algebra) -> bool:
    """Whether each lane has the same bytes in both, and no lane is in both masks: an if and its else."""
    masks = [
        mask.args for mask in (first.guard, second.guard) if isinstance(mask, Node) and mask.op is Op.MASK_BIT
    ]
    if len(masks) < 2 or first.lane_layout is None or first.lane_layout != second.lane_layout:
        return False
    return all(algebra.apply(Op.AND, *halves) == 0 for halves in zip(*masks, strict=True))


def comparable(first: LdsFootprint, second: LdsFootprint) -> tuple[LdsFootprint, LdsFootprint]:
    if first.relative and second.relative and first.symbolic_base == second.symbolic_base:
        return first.relative, second.relative
    return first, second


class FootprintCache:
    """Makes footprints, each once."""

    def __init__(self, algebra: Algebra, launch: Launch) -> None:
        capacity_bytes = launch.lds_capacity_bytes
        lds_bytes = launch.lds_bytes or capacity_bytes
        self.algebra = algebra
        self._unconstrained = PathCondition.of(algebra)
        self._limit = lds_bytes
        # Bytes beyond a stated size still count, since the size may be only the static part.
        self._capacity = max(lds_bytes, capacity_bytes)
        self._shape = (algebra.waves, WAVE_SIZE)
        self._made: dict[Any, LdsFootprint] = {}
        self._combs: dict[tuple[int, int], int] = {}
        self._lane_values: dict[Term, tuple[Known, ...] | None] = {}
        self._patterns: dict[Any, tuple[int, ...]] = {}

    def of(
        self, instruction: Instruction, lds_access: LdsAccess, waves: int, path: PathCondition
    ) -> LdsFootprint:
        access = instruction.access
        assert access is not None
        address, lanes = (self._known(value, path) for value in (lds_access.address, lds_access.lanes))
        guard = None
        if isinstance(lanes, Term):
            guard, lanes = lanes, self.algebra.lanes(path.bounds(lanes).high > 0)
        # An address that is known only in a case made up for loaded data is not one that must occur.
        guessed = _data_in(lds_access.address) and isinstance(
            self._known(lds_access.address, self._unconstrained), Term
        )
        if isinstance(address, Term) and address not in self._lane_values:
            self._lane_values[address] = lane_values(address, self.algebra)
        options = self._lane_values[address] if isinstance(address, Term) else None
        if options or (not lds_access.is_certain and not isinstance(address, Term)):
            return self._any_of(options or (address,), lanes, waves, access)  # type: ignore[arg-type]
        bounds = path.bounds(address) if isinstance(address, Term) else None
        shape = (
            address
            if bounds is None
            else (_with_symbolic_base(address), bounds.low.shape, *(column.tobytes() for column in bounds))
        )
        key = (shape, lanes, guard, waves, _extent(access), guessed, lds_access.is_certain)
        if key not in self._made:
            active = self._active(lanes, waves)
            made = self._make(address, bounds, active, access)
            if not lds_access.is_certain:
                made = LdsFootprint(made.by_wave, exact=False, out_of_range=made.out_of_range)
            if guard is not None and bounds is None and len(access.offsets) == 1:
                made = dataclasses.replace(made, lane_layout=self._lane_layout(address, active, access, made))
            cause = min(
                (s.instruction for s in symbols_of(lds_access.address) if s.instruction is not None),
                default=None,
            )
            self._made[key] = dataclasses.replace(
                made, guard=guard, cause=cause, exact=made.exact and not guessed
            )
        return self._made[key]

    def _active(self, lanes: Known, waves: int) -> NDArray[np.bool_]:
        active = np.zeros(self._shape, np.bool_)
        active[waves_in(waves)] = True
        active &= array_of(lanes) != 0
        return active

    def _any_of(self, addresses: tuple[Known, ...], lanes: Known, waves: int, access: Access) -> LdsFootprint:
        """All the bytes that lanes may touch if each has one of these addresses."""
        key = (addresses, lanes, waves, _extent(access))
        if key not in self._made:
            active = self._active(lanes, waves)
            each = [self._at(array_of(address), active, access) for address in addresses]
            by_wave = tuple(reduce(or_, rows) for rows in zip(*(one.by_wave for one in each), strict=True))
            beyond = next((one.out_of_range for one in each if one.out_of_range), None)
            self._made[key] = LdsFootprint(
                by_wave, exact=False, out_of_range=beyond, has_one_address=len(each) == 1
            )
        return self._made[key]

    def of_known(
        self, instruction: Instruction, address: NDArray[Any], active: NDArray[np.bool_]
    ) -> LdsFootprint:
        assert instruction.access is not None
        key = (address.tobytes(), active.tobytes(), _extent(instruction.access))
        if key not in self._made:
            self._made[key] = self._at(address, active, instruction.access)
        return self._made[key]

    def _at(self, address: NDArray[Any], active: NDArray[np.bool_], access: Access) -> LdsFootprint:
        size, offsets, can_be_off, only_reads = _extent(access)
        if can_be_off:  # M0 = 0x7fffffff switches off a wave's buffer load: it counts, but writes nothing
            active = active & (address < _M0_BITS)
        made = self._exact(address, active, size, offsets)
        if made.out_of_range and only_reads and not made.union:
            is_one_address = len(np.unique(np.broadcast_to(address, self._shape)[active])) == 1
            return dataclasses.replace(made, is_harmless=is_one_address)
        return made

    def _lane_layout(
        self, address: Value, active: NDArray[np.bool_], access: Access, made: LdsFootprint
    ) -> bytes | None:
        size, (offset,), *_ = _extent(access)
        if isinstance(address, Term) or sum(map(int.bit_count, made.by_wave)) != size * active.sum():
            return None
        return np.where(active, array_of(address).astype(np.int64) + offset, -1).tobytes() + bytes([size])

    def _known(self, value: Value, path: PathCondition) -> Value:
        value = path.resolve(value)
        if isinstance(value, Term) and path.bounds(value).exact.all():
            return self.algebra.lanes(path.bounds(value).low)
        return value

    def _make(
        self,
        address: Value,
        bounds: Bounds | None,
        active: NDArray[np.bool_],
        access: Access,
    ) -> LdsFootprint:
        size, offsets, *_ = _extent(access)
        if bounds is None or (bounds.exact | ~active).all():
            known = array_of(address) if bounds is None else bounds.low  # type: ignore[arg-type]
            return self._at(known, active, access)
        by_wave = [0] * len(active)
        for offset in offsets:
            moved = lane_bounds.add(bounds, lane_bounds.exactly(offset & MASK32))
            by_wave = list(map(or_, by_wave, self._possible(moved, active, size)))
        if _with_symbolic_base(address) is None:
            return LdsFootprint(tuple(by_wave), exact=False)
        base, symbolic_base = split(address)
        relative = self._exact(
            array_of(base) + np.uint32(self._capacity), active, size, offsets, 3 * self._capacity
        )
        return LdsFootprint(
            tuple(by_wave),
            False,
            symbolic_base=symbolic_base,
            relative=None if relative.out_of_range else relative,
        )

    def _exact(
        self,
        address: NDArray[Any],
        active: NDArray[np.bool_],
        size: int,
        offsets: tuple[int, ...],
        room: int = 0,
    ) -> LdsFootprint:
        by_wave, out_of_range = [0] * len(active), None
        if not active.any():
            return LdsFootprint(tuple(by_wave))
        for offset in offsets:
            starts = np.where(active, address.astype(np.int64) + offset & MASK32, -1)
            if starts.max() + size > (room or self._limit):
                wave, lane = np.argwhere(active & (starts + size > (room or self._limit)))[0]
                out_of_range = out_of_range or (int(wave), max(int(starts[wave, lane]), self._limit))
                starts[starts >= (room or self._capacity)] = -1
            first = int(starts[starts >= 0].min(initial=MASK32))
            pattern = self._pattern(np.maximum(starts - first, -1), size)
            by_wave = [
                bits | more << first if more else bits for bits, more in zip(by_wave, pattern, strict=True)
            ]
        return LdsFootprint(tuple(by_wave), out_of_range=out_of_range)

    def _pattern(self, starts: NDArray[np.int64], size: int) -> tuple[int, ...]:
        """The bytes from each start that is not negative. A ring's slots all have the same pattern."""
        key = (starts.tobytes(), size)
        if key not in self._patterns:
            flags = np.zeros((len(starts), int(starts.max()) + size + 1), np.bool_)
            waves, lanes = np.nonzero(starts >= 0)
            flags[waves[:, None], starts[waves, lanes][:, None] + np.arange(size)] = True
            packed = np.packbits(flags, axis=1, bitorder="little")
            self._patterns[key] = tuple(int.from_bytes(row.tobytes(), "little") for row in packed)
        return self._patterns[key]

    def _possible(self, bounds: Bounds, active: NDArray[np.bool_], size: int) -> tuple[int, ...]:
        key = (size, bounds.low.shape, active.tobytes(), *(column.tobytes() for column in bounds))
        if key not in self._patterns:
            self.algebra.work += int(active.sum()) // 4
            columns = np.stack([np.broadcast_to(column, self._shape) for column in bounds], axis=-1)
            lanes = [set(map(tuple, row[on].tolist())) for row, on in zip(columns, active, strict=True)]
            self._patterns[key] = tuple(
                reduce(or_, (self._progression(size, *x) for x in distinct), 0) for distinct in lanes
            )
        return self._patterns[key]

    def _progression(self, size: int, low: int, high: int, ones: int, free: int) -> int:
        """The bytes from every start in a range that has the known bits."""
        if low >= self._capacity:
            return 0
        if (size, free) not in self._combs:
            bits = (1 << size) - 1
            for bit in (1 << k for k in range(self._capacity.bit_length()) if free >> k & 1):
                bits |= bits << bit
            self._combs[size, free] = bits & (1 << self._capacity) - 1
        return (self._combs[size, free] << ones & (1 << min(high + size, self._capacity)) - 1) >> low << low


def _extent(access: Access) -> tuple[int, tuple[int, ...], bool, bool]:
    """A lane's bytes, their offsets, whether M0 can switch the access off, and whether it only reads LDS."""
    size = max(access.size_bytes, 4) if access.to_lds else access.size_bytes or 4
    only_reads = access.space is Space.LDS and not access.writes
    return size, access.offsets, access.to_lds and access.space is Space.BUFFER, only_reads


def _with_symbolic_base(address: Value) -> Value | None:
    parts = split(address)[1]
    fixed = all(s.origin is Origin.INPUT and s.divergence is Divergence.UNIFORM for s in symbols_of(address))
    return address if fixed and all(atom.divergence is Divergence.UNIFORM for atom, _ in parts) else None


def _data_in(address: Value) -> bool:
    return any(symbol.origin is Origin.DATA for symbol in symbols_of(address)) or any(
        node.op is Derived.FUNCTION for node in nodes_in(address)
    )
