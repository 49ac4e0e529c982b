"""What the active lanes see of a vector register that was written under a mask."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from waitsim.sim.isa.records import EXEC
from waitsim.sim.lanes.expr import MASK32, Op
from waitsim.sim.proof.algebra import Algebra
from waitsim.sim.proof.terms import Derived, Lanes, Node, Symbol, Term, Value, array_of


class Mask:
    """EXEC."""

    def __init__(self, algebra: Algebra, registers: Mapping[int, Value]) -> None:
        self._apply = algebra.apply
        self.halves = (registers[EXEC], registers[EXEC + 1])
        self.lanes = algebra.apply(Op.MASK_BIT, *self.halves)  # 1 in the active ones

    def view(self, value: Value) -> Value:
        """A value that equals `value` in the active lanes."""
        while isinstance(value, Node) and value.op is Op.SELECT and value.spread:
            arm = self._arm_seen(value.args[0])
            if arm is None:
                break
            value = value.args[arm]
        return value

    def _arm_seen(self, condition: Value) -> int | None:
        """Which argument of a selection all the active lanes get, if they get the same."""
        if condition is self.lanes:
            return 1
        if isinstance(condition, Lanes) and not isinstance(self.lanes, Term):
            chosen, active = condition.array != 0, array_of(self.lanes) != 0
            return 1 if (chosen | ~active).all() else None if (chosen & active).any() else 2
        if isinstance(condition, Lanes):
            halves = tuple(self._apply(op, condition) for op in (Op.BALLOT_LOW, Op.BALLOT_HIGH))
        elif isinstance(condition, Node) and condition.op is Op.MASK_BIT:
            halves = condition.args
        else:
            return None
        both = tuple(self._apply(Op.AND, *pair) for pair in zip(halves, self.halves, strict=True))
        return 1 if both == self.halves else 2 if both == (0, 0) else None


def confined(symbol: Symbol, values: Iterable[Value], born_from: int, algebra: Algebra) -> Value:
    """`symbol`, which stands for any of these masks, less the lanes that older masks rule out in all."""
    memo: dict[Value, Value] = {}

    def possible(value: Value) -> Value:
        if not isinstance(value, Term) or value.serial < born_from:
            return value
        if value not in memo:
            memo[value] = MASK32
            if isinstance(value, Node) and value.op is Derived.MUX:
                is_old = isinstance(value.args[0], Term) and value.args[0].serial < born_from
                memo[value] = value if is_old else algebra.apply(Op.OR, *map(possible, value.args[1:]))
        return memo[value]

    cover: Value = 0
    for value in values:
        cover = algebra.apply(Op.OR, cover, possible(value))
    return algebra.apply(Op.AND, symbol, cover) if isinstance(cover, Term) else symbol
