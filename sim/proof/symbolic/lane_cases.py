"""Splits a value, lane by lane, on whether an index lies in the same few elements as an unknown bound.

That is how a GEMM moves the rows at a matrix's edge: `(row & ~1) == (rows & ~1) ? f(row, rows) : g(row)`.
Each lane may be in another case, so nothing that crosses lanes is rewritten.
"""

from __future__ import annotations

from collections.abc import Iterator

from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.symbolic.terms import (
    Derived,
    Divergence,
    Known,
    Node,
    Sum,
    Term,
    Value,
    divergence_of,
    nodes_in,
    split,
)

_MOST_CASES = 64
_LOW_BITS = {MASK32 - 1: 2, MASK32 - 3: 4, MASK32 - 7: 8}  # by mask, the values of the bits that it clears
_ACROSS_LANES = (Op.BALLOT_LOW, Op.BALLOT_HIGH, Op.READ_LANE, Op.FIRST_LANE, Derived.FUNCTION)


def lane_values(value: Value, algebra: Algebra) -> tuple[Known, ...] | None:
    """Known values, of which each lane holds its part of one. None if the cases do not make it known."""
    if next(_edge_tests(value), None) is None:
        return None
    found: dict[Known, None] = {}
    pending = [_InLane(algebra, {}).of(value)]
    for _ in range(_MOST_CASES):
        case = pending.pop()
        if not isinstance(case, Term):
            found[case] = None
        elif edge := next(_edge_tests(case), None):
            test, bound, index, remainders = edge
            kept: dict[Term, Value] = {atom: atom for atom, _ in split(index)[1]}
            pending.append(_InLane(algebra, {test: 0}).of(case))
            pending += [
                _InLane(algebra, {**kept, test: 1, bound: algebra.add(index, remainder)}).of(case)
                for remainder in range(remainders)
            ]
        else:
            return None
        if not pending:
            return tuple(found)
    return None


def _edge_tests(value: Value) -> Iterator[tuple[Node, Term, Value, int]]:
    """Each `(bound & mask) == index`, where the bound is then the index plus one of a few remainders."""
    for test in nodes_in(value):
        for masked, index in (test.args, test.args[::-1]) if test.op is Op.EQ else ():
            if isinstance(masked, Node) and masked.op is Derived.MUX and masked.args[2] == 0:
                bound, mask, _ = masked.args
                is_edge = not divergence_of(bound) and divergence_of(index) is Divergence.LANE
                if is_edge and isinstance(bound, Term) and isinstance(mask, int) and mask in _LOW_BITS:
                    yield test, bound, index, _LOW_BITS[mask]


class _InLane:
    """Rewrites values to ones that are equal in each lane in which the terms of `facts` have their values."""

    def __init__(self, algebra: Algebra, facts: dict[Term, Value]) -> None:
        self._algebra, self._apply, self._rewritten = algebra, algebra.apply, facts

    def of(self, value: Value) -> Value:
        if not isinstance(value, Term):
            return value
        if value not in self._rewritten:
            self._rewritten[value] = self._rewrite(value)
        return self._rewritten[value]

    def _rewrite(self, value: Value) -> Value:
        if isinstance(value, Sum):
            return self._algebra.with_atoms(value, self.of)
        if not isinstance(value, Node) or value.op in _ACROSS_LANES or value.op is Derived.WRAP:
            return value
        if value.op is Op.MASK_BIT:
            return self._flag(*value.args)
        if value.op is Op.SELECT and isinstance(condition := self.of(value.args[0]), int):
            return self.of(value.args[1 if condition else 2])
        if value.op is Derived.MUX and (total_or_none := self._logic_as_sum(value)) is not None:
            return total_or_none
        return self._apply(value.op, *map(self.of, value.args))

    def _flag(self, low: Value, high: Value) -> Value:
        """The lane's own bit of a mask, from the conditions that the mask was made of."""
        if isinstance(low, Node) and isinstance(high, Node):
            if (low.op, high.op) == (Op.BALLOT_LOW, Op.BALLOT_HIGH) and low.args == high.args:
                return self._apply(Op.SELECT, self.of(low.args[0]), 1, 0)
            if low.op is high.op is Derived.MUX:
                return self._apply(Op.SELECT, *map(self._flag, low.args, high.args))
            if low.op is high.op is Op.SELECT and low.args[0] is high.args[0]:
                arms = map(self._flag, low.args[1:], high.args[1:])
                return self._apply(Op.SELECT, self.of(low.args[0]), *arms)
        return self._apply(Op.MASK_BIT, low, high)

    def _logic_as_sum(self, logic: Node) -> Value | None:
        """Bitwise logic on sums, if above their known low bits it gives one of them or a known number."""
        factors = (factor for operand in _operands(logic) for _, factor in split(self.of(operand))[1])
        step = min((factor & -factor for factor in factors), default=1)
        high = self._high_bits(logic, -step & MASK32) if step > 1 else None
        if high is None:
            return None
        return self._algebra.add(high, self._apply(Op.AND, self._on_bases(logic), step - 1))

    def _on_bases(self, logic: Value) -> Value:
        if isinstance(logic, Node) and logic.op is Derived.MUX:
            return self._apply(Derived.MUX, *map(self._on_bases, logic.args))
        return split(self.of(logic))[0]

    def _high_bits(self, logic: Value, mask: int) -> Value | None:
        if not (isinstance(logic, Node) and logic.op is Derived.MUX):
            base, parts = split(self.of(logic))
            return self._algebra.add(self._apply(Op.AND, base, mask), self._algebra.sum(0, parts))
        chooser, ones, zeros = (self._high_bits(arg, mask) for arg in logic.args)
        return ones if ones == zeros else chooser if (ones, zeros) == (mask, 0) else None


def _operands(logic: Value) -> Iterator[Value]:
    if isinstance(logic, Node) and logic.op is Derived.MUX:
        for arg in logic.args:
            yield from _operands(arg)
    else:
        yield logic
