"""Evaluates expressions for one wave, keeping track of what is known.

What is not known gets a placeholder, so that the lanes of an address keep their pattern even when its
base or a stride is unknown. A value is lane 0's number plus a pattern of differences. Loops mostly add
scalars to vectors, which then costs no array work, and whatever depends on the pattern alone is cached.
"""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable

import numpy as np

from waitsim.sim.ir.alu.expr import MASK32, SCALAR_RULES, Expr, Op
from waitsim.sim.ir.alu.vector_rules import LANE_IDS, VECTOR_RULES, Lanes, lanes_mask, mask_lanes
from waitsim.sim.ir.records import EXEC
from waitsim.sim.target.counters import WAVE_SIZE

# (lane 0's number, the lanes' differences from it or None if they agree, the unknown bits, the origins)
WaveValue = tuple[int, bytes | None, int, int]
Registers = list[WaveValue]
Evaluator = Callable[[Registers], WaveValue]
Primitive = Callable[..., WaveValue]

# Origins: what a value was computed from, one bit each.
WORKGROUP_IDS = 0b111
PART_OF_ID = 1 << 3  # a workgroup id after a division or a mask, which other workgroups can share
GUESSED_PATTERN = 1 << 4  # the differences between lanes rest on a placeholder
LOADED = 1 << 5
KERNARG_POINTER = 1 << 6
DISPATCH_POINTER = 1 << 7
LDS_APERTURE = 1 << 8
UNSET_LANES = 1 << 9  # a vector register that a pasted loop never sets
UNKNOWN_STRIDE = 1 << 10  # a product or shift of an unknown argument, which is therefore no pointer
FIRST_SOURCE_BIT = 11  # from here on, one bit for each unknown argument dword: they tell buffers apart

ALL_LANES = (1 << WAVE_SIZE) - 1
PLACEHOLDER = 8192  # for an unknown argument: a plausible size, stride or aligned pointer
UNSET: WaveValue = (0, None, MASK32, 0)


def known(number: int, origins: int = 0) -> WaveValue:
    return number & MASK32, None, 0, origins


def from_lanes(lanes: Lanes, unknown: int = 0, origins: int = 0) -> WaveValue:
    first = lanes[0]
    pattern = (lanes - first).tobytes()
    return int(first), None if pattern == _FLAT else pattern, unknown, origins


def to_lanes(value: WaveValue) -> Lanes:
    return np.frombuffer(value[1] or _FLAT, np.uint32) + np.uint32(value[0])


_FLAT = bytes(4 * WAVE_SIZE)
DATA = from_lanes(LANE_IDS * 40_503 % 65_521, MASK32, GUESSED_PATTERN | LOADED)


def loaded_from(address: WaveValue) -> WaveValue:
    """A placeholder for data in memory: equal where the addresses are, and else scattered."""
    return from_lanes(scatter(to_lanes(address)), MASK32, address[3] & ~UNKNOWN_STRIDE | DATA[3])


def scatter(addresses: Lanes) -> Lanes:
    return addresses * np.uint32(2_654_435_761) >> np.uint32(14)


def active_lanes(registers: Registers) -> int:
    """EXEC, with a lane whose bit is unknown taken as active."""
    low, high = registers[EXEC], registers[EXEC + 1]
    if low[0] == high[0] == MASK32:
        return ALL_LANES
    return low[0] | low[2] | (high[0] | high[2]) << 32


def merge(new: WaveValue, old: WaveValue, lanes: int) -> WaveValue:
    """`new` in the given lanes and `old` in the others."""
    if not lanes:
        return old
    if old is UNSET:  # the other lanes never held anything, so nothing can rely on them
        return new
    return from_lanes(np.where(mask_lanes(lanes), to_lanes(new), to_lanes(old)), new[2], new[3])


@functools.lru_cache(maxsize=16384)
def _on_lanes(op: Op, *args: tuple[int, bytes | None]) -> tuple[int, bytes | None]:
    lanes = VECTOR_RULES[op](*(to_lanes((*arg, 0, 0)) for arg in args))
    return from_lanes(lanes.astype(np.uint32))[:2]


