"""Sets of whole numbers: a range less a few holes."""

from __future__ import annotations

import math
from typing import NamedTuple

from waitsim.sim.proof.symbolic.terms import Parts

HUGE = 2**100
_MAX_HOLES = 32


class Span(NamedTuple):
    low: int = -HUGE
    high: int = HUGE
    holes: frozenset[int] = frozenset()

    @property
    def empty(self) -> bool:
        return self.low > self.high

    def has(self, number: int) -> bool:
        return self.low <= number <= self.high and number not in self.holes

    def holds(self, other: Span) -> bool:
        return self.low <= other.low and other.high <= self.high and not any(map(other.has, self.holes))

    def meet(self, other: Span) -> Span:
        low, high, holes = max(self.low, other.low), min(self.high, other.high), self.holes | other.holes
        if not holes:
            return Span(low, high)
        while low in holes:
            low += 1
        while high in holes:
            high -= 1
        inside = sorted((hole for hole in holes if low < hole < high), key=abs)
        return Span(low, high, frozenset(inside[:_MAX_HOLES]))

    def hull(self, other: Span) -> Span:
        holes = frozenset(
            each for each in self.holes | other.holes if not self.has(each) and not other.has(each)
        )
        return Span(min(self.low, other.low), max(self.high, other.high), holes)

    def scaled(self, factor: int, offset: int = 0) -> Span:
        low, high = sorted((self.low * factor + offset, self.high * factor + offset))
        return Span(low, high, frozenset(hole * factor + offset for hole in self.holes))

    def unscaled(self, factor: int, offset: int) -> Span:
        """The x for which `factor * x + offset` is in this set."""
        if factor < 0:
            return self.scaled(-1).unscaled(-factor, -offset)
        holes = frozenset((hole - offset) // factor for hole in self.holes if (hole - offset) % factor == 0)
        return Span(-((offset - self.low) // factor), (self.high - offset) // factor, holes)


ZERO = Span(0, 0)
NOT_ZERO = Span(holes=frozenset((0,)))
NEGATIVE = Span(high=-1)
NOT_NEGATIVE = Span(low=0)


def primitive(parts: Parts) -> tuple[Parts, int]:
    """The parts with their common factor taken out, the first one positive, and that factor."""
    factor = math.gcd(*(each for _, each in parts)) * (1 if parts[0][1] > 0 else -1)
    return (parts if factor == 1 else tuple((atom, each // factor) for atom, each in parts)), factor
