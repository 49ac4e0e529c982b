"""Transfer functions for `Bounds`, the product of an unsigned interval and known bits in each lane."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.proof.symbolic.algebra import ballot, mask_bits
from waitsim.sim.proof.symbolic.terms import Bounds, Derived, Known, Numbers, Operator, array_of
from waitsim.sim.target.counters import WAVE_SIZE

_SIGN = 2**31
_NOTHING = np.zeros((1, 1), np.int64)


TOP = Bounds(*(np.array([[number]], np.int64) for number in (0, MASK32, 0, MASK32)))


def make(low: Any = 0, high: Any = MASK32, ones: Any = 0, free: Any = MASK32) -> Bounds:
    """Bounds in which the range and the bits have each been tightened by the other."""
    low = np.maximum(low + _NOTHING, ones)
    high = np.maximum(low, np.minimum(high, ones | free))  # they cross only on a path that cannot be taken
    low = np.minimum(low, high)
    varying = _smear(low ^ high)
    return Bounds(low, high, ones | low & ~varying & free, free & varying)


def exactly(value: Known) -> Bounds:
    array = array_of(value).astype(np.int64)
    return Bounds(array, array, array, np.zeros_like(array))


def between(low: Any, high: Any, ones: Any = 0, free: Any = MASK32) -> Bounds:
    """The bounds of whole numbers from `low` to `high`, once wrapped to 32 bits."""
    fits = low >> 32 == high >> 32
    return make(np.where(fits, low & MASK32, 0), np.where(fits, high & MASK32, MASK32), ones, free)


def meet(a: Bounds, b: Bounds) -> Bounds:
    return make(np.maximum(a.low, b.low), np.minimum(a.high, b.high), a.ones | b.ones, a.free & b.free)


def join(a: Bounds, b: Bounds) -> Bounds:
    free = a.free | b.free | a.ones ^ b.ones
    return make(np.minimum(a.low, b.low), np.maximum(a.high, b.high), a.ones & ~free, free)


def low_bits(bounds: Bounds) -> Bounds:
    """Only the known bits below the first unknown one: what steps of one size keep."""
    free = -(bounds.free & -bounds.free) & MASK32
    return make(ones=bounds.ones & ~free, free=free)


def add(a: Bounds, b: Bounds) -> Bounds:
    least = a.ones + b.ones
    free = (least ^ least + a.free + b.free | a.free | b.free) & MASK32
    return between(a.low + b.low, a.high + b.high, least & ~free & MASK32, free)


def scale(a: Bounds, factor: int) -> Bounds:
    step = factor & -factor
    free = (a.free if factor == step else -(a.free & -a.free)) * step & MASK32
    ends = (a.low * factor, a.high * factor)
    return between(*(ends if factor > 0 else ends[::-1]), a.ones * factor & ~free & MASK32, free)


# Nothing is said about their results, whatever their arguments.
OPAQUE = (
    Derived.FUNCTION,
    Op.MUL_HI_SIGNED,
    Op.LOWEST_BIT,
    Op.LEADING_ZEROS,
    Op.REVERSE,
    Op.F32_TO_U32,
    Op.F32_TO_I32,
)


def transfer(op: Operator, args: Sequence[Bounds]) -> Bounds:
    """The bounds of `op`'s result."""
    a, b = args[0], args[-1]
    match op:
        case Derived.WRAP:
            return a
        case Derived.MUX:
            return _mux(*args)
        case Op.AND:
            return _mux(a, b, exactly(0))
        case Op.OR:
            return _mux(a, exactly(MASK32), b)
        case Op.XOR:
            return make(ones=(a.ones ^ b.ones) & ~(a.free | b.free), free=a.free | b.free)
        case Op.SELECT:
            either = join(args[1], b)
            picks = zip(args[1], b, either, strict=True)
            return make(*(np.where(a.low > 0, x, np.where(a.high == 0, y, z)) for x, y, z in picks))
        case Op.SHL | Op.SHR | Op.SAR:
            return _shift(op, a, b)
        case Op.MUL | Op.MUL_HI:
            return _multiply(op, a, b)
        case Op.EQ:
            differ = (a.high < b.low) | (b.high < a.low) | ((a.ones ^ b.ones) & ~a.free & ~b.free != 0)
            return make(a.exact & b.exact & ~differ, ~differ)
        case Op.LT:
            return make(a.high < b.low, a.low < b.high)
        case Op.LT_SIGNED:
            (a_low, a_high), (b_low, b_high) = signed_range(a), signed_range(b)
            return make(a_high < b_low, a_low < b_high)
        case Op.F32_LT:
            return make(0, 1)
        case Op.POPCOUNT:
            return make(*(np.bitwise_count(bits).astype(np.int64) for bits in (a.ones, a.ones | a.free)))
    return _across_lanes(op, args)