def _sum(op: Op) -> Primitive:
    is_add = op is Op.ADD

    def rule(a: WaveValue, b: WaveValue) -> WaveValue:
        pattern = a[1]
        if b[1] is not None:
            pattern = b[1] if pattern is None and is_add else _on_lanes(op, (0, pattern), (0, b[1]))[1]
        return (
            (a[0] + b[0] if is_add else a[0] - b[0]) & MASK32,
            pattern,
            MASK32 if a[2] or b[2] else 0,
            a[3] | b[3],
        )

    return rule


def _scale(op: Op) -> Primitive:
    """Multiplying and shifting left by a scalar act on lane 0 and on the pattern separately."""
    scalar, general, commutes = SCALAR_RULES[op], _general(op), op is Op.MUL

    @functools.lru_cache(maxsize=4096)
    def scaled(pattern: bytes, number: int) -> bytes | None:
        return _on_lanes(op, (0, pattern), (number, None))[1]

    def rule(a: WaveValue, b: WaveValue) -> WaveValue:
        if commutes and b[1] is not None:
            a, b = b, a
        if b[1] is not None:
            return general(a, b)
        pattern, unknown, origins = a[1], 0, a[3] | b[3]
        if pattern is not None:
            pattern = scaled(pattern, b[0])
            origins |= GUESSED_PATTERN if b[2] else 0
        if a[2] or b[2]:
            origins |= UNKNOWN_STRIDE if _is_from_argument(a) or _is_from_argument(b) else 0
            if not (commutes and (0, None, 0) in (a[:3], b[:3])):
                unknown = MASK32 if commutes or b[2] else scalar(a[2], b[0])
        return scalar(a[0], b[0]), pattern, unknown, origins

    return rule


def _is_from_argument(value: WaveValue) -> bool:
    """Whether it is unknown for want of an argument, and not because it was loaded."""
    return bool(value[2] and value[3] >> FIRST_SOURCE_BIT and not value[3] & LOADED)


def _possible_ones(value: WaveValue) -> int:
    return MASK32 if value[1] is not None else value[0] | value[2]


def _certain_ones(value: WaveValue) -> int:
    return 0 if value[1] is not None else value[0] & ~value[2]


# Which bits of a result are unknown, given that some of an argument's are. All of them if not listed.
_UNKNOWN_BITS: dict[Op, Callable[..., int]] = {
    Op.AND: lambda a, b: a[2] & _possible_ones(b) | b[2] & _possible_ones(a),
    Op.OR: lambda a, b: a[2] & ~_certain_ones(b) | b[2] & ~_certain_ones(a),
    Op.XOR: lambda a, b: a[2] | b[2],
    Op.SHR: lambda a, b: MASK32 if b[2] or b[1] is not None else a[2] >> (b[0] & 31),
    Op.EQ: lambda a, b: int(a[1] is not None or b[1] is not None or not (a[0] ^ b[0]) & ~(a[2] | b[2])),
    Op.LT: lambda a, b: 1,
    Op.LT_SIGNED: lambda a, b: 1,
}
_ON_COUNTERS = (Op.AND, Op.OR, Op.XOR, Op.SHR, Op.EQ, Op.LT, Op.LT_SIGNED)
_DROPS_BITS = (Op.AND, Op.SHR, Op.SAR, Op.MUL_HI, Op.MUL_HI_SIGNED, Op.U32_TO_F32, Op.I32_TO_F32)


def _general(op: Op) -> Primitive:
    scalar = SCALAR_RULES.get(op) or (lambda *numbers: _on_lanes(op, *((n, None) for n in numbers))[0])
    unknown_bits = _UNKNOWN_BITS.get(op)
    partial = PART_OF_ID if op in _DROPS_BITS else 0
    guessed = 0 if op in (Op.AND, Op.OR, Op.XOR) else GUESSED_PATTERN

    def rule(*args: WaveValue) -> WaveValue:
        unknown = origins = 0
        is_vector = False
        for _, pattern, bits, origin in args:
            unknown |= bits
            origins |= origin
            is_vector |= pattern is not None
        if unknown:
            unknown = unknown_bits(*args) if unknown_bits else MASK32
        if origins & WORKGROUP_IDS:
            origins |= partial
        if not is_vector:
            return scalar(*[arg[0] for arg in args]), None, unknown, origins
        return *_on_lanes(op, *[arg[:2] for arg in args]), unknown, origins | (guessed if unknown else 0)

    def binary(a: WaveValue, b: WaveValue) -> WaveValue:
        """Loop counters are known scalars."""
        if a[1] or b[1] or a[2] or b[2] or (origins := a[3] | b[3]) & WORKGROUP_IDS:
            return rule(a, b)
        return scalar(a[0], b[0]), None, 0, origins

    return binary if op in _ON_COUNTERS else rule


