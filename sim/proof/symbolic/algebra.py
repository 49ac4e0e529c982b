"""Builds hash-consed terms in normal forms, so that equal values are mostly the same object.

Arithmetic becomes sums, bitwise logic becomes ordered decision diagrams, and flags become decision trees.
Nothing here depends on the path taken; `path_condition.py` does.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import MASK32, SCALAR_RULES, Op, signed
from waitsim.sim.ir.alu.vector_rules import LANE_IDS, VECTOR_RULES
from waitsim.sim.proof.symbolic.terms import (
    COMPARISONS,
    Derived,
    Divergence,
    Known,
    LaneValues,
    Node,
    Operator,
    Origin,
    Parts,
    Sum,
    Symbol,
    Term,
    Value,
    add_parts,
    array_of,
    divergence_of,
    is_uniform_test,
    leaves_of,
    logic_depth_of,
    split,
    symbols_of,
)
from waitsim.sim.target.counters import WAVE_SIZE

_MAX_DEPTH = 80  # a deeper expression becomes an unknown, which bounds every recursion over values
_MAX_ATOMS = 24  # so does a larger uniform one, such as a division by an argument
_MAX_LEAVES = 16
_MAX_LOGIC_DEPTH = 16
_BITWISE = (Op.AND, Op.OR, Op.XOR)
_BALLOTS = (Op.BALLOT_LOW, Op.BALLOT_HIGH)
_TO_SCALAR = (*_BALLOTS, Op.READ_LANE, Op.FIRST_LANE)
_BIT_WEIGHTS = np.uint64(1) << np.arange(32, dtype=np.uint64)


class OutOfBudget(Exception):
    pass


class Algebra:
    def __init__(self, waves: int) -> None:
        self.waves = waves
        self._interned: dict[Any, Any] = {}
        self._results: dict[tuple[Any, ...], Value] = {}
        self.path_conditions: dict[Any, Any] = {}  # interned, so that their caches are shared
        self.work = 0  # grows with the time spent on values, for the budget
        self.most_work = math.inf
        self.lane_ids = self.lanes(LANE_IDS[None, :])

    def lanes(self, array: NDArray[Any]) -> Known:
        array = array.astype(np.uint32, copy=False)
        if array.shape[1] > 1 and (array == array[:, :1]).all():
            array = array[:, :1]
        if array.shape[0] > 1 and (array == array[:1]).all():
            array = array[:1]
        if array.size == 1:
            return int(array[0, 0])
        key = (array.shape, array.tobytes())
        if key not in self._interned:
            self._interned[key] = LaneValues(np.ascontiguousarray(array))
        result: LaneValues = self._interned[key]
        return result

    def wave_flags(self, waves: int) -> Known:
        """All ones in the waves of this set, else 0."""
        return self.lanes(np.array([[MASK32 * (waves >> wave & 1)] for wave in range(self.waves)]))

    def sum(self, base: Known, parts: Parts) -> Value:
        parts = tuple((atom, signed(factor & MASK32)) for atom, factor in parts if factor & MASK32)
        if not parts:
            return base
        if base == 0 and len(parts) == 1 and parts[0][1] == 1:
            return parts[0][0]
        key = (base, parts)
        if key not in self._interned:
            self._interned[key] = Sum(base, parts)
        result: Sum = self._interned[key]
        return result

    def apply(self, op: Operator, *args: Value) -> Value:
        key = (id(op), *args)
        result = self._results.get(key)
        if result is None:
            self.work += 1
            if self.work > self.most_work:
                raise OutOfBudget
            result = self._results[key] = self._compute(op, args)
        return result

    def rebuild(
        self, value: Value, leaf: Callable[[LaneValues | Symbol], Value], memo: dict[Any, Value]
    ) -> Value:
        """`value` with each symbol and each array of numbers replaced."""
        if isinstance(value, int):
            return value
        if value not in memo:
            self.work += len(memo) % 4 == 0
            if isinstance(value, Node):
                memo[value] = self.apply(value.op, *(self.rebuild(arg, leaf, memo) for arg in value.args))
            elif isinstance(value, Sum):
                total = self.rebuild(value.base, leaf, memo)
                for atom, factor in value.parts:
                    total = self.add(total, self.rebuild(atom, leaf, memo), factor)
                memo[value] = total
            else:
                memo[value] = leaf(value)
        return memo[value]

    def add(self, left: Value, right: Value, factor: int = 1) -> Value:
        return self.apply(Op.ADD, left, right if factor == 1 else self.apply(Op.MUL, right, factor & MASK32))

    def with_atoms(self, value: Sum, image_of: Callable[[Value], Value]) -> Value:
        """The sum with each atom replaced by its image."""
        total: Value = value.base
        for atom, factor in value.parts:
            total = self.add(total, image_of(atom), factor)
        return total

    def node(self, op: Operator, *args: Value) -> Value:
        """`op` of the arguments, unsimplified."""
        key = (id(op), args)
        if key not in self._interned:
            divergence = Divergence.LANE if op is Op.MASK_BIT else max(map(divergence_of, args))
            made: Value = Node(op, args, min(divergence, Divergence.WAVE) if op in _TO_SCALAR else divergence)
            assert isinstance(made, Node)
            self.work += len(made.atoms) // 64
            if made.depth > _MAX_DEPTH or (len(made.atoms) > _MAX_ATOMS and _is_arithmetic(made)):
                made = _opaque(made)
            self._interned[key] = made
        result: Value = self._interned[key]
        return result

    def _compute(self, op: Operator, args: tuple[Value, ...]) -> Value:
        if op is Derived.MUX:
            chosen = self.apply(Op.AND, args[0], args[1])
            return self.apply(Op.OR, chosen, self.apply(Op.AND, self.apply(Op.XOR, args[0], MASK32), args[2]))
        if op is Derived.WRAP:
            return self.node(op, *args) if isinstance(args[0], Sum) else args[0]
        if op is Derived.FUNCTION:
            return self.node(op, *args)
        assert isinstance(op, Op)
        known = [arg for arg in args if not isinstance(arg, Term)]
        if len(known) == len(args):
            return self._evaluate(op, known)
        if op is Op.SELECT:
            return self._select(*args)
        if (decided := self._over_trees(op, args)) is not None:
            return decided
        simpler = self._simplify(op, args)
        return self.node(op, *args) if simpler is None else simpler

    def _evaluate(self, op: Op, args: list[Known]) -> Known:
        if op in SCALAR_RULES and all(isinstance(arg, int) for arg in args):
            return SCALAR_RULES[op](*args)
        arrays = [array_of(arg) for arg in args]
        if op is Op.MASK_BIT:
            return self.lanes(mask_bits(*arrays))
        if op in _TO_SCALAR:
            return self.lanes(self._across_lanes(op, arrays))
        if len(arrays) == 1:
            return self.lanes(VECTOR_RULES[op](arrays[0].ravel()).reshape(arrays[0].shape))
        return self.lanes(VECTOR_RULES[op](*arrays))

    def _across_lanes(self, op: Op, arrays: list[NDArray[np.uint32]]) -> NDArray[Any]:
        vector = np.broadcast_to(arrays[0], (self.waves, WAVE_SIZE))
        if op in _BALLOTS:
            return ballot(vector != 0, op)
        lane = arrays[1] if op is Op.READ_LANE else mask_bits(*arrays[1:]).argmax(axis=1, keepdims=True)
        return np.take_along_axis(vector, np.broadcast_to(lane, (self.waves, 1)).astype(np.intp), axis=1)

    def _over_trees(self, op: Op, args: tuple[Value, ...]) -> Value | None:
        """An operation on decision trees is a decision tree."""
        sizes = [leaves_of(arg) for arg in args]
        if not all(sizes) or max(sizes) > _MAX_LEAVES // 2:
            return None
        tests = [arg if is_uniform_test(arg) else arg.args[0] for arg in args if isinstance(arg, Node)]
        test = min(
            (candidate for candidate in tests if isinstance(candidate, Node)), key=lambda term: term.serial
        )
        arms = (self.apply(op, *(_assuming(arg, test, outcome) for arg in args)) for outcome in (1, 0))
        return self.apply(Op.SELECT, test, *arms)

    def _select(self, *args: Value) -> Value:
        condition, chosen, other = args
        if isinstance(condition, int):
            return chosen if condition else other
        if isinstance(condition, LaneValues):
            if condition.array.all():
                return chosen
            (base, parts), (other_base, other_parts) = split(chosen), split(other)
            if parts == other_parts:
                return self.add(self.apply(Op.SELECT, condition, base, other_base), self.sum(0, parts))
        elif isinstance(condition, Node) and condition.op is Op.SELECT and condition.leaves:
            arms = (self.apply(Op.SELECT, arm, chosen, other) for arm in condition.args[1:])
            return self.apply(Op.SELECT, condition.args[0], *arms)
        elif condition.divergence is Divergence.UNIFORM and not is_uniform_test(condition):
            return self.apply(Op.SELECT, self.apply(Op.EQ, condition, 0), other, chosen)
        chosen, other = _assuming(chosen, condition, 1), _assuming(other, condition, 0)
        if chosen == other:
            return chosen
        if (chosen, other) == (1, 0) and is_uniform_test(condition):
            return condition
        return self.node(Op.SELECT, condition, chosen, other)

    def _simplify(self, op: Op, args: tuple[Value, ...]) -> Value | None:
        first, last = args[0], args[-1]
        if op is Op.ADD:
            (base, parts), (other_base, other_parts) = split(first), split(last)
            total = self.apply(Op.ADD, base, other_base)
            assert not isinstance(total, Term)
            return self.sum(total, add_parts(parts, other_parts))
        if op is Op.SUB:
            return self.add(first, last, -1)
        if op is Op.MUL and (isinstance(first, int) or isinstance(last, int)):
            return self._scale(*((last, first) if isinstance(first, int) else args))
        if op is Op.SHL and isinstance(last, int):
            return self._scale(first, 1 << (last & 31))
        if op in (Op.SHR, Op.SAR) and isinstance(last, int) and not last & 31:
            return first
        if op in (Op.MUL_HI, Op.MUL_HI_SIGNED) and isinstance(first, int):
            return self.apply(op, last, first)
        if op in _BITWISE:
            return self._bitwise(op, first, last)
        if op is Op.EQ:
            difference = self.add(first, last, -1)
            if not isinstance(difference, Term):
                return self.apply(Op.EQ, difference, 0)
        if op in COMPARISONS and (first == last or (op is Op.LT and last == 0)):
            return 0
        return self._across(op, args) if op in _TO_SCALAR else None

    def _scale(self, value: Value, factor: Value) -> Value:
        assert isinstance(factor, int)
        base, parts = split(value)
        scaled = self.apply(Op.MUL, base, factor)
        assert not isinstance(scaled, Term)
        return self.sum(scaled, tuple((atom, coefficient * factor) for atom, coefficient in parts))

    def _across(self, op: Op, args: tuple[Value, ...]) -> Value | None:
        vector = args[0]
        if divergence_of(vector) is not Divergence.LANE:
            return self.apply(Op.SELECT, vector, MASK32, 0) if op in _BALLOTS else vector
        if op in _BALLOTS or any(isinstance(arg, Term) for arg in args[1:]):
            return None
        if isinstance(vector, Node) and vector.op is Op.SELECT and isinstance(vector.args[0], LaneValues):
            # How a scalar comes back from the lane that it was spilled to.
            chooses = self.apply(op, vector.args[0], *args[1:])
            if isinstance(chooses, int):
                return self.apply(op, vector.args[1 if chooses else 2], *args[1:])
        if isinstance(vector, Sum) and all(
            atom.divergence is not Divergence.LANE for atom, _ in vector.parts
        ):
            return self.add(self.apply(op, vector.base, *args[1:]), self.sum(0, vector.parts))
        return None

    def _bitwise(self, op: Op, left: Value, right: Value) -> Value:
        if not isinstance(left, Term):
            left, right = right, left
        if left == right:
            return 0 if op is Op.XOR else left
        if right == 0:
            return 0 if op is Op.AND else left
        if right == MASK32 and op is not Op.XOR:
            return left if op is Op.AND else right
        if isinstance(left, Sum) and not isinstance(right, Term):
            # Bits below every factor belong to the base alone.
            step = min(factor & -factor for _, factor in left.parts)
            if int(array_of(right).max()) < step:
                base = self.apply(op, left.base, right)
                return base if op is Op.AND else self.add(base, self.sum(0, left.parts))
        if max(logic_depth_of(left), logic_depth_of(right)) > _MAX_LOGIC_DEPTH:
            return self.node(op, left, right)
        top = max((*_top(left), *_top(right)), key=lambda term: term.serial)
        ones, zeros = (
            self.apply(op, _cofactor(left, top, bit), _cofactor(right, top, bit)) for bit in (1, 0)
        )
        if ones == zeros:
            return ones
        return top if (ones, zeros) == (MASK32, 0) else self.node(Derived.MUX, top, ones, zeros)


def unknown_like(*values: Value) -> Symbol:
    """A new unknown that can stand for any of these values."""
    symbol = Symbol(Origin.WIDENED, max(map(divergence_of, values)))
    inside = frozenset().union(*map(symbols_of, values))
    symbol.may_be_shared = any(inner.may_be_shared for inner in inside)
    symbol.instruction = min(
        (inner.instruction for inner in inside if inner.instruction is not None), default=None
    )
    return symbol


def _is_arithmetic(node: Node) -> bool:
    return node.divergence is Divergence.UNIFORM and not node.leaves


def _opaque(node: Node) -> Symbol:
    symbol = unknown_like(node)
    if all(inner.origin is Origin.INPUT for inner in node.symbols):
        symbol.origin = Origin.INPUT
    symbol.depends_on = frozenset().union(node.symbols, *(inner.depends_on for inner in node.symbols))
    return symbol


def mask_bits(low: NDArray[Any], high: NDArray[Any]) -> NDArray[Any]:
    """Each lane's bit of a 64-bit mask."""
    bits: NDArray[Any] = np.where(LANE_IDS < 32, low, high) >> (LANE_IDS & 31) & 1
    return bits


def ballot(flags: NDArray[np.bool_], op: Operator) -> NDArray[np.uint64]:
    half = flags[:, :32] if op is Op.BALLOT_LOW else flags[:, 32:]
    total: NDArray[np.uint64] = (half * _BIT_WEIGHTS).sum(axis=1, keepdims=True)
    return total


def _assuming(value: Value, condition: Value, outcome: int) -> Value:
    """`value` where `condition` has this outcome."""
    if isinstance(value, Node) and value.op is Op.SELECT and value.args[0] is condition:
        return value.args[1 if outcome else 2]
    return outcome if value is condition and is_uniform_test(value) else value


def _top(value: Value) -> list[Symbol | Node | Sum]:
    """The unknown that a value, as a decision diagram, tests first; none if it is known."""
    top = value.args[0] if isinstance(value, Node) and value.op is Derived.MUX else value
    return [top] if isinstance(top, Term) else []


def _cofactor(value: Value, top: Value, bit: int) -> Value:
    """`value` in the positions where `top` has this bit."""
    if value is top:
        return MASK32 * bit
    if isinstance(value, Node) and value.op is Derived.MUX and value.args[0] is top:
        return value.args[1 if bit else 2]
    return value
