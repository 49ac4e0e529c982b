"""Intervals of integers, less a few excluded values."""

from __future__ import annotations

import math
from typing import NamedTuple

from waitsim.sim.proof.symbolic.terms import Parts

HUGE = 2**100
_MAX_HOLES = 32


class Interval(NamedTuple):
    low: int = -HUGE
    high: int = HUGE
    holes: frozenset[int] = frozenset()

    @property
    def empty(self) -> bool:
        return self.low > self.high

    def contains(self, number: int) -> bool:
        return self.low <= number <= self.high and number not in self.holes

    def includes(self, other: Interval) -> bool:
        return self.low <= other.low and other.high <= self.high and not any(map(other.contains, self.holes))

    def meet(self, other: Interval) -> Interval:
        low, high, holes = max(self.low, other.low), min(self.high, other.high), self.holes | other.holes
        if not holes:
            return Interval(low, high)
        while low in holes:
            low += 1
        while high in holes:
            high -= 1
        inside = sorted((hole for hole in holes if low < hole < high), key=abs)
        return Interval(low, high, frozenset(inside[:_MAX_HOLES]))

    def join(self, other: Interval) -> Interval:
        holes = frozenset(
            hole for hole in self.holes | other.holes if not self.contains(hole) and not other.contains(hole)
        )
        return Interval(min(self.low, other.low), max(self.high, other.high), holes)

    def scaled(self, factor: int, offset: int = 0) -> Interval:
        low, high = sorted((self.low * factor + offset, self.high * factor + offset))
        return Interval(low, high, frozenset(hole * factor + offset for hole in self.holes))

    def unscaled(self, factor: int, offset: int) -> Interval:
        """The x for which `factor * x + offset` is in this set."""
        if factor < 0:
            return self.scaled(-1).unscaled(-factor, -offset)
        holes = frozenset((hole - offset) // factor for hole in self.holes if (hole - offset) % factor == 0)
        return Interval(-((offset - self.low) // factor), (self.high - offset) // factor, holes)


ZERO = Interval(0, 0)
NOT_ZERO = Interval(holes=frozenset((0,)))
NEGATIVE = Interval(high=-1)
NOT_NEGATIVE = Interval(low=0)


def primitive(parts: Parts) -> tuple[Parts, int]:
    """The parts with their common factor taken out, the first one positive, and that factor."""
    factor = math.gcd(*(coefficient for _, coefficient in parts)) * (1 if parts[0][1] > 0 else -1)
    return (
        parts if factor == 1 else tuple((atom, coefficient // factor) for atom, coefficient in parts)
    ), factor
