"""What the active lanes see of a vector register that was written under a mask."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.ir.records import EXEC
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.symbolic.terms import Derived, LaneValues, Node, Symbol, Term, Value

_MAX_SPLITS = 3


class ExecMask:
    """EXEC."""

    def __init__(self, algebra: Algebra, registers: Mapping[int, Value]) -> None:
        self._apply = algebra.apply
        self.halves = (registers[EXEC], registers[EXEC + 1])
        self.lanes = algebra.apply(Op.MASK_BIT, *self.halves)  # 1 in the active ones

    def view(self, value: Value) -> Value:
        """A value that equals `value` in the active lanes."""
        if isinstance(value, Node) and value.op is Op.SELECT and value.args[0] is self.lanes:
            value = value.args[1]
        return self._within(value, self.halves, _MAX_SPLITS)

    def _within(self, value: Value, mask: tuple[Value, ...], splits: int) -> Value:
        """`value` without the arms of selections that no lane of `mask` takes."""
        apply = self._apply
        while isinstance(value, Node) and value.op is Op.SELECT and value.divergence:
            chosen = others = mask
            if halves := self._mask_of(value.args[0]):
                chosen = tuple(apply(Op.AND, *pair) for pair in zip(halves, mask, strict=True))
                if chosen in (mask, (0, 0)):
                    value = value.args[1 if chosen == mask else 2]
                    continue
                others = tuple(apply(Op.XOR, *pair) for pair in zip(chosen, mask, strict=True))
            if not splits:
                break
            condition, if_set, if_clear = value.args
            arms = self._within(if_set, chosen, splits - 1), self._within(if_clear, others, splits - 1)
            return apply(Op.SELECT, condition, *arms)
        return value

    def _mask_of(self, condition: Value) -> tuple[Value, ...]:
        if isinstance(condition, LaneValues):
            return tuple(self._apply(op, condition) for op in (Op.BALLOT_LOW, Op.BALLOT_HIGH))
        return condition.args if isinstance(condition, Node) and condition.op is Op.MASK_BIT else ()


def confined(symbol: Symbol, values: Iterable[Value], first_serial: int, algebra: Algebra) -> Value:
    """`symbol`, which stands for any of these masks, less the lanes that older masks rule out in all."""
    memo: dict[Value, Value] = {}

    def possible(value: Value) -> Value:
        if not isinstance(value, Term) or value.serial < first_serial:
            return value
        if value not in memo:
            memo[value] = MASK32
            if isinstance(value, Node) and value.op is Derived.MUX:
                is_old = isinstance(value.args[0], Term) and value.args[0].serial < first_serial
                memo[value] = value if is_old else algebra.apply(Op.OR, *map(possible, value.args[1:]))
        return memo[value]

    cover: Value = 0
    for value in values:
        cover = algebra.apply(Op.OR, cover, possible(value))
    return algebra.apply(Op.AND, symbol, cover) if isinstance(cover, Term) else symbol