def signed_range(a: Bounds) -> tuple[Numbers, Numbers]:
    crosses = (a.low < _SIGN) & (a.high >= _SIGN)
    low, high = ((end ^ _SIGN) - _SIGN for end in (a.low, a.high))
    return np.where(crosses, -_SIGN, low), np.where(crosses, _SIGN - 1, high)


def _smear(bits: Numbers) -> Numbers:
    """Ones from the highest set bit down."""
    result: Numbers = (np.int64(1) << np.frexp(bits)[1].astype(np.int64)) - 1
    return result


def _mux(chooser: Bounds, a: Bounds, b: Bounds) -> Bounds:
    may_set, may_clear = chooser.ones | chooser.free, ~chooser.ones
    possible = may_set & (a.ones | a.free) | may_clear & (b.ones | b.free)
    ones = (~may_set | a.ones) & (~may_clear | b.ones) & MASK32
    high = np.where(b.high == 0, np.minimum(chooser.high, a.high), MASK32)
    return make(0, high, ones, possible & ~ones & MASK32)


def _shift(op: Operator, a: Bounds, count: Bounds) -> Bounds:
    by, known = count.ones & 31, count.free & 31 == 0
    if op is Op.SHL:
        shifted = between(a.low << by, a.high << by, a.ones << by & MASK32, a.free << by & MASK32)
        other = TOP
    else:
        shifted = make(a.low >> by, a.high >> by, a.ones >> by, a.free >> by)
        positive = (a.high < _SIGN) | (op is Op.SHR)
        known, other = known & positive, make(0, np.where(positive, a.high, MASK32))
    return make(*(np.where(known, x, y) for x, y in zip(shifted, other, strict=True)))


def _multiply(op: Operator, a: Bounds, b: Bounds) -> Bounds:
    low, high = (x.astype(np.uint64) * y.astype(np.uint64) for x, y in ((a.low, b.low), (a.high, b.high)))
    if op is Op.MUL_HI:
        return make((low >> 32).astype(np.int64), (high >> 32).astype(np.int64))
    steps = [(bits & -bits).astype(np.uint64) for bits in (a.ones | a.free, b.ones | b.free)]
    fits = high <= MASK32
    ends = (np.where(fits, low, 0).astype(np.int64), np.minimum(high, MASK32).astype(np.int64))
    return make(*ends, 0, -(steps[0] * steps[1] & MASK32).astype(np.int64) & MASK32)


def _across_lanes(op: Operator, args: Sequence[Bounds]) -> Bounds:
    a, b = args[0], args[-1]
    if op is Op.MASK_BIT:
        return make(mask_bits(a.ones, b.ones), mask_bits(a.ones | a.free, b.ones | b.free))
    if op in (Op.BALLOT_LOW, Op.BALLOT_HIGH):
        shape = (len(a.low), WAVE_SIZE)
        ones, possible = (ballot(np.broadcast_to(end > 0, shape), op) for end in (a.low, a.high))
        return make(ones=ones.astype(np.int64), free=(possible & ~ones).astype(np.int64))
    if op is Op.READ_LANE:
        lanes = np.arange(WAVE_SIZE)
        return _join_of_lanes(a, (b.low <= lanes) & (lanes <= b.high) | (b.high >= WAVE_SIZE))
    if op is Op.FIRST_LANE:
        bits = _across_lanes(Op.MASK_BIT, args[1:])
        chosen = (bits.high > 0) & (np.cumsum(bits.low, axis=1) - bits.low == 0)
        chosen[:, 0] |= ~bits.low.any(axis=1)
        return _join_of_lanes(a, chosen)
    return TOP


def _join_of_lanes(a: Bounds, chosen: NDArray[np.bool_]) -> Bounds:
    ones = np.bitwise_and.reduce(np.where(chosen, a.ones, MASK32), axis=1, keepdims=True)
    possible = np.bitwise_or.reduce(np.where(chosen, a.ones | a.free, 0), axis=1, keepdims=True)
    low = np.where(chosen, a.low, MASK32).min(axis=1, keepdims=True)
    return make(low, np.where(chosen, a.high, 0).max(axis=1, keepdims=True), ones, possible & ~ones)
