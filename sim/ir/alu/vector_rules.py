"""What the primitives give for 64 lanes at once. Every argument is an array of 64 uint32."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import SCALAR_RULES, Op
from waitsim.sim.target.counters import WAVE_SIZE

Lanes = NDArray[np.uint32]
LANE_IDS: Lanes = np.arange(WAVE_SIZE, dtype=np.uint32)


def mask_lanes(mask: int) -> NDArray[np.bool_]:
    """A 64-bit mask as one flag a lane."""
    return np.unpackbits(np.frombuffer(mask.to_bytes(8, "little"), np.uint8), bitorder="little").view(
        np.bool_
    )


def lanes_mask(flags: NDArray[Any]) -> int:
    return int.from_bytes(np.packbits(flags != 0, bitorder="little").tobytes(), "little")


def _each(op: Op) -> Callable[[Lanes], Lanes]:
    return lambda a: np.array([SCALAR_RULES[op](each) for each in a.tolist()], dtype=np.uint32)


def _floating(rule: Callable[..., NDArray[Any]]) -> Callable[..., NDArray[Any]]:
    def on_bits(*args: Lanes) -> NDArray[Any]:
        with np.errstate(all="ignore"):
            result = rule(*(each.view(np.float32).astype(np.float64) for each in args))
            return result.astype(np.float32).view(np.uint32) if result.dtype == np.float64 else result

    return on_bits


def _saturate(low: int, high: int) -> Callable[..., NDArray[Any]]:
    return _floating(lambda a: np.clip(np.nan_to_num(a), low, high).astype(np.int64))


# A result may have another integer or boolean type; its low 32 bits count.
VECTOR_RULES: dict[Op, Callable[..., NDArray[Any]]] = {
    Op.ADD: np.add,
    Op.SUB: np.subtract,
    Op.MUL: np.multiply,
    Op.MUL_HI: lambda a, b: a.astype(np.uint64) * b >> 32,
    Op.MUL_HI_SIGNED: lambda a, b: a.view(np.int32).astype(np.int64) * b.view(np.int32) >> 32,
    Op.AND: np.bitwise_and,
    Op.OR: np.bitwise_or,
    Op.XOR: np.bitwise_xor,
    Op.SHL: lambda a, b: a << (b & 31),
    Op.SHR: lambda a, b: a >> (b & 31),
    Op.SAR: lambda a, b: a.view(np.int32) >> (b & 31).view(np.int32),
    Op.EQ: np.equal,
    Op.LT: np.less,
    Op.LT_SIGNED: lambda a, b: a.view(np.int32) < b.view(np.int32),
    Op.SELECT: np.where,
    Op.POPCOUNT: np.bitwise_count,
    Op.LOWEST_BIT: _each(Op.LOWEST_BIT),
    Op.LEADING_ZEROS: _each(Op.LEADING_ZEROS),
    Op.REVERSE: _each(Op.REVERSE),
    Op.U32_TO_F32: lambda a: a.astype(np.float32).view(np.uint32),
    Op.I32_TO_F32: lambda a: a.view(np.int32).astype(np.float32).view(np.uint32),
    Op.F32_TO_U32: _saturate(0, 2**32 - 1),
    Op.F32_TO_I32: _saturate(-(2**31), 2**31 - 1),
    Op.F32_FMA: _floating(lambda a, b, c: a * b + c),
    Op.F32_RCP: _floating(np.reciprocal),
    Op.F32_TRUNC: _floating(np.trunc),
    Op.F32_LT: _floating(np.less),
}
