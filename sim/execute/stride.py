"""Works out for how many more trips a loop must go the same way, so that they need not be evaluated.

The evaluation of three trips is logged. If registers moved by equal steps, comparisons saw operands that
did too, and nothing else saw a change, then no trip differs before an operand crosses the other or wraps.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from waitsim.sim.execute import values
from waitsim.sim.execute.values import Primitive, Registers, WaveValue
from waitsim.sim.ir.alu.expr import MASK32, Op, signed

_COMPARISONS = (Op.EQ, Op.LT, Op.LT_SIGNED)
LoggedOp = tuple[Op, tuple[WaveValue, ...]]


@dataclass
class TripLog:
    """The uses of primitives that are not linear, while `uses` is a list."""

    uses: list[LoggedOp] | None = None
    trips: list[tuple[list[LoggedOp], Registers]] = field(default_factory=list)

    def rules(self) -> dict[Op, Primitive]:
        linear = (Op.ADD, Op.SUB)
        return {op: rule if op in linear else self._logged(op, rule) for op, rule in values.RULES.items()}

    def _logged(self, op: Op, rule: Primitive) -> Primitive:
        def logged(*args: WaveValue) -> WaveValue:
            if self.uses is not None:
                self.uses.append((op, args))
            return rule(*args)

        return logged

    def start(self) -> None:
        self.uses, self.trips = [], []

    def end_trip(self, registers: Registers) -> None:
        assert self.uses is not None
        self.trips.append((self.uses, registers.copy()))
        self.uses = []

    def stop(self) -> None:
        self.uses = None

    def equal_trips(self) -> float:
        """How many trips after the three logged ones go the same way; infinite if nothing can change."""
        uses, states = zip(*self.trips, strict=True)
        if len({tuple(op for op, _ in trip) for trip in uses}) > 1:
            return 0
        if any(_step(*history) is None for history in zip(*states, strict=True)):
            return 0
        return min((_unchanged_for(*history) for history in zip(*uses, strict=True)), default=math.inf)

    @staticmethod
    def turns(trips: Sequence[Sequence[LoggedOp]]) -> Iterator[int]:
        """For each comparison in three trips: how many more give the same result, if that has an end."""
        if len({tuple(op for op, _ in trip) for trip in trips}) == 1:
            for history in zip(*trips, strict=True):
                if history[0][0] in _COMPARISONS and 0 < (count := _unchanged_for(*history)) < math.inf:
                    yield int(count)

    def advance(self, registers: Registers, trips: int) -> None:
        for index, (old, new) in enumerate(zip(self.trips[-2][1], self.trips[-1][1], strict=True)):
            registers[index] = (new[0] + (new[0] - old[0]) * trips & MASK32, *new[1:])


def _step(a: WaveValue, b: WaveValue, c: WaveValue) -> int | None:
    """What each trip adds to a value, if that is the same. A wholly unknown value does not matter."""
    if a == b == c or a[2] == b[2] == c[2] == MASK32:
        return 0
    step = signed(b[0] - a[0] & MASK32)
    return step if a[1:3] == b[1:3] == c[1:3] and b[0] + step & MASK32 == c[0] else None


def _unchanged_for(*uses: LoggedOp) -> float:
    op, args = uses[-1]
    found = [_step(*history) for history in zip(*(use[1] for use in uses), strict=True)]
    steps = [step for step in found if step is not None]
    if len(steps) < len(found):
        return 0
    is_linear = op in (Op.SELECT, Op.FIRST_LANE, Op.READ_LANE, Op.SHL, Op.MUL)
    fixed = {Op.SELECT: steps[:1], Op.MUL: [min(map(abs, steps))]}.get(op, steps[1:]) if is_linear else steps
    if not any(fixed):
        return math.inf
    if op not in _COMPARISONS:
        return 0
    if args[0][2] == MASK32 or args[1][2] == MASK32:
        return math.inf
    return min(_crossings(op, args, steps))


def _crossings(op: Op, args: tuple[WaveValue, ...], steps: list[int]) -> Iterator[float]:
    """The trips left before an operand wraps, and before the two meet."""
    bias = np.uint32(2**31 if op is Op.LT_SIGNED else 0)
    a, b = ((values.to_lanes(arg) + bias).astype(np.int64) for arg in args)
    for lanes, step in zip((a, b), steps, strict=True):
        if step:
            yield int((MASK32 - lanes if step > 0 else lanes).min()) // abs(step)
    closing = steps[0] - steps[1]
    gaps = (b - a) * np.sign(closing)
    ahead = gaps[gaps >= 0]
    if closing and ahead.size:
        yield max(int(ahead.min()) - 1, 0) // abs(closing)
