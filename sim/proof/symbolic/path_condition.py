"""The path condition: linear constraints on uniform values from the branches taken, and what they imply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from waitsim.sim.ir.alu.expr import MASK32, Op, signed
from waitsim.sim.proof.symbolic import bounds as lane_bounds
from waitsim.sim.proof.symbolic import intervals
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.symbolic.intervals import Interval, primitive
from waitsim.sim.proof.symbolic.terms import (
    COMPARISONS,
    INT_MAX,
    INT_MIN,
    Atom,
    Bounds,
    Derived,
    Divergence,
    LaneValues,
    Linear,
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
    split,
)

# A size or a counter plus an offset up to this is taken not to overflow, as compilers take it.
_SMALL = 2**28
# A counter that takes smaller steps is taken not to overflow. Sign extension makes steps of this size.
_STEP_LIMIT = 2**16
_BOUNDS_WORK = 8


class CaseSplit(NamedTuple):
    """Whether a number is in one set or in its complement."""

    number: Linear
    yes: Interval
    no: Interval


class Quotient(NamedTuple):
    """`number * multiplier >> shift`, which is what shifts and high products both are."""

    number: Linear
    multiplier: int
    shift: int


def is_counter(atom: Atom) -> bool:
    return isinstance(atom, Symbol) and atom.origin is Origin.COUNTER


class PathCondition:
    """Immutable. Each constraint is the interval that a sum of uniform atoms lies in."""

    @classmethod
    def of(cls, algebra: Algebra, constraints: Mapping[Parts, Interval] | None = None) -> PathCondition:
        key = frozenset((constraints or {}).items())
        if key not in algebra.path_conditions:
            algebra.path_conditions[key] = cls(algebra, constraints or {})
        path: PathCondition = algebra.path_conditions[key]
        return path

    def __init__(self, algebra: Algebra, constraints: Mapping[Parts, Interval]) -> None:
        self.algebra = algebra
        self.constraints = constraints
        self._resolved: dict[Term, Value] = {}
        self._bounds: dict[Term, Bounds] = {}
        self._intervals: dict[Parts, Interval] = {}
        self._atom_intervals: dict[Atom, Interval] = {}

    def assume(self, number: Linear, interval: Interval) -> PathCondition | None:
        """This condition with one more constraint; None if that makes it unsatisfiable."""
        if not number.parts:
            return self if interval.contains(number.constant) else None
        parts, factor = primitive(number.parts)
        wanted = interval.unscaled(factor, number.constant)
        met = self._interval_of(parts).meet(wanted)
        if met.empty:
            return None
        # Only what was learnt is kept: a loop could not keep what its counter's first values imply.
        kept = self.constraints.get(parts, Interval()).meet(wanted)
        if met.low == met.high:
            kept = met
        elif wanted.holes:
            now = self._interval_of(parts)
            kept = kept.meet(
                Interval(
                    met.low if met.low > now.low else kept.low, met.high if met.high < now.high else kept.high
                )
            )
        result = PathCondition.of(self.algebra, {**self.constraints, parts: kept})
        return (
            None
            if any(result._interval_of(constrained).empty for constrained in result.constraints)
            else result
        )

    def interval(self, number: Linear) -> Interval:
        if not number.parts:
            return Interval(number.constant, number.constant)
        parts, factor = primitive(number.parts)
        return self._interval_of(parts).scaled(factor, number.constant)

    def admits(self, number: Linear, interval: Interval) -> bool:
        if not number.parts:
            return interval.contains(number.constant)
        parts, factor = primitive(number.parts)
        return not self._interval_of(parts).meet(interval.unscaled(factor, number.constant)).empty

    def signed(self, value: Value) -> Linear:
        """A uniform value read as a signed number."""
        base, parts = split(value)
        assert isinstance(base, int)
        number = Linear(signed(base), parts)
        if not isinstance(value, Sum):
            return number
        interval = self.interval(number)
        if (turns := interval.low - INT_MIN >> 32) == interval.high - INT_MIN >> 32:
            return Linear(number.constant - (turns << 32), parts)
        counters = tuple(part for part in parts if is_counter(part[0]) and abs(part[1]) < _STEP_LIMIT)
        rest = add_parts(parts, counters, -1)
        if abs(number.constant) > _SMALL:
            return Linear(0, split(self.algebra.apply(Derived.WRAP, value))[1])
        interval = self.interval(Linear(0, rest))
        if interval.low >= INT_MIN and interval.high <= -INT_MIN:
            return number
        wrapped = self.algebra.apply(Derived.WRAP, self.algebra.sum(0, rest))
        return Linear(number.constant, add_parts(counters, split(wrapped)[1]))

    def unsigned(self, value: Value) -> Linear | None:
        """A uniform value read as an unsigned number; None while its top bit is not known."""
        number = self.signed(value)
        interval = self.interval(number)
        if interval.high < 0:
            return Linear(number.constant + 2**32, number.parts)
        return number if interval.low >= 0 else None

    def difference(self, op: Operator, left: Value, right: Value) -> Linear | None:
        """`left - right` as comparison `op` reads them."""
        a, b = map(self.unsigned if op is Op.LT else self.signed, (left, right))
        return None if a is None or b is None else a.plus(b, -1)

    def case_split(self, test: Node) -> CaseSplit:
        """The next case split that is needed to decide a uniform comparison."""
        difference = self.difference(test.op, *test.args)
        if difference is None:
            unclear = next(arg for arg in test.args if self.unsigned(arg) is None)
            number = self.signed(unclear)
            if any(isinstance(atom, Node) and atom.op is Derived.WRAP for atom, _ in number.parts):
                # Its sign would say nothing about any other number, so the split is on the comparison itself.
                return CaseSplit(Linear(0, ((test, 1),)), Interval(1, 1), intervals.ZERO)
            return CaseSplit(number, intervals.NEGATIVE, intervals.NOT_NEGATIVE)
        if test.op is Op.EQ:
            return CaseSplit(difference, intervals.ZERO, intervals.NOT_ZERO)
        return CaseSplit(difference, intervals.NEGATIVE, intervals.NOT_NEGATIVE)

    def quotient(self, node: Node) -> Quotient | None:
        value, by = node.args[0], node.args[-1]
        if node.divergence is not Divergence.UNIFORM or not isinstance(by, int):
            return None
        if node.op in (Op.SAR, Op.MUL_HI_SIGNED):
            number: Linear | None = self.signed(value)
        else:
            number = self.unsigned(value) if node.op in (Op.SHR, Op.MUL_HI) else None
        if number is None:
            return None
        if node.op in (Op.SHR, Op.SAR):
            return Quotient(number, 1, by & 31)
        return Quotient(number, by if node.op is Op.MUL_HI else signed(by), 32)

    def expand(self, number: Linear) -> Linear:
        """`number` with each atom that an equation fixes written in the equation's other atoms."""
        for parts, interval in self.constraints.items():
            if interval.low != interval.high:
                continue
            pivots = [
                part for part in parts if abs(part[1]) == 1 and (len(parts) == 1 or not is_counter(part[0]))
            ]
            if pivots and (factor := dict(number.parts).get(pivots[0][0])):
                number = number.plus(Linear(-interval.low, parts), -factor * pivots[0][1])
        return number

    def resolve(self, value: Value) -> Value:
        """The simplest form of `value` under this condition."""
        if not isinstance(value, Term):
            return value
        if value not in self._resolved:
            self.algebra.work += 1
            self._resolved[value] = self._pinned(self._simplified(value))
        return self._resolved[value]

    def bounds(self, value: Value) -> Bounds:
        if not isinstance(value, Term):
            return lane_bounds.exactly(value)
        if value not in self._bounds and (fewer := self._relevant_to(value, itself=True)) is not self:
            self._bounds[value] = fewer.bounds(value)
        if value not in self._bounds:
            self.algebra.work += _BOUNDS_WORK
            found = self._structural_bounds(value)
            if value.divergence is Divergence.UNIFORM:
                interval = self._unwrapped_interval(value)
                if interval.low >= -(2**32) and interval.high < 2**32:
                    found = lane_bounds.meet(found, lane_bounds.between(interval.low, interval.high))
            self._bounds[value] = found
        return self._bounds[value]

    def _relevant_to(self, term: Term, itself: bool) -> PathCondition:
        """The constraints on a term's subterms. Other paths mostly share them, and so their caches."""
        near = {
            parts
            for parts in self.constraints
            if any(a in term.atoms or (itself and a is term) for a, _ in parts)
        }
        their_atoms = {((atom, 1),) for parts in near for atom, _ in parts}
        constraints = {
            parts: interval
            for parts, interval in self.constraints.items()
            if parts in near or parts in their_atoms
        }
        return (
            self if len(constraints) == len(self.constraints) else PathCondition.of(self.algebra, constraints)
        )

    def _unwrapped_interval(self, value: Value) -> Interval:
        base, parts = split(value)
        assert isinstance(base, int)
        return self.interval(Linear(signed(base), parts))

    def _structural_bounds(self, value: Value) -> Bounds:
        if isinstance(value, Node):
            if value.op in lane_bounds.OPAQUE:
                return lane_bounds.TOP
            return lane_bounds.transfer(value.op, [self.bounds(arg) for arg in value.args])
        if isinstance(value, Symbol):
            return value.bounds or lane_bounds.TOP
        assert isinstance(value, Sum)
        total = lane_bounds.exactly(value.base)
        for atom, factor in value.parts:
            total = lane_bounds.add(total, lane_bounds.scale(self.bounds(atom), factor))
        if isinstance(value.base, LaneValues) and all(
            atom.divergence is Divergence.UNIFORM for atom, _ in value.parts
        ):
            interval, base = self.interval(Linear(0, value.parts)), lane_bounds.exactly(value.base).low
            if interval.low >= -(2**32) and interval.high < 2**32:
                total = lane_bounds.meet(
                    total, lane_bounds.between(base + interval.low, base + interval.high)
                )
        return total

    def _interval_of(self, parts: Parts) -> Interval:
        if parts not in self._intervals:
            self.algebra.work += 1 + len(self.constraints) // 4
            interval = self._by_atoms(parts).meet(self.constraints.get(parts, Interval()))
            for other, constraints in self.constraints.items():
                if len(other) > 1 and other != parts:
                    interval = interval.meet(self._through(parts, other, constraints))
            self._intervals[parts] = interval
        return self._intervals[parts]

    def _through(self, parts: Parts, other: Parts, constraints: Interval) -> Interval:
        """What one constraint implies for `parts`, written as a multiple of it plus a remainder."""
        factors, interval = dict(parts), Interval()
        for multiple in {
            factors[atom] // coefficient
            for atom, coefficient in other
            if factors.get(atom, 0.5) % coefficient == 0
        }:
            rest, scaled = self._by_atoms(add_parts(parts, other, -multiple)), constraints.scaled(multiple)
            holes = frozenset(hole + rest.low for hole in scaled.holes if rest.low == rest.high)
            interval = interval.meet(Interval(scaled.low + rest.low, scaled.high + rest.high, holes))
        return interval

    def _by_atoms(self, parts: Parts) -> Interval:
        terms = [self._atom_interval(atom).scaled(factor) for atom, factor in parts]
        return (
            terms[0] if len(terms) == 1 else Interval(sum(t.low for t in terms), sum(t.high for t in terms))
        )

    def _atom_interval(self, atom: Atom) -> Interval:
        if atom not in self._atom_intervals:
            # An atom's interval can depend on constraints that mention it, so it starts from what is stated.
            stated = self._atom_intervals[atom] = Interval(INT_MIN, INT_MAX).meet(
                self.constraints.get(((atom, 1),), Interval())
            )
            fewer = self._relevant_to(atom, itself=False)
            derived = self._derived_interval(atom) if fewer is self else fewer._atom_interval(atom)
            self._atom_intervals[atom] = derived.meet(stated)
        return self._atom_intervals[atom]

    def _derived_interval(self, atom: Atom) -> Interval:
        if isinstance(atom, Symbol) and atom.bounds is None:
            return Interval(atom.low, atom.high)
        if isinstance(atom, Node) and atom.divergence is Divergence.UNIFORM:
            if atom.op in COMPARISONS:
                return Interval(0, 1)
            if atom.op is Derived.WRAP:
                interval = self._unwrapped_interval(atom.args[0])
                return interval if interval.low >= INT_MIN and interval.high <= INT_MAX else Interval()
            if atom.op is Op.SELECT:
                return self._select_interval(*atom.args)
            if quotient := self.quotient(atom):
                interval = self.interval(quotient.number).scaled(quotient.multiplier)
                low, high = interval.low >> quotient.shift, interval.high >> quotient.shift
                if low >= INT_MIN:
                    return (
                        Interval(low, high)
                        if high <= INT_MAX or _only_counts(quotient.number)
                        else Interval()
                    )
        lows, highs = lane_bounds.signed_range(self._structural_bounds(atom))
        return Interval(int(lows.min()), int(highs.max()))

    def _select_interval(self, *args: Value) -> Interval:
        test, chosen, other = args
        a, b = (self.interval(self.signed(arm)) for arm in (chosen, other))
        if isinstance(test, Node) and (
            test.op is Op.LT_SIGNED or (test.op is Op.LT and min(a.low, b.low) >= 0)
        ):
            if test.args == (chosen, other):
                return Interval(min(a.low, b.low), min(a.high, b.high))
            if test.args == (other, chosen):
                return Interval(max(a.low, b.low), max(a.high, b.high))
        if (
            isinstance(test, Node)
            and test.op is Op.LT
            and test.args == (chosen, other)
            and max(a.low, b.low) >= 0
        ):
            return Interval(0, a.high if a.low >= 0 else b.high)
        return a.join(b)

    def _pinned(self, value: Value) -> Value:
        """`value` with the uniform part that the constraints fix replaced by its number."""
        base, parts = split(value)
        uniform = tuple(part for part in parts if part[0].divergence is Divergence.UNIFORM)
        if not uniform or (not self.constraints and isinstance(value, Symbol)):
            return value
        interval = self.interval(Linear(0, uniform))
        number = Linear(interval.low) if interval.low == interval.high else self.expand(Linear(0, uniform))
        if len(number.parts) >= len(uniform):
            return value
        rest = self.algebra.sum(base, add_parts(parts, uniform, -1))
        return self.algebra.add(rest, self._value_of(number))

    def _value_of(self, number: Linear) -> Value:
        return self.algebra.sum(number.constant & MASK32, number.parts)

    def _simplified(self, value: Value) -> Value:
        if isinstance(value, Sum):
            return self.algebra.with_atoms(value, self.resolve)
        if not isinstance(value, Node):
            return value
        if (stated := self.constraints.get(((value, 1),))) and stated.low == stated.high:
            return stated.low & MASK32
        if value.op is Op.SELECT and isinstance(test := self.resolve(value.args[0]), int):
            return self.resolve(value.args[1 if test else 2])
        result = self.algebra.apply(value.op, *map(self.resolve, value.args))
        return self._refined(result) if isinstance(result, Node) else result

    def _refined(self, node: Node) -> Value:
        if node.op in COMPARISONS and node.divergence is Divergence.UNIFORM:
            return self._decided(node)
        if node.op is Op.SELECT and isinstance(test := self.resolve(node.args[0]), int):
            return self.resolve(node.args[1 if test else 2])
        if node.op is Derived.MUX:
            return self._unmasked(node)
        quotient = self.quotient(node)
        divided = None if quotient is None else self._divided(quotient)
        return node if divided is None else divided

    def _decided(self, test: Node) -> Value:
        if test.op is Op.LT and self.difference(test.op, *test.args) is None:
            return test
        number, yes, no = self.case_split(test)
        for form in (number, self.expand(number)):
            if not self.admits(form, yes):
                return 0
            if not self.admits(form, no):
                return 1
        return test

    def _divided(self, quotient: Quotient) -> Value | None:
        """The quotient as a sum, if every factor divides, or so nearly that the error never adds up to 1.

        This is how a division by multiplication with a magic number is seen through.
        """
        number = self.expand(quotient.number)
        if (whole := self._divided_within(quotient._replace(number=number), intervals.ZERO)) is not None:
            return whole
        # A loop's exit leaves its bound within one step of its counter, which fixes the number of trips.
        factors = dict(number.parts)
        for parts, interval in self.constraints.items():
            (atom, unit), *others = parts
            if others and abs(unit) == 1 and atom in factors and interval.high - interval.low < _STEP_LIMIT:
                multiple = factors[atom] * unit
                rest = quotient._replace(number=number.plus(Linear(0, parts), -multiple))
                if (whole := self._divided_within(rest, interval.scaled(multiple))) is not None:
                    return whole
        return None

    def _divided_within(self, quotient: Quotient, addend: Interval) -> Value | None:
        number, multiplier, shift = quotient
        low, high, _ = addend.scaled(multiplier, number.constant * multiplier)
        whole = []
        for atom, factor in number.parts:
            nearest = factor * multiplier + (1 << shift >> 1) >> shift
            interval = self._interval_of(((atom, 1),))
            if is_counter(atom) and abs(factor) < _STEP_LIMIT:
                room = INT_MAX - min(abs(number.constant), _SMALL)
                interval = interval.meet(Interval(high=max(interval.low, room // abs(factor))))
            error = interval.scaled(factor * multiplier - (nearest << shift))
            low, high = low + error.low, high + error.high
            whole.append((atom, nearest))
        return self._value_of(Linear(low >> shift, tuple(whole))) if low >> shift == high >> shift else None

    def _unmasked(self, mux: Node) -> Value:
        """Logic between a sum and known bits as a sum, if it keeps or fixes all of the bits that vary."""
        value, ones, zeros = mux.args
        if isinstance(ones, Term) or isinstance(zeros, Term):
            return mux
        base, parts = split(value)
        number = self.expand(Linear(0, parts))
        value = self.algebra.add(base, self._value_of(number))
        step = min((factor & -factor for _, factor in number.parts), default=2**32)
        varying = -step & MASK32
        if (array_of(ones) ^ array_of(zeros)).max() >= min(step, MASK32):
            interval = self.interval(Linear(0, parts))
            top = int(array_of(base).max()) + interval.high
            if interval.low >= 0 and top < 2**32:
                varying &= (1 << top.bit_length()) - 1
        apply = self.algebra.apply
        fixed = apply(Op.AND, apply(Op.ADD, base, number.constant & MASK32), step - 1)
        result = apply(Derived.MUX, fixed, ones, zeros)
        if apply(Op.AND, apply(Op.XOR, ones, zeros), varying) == 0:
            return result
        if apply(Op.AND, ones, varying) == varying and apply(Op.AND, zeros, varying) == 0:
            return self.algebra.add(self.algebra.add(value, fixed, -1), result)
        return mux


def _only_counts(number: Linear) -> bool:
    return all(is_counter(atom) and abs(factor) < _STEP_LIMIT for atom, factor in number.parts)
