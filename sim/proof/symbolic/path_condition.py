"""What the branches taken so far say about uniform values, and what follows from it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from waitsim.sim.ir.alu.expr import MASK32, Op, signed
from waitsim.sim.proof.symbolic import bounds as lane_bounds
from waitsim.sim.proof.symbolic import spans
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.symbolic.spans import Span, primitive
from waitsim.sim.proof.symbolic.terms import (
    COMPARISONS,
    INT_MAX,
    INT_MIN,
    Atom,
    Bounds,
    Derived,
    Lanes,
    Linear,
    Node,
    Operator,
    Origin,
    Parts,
    Spread,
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


class Question(NamedTuple):
    """Whether a number is in one set or in its complement."""

    number: Linear
    yes: Span
    no: Span


class Quotient(NamedTuple):
    """`number * multiplier >> shift`, which is what shifts and high products both are."""

    number: Linear
    multiplier: int
    shift: int


def is_counter(atom: Atom) -> bool:
    return isinstance(atom, Symbol) and atom.origin is Origin.COUNTER


class Facts:
    """Immutable. Each fact is the set that a sum of uniform atoms lies in."""

    @classmethod
    def of(cls, algebra: Algebra, known: Mapping[Parts, Span] | None = None) -> Facts:
        key = frozenset((known or {}).items())
        if key not in algebra.facts:
            algebra.facts[key] = cls(algebra, known or {})
        facts: Facts = algebra.facts[key]
        return facts

    def __init__(self, algebra: Algebra, known: Mapping[Parts, Span]) -> None:
        self.algebra = algebra
        self.known = known
        self._resolved: dict[Term, Value] = {}
        self._bounds: dict[Term, Bounds] = {}
        self._spans: dict[Parts, Span] = {}
        self._atom_spans: dict[Atom, Span] = {}

    def assume(self, number: Linear, span: Span) -> Facts | None:
        """These facts and one more; None if it contradicts them."""
        if not number.parts:
            return self if span.has(number.constant) else None
        parts, factor = primitive(number.parts)
        wanted = span.unscaled(factor, number.constant)
        met = self._span_of(parts).meet(wanted)
        if met.empty:
            return None
        # Only what was learnt is kept: a loop could not keep what its counter's first values imply.
        kept = self.known.get(parts, Span()).meet(wanted)
        if met.low == met.high:
            kept = met
        elif wanted.holes:
            now = self._span_of(parts)
            kept = kept.meet(
                Span(
                    met.low if met.low > now.low else kept.low, met.high if met.high < now.high else kept.high
                )
            )
        result = Facts.of(self.algebra, {**self.known, parts: kept})
        return None if any(result._span_of(each).empty for each in result.known) else result

    def span(self, number: Linear) -> Span:
        if not number.parts:
            return Span(number.constant, number.constant)
        parts, factor = primitive(number.parts)
        return self._span_of(parts).scaled(factor, number.constant)

    def admits(self, number: Linear, span: Span) -> bool:
        if not number.parts:
            return span.has(number.constant)
        parts, factor = primitive(number.parts)
        return not self._span_of(parts).meet(span.unscaled(factor, number.constant)).empty

    def signed(self, value: Value) -> Linear:
        """A uniform value read as a signed number."""
        base, parts = split(value)
        assert isinstance(base, int)
        number = Linear(signed(base), parts)
        if not isinstance(value, Sum):
            return number
        span = self.span(number)
        if (turns := span.low - INT_MIN >> 32) == span.high - INT_MIN >> 32:
            return Linear(number.constant - (turns << 32), parts)
        counters = tuple(part for part in parts if is_counter(part[0]) and abs(part[1]) < _STEP_LIMIT)
        rest = add_parts(parts, counters, -1)
        if abs(number.constant) > _SMALL:
            return Linear(0, split(self.algebra.apply(Derived.WRAP, value))[1])
        span = self.span(Linear(0, rest))
        if span.low >= INT_MIN and span.high <= -INT_MIN:
            return number
        wrapped = self.algebra.apply(Derived.WRAP, self.algebra.sum(0, rest))
        return Linear(number.constant, add_parts(counters, split(wrapped)[1]))

    def unsigned(self, value: Value) -> Linear | None:
        """A uniform value read as an unsigned number; None while its top bit is not known."""
        number = self.signed(value)
        span = self.span(number)
        if span.high < 0:
            return Linear(number.constant + 2**32, number.parts)
        return number if span.low >= 0 else None

    def difference(self, op: Operator, left: Value, right: Value) -> Linear | None:
        """`left - right` as comparison `op` reads them."""
        a, b = map(self.unsigned if op is Op.LT else self.signed, (left, right))
        return None if a is None or b is None else a.plus(b, -1)

    def question(self, test: Node) -> Question:
        """What must be asked next to decide a uniform comparison."""
        difference = self.difference(test.op, *test.args)
        if difference is None:
            unclear = next(each for each in test.args if self.unsigned(each) is None)
            number = self.signed(unclear)
            if any(isinstance(atom, Node) and atom.op is Derived.WRAP for atom, _ in number.parts):
                # Its sign would say nothing about any other number, so the comparison is asked as it is.
                return Question(Linear(0, ((test, 1),)), Span(1, 1), spans.ZERO)
            return Question(number, spans.NEGATIVE, spans.NOT_NEGATIVE)
        if test.op is Op.EQ:
            return Question(difference, spans.ZERO, spans.NOT_ZERO)
        return Question(difference, spans.NEGATIVE, spans.NOT_NEGATIVE)

    def quotient(self, node: Node) -> Quotient | None:
        value, by = node.args[0], node.args[-1]
        if node.spread is not Spread.UNIFORM or not isinstance(by, int):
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
        for parts, span in self.known.items():
            if span.low != span.high:
                continue
            pivots = [
                part for part in parts if abs(part[1]) == 1 and (len(parts) == 1 or not is_counter(part[0]))
            ]
            if pivots and (factor := dict(number.parts).get(pivots[0][0])):
                number = number.plus(Linear(-span.low, parts), -factor * pivots[0][1])
        return number

    def resolve(self, value: Value) -> Value:
        """The simplest form of `value` under these facts."""
        if not isinstance(value, Term):
            return value
        if value not in self._resolved:
            self.algebra.work += 1
            self._resolved[value] = self._pinned(self._simplified(value))
        return self._resolved[value]

    def bounds(self, value: Value) -> Bounds:
        if not isinstance(value, Term):
            return lane_bounds.exactly(value)
        if value not in self._bounds and (fewer := self._about(value, itself=True)) is not self:
            self._bounds[value] = fewer.bounds(value)
        if value not in self._bounds:
            self.algebra.work += _BOUNDS_WORK
            found = self._structural_bounds(value)
            if value.spread is Spread.UNIFORM:
                span = self._plain_span(value)
                if span.low >= -(2**32) and span.high < 2**32:
                    found = lane_bounds.meet(found, lane_bounds.between(span.low, span.high))
            self._bounds[value] = found
        return self._bounds[value]

    def _about(self, term: Term, itself: bool) -> Facts:
        """The facts that bear on a term's insides. Other paths mostly share them, and what follows too."""
        near = {
            parts for parts in self.known if any(a in term.atoms or (itself and a is term) for a, _ in parts)
        }
        beside = {((atom, 1),) for parts in near for atom, _ in parts}
        known = {parts: span for parts, span in self.known.items() if parts in near or parts in beside}
        return self if len(known) == len(self.known) else Facts.of(self.algebra, known)

    def _plain_span(self, value: Value) -> Span:
        base, parts = split(value)
        assert isinstance(base, int)
        return self.span(Linear(signed(base), parts))

    def _structural_bounds(self, value: Value) -> Bounds:
        if isinstance(value, Node):
            if value.op in lane_bounds.OPAQUE:
                return lane_bounds.ANYTHING
            return lane_bounds.transfer(value.op, [self.bounds(each) for each in value.args])
        if isinstance(value, Symbol):
            return value.bounds or lane_bounds.ANYTHING
        assert isinstance(value, Sum)
        total = lane_bounds.exactly(value.base)
        for atom, factor in value.parts:
            total = lane_bounds.add(total, lane_bounds.scale(self.bounds(atom), factor))
        if isinstance(value.base, Lanes) and all(atom.spread is Spread.UNIFORM for atom, _ in value.parts):
            span, base = self.span(Linear(0, value.parts)), lane_bounds.exactly(value.base).low
            if span.low >= -(2**32) and span.high < 2**32:
                total = lane_bounds.meet(total, lane_bounds.between(base + span.low, base + span.high))
        return total

    def _span_of(self, parts: Parts) -> Span:
        if parts not in self._spans:
            self.algebra.work += 1 + len(self.known) // 4
            span = self._by_atoms(parts).meet(self.known.get(parts, Span()))
            for other, known in self.known.items():
                if len(other) > 1 and other != parts:
                    span = span.meet(self._through(parts, other, known))
            self._spans[parts] = span
        return self._spans[parts]

    def _through(self, parts: Parts, other: Parts, known: Span) -> Span:
        """What one fact says about `parts`, written as a multiple of that fact plus the remainder."""
        factors, span = dict(parts), Span()
        for multiple in {factors[atom] // each for atom, each in other if factors.get(atom, 0.5) % each == 0}:
            rest, scaled = self._by_atoms(add_parts(parts, other, -multiple)), known.scaled(multiple)
            holes = frozenset(hole + rest.low for hole in scaled.holes if rest.low == rest.high)
            span = span.meet(Span(scaled.low + rest.low, scaled.high + rest.high, holes))
        return span

    def _by_atoms(self, parts: Parts) -> Span:
        each = [self._atom_span(atom).scaled(factor) for atom, factor in parts]
        return each[0] if len(each) == 1 else Span(sum(s.low for s in each), sum(s.high for s in each))

    def _atom_span(self, atom: Atom) -> Span:
        if atom not in self._atom_spans:
            # An atom's span can depend on facts that mention it, so it starts from what is stated.
            stated = self._atom_spans[atom] = Span(INT_MIN, INT_MAX).meet(
                self.known.get(((atom, 1),), Span())
            )
            fewer = self._about(atom, itself=False)
            derived = self._derived_span(atom) if fewer is self else fewer._atom_span(atom)
            self._atom_spans[atom] = derived.meet(stated)
        return self._atom_spans[atom]

    def _derived_span(self, atom: Atom) -> Span:
        if isinstance(atom, Symbol) and atom.bounds is None:
            return Span(atom.low, atom.high)
        if isinstance(atom, Node) and atom.spread is Spread.UNIFORM:
            if atom.op in COMPARISONS:
                return Span(0, 1)
            if atom.op is Derived.WRAP:
                span = self._plain_span(atom.args[0])
                return span if span.low >= INT_MIN and span.high <= INT_MAX else Span()
            if atom.op is Op.SELECT:
                return self._select_span(*atom.args)
            if quotient := self.quotient(atom):
                span = self.span(quotient.number).scaled(quotient.multiplier)
                low, high = span.low >> quotient.shift, span.high >> quotient.shift
                if low >= INT_MIN:
                    return Span(low, high) if high <= INT_MAX or _only_counts(quotient.number) else Span()
        lows, highs = lane_bounds.signed_range(self._structural_bounds(atom))
        return Span(int(lows.min()), int(highs.max()))

    def _select_span(self, *args: Value) -> Span:
        test, chosen, other = args
        a, b = (self.span(self.signed(each)) for each in (chosen, other))
        if isinstance(test, Node) and (
            test.op is Op.LT_SIGNED or (test.op is Op.LT and min(a.low, b.low) >= 0)
        ):
            if test.args == (chosen, other):
                return Span(min(a.low, b.low), min(a.high, b.high))
            if test.args == (other, chosen):
                return Span(max(a.low, b.low), max(a.high, b.high))
        if (
            isinstance(test, Node)
            and test.op is Op.LT
            and test.args == (chosen, other)
            and max(a.low, b.low) >= 0
        ):
            return Span(0, a.high if a.low >= 0 else b.high)
        return a.hull(b)

    def _pinned(self, value: Value) -> Value:
        """`value` with the uniform part that the facts fix replaced by its number."""
        base, parts = split(value)
        uniform = tuple(part for part in parts if part[0].spread is Spread.UNIFORM)
        if not uniform or (not self.known and isinstance(value, Symbol)):
            return value
        span = self.span(Linear(0, uniform))
        number = Linear(span.low) if span.low == span.high else self.expand(Linear(0, uniform))
        if len(number.parts) >= len(uniform):
            return value
        rest = self.algebra.sum(base, add_parts(parts, uniform, -1))
        return self.algebra.add(rest, self._value_of(number))

    def _value_of(self, number: Linear) -> Value:
        return self.algebra.sum(number.constant & MASK32, number.parts)

    def _simplified(self, value: Value) -> Value:
        if isinstance(value, Sum):
            total: Value = value.base
            for atom, factor in value.parts:
                total = self.algebra.add(total, self.resolve(atom), factor)
            return total
        if not isinstance(value, Node):
            return value
        if (stated := self.known.get(((value, 1),))) and stated.low == stated.high:
            return stated.low & MASK32
        if value.op is Op.SELECT and isinstance(test := self.resolve(value.args[0]), int):
            return self.resolve(value.args[1 if test else 2])
        result = self.algebra.apply(value.op, *map(self.resolve, value.args))
        return self._refined(result) if isinstance(result, Node) else result

    def _refined(self, node: Node) -> Value:
        if node.op in COMPARISONS and node.spread is Spread.UNIFORM:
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
        number, yes, no = self.question(test)
        for each in (number, self.expand(number)):
            if not self.admits(each, yes):
                return 0
            if not self.admits(each, no):
                return 1
        return test

    def _divided(self, quotient: Quotient) -> Value | None:
        """The quotient as a sum, if every factor divides, or so nearly that the error never adds up to 1.

        This is how a division by multiplication with a magic number is seen through.
        """
        number, multiplier, shift = quotient
        number = self.expand(number)
        low = high = number.constant * multiplier
        whole = []
        for atom, factor in number.parts:
            nearest = factor * multiplier + (1 << shift >> 1) >> shift
            span = self._span_of(((atom, 1),))
            if is_counter(atom) and abs(factor) < _STEP_LIMIT:
                room = INT_MAX - min(abs(number.constant), _SMALL)
                span = span.meet(Span(high=max(span.low, room // abs(factor))))
            error = span.scaled(factor * multiplier - (nearest << shift))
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
            span = self.span(Linear(0, parts))
            top = int(array_of(base).max()) + span.high
            if span.low >= 0 and top < 2**32:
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