def _select(condition: WaveValue, a: WaveValue, b: WaveValue) -> WaveValue:
    if condition[2] and not _certain_ones(condition):
        if (a[1] is None) != (b[1] is None):
            # A bounds check picks between an offset and a constant that is out of range: take the offset.
            chosen = b if a[1] is None else a
        else:
            chosen = _select((*condition[:2], 0, 0), a, b)
        return *chosen[:2], chosen[2] if a == b else MASK32, chosen[3] | condition[3] & ~GUESSED_PATTERN
    if condition[1] is None:
        return a if condition[0] else b
    return *_on_lanes(Op.SELECT, condition[:2], a[:2], b[:2]), a[2] | b[2], a[3] | b[3]


@functools.lru_cache(maxsize=1024)
def _bit_of_each_lane(mask: int) -> tuple[int, bytes | None]:
    return from_lanes(mask_lanes(mask).astype(np.uint32))[:2]


def _mask_bit(low: WaveValue, high: WaveValue) -> WaveValue:
    return *_bit_of_each_lane(low[0] | high[0] << 32), 1 if low[2] or high[2] else 0, low[3] | high[3]


def _ballot(shift: int) -> Primitive:
    def rule(value: WaveValue) -> WaveValue:
        mask = lanes_mask(to_lanes(value)) if value[1] is not None else ALL_LANES if value[0] else 0
        return mask >> shift & MASK32, None, MASK32 if value[2] else 0, value[3] & ~GUESSED_PATTERN

    return rule


def _read_lane(value: WaveValue, lane: WaveValue) -> WaveValue:
    number = int(to_lanes(value)[lane[0]]) if lane[0] and value[1] is not None else value[0]
    return number, None, MASK32 if lane[2] else value[2], value[3] & ~GUESSED_PATTERN


def _first_lane(value: WaveValue, low: WaveValue, high: WaveValue) -> WaveValue:
    mask = low[0] | low[2] | (high[0] | high[2]) << 32
    return _read_lane(value, known(max((mask & -mask).bit_length() - 1, 0)))


RULES: dict[Op, Primitive] = {op: _general(op) for op in VECTOR_RULES} | {
    Op.ADD: _sum(Op.ADD),
    Op.SUB: _sum(Op.SUB),
    Op.MUL: _scale(Op.MUL),
    Op.SHL: _scale(Op.SHL),
    Op.SELECT: _select,
    Op.MASK_BIT: _mask_bit,
    Op.BALLOT_LOW: _ballot(0),
    Op.BALLOT_HIGH: _ballot(32),
    Op.READ_LANE: _read_lane,
    Op.FIRST_LANE: _first_lane,
}
_LEAVES = {Op.LANE: from_lanes(LANE_IDS), Op.UNKNOWN: DATA, Op.SHARED_BASE: known(0x10000, LDS_APERTURE)}


def evaluator(expression: Expr, rules: dict[Op, Primitive]) -> Evaluator:
    """A function of the registers that gives the expression's value."""
    if expression.op is Op.REGISTER:
        return operator.itemgetter(expression.number)
    if not expression.args:
        leaf = _LEAVES.get(expression.op) or known(expression.number)
        return lambda registers: leaf
    rule = rules[expression.op]
    args = [evaluator(arg, rules) for arg in expression.args]
    if len(args) == 2:
        left, right = args
        first, second = expression.args
        if first.op is Op.REGISTER and second.op in (
            Op.REGISTER,
            Op.CONSTANT,
        ):  # the commonest, so kept short
            a, b = first.number, second.number
            if second.op is Op.REGISTER:
                return lambda registers: rule(registers[a], registers[b])
            constant = known(b)
            return lambda registers: rule(registers[a], constant)
        if second.op is Op.CONSTANT:
            number = right([])
            return lambda registers: rule(left(registers), number)
        return lambda registers: rule(left(registers), right(registers))
    if len(args) == 3:
        x, y, z = args
        return lambda registers: rule(x(registers), y(registers), z(registers))
    return lambda registers: rule(*[arg(registers) for arg in args])
