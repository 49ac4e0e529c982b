"""Integer expressions of the work-item id. Each knows its value in every lane, and how to compute it."""

from __future__ import annotations

import operator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_OPERATIONS = {
    "v_add_u32": operator.add,
    "v_xor_b32": operator.xor,
    "v_and_b32": operator.and_,
    "v_mul_u32_u24": operator.mul,
    "v_lshlrev_b32": operator.lshift,
    "v_lshrrev_b32": operator.rshift,
}


def is_power_of_two(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


@dataclass(frozen=True, eq=False)
class PerLane:
    """A value for each work-item. It is divided and reduced only by powers of two."""

    values: NDArray[np.int64]
    opcode: str = ""  # empty for the work-item id itself
    left: PerLane | None = None
    right: PerLane | int = 0

    @property
    def constant(self) -> int | None:
        return int(self.values[0]) if (self.values == self.values[0]).all() else None

    def _apply(self, opcode: str, right: PerLane | int) -> PerLane:
        values = _OPERATIONS[opcode](self.values, right.values if isinstance(right, PerLane) else right)
        return PerLane(values, opcode, self, right)

    def __add__(self, other: PerLane | int) -> PerLane:
        return self._apply("v_add_u32", other)

    def __xor__(self, other: PerLane | int) -> PerLane:
        return self._apply("v_xor_b32", other)

    def __mul__(self, factor: int) -> PerLane:
        if is_power_of_two(factor):
            return self._apply("v_lshlrev_b32", factor.bit_length() - 1)
        assert factor < 2**24
        return self._apply("v_mul_u32_u24", factor)

    def __floordiv__(self, divisor: int) -> PerLane:
        assert is_power_of_two(divisor)
        return self._apply("v_lshrrev_b32", divisor.bit_length() - 1)

    def __mod__(self, modulus: int) -> PerLane:
        assert is_power_of_two(modulus)
        return self._apply("v_and_b32", modulus - 1)

    def simplified(self) -> PerLane:
        """The expression without the outer operations that change no lane's value."""
        for operand in (self.left, self.right):
            if isinstance(operand, PerLane) and np.array_equal(operand.values, self.values):
                return operand.simplified()
        return self


def work_item(threads: int) -> PerLane:
    return PerLane(np.arange(threads, dtype=np.int64))
